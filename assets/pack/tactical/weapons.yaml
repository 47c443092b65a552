format: 1

# Weapons have their grip at the origin and their bore along x, 0.065 above it.
models:
  view.kr7:
    palette: {steel: "#4c5157", worn: "#7b8188", dark: "#25282c", black: "#111315", sand: "#a68d62", shade: "#86704a", glove: "#55503f", pad: "#34322b", mark: "#d8d4c4"}
    parts:
      # Receiver
      - {at: [0.055, 0, 0.026], size: [0.21, 0.032, 0.04], profile: [[0.94, 0.85], 1], color: steel}
      - {at: [0.068, 0, 0.069], size: [0.245, 0.038, 0.046], profile: [[1, 0.9], 1, 1, [1, 0.62]], color: steel}
      - {at: [0.125, 0, -0.004], size: [0.076, 0.037, 0.05], turn: [0, -6, 0], profile: [1.12, 1, 1], color: steel}
      - {at: [0.068, 0, 0.047], size: [0.246, 0.036, 0.002], color: black}
      - {at: [0.12, -0.019, 0.07], size: [0.11, 0.003, 0.012], color: dark}
      - {at: [0.1, -0.0205, 0.07], size: [0.012, 0.002, 0.004], repeat: [3, 1], step: [0.017, 0, 0], color: mark}
      - {at: [0.078, -0.02, 0.046], size: [0.014, 0.007, 0.03], profile: [0.5, 1], color: worn}
      - {at: [0.008, -0.018, 0.028], size: [0.028, 0.005, 0.008], turn: [0, -30, 0], color: worn}
      - {at: [0.022, -0.0165, 0.019], size: [0.004, 0.002, 0.004], color: "#d03a2a"}
      - {shape: pole, at: [-0.03, -0.019, 0.036], to: [-0.03, 0.019, 0.036], size: 0.009, repeat: [2, 1], step: [0.185, 0, 0], color: worn}
      - {at: [0.048, 0, -0.028], size: [0.078, 0.012, 0.005], color: dark}
      - {at: [0.045, 0, -0.007], size: [0.005, 0.006, 0.026], turn: [0, 15, 0], color: worn}
      - {at: [-0.02, 0, -0.045], size: [0.042, 0.03, 0.115], turn: [0, 20, 0], bevel: 0.25, color: shade}
      - {at: [-0.06, 0, 0.087], size: [0.03, 0.016, 0.008], color: dark}
      - {at: [-0.072, 0.017, 0.087], size: [0.01, 0.03, 0.008], turn: [20, 0, 0], mirror: true, color: worn}
      - {shape: pole, at: [0, 0.018, 0.066], to: [-0.04, 0.03, 0.066], size: 0.016, color: dark}
      # Stock
      - {shape: pole, sides: 8, at: [-0.066, 0, 0.062], to: [-0.052, 0, 0.062], size: 0.04, color: worn}
      - {shape: pole, sides: 8, at: [-0.2, 0, 0.062], to: [-0.06, 0, 0.062], size: 0.031, color: dark}
      - {at: [-0.21, 0, 0.058], size: [0.17, 0.046, 0.05], profile: [[1, 0.7], 1, [0.96, 0.55]], color: sand}
      - {at: [-0.26, 0, 0], size: [0.07, 0.03, 0.09], profile: [[0.5, 1], 1], color: shade}
      # Rail, handguard and barrel
      - {at: [0.215, 0, 0.095], size: [0.53, 0.017, 0.008], color: dark}
      - {at: [-0.042, 0, 0.1005], size: [0.007, 0.023, 0.005], repeat: [3, 1], step: [0.014, 0, 0], color: steel}
      - {at: [0.125, 0, 0.1005], size: [0.008, 0.023, 0.005], repeat: [22, 1], step: [0.016, 0, 0], color: steel}
      - {shape: pole, sides: 8, at: [0.19, 0, 0.065], to: [0.205, 0, 0.065], size: 0.054, color: dark}
      - {shape: pole, sides: 8, at: [0.203, 0, 0.065], to: [0.485, 0, 0.065], size: 0.058, profile: [1, 1, 1, 1, 1, 1, 0.9], color: sand}
      - {at: [0.232, 0, 0.065], size: [0.03, 0.0545, 0.009], repeat: [5, 1], step: [0.046, 0, 0], color: black}
      - {at: [0.232, 0, 0.065], size: [0.022, 0.0545, 0.007], turn: [0, 0, 45], repeat: [6, 1], step: [0.037, 0, 0], color: black}
      - {shape: pole, sides: 8, at: [0.48, 0, 0.065], to: [0.57, 0, 0.065], size: 0.02, color: dark}
      - {shape: pole, sides: 6, at: [0.558, 0, 0.065], to: [0.62, 0, 0.065], size: 0.031, profile: [0.8, 1, 1, 1, 0.85], color: steel}
      - {at: [0.582, 0, 0.067], size: [0.007, 0.03, 0.014], repeat: [3, 1], step: [0.012, 0, 0], color: black}
      - {at: [0.465, 0, 0.104], size: [0.03, 0.02, 0.007], profile: [1, [0.5, 0.7]], color: dark}
      # Lamp and designator
      - {at: [0.415, 0.036, 0.088], size: [0.075, 0.032, 0.028], bevel: 0.15, profile: [1, 1, 0.85], color: shade}
      - {shape: prism, at: [0.4, 0.036, 0.104], size: [0.014, 0.014, 0.007], color: dark}
      - {shape: pole, sides: 8, at: [0.4, -0.038, 0.058], to: [0.5, -0.038, 0.058], size: 0.021, profile: [0.8, 1, 1, 1.35, 1.35], color: dark}
      # The optic, open from end to end
      - {at: [0.045, 0, 0.104], size: [0.07, 0.027, 0.012], color: dark}
      - {at: [0.035, 0, 0.1115], size: [0.058, 0.05, 0.008], profile: [[0.95, 0.7], 1], color: dark}
      - {at: [0.03, 0.0262, 0.132], size: [0.038, 0.004, 0.04], profile: [[1.3, 1], [0.9, 1]], mirror: true, color: sand}
      - {at: [0.03, 0.0217, 0.1565], size: [0.034, 0.004, 0.016], turn: [0, 0, -45], mirror: true, color: sand}
      - {at: [0.03, 0, 0.1615], size: [0.034, 0.035, 0.004], color: sand}
      - {at: [0.03, 0.0236, 0.134], size: [0.028, 0.0016, 0.036], mirror: true, color: black}
      - {at: [0.03, 0.0196, 0.1546], size: [0.028, 0.0016, 0.013], turn: [0, 0, -45], mirror: true, color: black}
      - {at: [0.03, 0, 0.1586], size: [0.028, 0.032, 0.0016], color: black}
      - {at: [0.006, -0.008, 0.1125], size: [0.003, 0.005, 0.003], repeat: [3, 1], step: [0, 0.008, 0], color: worn}
      - {shape: pole, sides: 8, at: [0.075, -0.028, 0.109], to: [0.075, 0.028, 0.109], size: 0.015, color: worn}
      - {at: [0.03, 0, 0.14], size: [0.0002, 0.0019, 0.0019], turn: [0, 0, 45], color: "#10ff50", glow: 2.5}
      - {at: [0.03, 0.0058, 0.14], size: [0.0002, 0.0044, 0.001], mirror: true, color: "#10ff50", glow: 2}
      - {at: [0.03, 0, 0.1342], size: [0.0002, 0.001, 0.0044], color: "#10ff50", glow: 2}
      # The hand on the grip
      - {at: [-0.036, 0.02, -0.038], size: [0.085, 0.036, 0.085], turn: [0, 14, 0], bevel: 0.28, profile: [0.8, 1, 0.85], color: glove}
      - {at: [0.002, 0, -0.042], size: [0.034, 0.056, 0.019], bevel: 0.3, repeat: [3, 1], step: [-0.007, 0, -0.021], color: glove}
      - {shape: pole, at: [-0.01, 0.024, -0.006], to: [0.055, 0.014, -0.006], size: 0.02, color: glove}
      - {shape: pole, at: [-0.065, -0.004, -0.012], to: [-0.03, -0.025, -0.004], size: 0.03, profile: [1.1, 0.85], color: glove}
      - {shape: pole, at: [-0.033, -0.025, -0.004], to: [0.008, -0.023, -0.016], size: 0.023, profile: [1, 1, 0.7], color: pad}
  view.magazine:
    palette: {sand: "#b39a6c", shade: "#86704a", dark: "#25282c"}
    parts:
      - {at: [0.124, 0, -0.015], size: [0.062, 0.024, 0.09], turn: [0, -6, 0], color: sand}
      - {at: [0.138, 0, -0.094], size: [0.062, 0.024, 0.082], turn: [0, -15, 0], color: sand}
      - {at: [0.131, 0, -0.066], size: [0.064, 0.0265, 0.005], turn: [0, -15, 0], repeat: [4, 1], step: [0.0046, 0, -0.017], color: shade}
      - {at: [0.149, 0, -0.137], size: [0.072, 0.03, 0.011], turn: [0, -15, 0], color: dark}
      - {shape: pole, at: [0.094, 0, 0.034], to: [0.148, 0, 0.039], size: 0.011, profile: [1, 1, 1, 0.55, 0.1], color: "#e0b048"}
  view.glove:
    palette: {glove: "#6b6148", palm: "#4a4536", pad: "#2f2e29"}
    parts:
      - {at: [-0.018, -0.04, -0.016], size: [0.1, 0.03, 0.072], turn: [4, -14, -14], bevel: 0.3, profile: [0.8, 1, 0.85], color: glove}
      - {at: [-0.008, -0.055, -0.018], size: [0.058, 0.009, 0.036], turn: [4, -14, -14], bevel: 0.3, profile: [0.8, 1, 0.8], color: pad}
      - {shape: pole, sides: 5, at: [-0.032, -0.036, -0.042], to: [-0.018, 0.014, -0.042], size: 0.023, repeat: [4, 1], step: [0.022, 0, 0.001], color: glove}
      - {shape: pole, sides: 5, at: [-0.018, 0.01, -0.044], to: [-0.012, 0.038, -0.018], size: 0.022, repeat: [4, 1], step: [0.022, 0, 0.001], color: palm}
      - {shape: pole, sides: 5, at: [-0.012, 0.038, -0.022], to: [-0.01, 0.033, 0.014], size: 0.02, profile: [1, 1, 0.7], repeat: [4, 1], step: [0.022, 0, 0], color: glove}
      - {shape: pole, at: [-0.055, -0.042, -0.004], to: [-0.005, -0.037, 0.025], size: 0.036, profile: [1.1, 1, 0.75], color: glove}
      - {shape: pole, at: [-0.01, -0.038, 0.024], to: [0.04, -0.022, 0.034], size: 0.025, profile: [1, 1, 0.95, 0.6], color: glove}
      - {shape: ball, at: [-0.008, -0.04, 0.03], size: [0.026, 0.02, 0.018], color: pad}
      - {shape: ball, sides: 8, at: [-0.068, -0.046, -0.032], size: 0.062, color: glove}
  view.sleeve:
    palette: {cloth: "#7e8160", fold: "#6a6d4e", blot: "#4f553c", tan: "#a59a72", pad: "#2f2e29"}
    parts:
      - {shape: pole, sides: 8, at: [0.005, 0, 0], to: [-0.035, 0, 0], size: 0.06, profile: [0.9, 1.05], color: pad}
      - {shape: pole, sides: 8, at: [-0.035, 0, 0], to: [-0.075, 0, 0], size: 0.058, color: "#bd8c66"}
      - {shape: pole, sides: 8, at: [-0.042, 0, 0], to: [-0.06, 0, 0], size: 0.064, color: "#1c1e20"}
      - {shape: prism, sides: 8, at: [-0.051, 0, 0.032], size: [0.034, 0.034, 0.012], profile: [1, 0.9], color: "#1c1e20"}
      - {shape: prism, sides: 8, at: [-0.051, 0, 0.038], size: [0.023, 0.023, 0.002], color: "#8fb8a0", glow: 0.25}
      - {shape: pole, sides: 8, at: [-0.07, 0, 0], to: [-0.105, 0, 0], size: 0.078, profile: [0.9, 1.05, 1], color: fold}
      - {shape: pole, sides: 7, at: [-0.1, 0, 0], to: [-0.46, 0, 0], size: 0.1, rough: 0.035, profile: [0.78, 0.98, 0.9, 1.1, 1.03, 1.2, 1.2], color: cloth}
      - {shape: ball, sides: 5, at: [-0.16, 0.012, 0.014], size: [0.09, 0.075, 0.07], rough: 0.08, color: blot}
      - {shape: ball, sides: 5, at: [-0.25, -0.016, 0.016], size: [0.11, 0.08, 0.078], rough: 0.08, color: tan}
      - {shape: ball, sides: 5, at: [-0.33, 0.016, 0.018], size: [0.12, 0.084, 0.08], rough: 0.08, color: blot}
  view.case:
    parts:
      - {shape: pole, at: [-0.013, 0, 0], to: [0.013, 0, 0], size: 0.007, profile: [1, 1, 1, 0.65, 0.65], color: "#e6b84e", glow: 0.25}

  weapon.kr7:
    palette: {steel: "#3c4044", dark: "#202326", sand: "#a68d62"}
    parts:
      - {at: [0.06, 0, 0.055], size: [0.28, 0.042, 0.08], color: steel}
      - {shape: pole, at: [0.2, 0, 0.065], to: [0.48, 0, 0.065], size: 0.06, color: sand}
      - {shape: pole, sides: 4, at: [0.48, 0, 0.065], to: [0.62, 0, 0.065], size: 0.032, color: dark}
      - {at: [0.13, 0, -0.05], size: [0.064, 0.028, 0.16], turn: [0, -12, 0], color: sand}
      - {at: [-0.015, 0, -0.02], size: [0.04, 0.03, 0.11], turn: [0, 18, 0], color: dark}
      - {at: [-0.18, 0, 0.04], size: [0.2, 0.04, 0.1], profile: [[0.5, 1], 1], color: sand}
      - {at: [0.04, 0, 0.128], size: [0.08, 0.046, 0.066], profile: [1, [0.6, 0.9]], color: dark}
  weapon.militia-rifle:
    palette: {steel: "#2c2e31", wood: "#8a4a24"}
    parts:
      - {at: [0.07, 0, 0.06], size: [0.3, 0.042, 0.07], color: steel}
      - {at: [0.31, 0, 0.065], size: [0.19, 0.048, 0.07], color: wood}
      - {shape: pole, sides: 4, at: [0.4, 0, 0.065], to: [0.66, 0, 0.065], size: 0.03, color: steel}
      - {at: [0.6, 0, 0.1], size: [0.018, 0.012, 0.06], color: steel}
      - {at: [0.14, 0, -0.02], size: [0.066, 0.028, 0.12], turn: [0, -12, 0], color: "#a8542a"}
      - {at: [0.18, 0, -0.11], size: [0.064, 0.028, 0.11], turn: [0, -36, 0], color: "#a8542a"}
      - {at: [-0.19, 0, 0.03], size: [0.24, 0.038, 0.1], turn: [0, -6, 0], profile: [[0.6, 1], 1], color: wood}
  flame.rifle:
    palette: {core: "#fff2c8", fire: "#ff9a30"}
    parts:
      - {shape: pole, sides: 5, to: [0.2, 0, 0], size: 0.07, profile: [0.3, 1, 0.6, 0.3, 0], color: core, glow: 4}
      - {shape: pole, sides: 3, at: [0.01, 0, 0], to: [0.07, 0.13, 0.03], size: 0.05, profile: [0.6, 1, 0.5, 0], mirror: true, color: fire, glow: 3}
      - {shape: pole, sides: 3, at: [0.01, 0, 0], to: [0.06, 0.06, -0.09], size: 0.045, profile: [0.6, 1, 0.5, 0], mirror: true, color: fire, glow: 3}
      - {shape: pole, sides: 3, at: [0.01, 0, 0], to: [0.08, 0, 0.12], size: 0.05, profile: [0.6, 1, 0.5, 0], color: fire, glow: 3}
  grenade.frag:
    parts:
      - {shape: ball, sides: 8, size: [0.095, 0.095, 0.12], color: "#4a5636"}
      - {shape: prism, sides: 8, at: [0, 0, 0.018], size: [0.098, 0.098, 0.01], color: "#d8b23a"}
      - {shape: prism, at: [0, 0, 0.072], size: [0.034, 0.034, 0.034], color: "#80868a"}
      - {at: [0.042, 0, 0.04], size: [0.008, 0.02, 0.11], turn: [0, -24, 0], color: "#a0a6aa"}
  street.charge:
    parts:
      - {at: [0.025, -0.075, 0], size: [0.05, 0.066, 0.26], bevel: 0.2, repeat: [3, 1], step: [0, 0.075, 0], color: "#c8bc94"}
      - {at: [0.026, 0, -0.08], size: [0.058, 0.3, 0.035], repeat: [2, 1], step: [0, 0, 0.16], color: "#23262a"}
      - {at: [0.062, 0, 0.01], size: [0.03, 0.1, 0.13], color: "#39422f"}
      - {at: [0.08, 0, 0.05], size: 0.02, color: "#ff2a14", glow: 3}
