huds:
  spectator:
    theme: field
    alone: true
    widgets:
      telemetry: {anchor: top}
      lower_third: {anchor: bottom-left}
      sponsor: {anchor: bottom-right}
