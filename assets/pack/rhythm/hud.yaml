format: 1

huds:
  rhythm:
    theme: neon
    subtitles: {anchor: top, offset: [0, 126]}
    widgets:
      highway: {anchor: bottom, offset: [0, -104]}
      song_card: {anchor: top-left}
      chart_score: {anchor: top-right}
      combo_dial: {anchor: bottom, offset: [522, -290]}
      timing_meter: {anchor: bottom, offset: [-522, -290]}
      lyric_lines: {anchor: bottom}
      results_card: {anchor: center, offset: [0, 30]}

# The lanes are good, accent, warning and ally, from the left.
themes:
  neon:
    {font: vector, text: "#ffffff", accent: "#ff4fc3", panel: "#0b0720", muted: "#8078b4", ally: "#3cc8ff", good: "#4ff0a0", warning: "#ffcb3d", danger: "#ff4a55"}
