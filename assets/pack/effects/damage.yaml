format: 1

# Three stages of harm to a vehicle. What they give off is left where it was born, so it trails behind one that moves.
# A machine's head is at nine tenths of its kind's height, which puts them on its top.
cues:
  vehicle.smoking:
    family: vehicle
    socket: head
    life: 30s
    period: 2.5s
    emitters:
      plume: {shape: smoke, rate: 18, ahead: 0.9, axis: up, radius: 0.15, life: [0.6, 1], speed: [1.2, 2], spread: 14, drag: 1, gravity: -0.9, wind: [-0.35, 0.1, 0], turbulence: 0.15, churn: 0.4, spin: [-0.15, 0.15],
        size: [0.45, 1.6], colors: ["#787878", "#a8a8ace0", "#b0b0b490", "#a8a8ac00"]}
      steam: {shape: smoke, rate: 22, follow: true, ahead: 1.1, axis: up, life: [0.12, 0.2], speed: [2.5, 4], spread: 22, drag: 4, size: [0.1, 0.5], colors: ["#f4f4f4e0", "#e0e4e800"]}
      oil: {shape: streak, rate: 8, ahead: 0.9, ground: true, lift: 0.5, axis: down, radius: 0.3, life: 0.25, speed: [0, 0.5], gravity: 9.8, vanish: true, size: 0.035, colors: ["#14100c"]}

  # Bursts from a short circuit, at uneven times.
  vehicle.sparking:
    family: vehicle
    bucket: hero
    socket: head
    life: 30s
    period: 1.3s
    light: {lux: 1.6, radius: 4, color: "#90c4ff", life: 0.3, ahead: 0.9, lift: 0.6}
    emitters:
      flash: {shape: flare, count: 1, follow: true, ahead: 0.9, lift: 0.15, life: 0.1, speed: 0, size: [0.6, 0.2], glow: 2, colors: ["#e8f4ff", "#60a0ff00"]}
      arcs: {shape: beam, count: 9, over: 0.9, follow: true, ahead: 0.4, lift: 0, axis: up, from: disc, radius: 0.9, spread: 80, length: 1.6, life: [0.18, 0.28], turbulence: 0.35, churn: 14, size: [0.1, 0.05], glow: 1.4, colors: ["#4898ff", "#1858ff"]}
      fountain: {shape: streak, count: 80, over: 0.25, ahead: 0.9, lift: 0.1, axis: up, life: [0.4, 1], speed: [3, 7], spread: 55, gravity: 9.8, drag: 0.8, bounce: 0.4, trail: 0.06, size: [0.06, 0.02], glow: 1.3, colors: &sparks ["#fff0b0", "#ffb030", "#ff6010", "#a0200000"]}
      spit: {shape: streak, count: 44, delay: 0.58, over: 0.08, ahead: -0.3, aside: 0.5, axis: up, life: [0.3, 0.8], speed: [1.5, 4.5], spread: 70, gravity: 9.8, drag: 0.8, bounce: 0.4, trail: 0.05, size: [0.05, 0.018], glow: 1.3, colors: *sparks}
      scrape: {shape: streak, rate: 110, ground: true, ahead: -1.7, lift: 0.1, heading: back, radius: 0.15, life: [0.2, 0.55], speed: [1, 4], spread: 60, gravity: 9.8, bounce: 0.5, trail: 0.05, size: [0.045, 0.015], glow: 1.3, colors: *sparks}
      wisps: {shape: smoke, rate: 20, ahead: 0.9, lift: 0.1, axis: up, life: [0.5, 0.8], speed: [0.8, 1.4], spread: 15, drag: 1, gravity: -0.6, size: [0.25, 0.7], colors: ["#485058a0", "#58606c40"]}

  vehicle.burning:
    family: vehicle
    bucket: hero
    socket: head
    life: 30s
    period: 2.5s
    light: {lux: 2, radius: 7, color: "#ff8434", steady: true, flicker: 0.35, ahead: 0.6, lift: 0.9}
    emitters:
      soot: {shape: smoke, rate: 16, ahead: 0.6, lift: 0.9, axis: up, radius: 0.3, life: [0.65, 1], speed: [1.6, 2.6], spread: 12, drag: 0.9, gravity: -1.2, wind: [-0.35, 0.1, 0], turbulence: 0.2, churn: 0.4, spin: [-0.15, 0.15],
        size: [0.55, 1.8], colors: ["#70301000", "#241c18f0", "#202020d0", "#30303090", "#40404000"]}
      blaze: {shape: flame, rate: 20, follow: true, ahead: 0.7, axis: up, from: disc, radius: 0.45, life: [0.2, 0.3], speed: [0.8, 1.6], spread: 10, gravity: -2, trail: 0.15, size: [0.5, 0.95, 0.35], glow: 1.3, colors: ["#ffa030", "#ff7820", "#e04010"]}
      tongues: {shape: flame, rate: 44, ahead: 0.5, lift: 0.15, axis: up, radius: 0.45, life: [0.1, 0.2], speed: [1.2, 2.4], spread: 14, gravity: -2.5, turbulence: 0.08, trail: 0.1, size: [0.25, 0.45, 0.12], glow: 1.3, colors: ["#ff9828", "#ff6818", "#c03008"]}
      embers: {shape: streak, rate: 22, ahead: 0.6, lift: 0.3, axis: up, radius: 0.5, life: [0.35, 0.8], speed: [1.5, 4], spread: 30, drag: 1.2, gravity: -0.8, turbulence: 0.3, size: [0.035, 0.012], glow: 3, colors: ["#ffe0a0", "#ff8020", "#c0300000"]}
      fuel: {shape: flame, rate: 14, ground: true, ahead: -0.8, axis: up, from: disc, radius: 0.35, life: [0.3, 0.55], speed: [0.1, 0.25], spread: 5, trail: 0.3, size: [0.2, 0.34, 0.08], glow: 1.3, colors: ["#ffa030", "#ff6818", "#c03008"]}

kinds:
  vehicle.jeep: {name: Jeep, figure: vehicle.jeep, engine: jeep, troop: true, health: 300, speed: 8, girth: 1, height: 1.4}
  vehicle.truck: {name: Truck, figure: vehicle.truck, engine: truck, troop: true, health: 500, speed: 6, girth: 1.3, height: 3.15}
  vehicle.tank: {name: Tank, figure: vehicle.tank, engine: tank, troop: true, health: 1200, speed: 4, girth: 1.6, height: 2.3}

# Another kind takes part once it is listed in their kinds.
reactions:
  vehicle-smokes: {when: hit, speaker: target, kinds: [vehicle.jeep, vehicle.truck, vehicle.tank], below: 0.75, cue: vehicle.smoking, cue_at: target, single: true}
  vehicle-sparks: {like: vehicle-smokes, below: 0.5, cue: vehicle.sparking}
  vehicle-burns: {like: vehicle-smokes, below: 0.25, cue: vehicle.burning}
