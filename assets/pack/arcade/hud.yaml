format: 1

huds:
  arcade:
    theme: cabinet
    subtitles: {offset: [0, -100]}
    widgets:
      score_counter: {anchor: top-left}
      life_row: {anchor: top-left, offset: [0, 114]}
      weapon_box: {anchor: top-right}
      boss_bar: {anchor: bottom}

themes:
  cabinet:
    {font: pixel, text: "#ffffff", accent: "#ffd92b", panel: "#140a2e", muted: "#5d519b", ally: "#35d2ff", good: "#55f23d", warning: "#ff8b1f", danger: "#ff2d4b"}
