format: 1

# What anyone says, in any cell, if their voice has the line. The voices are in each cell's barks.yaml.
reactions:
  heard-step: {when: {event: heard, id: footstep}, line: heard}
  heard-shot: {when: {event: heard, id: shot}, line: heard}
  heard-burst: {when: {event: heard, id: burst}, line: heard, after: 0.4s}
  heard-lamp: {when: {event: heard, id: lamp}, line: lamp}
  noticed: {when: noticed, line: noticed}
  spotted: {when: spotted, line: spotted}
  lost: {when: lost, line: lost}
  calmed: {when: calmed, line: calmed}
  say-found: {when: found, line: found}
  say-alarm: {when: {event: alarm, result: raised}, line: alarm}
  say-hit: {when: hit, unless: {event: hit, id: takedown}, speaker: target, line: hit, after: 0.3s}
  say-hurt: {when: hit, speaker: target, below: 0.3, line: hurt, after: 0.25s}
  say-reloading: {when: {event: reload, result: started}, line: reloading}
  say-empty: {when: empty, line: empty}
  say-throwing: {when: {event: grenade, result: primed}, line: throwing}
  say-grenade: {when: {event: grenade, result: thrown}, witness: enemy, line: grenade, after: 0.9s}
  say-breach: {when: {event: breach, result: planted}, line: breach}
  say-dazed: {when: dazed, speaker: target, line: dazed, after: 0.4s}
  say-kill: {when: died, speaker: by, body: person, line: kill, after: 1s}
