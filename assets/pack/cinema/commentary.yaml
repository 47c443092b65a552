format: 1

# The music and the radio go down under any dialogue. These take the rest down under the director.
ducks:
  voice-under-commentary: {bus: voice, under: dialogue, commentary: true, gain: -14dB}
  dialogue-under-commentary: {bus: dialogue, under: dialogue, commentary: true, gain: -14dB}
  sfx-under-commentary: {bus: sfx, under: dialogue, commentary: true, gain: -9dB}
  foley-under-commentary: {bus: foley, under: dialogue, commentary: true, gain: -9dB}
  ambience-under-commentary: {bus: ambience, under: dialogue, commentary: true, gain: -6dB}
  ui-under-commentary: {bus: ui, under: dialogue, commentary: true, gain: -9dB}
