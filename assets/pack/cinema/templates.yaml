format: 1

templates:
  spine: {title: The default spine}
  campaign-opener: {title: Campaign opener}
  boss-intro:
    title: Boss intro
    beats:
      - {name: arena, framing: [establishing]}
      - {name: reveal, framing: [close-up, low]}
      - {name: challenge, framing: [over-shoulder]}
      - {name: standoff, framing: [action, two-shot]}
  finisher:
    title: Finisher
    beats:
      - {name: wind-up, framing: [close-up, medium, low, over-shoulder]}
      - {name: blow, framing: [action]}
      - {name: aftermath, framing: [low, full, establishing]}
  takedown:
    title: Takedown
    beats:
      - {name: approach, framing: [over-shoulder, close-up]}
      - {name: strike, framing: [action, two-shot]}
      - {name: aftermath, framing: [medium, low, full, close-up]}
  rivalry-post-match:
    title: Rivalry post-match
    beats:
      - {name: field, framing: [establishing, two-shot]}
      - {name: loser, framing: [close-up, medium]}
      - {name: look, framing: [over-shoulder]}
      - {name: winner, framing: [low, action]}

cinematics:
  campaign-opener:
    template: campaign-opener
    duration: 10s
    cast: {hero: player}
    blend_out: 1.2s
    shots:
      - {at: 0s, framing: establishing, subject: hero, push: 0.22, orbit: -14}
      - {at: 4.2s, framing: close-up, subject: hero, dissolve: 0.7s}
      - {at: 6.2s, framing: over-shoulder, subject: hero}
      - {at: 8s, framing: action, subject: hero, orbit: 40, ease: in}
    animation:
      - {at: 4.3s, role: hero, gesture: look-round, weight: 0.6}
    properties:
      - {at: 0s, fade: 1}
      - {at: 1s, fade: 0, ease: out}
    titles:
      - {at: 0.9s, for: 3s, look: chapter, over: Chapter one, text: "{hero}"}
    audio:
      - {at: 0s, sound: sting.campaign-opener}
      - {at: 7.75s, sound: cinema.whoosh.short, gain: -6dB}

  boss-intro:
    template: boss-intro
    duration: 8s
    cast: {hero: player, boss: ~}
    blend_out: 1s
    shots:
      - {at: 0s, framing: establishing, subject: hero, target: boss, dissolve: 0.4s, push: 0.2}
      - {at: 2s, framing: low, subject: boss, target: hero, push: 0.16, orbit: 14, ease: out}
      - {at: 5s, framing: over-shoulder, subject: hero, target: boss}
      - {at: 6.6s, framing: action, subject: hero, target: boss}
    animation:
      - {at: 0s, role: hero, look: boss}
      - {at: 2.1s, role: boss, gesture: roar}
      - {at: 4.6s, role: boss, look: hero}
    titles:
      - {at: 2.4s, for: 2.5s, look: boss, text: "{boss}"}
    properties:
      - {at: 2.3s, shake: 0}
      - {at: 2.6s, shake: 0.35}
      - {at: 4s, shake: 0, ease: out}
    audio:
      - {at: 0s, sound: cinema.reverse}
      - {at: 2s, sound: sting.boss-intro}

  # Started with a finisher, its flash and its sting fall on the blow, 52 ticks in.
  finisher:
    template: finisher
    duration: 2.6s
    cast: {hero: player, victim: ~}
    shots:
      - {at: 0s, framing: medium, subject: hero, target: victim, push: 0.2}
      - {at: 0.4s, framing: action, subject: hero, target: victim, orbit: -30, roll: 5}
      - {at: 1.6s, framing: low, subject: hero, target: victim}
    slowmo:
      - {at: 0s, to: 0.35, in: 0.1s, hold: 2.2s, out: 0.5s}
    properties:
      - {at: 51t, flash: 0}
      - {at: 52t, flash: 0.3}
      - {at: 60t, flash: 0, ease: out}
    audio:
      - {at: 0.5s, sound: cinema.whoosh.long, gain: -4dB}
      - {at: 52t, sound: sting.finisher}

  # Started with a takedown, its sting falls on the blow, 42 ticks in.
  takedown:
    template: takedown
    duration: 2.8s
    cast: {hero: player, victim: ~}
    shots:
      - {at: 0s, framing: over-shoulder, subject: hero, target: victim}
      - {at: 0.45s, framing: action, subject: hero, target: victim, push: 0.15, orbit: -22}
      - {at: 1.8s, framing: medium, subject: hero, target: victim}
    slowmo:
      - {at: 0s, to: 0.5, in: 0.1s, hold: 1.4s, out: 0.4s}
    audio:
      - {at: 42t, sound: sting.takedown}

  rivalry-post-match:
    template: rivalry-post-match
    duration: 9s
    cast: {winner: player, loser: ~}
    shots:
      - {at: 0s, framing: establishing, subject: winner, target: loser, dissolve: 0.6s}
      - {at: 2.6s, framing: close-up, subject: loser, target: winner}
      - {at: 4.2s, framing: over-shoulder, subject: loser, target: winner}
      - {at: 5.8s, framing: low, subject: winner, target: loser, push: 0.15, orbit: 18, ease: out}
    animation:
      - {at: 0s, role: loser, gesture: slump, for: 4.4s}
      - {at: 0s, role: winner, look: loser, for: 5.6s}
      - {at: 3.8s, role: loser, look: winner}
      - {at: 5.9s, role: winner, gesture: victory}
    titles:
      - {at: 0.3s, for: 2.2s, look: versus, text: "{winner}", rival: "{loser}"}
      - {at: 6.2s, for: 2.7s, look: lower-third, over: Winner, text: "{winner}"}
    audio:
      - {at: 0.05s, sound: cinema.whoosh.short}
      - {at: 5s, sound: sting.rivalry-post-match}
