extends: loose.yaml
script:
actors:
  - {id: 1, pos: [2, 2]}
  - {id: b, pos: [3, 3]}
huds:
  mine: {widgets: {fuel: {max: health}}}
