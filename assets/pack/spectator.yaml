huds:
  spectator:
    theme: field
    alone: true
    widgets:
      telemetry: {anchor: top}
      lower_third: {anchor: bottom-left}
      sponsor: {anchor: bottom-right}
  parry-bar.spectator: {theme: gilt, widgets: {parry_bar: {anchor: top, offset: [0, 130]}}}
