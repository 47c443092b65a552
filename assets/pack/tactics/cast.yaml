format: 1

kinds:
  knife-thrower:
    name: Knife thrower
    figure: knife-thrower
    voice: wren
    health: 80
    speed: 2.4
    abilities: [thrown-knife, thrown-stone]
    tint: "#ff74ac"
    portrait:
      - {icon: beret.hair, color: "#33201c"}
      - {icon: beret.coat, color: "#e4d8bc"}
      - {icon: beret.face, color: "#e8b48e"}
      - {icon: beret.shade, color: "#c4876a"}
      - {icon: beret.whites, color: "#f6ecdc"}
      - {icon: beret.features, color: "#33201c"}
      - {icon: beret.hat, color: "#d23c6c"}
      - {icon: beret.folds, color: "#92244c"}
  long-rifle:
    name: Marksman
    figure: long-rifle
    voice: corvin
    health: 100
    speed: 2.3
    weapon: hunting-rifle
    abilities: [long-shot, field-dressing]
    tint: "#74ccff"
    portrait:
      - {icon: brim.cape, color: "#3672b0"}
      - {icon: brim.face, color: "#a8724e"}
      - {icon: brim.shade, color: "#7c4e36"}
      - {icon: brim.whiskers, color: "#e4e2da"}
      - {icon: brim.features, color: "#1e1a1e"}
      - {icon: brim.hat, color: "#244c7c"}
      - {icon: brim.feather, color: "#e8f2f8"}
  demolisher:
    name: Sapper
    figure: demolisher
    voice: odo
    health: 150
    speed: 2.3
    girth: 0.36
    abilities: [satchel-charge, spade-blow]
    tint: "#ffc040"
    portrait:
      - {icon: beard.coat, color: "#d98a26"}
      - {icon: beard.face, color: "#e8a684"}
      - {icon: beard.shade, color: "#c47a60"}
      - {icon: beard.beard, color: "#9a3f18"}
      - {icon: beard.hat, color: "#4e3a2a"}
      - {icon: beard.features, color: "#2a1a14"}
      - {icon: beard.goggles, color: "#e0b450"}
      - {icon: beard.lenses, color: "#86c4cc"}
  fusilier:
    name: Fusilier
    figure: fusilier
    voice: fusilier
    team: red
    health: 60
    weapon: service-rifle
    accuracy: 0.8
    sight: 10.5
    near_sight: 5
    cone: 30
    sweep: 28
    finds_bodies: true
  commandant: {like: fusilier, name: Commandant, figure: commandant, weapon: pistol, sight: 8.5, near_sight: 4}
  field-gun: {name: Field gun, figure: field-gun, team: red, health: 150, speed: 0, girth: 1.1, height: 1.9}

weapons:
  service-rifle:
    {name: Service rifle, model: weapon.bolt-rifle, long: true, length: 0.85, damage: 26, range: 30, interval: 0.9s, magazine: 5, reserve: 40, reload: 2.2s, noise: 25, sound: shot.service-rifle,
     handling: weapon.clip-reload, flash: muzzle.bolt-rifle}
  hunting-rifle: {like: service-rifle, name: Hunting rifle, model: weapon.scoped-rifle, length: 1.02, damage: 20, reserve: 5, sound: shot.long}

abilities:
  thrown-knife: {name: Knife, icon: thrown-knife, range: 6.5, wind_up: 0.5s, recovery: 0.55s, cooldown: 8s, missile: thrown-knife}
  thrown-stone: {name: Stone, icon: thrown-stone, aimed_at: ground, range: 12, wind_up: 0.4s, recovery: 0.4s, cooldown: 6s, missile: thrown-stone}
  long-shot: {name: Long shot, icon: long-shot, gesture: shoot, range: 24, wind_up: 0.9s, recovery: 0.7s, cooldown: 2s, charges: 3, damage: 100, noise: 7}
  field-dressing: {name: Dressing, icon: field-dressing, aimed_at: friend, gesture: tend, range: 1.1, wind_up: 1.4s, recovery: 0.5s, charges: 2, heal: 60}
  satchel-charge: {name: Satchel, icon: satchel-charge, aimed_at: ground, gesture: lob, range: 8, wind_up: 0.6s, recovery: 0.5s, cooldown: 5s, charges: 2, missile: satchel-charge}
  spade-blow: {name: Spade, icon: spade-blow, gesture: swing, model: spade, range: 1.3, wind_up: 0.5s, recovery: 0.6s, cooldown: 3s, damage: 100}

missiles:
  thrown-knife: {speed: 16, homing: true, life: 1s, girth: 0.05, damage: 100, model: thrown-knife, spin: 1500, color: "#ffe4ee", trail: 1.6, sound: knife.strike}
  thrown-stone: {speed: 9, gravity: 12, life: 4s, noise: 5.5, model: thrown-stone, spin: 400, color: "#fff4dcc0", trail: 1.2, sound: stone.clatter, cue: stone.lands}
  satchel-charge:
    {speed: 6.5, gravity: 16, bounce: 0.08, life: 1.3s, damage: 260, blast: 3.6, noise: 30, girth: 0.2, model: satchel-charge, spin: 300, color: "#ffb040", glow: 0.07, trail: 0.9, sound: satchel.blast, cue: satchel.blast}
