# The trailer's score: forty-five bars of 2 s, played once. docs/scores.md explains the notation.
#
#    0 s  open      | Dm    | Dm     | Bbmaj7/D | Asus A     |
#    8 s  stealth   | Dm9   | Bbmaj9 | Gm9      | Em7b5 A7b9 | D7b9     |
#   18 s  tactics   | Gm    | Bb/F   | Cm/Eb    | Ab         | Gsus G7  |
#   28 s  tactical  | Cm    | Eb/Bb  | Fm/Ab    | Db         | F#sus F# |
#   38 s  arpg      | Bm    | Gmaj9  | Em7      | Cmaj9      | Bsus B   |
#   48 s  arcade    | Em    | G      | Am       | F          | G        |
#   58 s  rts       | Cm9   | Abmaj9 | Fm9      | Bb         | Asus A   |
#   68 s  montage   | Dm /C | Bb F/A | Gm /F    | Eb C/E     | Dm/F Gm6 | G#dim7 Bb7 | Dm/A Asus A . |
#   82 s  title     | D5    | Bb C   | D        | -          |
#
# The motif is D A G A, C A F, in 3 + 3 + 2, and its answer starts a fourth higher. Each cell plays it in the key of its
# own music, which its interface is tuned to, and spends its fifth bar on the dominant of the next.
music:
  tour:
    bpm: 120
    bars: 45
    quality: 3.3
    stems:
      score:
        loudness: -24
        sections:
          open:
            bar: 1
            loudness: -30
            parts:
              pulse:
                synth: &pulse
                  oscillators: [{wave: saw}, {wave: pulse, width: 0.35, gain: -7dB}]
                  filter: steep
                  cutoff: 190
                  q: 1.5
                  drive: 3dB
                  decay: 0.5s
                  sustain: 0.15
                  release: 70ms
                  cables:
                    - {from: envelope, to: cutoff, by: 2, attack: 0s, decay: 0.4s}
                    - {from: velocity, to: cutoff, by: 0.5}
                    - {from: sweep, to: cutoff, points: [-0.3, 0, 0.3, 1.2]}
                swell: [0.75, 0.8, 0.85, 1]
                gain: -2dB
                effects: highpass 34
                notes: D2! D2? D2? D2! D2? D2? D2! D2? | % | % | A1! A1 A1 A1! A1,A1 A1,A1 A1!,A1! .
              piano:
                gain: 1dB
                legato: 250ms
                width: 0.6
                effects: highpass 45 echo 1 0.7 375 0.15 reverb 85 50 100 100 30 -1
                notes: D1+D2 | D4+D5 - - A4+A5 - - G4+G5@68 A4+A5@74 | C5+C6@90 - - A4+A5 - - F4+F5@70 - | E4+E5@72 - . .
              strings: &strings
                program: 50
                gain: -4dB
                width: 0.7
                early: 60ms
                legato: 40ms
                bite: 0.3
                damp: 2
                swell: [0.35, 0.55, 0.7, 0.8, 1]
                effects: highpass 130 equalizer 320 1q -2 equalizer 2400 0.7q -4 reverb 75 50 100 100 28 -3
                notes: D3+A3 | D3+A3+F4 | D3+Bb3+F4 | E3+A3+D4 - - - E3+A3+C#4 - - .
              riser: &riser
                gain: -6dB
                patch:
                  length: 2s
                  stereo: true
                  layers:
                    - {wave: pink, attack: 0.3s, hold: 1.58s, decay: 60ms, swell: [0.1, 0.2, 0.45, 1], bandpass: [400, 1400, 7000], q: 1.8}
                effects: reverb 30 30 80 100 0 -8
                notes: . | . | . | A3

          stealth:
            bar: 5
            loudness: -28
            parts:
              boom: &boom
                gain: 1dB
                patch:
                  length: 2s
                  stereo: true
                  drive: 8dB
                  layers:
                    - {wave: pink, hold: 25ms, decay: 0.8s, glide: 0.35s, highpass: 50, lowpass: [7000, 900, 200], drive: 6dB}
                    - {wave: sine, pitch: [140, 55, 42], attack: 1ms, decay: 1.3s, glide: 0.3s, gain: -4dB}
                effects: gain -3 highpass 32 reverb 70 60 100 100 20 -7
                notes: A3! | . | . | . | .
              piano: {gain: -3dB, width: 0.3, effects: highpass 45 reverb 80 60 100, notes: D1+D2+A2! | . | . | . | .}
              bass: &upright
                program: 33
                width: 0
                effects: highpass 45 equalizer 600 0.6q 7
                notes: |
                  D2! - - D2 - - A1 C2 | Bb1! - - Bb1 - - F2 A1 | G1! - - G2 - - D2 F2 | E2! - - Bb1 A1! - - Eb2 | D2! - - D2 . A1 D2!,F#2! .
              keys:
                program: 5
                gain: -4dB
                loose: 20ms
                pan: -0.35
                effects: highpass 130 tremolo 4 25 reverb 70 50 100
                notes: F3+A3+C4+E4 | F3+A3+C4+D4 | F3+A3+Bb3+D4 | G3+Bb3+D4 G3+Bb3+C#4 | F#3+A3+C4+Eb4 - - .
              vibraphone:
                program: 12
                pan: 0.25
                effects: tremolo 4.8 22 echo 1 0.7 375 0.18 reverb 80 40 100 100 25
                notes: D4+D5! - - A5 - - G5 A5 | C6@96 - - A5 - - F5 - | . | . | . . . . D5 Eb5 C5,A4 F#4,.
              trumpet:
                program: 60
                pan: -0.2
                loose: 15ms
                vibrato: {depth: 18, rate: 5, after: 0.3s}
                effects: highpass 300 lowpass 3400 reverb 78 55 100 100 50 -2
                notes: . | . . . . . . . F4 | G4 - - C#5/D5 - - C5 D5 | E5@96 - - D5 C#5 - Bb4 - | A4> .
              pluck:
                pan: 0.35
                gain: -8dB
                patch:
                  length: 0.3s
                  layers: [{wave: saw, pitch: 220, attack: 3ms, decay: 0.3s, lowpass: [2200, 300], glide: 0.16s, q: 1.6}]
                effects: highpass 120 echo 1 0.7 375 0.3 reverb 55 60 80
                notes: D3! D3? D3? D3! D3? D3? A3 D3? | % | % | E3! E3? E3? E3! E3? E3? A3 E3? | D3! D3? D3? D3! D3 D3 D3! .
              brushes:
                program: 41
                drums: true
                gain: -9dB
                pan: -0.25
                effects: highpass 250 reverb 55 40 70
                notes: 51! 42? 44 42? 42? 42? 37+44 42? | 42 42? 44 42?,38? 42? 42? 37+44 38? | % | % | 42 42? 44 42? 38?,38? 38,38 38!,38! .

          tactics:
            bar: 10
            loudness: -26.5
            parts:
              boom: *boom
              violin:
                program: 41
                gain: 2dB
                early: 20ms
                legato: 20ms
                bite: 0.55
                slide: 90ms
                tuning: &fiddle {Eb5: 6, E5: 5, F5: 5, F#5: 9, G5: 9, A5: 19, Bb5: 20, B5: 14}
                vibrato: {depth: 16, rate: 6, after: 140ms}
                shape: [0.95, 1, 0.97, 0.8]
                effects: remix 1v1 1v0.72 highpass 190 equalizer 2700 0.7q -6 compand 0.02,0.3 6:-46,-46,0,-23 0 -90 0.02 reverb 56 55 80 90 16 -4
                notes: |
                  G4! - - D5 - - C5 D5 | G5^F5! - - D5 - - Bb4 - | C5! - - F5/G5 - - F5 G5 | Bb5! - - /Ab5 - - G5,F5 Eb5
                  D5 - - . G4,Ab4 B4,D5 F5!,G5! .
              cello:
                program: 43
                gain: -2dB
                early: 25ms
                legato: 20ms
                bite: 0.7
                tuning: {G3: 6, A3: 8, Bb3: -6, D4: -9, Eb4: -10}
                vibrato: {depth: 14, rate: 5.4}
                effects: remix 1v0.6 1v1 highpass 90 compand 0.02,0.3 6:-46,-46,0,-23 0 -90 0.02 reverb 56 55 80 90 16 -4
                notes: Bb3! - - - - - A3 G3 | Bb3 C4 D4 F4 | Eb4 - - - - - D4 Eb4 | C4 - Ab3 C4 | C4 - B3 - G3 F3 D3 .
              viola:
                program: 42
                gain: -5dB
                bite: 1
                damp: 2
                shape: &spiccato [1, 0.6, 0.4, 0.35, 0.3, 0.3]
                effects: remix 1v1 1v0.45 highpass 150 equalizer 2400 0.7q -4 reverb 48 55 70 90 12 -5
                notes: |
                  G3+D4! D4 D4 G4! D4 D4 G4! D4 | F4! D4 D4 F4! D4 D4 F4! D4 | G4! C4 C4 G4! C4 C4 G4! C4
                  Ab4! Eb4 Eb4 Ab4! Eb4 Eb4 Ab4! Eb4 | G4! D4 D4 G4! D4,D4 D4,D4 F4!,F4! .
              guitar:
                program: 25
                gain: -3dB
                pan: 0.45
                loose: 16ms
                early: 8ms
                effects: highpass 130 equalizer 260 1q -3 treble 3 reverb 48 55 70 90 12 -5
                notes: |
                  G2+G3+Bb3+D4+G4!! - G3+Bb3+D4' . G3+Bb3+D4' G3+Bb3+D4?' . G3+Bb3+D4'
                  . F3+Bb3+D4?' F3+Bb3+D4' . F3+Bb3+D4' F3+Bb3+D4?' . F3+Bb3+D4'
                  . G3+C4+Eb4?' G3+C4+Eb4' . G3+C4+Eb4' G3+C4+Eb4?' . G3+C4+Eb4'
                  . Ab3+C4+Eb4?' Ab3+C4+Eb4' . Ab3+C4+Eb4' Ab3+C4+Eb4?' . Ab3+C4+Eb4'
                  G3+C4+D4! - G3+B3+D4' . G3+B3+F4' G3+B3+F4' G3+B3+F4! .
              bass:
                <<: *upright
                gain: -1dB
                notes: G1!! - - D2 - - G2 - | F2! - - Bb1 - - F2 - | Eb2! - - G2 - - C2 - | Ab1! - - Eb2 - - Ab1 - | G1! - - D2 G1 - B1! .
              side-drum: &snare
                program: 49
                drums: true
                gain: -9dB
                pan: -0.2
                roll: 24
                effects: highpass 140 equalizer 2200 0.7q -4 reverb 62 45 100 100 18 -4
                notes: 38! . . . | . | 38 . 38?,38? 38 . 38?,38? 38 38? | % | 38 . 38?,38? 38 38!*< - - .

          tactical:
            bar: 15
            loudness: -24.7
            parts:
              boom: &blow {<<: *boom, gain: 3dB}
              horns: &horns
                program: 61
                gain: 1dB
                pan: -0.25
                width: 0.6
                early: 25ms
                bite: 0.25
                shape: [0.95, 1, 1, 0.8]
                effects: highpass 130 treble 4 1500 reverb 72 55 100 90 22 -3
                notes: |
                  C4!! - - G4! - - F4! G4! | Bb4! - - G4! - - Eb4! - | F4! - - C5! - - Bb4! C5! | Eb5! - - Db5! - - Ab4! Db5!
                  B4! - - - A#4! - F#4!,F#4! .
              section: &section
                program: 62
                gain: -1dB
                pan: 0.2
                early: 10ms
                bite: 0.1
                shape: [1, 0.85, 0.95, 0.85]
                effects: highpass 160 equalizer 2300 0.7q -4 reverb 72 55 100 90 22 -3
                notes: |
                  C4+G4+C5!! . . . | . . . . Bb4',Bb4' Bb4' Eb5 . | F4+F5! - - C5! - - Bb4! C5! | Eb5! - - Db5+F4! - - Ab4! Db5!
                  F#4+B4! - - - F#4+A#4! - F#4+C#5!,F#4+C#5! .
              trombones: &trombones
                program: 58
                gain: -2dB
                pan: 0.3
                early: 18ms
                bite: 0.15
                shape: [1, 0.75, 0.85, 0.9]
                effects: highpass 70 equalizer 300 1q -3 treble 4 1500 reverb 72 55 100 90 22 -3
                notes: C3+Eb3+G3! | Bb2+Eb3+G3@100 | C3+F3+Ab3@104 | Db3+F3+Ab3! | C#3+F#3+B3! - - - C#3+F#3+A#3! - - .
              tuba:
                program: 59
                gain: -5dB
                early: 15ms
                effects: highpass 42 reverb 50 60 100 60 15 -8
                notes: C2! - - C2 - - C2 - | Bb1! - - Bb1 - - Bb1 - | Ab1! - - Ab1 - - C2 - | Db2! - - Db2 - - Db2 - | F#1! - - F#2 - - F#1! .
              strings: &ostinato
                program: 49
                gain: -3dB
                width: 0.6
                early: 5ms
                bite: 1
                damp: 4
                shape: *spiccato
                effects: highpass 90 equalizer 300 1q -3 treble 3 5000 reverb 55 50 90 90 15 -6
                notes: |
                  C3! C3,C3 G3 C4! C3,C3 G3 C4! G3,G3 | Bb2! Eb3,Eb3 G3 Bb3! Eb3,Eb3 G3 Bb3! G3,G3 | C3! F3,F3 Ab3 C4! F3,F3 Ab3 C4! Ab3,Ab3
                  Db3! F3,F3 Ab3 Db4! F3,F3 Ab3 Db4! Ab3,Ab3 | C#3! F#3,F#3 B3 C#4! F#3,F#3 A#3,A#3 C#4!,C#4! .
              taiko: &taiko
                program: 117
                gain: -1dB
                width: 0.6
                damp: 2.5
                effects: highpass 72 equalizer 800 0.6q 9 reverb 55 60 100 100 12 -5
                # This drum moves a quarter tone a key: 50 sounds B, 52 C and 56 D, and 14 more is the fifth above.
                notes: 52!! . 66? 52! . 66?,66? 52! 66 | 52! . 66? 52! . 66?,66? 52! 66,66 | % | % | 52! . 66 52! 66,66 66,66 52!,52! .
              snare:
                <<: *snare
                gain: -6dB
                notes: 38! . 38,38 38! . 38,38 38! 38 | % | % | % | 38! . 38,38 38! 38!*< - - .
              cymbals: &cymbals
                program: 49
                drums: true
                gain: -5dB
                legato: 2s
                effects: highpass 350 equalizer 3000 0.7q -4 reverb 65 40 100 100 20 -5
                notes: 57+59! | . | 57@70 | . | .

          arpg:
            bar: 20
            loudness: -24.2
            parts:
              boom: *blow
              cymbals: *cymbals
              gong: &gong
                gain: -4dB
                patch:
                  length: 6s
                  stereo: true
                  layers:
                    - {wave: pink, decay: 25ms, ring: {modes: [61.7, 123.5, 124.6, 185, 263, 371, 489], decay: 6s}}
                    - {attack: 0.2s, decay: 5s, gain: -7dB, ring: {modes: [617, 743, 905, 1130, 1390, 1720, 2210, 2870], decay: 0.5s}}
                effects: highpass 45 reverb 70 50 100 100 20 -5
                notes: A3! | . | . | . | .
              erhu: &erhu
                program: 41
                gain: 3.5dB
                early: 20ms
                legato: 20ms
                bite: 0.45
                slide: 130ms
                tuning: *fiddle
                vibrato: {depth: 38, rate: 6.1, after: 180ms}
                shape: [0.88, 1, 0.95, 1, 0.8]
                effects: >-
                  remix 1 1 highpass 310 equalizer 1150 1.8q 4 equalizer 1750 3q 3 equalizer 2700 1.2q -6 lowpass 6000
                  compand 0.02,0.3 6:-46,-46,0,-23 0 -90 0.02 reverb 76 55 100 100 40 -4
                notes: |
                  B4! - - E5/F#5 - - E5 /F#5 | F#5/A5! - - /F#5 - - E5^D5 - | D5/E5 - - A5/B5! - - A5 /B5 | B5/D6! - - /B5 - - A5^G5 E5
                  E5/F#5 - - - - /B5 - .
              zither:
                program: 108
                gain: -3dB
                pan: -0.4
                legato: 300ms
                effects: highpass 110 equalizer 2500 0.7q -3 reverb 75 50 100 100 28 -3
                notes: |
                  B2+B3! F#3 B3 D4! F#4 D4 B4! F#4 | G2! D3 A3 B3! D4 B3 A4! D4 | E3! B3 E4 G4! B4 G4 D5! B4 | C3! G3 D4 E4! G4 E4 B4! G4
                  B2! F#3 B3 E4 F#3,B3 D#4,F#4 B4!,D#5,F#5! .
              strings:
                <<: *strings
                gain: -1dB
                bite: 0.7
                swell: [0.85, 0.75, 0.85, 1, 0.9, 0.95]
                notes: F#3+B3+D4+F#4! | G3+B3+D4+F#4! | G3+B3+E4+G4! | G3+C4+E4+B4! | F#3+B3+E4+B4! - - - F#3+B3+D#4+B4! - - .
              horns:
                <<: *horns
                gain: -4dB
                notes: B3+F#3! - - . | . . B3 D4 | E4 - - - - - F#4 G4 | G4! - E4 - | E4! - - - D#4! - - .
              basses: &basses
                program: 44
                gain: -2dB
                early: 30ms
                bite: 0.6
                damp: 2
                effects: remix 1 1 highpass 38 lowpass 1400 reverb 55 70 100 60 20 -6
                notes: B1! | G1! | E2! | C2! | B1! - - B1 - - B1! .
              taiko:
                <<: *taiko
                notes: 50!! . . 50 . 64? 50 64? | 50! . 64?,64? 50 . 64? 50 64,64? | % | % | 50! . 64 50! 64,64 64,64 50!,50! .

          arcade:
            bar: 25
            loudness: -23.6
            parts:
              boom: *blow
              cymbals: *cymbals
              lead: &lead
                gain: 2dB
                synth:
                  oscillators: [{wave: pulse, width: 0.36}, {wave: saw, unison: 2, detune: 9, spread: 0.3, gain: -3dB}, {wave: pulse, pitch: 12, gain: -8dB}]
                  cutoff: 2600
                  q: 1.1
                  attack: 4ms
                  decay: 0.8s
                  sustain: 0.75
                  release: 90ms
                  cables: [{from: envelope, to: cutoff, by: 1.3, attack: 0s, decay: 0.5s}, {from: lfo, to: width, by: 0.1, rate: 1.3}]
                  delay: {beats: 0.75, gain: -14dB, feedback: 0.25, tone: 2000}
                vibrato: {depth: 26, rate: 6.2, after: 0.2s}
                effects: highpass 200 equalizer 2300 0.7q -5 reverb 55 50 90 100 30 -9
                notes: |
                  E4! - - B4 - B4' A4 B4 | B4/D5! - - B4 - - G4 B4,G4 | A4! - - E5 - E5' D5 E5 | E5/G5! - - F5 - - C5 F5,A5
                  G5! - - D5,B4 G4,B4 D5,F5 G5!,B5! .
              left: &guitar
                program: 31
                gain: -3dB
                pan: -0.8
                width: 0
                early: 14ms
                effects: highpass 130 equalizer 320 1q -2 equalizer 2800 0.8q -9 lowpass 7000 reverb 25 50 60 100 0 -10
                notes: |
                  E2+B2!! - E2',E2' E2+B2! - E2',E2' E2+B2! F#2+C#3 | G2+D3! - G2',G2' G2+D3! - G2',G2' G2+D3! B2+F#3
                  A2+E3! - A2',A2' A2+E3! - A2',A2' A2+E3! G2+D3 | F2+C3! - F2',F2' F2+C3! - F2',F2' F2+C3! F2',F2'
                  G2+D3! - G2',G2' G2+D3! G2+D3!' G2+D3!' G2+D3! .
              right: {<<: *guitar, program: 30, pan: 0.8, early: 24ms}
              bass: &picked
                program: 35
                gain: -1dB
                early: 8ms
                width: 0
                effects: highpass 38 equalizer 200 0.8q -4 equalizer 800 0.8q 5
                notes: |
                  E2! E2 E2 E2! E2 E2 E2! F#2 | G2! G2 G2 G2! G2 G2 G2! B1 | A1! A1 A1 A1! A1 A1 A1! G1 | F1! F1 F2 F1! F1 F2 F1! F2
                  G1! G1 G2 G1! G1 A1 B1! .
              chip:
                gain: -8dB
                pan: 0.4
                synth:
                  oscillators: [{wave: pulse, width: 0.25}]
                  cutoff: 6000
                  attack: 1ms
                  decay: 0.3s
                  release: 30ms
                effects: equalizer 2300 0.6q -7
                notes: |
                  E5,G5,B5,E6 B5,G5,E5,G5 E5,G5,B5,E6 B5,G5,E5,G5 | D5,G5,B5,D6 B5,G5,D5,G5 D5,G5,B5,D6 B5,G5,D5,G5
                  E5,A5,C6,E6 C6,A5,E5,A5 E5,A5,C6,E6 C6,A5,E5,A5 | F5,A5,C6,F6 C6,A5,F5,A5 F5,A5,C6,F6 C6,A5,F5,A5
                  G5,B5,D6,G6 D6,B5,G5,B5 . .
              kit: &kit
                program: 17
                drums: true
                gain: 0dB
                width: 0.8
                effects: highpass 50 equalizer 400 1q -3 compand 0,0.08 6:-60,-60,-26,-24,0,-12 0 -90 0.002 reverb 40 50 70 100 10 -7
                notes: |
                  36+49!! 42 38+42! 36+42! 42 36+42,36 38+42! 46 | 36+42! 42 38+42! 36+42! 42 36+42,36 38+42! 42,38 | % | %
                  36+42! 42 38! 36!,38 48!,48 45!,45 41+38!,41+38! .

          rts:
            bar: 30
            loudness: -23.1
            parts:
              boom: *blow
              cymbals: *cymbals
              lead:
                gain: 1dB
                synth:
                  oscillators: [{wave: triangle}, {wave: saw, unison: 2, detune: 6, gain: -6dB}, {wave: saw, pitch: -12, gain: -9dB}]
                  fold: 0.9
                  cutoff: 2600
                  q: 1.2
                  attack: 10ms
                  decay: 2.5s
                  sustain: 0.7
                  release: 0.2s
                  cables: [{from: envelope, to: fold, by: 0.7, attack: 60ms, decay: 2s}]
                  delay: {beats: 0.75, gain: -13dB, feedback: 0.3, tone: 1800}
                vibrato: {depth: 16, rate: 5.2, after: 0.3s}
                effects: highpass 180 equalizer 2200 0.7q -3 reverb 70 50 100 100 40 -6
                notes: C5 - - /G5 - - F5 G5 | Bb5 - - /G5 - - Eb5 - | F5 - - /C6 - - Bb5 C6 | D6 - - /Bb5 - - F5 Bb5 | A5 - - - - /C#6 - .
              seven: &acid    # the motif's seven notes in sixteenths, drifting against the bar
                gain: -1.5dB
                pan: -0.35
                synth:
                  oscillators: [{wave: saw}]
                  cutoff: 560
                  q: 5
                  drive: 7dB
                  decay: 0.4s
                  sustain: 0.2
                  release: 40ms
                  cables:
                    - {from: envelope, to: cutoff, by: 1.6, attack: 0s, decay: 0.35s}
                    - {from: velocity, to: cutoff, by: 0.45}
                    - {from: sweep, to: cutoff, points: [0.5, 0.2, 0.7, 1.1, 1.9]}
                  delay: {beats: 0.75, gain: -12dB, feedback: 0.3}
                effects: highpass 220 equalizer 2200 0.7q -3 reverb 40 50 70 100 0 -10
                notes: |
                  C3! G3 F3 G3 Bb3! G3 Eb3 C3! G3 F3 G3 Bb3! G3 Eb3 C3! G3
                  F3 G3 Bb3! G3 Eb3 C3! G3 F3 G3 Bb3! G3 Eb3 C3! G3 F3 G3
                  Bb3! G3 Eb3 F3! C4 Bb3 C4 Eb4! C4 Ab3 F3! C4 Bb3 C4 Eb4! C4
                  Bb3! F4 D4 F4 G4! F4 D4 Bb3! F4 D4 F4 G4! F4 D4 Bb3! F4
                  A3! E4 D4 E4 G4! E4 D4 A3! E4 C#4 E4 G4! A4! C#5! . .
              pad:
                gain: -3dB
                synth:
                  oscillators: [{wave: saw, unison: 4, detune: 11, spread: 0.8}]
                  cutoff: 1100
                  attack: 10ms
                  release: 0.3s
                  cables:
                    - {from: sweep, to: cutoff, points: [0.8, 0, 0.4, 0.9, 1.7]}
                    - {from: sweep, to: gain, by: -9, beats: 1, points: [1, 0.3, 0, 0, 0, 1]} # it breathes with the kick
                effects: highpass 150 equalizer 260 0.8q -4 reverb 70 50 100 80 20 -4
                notes: G3+Bb3+D4+Eb4 | G3+Bb3+C4+Eb4 | Ab3+C4+Eb4+G4 | Bb3+D4+F4 | A3+D4+E4 - - - A3+C#4+E4 - - .
              bass:
                synth: *pulse
                effects: highpass 34
                notes: |
                  C2!,- C2,C2 .,C2 C3!,C2 .,C2 C2!,C2 .,C2 Bb1!,C2 | Ab1!,- Ab1,Ab1 .,Ab1 Ab2!,Ab1 .,Ab1 Ab1!,Ab1 .,Ab1 G1!,Ab1
                  F1!,- F2,F2 .,F2 F2!,F1 .,F2 F2!,F2 .,F2 Ab1!,A1 | Bb1!,- Bb1,Bb1 .,Bb1 Bb2!,Bb1 .,Bb1 Bb1!,Bb1 .,Bb1 Bb2!,Bb1
                  A1!,A1 A1,A1 A1!,A1 A2,A1 A1!,A1 A2,A1 A1!,A2! .
              kick:
                gain: -1dB
                synth:
                  oscillators: [{wave: sine}]
                  drive: 4dB
                  attack: 1ms
                  decay: 0.38s
                  release: 0.3s
                  cables: [{from: envelope, to: pitch, by: 22, attack: 0s, decay: 0.11s}]
                notes: G1! G1! G1! G1! | % | % | % | G1! . G1! . G1! G1! G1! .
              machine:
                program: 26
                drums: true
                gain: -4dB
                effects: highpass 160 compand 0,0.08 6:-60,-60,-26,-24,0,-12 0 -90 0.002 reverb 50 40 80 100 15 -5
                notes: |
                  42,42? 46 38+39! 46,42? 42,42? 46 38+39! 46,42 | % | % | 38,42? 38 38+39! 38 38,42? 38 38+39! 38,38
                  38@60,38@64 38@68,38@72 38@78,38@84 38@90,38@96 38,38,38 38!,38,38! 38!,38!,38! .
              riser: {<<: *riser, notes: . | . | . | . | A3}

          # A blow each second to 76 s, and each half second to 81 s. Then the hall itself is taken away.
          montage:
            bar: 35
            loudness: -20.5
            fade: {from: 81.12s, to: 81.4s}
            parts:
              boom: {<<: *blow, notes: A3! | . | . | . | . | . | .}
              blows:
                gain: 6dB
                patch:
                  length: 0.7s
                  stereo: true
                  drive: 9dB
                  layers:
                    - {wave: pink, hold: 25ms, decay: 0.5s, glide: 0.25s, highpass: 60, lowpass: [8000, 1200, 250], drive: 6dB}
                    - {wave: sine, pitch: [150, 55], attack: 1ms, decay: 0.55s, glide: 0.15s, gain: -4dB}
                effects: gain -3 highpass 35 reverb 55 60 100 100 20 -9
                notes: . A3@120 | A3@120 A3@120 | % | % | A3@104 A3@100 A3@104 A3@104 | A3@108 A3@108 A3! A3! | A3@116 A3@116 A3!! .
              cymbals: {<<: *cymbals, gain: -6dB, notes: 57+59! 57 | 59 57 | 57! 59 | 57 59 | 57! 59 57 59 | 57 59 57! 59! | 57! 59! 57+59! .}
              horns:
                <<: *horns
                notes: &theme |
                  D4!! - - A4! - - G4! A4! | C5! - - A4! - - F4! - | G4! - - D5! - - C5! D5! | F5! - - D5! E5! - - C5!
                  A4!,-,-,. D5!,-,-,. Bb4!,-,-,. E5!,-,-,. | B4!,-,-,. F5!,-,-,. D5!,-,-,. F5!,-,-,. | F5!,-,-,. E5!,-,-,. E5!!' .
              lead: {<<: *lead, gain: -3dB, notes: *theme}
              violins: {<<: *ostinato, gain: 0dB, pan: -0.3, transpose: 12, bite: 0.8, damp: 2, shape: [1, 0.95, 0.9], notes: *theme}
              erhu: {<<: *erhu, gain: -4dB, notes: ". | . . . . D5 E5 F5 A5 | G5/Bb5 - A5 G5 | Bb5 - /C6 - | A5 Bb5 | B5 /D6 | D6 - C#6' ."}
              stabs:
                <<: *section
                gain: 0dB
                notes: |
                  D4+F4+A4!!' . D4+F4+A4!' . | D4+F4+Bb4!' . C4+F4+A4!' . | D4+G4+Bb4!' . D4+G4+Bb4!' . | Eb4+G4+Bb4!' . E4+G4+C5!' .
                  F4+A4+D5!' F4+A4+D5!' G4+Bb4+D5!' G4+Bb4+E5!' | G#4+B4+F5!' G#4+D5+F5!' Bb4+D5+F5!' Bb4+D5+G#5!'
                  A4+D5+A5!!' A4+D5+A5!!' A4+C#5+A5!!' .
              trombones:
                <<: *trombones
                notes: |
                  D3+A3! C3+A3! | Bb2+F3! A2+F3! | G2+D3! F2+D3! | Eb3+Bb3! E3+G3!
                  F3+A3!' F3+A3!' G3+Bb3!' G3+Bb3!' | G#3+B3!' G#3+B3!' Bb3+D4!' Bb3+D4!' | A3+D4!' A3+E4!' A3+E4!!' .
              choir: &choir
                program: 53
                gain: -2dB
                width: 0.7
                early: 50ms
                bite: 0.4
                damp: 2
                tuning: {F#3: 20, G3: 28, A3: 25, Bb3: 20, B3: 17, C4: 20, C#4: 20, D4: 22, Eb4: 15, E4: 11, F4: 12, F#4: 12, G4: -5, A4: -5, C5: 20, C#5: 25, D5: 25}
                swell: [0.8, 0.8, 0.9, 0.8, 1]
                effects: highpass 160 equalizer 350 1q -3 reverb 78 50 100 100 28 -3
                notes: |
                  A3+D4+F4! | Bb3+D4+F4! A3+C4+F4! | Bb3+D4+G4! | Bb3+Eb4+G4! C4+E4+G4! | D4+F4+A4! D4+G4+Bb4! | D4+F4+B4! F4+G#4+D5!
                  F4+A4+D5! E4+A4+D5! E4+A4+C#5!' .
              left: &wall
                <<: *guitar
                gain: -5dB
                notes: |
                  D3+A3!! - D3',D3' D3' C3+A3! - C3',C3' C3' | Bb2+F3! - Bb2',Bb2' Bb2' A2+F3! - A2',A2' A2'
                  G2+D3! - G2',G2' G2' F2+D3! - F2',F2' F2' | Eb2+Bb2! - Eb2',Eb2' Eb2' E2+C3! - E2',E2' E2'
                  F2+D3!' F2+D3!' G2+D3!' G2+D3!' | G#2+D3!' G#2+D3!' Bb2+F3!' Bb2+F3!' | A2+D3!' A2+E3!' A2+E3!!' .
              right: {<<: *wall, program: 30, pan: 0.8, early: 24ms}
              bass:
                <<: *picked
                notes: |
                  D2! D2 D2 D2 C2! C2 C2 C2 | Bb1! Bb1 Bb1 Bb1 A1! A1 A1 A1 | G1! G1 G1 G1 F1! F1 F1 F1 | Eb2! Eb2 Eb2 Eb2 E2! E2 E2 E2
                  F1! F1? F1! F1? G1! G1? G1! G1? | G#1! G#1? G#1! G#1? Bb1! Bb1? Bb1! Bb1? | A1! A1? A1! A1? A1!! . . .
              seven:
                <<: *acid
                gain: -6dB
                pan: 0.4
                notes: |
                  D4! A4 G4 A4 C5! A4 F4 D4! A4 G4 A4 C5! A4 F4 D4! A4 | G4 A4 C5! A4 F4 D4! A4 G4 A4 C5! A4 F4 D4! A4 G4 A4
                  G4! D5 C5 D5 F5! D5 Bb4 G4! D5 C5 D5 F5! D5 Bb4 G4! D5 | Eb4! Bb4 G4 Bb4 D5! Bb4 G4 Eb4 E4! C5 G4 C5 E5! C5 G4 E4
                  F4!,A4,D5,A4 F4!,A4,D5,A4 G4!,Bb4,D5,Bb4 G4!,Bb4,E5,Bb4 | G#4!,B4,D5,B4 G#4!,B4,F5,B4 Bb4!,D5,F5,D5 Bb4!,D5,G#5,D5
                  A4!,D5,F5,D5 A4!,D5,E5,G5 A5!' .
              taiko:
                <<: *taiko
                gain: -2dB
                notes: |
                  56!! . 70? 70?,70? 56! . 70? 70?,70 | % | % | % | 56! 70?,70? 56! 70?,70? 56! 70?,70? 56! 70?,70? | % | 56! 70,70 56! 70,70 56!! . . .
              kit:
                <<: *kit
                gain: -2dB
                notes: |
                  36+38!! 42 42 36+42 36+38! 42 42 36+42 | % | % | 36+38! 42 42 36+42 36+38! 42 45,45 41,41
                  36+38! 42 36+38! 42 36+38! 42 36+38! 42 | 36+38! 38?,38? 36+38! 38?,38? 36+38! 38?,38? 36+38! 38?,38?
                  36+38! 38,38 36+38! 38,38 36+38!! . . .
              riser: {<<: *riser, gain: -3dB, notes: . | . | . | . | . | . A3 | .}

          breath:
            bar: 41
            loudness: -50
            parts:
              violins: {<<: *strings, swell: [1, 1], notes: . A5?}

          title:
            bar: 42
            loudness: -22.3
            fade: {from: 87s, to: 89.7s}
            parts:
              boom: {<<: *boom, gain: 1dB, notes: A3!! | . | A3@80}
              cymbals: {<<: *cymbals, gain: -4dB, notes: 57+59!! | . | 57@76}
              gong: {<<: *gong, gain: -4dB, notes: C4! | . | .}
              stab: {<<: *section, gain: 0dB, notes: D3+A3+D4+A4+D5!!> - . . | . | .}
              guitar: {<<: *guitar, gain: -4dB, pan: 0, notes: D2+A2+D3!!> | . | .}
              horns: {<<: *horns, gain: 1dB, notes: D4!! - - A4! - - G4@100 A4@104 | C5! - - A4@100 C5@104 - E5@104 - | D5@104>}
              piano:
                gain: -3dB
                legato: 1s
                effects: highpass 45 reverb 85 50 100 100 30 -1
                notes: D1+D2+D5!! - - A5 - - G5 A5 | Bb1+C6 - - A5 C2+C6 - E6 - | D2+D6 - - A5? - - F#5? -
              trombones: {<<: *trombones, notes: D2+D3+A3!!> | Bb2+F3+D4@90 C3+G3+E4@98 | D3+A3+F#4@90>}
              choir: {<<: *choir, gain: -1dB, damp: 0.6, swell: [1, 0.7, 0.9, 0.6], notes: A3+D4+A4! | Bb3+D4+F4! C4+E4+G4! | D4+F#4+A4!}
              strings: {<<: *strings, gain: -2dB, bite: 0.8, damp: 0.5, swell: [1, 0.7, 0.95, 0.6], notes: D4+A4+D5! | D4+F4+D5! E4+G4+E5! | F#4+A4+D5+F#5!}
              basses: {<<: *basses, damp: 0.7, notes: D2!!> | Bb1 C2 | D2>}
              timpani:
                program: 48
                gain: -4dB
                legato: 700ms
                detune: -6
                effects: highpass 55 reverb 62 60 100 90 20 -5
                notes: D2+D3!! . . . | . . . . . . C3,C3 C3,C3 | D3@96
