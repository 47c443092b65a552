format: 1

difficulties:
  story: {damage_taken: 0.25, damage_dealt: 2, notice: 0.5, achievements: false}
  easy: {damage_taken: 0.5, damage_dealt: 1.25, notice: 0.75}
  normal: {}
  hard: {damage_taken: 1.5, notice: 1.5}
