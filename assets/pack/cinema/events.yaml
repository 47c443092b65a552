format: 1

# What is seen and heard of a cinematic's triggers. Rain is the weather of that name, and a door that moves has its own sound.
reactions:
  trigger.explosion: {when: explosion, cue: explosion.frag, sound: explosion.frag}
  trigger.door: {when: {event: trigger, name: door, authority: false}, sound: door.open}
