format: 1

# The cues that several cells use, a file to a family. Those of one cell are in its folder.
content:
  - effects/muzzle.yaml
  - effects/debris.yaml
  - effects/blood.yaml
  - effects/environment.yaml
  - effects/signs.yaml
  - effects/powers.yaml
  - effects/clues.yaml
  - effects/damage.yaml
  - effects/weather.yaml
  - effects/auras.yaml
  - effects/elements.yaml

tiers:
  standard: {particles: 64000}
  switch2-performance: {particles: 9000, systems: 32, scale: 0.6}
  switch2-quality: {particles: 14000, systems: 36, scale: 1.0}
  console: {particles: 32000, systems: 72, scale: 1.5}
  pc-ultra: {particles: 64000, systems: 128, scale: 2.0}

envelopes:
  plain: {peak: 1}
  hunter: {peak: 1.15}
  sci-fi: {peak: 1.25}
  mind-palace: {peak: 0.75}
