format: 1

# The files are rendered from assets/sources/tactical.yaml.
music:
  tactical:
    bpm: 120
    gain: 8dB
    layers:
      bed: {file: ../music/tactical-bed.ogg, volume: 0.2}
      theme: {file: ../music/tactical-theme.ogg, volume: 0.2}
      march: {file: ../music/tactical-march.ogg, volume: 0.2}
      drums: {file: ../music/tactical-drums.ogg, volume: 0.2}
      brass: {file: ../music/tactical-brass.ogg, volume: 0.2}
    states:
      exploration: [bed, theme]
      tension: [bed, theme, march]
      combat: [bed, march, drums, brass]
      boss: [bed, theme, march, drums, brass]
      cinematic: [bed, theme, brass]
      mind_palace: [bed]
    stingers:
      combat: {file: ../music/tactical-sting-combat.ogg}
      breach: {file: ../music/tactical-sting-breach.ogg, sync: now}
      victory: {file: ../music/tactical-sting-victory.ogg}
      defeat: {file: ../music/tactical-sting-defeat.ogg}
