format: 1

# The files are rendered from assets/sources/stealth.yaml.
music:
  stealth:
    bpm: 96
    gain: 7dB
    layers:
      bed: {file: ../music/stealth-bed.ogg, volume: 0.35}
      pulse: {file: ../music/stealth-pulse.ogg, volume: 0.2}
      tension: {file: ../music/stealth-tension.ogg, volume: 0.2}
      combat: {file: ../music/stealth-combat.ogg, volume: 0.25}
    states:
      exploration: [bed, pulse]
      tension: [bed, pulse, tension]
      combat: [bed, pulse, tension, combat]
      cinematic: [bed, tension]
      mind_palace: [bed]
    stingers:
      tension: {file: ../music/stealth-sting-tension.ogg, cooldown: 20s}
      combat: {file: ../music/stealth-sting-combat.ogg, gain: 1dB}
      takedown: {file: ../music/stealth-sting-takedown.ogg, gain: 1dB, sync: now}
      victory: {file: ../music/stealth-sting-victory.ogg, gain: -0.5dB}
      defeat: {file: ../music/stealth-sting-defeat.ogg, gain: 1.5dB}
