format: 1

kinds:
  soldier: {name: Soldier, figure: soldier, weapon: carbine, speed: 1.9, cost: 50, build_time: 5s, score: 200}
  assaulter:
    {name: Assaulter, figure: soldier, voice: reyes, weapon: kr7, speed: 2.3, accuracy: 0.3, sight: 26, cone: 80, cover: true, grenade: frag, charges: 1, mend: 7}
  irregular:
    {name: Irregular, figure: irregular, voice: irregular, team: red, weapon: militia-rifle, speed: 1.7, accuracy: 0.2, sight: 26, cone: 80, cover: true, grenade: frag, grenades: 1, score: 100}
  irregular.veteran: {like: irregular, name: Veteran, figure: irregular.veteran, accuracy: 0.25, score: 150}

weapons:
  kr7:
    name: KR-7 Carbine
    model: weapon.kr7
    icon: kr7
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
    zoom: 1.7
    noise: 30
    sound: shot.kr7
    handling: weapon.rifle-reload
    flash: muzzle.daylight
    flame: flame.rifle
    view: {model: view.kr7, magazine: view.magazine, hand: view.glove, sleeve: view.sleeve, case: view.case}
  militia-rifle:
    name: Militia rifle
    model: weapon.militia-rifle
    long: true
    length: 0.66
    damage: 7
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
    handling: weapon.militia-reload
    flash: muzzle.incoming
    flame: flame.rifle

missiles:
  frag:
    {speed: 11, gravity: 9.8, bounce: 0.3, life: 2.6s, girth: 0.06, damage: 150, blast: 4.5, noise: 45, model: grenade.frag, spin: 620,
     color: "#fff4e060", trail: 1.2, sound: explosion.frag, cue: explosion.frag}
