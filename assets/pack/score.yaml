format: 1

# After a score step, the music plays the layers that it gives for the highest of these that holds.
states:
  exploration: {priority: 0, always: true}
  tension: {priority: 20, hold: 8s}
  combat: {priority: 40, hold: 5s, snapshot: combat}
  boss: {priority: 50, snapshot: combat}
  cinematic: {priority: 60, snapshot: cinematic, rise: now}
  mind_palace: {priority: 80, snapshot: mind_palace, rise: now}
