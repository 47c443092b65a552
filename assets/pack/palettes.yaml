# What the colours that carry meaning become under the palette setting. `v4preview audit` checks each through its own simulation.
palettes:
  # Blue against orange, with light and dark to part the steps between. Red is dim to these eyes, so danger is a bright orange.
  protanopia:
    bright: {ally: "#4a9dff", good: "#a6ebff", warning: "#ffee70", danger: "#ff8418"}
    ink: {ally: "#1f4a94", good: "#2a70ad", warning: "#a8800a", danger: "#802c00"}
    themes:
      phosphor: {accent: "#72dcff", good: "#72dcff", muted: "#9098a8"}
      gilt: {ally: "#5f86e0", good: "#bfe3e6", warning: "#f8e08a", danger: "#ee741c"}
      cabinet: {ally: "#3f8cff", good: "#7ff0ff", warning: "#fff23d"}
      neon: {accent: "#8f6bff", ally: "#7db8ff", good: "#e4fbff"}
    livery: "#ffd21e"
    calm: "#2f9bff"
    wary: "#fff27a"
    alert: "#5c0a04"
    party: ["#f4f0e6", "#62a8ff", "#ffc21e", "#9c8a6a", "#7a5cd8"]
    elements: {fire: "#ffb020", frost: "#c8f4ff", shock: "#8f9cff", poison: "#f6f8a0", bleed: "#e0806a"}

  # The same axis. Red keeps its brightness here, so danger can stay nearer to it.
  deuteranopia:
    like: protanopia
    bright: {ally: "#3fa4ff", good: "#b0f0ff", warning: "#ffe95c", danger: "#ff6420"}
    ink: {ally: "#1c4f8c", good: "#2472a8", warning: "#a8820f", danger: "#8a2208"}
    themes:
      gilt: {danger: "#e2501e"}
    alert: "#4c0804"

  # Red against teal. Yellow looks like white to these eyes, so a warning is pink.
  tritanopia:
    bright: {ally: "#10a8c4", good: "#8cffe0", warning: "#ffadc4", danger: "#ff4545"}
    ink: {ally: "#14525e", good: "#147a72", warning: "#b85c80", danger: "#9e1018"}
    themes:
      phosphor: {accent: "#5cffd0", good: "#5cffd0", muted: "#8f9a9c"}
      gilt: {ally: "#2f96aa", good: "#bfe8d6", warning: "#f4aab4", danger: "#dc2a2e"}
      neon: {accent: "#ff3d7a", warning: "#ffd0dc"}
    calm: "#10d0d0"
    wary: "#ffd0dc"
    alert: "#ff1428"
    party: ["#ff7c9c", "#3cd4ec", "#faf4ec", "#8c8494", "#1c8088"]
    elements: {fire: "#ffb0a0", frost: "#70e4ff", shock: "#f8f4ff", poison: "#38b09c", bleed: "#ff5468"}

  # Lightness alone. What is well is white, and what is wrong is a middle grey; shapes and patterns say the rest.
  monochrome:
    saturation: 0
    bright: {accent: "#cccccc", muted: "#828282", ally: "#ffffff", good: "#ffffff", warning: "#a4a4a4", danger: "#828282"}
    ink: {ally: "#000000", good: "#6c6c6c", warning: "#8c8c8c", danger: "#4a4a4a"}
    themes:
      field: {muted: "#d0d0d0"}
      phosphor: {accent: "#dcdcdc", muted: "#8c8c8c", warning: "#b2b2b2", danger: "#8c8c8c"}
      gilt: {ally: "#bcbcbc", good: "#f6f6f6"}
      console: {muted: "#949494"}
    livery: "#303030"
    calm: "#d0d0d0"
    wary: "#ffffff"
    alert: "#101010"
    party: ["#ffffff", "#cbcbcb", "#a0a0a0", "#7c7c7c", "#5c5c5c"]
    elements: {fire: "#ffffff", frost: "#dcdcdc", shock: "#c0c0c0", poison: "#a8a8a8", bleed: "#949494"}
