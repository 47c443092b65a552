# Thirty-two bars in E minor, 51.2 s. docs/scores.md explains the notation.
#
#   | Em | Em D | Em | C D    |                               the riff
#   | Em | C    | D  | G D/F# | Em | A    | C      | B7 |     the hook: a fall of a fourth, and two steps up
#   | C  | G    | F  | E      | Am | Bm   | C      | D  |     the bridge in half time, and the solo
#   | Em | Am7  | D  | G B7   | C  | A/C# | D B/D# | Em |     the hook over a bass that climbs by semitones
#   | C  | Am   | F  | B7     |                               the turnaround, on the hook's first bar
#
# The stingers rest on E and have no third, so that they sit on the major chords and the minor ones alike.
music:
  arcade:
    bpm: 150
    bars: 32
    quality: 2
    stems:
      bed:
        loudness: -25.6
        parts:
          lead: &tune
            synth: &lead
              oscillators:
                - {wave: pulse, width: 0.36}
                - {wave: saw, unison: 2, detune: 9, spread: 0.3, gain: -3dB}
                - {wave: pulse, pitch: -12, gain: -10dB}
              cutoff: 2600
              q: 1.1
              attack: 4ms
              decay: 0.8s
              sustain: 0.75
              release: 90ms
              cables:
                - {from: envelope, to: cutoff, by: 1.3, attack: 0s, decay: 0.5s}
                - {from: lfo, to: width, by: 0.1, rate: 1.3}
              delay: {beats: 0.75, gain: -13dB, feedback: 0.3, tone: 2000}
            vibrato: &vibrato {depth: 26, rate: 6.2, after: 0.2s}
            effects: highpass 200 equalizer 2300 0.7q -5 reverb 55 50 90 100 30 -9
            notes: &hook |
              E5! - - - - - /B4 -                                  | . . . . F#5,E5 D5 A4 D5
              D5/E5! - - - - - . .                                 | . . . . . A4 B4 D5
              E5! - - B4 - - E5 F#5                                | G5! - - E5 - - G5 A5
              F#5! - - A5 - F#5 D5 A4                              | A4/B4! - - - . A4 B4 D5
              E5! - - B4 - - E5 F#5                                | A5! - - E5 - - A5 B5
              B5/C6! - - B5 - - G5 -                               | A5! - - - F#5 - D#5 -
              E5 - - - - - D5 C5                                   | D5 - - - /G4 - - -
              C5 - - - - - B4 A4                                   | B4 - - - /G#4 - - .
              A4! - C5 E5 A5! - G5 E5 G5/A5! - - - E5 D5 C5 E5     | B4! - D5 F#5 B5! - A5 F#5 A5/B5! - - - F#5 E5 D5 F#5
              G5! E5 C5 A5! E5 C5 B5! G5 E5 C6! G5 E5 C6! B5 A5 G5 | F#5! G5 A5 F#5 A5! B5 C6 A5 C6/D6! - - - - - - .
              E5! - - B4 - - E5 F#5                                | G5! - - E5 - - G5 A5
              F#5! - - A5 - F#5 D5 A4                              | A4/B4! - - - . A4 B4 D#5
              E5! - - G4 - - E5 G5                                 | A5! - - E5 - - A5 B5
              D6! - - A5 - - B5 D#6                                | E6! - - - - - /E5 .
              C5! - - G4 - - C5 D5                                 | E5! - - A4 - - C5 E5
              F5! - - C5 - - F5 A5                                 | B5! - . A5! - . F#5! - . . D#5! - B4! - D#5! -
          pad:
            gain: -5dB
            synth: &pad
              oscillators: [{wave: saw, unison: 4, detune: 15, spread: 0.85}, {wave: pulse, pitch: 12, gain: -12dB}]
              cutoff: 1300
              attack: 40ms
              release: 0.3s
              cables: [{from: sweep, to: cutoff, points: [0, 0, 0.4, -0.4, 0.4, 0.9, 0.7, 1, 0]}]
            effects: highpass 170 equalizer 300 1q -2 reverb 60 50 100 80 10 -6
            notes: &chords |
              G3+B3+E4 | G3+B3+E4 F#3+A3+D4 | G3+B3+E4             | G3+C4+E4 F#3+A3+D4
              G3+B3+E4 | G3+C4+E4           | F#3+A3+D4            | G3+B3+D4 F#3+A3+D4
              G3+B3+E4 | A3+C#4+E4          | G3+C4+E4             | F#3+B3+D#4
              G3+C4+E4 | G3+B3+D4           | A3+C4+F4             | G#3+B3+E4
              A3+C4+E4 | F#3+B3+D4          | G3+C4+E4             | F#3+A3+D4
              G3+B3+E4 | A3+C4+E4           | F#3+A3+D4            | G3+B3+D4 F#3+B3+D#4
              G3+C4+E4 | A3+C#4+E4          | F#3+A3+D4 F#3+B3+D#4 | G3+B3+E4
              G3+C4+E4 | A3+C4+E4           | A3+C4+F4             | F#3+B3+D#4
          marimba:
            program: 13
            gain: -7dB
            pan: -0.45
            effects: highpass 200 reverb 50 50 80 100 10 -6
            notes: |
              G4! . E4 G4! . E4 E5! . G4 E4 . G4 B4! . G4 .         | G4! . E4 G4! . E4 E5! . F#4 D4 . F#4 A4! . F#4 .
              G4! . E4 G4! . E4 E5! . G4 E4 . G4 B4! . G4 .         | G4! . E4 G4! . E4 E5! . F#4 D4 . F#4 A4! . F#4 .
              . . G4 . E4 . . G4 . . E4 . B4 . G4 .                 | . . G4 . E4 . . G4 . . E4 . C5 . G4 .
              . . F#4 . D4 . . F#4 . . D4 . A4 . F#4 .              | . . G4 . D4 . . G4 . . D4 . A4 . F#4 .
              . . G4 . E4 . . G4 . . E4 . B4 . G4 .                 | . . A4 . E4 . . A4 . . E4 . C#5 . A4 .
              . . G4 . E4 . . G4 . . E4 . C5 . G4 .                 | . . F#4 . D#4 . . F#4 . . D#4 . B4 . F#4 .
              G3! E4 G4 C5! G4 E4 E5! G4 G3! E4 G4 C5! G4 E4 E5! G4 | G3! D4 G4 B4! G4 D4 D5! G4 G3! D4 G4 B4! G4 D4 D5! G4
              A3! F4 A4 C5! A4 F4 F5! A4 A3! F4 A4 C5! A4 F4 F5! A4 | G#3! E4 G#4 B4! G#4 E4 E5! G#4 G#3! E4 G#4 B4! G#4 E4 E5! G#4
              . . A4 . E4 . . A4 . . E4 . C5 . A4 .                 | . . F#4 . D4 . . F#4 . . D4 . B4 . F#4 .
              . . G4 . E4 . . G4 . . E4 . C5 . G4 .                 | . . F#4 . D4 . . F#4 . . D4 . A4 . F#4 .
              . . G4 . E4 . . G4 . . E4 . B4 . G4 .                 | . . A4 . E4 . . A4 . . E4 . C5 . A4 .
              . . F#4 . D4 . . F#4 . . D4 . A4 . F#4 .              | . . G4 . D4 . . G4 . . D#4 . B4 . F#4 .
              . . G4 . E4 . . G4 . . E4 . C5 . G4 .                 | . . A4 . E4 . . A4 . . E4 . C#5 . A4 .
              . . F#4 . D4 . . F#4 . . D#4 . B4 . F#4 .             | . . G4 . E4 . . G4 . . E4 . B4 . G4 .
              G4! . E4 G4! . E4 E5! . G4 E4 . G4 C5! . G4 .         | A4! . E4 A4! . E4 E5! . A4 E4 . A4 C5! . A4 .
              A4! . F4 A4! . F4 F5! . A4 F4 . A4 C5! . A4 .         | F#4! . D#4 F#4! . D#4 D#5! . F#4 D#4 . F#4 B4! . F#4 .

      pulse:
        loudness: -26.4
        parts:
          bass:
            program: 35
            early: 8ms
            width: 0
            effects: highpass 38 equalizer 70 1q 2 equalizer 200 0.8q -4 equalizer 800 0.8q 5
            notes: &bass |
              E1! - E1 G1! - E1 A1! - E1 E1 B1! - A1! - G1! - | E1! - E1 G1! - E1 E1! - D2! - - D2 D2! - D2 D2
              E1! - E1 G1! - E1 A1! - E1 E1 B1! - A1! - G1! - | C2! - C2 C2! - C2 C2! - D2! - D2 D2! - D2 D2! -
              E1! E1 E1 E1! E1 E1 E2! E1                      | C2! C2 C2 C2! C2 C2 C3! C2
              D2! D2 D2 D2! D2 D2 D3! D2                      | G1! G1 G1 G1! F#1 F#1 F#2! F#1
              E1! E1 E1 E1! E1 E1 E2! E1                      | A1! A1 A1 A1! A1 A1 A2! A1
              C2! C2 C2 C2! C2 C2 C3! C2                      | B1! B1 B1 B1! B1 B1 B2! B1
              C2! - - - - - C2 - C2! - - - . . C2 C3          | G1! - - - - - G1 - G1! - - - . . G1 G2
              F1! - - - - - F1 - F1! - - - . . F1 F2          | E1! - - - - - E1 - E1! - - - . . E1 E2
              A1! - A1 A1 A1! - A1 A1 A1! - A1 A1 A2! - A1 A1 | B1! - B1 B1 B1! - B1 B1 B1! - B1 B1 B2! - B1 B1
              C2! - C2 C2 C2! - C2 C2 C2! - C2 C2 C3! - C2 C2 | D2! - D2 D2 D2! - D2 D2 D2! - D2 D2 D3! - D2 D2
              E1! E1 E1 E1! E1 E1 E2! E1                      | A1! A1 A1 A1! A1 A1 A2! A1
              D2! D2 D2 D2! D2 D2 D3! D2                      | G1! G1 G1 G1! B1 B1 B2! B1
              C2! C2 C2 C2! C2 C2 C3! C2                      | C#2! C#2 C#2 C#2! C#2 C#2 C#3! C#2
              D2! D2 D2 D2! D#2 D#2 D#3! D#2                  | E1! E1 E1 E1! E1 E1 E2! E1
              C2! - - C2! - - C2! C3                          | A1! - - A1! - - A1! A2
              F1! - - F1! - - F1! F2                          | B1! - . B1! - . B1! - . . B1! - B1! - B1! -
          riff:
            gain: -6dB
            transpose: 12
            synth: &growl
              oscillators: [{wave: saw}, {wave: pulse, width: 0.3, gain: -4dB}]
              cutoff: 480
              q: 2
              drive: 8dB
              decay: 0.5s
              sustain: 0.35
              release: 40ms
              cables: [{from: envelope, to: cutoff, by: 2.2, attack: 0s, decay: 0.35s}, {from: velocity, to: cutoff, by: 0.5}]
            effects: highpass 160 equalizer 2300 0.7q -3
            notes: *bass
          kit:
            program: 9
            drums: true
            width: 0.7
            effects: highpass 45 equalizer 400 1q -3 compand 0.002,0.08 6:-60,-60,-24,-23,0,-7 -3 -90 reverb 30 50 60 100 10 -10
            notes: |
              36+42! . 42 36 38+42! . 36+42 . 42 36 36+42 . 38+42! . 36+42 . | %
              % | 36+42! . 42 . 38+42! . 36+42 . 38! 38 48! 48 45! 45 43! 43
              36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 42 . | 36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 46 38?
              36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 42 . | 36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 46 38?
              36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 42 . | 36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 46 38?
              36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 42 . | 36+42! . 42 . 38+42! . 36+42 . 38! 38 48! 48 45! 45 43! 43
              36+51 . 51? . 51 . 36 . 38! . 51? . 51 . 36 . | %
              % | 36+51 . 51? . 51 . 36 . 38! . 38 38 48! 48 45! 43
              36+42! . 36+42 36 38+42! . 36+42 36 36+42! . 36+42 36 38+42! . 42 36 | %
              % | 36+42! . 42 . 38+42! . 36+42 . 38! 38 48! 48 45! 45 43! 43
              36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 42 . | 36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 46 38?
              36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 42 . | 36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 46 38?
              36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 42 . | 36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 46 38?
              36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 42 . | 36+42! . 42 . 38+42! . 36+42 . 38! 38 48! 48 45! 45 43! 43
              36+42! . 42 . 38+42! . 36+42 . 42! . 36+42 . 38+42! . 42 . | %
              % | 36+38! . . 36+38! . . 36+38! . . 38? 38! 38 45! 45 43! 43

      tension:
        loudness: -26.8
        parts:
          chug:
            program: 29
            gain: -1dB
            early: 8ms
            pan: -0.35
            effects: highpass 160 gain -n -3 overdrive 16 0 gain -10 highpass 220 equalizer 1000 0.8q 4 lowpass 4500
            notes: |
              E2! - E2 G2! - E2 A2! - E2 E2 B2! - A2! - G2! -       | E2! - E2 G2! - E2 E2! - D3! - - D3 D3! - D3 D3
              E2! - E2 G2! - E2 A2! - E2 E2 B2! - A2! - G2! -       | C3! - C3 C3! - C3 C3! - D3! - D3 D3! - D3 D3! -
              E2! . E2 E2 E2! . E2 E2 E2! . E2 E2 E2! . E2 E2       | C3! . C3 C3 C3! . C3 C3 C3! . C3 C3 C3! . C3 C3
              D3! . D3 D3 D3! . D3 D3 D3! . D3 D3 D3! . D3 D3       | G2! . G2 G2 G2! . G2 G2 F#2! . F#2 F#2 F#2! . F#2 F#2
              E2! . E2 E2 E2! . E2 E2 E2! . E2 E2 E2! . E2 E2       | A2! . A2 A2 A2! . A2 A2 A2! . A2 A2 A2! . A2 A2
              C3! . C3 C3 C3! . C3 C3 C3! . C3 C3 C3! . C3 C3       | B2! . B2 B2 B2! . B2 B2 B2! . B2 B2 B2! . B2 B2
              C3! C3 C3 C3! C3 C3 C3! C3                            | G2! G2 G2 G2! G2 G2 G2! G2
              F2! F2 F2 F2! F2 F2 F2! F2                            | E2! E2 E2 E2! E2 E2 E2! E2
              A2! A2 A2 A2 A2! A2 A2 A2 A2! A2 A2 A2 A2! A2 A2 A2   | B2! B2 B2 B2 B2! B2 B2 B2 B2! B2 B2 B2 B2! B2 B2 B2
              C3! C3 C3 C3 C3! C3 C3 C3 C3! C3 C3 C3 C3! C3 C3 C3   | D3! D3 D3 D3 D3! D3 D3 D3 D3! D3 D3 D3 D3! D3 D3 D3
              E2! . E2 E2 E2! . E2 E2 E2! . E2 E2 E2! . E2 E2       | A2! . A2 A2 A2! . A2 A2 A2! . A2 A2 A2! . A2 A2
              D3! . D3 D3 D3! . D3 D3 D3! . D3 D3 D3! . D3 D3       | G2! . G2 G2 G2! . G2 G2 B2! . B2 B2 B2! . B2 B2
              C3! . C3 C3 C3! . C3 C3 C3! . C3 C3 C3! . C3 C3       | C#3! . C#3 C#3 C#3! . C#3 C#3 C#3! . C#3 C#3 C#3! . C#3 C#3
              D3! . D3 D3 D3! . D3 D3 D#3! . D#3 D#3 D#3! . D#3 D#3 | E2! . E2 E2 E2! . E2 E2 E2! . E2 E2 E2! . E2 E2
              C3! . C3 C3 C3! . C3 C3 C3! . C3 C3 C3! . C3 C3       | A2! . A2 A2 A2! . A2 A2 A2! . A2 A2 A2! . A2 A2
              F2! . F2 F2 F2! . F2 F2 F2! . F2 F2 F2! . F2 F2       | B2! - . B2! - . B2! - . . B2! - B2! - B2! -
          chip:
            gain: -1dB
            pan: 0.45
            transpose: 12
            synth: &chip
              oscillators: [{wave: pulse, width: 0.25}]
              cutoff: 6000
              attack: 1ms
              decay: 0.3s
              release: 30ms
              cables: [{from: sweep, to: width, by: 0.2, beats: 16, points: [-0.5, 1, -0.5]}]
              delay: {beats: 0.75, gain: -12dB, feedback: 0.25}
            effects: equalizer 2300 0.6q -7
            notes: |
              G3! B3 E4 G4! E4 B3 B4! G4 E4 B3! E4 G4 E5! B4 G4 E4          | G3! B3 E4 G4! E4 B3 B4! G4 D4 A3! D4 F#4 D5! A4 F#4 D4
              G3! B3 E4 G4! E4 B3 B4! G4 E4 B3! E4 G4 E5! B4 G4 E4          | G3! C4 E4 G4! E4 C4 C5! G4 D4 A3! D4 F#4 D5! A4 F#4 D4
              G3! B3 E4 G4! E4 B3 B4! G4 E4 B3! E4 G4 E5! B4 G4 E4          | G3! C4 E4 G4! E4 C4 C5! G4 E4 C4! E4 G4 E5! C5 G4 E4
              F#3! A3 D4 F#4! D4 A3 A4! F#4 D4 A3! D4 F#4 D5! A4 F#4 D4     | G3! B3 D4 G4! D4 B3 B4! G4 D4 A3! D4 F#4 D5! A4 F#4 D4
              G3! B3 E4 G4! E4 B3 B4! G4 E4 B3! E4 G4 E5! B4 G4 E4          | A3! C#4 E4 A4! E4 C#4 C#5! A4 E4 C#4! E4 A4 E5! C#5 A4 E4
              G3! C4 E4 G4! E4 C4 C5! G4 E4 C4! E4 G4 E5! C5 G4 E4          | F#3! B3 D#4 F#4! D#4 B3 B4! F#4 D#4 B3! D#4 F#4 D#5! B4 F#4 D#4
              G3! C4 E4 G4! E4 C4 C5! G4 E4 C4! E4 G4 E5! C5 G4 E4          | G3! B3 D4 G4! D4 B3 B4! G4 D4 B3! D4 G4 D5! B4 G4 D4
              A3! C4 F4 A4! F4 C4 C5! A4 F4 C4! F4 A4 F5! C5 A4 F4          | G#3! B3 E4 G#4! E4 B3 B4! G#4 E4 B3! E4 G#4 E5! B4 G#4 E4
              .                                                             | .
              .                                                             | .
              G3! B3 E4 G4! E4 B3 B4! G4 E4 B3! E4 G4 E5! B4 G4 E4          | A3! C4 E4 A4! E4 C4 C5! A4 E4 C4! E4 A4 E5! C5 A4 E4
              F#3! A3 D4 F#4! D4 A3 A4! F#4 D4 A3! D4 F#4 D5! A4 F#4 D4     | G3! B3 D4 G4! D4 B3 B4! G4 D#4 B3! D#4 F#4 D#5! B4 F#4 D#4
              G3! C4 E4 G4! E4 C4 C5! G4 E4 C4! E4 G4 E5! C5 G4 E4          | A3! C#4 E4 A4! E4 C#4 C#5! A4 E4 C#4! E4 A4 E5! C#5 A4 E4
              F#3! A3 D4 F#4! D4 A3 A4! F#4 D#4 B3! D#4 F#4 D#5! B4 F#4 D#4 | G3! B3 E4 G4! E4 B3 B4! G4 E4 B3! E4 G4 E5! B4 G4 E4
              G3! C4 E4 G4! E4 C4 C5! G4 E4 C4! E4 G4 E5! C5 G4 E4          | A3! C4 E4 A4! E4 C4 C5! A4 E4 C4! E4 A4 E5! C5 A4 E4
              A3! C4 F4 A4! F4 C4 C5! A4 F4 C4! F4 A4 F5! C5 A4 F4          | F#4! . . B4! . . D#5! . . . . . . . . .
          congas:
            drums: true
            gain: -3dB
            loose: 3ms
            effects: highpass 120 reverb 35 50 70 100 0 -8
            notes: |
              64! . 62 63! . 62? 64 . 62 62? 63! . 60 61 63 62? | 64! . 62 63! . 62? 64 . 60! 60 61 . 63! 63 64! 64
          shaker:
            drums: true
            gain: -9dB
            effects: highpass 4000
            notes: 70 70? 70! 70? 54+70! 70? 70! 70? 70 70? 70! 70? 54+70! 70? 70! 70?

      combat:
        loudness: -22.5
        parts:
          left: &guitar
            program: 31
            gain: -2dB
            pan: -0.8
            width: 0
            loose: 5ms
            early: 14ms
            effects: &amp highpass 130 equalizer 320 1q -2 equalizer 2800 0.8q -9 lowpass 7000 reverb 25 50 60 100 0 -10
            swell: [1, 1, 1, 1, 1, 1, 0.9, 0.82, 0.9, 1, 1, 1, 1, 1, 1, 1, 1]
            notes: |
              E2+B2! - E2' G2+D3! - E2' A2+E3! - E2' E2' B2+F#3! - A2+E3! - G2+D3! -
              E2+B2! - E2' G2+D3! - E2' E2+B2! - D3+A3! - - D3' D3+A3! - D3' D3'
              E2+B2! - E2' G2+D3! - E2' A2+E3! - E2' E2' B2+F#3! - A2+E3! - G2+D3! -
              C3+G3! - C3' C3+G3! - C3' C3+G3! - D3+A3! - D3' D3+A3! - D3' D3+A3! -
              E2+B2! - - E2+B2! - - E2+B2! E2'
              C3+G3! - - C3+G3! - - C3+G3! C3'
              D3+A3! - - D3+A3! - - D3+A3! D3'
              G2+D3! - - G2' F#2+D3! - F#2+D3! F#2'
              E2+B2! - - E2+B2! - - E2+B2! E2'
              A2+E3! - - A2+E3! - - A2+E3! A2'
              C3+G3! - - C3+G3! - - C3+G3! C3'
              B2+F#3! - - B2+F#3! - - B2+F#3! B2'
              C3+G3!
              G2+D3!
              F2+C3!
              E2+B2! - - - - - E2' E2'
              A2+E3! - A2' A2' A2' - A2' A2' A2+E3! - A2' A2' A2' - A2' A2'
              B2+F#3! - B2' B2' B2' - B2' B2' B2+F#3! - B2' B2' B2' - B2' B2'
              C3+G3! - C3' C3' C3' - C3' C3' C3+G3! - C3' C3' C3' - C3' C3'
              D3+A3! - D3' D3' D3+A3! - D3' D3' D3+A3! - D3+A3! - D3+A3! - D3+A3! -
              E2+B2! - - E2+B2! - - E2+B2! E2'
              A2+E3! - - A2+E3! - - A2+E3! A2'
              D3+A3! - - D3+A3! - - D3+A3! D3'
              G2+D3! - - G2' B2+F#3! - B2+F#3! B2'
              C3+G3! - - C3+G3! - - C3+G3! C3'
              C#3+A3! - - C#3+A3! - - C#3+A3! C#3'
              D3+A3! - - D3' D#3+B3! - D#3+B3! D#3'
              E2+B2! - - E2+B2! - - E2+B2! E2'
              C3+G3! - - C3+G3! - - C3+G3! -
              A2+E3! - - A2+E3! - - A2+E3! -
              F2+C3! - - F2+C3! - - F2+C3! -
              B2+F#3! - . B2+F#3! - . B2+F#3! - . . B2+F#3! - B2+F#3! - B2+F#3! -
          right: {<<: *guitar, program: 30, pan: 0.8, early: 24ms}
          lead: {<<: *tune, gain: -6dB}    # in phase with the bed's, which it lifts over the guitars
          solo:
            program: 30
            gain: -3dB
            transpose: -12
            width: 0
            vibrato: *vibrato
            effects: highpass 200 equalizer 2700 0.7q -10 lowpass 6000 reverb 55 50 90 100 30 -8
            notes: *hook
          kit:
            program: 17
            drums: true
            gain: 0.5dB
            width: 0.8
            effects: &room highpass 50 equalizer 400 1q -3 equalizer 2300 0.7q -2 compand 0.002,0.08 6:-60,-60,-24,-23,0,-7 -3 -90 reverb 40 50 70 100 10 -7
            notes: |
              36+57! . . 36 38+46! . 36 . 46 36 36 . 38+46! . 36 .       | 36+46! . . 36 38+46! . 36 . 46 36 36 . 38+46! . 36 .
              %                                                          | 36+46! . . . 38+46! . 36 . 38! 38 48! 48 45! 45 43! 43
              36+49! . . . 38+46! . 36 . 46! . 36 . 38+46! . . .         | 36+46! . . . 38+46! . 36 . 46! . 36 . 38+46! . . 38?
              36+46! . . . 38+46! . 36 . 46! . 36 . 38+46! . . .         | 36+46! . . . 38+46! . 36 . 46! . 36 . 38+46! . . 38?
              36+57! . . . 38+46! . 36 . 46! . 36 . 38+46! . . .         | 36+46! . . . 38+46! . 36 . 46! . 36 . 38+46! . . 38?
              36+46! . . . 38+46! . 36 . 46! . 36 . 38+46! . . .         | 36+46! . . . 38+46! . 36 . 38! 38 48! 48 45! 45 43! 43
              36+49 . . . 46 . 36 . 38+46! . . . 46 . 36 .               | 36+57 . . . 46 . 36 . 38+46! . . . 46 . 36 .
              %                                                          | 36+57 . . . 46 . 36 . 38! . 38 38 48! 48 45! 43
              36+57! . 36 36 38+53! . 36 36 36+53! . 36 36 38+53! . . 36 | 36+53! . 36 36 38+53! . 36 36 36+53! . 36 36 38+53! . . 36
              %                                                          | 36+53! . . . 38+53! . 36 . 38! 38 48! 48 45! 45 43! 43
              36+49! . . . 38+46! . 36 . 46! . 36 . 38+46! . . .         | 36+46! . . . 38+46! . 36 . 46! . 36 . 38+46! . . 38?
              36+46! . . . 38+46! . 36 . 46! . 36 . 38+46! . . .         | 36+46! . . . 38+46! . 36 . 46! . 36 . 38+46! . . 38?
              36+57! . . . 38+46! . 36 . 46! . 36 . 38+46! . . .         | 36+46! . . . 38+46! . 36 . 46! . 36 . 38+46! . . 38?
              36+46! . . . 38+46! . 36 . 46! . 36 . 38+46! . . .         | 36+46! . . . 38+46! . 36 . 38! 38 48! 48 45! 45 43! 43
              36+49! . . . 38+46! . 36 . 46! . 36 . 38+46! . . .         | 36+57! . . . 38+46! . 36 . 46! . 36 . 38+46! . . .
              %                                                          | 36+38+57! . . 36+38! 46 . 36+38! . . 38? 38! 38 45! 45 43! 43

      boss:
        loudness: -25.2
        parts:
          twin:
            pan: 0.25
            synth: &twin
              oscillators: [{wave: saw, unison: 3, detune: 16, spread: 0.4}]
              cutoff: 3000
              q: 1.5
              drive: 9dB
              attack: 4ms
              release: 80ms
            vibrato: *vibrato
            effects: highpass 220 equalizer 2300 0.7q -5 reverb 55 50 90 100 30 -9
            notes: |
              B4! - - - - - . .                                    | . . . . D5,B4 A4 F#4 A4
              B4! - - - - - . .                                    | . . . . . F#4 G4 A4
              B4! - - G4 - - B4 D5                                 | E5! - - C5 - - E5 E5
              D5! - - F#5 - D5 A4 F#4                              | G4! - - - . F#4 F#4 A4
              B4! - - G4 - - B4 D5                                 | E5! - - C#5 - - E5 E5
              G5! - - G5 - - E5 -                                  | F#5! - - - D#5 - B4 -
              C5 - - - - - B4 G4                                   | B4 - - - /D4 - - -
              A4 - - - - - G4 F4                                   | G#4 - - - /E4 - - .
              E4! - A4 C5 E5! - E5 C5 E5! - - - C5 B4 A4 C5        | F#4! - B4 D5 F#5! - F#5 D5 F#5! - - - D5 B4 B4 D5
              E5! C5 G4 E5! C5 G4 G5! E5 C5 G5! E5 C5 G5! G5 E5 E5 | D5! E5 F#5 D5 F#5! G5 A5 F#5 A5! - - - - - - .
              B4! - - G4 - - B4 D5                                 | E5! - - C5 - - E5 E5
              D5! - - F#5 - D5 A4 F#4                              | G4! - - - . F#4 F#4 B4
              C5! - - E4 - - C5 E5                                 | E5! - - C#5 - - E5 E5
              A5! - - F#5 - - F#5 B5                               | B5! - - - - - /B4 .
              G4! - - E4 - - G4 B4                                 | C5! - - E4 - - A4 C5
              C5! - - A4 - - C5 F5                                 | F#5! - . F#5! - . D#5! - . . B4! - F#4! - B4! -
          organ:
            program: 19
            gain: -1.5dB
            early: 5ms
            pan: -0.45
            transpose: 12
            effects: highpass 250 equalizer 2500 0.7q -7 reverb 55 50 100 100 10 -7
            notes: |
              E5! E4 G4 E4 B4! E4 G4 E4 E5! E4 G4 E4 B4! G4 E4 B3         | E5! E4 G4 E4 B4! E4 G4 E4 D5! D4 F#4 D4 A4! F#4 D4 A3
              E5! E4 G4 E4 B4! E4 G4 E4 E5! E4 G4 E4 B4! G4 E4 B3         | E5! E4 G4 E4 C5! E4 G4 E4 D5! D4 F#4 D4 A4! F#4 D4 A3
              E5! E4 G4 E4 B4! E4 G4 E4 E5! E4 G4 E4 B4! G4 E4 B3         | E5! E4 G4 E4 C5! E4 G4 E4 E5! E4 G4 E4 C5! G4 E4 C4
              D5! D4 F#4 D4 A4! D4 F#4 D4 D5! D4 F#4 D4 A4! F#4 D4 A3     | D5! D4 G4 D4 B4! D4 G4 D4 D5! D4 F#4 D4 A4! F#4 D4 A3
              E5! E4 G4 E4 B4! E4 G4 E4 E5! E4 G4 E4 B4! G4 E4 B3         | E5! E4 A4 E4 C#5! E4 A4 E4 E5! E4 A4 E4 C#5! A4 E4 C#4
              E5! E4 G4 E4 C5! E4 G4 E4 E5! E4 G4 E4 C5! G4 E4 C4         | D#5! D#4 F#4 D#4 B4! D#4 F#4 D#4 D#5! D#4 F#4 D#4 B4! F#4 D#4 B3
              E5! E4 G4 E4 C5! E4 G4 E4 E5! E4 G4 E4 C5! G4 E4 C4         | D5! D4 G4 D4 B4! D4 G4 D4 D5! D4 G4 D4 B4! G4 D4 B3
              F5! F4 A4 F4 C5! F4 A4 F4 F5! F4 A4 F4 C5! A4 F4 C4         | E5! E4 G#4 E4 B4! E4 G#4 E4 E5! E4 G#4 E4 B4! G#4 E4 B3
              E5! E4 A4 E4 C5! E4 A4 E4 E5! E4 A4 E4 C5! A4 E4 C4         | D5! D4 F#4 D4 B4! D4 F#4 D4 D5! D4 F#4 D4 B4! F#4 D4 B3
              E5! E4 G4 E4 C5! E4 G4 E4 E5! E4 G4 E4 C5! G4 E4 C4         | D5! D4 F#4 D4 A4! D4 F#4 D4 D5! D4 F#4 D4 A4! F#4 D4 A3
              E5! E4 G4 E4 B4! E4 G4 E4 E5! E4 G4 E4 B4! G4 E4 B3         | E5! E4 A4 E4 C5! E4 A4 E4 E5! E4 A4 E4 C5! A4 E4 C4
              D5! D4 F#4 D4 A4! D4 F#4 D4 D5! D4 F#4 D4 A4! F#4 D4 A3     | D5! D4 G4 D4 B4! D4 G4 D4 D#5! D#4 F#4 D#4 B4! F#4 D#4 B3
              E5! E4 G4 E4 C5! E4 G4 E4 E5! E4 G4 E4 C5! G4 E4 C4         | E5! E4 A4 E4 C#5! E4 A4 E4 E5! E4 A4 E4 C#5! A4 E4 C#4
              D5! D4 F#4 D4 A4! D4 F#4 D4 D#5! D#4 F#4 D#4 B4! F#4 D#4 B3 | E5! E4 G4 E4 B4! E4 G4 E4 E5! E4 G4 E4 B4! G4 E4 B3
              E5! E4 G4 E4 C5! E4 G4 E4 E5! E4 G4 E4 C5! G4 E4 C4         | E5! E4 A4 E4 C5! E4 A4 E4 E5! E4 A4 E4 C5! A4 E4 C4
              F5! F4 A4 F4 C5! F4 A4 F4 F5! F4 A4 F4 C5! A4 F4 C4         | D#5! D#4 F#4 D#4 B4! D#4 F#4 D#4 D#5! D#4 F#4 D#4 B4! F#4 D#4 B3
          choir:
            program: 53
            gain: -3dB
            width: 0.5
            detune: 15
            early: 40ms
            effects: highpass 250 reverb 75 50 100
            notes: *chords
          hits:
            program: 62
            gain: 0dB
            early: 12ms
            effects: highpass 130 reverb 65 50 100 100 10 -5
            notes: |
              E3+B3! - . E3+B3! - . . . . . . . . . . . | %
              %                                         | C4+G4! - . C4+G4! - . . . . . . . . . . .
              E3+B3! . . E3+B3! . . . .                 | C4+G4! . . C4+G4! . . . .
              D4+A4! . . D4+A4! . . . .                 | G3+D4! . . G3+D4! . . . .
              E3+B3! . . E3+B3! . . . .                 | A3+E4! . . A3+E4! . . . .
              C4+G4! . . C4+G4! . . . .                 | B3+F#4! . . B3+F#4! . . . .
              C4+G4!< -                                 | G3+D4!< -
              F3+C4!< -                                 | E3+B3!< -
              A3+E4! - . A3+E4! - . . . . . . . . . . . | B3+F#4! - . B3+F#4! - . . . . . . . . . . .
              C4+G4! - . C4+G4! - . . . . . . . . . . . | D4+A4! - . D4+A4! - . . . . . . . . . . .
              E3+B3! . . E3+B3! . . . .                 | A3+E4! . . A3+E4! . . . .
              D4+A4! . . D4+A4! . . . .                 | G3+D4! . . G3+D4! . . . .
              C4+G4! . . C4+G4! . . . .                 | C#4+A4! . . C#4+A4! . . . .
              D4+A4! . . D4+A4! . . . .                 | E3+B3! . . E3+B3! . . . .
              C4+G4! . . C4+G4! . . . .                 | A3+E4! . . A3+E4! . . . .
              F3+C4! . . F3+C4! . . . .                 | B3+F#4! - . B3+F#4! - . B3+F#4! - . . B3+F#4! - B3+F#4! - B3+F#4! -
          drums:
            program: 17
            drums: true
            gain: -2dB
            width: 0.5
            effects: highpass 85 equalizer 400 1q -2 equalizer 4500 1q 4 compand 0.002,0.08 6:-60,-60,-24,-23,0,-7 -3 -90
            notes: |
              52! . 35 35 . . 35 35 52 . 35 35 . . 35 35 | 52 . 35 35 . . 35 35 52 35 35 35 50! 50 47! 47
              52! . 35 35 . . 35 35 52 . 35 35 . . 35 35 | 52 . 35 35 . . 35 35 . . . . . . . .

    stingers:
      combat:
        loudness: -21
        parts:
          left: {<<: *guitar, swell: [], notes: "E2+E3! . E2+E3! E2+E3! - - - - . . . . . . . ."}
          right: {<<: *guitar, program: 30, pan: 0.8, swell: [], notes: "E2+E3! . E2+E3! E2+E3! - - - - . . . . . . . ."}
          lead: {synth: *lead, effects: &plate highpass 150 equalizer 2300 0.7q -4 reverb 60 50 100 100 20 -6, notes: "B4! . D5! E5! - - /E4 - . . . . . . . ."}
          kit: {program: 17, drums: true, effects: *room, notes: "36+38! . 38! 36+38+49! . . . . . . . . . . . ."}
      boss:
        loudness: -21
        parts:
          siren: {synth: *twin, slide: 0.3s, effects: *plate, notes: "E4/E5! - /E4 - E4/E5! - /E4 - | E4/E5! - /E3> - . . . ."}
          hits: {program: 62, effects: *plate, notes: "E3+E4! . . E3+E4! . . E3+E4! . | E3+E4+E5! - . ."}
          left: {<<: *guitar, swell: [], notes: "E2+E3! - . E2+E3! - . E2+E3! . | E2+E3!> - . ."}
          right: {<<: *guitar, program: 30, pan: 0.8, swell: [], notes: "E2+E3! - . E2+E3! - . E2+E3! . | E2+E3!> - . ."}
          kit: {program: 17, drums: true, effects: *room, notes: "36+41+52! . . 36+41! . . 36+41! 43,41 | 36+41+49+57! . . ."}
      bonus:
        loudness: -21
        parts:
          chip: {synth: *chip, effects: *plate, notes: "E5 A5 B5 E6! A5 B5 E6! . . . . . . . . ."}
          marimba: {program: 13, gain: -2dB, effects: *plate, notes: "E4 A4 B4 E5! A4 B4 E5+B5! - . . . . . . . ."}
      victory:
        loudness: -21
        parts:
          lead: {synth: *lead, gain: 2dB, vibrato: *vibrato, effects: *plate, notes: "E5! - B4 E5 A5! - E5 A5 B5! - A5 B5 D6! - B5 D6 | D6/E6!> - - -"}
          twin: {synth: *twin, gain: -3dB, vibrato: *vibrato, effects: *plate, notes: "B4! - E4 B4 E5! - A4 E5 E5! - E5 E5 A5! - E5 A5 | A5/B5!> - - -"}
          left: {<<: *guitar, swell: [], notes: "E3+B3! . A2+E3! . E3+B3! . D3+A3! D3+A3! | E2+B2+E3!> - - -"}
          right: {<<: *guitar, program: 30, pan: 0.8, swell: [], notes: "E3+B3! . A2+E3! . E3+B3! . D3+A3! D3+A3! | E2+B2+E3!> - - -"}
          kit: {program: 17, drums: true, effects: *room, notes: "36+49! . 38 38 36+38! . 38 38 48! 48 45! 45 43! 43 38! 38! | 36+49+57!"}
      defeat:
        loudness: -21
        parts:
          lead: {synth: *lead, gain: 2dB, slide: 0.25s, effects: *plate, notes: "E5! B4 D5! A4 B4! - A4 - E4! - - - /E3> - - -"}
          dive: {program: 31, slide: 0.4s, effects: *amp, notes: "E3! - - - /E2> - - -"}
          kit: {program: 17, drums: true, effects: *room, notes: "36+52! . 45 . 43 . 41 . 36+41! . . . . . . ."}
