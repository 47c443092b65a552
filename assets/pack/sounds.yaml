format: 1

# The sounds that any cell can use, by subject. Every one is synthesised from its patch; docs/patches.md explains the fields.
content:
  - sounds/steps-hard.yaml
  - sounds/steps-soft.yaml
  - sounds/impacts.yaml
  - sounds/weapons.yaml
  - sounds/blades.yaml
  - sounds/powers.yaml
  - effects/sounds.yaml
  - sounds/bodies.yaml
  - sounds/fixtures.yaml
  - sounds/interface.yaml
  - sounds/ambience-wild.yaml
  - sounds/ambience-built.yaml
  - sounds/weather.yaml
  - sounds/engines-land.yaml
  - sounds/engines-sea-air.yaml
  - sounds/court.yaml
