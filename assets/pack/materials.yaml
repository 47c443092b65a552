format: 1

materials:
  concrete: {color: "#8b8d8e", cell: 2, seam: 0.5, vary: 0.14, stain: 0.4}
  concrete.wall: {color: "#8f9294", cell: [2, 1], seam: 0.35, vary: 0.12, stain: 0.5, trim: 0.5}
  asphalt: {color: "#565c68", cell: [5, 3], stagger: 0.4, seam: 0.12, vary: 0.1, stain: 0.45}
  marking: {color: "#c4a83e", cell: 1, seam: 0.1, stain: 0.7}
  tiles: {color: "#a9aca4", cell: 0.5, seam: 0.45, vary: 0.16, gloss: 0.35}
  brick: {color: "#9c5f48", cell: [0.5, 0.19], stagger: 0.5, seam: 0.5, vary: 0.32, stain: 0.35, trim: 0.6}
  plaster: {color: "#d9c3a0", cell: [3, 1.5], stagger: 0.3, seam: 0.06, vary: 0.07, stain: 0.4, trim: 0.6}
  rock: {color: "#805450", cell: [1.6, 0.7], facets: true, vary: 0.34, stain: 0.2}
  rock.top: {color: "#c89468", cell: 1.3, facets: true, vary: 0.14, litter: pebbles, density: 0.1}
  ruin: {color: "#8d8a66", cell: [1, 0.5], stagger: 0.5, seam: 0.7, vary: 0.36, stain: 0.4, trim: 0.5}
  turf: {color: "#4e8a34", cell: 1, facets: true, vary: 0.24, litter: fern, density: 0.22}
  metal: {color: "#7d8790", cell: [0.125, 1], ribs: 0.55, seam: 0.5, vary: 0.06, gloss: 0.25, stain: 0.3}
  metal.wall: {color: "#5c666f", cell: [1, 1], seam: 0.6, vary: 0.1, trim: 0.7}
  cladding: {color: "#6f8087", cell: [0.25, 2.5], ribs: 0.5, seam: 0.2, vary: 0.07, stain: 0.55, trim: 0.6}
  container.red: {color: "#a3402f", cell: [0.25, 2.59], ribs: 0.75, seam: 1, vary: 0.04, stain: 0.5, trim: 0.8}
  container.blue: {like: container.red, color: "#2f6791"}
  container.ochre: {like: container.red, color: "#b98e36"}
  wood: {color: "#93693f", cell: [2, 0.2], stagger: 0.37, seam: 0.6, vary: 0.3, stain: 0.25}
  lacquer: {color: "#96322a", cell: [1, 3], seam: 0.7, vary: 0.1, stain: 0.15, trim: 1}
  snow: {color: "#e6edf6", cell: 1.4, facets: true, vary: 0.09, stain: 0.06, litter: drift, density: 0.04}
  dirt: {color: "#b09670", cell: 1.5, facets: true, vary: 0.09, stain: 0.3, litter: pebbles, density: 0.14}
  regolith: {color: "#a8785c", cell: 2.2, facets: true, vary: 0.17, stain: 0.3, litter: pebbles, density: 0.06}
  grass: {color: "#7d9a48", cell: 1.4, facets: true, vary: 0.16, stain: 0.3, litter: tuft, density: 0.4}
  water: {color: "#1c4054", cell: [2.5, 1.2], facets: true, vary: 0.2, stain: 0.1, gloss: 1}
  gravel: {color: "#8f8a80", cell: 0.22, facets: true, vary: 0.45, stain: 0.2, litter: pebbles, density: 1.2}
  sand: {color: "#dcc088", cell: [2.4, 0.9], facets: true, vary: 0.08, stain: 0.1}
  mud: {color: "#54402c", cell: 0.8, facets: true, vary: 0.22, stain: 0.6, gloss: 0.3}
  straw: {color: "#c8a850", cell: [0.9, 0.12], facets: true, vary: 0.35, stain: 0.2, litter: tuft, density: 0.3}
  ice: {color: "#a8d4e4", cell: 1.1, facets: true, vary: 0.14, stain: 0.1, gloss: 0.8}
  carpet: {color: "#8c2c34", cell: 0.25, seam: 0.1, vary: 0.14, stain: 0.1}
  glass: {color: "#6ea8a4", cell: 0.3, facets: true, vary: 0.5, stain: 0, gloss: 0.7}
