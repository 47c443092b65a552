format: 1

# What a race adds to any cell's HUD.
huds:
  race:
    theme: field
    widgets:
      ghost_tag: {}
      race_clock: {anchor: left, offset: [0, -20]}
      race_result: {anchor: right}
  race.stealth: {like: race, widgets: {race_result: {anchor: top-right, offset: [0, 170]}}}
  race.arpg: {like: race, widgets: {race_result: {anchor: top, offset: [0, 130]}}}

icons:
  ghost:
    shapes:
      - fill -40,-12 -35,-31 -21,-45 0,-50 21,-45 35,-31 40,-12
      - fill -40,-13 -24,-13 -24,7 -40,7
      - fill -7,-13 7,-13 7,7 -7,7
      - fill 24,-13 40,-13 40,7 24,7
      - fill -40,6 40,6 40,50 20,33 0,50 -20,33 -40,50
  stopwatch:
    shapes:
      - line 9 0,-28 19,-23 33,-9 38,10 33,29 19,43 0,48 -19,43 -33,29 -38,10 -33,-9 -19,-23 0,-28
      - line 9 0,10 15,-8
      - line 10 -13,-46 13,-46
      - line 9 0,-46 0,-28
