format: 1

# Each takes its type, colours and ornament from the theme that it is shown in.
titles:
  main: {form: card, size: 132, tracking: 0.16, shade: 0.6, in: 1.1s}
  chapter: {form: caption, anchor: bottom-left, offset: [24, -24], size: 88, tracking: 0.1, shade: 0.65, in: 0.8s, out: 0.4s}
  boss: {form: plate, anchor: bottom, offset: [0, -16], size: 84, tracking: 0.12, shade: 0.65, in: 0.8s, out: 0.4s}
  lower-third: {form: third, anchor: bottom-left, offset: [0, -40], size: 52, tracking: 0.06, in: 0.6s, out: 0.35s}
  versus: {form: versus, size: 96, tracking: 0.08, veil: 0.25, in: 0.7s, out: 0.35s}
  result: {form: plate, size: 150, tracking: 0.2, shade: 0.7, veil: 0.2, in: 0.7s}
  end: {form: card, size: 96, tracking: 0.3, shade: 0, veil: 0.85, in: 1.4s, out: 0s}
  logo: {form: logo, font: vector, size: 250, tracking: 0, shade: 0, veil: 0.9, in: 1.5s, out: 0s}
