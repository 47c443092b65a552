package timeline_test

import "testing"

func TestTheKeysGoThroughTheHighlightsInOrder(t *testing.T) {
	b := open(t, `cell: tactical
duration: 4s
kinds: {dummy: {like: operative, health: 1, team: red}}
actors:
  - {id: zoe, pos: [5, 5], player: true}
  - {id: foe, kind: dummy, pos: [8, 5], passive: true}
  - {id: friend, kind: dummy, team: blue, pos: [8, 7], passive: true}
script:
  - {at: 1s, do: fire, actor: zoe, target: foe}
  - {at: 3s, do: fire, actor: zoe, target: friend}
`)
	for _, step := range [][2]string{{"Shift+Down", "kill"}, {"Shift+Down", "friendly-fire"}, {"Shift+Up", "kill"}} {
		b.Press(step[0])
		if got := b.Session().Selected; got == nil || got.Event != "highlight" || got.ID != step[1] {
			t.Fatalf("%s selects %+v, want the play %s", step[0], got, step[1])
		}
		b.Settle()
	}
}
