format: 1

# A scheme for each hand, for each cell and for charts. Each has all of its controls on that side of the keyboard, and
# again on that side of the gamepad. The right hand may move to the mouse, but never needs to.
controls:
  tactical.left:
    mode: eyes
    hand: left
    toggles: [aim, sprint]
    actions:
      forward: [W]
      left: [A]
      back: [S]
      right: [D]
      look_up: [R]
      look_left: [Q]
      look_down: [F]
      look_right: [E]
      swap: [PadLS]
      page: [PadRight]
      fire: [Space, PadLT]
      aim: [Shift, PadLB]
      reload: [X, PadLeft]
      grenade: [G, PadUp]
      breach: [V, PadUp@2]
      sprint: [Control, PadLB@2]
      crouch: [C, PadDown]
      prone: [Z, PadDown@2]
  tactical.right:
    mode: eyes
    hand: right
    toggles: [aim, sprint]
    actions:
      forward: [I]
      left: [J]
      back: [K]
      right: [L]
      look_up: [Y]
      look_left: [U]
      look_down: [H]
      look_right: [O]
      swap: [PadRS]
      page: [PadB]
      fire: [Space, MouseLeft, PadRT]
      aim: [Shift, MouseRight, PadRB]
      reload: [M, PadX]
      grenade: ["9", PadY]
      breach: ["8", PadY@2]
      sprint: ["0", PadRB@2]
      crouch: [N, PadA]
      prone: ["7", PadA@2]

  stealth.left:
    mode: shoulder
    hand: left
    toggles: [aim, sprint]
    actions:
      forward: [W]
      left: [A]
      back: [S]
      right: [D]
      look_up: [R]
      look_left: [Q]
      look_down: [F]
      look_right: [E]
      swap: [PadLS]
      page: [PadRight]
      fire: [Space, PadLT]
      aim: [Shift, PadLB]
      crouch: [C, PadDown]
      takedown: [V, PadLeft]
      use: [G, PadUp]
      carry: [T, PadUp@2]
      sprint: [Control, PadLB@2]
      prone: [Z, PadDown@2]
      reload: [X, PadLeft@2]
  stealth.right:
    mode: shoulder
    hand: right
    toggles: [aim, sprint]
    actions:
      forward: [I]
      left: [J]
      back: [K]
      right: [L]
      look_up: [Y]
      look_left: [U]
      look_down: [H]
      look_right: [O]
      swap: [PadRS]
      page: [PadB]
      fire: [Space, MouseLeft, PadRT]
      aim: [Shift, MouseRight, PadRB]
      crouch: [N, PadA]
      takedown: [M, PadX]
      use: ["8", PadY]
      carry: ["9", PadY@2]
      sprint: ["0", PadRB@2]
      prone: ["7", PadA@2]
      reload: [Backspace, PadX@2]

  arpg.left:
    mode: shoulder
    hand: left
    toggles: [sprint]
    actions:
      forward: [W]
      left: [A]
      back: [S]
      right: [D]
      look_up: [R]
      look_left: [Q]
      look_down: [F]
      look_right: [E]
      swap: [PadDown]
      page: [PadRight]
      attack: [Space, PadLT]
      heavy: [V, PadUp]
      parry: [C, PadLB]
      dodge: [Shift, PadLS]
      lock: [X, PadLeft]
      sprint: [Control, PadLB@2]
      charm1: ["1", PadLeft@2]
      charm2: ["2", PadUp@2]
      charm3: ["3", PadDown@2]
      charm4: ["4", PadLT@2]
  arpg.right:
    mode: shoulder
    hand: right
    toggles: [sprint]
    actions:
      forward: [I]
      left: [J]
      back: [K]
      right: [L]
      look_up: [Y]
      look_left: [U]
      look_down: [H]
      look_right: [O]
      swap: [PadA]
      page: [PadB]
      attack: [Space, MouseLeft, PadRT]
      heavy: [M, PadY]
      parry: [N, MouseRight, PadRB]
      dodge: [Shift, PadRS]
      lock: [B, MouseMiddle, PadX]
      sprint: [Control, PadRB@2]
      charm1: ["7", PadX@2]
      charm2: ["8", PadY@2]
      charm3: ["9", PadA@2]
      charm4: ["0", PadRT@2]

  tactics.left:
    mode: pointer
    hand: left
    toggles: [ability1, ability2, queue]
    actions:
      forward: [W]
      left: [A]
      back: [S]
      right: [D]
      swap: [V, PadLS]
      page: [PadRight]
      select: [F, PadLT@2]
      command: [Space, PadLT]
      ability1: [Q, PadLeft]
      ability2: [E, PadUp]
      duck: [C, PadDown]
      next: [X, PadLB]
      showdown: [R, PadUp@2]
      execute: [T, PadDown@2]
      queue: [Shift, PadLB@2]
      specialist1: ["1", PadLeft@3]
      specialist2: ["2", PadUp@3]
      specialist3: ["3", PadDown@3]
  tactics.right:
    mode: pointer
    hand: right
    toggles: [ability1, ability2, queue]
    actions:
      forward: [I]
      left: [J]
      back: [K]
      right: [L]
      swap: [N, PadRS]
      page: [PadB]
      select: [H, MouseLeft, PadRT@2]
      command: [Space, MouseRight, PadRT]
      ability1: [U, PadX]
      ability2: [O, PadY]
      duck: [M, PadA]
      next: [Y, PadRB]
      showdown: ["0", PadY@2]
      execute: [Backspace, PadA@2]
      queue: [Shift, PadRB@2]
      specialist1: ["7", PadX@3]
      specialist2: ["8", PadY@3]
      specialist3: ["9", PadA@3]

  rts.left:
    mode: pointer
    hand: left
    toggles: [queue, assign]
    actions:
      forward: [W]
      left: [A]
      back: [S]
      right: [D]
      swap: [R, PadLS]
      page: [T, PadRight]
      select: [Space, PadLT]
      command: [E, PadLB]
      assault: [F, PadUp]
      stop: [G, PadDown]
      army: [Q, PadLeft]
      queue: [Shift, PadLS@2]
      assign: [Control, PadLS@3]
      group1: ["1", PadLeft@3]
      group2: ["2", PadUp@3]
      group3: ["3", PadDown@3]
      group4: ["4", PadLB@3]
      group5: ["5", PadLT@3]
      group6: [1@2, PadLeft@4]
      group7: [2@2, PadUp@4]
      group8: [3@2, PadDown@4]
      group9: [4@2, PadLB@4]
      build1: [Z, PadLeft@2]
      build2: [X, PadUp@2]
      build3: [C, PadDown@2]
      build4: [V, PadLB@2]
      build5: [B, PadLT@2]
      build6: [Z@2, PadLT@4]
  rts.right:
    mode: pointer
    hand: right
    toggles: [queue, assign]
    actions:
      forward: [I]
      left: [J]
      back: [K]
      right: [L]
      swap: [Y, PadRS]
      page: [Backspace, PadB]
      select: [Space, MouseLeft, PadRT]
      command: [O, MouseRight, PadRB]
      assault: [H, PadY]
      stop: [N, PadA]
      army: [U, PadX]
      queue: [Shift, PadRS@2]
      assign: [Control, PadRS@3]
      group1: ["7", PadX@3]
      group2: ["8", PadY@3]
      group3: ["9", PadA@3]
      group4: ["0", PadRB@3]
      group5: [M, PadRT@3]
      group6: [7@2, PadX@4]
      group7: [8@2, PadY@4]
      group8: [9@2, PadA@4]
      group9: [0@2, PadRB@4]
      build1: [U@2, PadX@2]
      build2: [O@2, PadY@2]
      build3: [Y@2, PadA@2]
      build4: [H@2, PadRB@2]
      build5: [N@2, PadRT@2]
      build6: [M@2, PadRT@4]

  arcade.left:
    mode: side
    hand: left
    toggles: [fire]
    actions:
      forward: [W, PadUp]
      left: [A, PadLeft]
      back: [S, PadDown]
      right: [D, PadRight]
      jump: [Space, PadLB]
      fire: [Shift, PadLT]
  arcade.right:
    mode: side
    hand: right
    toggles: [fire]
    actions:
      forward: [I, Up, PadY]
      left: [J, Left, PadX]
      back: [K, Down, PadA]
      right: [L, Right, PadB]
      jump: [Space, Control, PadRB]
      fire: [Shift, PadRT]

  rhythm.left:
    mode: side
    hand: left
    actions:
      lane1: [A, PadLT]
      lane2: [S, PadLB]
      lane3: [D, PadLeft]
      lane4: [F, PadRight]
  rhythm.right:
    mode: side
    hand: right
    actions:
      lane1: [H, PadRT]
      lane2: [J, PadRB]
      lane3: [K, PadX]
      lane4: [L, PadB]
