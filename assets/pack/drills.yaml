format: 1

# The build order and the parry trainer.
sounds:
  drill.on-time: &chime
    bus: ui
    category: ui
    patch:
      length: 0.6s
      peak: -19dB
      layers: [{wave: sine, pitch: 784, attack: 3ms, decay: 0.35s, fm: {ratio: 2, index: 1.5, decay: 0.2s}, repeat: {times: 3, over: 0.16s, notes: [0, 7, 12]}}]
  drill.early:
    <<: *chime
    patch:
      length: 0.4s
      peak: -21dB
      layers: [{wave: sine, pitch: 1175, attack: 3ms, decay: 0.16s, repeat: {times: 2, over: 0.1s, notes: [0, 1]}}]
  drill.late:
    <<: *chime
    patch:
      length: 0.65s
      peak: -19dB
      layers: [{wave: saw, pitch: 294, attack: 5ms, decay: 0.35s, lowpass: 1100, repeat: {times: 2, over: 0.18s, notes: [0, -5]}}]

reactions:
  drill-on-time: {when: {event: build_order, result: on_time}, sound: drill.on-time, placed: false}
  drill-early: {when: {event: build_order, result: early}, sound: drill.early, placed: false}
  drill-late: {when: {event: build_order, result: late}, sound: drill.late, placed: false}
  drill-parried: {when: {event: parry_drill, result: parried}, after: 0.15s, sound: drill.on-time, placed: false}
  drill-missed: {when: {event: parry_drill, result: missed}, sound: drill.late, placed: false}
