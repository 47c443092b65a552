format: 1

# The rhythm mode, which any cell's scene can use.
content: [rhythm/hud.yaml, rhythm/sounds.yaml, rhythm/charts.yaml, rhythm/band.yaml, rhythm/venue.yaml]

controls:
  rhythm:
    mode: side
    left_hand: rhythm.left
    right_hand: rhythm.right
    actions:
      lane1: [D, Left, PadLeft]
      lane2: [F, Down, PadUp]
      lane3: [J, Up, PadY]
      lane4: [K, Right, PadB]
