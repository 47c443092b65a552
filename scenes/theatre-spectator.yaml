# The tactical showcase as a broadcast. It is read-only: --spectator=false gives the controls back.
format: 1
title: Lantern Street, the final
extends: tactical

theatre:
  spectator:
    delay: 6s # short, to spare the wait; it is 30 s if left out
    teams: {blue: Kestrel, red: Old Town}
    lower_thirds:
      - {at: 4.5s, for: 3s, title: First blood, text: Lind opens from the gate}
      - {at: 10.5s, for: 3.5s, title: Grenade out, text: Old Town answer from the wreck}
      - {at: 30.5s, for: 4s, title: Street cleared, text: Three are left indoors}
    sponsors:
      - {at: 5s, for: 6s, title: Marrowby Tea, text: Steeped in patience, approved: true}
      - {at: 13s, title: Quickfire Loans, text: Ask about our rates}
      - {at: 18s, for: 20s, title: Wendle Boots, text: For the long way round, approved: true}

cameras:
  other-shoulder: {like: shoulder, side: -2.4, distance: 5.5, lift: 0.9, pitch: 9} # it sees past the wreck

script:
  - {at: 4.2s, do: camera, id: shoulder, actor: lind}
  - {at: 7.2s, do: camera}
  - {at: 21.2s, do: camera, id: other-shoulder, actor: okafor}
  - {at: 24s, do: camera}

expect:
  - {at: 0s, value: hud.telemetry.delay, is: 6}
  - {at: 5s, value: hud.lower_third, is: First blood}
  - {at: 9s, value: hud.lower_third.player, is: Reyes}
  - {at: 22s, value: hud.lower_third.player, is: Okafor}
  - {at: 48s, value: hud.telemetry.home_kills, is: 10}
  - {at: 48s, value: hud.telemetry.away_standing, is: 0}
  - {from: 11s, to: 18s, value: hud.sponsor, is: ""}
  - {from: 18s, to: 32s, value: hud.sponsor, is: Wendle Boots}
  - {at: 33s, value: hud.sponsor, is: ""}
  - order:
      - {event: sponsor, id: Marrowby Tea, result: shown}
      - {event: sponsor, id: Quickfire Loans, result: not_approved}
      - {event: sponsor, id: Wendle Boots, result: cut_short}
