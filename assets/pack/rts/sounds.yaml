format: 1
content: [reactions.yaml]

# Cooldowns keep a battle of hundreds to a few dozen voices.
sounds:
  war.bolt:
    radius: 48
    vary: 0.14
    cooldown: 65ms
    patch:
      length: 0.3s
      variants: 3
      peak: -15dB
      room: {gain: -16dB, decay: 0.3s}
      layers:
        - {wave: saw, pitch: [1900, 520, 260], decay: 150ms, lowpass: [6000, 1200], vary: 0.15}
        - {decay: 25ms, bandpass: 3200, gain: -7dB}
  war.needle:
    radius: 48
    vary: 0.16
    cooldown: 70ms
    patch:
      length: 0.22s
      variants: 3
      peak: -16dB
      layers:
        - {decay: 90ms, bandpass: [5200, 1700], q: 5, vary: 0.25}
        - {wave: square, pitch: [620, 190], decay: 70ms, lowpass: 2200, gain: -7dB}
  war.rocket:
    radius: 48
    vary: 0.1
    cooldown: 190ms
    patch:
      length: 0.7s
      variants: 2
      peak: -15dB
      layers:
        - {wave: pink, attack: 25ms, decay: 600ms, bandpass: [700, 2600], q: 1.6}
        - {wave: sine, pitch: [190, 80], decay: 90ms, gain: -4dB}
  war.barb:
    radius: 48
    vary: 0.12
    cooldown: 210ms
    patch:
      length: 0.55s
      peak: -19dB
      layers:
        - {wave: saw, pitch: [500, 1500, 1100], attack: 20ms, decay: 480ms, bandpass: 1500, tremolo: {rate: 42, depth: 0.7}}
        - {attack: 10ms, decay: 300ms, bandpass: [2500, 4200], gain: -8dB}
  war.cannon:
    radius: 60
    vary: 0.1
    cooldown: 170ms
    patch:
      length: 0.9s
      variants: 2
      peak: -9dB
      drive: 8dB
      room: {gain: -12dB, decay: 0.8s, size: 2, tone: 1500}
      layers:
        - {wave: sine, pitch: [140, 48, 38], decay: 380ms}
        - {wave: pink, decay: 260ms, lowpass: [3200, 300], gain: -2dB, vary: 0.2}
  war.belch:
    radius: 55
    vary: 0.14
    cooldown: 190ms
    patch:
      length: 0.5s
      peak: -12dB
      layers:
        - {wave: sine, pitch: [70, 260], attack: 6ms, decay: 260ms, drive: 8dB, tremolo: {rate: 30, depth: 0.5}}
        - {wave: pink, decay: 200ms, bandpass: [300, 900], q: 3, gain: -4dB}
  war.lance:
    radius: 60
    vary: 0.05
    cooldown: 200ms
    patch:
      length: 0.7s
      peak: -12dB
      drive: 6dB
      room: {gain: -12dB, decay: 0.6s}
      layers:
        - {wave: saw, pitch: [900, 150, 90], decay: 480ms, lowpass: [7000, 500], q: 3}
        - {wave: sine, pitch: [120, 55], decay: 300ms, gain: -3dB}
  war.scourge:
    radius: 60
    vary: 0.06
    cooldown: 200ms
    patch:
      length: 0.6s
      peak: -14dB
      drive: 8dB
      layers:
        - {wave: square, pitch: [110, 420, 80], decay: 500ms, bandpass: [500, 1800, 400], q: 2, tremolo: {rate: 55, depth: 0.6}}
  war.pop:
    radius: 48
    vary: 0.2
    cooldown: 120ms
    patch:
      length: 0.4s
      variants: 2
      peak: -14dB
      drive: 6dB
      layers:
        - {wave: pink, decay: 280ms, lowpass: [4000, 500], vary: 0.3, highpass: 30}
        - {wave: sine, pitch: [170, 70], decay: 120ms, gain: -3dB}
  war.shellburst:
    radius: 65
    vary: 0.15
    cooldown: 160ms
    patch:
      length: 1.3s
      variants: 3
      peak: -8dB
      drive: 9dB
      room: {gain: -11dB, decay: 1.1s, size: 2.4, tone: 1200}
      layers:
        - {wave: brown, decay: 900ms, lowpass: [1400, 140], vary: 0.2, highpass: 30}
        - {wave: pink, decay: 160ms, bandpass: [2200, 600], gain: -3dB}
        - {wave: crackle, pitch: [900, 120], at: 80ms, attack: 60ms, decay: 700ms, bandpass: 2400, gain: -14dB}
  war.bileburst:
    radius: 60
    vary: 0.15
    cooldown: 180ms
    patch:
      length: 0.9s
      variants: 2
      peak: -11dB
      layers:
        - {wave: brown, decay: 420ms, lowpass: [900, 160], drive: 6dB, highpass: 30}
        - {wave: crackle, pitch: [5000, 700], attack: 30ms, decay: 800ms, bandpass: 3600, gain: -6dB}
        - {wave: sine, pitch: [320, 70], decay: 180ms, gain: -5dB}
  war.wreck:
    radius: 55
    vary: 0.16
    cooldown: 140ms
    patch:
      length: 0.9s
      variants: 3
      peak: -11dB
      layers:
        - {wave: brown, decay: 520ms, lowpass: [2000, 200], drive: 8dB, highpass: 30}
        - {decay: 8ms, at: 40ms, gain: -7dB, vary: 0.4, ring: {modes: [520, 1310, 2240], decay: 0.2s}, repeat: {times: 4, over: 0.45s, scatter: 1, fade: -12dB}}
  war.shatter:
    radius: 55
    vary: 0.18
    cooldown: 130ms
    patch:
      length: 0.6s
      variants: 3
      peak: -12dB
      layers:
        - {wave: pink, decay: 300ms, lowpass: [2600, 300], drive: 6dB, highpass: 30}
        - {wave: saw, pitch: [1300, 240], decay: 260ms, bandpass: 1400, gain: -9dB, tremolo: {rate: 60, depth: 0.8}}
        - {wave: crackle, pitch: [2500, 200], decay: 450ms, bandpass: 3000, gain: -6dB}
  war.demolition:
    radius: 110
    vary: 0.08
    cooldown: 300ms
    patch:
      length: 3.2s
      peak: -4dB
      drive: 10dB
      room: {gain: -9dB, decay: 2.2s, size: 3, tone: 900}
      layers:
        - {wave: sine, pitch: [85, 30], decay: 1.6s}
        - {wave: brown, decay: 2.4s, lowpass: [2400, 90], highpass: 30}
        - {wave: pink, decay: 300ms, lowpass: [5000, 600], gain: -4dB, vary: 0.4, repeat: {times: 4, over: 0.8s, scatter: 0.8, fade: -10dB}, highpass: 30}
        - {wave: crackle, pitch: [700, 40], at: 0.2s, attack: 0.2s, decay: 2.2s, bandpass: 1800, gain: -13dB}
  war.dig:
    bus: foley
    radius: 34
    vary: 0.1
    cooldown: 150ms
    patch:
      length: 0.6s
      variants: 3
      peak: -15dB
      layers:
        - {decay: 5ms, vary: 0.2, ring: {modes: [1870, 2930, 4410], decay: 0.4s}, repeat: {times: 2, over: 70ms}}
        - {wave: crackle, pitch: 2500, decay: 200ms, bandpass: 1800, gain: -5dB}
  war.deliver:
    bus: foley
    radius: 34
    vary: 0.02
    cooldown: 150ms
    patch:
      length: 0.35s
      peak: -19dB
      layers:
        - {wave: triangle, pitch: 880, decay: 120ms}
        - {wave: triangle, pitch: 1320, at: 60ms, decay: 220ms}
        - {wave: pink, decay: 70ms, lowpass: 500, gain: -3dB}
  war.groundwork:
    radius: 50
    cooldown: 200ms
    patch:
      length: 3s
      peak: -10dB
      room: {gain: -14dB, decay: 0.7s}
      layers:
        - {wave: sine, pitch: [110, 45], decay: 450ms, drive: 6dB}
        - {wave: saw, pitch: [70, 150], attack: 0.4s, hold: 1.4s, decay: 1s, lowpass: 600, gain: -12dB, tremolo: {rate: 14, depth: 0.4}}
        - {decay: 6ms, at: 0.3s, gain: -8dB, vary: 0.15, ring: {modes: [640, 1490, 2380], decay: 0.15s}, repeat: {times: 9, over: 2.2s, scatter: 0.4}}
  war.complete:
    radius: 70
    cooldown: 200ms
    patch:
      length: 1.2s
      peak: -11dB
      room: {gain: -10dB, decay: 0.9s}
      layers:
        - {wave: saw, pitch: [110, 440], attack: 0.25s, decay: 150ms, lowpass: [400, 2500], gain: -6dB}
        - {wave: triangle, pitch: 587, at: 0.25s, decay: 0.6s}
        - {wave: triangle, pitch: 880, at: 0.36s, decay: 0.7s}
  war.rollout:
    radius: 45
    cooldown: 200ms
    patch:
      length: 0.6s
      peak: -14dB
      layers:
        - {attack: 15ms, decay: 380ms, bandpass: [4200, 1800], gain: -5dB}
        - {wave: square, pitch: [180, 420], attack: 30ms, decay: 350ms, lowpass: 1300}
  war.queue: {bus: ui, cooldown: 80ms, patch: {length: 0.15s, peak: -18dB, layers: [{wave: square, pitch: 740, decay: 110ms, lowpass: 2600}]}}
  war.select:
    bus: ui
    cooldown: 80ms
    patch:
      length: 0.2s
      peak: -16dB
      layers: [{wave: triangle, pitch: 988, decay: 70ms}, {wave: triangle, pitch: 1480, at: 45ms, decay: 120ms}]
  war.order:
    bus: ui
    cooldown: 80ms
    patch:
      length: 0.3s
      peak: -15dB
      layers:
        - {wave: square, pitch: 660, decay: 80ms, bandpass: 1300, repeat: {times: 2, over: 70ms}}
        - {wave: square, pitch: 990, at: 140ms, decay: 140ms, bandpass: 1600}
  war.refuse:
    bus: ui
    cooldown: 200ms
    patch: {length: 0.35s, peak: -15dB, layers: [{wave: saw, pitch: 147, hold: 70ms, decay: 60ms, lowpass: 1100, repeat: {times: 2, over: 150ms}}]}
  war.alarm:
    bus: ui
    cooldown: 2s
    patch:
      length: 1.6s
      peak: -12dB
      room: {gain: -11dB, decay: 0.7s}
      layers: [{wave: saw, pitch: [392, 587], attack: 20ms, hold: 170ms, decay: 120ms, lowpass: 1900, repeat: {times: 3, over: 0.8s}}]
  war.march:
    bus: foley
    radius: 60
    loop: true
    patch:
      length: 2s
      stereo: true
      peak: -13dB
      layers:
        - {wave: brown, lowpass: 170, tremolo: {rate: 6, depth: 0.4}}
        - {wave: pink, decay: 70ms, bandpass: 420, gain: -2dB, vary: 0.5, repeat: {times: 40, over: 1.95s, scatter: 1}}
        - {wave: saw, pitch: 62, lowpass: 380, gain: -12dB, tremolo: {rate: 11, depth: 0.5}}
  ambience.mesa:
    bus: ambience
    loop: true
    patch:
      length: 12s
      stereo: true
      peak: -17dB
      layers:
        - {wave: pink, bandpass: [380, 620, 300, 520, 380], q: 1.4, tremolo: {rate: 0.25, depth: 0.5, random: true}}
        - {wave: brown, lowpass: 130, gain: -3dB}
        - {bandpass: [1500, 1900, 1400, 1500], q: 22, gain: -15dB, tremolo: {rate: 0.17, depth: 0.9}}
        - {wave: sine, pitch: 73.4, gain: -15dB, tremolo: {rate: 0.5, depth: 0.4}}
