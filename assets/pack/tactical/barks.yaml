format: 1

# assets/sources/speech.yaml says how these are spoken.
barks:
  # Reyes: leads the squad.
  reyes.advance:
    {file: voice/reyes.advance.ogg, text: "Keep your eyes open.", speaker: Reyes, cooldown: 10s, radius: 60}
  reyes.engage:
    {file: voice/reyes.engage.ogg, text: "He's yours. Fire.", speaker: Reyes, cooldown: 10s, radius: 60}
  reyes.stack:
    {file: voice/reyes.stack.ogg, text: "On the door. Both sides.", speaker: Reyes, cooldown: 10s, radius: 60}
  reyes.clear:
    {file: voice/reyes.clear.ogg, text: "That's the last of them. The building is ours.", speaker: Reyes, cooldown: 10s, radius: 60}
  reyes.spotted:
    {file: voice/reyes.spotted.ogg, text: "Contact front!", speaker: Reyes, cooldown: 10s, priority: 68, critical: true, radius: 60}
  reyes.reloading:
    {speaker: Reyes, cooldown: 8s, priority: 68, critical: true, radius: 60, variants: [
      {file: voice/reyes.reloading.ogg, text: "Cover me while I load!"},
      {file: voice/reyes.reloading.2.ogg, text: "Changing magazines!"}]}
  reyes.throwing:
    {speaker: Reyes, cooldown: 4s, priority: 72, critical: true, radius: 60, variants: [
      {file: voice/reyes.throwing.ogg, text: "Watch the blast!"},
      {file: voice/reyes.throwing.2.ogg, text: "Fire in the hole!"}]}
  reyes.grenade:
    {file: voice/reyes.grenade.ogg, text: "It's a grenade! Get back!", speaker: Reyes, cooldown: 4s, priority: 72, critical: true, radius: 60}
  reyes.breach:
    {file: voice/reyes.breach.ogg, text: "Charge is set! Stand back!", speaker: Reyes, cooldown: 6s, priority: 72, critical: true, radius: 60}
  reyes.kill:
    {speaker: Reyes, cooldown: 18s, priority: 62, radius: 60, variants: [
      {file: voice/reyes.kill.ogg, text: "That's one less."},
      {file: voice/reyes.kill.2.ogg, text: "He's finished."},
      {file: voice/reyes.kill.3.ogg, text: "Next."}]}
  reyes.hurt:
    {file: voice/reyes.hurt.ogg, text: "I'm bleeding! I need a minute!", speaker: Reyes, cooldown: 12s, priority: 68, critical: true, radius: 60}
  reyes.casualty:
    {file: voice/reyes.casualty.ogg, text: "We've lost one! Get a medic!", speaker: Reyes, cooldown: 6s, priority: 70, critical: true, radius: 60}

  # Lind: quick, and first to see things.
  lind.spotted:
    {speaker: Lind, cooldown: 11s, priority: 68, critical: true, radius: 60, variants: [
      {file: voice/lind.spotted.ogg, text: "Contact! Straight ahead!"},
      {file: voice/lind.spotted.2.ogg, text: "Here comes another one!"},
      {file: voice/lind.spotted.3.ogg, text: "More of them, coming out!"}]}
  lind.above:
    {file: voice/lind.above.ogg, text: "Look up! On the balcony!", speaker: Lind, cooldown: 10s, critical: true, radius: 60}
  lind.gun:
    {file: voice/lind.gun.ogg, text: "Machine gun! Get down!", speaker: Lind, cooldown: 10s, critical: true, radius: 60}
  lind.grenade:
    {file: voice/lind.grenade.ogg, text: "Live grenade! Get back!", speaker: Lind, cooldown: 4s, priority: 72, critical: true, radius: 60}
  lind.throwing:
    {file: voice/lind.throwing.ogg, text: "Here comes the grenade!", speaker: Lind, cooldown: 4s, priority: 72, critical: true, radius: 60}
  lind.reloading:
    {file: voice/lind.reloading.ogg, text: "I have to reload!", speaker: Lind, cooldown: 8s, priority: 68, critical: true, radius: 60}
  lind.kill:
    {speaker: Lind, cooldown: 8s, priority: 62, radius: 60, variants: [
      {file: voice/lind.kill.ogg, text: "I got him."},
      {file: voice/lind.kill.2.ogg, text: "Target down."}]}
  lind.hit:
    {speaker: Lind, cooldown: 14s, priority: 62, radius: 60, variants: [
      {file: voice/lind.hit.ogg, text: "Taking fire!"},
      {file: voice/lind.hit.2.ogg, text: "That was close!"}]}
  lind.hurt:
    {file: voice/lind.hurt.ogg, text: "I need some help here!", speaker: Lind, cooldown: 12s, priority: 68, critical: true, radius: 60}
  lind.casualty:
    {file: voice/lind.casualty.ogg, text: "Somebody's down!", speaker: Lind, cooldown: 6s, priority: 70, critical: true, radius: 60}
  lind.breach:
    {file: voice/lind.breach.ogg, text: "Everybody stand clear!", speaker: Lind, cooldown: 6s, priority: 72, critical: true, radius: 60}
  lind.after:
    {file: voice/lind.after.ogg, text: "Next time, try the bell.", speaker: Lind, cooldown: 10s, radius: 60}

  # Okafor: large and unhurried.
  okafor.street:
    {file: voice/okafor.street.ogg, text: "I never liked a quiet street.", speaker: Okafor, cooldown: 10s, radius: 60}
  okafor.after:
    {file: voice/okafor.after.ogg, text: "Now this is a quiet street.", speaker: Okafor, cooldown: 10s, radius: 60}
  okafor.spotted:
    {speaker: Okafor, cooldown: 16s, priority: 68, critical: true, radius: 60, variants: [
      {file: voice/okafor.spotted.ogg, text: "Movement! Twelve o'clock!"},
      {file: voice/okafor.spotted.2.ogg, text: "I see one more!"}]}
  okafor.grenade:
    {file: voice/okafor.grenade.ogg, text: "Grenade! Take cover!", speaker: Okafor, cooldown: 4s, priority: 72, critical: true, radius: 60}
  okafor.throwing:
    {file: voice/okafor.throwing.ogg, text: "Here comes a grenade!", speaker: Okafor, cooldown: 4s, priority: 72, critical: true, radius: 60}
  okafor.reloading:
    {file: voice/okafor.reloading.ogg, text: "Out of ammo! Keep them busy!", speaker: Okafor, cooldown: 8s, priority: 68, critical: true, radius: 60}
  okafor.kill:
    {speaker: Okafor, cooldown: 8s, priority: 62, radius: 60, variants: [
      {file: voice/okafor.kill.ogg, text: "He won't get up."},
      {file: voice/okafor.kill.2.ogg, text: "And stay down."}]}
  okafor.hit:
    {file: voice/okafor.hit.ogg, text: "They're shooting at me!", speaker: Okafor, cooldown: 14s, priority: 62, radius: 60}
  okafor.hurt:
    {file: voice/okafor.hurt.ogg, text: "That one went through!", speaker: Okafor, cooldown: 12s, priority: 68, critical: true, radius: 60}
  okafor.casualty:
    {file: voice/okafor.casualty.ogg, text: "Medic! Over here!", speaker: Okafor, cooldown: 6s, priority: 70, critical: true, radius: 60}
  okafor.breach:
    {file: voice/okafor.breach.ogg, text: "Cover your ears!", speaker: Okafor, cooldown: 6s, priority: 72, critical: true, radius: 60}
  okafor.praise:
    {file: voice/okafor.praise.ogg, text: "That was a fine shot.", speaker: Okafor, cooldown: 10s, radius: 60}

  # Irregular: the militia.
  irregular.noticed:
    {file: voice/irregular.noticed.ogg, text: "Someone is on the road.", speaker: Irregular, cooldown: 8s, priority: 56, radius: 70}
  irregular.heard:
    {file: voice/irregular.heard.ogg, text: "Did you hear that?", speaker: Irregular, cooldown: 8s, priority: 56, radius: 70}
  irregular.spotted:
    {speaker: Irregular, cooldown: 25s, priority: 68, critical: true, radius: 70, variants: [
      {file: voice/irregular.spotted.ogg, text: "Soldiers! Soldiers in the street!"},
      {file: voice/irregular.spotted.2.ogg, text: "There they are! Shoot!"}]}
  irregular.lost:
    {file: voice/irregular.lost.ogg, text: "Where are they hiding?", speaker: Irregular, cooldown: 8s, priority: 62, radius: 70}
  irregular.calmed:
    {file: voice/irregular.calmed.ogg, text: "They've gone. Back to your posts.", speaker: Irregular, cooldown: 8s, priority: 56, radius: 70}
  irregular.throwing:
    {speaker: Irregular, cooldown: 4s, priority: 70, critical: true, radius: 70, variants: [
      {file: voice/irregular.throwing.ogg, text: "Here! Catch this!"},
      {file: voice/irregular.throwing.2.ogg, text: "A present for you!"}]}
  irregular.grenade:
    {file: voice/irregular.grenade.ogg, text: "Look out! Run!", speaker: Irregular, cooldown: 4s, priority: 72, critical: true, radius: 70}
  irregular.reloading:
    {file: voice/irregular.reloading.ogg, text: "I need more bullets!", speaker: Irregular, cooldown: 8s, priority: 62, radius: 70}
  irregular.hit:
    {file: voice/irregular.hit.ogg, text: "I've been shot!", speaker: Irregular, cooldown: 15s, priority: 62, radius: 70}
  irregular.casualty:
    {speaker: Irregular, cooldown: 20s, priority: 62, radius: 70, variants: [
      {file: voice/irregular.casualty.ogg, text: "We're losing men!"},
      {file: voice/irregular.casualty.2.ogg, text: "They got him!"}]}
  irregular.dazed:
    {file: voice/irregular.dazed.ogg, text: "My eyes! I can't see!", speaker: Irregular, cooldown: 6s, priority: 65, radius: 70}
  irregular.hold:
    {file: voice/irregular.hold.ogg, text: "Hold the house! Nobody gets in!", speaker: Irregular, cooldown: 10s, critical: true, radius: 70}

reactions:
  say-casualty: {when: died, cells: [tactical, tactics], witness: friend, team: ours, line: casualty, after: 0.6s}
  say-their-casualty: {when: died, cells: [tactical], witness: friend, team: theirs, line: casualty, after: 1.2s, chance: 0.5}
