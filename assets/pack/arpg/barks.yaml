format: 1

# assets/sources/speech.yaml says how these are spoken.
barks:
  # Suen: the monk.
  suen.arrive:
    {file: voice/suen.arrive.ogg, text: "Only one more gate.", speaker: Suen, cooldown: 10s}
  suen.answer:
    {file: voice/suen.answer.ogg, text: "Then I will be the first.", speaker: Suen, cooldown: 10s}
  suen.farewell:
    {file: voice/suen.farewell.ogg, text: "Sleep now. I will keep watch.", speaker: Suen, cooldown: 10s}
  suen.parried:
    {speaker: Suen, cooldown: 30s, priority: 56, variants: [
      {file: voice/suen.parried.ogg, text: "Too slow."},
      {file: voice/suen.parried.2.ogg, text: "I saw that coming."},
      {file: voice/suen.parried.3.ogg, text: "Try that again."}]}
  suen.evaded:
    {speaker: Suen, cooldown: 20s, priority: 56, variants: [
      {file: voice/suen.evaded.ogg, text: "Not today."},
      {file: voice/suen.evaded.2.ogg, text: "You missed."}]}
  suen.hit:
    {speaker: Suen, cooldown: 10s, priority: 56, variants: [
      {file: voice/suen.hit.ogg, text: "That was a good one."},
      {file: voice/suen.hit.2.ogg, text: "I deserved that."}]}
  suen.hurt:
    {file: voice/suen.hurt.ogg, text: "I must keep standing.", speaker: Suen, cooldown: 15s, priority: 65}
  suen.ember:
    {file: voice/suen.ember.ogg, text: "Fire, rise!", speaker: Suen, cooldown: 6s, priority: 62}
  suen.tide:
    {file: voice/suen.tide.ogg, text: "Water, come to me!", speaker: Suen, cooldown: 6s, priority: 62}
  suen.mend:
    {file: voice/suen.mend.ogg, text: "Give me strength.", speaker: Suen, cooldown: 6s, priority: 62}
  suen.opening:
    {speaker: Suen, cooldown: 5s, priority: 65, critical: true, variants: [
      {file: voice/suen.opening.ogg, text: "Now I have you!"},
      {file: voice/suen.opening.2.ogg, text: "This is my chance!"}]}
  suen.finisher:
    {file: voice/suen.finisher.ogg, text: "This ends here!", speaker: Suen, cooldown: 8s, priority: 68}

  # Keeper: the boss, in both phases.
  keeper.challenge:
    {file: voice/keeper.challenge.ogg, text: "No one has ever passed this gate.", speaker: Keeper, cooldown: 10s, radius: 80}
  keeper.unblockable:
    {speaker: Keeper, cooldown: 4s, priority: 72, critical: true, radius: 80, variants: [
      {file: voice/keeper.unblockable.ogg, text: "Feel the mountain!"},
      {file: voice/keeper.unblockable.2.ogg, text: "On your knees!"}]}
  keeper.leap:
    {speaker: Keeper, cooldown: 4s, priority: 72, critical: true, radius: 80, variants: [
      {file: voice/keeper.leap.ogg, text: "Here comes the sky!"},
      {file: voice/keeper.leap.2.ogg, text: "Look above you!"}]}
  keeper.wave:
    {speaker: Keeper, cooldown: 6s, priority: 62, radius: 80, variants: [
      {file: voice/keeper.wave.ogg, text: "Now you burn!"},
      {file: voice/keeper.wave.2.ogg, text: "Walk through this!"}]}
  keeper.rebuffed:
    {file: voice/keeper.rebuffed.ogg, text: "Where did you learn that?", speaker: Keeper, cooldown: 20s, priority: 56, radius: 80}
  keeper.taunt:
    {speaker: Keeper, cooldown: 25s, priority: 62, radius: 80, variants: [
      {file: voice/keeper.taunt.ogg, text: "Go home, little one."},
      {file: voice/keeper.taunt.2.ogg, text: "Is that your best?"}]}
  keeper.staggered:
    {file: voice/keeper.staggered.ogg, text: "No. Not yet.", speaker: Keeper, cooldown: 25s, priority: 62, radius: 80}
  keeper.kindled:
    {file: voice/keeper.kindled.ogg, text: "Then we will both burn!", speaker: Keeper, cooldown: 10s, priority: 72, critical: true, radius: 80}
  keeper.hurt:
    {file: voice/keeper.hurt.ogg, text: "The fire grows cold.", speaker: Keeper, cooldown: 30s, priority: 62, radius: 80}
  keeper.victory:
    {file: voice/keeper.victory.ogg, text: "The gate remains closed.", speaker: Keeper, cooldown: 10s, priority: 72, radius: 80}
  keeper.dying:
    {file: voice/keeper.dying.ogg, text: "At last, I can rest.", speaker: Keeper, cooldown: 10s, radius: 80}
  keeper.idle:
    {file: voice/keeper.idle.ogg, text: "I have counted every flake of snow.", speaker: Keeper, cooldown: 20s, priority: 52, radius: 80}

reactions:
  say-unblockable: {when: {event: windup, telegraph: unblockable}, unless: {event: windup, id: pyre.fall}, line: unblockable}
  say-leap: {when: {event: windup, id: pyre.fall}, line: leap}
  say-wave: {when: {event: windup, id: pyre.wave}, line: wave}
  say-parried: {when: {event: parry, result: parried}, line: parried, after: 0.2s}
  say-evaded: {when: {event: dodge, result: evaded}, line: evaded, after: 0.6s, chance: 0.6}
  say-taunt: {when: struck, line: taunt, after: 0.25s}
  say-rebuffed: {when: {event: parry, result: parried}, speaker: target, line: rebuffed, after: 0.3s, chance: 0.6}
  say-staggered: {when: staggered, line: staggered, after: 0.1s}
  say-kindled: {when: {event: transform, result: finished}, line: kindled}
  say-finisher: {when: {event: finisher, result: started, fatal: true}, line: finisher}
  say-opening: {when: {event: finisher, result: started, fatal: false}, line: opening, after: 0.5s}
  say-ember: {when: {event: cast, id: ember}, line: ember}
  say-tide: {when: {event: cast, id: tide}, line: tide}
  say-mend: {when: {event: cast, id: mend}, line: mend}
  say-victory: {when: died, player: actor, speaker: by, line: victory, after: 1s}
