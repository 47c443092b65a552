format: 1

# A status is one id in three sections: what it does, how a weapon shows it, and how its victim does.
buffs:
  bleed: {damage: 6}
  fire: {damage: 10}
  frost: {speed: 0.5}
  shock: {damage: 2, damage_taken: 1.25}
  poison: {damage: 4, damage_dealt: 0.75}

elements:
  fire: {priority: 50, cue: element.fire, small_cue: element.fire.small, overlay: heated, burst: element.fire.burst, color: "#ffa030"}
  frost: {priority: 40, cue: element.frost, small_cue: element.frost.small, overlay: rimed, burst: element.frost.burst, color: "#90e0ff"}
  shock: {priority: 30, cue: element.shock, small_cue: element.shock.small, overlay: charged, burst: element.shock.burst, color: "#d0b0ff"}
  poison: {priority: 20, cue: element.poison, small_cue: element.poison.small, overlay: envenomed, burst: element.poison.burst, color: "#a8e838"}
  bleed: {priority: 10, cue: element.bleed, small_cue: element.bleed.small, overlay: bloodied, burst: element.bleed.burst, color: "#ff6060"}

overlays:
  heated: {color: "#ff5010", rim: 0.5, glow: 0.02, bands: 2, band: 0.3, width: 0.6, flow: 0.7, surface: "#200c08e8"}
  rimed: {color: "#38a8ff", rim: 0.6, glow: 0.03, glint: 0.7, surface: "#3880d0d8"}
  charged: {color: "#7848ff", rim: 0.3, bands: 2, band: 1.2, width: 0.15, flow: 1.3, surface: "#282450c0"}
  envenomed: {color: "#80e010", rim: 0.6, glow: 0.03, bands: 4, band: 0.4, width: 0.5, flow: -0.12, surface: "#203c10e0"}
  bloodied: {color: "#f01018", rim: 0.5, glow: 0.05, bands: 3, band: 0.15, width: 0.6, flow: 0.15, surface: "#500408f8"}

auras:
  bleed: {flourish: victim.bleed}
  fire: {overlay: {color: "#ff5a10", rim: 1, surface: "#1c0c08b0"}, flourish: victim.fire}
  frost: {overlay: {color: "#80d0ff", rim: 0.8, glint: 0.35, surface: "#90c8f0c0"}, flourish: victim.frost}
  shock: {overlay: {color: "#7848ff", rim: 1, bands: 2, band: 1.2, width: 0.1, flow: -1.2}, flourish: victim.shock}
  poison: {overlay: {color: "#80e010", rim: 0.6, pulse: 0.6, surface: "#48701890"}, flourish: victim.poison}

cues:
  element.fire:
    family: elements
    bucket: hero
    socket: fx_weapon
    life: 3s
    period: 1s
    light: {lux: 0.9, radius: 3.5, color: "#ff8830", steady: true, flicker: 0.35, ahead: 0.5, lift: 0.2}
    emitters:
      sheath: {shape: flame, rate: 48, life: [0.3, 0.45], from: line, follow: true, radius: 0.04, lift: -0.04, axis: up, speed: [0.25, 0.5], spread: 14, gravity: -1.2, size: [0.13, 0.26, 0.12], colors: ["#ffa028", "#ff7018", "#d8340c"], glow: 1.3}
      tongues: {shape: flame, rate: 110, life: [0.1, 0.26], from: line, lift: 0.02, axis: up, speed: [0.5, 1.1], spread: 12, gravity: -2, size: [0.09, 0.11, 0.03], colors: ["#ff8420", "#d8340c"], glow: 1.2}
      embers: {shape: streak, rate: 44, life: [0.4, 1], from: line, axis: up, speed: [0.3, 1], spread: 60, gravity: -0.9, drag: 1, turbulence: 0.12, trail: 0.04, size: [0.022, 0.01], colors: ["#ffe090", "#ff7020", "#c0200000"], glow: 2}
      sweep: {shape: ribbon, follow: true, way: 0.9, trail: 0.12, size: 0.12, colors: ["#ff7018"], glow: 1.4}
  element.frost:
    family: elements
    socket: fx_weapon
    life: 3s
    period: 2s
    emitters:
      crystals: {shape: chunk, rate: 20, life: [0.35, 0.5], from: line, follow: true, radius: 0.045, speed: 0, size: 0.13, vary: 0.45, colors: ["#60b8f8"], glow: 0.45}
      spikes: {shape: beam, rate: 18, life: [0.35, 0.5], from: line, follow: true, heading: out, spread: 20, length: 0.2, size: [0.015, 0.028, 0.028, 0], colors: ["#48b0f8"], glow: 1}
      mist: {shape: smoke, rate: 15, life: [0.4, 0.7], from: line, lift: -0.08, axis: down, speed: [0.1, 0.3], spread: 20, gravity: 0.9, drag: 0.8, turbulence: 0.05, size: [0.08, 0.34], colors: ["#90d0ff20", "#90d0ff50", "#60a8f030"], glow: 0.1}
      flakes: {shape: shard, rate: 30, life: [0.3, 0.7], from: line, axis: down, speed: [0, 0.3], spread: 80, gravity: 1.2, drag: 1.5, turbulence: 0.06, size: [0.04, 0.015], colors: ["#ffffff", "#70b8f0"], glow: 0.8}
      stars: {shape: glyph, rate: 5, life: [0.5, 0.8], from: line, radius: 0.1, axis: down, speed: [0.2, 0.35], spread: 40, turbulence: 0.06, spin: [-0.3, 0.3], size: [0.08, 0.17, 0.15, 0.12, 0], vary: 0.3,
              thickness: 0.13, colors: ["#b8e4ff"], glow: 1.1, strokes: &flake [[0, -1, 0, 1], [-0.87, -0.5, 0.87, 0.5], [-0.87, 0.5, 0.87, -0.5]]}
      sweep: {shape: ribbon, follow: true, way: 0.95, trail: 0.16, size: 0.09, colors: ["#70c0ff"], glow: 1.4}
  element.shock:
    family: elements
    bucket: hero
    socket: fx_weapon
    life: 3s
    period: 1s
    light: {lux: 0.22, radius: 2.5, color: "#8060ff", steady: true, flicker: 0.3, ahead: 0.5, lift: 0.3}
    emitters:
      coil: {shape: beam, count: 2, follow: true, turbulence: 0.23, churn: 9, size: 0.026, colors: ["#9028ff"], glow: 1.5}
      crawl: {shape: beam, rate: 4, life: [0.4, 0.5], follow: true, speed: [1, 1.3], length: 0.3, turbulence: 0.16, churn: 14, size: [0.032, 0.02], colors: ["#b040ff"], glow: 1.6}
      forks: {shape: beam, rate: 16, life: [0.08, 0.16], from: line, heading: out, spread: 40, length: 0.45, turbulence: 0.09, churn: 12, size: [0.028, 0.01], colors: ["#c050ff", "#7820ff"], glow: 1.45}
      sparks: {shape: streak, rate: 30, life: [0.1, 0.28], from: line, heading: out, speed: [1, 2.6], gravity: 5, size: 0.012, colors: ["#ffffff", "#9068ff00"], glow: 2}
      sweep: {shape: ribbon, follow: true, way: 1, trail: 0.2, size: 0.04, colors: ["#7040ff"], glow: 1.6}
  element.poison:
    family: elements
    socket: fx_weapon
    life: 3s
    period: 2s
    emitters:
      bubbles: {shape: shell, rate: 12, life: [0.3, 0.6], from: line, axis: up, speed: [0.25, 0.5], spread: 25, turbulence: 0.07, churn: 0.5, size: [0.05, 0.1, 0.13, 0.15], vary: 0.45, colors: ["#80d810", "#a8f028"], glow: 1.15}
      blisters: {shape: shell, rate: 8, life: [0.3, 0.5], from: line, follow: true, radius: 0.04, size: [0.01, 0.07, 0.1], vary: 0.4, colors: ["#58a010", "#a8e828"], glow: 1}
      vapour: {shape: smoke, rate: 12, life: [0.35, 0.7], from: line, axis: up, speed: [0.08, 0.22], spread: 60, turbulence: 0.1, churn: 0.4, size: [0.08, 0.32], colors: ["#88c01890", "#70902080", "#60487060"], glow: 0.45}
      sweep: {shape: ribbon, follow: true, way: 0.9, trail: 0.12, size: 0.1, colors: ["#68a810d0"], glow: 0.7}
      venom: {shape: streak, rate: 8, life: 0.45, from: line, lift: -0.04, axis: down, speed: [0, 0.2], spread: 8, gravity: 4, vanish: true, trail: 0.06, size: 0.04, colors: ["#a0e820", "#60b010"], glow: 0.9}
  element.bleed:
    family: elements
    socket: fx_weapon
    life: 3s
    period: 1.5s
    emitters:
      beads: {shape: ring, pattern: solid, thickness: 1, rate: 8, life: [0.3, 0.5], from: line, follow: true, lift: -0.035, axis: down, speed: [0.04, 0.09], size: [0.03, 0.07], vary: 0.3, colors: ["#a00810", "#e01820"], glow: 0.9}
      drops: {shape: ring, pattern: solid, thickness: 1, rate: 6, life: 0.6, from: line, lift: -0.07, gravity: 5, vanish: true, size: 0.06, vary: 0.3, colors: ["#d01420"], glow: 0.9}
      drips: {shape: streak, rate: 18, life: 0.6, from: line, lift: -0.04, axis: down, speed: [0, 0.3], spread: 8, gravity: 5, vanish: true, trail: 0.1, size: 0.045, colors: ["#d81420", "#a00810"], glow: 0.55}
      stains: {shape: decal, pattern: splat, rate: 3, from: line, ground: true, axis: up, size: [0.05, 0.2, 0.22, 0.22], vary: 0.4, colors: ["#70060c", "#70060c", "#50040800"]}
      sweep: {shape: ribbon, follow: true, way: 0.9, trail: 0.12, size: 0.1, colors: ["#c00c18"], glow: 0.9}

  element.fire.small: {like: element.fire, scale: 0.45, light: {radius: 7, lux: 0.6}}
  element.frost.small: {like: element.frost, scale: 0.5, emitters: {spikes: {rate: 8, length: 0.14, size: [0.01, 0.016, 0.016, 0]}}}
  element.shock.small: {like: element.shock, scale: 0.55, light: {radius: 4}}
  element.poison.small: {like: element.poison, scale: 0.52, emitters: {vapour: {rate: 5}}}
  element.bleed.small: {like: element.bleed, scale: 0.62}

  element.fire.burst:
    family: elements
    life: 0.9s
    max_active: 8
    emitters:
      flash: {shape: flare, count: 1, life: 0.12, speed: 0, size: [0.7, 0.3], colors: ["#ffd890"], glow: 1.5}
      gout: {shape: flame, count: 12, over: 0.08, life: [0.3, 0.55], radius: 0.12, heading: out, speed: [2, 3.8], drag: 5, gravity: -9, size: [0.16, 0.32, 0.12], colors: ["#ffa028", "#ff7018", "#d03010"], glow: 1.25}
      embers: {shape: streak, count: 30, life: [0.4, 1], heading: out, speed: [2, 6], drag: 3, gravity: -1.5, turbulence: 0.15, size: [0.026, 0.01], colors: ["#ffe090", "#ff7020", "#c0200000"], glow: 2}
      soot: {shape: smoke, count: 4, delay: 0.2, over: 0.2, life: [0.45, 0.6], radius: 0.2, lift: 0.45, axis: up, speed: [0.8, 1.4], spread: 25, size: [0.2, 0.55], colors: ["#30262490"]}
  element.frost.burst:
    family: elements
    life: 1.2s
    max_active: 8
    emitters:
      flake: {shape: glyph, life: 0.4, ahead: 0.3, size: [0.4, 1.2], thickness: 0.07, spin: 0.15, colors: ["#90d8ff", "#38a0f8", "#38a0f8", "#2880e800"], glow: 1.2,
              strokes: [[0, -1, 0, 1], [-0.87, -0.5, 0.87, 0.5], [-0.87, 0.5, 0.87, -0.5], [-0.2, 0.8, 0, 0.6, 0.2, 0.8], [-0.2, -0.8, 0, -0.6, 0.2, -0.8],
                        [0.59, 0.57, 0.52, 0.3, 0.79, 0.23], [-0.59, 0.57, -0.52, 0.3, -0.79, 0.23], [0.59, -0.57, 0.52, -0.3, 0.79, -0.23], [-0.59, -0.57, -0.52, -0.3, -0.79, -0.23]]}
      ice: {shape: chunk, count: 12, life: [0.7, 1], heading: out, speed: [1.5, 3.5], gravity: 9, bounce: 0.3, drag: 1, size: 0.11, vary: 0.5, colors: ["#90d0f8"], glow: 0.35}
      splinters: {shape: shard, count: 26, life: [0.3, 0.7], heading: out, speed: [2, 6], drag: 4, gravity: 3, size: [0.07, 0.02], colors: ["#ffffff", "#60b0f0"], glow: 0.8}
      mist: {shape: smoke, count: 5, life: [0.6, 1], radius: 0.2, lift: -0.2, heading: out, speed: [0.6, 1.4], drag: 3, gravity: 2.5, size: [0.2, 0.6], colors: ["#c0e4ff60", "#90c0f040"], glow: 0.1}
  element.shock.burst:
    family: elements
    life: 0.6s
    max_active: 8
    emitters:
      flash: {shape: flare, count: 1, life: 0.2, speed: 0, size: [0.5, 0.15], colors: ["#b898ff"], glow: 1.5}
      bolts: {shape: beam, count: 7, over: 0.25, life: [0.25, 0.4], heading: out, length: 0.95, turbulence: 0.16, churn: 14, size: [0.04, 0.01], colors: ["#a070ff", "#6838ff"], glow: 2}
      earth: {shape: beam, count: 2, delay: 0.1, over: 0.3, life: 0.35, axis: down, spread: 25, length: 1.3, turbulence: 0.2, churn: 14, size: [0.04, 0.015], colors: ["#9060ff", "#6838ff"], glow: 2}
      sparks: {shape: streak, count: 26, life: [0.4, 1], heading: out, speed: [2.5, 6], gravity: 9, bounce: 0.4, size: 0.016, colors: ["#ffffff", "#9068ff00"], glow: 2}
  element.poison.burst:
    family: elements
    life: 1.5s
    max_active: 8
    emitters:
      cloud: {shape: smoke, count: 7, life: [0.5, 0.9], radius: 0.1, heading: out, speed: [0.9, 1.8], drag: 3.5, gravity: -0.4, size: [0.2, 0.6], colors: ["#78b018c0", "#587420b0", "#50406080"], glow: 0.15}
      bubbles: {shape: shell, count: 9, over: 0.2, life: [0.4, 0.8], radius: 0.2, heading: out, speed: [1.6, 3], drag: 4, gravity: -1.2, turbulence: 0.08, size: [0.05, 0.15, 0.19], vary: 0.5, colors: ["#88d818"], glow: 0.9}
      spatter: {shape: streak, count: 14, life: 0.6, heading: out, speed: [1.5, 3], gravity: 8, vanish: true, trail: 0.04, size: 0.045, vary: 0.4, colors: ["#98d820", "#58a010"], glow: 0.3}
  element.bleed.burst:
    family: elements
    life: 1s
    max_active: 8
    emitters:
      gash: {shape: glyph, life: 0.3, ahead: 0.3, trace: 0.2, size: [0.7, 1.15], thickness: 0.09, colors: ["#ff5048", "#e01420", "#90060c00"], glow: 1, strokes: [[-0.85, 0.6, -0.1, 0.15, 0.55, -0.7], [-0.5, 0.85, 0.25, 0.35, 0.85, -0.45]]}
      jets: {shape: streak, count: 22, over: 0.12, life: 0.85, heading: out, speed: [1.5, 4], gravity: 10, vanish: true, trail: 0.06, size: 0.05, vary: 0.5, colors: ["#e01820", "#a00810"], glow: 0.55}
      gouts: {shape: ring, pattern: solid, thickness: 1, count: 9, life: 0.8, heading: out, spread: 40, speed: [1, 2.4], gravity: 9, vanish: true, size: [0.1, 0.05], vary: 0.5, colors: ["#c81018"], glow: 0.9}
      stain: {shape: decal, pattern: splat, count: 3, delay: 0.4, over: 0.15, life: 0.2, ground: true, axis: up, from: disc, radius: 0.6, size: [0.1, 0.5], vary: 0.4, colors: ["#70060c"], stay: 5s}

  victim.fire:
    family: elements
    socket: hips
    life: 3s
    period: 1s
    emitters:
      flames: {shape: flame, rate: 56, life: [0.3, 0.55], from: box, box: [0.5, 0.5, 1.3], lift: -0.05, axis: up, speed: [0.5, 1.1], spread: 12, gravity: -1.5, size: [0.2, 0.4, 0.14], colors: ["#ffa830", "#ff7820", "#d83810"], glow: 1.3}
      embers: {shape: streak, rate: 12, radius: 0.3, lift: 0.5, axis: up, speed: [0.8, 1.6], spread: 30, turbulence: 0.15, size: [0.02, 0.01], colors: ["#ffe090", "#ff602000"], glow: 2}
      soot: {shape: smoke, rate: 4, life: [0.7, 1], radius: 0.12, lift: 0.95, axis: up, speed: [0.6, 0.9], spread: 15, size: [0.15, 0.45], colors: ["#30262480"]}
  victim.frost:
    family: elements
    socket: hips
    life: 3s
    period: 2s
    emitters:
      crust: {shape: chunk, rate: 14, life: [0.45, 0.6], from: circle, radius: 0.34, ground: true, lift: 0.07, axis: up, speed: 0, size: 0.28, vary: 0.5, colors: ["#70c0f8"], glow: 0.4}
      mist: {shape: smoke, rate: 6, life: [0.5, 0.8], from: circle, radius: 0.27, lift: 0.1, axis: down, speed: [0.3, 0.6], spread: 25, size: [0.12, 0.45], colors: ["#c0e4ff20", "#c0e4ff58", "#90c0f038"], glow: 0.25}
      glints: {shape: flare, rate: 3, life: [0.15, 0.25], from: box, box: [0.5, 0.5, 1.5], follow: true, speed: 0, size: [0, 0.15, 0], colors: ["#e0f6ff"], glow: 1.5}
      rime: {shape: decal, pattern: frost, count: 2, over: 1, life: 1, ground: true, axis: up, size: [1.3, 1.8, 1.9], colors: ["#90d8ff60", "#90d8ffd0", "#90d8ffb0", "#90d8ff00"], glow: 0.7}
      flakes: {shape: glyph, rate: 6, life: [0.45, 0.65], from: circle, radius: 0.5, lift: 0.85, axis: down, speed: [0.5, 0.9], spread: 20, swirl: 0.15, spin: [-0.3, 0.3], size: [0.12, 0.24, 0.2, 0], vary: 0.3,
               thickness: 0.13, colors: ["#90d8ff"], glow: 1.1, strokes: *flake}
  victim.shock:
    family: elements
    socket: hips
    life: 3s
    period: 1s
    emitters:
      arcs: {shape: beam, rate: 16, life: [0.15, 0.3], from: box, box: [0.55, 0.55, 1.2], follow: true, axis: up, spread: 70, length: 0.7, turbulence: 0.12, churn: 14, size: [0.034, 0.012], colors: ["#c050ff", "#7820ff"], glow: 1.6}
      sparks: {shape: streak, rate: 14, life: [0.2, 0.4], radius: 0.35, lift: 0.3, heading: out, speed: [1, 2.5], gravity: 6, size: 0.014, colors: ["#ffffff", "#9068ff00"], glow: 2}
  victim.poison:
    family: elements
    socket: head
    life: 3s
    period: 2s
    emitters:
      bubbles: {shape: shell, rate: 11, life: [0.35, 0.6], from: circle, radius: 0.34, lift: -0.6, axis: up, speed: [0.6, 1.1], spread: 16, turbulence: 0.08, churn: 0.5, size: [0.07, 0.16, 0.22], vary: 0.45, colors: ["#a0f020"], glow: 1.15}
      vapour: {shape: smoke, rate: 8, life: [0.4, 0.6], from: circle, radius: 0.3, lift: -0.8, axis: up, speed: [0.4, 0.8], swirl: 0.2, turbulence: 0.1, churn: 0.4, size: [0.2, 0.5], colors: ["#80c018a0", "#58801880", "#50406040"], glow: 0.45}
      skull: {shape: glyph, count: 2, over: 1, life: 0.55, follow: true, lift: 0.35, axis: up, speed: 0.3, spread: 0, size: [0.3, 0.46], thickness: 0.19, colors: ["#90e018", "#50b808", "#48b008", "#48b008", "#40900800"], glow: 1,
              strokes: [[-0.4, -0.85, -0.4, -0.4, -0.8, -0.1, -0.75, 0.5, -0.35, 0.85, 0.35, 0.85, 0.75, 0.5, 0.8, -0.1, 0.4, -0.4, 0.4, -0.85, -0.4, -0.85], [-0.42, 0.25, -0.22, 0.1], [0.42, 0.25, 0.22, 0.1], [0, -0.85, 0, -0.5]]}
  victim.bleed:
    family: elements
    socket: chest
    life: 3s
    period: 1.5s
    emitters:
      drips: {shape: streak, rate: 18, life: 0.6, from: circle, radius: 0.2, axis: up, heading: out, speed: [0.2, 0.8], gravity: 7, vanish: true, trail: 0.07, size: 0.05, colors: ["#e01820", "#a00810"], glow: 0.55}
      stains: {shape: decal, pattern: splat, rate: 4, from: disc, radius: 0.55, ground: true, axis: up, size: [0.16, 0.4, 0.42, 0.42], vary: 0.4, colors: ["#a00810", "#80060c", "#50040800"], glow: 0.3}
      spurts: {shape: ribbon, count: 6, over: 1, life: 0.4, from: circle, radius: 0.14, axis: up, heading: out, speed: [1.3, 2], wind: [0, 0, 1.3], gravity: 9, vanish: true, trail: 0.22, size: [0.09, 0.06, 0.03], colors: ["#e81820", "#a00810"], glow: 0.9}
