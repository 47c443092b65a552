package compare_test

import "testing"

func TestF4ReachesTheControls(t *testing.T) {
	r := open(t)
	r.Shell.Prefs.Panels.Inspector = false
	if r.Press("F4"); r.Focused() != "Tier: as played" {
		t.Errorf("the focus is on %q", r.Focused())
	}
	if r.Press("F4"); r.Focused() != "To start" {
		t.Errorf("and then on %q; want the timeline", r.Focused())
	}
}
