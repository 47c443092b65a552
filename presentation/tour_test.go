package presentation

import (
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// The tour's clips start from marks in the showcases, so retiming one of those can move a blow off the score's beat.
func TestTheToursBlowsLandOnTheirBeats(t *testing.T) {
	if testing.Short() {
		t.Skip("runs every showcase")
	}
	tour := open(t, "tour")
	for _, blow := range []struct {
		beat         float64 // seconds into the tour
		event, actor string
	}{
		{13, "light", "mara"}, {14, "spotted", "guard"}, {17, "died", "guard"},
		{21.5, "burst", "wren"}, {26, "burst", "odo"},
		{32, "hit", "reyes"}, {33.5, "died", "marksman"}, {34.5, "burst", "grenadier"}, {36, "breach", "reyes"},
		{42, "parry", "suen"}, {44.5, "transform", "keeper"}, {47, "quake", "keeper"},
		{51.5, "collected", "rook"}, {56.5, "exploded", "idol"}, {66, "died", "consort"},
		{68, "burst", "reyes"}, {69, "parry", "suen"}, {71, "fired", "guard"}, {73.5, "hit", "odo"}, {74, "fired", "lind"},
		{75.5, "burst", "suen"}, {76, "fired", "mara"}, {76.5, "fired", "patrol"}, {77, "fired", "marksman"},
		{77.5, "died", "low-fist"}, {78, "died", "queen"}, {78.5, "quake", "keeper"}, {80, "died", "pillbox-1"},
		{82, "finisher", "suen"},
	} {
		beat := units.FromSeconds(blow.beat)
		c := tour.edit.clips[tour.edit.index(units.Tick(beat/units.TickLength))]
		const slack = 3 * units.TickLength / 2
		from, to := c.sample(float64(beat))-Time(c.Speed*float64(slack)), c.sample(float64(beat+slack))

		start := slices.IndexFunc(c.footage.checkpoints, func(m *moment) bool { return m.time() >= from })
		if start < 0 {
			start = len(c.footage.checkpoints)
		}
		landed := false
		for m := c.footage.checkpoints[max(start-1, 0)].clone(); m.time() <= to && !m.world.Ended(); m.step(c.footage.scene.take) {
			for _, e := range m.log {
				landed = landed || m.time() >= from && e.Event == blow.event && e.Actor == blow.actor
			}
		}
		if !landed {
			t.Errorf("at %v the clip %s has no %q by %s; move its from, in scenes/tour.yaml", beat, c.ID, blow.event, blow.actor)
		}
	}
}
