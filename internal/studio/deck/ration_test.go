package deck

import (
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

func TestARationedDeckPlaysOnButWaitsAfterAnyOtherMove(t *testing.T) {
	for name, move := range map[string]func(*rig){
		"a seek":   func(r *rig) { r.Seek(units.Second) },
		"a player": func(r *rig) { r.Steer(engine.Input{}) },
		"a rate":   func(r *rig) { r.SetRate(2) },
	} {
		t.Run(name, func(t *testing.T) {
			play(t, 0, func(r *rig) {
				lift := r.Ration()
				r.near("the picture", r.pass(500*ms), 500*ms-latency, 2*lump+fade)
				move(r)
				held := r.pass(200 * ms)
				r.near("the waiting picture", r.pass(300*ms), held, 0)
				if lift(); r.pass(500*ms) < held+200*ms || r.Underruns() != (Underruns{}) {
					t.Errorf("from %v it went to %v, with the underruns %+v", held, r.View().Frame.Time(), r.Underruns())
				}
			})
		})
	}
}

func TestADeckIsStockedOnlyOnceItHasRunAhead(t *testing.T) {
	assemble(t, load(t), 0, func(r *rig) {
		lift := r.Ration()
		r.Seek(units.Second)
		if r.pass(300 * ms); r.Stocked() {
			t.Error("it is stocked with nothing in hand")
		}
		lift()
		if r.pass(50 * ms); !r.Stocked() {
			t.Error("it is not stocked")
		}
	})
}
