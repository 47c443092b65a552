huds:
  spectator:
    theme: field
    alone: true
    widgets:
      telemetry: {anchor: top}
      lower_third: {anchor: bottom-left}
      sponsor: {anchor: bottom-right}
  horde.spectator: {like: horde, widgets: {wave_card: {offset: [0, 130]}, wave_rate: {offset: [0, 302]}}}
  parry-bar.spectator: {theme: gilt, widgets: {parry_bar: {anchor: top, offset: [0, 130]}}}
