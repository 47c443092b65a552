format: 1

# assets/sources/speech.yaml says how these are spoken.
barks:
  # Announcer: never less than thrilled.
  announcer.start:
    {file: voice/announcer.start.ogg, text: "Stage one! Get ready!", speaker: Announcer, cooldown: 5s}
  announcer.scatter:
    {file: voice/announcer.scatter.ogg, text: "Scatter gun!", speaker: Announcer, cooldown: 2s, priority: 65}
  announcer.lance:
    {file: voice/announcer.lance.ogg, text: "Laser lance!", speaker: Announcer, cooldown: 2s, priority: 65}
  announcer.comet:
    {file: voice/announcer.comet.ogg, text: "Comet gun!", speaker: Announcer, cooldown: 2s, priority: 65}
  announcer.life:
    {file: voice/announcer.life.ogg, text: "Extra life!", speaker: Announcer, cooldown: 2s, priority: 65}
  announcer.heart:
    {file: voice/announcer.heart.ogg, text: "Full power!", speaker: Announcer, cooldown: 2s, priority: 65}
  announcer.checkpoint:
    {file: voice/announcer.checkpoint.ogg, text: "Checkpoint!", speaker: Announcer, cooldown: 5s, priority: 56}
  announcer.hurt:
    {speaker: Announcer, cooldown: 12s, priority: 62, variants: [
      {file: voice/announcer.hurt.ogg, text: "Danger!"},
      {file: voice/announcer.hurt.2.ogg, text: "Watch it!"}]}
  announcer.died:
    {speaker: Announcer, cooldown: 2s, priority: 68, variants: [
      {file: voice/announcer.died.ogg, text: "Ouch! That had to hurt!"},
      {file: voice/announcer.died.2.ogg, text: "Down he goes!"}]}
  announcer.respawned:
    {speaker: Announcer, cooldown: 2s, priority: 62, variants: [
      {file: voice/announcer.respawned.ogg, text: "Back in action!"},
      {file: voice/announcer.respawned.2.ogg, text: "Try again!"}]}
  announcer.boss:
    {file: voice/announcer.boss.ogg, text: "Warning! Here comes the boss!", speaker: Announcer, cooldown: 10s, priority: 72, critical: true}
  announcer.enraged:
    {speaker: Announcer, cooldown: 4s, priority: 68, critical: true, variants: [
      {file: voice/announcer.enraged.ogg, text: "Now you've made it mad!"},
      {file: voice/announcer.enraged.2.ogg, text: "Look out!"}]}
  announcer.smashed:
    {speaker: Announcer, cooldown: 8s, priority: 56, variants: [
      {file: voice/announcer.smashed.ogg, text: "Beautiful!"},
      {file: voice/announcer.smashed.2.ogg, text: "Outstanding!"}]}
  announcer.defeated:
    {file: voice/announcer.defeated.ogg, text: "Total destruction!", speaker: Announcer, cooldown: 5s, priority: 72}
  announcer.cleared:
    {file: voice/announcer.cleared.ogg, text: "Stage clear! You are a legend!", speaker: Announcer, cooldown: 5s, priority: 72}
  announcer.over:
    {file: voice/announcer.over.ogg, text: "Game over!", speaker: Announcer, cooldown: 5s}

reactions:
  announce-scatter: {when: {event: collected, id: scatter}, cells: [arcade], bark: announcer.scatter, after: 0.15s}
  announce-lance: {when: {event: collected, id: lance}, cells: [arcade], bark: announcer.lance, after: 0.15s}
  announce-comet: {when: {event: collected, id: comet}, cells: [arcade], bark: announcer.comet, after: 0.15s}
  announce-life: {when: {event: collected, id: extra-life}, cells: [arcade], bark: announcer.life, after: 0.15s}
  announce-heart: {when: {event: collected, id: heart}, cells: [arcade], bark: announcer.heart, after: 0.15s}
  announce-checkpoint: {when: checkpoint, cells: [arcade], bark: announcer.checkpoint, after: 0.3s}
  announce-hurt: {when: hit, cells: [arcade], player: target, speaker: target, below: 0.4, bark: announcer.hurt, after: 0.2s}
  announce-died: {when: died, cells: [arcade], player: actor, bark: announcer.died, after: 0.2s}
  announce-respawned: {when: respawned, cells: [arcade], player: actor, bark: announcer.respawned, after: 0.3s}
  announce-boss: {when: {event: woke, result: boss}, cells: [arcade], bark: announcer.boss, after: 0.3s}
  announce-enraged: {when: enraged, cells: [arcade], bark: announcer.enraged}
  announce-smashed: {when: died, cells: [arcade], kinds: [pillbox, idol-fist], bark: announcer.smashed, after: 0.3s}
  announce-defeated: {when: died, cells: [arcade], kinds: [sun-idol], bark: announcer.defeated, after: 0.2s}
  announce-cleared: {when: cleared, cells: [arcade], bark: announcer.cleared, after: 0.4s}
