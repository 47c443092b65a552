format: 1

# assets/sources/speech.yaml says how these are spoken.
barks:
  # Wren: the knife thrower, who is in charge.
  wren.selected:
    {speaker: Wren, cooldown: 9s, priority: 56, radius: 60, variants: [
      {file: voice/wren.selected.ogg, text: "Yes?"},
      {file: voice/wren.selected.2.ogg, text: "Listening."},
      {file: voice/wren.selected.3.ogg, text: "What is it?"}]}
  wren.planned:
    {speaker: Wren, cooldown: 3s, priority: 62, radius: 60, variants: [
      {file: voice/wren.planned.ogg, text: "I'll take him."},
      {file: voice/wren.planned.2.ogg, text: "Leave him to me."}]}
  wren.lure:
    {speaker: Wren, cooldown: 6s, priority: 62, radius: 60, variants: [
      {file: voice/wren.lure.ogg, text: "Something to look at."},
      {file: voice/wren.lure.2.ogg, text: "Go and see, then."}]}
  wren.kill:
    {file: voice/wren.kill.ogg, text: "I want my knife back.", speaker: Wren, cooldown: 6s, priority: 56, radius: 60}
  wren.hit:
    {file: voice/wren.hit.ogg, text: "I've been shot!", speaker: Wren, cooldown: 6s, priority: 68, critical: true, radius: 60}
  wren.healed:
    {file: voice/wren.healed.ogg, text: "Much better. Thank you.", speaker: Wren, cooldown: 6s, priority: 62, radius: 60}
  wren.seen:
    {file: voice/wren.seen.ogg, text: "They've seen me!", speaker: Wren, cooldown: 10s, priority: 68, critical: true, radius: 60}
  wren.casualty:
    {file: voice/wren.casualty.ogg, text: "Please, get up!", speaker: Wren, cooldown: 6s, priority: 70, critical: true, radius: 60}
  wren.refused:
    {file: voice/wren.refused.ogg, text: "That won't work.", speaker: Wren, cooldown: 4s, priority: 62, radius: 60}
  wren.wall:
    {file: voice/wren.wall.ogg, text: "Stay low, gentlemen.", speaker: Wren, cooldown: 10s, radius: 60}
  wren.plan:
    {file: voice/wren.plan.ogg, text: "We take one each.", speaker: Wren, cooldown: 10s, radius: 60}
  wren.now:
    {file: voice/wren.now.ogg, text: "All together. Now!", speaker: Wren, cooldown: 10s, radius: 60}
  wren.map:
    {file: voice/wren.map.ogg, text: "That's the map. Time to go.", speaker: Wren, cooldown: 10s, radius: 60}

  # Corvin: the marksman, too old for this.
  corvin.selected:
    {speaker: Corvin, cooldown: 9s, priority: 56, radius: 60, variants: [
      {file: voice/corvin.selected.ogg, text: "At your service."},
      {file: voice/corvin.selected.2.ogg, text: "I'm awake."}]}
  corvin.planned:
    {speaker: Corvin, cooldown: 3s, priority: 62, radius: 60, variants: [
      {file: voice/corvin.planned.ogg, text: "I see him."},
      {file: voice/corvin.planned.2.ogg, text: "Of course."}]}
  corvin.kill:
    {speaker: Corvin, cooldown: 6s, priority: 56, radius: 60, variants: [
      {file: voice/corvin.kill.ogg, text: "Nothing personal."},
      {file: voice/corvin.kill.2.ogg, text: "It was quick."}]}
  corvin.mending:
    {file: voice/corvin.mending.ogg, text: "Hold still. This will sting.", speaker: Corvin, cooldown: 6s, priority: 62, radius: 60}
  corvin.hit:
    {file: voice/corvin.hit.ogg, text: "They have my range!", speaker: Corvin, cooldown: 6s, priority: 68, critical: true, radius: 60}
  corvin.healed:
    {file: voice/corvin.healed.ogg, text: "That will do.", speaker: Corvin, cooldown: 6s, priority: 62, radius: 60}
  corvin.seen:
    {file: voice/corvin.seen.ogg, text: "We are discovered!", speaker: Corvin, cooldown: 10s, priority: 68, critical: true, radius: 60}
  corvin.casualty:
    {file: voice/corvin.casualty.ogg, text: "We have lost one!", speaker: Corvin, cooldown: 6s, priority: 70, critical: true, radius: 60}
  corvin.refused:
    {file: voice/corvin.refused.ogg, text: "Not at my age.", speaker: Corvin, cooldown: 4s, priority: 62, radius: 60}
  corvin.brook:
    {file: voice/corvin.brook.ogg, text: "Cold water. How I love the war.", speaker: Corvin, cooldown: 10s, radius: 60}
  corvin.gun:
    {file: voice/corvin.gun.ogg, text: "One gun, four men, and three of us.", speaker: Corvin, cooldown: 10s, radius: 60}
  corvin.yours:
    {file: voice/corvin.yours.ogg, text: "He is all yours.", speaker: Corvin, cooldown: 10s, radius: 60}

  # Odo: the sapper.
  odo.selected:
    {speaker: Odo, cooldown: 9s, priority: 56, radius: 60, variants: [
      {file: voice/odo.selected.ogg, text: "Right here."},
      {file: voice/odo.selected.2.ogg, text: "What needs breaking?"}]}
  odo.planned:
    {speaker: Odo, cooldown: 3s, priority: 62, radius: 60, variants: [
      {file: voice/odo.planned.ogg, text: "Big noise, coming up."},
      {file: voice/odo.planned.2.ogg, text: "With pleasure."}]}
  odo.spade:
    {speaker: Odo, cooldown: 6s, priority: 62, radius: 60, variants: [
      {file: voice/odo.spade.ogg, text: "Mind your head."},
      {file: voice/odo.spade.2.ogg, text: "Good night."}]}
  odo.satchel:
    {file: voice/odo.satchel.ogg, text: "Special delivery!", speaker: Odo, cooldown: 5s, priority: 68, critical: true, radius: 60}
  odo.blast:
    {file: voice/odo.blast.ogg, text: "Now that is music.", speaker: Odo, cooldown: 8s, priority: 65, radius: 60}
  odo.hit:
    {file: voice/odo.hit.ogg, text: "Hey! That hurt!", speaker: Odo, cooldown: 6s, priority: 68, critical: true, radius: 60}
  odo.healed:
    {file: voice/odo.healed.ogg, text: "Good as new.", speaker: Odo, cooldown: 6s, priority: 62, radius: 60}
  odo.seen:
    {file: voice/odo.seen.ogg, text: "They're on to us!", speaker: Odo, cooldown: 10s, priority: 68, critical: true, radius: 60}
  odo.casualty:
    {file: voice/odo.casualty.ogg, text: "You'll pay for that!", speaker: Odo, cooldown: 6s, priority: 70, critical: true, radius: 60}
  odo.refused:
    {file: voice/odo.refused.ogg, text: "I can't do that.", speaker: Odo, cooldown: 4s, priority: 62, radius: 60}
  odo.quiet:
    {file: voice/odo.quiet.ogg, text: "I am being quiet.", speaker: Odo, cooldown: 10s, radius: 60}
  odo.supper:
    {file: voice/odo.supper.ogg, text: "Good. What's for dinner?", speaker: Odo, cooldown: 10s, radius: 60}

  # Fusilier: the garrison.
  fusilier.heard:
    {speaker: Fusilier, cooldown: 5s, priority: 65, radius: 70, variants: [
      {file: voice/fusilier.heard.ogg, text: "What was that?"},
      {file: voice/fusilier.heard.2.ogg, text: "Who goes there?"}]}
  fusilier.noticed:
    {file: voice/fusilier.noticed.ogg, text: "You there. Show yourself.", speaker: Fusilier, cooldown: 5s, priority: 62, radius: 70}
  fusilier.spotted:
    {speaker: Fusilier, cooldown: 6s, priority: 68, critical: true, radius: 70, variants: [
      {file: voice/fusilier.spotted.ogg, text: "Stop! Put your hands up!"},
      {file: voice/fusilier.spotted.2.ogg, text: "Stay where you are!"}]}
  fusilier.lost:
    {file: voice/fusilier.lost.ogg, text: "They can't have gone far.", speaker: Fusilier, cooldown: 6s, priority: 62, radius: 70}
  fusilier.calmed:
    {file: voice/fusilier.calmed.ogg, text: "Only a rabbit.", speaker: Fusilier, cooldown: 8s, priority: 56, radius: 70}
  fusilier.lamp:
    {file: voice/fusilier.lamp.ogg, text: "Who turned off the light?", speaker: Fusilier, cooldown: 8s, priority: 62, radius: 70}
  fusilier.hit:
    {file: voice/fusilier.hit.ogg, text: "I am wounded!", speaker: Fusilier, cooldown: 3s, priority: 65, radius: 70}
  fusilier.reloading:
    {file: voice/fusilier.reloading.ogg, text: "I need more time!", speaker: Fusilier, cooldown: 6s, priority: 62, radius: 70}
  fusilier.found:
    {file: voice/fusilier.found.ogg, text: "Murder! There's been a murder!", speaker: Fusilier, cooldown: 6s, priority: 68, critical: true, radius: 70}
  fusilier.alarm:
    {file: voice/fusilier.alarm.ogg, text: "To arms! To arms!", speaker: Fusilier, cooldown: 10s, priority: 72, critical: true, radius: 70}
  fusilier.idle:
    {file: voice/fusilier.idle.ogg, text: "Nothing ever happens at this bridge.", speaker: Fusilier, cooldown: 20s, priority: 52, radius: 70}
  fusilier.bored:
    {file: voice/fusilier.bored.ogg, text: "My feet are killing me.", speaker: Fusilier, cooldown: 20s, priority: 52, radius: 70}

reactions:
  say-planned: {when: planned, line: planned}
  say-seen: {when: spotted, speaker: target, line: seen, after: 2s}
  say-lure: {when: {event: ability, id: thrown-stone, result: started}, line: lure}
  say-spade: {when: {event: ability, id: spade-blow, result: started}, line: spade}
  say-satchel: {when: {event: ability, id: satchel-charge, result: started}, line: satchel}
  say-blast: {when: {event: burst, id: satchel-charge}, line: blast, after: 0.35s}
  say-mending: {when: {event: ability, id: field-dressing, result: started}, line: mending}
  say-healed: {when: healed, speaker: target, line: healed, after: 1.2s}
  say-selected: {when: selected, cells: [tactics, rts], team: ours, line: selected}
  say-refused: {when: order, cells: [tactics, rts], team: ours, line: refused}
