format: 1

# A scene's Director takes the band that has its cell's id. Each knob is [easiest, hardest]. Stealth has none.
bands:
  tactical: {aim: [0.85, 1.15], reaction: [520ms, 280ms], grenades: [0.75, 1.25]}
  tactics: {watches: team, patrols: [0.85, 1.15], cone: [45, 65]}
  arpg: {boss_damage: [0.8, 1.2], parry: [3, -3]}
  rts: {watches: team, campaign_only: true, economy: [0.85, 1.15], waves: [0.8, 1.2], scouting: [0.85, 1.15]}
  arcade: {spawns: [0.8, 1.2], patterns: [0.85, 1.15]}

huds:
  director: {theme: field, widgets: {director_panel: {anchor: left, offset: [0, 10]}}}
  director.tactics: {theme: dossier, widgets: {director_panel: {anchor: left, offset: [0, -70]}}}
  director.arcade: {theme: cabinet, widgets: {director_panel: {anchor: left, offset: [0, -100]}}}
  # In these two the hero is on the left.
  director.arpg: {theme: gilt, widgets: {director_panel: {anchor: right, offset: [0, 40]}}}
  director.stealth: {theme: phosphor, widgets: {director_panel: {anchor: right, offset: [0, -200]}}}

icons:
  director.faders: {shapes: ["line 9 -34,-48 -34,48", "line 9 0,-48 0,48", "line 9 34,-48 34,48", "disc -34,18 15", "disc 0,-22 15", "disc 34,4 15"]}
  director.wound: {shapes: ["fill 0,-50 29,2 -29,2", "disc 0,17 33"]}
  director.eye: {shapes: ["line 10 -52,0 -26,-27 0,-34 26,-27 52,0 26,27 0,34 -26,27 -52,0", "disc 0,0 18"]}
  director.flag: {shapes: ["line 11 -32,-50 -32,50", "fill -32,-48 46,-20 -32,10"]}
  director.clock: {shapes: ["arc 11 0,0 43 0 360", "line 11 0,-26 0,2 20,14"]}
  director.frost: {shapes: ["line 13 0,-50 0,50", "line 13 -43,-25 43,25", "line 13 -43,25 43,-25"]}
  director.up: {shapes: ["fill 0,-46 48,34 -48,34"]}
  director.down: {shapes: ["fill 0,46 -48,-34 48,-34"]}
  director.barred: {shapes: ["line 22 -36,-36 36,36", "line 22 -36,36 36,-36"]}
