format: 1

kinds:
  monk:
    name: Monk
    figure: monk
    voice: suen
    health: 140
    speed: 2.1
    light: staff.sweep
    heavy: staff.crash
    finisher: staff.verdict
    dodge: 2.8
    parry: 6
    stagger: 1.6s
    vigour: 30
    composure: 9
    charms: [ember, tide, mend]
  warden:
    name: Keeper of the Ninth Gate
    figure: warden
    voice: keeper
    team: red
    health: 1100
    speed: 1.7
    stride: 1.7
    girth: 0.7
    height: 3.5
    score: 5000
    steadfast: true
    stagger: 3.2s
    composure: 1.5
    repertoire: [glaive.cleave, glaive.reap, glaive.toll]
    rest: 1.5s
    engage: 9
    becomes: warden.kindled
    becomes_at: 0.5
  warden.kindled:
    like: warden
    name: The Furnace Unsealed
    figure: warden.kindled
    speed: 2.2
    repertoire: [pyre.fall, pyre.wheel, pyre.wave, pyre.reap]
    rest: 1.2s

strikes:
  staff.sweep: {startup: 13, active: 4, recovery: 24, reach: 1.8, arc: 150, lunge: 1.6, damage: 22, posture: 4, stamina: 10, motion: sweep, next: staff.return}
  staff.return: {like: staff.sweep, damage: 24, lunge: 0.9, motion: backsweep, next: staff.jab}
  staff.jab: {like: staff.sweep, startup: 14, reach: 2, arc: 50, damage: 27, posture: 5, motion: thrust, next: staff.wheel}
  staff.wheel: {startup: 20, active: 8, recovery: 30, reach: 1.9, arc: 360, lunge: 1, damage: 41, posture: 8, stamina: 14, knock: 1, weight: heavy, motion: spin, trail: "#ffc860"}
  staff.crash: {startup: 32, active: 4, recovery: 32, reach: 1.9, arc: 70, lunge: 2, damage: 68, posture: 20, stamina: 26, knock: 2, weight: heavy, motion: slam, trail: "#ffc860"}
  staff.verdict: {startup: 52, active: 4, recovery: 50, reach: 1.9, blast: 1.2, lunge: 3.5, damage: 330, posture: 0, knock: 1, weight: colossal, motion: vault, trail: "#fff0b8"}

  glaive.cleave: {startup: 46, active: 5, recovery: 62, reach: 3.6, arc: 50, lunge: 1.8, damage: 34, posture: 30, knock: 1, telegraph: glint, weight: heavy, motion: slam, trail: "#b8d4ff"}
  glaive.reap: {startup: 40, active: 8, recovery: 40, reach: 3.7, arc: 170, lunge: 1.5, damage: 26, posture: 24, knock: 1, telegraph: glint, weight: heavy, motion: sweep, trail: "#b8d4ff", next: glaive.return}
  glaive.return: {startup: 28, active: 12, recovery: 34, reach: 3.7, arc: 170, lunge: 1.5, damage: 26, posture: 24, knock: 1, telegraph: glint, weight: heavy, motion: backsweep, trail: "#b8d4ff"}
  glaive.toll: {startup: 66, active: 4, recovery: 96, reach: 3.1, blast: 2, lunge: 1.5, damage: 48, posture: 40, knock: 3, telegraph: unblockable, weight: colossal, motion: slam, trail: "#ff5030"}

  pyre.fall: {startup: 76, active: 4, recovery: 96, reach: 2.9, blast: 2.4, lunge: 8, nearest: 3, damage: 56, posture: 40, knock: 3.5, telegraph: unblockable, weight: colossal, motion: leap, trail: "#ffa030"}
  pyre.wave: {like: glaive.return, startup: 40, active: 6, recovery: 50, lunge: 0, nearest: 4, missile: pyre.crescent, trail: "#ff7a28"}
  pyre.wheel: {startup: 44, active: 14, recovery: 60, reach: 3.8, arc: 360, lunge: 1.5, damage: 52, posture: 36, knock: 3.6, telegraph: glint, weight: heavy, motion: spin, trail: "#ff7a28"}
  pyre.reap: {like: glaive.reap, startup: 36, damage: 32, posture: 22, trail: "#ff7a28", next: pyre.return}
  pyre.return: {like: glaive.return, damage: 32, posture: 22, trail: "#ff7a28", next: pyre.cleave}
  pyre.cleave: {like: glaive.cleave, startup: 40, damage: 44, posture: 34, trail: "#ff7a28"}

charms:
  ember: {name: Ember, icon: flame, will: 25, cooldown: 5s, damage: 45, radius: 4, delay: 0.4s, motion: plant, color: "#ffa030"}
  tide: {name: Tide, icon: wave, will: 45, cooldown: 14s, missile: tide.lance, delay: 0.55s, motion: hurl, color: "#58c8ff"}
  mend: {name: Mend, icon: leaf, will: 30, cooldown: 10s, heal: 40, delay: 0.6s, motion: pray, color: "#7ce89a"}

missiles:
  tide.lance: {speed: 13, life: 2s, homing: true, girth: 0.25, damage: 110, color: "#58c8ff", glow: 0.3, model: tide.lance, wake: tide.wake, sound: tide.burst, cue: tide.burst}
  pyre.crescent: {speed: 11, life: 2s, girth: 0.7, damage: 30, color: "#ff5a1c", glow: 0.4, model: pyre.crescent, wake: pyre.wake, sound: pyre.burst, cue: pyre.burst}
