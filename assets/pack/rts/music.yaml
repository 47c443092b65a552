format: 1

# The files are rendered from assets/sources/rts.yaml.
music:
  rts:
    bpm: 120
    gain: 8dB
    transition: 1.25s
    layers:
      bed: {file: ../music/rts-bed.ogg, volume: 0.25}
      pulse: {file: ../music/rts-pulse.ogg, volume: 0.25}
      tension: {file: ../music/rts-tension.ogg, volume: 0.25}
      combat: {file: ../music/rts-combat.ogg, volume: 0.25}
    states:
      exploration: [bed, pulse]
      tension: [bed, pulse, tension]
      combat: [bed, pulse, tension, combat]
      cinematic: [bed, pulse]
      mind_palace: [bed]
    stingers:
      tension: {file: ../music/rts-sting-tension.ogg, gain: -1.5dB, cooldown: 20s}
      combat: {file: ../music/rts-sting-combat.ogg, gain: 1.5dB}
      built: {file: ../music/rts-sting-built.ogg, gain: -3dB}
      victory: {file: ../music/rts-sting-victory.ogg, gain: 1.5dB}
      defeat: {file: ../music/rts-sting-defeat.ogg, gain: 1.5dB}
