format: 1

# A wrist is [forward, outward, up] from its shoulder: the middle of the body is 0.2 inward, and the eyes are 0.25 up.
# The chest and the head are [lean forward, turn right, tilt right] in degrees. Most gestures first go a little the
# wrong way, then past their pose, and settle; the head arrives after the chest.
gestures:
  point:
    armed: swap
    aims: true
    keys:
      - {at: 0.3s, right: [0.16, 0.04, 0.06], right_elbow: [0.1, 0.6, -1], chest: [-5, 12, 0], head: [3, -10, 0]}
      - {at: 0.48s, ease: out, right: [0.57, 0, 0.09], chest: [9, -24, 0]}
      - {at: 0.56s, head: [-5, 22, 0]}
      - {at: 0.72s, right: [0.56, 0, 0.04], chest: [5, -18, 0], head: [-3, 18, 0]}
      - {at: 1.5s, right: [0.55, 0, 0.03], chest: [4, -16, 0], head: [-2, 16, 0]}
  salute:
    armed: swap
    keys:
      - {at: 0.16s, chest: [3, 0, 0], head: [4, 0, 0]}
      - {at: 0.42s, right: [0.15, -0.01, 0.26], right_elbow: [0.35, 1, -0.1], chest: [-6, 0, 0], shoulders: 0.015}
      - {at: 0.56s, right: [0.14, -0.03, 0.22], chest: [-4, 0, 0], head: [-3, 0, 0]}
      - {at: 1.35s, right: [0.14, -0.03, 0.22]}
      - {at: 1.52s, ease: out, right: [0.3, 0.16, 0.16], chest: [-3, 0, 0], head: [2, 0, 0], shoulders: 0}
  beckon:
    armed: swap
    aims: true
    keys:
      - {at: 0.4s, right: [0.5, 0.06, -0.12], right_elbow: [0, 0.3, -1], chest: [7, -14, 0], head: [-5, 14, 0]}
      - {at: 0.66s, right: [0.2, 0, 0.08], chest: [-2, -6, 0], head: [-6, 6, 5]}
      - {at: 0.92s, right: [0.46, 0.05, -0.1], chest: [4, -11, 0], head: [-2, 11, 0]}
      - {at: 1.18s, right: [0.17, 0, 0.1], chest: [-5, -2, 0], head: [-6, 4, 7]}
      - {at: 1.4s, right: [0.2, 0, 0.04]}
  advance:
    armed: swap
    keys:
      - {at: 0.4s, right: [0.02, 0.16, 0.48], right_elbow: [0.4, 1, -0.3], chest: [-4, 18, -4], head: [0, 35, 0]}
      - {at: 0.7s, right: [-0.14, 0.14, 0.5], chest: [-8, 22, -5], head: [2, 40, 0]}
      - {at: 0.84s, ease: in, right: [0.32, 0.06, 0.44]}
      - {at: 1s, ease: out, right: [0.55, 0.18, 0.1], right_elbow: [0, 0.6, -1], chest: [14, -20, 0], head: [-10, 20, 0]}
      - {at: 1.5s, right: [0.53, 0.15, 0.14], chest: [8, -15, 0], head: [-6, 15, 0]}
  nod:
    keys:
      - {at: 0.16s, head: [-7, 0, 0], chest: [-1, 0, 0]}
      - {at: 0.42s, head: [24, 0, 0], chest: [8, 0, 0]}
      - {at: 0.68s, head: [-2, 0, 0]}
      - {at: 0.9s, head: [10, 0, 0], chest: [1, 0, 0]}
  shake-head:
    keys:
      - {at: 0.2s, head: [5, 16, 2], chest: [2, 2, 0]}
      - {at: 0.46s, head: [9, -28, -3], chest: [3, -3, 0]}
      - {at: 0.74s, head: [10, 26, 3], chest: [3, 3, 0]}
      - {at: 1.02s, head: [11, -18, -2], chest: [3, -2, 0]}
      - {at: 1.3s, head: [9, 7, 0]}
  talk:
    loop: [0.45s, 3.7s]
    keys:
      - {at: 0.45s, right: [0.26, 0.04, -0.3], left: [0.2, 0.02, -0.38], elbows: [-0.5, 0.4, -1], chest: [1, 0, 0], head: [-3, 0, 0]}
      - {at: 0.72s, right: [0.28, 0.06, -0.14], head: [-6, 3, 2]}
      - {at: 0.92s, ease: out, right: [0.37, 0.14, -0.28], left: [0.22, 0.02, -0.36], chest: [5, -5, 0], head: [4, 5, 0]}
      - {at: 1.35s, right: [0.3, 0.1, -0.3], left: [0.25, -0.02, -0.16], head: [-5, -2, -3]}
      - {at: 1.6s, ease: out, left: [0.37, 0.16, -0.26], chest: [4, 6, 1], head: [4, -7, -2]}
      - {at: 2.1s, hands: [0.27, -0.04, -0.22], chest: [-2, 0, 0], head: [-5, 0, 3]}
      - {at: 2.45s, hands: [0.32, 0.22, -0.26], chest: [4, 0, -1], head: [3, 2, 4]}
      - {at: 2.75s, head: [-3, -2, 1]}
      - {at: 3.05s, hands: [0.28, 0.14, -0.32], head: [3, 0, 0]}
  arms-crossed:
    armed: stow
    loop: [0.9s, 6s]
    keys:
      - {at: 0.35s, right: [0.32, -0.02, -0.2], left: [0.28, 0, -0.3], elbows: [0.2, 1, -0.8], chest: [3, 0, 0], shoulders: 0.02, head: [3, 0, 0]}
      - {at: 0.7s, right: [0.21, -0.31, -0.12], left: [0.19, -0.29, -0.2], elbows: [0.7, 0.7, -0.8], chest: [-7, 0, 0]}
      - {at: 0.9s, right: [0.2, -0.31, -0.14], left: [0.18, -0.29, -0.22], chest: [-5, 0, 0], head: [6, 0, 3], shoulders: 0}
      - {at: 3.4s, chest: [-4, 3, 1.5], head: [4, -4, -2]}
  shrug:
    keys:
      - {at: 0.2s, hands: [0.16, 0.02, -0.44], elbows: [-0.6, 0.1, -1], shoulders: -0.012, head: [4, 0, 0], chest: [2, 0, 0]}
      - {at: 0.5s, ease: out, hands: [0.2, 0.28, -0.16], shoulders: 0.07, chest: [-5, 0, 0]}
      - {at: 0.62s, head: [-2, 4, 14]}
      - {at: 1s, hands: [0.2, 0.3, -0.19], shoulders: 0.06, head: [0, 4, 12]}
      - {at: 1.25s, hands: [0.18, 0.2, -0.38], shoulders: -0.015, chest: [2, 0, 0]}
  bow:
    armed: swap
    keys:
      - {at: 0.35s, right: [0.24, -0.1, -0.14], right_elbow: [0.2, 1, -0.7], chest: [-5, 0, 0], head: [-3, 0, 0], hips: [0.01, 0, 0]}
      - {at: 0.95s, right: [0.18, -0.22, -0.1], chest: [44, 0, 0], hips: [-0.13, 0, -0.03]}
      - {at: 1.1s, head: [12, 0, 0]}
      - {at: 1.5s, chest: [41, 0, 0], hips: [-0.12, 0, -0.03]}
      - {at: 2.1s, right: [0.18, -0.2, -0.13], chest: [-2, 0, 0], head: [8, 0, 0], hips: [0, 0, 0]}
  kneel:
    hold: true
    keys:
      - {at: 0.4s, left_foot: [0.4, 0.14, 0], hips: [0.04, 0, -0.06], chest: [4, 0, 0], head: [0, 0, 0]}
      - {at: 0.55s, right_foot: [-0.42, 0.11, 0.1]}
      - {at: 0.95s, hips: [-0.01, 0, -0.43], chest: [22, 0, 0], left: [0.38, -0.04, -0.26], left_elbow: [-0.2, 1, -0.5]}
      - {at: 1.2s, hips: [0, 0, -0.42], chest: [14, 0, 0], left: [0.36, -0.05, -0.32], head: [8, 0, 0]}
      - {at: 1.6s, head: [18, 0, 0]}
  sit: # on a seat 0.44 m high, under the actor
    loop: [1.3s, 7s]
    keys:
      - {at: 0.4s, feet: [0.36, 0.13, 0], hips: [0.14, 0, -0.1], chest: [18, 0, 0], head: [-10, 0, 0]}
      - {at: 0.9s, hips: [0, 0, -0.41], chest: [24, 0, 0], hands: [0.4, -0.02, -0.26], elbows: [-0.6, 0.7, -0.6]}
      - {at: 1.3s, hips: [-0.02, 0, -0.4], chest: [1, 0, 0], hands: [0.28, -0.06, -0.39], head: [0, 0, 0]}
      - {at: 3.2s, chest: [3, 2, 1], head: [-2, 5, 0]}
      - {at: 5.2s, chest: [0, -2, -1], head: [2, -4, 1]}
  cheer:
    armed: wield
    keys:
      - {at: 0.25s, hands: [0.22, 0.02, -0.14], elbows: [0.1, 0.7, -1], chest: [14, 0, 0], head: [6, 0, 0], hips: [-0.04, 0, -0.13], weapon: [60, 0, 0]}
      - {at: 0.48s, ease: out, hands: [0.12, 0.2, 0.52], elbows: [0.3, 1, -0.3], chest: [-12, 0, 0], head: [-14, 0, 0], hips: [0.02, 0, 0], weapon: [80, 10, 0]}
      - {at: 0.76s, hands: [0.17, 0.2, 0.26], chest: [-2, 0, 0], hips: [0, 0, -0.07]}
      - {at: 0.98s, ease: out, hands: [0.1, 0.22, 0.51], chest: [-11, 0, 0], hips: [0.02, 0, 0]}
      - {at: 1.5s, hands: [0.14, 0.22, 0.44], chest: [-7, 0, 0], head: [-8, 0, 0]}
  victory:
    armed: wield
    loop: [1s, 4s]
    keys:
      - {at: 0.35s, right: [0.24, -0.04, -0.16], right_elbow: [0, 0.8, -1], chest: [14, -14, 3], head: [8, 0, 0], hips: [-0.03, 0, -0.12], feet: [0, 0.22, 0], weapon: [40, -10, 0]}
      - {at: 0.62s, ease: out, right: [0.12, 0.1, 0.56], right_elbow: [0.2, 1, -0.2], left: [0.02, 0.03, -0.4], left_elbow: [-0.4, 1, 0], chest: [-11, 6, -7], hips: [0.03, 0, -0.01], weapon: [78, 8, 0]}
      - {at: 0.76s, head: [-16, 4, 0]}
      - {at: 1s, right: [0.13, 0.11, 0.52], chest: [-7, 4, -5], head: [-9, 0, 3], weapon: [72, 8, 0]}
      - {at: 2.5s, right: [0.12, 0.12, 0.53], chest: [-9, 2, -5], head: [-7, -8, 3]}
  taunt:
    armed: swap
    keys:
      - {at: 0.35s, right: [0.3, -0.04, -0.08], right_elbow: [0.2, 1, -0.7], chest: [-5, 4, 0], head: [-4, 0, 0]}
      - {at: 0.47s, ease: in, right: [0.16, -0.17, -0.1], chest: [3, 0, 0]}
      - {at: 0.64s, right: [0.3, -0.06, -0.06], chest: [-5, 3, 0]}
      - {at: 0.76s, ease: in, right: [0.16, -0.17, -0.1], chest: [3, 0, 0], head: [4, 0, 0]}
      - {at: 1.15s, right: [0.3, 0.44, -0.1], right_elbow: [-0.3, 0.2, -1], chest: [-13, -6, 0], head: [-6, 6, 12]}
      - {at: 1.5s, right: [0.48, 0.16, -0.06], chest: [8, -16, 0], head: [-14, 16, 8]}
      - {at: 1.7s, right: [0.26, 0.08, 0.06], head: [-20, 16, 8]}
      - {at: 1.9s, right: [0.42, 0.13, -0.05], head: [-12, 16, 8]}
      - {at: 2.1s, right: [0.24, 0.08, 0.06], chest: [2, -10, 0], head: [-14, 10, 8]}
  roar:
    armed: wield
    keys:
      - {at: 0.5s, hands: [0.24, -0.1, -0.14], elbows: [-0.2, 0.8, -1], chest: [28, 0, 0], head: [16, 0, 0], hips: [-0.07, 0, -0.18], feet: [0, 0.27, 0], shoulders: 0.04, weapon: [85, 0, 0]}
      - {at: 0.76s, ease: out, hands: [0, 0.48, 0.06], elbows: [-0.5, 0.3, -1], chest: [-24, 0, 0], hips: [0.07, 0, -0.08], shoulders: 0, weapon: [55, 75, 0]}
      - {at: 0.86s, ease: out, head: [-16, 0, 0]}
      - {at: 1.05s, head: [-10, 9, 3], hands: [0.02, 0.45, 0.1]}
      - {at: 1.25s, head: [-10, -9, -3], hands: [0.02, 0.46, 0.04], chest: [-20, -4, 0]}
      - {at: 1.45s, head: [-9, 6, 2], hands: [0.03, 0.44, 0.09], chest: [-19, 4, 0], hips: [0.06, 0, -0.09]}
      - {at: 1.9s, hands: [0.2, 0.3, -0.24], chest: [14, 0, 0], head: [-14, 0, 0], hips: [-0.02, 0, -0.13], weapon: [65, 40, 0]}
  flourish:
    armed: wield
    keys:
      - {at: 0.3s, right: [0.22, 0.3, -0.04], right_elbow: [-0.4, 0.4, -1], left: [0.22, 0.08, -0.28], chest: [-4, 14, 0], head: [0, 6, 0], hips: [-0.02, 0, -0.03], weapon: [115, 0, 0]}
      - {at: 0.55s, ease: in, weapon: [-40, 0, 0], right: [0.3, 0.34, 0.02]}
      - {at: 0.8s, ease: linear, weapon: [-330, 0, 0], right: [0.2, 0.35, 0.1]}
      - {at: 1.1s, ease: out, weapon: [-600, 0, 0], right: [0.08, 0.28, 0.34], chest: [-8, 24, -3], head: [4, -20, 0], hips: [-0.05, 0, -0.02], left: [0.36, 0.04, -0.1]}
      - {at: 1.32s, ease: in, weapon: [-712, 24, 0], right: [0.48, 0.22, -0.02], chest: [12, -24, 0], hips: [0.05, 0, -0.13], left: [-0.14, 0.26, -0.36]}
      - {at: 1.5s, ease: out, weapon: [-700, 20, 0], right: [0.47, 0.2, 0], chest: [8, -20, 0], head: [-6, 20, 0], hips: [0.04, 0, -0.1]}
      - {at: 2.1s, weapon: [-702, 20, 0], chest: [7, -19, 0]}
  slump:
    armed: wield
    loop: [1.9s, 4.6s]
    keys:
      - {at: 0.35s, chest: [-9, 0, 3], head: [-16, 0, 0], shoulders: 0.03, hips: [-0.06, 0, -0.05], left_foot: [0.06, 0.13, 0], right_foot: [-0.4, 0.13, 0.08]}
      - {at: 0.5s, left_foot: [0.06, 0.13, 0]}
      - {at: 0.85s, feet: [-0.4, 0.13, 0.1]}
      - {at: 0.9s, ease: in, hips: [0.02, 0, -0.42], chest: [8, 0, 0], head: [-10, 0, 0], hands: [0.1, 0.14, -0.46], weapon: [20, 25, 0]}
      - {at: 1.35s, hips: [-0.2, 0, -0.56], chest: [34, 4, 4], shoulders: -0.035, hands: [0.36, 0.08, -0.4], weapon: [26, 30, 0]}
      - {at: 1.55s, head: [28, 0, 5]}
      - {at: 1.9s, chest: [29, 3, 3], head: [22, 0, 4], shoulders: -0.03}
      - {at: 3s, chest: [25, 3, 3], head: [24, 4, 4], shoulders: -0.005}
  recoil:
    keys:
      - {at: 0.2s, ease: out, hands: [0.25, 0, 0.12], elbows: [0.5, 0.6, -0.8], chest: [-24, 18, 4], head: [22, 26, 0], shoulders: 0.055}
      - {at: 0.38s, hands: [0.23, -0.06, 0.18], chest: [-15, 30, 10], head: [28, 28, 4]}
      - {at: 0.8s, hands: [0.26, 0, -0.04], chest: [-7, 12, 2], head: [6, -8, 0], shoulders: 0.03}
  shield-face:
    armed: swap
    loop: [0.5s, 2s]
    keys:
      - {at: 0.26s, ease: out, right: [0.22, -0.24, 0.29], right_elbow: [0.9, 0.7, 0.2], chest: [-12, -20, -4], head: [20, -14, 0], shoulders: 0.04}
      - {at: 0.5s, right: [0.22, -0.22, 0.26], chest: [-5, -16, -3], head: [15, -4, 0]}
      - {at: 1.2s, right: [0.24, -0.2, 0.27], chest: [-7, -14, -2], head: [12, 4, 0]}
  bound:
    armed: stow
    loop: [0.8s, 5.4s]
    keys:
      - {at: 0.6s, hands: [0.23, -0.16, -0.42], elbows: [-0.4, 1, -0.3], chest: [9, 0, 0], shoulders: -0.02}
      - {at: 0.8s, head: [8, 0, 0]}
      - {at: 2.6s, hands: [0.24, -0.16, -0.41], chest: [7, 2, 1], head: [11, -4, 0], shoulders: -0.005}
  gavel: # it lands at 0.7s and 1.25s, on a desk at the height of the waist
    armed: wield
    keys:
      - {at: 0.38s, right: [0.2, 0.08, 0.22], right_elbow: [0.1, 0.6, -1], chest: [-6, 8, 0], head: [2, -6, 0], weapon: [100, 0, 0]}
      - {at: 0.52s, right: [0.16, 0.08, 0.27], chest: [-8, 10, 0], weapon: [118, 0, 0]}
      - {at: 0.7s, ease: in, right: [0.42, 0, -0.17], chest: [10, -6, 0], head: [-4, 6, 0], weapon: [10, 0, 0]}
      - {at: 1.06s, ease: out, right: [0.22, 0.06, 0.18], chest: [-4, 6, 0], head: [0, -4, 0], weapon: [105, 0, 0]}
      - {at: 1.25s, ease: in, right: [0.42, 0, -0.17], chest: [11, -6, 0], head: [-4, 6, 0], weapon: [10, 0, 0]}
      - {at: 1.36s, ease: out, right: [0.41, 0, -0.13], weapon: [24, 0, 0]}
      - {at: 1.65s, right: [0.41, 0, -0.19], chest: [6, -3, 0], head: [-6, 3, 0], weapon: [8, 0, 0]}
  look-round:
    keys:
      - {at: 0.35s, head: [-2, -50, 0]}
      - {at: 0.55s, chest: [2, -20, 0], head: [-3, -44, -3]}
      - {at: 0.95s, chest: [3, -22, 0], head: [0, -48, -3]}
      - {at: 1.2s, ease: in, head: [7, 10, 0]}
      - {at: 1.45s, ease: out, head: [-2, 52, 2]}
      - {at: 1.65s, chest: [2, 22, 0], head: [-3, 44, 3]}
      - {at: 2.15s, chest: [3, 24, 0], head: [0, 48, 3]}
  earpiece:
    armed: swap
    loop: [0.7s, 3.6s]
    keys:
      - {at: 0.45s, right: [0.08, -0.02, 0.17], right_elbow: [1, 0.6, -0.7], chest: [2, 0, 2], head: [0, 0, 0]}
      - {at: 0.7s, right: [0.06, -0.04, 0.15], head: [11, -10, 9]}
      - {at: 1.9s, head: [9, -15, 9]}
      - {at: 2.15s, head: [18, -13, 8]}
      - {at: 2.45s, head: [8, -11, 9]}
