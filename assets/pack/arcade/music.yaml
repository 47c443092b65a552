format: 1

# The files are rendered from assets/sources/arcade.yaml.
music:
  arcade:
    bpm: 150
    gain: 8dB
    layers:
      bed: {file: ../music/arcade-bed.ogg, volume: 0.25}
      pulse: {file: ../music/arcade-pulse.ogg, volume: 0.25}
      tension: {file: ../music/arcade-tension.ogg, volume: 0.25}
      combat: {file: ../music/arcade-combat.ogg, volume: 0.25}
      boss: {file: ../music/arcade-boss.ogg, volume: 0.25}
    states:
      exploration: [bed, pulse]
      tension: [bed, pulse, tension]
      combat: [bed, pulse, tension, combat]
      boss: [bed, pulse, combat, boss]
      cinematic: [bed, pulse]
      mind_palace: [bed]
    stingers:
      combat: {file: ../music/arcade-sting-combat.ogg, gain: 1.5dB}
      boss: {file: ../music/arcade-sting-boss.ogg, gain: 2dB}
      bonus: {file: ../music/arcade-sting-bonus.ogg, gain: 1dB, cooldown: 2s}
      victory: {file: ../music/arcade-sting-victory.ogg}
      defeat: {file: ../music/arcade-sting-defeat.ogg, gain: 1.5dB, sync: now}
