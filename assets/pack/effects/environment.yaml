format: 1

cues:
  environment.steam:
    bucket: background
    life: 8s
    emitters:
      steam: {count: 70, over: 0.63, life: [0.22, 0.36], radius: 0.2, speed: [0.6, 1.5], spread: 20, drag: 0.6, gravity: -0.2, size: [0.12, 0.85], colors: ["#c0c8d020", "#c0c8d040", "#c0c8d020", "#c0c8d000"]}
