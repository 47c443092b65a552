format: 1

cells:
  tactical: {title: Tactical shooter, camera: first-person, look: dust, hud: tactical, floor: dirt, wall: plaster}
  stealth: {title: Stealth, camera: shoulder, look: night, hud: stealth, floor: concrete, wall: concrete}
  tactics: {title: Real-time tactics, camera: isometric, look: diorama, hud: tactics, floor: grass, wall: brick}
  arpg: {title: Action RPG, camera: orbit, look: temple, hud: arpg, floor: snow, wall: lacquer}
  rts: {title: Real-time strategy, camera: overhead, look: mesa, hud: rts, floor: regolith, wall: rock}
  arcade: {title: Arcade, camera: side, look: jungle, hud: arcade, floor: turf, wall: ruin}

cameras:
  first-person: {rig: eyes, fov: 84}
  shoulder: {rig: follow, fov: 72, distance: 4, side: 0.85, lift: -0.12, pitch: 5, lag: 0.45s}
  isometric: {rig: fixed, fov: 20, distance: 62, heading: -135, pitch: 37, lag: 0.6s}
  orbit: {rig: follow, fov: 66, distance: 4.6, side: 0.2, lift: -0.15, pitch: 9, lag: 0.9s, lock: true}
  overhead: {rig: fixed, fov: 46, distance: 30, heading: -90, pitch: 55, lag: 1.1s, sweep: 7}
  side: {rig: fixed, fov: 36, distance: 24, heading: -90, pitch: 7, lift: 0.9, lag: 0.35s}
