package paint

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// strained returns a reading with the widest figures and names, and with every notice refused at random places:
// some together, some outside the picture, and some behind the camera.
func strained(random *rand.Rand) *budget.Reading {
	var l budget.Ledger
	long := strings.Repeat("wide.", 30)
	load := budget.Load{Caps: budget.Caps{Tier: long, Scale: 1.25, Particles: 64000, Room: 57600, Systems: 128}, Running: 288, Reserved: 57600, Worn: 6400}
	l.Note(load)
	for i := range 60 {
		spread := []int{2000, 30000}[random.IntN(2)]
		pos := units.Vec{X: units.MM(random.IntN(2*spread) - spread), Y: units.MM(random.IntN(2*spread) - spread), Z: units.MM(random.IntN(9) - 1)}
		l.Refuse(0, pos, budget.Refusal{
			Cue: long, Reason: budget.Reason(i % 6), Of: "background", Needs: 64000, Taken: 160, Limit: 160, Frees: 7200 * units.Second,
			Holders: []budget.Holder{{Cue: long, Systems: 100, Share: 100}, {Cue: "b", Systems: 60, Share: 60}},
		})
	}
	r := &budget.Reading{Now: float64(units.Second), Load: load, Alive: 64000, Buckets: []budget.Slots{{Name: "background", Limit: 160, Left: slices.Repeat([]float32{1}, 160)}}}
	l.Read(r)
	return r
}

func TestTheBudgetsWordsAreLegibleSafeAndApart(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, size := range []image.Point{{960, 720}, {2560, 720}} {
		e := newEasel(t, size.X, size.Y)
		for range 4 {
			var all []ink.Writing
			e.canvas.Watch = func(w ink.Writing) { all = append(all, w) }
			e.DrawBudget(e.dst, strained(random), func(p geom.Vec) (x, y float32, ok bool) {
				return float32(size.X)/2 + 60*p.X, float32(size.Y)/2 + 60*p.Y, p.Z >= 0
			})
			for i, w := range all {
				if w.Size < 12 || !w.Bounds.In(titleSafeOf(size)) {
					t.Errorf("at %v, %q is %g pixels high, at %v", size, w.Text, w.Size, w.Bounds)
				}
				if j := slices.IndexFunc(all[:i], func(v ink.Writing) bool { return v.Bounds.Overlaps(w.Bounds) }); j >= 0 {
					t.Errorf("at %v, %q lies over %q", size, w.Text, all[j].Text)
				}
			}
			for _, reason := range []string{"UNKNOWN", "COOLDOWN", "MAX ACTIVE", "BACKGROUND FULL", "SYSTEMS  ×", "PARTICLES  ×"} {
				if !slices.ContainsFunc(all, func(w ink.Writing) bool { return strings.HasPrefix(w.Text, reason) }) {
					t.Errorf("at %v, nothing in the world is marked %s", size, reason)
				}
			}
		}
	}
}

func TestAHUDsWordsMakeRoomForThePanel(t *testing.T) {
	models, layouts := mixes(t, 2), hudtest.Start(t, hudtest.Skirmish).Layouts
	e, panel := newEasel(t, 640, 360), image.Rect(608-budgetWidth/3, 18, 608, 18+budgetHeight/3)
	for _, shown := range []bool{false, true} {
		var under []string
		e.canvas.Watch = func(w ink.Writing) {
			if w.Bounds.Overlaps(panel) {
				under = append(under, w.Text)
			}
		}
		v := e.view(models[1], 5*units.Second, 0)
		v.Budget, v.Project = shown, nil
		if e.Draw(e.dst, layouts.Get("rts"), models[1], v); (under == nil) != shown {
			t.Errorf("with the overlay %v, these are where its panel goes: %q", shown, under)
		}
	}
}

func TestARefusalOutOfSightIsMarkedAtTheEdge(t *testing.T) {
	field, middle := ink.B(0, 0, 100, 100), ink.P(50, 50)
	for _, c := range []struct {
		at, want ink.Pt
		ahead    bool
	}{
		{ink.P(20, 30), ink.P(20, 30), true},
		{ink.P(250, 90), ink.P(100, 60), true},
		{ink.P(50, -400), ink.P(50, 0), true},
		{ink.P(50, 50), ink.P(50, 100), false},
		{ink.P(40, 46), ink.P(0, 75), false},
	} {
		if got := keepInView(c.at, c.ahead, middle, field, nil); got.at.Sub(c.want).Length() > 0.01 || (got.beyond == ink.Pt{}) != (c.at == c.want) {
			t.Errorf("%v is marked as %+v, want at %v", c.at, got, c.want)
		}
	}
}

func BenchmarkBudget(b *testing.B) {
	e, r := newEasel(b, 1280, 720), strained(rand.New(rand.NewPCG(3, 4)))
	probe := ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
	for b.Loop() {
		e.DrawBudget(e.dst, r, func(p geom.Vec) (x, y float32, ok bool) { return 640 + 60*p.X, 360 + 60*p.Y, true })
		probe.DrawImage(e.dst, nil)
		probe.At(0, 0) // waits for the driver
	}
}
