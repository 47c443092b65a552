format: 1

kinds:
  operative: {name: Operative, figure: operative, weapon: suppressed-pistol}
  guard:
    {name: Guard, figure: guard, voice: guard, team: red, weapon: carbine, accuracy: 0.3, sight: 13, score: 100}
  sentry: {like: guard, name: Sentry, figure: sentry, voice: sentry, sight: 15, cone: 45}
  soldier: {name: Soldier, figure: soldier, weapon: carbine, speed: 1.9, cost: 50, build_time: 5s, score: 200}
  commando: {like: soldier, name: Commando, figure: commando, lives: 3, speed: 2.4}
  monk: {name: Monk, figure: monk, health: 140, speed: 1.9, charms: [mend, ember, tide]}
  warden:
    {name: Warden, figure: warden, team: red, health: 600, weapon: carbine, accuracy: 0.5, sight: 18, cone: 80, score: 5000}
  engineer:
    {name: Engineer, figure: engineer, health: 60, cost: 50, income: 5, supply: 2, builds: [engineer, soldier, commando]}

weapons:
  suppressed-pistol:
    name: Suppressed pistol
    model: weapon.pistol
    icon: pistol
    length: 0.33
    damage: 50
    range: 30
    interval: 0.3s
    magazine: 8
    reserve: 16
    reload: 1.4s
    noise: 3
    sound: shot.suppressed
    flash: muzzle.suppressed
  pistol: {like: suppressed-pistol, name: Pistol, damage: 34, noise: 25, sound: shot.pistol, flash: muzzle.flash}
  carbine:
    name: Carbine
    model: weapon.rifle
    long: true
    length: 0.62
    damage: 12
    range: 60
    interval: 0.12s
    magazine: 30
    reserve: 90
    reload: 2s
    noise: 35
    sound: shot.rifle
    flash: muzzle.flash

charms:
  mend: {name: Mend, icon: leaf, will: 30, cooldown: 10s, heal: 40}
  ember: {name: Ember, icon: flame, will: 25, cooldown: 5s, damage: 45, radius: 4}
  tide: {name: Tide, icon: wave, will: 45, cooldown: 14s, damage: 80, radius: 7}
