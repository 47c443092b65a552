format: 1

# Each chart follows the tune in assets/sources/rhythm.yaml bar for bar, and higher notes lie to the right.
charts:
  lanterns:
    title: Paper Lanterns
    artist: Slack Tide
    level: 1
    song: song.lanterns
    streaming_cleared: true
    bpm: 100
    length: 36s
    approach: 2s
    hud: rhythm.dusk
    steps: |
      .               | .
      4 - 3 - 2 - 1 - | 3 - 2 - 1 - . . | 4 - 3 - 2 - 1 - | 3 - 4 - 2 - . .
      4 - - 4 3 - 2 - | 3 - 4 - 1 - . . | 1 - - 2 3 - 4 - | 2 - 3 - 4 - - -
      4 - 3 - 4 - 3 2 | 2 - - 1 2 - . . | 3 - 2 - 1 2 3 - | 3 - - - 2 - 1 -
    notes:
      - {bar: 15, lane: 1, perfect: 70ms, good: 160ms}   # a kind last chord
      - {bar: 15, lane: 4, perfect: 70ms, good: 160ms}
    lyrics:
      - {bar: 3, text: "Light a lan/tern, let it go"}
      - {bar: 5, text: "O/ver roof/tops, soft and slow"}
      - {bar: 7, text: "All the things we could not say"}
      - {bar: 9, text: "Catch the wind and drift a/way"}
      - {bar: 11, text: "Up, up, o/ver the har/bour wall"}
      - {bar: 13, text: "There is sky e/nough for one and all"}

  avenue:
    title: Glass Avenue
    artist: Late Platform
    level: 3
    song: song.avenue
    streaming_cleared: true
    bpm: 120
    length: 38s
    approach: 1.6s
    steps: |
      .                 | .
      . . 1 1 2 - 2 3   | 4 - 3 2 - - . .   | . . 1 1 2 - 2 3   | 4 - 3 2 - - . .
      . . 1 1 2 - 2 3   | 2 - 3 4 - - . .   | . 4 4 3 2 - 1 2   | 2+4 - - 1+3 - - . .
      1+4 - - 3 - - 2 - | 2 3 - 2 - 1 2 -   | 3+4 - - 2 - 1 2 3 | 3 - 4 3 - 2 1 -
      1+4 - - 3 - - 2 - | 2 3 - 2 - 1 2 -   | 2+4 - - 3 - - 2 1 | 2+3 - - - 1 - 3 -
      1+4
    lyrics:
      - {bar: 3, text: "Last train gone and the rain comes through"}
      - {bar: 5, text: "Pink on black and a streak of blue"}
      - {bar: 7, text: "Ev/ery win/dow a ra/di/o"}
      - {bar: 9, text: "Play/ing the one song we both know"}
      - {bar: 11, text: "Walk with me down Glass Av/e/nue"}
      - {bar: 13, text: "All this light is a pic/ture made of you"}
      - {bar: 15, text: "Stay a/wake till the night is through"}
      - {bar: 17, text: "Step for step down Glass Av/e/nue"}

  scrapyard:
    title: Scrapyard Heart
    artist: The Loose Bolts
    level: 5
    song: song.scrapyard
    streaming_cleared: true
    bpm: 160
    length: 38s
    approach: 1.15s
    hud: rhythm.rust
    steps: |
      .                     | .
      1 1 2 1 3 - 2 1       | 4 - 3 2 1 - . .     | 1 1 2 1 4 - 3 2     | 2 - 1 2 3+4 - . .
      1 1 2 1 3 - 2 1       | 4 - 3 2 1 - . .     | 1 1 2 3 4 - 3 4     | 1+3 - 2 3 2+4 - - -
      2+4 - - 1+3 - - 2+4 - | . 2 2 3 4 3 2 1     | 2+3 - - - . 1 2 3   | 1+3 - 2+4 - 1+3 - . .
      2+4 - - 1+3 - - 2+4 - | . 2 2 3 4 3 2 1     | 1+2 - 2+3 - 2+4 - 3+4 - | 1+4
      1 2 3 4 - - 3 - 2 - 1 - 2 - 3 - | 1 2 3 4 - - 3 - 2 - 1 - 2 - 3 -
      4 3 2 1 - - 2 - 4 3 2 1 - - 1 - | 1 2 3 4 - - 3 - 2 - 3 - 4 - - -
      2+4 - - 1+3 - - 2+4 - | 2+3 - - 1+2 - - 2+3 -
    notes:
      - {bar: 25, lane: 1, perfect: 30ms}   # and a strict one
      - {bar: 25, lane: 4, perfect: 30ms}
    lyrics:
      - {bar: 3, text: "Built me out of bolts and a bro/ken-/down car"}
      - {bar: 5, text: "Wired me to the neck of a three-/string gui/tar"}
      - {bar: 7, text: "Rust is on my knuck/les and oil on my chin"}
      - {bar: 9, text: "Kick the gen/er/a/tor and count the band in"}
      - {bar: 11, text: "Scrap/yard heart, ham/mer/ing a/way in the dark"}
      - {bar: 13, beat: 3.5, text: "And it won't fall a/part"}
      - {bar: 15, text: "Scrap/yard heart, all it ev/er need/ed was"}
      - {bar: 17, text: "One good, one good spark"}
      - {bar: 23, text: "Scrap/yard heart, go on and start"}

sounds:
  song.lanterns: {file: ../music/lanterns-song.ogg, bus: music, priority: 100}
  song.avenue: {file: ../music/avenue-song.ogg, bus: music, priority: 100}
  song.scrapyard: {file: ../music/scrapyard-song.ogg, bus: music, priority: 100}
