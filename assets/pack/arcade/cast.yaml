format: 1

kinds:
  commando: {like: soldier, name: Commando, figure: commando, lives: 3, speed: 2.4}
