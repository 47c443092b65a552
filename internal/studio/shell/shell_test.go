package shell

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

type screenFunc func(*ui.Context)

func (f screenFunc) Run(u *ui.Context) { f(u) }

// named writes its name, with a star if it is live.
func named(name string) Screen {
	return screenFunc(func(u *ui.Context) {
		u.Label(u.Screen, name+map[bool]string{true: "*"}[u.Live()], u.Body)
	})
}

type rig struct {
	Shell
	ui       *ui.Context
	warnings strings.Builder
	writing  []ink.Writing
}

func newRig(t *testing.T) *rig {
	u, err := ui.New()
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{ui: u}
	r.Warnings, u.Watch = &r.warnings, func(w ink.Writing) { r.writing = append(r.writing, w) }
	r.Push("home", Page, named("home"))
	return r
}

// at runs a pass so many seconds in, and returns what it says.
func (r *rig) at(seconds float64, keys ...input.Key) string {
	r.Deliver()
	r.writing = nil
	r.ui.Pass(input.Reading{Now: time.UnixMilli(int64(1000 * seconds)), Keys: keys}, image.Pt(1280, 720), func() { r.Run(r.ui) })
	var words []string
	for _, w := range r.writing {
		words = append(words, w.Text)
	}
	return strings.Join(words, " ")
}

func TestAPageCoversWhatIsBeneathAndADialogDoesNot(t *testing.T) {
	r := newRig(t)
	for _, step := range []struct {
		do   func()
		want string
	}{
		{r.Pop, "home*"},
		{func() { r.Push("desk", Workspace, named("desk")) }, "desk*"},
		{func() { r.Push("menu", Dialog, named("menu")) }, "desk menu*"},
		{func() { r.Push("keys", Dialog, named("keys")) }, "desk menu keys*"},
		{func() { r.Remove("desk") }, "home menu keys*"},
		{r.Pop, "home menu*"},
	} {
		if step.do(); r.at(1) != step.want {
			t.Errorf("got %q, want %q", r.at(1), step.want)
		}
	}
	if r.at(1, input.Key{Name: "F11"}); !r.Fullscreen {
		t.Error("F11 does nothing in a dialog")
	}
}

func TestToastsReplaceOrStackAndThenLeaveTheWindowAtRest(t *testing.T) {
	r, wakes := newRig(t), 0
	r.Wake = func() { wakes++ }
	r.Say("one")
	r.Say("two")
	for _, n := range []int{1, 2, 3, 4, 5, 5} {
		r.Warn(fmt.Sprint("w", n))
	}
	if !r.Pending() || wakes != 8 {
		t.Errorf("8 posts woke the window %d times", wakes)
	}
	r.Say("three")
	for _, step := range []struct {
		at   float64
		want string
	}{{1, "home* w2 w3 w4 w5 three"}, {4, "home* w2 w3 w4 w5"}} {
		if got := r.at(step.at); got != step.want {
			t.Errorf("at %v s: got %q, want %q", step.at, got, step.want)
		}
	}
	if due := r.ui.Due(); !due.Equal(time.UnixMilli(8840)) {
		t.Errorf("the next pass is due at %d ms, want as the warnings start to fade", due.UnixMilli())
	}
	if r.at(8.92); r.writing[1].Opacity != 0.5 {
		t.Errorf("half way through its fade a toast is at %v", r.writing[1].Opacity)
	}
	if got := r.at(9); got != "home*" || !r.ui.Due().IsZero() {
		t.Errorf("at the end the screen says %q, and a pass is due at %v", got, r.ui.Due())
	}
	if got := strings.Count(r.warnings.String(), "v4preview: warning: w"); got != 6 {
		t.Errorf("%d warnings were printed, want 6", got)
	}
}

func TestAMessageKeepsOffThePictureIfItCan(t *testing.T) {
	r := newRig(t)
	r.Push("desk", Workspace, screenFunc(func(*ui.Context) { r.Ledge, r.Stage = ink.B(100, 5, 200, 28), ink.B(0, 40, 900, 400) }))
	for text, where := range map[string]image.Rectangle{"Short": image.Rect(100, 5, 300, 33), strings.Repeat("long ", 500): image.Rect(0, 40, 900, 140)} {
		r.Say(text)
		if r.at(1); len(r.writing) == 0 {
			t.Errorf("%.10q is not shown", text)
		}
		for _, w := range r.writing {
			if !w.Bounds.In(where) {
				t.Errorf("%.10q is at %v, outside %v", text, w.Bounds, where)
			}
		}
	}
}
