format: 1

huds:
  tactical:
    theme: field
    subtitles: {offset: [0, -140]}
    widgets:
      crosshair: {anchor: center}
      compass: {anchor: top}
      radar: {anchor: top-left}
      kill_feed: {anchor: top-right, offset: [0, 90]}
      health_bar: {anchor: bottom-left}
      ammo_counter: {anchor: bottom-right}
  stealth:
    theme: phosphor
    subtitles: {scale: 0.85}
    widgets:
      guard_marks: {}
      waypoint: {}
      threat_ring: {anchor: center}
      bow_tie: {anchor: bottom-right}
      alert_state: {anchor: top}
      objective_card: {anchor: top-left}
      cover_badge: {anchor: bottom-left}
      sidearm: {anchor: bottom-right, offset: [0, -142]}
  tactics:
    theme: dossier
    subtitles: {offset: [0, -240]}
    widgets:
      portraits: {anchor: bottom-left}
      order_slip: {anchor: top-right}
      showdown_watch: {anchor: bottom-right}
  arpg:
    theme: gilt
    subtitles: {offset: [0, -210]}
    widgets:
      lock_on: {}
      vital_strokes: {anchor: bottom-left}
      posture_bar: {anchor: bottom, offset: [0, -150]}
      charm_slots: {anchor: bottom-right}
      boss_scroll: {anchor: top}
  rts:
    theme: console
    subtitles: {offset: [0, -300]}
    widgets:
      unit_bars: {}
      resource_bar: {anchor: top-right}
      map_console: {anchor: bottom-left}
      group_console: {anchor: bottom, offset: [-43, 0]}
      build_console: {anchor: bottom-right}
  arcade:
    theme: cabinet
    subtitles: {offset: [0, -100]}
    widgets:
      score_counter: {anchor: top-left}
      life_row: {anchor: top-left, offset: [0, 114]}
      weapon_box: {anchor: top-right}
      boss_bar: {anchor: bottom}

themes:
  field: {font: condensed, text: "#ffffff", accent: "#ffd977", panel: "#0b0e10", muted: "#c9d0d4", ally: "#6cc4ff", danger: "#ff5a48"}
  phosphor:
    {font: vector, text: "#dcffe9", accent: "#6dffa8", panel: "#020c09", muted: "#8aa2c2", good: "#6dffa8", warning: "#ffb02e", danger: "#ff5347"}
  dossier:
    {font: typewriter, text: "#2b2016", accent: "#c99c48", panel: "#eadcb8", muted: "#6b5b43", ally: "#33556e", good: "#55732f", warning: "#a3621a", danger: "#a3291f"}
  gilt:
    {font: serif, text: "#f8eed8", accent: "#e3bb63", panel: "#0f0a0a", muted: "#a1978a", ally: "#6fa8dc", good: "#74b58c", warning: "#f2a93b", danger: "#cf2a26"}
  console:
    {font: condensed, text: "#e2f6ff", accent: "#46d5ff", panel: "#0b141f", muted: "#7d98ad", ally: "#4aa8ff", good: "#5fe87f", warning: "#ffc23d", danger: "#ff5548"}
  cabinet:
    {font: pixel, text: "#ffffff", accent: "#ffd92b", panel: "#140a2e", muted: "#5d519b", ally: "#35d2ff", good: "#55f23d", warning: "#ff8b1f", danger: "#ff2d4b"}
