format: 1

# Each rule lowers one bus while a voice sounds on another. To switch one off, override it with gain: 0dB.
ducks:
  music-under-bark: {bus: music, under: voice, gain: -7dB}
  sfx-under-callout: {bus: sfx, under: voice, critical: true, gain: -5dB}
  music-under-dialogue: {bus: music, under: dialogue, gain: -9dB}
  radio-under-dialogue: {bus: radio, under: dialogue, gain: -14dB}
