# The cells' thumbnails, a second apart in the order of the cells. make docs takes them.
format: 1
styles:
  still: {lens: 32, blur: 0.5}
  wide: {like: still, blur: 0}
clips:
  - id: tactical
    scene: tactical
    from: reload+1.9s
    for: 1s
    cinematic:
      style: still
      shots: [{keys: [{at: 0s, pos: [32.2, 15, 0.8], look: [27, 12.5, 1.25], fov: 62}]}]
      properties: &open [{at: 0s, letterbox: 0}]
  - id: stealth
    scene: stealth
    from: light-0.3s
    for: 1s
    cinematic:
      style: still
      shots: [{keys: [{at: 0s, pos: [14.1, 11.4, 0.7], look: [10.9, 8.95, 0.85], fov: 66}]}]
      properties: [{at: 0s, letterbox: 0, exposure: 1.9}]
  - id: tactics
    scene: tactics
    from: 2s
    for: 1s
    cinematic:
      style: still
      shots: [{keys: [{at: 0s, pos: [15, 41, 14], look: [22, 18, -0.5], fov: 56}]}]
      properties: *open
  - id: arpg
    scene: arpg
    from: 5.6s
    for: 1s
    cinematic:
      style: still
      shots: [{keys: [{at: 0s, pos: [21, 19.8, 0.6], look: [28.5, 14.9, 2.1], fov: 66}]}]
      properties: [{at: 0s, letterbox: 0, exposure: 1.25}]
  - id: rts
    scene: rts
    from: contact+3.6s
    for: 1s
    cinematic:
      style: wide
      shots: [{keys: [{at: 0s, pos: [47, 60, 6.5], look: [52, 41, 3], fov: 64}]}]
      properties: *open
  - id: arcade
    scene: arcade
    from: rings+2.6s
    for: 1s
    cinematic:
      style: wide
      shots: [{keys: [{at: 0s, pos: [92, 9, -19], look: [98, 8.6, 0], fov: 48}]}]
      properties: *open
