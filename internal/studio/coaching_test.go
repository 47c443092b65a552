package studio_test

import (
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/coach"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/presentation"
)

const emptyFloor = "cell: stealth\nduration: 9s\nactors: [{id: a, pos: [9, 9]}]\n"

func TestMarkersAndStrokesAreSavedWithAReplay(t *testing.T) {
	d := playScene(t, emptyFloor, studio.Options{Start: presentation.Second})
	d.Press("Ctrl+M")
	d.Type("2s")
	d.Press("Enter")
	d.See("would be read as a time")
	d.Press("Ctrl+U")
	d.Type("look left")
	d.Press("Enter", "V")
	d.Click("Coach")
	picture := d.Find("Picture")
	middle := picture.Min.Add(picture.Max).Div(2)
	d.Drag(middle)
	d.See("A stroke needs 2 points or more")
	d.Drag(middle, middle.Add(image.Pt(40, 0)))
	d.Press("Ctrl+Z")
	d.Click("Arrow")
	d.Click("Red")
	d.Drag(middle.Sub(image.Pt(90, 60)), middle)

	d.Click("Draw by gamepad")
	d.Hands.Down, d.Hands.Left = []string{"PadA"}, ink.P(1, 0)
	d.Press("PadA")
	lifted := d.UI.In.Now.Add(80 * time.Millisecond)
	d.Await("the pen to move", func() bool { return d.UI.In.Now.After(lifted) })
	d.Hands.Down, d.Hands.Left = nil, ink.Pt{}
	d.Frame(nil)
	d.Press("PadB", "Space")
	d.Drag(middle, picture.Min)
	d.See("only while the replay is paused")

	d.Press("F5")
	d.See("Saved s.replay-1.yaml")
	s, err := presentation.Load("s.replay-1.yaml", presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := s.Markers(); len(got) != 1 || got[0] != (presentation.Marker{Tick: 60, Name: "look left"}) {
		t.Errorf("the markers are %v", got)
	}
	got := s.Drawing().Strokes
	if len(got) != 2 || got[0].At != presentation.Second || got[0].Tool != coach.Arrow || got[0].Color != "red" ||
		ink.P(got[0].Points[1][0]-960, got[0].Points[1][1]-540).Length() > 4 || got[1].Points[1][0] <= got[1].Points[0][0] {
		t.Errorf("the strokes are %s", s.Drawing().Node().Line())
	}
	if source, _ := os.ReadFile("s.yaml"); string(source) != emptyFloor {
		t.Errorf("the scene has become:\n%s", source)
	}
}

func TestASpectatorIsToldWhyNothingCanBeTouched(t *testing.T) {
	d := playScene(t, emptyFloor, studio.Options{Start: presentation.Second}, "spectator=true")
	for _, key := range []string{"Tab", "A", "F7"} {
		d.Shell.Say("")
		d.Press(key)
		d.See("A spectator's view is read-only")
	}
	d.Press("V")
	d.Click("Coach")
	d.Drag(image.Pt(300, 200), image.Pt(400, 250))
	d.Click("Spectate")
	d.See("Only the coach may draw, and a spectator may not")
	awaitReload(d, func() { d.Click("Watch as a spectator") })
	d.UI.Blur()
	holdUntil(d, "the controls", steered, "Tab")
}

func TestASpectatorsPanelsHoldNothingBeyondTheFeed(t *testing.T) {
	d := playScene(t, "cell: stealth\nduration: 90s\nactors: [{id: a, pos: [9, 9]}]\nscript: [{at: 0s, do: mark, name: seen}, {at: 89s, do: mark, name: secret}]\n",
		studio.Options{Start: presentation.Second}, "spectator=true")
	holds := func(mark string) bool {
		s := d.Session().Survey
		return s != nil && slices.ContainsFunc(s.Entries, func(e trace.Entry) bool { return e.ID == mark })
	}
	if d.Await("the past", func() bool { return holds("seen") }); holds("secret") {
		t.Error("a spectator is shown the future")
	}
	d.Press("V")
	d.Click("Spectate")
	awaitReload(d, func() { d.Click("Watch as a spectator") })
	d.Await("the whole scene", func() bool { return holds("secret") })
}
