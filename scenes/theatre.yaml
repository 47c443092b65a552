# The raid of the tactics showcase, as a broadcast would show it: each rig in turn, and then several at once.
format: 1
extends: tactics
title: The replay theatre

theatre:
  tracks: [wren, corvin, odo, patrol, sentry, lookout, commandant, gunner, loader, gun]
  feeds:
    - rig: free
      label: Tollbrook
      keys:
        - {at: 0s, pos: [40, 34, 13], heading: -138, pitch: 27}
        - {at: 4s, pos: [17, 29, 7], heading: -128, pitch: 24}
  switches:
    - {at: 4s, feeds: [{rig: follow, track: wren}]}
    - {at: 7.5s, layout: insets, feeds: [{preset: follow.chase, track: odo}, {preset: follow.front, track: sentry}]}
    - {at: 12.5s, feeds: [{rig: rail, track: wren}]}
    - {at: 16.5s, feeds: [{rig: map}]}
    - {at: 19s, feeds: [{rig: objective}]}
    - {at: 20.4s, layout: insets, feeds: [{rig: game}, {preset: follow.front, track: wren}, {preset: follow.front, track: odo}]}
    - at: 22.4s
      feeds: [{preset: follow.chase, track: wren}, {preset: follow.chase, track: corvin}, {preset: follow.chase, track: odo}, {rig: objective}]
    - {at: 29s, feeds: [{preset: follow.chase, track: patrol}, {preset: follow.front, track: wren}]}
    - {at: 34s, feeds: [{preset: follow.high, track: corvin}, {rig: map}, {rig: rail, track: wren}]}
    - {at: 39s, feeds: [{rig: free}]}

expect:
  - {at: 2s, value: feeds.rig, is: free}
  - {at: 5s, value: feeds.rig, is: follow}
  - {at: 9s, value: feeds.count, is: 2}
  - {at: 9s, value: feeds.columns, is: 1}
  - {at: 14s, value: feeds.rig, is: rail}
  - {at: 17s, value: feeds.rig, is: map}
  - {at: 20s, value: feeds.rig, is: objective}
  - {at: 25s, value: feeds.count, is: 4}
  - {at: 25s, value: feeds.columns, is: 2}
  - {at: 36s, value: feeds.count, is: 3}
