format: 1
content: [effects-ruin.yaml]

# A battle asks for hundreds of these a second, and is seen from 40 m: each is a few large shapes. A cue's life over its
# cooldown bounds how many run at once. Meridian's fire is white, blue and orange; the Thorn's is red and magenta.
cues:
  # Leaving the gun.
  war.muzzle:
    family: rts
    cooldown: 4t
    life: 0.55s
    emitters:
      blast: {shape: flame, count: 1, life: 0.2, speed: 7, spread: 0, drag: 8, vary: 0.1, size: [1.2, 0.9], colors: ["#ffc850", "#ff7018"], glow: 1.4}
      hoop: {shape: ring, flat: true, life: 0.5, ahead: 0.5, speed: 4, drag: 5, size: [0.4, 1.3], thickness: 0.3, colors: ["#fff4e8e0", "#e0d4d000"], glow: 0.4}
      smoke: {shape: smoke, count: 1, life: 1, speed: [2, 3], spread: 15, drag: 3, gravity: -2, size: [0.4, 0.85], colors: "#e8dcd8", glow: 0.2}
  war.belch:
    family: rts
    cooldown: 4t
    life: 0.7s
    emitters:
      spit: {shape: streak, count: 5, life: [0.5, 0.8], axis: up, speed: [6, 9], spread: 28, gravity: 16, trail: 0.07, size: [0.26, 0.12], colors: &bile ["#ff58a8", "#f01878", "#a01058"], glow: 0.6}
  war.beam: # the titan's lance, which its bolt runs down
    family: rts
    bucket: hero
    life: 0.5s
    light: {lux: 1.6, radius: 5, color: "#50c8ff", life: 0.7}
    emitters:
      shaft: {shape: beam, life: 0.9, size: [0.15, 0.5, 0.36, 0.22, 0], colors: ["#40c0ff", "#2090ff", "#1858f8"], glow: 1.45}
      hoops: {shape: ring, flat: true, count: 3, over: 0.3, life: 0.6, ahead: 0.3, speed: 16, drag: 3, size: [1.9, 0.7], thickness: 0.2, colors: ["#d8f8ff", "#40b8ff", "#2070ff00"], glow: 1.3}
      flash: {shape: flare, count: 1, life: 0.5, speed: 0, size: [1.1, 0.4], colors: ["#e0fcff", "#40a0ff00"], glow: 2}
      motes: {shape: streak, count: 10, delay: 0.3, life: [0.4, 0.7], from: line, speed: [2, 5], spread: 60, size: [0.12, 0.04], colors: ["#c0f4ff", "#3090ff00"], glow: 1.5}
      sheath: {shape: beam, delay: 0.15, life: 0.85, turbulence: 0.45, churn: 10, size: [0.1, 0.04], colors: ["#d8f8ff", "#40b8ff"], glow: 1.2}
  war.scourge: # the matriarch's answer, which forks
    family: rts
    bucket: hero
    life: 0.5s
    light: {lux: 1.6, radius: 5, color: "#ff3060", life: 0.7}
    emitters:
      lash: {shape: beam, life: 0.9, turbulence: 0.8, churn: 12, size: [0.15, 0.28, 0.2, 0], colors: ["#ff4070", "#f01040", "#a00850"], glow: 1.3}
      forks: {shape: beam, count: 2, over: 0.3, life: 0.4, length: 3.5, spread: 45, turbulence: 0.6, churn: 14, size: [0.18, 0.05], colors: ["#ff4070", "#f01040"], glow: 1.3}
      flash: {shape: flare, count: 1, life: 0.5, speed: 0, size: [1, 0.4], colors: ["#ffd0e0", "#ff205000"], glow: 2}

  # In flight. Each lives as long as its missile can.
  war.wake.rocket:
    family: rts
    bucket: background
    life: 1.5s
    emitters:
      smoke: {shape: ribbon, follow: true, trail: 0.42, size: 0.34, colors: "#ffffff", glow: 0.6}
      motor: {shape: flame, rate: 10, life: 0.13, follow: true, heading: back, speed: 2.5, spread: 4, size: [0.5, 0.3], colors: ["#ffb030", "#ff6018"], glow: 1.3}
  war.wake.barb: # it sheds quills
    family: rts
    bucket: background
    life: 1.5s
    emitters:
      thread: {shape: ribbon, follow: true, trail: 0.26, size: 0.2, colors: "#ff4818", glow: 1.1}
      quills: {shape: shard, rate: 8, life: 0.26, heading: back, speed: [1.5, 3], spread: 70, gravity: 4, size: [0.34, 0.1], colors: ["#ff8030", "#c01818"], glow: 0.6}
  war.wake.shell: # a fine line that shows the whole arc
    family: rts
    bucket: background
    life: 2s
    emitters:
      arc: {shape: ribbon, follow: true, trail: 0.45, size: 0.16, colors: "#ffd070c0", glow: 1.1}
  war.wake.glob:
    family: rts
    bucket: background
    life: 2s
    emitters:
      slime: {shape: ribbon, follow: true, trail: 0.24, size: 0.34, colors: "#d01870e0", glow: 0.8}
      drips: {shape: streak, rate: 7, life: 0.22, speed: [1, 3], spread: 30, gravity: 12, trail: 0.06, size: [0.2, 0.1], colors: *bile, glow: 0.6}

  # Landing.
  war.spark:
    family: rts
    bucket: background
    cooldown: 3t
    life: 0.25s
    emitters:
      ping: {shape: ring, life: 0.8, size: [0.3, 0.85], thickness: 0.3, colors: ["#e0faff", "#40b0ff", "#40a0ff00"], glow: 1.4}
      sparks: {shape: streak, count: 3, speed: [4, 8], spread: 60, trail: 0.05, size: [0.1, 0.04], colors: ["#d8f6ff", "#40a0ff"], glow: 1.5}
  war.spark.red: # needles splinter
    family: rts
    bucket: background
    cooldown: 3t
    life: 0.25s
    emitters:
      glint: {shape: flare, count: 1, life: 0.5, speed: 0, size: [0.45, 0.2], colors: ["#ffd0a0", "#ff402000"], glow: 2}
      splinters: {shape: shard, count: 3, speed: [3, 6], spread: 60, gravity: 12, size: [0.3, 0.12], colors: ["#ff8040", "#f02818"], glow: 0.6}
  war.pop:
    family: rts
    cooldown: 3t
    life: 0.55s
    emitters:
      fire: {shape: flame, count: 3, life: [0.35, 0.5], speed: [4, 6], spread: 180, drag: 9, size: [0.6, 0.85], colors: &fire ["#ffa028", "#f86014", "#d02c0c"], glow: 1.2}
      smoke: {shape: smoke, count: 1, delay: 0.25, life: 0.75, axis: up, speed: [1.5, 2.5], spread: 20, size: [0.5, 0.85], colors: "#504450c0"}
      sparks: {shape: streak, count: 4, life: [0.4, 0.7], speed: [4, 8], spread: 120, gravity: 9, trail: 0.05, size: [0.1, 0.04], colors: &sparks ["#ffe8a0", "#ff9028", "#ff401000"], glow: 1.5}
  war.arc: # where the lance lands
    family: rts
    cooldown: 6t
    life: 0.5s
    emitters:
      dome: {shape: shell, life: 0.6, size: [0.8, 2.3], colors: ["#e0fcff", "#40b8ff", "#2070ff00"], glow: 1.3}
      arcs: {shape: beam, count: 4, over: 0.3, life: 0.45, length: 2.2, spread: 100, turbulence: 0.45, churn: 14, size: [0.16, 0.05], colors: ["#d0f8ff", "#40a0ff"], glow: 1.5}
      flash: {shape: flare, count: 1, life: 0.4, speed: 0, size: [1.2, 0.5], colors: ["#ffffff", "#40c0ff00"], glow: 2}
  war.shellburst:
    family: rts
    bucket: hero
    cooldown: 6t
    life: 1.1s
    light: {lux: 2.2, radius: 4.5, color: "#ffa040", life: 0.3}
    emitters:
      flash: {shape: flare, count: 1, life: 0.1, lift: 0.4, speed: 0, size: [1.5, 0.8], colors: ["#fff8e0", "#ffa03000"], glow: 2}
      shock: {shape: ring, flat: true, life: 0.26, ground: true, lift: 0.15, size: [1, 3.6], thickness: 0.25, colors: ["#fff4d8", "#f0d8b8a0", "#e0c0a000"], glow: 0.8}
      fire: {shape: flame, count: 4, life: [0.22, 0.34], radius: 0.2, lift: 0.2, speed: [5, 9], spread: 65, drag: 8, size: [0.8, 1.1], colors: *fire, glow: 1.2}
      spikes: {shape: streak, count: 8, life: [0.35, 0.5], speed: [12, 18], spread: 48, gravity: 14, drag: 3, trail: 0.2, size: [0.36, 0.14], colors: ["#483030", "#584040", "#70585000"]}
      smoke: {shape: smoke, count: 1, delay: 0.08, life: 0.7, lift: 0.9, speed: [2, 3.5], spread: 25, drag: 1.5, size: [0.9, 1.5], colors: ["#804028", "#403438", "#605050", "#786868c0"], glow: 0.15}
      crater: {shape: decal, pattern: scorch, life: 0.15, ground: true, vary: 0.2, size: [1, 1.9], colors: "#241418c8", stay: 2.5s}
  war.bileburst: # it splashes, and lies there
    family: rts
    bucket: hero
    cooldown: 6t
    life: 1s
    light: {lux: 1.8, radius: 4.5, color: "#ff4090", life: 0.35}
    emitters:
      blister: {shape: shell, life: 0.25, size: [0.8, 2.2], colors: ["#ffc0e0", "#ff2888", "#c0106000"], glow: 1.2}
      gouts: {shape: streak, count: 8, life: [0.45, 0.7], speed: [6, 10], spread: 62, gravity: 20, vanish: true, trail: 0.12, size: [0.32, 0.14], colors: *bile, glow: 0.6}
      pool: {shape: decal, pattern: splat, ground: true, vary: 0.2, size: [0.9, 1.6, 1.7, 1.7, 1.7], colors: ["#ff3890", "#c01868d0", "#701848a0"], stay: 1.5s}

  # Work.
  war.chips:
    family: debris
    bucket: background
    cooldown: 4t
    life: 0.7s
    emitters:
      glint: {shape: flare, count: 1, life: 0.3, speed: 0, size: [0.6, 0.2], colors: ["#e0fff8", "#30e8b000"], glow: 2}
      chips: {shape: shard, count: 5, speed: [2, 4.5], spread: 55, gravity: 14, bounce: 0.35, size: [0.22, 0.12], colors: ["#70ffd8", "#30e8b0", "#20b890"], glow: 0.6}
  war.delivery:
    family: rts
    bucket: background
    cooldown: 4t
    life: 0.7s
    emitters:
      gem: {shape: glyph, axis: up, lift: 0.6, speed: 4, drag: 3, size: [0.5, 0.9], thickness: 0.14, strokes: [[0, 0.85, 0.55, 0.15, 0, -0.85, -0.55, 0.15, 0, 0.85], [-0.55, 0.15, 0.55, 0.15]], colors: ["#c0fff0", "#30e8b0", "#30e8b000"], glow: 1.2}
      motes: {shape: streak, count: 4, axis: up, radius: 0.4, speed: [1.5, 3], spread: 5, trail: 0.1, size: [0.07, 0.03], colors: ["#c0fff0", "#30e8b000"], glow: 1.5}
  war.groundwork:
    family: rts
    cooldown: 0.25s
    life: 1.4s
    emitters:
      survey: {shape: ring, pattern: dashes, flat: true, life: 0.8, ground: true, lift: 0.1, spin: 0.15, size: [3, 6.4], thickness: 0.14, colors: &holo ["#d8f8ff", "#40b0ff", "#40a0ff00"], glow: 1.2}
      dust: {shape: smoke, count: 10, life: [0.6, 1], ground: true, from: circle, radius: 1.4, lift: 0.3, heading: out, speed: [2.5, 4], spread: 10, drag: 2.5, size: [0.7, 1.5], colors: "#e0c4a0d0"}
      welds: {shape: streak, count: 14, over: 0.4, life: [0.3, 0.5], from: circle, radius: 1.3, speed: [3, 6], spread: 40, gravity: 14, size: [0.08, 0.04], colors: *sparks, glow: 1.5}
  war.rollout:
    family: rts
    cooldown: 0.2s
    life: 0.8s
    emitters:
      hoops: {shape: ring, flat: true, count: 3, over: 0.4, life: 0.6, ground: true, lift: 0.1, speed: 4.5, size: [2.2, 1.4], thickness: 0.14, colors: *holo, glow: 1.3}
      motes: {shape: streak, count: 10, over: 0.3, life: [0.4, 0.7], ground: true, from: circle, radius: 0.8, speed: [3, 7], spread: 0, drag: 1.5, trail: 0.12, size: 0.07, colors: *holo, glow: 1.5}
