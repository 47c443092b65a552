format: 1

# Kinds of slow motion. Their sounds are on the ui bus, which keeps its speed and its brightness while the world loses both.
slowmos:
  showdown:
    {to: 0.2, in: 0.35s, hold: 2s, out: 0.7s, grade: showdown, snapshot: showdown, enter: showdown.breath-in, loop: showdown.held, exit: showdown.breath-out}
  death-cam:
    {to: 0.3, in: 0.1s, hold: 2.6s, out: 0.9s, grade: death-cam, snapshot: death-cam, camera: death-cam, enter: death-cam.blow, loop: death-cam.heart, exit: death-cam.ebb}

snapshots:
  showdown: {priority: 45, fade: 350ms, gains: {music: -4dB, ambience: -9dB, foley: -3dB}}
  death-cam: {priority: 90, fade: 250ms, gains: {music: -9dB, voice: -9dB, radio: -18dB, sfx: -6dB, foley: -6dB, ambience: -14dB}}

cameras:
  death-cam: {rig: follow, fov: 64, distance: 4.8, lift: -0.45, heading: -30, pitch: 11, roll: 5, orbit: 3, lag: 0.5s, hud: false}

reactions:
  # The arcade's hero has lives to spare, and the other cells have no one body that the player is.
  death-cam: {when: died, player: actor, cells: [tactical, stealth, arpg], slowmo: {id: death-cam}}

sounds:
  showdown.breath-in:
    category: other
    bus: ui
    priority: 90
    patch:
      length: 1.1s
      peak: -19dB
      room: {gain: -14dB, decay: 0.8s, size: 1.5, tone: 3000}
      layers: # air through a narrowing mouth, and the catch in the throat that stops it
        - {wave: pink, attack: 0.3s, hold: 0.12s, decay: 70ms, glide: 0.45s, bandpass: [1050, 1650], q: 4}
        - {wave: pink, attack: 0.33s, hold: 0.09s, decay: 70ms, glide: 0.45s, bandpass: [2300, 2850], q: 5, gain: -4dB}
        - {attack: 0.36s, hold: 0.06s, decay: 60ms, highpass: 3800, lowpass: 7000, gain: -15dB}
        - {wave: pink, at: 0.44s, attack: 3ms, decay: 60ms, bandpass: 320, q: 3, gain: -8dB}
  showdown.held:
    category: other
    bus: ui
    priority: 90
    loop: true
    patch:
      length: 4s
      stereo: true
      peak: -14dB
      room: {gain: -15dB, decay: 0.9s, size: 2}
      layers: # a watch, tick to the left and tock to the right, over the pressure of a held breath
        - {decay: 3ms, pan: -0.25, ring: {modes: [2300, 3900, 5200], decay: 35ms}, repeat: {times: 8, over: 4s}}
        - {at: 0.25s, decay: 3ms, pan: 0.25, gain: -4dB, ring: {modes: [1750, 3100, 4400], decay: 35ms}, repeat: {times: 8, over: 4s}}
        - {wave: brown, highpass: 45, lowpass: 170, swell: [0.6, 1, 0.6], gain: -11dB}
        - {wave: sine, pitch: 73.5, tremolo: {rate: 1, depth: 0.4}, gain: -25dB}
  showdown.breath-out:
    category: other
    bus: ui
    priority: 90
    patch:
      length: 1.3s
      peak: -20dB
      room: {gain: -14dB, decay: 0.7s, size: 1.5, tone: 3000}
      layers:
        - {wave: pink, attack: 50ms, hold: 0.2s, decay: 1s, glide: 0.7s, bandpass: [820, 560], q: 3}
        - {wave: pink, attack: 40ms, hold: 0.15s, decay: 0.9s, glide: 0.7s, bandpass: [1500, 1100], q: 4, gain: -3dB}
        - {wave: pink, attack: 30ms, hold: 0.1s, decay: 0.7s, bandpass: 2600, q: 3, gain: -11dB}
  death-cam.blow:
    category: other
    bus: ui
    priority: 90
    patch:
      length: 3.2s
      stereo: true
      peak: -11dB
      room: {gain: -10dB, decay: 1.8s, size: 2.5, tone: 900}
      layers: # a thud heard from inside, the world closing over, and the ring that it leaves
        - {wave: sine, pitch: [110, 38], attack: 4ms, hold: 60ms, decay: 1.1s, glide: 0.35s, drive: 8dB, gain: -5dB}
        - {wave: pink, attack: 5ms, decay: 1.3s, glide: 0.5s, lowpass: [4200, 420, 140]}
        - {wave: sine, pitch: 3520, at: 50ms, attack: 0.12s, hold: 0.5s, decay: 2.4s, gain: -27dB}
  death-cam.heart:
    category: other
    bus: ui
    priority: 90
    loop: true
    patch:
      length: 4s
      stereo: true
      peak: -11dB
      layers: # two sounds a beat, driven so that small loudspeakers carry them; blood in the ears; two tones that beat
        - {wave: sine, pitch: [74, 46], at: 0.55s, attack: 8ms, decay: 0.3s, glide: 0.1s, drive: 9dB, repeat: {times: 4, over: 4s}}
        - {wave: sine, pitch: [92, 58], at: 0.83s, attack: 6ms, decay: 0.2s, glide: 70ms, drive: 9dB, gain: -4dB, repeat: {times: 4, over: 4s}}
        - {wave: pink, at: 0.55s, attack: 5ms, decay: 0.12s, bandpass: 190, q: 1.5, gain: -7dB, repeat: {times: 4, over: 4s}}
        - {wave: brown, highpass: 60, lowpass: 300, tremolo: {rate: 1, depth: 0.6}, gain: -15dB}
        - {wave: sine, pitch: 3520, pan: -0.5, gain: -34dB}
        - {wave: sine, pitch: 3523, pan: 0.5, gain: -35dB}
  death-cam.ebb:
    category: other
    bus: ui
    priority: 90
    patch:
      length: 1.5s
      stereo: true
      peak: -20dB
      room: {gain: -10dB, decay: 0.8s, size: 2}
      layers: # the ears clear
        - {wave: pink, attack: 0.7s, decay: 0.5s, glide: 0.9s, bandpass: [140, 500, 2600], q: 1.2}
        - {wave: sine, pitch: [46, 62], attack: 0.5s, decay: 0.5s, drive: 6dB, gain: -16dB}
