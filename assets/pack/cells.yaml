format: 1
cells:
  stealth: {}
