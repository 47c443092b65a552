# Every release must read this file as it stands.
format: 1
window:
  fullscreen: true
  keep_size: false
  zoom: 110%
  detail: lean
  hud: false
sound:
  volume: 35%
  scrub: true
  latency: 120ms
files:
  reload: false
  editor: "code --goto {file}:{line}"
  folder: "takes/new ones"
scenes:
  quality: console
  subtitles: false
  crt: true
  high_contrast: true
  weapon_effects: 3
  ducks: narrative
  spatial: binaural
  tap_latency: -25ms
remembered:
  size: 1600x900
  panels:
    clean: true
    inspector: true
    tab: Mixer
    inspector_width: 412.5
    timeline_height: 200
  seen: 0.1.0
  recent:
    - "builtin/stealth"
    - "/scenes/yard.yaml"
  auditioned:
    - "sounds/hum"
