format: 1

huds:
  rts:
    theme: console
    widgets:
      unit_bars: {}
      force_bar: {anchor: top-left}
      bulletins: {anchor: top-left, offset: [0, 64]}
      resource_bar: {anchor: top-right}
      map_console: {anchor: bottom-left}
      group_console: {anchor: bottom, offset: [-24, 0]}
      build_console: {anchor: bottom-right}

themes:
  console:
    font: condensed
    frame: steel
    text: "#e2f6ff"
    accent: "#46d5ff"
    panel: "#0b141f"
    muted: "#7d98ad"
    ally: "#2f8fff"
    good: "#5cf0a8"
    warning: "#ffc23d"
    danger: "#ff3b30"
    high_contrast: {text: "#ffffff", accent: "#5ce1ff", panel: "#01060d", muted: "#b4cadb", ally: "#52a4ff", danger: "#ff6a5e"}
