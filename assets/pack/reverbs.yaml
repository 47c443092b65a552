format: 1

# A stage names one with `reverb`. Out of doors the tail is faint and the echoes carry the place; indoors the tail does.
reverbs:
  none: {tail: -120dB, early: -120dB}     # for a scene that extends one with a reverb

  street:       # stone fronts 12 m apart: a quick flutter from side to side, and the far end of the street
    {tail: -15dB, early: -14dB, decay: 1.2s, bass: 0.85, treble: 0.5, size: 12, predelay: 25ms, low_cut: 140, high_cut: 8000,
     echoes: [{at: 68ms, gain: -17dB, pan: -0.8}, {at: 109ms, gain: -19dB, pan: 0.8}, {at: 171ms, gain: -23dB, pan: -0.6},
              {at: 263ms, gain: -25dB, pan: 0.4}, {at: 440ms, gain: -27dB, pan: -0.1}]}
  harbour:      # wet concrete and steel containers, then sheds across the water
    {tail: -15dB, early: -17dB, decay: 1.9s, bass: 0.9, treble: 0.45, size: 22, predelay: 35ms, low_cut: 130, high_cut: 7000,
     echoes: [{at: 127ms, gain: -20dB, pan: 0.7}, {at: 296ms, gain: -23dB, pan: -0.6}, {at: 590ms, gain: -27dB, pan: 0.2}]}
  farmland:     # soft ground and open sky: a barn, and two lines of trees
    {tail: -19dB, early: -22dB, decay: 1.5s, bass: 0.8, treble: 0.3, size: 45, predelay: 60ms, low_cut: 160, high_cut: 4500,
     echoes: [{at: 155ms, gain: -22dB, pan: -0.5}, {at: 405ms, gain: -24dB, pan: 0.7}, {at: 730ms, gain: -29dB, pan: -0.3}]}
  temple:       # a walled court under snow, which takes the treble, with a mountain behind
    {tail: -11.5dB, early: -16dB, decay: 2.3s, bass: 1.1, treble: 0.35, size: 26, predelay: 40ms, low_cut: 110, high_cut: 6500,
     echoes: [{at: 142ms, gain: -22dB, pan: 0.3}, {at: 660ms, gain: -29dB, pan: -0.4}]}
  mesa:         # a wide, hard basin with cliffs a long way off
    {tail: -15dB, early: -23dB, decay: 2.1s, bass: 1, treble: 0.35, size: 60, predelay: 70ms, low_cut: 120, high_cut: 6000,
     echoes: [{at: 235ms, gain: -21dB, pan: -0.7}, {at: 410ms, gain: -23dB, pan: 0.7}, {at: 770ms, gain: -27dB, pan: -0.2}]}
  canyon:       # rock on both sides, which throws a shot back and forth for seconds
    {tail: -15dB, early: -22dB, decay: 3.4s, bass: 1.15, treble: 0.3, size: 80, predelay: 90ms, low_cut: 90, high_cut: 7000,
     echoes: [{at: 270ms, gain: -11dB, pan: -0.8}, {at: 455ms, gain: -14dB, pan: 0.8}, {at: 710ms, gain: -17dB, pan: -0.5},
              {at: 935ms, gain: -21dB, pan: 0.5}, {at: 1.22s, gain: -24dB, pan: -0.1}]}
  jungle:       # trunks and leaves scatter the middle, and let the bass go
    {tail: -13dB, early: -17dB, decay: 0.95s, bass: 0.55, treble: 0.45, size: 8, predelay: 12ms, low_cut: 240, high_cut: 6000}

  room:         # furnished, 4 m across
    {tail: -11dB, early: -9dB, decay: 0.4s, bass: 1.15, treble: 0.6, size: 4, predelay: 6ms, low_cut: 90, high_cut: 9000}
  bunker:       # small, bare concrete: bright and booming
    {tail: -6dB, early: -8dB, decay: 1.1s, bass: 1.5, treble: 0.65, size: 5, predelay: 7ms, low_cut: 70, high_cut: 11000}
  warehouse:    # thin steel sheets, which let the bass out
    {tail: -9dB, early: -12dB, decay: 1.8s, bass: 0.75, treble: 0.55, size: 20, predelay: 24ms, low_cut: 120, high_cut: 10000,
     echoes: [{at: 118ms, gain: -20dB, pan: 0.3}]}
  hall:         # stone and timber: long, warm and even
    {tail: -8dB, early: -13dB, decay: 2.5s, bass: 1.25, treble: 0.45, size: 28, predelay: 30ms, low_cut: 80, high_cut: 9000}
  cave:         # dark and very long, with side chambers
    {tail: -6dB, early: -11dB, decay: 4.2s, bass: 1.4, treble: 0.25, size: 18, predelay: 28ms, low_cut: 60, high_cut: 4500,
     echoes: [{at: 187ms, gain: -17dB, pan: 0.6}, {at: 342ms, gain: -20dB, pan: -0.7}]}
  tunnel:       # near walls, and a narrow sound that runs away and comes back from the ends
    {tail: -8dB, early: -8dB, decay: 3s, bass: 1.3, treble: 0.35, size: 5, predelay: 10ms, low_cut: 80, high_cut: 6000, width: 0.45,
     echoes: [{at: 160ms, gain: -15dB}, {at: 325ms, gain: -19dB}, {at: 495ms, gain: -23dB}, {at: 670ms, gain: -27dB}]}
