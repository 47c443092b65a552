# Twenty bars on the pentatonic scale of B minor, 48 s. docs/scores.md explains the notation.
#
#   | Bm    | Gmaj7 | Asus  | D/F#  | Em7 | Bm/D  | G Asus | Bm        |    The erhu's song; its second line is a fourth up.
#   | G     | D/F#  | Cmaj7 | F#sus |                                       The flute calls, and the erhu answers from below.
#   | Gmaj7 | A     | Bm    | D/F#  | Em7 | Gmaj7 | Cmaj7  | F#sus F#m |    The song at its height, and its fall.
#
# The erhu is one microphone of a violin, with the wooden body filtered out and a small drumhead's nasal peaks put in.
music:
  arpg:
    bpm: 100
    bars: 20
    quality: 2
    stems:
      bed:
        loudness: -25
        parts:
          strings: &strings
            program: 50
            width: 0.6
            early: 130ms
            legato: 80ms
            tuning: {F#3: 12, G3: 5, B3: 5}
            shape: [0.85, 1, 0.85]
            swell: [0.7, 0.8, 0.85, 0.8, 0.7, 0.75, 1, 1, 0.9, 0.8, 0.7]
            effects: highpass 130 equalizer 320 1q -2 equalizer 2400 0.7q -4 reverb 80 50 100 100 28 -2
            notes: |
              B3+D4+F#4 | %        | A3+D4+E4 | A3+D4+F#4           | B3+D4+G4 | B3+D4+F#4 | B3+D4+G4 A3+D4+E4 | F#3+B3+D4
              G3+B3+D4  | A3+D4+E4 | G3+B3+E4 | F#3+B3+E4           | B3+D4+G4 | A3+C#4+E4 | F#3+B3+D4         | A3+D4+F#4
              G3+B3+D4  | %        | G3+B3+E4 | F#3+B3+E4 A3+C#4+E4
          basses: &basses
            program: 44
            gain: -1.5dB
            early: 50ms
            legato: 50ms
            bite: 0.3
            shape: [0.9, 1, 0.85]
            effects: remix 1 1 highpass 38 lowpass 1400 reverb 60 70 100 60 20 -6
            notes: |
              B1 | G1  | A1 | F#1 | E2 | D2 | G1 A1 | B1
              G1 | F#1 | C2 | F#1 | G1 | A1 | B1    | F#1
              E2 | G1  | C2 | F#1
          zither: &zither
            program: 108
            gain: -1dB
            pan: -0.35
            loose: 12ms
            legato: 450ms
            detune: 3
            effects: highpass 110 equalizer 2500 0.7q -3 reverb 80 50 100 100 28 -2
            notes: |
              B2! F#3? B3 D4 . B3? F#3? . | G2! D3? B3 D4 . B3? D3? .
              A2! E3? A3 D4 . A3? E3? .   | F#2! D3? A3 E4 . D3?,A3? E4,A3 E4!
              E2! B2? G3 D4 . G3? B2? .   | D3! F#3? B3 D4 . B3? F#3? .
              G2! D3? B3 D4 A2! E3? A3 D4 | B2! F#3? B3 E4 . F#3?,B3? E4,B3 E4!
              G2! D3? B3 D4 . B3? D3? .   | F#2! D3? A3 E4 . A3? D3? .
              C3! G3? B3 E4 . B3? G3? .   | F#2! C#3? B3 E4 . C#3?,B3? E4,B3 E4!
              G2! D3? B3 D4 . B3? D3? .   | A2! E3? A3 C#4 . A3? E3? .
              B2! F#3? B3 D4 . B3? F#3? . | F#2! D3? A3 E4 . D3?,A3? E4,A3 E4!
              E2! B2? G3 D4 . G3? B2? .   | G2! D3? B3 D4 . B3? D3? .
              C3! G3? B3 E4 . B3? G3? .   | F#2! C#3? F#3 E4 . C#3?,F#3? E4,F#3 E4!
          bell: &bell
            gain: -11dB
            pan: 0.45
            patch:
              length: 4s
              layers:
                - {decay: 3ms, ring: {modes: [880, 882.1, 2385, 4450], decay: 4s}}
            effects: highpass 400 reverb 80 50 100 100 28 -2
            notes: |
              F#4 | . | %  | % | B3  | . | %   | %
              B3  | . | B3 | . | F#4 | . | F#4 | .
              B3  | . | B3 | .

      theme:
        loudness: -22.6
        parts:
          erhu: &erhu
            program: 41
            loose: 12ms
            early: 20ms
            legato: 20ms
            bite: 0.35
            slide: 150ms
            tuning: {Eb5: 6, E5: 5, F5: 5, F#5: 9, G5: 9, A5: 19, Bb5: 20, B5: 14}
            vibrato: {depth: 38, rate: 6.1, after: 200ms}
            shape: [0.8, 1, 0.95, 1, 0.72]
            effects: >-
              remix 1 1 highpass 310 equalizer 1150 1.8q 4 equalizer 1750 3q 3 equalizer 2700 1.2q -6 lowpass 6000
              compand 0.02,0.3 6:-46,-46,0,-23 0 -90 0.02 reverb 76 55 100 100 40 -4
            notes: |
              E5/F#5@92 - - - - E5,D5 B4 /D5            | F#5^E5 - - D5@72 A4/B4 - - -
              A4@76 - B4 /D5 E5@88 - F#5/A5@96 -        | /F#5 - - - - - . E5@70,F#5
              A5/B5@100 - - - - A5,F#5 E5 /F#5          | A5^F#5@90 - - E5 B4/D5 - - -
              B4 - D5 /E5 F#5^E5 D5 B4 A4               | A4/B4> - - - - - . .
              . . D4@88 /E4 F#4@90 - A4@90 -            | B4^A4@90 - - - /F#4 - . .
              . . E4@90 /G4 A4@92 - B4@96 -             | C#5^B4@96 - - - B4@90,C#5@90 E5@96,F#5@96 A5@104 -
              A5/B5! - - - - A5@100,F#5@100 E5@100 /F#5 | B5^A5@104 - - F#5@96 D5/E5@100 - - -
              F#5@100 - A5@104 /B5 B5/D6! - - /B5       | B5^A5@104 - - - - - F#5@90 A5@96
              A5/B5@104 - - /A5 F#5@96 - E5@90 D5@90    | F#5^E5@90 - - D5 A4/B4 - - D5
              E5 - - /F#5 /E5 D5@76 B4@76 -             | B4@76 - - - /C#5 - - C#5@72,E5@78
          flute:
            program: 74
            gain: -5dB
            loose: 12ms
            early: 25ms
            legato: 20ms
            bite: 0.1
            slide: 80ms
            detune: -4
            shape: [0.9, 1, 0.9, 0.7]
            effects: remix 1v0.45 1v1 highpass 400 reverb 80 50 100 100 28 -2
            notes: |
              .                          | %                        | %                          | . . A5?,B5? D6 A5> - . .
              .                          | %                        | %                          | . . D5?,E5? F#5 A5 - F#5 A5
              A5/B5 - - - - A5,F#5 E5 D5 | E5 - - - . A5?,B5? D6 A5 | A5/B5 - - - - G5,F#5 E5 D5 | E5> - - - . . . .
              .                          | %                        | %                          | . . D6,E6 D6 A5> - . .
              .                          | %                        | %                          | %

      tension:
        loudness: -25
        parts:
          lute: &lute
            program: 107
            gain: -1dB
            pan: 0.45
            loose: 6ms
            roll: 13.3
            legato: 60ms
            effects: highpass 220 equalizer 2500 0.7q -5 reverb 65 50 100 100 20 -4
            notes: |
              B4!* - - F#4' . B4' F#4' B4' | %
              A4!* - - E4' . A4' E4' A4'   | A4' F#4' A4' F#4' A4!*< - - -
              B4!* - - G4' . B4' G4' B4'   | B4!* - - F#4' . B4' F#4' B4'
              B4!* - - B4' A4!* - - A4'    | B4' F#4' B4' F#4' B4!*< - - -
              D5!* - - B4' . D5' B4' D5'   | D5!* - - A4' . D5' A4' D5'
              E5!* - - B4' . E5' B4' E5'   | B4!*< - - - E5!*< - - -
              D5!* - - B4' . D5' B4' D5'   | C#5!* - - A4' . C#5' A4' C#5'
              D5!* - - B4' . D5' B4' D5'   | D5' A4' D5' A4' D5!*< - - -
              B4!* - - G4' . B4' G4' B4'   | %
              B4!* - - G4' . B4' G4' B4'   | B4!* - - - F#4!*< - - -
          pizzicato:
            program: 46
            pan: -0.15
            loose: 6ms
            early: 52ms
            effects: highpass 70 reverb 60 55 100 90 20 -5
            notes: |
              B2! . F#3 B2? . B2 F#3 . | G2! . D3 G2? . G2 D3 .    | A2! . E3 A2? . A2 E3 .    | F#2! . D3 F#2? . F#2 D3 A3!
              E2! . B2 E2? . E2 B2 .   | D3! . F#3 D3? . D3 F#3 .  | G2! . D3 G2? A2! . E3 A2? | B2! . F#3 B2? . B2 F#3 B3!
              G2! . D3 G2? . G2 D3 .   | F#2! . D3 F#2? . F#2 D3 . | C3! . G3 C3? . C3 G3 .    | F#2! . C#3 F#2? . F#2 C#3 B3!
              G2! . D3 G2? . G2 D3 .   | A2! . E3 A2? . A2 E3 .    | B2! . F#3 B2? . B2 F#3 .  | F#2! . D3 F#2? . F#2 D3 A3!
              E2! . B2 E2? . E2 B2 .   | G2! . D3 G2? . G2 D3 .    | C3! . G3 C3? . C3 G3 .    | F#2! . C#3 F#2? . F#2 C#3 F#3!
          blocks:
            program: 1
            drums: true
            gain: -8dB
            pan: -0.3
            width: 0.4
            loose: 6ms
            effects: highpass 300 reverb 65 45 100 100 20 -3
            notes: |
              77 . 76? 76? 77 . 76? 76?,76?? | 77 . 76? 76? 77 76?,76?? 76 .
              77 . 76? 76? 77 . 76? 76?,76?? | 77 . 76? . 76?,76?? 76?,76? 76?,76?,76 76,76,76
          heart:
            program: 117
            gain: -5dB
            width: 0.5
            legato: 100ms
            effects: highpass 48 lowpass 1200 reverb 65 60 100 90 20 -4
            # This drum moves a quarter tone a key: 50 sounds B, and 64 the F# above.
            notes: 50 . . 50? . . . .

      combat:
        loudness: -21.8
        parts:
          taiko: &taiko
            program: 117
            width: 0.6
            loose: 4ms
            damp: 2.5
            effects: highpass 70 equalizer 800 0.6q 9 reverb 58 60 100 100 14 -5
            notes: |
              50!! . 64 64?,64 50! 64 . 64,64 | 50!! 64?,64 . 50 50! 64,64 50! 64
              50!! . 64 64?,64 50! 64 . 64,64 | 50!! 64?,64 . 50 64!,64 64,64 50!,50 50!,50!
              50!! . 64 64?,64 50! 64 . 64,64 | 50!! 64?,64 . 50 50! 64,64 50! 64
              50!! . 64 64?,64 50! 64 . 64,64 | 50!! 64?,64 . 50 64!,64 64,64 50!,50 50!,50!
              50!! . . . 50! . 64 64          | 50!! . . . 50! 64,64 . 64
              50!! . 64 50 50! 64,64 50! 64   | 50!! 64! 50!!*< -
              50!! . 64 64?,64 50! 64 . 64,64 | 50!! 64?,64 . 50 50! 64,64 50! 64
              50!! . 64 64?,64 50! 64 . 64,64 | 50!! 64?,64 . 50 64!,64 64,64 50!,50 50!,50!
              50!! . 64 64?,64 50! 64 . 64,64 | 50!! 64?,64 . 50 50! 64,64 50! 64
              50!! . 64 64?,64 50! 64 . 64,64 | 50!! 64?,64 . 50 64!,64 64,64 50!,50 50!,50!
          strings:
            program: 49
            pan: 0.2
            width: 0.6
            loose: 5ms
            early: 5ms
            bite: 1
            damp: 4
            shape: [1, 0.65, 0.4, 0.35, 0.3, 0.3]
            effects: highpass 90 equalizer 300 1q -3 treble 3 5000 reverb 58 50 90 90 15 -6
            notes: |
              B2!,B2 F#3,B2 B2!,B2 F#3,B2 B3!,B2 F#3,B2 B2!,F#3 B3,F#3
              G2!,G2 D3,G2 G2!,G2 D3,G2 B3!,G2 D3,G2 G2!,D3 B3,D3
              A2!,A2 E3,A2 A2!,A2 E3,A2 A3!,A2 E3,A2 A2!,E3 A3,E3
              F#2!,F#2 D3,F#2 F#2!,F#2 D3,F#2 A3!,D3 F#2,D3 A3!,D3 A3!,A3
              E2!,E2 B2,E2 E2!,E2 B2,E2 G3!,E2 B2,E2 E2!,B2 G3,B2
              D3!,D3 F#3,D3 D3!,D3 F#3,D3 B3!,D3 F#3,D3 D3!,F#3 B3,F#3
              G2!,G2 D3,G2 G2!,G2 D3,G2 A2!,A2 E3,A2 A2!,E3 A3,E3
              B2!,B2 F#3,B2 B2!,B2 F#3,B2 B3!,F#3 B2,F#3 B3!,F#3 B3!,B3
              G2!,G2 D3,G2 G2!,G2 D3,G2 B3!,G2 D3,G2 G2!,D3 B3,D3
              F#2!,F#2 D3,F#2 F#2!,F#2 D3,F#2 A3!,F#2 D3,F#2 F#2!,D3 A3,D3
              C3!,C3 G3,C3 C3!,C3 G3,C3 B3!,C3 G3,C3 C3!,G3 B3,G3
              F#2!,F#2 C#3,F#2 F#2!,F#2 C#3,F#2 B3!,C#3 F#2,C#3 B3!,C#3 B3!,B3
              G2!,G2 D3,G2 G2!,G2 D3,G2 B3!,G2 D3,G2 G2!,D3 B3,D3
              A2!,A2 E3,A2 A2!,A2 E3,A2 A3!,A2 E3,A2 A2!,E3 A3,E3
              B2!,B2 F#3,B2 B2!,B2 F#3,B2 B3!,B2 F#3,B2 B2!,F#3 B3,F#3
              F#2!,F#2 D3,F#2 F#2!,F#2 D3,F#2 A3!,D3 F#2,D3 A3!,D3 A3!,A3
              E2!,E2 B2,E2 E2!,E2 B2,E2 G3!,E2 B2,E2 E2!,B2 G3,B2
              G2!,G2 D3,G2 G2!,G2 D3,G2 B3!,G2 D3,G2 G2!,D3 B3,D3
              C3!,C3 G3,C3 C3!,C3 G3,C3 B3!,C3 G3,C3 C3!,G3 B3,G3
              F#2!,F#2 C#3,F#2 F#2!,F#2 C#3,F#2 F#3!,C#3 F#2,C#3 F#3!,C#3 F#3!,F#3
          horns: &horns
            program: 61
            gain: -2dB
            pan: -0.35
            width: 0.6
            loose: 12ms
            early: 30ms
            bite: 0.15
            shape: [0.85, 1, 1, 0.8]
            swell: [0.8, 0.85, 0.9, 0.85, 0.8, 0.8, 1, 1, 0.95, 0.85, 0.8]
            effects: highpass 130 treble 3 1500 reverb 80 50 100 100 28 -2
            notes: |
              B3 - - F#4 | F#4 - D4 B3         | E4 - - -            | D4 - E4 F#4
              G4 - - E4  | F#4 - - B3          | D4 - E4 -           | F#4 - - F#4,E4 D4 - B3 -
              B3 - - D4  | D4 - - A3           | G3 - - E4           | E4 - F#4< -
              G4 - - D4  | E4 - - - A4 - C#4 - | D4 - - - - - E4 F#4 | A4 - - F#4 D4 - A3 -
              G3 - B3 E4 | D4 - - B3           | G3 - - E4           | E4 - C#4> -
          cymbals: &cymbals
            program: 49
            drums: true
            gain: -9dB
            legato: 2s
            roll: 12
            effects: highpass 350 equalizer 3000 0.7q -4 reverb 70 40 100 100 20 -4
            notes: |
              57  | . | % | %         | 57   | . | %   | . 59@55*<
              57? | . | % | 59@70*<   | 57!! | . | 57! | .
              57  | . | % | . 59@60*<
          rims:
            gain: -11dB
            pan: 0.35
            loose: 6ms
            patch:
              length: 0.2s
              stereo: true
              layers:
                - {decay: 3ms, ring: {modes: [740, 1240, 4400, 6100], decay: 50ms}}
                - {decay: 90ms, highpass: 5500, gain: -5dB}
            effects: lowpass 11000 reverb 55 40 90 100 10 -5
            notes: . A3?,A3? A3! A3? . A3?,A3? A3! A3,A3?

      boss:
        loudness: -21
        parts:
          choir: &choir
            program: 53
            width: 0.7
            early: 70ms
            legato: 40ms
            bite: 0.3
            tuning: {F#3: 20, G3: 28, A3: 25, B3: 17, D4: 22, E4: 11, F#4: 12, G4: -5, A4: -5, C#5: 25, D5: 25}
            shape: [0.9, 1, 0.85]
            swell: [0.8, 0.85, 0.9, 0.85, 0.7, 0.75, 1, 1, 0.95, 0.85, 0.8]
            effects: highpass 160 equalizer 350 1q -3 reverb 80 50 100 100 28 -2
            notes: |
              F#3+D4+F#4+B4 | G3+D4+F#4+B4  | A3+D4+E4+A4       | A3+D4+F#4+A4
              G3+E4+G4+B4   | F#3+D4+F#4+B4 | G3+D4+B4 A3+E4+A4 | F#3+D4+F#4+B4
              G3+D4+B4      | A3+D4+A4      | G3+E4+B4          | F#3+E4+B4
              B3+G4+D5      | A3+E4+C#5     | B3+F#4+D5         | A3+F#4+D5
              G3+E4+B4      | G3+D4+B4      | G3+E4+B4          | F#3+E4+B4 A3+E4+C#5
          trombones: &trombones
            program: 58
            gain: -1dB
            pan: 0.25
            loose: 9ms
            early: 15ms
            bite: 0.12
            shape: [1, 0.8, 0.9, 0.9]
            effects: highpass 55 equalizer 300 1q -3 treble 5 1200 reverb 70 55 100 90 22 -4
            notes: |
              B1+B2+F#3!! - - - . . B1+B2+F#3!' B1+B2+F#3!' | G2+D3!!> - - .
              A2+E3!! - - - . . A2+E3!' A2+E3!'             | F#2+D3!!> - - .
              E2+B2+E3!! - - - . . E2+B2+E3!' E2+B2+E3!'    | D2+B2+F#3!!> - - .
              G2+D3!! A2+E3!!                               | B1+B2+F#3!! - - - . . B1+B2+F#3!' B1+B2+F#3!'
              G2+D3!!>                                      | F#2+D3!!>
              C2+C3+G3!!>                                   | F#2+C#3!!<
              G2+D3!! - - - . . G2+D3!' G2+D3!'             | A2+E3!! - - - . . A2+E3!' A2+E3!'
              B1+B2+F#3!! - - - . . B1+B2+F#3!' B1+B2+F#3!' | F#2+D3!! - - - . . F#2+D3!' F#2+D3!'
              E2+B2+E3!! - - - . . E2+B2+E3!' E2+B2+E3!'    | G2+D3!!> - - .
              C2+C3+G3!! - - - . . C2+C3+G3!' C2+C3+G3!'    | F#2+C#3!!<
          violins:
            program: 49
            gain: 1dB
            pan: -0.3
            width: 0.5
            early: 20ms
            bite: 0.8
            damp: 2
            transpose: -12
            effects: highpass 150 equalizer 2500 0.7q -2 reverb 80 50 100 100 28 -2
            notes: |
              F#5 - - - - E5,D5 B4 D5  | E5 - - D5 B4 - - -  | A4 - B4 D5 E5 - A5 -    | F#5 - - - - - . E5,F#5
              B5 - - - - A5,F#5 E5 F#5 | F#5 - - E5 D5 - - - | B4 - D5 E5 E5 D5 B4 A4  | B4 - - - - - . .
              B5 - - - - A5,F#5 E5 D5  | E5 - - - . . . .    | B5 - - - - G5,F#5 E5 D5 | E5 - - - B4,C#5 E5,F#5 A5 -
              B5 - - - - A5,F#5 E5 F#5 | A5 - - F#5 E5 - - - | F#5 - A5 B5 D6 - - B5   | A5 - - - - - F#5 A5
              B5 - - A5 F#5 - E5 D5    | E5 - - D5 B4 - - D5 | E5 - - F#5 E5 D5 B4 -   | B4 - - - C#5 - - C#5,E5
          great-drums:
            program: 17
            drums: true
            gain: -4dB
            width: 0.8
            loose: 7ms
            effects: highpass 50 equalizer 400 1q -3 reverb 65 55 100 100 14 -4
            notes: |
              41! . . 43 41+43! . 45,45? 43 | 41! . . 43 41+43! . 47,47 45,43
              41! . . 43 41+43! . 45,45? 43 | 41! . 48!,48 47,47 45!,45 43,43 41!,41 41!
          gong: &gong
            gain: -6dB
            patch:
              length: 7s
              stereo: true
              layers:
                - {wave: pink, decay: 25ms, ring: {modes: [61.7, 123.5, 124.6, 185, 263, 371, 489], decay: 9s}}
                - {attack: 0.25s, decay: 6s, gain: -7dB, ring: {modes: [617, 743, 905, 1130, 1390, 1720, 2210, 2870], decay: 0.5s}}
                - {attack: 0.4s, decay: 5s, bandpass: [5000, 2500], gain: -20dB}
            width: 0.6
            effects: highpass 45 reverb 70 50 100 100 20 -5
            notes: |
              A3! | . | % | % | A3   | . | %  | %
              A3  | . | % | % | A3!! | . | A3 | .
              A3  | . | % | %

    # They keep to the five notes of the scale, and end on B and F#.
    stingers:
      combat:
        loudness: -21
        parts:
          zither: {<<: *zither, gain: 0dB, loose: 0s, notes: "B2+F#3!! B3,D4,E4 F#4,A4,B4 F#4+B4+F#5!! . . . ."}
          lute: {<<: *lute, notes: "B3+F#4!*< - - F#4+B4!! . . . ."}
          horns: {<<: *horns, swell: [], notes: "B3+F#4!!' . . B3+F#4!!> - - . ."}
          taiko: {<<: *taiko, notes: "50!! 64,64 64!,64! 50!! . . . ."}
          cymbals: {<<: *cymbals, notes: ". . . 57!! . . . ."}
      boss:
        loudness: -19.8
        parts:
          gong: {<<: *gong, gain: -1dB, notes: "A3!! | ."}
          trombones: {<<: *trombones, notes: "B1+B2+F#3!! - - - - . A2+E3!! A2+E3!! | B1+B2+F#3!!> - . ."}
          choir: {<<: *choir, gain: -2dB, swell: [], notes: "B3+F#4+B4!< | B3+F#4+B4!> - . ."}
          taiko: {<<: *taiko, notes: "50!! . . . 64*< - 50! 50! | 50!! . . ."}
      phase:
        loudness: -19.8
        parts:
          erhu: {<<: *erhu, slide: 260ms, notes: "B4/F#5! - /A5 /B5 | - - . ."}
          choir: {<<: *choir, swell: [], notes: "F#3+B3+F#4!< | B3+F#4+B4!!> - - ."}
          trombones: {<<: *trombones, notes: "B2+F#3!!< | B1+B2+F#3!!> - . ."}
          taiko: {<<: *taiko, notes: "50!!*< | 50!! . . ."}
          gong: {<<: *gong, gain: -2dB, notes: ". | A3!!"}
      break:
        loudness: -21
        parts:
          zither: {<<: *zither, gain: 0dB, loose: 0s, pan: -0.2, notes: "F#5!!,E5!,D5 B4!,A4,F#4 E4,D4,B3 B2+F#3!! . . . ."}
          bell: {<<: *bell, gain: -4dB, notes: "B3+F#4!"}
          taiko: {<<: *taiko, gain: -3dB, notes: "64!! . . 50!! . . . ."}
      victory:
        loudness: -22
        parts:
          erhu: {<<: *erhu, notes: "B4 /D5 E5@90 F#5@96 B5^A5@100 - F#5 A5@96 | A5/B5!> - - ."}
          zither: {<<: *zither, notes: "B2,F#3 B3,D4 E4,F#4 A4,B4 . . . . | B2+F#3+B3+F#4! . . ."}
          strings: {<<: *strings, gain: -3dB, swell: [], early: 0s, notes: "B3+F#4< | B2+F#3+B3+F#4> - - ."}
          gong: {<<: *gong, notes: ". | A3"}
          bell: {<<: *bell, gain: -8dB, notes: ". | B3+F#4"}
      defeat:
        loudness: -23
        parts:
          erhu: {<<: *erhu, slide: 280ms, notes: "A5^F#5 - /E5 D5 B4 - /A4 - | /F#4 - - ."}
          basses: {<<: *basses, notes: "B1 | - - . ."}
          gong: {<<: *gong, gain: -4dB, notes: "A3 | ."}
