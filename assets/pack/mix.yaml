format: 1

buses:
  music: {gain: 0dB}
  voice: {gain: 0dB}
  dialogue: {gain: 0dB}
  sfx: {gain: 0dB}
  foley: {gain: 0dB}
  ambience: {gain: 0dB}
  radio: {gain: 0dB}
  ui: {gain: 0dB}

# Each rule lowers one bus while a voice sounds on another. To switch one off, override it with gain: 0dB.
ducks:
  music-under-bark: {bus: music, under: voice, gain: -7dB, sets: default}
  sfx-under-callout: {bus: sfx, under: voice, critical: true, gain: -5dB, sets: default}
  music-under-narration: {bus: music, under: voice, gain: -3dB, sets: narrative}
  radio-under-narration: {bus: radio, under: voice, gain: -5dB, sets: narrative}
  music-under-dialogue: {bus: music, under: dialogue, gain: -9dB}
  radio-under-dialogue: {bus: radio, under: dialogue, gain: -14dB}

snapshots:
  combat: {priority: 20, gains: {music: -1dB, sfx: 0dB}}
  cinematic: {priority: 40, gains: {music: -2dB, sfx: -5dB}}
  dialogue: {priority: 60, gains: {music: -6dB, sfx: -5dB}}
  mind_palace: {priority: 80, gains: {music: -4dB, sfx: -8dB}}
