format: 1

huds:
  arpg:
    theme: gilt
    subtitles: {scale: 0.85}
    widgets:
      lock_on: {}
      damage_numbers: {}
      vital_strokes: {anchor: bottom-left}
      posture_bar: {anchor: bottom}
      charm_slots: {anchor: bottom-right}
      boss_scroll: {anchor: top}

themes:
  gilt:
    font: serif
    frame: gilt
    text: "#f8eed8"
    accent: "#e3bb63"
    panel: "#0f0a0a"
    muted: "#a1978a"
    ally: "#6fa8dc"
    good: "#a8dca4"
    warning: "#f2a93b"
    danger: "#cf2a26"
    high_contrast: {text: "#fffaf0", accent: "#ffd166", panel: "#0a0303", muted: "#d8cdbd", ally: "#70b2ff", danger: "#ff6a5c"}
