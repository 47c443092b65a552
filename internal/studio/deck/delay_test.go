package deck

import (
	"testing"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

func TestASpectatorWaits30SecondsAndNeverPassesTheFeed(t *testing.T) {
	const second = units.Second
	playScene(t, loadText(t, scene+"theatre: {spectator: {}}\n"), 0, func(r *rig) {
		r.Air()
		r.Seek(5 * second)
		r.Play()
		if at := r.pass(29900 * ms); at != 0 || testtone.Bursts(r.taken) != nil {
			t.Fatalf("before the feed begins the picture is at %v, with sound at %v", at, testtone.Bursts(r.taken))
		}
		r.near("the wait", r.View().Edge, -100*ms, 2*ms)
		r.near("a second into the feed", r.pass(1100*ms), second-latency, 20*ms)
		r.Pause()
		r.pass(2 * second)
		r.Seek(7 * second)
		r.near("a seek past the feed", r.pass(100*ms), 3*second, 20*ms)
		r.Seek(0)
		r.SetRate(4)
		r.Play()
		for range 20 {
			if at, edge := r.pass(100*ms), r.View().Edge; at > edge {
				t.Fatalf("fast play is at %v, and the feed at %v", at, edge)
			}
		}
		if v := r.View(); v.Rate != 1 || v.Edge-v.Frame.Time() > second {
			t.Errorf("it plays at %vx, %v behind the feed", v.Rate, v.Edge-v.Frame.Time())
		}
	})
}

func TestASpectatorWhoJoinsLateDoesNotWait(t *testing.T) {
	playScene(t, loadText(t, scene+"theatre: {spectator: {}}\n"), 2*units.Second, func(r *rig) {
		r.Air()
		r.near("the picture", r.pass(500*ms), 2500*ms-latency, 20*ms)
	})
}
