format: 1

kinds:
  engineer:
    {name: Engineer, figure: engineer, health: 60, cost: 50, income: 5, supply: 2, builds: [engineer, soldier, commando]}
