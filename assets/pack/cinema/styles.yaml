format: 1

styles:
  plain: {title: Plain, lens: 35}

  noir: {title: Noir, lens: 50, fov: 42, dutch: 9, blur: 0.7, grade: noir}
  epic-vista: {title: Epic vista, lens: 24, fov: 70, aspect: 2.39, blur: 0.3, overhead: -4}
  handheld: {title: Handheld, lens: 35, fov: 58, handheld: 1, blur: 0.55}
  widescreen: {title: Widescreen, lens: 40, aspect: 2.39, blur: 0.7}

  # One for each cell, which its cinematics have unless they name another.
  tactical: {title: Handheld combat, lens: 32, aspect: 2.39, handheld: 1.3, blur: 0.6, overhead: -3}
  stealth: {title: Long-lens watch, lens: 45, aspect: 2.39, dutch: 3, handheld: 0.3, blur: 0.8}
  tactics: {title: Wartime diorama, lens: 50, aspect: 1.85, blur: 0.8, overhead: 14}
  arpg: {title: Low and grand, lens: 30, aspect: 2.39, handheld: 0.15, blur: 0.55, overhead: -4}
  rts: {title: Sweeping overhead, lens: 28, aspect: 2.39, blur: 0.35, overhead: 16}
  arcade: {title: Comic panel, lens: 45, aspect: 2, dutch: 4, blur: 0, overhead: -10}
