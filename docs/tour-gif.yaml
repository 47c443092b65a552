# The picture at the head of the README: each cell's title in the tour, and its logo. make docs records it.
format: 1
title: The tour in brief

each_clip: {scene: tour, for: 1.1s, subtitles: false}
clips:
  - {from: creep+0.1s}
  - {from: tactics+1.4s}
  - {from: tactical+1.55s}
  - {from: arpg+0.8s}
  - {from: arcade+1.1s}
  - {from: rts+1.55s}
  - {from: verdict+0.6s, for: 0.6s}
  - {from: verdict+4s, for: 1.3s}
