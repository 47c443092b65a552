format: 1

huds:
  tactical:
    theme: field
    widgets:
      squad_tags: {}
      crosshair: {anchor: center}
      compass: {anchor: top}
      radar: {anchor: top-left}
      kill_feed: {anchor: top-right, offset: [0, 136]}
      health_bar: {anchor: bottom-left}
      ammo_counter: {anchor: bottom-right}

themes:
  field:
    font: condensed
    text: "#ffffff"
    accent: "#ffd977"
    panel: "#0b0e10"
    muted: "#c9d0d4"
    ally: "#6cc4ff"
    danger: "#ff5a48"
    high_contrast: {accent: "#ffe066", panel: "#000000", muted: "#dfe5e8", danger: "#ff7060"}
