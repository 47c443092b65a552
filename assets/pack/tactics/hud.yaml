format: 1

huds:
  tactics:
    theme: dossier
    subtitles: {scale: 0.85}
    widgets:
      guard_marks: {}
      order_pins: {}
      portraits: {anchor: bottom-left}
      order_slip: {anchor: top-right}
      showdown_watch: {anchor: bottom-right}
      showdown_banner: {anchor: top}
      briefing: {anchor: top-left}

themes:
  dossier:
    font: typewriter
    frame: paper
    text: "#2b2016"
    accent: "#c99c48"
    panel: "#eadcb8"
    muted: "#5e4e38"
    ally: "#2c5478"
    good: "#2c7560"
    warning: "#b86a14"
    danger: "#a3291f"
    high_contrast: {text: "#fff4d6", accent: "#f0c060", panel: "#0f0903", muted: "#d9c7a3", ally: "#7dbcff", good: "#6fe8c0", warning: "#ffb347", danger: "#ff7a66"}
