# 500 living people from 6 s on, in one street, seen through the eyes of the player whom they shoot at.
format: 1
extends: horde-tactical
title: A horde of 500 people
duration: 30s

kinds:
  point: {health: 1000000}
  support: {health: 1000000}
hordes:
  firefight: {endures: 7200s}

horde:
  waves: 1
  rate: 100
  begins: 0s
  spawning: 60s
  cap: 500
  raiders: 0
  objective: {pos: [2.5, 13.5], radius: 0.5}
  gates: [{pos: [36, 9.5], spread: 5}, {pos: [26, 9.5], spread: 5}]
