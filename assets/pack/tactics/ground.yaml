format: 1

materials:
  tabletop: {color: "#34281f", cell: [7.5, 2.4], stagger: 0.4, seam: 0.8, vary: 0.16, stain: 0.3}
  meadow: {color: "#707c40", cell: 1.3, facets: true, vary: 0.13, stain: 0.45, litter: meadow.tuft, density: 0.22}
  subsoil: {color: "#6a4a32", cell: [1.2, 0.45], facets: true, vary: 0.3}
  lane: {color: "#b09468", cell: [1.8, 0.6], facets: true, vary: 0.09, stain: 0.35, litter: pebbles, density: 0.07}
  trodden: {color: "#8c8250", cell: 1.1, facets: true, vary: 0.12, stain: 0.45, litter: meadow.tuft, density: 0.08}
  furrows: {color: "#6c4a30", cell: [0.5, 7], ribs: 0.8, vary: 0.06, stain: 0.3}
  wheat: {color: "#b8903c", cell: [0.33, 7], ribs: 0.6, vary: 0.1, litter: wheat.ears, density: 2}
  brook: {color: "#2f7484", cell: [0.7, 1.6], facets: true, vary: 0.2, stain: 0.3, litter: brook.ripple, density: 0.4}
  setts: {color: "#a49884", cell: [0.33, 0.5], stagger: 0.5, seam: 0.6, vary: 0.24}
  fieldstone: {color: "#a49884", cell: [0.6, 0.3], stagger: 0.45, seam: 0.7, vary: 0.3, trim: 0.4}
  boards: {color: "#9a7448", cell: [0.25, 3], seam: 0.8, vary: 0.3}

surfaces:
  meadow: {like: grass, material: meadow, side: subsoil}
  lane: {like: dirt, step: step.gravel, impact: impact.gravel, debris: debris.gravel, material: lane, side: subsoil}
  trodden: {like: grass, step: step.dirt, debris: debris.clods, material: trodden, side: subsoil}
  furrows: {like: dirt, step: step.mud, impact: impact.mud, debris: debris.mud, material: furrows, side: subsoil}
  wheat: {like: grass, step: step.straw, debris: debris.straw, material: wheat, side: subsoil, conceals: true}
  brook: {like: water, material: brook, side: brook}
  setts: {like: concrete, step: step.stone, material: setts, side: fieldstone}
  fieldstone: {like: concrete, step: step.stone, debris: debris.rock, material: setts, side: fieldstone}
  boards: {like: wood, volume: 0.7, material: boards}

models:
  meadow.tuft:
    parts:
      - {shape: prism, sides: 3, at: [0, 0, 0.15], size: [0.16, 0.16, 0.34], profile: [1, 0], color: "#a4a848"}
      - {shape: prism, sides: 3, at: [0.04, 0.11, 0.1], size: [0.14, 0.14, 0.28], turn: [0, 8, 26], profile: [1, 0], mirror: true, color: "#6c7c34"}
  brook.ripple:
    parts: [{shape: prism, sides: 4, at: [0, 0, 0.02], size: [0.5, 0.13, 0.03], profile: [1, 0.5], color: "#8cc0c4", glow: 0.1}]
  wheat.ears:
    parts:
      - {shape: prism, sides: 3, at: [0, 0.2, 0.4], size: [0.24, 0.24, 0.85], turn: [0, 6, 8], profile: [1, 0], mirror: true, color: "#e4bc54"}
      - {shape: prism, sides: 3, at: [0.24, 0, 0.36], size: [0.24, 0.24, 0.75], turn: [0, 12, 0], profile: [1, 0], color: "#d0a040"}
  # What lies on the table, at its own scale.
  desk.pencil:
    parts:
      - {shape: pole, at: [-5, 0, 0.3], to: [4, 0, 0.3], size: 0.66, color: "#8c3024"}
      - {shape: pole, at: [4, 0, 0.3], to: [5.3, 0, 0.3], size: 0.66, profile: [1, 0.25], color: "#c8a474"}
      - {shape: pole, at: [5.3, 0, 0.3], to: [5.75, 0, 0.3], size: 0.17, profile: [1, 0], color: "#202024"}
  desk.papers:
    parts:
      - {at: [0, 0, 0.03], size: [12, 8.5, 0.04], color: "#8c8064"}
      - {at: [-4.4, 0, 0.09], size: [0.16, 6.4, 0.02], repeat: [10, 1], step: [0.95, 0, 0], keep: 0.8, color: "#5a5040"}
  desk.paint-pot:
    parts:
      - {shape: prism, sides: 10, at: [0, 0, 1.2], size: [3, 3, 2.4], color: "#6c7078"}
      - {shape: prism, sides: 10, at: [0, 0, 1.1], size: [3.06, 3.06, 1.3], color: "#a89870"}
      - {shape: prism, sides: 10, at: [0, 0, 2.42], size: [2.5, 2.5, 0.06], color: "#56682c"}
