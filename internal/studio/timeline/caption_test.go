package timeline_test

import "testing"

func TestALabelNeverFollowsAnothersRefusal(t *testing.T) {
	b := open(t, `cell: stealth
duration: 10s
barks:
  first: {like: mara.lamp, priority: 90}
  second: {like: mara.lamp, priority: 10}
script: [{at: 1s, do: bark, id: first}, {at: 1.2s, do: bark, id: second}]
`)
	diamond := b.Find("bark second outranked")
	for _, w := range b.Writing {
		if at := w.Bounds.Min.Add(w.Bounds.Max).Div(2); w.Text == "first" && at.Y >= diamond.Min.Y && at.Y < diamond.Max.Y && at.X > diamond.Min.X {
			t.Errorf("the bark that played is named at %v, after the refusal at %v", w.Bounds, diamond)
		}
	}
}
