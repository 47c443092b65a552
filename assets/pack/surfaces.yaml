format: 1

surfaces:
  concrete: {step: step.concrete, impact: impact.stone, debris: debris.dust, material: concrete, side: concrete.wall}
  asphalt: {like: concrete, step: step.asphalt, volume: 0.9, material: asphalt}
  marking: {like: asphalt, material: marking}
  tiles: {like: concrete, volume: 1.1, material: tiles}
  brick: {like: concrete, side: brick}
  plaster: {like: concrete, material: plaster, side: plaster}
  rock: {like: concrete, material: rock.top, side: rock}
  ruin: {like: concrete, material: turf, side: ruin}
  metal: {step: step.metal, impact: impact.metal, debris: debris.sparks, volume: 1.3, material: metal, side: metal.wall}
  cladding: {like: metal, side: cladding}
  container.red: {like: metal, material: container.red, side: container.red}
  container.blue: {like: metal, material: container.blue, side: container.blue}
  container.ochre: {like: metal, material: container.ochre, side: container.ochre}
  wood: {step: step.wood, impact: impact.wood, debris: debris.dust, volume: 1.1, material: wood}
  lacquer: {like: wood, material: snow, side: lacquer}
  dirt: {step: step.dirt, impact: impact.stone, debris: debris.dust, volume: 0.7, material: dirt}
  regolith: {like: dirt, material: regolith, side: rock}
  grass: {like: dirt, step: step.grass, volume: 0.5, material: grass, side: dirt}
  turf: {like: grass, material: turf, side: ruin}
  snow: {like: dirt, step: step.snow, volume: 0.6, material: snow}
  water: {step: step.water, debris: debris.splash, volume: 1.4, material: water, side: concrete.wall}
