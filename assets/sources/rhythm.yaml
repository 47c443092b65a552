# The rhythm mode's three songs. Each tune has a note for each syllable of its lyric, and a chart in
# assets/pack/rhythm/charts.yaml follows it bar for bar, so no tune may be loose, early or swung.
music:
  # A calypso in G, for a steel pan.
  #   | G | D | G | C | G | D | Em | C | Am | D | C | G | Am | D | G |
  lanterns:
    bpm: 100
    bars: 15
    once: true
    stems:
      song:
        loudness: -22.6
        parts:
          pan:
            program: 115
            gain: 2dB
            width: 0.3
            effects: highpass 180 reverb 55 50 80 100 20 -7
            notes: &lanterns |
              .                      | .
              D5! - B4 - A4 - G4 -   | A4 - G4 - E4! - . .  | D5! - B4 - A4 - G4 - | B4 - D5 - A4! - . .
              E5! - - E5 D5 - B4 -   | C5 - E5 - G4! - . .  | A4! - - B4 C5 - E5 - | D5 - E5 - F#5! - - -
              G5! - E5 - G5! - E5 D5 | D5! - - B4 D5 - . .  | C5! - B4 - A4 B4 C5 - | C5! - - - B4 - A4 -
              G4!
          flute:
            program: 74
            bite: 0.3
            gain: -4dB
            pan: 0.15
            vibrato: {depth: 18, rate: 5}
            swell: [0.5, 0.5, 0.55, 0.6, 0.6, 0.65, 0.75, 0.8, 0.85, 0.95, 1, 1, 1, 0.95, 0.9, 0.4]
            effects: highpass 250 reverb 65 50 100 100 25 -4
            notes: *lanterns
          guitar:
            program: 25
            gain: -3dB
            pan: -0.5
            loose: 9ms
            effects: highpass 130 equalizer 3000 1q 3 reverb 35 50 60
            notes: |
              G3 B3+D4+G4! . B3+D4+G4 D3 B3+D4+G4! . B3+D4+G4? | D3 A3+D4+F#4! . A3+D4+F#4 A3+D4+F#4! . . .
              G3 B3+D4+G4! . B3+D4+G4 D3 B3+D4+G4! . B3+D4+G4? | C3 G3+C4+E4! . G3+C4+E4 E3 G3+C4+E4! . G3+C4+E4?
              G3 B3+D4+G4! . B3+D4+G4 D3 B3+D4+G4! . B3+D4+G4? | D3 A3+D4+F#4! . A3+D4+F#4 A2 A3+D4+F#4! . A3+D4+F#4?
              E3 B3+E4+G4! . B3+E4+G4 B2 B3+E4+G4! . B3+E4+G4? | C3 G3+C4+E4! . G3+C4+E4 E3 G3+C4+E4! . G3+C4+E4?
              A2 A3+C4+E4! . A3+C4+E4 E3 A3+C4+E4! . A3+C4+E4? | D3 A3+D4+F#4! . A3+D4+F#4 A3+D4+F#4 A3+D4+F#4 A3+C4+F#4! A3+C4+F#4!
              C3 G3+C4+E4! . G3+C4+E4 E3 G3+C4+E4! . G3+C4+E4? | G3 B3+D4+G4! . B3+D4+G4 D3 B3+D4+G4! . B3+D4+G4?
              A2 A3+C4+E4! . A3+C4+E4 E3 A3+C4+E4! . A3+C4+E4? | D3+A3+C4+F#4! . . . D3+A3+D4+G4 . D3+A3+C4+F#4 .
              G2+D3+B3+E4+G4!
          marimba:
            program: 13
            gain: -6dB
            pan: 0.55
            effects: highpass 200 reverb 50 50 80
            notes: |
              G4 B4 D5 G5 - D5 B4 D5 | F#5 - D5 A4 D5 . . .
              .                      | . . . . . G5 E5 C5 | . | . . . . . A5 F#5 D5
              .                      | . . . . . C6 G5 E5 | E4* - - - A4* - - - | F#4* - - - A4* - C5* -
              C4 G4 C5 G4 E4 G4 C5 G4 | B3 G4 B4 G4 D4 G5 B5 D6 | A3 E4 A4 E4 C4 E4 A4 E4 | D4+F#4 . . . D4+G4 . D4+F#4 .
              G4,B4 D5,G5 B5+G6* - - . . .
          strings:
            program: 50
            gain: -8dB
            early: 60ms
            effects: highpass 160 lowpass 5000 reverb 70 50 100
            notes: |
              . | % | % | % | % | %
              G3+B3+E4? | G3+C4+E4? | A3+C4+E4 | A3+D4+F#4 | G3+E4+C5 | G3+D4+B4 | A3+E4+C5 | A3+F#4+C5 | G3+D4+B4
          bass:
            program: 33
            gain: -2dB
            width: 0
            effects: highpass 40 equalizer 700 0.7q 5
            notes: |
              .                      | . . . . D2! . E2 F#2
              G2! - . B1 D2 - G2 .   | C2! - . E2 G2 - C2 .  | G1! - . B1 D2 - G2 . | D2! - . F#2 A2 - D2 .
              E2! - . G2 B1 - E2 .   | C2! - . E2 G2 - C2 B1 | A1! - . C2 E2 - A1 . | D2! - . D2 A1 B1 C2 D2
              C2! - . E2 G2 - C2 .   | G1! - . B1 D2 - G2 .  | A1! - . C2 E2 - A1 . | D2! - . . D2 . F#2 .
              G1!
          drums:
            drums: true
            gain: -4dB
            effects: reverb 25 50 50
            notes: |
              76 76? 76? 76?           | 76! 76 76 76
              36+49? . . 37 36 . 37 .  | 36 . . 37 36 . 37 . | % | 36 . . 37 36 . 65,65 66
              36 . . 37 36 . 37 .      | % | % | 36 . 36 . 65,65 65,65 66,66 66!
              36+49 . . 38 36 . 38 .   | 36 . . 38 36 . 38 . | % | 36+57 . . . 36+38 . 36+38 65,66
              36+49!
          hands:
            drums: true
            gain: -8dB
            loose: 5ms
            effects: highpass 120 reverb 30 50 50
            notes: |
              . | .
              70 70? 70+62 70? 70 70? 70+63 70+63? 70 70? 70+62 70? 70 70? 70+64 70+64? | % | % | % | % | % | % | %
              54 70? 70+62 70? 54! 70? 70+63 70+63 54 70? 70+62 70? 54! 70? 70+64 70+64 | % | % | 54 . 54 54 | 54*> .

  # Synth pop in A minor.
  #   | Am | E | Am | F | C | G | Am | F | Dm | E | F | G | Am | C | F | G | Dm | E | Am |
  avenue:
    bpm: 120
    bars: 19
    once: true
    stems:
      song:
        loudness: -22.6
        parts:
          lead:
            gain: 2dB
            synth:
              oscillators: [{wave: saw, unison: 3, detune: 9, spread: 0.4}, {wave: pulse, width: 0.35, pitch: -12, gain: -7dB}]
              cutoff: 1500
              q: 1.5
              decay: 0.7s
              sustain: 0.55
              release: 0.12s
              cables:
                - {from: envelope, to: cutoff, by: 2, decay: 0.7s}
                - {from: sweep, to: cutoff, points: [0, 0, 0, 0.2, 0.6, 1, 1, 1.1, 1, 0.3]}
              delay: {beats: 0.75, gain: -15dB, feedback: 0.3, tone: 2200}
            vibrato: {depth: 18, after: 0.25s}
            effects: highpass 170 reverb 60 50 100 100 30 -8
            notes: |
              .                    | .
              . . E4 E4 A4 - A4 B4 | C5 - B4 A4 - - . .    | . . E4 E4 G4 - G4 A4   | B4 - A4 G4 - - . .
              . . E4 E4 A4 - A4 B4 | C5 - D5 E5 - - . .    | . F5 F5 E5 D5 - C5 D5  | E5 - - B4 - - . .
              A5! - - G5 - - E5 -  | D5 E5 - D5 - B4 D5 -  | E5! - - C5 - A4 C5 D5  | E5 - G5 E5 - D5 C5 -
              A5! - - G5 - - E5 -  | D5 E5 - D5 - B4 D5 -  | F5! - - E5 - - D5 C5   | B4 - - - G#4 - B4 -
              A4!
          pad:
            gain: -3.5dB
            synth:
              oscillators: [{wave: saw, unison: 5, detune: 16, spread: 1}]
              cutoff: 900
              attack: 30ms
              release: 0.9s
              cables:
                - {from: sweep, to: cutoff, points: [0, 0.8, 0, 0.2, 0.7, 2, 1.8, 2, 2, 2.2, 0]}
                - {from: sweep, to: gain, by: -11, beats: 1, points: [1, 0.7, 0.25, 0, 0, 0, 0, 0, 1]}
            effects: highpass 160 reverb 60 50 100
            notes: |
              A3+C4+E4 | G#3+B3+E4
              A3+C4+E4 | A3+C4+F4 | G3+C4+E4 | G3+B3+D4 | A3+C4+E4 | A3+C4+F4 | A3+D4+F4 | G#3+B3+E4 - - .
              F3+A3+C4+E4 | G3+B3+D4 | A3+C4+E4+G4 | G3+C4+E4 | F3+A3+C4+E4 | G3+B3+D4 | F3+A3+D4 | G#3+B3+D4+E4
              A3+C4+E4+B4
          arpeggio:
            gain: -8dB
            synth:
              oscillators: [{wave: sine, ratio: 3, index: 0.6}]
              decay: 0.35s
              cables: [{from: envelope, to: fm, by: 1.6, decay: 0.2s}, {from: random, to: pan, by: 0.7}]
              delay: {beats: 0.75, gain: -8dB}
            effects: highpass 400 reverb 60 50 100
            notes: |
              A5,E5 C6,A5 E6,C6 A5,E5 B5,E5 C6,A5 E6,C6 A5,E5 | G#5,E5 B5,G#5 E6,B5 G#5,E5 D6,B5 E6,G#6 . .
              . | . . . . . C6,A5 F6,C6 A5,F5 | . | . . . . . B5,G5 D6,B5 G5,D5
              . | . . . . . C6,A5 F6,C6 A6,F6 | . | E5,G#5 B5,E6 E5,G#5 B5,E6 G#5,B5 E6,G#6 . .
              A5,C6 F6,C6 A5,C6 F6,C6 A5,C6 F6,C6 A5,C6 E6,C6 | B5,D6 G6,D6 B5,D6 G6,D6 B5,D6 G6,D6 B5,D6 G6,D6
              A5,C6 E6,C6 A5,C6 E6,C6 A5,C6 E6,C6 A5,C6 E6,C6 | G5,C6 E6,C6 G5,C6 E6,C6 G5,C6 E6,C6 G5,C6 E6,C6
              A5,C6 F6,C6 A5,C6 F6,C6 A5,C6 F6,C6 A5,C6 E6,C6 | B5,D6 G6,D6 B5,D6 G6,D6 B5,D6 G6,D6 B5,D6 G6,D6
              A5,D6 F6,D6 A5,D6 F6,D6 A5,D6 F6,D6 A5,D6 F6,D6 | G#5,B5 E6,B5 G#5,B5 E6,B5 . . . .
              A5,C6 E6,B6 A6 . . . . .
          bass:
            gain: -2dB
            synth:
              oscillators: [{wave: saw}, {wave: sine, gain: -2dB}]
              filter: steep
              cutoff: 260
              q: 1.6
              decay: 0.5s
              sustain: 0.5
              cables: [{from: envelope, to: cutoff, by: 2.6, decay: 0.35s}]
            notes: |
              . | .
              . A1 . A1 . A1 A2 A1 | . F1 . F1 . F1 F2 F1 | . C2 . C2 . C2 C3 C2 | . G1 . G1 . G1 G2 G1
              . A1 . A1 . A1 A2 A1 | . F1 . F1 . F1 F2 F1 | . D2 . D2 . D2 D3 D2 | E2 E2 E2 E2 E2 E2 . .
              F1 F2 F1 F2 F1 F2 F1 F2 | G1 G2 G1 G2 G1 G2 G1 G2 | A1 A2 A1 A2 A1 A2 A1 A2 | C2 C3 C2 C3 C2 C3 G1 G2
              F1 F2 F1 F2 F1 F2 F1 F2 | G1 G2 G1 G2 G1 G2 G1 G2 | D2 D3 D2 D3 D2 D3 D2 D3 | E2 - - . E2 . E2 .
              A1
          kick:
            gain: -3dB
            synth:
              oscillators: [{wave: sine}]
              attack: 1ms
              decay: 0.5s
              drive: 5dB
              cables: [{from: envelope, to: pitch, by: 30, attack: 0s, decay: 90ms}]
            notes: |
              . | . | A1 A1 A1 A1 | % | % | % | % | % | % | A1 A1 A1 .
              A1 A1 A1 A1 | % | % | % | % | % | % | A1 . A1 A1 | A1
          drums:
            drums: true
            program: 26
            gain: -5dB
            effects: highpass 150 reverb 40 50 70 100 10 -4
            notes: |
              42 42 42 42 | 37! 37! 37! 37!
              49 42 39 42 . 42 39 42,42? | . 42 39 42 . 42 39 42,42? | % | . 42 39 42 . 42 39 39?,39
              42? 46 39 46 42? 46 39 46 | % | 38? 38? 38? 38? 38 38 38 38 | 38,38 38,38 38,38 38,38 38!,38! 38!,38! . 39!
              49!,42? 46,42? 39+38,42? 46,42? 42,42? 46,42? 39+38,42? 46,42? | 42,42? 46,42? 39+38,42? 46,42? 42,42? 46,42? 39+38,42? 46,42? | % | %
              49!,42? 46,42? 39+38,42? 46,42? 42,42? 46,42? 39+38,42? 46,42? | 42,42? 46,42? 39+38,42? 46,42? 42,42? 46,42? 39+38,42? 46,42? | %
              49 . . . 39+38 . 39+38 38,38 | 49+57!

  # Garage rock in E minor, with a solo.
  #   | Em | Em | Em | Em | C | D | Em | Em | C | B | C | G | D | Em | C | G | D | B | Em | C | D | B | C | D | Em |
  scrapyard:
    bpm: 160
    bars: 25
    once: true
    stems:
      song:
        loudness: -22.6
        parts:
          lead:
            program: 30
            damp: 4
            gain: 0.5dB
            width: 0.2
            vibrato: {depth: 35, rate: 6, after: 0.22s}
            effects: highpass 200 equalizer 2400 0.8q 3 reverb 45 50 80 100 25 -8
            notes: &scrapyard |
              .                       | .
              E4! E4 G4 E4 A4! - G4 E4 | B4! - A4 G4 E4 - . .   | E4! E4 G4 E4 C5! - B4 G4 | A4! - F#4 A4 D5! - . .
              E4! E4 G4 E4 A4! - G4 E4 | B4! - A4 G4 E4 - . .   | G4! G4 A4 B4 C5! - B4 C5 | D#5! - B4 D#5 F#5! - - -
              G5! - - E5! - - G5! -   | . D5 D5 E5 G5! E5 D5 B4 | D5! - - - . A4 B4 D5     | E5! - G5! - E5! - . .
              G5! - - E5! - - G5! -   | . D5 D5 E5 G5! E5 D5 B4 | D5! - E5! - F#5! - A5! - | B5! - - - - - . .
              E5,G5 A5,B5! - A5 G5 E5 G5 A5         | C5,E5 G5,C6! - B5 G5 E5 G5 B5
              D6,B5 A5,F#5! - A5 D6,B5 A5,F#5! - D5 | B4,D#5 F#5,B5! - F#5 D#5 F#5 B5! -
              G5! - - E5! - - G5! -   | F#5! - - D5! - - F#5! - | E5!
          pick:   # gives each note of the tune an edge to tap to
            gain: -1.5dB
            synth:
              oscillators: [{wave: saw}, {wave: pulse, width: 0.25, gain: -3dB}]
              cutoff: 1300
              attack: 1ms
              decay: 0.45s
              sustain: 0.12
              release: 30ms
              drive: 4dB
              cables: [{from: envelope, to: cutoff, by: 2.2, attack: 0s, decay: 0.25s}]
            effects: highpass 250 reverb 35 50 70 100 15 -6
            notes: *scrapyard
          left: &guitar
            program: 31
            gain: -4.5dB
            pan: -0.85
            width: 0
            loose: 3ms
            effects: highpass 95 equalizer 500 1q -4 lowpass 7000
            notes: |
              E2+B2! - - G2+D3! - - A2+E3! - | . . . . . . . D2+A2
              E2+B2! E2' E2' E2' E2+B2! E2' E2' E2' | E2+B2! E2' E2' E2' E2' G2+D3! A2+E3! B2+F#3!
              C3+G3! C3' C3' C3' C3+G3! C3' C3' C3' | D3+A3! D3' D3' D3' D3+A3! - D3+A3! -
              E2+B2! E2' E2' E2' E2+B2! E2' E2' E2' | E2+B2! E2' E2' E2' E2' G2+D3! A2+E3! B2+F#3!
              C3+G3! C3' C3' C3' C3+G3! C3' C3' C3' | B2+F#3 B2+F#3 B2+F#3 B2+F#3 B2+F#3! B2+F#3! B2+F#3! B2+F#3!
              C3+G3+C4! - - C3+G3+C4! - - C3+G3+C4! - | G2+D3+G3! - - - G2+D3+G3! - G2+D3+G3 -
              D3+A3+D4! - - - D3+A3+D4! - D3+A3+D4 -  | E3+B3+E4! - E3+B3+E4! - E3+B3+E4! - D3+A3 D3+A3
              C3+G3+C4! - - C3+G3+C4! - - C3+G3+C4! - | G2+D3+G3! - - - G2+D3+G3! - G2+D3+G3 -
              D3+A3+D4! D3+A3+D4! D3+A3+D4! D3+A3+D4! | B2+F#3+B3! - - - - - . .
              E2+B2! E2' E2' E2+B2! E2' E2' E2+B2! E2' | C3+G3! C3' C3' C3+G3! C3' C3' C3+G3! C3'
              D3+A3! D3' D3' D3+A3! D3' D3' D3+A3! D3' | B2+F#3! B2' B2' B2+F#3! B2' B2' B2+F#3! -
              C3+G3+C4! - . C3+G3+C4! - . C3+G3+C4! . | D3+A3+D4! - . D3+A3+D4! - . D3+A3+D4! . | E2+B2+E3!
          right: {<<: *guitar, program: 30, pan: 0.85, detune: 7}
          bass:
            program: 35
            gain: -2.5dB
            width: 0
            effects: highpass 38 equalizer 900 0.7q 6
            notes: |
              E2! - - G2! - - A2! -   | .
              E2 E2 E2 E2 E2 E2 E2 E2 | E2 E2 E2 E2 E2 G1 A1 B1 | C2 C2 C2 C2 C2 C2 C2 C2 | D2 D2 D2 D2 D2 D2 F#2 D2
              E2 E2 E2 E2 E2 E2 E2 E2 | E2 E2 E2 E2 E2 G1 A1 B1 | C2 C2 C2 C2 C2 C2 C2 C2 | B1 B1 B1 B1 B1 B1 B1 B1
              C2 C2 C2 C2 C2 C2 B1 A1 | G1 G1 G1 G1 G1 G1 B1 C2 | D2 D2 D2 D2 D2 D2 D2 D2 | E2 E2 E2 E2 E2 E2 D2 D2
              C2 C2 C2 C2 C2 C2 B1 A1 | G1 G1 G1 G1 G1 G1 B1 C2 | D2 D2 D2 D2 D2 D2 D2 D2 | B1! - - - - - B1 D#2
              E2 E2 E2 E2 E2 E2 E2 D2 | C2 C2 C2 C2 C2 C2 C2 C2 | D2 D2 D2 D2 D2 D2 D2 C2 | B1 B1 B1 B1 B1 B1 B1 B1
              C2! - . C2! - . C2! .   | D2! - . D2! - . D2! .   | E1!
          drums:
            drums: true
            program: 17
            gain: -0.5dB
            effects: reverb 25 50 50 100 0 -6
            notes: |
              36+49! . . 36+57! . . 36+49! . | 31! 31! 31! 31!
              36+49! 42 38+42! 42 36+42 36+42 38+42! 42 | 36+42 42 38+42! 42 36+42 36+42 38+42! 42 | % | 36+42 42 38+42! 42 36+42 38 38,38 38!
              36+49! 42 38+42! 42 36+42 36+42 38+42! 42 | 36+42 42 38+42! 42 36+42 36+42 38+42! 42 | % | 36+38 38 36+38 38 38,38 48,48 45,45 41,41
              36+49! 51 38+51! 36+57 51 36+51 38+49! 51 | 36+51 51 38+51! 36+51 36+51 51 38+51! 51 | % | 36+49 . 38+57! . 36+49 . 38,38 38,38
              36+49! 51 38+51! 36+57 51 36+51 38+49! 51 | 36+51 51 38+51! 36+51 36+51 51 38+51! 51 | 38+49! 36 38+57! 36 38+49! 36 38+57! 36 | 36+49! . . . 38,38 48,48 45,45 41,41
              36+49! 38+46 36+46 38+46 36+46 38+46 36+46 38+46 | 36+46 38+46 36+46 38+46 36+46 38+46 36+46 38+46 | % | 36+46 38+46 36+46 38+46 38,38 38,38 45,45 41,41
              36+49! . . 36+57! . . 36+49! 38,38 | 36+49! . . 36+57! . . 38,38 41,41 | 36+49+57!
