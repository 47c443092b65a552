format: 1

weapons:
  longsword: {name: Longsword, melee: true, model: weapon.longsword, icon: takedown, draw_sound: longsword.draw, stow_sound: blade.sheathe}
  sabre: {name: Sabre, melee: true, model: weapon.sabre, icon: takedown, draw_sound: sabre.draw, stow_sound: blade.sheathe}
  dirk: {name: Dirk, melee: true, model: weapon.dirk, icon: takedown, draw_sound: dirk.draw, stow_sound: blade.sheathe}

kinds:
  duellist:
    {name: Duellist, figure: duellist, weapon: longsword, health: 140, speed: 2.1, light: sword.cut, heavy: sword.fall, dodge: 2.8, parry: 6, stagger: 1.6s, vigour: 30}

strikes:
  sword.cut: {startup: 14, active: 4, recovery: 24, reach: 1.6, arc: 150, lunge: 1.4, damage: 20, posture: 4, stamina: 10, motion: sweep, next: sword.return, trail: "#e8f0ff50"}
  sword.return: {like: sword.cut, lunge: 0.9, motion: backsweep, next: sword.thrust}
  sword.thrust: {startup: 14, reach: 1.8, arc: 50, lunge: 1.4, damage: 26, posture: 5, stamina: 10, motion: thrust, trail: "#e8f0ff50"}
  sword.fall: {startup: 30, recovery: 32, reach: 1.7, arc: 70, lunge: 2, damage: 55, posture: 18, stamina: 24, knock: 1.2, weight: heavy, motion: slam, trail: "#e8f0ff70"}

figures:
  duellist:
    palette: {coat: "#26304a", lining: "#b8342c", steel: "#aab6c8", brass: "#d9a63c", leather: "#3a2a24", cloth: "#d8d2c4", dark: "#15151c"}
    parts:
      - {bone: hips, at: [0, 0, -0.02], size: [0.25, 0.35, 0.24], bevel: 0.28, color: coat}
      - {bone: hips, at: [0, 0, 0.08], size: [0.265, 0.35, 0.07], bevel: 0.25, color: leather}
      - {bone: hips, at: [0.135, 0, 0.08], size: [0.02, 0.07, 0.07], color: brass}
      - {bone: hips, at: [-0.19, 0.085, -0.26], size: [0.02, 0.17, 0.62], turn: [0, 12, -5], profile: [1.1, 0.9], mirror: true, color: coat}
      - {bone: hips, at: [0.15, 0, -0.16], size: [0.015, 0.12, 0.42], turn: [0, -5, 0], profile: [0.1, 1, 1, 1], color: lining}
      - {bone: chest, at: [0, 0, 0.22], size: [0.25, 0.4, 0.46], bevel: 0.25, profile: [[0.84, 0.72], [0.94, 0.84], [1.02, 1], [0.7, 0.86]], color: coat}
      - {bone: chest, shape: prism, sides: 5, at: [0.055, 0, 0.26], size: [0.24, 0.36, 0.3], turn: [36, 0, 0], profile: [0.7, 1, 0.82], color: steel}
      - {bone: chest, shape: prism, sides: 7, at: [-0.01, 0, 0.45], size: [0.27, 0.32, 0.12], profile: [1, 0.9, 0.6], color: lining}
      - {bone: head, shape: prism, sides: 7, at: [0.01, 0, 0.13], size: [0.23, 0.205, 0.28], profile: [0.78, 1, 1, 0.8, 0.2], color: steel}
      - {bone: head, at: [0.085, 0, 0.14], size: [0.08, 0.15, 0.022], color: dark}
      - {bone: head, at: [0.105, 0, 0.08], size: [0.04, 0.025, 0.12], color: dark}
      - {bone: head, shape: pole, sides: 4, at: [0.02, 0, 0.28], to: [-0.3, 0, 0.16], size: [0.11, 0.05, 1], profile: [0.4, 1, 0.8, 0], color: lining}
      - {bone: upper-arm, shape: prism, sides: 5, at: [0, 0.01, -0.14], size: [0.125, 0.12, 0.32], color: coat}
      - {bone: upper-arm, shape: prism, sides: 6, at: [0, 0.025, -0.01], size: [0.2, 0.19, 0.14], turn: [0, 0, 20], profile: [1, 0.9, 0.45], color: steel}
      - {bone: forearm, shape: prism, sides: 5, at: [0, 0, -0.12], size: [0.115, 0.11, 0.28], profile: [0.7, 0.8, 1], color: cloth}
      - {bone: hand, at: [0, 0, -0.015], size: [0.09, 0.075, 0.1], color: leather}
      - {bone: thigh, shape: prism, sides: 5, at: [0, 0, -0.22], size: [0.19, 0.18, 0.48], profile: [0.78, 1], color: dark}
      - {bone: shin, shape: prism, sides: 5, at: [0, 0, -0.21], size: [0.17, 0.16, 0.46], profile: [0.62, 0.7, 0.85, 1], color: leather}
      - {bone: shin, shape: ball, sides: 5, at: [0.06, 0, -0.01], size: [0.1, 0.13, 0.15], color: steel}
      - {bone: foot, at: [0.05, 0, -0.04], size: [0.25, 0.1, 0.08], profile: [1, [0.6, 0.8]], color: leather}

# A hilt is at the origin, with the blade along x and its edge downward.
models:
  weapon.longsword:
    fx_weapon: {from: [0.16, 0, 0], to: [1.1, 0, 0]}
    palette: {steel: "#e4ecf8", fuller: "#4a566c", brass: "#d9a63c", wrap: "#3a1c1c", gem: "#d83038"}
    parts:
      - {shape: pole, sides: 5, at: [-0.17, 0, 0], to: [0.08, 0, 0], size: 0.04, color: wrap}
      - {shape: ball, sides: 5, at: [-0.195, 0, 0], size: [0.075, 0.05, 0.075], color: brass}
      - {shape: prism, sides: 4, at: [0.085, 0, 0], size: [0.085, 0.06, 0.16], profile: [0.6, 1, 0.6], color: brass}
      - {shape: pole, sides: 4, at: [0.08, 0, 0.04], to: [0.135, 0, 0.185], size: 0.05, profile: [0.9, 0.6, 1, 0], color: brass}
      - {shape: pole, sides: 4, at: [0.08, 0, -0.04], to: [0.135, 0, -0.185], size: 0.05, profile: [0.9, 0.6, 1, 0], color: brass}
      - {shape: ball, sides: 4, at: [0.085, 0, 0], size: [0.04, 0.075, 0.04], color: gem, glow: 0.6}
      - {shape: prism, sides: 6, at: [0.53, 0, 0], size: [0.115, 0.03, 0.84], turn: [0, 90, 0], profile: [1, 0.86, 0.84, 0.8, 0.74], color: steel}
      - {shape: prism, sides: 6, at: [1.035, 0, 0], size: [0.115, 0.03, 0.17], turn: [0, 90, 0], profile: [0.74, 0], color: steel}
      - {at: [0.4, 0, 0], size: [0.02, 0.034, 0.54], turn: [0, 90, 0], profile: [1, 1, [0.2, 0.85]], color: fuller}
  weapon.sabre:
    fx_weapon: {from: [0.14, 0, -0.01], to: [0.98, 0, 0.07]}
    palette: {steel: "#d4dae0", brass: "#c8963c", wrap: "#16323a", tassel: "#1f8c8c"}
    parts:
      - {shape: pole, sides: 5, at: [-0.16, 0, -0.012], to: [0.08, 0, 0], size: 0.04, color: wrap}
      - {shape: pole, sides: 4, at: [-0.15, 0, -0.01], to: [-0.21, 0, -0.04], size: 0.065, profile: [0.7, 1, 0.3], color: brass}
      - {shape: pole, sides: 4, at: [-0.2, 0, -0.04], to: [-0.24, 0, -0.2], size: 0.05, profile: [0.2, 0.7, 1], color: tassel}
      - {shape: prism, sides: 8, at: [0.085, 0, 0], size: [0.15, 0.1, 0.02], turn: [0, 90, 0], color: brass}
      - {shape: prism, sides: 6, at: [0.26, 0, -0.005], size: [0.08, 0.028, 0.35], turn: [0, 92, 0], profile: [0.9, 1], color: steel}
      - {shape: prism, sides: 6, at: [0.58, 0, 0.002], size: [0.1, 0.026, 0.32], turn: [0, 85, 0], profile: [0.8, 1.15], color: steel}
      - {shape: prism, sides: 6, at: [0.87, 0, 0.06], size: [0.12, 0.026, 0.31], turn: [0, 72, 0], profile: [0.96, 1, 0.65, 0], color: steel}
  weapon.dirk:
    fx_weapon: {from: [0.09, 0, 0], to: [0.52, 0, 0]}
    palette: {steel: "#e4ecf8", brass: "#d9a63c", wrap: "#20202a"}
    parts:
      - {shape: pole, sides: 5, at: [-0.08, 0, 0], to: [0.06, 0, 0], size: 0.038, color: wrap}
      - {shape: ball, sides: 5, at: [-0.095, 0, 0], size: 0.05, color: brass}
      - {shape: prism, sides: 4, at: [0.065, 0, 0], size: [0.04, 0.05, 0.18], profile: [0.3, 1, 0.3], color: brass}
      - {shape: prism, sides: 6, at: [0.305, 0, 0], size: [0.085, 0.026, 0.45], turn: [0, 90, 0], profile: [0.8, 1, 0.7, 0], color: steel}
