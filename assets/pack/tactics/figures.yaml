format: 1

# Painted miniatures: large heads and hats, and few faces, since they are seen from far above.
figures:
  knife-thrower:
    scale: 1.06
    palette: {shirt: "#f0e4c8", trousers: "#3a3440", leather: "#4a2e22", rose: "#e03c74", skin: "#e8b48e", hair: "#33201c"}
    parts:
      - {bone: hips, at: [0, 0, -0.01], size: [0.23, 0.34, 0.24], profile: [1, 0.78], color: trousers}
      - {bone: hips, at: [0, 0, 0.1], size: [0.22, 0.3, 0.08], color: rose}
      - {bone: chest, shape: prism, at: [0, 0, 0.24], size: [0.27, 0.38, 0.44], profile: [0.7, 1, 0.8], color: shirt}
      - {bone: chest, at: [0, 0, 0.24], size: [0.28, 0.06, 0.46], turn: [0, 0, 35], color: leather}
      - {bone: chest, shape: prism, at: [0.01, 0, 0.47], size: [0.25, 0.26, 0.11], profile: [1, 0.75], color: rose}
      - {bone: chest, at: [-0.2, 0.06, 0.32], size: [0.03, 0.12, 0.38], turn: [0, 24, -12], profile: [0.5, 1], color: rose}
      - &head {bone: head, shape: prism, at: [0.02, 0, 0.15], size: [0.24, 0.23, 0.24], profile: [0.7, 1, 0.95], color: skin}
      - &eyes {bone: head, at: [0.116, 0.04, 0.17], size: [0.02, 0.03, 0.03], mirror: true, color: "#241a18"}
      - &nose {bone: head, at: [0.125, 0, 0.135], size: [0.05, 0.04, 0.06], profile: [1, [0.1, 0.5]], color: skin}
      - {bone: head, at: [0.122, 0.044, 0.2], size: [0.02, 0.058, 0.014], turn: [0, 0, -10], mirror: true, color: hair}
      - {bone: head, at: [0.11, 0, 0.08], size: [0.016, 0.05, 0.012], color: rose}
      - {bone: head, at: [-0.06, 0, 0.15], size: [0.18, 0.26, 0.24], profile: [1, 0.9], color: hair}
      - {bone: head, shape: prism, sides: 7, at: [0, 0.03, 0.3], size: [0.37, 0.37, 0.12], turn: [0, -8, 14], profile: [0.7, 1, 0.55], color: rose}
      - {bone: upper-arm, shape: prism, sides: 4, at: [0, 0, -0.13], size: [0.15, 0.15, 0.35], profile: [0.85, 1], color: shirt}
      - {bone: forearm, shape: prism, sides: 4, at: [0, 0, -0.13], size: [0.115, 0.115, 0.28], profile: [0.8, 1], color: skin}
      - {bone: hand, at: [0, 0, -0.04], size: [0.09, 0.07, 0.11], color: leather}
      - &thigh {bone: thigh, shape: prism, sides: 5, at: [0, 0, -0.2], size: [0.22, 0.2, 0.52], profile: [0.72, 1], color: trousers}
      - &shin {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.2], size: [0.165, 0.15, 0.46], profile: [0.75, 1], color: leather}
      - &foot {bone: foot, at: [0.055, 0, -0.03], size: [0.27, 0.12, 0.1], profile: [1, 0.7], color: leather}
  long-rifle:
    scale: 1.16
    palette: {coat: "#7c94a8", cape: "#3a80cc", hat: "#28568e", trousers: "#4c5058", leather: "#2c2624", skin: "#a8724e", white: "#e8f2f8"}
    parts:
      - {bone: hips, shape: prism, at: [-0.01, 0, -0.12], size: [0.38, 0.46, 0.5], profile: [1, 0.68], color: coat}
      - &chest {bone: chest, shape: prism, at: [0, 0, 0.23], size: [0.3, 0.42, 0.46], profile: [0.78, 1], color: coat}
      - {bone: chest, shape: prism, sides: 7, at: [-0.02, 0, 0.36], size: [0.44, 0.66, 0.28], profile: [1, 0.85, 0.35], color: cape}
      - {bone: chest, at: [-0.22, 0, 0.02], size: [0.07, 0.56, 0.62], turn: [0, 9, 0], profile: [1, 0.85], color: cape}
      - *head
      - *eyes
      - *nose
      - {bone: head, at: [0.122, 0.044, 0.2], size: [0.02, 0.058, 0.014], turn: [0, 0, -6], mirror: true, color: white}
      - {bone: head, at: [0.122, 0.038, 0.093], size: [0.03, 0.08, 0.026], turn: [0, 0, 20], mirror: true, color: white}
      - {bone: head, shape: prism, size: [0.13, 0.13, 0.12], color: skin}
      - {bone: head, shape: prism, sides: 8, at: [0.01, 0, 0.25], size: [0.56, 0.52, 0.04], turn: [0, -6, 0], profile: [1, 0.8], color: hat}
      - {bone: head, shape: prism, at: [0, 0, 0.34], size: [0.26, 0.25, 0.16], profile: [1, 0.75], color: hat}
      - {bone: head, shape: pole, sides: 3, at: [0.02, 0.12, 0.28], to: [-0.24, 0.17, 0.52], size: 0.11, profile: [0.4, 1, 0], color: white}
      - &arm {bone: upper-arm, shape: prism, sides: 4, at: [0, 0, -0.13], size: [0.17, 0.17, 0.36], profile: [0.85, 1], color: coat}
      - &forearm {bone: forearm, shape: prism, sides: 4, at: [0, 0, -0.12], size: [0.145, 0.145, 0.28], profile: [0.85, 1], color: coat}
      - &hand {bone: hand, at: [0, 0, -0.04], size: [0.095, 0.075, 0.11], color: skin}
      - *thigh
      - *shin
      - *foot
  demolisher:
    scale: 1.17
    palette: {coat: "#c8701c", trousers: "#4a4234", leather: "#3c2a20", pack: "#6e6a40", skin: "#d89874", beard: "#7c3414", brass: "#f0c860"}
    parts:
      - {bone: hips, shape: prism, at: [0.01, 0, 0], size: [0.4, 0.5, 0.28], profile: [0.8, 1], color: trousers}
      - {bone: chest, shape: prism, at: [0.02, 0, 0.23], size: [0.47, 0.6, 0.5], profile: [0.88, 1, 0.72], color: coat}
      - {bone: chest, at: [-0.28, 0, 0.2], size: [0.2, 0.36, 0.36], profile: [1, 0.85], color: pack}
      - {bone: chest, shape: pole, sides: 5, at: [-0.28, -0.26, 0.44], to: [-0.28, 0.26, 0.44], size: 0.17, color: "#d8ccb0"}
      - *head
      - *eyes
      - *nose
      - {bone: head, at: [0.122, 0.044, 0.2], size: [0.02, 0.058, 0.014], turn: [0, 0, -14], mirror: true, color: beard}
      - {bone: head, shape: prism, sides: 5, at: [0.1, 0, 0.03], size: [0.24, 0.28, 0.22], profile: [0.45, 1, 0.85], color: beard}
      - {bone: head, shape: prism, at: [0, 0, 0.27], size: [0.29, 0.28, 0.13], profile: [1, 0.9, 0.45], color: leather}
      - {bone: head, at: [0.13, 0.06, 0.26], size: [0.05, 0.085, 0.075], mirror: true, color: brass}
      - {bone: upper-arm, shape: prism, sides: 5, at: [0, 0.06, -0.1], size: [0.22, 0.21, 0.38], profile: [0.85, 1], color: coat}
      - {bone: forearm, shape: prism, sides: 5, at: [0, 0.02, -0.12], size: [0.17, 0.17, 0.3], profile: [0.75, 1], color: skin}
      - {bone: hand, at: [0, 0, -0.04], size: [0.12, 0.1, 0.13], color: leather}
      - {bone: thigh, shape: prism, sides: 5, at: [0, 0.02, -0.2], size: [0.28, 0.26, 0.52], profile: [0.75, 1], color: trousers}
      - {bone: shin, shape: prism, sides: 5, at: [0, 0.01, -0.2], size: [0.2, 0.19, 0.46], profile: [0.8, 1], color: leather}
      - *foot
  fusilier:
    scale: 1.1
    palette: {coat: "#463e4e", facing: "#d8321f", steel: "#8e96a4", trousers: "#77727c", leather: "#1e1a1c", skin: "#dca884", belt: "#e8dcc0"}
    parts:
      - &skirts {bone: hips, shape: prism, at: [0, 0, -0.08], size: [0.38, 0.48, 0.42], profile: [1, 0.72], color: coat}
      - &belt {bone: hips, shape: prism, at: [0, 0, 0.12], size: [0.3, 0.38, 0.07], color: belt}
      - *chest
      - &epaulettes {bone: chest, at: [0, 0.19, 0.46], size: [0.17, 0.17, 0.06], turn: [0, 0, 12], mirror: true, color: facing}
      - {bone: chest, shape: pole, sides: 5, at: [-0.18, -0.2, 0.3], to: [-0.18, 0.2, 0.3], size: 0.16, color: facing}
      - *head
      - *eyes
      - {bone: head, shape: prism, sides: 7, at: [0.01, 0, 0.29], size: [0.4, 0.38, 0.19], profile: [1, 0.66, 0.4], color: steel}
      - {bone: head, at: [0, 0, 0.4], size: [0.26, 0.05, 0.09], profile: [1, 0.6], color: facing}
      - *arm
      - *forearm
      - *hand
      - *thigh
      - *shin
      - *foot
  commandant:
    scale: 1.14
    palette: {coat: "#2c2630", facing: "#f0c050", cloak: "#c4281c", trousers: "#b02a20", leather: "#1e1a1c", skin: "#e0b090", belt: "#f0c050"}
    parts:
      - *skirts
      - *belt
      - *chest
      - *epaulettes
      - {bone: chest, at: [-0.21, 0, 0.02], size: [0.08, 0.62, 0.86], turn: [0, 9, 0], profile: [1, 0.65], color: cloak}
      - *head
      - *eyes
      - *nose
      - {bone: head, at: [0.122, 0.044, 0.2], size: [0.02, 0.058, 0.014], turn: [0, 0, -20], mirror: true, color: leather}
      - {bone: head, at: [0.12, 0.042, 0.1], size: [0.02, 0.08, 0.016], turn: [0, 0, -14], mirror: true, color: leather}
      - {bone: head, shape: prism, at: [0.01, 0, 0.34], size: [0.3, 0.29, 0.24], profile: [0.85, 1], color: cloak}
      - {bone: head, at: [0.16, 0, 0.23], size: [0.14, 0.2, 0.03], color: leather}
      - {bone: head, shape: prism, size: [0.19, 0.19, 0.11], color: cloak}
      - {bone: head, shape: prism, sides: 4, at: [0.13, 0, 0.52], size: [0.1, 0.1, 0.24], profile: [0.4, 1, 0.2], color: "#f4ecdc"}
      - *arm
      - *forearm
      - *hand
      - *thigh
      - *shin
      - *foot
  field-gun:
    machine: {wreck: field-gun.wreck}
    palette: {paint: "#805078", dark: "#2c2830", facing: "#f0c050"}
    parts:
      - {shape: pole, sides: 10, at: [0, 0.72, 0.62], to: [0, 0.9, 0.62], size: 1.26, mirror: true, color: dark}
      - {shape: pole, sides: 6, at: [0, -0.96, 0.62], to: [0, 0.96, 0.62], size: 0.3, color: facing}
      - {at: [0.3, 0, 1.1], size: [0.08, 1.4, 1.15], turn: [0, -14, 0], profile: [1, [1, 0.78]], color: paint}
      - {shape: pole, sides: 4, at: [0, 0.25, 0.62], to: [-1.7, 0.7, 0.08], size: 0.22, mirror: true, color: paint}
      - {shape: pole, sides: 4, at: [-0.7, 0, 0.8], to: [0.8, 0, 1.45], size: 0.52, color: paint}
      - {shape: pole, at: [0.6, 0, 1.37], to: [2.5, 0, 2.2], size: 0.24, profile: [1, 0.75], color: dark}
      - {shape: pole, at: [2.35, 0, 2.135], to: [2.62, 0, 2.25], size: 0.28, color: facing}

models:
  field-gun.wreck:
    palette: {char: "#34323a", rust: "#6a4a3c"}
    parts:
      - {shape: prism, sides: 9, at: [0, 0, 0.012], size: [3.8, 3.4, 0.05], color: "#54483a"}
      - {shape: pole, sides: 10, at: [0, 0.7, 0.58], to: [0, 0.87, 0.64], size: 1.26, color: char}
      - {shape: prism, sides: 10, at: [0.7, -1.3, 0.14], size: [1.26, 1.26, 0.18], turn: [0, 6, 5], color: char}
      - {at: [0.4, 0, 0.5], size: [0.08, 1.4, 1.1], turn: [15, 40, -18], color: rust}
      - {shape: pole, sides: 4, at: [0, 0.25, 0.5], to: [-1.7, 0.7, 0.08], size: 0.22, mirror: true, color: char}
      - {shape: pole, sides: 4, at: [-0.7, 0.1, 0.8], to: [0.7, -0.1, 0.45], size: 0.52, color: rust}
      - {shape: pole, at: [0.6, -0.1, 0.48], to: [2.4, 0.5, 0.12], size: 0.24, color: char}
      - {shape: prism, sides: 4, at: [-0.6, -0.5, 0.06], size: [0.3, 0.2, 0.1], repeat: [3, 2], step: [0.55, 0.2, 0], step2: [-0.2, 0.7, 0], keep: 0.7, color: "#ff6a20", glow: 2}
  weapon.bolt-rifle:
    palette: {wood: "#7a4826", steel: "#26262c"}
    parts:
      - {at: [0.15, 0, 0.045], size: [0.9, 0.055, 0.085], color: wood}
      - {shape: pole, sides: 4, at: [0.1, 0, 0.09], to: [0.85, 0, 0.08], size: 0.05, color: steel}
  weapon.scoped-rifle:
    like: weapon.bolt-rifle
    with:
      - {shape: pole, sides: 4, at: [0.8, 0, 0.08], to: [1.02, 0, 0.08], size: 0.05, color: steel}
      - {shape: pole, sides: 5, at: [0, 0, 0.16], to: [0.34, 0, 0.16], size: 0.08, color: "#e0b450"}
  thrown-knife:
    parts:
      - {shape: pole, sides: 4, at: [0.05, 0, 0], to: [0.42, 0, 0], size: [0.11, 0.05, 0], profile: [1, 0.9, 0], color: "#eef2f8", glow: 0.6}
      - {at: [-0.03, 0, 0], size: [0.16, 0.045, 0.05], color: "#e03c74"}
  thrown-stone:
    parts: [{shape: ball, sides: 5, size: 0.18, color: "#d8d0c0"}]
  satchel-charge:
    parts:
      - {at: [0.2, 0, 0], size: [0.36, 0.2, 0.4], bevel: 0.15, color: "#7a7040"}
      - {at: [0.2, 0, 0], size: [0.38, 0.22, 0.1], color: "#f09a28"}
      - {at: [0, 0, 0.12], size: 0.07, color: "#ffd080", glow: 5}
  spade:
    parts:
      - {shape: pole, sides: 4, at: [-0.2, 0, 0], to: [0.55, 0, 0], size: 0.06, color: "#b08850"}
      - {shape: pole, sides: 4, at: [0.5, 0, 0], to: [0.9, 0, 0], size: [0.06, 0.36, 0], profile: [1, 1, 0.5], color: "#b4bcc4"}
