format: 1

kinds:
  soldier: {name: Soldier, figure: soldier, weapon: carbine, speed: 1.9, cost: 50, build_time: 5s, score: 200}
