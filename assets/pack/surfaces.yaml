format: 1

surfaces:
  concrete: {step: step.concrete, impact: impact.stone, debris: debris.dust, material: concrete, side: concrete.wall}
  asphalt: {like: concrete, step: step.asphalt, debris: debris.tarmac, volume: 0.9, material: asphalt}
  marking: {like: asphalt, material: marking}
  tiles: {like: concrete, step: step.tiles, impact: impact.tiles, debris: debris.ceramic, volume: 1.1, material: tiles}
  brick: {like: concrete, debris: debris.brick, side: brick}
  plaster: {like: concrete, impact: impact.plaster, debris: debris.plaster, material: plaster, side: plaster}
  rock: {like: concrete, step: step.stone, debris: debris.rock, material: rock.top, side: rock}
  ruin: {like: concrete, step: step.stone, debris: debris.rock, material: turf, side: ruin}
  metal: {step: step.metal, impact: impact.metal, debris: [debris.sparks, debris.dent], volume: 1.3, material: metal, side: metal.wall}
  cladding: {like: metal, impact: impact.sheet, side: cladding}
  container.red: {like: metal, impact: impact.sheet, material: container.red, side: container.red}
  container.blue: {like: metal, impact: impact.sheet, material: container.blue, side: container.blue}
  container.ochre: {like: metal, impact: impact.sheet, material: container.ochre, side: container.ochre}
  wood: {step: step.wood, impact: impact.wood, debris: debris.splinters, volume: 1.1, material: wood}
  lacquer: {like: wood, material: snow, side: lacquer}
  dirt: {step: step.dirt, impact: impact.dirt, debris: debris.clods, volume: 0.7, material: dirt}
  regolith: {like: dirt, step: step.gravel, impact: impact.gravel, debris: debris.gravel, material: regolith, side: rock}
  grass: {like: dirt, step: step.grass, debris: debris.grass, volume: 0.5, material: grass, side: dirt}
  turf: {like: grass, material: turf, side: ruin}
  snow: {like: dirt, step: step.snow, impact: impact.snow, debris: debris.snow, volume: 0.6, material: snow}
  water: {step: step.water, impact: impact.water, debris: debris.splash, volume: 1.4, material: water, side: concrete.wall}
  gravel: {like: dirt, step: step.gravel, impact: impact.gravel, debris: debris.gravel, volume: 1.2, material: gravel}
  sand: {like: dirt, step: step.sand, impact: impact.sand, debris: debris.sand, volume: 0.6, material: sand}
  mud: {like: dirt, step: step.mud, impact: impact.mud, debris: debris.mud, volume: 0.9, material: mud}
  straw: {like: dirt, step: step.straw, debris: debris.straw, volume: 0.8, material: straw, side: dirt}
  ice: {step: step.ice, impact: impact.ice, debris: debris.ice, volume: 0.9, material: ice}
  carpet: {like: concrete, step: step.carpet, impact: impact.cloth, debris: debris.fluff, volume: 0.4, material: carpet}
  glass: {like: concrete, step: step.glass, impact: impact.glass, debris: debris.glass, volume: 1.4, material: glass, side: glass}
