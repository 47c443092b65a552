format: 1

# The scene council-trial has a track of its own. The lines are in voices.yaml.
commentary:
  opener:
    title: Where, then who
    campaign: tactical
    template: campaign-opener
    lines: [{at: 1s, bark: director.opener-1}, {at: 6.6s, bark: director.opener-2}]
  boss:
    title: Looking up
    campaign: arpg
    template: boss-intro
    lines: [{at: 1.6s, bark: director.boss-1}, {bark: director.boss-2}]
  finisher:
    title: Two clocks
    campaign: arpg
    template: finisher
    lines: [{at: 0.2s, bark: director.finisher-1}, {bark: director.finisher-2}]
  takedown:
    title: Keep it short
    campaign: stealth
    template: takedown
    lines: [{bark: director.takedown-1}, {bark: director.takedown-2}]
  rivalry:
    title: Only roles
    campaign: rts
    template: rivalry-post-match
    lines: [{at: 1.5s, bark: director.rivalry-1}, {bark: director.rivalry-2}]

# The music and the radio go down under any dialogue. These take the rest down under the director.
ducks:
  voice-under-commentary: {bus: voice, under: dialogue, commentary: true, gain: -14dB}
  dialogue-under-commentary: {bus: dialogue, under: dialogue, commentary: true, gain: -14dB}
  sfx-under-commentary: {bus: sfx, under: dialogue, commentary: true, gain: -9dB}
  foley-under-commentary: {bus: foley, under: dialogue, commentary: true, gain: -9dB}
  ambience-under-commentary: {bus: ambience, under: dialogue, commentary: true, gain: -6dB}
  ui-under-commentary: {bus: ui, under: dialogue, commentary: true, gain: -9dB}
