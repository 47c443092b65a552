format: 1

# Presets for the theatre's rigs. A cell's first for a rig is what that rig gives there.
feeds:
  follow.chase: {title: Chase, rig: follow, fov: 66, distance: 4.4, heading: -16, pitch: 13, span: 15, lead: 2}
  follow.close: {like: follow.chase, title: Close, fov: 54, distance: 2.6, heading: -28, pitch: 5, span: 10, lead: 1}
  follow.front: {like: follow.chase, title: From the front, fov: 52, distance: 4, heading: 155, pitch: 6, lead: -1}
  follow.high: {like: follow.chase, title: High, fov: 50, distance: 15, pitch: 42, span: 24}
  free.drone: {title: Drone, rig: free, fov: 58, distance: 15, pitch: 36, heading: 30, orbit: 3, span: 26}
  free.wide: {like: free.drone, title: Wide, fov: 84, distance: 24, span: 36}
  map.area: {title: Tactical map, rig: map, span: 56, exposure: 1.1}
  map.stage: {like: map.area, title: Whole stage, span: 160}
  map.close: {like: map.area, title: Close quarters, span: 28}
  objective.watch: {title: Objective, rig: objective, fov: 56, distance: 13, pitch: 24, sweep: 14, span: 20}
  objective.orbit: {like: objective.watch, title: Circling, distance: 16, pitch: 36, sweep: 0, orbit: 9, span: 28}
  rail.touchline: {title: Touchline, rig: rail, distance: 13, pitch: 18, lead: 3, span: 15}
  rail.wire: {like: rail.touchline, title: Overhead wire, distance: 18, pitch: 45, lead: -8, span: 26}

  follow.bodyguard: {like: follow.chase, title: On the heels, cells: [tactical], fov: 72, distance: 3.5, heading: -20, pitch: 10}
  rail.street: {like: rail.touchline, title: Down the street, cells: [tactical], lead: -7, span: 14}
  free.rooftops: {like: free.drone, title: Over the street, cells: [tactical], distance: 11, heading: 90, orbit: 0, sweep: 20}
  map.block: {like: map.area, title: The block, cells: [tactical], span: 46, exposure: 1}

  follow.shadow: {like: follow.chase, title: Shadow, cells: [stealth], distance: 3.8, exposure: 1.35}
  map.blueprint: {like: map.area, title: Site plan, cells: [stealth], span: 42, exposure: 2.6}
  objective.camera: {like: objective.watch, title: Surveillance, cells: [stealth], sweep: 22, exposure: 1.6}
  rail.gantry: {like: rail.touchline, title: Gantry, cells: [stealth], pitch: 36, span: 11, exposure: 1.6}
  free.searchlight: {like: free.drone, title: Rooftops, cells: [stealth], distance: 16, exposure: 1.6}

  follow.miniature: {like: follow.high, title: Miniature, cells: [tactics], fov: 36, distance: 16, heading: -35, pitch: 30}
  free.table: {like: free.drone, title: Round the table, cells: [tactics], distance: 20, pitch: 30}
  map.table: {like: map.area, title: Map table, cells: [tactics], span: 50, exposure: 0.85}

  follow.duel: {like: follow.chase, title: Duel, cells: [arpg], distance: 5.6, heading: -38, pitch: 9}
  objective.arena: {like: objective.watch, title: Arena, cells: [arpg], distance: 10, heading: 55, pitch: 14}
  free.crane: {like: free.drone, title: Crane, cells: [arpg], distance: 11, pitch: 24}
  map.court: {like: map.area, title: The court, cells: [arpg], span: 44}

  follow.squad: {like: follow.high, title: With the army, cells: [rts], distance: 17, heading: -25, pitch: 24}
  map.theatre: {like: map.area, title: Theatre of war, cells: [rts], span: 110}
  objective.siege: {like: objective.watch, title: Siege, cells: [rts], distance: 26, pitch: 26}
  rail.front: {like: rail.touchline, title: Along the front, cells: [rts], distance: 30, pitch: 22, span: 36}
  free.flyover: {like: free.drone, title: Flyover, cells: [rts], distance: 36, pitch: 26}

  follow.sprite: {like: follow.chase, title: Big sprites, cells: [arcade], span: 14}
  map.level: {like: map.area, title: The level, cells: [arcade], span: 44, exposure: 1}
  rail.scroll: {like: rail.touchline, title: Side on, cells: [arcade], lead: 6, span: 19}
