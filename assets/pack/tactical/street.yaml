format: 1

materials:
  street.road: {color: "#a8957a", cell: 1.7, facets: true, vary: 0.06, stain: 0.55}
  street.paving: {color: "#c2b092", cell: [1, 0.5], stagger: 0.5, seam: 0.35, vary: 0.14, stain: 0.45}
  street.floor: {color: "#a87858", cell: 0.5, seam: 0.4, vary: 0.22, stain: 0.4}
  street.white: {color: "#e6dcc8", cell: [4, 3.2], seam: 0.14, vary: 0.04, stain: 0.5, trim: 0.7}
  street.ochre: {like: street.white, color: "#d0a670"}
  street.rose: {like: street.white, color: "#c4876a"}
  street.teal: {like: street.white, color: "#86aaa0"}
  street.stone: {color: "#c8ae84", cell: [0.8, 0.4], stagger: 0.5, seam: 0.4, vary: 0.2, stain: 0.4, trim: 0.6}

surfaces:
  street.road: {like: dirt, step: step.sand, impact: impact.sand, debris: debris.sand, material: street.road}
  street.paving: {like: concrete, material: street.paving, side: street.stone}
  street.floor: {like: street.paving, step: step.tiles, impact: impact.tiles, debris: debris.ceramic, material: street.floor}
  street.white: {like: street.paving, impact: impact.plaster, debris: debris.plaster, material: street.white, side: street.white}
  street.ochre: {like: street.paving, impact: impact.plaster, debris: debris.plaster, material: street.ochre, side: street.ochre}
  street.rose: {like: street.paving, impact: impact.plaster, debris: debris.plaster, material: street.rose, side: street.rose}
  street.teal: {like: street.paving, impact: impact.plaster, debris: debris.plaster, material: street.teal, side: street.teal}
  street.stone: {like: street.paving, material: street.stone}

# What hangs on a wall has its back at x = 0, so its pos is on the wall's face and its facing is out from it.
props:
  street.windows: {model: street.windows}
  street.windows.green: {model: street.windows.green}
  street.window: {model: street.window}
  street.doorway: {model: street.doorway}
  street.portal: {model: street.portal}
  street.shop: {model: street.shop}
  street.shop.blue: {model: street.shop.blue}
  street.balcony: {model: street.balcony}
  street.rail: {model: street.rail}
  street.cornice: {model: street.cornice}
  street.scar: {model: street.scar}
  street.cooler: {model: street.cooler}
  street.arch: {model: street.arch}
  street.wires: {model: street.wires}
  street.bunting: {model: street.bunting}
  street.laundry: {model: street.laundry}
  street.tank: {model: street.tank}
  street.dome: {model: street.dome}
  street.belfry: {model: street.belfry}
  street.plume: {model: street.plume}
  street.rubble: {model: street.rubble}
  street.scorch: {model: street.scorch}
  street.rug: {model: street.rug}
  street.puddle: {model: street.puddle, solid: [2.6, 1.8, 0.02], surface: water}
  street.jars: {model: street.jars, solid: [0.7, 0.9, 0.7], surface: street.stone}
  street.tyres: {model: street.tyres, solid: [0.75, 0.75, 0.7], surface: dirt}
  street.heap: {model: street.heap, solid: [2.2, 2.2, 0.9], surface: street.stone}
  street.stall: {model: street.stall, solid: [1.1, 2.2, 0.95]}
  street.stall.blue: {like: street.stall, model: street.stall.blue}
  street.table: {model: street.table, solid: [0.9, 1.7, 0.8]}
  street.shelves: {model: street.shelves, solid: [0.5, 1.8, 2]}
  street.bags: {model: street.bags, solid: [0.6, 2.4, 1.14], surface: street.road}
  street.block: {model: street.block, solid: [0.5, 2.2, 1.1], surface: street.stone}
  street.car: {model: street.car, solid: [3.9, 1.6, 1.1], surface: metal}
  street.car.yellow: {like: street.car, model: street.car.yellow}
  street.wreck: {like: street.car, model: street.wreck}
  street.carrier: {model: street.carrier, solid: [5.6, 2.5, 2.3], surface: metal}

models:
  street.windows:
    palette: {glass: "#1d2228", stone: "#efe6d2", shutter: "#3f7f96"}
    parts:
      - {at: [0.01, -2, 0.75], size: [0.06, 0.85, 1.4], repeat: [3, 1], step: [0, 2, 0], color: glass}
      - {at: [0.06, -2, 0], size: [0.24, 1.15, 0.11], repeat: [3, 2], step: [0, 2, 0], step2: [-0.03, 0, 1.5], color: stone}
      - {at: [0.06, -2.58, 0.75], size: [0.06, 0.42, 1.38], repeat: [3, 1], step: [0, 2, 0], color: shutter}
      - {at: [0.14, -1.42, 0.75], size: [0.06, 0.42, 1.38], turn: [-28, 0, 0], repeat: [2, 1], step: [0, 4, 0], color: shutter}
      - {at: [0.06, 0.2, 0.72], size: [0.06, 0.42, 1.38], turn: [0, 0, 5], color: shutter}
  street.windows.green: {like: street.windows, palette: {shutter: "#55703f", stone: "#d9c8a4"}}
  street.window:
    palette: {glass: "#1d2228", stone: "#efe6d2", iron: "#6a5a48"}
    parts:
      - {at: [0.01, 0, 0.6], size: [0.06, 1, 1.15], color: glass}
      - {at: [0.05, 0, 0], size: [0.22, 1.3, 0.11], repeat: [2, 1], step: [-0.02, 0, 1.22], color: stone}
      - {at: [0.07, -0.3, 0.6], size: [0.03, 0.035, 1.15], repeat: [3, 1], step: [0, 0.3, 0], color: iron}
  street.portal:
    palette: {stone: "#efe6d2"}
    parts:
      - {at: [0.04, 0.62, 1.12], size: [0.2, 0.24, 2.24], mirror: true, color: stone}
      - {at: [0.06, 0, 2.36], size: [0.28, 1.7, 0.28], profile: [[0.8, 0.92], 1], color: stone}
  street.doorway:
    like: street.portal
    palette: {leaf: "#2f6478"}
    with:
      - {at: [0.01, 0, 1.12], size: [0.05, 1.02, 2.24], color: leaf}
      - {at: [0.04, 0.24, 0.6], size: [0.02, 0.32, 0.8], repeat: [2, 1], step: [0, 0, 1], mirror: true, color: "#224a5a"}
      - {at: [0.2, 0, 0.05], size: [0.5, 1.5, 0.12], color: stone}
  street.shop:
    palette: {steel: "#8a8d88", cloth: "#b8402e", stripe: "#ecdfc4", board: "#2c5a52"}
    parts:
      - {at: [0.01, 0, 1.15], size: [0.05, 3, 2.3], color: "#17191c"}
      - {at: [0.04, 0, 1.65], size: [0.06, 3, 1.3], color: steel}
      - {at: [0.08, 0, 1.05], size: [0.03, 3, 0.05], repeat: [5, 1], step: [0, 0, 0.26], color: "#63665f"}
      - {at: [0.75, -1.5, 2.55], size: [1.6, 0.5, 0.03], turn: [0, 20, 0], repeat: [4, 1], step: [0, 1, 0], color: cloth, glow: 0.12}
      - {at: [0.75, -1, 2.55], size: [1.6, 0.5, 0.03], turn: [0, 20, 0], repeat: [3, 1], step: [0, 1, 0], color: stripe, glow: 0.12}
      - {at: [1.5, 0, 2.19], size: [0.02, 3.5, 0.2], color: cloth}
      - {at: [0.05, 0, 3.15], size: [0.1, 2.6, 0.5], color: board}
      - {at: [0.11, -0.9, 3.15], size: [0.02, 0.2, 0.24], repeat: [7, 1], step: [0, 0.3, 0], keep: 0.8, color: stripe}
  street.shop.blue: {like: street.shop, palette: {cloth: "#2f6f94", board: "#a8742c", steel: "#6f8a7c"}}
  street.rail:
    palette: {iron: "#2e2c2c"}
    parts:
      - {at: [0.96, 0, 0.95], size: [0.05, 3, 0.05], color: iron}
      - {at: [0.48, 1.48, 0.95], size: [0.96, 0.05, 0.05], mirror: true, color: iron}
      - {shape: pole, sides: 3, at: [0.96, -1.48, 0], to: [0.96, -1.48, 0.95], size: 0.04, repeat: [9, 1], step: [0, 0.37, 0], color: iron}
      - {shape: pole, sides: 3, at: [0.32, 1.48, 0], to: [0.32, 1.48, 0.95], size: 0.04, repeat: [2, 1], step: [0.32, 0, 0], mirror: true, color: iron}
      - {at: [0.01, 0, 1.05], size: [0.05, 1.2, 2.1], color: "#1d2228"}
      - {at: [0.05, 0.86, 1.05], size: [0.06, 0.5, 2.1], mirror: true, color: "#7a4a30"}
      - {at: [0.3, 1.1, -0.42], size: [0.6, 0.16, 0.4], profile: [[0.2, 1], 1], mirror: true, color: "#d9c8a4"}
  street.balcony:
    like: street.rail
    with:
      - {at: [0.5, 0, -0.11], size: [1.05, 3.1, 0.22], color: "#e6dcc8"}
      - {at: [1, 0.5, 0.45], size: [0.03, 1.1, 1.05], color: "#9c2f2a"}
      - {at: [1.01, 0.5, 0.2], size: [0.03, 1.1, 0.14], repeat: [2, 1], step: [0, 0, 0.35], color: "#d8a862"}
  street.cornice:
    parts:
      - {at: [0.08, 0, 0], size: [0.36, 6, 0.2], color: "#efe6d2"}
      - {at: [0.25, -2.5, -0.4], size: [0.6, 0.13, 0.13], repeat: [6, 1], step: [0, 1, 0], color: "#5c4430"}
  street.scar:
    parts:
      - {at: [0, 0, 0], size: [0.03, 1.6, 0.6], turn: [0, 0, 14], profile: [[1, 0.7], 1], color: "#a89a84"}
      - {at: [0, -0.45, 0.35], size: [0.03, 0.8, 0.6], turn: [0, 0, -25], profile: [1, [1, 0.6]], color: "#a89a84"}
      - {at: [0, 0.55, -0.3], size: [0.03, 0.9, 0.5], turn: [0, 0, 38], profile: [[1, 0.5], 1], color: "#a89a84"}
      - {at: [0.03, -0.42, -0.16], size: [0.04, 0.3, 0.12], repeat: [3, 3], step: [0, 0.35, 0], step2: [0, 0.07, 0.17], keep: 0.7, color: "#9a6244"}
      - {shape: prism, sides: 4, at: [0, 1.1, 0.5], size: [0.11, 0.11, 0.05], turn: [0, 90, 0], repeat: [3, 2], step: [0, 0.31, -0.17], step2: [0, -0.1, 0.42], keep: 0.8, color: "#4a3c30"}
  street.cooler:
    parts:
      - {at: [0.2, 0, 0], size: [0.4, 0.85, 0.58], color: "#c9c6ba"}
      - {shape: prism, sides: 8, at: [0.4, -0.12, 0], size: [0.46, 0.46, 0.02], turn: [0, 90, 0], color: "#3a3c3e"}
      - {at: [0.03, 0.3, -1.6], size: [0.05, 0.05, 2.7], color: "#4a4640"}
  street.arch:
    palette: {stone: "#c8ae84"}
    parts:
      - {at: [0, 3.5, -0.8], size: [2.04, 1, 1.6], profile: [[1, 0.05], [1, 0.3], [1, 0.8], [1, 1.8], [1, 3.8]], mirror: true, color: stone}
      - {at: [0, 0, 0.14], size: [2.3, 8.4, 0.28], color: "#efe6d2"}
      - {at: [0, -3.6, 2.45], size: [2, 0.6, 0.5], repeat: [7, 1], step: [0, 1.2, 0], color: stone}
  street.wires:
    palette: {wire: "#22201e"}
    parts:
      - {shape: pole, sides: 3, at: [0, 5.6, 0], to: [0, 2.2, -0.55], size: 0.035, mirror: true, repeat: [2, 1], step: [0.5, 0, 0.3], color: wire}
      - {shape: pole, sides: 3, at: [0, -2.2, -0.55], to: [0, 2.2, -0.55], size: 0.035, repeat: [2, 1], step: [0.5, 0, 0.3], color: wire}
  street.bunting:
    like: street.wires
    with:
      - {at: [0, -2, -0.78], size: [0.015, 0.36, 0.45], profile: [[1, 0], 1], repeat: [4, 1], step: [0, 1.15, 0], color: "#b8402e", glow: 0.15}
      - {at: [0, -1.43, -0.78], size: [0.015, 0.36, 0.45], profile: [[1, 0], 1], repeat: [4, 1], step: [0, 1.15, 0], color: "#ecdfc4", glow: 0.15}
      - {at: [0, 2.7, -0.7], size: [0.015, 0.36, 0.45], profile: [[1, 0], 1], repeat: [4, 1], step: [0, 0.7, 0.113], mirror: true, color: "#2f6f94", glow: 0.15}
  street.laundry:
    like: street.wires
    with:
      - {at: [0, -1.4, -1.15], size: [0.02, 1.1, 1.2], turn: [0, 6, 0], color: "#ecdfc4", glow: 0.15}
      - {at: [0, -0.2, -0.95], size: [0.02, 0.7, 0.8], turn: [0, -5, 0], color: "#2f6f94", glow: 0.15}
      - {at: [0, 1.2, -1.3], size: [0.02, 1.3, 1.5], turn: [0, 8, 0], color: "#c8823a", glow: 0.15}
  street.tank:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 1.5], size: [1.4, 1.4, 1.5], profile: [1, 1, 1, 1, 0.3], color: "#5c7880"}
      - {at: [0, 0.45, 0.38], size: [1.1, 0.1, 0.76], mirror: true, color: "#4a4640"}
      - {shape: pole, sides: 3, at: [0, 1.8, 0], to: [0, 1.8, 3], size: 0.06, color: "#2e2c2c"}
      - {at: [0, 1.8, 2.3], size: [0.04, 1, 0.04], repeat: [3, 1], step: [0, 0, 0.25], color: "#2e2c2c"}
  street.dome:
    parts:
      - {shape: prism, sides: 10, at: [0, 0, 0.7], size: [6, 6, 1.4], color: "#e6dcc8"}
      - {shape: prism, sides: 10, at: [0, 0, 2.9], size: [5.6, 5.6, 3], profile: [1, 0.95, 0.8, 0.52, 0.06], color: "#4a948e"}
  street.belfry:
    parts:
      - {at: [0, 0, 8], size: [3.6, 3.6, 16], profile: [1, 0.9], color: "#d8b888"}
      - {at: [0, 0, 12.6], size: [4, 4, 0.35], repeat: [2, 1], step: [0, 0, 3.5], color: "#efe6d2"}
      - {at: [0, 0.7, 14.3], size: [3.4, 0.75, 2], mirror: true, color: "#2a2622"}
      - {at: [0.7, 0, 14.3], size: [0.75, 3.4, 2], repeat: [2, 1], step: [-1.4, 0, 0], color: "#2a2622"}
      - {at: [0, 0, 17.4], size: [3.8, 3.8, 2.3], profile: [1, 0], color: "#a8543a"}
  street.plume:
    parts:
      - {shape: ball, at: [0, 0, 5], size: [1.8, 1.8, 8], color: "#383430", glow: 0.5}
      - {shape: ball, at: [0, -0.3, 9], size: 2.6, repeat: [3, 2], step: [0, 0.55, 2], step2: [0.5, 1.1, 1.1], color: "#4c4640", glow: 0.6}
      - {shape: ball, at: [0, 1.2, 15.6], size: 4.2, repeat: [2, 2], step: [0, 1.5, 3.2], step2: [0.5, 2.4, 1], color: "#686260", glow: 0.7}
      - {shape: ball, at: [0, 4, 22.5], size: [6.8, 6.8, 5.6], repeat: [2, 2], step: [0, 3.4, 3.8], step2: [0.5, 4.2, -0.6], color: "#858080", glow: 0.7}
      - {shape: ball, at: [0, 10, 31], size: [10, 11, 8], repeat: [3, 1], step: [0.5, 7, 2], color: "#a09c9c", glow: 0.7}
  street.rubble:
    parts:
      - {at: [-0.7, -0.5, 0.04], size: [0.26, 0.16, 0.12], turn: [35, 8, 0], repeat: [3, 2], step: [0.62, 0.21, 0], step2: [-0.2, 0.8, 0], keep: 0.75, color: "#b5764e"}
      - {shape: prism, sides: 4, at: [-0.3, -0.9, 0.06], size: [0.45, 0.34, 0.2], turn: [70, 10, 6], profile: [1, 0.6], repeat: [2, 2], step: [1.1, 0.5, 0], step2: [-0.3, 1.2, 0], keep: 0.8, color: "#cdbfa4"}
      - {at: [0.9, 0.9, 0.01], size: [0.34, 0.26, 0.01], turn: [20, 0, 0], color: "#ece6d8"}
  street.heap:
    parts:
      - {shape: prism, sides: 7, at: [0, 0, 0.42], size: [3, 3, 0.95], rough: 0.12, profile: [1, 0.6, 0.2], color: "#b8a282"}
      - {at: [0.4, 0.5, 0.65], size: [1.3, 0.9, 0.16], turn: [30, 28, 10], color: "#e0d4bc"}
      - {at: [-0.6, -0.4, 0.55], size: [0.9, 0.8, 0.18], turn: [-20, -32, 0], color: "#d8a862"}
      - {shape: pole, sides: 4, at: [0, 0, 0.6], to: [-0.5, 0.7, 1.7], size: 0.14, color: "#4a3828"}
      - {at: [-1.3, 0.4, 0.1], size: [0.35, 0.22, 0.2], turn: [40, 10, 0], repeat: [3, 1], step: [0.75, 0.5, 0], mirror: true, color: "#b5764e"}
  street.scorch:
    parts:
      - {shape: prism, sides: 9, at: [0, 0, 0.004], size: [5.4, 3.4, 0.008], color: "#94846c"}
      - {shape: prism, sides: 7, at: [0.1, 0, 0.012], size: [4.2, 2.5, 0.008], turn: [12, 0, 0], color: "#6e6252"}
  street.rug:
    parts:
      - {at: [0, 0, 0.01], size: [3.4, 2.4, 0.02], color: "#8c2a26"}
      - {at: [0, 0, 0.016], size: [2.9, 1.9, 0.02], color: "#27425a"}
      - {shape: prism, sides: 4, at: [-0.8, 0, 0.022], size: [1, 1, 0.02], turn: [45, 0, 0], repeat: [3, 1], step: [0.8, 0, 0.002], color: "#c89848"}
  street.jars:
    parts:
      - {shape: prism, at: [0, -0.2, 0.42], size: [0.56, 0.56, 0.84], profile: [0.5, 0.95, 1, 0.45, 0.58], color: "#b5663e"}
      - {shape: prism, at: [0.15, 0.3, 0.26], size: [0.44, 0.44, 0.52], profile: [0.6, 1, 0.55, 0.65], color: "#4a948e"}
  street.tyres:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0.115], size: [0.78, 0.78, 0.23], profile: [0.85, 1, 0.85], repeat: [3, 1], step: [0.04, 0.03, 0.235], color: "#2a2a2c"}
  street.stall:
    palette: {wood: "#7a5636", cloth: "#c8823a", stripe: "#ecdfc4", fruit: "#e07a20"}
    parts:
      - {at: [0, 0, 0.42], size: [1, 2.1, 0.84], color: wood}
      - {at: [0.05, -0.68, 0.9], size: [0.95, 0.6, 0.14], turn: [0, 10, 0], repeat: [3, 1], step: [0, 0.68, 0], color: "#b8925c"}
      - {shape: ball, sides: 5, at: [0.05, 0.68, 1], size: [0.8, 0.52, 0.26], rough: 0.12, mirror: true, color: fruit}
      - {shape: ball, sides: 5, at: [0.05, 0, 1], size: [0.8, 0.52, 0.26], rough: 0.12, color: "#6a8c34"}
      - {at: [-0.5, 1.08, 1.2], size: [0.06, 0.06, 2.4], repeat: [2, 1], step: [1, 0, -0.1], mirror: true, color: wood}
      - {at: [0.2, -1, 2.3], size: [1.9, 0.5, 0.03], turn: [0, 11, 0], repeat: [3, 1], step: [0, 1, 0], color: cloth, glow: 0.12}
      - {at: [0.2, -0.5, 2.3], size: [1.9, 0.5, 0.03], turn: [0, 11, 0], repeat: [2, 1], step: [0, 1, 0], color: stripe, glow: 0.12}
  street.stall.blue: {like: street.stall, palette: {cloth: "#2f6f94", fruit: "#b8302a"}}
  street.table:
    parts:
      - {at: [0, 0, 0.76], size: [0.9, 1.7, 0.06], color: "#7a5636"}
      - {at: [-0.38, 0.76, 0.37], size: [0.07, 0.07, 0.74], repeat: [2, 1], step: [0.76, 0, 0], mirror: true, color: "#5c4430"}
      - {at: [0, -0.25, 0.795], size: [0.6, 0.85, 0.01], turn: [12, 0, 0], color: "#e8dcb8"}
      - {at: [0.1, 0.52, 0.93], size: [0.3, 0.45, 0.28], color: "#3f4a38"}
      - {at: [-0.055, 0.45, 0.98], size: [0.01, 0.2, 0.06], color: "#8cffa0", glow: 1.5}
      - {shape: pole, sides: 3, at: [0.15, 0.68, 1], to: [0.2, 0.75, 1.9], size: 0.02, color: "#22201e"}
  street.shelves:
    parts:
      - {at: [0, 0.87, 1], size: [0.48, 0.06, 2], mirror: true, color: "#5c4430"}
      - {at: [0, 0, 0.15], size: [0.48, 1.7, 0.05], repeat: [4, 1], step: [0, 0, 0.6], color: "#7a5636"}
      - {at: [0, -0.55, 0.34], size: [0.38, 0.46, 0.32], repeat: [3, 3], step: [0, 0.55, 0], step2: [0, 0, 0.6], keep: 0.7, color: "#4f5a3a"}
  street.bags:
    palette: {jute: "#b8a070", damp: "#a08a5e"}
    parts:
      - {at: [0, -0.9, 0.145], size: [0.6, 0.62, 0.29], profile: [0.84, 1, 0.8], repeat: [4, 2], step: [0, 0.6, 0], step2: [0, 0, 0.57], color: jute}
      - {at: [0, -0.78, 0.43], size: [0.58, 0.8, 0.29], turn: [3, 0, 0], profile: [0.84, 1, 0.8], repeat: [3, 2], step: [0, 0.78, 0], step2: [0, 0, 0.57], color: damp}
      - {at: [0, 0, 0.53], size: [0.36, 2.2, 1.06], color: "#5c4e34"}
  street.block:
    parts:
      - {at: [0, 0, 0.55], size: [0.7, 2.2, 1.1], profile: [1, [0.55, 1], [0.42, 1], [0.34, 0.98]], color: "#c4beb0"}
      - {at: [0, -0.75, 0.85], size: [0.31, 0.28, 0.22], repeat: [4, 1], step: [0, 0.5, 0], color: "#d8a838"}
  street.car:
    palette: {paint: "#6a9ea0", glass: "#1a2026", tyre: "#202022", hub: "#9a9a94", trim: "#b8b8b0", lamp: "#e8e0c0"}
    parts:
      - {at: [0, 0, 0.56], size: [3.9, 1.6, 0.62], bevel: 0.06, profile: [[0.95, 0.92], 1, [0.97, 0.93]], color: paint}
      - {at: [-0.25, 0, 1.08], size: [2.2, 1.42, 0.44], profile: [1, [0.66, 0.86]], color: glass}
      - {at: [-0.25, 0, 1.32], size: [1.52, 1.26, 0.06], color: paint}
      - {shape: pole, sides: 4, at: [0.85, 0.7, 0.86], to: [0.47, 0.6, 1.31], size: 0.1, mirror: true, color: paint}
      - {shape: pole, sides: 4, at: [-1.35, 0.7, 0.86], to: [-0.97, 0.6, 1.31], size: 0.14, mirror: true, color: paint}
      - {shape: pole, sides: 4, at: [-0.25, 0.71, 0.86], to: [-0.25, 0.61, 1.31], size: 0.1, mirror: true, color: paint}
      - {shape: pole, sides: 8, at: [-1.2, -0.83, 0.3], to: [-1.2, 0.83, 0.3], size: 0.66, repeat: [2, 1], step: [2.45, 0, 0], color: tyre}
      - {shape: pole, sides: 6, at: [-1.2, -0.84, 0.3], to: [-1.2, 0.84, 0.3], size: 0.32, repeat: [2, 1], step: [2.45, 0, 0], color: hub}
      - {at: [0, 0, 0.38], size: [4.05, 1.45, 0.1], color: trim}
      - {at: [1.92, 0, 0.64], size: [0.06, 0.75, 0.17], color: glass}
      - {at: [1.92, 0.55, 0.64], size: [0.06, 0.24, 0.17], mirror: true, color: lamp}
      - {at: [-1.92, 0.55, 0.66], size: [0.06, 0.3, 0.13], mirror: true, color: "#8c241c"}
      - {at: [-1.93, 0, 0.58], size: [0.05, 0.42, 0.12], color: lamp}
      - {shape: prism, sides: 5, at: [-1.5, 0.25, 0.87], size: [0.55, 0.7, 0.01], color: "#8a5634"}
  street.car.yellow: {like: street.car, palette: {paint: "#b8a070"}}
  street.wreck:
    like: street.car
    palette: {paint: "#4a3428", glass: "#120e0c", hub: "#5a3a26", trim: "#2c2826", lamp: "#1c1816"}
    with:
      - {at: [1.2, 0, 1.2], size: [1, 1.35, 0.04], turn: [0, -48, 6], color: "#7a4426"}
      - {shape: prism, sides: 5, at: [1.45, 0, 0.88], size: [0.6, 1, 0.06], color: "#ff7a20", glow: 3}
      - {at: [0.3, 1.1, 0.6], size: [0.95, 0.06, 0.55], turn: [-40, 0, 0], color: "#7a4426"}
  street.carrier:
    palette: {hull: "#a09468", dark: "#3a392e", tyre: "#222224"}
    parts:
      - {at: [0, 0, 1.4], size: [5.6, 2.5, 1.7], bevel: 0.05, profile: [[0.8, 0.72], 1, [0.9, 0.94], [0.74, 0.8]], color: hull}
      - {shape: pole, sides: 10, at: [-1.7, -1.25, 0.55], to: [-1.7, 1.25, 0.55], size: 1.14, repeat: [3, 1], step: [1.6, 0, 0], color: tyre}
      - {shape: pole, at: [-1.7, -1.27, 0.55], to: [-1.7, 1.27, 0.55], size: 0.55, repeat: [3, 1], step: [1.6, 0, 0], color: hull}
      - {at: [2.28, 0.45, 1.98], size: [0.1, 0.7, 0.3], turn: [0, -38, 0], mirror: true, color: "#1a2026"}
      - {at: [-1.2, 1.15, 1.7], size: [0.9, 0.25, 0.4], repeat: [3, 1], step: [1.1, 0, 0], mirror: true, color: "#747856"}
      - {shape: prism, at: [0.2, 0, 2.5], size: [1.5, 1.4, 0.5], profile: [1, 0.75], color: hull}
      - {shape: pole, at: [0.7, 0, 2.55], to: [2.5, 0, 2.7], size: 0.11, color: dark}
      - {shape: pole, sides: 3, at: [-1.7, 0.8, 2.2], to: [-2, 0.8, 4.3], size: 0.03, color: dark}
      - {at: [2.7, 0.85, 1.32], size: [0.08, 0.24, 0.14], mirror: true, color: "#f0e8c8"}
  street.puddle:
    palette: {damp: "#84735c", water: "#6f97ac", sky: "#a9c8d6"}
    parts:
      - {shape: prism, sides: 11, at: [0, 0, 0.004], size: [3.9, 2.8, 0.008], rough: 0.07, color: damp}
      - {shape: prism, sides: 11, at: [0, 0, 0.012], size: [3.3, 2.3, 0.008], rough: 0.07, color: water}
      - {shape: prism, sides: 4, at: [-0.6, -0.3, 0.018], size: [0.16, 0.9, 0.004], repeat: [3, 1], step: [0.7, 0.3, 0], color: sky}
  # What a charge leaves of any door, which lends it its colour.
  door.splinters:
    parts:
      - {at: [0.07, 0, 0.42], size: [0.14, 0.06, 0.84], profile: [1, 1, [0.15, 1]], color: "#ffffff"}
      - {at: [0.07, 0, 1.88], size: [0.14, 0.06, 0.6], profile: [[0.1, 1], 1, 1], color: "#ffffff"}
      - {at: [0.24, 0, 0.36], size: [0.19, 0.05, 0.72], profile: [1, [0.8, 1], [0.1, 1]], repeat: [4, 1], step: [0.21, 0, 0.02], color: "#ffffff"}
      - {at: [0.2, 0, 0.95], size: [0.11, 0.04, 0.5], turn: [0, 14, 0], profile: [[0.1, 1], 1, [0.2, 1]], repeat: [5, 2], step: [0.17, 0, 0.02], step2: [0.03, 0, 0.34], color: "#ffffff"}
      - {at: [0.26, 0, 1.8], size: [0.23, 0.05, 0.76], profile: [[0.1, 1], [0.9, 1], 1], repeat: [4, 1], step: [0.2, 0, 0], color: "#ffffff"}
  street.door:
    parts:
      - {at: [0.5, 0, 1.1], size: [0.98, 0.06, 2.18], color: "#a8342a"}
      - {at: [0.29, 0, 0.58], size: [0.3, 0.1, 0.75], repeat: [2, 2], step: [0.42, 0, 0], step2: [0, 0, 1], color: "#84261f"}
      - {at: [0.88, 0, 1.08], size: [0.06, 0.14, 0.14], color: "#c8a848"}
