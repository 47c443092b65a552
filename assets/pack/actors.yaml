format: 1

kinds:
  operative: {name: Operative, figure: operative, weapon: suppressed-pistol, ripples: true}
  infiltrator: {like: operative, voice: mara}
  guard:
    {name: Guard, figure: guard, voice: guard, team: red, weapon: carbine, accuracy: 0.3, sight: 13, finds_bodies: true, scrutiny: 1.5, score: 100,
     impostor: guard.impostor, undressed: guard.undressed}
  sentry: {like: guard, name: Sentry, figure: sentry, voice: sentry, sight: 15, cone: 45, impostor: sentry}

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
    handling: weapon.carbine-reload
    flash: muzzle.flash
