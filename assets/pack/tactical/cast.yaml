format: 1

kinds:
  soldier: {name: Soldier, figure: soldier, weapon: carbine, speed: 1.9, cost: 50, build_time: 5s, score: 200}
  assaulter:
    {name: Assaulter, figure: soldier, weapon: service-rifle, speed: 2.3, accuracy: 0.3, sight: 26, cone: 80, cover: true, grenade: frag, charges: 1, mend: 12}
  irregular:
    {name: Irregular, figure: irregular, team: red, weapon: militia-rifle, speed: 1.7, accuracy: 0.22, sight: 26, cone: 80, cover: true, grenade: frag, grenades: 1, score: 100}
  irregular.veteran: {like: irregular, name: Veteran, figure: irregular.veteran, accuracy: 0.3, score: 150}

weapons:
  service-rifle:
    name: KR-7 Carbine
    model: weapon.service-rifle
    icon: service-rifle
    long: true
    length: 0.62
    damage: 28
    range: 80
    interval: 0.1s
    automatic: true
    magazine: 30
    reserve: 120
    reload: 2.2s
    spread: 1.6
    climb: 0.5
    drift: 0.2
    zoom: 1.45
    noise: 30
    sound: shot.service-rifle
    handling: weapon.rifle-reload
    flash: muzzle.daylight
    flame: flame.rifle
    view: {model: view.service-rifle, magazine: view.magazine, hand: view.glove, sleeve: view.sleeve, case: view.case}
  militia-rifle:
    name: Militia rifle
    model: weapon.militia-rifle
    long: true
    length: 0.66
    damage: 11
    range: 60
    interval: 0.13s
    automatic: true
    magazine: 24
    reserve: 240
    reload: 2.2s
    spread: 0.6
    climb: 0.15
    drift: 0.1
    noise: 30
    sound: shot.militia-rifle
    handling: weapon.rifle-reload
    flash: muzzle.incoming
    flame: flame.rifle

missiles:
  frag:
    {speed: 13, gravity: 9.8, bounce: 0.3, life: 2.4s, girth: 0.06, damage: 160, blast: 5, noise: 45, model: grenade.frag, spin: 620,
     color: "#fff4e060", trail: 1.2, sound: explosion.frag, cue: explosion.frag}
