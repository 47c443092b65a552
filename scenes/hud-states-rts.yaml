# Each widget of the strategy HUD at its extremes, over a small outpost.
format: 1
title: Strategy HUD states
cell: rts
duration: 20s

stage:
  props:
    - {id: mesa.hoodoo, pos: [27, 7]}
    - {id: mesa.parasol, pos: [4, 8]}
    - {id: mesa.parasol, pos: [28, 21], facing: 140}
    - {id: mesa.geode, pos: [21, 6]}
    - {id: mesa.crater, pos: [24, 25]}
    - {id: mesa.frond, pos: [5, 22]}
    - {id: mesa.lichen, pos: [9, 24]}

actors:
  - {id: keep, kind: keep, pos: [14, 15], player: true}
  - {id: mules, kind: mule, pos: [9.5, 14], count: 3}
  - {id: seam1, kind: ore.seam, pos: [5, 13]}
  - {id: seam2, kind: ore.seam, pos: [5.5, 17], facing: 90}
  - {id: forge, kind: foundry, pos: [15, 7.5], facing: 90}
  - {id: guard, kind: lancer, pos: [22, 15], count: 12, group: 1}

script:
  - {at: 0s, do: harvest, actors: mules}
  - {at: 0s, do: mark, name: empty}
  - at: 0s
    do: hud
    pin: {resources: 0, resources.income: 0, resources.workers: 0, resources.supply: 0, resources.limit: 0, build_menu: 0, groups: 0, selection: 0,
          minimap: 0, minimap.explored: 0, bulletins: 0}

  - {at: 4s, do: mark, name: full}
  - {at: 4s, do: select, group: 1}
  - at: 4s
    do: hud
    pin: {resources: 9999, resources.income: 240, resources.workers: 64, resources.supply: 200, resources.limit: 200,
          build_menu: 6, build_menu.affordable: 6, build_menu.queued: 8, build_menu.progress: 1, groups: 9, groups.members: 120, selection: 200,
          minimap: 400, minimap.fighting: 400, minimap.explored: 100, bulletins: 3}

  - {at: 8s, do: mark, name: failing}
  - at: 8s
    do: hud
    pin: {resources: 3, build_menu.affordable: 0, build_menu.queued: 1, build_menu.progress: 0.02, selection: 1, selection.health: 1,
          selection.activity: harvesting, minimap.allies: 1, minimap.enemies: 300, minimap.explored: 40}

  - {at: 12s, do: mark, name: nine-digits}
  - at: 12s
    do: hud
    pin: {resources: 999999999, resources.income: 999999999, resources.workers: 999999999, resources.supply: 999999999, resources.limit: 999999999,
          build_menu.cost: 999999999, build_menu.queued: 999999999, build_menu.progress: 0.5, groups.members: 999999999,
          selection: 999999999, selection.health: 999999999, minimap.allies: 999999999, minimap.enemies: 999999999}

  - {at: 16s, do: mark, name: long-names}
  - at: 16s
    do: hud
    pin:
      build_menu.name: &name Wide-Gauge Autonomous Siege Walker Mk IV
      selection.name: *name
      bulletins.text: *name

expect:
  - {at: 2s, value: hud.resources, is: 0}
  - {at: 2s, value: hud.build_menu, is: 0}
  - {at: 2s, value: hud.minimap.explored, is: 0}
  - {at: 6s, value: hud.groups, is: 9}
  - {at: 6s, value: hud.build_menu.building, is: 6}
  - {at: 6s, value: hud.minimap.enemies, is: 200}
  - {at: 10s, value: hud.build_menu.affordable, is: 0}
  - {at: 10s, value: hud.minimap.explored, is: 40}
  - {at: 14s, value: hud.resources, is: 999999999}
  - {at: 14s, value: hud.groups.members, is: 999999999}
  - {at: 18s, value: hud.selection.name, is: *name}
  - {event: order, result: refused, count: 0}
