format: 1

curricula:
  basic-training:
    title: Basic training
    cells: [tactical, stealth, tactics, arpg, rts]
    lessons:
      - {cell: tactical, minutes: 10, title: Hit zones and recoil, scene: range-weapons}
      - {cell: tactical, minutes: 8, title: Cover and breaching, scene: tactical}
      - {cell: stealth, minutes: 10, title: Light and noise, scene: stealth}
      - {cell: stealth, minutes: 8, title: Disguises}
      - {cell: tactics, minutes: 8, title: Reading a cone, scene: range-cones}
      - {cell: tactics, minutes: 10, title: Planning a showdown, scene: tactics}
      - {cell: arpg, minutes: 10, title: The parry, scene: drill-parry}
      - {cell: arpg, minutes: 8, title: Posture and finishers, scene: arpg}
      - {cell: rts, minutes: 10, title: The opening, scene: drill-build-order}
      - {cell: rts, minutes: 8, title: Leading an army, scene: rts}

modes:
  tactical.anniversary:
    title: Anniversary
    cell: tactical
    match: pvp
    players: [2, 12]
    summary: Two teams meet on the first maps, under the first rules.
    rules: [Everyone has the same kit., Each player has one life a round., The first team to win six rounds takes the match.]
  tactical.horde:
    title: Horde
    cell: tactical
    match: coop
    players: [1, 4]
    scene: horde-tactical
    summary: A squad holds its ground against waves.
    rules: [Each wave adds 12% to the first's spawn rate., Each further player adds 18%., Elites grow more common with the wave.]
  stealth.co-op:
    title: Co-op
    cell: stealth
    match: coop
    players: 2
    summary: Two operatives share one mission, and one alarm.
    rules: [Some doors take two to open., "If either is seen, both are hunted.", Both must get out.]
  stealth.one-shot-target:
    title: One-shot target
    cell: stealth
    summary: One mark, and one try at it.
    rules: [There is no saving and no restart., The mark flees at an alarm., A failed contract is gone for good.]
  tactics.lost-patrols:
    title: Lost patrols
    cell: tactics
    summary: Bring stranded soldiers home from behind the lines.
    rules: [The party starts scattered and unarmed., Whoever is found joins it., Whoever falls stays lost.]
  tactics.bounty-hunt:
    title: Bounty hunt
    cell: tactics
    summary: Pick the wanted officers out of a garrison.
    rules: [The marks change with the seed., A mark taken alive pays double., Each alarm lowers the purse.]
  arpg.boss-rush:
    title: Boss rush
    cell: arpg
    summary: Every boss in turn, against the clock.
    rules: [Wounds carry over from fight to fight., Charms recover only between fights., The score is the total time.]
  rts.commanders:
    title: Commanders
    cell: rts
    match: coop
    players: 2
    summary: Two commanders, each with an army of their own kind, share a mission.
    rules: [Each commander has their own units and powers., "Sight is shared, and ore is not.", It is lost when both keeps have fallen.]
  rts.empire:
    title: Empire
    cell: rts
    match: pvp
    players: [2, 8]
    summary: A long war through the ages, from a running start.
    rules: [Each side begins with a working base., A landmark opens each age., The last keep standing wins.]
  arcade.survival:
    title: Survival
    cell: arcade
    match: coop
    players: [1, 2]
    scene: horde-arcade
    summary: Last as long as your lives do.
    rules: [Waves come at 1.35 times the usual rate., There are no continues., The score is kept.]
