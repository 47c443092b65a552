format: 1
content: [reactions.yaml]

sounds:
  shot.kr7:
    radius: 140
    vary: 0.03
    patch:
      length: 1.1s
      variants: 4
      peak: -8dB
      drive: 15dB
      room: {gain: -10dB, decay: 1.1s, size: 3, tone: 2800}
      layers:
        - {hold: 2ms, decay: 20ms, highpass: 3000, gain: 3dB}
        - {wave: pink, hold: 10ms, decay: 0.14s, highpass: 120, lowpass: [9000, 800], vary: 0.2}
        - {wave: sine, pitch: [210, 55], glide: 45ms, decay: 0.14s, gain: -2dB}
        - {at: 35ms, decay: 7ms, gain: -14dB, ring: {modes: [1120, 2040, 3310, 4870], decay: 55ms}}
        - {wave: click, at: 0.55s, gain: -38dB, vary: 0.2, ring: {modes: [5200, 7900], decay: 0.12s}, repeat: {times: 2, over: 0.13s, fade: -6dB}}
  shot.militia-rifle:
    radius: 140
    vary: 0.05
    patch:
      length: 1.3s
      variants: 3
      peak: -10dB
      drive: 12dB
      room: {gain: -6dB, decay: 1.4s, size: 4, tone: 1700}
      layers:
        - {hold: 1ms, decay: 18ms, highpass: 1800, gain: -2dB}
        - {wave: pink, hold: 18ms, decay: 0.2s, highpass: 110, lowpass: [4200, 420], vary: 0.2}
        - {wave: triangle, pitch: [150, 62], glide: 60ms, decay: 0.17s, gain: -4dB}
  weapon.rifle-reload:
    bus: foley
    radius: 16
    patch:
      length: 2.2s
      peak: -8dB
      room: {gain: -20dB, decay: 0.3s, size: 0.8}
      layers:
        - {wave: pink, attack: 0.12s, decay: 0.3s, bandpass: 1600, gain: -20dB, tremolo: {rate: 25, depth: 0.8, random: true}}
        - {at: 0.43s, decay: 4ms, gain: -8dB, ring: {modes: [2350, 3720, 5480], decay: 35ms}}
        - {at: 0.46s, attack: 40ms, decay: 0.18s, bandpass: [2600, 1400], q: 3, gain: -12dB, tremolo: {rate: 90, depth: 0.7, random: true}}
        - {wave: pink, at: 0.75s, attack: 0.12s, decay: 0.4s, bandpass: 1900, gain: -19dB, tremolo: {rate: 30, depth: 0.8, random: true}}
        - {at: 1.24s, attack: 90ms, decay: 50ms, bandpass: [1400, 2600], q: 3, gain: -13dB}
        - {at: 1.37s, decay: 14ms, gain: -1dB, ring: {modes: [380, 890, 1640, 2890, 4370], decay: 80ms}}
        - {at: 1.73s, decay: 10ms, ring: {modes: [620, 1310, 2470, 3950, 5600], decay: 0.11s}, repeat: {times: 2, over: 45ms}}
  weapon.sights:
    bus: foley
    radius: 5
    vary: 0.06
    patch:
      length: 0.3s
      peak: -19dB
      layers:
        - {wave: pink, attack: 70ms, decay: 0.16s, bandpass: [900, 2200], tremolo: {rate: 40, depth: 0.6, random: true}}
        - {at: 0.14s, decay: 4ms, gain: -9dB, ring: {modes: [1500, 2900], decay: 30ms}}
  grenade.pin:
    bus: foley
    radius: 14
    patch:
      length: 0.7s
      peak: -13dB
      layers:
        - {at: 0.15s, attack: 40ms, decay: 30ms, bandpass: [3000, 5000], q: 4, gain: -8dB}
        - {wave: click, at: 0.22s, ring: {modes: [3140, 4720, 7310], decay: 0.35s}}
  grenade.throw:
    bus: foley
    radius: 12
    patch:
      length: 0.5s
      peak: -14dB
      layers:
        - {wave: pink, attack: 60ms, decay: 0.3s, bandpass: [1400, 500], q: 1.5}
        - {wave: click, at: 50ms, gain: -7dB, ring: {modes: [2100, 3900, 6100], decay: 0.2s}}
  grenade.bounce:
    radius: 25
    vary: 0.08
    patch:
      length: 0.4s
      peak: -9dB
      layers:
        - {decay: 8ms, ring: {modes: [640, 1480, 2330, 3810], decay: 0.12s}}
        - {wave: pink, decay: 50ms, lowpass: 700, gain: -5dB}
  explosion.frag:
    radius: 160
    vary: 0.05
    patch:
      length: 3.4s
      peak: -2dB
      drive: 12dB
      room: {gain: -8dB, decay: 2.2s, size: 4, tone: 1400}
      layers:
        - {hold: 4ms, decay: 60ms, highpass: 1500}
        - {wave: pink, hold: 40ms, decay: 0.9s, lowpass: [7000, 500, 160]}
        - {wave: sine, pitch: [110, 30], glide: 0.25s, hold: 30ms, decay: 0.8s, gain: 1dB}
        - {wave: brown, at: 0.1s, attack: 0.1s, decay: 2.6s, highpass: 30, lowpass: 240, gain: -12dB, tremolo: {rate: 8, depth: 0.6, random: true}}
        - {wave: crackle, pitch: [260, 12], at: 0.5s, attack: 0.25s, decay: 2.4s, bandpass: 2300, gain: -19dB}
  breach.fuse:
    radius: 18
    patch:
      length: 3s
      peak: -14dB
      layers:
        - {wave: pink, at: 0.55s, decay: 70ms, lowpass: 900, gain: 3dB}
        - {at: 0.6s, attack: 60ms, decay: 0.15s, bandpass: 3000, gain: -10dB, tremolo: {rate: 120, depth: 0.8, random: true}}
        - {wave: sine, pitch: 2350, at: 1s, hold: 40ms, decay: 30ms, gain: -5dB, repeat: {times: 3, over: 0.9s}}
        - {wave: sine, pitch: 2350, at: 2.25s, hold: 30ms, decay: 20ms, gain: -4dB, repeat: {times: 5, over: 0.65s}}
  breach.blast:
    radius: 120
    patch:
      length: 3s
      peak: -2dB
      drive: 12dB
      room: {gain: -8dB, decay: 1.6s, size: 2.5, tone: 2000}
      layers:
        - {hold: 6ms, decay: 70ms, highpass: 1800, gain: 2dB}
        - {wave: pink, hold: 25ms, decay: 0.6s, lowpass: [8000, 700, 200]}
        - {wave: sine, pitch: [140, 36], glide: 0.15s, decay: 0.6s}
        - {at: 0.12s, decay: 20ms, gain: -6dB, ring: {modes: [130, 290, 610, 1150], decay: 0.2s}}
        - {at: 0.3s, decay: 12ms, gain: -18dB, vary: 0.8, ring: {modes: [480, 1020], decay: 60ms}, repeat: {times: 16, over: 1.3s, scatter: 0.9, fade: -14dB}}
        - {wave: sine, pitch: 3900, attack: 0.3s, hold: 0.6s, decay: 2s, gain: -40dB}
  breach.kick:
    radius: 35
    patch:
      length: 1s
      peak: -4dB
      drive: 6dB
      room: {gain: -12dB, decay: 0.6s}
      layers:
        - {wave: sine, pitch: [120, 50], glide: 60ms, decay: 0.2s}
        - {decay: 25ms, ring: {modes: [150, 310, 680, 1270], decay: 0.18s}}
        - {wave: crackle, pitch: 900, decay: 0.25s, highpass: 1200, gain: -5dB}
        - {at: 0.17s, decay: 15ms, gain: -5dB, ring: {modes: [120, 270, 540], decay: 0.2s}}
  ui.hit:
    bus: ui
    patch:
      length: 0.1s
      peak: -15dB
      layers: [{decay: 6ms, ring: {modes: [1900, 3300], decay: 35ms}}]
  ui.head-shot:
    bus: ui
    patch:
      length: 0.5s
      peak: -14dB
      layers: [{wave: click, ring: {modes: [2640, 3960, 6320], decay: 0.35s}}]
  ui.kill:
    bus: ui
    patch:
      length: 0.35s
      peak: -12dB
      layers:
        - {wave: triangle, pitch: [330, 160], decay: 0.18s}
        - {decay: 6ms, gain: -3dB, ring: {modes: [1250, 2500], decay: 60ms}, repeat: {times: 2, over: 70ms}}
  ambience.street:
    bus: ambience
    radius: 200
    loop: true
    patch:
      length: 16s
      stereo: true
      peak: -17dB
      room: {gain: -6dB, decay: 2s, size: 4, tone: 900}
      layers:
        - {wave: pink, bandpass: [420, 700, 380, 900, 420], q: 1.6, gain: -6dB, tremolo: {rate: 0.3, depth: 0.7, random: true}}
        - {wave: brown, highpass: 35, lowpass: 140, gain: -10dB}
        - {wave: pink, at: 1.5s, decay: 90ms, lowpass: 900, gain: -5dB, repeat: {times: 6, over: 0.65s}}
        - {wave: pink, at: 9s, decay: 90ms, lowpass: 700, gain: -7dB, repeat: {times: 9, over: 1.2s, scatter: 0.2}}
        - {wave: brown, at: 4s, attack: 15ms, decay: 1.8s, lowpass: [300, 90], vary: 0.4, repeat: {times: 3, scatter: 0.6}}
  ambience.blaze:
    bus: ambience
    radius: 14
    loop: true
    patch:
      length: 5s
      peak: -14dB
      layers:
        - {wave: brown, highpass: 60, lowpass: 400, gain: -5dB, tremolo: {rate: 7, depth: 0.6, random: true}}
        - {wave: crackle, pitch: 22, highpass: 1400}
