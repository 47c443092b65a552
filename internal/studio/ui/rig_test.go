package ui

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
)

// rig works one screen at 1280x720, where a unit is a pixel. A pass takes 10 ms.
type rig struct {
	*Context
	t       *testing.T
	hands   input.Reading
	screens func()
	words   []string
}

func newRig(t *testing.T, manner Manner, screen func(u *Context)) *rig {
	u, err := New()
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Context: u, t: t, hands: input.Reading{Now: time.Unix(1, 0), Cursor: ink.P(-1, -1)}}
	r.screens = func() { u.Layer("screen", manner, true, func() { screen(u) }) }
	u.Watch = func(w ink.Writing) { r.words = append(r.words, w.Text) }
	r.pass(func(*input.Reading) {})
	return r
}

// pass runs one with something happening in it, and one with nothing.
func (r *rig) pass(happen func(*input.Reading)) {
	for _, change := range []func(*input.Reading){happen, func(*input.Reading) {}} {
		r.hands.Now, r.words = r.hands.Now.Add(10*time.Millisecond), nil
		in := r.hands
		change(&in)
		r.Pass(in, image.Pt(1280, 720), r.screens)
	}
}

func (r *rig) wait(d time.Duration) {
	r.hands.Now = r.hands.Now.Add(d)
	r.pass(func(*input.Reading) {})
}

func (r *rig) press(names string) {
	for name := range strings.FieldsSeq(names) {
		key := input.Key{Name: name}
		if chars := []rune(name); len(chars) == 1 {
			key = input.Key{Name: strings.ToUpper(name), Char: chars[0]}
		}
		r.pass(func(in *input.Reading) { in.Keys = []input.Key{key} })
	}
}

func (r *rig) point(x, y float32) {
	r.hands.Cursor = ink.P(x, y)
	r.wait(0)
}

func (r *rig) down(x, y float32) {
	r.hands.Cursor, r.hands.Down = ink.P(x, y), []string{"MouseLeft"}
	r.pass(func(in *input.Reading) { in.Pressed = in.Down })
}

func (r *rig) up() {
	r.hands.Down = nil
	r.wait(0)
}

func (r *rig) click(x, y float32) {
	r.down(x, y)
	r.up()
}

func (r *rig) focused() Control {
	if i := slices.IndexFunc(r.Controls(), func(c Control) bool { return c.Focused }); i >= 0 {
		return r.Controls()[i]
	}
	return Control{}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
