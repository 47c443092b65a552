format: 1

# Changes that are laid over any look's own grade.
grades:
  # Silver and ink, with only a trace of the reds.
  noir: {exposure: 1.15, contrast: 1.75, saturation: 0.06, reds: 0.3, shadows: "#e4eeff", highlights: "#fffaf0", bloom: 0.25, vignette: 0.3}
  # A held breath: amber light over teal shade.
  showdown: {exposure: 1.1, contrast: 1.3, saturation: 0.55, reds: 0.8, shadows: "#8cd8ff", highlights: "#ffd498", bloom: 0.35, vignette: 0.3}
  # The colour drains to a cold bleach, and leaves the blood.
  death-cam: {exposure: 1.05, contrast: 1.45, saturation: 0.14, reds: 1, shadows: "#dce6ff", highlights: "#f4f6ff", edges: "#b0060cd0", bloom: 0.3, vignette: 0.2}
