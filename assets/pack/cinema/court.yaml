format: 1

# The council's open court, for the scene council-trial.
looks:
  court:
    zenith: "#0c1430"
    horizon: "#6a5470"
    cloud: "#c8705ab0"
    fog: 90
    skylight: "#5a74b0"
    daylight: 0.8
    sun: {color: "#a8c0ff", power: 0.55, heading: 205, elevation: 34}
    lamp: "#ffa850"
    haze: 0.3
    rim: "#a8c8ffc0"
    ground: rock.top
    scenery:
      towers: {model: court.tower, count: 16, distance: [7, 45], scale: [0.9, 1.7], square: true}
      peaks: {model: peak, count: 10, distance: [120, 190], scale: [0.4, 0.9]}
    grade: {exposure: 1.6, contrast: 0.5, saturation: 1.02, shadows: "#04050c", highlights: "#fff4e6", bloom: 0.6, threshold: 0.75, vignette: 0.45}

materials:
  court.floor: {color: "#8a8890", cell: 1, seam: 0.55, vary: 0.24, stain: 0.35, gloss: 0.25}
  court.wall: {color: "#958c82", cell: [1.2, 0.5], stagger: 0.5, seam: 0.55, vary: 0.24, stain: 0.4, trim: 0.5}

surfaces:
  court.stone: {like: flagstone, material: court.floor, side: court.wall}

props:
  court.portal: {model: court.portal}
  court.apse: {model: court.apse}
  court.bench: {model: court.bench, solid: [0.7, 8, 1], clear: true}
  court.bay: {model: court.bay}
  court.pew: {model: court.pew}
  court.dock: {model: court.dock}
  court.brazier: {model: court.brazier, solid: [0.8, 0.8, 1.1], clear: true, surface: metal}
  court.pot: {model: court.pot, solid: [0.6, 0.6, 0.7], clear: true, surface: metal}
  court.seal: {model: court.seal}

models:
  # One leaf, from its hinge.
  court.door:
    palette: &court {stone: "#9a9288", dark: "#5a5660", gold: "#e0aa44", cloth: "#8c1c28", oak: "#523422", iron: "#2a2a30", blue: "#1e3460", pane: "#ffb060"}
    parts:
      - {at: [0.5, 0, 2.2], size: [0.99, 0.12, 4.4], color: oak}
      - {at: [0.5, 0, 0.3], size: [0.99, 0.16, 0.13], repeat: [4, 1], step: [0, 0, 1.27], color: iron}
      - {at: [0.2, 0, 0.3], size: [0.06, 0.2, 0.06], repeat: [3, 4], step: [0.3, 0, 0], step2: [0, 0, 1.27], color: gold}
      - {at: [0.5, 0, 0.94], size: [0.42, 0.15, 0.42], turn: [0, 45, 0], repeat: [3, 1], step: [0, 0, 1.27], color: gold}
      - {at: [0.96, 0, 2.2], size: [0.06, 0.17, 4.4], color: gold}
  # It stands round a doorway 2 m wide, in a wall 1 m thick.
  court.portal:
    palette: *court
    parts:
      - {at: [0, 1.75, 3.6], size: [1.3, 1.46, 7.2], mirror: true, color: stone}
      - {at: [0, 0, 5.8], size: [1.28, 2.1, 2.8], color: stone}
      - {at: [0.68, 1.14, 2.25], size: [0.1, 0.2, 4.5], mirror: true, color: gold}
      - {at: [0.68, 0, 4.52], size: [0.1, 2.48, 0.22], color: gold}
      - {shape: prism, sides: 8, at: [1, 2, 2.6], size: [0.6, 0.6, 5.2], profile: [1.25, 0.95, 0.9, 0.85, 0.85, 0.8, 1.2], mirror: true, color: dark}
      - {at: [0.5, 0, 5.4], size: [1.9, 5.3, 0.4], color: dark}
      - {at: [0.5, 0, 6.3], size: [1.8, 5.2, 1.4], profile: [1, [1, 0]], color: stone}
      - {shape: prism, sides: 10, at: [1.42, 0, 6.08], size: [0.7, 0.7, 0.06], turn: [0, 90, 0], color: gold, glow: 0.3}
      - {at: [0, -2.1, 7.45], size: [1.3, 0.7, 0.5], repeat: [4, 1], step: [0, 1.4, 0], color: stone}
  # The wall behind the bench, with the council's scales on it.
  court.apse:
    palette: *court
    parts:
      - {at: [0, 0, 3.4], size: [0.5, 9.4, 6.8], color: stone}
      - {at: [0.2, 0, 6.9], size: [1.3, 10.2, 0.4], color: dark}
      - {at: [0.2, 0, 8.1], size: [1.1, 10, 2], profile: [1, [1, 0]], color: stone}
      - {shape: prism, sides: 8, at: [0.5, 1.75, 3.35], size: [0.55, 0.55, 6.7], repeat: [2, 1], step: [0, 2.7, 0], profile: [1.25, 0.95, 0.9, 0.85, 0.85, 0.8, 1.2], mirror: true, color: dark}
      - {at: [0.28, 0, 3.4], size: [0.04, 2.9, 6.6], color: blue}
      - {at: [0.3, 3.1, 4.2], size: [0.04, 1.5, 4.8], profile: [[1, 0.05], 1, 1, 1, 1, 1], mirror: true, color: cloth, glow: 0.08}
      - {at: [0.33, 3.1, 4.8], size: [0.04, 0.55, 0.55], turn: [0, 0, 45], mirror: true, color: gold, glow: 0.2}
      - {at: [0.34, 0, 4.4], size: [0.06, 0.1, 2], profile: [[1, 4], 1, 1, 1, 1, 1, [1, 0.2]], color: gold, glow: 0.5}
      - {at: [0.34, 0, 4.95], size: [0.06, 1.8, 0.08], color: gold, glow: 0.5}
      - {shape: pole, sides: 3, at: [0.34, 0.86, 4.95], to: [0.34, 0.58, 4.15], size: 0.035, mirror: true, color: gold, glow: 0.5}
      - {shape: pole, sides: 3, at: [0.34, 0.86, 4.95], to: [0.34, 1.14, 4.15], size: 0.035, mirror: true, color: gold, glow: 0.5}
      - {at: [0.34, 0.86, 4.06], size: [0.06, 0.66, 0.18], profile: [[1, 0.4], 1], mirror: true, color: gold, glow: 0.5}
  # The councillors' places are 0.75 m behind it, and 1.6 m apart.
  court.bench:
    palette: *court
    parts:
      - {at: [0.1, 0, 0.38], size: [0.5, 8, 0.76], color: oak}
      - {at: [0.05, 0, 0.79], size: [0.75, 8.2, 0.07], color: iron}
      - {at: [0.37, -3.2, 0.42], size: [0.03, 0.8, 0.68], repeat: [5, 1], step: [0, 1.6, 0], profile: [[1, 0.1], 1, 1, 1], color: cloth}
      - {at: [0.39, -3.2, 0.48], size: [0.03, 0.2, 0.2], turn: [0, 0, 45], repeat: [5, 1], step: [0, 1.6, 0], color: gold, glow: 0.2}
      - {at: [-0.05, 0, 0.96], size: [0.62, 1.1, 0.28], color: oak}
      - {at: [0.27, 0, 1.07], size: [0.03, 1.14, 0.05], color: gold}
      - {at: [-0.8, 1.6, 0.22], size: [0.5, 0.62, 0.44], repeat: [2, 1], step: [0, 1.6, 0], mirror: true, color: oak}
      - {at: [-1.1, 1.6, 1], size: [0.1, 0.72, 2], repeat: [2, 1], step: [0, 1.6, 0], profile: [1, 1, 1, 1, 1, [1, 0.1]], mirror: true, color: oak}
      - {at: [-1.4, 0, 1.4], size: [0.1, 1, 2.8], profile: [1, 1, 1, 1, 1, [1, 0.1]], color: oak}
      - {shape: prism, at: [0.2, 0.85, 0.93], size: [0.05, 0.05, 0.22], repeat: [3, 1], step: [0, 1.5, 0], mirror: true, color: "#e8dcc0", glow: 0.3}
      - {shape: prism, sides: 4, at: [0.2, 0.85, 1.09], size: [0.04, 0.04, 0.1], repeat: [3, 1], step: [0, 1.5, 0], profile: [0.5, 1, 0], mirror: true, color: pane, glow: 5}
  # Four metres of a side wall: a pier, a banner and a lit slit.
  court.bay:
    palette: *court
    parts:
      - {at: [0.15, 2, 2.6], size: [0.5, 0.6, 5.2], profile: [1.2, 1, 1, 1, 1.15], color: dark}
      - {at: [0.1, 0, 4.3], size: [0.08, 1.4, 0.08], color: gold}
      - {at: [0.1, 0, 3], size: [0.03, 1.1, 2.6], profile: [[1, 0.05], 1, 1, 1, 1], color: cloth, glow: 0.08}
      - {at: [0.12, 0, 3.4], size: [0.03, 0.4, 0.4], turn: [0, 0, 45], color: gold, glow: 0.2}
      - {at: [-0.5, -1, 5.25], size: [1, 0.8, 0.5], repeat: [2, 1], step: [0, 2, 0], color: stone}
  court.pew:
    palette: *court
    parts:
      - {at: [0, 0, 0.39], size: [0.44, 10, 0.08], color: oak}
      - {at: [0, -4.8, 0.18], size: [0.38, 0.1, 0.36], repeat: [5, 1], step: [0, 2.4, 0], color: iron}
  # A rail on three sides, open behind.
  court.dock:
    palette: *court
    parts:
      - {at: [0.7, 0, 0.88], size: [0.12, 1.5, 0.07], color: oak}
      - {at: [0.05, 0.7, 0.88], size: [1.4, 0.12, 0.07], mirror: true, color: oak}
      - {shape: prism, sides: 4, at: [0.7, -0.7, 0.43], size: [0.06, 0.06, 0.86], repeat: [6, 1], step: [0, 0.28, 0], color: iron}
      - {shape: prism, sides: 4, at: [-0.6, 0.7, 0.43], size: [0.06, 0.06, 0.86], repeat: [4, 1], step: [0.325, 0, 0], mirror: true, color: iron}
      - {shape: ball, sides: 5, at: [-0.6, 0.7, 0.97], size: 0.13, repeat: [2, 1], step: [1.3, 0, 0], mirror: true, color: gold}
  # Its light goes 1.5 m up, with the fixture temple.coals.
  court.brazier:
    palette: *court
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 0.45], size: [0.7, 0.7, 0.9], profile: [1, 0.5, 0.4, 0.4, 0.6], color: dark}
      - {shape: prism, sides: 8, at: [0, 0, 1.04], size: [1.05, 1.05, 0.32], profile: [0.4, 0.9, 1], color: iron}
      - {shape: prism, sides: 8, at: [0, 0, 1.2], size: [1.1, 1.1, 0.05], color: gold}
  court.pot:
    palette: *court
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0.35], size: [0.66, 0.66, 0.7], profile: [0.7, 1, 0.9, 0.55, 0.8], color: iron}
      - {shape: prism, sides: 8, at: [0, 0, 0.3], size: [0.68, 0.68, 0.06], color: gold}
      - {shape: prism, sides: 8, at: [0, 0, 0.7], size: [0.4, 0.4, 0.02], color: "#ff5a14", glow: 1.5}
  court.seal:
    palette: *court
    parts:
      - {shape: prism, sides: 16, at: [0, 0, 0.006], size: [3.4, 3.4, 0.012], color: gold}
      - {shape: prism, sides: 16, at: [0, 0, 0.012], size: [3.2, 3.2, 0.024], color: blue}
      - {at: [0, 0, 0.018], size: [1.1, 1.1, 0.036], turn: [45, 0, 0], color: gold}
  court.tower:
    palette: *court
    parts:
      - {at: [0, 0, 5], size: [4, 4, 10], bevel: 0.2, profile: [1.1, 1, 1, 1, 1.15], color: dark}
      - {shape: prism, sides: 8, at: [0, 0, 12.4], size: [5.2, 5.2, 4.8], profile: [1, 0.35, 0], color: blue}
      - {at: [0, 0, 5.6], size: [4.1, 0.4, 0.9], repeat: [2, 1], step: [0, 0, 2.4], color: pane, glow: 1.2}
      - {at: [0, 0, 7.4], size: [0.4, 4.1, 0.9], color: pane, glow: 1.2}
  court.gavel:
    palette: *court
    parts:
      - {shape: pole, at: [-0.06, 0, 0], to: [0.26, 0, 0], size: 0.03, color: oak}
      - {shape: prism, sides: 8, at: [0.27, 0, 0], size: [0.09, 0.09, 0.17], profile: [1, 0.8, 1], color: gold}
  court.halberd:
    palette: *court
    parts:
      - {shape: pole, sides: 4, at: [-1.05, 0, 0], to: [1.1, 0, 0], size: 0.04, color: oak}
      - {shape: pole, sides: 4, at: [1.05, 0, 0], to: [1.5, 0, 0], size: 0.07, profile: [0.5, 1, 0], color: "#c4d2e4"}
      - {at: [1.02, 0, -0.11], size: [0.3, 0.02, 0.22], profile: [1, 0.4], color: "#c4d2e4"}
