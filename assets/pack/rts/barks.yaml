format: 1

# assets/sources/speech.yaml says how these are spoken.
barks:
  # Adviser: the survey's computer.
  adviser.welcome:
    {file: voice/adviser.welcome.ogg, text: "Survey complete. This planet is occupied.", speaker: Adviser, cooldown: 10s}
  adviser.building:
    {file: voice/adviser.building.ogg, text: "Construction started.", speaker: Adviser, cooldown: 8s, priority: 56}
  adviser.built:
    {speaker: Adviser, cooldown: 8s, priority: 62, variants: [
      {file: voice/adviser.built.ogg, text: "Construction complete."},
      {file: voice/adviser.built.2.ogg, text: "New building online."}]}
  adviser.trained:
    {speaker: Adviser, cooldown: 12s, priority: 56, variants: [
      {file: voice/adviser.trained.ogg, text: "A new unit is ready."},
      {file: voice/adviser.trained.2.ogg, text: "Reinforcements have arrived."}]}
  adviser.sighted:
    {speaker: Adviser, cooldown: 15s, priority: 70, critical: true, variants: [
      {file: voice/adviser.sighted.ogg, text: "Enemy forces detected."},
      {file: voice/adviser.sighted.2.ogg, text: "An army is approaching."}]}
  adviser.attacked:
    {file: voice/adviser.attacked.ogg, text: "Warning. The base is being attacked.", speaker: Adviser, cooldown: 20s, priority: 72, critical: true}
  adviser.workers:
    {file: voice/adviser.workers.ogg, text: "Our workers are under attack.", speaker: Adviser, cooldown: 20s, priority: 70, critical: true}
  adviser.razed:
    {file: voice/adviser.razed.ogg, text: "We have lost a building.", speaker: Adviser, cooldown: 8s, priority: 70, critical: true}
  adviser.losses:
    {speaker: Adviser, cooldown: 25s, priority: 56, variants: [
      {file: voice/adviser.losses.ogg, text: "We are taking losses."},
      {file: voice/adviser.losses.2.ogg, text: "Casualties are rising."}]}
  adviser.giant:
    {speaker: Adviser, cooldown: 8s, priority: 65, variants: [
      {file: voice/adviser.giant.ogg, text: "A giant has been destroyed."},
      {file: voice/adviser.giant.2.ogg, text: "Another giant has fallen."}]}
  adviser.titan:
    {file: voice/adviser.titan.ogg, text: "One of our giants is down.", speaker: Adviser, cooldown: 8s, priority: 68, critical: true}
  adviser.refused:
    {file: voice/adviser.refused.ogg, text: "That is not possible yet.", speaker: Adviser, cooldown: 4s, priority: 62}
  adviser.victory:
    {file: voice/adviser.victory.ogg, text: "Their base has been destroyed.", speaker: Adviser, cooldown: 10s, priority: 72}
  adviser.vacant:
    {file: voice/adviser.vacant.ogg, text: "Update. This planet is now available.", speaker: Adviser, cooldown: 10s}

  # Pilot: every Meridian fighting unit.
  pilot.selected:
    {speaker: Pilot, cooldown: 6s, priority: 56, radio: true, variants: [
      {file: voice/pilot.selected.ogg, text: "Standing by."},
      {file: voice/pilot.selected.2.ogg, text: "Waiting for orders."},
      {file: voice/pilot.selected.3.ogg, text: "Ready to roll."}]}
  pilot.march:
    {speaker: Pilot, cooldown: 5s, priority: 62, radio: true, variants: [
      {file: voice/pilot.march.ogg, text: "Moving out."},
      {file: voice/pilot.march.2.ogg, text: "On our way."}]}
  pilot.assault:
    {speaker: Pilot, cooldown: 5s, priority: 62, radio: true, variants: [
      {file: voice/pilot.assault.ogg, text: "Weapons free."},
      {file: voice/pilot.assault.2.ogg, text: "Engaging the enemy."},
      {file: voice/pilot.assault.3.ogg, text: "Time to earn our pay."}]}
  pilot.ready:
    {file: voice/pilot.ready.ogg, text: "Reporting for duty.", speaker: Pilot, cooldown: 30s, priority: 52, radio: true}
  pilot.engaged:
    {file: voice/pilot.engaged.ogg, text: "We're in the thick of it!", speaker: Pilot, cooldown: 45s, priority: 65, critical: true, radio: true}
  pilot.mayday:
    {file: voice/pilot.mayday.ogg, text: "I'm breaking up!", speaker: Pilot, cooldown: 20s, priority: 65, critical: true, radio: true}
  pilot.scout:
    {file: voice/pilot.scout.ogg, text: "Let's see who lives here.", speaker: Pilot, cooldown: 10s, radio: true}
  pilot.swarm:
    {file: voice/pilot.swarm.ogg, text: "That's a lot of legs! Turning back!", speaker: Pilot, cooldown: 10s, critical: true, radio: true}
  pilot.line:
    {file: voice/pilot.line.ogg, text: "Hold your ground!", speaker: Pilot, cooldown: 10s, critical: true, radio: true}
  pilot.push:
    {file: voice/pilot.push.ogg, text: "They're breaking! Push forward!", speaker: Pilot, cooldown: 10s, critical: true, radio: true}
  pilot.hive:
    {file: voice/pilot.hive.ogg, text: "Everything on that nest!", speaker: Pilot, cooldown: 10s, critical: true, radio: true}
  pilot.retreat:
    {file: voice/pilot.retreat.ogg, text: "Fall back to the base!", speaker: Pilot, cooldown: 10s, critical: true, radio: true}

  # Mule: the worker, a simple machine.
  mule.selected:
    {speaker: Mule, cooldown: 6s, priority: 56, radius: 90, variants: [
      {file: voice/mule.selected.ogg, text: "Awaiting task."},
      {file: voice/mule.selected.2.ogg, text: "Hello, operator."}]}
  mule.march:
    {file: voice/mule.march.ogg, text: "Relocating.", speaker: Mule, cooldown: 5s, priority: 62, radius: 90}
  mule.harvest:
    {speaker: Mule, cooldown: 5s, priority: 62, radius: 90, variants: [
      {file: voice/mule.harvest.ogg, text: "I will get the rocks."},
      {file: voice/mule.harvest.2.ogg, text: "Digging is my purpose."}]}
  mule.building:
    {file: voice/mule.building.ogg, text: "Some assembly required.", speaker: Mule, cooldown: 8s, priority: 62, radius: 90}
  mule.built:
    {file: voice/mule.built.ogg, text: "I made a building.", speaker: Mule, cooldown: 8s, priority: 56, radius: 90}
  mule.ready:
    {file: voice/mule.ready.ogg, text: "I am new. Where are the rocks?", speaker: Mule, cooldown: 10s, priority: 56, radius: 90}
  mule.delivered:
    {file: voice/mule.delivered.ogg, text: "Here is a rock.", speaker: Mule, cooldown: 60s, priority: 52, radius: 90}
  mule.exhausted:
    {file: voice/mule.exhausted.ogg, text: "There are no more rocks.", speaker: Mule, cooldown: 10s, priority: 62, radius: 90}
  mule.hit:
    {file: voice/mule.hit.ogg, text: "Please stop shooting me.", speaker: Mule, cooldown: 10s, priority: 65, radius: 90}
  mule.refused:
    {file: voice/mule.refused.ogg, text: "Error. Cannot comply.", speaker: Mule, cooldown: 4s, priority: 62, radius: 90}
  mule.idle:
    {file: voice/mule.idle.ogg, text: "I have nothing to carry.", speaker: Mule, cooldown: 20s, priority: 52, radius: 90}
  mule.proud:
    {file: voice/mule.proud.ogg, text: "It was a very good rock.", speaker: Mule, cooldown: 20s, priority: 52, radius: 90}

reactions:
  say-march: {when: {event: commanded, id: march}, team: ours, line: march}
  say-assault: {when: {event: commanded, id: assault}, team: ours, line: assault}
  say-harvest: {when: {event: commanded, id: harvest}, team: ours, line: harvest}
  say-delivered: {when: delivered, team: ours, line: delivered, chance: 0.1}
  say-exhausted: {when: {event: mined, left: 0}, team: ours, line: exhausted}
  say-building: {when: {event: build, result: started}, team: ours, line: building}
  say-engaged: {when: hit, cells: [rts], speaker: target, team: ours, line: engaged, after: 1s, chance: 0.02}
  say-mayday: {when: hit, cells: [rts], speaker: target, team: ours, below: 0.3, line: mayday, chance: 0.03}
  adviser-building: {when: {event: build, result: started}, cells: [rts], team: ours, bark: adviser.building}
  adviser-built: {when: {event: build, result: finished}, cells: [rts], team: ours, bark: adviser.built, after: 0.3s}
  adviser-trained: {when: {event: train, result: finished}, unless: {event: train, id: mule}, cells: [rts], team: ours, bark: adviser.trained, after: 0.3s}
  adviser-refused: {when: {event: order, id: train}, cells: [rts], team: ours, bark: adviser.refused}
  adviser-sighted: {when: sighted, cells: [rts], bark: adviser.sighted}
  adviser-attacked: {when: hit, cells: [rts], speaker: target, team: ours, kinds: [keep, relay, foundry, hive, spire], bark: adviser.attacked}
  adviser-workers: {when: hit, cells: [rts], speaker: target, team: ours, kinds: [mule, grub], bark: adviser.workers, after: 2s}
  adviser-razed: {when: died, cells: [rts], team: ours, kinds: [keep, relay, foundry, hive, spire], bark: adviser.razed, after: 0.8s}
  adviser-losses: {when: died, cells: [rts], team: ours, bark: adviser.losses, after: 1s, chance: 0.1}
  adviser-titan: {when: died, cells: [rts], team: ours, kinds: [titan], bark: adviser.titan, after: 0.6s}
  adviser-giant: {when: died, cells: [rts], team: theirs, kinds: [matriarch, titan], bark: adviser.giant, after: 0.6s}
  adviser-victory: {when: died, cells: [rts], team: theirs, kinds: [hive, keep], bark: adviser.victory, after: 0.5s}
