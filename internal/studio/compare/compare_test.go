package compare_test

import (
	"fmt"
	"image"
	"maps"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
	"weak"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// The scene asks for a puff 20 times a second, and each lasts 2 s. A tier of 32 systems has to refuse some.
const scene = `cell: stealth
duration: 6s
content: [base.yaml]
actors: [{id: mara, pos: [8, 8], player: true}]
script:
  - {at: 0s, every: 3t, do: cue, id: puff, pos: [10, 8]}
  - {at: 0.2s, do: slowmo, id: lull}
`

const base = `cues: {puff: {bucket: medium, life: 2s, emitters: {bits: {count: 20}}}}
slowmos: {lull: {to: 0.6, in: 0.1s, hold: 0.5s, out: 0.1s}}
`

const slower = "slowmos: {lull: {to: 0.2}}\n"

type rig struct {
	*drive.Driver
	t      *testing.T
	folder string
}

func open(t *testing.T) *rig {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	r := &rig{t: t, folder: t.TempDir()}
	r.write("base.yaml", base)
	r.write("slower.yaml", slower)
	r.Driver = drive.Start(t, studio.Options{Name: r.write("s.yaml", scene), Start: 3 * units.Second})
	r.Press("C")
	r.match()
	return r
}

func (r *rig) write(name, text string) string {
	name = filepath.Join(r.folder, name)
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		r.t.Fatal(err)
	}
	return name
}

func (r *rig) pictures() []easel.Picture { return r.Shell.Easel.Pictures() }

// match waits until both sides are at the playhead.
func (r *rig) match() (a, b presentation.Frame) {
	r.t.Helper()
	r.Settle()
	r.Await("both sides", func() bool {
		p := r.pictures()
		return len(p) == 2 && !r.Says("Loading") && math.Abs(p[1].Frame.WorldTime()-r.Session().View.Frame.WorldTime()) < 1
	})
	return r.pictures()[0].Frame, r.pictures()[1].Frame
}

// choosePack gives the second side one, by its name in the list.
func (r *rig) choosePack(name string) {
	r.Click("Pack: none")
	r.Click(name)
}

// expectFresh checks a Frame against a show of its own.
func (r *rig) expectFresh(got presentation.Frame, o presentation.Options) {
	r.t.Helper()
	s, err := presentation.Load(filepath.Join(r.folder, "s.yaml"), o)
	if err != nil {
		r.t.Fatal(err)
	}
	show := presentation.NewShow(s)
	show.Seek(got.Time())
	values := maps.Collect(got.Values())
	for name, want := range show.Frame().Values() {
		if values[name].String() != want.String() {
			r.t.Errorf("%s is %v, and %v in a fresh show", name, values[name], want)
		}
	}
}

func TestTheSecondSideIsAFreshShowInItsTier(t *testing.T) {
	r := open(t)
	a, b := r.match()
	r.expectFresh(a, presentation.Options{})
	r.expectFresh(b, presentation.Options{Settings: []string{"quality=switch2-performance"}})
	refused := 0
	s, _ := presentation.Load(filepath.Join(r.folder, "s.yaml"), presentation.Options{Settings: []string{"quality=switch2-performance"}})
	for e := range s.Log() {
		if e.Event == "cue" && e.Result != "spawned" && e.Time <= b.Time() {
			refused++
		}
	}
	if refused == 0 || !r.Says(fmt.Sprintf("32 systems %d refused", refused)) {
		t.Errorf("want 32 systems and %d refused under the second side:\n%s", refused, r.Text())
	}

	r.Press("F6", "Right") // which changes the tier that the open scene is played with
	if a, b = r.match(); a.Effects().State.Tier() != "pc-ultra" {
		t.Errorf("the first side is in %s", a.Effects().State.Tier())
	}
	r.expectFresh(b, presentation.Options{Settings: []string{"quality=switch2-performance"}})
}

func TestBothSidesAreAtOneTickThoughAPackChangesSlowMotion(t *testing.T) {
	r := open(t)
	r.choosePack("slower.yaml")
	a, b := r.match()
	if b.Time() <= a.Time() {
		t.Fatalf("the sides are at %v and %v, so the pack slows nothing", a.Time(), b.Time())
	}
	r.expectFresh(b, presentation.Options{Content: []string{filepath.Join(r.folder, "slower.yaml")}, Settings: []string{"quality=switch2-performance"}})

	d := r.Session().Deck
	d.SetLoop(deck.Span{From: units.Second / 10, To: units.Second})
	d.SetRate(4)
	d.Play()
	loops, last := 0, a.WorldTime()
	r.Await("the loop to go round", func() bool {
		a, b := r.pictures()[0].Frame, r.pictures()[1].Frame
		if math.Abs(a.WorldTime()-b.WorldTime()) >= 1 { // a sample
			t.Fatalf("the sides are at %v and %v in the world", a.WorldTime(), b.WorldTime())
		}
		if a.WorldTime() < last {
			loops++
		}
		last = a.WorldTime()
		return loops == 3
	})
}

func TestTheSecondSideHasAuditionsAndSavedEdits(t *testing.T) {
	r := open(t)
	r.Session().Deck.Seek(units.Second / 10)
	r.match()
	step, _ := yamldoc.ParseJSON([]byte(`{"do": "cue", "id": "puff", "pos": [9, 9], "as": "mine"}`), yamldoc.Pos{File: yamldoc.Stream("feed"), Line: 1})
	prompt, err := r.Session().View.Scene.Prompter().Read(step)
	if err != nil {
		t.Fatal(err)
	}
	r.Session().Amend(func(show *presentation.Show) { show.Perform(prompt) })
	r.Await("the audition", func() bool { return len(r.Session().View.Scene.LiveSteps()) == 1 })
	r.Session().Deck.Step(3)
	r.Await("the audition on the second side", func() bool { return r.pictures()[1].Frame.Running("mine") })

	r.choosePack("slower.yaml")
	r.match()
	r.write("slower.yaml", "cells: {stealth: {camera: first-person}}\n")
	r.Await("the second side's pack", func() bool { p := r.pictures(); return len(p) == 2 && p[1].Frame.Camera().Eyes })
	r.write("s.yaml", scene+"settings: {camera: overhead}\n")
	r.Await("the scene", func() bool { p := r.pictures(); return len(p) == 2 && !p[1].Frame.Camera().Eyes })
	if a, b := r.match(); a.Camera() != b.Camera() || !b.Running("mine") {
		t.Errorf("after the reload the cameras are %+v and %+v, or the audition is lost", a.Camera(), b.Camera())
	}
}

func TestABrokenSaveLeavesBothSidesAtTheLastGoodVersion(t *testing.T) {
	r := open(t)
	r.choosePack("slower.yaml")
	r.match()
	r.write("s.yaml", "cell: [")
	r.See("The last good version plays on")
	time.Sleep(400 * time.Millisecond) // longer than a side leaves its files unlooked at
	if r.Frame(nil); len(r.pictures()) != 2 || r.Says("This side does not load") {
		t.Errorf("the screen says:\n%s", r.Text())
	}
}

func TestAPackThatDoesNotLoadHarmsNothing(t *testing.T) {
	r := open(t)
	r.write("bad.yaml", "cues: {puff: {lief: 1s}}\n")
	r.Click("Pack: none")
	r.Click("Or type a path")
	r.Type("bad.yaml")
	r.Press("Enter")
	r.See("This side does not load")
	r.See("lief")
	r.Press("Right")
	r.Await("the first side to move on", func() bool { p := r.pictures(); return len(p) == 1 && p[0].Frame.Time() > 3*units.Second })
	r.write("bad.yaml", slower)
	if r.match(); r.Says("does not load") || r.Session().Reloads != 0 {
		t.Errorf("after %d reloads of the open scene it says:\n%s", r.Session().Reloads, r.Text())
	}
}

func TestEitherSideCanBeHeard(t *testing.T) {
	r := open(t)
	left := r.Find("Tier: as played")
	pack := filepath.Join(r.folder, "slower.yaml")
	r.Frame(func(in *input.Reading) { in.Dropped = []string{pack} })
	r.See("standard, slower.yaml")
	if r.match(); r.Find("Heard").Min.X > r.Size.X/2 || r.Find("Tier: as played") != left {
		t.Error("a dropped pack is not heard on the first side")
	}
	r.Click("Hear")
	r.Await("the swap", func() bool { return len(r.Session().Options.Content) == 0 && r.Session().Reloads == 2 })
	a, _ := r.match()
	if r.Find("Heard").Min.X < r.Size.X/2 {
		t.Error("the second side is not the one that is heard")
	}
	r.expectFresh(a, presentation.Options{Content: []string{pack}})
}

func TestTheWipeIsDraggedAndLeavingFreesTheSecondSide(t *testing.T) {
	r := open(t)
	r.Click("Wipe")
	area := r.pictures()[0].Area
	r.Drag(area.Min.Add(area.Max).Div(2), area.Min.Add(image.Pt(100, 50)))
	if p := r.pictures()[1]; p.Area != area || p.Wiped < 99 || p.Wiped > 101 {
		t.Errorf("the second side covers %v from %d pixels in, want %v from 100", p.Area, p.Wiped, area)
	}
	renderer := weak.Make(r.pictures()[1].Renderer)
	r.Press("C")
	r.Await("its renderer to be collected", func() bool { runtime.GC(); return renderer.Value() == nil })
}
