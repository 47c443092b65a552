format: 1

huds:
  rts:
    theme: console
    subtitles: {offset: [0, -300]}
    widgets:
      unit_bars: {}
      resource_bar: {anchor: top-right}
      map_console: {anchor: bottom-left}
      group_console: {anchor: bottom, offset: [-43, 0]}
      build_console: {anchor: bottom-right}

themes:
  console:
    {font: condensed, text: "#e2f6ff", accent: "#46d5ff", panel: "#0b141f", muted: "#7d98ad", ally: "#4aa8ff", good: "#5fe87f", warning: "#ffc23d", danger: "#ff5548"}
