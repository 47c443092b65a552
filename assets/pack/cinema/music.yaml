format: 1

# The file is rendered from assets/sources/tour.yaml.
music:
  tour:
    bpm: 120
    loop_start: 89.8s    # it plays once: only the silence at its end goes round
    layers:
      score: {file: ../music/tour-score.ogg}
