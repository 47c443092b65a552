# A waltz of thirty-two bars in G minor, 40 s. docs/scores.md explains the notation.
#
#   | Gm | Gm/F | Cm/Eb | D7    | G7/B | Cm     | Eb      | D     |    The violin's tune climbs over a falling bass.
#   | Gm | Gm/F | Cm/Eb | D7    | Eb   | Cm6    | Gm/D D7 | Gm F7 |    The cello copies it a bar behind.
#   | Bb | F/A  | Gm7   | Dm/F  | Eb   | Ebm    | Bb/F    | D7/F# |    The cello sings of home, in the major.
#   | Gm | G7/B | Cm    | C#dim | Gm/D | Cm7/Eb | D7sus   | D7    |    The first bar rises to the top of the tune.
#
# In combat the band plays two beats against the waltz's three. The solo strings' samples were recorded with two
# microphones that cancel in mono, so each takes only the left one, and its remix seats it.
music:
  tactics:
    bpm: 144
    beats: 3
    bars: 32
    quality: 2.5
    stems:
      bed:
        loudness: -24.8
        parts:
          bass: &bass
            program: 33
            gain: -1dB
            loose: 8ms
            effects: highpass 45 equalizer 700 0.7q 5 reverb 30 70 60 60 10 -9
            notes: |
              G2! - D2  | F2! - .  | Eb2! - G2 | D2! A1 D2  | B1! - G1   | C2! - D2  | Eb2! - . | D2! E2 F#2
              G2! - D2  | F2! - .  | Eb2! - C2 | D2! - F#2  | Eb2! - Bb1 | C2! - Eb2 | D2! - D2 | G1! - F2
              Bb1! - F2 | A1! - F2 | G1! - G2  | F2! - D2   | Eb2! - Bb1 | Eb2! - .  | F2! - F2 | F#2! - D2
              G2! - D2  | B1! - G1 | C2! - C2  | C#2! - C#2 | D2! - D2   | Eb2! - C2 | D2! - A1 | D2! E2 F#2
          guitar: &guitar
            program: 25
            pan: 0.4
            loose: 22ms
            early: 14ms
            damp: 0.7
            effects: highpass 130 equalizer 260 1q -3 treble 3 reverb 48 55 70 90 12 -5
            notes: |
              . G3+Bb3+D4' G3+Bb3+D4@66'   | %
              . G3+C4+Eb4' G3+C4+Eb4@66'   | . F#3+C4+D4' F#3+C4+D4@66'
              . G3+D4+F4' G3+D4+F4@66'     | . G3+C4+Eb4' G3+C4+Eb4@66'
              . G3+Bb3+Eb4' G3+Bb3+Eb4@66' | . . F#3+A3+D4' F#3+A3+D4?' F#3+A3+D4@70' .
              . G3+Bb3+D4' G3+Bb3+D4@66'   | %
              . G3+C4+Eb4' G3+C4+Eb4@66'   | . F#3+C4+D4' F#3+C4+D4@66'
              . G3+Bb3+Eb4' G3+Bb3+Eb4@66' | . G3+A3+Eb4' G3+A3+Eb4@66'
              . G3+Bb3+D4' F#3+C4+D4@70'   | . G3+Bb3+D4' F3+A3+Eb4@70'
              . F3+Bb3+D4' F3+Bb3+D4@66'   | . F3+C4+F4' F3+C4+F4@66'
              . F3+Bb3+D4' F3+Bb3+D4@66'   | . F3+A3+D4' F3+A3+D4@66'
              . G3+Bb3+Eb4' G3+Bb3+Eb4@66' | . Gb3+Bb3+Eb4' Gb3+Bb3+Eb4@66'
              . F3+Bb3+D4' F3+Bb3+D4@66'   | . . A3+C4+D4' A3+C4+D4?' A3+C4+D4@70' .
              . G3+Bb3+D4' G3+Bb3+D4@66'   | . G3+D4+F4' G3+D4+F4@66'
              . G3+C4+Eb4' G3+C4+Eb4@66'   | . G3+Bb3+E4' G3+Bb3+E4@66'
              . G3+Bb3+D4' G3+Bb3+D4@66'   | . G3+C4+Eb4' G3+C4+Eb4@66'
              . G3+C4+D4' G3+C4+D4@66'     | . . F#3+C4+D4' F#3+C4+D4?' F#3+C4+D4@70' .
          viola: &viola
            program: 42
            gain: -3dB
            early: 50ms
            legato: 50ms
            bite: 0.3
            vibrato: {depth: 10, rate: 5.3}
            shape: [0.8, 1, 0.8]
            swell: [0.8, 0.9, 0.8, 0.9, 0.7, 0.8, 0.9, 1, 0.8]
            effects: remix 1v1 1v0.5 highpass 150 equalizer 2400 0.7q -5 reverb 48 55 70 90 12 -5
            notes: |
              D4 | -  | G4  | F#4 | F4 | Eb4 | G4       | F#4
              G4 | D4 | G4  | F#4 | G4 | A4  | G4 - F#4 | D4 - Eb4
              F4 | -  | %   | %   | G4 | Bb4 | -        | A4
              G4 | F4 | Eb4 | G4  | -  | %   | %        | F#4

      theme:
        loudness: -23
        parts:
          violin: &violin
            program: 41
            loose: 12ms
            early: 20ms
            legato: 25ms
            bite: 0.45
            slide: 90ms
            tuning: {Eb5: 6, E5: 5, F5: 5, F#5: 9, G5: 9, A5: 19, Bb5: 20, B5: 14}
            vibrato: {depth: 16, rate: 6, after: 140ms}
            shape: [0.9, 1, 0.97, 0.8]
            effects: >-
              remix 1v1 1v0.72 highpass 190 equalizer 2700 0.7q -6 treble -3 7000 compand 0.02,0.3 6:-46,-46,0,-23 0 -90 0.02
              reverb 56 55 80 90 16 -4
            notes: |
              Bb4@92 - - A4@70 Bb4 D5@90      | G4 - - - D4@70 -
              C5@92 - - Bb4@70 C5 Eb5@92      | A4 - - - D4@70 -
              C5/D5@96 - - C5@74 D5 F5@96     | F5^Eb5@96 - - D5 C5 G4
              Bb4 - - C5@72 Bb4 G4            | Bb4^A4> - - - . .
              Bb4@92 - - A4@70 Bb4 D5@90      | G4 - - - /D5 -
              C5@92 - - Bb4@70 C5 Eb5@92      | D5 - - - A4@76 -
              D5/G5@100 - - F5 Eb5 Bb4        | C5 - - Eb5 D5 C5
              C5^Bb4 - - G4 A4 -              | G4> - - - . .
              .                               | . . . . A4? C5?
              D5@64                           | - - F5@64 - D5? -
              Bb4@60 - - - G5@66 -            | Eb5@66 - - - Gb5@66 -
              F5@70                           | D5< - - - C5 A4
              Bb4@96 - - A4@78 Bb4 D5@96      | C5/D5@100 - - C5 D5@90 F5@100
              Eb5@104 - - D5@88 Eb5@96 G5@104 | G5/Bb5! - - A5@96 G5@96 E5@96
              A5^G5@104 - - D5@90 Bb4 D5@90   | Eb5@96 - - C5 G4 Bb4
              A4 - - G4@72 A4 C5              | F#4 - - D4@66 F#4@72 A4
          cello: &cello
            program: 43
            gain: -1dB
            loose: 12ms
            early: 25ms
            legato: 30ms
            bite: 0.6
            tuning: {G3: 6, A3: 8, Bb3: -6, D4: -9, Eb4: -10}
            vibrato: {depth: 14, rate: 5.4}
            shape: [0.9, 1, 0.97, 0.8]
            effects: remix 1v0.65 1v1 highpass 90 equalizer 2200 0.7q -3 compand 0.02,0.3 6:-46,-46,0,-23 0 -90 0.02 reverb 56 55 80 90 16 -4
            notes: |
              .                         | %                              | %                          | %
              .                         | %                              | %                          | . . . . D3? F#3?
              G3@70                     | Bb3@76 - - A3@66 Bb3@70 D4@76  | G3@70                      | A3@76 - - G3@66 A3@70 C4@76
              Bb3@70 - - - G3@66 -      | Eb3@66 - G3@70 - A3@70 -       | D4@70 - - - C4@70 -        | Bb3@76 - - - A3 C4@96
              C4/D4! - - - - F4@100     | F4! - - Eb4@96 D4@96 C4@96     | Bb3! - - - - D4@100        | D4! - - C4@96 Bb3@96 A3@96
              G3@100 - Bb3@104 - Eb4! - | Eb4/Gb4!! - - F4@104 Eb4@104 - | D4! - - C4@96 Bb3@96 D4@96 | C4@100 - - - A3@90 -
              D4 - - - Bb3@76 -         | G3                             | - - C4 - Eb4 -             | E4@90 - - - Bb3 -
              Bb3 - - A3@70 Bb3 D4      | C4                             | - - - - A3@70 -            | A3@70 - C4@66> - . .

      tension:
        loudness: -24.8
        parts:
          pizzicato: &pizzicato
            program: 46
            pan: -0.35
            loose: 6ms
            early: 48ms
            effects: highpass 160 reverb 48 55 70 90 12 -5
            notes: |
              . D4? Bb4! . G4 D4?   | %                      | . Eb4? C5! . G4 Eb4?  | . D4? A4! . F#4 D4?
              . D4? B4! . G4 D4?    | . Eb4? C5! . G4 Eb4?   | . Eb4? Bb4! . G4 Eb4? | D4 F#4 A4! F#4 A4! .
              . D4? Bb4! . G4 D4?   | %                      | . Eb4? C5! . G4 Eb4?  | . D4? A4! . F#4 D4?
              . Eb4? Bb4! . G4 Eb4? | . Eb4? A4! . G4 Eb4?   | . D4? G4! . F#4 D4?   | . D4? G4! . F4 D4?
              . F4? D5! . Bb4 F4?   | . F4? C5! . A4 F4?     | . F4? D5! . Bb4 F4?   | . F4? D5! . A4 F4?
              . G4? Eb5! . Bb4 G4?  | . Gb4? Eb5! . Bb4 Gb4? | . F4? D5! . Bb4 F4?   | F#4 A4 D5! A4 D5! .
              . G4? D5! . Bb4 G4?   | . G4? D5! . B4 G4?     | . G4? Eb5! . C5 G4?   | . G4? E5! . Bb4 G4?
              . G4? D5! . Bb4 G4?   | . G4? Eb5! . C5 G4?    | . D4? A4! . G4 D4?    | D4 F#4 A4! F#4 A4! .
          mandolin: &mandolin
            program: 26
            gain: -3dB
            pan: 0.5
            roll: 12
            legato: 20ms
            effects: highpass 400 equalizer 2600 0.7q -4 reverb 48 55 70 90 12 -5
            notes: |
              D5*< | D5*> | G5*< | F#5*> | G5*<  | G5*>  | G5*<       | F#5*>
              G5*< | G5*> | G5*< | F#5*> | Bb5*< | A5*>  | G5* - F#5* | G5* - F5*
              F5*< | F5*> | F5*< | A5*>  | Bb5*< | Bb5*> | Bb5*<      | A5*>
              G5*< | %    | %    | G5*   | Bb5*  | G5*>  | G5*<       | F#5*>
          shiver:
            program: 45
            gain: -4dB
            early: 40ms
            bite: 0.6
            damp: 2
            swell: [0.65, 0.9, 0.65, 0.9, 0.6, 0.75, 0.85, 1, 0.65]
            effects: remix 1v0.8 1v1 highpass 70 equalizer 300 1q -3 reverb 48 55 70 90 12 -5
            notes: |
              G2  | F2 | Eb2 | D2  | B2  | C3  | Eb3 | D3
              G2  | F2 | Eb2 | D2  | Eb2 | C3  | D3  | G2 - F2
              Bb2 | A2 | G2  | F2  | Eb2 | %   | F2  | F#2
              G2  | B2 | C3  | C#3 | D3  | Eb3 | D3  | %
          watch:
            gain: -12dB
            pan: 0.2
            patch:
              length: 70ms
              layers:
                - {decay: 2ms, ring: {modes: [1570, 4700, 6270], decay: 35ms}}
                - {decay: 12ms, highpass: 5000, gain: -6dB}
            effects: lowpass 11000 reverb 30 40 50 100 5 -8
            notes: A3! E3? A3 E3? A3 E3?

      combat:
        loudness: -19.2
        parts:
          cellos: &chop
            program: 43
            loose: 5ms
            early: 5ms
            bite: 1
            damp: 2
            shape: [1, 0.75, 0.5, 0.4, 0.3, 0.3]
            effects: remix 1v0.8 1v1 highpass 60 equalizer 900 0.7q 3 reverb 48 55 70 90 12 -5
            notes: |
              G2!! G2,G2 D3 G2!! G2 D3        | F2!! F2,F2 D3 F2!! F2 D3
              Eb2!! Eb2,Eb2 C3 Eb2!! Eb2 C3   | D2!! D2,D2 A2 D2!! D2 A2
              B2!! B2,B2 G3 B2!! B2 G3        | C3!! C3,C3 G3 C3!! C3 G3
              Eb3!! Eb3,Eb3 Bb2 Eb3!! Eb3 Bb2 | D3!! A2 D3!! A2 D3!!,D3 D3!,D3
              G2!! G2,G2 D3 G2!! G2 D3        | F2!! F2,F2 D3 F2!! F2 D3
              Eb2!! Eb2,Eb2 C3 Eb2!! Eb2 C3   | D2!! D2,D2 A2 D2!! D2 A2
              Eb2!! Eb2,Eb2 Bb2 Eb2!! Eb2 Bb2 | C3!! C3,C3 G2 C3!! C3 G2
              D3!! D3,D3 D2 D3!! D3 D2        | G2! G2 G2 G2! F2! F2
              Bb2!! Bb2,Bb2 F3 Bb2!! Bb2 F3   | A2!! A2,A2 F3 A2!! A2 F3
              G2!! G2,G2 D3 G2!! G2 D3        | F2!! F2,F2 D3 F2!! F2 D3
              Eb2!! Eb2,Eb2 Bb2 Eb2!! Eb2 Bb2 | %
              F2!! F2,F2 D3 F2!! F2 D3        | F#2!! D3 F#2!! D3 F#2!!,F#2 F#2!,F#2
              G2!! G2,G2 D3 G2!! G2 D3        | B2!! B2,B2 G3 B2!! B2 G3
              C3!! C3,C3 G3 C3!! C3 G3        | C#3!! C#3,C#3 G3 C#3!! C#3 G3
              D3!! D3,D3 Bb2 D3!! D3 Bb2      | Eb3!! Eb3,Eb3 C3 Eb3!! Eb3 C3
              D3!! D3,D3 A2 D3!! D3 A2        | D3!! A2 D3!! A2 D3!!,D3 D3!,D3
          second-fiddle: &fiddle
            program: 41
            gain: -3dB
            loose: 5ms
            early: 5ms
            bite: 1
            damp: 2
            shape: [1, 0.6, 0.45, 0.4, 0.3, 0.3]
            effects: remix 1v0.45 1v1 highpass 220 equalizer 2700 0.7q -5 reverb 48 55 70 90 12 -5
            notes: |
              Bb4!,Bb4 G4,G4 D4,D4 Bb4!,Bb4 G4,G4 D4,D4     | %
              C5!,C5 G4,G4 Eb4,Eb4 C5!,C5 G4,G4 Eb4,Eb4     | A4!,A4 F#4,F#4 D4,D4 A4!,A4 F#4,F#4 D4,D4
              B4!,B4 G4,G4 D4,D4 B4!,B4 G4,G4 D4,D4         | C5!,C5 G4,G4 Eb4,Eb4 C5!,C5 G4,G4 Eb4,Eb4
              Bb4!,Bb4 G4,G4 Eb4,Eb4 Bb4!,Bb4 G4,G4 Eb4,Eb4 | D4!,D4 F#4,F#4 A4!,A4 F#4,F#4 A4!,A4 A4!,A4
              Bb4!,Bb4 G4,G4 D4,D4 Bb4!,Bb4 G4,G4 D4,D4     | %
              C5!,C5 G4,G4 Eb4,Eb4 C5!,C5 G4,G4 Eb4,Eb4     | A4!,A4 F#4,F#4 D4,D4 A4!,A4 F#4,F#4 D4,D4
              Bb4!,Bb4 G4,G4 Eb4,Eb4 Bb4!,Bb4 G4,G4 Eb4,Eb4 | A4!,A4 G4,G4 Eb4,Eb4 A4!,A4 G4,G4 Eb4,Eb4
              G4!,G4 D4,D4 D4,D4 G4!,G4 F#4,F#4 F#4,F#4     | G4!,G4 D4,D4 D4,D4 G4!,G4 F4,F4 F4,F4
              D5!,D5 Bb4,Bb4 F4,F4 D5!,D5 Bb4,Bb4 F4,F4     | C5!,C5 A4,A4 F4,F4 C5!,C5 A4,A4 F4,F4
              D5!,D5 Bb4,Bb4 F4,F4 D5!,D5 Bb4,Bb4 F4,F4     | D5!,D5 A4,A4 F4,F4 D5!,D5 A4,A4 F4,F4
              Eb5!,Eb5 Bb4,Bb4 G4,G4 Eb5!,Eb5 Bb4,Bb4 G4,G4 | Eb5!,Eb5 Bb4,Bb4 Gb4,Gb4 Eb5!,Eb5 Bb4,Bb4 Gb4,Gb4
              D5!,D5 Bb4,Bb4 F4,F4 D5!,D5 Bb4,Bb4 F4,F4     | F#4!,F#4 A4,A4 D5!,D5 A4,A4 D5!,D5 D5!,D5
              D5!,D5 Bb4,Bb4 G4,G4 D5!,D5 Bb4,Bb4 G4,G4     | D5!,D5 B4,B4 G4,G4 D5!,D5 B4,B4 G4,G4
              Eb5!,Eb5 C5,C5 G4,G4 Eb5!,Eb5 C5,C5 G4,G4     | E5!,E5 Bb4,Bb4 G4,G4 E5!,E5 Bb4,Bb4 G4,G4
              D5!,D5 Bb4,Bb4 G4,G4 D5!,D5 Bb4,Bb4 G4,G4     | Eb5!,Eb5 C5,C5 G4,G4 Eb5!,Eb5 C5,C5 G4,G4
              A4!,A4 G4,G4 D4,D4 A4!,A4 G4,G4 D4,D4         | D4!,D4 F#4,F#4 A4!,A4 F#4,F#4 A4!,A4 A4!,A4
          desk:
            program: 49
            gain: -1dB
            early: 15ms
            bite: 0.9
            damp: 2.5
            shape: [1, 0.9, 0.9, 0.8]
            effects: remix 1v1 1v0.6 highpass 220 equalizer 2700 0.7q -4 reverb 56 55 80 90 16 -4
            notes: |
              Bb4 - - A4 Bb4 D5 | G4 - - - D4 -     | C5 - - Bb4 C5 Eb5 | A4 - - - D4 -
              D5 - - C5 D5 F5   | Eb5 - - D5 C5 G4  | Bb4 - - C5 Bb4 G4 | A4 - - - . .
              Bb4 - - A4 Bb4 D5 | G4 - - - D5 -     | C5 - - Bb4 C5 Eb5 | D5 - - - A4 -
              G5 - - F5 Eb5 Bb4 | C5 - - Eb5 D5 C5  | Bb4 - - G4 A4 -   | G4 - - - . .
              D5 - - - - F5     | F5 - - Eb5 D5 C5  | Bb4 - - - - D5    | D5 - - C5 Bb4 A4
              G4 - Bb4 - Eb5 -  | Gb5 - - F5 Eb5 -  | D5 - - C5 Bb4 D5  | C5 - - - A4 -
              Bb4 - - A4 Bb4 D5 | D5 - - C5 D5 F5   | Eb5 - - D5 Eb5 G5 | Bb5 - - A5 G5 E5
              G5 - - D5 Bb4 D5  | Eb5 - - C5 G4 Bb4 | A4 - - G4 A4 C5   | F#4 - - D4 F#4 A4
          guitar: &strum
            program: 26
            gain: -2dB
            pan: -0.5
            loose: 14ms
            damp: 8
            early: 7ms
            effects: highpass 150 equalizer 2500 0.7q -3 reverb 48 55 70 90 12 -5
            notes: |
              G3+Bb3+D4!' G3+Bb3+D4?,G3+Bb3+D4? G3+Bb3+D4' G3+Bb3+D4!' G3+Bb3+D4?' G3+Bb3+D4'
              G3+Bb3+D4!' G3+Bb3+D4?,G3+Bb3+D4? G3+Bb3+D4' G3+Bb3+D4!' G3+Bb3+D4?' G3+Bb3+D4'
              G3+C4+Eb4!' G3+C4+Eb4?,G3+C4+Eb4? G3+C4+Eb4' G3+C4+Eb4!' G3+C4+Eb4?' G3+C4+Eb4'
              F#3+C4+D4!' F#3+C4+D4?,F#3+C4+D4? F#3+C4+D4' F#3+C4+D4!' F#3+C4+D4?' F#3+C4+D4'
              G3+D4+F4!' G3+D4+F4?,G3+D4+F4? G3+D4+F4' G3+D4+F4!' G3+D4+F4?' G3+D4+F4'
              G3+C4+Eb4!' G3+C4+Eb4?,G3+C4+Eb4? G3+C4+Eb4' G3+C4+Eb4!' G3+C4+Eb4?' G3+C4+Eb4'
              G3+Bb3+Eb4!' G3+Bb3+Eb4?,G3+Bb3+Eb4? G3+Bb3+Eb4' G3+Bb3+Eb4!' G3+Bb3+Eb4?' G3+Bb3+Eb4'
              F#3+A3+D4!' F#3+A3+D4' F#3+A3+D4!' F#3+A3+D4' F#3+A3+D4!,F#3+A3+D4 F#3+A3+D4!,F#3+A3+D4
              G3+Bb3+D4!' G3+Bb3+D4?,G3+Bb3+D4? G3+Bb3+D4' G3+Bb3+D4!' G3+Bb3+D4?' G3+Bb3+D4'
              G3+Bb3+D4!' G3+Bb3+D4?,G3+Bb3+D4? G3+Bb3+D4' G3+Bb3+D4!' G3+Bb3+D4?' G3+Bb3+D4'
              G3+C4+Eb4!' G3+C4+Eb4?,G3+C4+Eb4? G3+C4+Eb4' G3+C4+Eb4!' G3+C4+Eb4?' G3+C4+Eb4'
              F#3+C4+D4!' F#3+C4+D4?,F#3+C4+D4? F#3+C4+D4' F#3+C4+D4!' F#3+C4+D4?' F#3+C4+D4'
              G3+Bb3+Eb4!' G3+Bb3+Eb4?,G3+Bb3+Eb4? G3+Bb3+Eb4' G3+Bb3+Eb4!' G3+Bb3+Eb4?' G3+Bb3+Eb4'
              G3+A3+Eb4!' G3+A3+Eb4?,G3+A3+Eb4? G3+A3+Eb4' G3+A3+Eb4!' G3+A3+Eb4?' G3+A3+Eb4'
              G3+Bb3+D4!' G3+Bb3+D4?,G3+Bb3+D4? G3+Bb3+D4' G3+Bb3+D4!' F#3+C4+D4' F#3+C4+D4'
              G3+Bb3+D4!' G3+Bb3+D4?,G3+Bb3+D4? G3+Bb3+D4' G3+Bb3+D4!' F3+A3+Eb4' F3+A3+Eb4'
              F3+Bb3+D4!' F3+Bb3+D4?,F3+Bb3+D4? F3+Bb3+D4' F3+Bb3+D4!' F3+Bb3+D4?' F3+Bb3+D4'
              F3+C4+F4!' F3+C4+F4?,F3+C4+F4? F3+C4+F4' F3+C4+F4!' F3+C4+F4?' F3+C4+F4'
              F3+Bb3+D4!' F3+Bb3+D4?,F3+Bb3+D4? F3+Bb3+D4' F3+Bb3+D4!' F3+Bb3+D4?' F3+Bb3+D4'
              F3+A3+D4!' F3+A3+D4?,F3+A3+D4? F3+A3+D4' F3+A3+D4!' F3+A3+D4?' F3+A3+D4'
              G3+Bb3+Eb4!' G3+Bb3+Eb4?,G3+Bb3+Eb4? G3+Bb3+Eb4' G3+Bb3+Eb4!' G3+Bb3+Eb4?' G3+Bb3+Eb4'
              Gb3+Bb3+Eb4!' Gb3+Bb3+Eb4?,Gb3+Bb3+Eb4? Gb3+Bb3+Eb4' Gb3+Bb3+Eb4!' Gb3+Bb3+Eb4?' Gb3+Bb3+Eb4'
              F3+Bb3+D4!' F3+Bb3+D4?,F3+Bb3+D4? F3+Bb3+D4' F3+Bb3+D4!' F3+Bb3+D4?' F3+Bb3+D4'
              A3+C4+D4!' A3+C4+D4' A3+C4+D4!' A3+C4+D4' A3+C4+D4!,A3+C4+D4 A3+C4+D4!,A3+C4+D4
              G3+Bb3+D4!' G3+Bb3+D4?,G3+Bb3+D4? G3+Bb3+D4' G3+Bb3+D4!' G3+Bb3+D4?' G3+Bb3+D4'
              G3+D4+F4!' G3+D4+F4?,G3+D4+F4? G3+D4+F4' G3+D4+F4!' G3+D4+F4?' G3+D4+F4'
              G3+C4+Eb4!' G3+C4+Eb4?,G3+C4+Eb4? G3+C4+Eb4' G3+C4+Eb4!' G3+C4+Eb4?' G3+C4+Eb4'
              G3+Bb3+E4!' G3+Bb3+E4?,G3+Bb3+E4? G3+Bb3+E4' G3+Bb3+E4!' G3+Bb3+E4?' G3+Bb3+E4'
              G3+Bb3+D4!' G3+Bb3+D4?,G3+Bb3+D4? G3+Bb3+D4' G3+Bb3+D4!' G3+Bb3+D4?' G3+Bb3+D4'
              G3+C4+Eb4!' G3+C4+Eb4?,G3+C4+Eb4? G3+C4+Eb4' G3+C4+Eb4!' G3+C4+Eb4?' G3+C4+Eb4'
              G3+C4+D4!' G3+C4+D4?,G3+C4+D4? G3+C4+D4' G3+C4+D4!' G3+C4+D4?' G3+C4+D4'
              F#3+C4+D4!' F#3+C4+D4' F#3+C4+D4!' F#3+C4+D4' F#3+C4+D4!,F#3+C4+D4 F#3+C4+D4!,F#3+C4+D4
          side-drum: &side-drum
            program: 49
            drums: true
            gain: -3dB
            width: 0.6
            loose: 5ms
            roll: 24
            effects: highpass 55 equalizer 2200 0.7q -4 reverb 48 55 70 90 12 -5
            notes: |
              36+38! 38??,38?? 38? 36+38! 38? 38? | 36+38! 38??,38?? 38? 36+38! 38?* 38
              36+38! 38??,38?? 38? 36+38! 38? 38? | 36+38! 38? 36+38! 38? 36+38! 38?,38?
              36+38! 38??,38?? 38? 36+38! 38? 38? | 36+38! 38??,38?? 38? 36+38! 38?* 38
              36+38! 38??,38?? 38? 36+38! 38? 38? | 36+38! 38? 38!*< - - -

    # They lean on D, which sits on nearly every chord of the waltz.
    stingers:
      combat:
        loudness: -20.5
        parts:
          fiddle: {<<: *fiddle, gain: 0dB, shape: [], notes: "D4+D5!! G4,A4 C5!,D5! G4+D5!!' D5+A5!!' . | D5+G5!!> - ."}
          cello: {<<: *chop, notes: "D2+D3!! . . D3!! D3!! . | G2+D3!! - ."}
          guitar: {<<: *strum, notes: "D3+G3+D4!! . . D3+G3+D4!' D3+A3+D4!' . | G2+D3+G3+D4!! - ."}
          drum: {<<: *side-drum, notes: "36+38!! 38*< - 38! 38! . | 38!!"}
      plan:
        loudness: -23
        parts:
          pizzicato: {<<: *pizzicato, early: 10ms, notes: "D3! G3 A3 D4! G4 A4 | D5! . ."}
          mandolin: {<<: *mandolin, notes: ". . D5*< | D5*>"}
          harmonic: {<<: *violin, gain: -5dB, notes: ". D5?< - | /D6 - ."}
      execute:
        loudness: -21
        parts:
          fiddle: {<<: *fiddle, gain: 0dB, notes: "D4!,D4 G4,G4 A4,A4 D5!,D5 G5!,G5 A5!,A5! | D5+D6!! . ."}
          cello: {<<: *chop, notes: "D3!! D3 D3 D3!! D3! D3! | D2+D3!! . ."}
          drum: {<<: *side-drum, notes: "38!*< | 36+38!!"}
      victory:
        loudness: -22
        parts:
          violin: {<<: *violin, notes: "D5! - - C5 D5@96 F5@96 | F5/G5! | -  . ."}
          viola: {<<: *viola, swell: [], notes: "G4 - A4 | D5 | - . ."}
          mandolin: {<<: *mandolin, notes: ". | D5+G5*> | ."}
          guitar: {<<: *guitar, notes: "D3 G3+D4' A3+D4' | G2+D3+G3+D4! | - . ."}
          bass: {<<: *bass, notes: "D2! - D2 | G1! | ."}
      defeat:
        loudness: -23
        parts:
          cello: {<<: *cello, gain: 0dB, slide: 200ms, notes: "D4! - - C4 Bb3 A3 | G3 - /D3 | - - ."}
          viola: {<<: *viola, swell: [], gain: -6dB, notes: "G4 | D4> | - . ."}
          bass: {<<: *bass, notes: "G2 | . . D2 | ."}
