format: 1

huds:
  rhythm:
    theme: neon
    subtitles: {anchor: top, offset: [0, 126]}
    widgets:
      highway: {anchor: bottom, offset: [0, -104], scale: 0.9}
      song_card: {anchor: top-left}
      chart_score: {anchor: top-right}
      combo_dial: {anchor: bottom, offset: [490, -250]}
      timing_meter: {anchor: bottom, offset: [-490, -250]}
      lyric_lines: {anchor: bottom}
      results_card: {anchor: center, offset: [0, 190]}
  rhythm.dusk: {like: rhythm, theme: dusk}
  rhythm.rust: {like: rhythm, theme: rust}

# The lanes are good, accent, warning and ally, from the left.
themes:
  neon:
    {font: vector, text: "#ffffff", accent: "#ff4fc3", panel: "#0b0720", muted: "#8078b4", ally: "#3cc8ff", good: "#4ff0a0", warning: "#ffcb3d", danger: "#ff4a55"}
  dusk: {like: neon, accent: "#ff7a6b", panel: "#1a0c22", muted: "#a484a8", ally: "#5ad0ff", good: "#62e6b0", warning: "#ffd25a", danger: "#ff4468"}
  rust: {like: neon, accent: "#ff5a26", panel: "#120b09", muted: "#9c8474", ally: "#58c4f0", good: "#a4e83c", warning: "#ffd23a", danger: "#ff3048"}
