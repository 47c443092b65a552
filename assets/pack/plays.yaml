# What the theatre marks by itself, and what a reel is cut from. Of two that fit one event with the same score, the later wins.
plays:
  kill: {when: died, who: by, whom: actor, against: enemy, except: [rts], kind: kill, text: "{who} takes down {whom}"}
  takedown: {like: kill, when: {event: died, id: takedown}, text: "{who} takes {whom} by surprise"}
  combo: {like: kill, count: 2, kind: combo, text: "{who} takes down {count} in a row"}
  save: {like: kill, rescue: 2s, kind: save, text: "{who} saves {friend} from {whom}"}
  clutch: {like: kill, side: player, below: 0.25, kind: clutch, text: "{who} takes down {whom} with {health} health left"}
  last-stand: {like: kill, alone: true, kind: clutch, text: "{who}, the last one standing, takes down {whom}"}
  battle: {like: kill, except: [], cells: [rts], team: true, count: 10, kind: combo, text: "The army destroys {count} without a pause"}
  raze: {like: kill, except: [], against: structure, kind: objective, text: "The enemy's {whom} falls"}
  boss: {like: kill, except: [], against: boss, kind: objective, text: "{who} defeats {whom}"}
  objective: {when: {event: objective, result: done}, who: player, kind: objective, text: "Objective done: {objective}"}
  cleared: {when: cleared, kind: objective, text: "{who} clears the stage"}
  wave: {when: {event: wave, result: cleared}, who: player, kind: objective, text: "{who} outlasts wave {wave}"}
  parry: {when: {event: parry, result: parried}, whom: target, kind: parry, text: "{who} parries {whom}"}
  parries: {like: parry, count: 2, text: "{who} parries {count} in a row"}
  heal: {when: healed, whom: target, against: friend, kind: save, text: "{who} patches up {whom}"}
  silence: {when: {event: alarm, result: silenced}, kind: save, text: "{who} silences the alarm"}

  evade: {when: {event: dodge, result: evaded}, kind: good, text: "{who} rolls through the blow"}
  finisher: {when: {event: finisher, result: finished, fatal: false}, whom: target, kind: good, text: "{who} punishes {whom}"}
  breach: {when: {event: breach, result: blown}, kind: good, text: "{who} blows the door"}
  hide: {when: {event: body, result: hidden}, kind: good, text: "{who} hides the body"}
  lamp: {when: {event: light, result: broken}, kind: good, text: "{who} puts out a lamp"}
  headshot: {when: {event: scored, zone: head}, kind: good, text: "{who} hits the head for {points}"}
  step: {when: {event: build_order, result: on_time}, who: player, kind: good, text: "On time: {name}"}

  loss: {when: died, side: others, cells: [tactical, stealth, tactics, arpg], kind: mistake, text: "{who} is lost"}
  losses: {when: died, cells: [rts], team: true, count: 10, kind: mistake, text: "{count} units are lost in this fight"}
  death: {when: died, side: player, except: [rts], kind: mistake, text: "{who} goes down"}
  killed: {like: death, whom: by, against: enemy, text: "{who} is killed by {whom}"}
  friendly-fire: {like: kill, against: friend, kind: mistake, text: "{who} kills {whom}, a friend"}
  seen: {when: spotted, who: target, whom: actor, against: enemy, cells: [stealth, tactics], kind: mistake, text: "{who} is spotted by {whom}"}
  body-found: {when: found, who: player, whom: actor, against: enemy, kind: mistake, text: "{whom} finds a body left in the open"}
  alarm: {when: {event: alarm, result: raised}, who: player, whom: actor, against: enemy, kind: mistake, text: "{whom} raises the alarm"}
  dry: {when: empty, side: player, kind: mistake, text: "{who} runs out of ammunition"}
  parry-early: {when: {event: parry, result: early}, kind: mistake, text: "{who} parries {frames} too early"}
  parry-late: {when: {event: parry, result: late}, kind: mistake, text: "{who} parries {frames} too late"}
  parry-unblockable: {when: {event: parry, result: unblockable}, kind: mistake, text: "That blow cannot be parried: dodge it"}
  staggered: {when: staggered, side: player, kind: mistake, text: "{who}'s posture breaks"}
  step-late: {when: {event: build_order, result: late}, who: player, kind: mistake, text: "Late: {name}"}
  step-early: {when: {event: build_order, result: early}, who: player, kind: mistake, text: "Early: {name}"}
  in-view: {when: {event: cone, result: seen}, who: target, kind: mistake, text: "{who} steps into view"}
  overrun: {when: {event: horde, result: lost}, who: player, kind: mistake, text: "The horde wins in wave {wave}"}
  site-lost: {when: {event: build, result: lost}, kind: mistake, text: "An unfinished building is lost"}
