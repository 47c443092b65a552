format: 1

kinds:
  commando: {name: Commando, figure: commando, weapon: pulse-gun, health: 3, lives: 3, speed: 5.5, girth: 0.25, jump: 3.3, mercy: 1.2s}

  raider: {name: Raider, figure: raider, team: red, health: 1, speed: 3.6, score: 100, conduct: runner, wakes: 15, touch: 1, blasts: 1}
  marksman:
    {like: raider, name: Marksman, figure: marksman, weapon: bolt-rifle, health: 2, score: 300, conduct: still, wakes: 13, barrage: [{patterns: [snipe]}]}
  springer:
    {like: raider, name: Springer, figure: springer, health: 3, speed: 3.4, girth: 0.55, height: 1.1, score: 200, conduct: hopper, jump: 2.4, period: 0.7s}
  hornet:
    {like: raider, name: Hornet, figure: hornet, speed: 3.4, girth: 0.5, height: 0.9, score: 150, conduct: flyer, weave: [0, 0.8], period: 1.7s, wakes: 16}
  pillbox:
    {like: raider, name: Pillbox, figure: pillbox, health: 7, speed: 0, girth: 0.75, height: 1.7, score: 500, conduct: still, wakes: 13, barrage: [{patterns: [triple]}]}

  capsule.scatter: {like: hornet, name: Capsule, figure: capsule, speed: 2.6, girth: 0.6, touch: 0, score: 50, weave: [0, 0.5], drops: scatter}
  capsule.lance: {like: capsule.scatter, drops: lance}
  capsule.comet: {like: capsule.scatter, drops: comet}

  sun-idol:
    name: Sun Idol
    figure: sun-idol
    team: red
    health: 340
    speed: 0
    girth: 1.6
    height: 4.2
    score: 20000
    conduct: hoverer
    weave: [0.5, 0.45]
    period: 3.6s
    wakes: 14.5
    touch: 1
    blasts: 16
    barrage:
      - {patterns: [idol.fan]}
      - {below: 0.68, patterns: [idol.ring, idol.burst]}
      - {below: 0.36, patterns: [idol.spiral]}
  idol-fist:
    {name: Fist, figure: idol-fist, team: red, health: 70, speed: 0, girth: 0.8, height: 1.5, score: 2000, conduct: hoverer, weave: [0.7, 0.35], period: 2.3s, touch: 1, blasts: 3, barrage: [{patterns: [fist.shot]}]}

patterns:
  snipe: {missile: bolt, windup: 0.6s, rest: 1.5s}
  triple: {missile: bolt, volleys: 3, interval: 0.22s, windup: 0.6s, rest: 1.6s, muzzle: [0.9, 1.25]}
  fist.shot: {missile: bolt, windup: 0.9s, rest: 2.4s, muzzle: [1.1, 0.75]}
  idol.fan: {missile: orb, count: 5, arc: 96, volleys: 2, interval: 0.55s, twist: 12, windup: 0.9s, rest: 0.9s, muzzle: [0, 1.1]}
  idol.ring: {missile: orb, count: 16, arc: 360, aimed: false, volleys: 3, interval: 0.6s, twist: 11.25, windup: 0.7s, rest: 0.3s, muzzle: [0, 1.1]}
  idol.burst: {missile: bolt, volleys: 4, interval: 0.12s, windup: 0.5s, rest: 0.6s, muzzle: [0, 1.1]}
  idol.spiral: {missile: spark, count: 4, arc: 360, aimed: false, volleys: 30, interval: 0.13s, twist: 11, windup: 0.6s, rest: 0.5s, muzzle: [0, 1.1]}

pickups:
  scatter: {name: Scatter!, weapon: scatter-gun, points: 500, model: badge.scatter, color: "#b8c4ff"}
  lance: {name: Lance!, weapon: lance-gun, points: 500, model: badge.lance, color: "#30d0ff"}
  comet: {name: Comet!, weapon: comet-gun, points: 500, model: badge.comet, color: "#80ff40"}
  extra-life: {name: 1UP, lives: 1, model: badge.life, color: "#ffffff"}
  heart: {name: Health, health: 3, model: heart, color: "#ff4060"}
  gem: {points: 250, model: gem, spin: 160}
