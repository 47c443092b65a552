format: 1

hordes:
  firefight: {name: Firefight, kinds: [horde.rusher, horde.rusher, horde.rifleman], elites: [irregular.veteran]}
  manhunt: {name: Manhunt, evade: true, endures: 6s, kinds: [horde.searcher], elites: [horde.tracker]}
  last-stand: {name: Last stand, kinds: [horde.fusilier], elites: [commandant]}
  onslaught: {name: Onslaught, kinds: [horde.acolyte], elites: [horde.zealot]}
  tower-defence: {name: Tower defence, pace: 1.2, kinds: [skitter, skitter, skitter, shrike], elites: [belcher]}
  side-scroll: {name: Side-scroll, pace: 1.35, kinds: [raider, raider, hornet], elites: [springer, marksman]}

cells:
  tactical: {horde: firefight}
  stealth: {horde: manhunt}
  tactics: {horde: last-stand}
  arpg: {horde: onslaught}
  rts: {horde: tower-defence}
  arcade: {horde: side-scroll}

kinds:
  horde.rifleman: {like: irregular, health: 55, grenades: 0}
  horde.rusher: {like: horde.rifleman, cover: false, speed: 2, sight: 12}
  horde.searcher: {like: guard, name: Searcher, speed: 2.3, sight: 7, cone: 24, beam: true}
  horde.tracker: {like: horde.searcher, name: Tracker, figure: sentry, voice: sentry, sight: 9, hearing: 1.5}
  horde.fusilier: {like: fusilier, health: 40, accuracy: 0.3, sight: 8, speed: 1.4, finds_bodies: false, score: 100}
  horde.acolyte: {name: Acolyte, figure: horde.acolyte, team: red, health: 45, speed: 2.2, stagger: 1.5s, repertoire: [horde.cut], rest: 2s, score: 100}
  horde.zealot: {like: horde.acolyte, name: Zealot, figure: horde.zealot, health: 90, girth: 0.45, height: 2.4, stride: 1.3, repertoire: [glaive.cleave, horde.cut], score: 500}

strikes:
  horde.cut: {startup: 36, active: 6, recovery: 44, reach: 2, arc: 110, lunge: 1.2, damage: 9, posture: 12, telegraph: glint, trail: "#b8d4ff"}

figures:
  horde.acolyte: {like: warden, scale: 0.95, palette: {plate: "#4c5a74", lacquer: "#1a6c78", gold: "#9aa4b0", mane: "#2a2c38"}}
  horde.zealot: {like: warden, scale: 1.3, holds: glaive.kindled, palette: {plate: "#4a3038", lacquer: "#b02820", eye: "#ffc050"}}

buffs:
  elite: {speed: 1.15, damage_taken: 0.6, damage_dealt: 1.4}

auras:
  elite:
    decal: {color: "#ffb028", radius: 0.85, pool: "#20100090", rings: [0.62], strokes: [[-0.2, 0.6, 0, 1, 0.2, 0.6]], repeat: 5, spin: 0.1}
    overlay: {color: "#ffa018", rim: 1.4}

reactions:
  horde.wave: {when: {event: wave, result: started}, sound: cinema.braam, placed: false, trips: combat}
  horde.elite: {when: {event: spawned, result: elite}, sound: cinema.sub-drop, placed: false}
  horde.cleared: {when: {event: wave, result: cleared}, sound: ui.complete, placed: false, ends: combat}
  horde.won: {when: {event: horde, result: won}, sound: cinema.shimmer, placed: false, stinger: victory}
  horde.lost: {when: {event: horde, result: lost}, sound: cinema.sub-drop, placed: false, stinger: defeat}

  horde.tactical.wave: {when: {event: wave, result: started}, cells: [tactical], speaker: player, witness: friend, line: spotted, after: 0.8s}
  horde.tactical.elite: {when: {event: spawned, result: elite}, cells: [tactical], bark: lind.gun}
  horde.tactical.cleared: {when: {event: wave, result: cleared}, cells: [tactical], sound: tactical.complete, placed: false, instead: horde.cleared, bark: reyes.advance}
  horde.stealth.wave: {when: {event: wave, result: started}, cells: [stealth], sound: alarm.klaxon, placed: false, instead: horde.wave, ends: combat, trips: tension, bark: control.hold}
  horde.stealth.elite: {when: {event: spawned, result: elite}, cells: [stealth], bark: control.warning}
  horde.stealth.cleared: {when: {event: wave, result: cleared}, cells: [stealth], bark: control.quiet}
  horde.tactics.wave: {when: {event: wave, result: started}, cells: [tactics], sound: tactics.spotted, placed: false, instead: horde.wave, speaker: player, witness: friend, line: seen}
  horde.tactics.elite: {when: {event: spawned, result: elite}, cells: [tactics], line: alarm}
  horde.tactics.cleared: {when: {event: wave, result: cleared}, cells: [tactics], sound: tactics.complete, placed: false, instead: horde.cleared, bark: corvin.healed}
  horde.arpg.wave: {when: {event: wave, result: started}, cells: [arpg], sound: temple.gong, placed: false, instead: horde.wave, bark: keeper.taunt}
  horde.arpg.elite: {when: {event: spawned, result: elite}, cells: [arpg], sound: pyre.roar, instead: horde.elite, bark: keeper.wave}
  horde.arpg.cleared: {when: {event: wave, result: cleared}, cells: [arpg], sound: arpg.complete, placed: false, instead: horde.cleared, speaker: player, line: parried}
  horde.rts.wave: {when: {event: wave, result: started}, cells: [rts], sound: war.alarm, placed: false, instead: horde.wave, bark: adviser.sighted}
  horde.rts.elite: {when: {event: spawned, result: elite}, cells: [rts], bark: pilot.line}
  horde.rts.cleared: {when: {event: wave, result: cleared}, cells: [rts], sound: war.achieved, placed: false, instead: horde.cleared, bark: pilot.push}
  horde.arcade.wave: {when: {event: wave, result: started}, cells: [arcade], sound: arcade.alarm, placed: false, instead: horde.wave, bark: announcer.hurt}
  horde.arcade.elite: {when: {event: spawned, result: elite}, cells: [arcade], sound: arcade.ambush, placed: false, instead: horde.elite, bark: announcer.enraged}
  horde.arcade.cleared: {when: {event: wave, result: cleared}, cells: [arcade], sound: arcade.complete, placed: false, instead: horde.cleared, bark: announcer.smashed}

icons:
  hourglass:
    shapes:
      - fill -36,-50 36,-50 36,-38 -36,-38
      - fill -36,38 36,38 36,50 -36,50
      - fill -28,-32 28,-32 24,-18 6,0 24,18 28,32 -28,32 -24,18 -6,0 -24,-18
  bulwark:
    shapes:
      - fill 0,-50 20,-40 42,-38 40,6 26,32 0,50 -26,32 -40,6 -42,-38 -20,-40

huds:
  horde:
    theme: field
    widgets:
      wave_mark: {}
      wave_card: {anchor: top-right, offset: [0, 0]}
      wave_rate: {anchor: top-right, offset: [0, 172]}
      wave_banner: {anchor: top, offset: [0, 166], scale: 0.92}
  horde.tactical:
    like: horde
    widgets:
      wave_card: {anchor: top-left, offset: [0, 290]}
      wave_rate: {anchor: top-left, offset: [0, 462]}
      wave_banner: {offset: [0, 128]}
      kill_feed: {anchor: top-right, offset: [0, 246]}
  horde.tactics:
    like: horde
    widgets:
      wave_card: {anchor: top-left, offset: [0, 128]}
      wave_rate: {anchor: top-left, offset: [0, 300]}
      wave_banner: {offset: [0, 110]}
      guard_marks: {hidden: true} # all are alert, and in a crowd their marks hide each other
  horde.arpg:
    like: horde
    widgets: {wave_card: {anchor: top-left, offset: [0, 120]}, wave_rate: {anchor: top-left, offset: [0, 292]}, wave_banner: {offset: [0, 120]}}
  horde.rts:
    like: horde
    widgets: {wave_card: {offset: [0, 64]}, wave_rate: {anchor: bottom-left, offset: [0, -278]}, wave_banner: {offset: [0, 64]}}
  horde.arcade:
    like: horde
    widgets:
      wave_card: {offset: [0, 104]}
      wave_rate: {anchor: bottom-left, offset: [0, 0]} # under the lane
      wave_banner: {offset: [0, 208]}
      boss_bar: {anchor: bottom, offset: [140, 0]}

  # Where the Director's panel would meet those, one or the other crosses the picture.
  horde-director.tactical: {theme: field, widgets: {director_panel: {anchor: right, offset: [0, 10]}, kill_feed: {hidden: true}}}
  horde-director.stealth: {theme: field, widgets: {director_panel: {anchor: left, offset: [0, 10]}}}
  horde-director.tactics:
    theme: field
    widgets:
      director_panel: {anchor: left, offset: [0, -90]}
      wave_card: {anchor: top-right, offset: [0, 374]}
      wave_rate: {anchor: top-right, offset: [0, 542], scale: 0.95}
  horde-director.rts: {theme: field, widgets: {wave_rate: {anchor: top-right, offset: [0, 236]}}}

  horde-plain: {theme: field, widgets: {wave_rate: {hidden: true}}}
