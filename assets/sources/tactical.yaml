# Twenty-four bars in C minor, 48 s. docs/scores.md explains the notation.
#
#   | Cm     | Bb/C | Ab/C | Eb/Bb | Fm | Cm/Eb | Db   | Gsus G |    The horns state the march.
#   | Ab     | Eb/G | Fm7  | Cm    | Db | Eb/Db | Fm/C | Gsus G |    A lone trumpet answers, and the first bar climbs by steps.
#   | Abmaj7 | Bb   | Fm7  | Eb    | Fm | Cm/Eb | Db   | Gsus G |    The march returns an octave up, over a new bass.
#
# In combat the full brass takes the tune over from the theme stem.
music:
  tactical:
    bpm: 120
    bars: 24
    quality: 2
    stems:
      bed:
        loudness: -25
        parts:
          basses:
            program: 44
            gain: -4dB
            early: 40ms
            legato: 40ms
            bite: 0.4
            shape: [0.95, 1, 0.85]
            effects: remix 1 1 highpass 38 lowpass 1500 reverb 55 70 100 60 20 -6
            notes: |
              C2  | %   | %  | Bb1 | F2  | Eb2 | Db2 | G1
              Ab1 | G1  | F1 | C2  | Db2 | %   | C2  | G1
              Ab1 | Bb1 | F1 | Eb2 | F2  | Eb2 | Db2 | G1
          chorale: &chorale
            program: 58
            gain: -2dB
            pan: 0.2
            loose: 25ms
            early: 30ms
            shape: [0.75, 1, 0.95, 0.7]
            swell: [0.75, 0.8, 0.85, 0.75, 0.75, 1, 0.9]
            effects: highpass 100 lowpass 1500 equalizer 280 1q -3 reverb 72 55 100 90 22 -3
            notes: |
              Eb3+G3+C4@64  | D3+F3+Bb3@64   | Eb3+Ab3+C4@64 | Eb3+G3+Bb3@64
              F3+Ab3+C4@64  | G3+C4@64       | F3+Ab3+Db4@64 | G3+C4+D4@64 G3+B3+D4@64
              Eb3+Ab3+C4@64 | Eb3+Bb3+Eb4@64 | Eb3+Ab3+C4@64 | Eb3+G3+C4@64
              F3+Ab3+Db4@64 | G3+Bb3+Eb4@64  | Ab3+C4+F4@64  | G3+C4+D4@64 G3+B3+D4@64
              Eb3+Ab3+C4@64 | D3+F3+Bb3@64   | Eb3+Ab3+C4@64 | Eb3+G3+Bb3@64
              F3+Ab3+C4@64  | G3+C4@64       | F3+Ab3+Db4@64 | G3+C4+D4@64 G3+B3+D4@64
          violins:
            program: 50
            gain: -7dB
            pan: -0.35
            width: 0.6
            early: 120ms
            legato: 60ms
            swell: [0.6, 0.75, 0.8, 0.65, 0.7, 1, 0.85, 0.6]
            effects: highpass 300 equalizer 2500 0.7q -4 reverb 72 55 100 90 22 -3
            notes: |
              G5     | F5     | Eb5     | -      | F5     | G5     | F5     | G5
              Eb5    | -      | %       | %      | F5     | G5     | Ab5    | G5
              Eb5+C6 | F5+Bb5 | Eb5+Ab5 | G5+Bb5 | F5+Ab5 | Eb5+G5 | F5+Ab5 | D5+G5
          far-drum: &bass-drum
            program: 49
            drums: true
            gain: -6dB
            width: 0.5
            effects: highpass 38 lowpass 900 reverb 75 70 100 80 30 -2
            notes: |
              36! . . . . . . 36? | 36 . . . . . . . | 36! . . . . . . 36? | 36 . . . 36? . 36 36?

      theme:
        loudness: -23.2
        parts:
          horns: &horns
            program: 61
            pan: -0.25
            width: 0.6
            loose: 10ms
            early: 25ms
            bite: 0.15
            shape: [0.92, 1, 1, 0.8]
            swell: [0.95, 1, 1, 0.95, 0.8, 0.65, 0.72, 0.8, 0.9, 0.9, 0.85, 0.85, 0.95]
            effects: highpass 130 treble 3 1500 reverb 72 55 100 90 22 -3
            notes: |
              C4 - - C4,D4 Eb4 - G4 -    | F4 - - - - - D4 Bb3       | C4 - - C4,D4 Eb4 - Ab4 -  | G4 - - - - - . G4
              Ab4 - - G4,F4 C5 - Ab4 -   | G4 - - F4,Eb4 G4 - C4 -   | F4 - - Eb4,Db4 F4 - Ab4 - | G4 - - - - - - .
              Eb4                        | Bb3                       | C4                        | -
              Ab3 - - Ab3,Bb3 Db4 - F4 - | Bb3 - - Bb3,C4 Eb4 - G4 - | C4 - - C4,Eb4 F4 - Ab4 -  | G4 - - - - - G4,G4 G4
              . . Ab3 C4                 | D4 - F4 -                 | Ab4 - - F4                | Eb4 - - Bb3,C4 Eb4 - G4 -
              Ab4 - - G4,F4 C5 - Ab4 -   | G4 - - F4,Eb4 G4 - C4 -   | F4 - - Eb4,Db4 F4 - Ab4 - | G4 - - - F4 Eb4 D4 B3
          trumpet: &trumpet
            program: 57
            gain: -1.5dB
            pan: 0.2
            loose: 12ms
            early: 8ms
            legato: 15ms
            vibrato: {depth: 12, rate: 5.2, after: 350ms}
            shape: [0.88, 1, 0.97, 0.75]
            swell: [0.9, 0.9, 0.9, 0.9, 0.95, 0.95, 0.92, 0.95, 1, 0.95, 0.9, 0.82, 0.75]
            effects: highpass 200 lowpass -1 2200 equalizer 2400 0.8q -4 reverb 80 55 100 100 35 -1
            notes: |
              .                       | %                         | %                         | %
              .                       | %                         | %                         | . . . . . . G4? Bb4?
              C5 - - Bb4 Ab4 Bb4      | G4 - - Eb4                | Ab4 - - G4 F4 G4          | Eb4 - - C4
              F4 - - F4,G4 Ab4 - C5 - | G4 - - G4,Ab4 Bb4 - Eb5 - | Ab4 - - Ab4,Bb4 C5 - F5 - | D5 - - - - - D5,D5 D5
              C5 - - C5,D5 Eb5 - G5 - | F5 - - - - - D5 Bb4       | C5 - - C5,D5 Eb5 - Ab5 -  | G5 - - - - - . G5
              Ab5 - - G5,F5 C5 - F5 - | G5 - - F5,Eb5 G5 - C5 -   | F5 - - Eb5,Db5 F5 - Ab4 - | G4> - - - - - . .

      march:
        loudness: -24.8
        parts:
          strings:
            program: 49
            width: 0.6
            loose: 5ms
            early: 5ms
            bite: 1
            damp: 4
            shape: [1, 0.6, 0.4, 0.35, 0.3, 0.3]
            effects: highpass 90 equalizer 300 1q -3 treble 3 5000 reverb 55 50 90 90 15 -6
            notes: |
              C3! C3,C3 G3 C3,C3 C4! C3,C3 G3 C3            | C3! C3,C3 F3 C3,C3 Bb3! C3,C3 F3 C3
              C3! C3,C3 Ab3 C3,C3 C4! C3,C3 Ab3 C3          | Bb2! Bb2,Bb2 G3 Bb2,Bb2 Bb3! Bb2,Bb2 G3 Bb2
              F3! F3,F3 Ab3 F3,F3 C4! F3,F3 Ab3 F3          | Eb3! Eb3,Eb3 G3 Eb3,Eb3 C4! Eb3,Eb3 G3 Eb3
              Db3! Db3,Db3 Ab3 Db3,Db3 Db4! Db3,Db3 Ab3 Db3 | G2! G2,G2 D3 G2,G2 G2! G2,G2 D3,G2 G3,G2
              Ab2! Ab2,Ab2 Eb3 Ab2,Ab2 Ab3! Ab2,Ab2 Eb3 Ab2 | G2! G2,G2 Eb3 G2,G2 G3! G2,G2 Eb3 G2
              F2! F2,F2 C3 F2,F2 F3! F2,F2 C3 F2            | C3! C3,C3 G3 C3,C3 C4! C3,C3 G3 C3
              Db3! Db3,Db3 Ab3 Db3,Db3 Db4! Db3,Db3 Ab3 Db3 | Db3! Db3,Db3 G3 Db3,Db3 Bb3! Db3,Db3 G3 Db3
              C3! C3,C3 Ab3 C3,C3 C4! C3,C3 Ab3 C3          | G2!,G2 G2,G2 D3!,G2 G2,G2 G3!,G2 G2,G2 D3!,G2 G3!,G3
              Ab2! Ab2,Ab2 Eb3 Ab2,Ab2 Ab3! Ab2,Ab2 Eb3 Ab2 | Bb2! Bb2,Bb2 F3 Bb2,Bb2 Bb3! Bb2,Bb2 F3 Bb2
              F2! F2,F2 C3 F2,F2 F3! F2,F2 C3 F2            | Eb3! Eb3,Eb3 G3 Eb3,Eb3 Bb3! Eb3,Eb3 G3 Eb3
              F3! F3,F3 Ab3 F3,F3 C4! F3,F3 Ab3 F3          | Eb3! Eb3,Eb3 G3 Eb3,Eb3 C4! Eb3,Eb3 G3 Eb3
              Db3! Db3,Db3 Ab3 Db3,Db3 Db4! Db3,Db3 Ab3 Db3 | G2! G2,G2 D3 G2,G2 G2! G2,G2 D3,G2 G3,G2
          snare: &snare
            program: 49
            drums: true
            gain: -4dB
            pan: -0.2
            loose: 5ms
            roll: 24
            effects: highpass 140 equalizer 2200 0.7q -4 reverb 62 45 100 100 18 -4
            notes: |
              38 38??,38?? 38? 38??,38?? 38 38?* 38 . | 38 38??,38?? 38? 38??,38?? 38,38?,38? 38,38?,38? 38 38?
              38 38??,38?? 38? 38??,38?? 38 38?* 38 . | 38 38??,38?? 38? 38??,38?? 38*< - - 38!
              38 38??,38?? 38? 38??,38?? 38 38?* 38 . | 38 38??,38?? 38? 38??,38?? 38,38?,38? 38,38?,38? 38 38?
              38 38??,38?? 38? 38??,38?? 38 38?* 38 . | 38 38?,38? 38!*< -
          timpani: &timpani
            program: 48
            gain: -3dB
            pan: -0.15
            width: 0.6
            legato: 700ms
            detune: -6
            roll: 13
            effects: highpass 55 reverb 62 60 100 90 20 -5
            notes: |
              C3! . . . . . . .   | . . . . . . C3?,C3? C3     | C3! . . . . . . .    | Bb2 . . . . . Bb2?,Bb2? Bb2
              F2! . . . . . . .   | . . . . . . G2?,G2? G2     | Ab2! . . . . . . .   | G2 . G2*< -
              Ab2! . . . . . . .  | .                          | F2! . . . . . . .    | . . . . . . C3?,C3? C3
              Db3! . . . . . . .  | Db3! . . Db3 . . Db3 .     | C3! . . C3 . . C3 C3 | G2!*<
              Ab2!! . . . . . . . | Bb2! . . . . . Bb2,Bb2 Bb2 | F2! . . . . . . .    | Bb2! . . . . . Bb2,Bb2 Bb2
              F2! . . . . . . .   | . . . . . . G2?,G2? G2     | Ab2! . . . . . . .   | G2 . G2!*< -

      drums:
        loudness: -21.9
        parts:
          taiko: &taiko
            program: 117
            width: 0.6
            loose: 4ms
            damp: 2.5
            effects: highpass 72 equalizer 800 0.6q 9 reverb 55 60 100 100 12 -5
            # This drum moves a quarter tone a key: 52 sounds C, and 66 the G above.
            notes: |
              52!! . . 52 52! . 66 66,66? | 52!! . 66 52 52! 66?,66 52! 66
              52!! . . 52 52! . 66 66,66? | 52!! . 66 52 66!,66 66,66 52!,52 52!
              52!! . . 52 52! . 66 66,66? | 52!! . 66 52 52! 66?,66 52! 66
              52!! . . 52 52! . 66 66,66? | 52!! . 66 52 66!,66 66,66 52!,52 52!
              52!! . . . . . . 52         | 52! . . . . . 66 66
              52!! . . . . . . 52         | 52! . . 66 52! 66,66 52! 66
              52!! . . 52 52! . 66 66,66? | 52!! . 66 52 52! 66?,66 52! 66
              52!! 66 66 52! 66 66 52! 66 | 52!! 52! 52! 52!!*< - -
              52!! . . 52 52! . 66 66,66? | 52!! . 66 52 52! 66?,66 52! 66
              52!! . . 52 52! . 66 66,66? | 52!! . 66 52 66!,66 66,66 52!,52 52!
              52!! . . 52 52! . 66 66,66? | 52!! . 66 52 52! 66?,66 52! 66
              52!! . . 52 52! . 66 66,66? | 52!! . 66 52 66!,66 66,66 52!,52 52!
          toms:
            program: 17
            drums: true
            gain: -1dB
            width: 0.8
            loose: 7ms
            effects: highpass 70 equalizer 400 1q -3 reverb 60 55 100 100 12 -4
            notes: |
              41! . 45,45? 45 41+43! . 47? 45         | 41! 45?,45? 45 43 41+43! . 47,47? 45
              41! . 45,45? 45 41+43! . 47? 45         | 41! . 48!,48 47,47 45!,45 43,43 41!,41 41!
              41! . 45,45? 45 41+43! . 47? 45         | 41! 45?,45? 45 43 41+43! . 47,47? 45
              41! . 45,45? 45 41+43! . 47? 45         | 41! . 48!,48 47,47 45!,45 43,43 41!,41 41!
              41! . . . 41+43! . . .                  | 41 . . . 41+43! . 45? 45
              41! . . . 41+43! . . .                  | 41 . 45 45 41+43! . 47,47 45
              41! . 45,45? 45 41+43! . 47? 45         | 41! 45?,45? 45 43 41+43! . 47,47? 45
              41! 45,45 43! 45,45 41! 47,47 45! 47,47 | 48!,48 48,48 47!,47 47,47 45!,45 45,45 43!,43 41!,41!
              41! . 45,45? 45 41+43! . 47? 45         | 41! 45?,45? 45 43 41+43! . 47,47? 45
              41! . 45,45? 45 41+43! . 47? 45         | 41! . 48!,48 47,47 45!,45 43,43 41!,41 41!
              41! . 45,45? 45 41+43! . 47? 45         | 41! 45?,45? 45 43 41+43! . 47,47? 45
              41! . 45,45? 45 41+43! . 47? 45         | 41! . 48!,48 47,47 45!,45 43,43 41!,41 41!
          sticks:
            gain: -11dB
            pan: 0.3
            loose: 6ms
            patch:
              length: 0.12s
              stereo: true
              layers:
                - {decay: 3ms, ring: {modes: [930, 1570, 4300, 5900], decay: 45ms}}
                - {decay: 35ms, highpass: 5000, gain: -5dB}
            effects: lowpass 11000 reverb 50 40 90 100 10 -5
            notes: |
              . A3,A3? A3! A3? . A3,A3? A3! A3?,A3? | . A3,A3? A3! A3? . A3,A3 A3!,A3? A3,A3?
          cymbals: &cymbals
            program: 49
            drums: true
            gain: -8dB
            legato: 2s
            roll: 12
            effects: highpass 350 equalizer 3000 0.7q -4 reverb 65 40 100 100 20 -5
            notes: |
              57!  | . | %  | % | 57  | . | %  | . 59@60*<
              57   | . | %  | % | 57  | . | 57 | 59@75*<
              57!! | . | 57 | . | 57! | . | %  | . 59@60*<

      brass:
        loudness: -20.6
        parts:
          horns:
            <<: *horns
            bite: 0.25
            swell: [0.92, 0.95, 1, 0.9, 1, 1, 0.9, 0.9, 1, 1, 1, 1, 0.92]
            effects: highpass 130 treble 4 1500 reverb 72 55 100 90 22 -3
            notes: |
              C4! - - C4!,D4! Eb4! - G4! -    | F4! - - - - - D4! Bb3!
              C4! - - C4!,D4! Eb4! - Ab4! -   | G4! - - - - - . G4!
              Ab4! - - G4!,F4! C5! - Ab4! -   | G4! - - F4!,Eb4! G4! - C4! -
              F4! - - Eb4!,Db4! F4! - Ab4! -  | G4! - - - - - - .
              C5! - - Bb4! Ab4! Bb4!          | G4! - - Eb4!
              Ab4! - - G4! F4! G4!            | Eb4! - - C4!
              Ab3! - - Ab3!,Bb3! Db4! - F4! - | Bb3! - - Bb3!,C4! Eb4! - G4! -
              C4! - - C4!,Eb4! F4! - Ab4! -   | G4! - - - - - G4!,G4! G4!
              . . Ab3! C4!                    | D4! - F4! -
              Ab4! - - F4!                    | Eb4! - - Bb3!,C4! Eb4! - G4! -
              Ab4! - - G4!,F4! C5! - Ab4! -   | G4! - - F4!,Eb4! G4! - C4! -
              F4! - - Eb4!,Db4! F4! - Ab4! -  | G4! - - - F4! Eb4! D4! B3!
          section: &section
            program: 62
            gain: 0dB
            pan: 0.1
            loose: 8ms
            early: 10ms
            bite: 0.1
            shape: [1, 0.88, 0.95, 0.85]
            effects: highpass 160 equalizer 2300 0.7q -4 reverb 72 55 100 90 22 -3
            notes: |
              C4@92 - - C4@92,D4@92 Eb4@92 - G4@92 -        | F4@92 - - - - - D4@92 Bb3@92
              C4@92 - - C4@92,D4@92 Eb4@92 - Ab4@92 -       | G4@92 - - - - - . G4@92
              Ab4@92 - - G4@92,F4@92 C5@92 - Ab4@92 -       | G4@92 - - F4@92,Eb4@92 G4@92 - C4@92 -
              F4@92 - - Eb4@92,Db4@92 F4@92 - Ab4@92 -      | G4@92 - - - - - - .
              .                                             | %
              .                                             | %
              F4@100 - - F4@100,G4@100 Ab4@100 - C5@100 -   | G4@100 - - G4@100,Ab4@100 Bb4@100 - Eb5@100 -
              Ab4@100 - - Ab4@100,Bb4@100 C5@100 - F5@100 - | D5@100 - - - - - D5@100,D5@100 D5@100
              C5@100 - - C5@100,D5@100 Eb5@100 - G5@100 -   | F5@100 - - - - - D5@100 Bb4@100
              C5@100 - - C5@100,D5@100 Eb5@100 - Ab5@100 -  | G5@100 - - - - - . G5@100
              Ab5@100 - - G5@100,F5@100 C5@100 - F5@100 -   | G5@100 - - F5@100,Eb5@100 G5@100 - C5@100 -
              F5@100 - - Eb5@100,Db5@100 F5@100 - Ab4@100 - | G4@100> - - - - - . .
          trumpets:
            program: 57
            gain: -3dB
            pan: 0.35
            loose: 8ms
            shape: [1, 0.88, 0.95, 0.85]
            effects: highpass 300 equalizer 2300 0.7q -5 reverb 72 55 100 90 22 -3
            notes: |
              .
              .
              .
              . . Bb4@104',Bb4@104' Bb4@104' Eb5@104 - Bb4@104' .
              .
              .
              .
              . . G4@104',G4@104' C5@104' D5@104 - B4@104' .
              .
              . . . Bb4@104',Bb4@104' Eb5@104 - . .
              .
              . . G4@104',G4@104' C5@104' Eb5@104 - . .
              .
              .
              .
              . . G4@104',G4@104' G4@104',G4@104' G4@104',G4@104' B4@104',D5@104' G5@104 -
              C5@104 - - C5@104,D5@104 Eb5@104 - G5@104 -
              F5@104 - - - - - D5@104 Bb4@104
              C5@104 - - C5@104,D5@104 Eb5@104 - Ab5@104 -
              G5@104 - - - - - . G5@104
              Ab5@104 - - G5@104,F5@104 C5@104 - F5@104 -
              G5@104 - - F5@104,Eb5@104 G5@104 - C5@104 -
              F5@104 - - Eb5@104,Db5@104 F5@104 - Ab4@104 -
              G4@104> - - - - - . .
          trombones: &trombones
            program: 58
            gain: -2.5dB
            pan: 0.3
            loose: 9ms
            early: 22ms
            bite: 0.12
            effects: highpass 90 equalizer 300 1q -3 treble 4 1500 reverb 72 55 100 90 22 -3
            notes: |
              C3+G3!! - . C3+G3!' . . . .                 | D3+Bb3!! - . . . . D3+Bb3',D3+Bb3' D3+Bb3!'
              Eb3+Ab3!! - . Eb3+Ab3!' . . . .             | Eb3+G3!!' . . Eb3+G3!' . . Eb3+G3!' Eb3+G3'
              C3+Ab3!! - . C3+Ab3!' . . . .               | C3+G3!! - . . . . C3+G3',C3+G3' C3+G3!'
              F3+Ab3!! - . F3+Ab3!' . . . .               | D3+G3!!' . . D3+G3!' . . D3+G3!' D3+G3'
              Eb3+Ab3!>                                   | Eb3+Bb3!>
              Eb3+Ab3!>                                   | Eb3+G3!>
              F3+Ab3!!' . . F3+Ab3!' . . F3+Ab3!' F3+Ab3' | G3+Bb3!!' . . G3+Bb3!' . . G3+Bb3!' G3+Bb3'
              Ab3+C4!!' . . Ab3+C4!' . . Ab3+C4!' Ab3+C4' | G3+D4!!' G3+D4!' G3+D4!' G3+D4!!< - -
              Eb3+Ab3+C4!! - . Eb3+Ab3+C4!' . . . .       | D3+F3+Bb3!! - . . . . D3+F3+Bb3',D3+F3+Bb3' D3+F3+Bb3!'
              Eb3+Ab3+C4!! - . Eb3+Ab3+C4!' . . . .       | Eb3+G3+Bb3!!' . . Eb3+G3+Bb3!' . . Eb3+G3+Bb3!' Eb3+G3+Bb3'
              F3+Ab3+C4!! - . F3+Ab3+C4!' . . . .         | G3+C4!! - . . . . G3+C4',G3+C4' G3+C4!'
              F3+Ab3+Db4!! - . F3+Ab3+Db4!' . . . .       | D3+G3!!' . . D3+G3!' . . D3+G3!' D3+G3'
          tuba:
            program: 59
            gain: -6dB
            early: 15ms
            effects: highpass 42 reverb 50 60 100 60 15 -8
            notes: |
              C2!! - . C2!' . . C2' .    | %                          | %                          | Bb1!! - . Bb1!' . . Bb1' .
              F2!! - . F2!' . . F2' .    | Eb2!! - . Eb2!' . . Eb2' . | Db2!! - . Db2!' . . Db2' . | G1!! - . G1!' . . G1' .
              Ab1!! - . Ab1!' . . Ab1' . | G1!! - . G1!' . . G1' .    | F1!! - . F1!' . . F1' .    | C2!! - . C2!' . . C2' .
              Db2!! - . Db2!' . . Db2' . | %                          | C2!! - . C2!' . . C2' .    | G1!! - . G1!' . . G1' .
              Ab1!! - . Ab1!' . . Ab1' . | Bb1!! - . Bb1!' . . Bb1' . | F1!! - . F1!' . . F1' .    | Eb2!! - . Eb2!' . . Eb2' .
              F2!! - . F2!' . . F2' .    | Eb2!! - . Eb2!' . . Eb2' . | Db2!! - . Db2!' . . Db2' . | G1!! - . G1!' . . G1' .

    # They keep to C, F, G and Bb, which sit on any of the chords.
    stingers:
      combat:
        loudness: -20
        parts:
          section: {<<: *section, notes: "C4+G4+C5!!' C4+G4+C5!',C4+G4+C5!' F4+Bb4!' G4+C5+G5!!> - - . ."}
          trombones: {<<: *trombones, notes: "C2+C3+G3!!' C3+G3!',C3+G3!' . C2+C3+G3!!> - - . ."}
          taiko: {<<: *taiko, notes: "52!! 66,66 66 52!! . . . ."}
          cymbals: {<<: *cymbals, notes: ". . . 57!! . . . ."}
      breach:
        loudness: -20
        parts:
          trombones: {<<: *trombones, gain: 0dB, shape: [1, 0.6, 0.8, 1, 0.5], notes: "C2+G2+C3+G3!! - - ."}
          horns: {<<: *horns, swell: [], notes: "G3/C4!! G4!!> - ."}
          timpani: {<<: *timpani, notes: "C3!! . . ."}
          drum: {<<: *bass-drum, gain: -2dB, notes: "36!!"}
          cymbals: {<<: *cymbals, notes: "57!!"}
      victory:
        loudness: -22
        parts:
          section: {<<: *section, notes: "C4! - - C4!,F4! G4! - Bb4! - | G4+C5+G5!!> - - ."}
          horns: {<<: *horns, swell: [], notes: "G3! - - G3!,C4! C4! - F4! - | C4+G4!!> - - ."}
          trombones: {<<: *trombones, notes: "C3! - . . F3! - . . | C2+C3+G3!> - - ."}
          timpani: {<<: *timpani, notes: "C3! . G2!*< - | C3!! . . ."}
          cymbals: {<<: *cymbals, notes: ". | 57!!"}
      defeat:
        loudness: -23
        parts:
          trumpet: {<<: *trumpet, swell: [], notes: "G4 - - F4?,Eb4? F4 - Bb3 - | C4> - - ."}
          chorale: {<<: *chorale, swell: [], notes: "C3+G3? | C2+G2+C3?> - - ."}
          snare: {<<: *snare, gain: -9dB, notes: "38*> - . . | 38? . . ."}
          drum: {<<: *bass-drum, gain: -3dB, notes: "36! | 36"}
