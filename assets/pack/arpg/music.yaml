format: 1

# The files are rendered from assets/sources/arpg.yaml.
music:
  arpg:
    bpm: 100
    gain: 8dB
    layers:
      bed: {file: ../music/arpg-bed.ogg, volume: 0.2}
      theme: {file: ../music/arpg-theme.ogg, volume: 0.2}
      tension: {file: ../music/arpg-tension.ogg, volume: 0.2}
      combat: {file: ../music/arpg-combat.ogg, volume: 0.25}
      boss: {file: ../music/arpg-boss.ogg, volume: 0.2}
    states:
      exploration: [bed, theme]
      tension: [bed, theme, tension]
      combat: [bed, theme, tension, combat]
      boss: [bed, theme, combat, boss]
      cinematic: [bed, theme, boss]
      mind_palace: [bed]
    stingers:
      combat: {file: ../music/arpg-sting-combat.ogg}
      boss: {file: ../music/arpg-sting-boss.ogg}
      phase: {file: ../music/arpg-sting-phase.ogg, sync: now}
      break: {file: ../music/arpg-sting-break.ogg, sync: now}
      victory: {file: ../music/arpg-sting-victory.ogg}
      defeat: {file: ../music/arpg-sting-defeat.ogg}
