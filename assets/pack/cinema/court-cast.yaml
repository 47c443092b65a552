format: 1

kinds:
  court.speaker: {name: Speaker, figure: court.speaker}
  court.councillor: {name: Councillor, figure: court.councillor}
  court.elder: {name: Councillor, figure: court.elder}
  court.accused: {name: Accused, figure: court.accused}
  court.captain: {like: monk, name: Captain, figure: court.captain, voice: ""}
  court.guard: {like: court.captain, name: Guard, figure: court.guard}
  court.citizen: {name: Citizen, figure: court.citizen}
  court.citizen.green: {name: Citizen, figure: court.citizen.green}
  court.citizen.grey: {name: Citizen, figure: court.citizen.grey}

figures:
  court.councillor:
    idle: sit
    palette: {robe: "#28407c", trim: "#98948c", gold: "#e0aa44", skin: "#b98260", hair: "#2c2220", white: "#e8e0d4", dark: "#1e1618", lip: "#7c4638"}
    parts:
      - &head {bone: head, at: [0.015, 0, 0.135], size: [0.19, 0.165, 0.23], bevel: 0.2, profile: [[0.8, 0.58], [1, 0.92], 1, 1, 0.8], color: skin}
      - &neck {bone: head, shape: prism, size: [0.1, 0.1, 0.13], color: skin}
      - &whites {bone: head, at: [0.108, 0.036, 0.158], size: [0.008, 0.036, 0.016], mirror: true, color: white}
      - &eyes {bone: head, at: [0.11, 0.034, 0.158], size: [0.008, 0.016, 0.017], mirror: true, color: dark}
      - &brows {bone: head, at: [0.11, 0.037, 0.178], size: [0.014, 0.048, 0.011], turn: [0, 0, -9], mirror: true, color: hair}
      - &nose {bone: head, at: [0.112, 0, 0.135], size: [0.04, 0.03, 0.055], profile: [1, [0.1, 0.5]], color: skin}
      - &mouth {bone: head, at: [0.108, 0, 0.082], size: [0.008, 0.044, 0.008], color: lip}
      - &hair {bone: head, at: [-0.025, 0, 0.17], size: [0.17, 0.185, 0.19], bevel: 0.25, profile: [0.8, 1, 1, 0.8], color: hair}
      - &cap {bone: head, shape: prism, sides: 8, at: [0.01, 0, 0.28], size: [0.23, 0.21, 0.14], profile: [0.95, 1, 1.15], color: robe}
      - &band {bone: head, shape: prism, sides: 8, at: [0.01, 0, 0.22], size: [0.23, 0.21, 0.025], color: gold}
      - &hips {bone: hips, at: [0, 0, -0.02], size: [0.28, 0.39, 0.27], bevel: 0.28, profile: [1.1, 1, 0.88], color: robe}
      - &chest {bone: chest, at: [0, 0, 0.22], size: [0.25, 0.4, 0.47], bevel: 0.25, profile: [[0.95, 0.85], [1, 0.88], [1.02, 1], [0.7, 0.86]], color: robe}
      - &mantle {bone: chest, shape: prism, sides: 8, at: [-0.005, 0, 0.41], size: [0.34, 0.56, 0.16], profile: [1, 0.88, 0.36], color: trim}
      - &stole {bone: chest, at: [0.13, 0.07, 0.17], size: [0.02, 0.05, 0.38], mirror: true, color: gold}
      - &arm {bone: upper-arm, shape: prism, sides: 5, at: [0, 0.01, -0.135], size: [0.14, 0.13, 0.36], profile: [1, 1, 0.7], color: robe}
      - &sleeve {bone: forearm, shape: prism, sides: 5, at: [0, 0, -0.11], size: [0.14, 0.125, 0.28], profile: [1.25, 1, 0.85], color: robe}
      - &hand {bone: hand, at: [0, 0, -0.035], size: [0.08, 0.045, 0.11], bevel: 0.25, profile: [0.7, 1, 0.7], color: skin}
      - &skirt {bone: thigh, shape: prism, sides: 5, at: [0, 0, -0.21], size: [0.26, 0.24, 0.52], color: robe}
      - &hem {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.2], size: [0.26, 0.25, 0.48], profile: [1.15, 0.9], color: robe}
      - &foot {bone: foot, at: [0.055, 0, -0.035], size: [0.25, 0.1, 0.09], profile: [1, [0.6, 0.8]], color: dark}
  court.elder: {like: court.councillor, palette: {skin: "#dcae90", hair: "#b8b4b0", lip: "#9c5c50"}}
  court.speaker:
    holds: court.gavel
    scale: 1.04
    palette: {robe: "#8c1c28", trim: "#4a1018", gold: "#c89434", skin: "#b88464", hair: "#a8acb8", white: "#e8e0d4", dark: "#1e1618", lip: "#5c3430"}
    parts: [*head, *neck, *whites, *eyes, *brows, *nose, *hair, *band, *hips, *chest, *mantle, *stole, *arm, *sleeve, *hand, *skirt, *hem, *foot]
    with:
      - {bone: head, shape: prism, sides: 8, at: [0.01, 0, 0.33], size: [0.23, 0.21, 0.24], profile: [0.95, 1.1, 1.05, 0.3], color: robe}
      - {bone: head, at: [0.13, 0, 0.3], size: [0.02, 0.05, 0.05], turn: [0, 0, 45], color: gold, glow: 0.3}
      - {bone: head, at: [0.085, 0, -0.005], size: [0.1, 0.15, 0.17], bevel: 0.25, profile: [0.15, 0.75, 1], color: hair}
      - {bone: head, at: [0.118, 0.026, 0.096], size: [0.022, 0.056, 0.018], turn: [0, 0, 22], mirror: true, color: hair}
  court.accused:
    idle: bound
    palette: {robe: "#b0a48c", skin: "#c8946c", hair: "#3c2618", white: "#e8e0d4", dark: "#1e1618", lip: "#84483c", legs: "#40404c", iron: "#585c66"}
    parts: [*head, *neck, *whites, *eyes, *nose, *mouth, *hair, *chest, *arm, *hand, *foot]
    with:
      - {bone: head, at: [0.11, 0.037, 0.179], size: [0.014, 0.046, 0.01], turn: [0, 0, 11], mirror: true, color: hair}
      - {bone: head, shape: prism, sides: 7, at: [0.02, 0, 0.245], size: [0.24, 0.2, 0.08], rough: 0.12, profile: [1, 0.95, 0.5], color: hair}
      - {bone: head, at: [0.109, -0.046, 0.122], size: [0.006, 0.026, 0.006], turn: [0, 0, 35], color: "#8c2820"}
      - {bone: chest, at: [0.105, 0, 0.39], size: [0.03, 0.09, 0.12], turn: [0, -17, 0], profile: [[1, 0], 1], color: skin}
      - {bone: hips, at: [0, 0, 0], size: [0.26, 0.36, 0.26], bevel: 0.28, profile: [1.05, 1, 0.92], color: robe}
      - {bone: forearm, shape: prism, at: [0, 0, -0.12], size: [0.09, 0.085, 0.29], profile: [0.66, 0.9, 1], color: skin}
      - {bone: forearm, shape: prism, at: [0, 0, -0.24], size: [0.1, 0.1, 0.05], color: iron}
      - &thigh {bone: thigh, shape: prism, sides: 5, at: [0, 0, -0.22], size: [0.19, 0.18, 0.5], profile: [0.72, 0.92, 1], color: legs}
      - &shin {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.2], size: [0.145, 0.135, 0.48], profile: [0.7, 1, 0.95], color: legs}
  court.captain:
    holds: court.halberd
    palette: {robe: "#24506c", trim: "#7c8aa0", gold: "#e0aa44", skin: "#dca884", hair: "#7c3018", white: "#e8e0d4", dark: "#1e1618", lip: "#a04840", legs: "#30303a"}
    parts: [*head, *neck, *whites, *eyes, *brows, *nose, *mouth, *hair, *hips, *chest, *arm, *hand, *thigh, *shin, *foot]
    with:
      - {bone: head, shape: prism, sides: 8, at: [0.012, 0, 0.248], size: [0.235, 0.21, 0.085], turn: [0, 0, 7], profile: [1, 0.92, 0.5], color: hair}
      - {bone: head, shape: pole, sides: 5, at: [-0.1, 0, 0.2], to: [-0.21, 0.03, -0.14], size: 0.08, profile: [0.7, 1, 0.8, 0.2], color: hair}
      - &plate {bone: chest, at: [0.015, 0, 0.25], size: [0.28, 0.38, 0.34], bevel: 0.3, profile: [0.85, 1, [0.8, 0.9]], color: trim}
      - &pauldron {bone: upper-arm, shape: ball, at: [0, 0.015, -0.01], size: [0.18, 0.16, 0.16], color: trim}
      - &bracer {bone: forearm, shape: prism, sides: 5, at: [0, 0, -0.12], size: [0.115, 0.105, 0.29], profile: [0.7, 0.9, 1], color: trim}
      - &belt {bone: hips, at: [0, 0, 0.08], size: [0.275, 0.375, 0.05], bevel: 0.25, color: gold}
      - {bone: chest, at: [0.155, 0, 0.29], size: [0.02, 0.07, 0.07], turn: [0, 0, 45], color: gold, glow: 0.2}
      - {bone: chest, at: [-0.23, 0, -0.1], size: [0.03, 0.44, 1.1], turn: [0, 9, 0], profile: [[1, 1.35], [1, 0.85]], color: robe}
  court.guard:
    holds: court.halberd
    scale: 1.04
    palette: {robe: "#701a22", trim: "#7c8696", gold: "#c8963c", dark: "#16161c", legs: "#2a2a32", skin: "#2a2a32"}
    parts: [*neck, *hips, *chest, *plate, *pauldron, *arm, *bracer, *belt, *hand, *thigh, *shin, *foot]
    with:
      - {bone: head, shape: prism, sides: 8, at: [0.01, 0, 0.16], size: [0.24, 0.21, 0.32], profile: [0.85, 1, 1, 0.8, 0.1], color: trim}
      - {bone: head, at: [0.09, 0, 0.16], size: [0.085, 0.15, 0.022], color: dark}
      - {bone: head, at: [-0.02, 0, 0.34], size: [0.26, 0.03, 0.12], profile: [0.6, 1, 0.6], color: robe}
  # The gallery is many, and seen from afar, so it has few parts.
  court.citizen:
    idle: sit
    palette: {robe: "#8a5a30", skin: "#c8946c", hair: "#5c3c28", legs: "#38343a", dark: "#1e1618"}
    parts: [*head, *eyes, *chest, *arm, *sleeve, *hand, *skirt, *shin]
    with:
      - {bone: head, shape: prism, sides: 6, at: [-0.03, 0, 0.14], size: [0.24, 0.24, 0.33], profile: [0.9, 1, 0.95, 0.45], color: hair}
  court.citizen.green: {like: court.citizen, palette: {robe: "#3e6450", skin: "#8c5c40", hair: "#2a4438"}}
  court.citizen.grey: {like: court.citizen, palette: {robe: "#6c6880", skin: "#e0b494", hair: "#c8bca4"}}
