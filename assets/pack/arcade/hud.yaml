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
      marquee: {anchor: top}
      bonuses: {}

themes:
  cabinet:
    font: pixel
    frame: pixel
    text: "#ffffff"
    accent: "#ffd92b"
    panel: "#140a2e"
    muted: "#5d519b"
    ally: "#35d2ff"
    good: "#62ff8a"
    warning: "#ff8b1f"
    danger: "#ff2d4b"
    high_contrast: {text: "#ffffff", accent: "#ffe433", panel: "#05001a", muted: "#b0a4ff", ally: "#4fe0ff", danger: "#ff6b81"}

icons:
  lance:
    shapes:
      - fill -130,-14 -80,-14 -62,-24 30,-24 30,6 -40,6 -50,34 -68,32 -64,8 -82,8 -130,26
      - fill 36,-20 140,-9 36,2
  comet:
    shapes:
      - fill -110,-28 60,-28 60,8 -20,8 -28,38 -48,38 -44,8 -110,8
      - disc 96,-10 28
