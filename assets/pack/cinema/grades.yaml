format: 1

# Changes that are laid over any look's own grade.
grades:
  # Silver and ink, with only a trace of the reds.
  noir: {exposure: 1.1, contrast: 1.85, saturation: 0.06, reds: 0.3, shadows: "#e4eeff", highlights: "#fffaf0", bloom: 0.25, vignette: 0.12}
  # A held breath: the light falls and cools. Colour stays, since plans and cones are told apart by it.
  showdown: {exposure: 0.4, contrast: 1.1, saturation: 0.9, shadows: "#78a8ff", highlights: "#dce8ff", bloom: 0.3, vignette: 0.35}
  # The colour drains to a cold bleach, and leaves the blood.
  death-cam: {exposure: 1.05, contrast: 1.45, saturation: 0.14, reds: 1, shadows: "#dce6ff", highlights: "#f4f6ff", edges: "#a00006e0", bloom: 0.3, vignette: 0.15}
