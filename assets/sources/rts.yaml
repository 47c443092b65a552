# Twenty-four bars in C minor, 48 s, all on the synthesiser. docs/scores.md explains the notation.
#
#   | Cm9 | %      | Abmaj7#11 | %         | Eb6/9  | Fadd9 | Dbmaj7#11 | G7sus |    the theme: two fifths, rising
#   | Fm9 | Dbmaj7 | Bbm11     | Gbmaj7#11 | Abmaj9 | Bb    | G7sus     | G7    |    turned over on bells, then hurried upward
#   | Cm9 | Cm9/Bb | Abmaj7#11 | Fm9       | Eb/G   | F/A   | Dbmaj7#11 | G7    |    over a moving bass, to its highest note
#
# Sequences of five, three and seven sixteenths drift against the bar, and start afresh with each line above.
# Nearly every chord holds C and G, so the stingers rest on those.
music:
  rts:
    bpm: 120
    bars: 24
    quality: 2.5
    stems:
      bed:
        loudness: -25.3
        parts:
          pad:
            gain: -2.5dB
            synth: &pad
              oscillators:
                - {wave: saw, unison: 4, detune: 11, spread: 0.8}
                - {wave: pulse, gain: -5dB}
              cutoff: 750
              q: 1.3
              attack: 0.35s
              release: 1.1s
              cables:
                - {from: sweep, to: cutoff, points: [0, 0.7, 0.3, 1, -0.3, 0.2, 0.9, 1.7, 1, 1.1, 1.6, 1, 0]}
                - {from: lfo, to: width, by: 0.3, rate: 0.37}
            early: 60ms
            swell: [0.8, 0.9, 1, 0.7, 0.65, 0.75, 1, 0.95, 1, 0.8]
            effects: highpass 150 equalizer 260 0.8q -4 reverb 75 50 100 80 20 -3
            notes: |
              C3+G3+Bb3+Eb4 | -              | Ab2+Eb3+C4+G4  | -
              Eb3+G3+Bb3+F4 | F3+A3+C4+G4    | Db3+Ab3+C4+F4  | D3+G3+C4+F4
              F3+Ab3+C4+Eb4 | Db3+Ab3+C4+F4  | Db3+F3+Ab3+Eb4 | Db3+Gb3+Bb3+F4
              Ab2+Eb3+C4+G4 | Bb2+F3+D4+F4   | D3+G3+C4+F4    | D3+G3+B3+F4
              C3+G3+Bb3+Eb4 | Bb2+G3+Bb3+Eb4 | Ab2+Eb3+C4+G4  | F3+Ab3+C4+Eb4
              Eb3+G3+Bb3+F4 | F3+A3+C4+G4    | Db3+Ab3+C4+F4  | D3+G3+B3+F4
          lead:
            synth: &lead
              oscillators:
                - {wave: triangle}
                - {wave: saw, unison: 2, detune: 6, gain: -6dB}
              fold: 0.9
              cutoff: 2300
              q: 1.2
              attack: 14ms
              decay: 2.5s
              sustain: 0.7
              release: 0.3s
              cables:
                - {from: envelope, to: fold, by: 0.7, attack: 60ms, decay: 2s}
                - {from: sweep, to: cutoff, points: [0, 0.2, 0, 0.6, 0.5, 0.7, 0]}
              delay: {beats: 0.75, gain: -11dB, feedback: 0.4, tone: 1800}
            vibrato: {depth: 16, rate: 5.2, after: 0.3s}
            slide: 140ms
            effects: highpass 180 equalizer 2200 0.7q -3 reverb 70 50 100 100 40 -6
            notes: |
              C4 - G4 - D5 - - -      | Eb5 - D5 Bb4 G4 - - - | C4 - G4 - D5 - - -    | Eb5 - D5 Eb5 /G5 - - -
              F5 - - Eb5 - - Bb4 -    | C5 - - A4 - - G4 A4   | F4 - C5 - G5 - /F5 -  | D5 - - - - - . .
              .                       | .                     | .                     | .
              Ab3 Eb4 Bb4 - /C5 - - - | Bb3 F4 C5 - /D5 - - - | C4 G4 D5 - /F5 - - -  | G5 - - - D5 - B4 -
              C4 - G4 - D5 - - -      | Eb5 - D5 Bb4 G4 - - - | C4 - G4 - D5 - - -    | Eb5 - D5 Eb5 /G5 - - Ab5
              Bb5 - - G5 - - Eb5 -    | A5 - - F5 - - C5 -    | G5 - /F5 - C5 - Ab4 - | G4 - D5 - B4 - . .
          bells:
            gain: -2.5dB
            synth: &bells
              oscillators:
                - {wave: sine, ratio: 2, index: 0.4}
                - {wave: sine, pitch: 12, ratio: 3.5, gain: -17dB}
              decay: 3s
              release: 1.2s
              cables:
                - {from: envelope, to: fm, by: 1.5, attack: 0s, decay: 0.9s}
                - {from: velocity, to: gain, by: 5}
                - {from: key, to: fm, by: -0.2}
                - {from: random, to: pan, by: 0.4}
              delay: {beats: 1.5, gain: -11dB, feedback: 0.35}
            effects: equalizer 2200 0.7q -4 reverb 80 40 100 100 20 -4
            notes: |
              .                     | . . . . . G5? D6? G6? | .                       | . . . . . C6? G6? Eb6?
              .                     | .                     | .                       | . . . . D6? G5? C6? D6?
              G5 - C5 - F4 - G4 Ab4 | C5 - - Ab4 - - F4 -   | F5 - Bb4 - Eb4 - F4 Ab4 | Bb4 - - C5 - - Db5 -
              .                     | .                     | .                       | .
              . . . . C5? G5? D6? - | .                     | . . . . C5? G5? D6? -   | .
              .                     | .                     | .                       | . . . . . D6? G5? D5?
          wind:
            gain: -20dB
            synth:
              oscillators: [{wave: noise, unison: 2, spread: 0.9}]
              filter: bandpass
              cutoff: 5200
              q: 3
              attack: 3s
              release: 6s
              cables: [{from: sweep, to: cutoff, points: [0, 0.7, -0.3, 0.2, 0.9, -0.2, -2.8, -3.2, -1, 0.9, 0.3, -0.4, 0.6, 0.1, 0.8, 0]}]
            effects: lowpass 10000
            notes: A3 | - | - | .

      pulse:
        loudness: -26.8
        parts:
          bass:
            synth: &bass
              oscillators:
                - {wave: saw}
                - {wave: pulse, width: 0.35, gain: -7dB}
              filter: steep
              cutoff: 210
              q: 1.5
              drive: 3dB
              decay: 0.9s
              sustain: 0.5
              release: 90ms
              cables:
                - {from: envelope, to: cutoff, by: 2.3, decay: 0.5s}
                - {from: velocity, to: cutoff, by: 0.4}
                - {from: sweep, to: cutoff, points: [0, 0.4, -0.3, 0.4, 0.6, 0.5, 0]}
            swell: [0.9, 0.95, 0.95, 0.7, 0.7, 0.9, 1, 1, 1, 0.9]
            effects: highpass 34
            notes: |
              C2! - . C2 . . C2! - . C2 C3 . C2 - G2 .                 | C2! - . C2 . . C2! - . C2 C3 . G2 C3 . G2
              Ab1! - . Ab1 . . Ab1! - . Ab1 Ab2 . Ab1 - Eb2 .          | Ab1! - . Ab1 . . Ab1! - . Ab1 Ab2 . Eb2 Ab2 . Eb2
              Eb2! - . Eb2 . . Eb2! - . Eb2 Eb3 . Eb2 - Bb2 .          | F2! - . F2 . . F2! - . F2 F3 . C3 F3 . C3
              Db2! - . Db2 . . Db2! - . Db2 Db3 . Db2 - Ab2 .          | G1! - . G1 . . G1! - . G1 G2 . D2 G2 . D2
              F1! - - - . . F1 . F1! - - - . . F2 .                    | Db2! - - - . . Db2 . Db2! - - - . . Db3 .
              Bb1! - - - . . Bb1 . Bb1! - - - . . Bb2 .                | Gb1! - - - . . Gb1 . Gb1! - - - . . Gb2 .
              Ab1! . Ab1 Ab1! . Ab1 Ab1! . Ab1 Ab1! . Ab1 Ab2! . Eb2 . | Bb1! . Bb1 Bb1! . Bb1 Bb1! . Bb1 Bb1! . Bb1 Bb2! . F2 .
              G1! . G1 G1! . G1 G1! . G1 G1! . G1 G2! . D2 .           | %
              C2! - . C2 . . C2! - . C2 C3 . C2 - G2 .                 | Bb1! - . Bb1 . . Bb1! - . Bb1 Bb2 . G2 Bb2 . G2
              Ab1! - . Ab1 . . Ab1! - . Ab1 Ab2 . Ab1 - Eb2 .          | F1! - . F1 . . F1! - . F1 F2 . C2 F2 . C2
              G1! - . G1 . . G1! - . G1 G2 . G1 - Eb2 .                | A1! - . A1 . . A1! - . A1 A2 . F2 A2 . F2
              Db2! - . Db2 . . Db2! - . Db2 Db3 . Db2 - Ab2 .          | G1! - . G1 . . G1! - . G1 G2 . D2 G2 . D2
          five:
            gain: -3dB
            pan: -0.45
            synth: &pluck
              oscillators: [{wave: pulse, width: 0.4}, {wave: saw, pitch: 12, gain: -8dB}]
              filter: steep
              cutoff: 620
              q: 3
              decay: 0.6s
              release: 0.2s
              cables:
                - {from: envelope, to: cutoff, by: 2.2, attack: 0s, decay: 0.4s}
                - {from: velocity, to: cutoff, by: 0.3}
                - {from: sweep, to: cutoff, points: [-0.3, 0.4, 0.9, -0.4, 0.3, 1.4, 0.5, 1.1, -0.3]}
                - {from: sweep, to: width, by: 0.25, beats: 12, points: [0, -1, 0]}
              delay: {beats: 0.75, gain: -10dB, feedback: 0.35, tone: 2200}
            effects: highpass 210 reverb 45 50 80 100 10 -9
            notes: |
              C3! . Bb3 C4? . C3! . Bb3 C4? . C3! . Bb3 C4? . C3!          | . Bb3 C4? . C3! . Bb3 C4? . C3! . Bb3 C4? . C3! .
              Ab3 C4? . C3! . Ab3 C4? . C3! . Ab3 C4? . C3! . Ab3          | C4? . C3! . Ab3 C4? . C3! . Ab3 C4? . C3! . Ab3 C4?
              . Eb3! . Bb3 C4? . Eb3! . Bb3 C4? . Eb3! . Bb3 C4? .         | C3! . A3 C4? . C3! . A3 C4? . C3! . A3 C4? . C3!
              . Ab3 C4? . Db3! . Ab3 C4? . Db3! . Ab3 C4? . Db3! .         | C4 D4? . D3! . C4 D4? . D3! . C4 D4? . D3! . C4
              Eb4! . Ab3 . F3? Eb4! . Ab3 . F3? Eb4! . Ab3 . F3? Eb4!      | . Ab3 . F3? F4! . Ab3 . F3? F4! . Ab3 . F3? F4! .
              Ab3 . F3? Db4! . Ab3 . F3? Db4! . Ab3 . F3? Db4! . Ab3       | . Gb3? Eb4! . Bb3 . Gb3? Eb4! . Bb3 . Gb3? Eb4! . Bb3 .
              Eb3? Eb4! . Ab3 . Eb3? Eb4! . Ab3 . Eb3? Eb4! . Ab3 . Eb3?   | F4! . Bb3 . F3? F4! . Bb3 . F3? F4! . Bb3 . F3? F4!
              . C4 . G3? F4! . C4 . G3? F4! . C4 . G3? F4! .               | B3 . G3? F4! . B3 . G3? F4! . B3 . G3? F4! . B3
              C3! C4? Bb3 Eb4? . C3! C4? Bb3 Eb4? . C3! C4? Bb3 Eb4? . C3! | C4? Bb3 Eb4? . Bb2! C4? Bb3 Eb4? . Bb2! C4? Bb3 Eb4? . Bb2! C4?
              Ab3 Eb4? . C3! C4? Ab3 Eb4? . C3! C4? Ab3 Eb4? . C3! C4? Ab3 | Eb4? . C3! C4? Ab3 Eb4? . C3! C4? Ab3 Eb4? . C3! C4? Ab3 Eb4?
              . Eb3! C4? Bb3 F4? . Eb3! C4? Bb3 F4? . Eb3! C4? Bb3 F4? .   | C3! C4? A3 F4? . C3! C4? A3 F4? . C3! C4? A3 F4? . C3!
              C4? Ab3 F4? . Db3! C4? Ab3 F4? . Db3! C4? Ab3 F4? . Db3! C4? | B3 F4? . D3! D4? B3 F4? . D3! D4? B3 F4? . D3! D4? B3
          three:
            gain: -9dB
            pan: 0.55
            synth:
              oscillators: [{wave: sine}]
              fold: 0.4
              cutoff: 900
              attack: 1ms
              decay: 0.35s
              release: 0.2s
              cables:
                - {from: envelope, to: fold, by: 1.9, attack: 0s, decay: 0.15s}
                - {from: envelope, to: cutoff, by: 3, attack: 0s, decay: 0.3s}
                - {from: sweep, to: fold, beats: 32, points: [0, 0.9, 0]}
                - {from: random, to: fold, by: 0.3}
              delay: {beats: 0.5, gain: -12dB, feedback: 0.3}
            effects: reverb 55 40 90 100 10 -8
            notes: |
              . C6 . . G5? . . Bb5 . . G5? . . C6 . .       | G5? . . Bb5 . . G5? . . C6 . . G5? . . Bb5
              . . Eb5? . . C6 . . Eb5? . . Ab5 . . Eb5? .   | . C6 . . Eb5? . . Ab5 . . Eb5? . . C6 . .
              G5? . . Bb5 . . G5? . . C6 . . G5? . . Bb5    | . . F5? . . C6 . . F5? . . A5 . . F5? .
              . C6 . . F5? . . Ab5 . . F5? . . C6 . .       | G5? . . C6 . . G5? . . D6 . . G5? . . C6
              .                                             | .
              .                                             | .
              Ab5? . . Eb5 . . Ab5? . . C6 . . Ab5? . . Eb5 | . . Bb5? . . C6 . . Bb5? . . F5 . . Bb5? .
              . D6 . . C6? . . G5 . . C6? . . D6 . .        | B5? . . G5 . . B5? . . D6 . . B5? . . G5
              . C6 . . G5? . . Bb5 . . Eb6? . . C6 . .      | G5? . . Bb5 . . Eb6? . . C6 . . G5? . . Bb5
              . . Eb6? . . C6 . . Eb5? . . Ab5 . . Eb6? .   | . C6 . . F5? . . Ab5 . . Eb6? . . C6 . .
              G5? . . Bb5 . . F6? . . C6 . . G5? . . Bb5    | . . F6? . . C6 . . F5? . . A5 . . F6? .
              . C6 . . F5? . . Ab5 . . F6? . . C6 . .       | G5? . . B5 . . F6? . . D6 . . G5? . . B5
          ticks:
            gain: -13dB
            synth:
              oscillators: [{wave: noise}]
              filter: bandpass
              cutoff: 8000
              q: 2.5
              attack: 1ms
              decay: 70ms
              cables: [{from: random, to: cutoff, by: 0.35}, {from: random, to: pan, by: 0.7}]
            notes: A3? . A3! . A3? . A3! A3? . A3? A3! . A3? . A3! A3?

      tension:
        loudness: -26.3
        parts:
          seven:
            pan: 0.28
            gain: -0.5dB
            synth: &acid
              oscillators: [{wave: saw}]
              cutoff: 520
              q: 5
              drive: 7dB
              decay: 0.4s
              sustain: 0.2
              release: 40ms
              cables:
                - {from: envelope, to: cutoff, by: 1.6, attack: 0s, decay: 0.35s}
                - {from: velocity, to: cutoff, by: 0.45}
                - {from: sweep, to: cutoff, beats: 32, points: [0, 0.3, 0.2, 0.7, 0.5, 0.9, 1.2, 1.7, 0]}
              delay: {beats: 0.5, gain: -12dB, feedback: 0.3}
            effects: highpass 320 equalizer 2200 0.7q -3 reverb 40 50 70 100 0 -10
            notes: |
              C4! C3? C4 C4? G3! C4? Eb4 C4! C3? C4 C4? G3! C4? Eb4 C4! C3? | C4 C4? G3! C4? Eb4 C4! C3? C4 C4? G3! C4? Eb4 C4! C3? C4 C4?
              Eb3! C4? Eb4 C4! C3? C4 C4? Eb3! C4? Eb4 C4! C3? C4 C4? Eb3! C4? | Eb4 C4! C3? C4 C4? Eb3! C4? Eb4 C4! C3? C4 C4? Eb3! C4? Eb4 C4!
              Eb3? C4 C4? G3! C4? F4 C4! Eb3? C4 C4? G3! C4? F4 C4! Eb3? C4 | C4? F3! C4? F4 C4! C3? C4 C4? F3! C4? F4 C4! C3? C4 C4? F3!
              C4? F4 C4! Db3? C4 C4? F3! C4? F4 C4! Db3? C4 C4? F3! C4? F4 | D4! D3? D4 D4? G3! D4? F4 D4! D3? D4 D4? G3! D4? F4 D4! D3?
              C4! . C4? Eb4! . C4? Ab3 C4! . C4? Eb4! . C4? Ab3 C4! . | C4? F4! . C4? Ab3 C4! . C4? F4! . C4? Ab3 C4! . C4? F4!
              . Bb3? Ab3 Bb3! . Bb3? Db4! . Bb3? Ab3 Bb3! . Bb3? Db4! . Bb3? | Bb3 Db4! . Db4? Eb4! . Db4? Bb3 Db4! . Db4? Eb4! . Db4? Bb3 Db4!
              . C4? Eb4! . C4? Ab3 C4! . C4? Eb4! . C4? Ab3 C4! . C4? | F4! . C4? Bb3 C4! . C4? F4! . C4? Bb3 C4! . C4? F4! .
              D4? C4 D4! . D4? F4! . D4? C4 D4! . D4? F4! . D4? C4 | D4! . D4? F4! . D4? B3 D4! . D4? F4! . D4? B3 D4! .
              C4! C3? C4 Eb4? Bb3! C4? Eb4 C4! C3? C4 Eb4? Bb3! C4? Eb4 C4! C3? | C4 Eb4? Bb3! C4? Eb4 C4! Bb2? C4 Eb4? Bb3! C4? Eb4 C4! Bb2? C4 Eb4?
              Ab3! C4? Eb4 C4! C3? C4 Eb4? Ab3! C4? Eb4 C4! C3? C4 Eb4? Ab3! C4? | Eb4 C4! C3? C4 Eb4? Ab3! C4? Eb4 C4! C3? C4 Eb4? Ab3! C4? Eb4 C4!
              Eb3? C4 F4? Bb3! C4? F4 C4! Eb3? C4 F4? Bb3! C4? F4 C4! Eb3? C4 | F4? A3! C4? F4 C4! C3? C4 F4? A3! C4? F4 C4! C3? C4 F4? A3!
              C4? F4 C4! Db3? C4 F4? Ab3! C4? F4 C4! Db3? C4 F4? Ab3! C4? F4 | D4! D3? D4 F4? B3! D4? F4 D4! D3? D4 F4? B3! D4? F4 D4! D3?
          wire:
            gain: -6dB
            synth:
              oscillators: [{wave: saw, unison: 3, detune: 14, spread: 0.9}]
              cutoff: 5000
              attack: 0.8s
              release: 0.8s
              cables: [{from: sweep, to: gain, by: -14, beats: 0.25, points: [1, 0, 0.1, 0.5, 1]}]
            effects: highpass 400 equalizer 2200 0.6q -7 reverb 60 40 100 100 0 -5
            notes: |
              G5+C6 | -     | -     | -      | G5+Bb5 | G5+C6 | F5+C6 | G5+C6
              C6    | F5+C6 | F5+Bb5 | -     | Eb5+C6 | F5+D6 | G5+D6 | -
              G5+C6 | -     | -     | C6     | Bb5    | C6    | -     | G5+D6
          heart:
            gain: -3dB
            synth: &drum
              oscillators: [{wave: sine}]
              drive: 4dB
              attack: 1ms
              decay: 0.38s
              release: 0.3s
              cables: [{from: envelope, to: pitch, by: 22, attack: 0s, decay: 0.11s}]
            notes: G1! . G1 . | G1! . G1 .,G1?
          hats:
            gain: -8dB
            pan: -0.3
            synth:
              oscillators: [{wave: noise}, {wave: sine, pitch: 46, ratio: 1.41, index: 5, gain: -9dB}]
              filter: highpass
              cutoff: 7000
              attack: 1ms
              decay: 0.25s
              release: 40ms
            effects: lowpass 12000
            notes: |
              . A3' . A3' . A3' . A3                                                  | % | % | %
              A3?' A3?' A3! A3?' A3?' A3?' A3! A3?' A3?' A3?' A3! A3?' A3?' A3' A3! - | % | % | %
              . A3' . A3' . A3' . A3                                                  | % | % | %
              A3?' A3?' A3! A3?' A3?' A3?' A3! A3?' A3?' A3?' A3! A3?' A3?' A3' A3! - | % | % | %
              %                                                                       | % | % | %
              %                                                                       | % | % | %
          riser:
            gain: -8dB
            synth: &riser
              oscillators: [{wave: noise, unison: 2, spread: 0.8}]
              filter: bandpass
              cutoff: 500
              q: 4
              attack: 1.9s
              release: 0.4s
              cables: [{from: envelope, to: cutoff, by: 4.5, attack: 3s}]
            effects: highpass 300 reverb 60 30 100
            notes: . | . | . | . | . | . | . | A3

      combat:
        loudness: -22.3
        parts:
          kick:
            synth: *drum
            effects: equalizer 110 1q 2
            notes: |
              G1! G1! G1! G1!                      | % | % | %
              %                                    | % | % | G1! G1! G1! G1!,G1
              G1! . . . . . G1 . . . G1! . . . . . | % | % | %
              G1! G1! G1! G1!                      | % | % | G1! G1! G1!,G1 G1!,G1
              G1! G1! G1! G1!                      | % | % | %
              %                                    | % | % | G1! G1! G1! G1!,G1
          snare:
            gain: -3dB
            synth: &snare
              oscillators: [{wave: noise, unison: 2, spread: 0.4}, {wave: triangle, gain: -7dB}]
              cutoff: 6000
              drive: 6dB
              attack: 1ms
              decay: 0.36s
              release: 0.2s
              cables:
                - {from: envelope, to: pitch, by: 10, attack: 0s, decay: 60ms}
                - {from: envelope, to: cutoff, attack: 0s, decay: 0.2s}
            effects: highpass 140 equalizer 2200 0.7q -3 reverb 55 40 80 100 15 -4
            notes: |
              . G3! . G3! | . G3! . G3!,-,.,G3? | . G3! . G3!                 | . G3! . G3!,-,.,G3?
              . G3! . G3! | . G3! . G3!,-,.,G3? | . G3! . G3!                 | . G3! .,G3? G3!,G3?,G3,G3!
              . . G3! .   | %                   | %                           | . . G3! .,.,G3?,G3
              . G3! . G3! | . G3! . G3!,-,.,G3? | G3? G3 G3? G3 G3 G3! G3 G3! | G3?,G3? G3,G3? G3,G3? G3,G3 G3,G3 G3!,G3 G3!,G3 G3!,G3!
              . G3! . G3! | . G3! . G3!,-,.,G3? | . G3! . G3!                 | . G3! . G3!,-,.,G3?
              . G3! . G3! | . G3! . G3!,-,.,G3? | . G3! . G3!                 | . G3! .,G3? G3!,G3?,G3,G3!
          toms:
            gain: -5dB
            synth: &tom
              oscillators: [{wave: sine, ratio: 1.5, index: 0.2}, {wave: noise, gain: -20dB}]
              cutoff: 4000
              drive: 5dB
              attack: 1ms
              decay: 0.6s
              release: 0.4s
              cables:
                - {from: envelope, to: pitch, by: 12, attack: 0s, decay: 0.25s}
                - {from: envelope, to: fm, by: 2, attack: 0s, decay: 0.15s}
            effects: highpass 70 reverb 50 50 90 60 10 -8
            notes: |
              .                                     | .
              .                                     | . . . . . . . . . . C3 . G2! . C2! .
              .                                     | .
              .                                     | . . . . . . G3! . C3! C3 . G2! G2 . C2! C2
              . . . G2 . . . . . . . G2? . C3 G2! . | %
              %                                     | . . . . . . . . . . C3 . G2! . C2! .
              .                                     | . . . . . . . . . . C3 . G2! . C2! .
              .                                     | . . . . . . G3! . C3! C3 . G2! G2 . C2! C2
              .                                     | .
              .                                     | . . . . . . . . . . C3 . G2! . C2! .
              .                                     | .
              .                                     | . . . . . . G3! . C3! C3 . G2! G2 . C2! C2
          crash:
            gain: -9dB
            synth: &crash
              oscillators: [{wave: noise, unison: 2, spread: 0.8}]
              filter: bandpass
              cutoff: 4500
              decay: 3.5s
              release: 2s
              cables: [{from: envelope, to: cutoff, attack: 0s, decay: 3s}]
            effects: highpass 2500 lowpass 12000
            notes: A3! | . | . | . | A3 | . | . | .
          motor:
            gain: -3dB
            synth:
              oscillators: [{wave: saw}, {wave: pulse, width: 0.3, gain: -3dB}]
              cutoff: 500
              q: 2
              drive: 12dB
              decay: 0.35s
              sustain: 0.2
              release: 40ms
              cables: [{from: envelope, to: cutoff, by: 2.5, attack: 0s, decay: 0.25s}]
            effects: highpass 100 equalizer 2200 0.7q -4
            notes: |
              . . C3! C3 . . C3! C3 . . C3! C3 . C3 C3! C3                | %
              . . Ab2! Ab2 . . Ab2! Ab2 . . Ab2! Ab2 . Ab2 Ab2! Ab2       | %
              . . Eb3! Eb3 . . Eb3! Eb3 . . Eb3! Eb3 . Eb3 Eb3! Eb3       | . . F3! F3 . . F3! F3 . . F3! F3 . F3 F3! F3
              . . Db3! Db3 . . Db3! Db3 . . Db3! Db3 . Db3 Db3! Db3       | . . G2! G2 . . G2! G2 . . G2! G2 . G2 G2! G2
              . . F2! . F2 F2 . F2! . . F2! . F2 F2 C2! F2                | . . Db3! . Db3 Db3 . Db3! . . Db3! . Db3 Db3 Ab2! Db3
              . . Bb2! . Bb2 Bb2 . Bb2! . . Bb2! . Bb2 Bb2 F2! Bb2        | . . Gb2! . Gb2 Gb2 . Gb2! . . Gb2! . Gb2 Gb2 Db2! Gb2
              . Ab2 Ab2! Ab2 . Ab2 Ab2! Ab2 . Ab2 Ab2! Ab2 . Ab2 Ab2! Ab2 | . Bb2 Bb2! Bb2 . Bb2 Bb2! Bb2 . Bb2 Bb2! Bb2 . Bb2 Bb2! Bb2
              . G2 G2! G2 . G2 G2! G2 . G2 G2! G2 . G2 G2! G2             | %
              . C3 C3! C3 . C3 C3! C3 . C3 C3! C3 . C3 C3! C3             | . Bb2 Bb2! Bb2 . Bb2 Bb2! Bb2 . Bb2 Bb2! Bb2 . Bb2 Bb2! Bb2
              . Ab2 Ab2! Ab2 . Ab2 Ab2! Ab2 . Ab2 Ab2! Ab2 . Ab2 Ab2! Ab2 | . F2 F2! F2 . F2 F2! F2 . F2 F2! F2 . F2 F2! F2
              . G2 G2! G2 . G2 G2! G2 . G2 G2! G2 . G2 G2! G2             | . A2 A2! A2 . A2 A2! A2 . A2 A2! A2 . A2 A2! A2
              . Db3 Db3! Db3 . Db3 Db3! Db3 . Db3 Db3! Db3 . Db3 Db3! Db3 | . G2 G2! G2 . G2 G2! G2 . G2 G2! G2 . G2 G2! G2
          stabs:
            gain: -3.5dB
            synth: &stab
              oscillators: [{wave: saw, unison: 5, detune: 20, spread: 0.9}, {wave: saw, pitch: 12, unison: 2, detune: 12, spread: 0.9, gain: -7dB}]
              cutoff: 1100
              decay: 0.9s
              sustain: 0.25
              release: 0.15s
              cables: [{from: envelope, to: cutoff, by: 3, attack: 0s, decay: 0.6s}]
            effects: highpass 330 equalizer 2200 0.7q -3 reverb 55 40 100 100 15 -7
            notes: |
              G3+Bb3+Eb4! - - G3+Bb3+Eb4 - - G3+Bb3+Eb4! - . . . . . . . .
              %
              Eb3+Ab3+Eb4! - - Eb3+Ab3+Eb4 - - Eb3+Ab3+Eb4! - . . . . . . . .
              %
              G3+Bb3+F4! - - G3+Bb3+F4 - - G3+Bb3+F4! - . . . . . . . .
              F3+A3+F4! - - F3+A3+F4 - - F3+A3+F4! - . . . . . . . .
              F3+Ab3+F4! - - F3+Ab3+F4 - - F3+Ab3+F4! - . . . . . . . .
              G3+C4+F4! - - G3+C4+F4 - - G3+C4+F4! - . . . . . . . .
              F3+Ab3+Eb4! - - - - - F3+Ab3+Eb4! - - - . . . . F3+Ab3+Eb4 -
              F3+Ab3+F4! - - - - - F3+Ab3+F4! - - - . . . . F3+Ab3+F4 -
              F3+Ab3+Db4! - - - - - F3+Ab3+Db4! - - - . . . . F3+Ab3+Db4 -
              Gb3+Bb3+Eb4! - - - - - Gb3+Bb3+Eb4! - - - . . . . Gb3+Bb3+Eb4 -
              Eb3+Ab3+Eb4! - - Eb3+Ab3+Eb4 - - Eb3+Ab3+Eb4! - - Eb3+Ab3+Eb4 - - Eb3+Ab3+Eb4! - Eb3+Ab3+Eb4 -
              F3+Bb3+F4! - - F3+Bb3+F4 - - F3+Bb3+F4! - - F3+Bb3+F4 - - F3+Bb3+F4! - F3+Bb3+F4 -
              G3+C4+F4! - - G3+C4+F4 - - G3+C4+F4! - - G3+C4+F4 - - G3+C4+F4! - G3+C4+F4 -
              G3+B3+F4! - - G3+B3+F4 - - G3+B3+F4! - - G3+B3+F4 - - G3+B3+F4! - G3+B3+F4 -
              G3+Bb3+Eb4! - - G3+Bb3+Eb4 - - G3+Bb3+Eb4! - - G3+Bb3+Eb4 - - G3+Bb3+Eb4! - G3+Bb3+Eb4 -
              %
              Eb3+Ab3+Eb4! - - Eb3+Ab3+Eb4 - - Eb3+Ab3+Eb4! - - Eb3+Ab3+Eb4 - - Eb3+Ab3+Eb4! - Eb3+Ab3+Eb4 -
              F3+Ab3+Eb4! - - F3+Ab3+Eb4 - - F3+Ab3+Eb4! - - F3+Ab3+Eb4 - - F3+Ab3+Eb4! - F3+Ab3+Eb4 -
              G3+Bb3+F4! - - G3+Bb3+F4 - - G3+Bb3+F4! - - G3+Bb3+F4 - - G3+Bb3+F4! - G3+Bb3+F4 -
              F3+A3+F4! - - F3+A3+F4 - - F3+A3+F4! - - F3+A3+F4 - - F3+A3+F4! - F3+A3+F4 -
              F3+Ab3+F4! - - F3+Ab3+F4 - - F3+Ab3+F4! - - F3+Ab3+F4 - - F3+Ab3+F4! - F3+Ab3+F4 -
              G3+B3+F4! - - G3+B3+F4 - - G3+B3+F4! - - G3+B3+F4 - - G3+B3+F4! - G3+B3+F4 -
          brass:
            gain: 2dB
            synth: &brass
              oscillators: [{wave: saw, unison: 3, detune: 10, spread: 0.4}, {wave: saw, pitch: -12, unison: 2, detune: 6, gain: -4dB}]
              cutoff: 800
              q: 1.2
              attack: 12ms
              release: 0.25s
              cables:
                - {from: envelope, to: cutoff, by: 2.6, attack: 50ms, decay: 1.8s, sustain: 0.6}
                - {from: envelope, to: pitch, by: -0.4, attack: 0s, decay: 0.15s}
              delay: {beats: 0.75, gain: -14dB, feedback: 0.3}
            vibrato: {depth: 16, rate: 5.2, after: 0.3s}
            slide: 140ms
            swell: [0.85, 0.9, 0.85, 0.6, 0.6, 0.85, 1, 1, 1, 0.85]
            effects: highpass 170 equalizer 2200 0.7q -3 reverb 65 50 100 100 30 -7
            notes: |
              C4 - G4 - D5 - - -      | Eb5 - D5 Bb4 G4 - - - | C4 - G4 - D5 - - -      | Eb5 - D5 Eb5 /G5 - - -
              F5 - - Eb5 - - Bb4 -    | C5 - - A4 - - G4 A4   | F4 - C5 - G5 - /F5 -    | D5 - - - - - . .
              G5 - C5 - F4 - G4 Ab4   | C5 - - Ab4 - - F4 -   | F5 - Bb4 - Eb4 - F4 Ab4 | Bb4 - - C5 - - Db5 -
              Ab3 Eb4 Bb4 - /C5 - - - | Bb3 F4 C5 - /D5 - - - | C4 G4 D5 - /F5 - - -    | G5 - - - D5 - B4 -
              C4 - G4 - D5 - - -      | Eb5 - D5 Bb4 G4 - - - | C4 - G4 - D5 - - -      | Eb5 - D5 Eb5 /G5 - - Ab5
              Bb5 - - G5 - - Eb5 -    | A5 - - F5 - - C5 -    | G5 - /F5 - C5 - Ab4 -   | G4 - D5 - B4 - . .
          halo:
            gain: -6dB
            transpose: 12
            synth:
              oscillators: [{wave: pulse, width: 0.3, unison: 2, detune: 9, spread: 0.8}]
              cutoff: 6000
              attack: 30ms
              release: 0.3s
              cables: [{from: lfo, to: width, by: 0.15, rate: 0.8}]
            vibrato: {depth: 16, rate: 5.2, after: 0.3s}
            slide: 140ms
            effects: equalizer 2400 0.8q -7 reverb 75 40 100 100 30 -4
            notes: |
              .                    | .                     | .                     | .
              .                    | .                     | .                     | .
              .                    | .                     | .                     | .
              .                    | .                     | .                     | .
              C4 - G4 - D5 - - -   | Eb5 - D5 Bb4 G4 - - - | C4 - G4 - D5 - - -    | Eb5 - D5 Eb5 /G5 - - Ab5
              Bb5 - - G5 - - Eb5 - | A5 - - F5 - - C5 -    | G5 - /F5 - C5 - Ab4 - | G4 - D5 - B4 - . .

    stingers:
      combat:
        loudness: -21
        parts:
          brass: {synth: *brass, effects: &hall highpass 110 reverb 70 50 100 100 20 -5, notes: "C4! . G4! C4+C5!> - - - - . . . . . . . ."}
          drum: {synth: *drum, gain: -3dB, notes: "G1! . G1 G1! - - . . . . . . . . . ."}
          toms: {synth: *tom, gain: -5dB, notes: "C3! . G2! C2! - - - - . . . . . . . ."}
          crash: {synth: *crash, gain: -9dB, notes: ". . . A3! - - - - . . . . . . . ."}
      tension:
        loudness: -21
        parts:
          ping: {synth: *bells, effects: *hall, notes: "C6! . C6 C5! - - . . . . . . . . . ."}
          growl: {synth: *acid, gain: -2dB, slide: 0.5s, effects: *hall, notes: "C4/C3!> - . ."}
      built:
        loudness: -21
        parts:
          pluck: {synth: *pluck, gain: -2dB, effects: *hall, notes: "C4 G4 C5! . . . . . . . . . . . . ."}
          bells: {synth: *bells, effects: *hall, notes: ". . G4 C5! - - . . . . . . . . . ."}
      victory:
        loudness: -21
        parts:
          brass: {synth: *brass, effects: *hall, notes: "C4! G4! D5! . G4! C5! G5! . F5! - G5! - C6!> - - - | - - . ."}
          chord: {synth: *pad, gain: -3dB, effects: *hall, notes: "C3+G3+C4+G4+C5< | C3+G3+C4+G4+C5+G5> - . ."}
          bells: {synth: *bells, gain: -7dB, effects: *hall, notes: ". | C5 G5 C6 G6 C6? G6? C7? . . . . . . . . ."}
          toms: {synth: *tom, gain: -5dB, notes: "C2! . . . G2! . . . C3! C3 G2! G2 C2! - - - | ."}
          crash: {synth: *crash, gain: -10dB, notes: ". . . A3! | - . . ."}
      defeat:
        loudness: -21
        parts:
          lead: {synth: *lead, slide: 0.3s, effects: *hall, notes: "G5 - C5 - G4 - F4 - | C4 - /C3> - . . . ."}
          power:
            synth:
              oscillators: [{wave: saw, unison: 3, detune: 18}]
              filter: steep
              cutoff: 2400
              q: 3
              release: 1s
              cables: [{from: sweep, to: cutoff, points: [0, -2, -5]}, {from: sweep, to: pitch, points: [0, 0, 0, -3, -14]}]
            effects: highpass 35
            notes: C2+G2+C3 | - - - .
          toms: {synth: *tom, gain: -5dB, notes: "C2! . . . | C2 . . ."}
