# 500 living enemies from 6 s on, in view and under fire. Those that fall are replaced at once.
format: 1
extends: horde-rts
title: A horde of 500
duration: 30s

kinds:
  keep: {health: 1000000}
  tower: {health: 1000000}

horde:
  waves: 1
  rate: 100
  players: 4 # with the pressure, so that it keeps up with the towers
  pressure: 1.35
  begins: 0s
  spawning: 60s
  cap: 500
  gates: [{pos: [46, 11], spread: 6}, {pos: [46, 21], spread: 6}]
