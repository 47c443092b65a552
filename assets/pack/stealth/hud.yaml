format: 1

huds:
  stealth:
    theme: phosphor
    subtitles: {scale: 0.85}
    widgets:
      guard_marks: {}
      waypoint: {}
      aim_mark: {}
      threat_ring: {anchor: center}
      bow_tie: {anchor: bottom-right}
      alert_state: {anchor: top}
      objective_card: {anchor: top-left}
      cover_badge: {anchor: bottom-left}
      noise_dial: {anchor: bottom-left, offset: [0, -122]}
      alarm_banner: {anchor: top, offset: [0, 86]}
      use_prompt: {anchor: center, offset: [260, 74]}
      sidearm: {anchor: bottom-right, offset: [0, -142]}

themes:
  phosphor:
    font: vector
    frame: fade
    text: "#dcffe9"
    accent: "#6dffa8"
    panel: "#020c09"
    muted: "#97aecc"
    good: "#6dffa8"
    warning: "#ffb02e"
    danger: "#ff5347"
    high_contrast: {text: "#f0fff5", panel: "#000503", muted: "#a9c4ea", danger: "#ff6f63"}
