# Sixteen bars in D minor, 40 s. docs/scores.md explains the notation.
#
#   | Dm9     | %  | Bbmaj7#11 | %  | Gm9 | %      | Em7b5 | A7b9 |
#   | Dm(ma7) | %  | Ebmaj7#11 | %  | Gm9 | Bb7#11 | A7sus | A7b9 |
#
# The vibraphone states the tune and a far trumpet answers it. Every rhythm is built on 3 + 3 + 2.
# The semitones in the tremolo and on the A7b9 are meant. The stingers rest on A and D.
music:
  stealth:
    bpm: 96
    bars: 16
    quality: 3
    stems:
      bed:
        loudness: -27
        parts:
          strings:
            program: 50
            gain: -2dB
            swell: [0.6, 0.9, 0.6, 0.9, 0.6, 0.95, 0.7, 0.95, 0.6, 0.9, 0.65, 1, 0.7, 1, 0.75, 0.95, 0.6]
            width: 0.7
            effects: highpass 110 lowpass 2600 reverb 85 60 100
            notes: |
              D3+A3+D4 | - | Bb2+F3+D4 | - | D3+G3+D4 | -         | E3+Bb3+D4 | G3+Bb3+C#4
              D3+F3+A3 | - | Eb3+G3+G4 | - | D3+G3+D4 | D3+Ab3+D4 | E3+G3+D4  | E3+G3+C#4
          drone:
            program: 90
            gain: -6dB
            effects: highpass 45 lowpass 420 channels 1 channels 2
            notes: |
              D2 | - | Bb1 | - | G1 | -   | E2 | A1
              D2 | - | Eb2 | - | G1 | Bb1 | A1 | -
          keys:
            program: 5
            gain: -2dB
            loose: 28ms
            pan: -0.35
            effects: highpass 130 tremolo 3.2 25 echo 1 0.7 468.75 0.3 937.5 0.12 reverb 70 50 100
            notes: |
              F3+A3+C4+E4  | - - - - - - F3+A3+E4? -  | F3+A3+D4+E4  | - - - - - - F3+A3+D4? -
              F3+G3+Bb3+D4 | -                        | E3+G3+Bb3+D4 | E3+G3+Bb3+C#4
              F3+A3+C#4+E4 | -                        | G3+Bb3+D4    | - - - Eb3+G3+D4? - - - -
              Bb2+F3+A3+D4 | Ab3+D4+E4                | G3+A3+D4+E4  | G3+Bb3+C#4+E4
          vibraphone:
            program: 12
            gain: 0dB
            loose: 12ms
            pan: 0.25
            effects: &vibes tremolo 4.8 22 echo 1 0.7 468.75 0.22 reverb 85 40 100 100 25
            notes: |
              . . . . A4 - D5 E5  | F5 - - E5 - - - -   | . . . . A4 - D5 F5 | E5
              . . . . Bb4 - D5 G5 | A5 - - F5 - - E5 -  | D5 - - - - - Bb4 - | C#5
              .                   | .                   | . . . . A5? - G5? - | D5?
              . . . . F5? - D5? - | .                   | . . . . A5? - G5? - | E5? - - - Bb4? - - -
          trumpet:
            program: 60
            gain: 0dB
            loose: 25ms
            swell: [0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.75, 1, 0.85, 0.6, 0.9, 0.7, 1, 0.8, 0.45]
            pan: -0.2
            vibrato: &breath {depth: 18, rate: 5, after: 0.35s}
            effects: &far highpass 300 lowpass 3400 echo 1 0.7 468.75 0.15 reverb 78 55 100 100 50 -2
            notes: |
              . | % | % | % | % | % | % | %
              . . . . A4 - D5 E5 | E5/F5 - - E5 - - C#5 - | D5 - - - - - . . | . . . G4 A4 - Bb4 -
              A4 - - - - - . .   | . . F4 Ab4 - - E5 -    | /D5              | C#5 - - - . . . .
          ride:
            program: 41
            drums: true
            gain: -16dB
            pan: 0.4
            effects: highpass 500 reverb 70 40 100
            notes: 51 | . | 51? | . | 51? | . | 51? | 51? . . 51? . . 51? .

      pulse:
        loudness: -23.9
        parts:
          bass:
            program: 33
            loose: 6ms
            width: 0
            effects: highpass 60 equalizer 500 0.5q 9
            notes: |
              D2! - . D2 - . A2 -    | D2! - . F2 - . E2 C2   | Bb1! - . Bb1 - . F2 - | Bb1! - . D2 - . A1 Ab1
              G1! - . G2 - . D2 -    | G1! - . Bb1 - . D2 F2  | E2! - . E2 - . Bb1 -  | A1! - . A2 - . E2 C#2
              D2! - . D2 - . A2 -    | D2! - . F2 - . A2 E2   | Eb2! - . Eb2 - . Bb1 - | Eb2! - . G2 - . Bb1 A1
              G1! - . G2 - . D2 A1   | Bb1! - . Bb1 - . F2 Bb1 | A1! - . A1 - . E2 G2 | A2! - . G2 - . E2 C#2
          pluck:
            pan: 0.35
            gain: -3dB
            patch:
              length: 0.3s
              layers:
                - {wave: saw, pitch: 220, attack: 3ms, decay: 0.36s, lowpass: [2200, 300], glide: 0.16s, q: 1.6, vary: 0.004}
                - {wave: square, pitch: 220.8, attack: 3ms, decay: 0.3s, lowpass: [1100, 260], gain: -6dB}
            effects: highpass 120 echo 1 0.7 468.75 0.3 reverb 55 60 80
            notes: |
              D3! D3? D3 A3! D3? D3 F3! D3?      | %
              D3! D3? D3 Bb3! D3? D3 F3! D3?     | %
              D3! D3? D3 Bb3! D3? D3 G3! D3?     | %
              E3! E3? E3 Bb3! E3? E3 G3! E3?     | E3! E3? E3 A3! E3? E3 G3! E3?
              D3! D3? D3 A3! D3? D3 F3! D3?      | %
              Eb3! Eb3? Eb3 Bb3! Eb3? Eb3 G3! Eb3? | %
              D3! D3? D3 Bb3! D3? D3 G3! D3?     | D3! D3? D3 Ab3! D3? D3 F3! D3?
              E3! E3? E3 A3! E3? E3 G3! E3?      | E3! E3? E3 Bb3! E3? E3 G3! E3?
          heart:
            gain: -7dB
            patch: &heart
              length: 0.35s
              layers:
                - {wave: sine, pitch: [130, 52], glide: 60ms, attack: 2ms, decay: 0.4s, drive: 3dB}
            notes: A3! . . A3 . . . . . . . . . . . .
          brushes:
            program: 41
            drums: true
            gain: -9dB
            loose: 8ms
            pan: -0.25
            effects: highpass 250 reverb 55 40 70
            notes: |
              42? 42? 44 42? 42? 42? 37+44 42? | 42? 42? 44 38? 42? 42? 37+44 42? | 42? 42? 44 42? 42? 42? 37+44 42?
              42? . 42? . 44 . 38? . 42? . 42? . 37+44 . 38? 38

      tension:
        loudness: -23.6
        parts:
          tremolo:
            program: 45
            gain: -1dB
            swell: [0.55, 0.9, 0.55, 0.9, 0.6, 0.9, 0.65, 0.85, 1, 0.7, 0.6, 0.95, 0.6, 0.85, 0.7, 0.9, 1]
            pan: 0.3
            width: 0.7
            effects: highpass 300 treble -4 reverb 80 50 100
            notes: |
              A4+E5+F5 | - | A4+E5+F5 | - | A4+Bb4+F5 | -         | Bb4+E5+G5 | Bb4+E5+A5
              A4+E5+A5 | - | Bb4+G5+A5 | - | D5+A5+Bb5 | D5+Ab5+Bb5 | E5+G5+A5 | E5+A5+Bb5
          pizzicato:
            program: 46
            gain: -1dB
            loose: 5ms
            early: 40ms
            pan: -0.45
            width: 0.6
            effects: highpass 150 equalizer 330 1q -3 reverb 55 50 80
            notes: |
              D4! A3? D4 E4! A3? D4 F4! A3? D4 E4! A3? D4 F4! E4 D4 A3           | %
              D4! Bb3? D4 E4! Bb3? D4 F4! Bb3? D4 E4! Bb3? D4 F4! E4 D4 Bb3      | %
              D4! G3? D4 G4! G3? D4 A4! G3? D4 G4! G3? D4 Bb4! A4 G4 D4          | %
              E4! Bb3? E4 G4! Bb3? E4 Bb4! Bb3? E4 G4! Bb3? E4 Bb4! A4 G4 E4
              E4! A3? E4 G4! A3? E4 Bb4! A3? E4 A4! G4 F4 E4! D4 C#4 A3
              D4! A3? D4 E4! A3? D4 F4! A3? D4 E4! A3? D4 F4! E4 D4 A3           | %
              Eb4! Bb3? Eb4 G4! Bb3? Eb4 A4! Bb3? Eb4 G4! Bb3? Eb4 Bb4! A4 G4 Eb4 | %
              D4! G3? D4 G4! G3? D4 A4! G3? D4 G4! G3? D4 Bb4! A4 G4 D4
              D4! Bb3? D4 F4! Bb3? D4 Ab4! Bb3? D4 F4! Bb3? D4 Bb4! Ab4 F4 D4
              E4! A3? D4 G4! A3? D4 A4! A3? D4 G4! A3? D4 A4! G4 E4 D4
              E4! A3? E4 G4! A3? E4 Bb4! A3? E4 A4! G4 F4 E4! D4 C#4 A3
          piano:
            gain: -4dB
            width: 0
            effects: &low highpass 45 reverb 80 60 100 0
            notes: |
              D1+D2! | - | Bb0+Bb1! | - | G1+G2! | -        | E1+E2! | A1+A2!
              D1+D2! | - | Eb1+Eb2! | - | G1+G2! | Bb0+Bb1! | A1+A2! | A1+A2! - - A1+A2 - - A1+A2! -
          clock:
            gain: -10dB
            patch:
              length: 80ms
              stereo: true
              layers:
                - {decay: 70ms, highpass: 6500}
                - {decay: 4ms, gain: -3dB, ring: {modes: [2350, 3520], decay: 30ms}}
            effects: lowpass 11000 reverb 30 30 50
            notes: A3! A3? A3 A3? A3! A3? A3 A3? A3! A3? A3 A3? A3! A3? A3 A3
          riser:
            gain: -9dB
            patch:
              length: 2.9s
              stereo: true
              layers:
                - {wave: pink, attack: 2.48s, decay: 0.35s, bandpass: [500, 6000], glide: 2.5s, q: 2}
            effects: reverb 70 30 100
            notes: . | % | % | % | % | % | % | A3!

      combat:
        loudness: -20.8
        parts:
          kit:
            program: 17
            drums: true
            gain: 0dB
            effects: &kit highpass 75 treble -3 compand 0,0.08 6:-60,-60,-26,-24,0,-12 0 -90 0.002 reverb 40 50 70 100 10 -4
            notes: |
              36+49! . 42 36 38! . 36! . 42 . 36 . 38! . 42 38?
              36+42! . 42 36 38! . 36! . 42 38? 36 . 38! . 46 .
              36+42! . 42 36 38! . 36! . 42 . 36 . 38! . 42 38?
              36+42! . 42 36 38! . 36! . 42 38? 36 . 38! 45 43! 41
              36+57! . 42 36 38! . 36! . 42 . 36 . 38! . 42 38?
              36+42! . 42 36 38! . 36! . 42 38? 36 . 38! . 46 .
              36+42! . 42 36 38! . 36! . 42 . 36 . 38! . 42 38?
              36+38! 38? 38 36+38! 38? 38 36+38! 38? 48! 48 45! 45 43! 43 41! 41!
          taiko:
            program: 117
            gain: -4dB
            loose: 5ms
            width: 0.4
            effects: highpass 110 equalizer 900 0.6q 6 reverb 50 60 100 100 0 -3
            # This drum moves a quarter tone a key: 56 sounds D, and 70 the A above.
            notes: |
              56! . . 56 . . 56! . . . 70? 70 56! . 70 . | 56! . . 56 . . 56! . 70 . 70? 70 56! 70 70 70
          synth:
            gain: -2dB
            patch:
              length: 0.1s
              drive: 9dB
              layers:
                - {wave: saw, pitch: 220, attack: 1ms, hold: 25ms, decay: 0.16s, lowpass: [7000, 900], glide: 55ms, q: 1.8}
                - {wave: saw, pitch: 222, attack: 1ms, hold: 25ms, decay: 0.16s, lowpass: 2500, gain: -7dB}
            effects: highpass 110
            notes: |
              D2! D2 D2 D2! D2 D2 D3! D2 D2 D2! D2 D2 F2! D2 E2! D2                   | %
              Bb1! Bb1 Bb1 Bb1! Bb1 Bb1 Bb2! Bb1 Bb1 Bb1! Bb1 Bb1 F2! Bb1 D2! Bb1     | %
              G1! G2 G2 G1! G2 G2 G1! G2 G2 G1! G2 G2 Bb2! G2 D2! G2                  | %
              E2! E2 E2 E2! E2 E2 E3! E2 E2 E2! E2 E2 G2! E2 Bb1! E2
              A1! A1 A1 A1! A1 A1 A2! A1 A1 A1! A1 A1 E2! A1 C#2! A1
              D2! D2 D2 D2! D2 D2 D3! D2 D2 D2! D2 D2 F2! D2 E2! D2                   | %
              Eb2! Eb2 Eb2 Eb2! Eb2 Eb2 Eb3! Eb2 Eb2 Eb2! Eb2 Eb2 G2! Eb2 Bb1! Eb2    | %
              G1! G2 G2 G1! G2 G2 G1! G2 G2 G1! G2 G2 Bb2! G2 D2! G2
              Bb1! Bb1 Bb1 Bb1! Bb1 Bb1 Bb2! Bb1 Bb1 Bb1! Bb1 Bb1 F2! Bb1 Ab2! Bb1
              A1! A1 A1 A1! A1 A1 A2! A1 A1 A1! A1 A1 E2! A1 G2! A1
              A1! A1 A1 A1! A1 A1 A2! A1 A1 A1! A1 A1 E2! A1 C#2! A1
          stabs:
            program: 62
            gain: -2dB
            loose: 6ms
            early: 18ms
            pan: 0.4
            width: 0.7
            effects: &stage highpass 140 reverb 65 50 100
            notes: |
              D3+A3+F4! - . D3+A3+F4! . . D3+A3+E4! - - - . . . . . .          | . . . . . . D3+A3+F4! .
              D3+Bb3+F4! - . D3+Bb3+F4! . . D3+Bb3+E4! - - - . . . . . .       | . . . . . . D3+Bb3+F4! .
              G3+Bb3+G4! - . G3+Bb3+G4! . . G3+D4+A4! - - - . . . . . .        | . . . . . . G3+D4+Bb4! .
              E3+Bb3+G4! - . E3+Bb3+G4! . . E3+D4+Bb4! - - - . . . . . .       | A3+C#4+G4! . . A3+C#4+G4! . . A3+E4+Bb4! -
              D3+A3+F4! - . D3+A3+F4! . . D3+A3+E4! - - - . . . . . .          | .
              Eb3+Bb3+G4! - . Eb3+Bb3+G4! . . Eb3+Bb3+A4! - - - . . . . . .    | . . . . . . Eb3+Bb3+G4! .
              G3+Bb3+G4! - . G3+Bb3+G4! . . G3+D4+A4! - - - . . . . . .        | Bb3+D4+Ab4! - . Bb3+D4+Ab4! . . . . . . . . . . . .
              A3+D4+G4! - . A3+D4+G4! . . A3+E4+A4! - - - . . . . . .          | A3+C#4+G4! . . A3+C#4+G4! . . A3+E4+Bb4! -
          horns:
            program: 61
            gain: -2dB
            pan: -0.25
            width: 0.7
            effects: highpass 130 reverb 70 50 100 100 20 -3
            notes: |
              . . . . A3! - D4! E4!  | F4! - - E4! - - - -    | . . . . A3! - D4! F4! | E4! - - - - - . .
              . . . . Bb3! - D4! G4! | A4! - - F4! - - E4! -  | D4! - - - - - Bb3! -  | C#4! - - - - - . .
              . . . . A3! - D4! E4!  | F4! - - E4! - - C#4! - | D4! - - - - - . .     | . . . G3! A3! - Bb3! -
              A3! - - - - - . .      | . . F3! Ab3! - - E4! - | D4!                   | C#4! - - - - - . .

    stingers:
      tension:
        loudness: -22.5
        parts:
          strings: {program: 45, effects: *stage, notes: "A4+A5!> - . ."}
          pizzicato: {program: 46, early: 40ms, gain: -2dB, effects: *stage, notes: "A4! . . Bb4 . . A4! . . . . . . . . ."}
          piano: {gain: -3dB, width: 0, effects: *low, notes: "A1+A2! . . ."}
      combat:
        loudness: -20.5
        parts:
          brass: {program: 62, effects: *stage, notes: "A3+D4+A4!! . . A3+D4+A4!!> - - . . . . . . . . . ."}
          trumpet: {program: 60, gain: -3dB, slide: 0.2s, effects: *far, notes: "A5!! . . A5!! - - /D5> - . . . . . . . ."}
          piano: {gain: -3dB, width: 0, effects: *low, notes: "D1+D2! . . D1+D2!! - . . . . . . . . . . ."}
          kit: {program: 17, drums: true, gain: -2dB, effects: *kit, notes: "36+38! . 38? 36+38+49! . . . . . . . . . . . ."}
      takedown:
        loudness: -22.5
        parts:
          vibraphone: {program: 12, effects: *vibes, notes: ". A5 E5 D5 A4 - - - - - . . . . . ."}
          piano: {width: 0, gain: -2dB, effects: *low, notes: "D1+D2! . . ."}
          heart: {patch: *heart, gain: -4dB, notes: "A3! . . A3 . . . . . . . . . . . ."}
      victory:
        loudness: -23
        parts:
          trumpet: {program: 60, vibrato: *breath, effects: *far, notes: "A4 D5 E5 G5/A5!> - - - ."}
          vibraphone: {program: 12, gain: -1dB, effects: *vibes, notes: "A4 - D5 - E5 - D4+A4 D5 E5 A5 D6? - - - - -"}
          ride: {program: 41, drums: true, gain: -11dB, effects: *stage, notes: "51? . 51? 51! . . . ."}
      defeat:
        loudness: -21.5
        parts:
          trumpet: {program: 60, slide: 0.3s, vibrato: *breath, effects: *far, notes: "A5! - E5 D5 A4> - /D4 ."}
          strings: {program: 45, gain: -4dB, effects: *stage, notes: "D3+A3+D4!>"}
          piano: {gain: -1dB, width: 0, effects: *low, notes: "A1+A2! D1+D2!"}
