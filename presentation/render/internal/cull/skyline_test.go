package cull

import "testing"

func TestItTakesTwoPeopleToHideAThird(t *testing.T) {
	var s Skyline
	s.Clear()
	if s.Add(-0.2, 0.2, -0.5, 0.1); s.Hides(-0.05, 0.05, -0.1, 0) {
		t.Error("one is enough")
	}
	s.Add(-0.1, 0.1, -0.3, 0.05)
	for _, c := range []struct {
		name                   string
		left, right, foot, top float32
		want                   bool
	}{
		{"behind both", -0.05, 0.05, -0.1, 0.04, true},
		{"taller than the second", -0.05, 0.05, -0.1, 0.06, false},
		{"wider than the second", -0.05, 0.15, -0.1, 0.04, false},
		{"on a storey below", -0.05, 0.05, -0.6, -0.4, false},
		{"off to the side", 3, 4, -0.1, 0, false},
	} {
		if got := s.Hides(c.left, c.right, c.foot, c.top); got != c.want {
			t.Errorf("%s: hidden is %t", c.name, got)
		}
	}
}
