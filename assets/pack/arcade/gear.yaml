format: 1

weapons:
  pulse-gun:
    {name: Pulse, model: weapon.pulse, icon: rifle, long: true, length: 0.8, damage: 1, interval: 0.14s, endless: true, automatic: true, missile: pulse, sound: arcade.pulse, flash: arcade.muzzle}
  scatter-gun: {like: pulse-gun, name: Scatter, model: weapon.scatter, icon: spread, interval: 0.26s, pellets: 5, fan: 40, upright: true, missile: pellet, sound: arcade.scatter}
  lance-gun: {like: pulse-gun, name: Lance, model: weapon.lance, icon: lance, damage: 5, interval: 0.22s, missile: lance, sound: arcade.lance}
  comet-gun: {like: pulse-gun, name: Comet, model: weapon.comet, icon: comet, damage: 8, interval: 0.4s, missile: comet, sound: arcade.comet}
  bolt-rifle: {like: pulse-gun, name: Bolt rifle, model: weapon.bolt, interval: 0.8s, missile: bolt, sound: arcade.bolt}

# The player's shots are yellow, white, green or blue. Whatever hurts the player is pink.
missiles:
  pulse: {speed: 22, life: 0.6s, girth: 0.18, model: shot.pulse, color: "#ffd030", trail: 0.9, cue: arcade.spark, sound: arcade.pulse-hit}
  pellet: {like: pulse, speed: 19, life: 0.7s, model: shot.pellet, color: "#b8c4ff", trail: 0.6, sound: arcade.pellet-hit}
  lance: {like: pulse, speed: 30, life: 0.45s, girth: 0.22, model: shot.lance, color: "#30d0ff", trail: 2.5, cue: arcade.spark.blue, sound: arcade.lance-hit}
  comet: {like: pulse, speed: 15, life: 0.85s, girth: 0.35, blast: 2, model: shot.comet, spin: 720, color: "#80ff40", trail: 1.8, cue: arcade.comet, sound: arcade.comet-hit}
  bolt: {speed: 6.5, life: 3s, girth: 0.1, damage: 1, model: shot.bolt, color: "#ff30a0", cue: arcade.spark.pink, sound: arcade.bolt-hit}
  orb: {like: bolt, speed: 5, life: 4s, girth: 0.16, phasing: true, model: shot.orb, sound: arcade.orb-hit}
  spark: {like: orb, speed: 4.6, girth: 0.1, model: shot.spark, sound: arcade.spark-hit}

models:
  weapon.pulse:
    parts:
      - {at: [0.12, 0, 0.06], size: [0.62, 0.1, 0.16], color: "#c8d0e0"}
      - {at: [-0.26, 0, 0.02], size: [0.2, 0.08, 0.18], color: "#383848"}
      - {at: [0.14, 0, -0.09], size: [0.1, 0.07, 0.18], color: "#383848"}
      - {shape: pole, sides: 4, at: [0.4, 0, 0.07], to: [0.8, 0, 0.07], size: 0.11, color: "#687088"}
  weapon.scatter:
    parts:
      - {at: [0.12, 0, 0.06], size: [0.62, 0.1, 0.16], color: "#6860f0"}
      - {at: [-0.26, 0, 0.02], size: [0.2, 0.08, 0.18], color: "#383848"}
      - {at: [0.14, 0, -0.09], size: [0.1, 0.07, 0.18], color: "#383848"}
      - {shape: pole, sides: 4, at: [0.4, 0, 0.07], to: [0.8, 0, 0.07], size: 0.15, color: "#ffd040", profile: [0.8, 1, 2.2]}
  weapon.lance:
    parts:
      - {at: [0.12, 0, 0.06], size: [0.62, 0.1, 0.16], color: "#f0f8ff"}
      - {at: [-0.26, 0, 0.02], size: [0.2, 0.08, 0.18], color: "#383848"}
      - {at: [0.14, 0, -0.09], size: [0.1, 0.07, 0.18], color: "#383848"}
      - {shape: pole, sides: 4, at: [0.4, 0, 0.07], to: [0.8, 0, 0.07], size: 0.17, color: "#30d0ff", profile: [1.2, 1, 0.4], glow: 1.5}
  weapon.comet:
    parts:
      - {at: [0.12, 0, 0.06], size: [0.62, 0.1, 0.16], color: "#48a030"}
      - {at: [-0.26, 0, 0.02], size: [0.2, 0.08, 0.18], color: "#383848"}
      - {at: [0.14, 0, -0.09], size: [0.1, 0.07, 0.18], color: "#383848"}
      - {shape: pole, sides: 4, at: [0.4, 0, 0.07], to: [0.8, 0, 0.07], size: 0.28, color: "#304828"}
  weapon.bolt:
    parts:
      - {at: [0.12, 0, 0.06], size: [0.62, 0.1, 0.16], color: "#484058"}
      - {at: [-0.26, 0, 0.02], size: [0.2, 0.08, 0.18], color: "#383848"}
      - {at: [0.14, 0, -0.09], size: [0.1, 0.07, 0.18], color: "#383848"}
      - {shape: pole, sides: 4, at: [0.4, 0, 0.07], to: [0.8, 0, 0.07], size: 0.1, color: "#ff50b0", glow: 0.6}
  shot.pulse:
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 0], size: [0.46, 0.24, 0.1], turn: [0, 0, 90], color: "#ffb010", glow: 1.6}
      - {shape: prism, sides: 6, at: [0, 0, 0], size: [0.3, 0.16, 0.16], turn: [0, 0, 90], color: "#fff8c0", glow: 4}
  shot.pellet:
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 0], size: [0.44, 0.44, 0.1], turn: [0, 0, 90], color: "#2820c0", glow: 1}
      - {shape: prism, sides: 6, at: [0, 0, 0], size: [0.3, 0.3, 0.16], turn: [0, 0, 90], color: "#e8f0ff", glow: 4}
  shot.lance:
    parts:
      - {shape: prism, sides: 6, at: [0.4, 0, 0], size: [1.9, 0.26, 0.1], turn: [0, 0, 90], color: "#10a0ff", glow: 1.6}
      - {shape: prism, sides: 6, at: [0.4, 0, 0], size: [1.33, 0.18, 0.16], turn: [0, 0, 90], color: "#e8ffff", glow: 4}
  shot.comet:
    parts:
      - {shape: prism, sides: 5, at: [0, 0, 0], size: [0.75, 0.75, 0.1], turn: [0, 0, 90], color: "#40d010", glow: 1.6}
      - {shape: prism, sides: 5, at: [0, 0, 0], size: [0.41, 0.41, 0.16], turn: [0, 0, 90], color: "#f0ffb0", glow: 4}
  shot.bolt:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0], size: [0.38, 0.38, 0.1], turn: [0, 0, 90], color: "#e01080", glow: 1.6}
      - {shape: prism, sides: 8, at: [0, 0, 0], size: [0.21, 0.21, 0.16], turn: [0, 0, 90], color: "#ffffff", glow: 4}
  shot.orb:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0], size: [0.56, 0.56, 0.1], turn: [0, 0, 90], color: "#e01080", glow: 1.6}
      - {shape: prism, sides: 8, at: [0, 0, 0], size: [0.31, 0.31, 0.16], turn: [0, 0, 90], color: "#ffffff", glow: 4}
  shot.spark:
    parts:
      - {shape: prism, sides: 6, at: [0, 0, 0], size: [0.62, 0.36, 0.1], turn: [0, 0, 90], color: "#e01080", glow: 1.6}
      - {shape: prism, sides: 6, at: [0, 0, 0], size: [0.34, 0.2, 0.16], turn: [0, 0, 90], color: "#ffffff", glow: 4}
  badge.scatter:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0], size: [0.92, 0.92, 0.12], turn: [0, 0, 90], color: "#fff0c0", glow: 0.6}
      - {shape: prism, sides: 8, at: [0, 0.2, 0], size: [0.72, 0.72, 0.1], turn: [0, 0, 90], color: "#3828c0", glow: 0.5}
      - {shape: pole, sides: 4, at: [-0.3, 0, 0.05], to: [-0.95, 0, 0.34], size: [0.5, 0.1, 0.5], profile: [1, 0.8, 0], color: "#ffffff", glow: 0.5}
      - {shape: pole, sides: 4, at: [0.3, 0, 0.05], to: [0.95, 0, 0.34], size: [0.5, 0.1, 0.5], profile: [1, 0.8, 0], color: "#ffffff", glow: 0.5}
      - {at: [0, 0.36, 0.18], size: [0.32, 0.08, 0.09], color: "#ffffff", glow: 3}
      - {at: [0, 0.36, 0], size: [0.32, 0.08, 0.09], color: "#ffffff", glow: 3}
      - {at: [0, 0.36, -0.18], size: [0.32, 0.08, 0.09], color: "#ffffff", glow: 3}
      - {at: [-0.12, 0.36, 0.09], size: [0.09, 0.08, 0.2], color: "#ffffff", glow: 3}
      - {at: [0.12, 0.36, -0.09], size: [0.09, 0.08, 0.2], color: "#ffffff", glow: 3}
  badge.lance:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0], size: [0.92, 0.92, 0.12], turn: [0, 0, 90], color: "#fff0c0", glow: 0.6}
      - {shape: prism, sides: 8, at: [0, 0.2, 0], size: [0.72, 0.72, 0.1], turn: [0, 0, 90], color: "#0858d0", glow: 0.5}
      - {shape: pole, sides: 4, at: [-0.3, 0, 0.05], to: [-0.95, 0, 0.34], size: [0.5, 0.1, 0.5], profile: [1, 0.8, 0], color: "#ffffff", glow: 0.5}
      - {shape: pole, sides: 4, at: [0.3, 0, 0.05], to: [0.95, 0, 0.34], size: [0.5, 0.1, 0.5], profile: [1, 0.8, 0], color: "#ffffff", glow: 0.5}
      - {at: [-0.09, 0.36, 0], size: [0.11, 0.08, 0.44], color: "#ffffff", glow: 3}
      - {at: [0.02, 0.36, -0.17], size: [0.32, 0.08, 0.1], color: "#ffffff", glow: 3}
  badge.comet:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0], size: [0.92, 0.92, 0.12], turn: [0, 0, 90], color: "#fff0c0", glow: 0.6}
      - {shape: prism, sides: 8, at: [0, 0.2, 0], size: [0.72, 0.72, 0.1], turn: [0, 0, 90], color: "#188010", glow: 0.5}
      - {shape: pole, sides: 4, at: [-0.3, 0, 0.05], to: [-0.95, 0, 0.34], size: [0.5, 0.1, 0.5], profile: [1, 0.8, 0], color: "#ffffff", glow: 0.5}
      - {shape: pole, sides: 4, at: [0.3, 0, 0.05], to: [0.95, 0, 0.34], size: [0.5, 0.1, 0.5], profile: [1, 0.8, 0], color: "#ffffff", glow: 0.5}
      - {at: [-0.11, 0.36, 0], size: [0.1, 0.08, 0.44], color: "#ffffff", glow: 3}
      - {at: [0, 0.36, -0.17], size: [0.32, 0.08, 0.1], color: "#ffffff", glow: 3}
      - {at: [0, 0.36, 0.17], size: [0.32, 0.08, 0.1], color: "#ffffff", glow: 3}
  badge.life:
    parts:
      - {shape: prism, sides: 8, at: [0, 0, 0], size: [0.92, 0.92, 0.12], turn: [0, 0, 90], color: "#fff0c0", glow: 0.6}
      - {shape: prism, sides: 8, at: [0, 0.2, 0], size: [0.72, 0.72, 0.1], turn: [0, 0, 90], color: "#00a088", glow: 0.5}
      - {shape: pole, sides: 4, at: [-0.3, 0, 0.05], to: [-0.95, 0, 0.34], size: [0.5, 0.1, 0.5], profile: [1, 0.8, 0], color: "#ffffff", glow: 0.5}
      - {shape: pole, sides: 4, at: [0.3, 0, 0.05], to: [0.95, 0, 0.34], size: [0.5, 0.1, 0.5], profile: [1, 0.8, 0], color: "#ffffff", glow: 0.5}
      - {at: [0, 0.36, 0], size: [0.12, 0.08, 0.46], color: "#ffffff", glow: 3}
      - {at: [-0.09, 0.36, 0.13], size: [0.12, 0.08, 0.1], color: "#ffffff", glow: 3}
      - {at: [0, 0.36, -0.19], size: [0.3, 0.08, 0.08], color: "#ffffff", glow: 3}
  heart:
    parts:
      - {shape: prism, sides: 8, at: [-0.16, 0, 0.12], size: [0.42, 0.42, 0.2], turn: [0, 0, 90], color: "#ff2040", glow: 0.8, repeat: [2, 1], step: [0.32, 0, 0]}
      - {at: [0, 0, -0.06], size: [0.44, 0.2, 0.44], turn: [0, 45, 0], color: "#ff2040", glow: 0.8}
  gem:
    parts:
      - {shape: prism, sides: 6, size: [0.56, 0.56, 0.72], profile: [0, 0.55, 1, 0.5], color: "#ffc818", glow: 0.35}
