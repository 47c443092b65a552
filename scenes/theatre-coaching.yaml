# A coach's debrief of the tactics showcase. Slow motion holds the picture three times, for the strokes that were drawn there.
format: 1
title: Tollbrook, the debrief
extends: tactics

theatre:
  markers:
    - {at: 1874t, name: in the open}
    - {at: 512t, name: the stone}
    - {at: 1204t, name: one each}
  strokes:
    - {at: 512t, for: 3.2s, in: 0.45s, color: red, points: [[1090, 505], [1030, 535], [1005, 620], [1035, 705], [1105, 735], [1172, 700], [1195, 615], [1165, 530], [1085, 490]]}
    - {at: 514t, for: 2.6s, in: 0.5s, tool: arrow, color: white, points: [[880, 420], [820, 630], [905, 850]]}
    - {at: 516t, for: 2s, in: 0.5s, tool: arrow, width: 12, points: [[1160, 310], [1290, 430], [1215, 570]]}

    - {at: 1204t, for: 3.4s, in: 0.5s, tool: arrow, color: "#ff7ac8", width: 10, points: [[560, 550], [700, 420], [905, 395]]}
    - {at: 1206t, for: 2.8s, in: 0.6s, tool: arrow, color: blue, width: 10, points: [[440, 690], [960, 900], [1545, 640]]}
    - {at: 1208t, for: 2.2s, in: 0.5s, tool: arrow, width: 10, points: [[705, 700], [990, 730], [1215, 640]]}
    - {at: 1209t, for: 1.9s, in: 0.4s, points: [[1270, 415], [1155, 450], [1115, 530], [1190, 610], [1340, 680], [1440, 620], [1445, 510], [1370, 435], [1250, 400]]}

    - {at: 1874t, for: 3.7s, in: 0.4s, color: white, points: [[965, 435], [905, 470], [885, 560], [910, 650], [980, 685], [1050, 645], [1070, 555], [1040, 465], [960, 420]]}
    - {at: 1876t, for: 3.1s, in: 0.4s, tool: arrow, color: red, width: 12, points: [[1390, 400], [1240, 330], [1105, 335]]}
    - {at: 1879t, for: 2.2s, in: 0.6s, tool: arrow, color: green, width: 12, points: [[870, 620], [690, 690], [650, 820], [790, 890]]}

script:
  - {at: 8.5s, do: slowmo, to: 0.05, in: 0.1s, hold: 3.5s, out: 0.3s}
  - {at: 8.5s, do: label, text: Turn him first, detail: "A stone for his eyes, a spade behind", pos: [19.5, 25.5], below: true, for: 0.3s}
  - {at: 20.05s, do: slowmo, to: 0.05, in: 0.05s, hold: 3.5s, out: 0.1s}
  - {at: 20.05s, do: label, text: One target each, detail: Nobody is left to raise the alarm, pos: [27.5, 16, 2.4], for: 0.3s}
  - {at: 31.2s, do: slowmo, to: 0.05, in: 0.1s, hold: 4s, out: 0.3s}
  - {at: 31.2s, do: label, text: The one mistake, detail: The wall was four steps away, pos: [28, 20.5], below: true, for: 0.3s}

expect:
  - {from: 0s, to: 512t, value: coach.strokes, is: 0}
  - {at: 518t, value: coach.strokes, is: 3}
  - {from: 9s, to: 20s, value: coach.strokes, is: 0}
  - {at: 1211t, value: coach.strokes, is: 4}
  - {at: 1882t, value: coach.strokes, is: 3}
  - {from: 32s, to: 45s, value: coach.strokes, is: 0}
