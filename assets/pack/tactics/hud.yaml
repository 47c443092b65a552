format: 1

huds:
  tactics:
    theme: dossier
    subtitles: {offset: [0, -240]}
    widgets:
      portraits: {anchor: bottom-left}
      order_slip: {anchor: top-right}
      showdown_watch: {anchor: bottom-right}

themes:
  dossier:
    {font: typewriter, text: "#2b2016", accent: "#c99c48", panel: "#eadcb8", muted: "#6b5b43", ally: "#33556e", good: "#55732f", warning: "#a3621a", danger: "#a3291f"}
