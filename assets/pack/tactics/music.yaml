format: 1

# The files are rendered from assets/sources/tactics.yaml.
music:
  tactics:
    bpm: 144
    beats: 3
    gain: 6dB
    layers:
      bed: {file: ../music/tactics-bed.ogg, volume: 0.25}
      theme: {file: ../music/tactics-theme.ogg, volume: 0.25}
      tension: {file: ../music/tactics-tension.ogg, volume: 0.25}
      combat: {file: ../music/tactics-combat.ogg, volume: 0.28}
    states:
      exploration: [bed, theme]
      tension: [bed, theme, tension]
      combat: [bed, theme, combat]
      boss: [bed, theme, tension, combat]
      cinematic: [bed, theme]
      mind_palace: [bed, tension]
    stingers:
      combat: {file: ../music/tactics-sting-combat.ogg}
      plan: {file: ../music/tactics-sting-plan.ogg}
      execute: {file: ../music/tactics-sting-execute.ogg}
      victory: {file: ../music/tactics-sting-victory.ogg}
      defeat: {file: ../music/tactics-sting-defeat.ogg}
