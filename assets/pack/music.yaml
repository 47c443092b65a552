format: 1

# The stems are rendered from assets/sources/stealth.yaml.
music:
  stealth:
    bpm: 96
    gain: 7dB
    layers:
      bed: {file: music/stealth-bed.ogg, volume: 0.35}
      pulse: {file: music/stealth-pulse.ogg, volume: 0.2}
      tension: {file: music/stealth-tension.ogg, volume: 0.2}
      combat: {file: music/stealth-combat.ogg, volume: 0.25}
