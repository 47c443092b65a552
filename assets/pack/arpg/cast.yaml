format: 1

kinds:
  monk: {name: Monk, figure: monk, health: 140, speed: 1.9, charms: [mend, ember, tide]}
  warden:
    {name: Warden, figure: warden, team: red, health: 600, weapon: carbine, accuracy: 0.5, sight: 18, cone: 80, score: 5000}

charms:
  mend: {name: Mend, icon: leaf, will: 30, cooldown: 10s, heal: 40}
  ember: {name: Ember, icon: flame, will: 25, cooldown: 5s, damage: 45, radius: 4}
  tide: {name: Tide, icon: wave, will: 45, cooldown: 14s, damage: 80, radius: 7}
