// Package drive works the studio as a user would, with no window: by keys, by the mouse, and by what the screen says.
// It is for tests, and for the manual's pictures.
package drive

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// patience bounds every wait. Only a failure takes that long.
const patience = 60 * time.Second

// Reporter is what a Driver needs of a testing.T.
type Reporter interface {
	Helper()
	Fatal(args ...any)
	Cleanup(func())
}

// Driver is a studio and a user's hands. Its shows play in real time, in silence.
type Driver struct {
	*studio.App
	Size     image.Point
	Hands    input.Reading // what is held, and where the cursor is
	Warnings bytes.Buffer
	Ahead    time.Duration // how far the studio's clock has been put forward; that of its shows never is
	Writing  []ink.Writing // all the text of the last pass, on covered screens' panels too

	t    Reporter
	pass int // that Writing is of
}

// Start opens the studio. If the Options have a Name, it waits for that scene, and pauses it at their Start.
func Start(t Reporter, o studio.Options) *Driver {
	t.Helper()
	d := &Driver{t: t, Size: o.Size}
	if d.Size == (image.Point{}) {
		d.Size = image.Pt(1280, 720)
	}
	ctx, cancel := context.WithCancel(context.Background())
	o.Silent, o.Warnings = true, &d.Warnings
	var err error
	if d.App, err = studio.NewApp(ctx, o); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		d.Close()
		cancel()
	})
	d.UI.Watch = func(w ink.Writing) {
		if d.pass != d.UI.Passes() {
			d.pass, d.Writing = d.UI.Passes(), d.Writing[:0]
		}
		d.Writing = append(d.Writing, w)
	}
	if o.Name != "" && o.Scene == nil {
		d.Shell.Open(o.Name)
	}
	if d.Settle(); o.Name != "" {
		if d.Session() == nil {
			t.Fatal("the scene did not open: ", d.Text(), d.Warnings.String())
		}
		d.Session().Deck.Pause()
		d.Session().Deck.Seek(o.Start)
		d.Settle()
	}
	return d
}

// Session returns the open scene, or nil.
func (d *Driver) Session() *session.Session { return d.Shell.Session }

// Frame runs a frame with something happening in it, and then one with nothing. happen may be nil.
func (d *Driver) Frame(happen func(*input.Reading)) {
	if happen != nil {
		in := d.Hands
		in.Now = time.Now().Add(d.Ahead)
		happen(&in)
		d.Step(in, d.Size)
	}
	d.Hands.Now = time.Now().Add(d.Ahead)
	d.Step(d.Hands, d.Size)
	if d.pass != d.UI.Passes() {
		d.Writing = d.Writing[:0]
	}
}

// Await runs frames until something is so.
func (d *Driver) Await(what string, met func() bool) {
	d.t.Helper()
	deadline := time.Now().Add(patience)
	for d.Frame(nil); !met(); d.Frame(nil) {
		if time.Sleep(8 * time.Millisecond); time.Now().After(deadline) {
			d.t.Fatal(fmt.Sprintf("gave up waiting for %s. The screen says:\n%s", what, d.Text()))
		}
	}
}

// Settle waits until no scene is opening, and the open one has arrived where it was sent and been surveyed.
func (d *Driver) Settle() {
	d.t.Helper()
	d.Await("the studio to settle", func() bool {
		s := d.Session()
		return !d.Opening() && (s == nil || (!s.View.Seeking && (s.Deck.Steered() || !s.Surveying())))
	})
	d.Frame(nil)
}

// Text returns what the screen says, a line of text to a line.
func (d *Driver) Text() string {
	var all strings.Builder
	for _, w := range d.Writing {
		all.WriteString(w.Text + "\n")
	}
	return all.String()
}

// Says reports whether some words are on the screen, however they are wrapped.
func (d *Driver) Says(words string) bool {
	return strings.Contains(strings.ReplaceAll(d.Text(), "\n", " "), words)
}

// See waits for some words.
func (d *Driver) See(words string) {
	d.t.Helper()
	d.Await(fmt.Sprintf("%q", words), func() bool { return d.Says(words) })
}

// Press strikes keys and gamepad buttons in turn, by the names of input.Key.
func (d *Driver) Press(names ...string) {
	for _, name := range names {
		key := input.Key{Name: name}
		if runes := []rune(name); len(runes) == 1 {
			key.Char = unicode.ToLower(runes[0])
		} else if name == "Space" {
			key.Char = ' '
		}
		d.Frame(func(in *input.Reading) {
			in.Keys, in.Pressed, in.Down = []input.Key{key}, []string{name}, append(slices.Clip(in.Down), name)
		})
	}
}

// Type types characters.
func (d *Driver) Type(text string) {
	d.Frame(func(in *input.Reading) {
		for _, char := range text {
			in.Keys = append(in.Keys, input.Key{Name: string(unicode.ToUpper(char)), Char: char})
		}
	})
}

// Find waits for a control with a label, or else for a text that holds it, and returns its pixels. Of several it takes the last drawn.
func (d *Driver) Find(label string) (found image.Rectangle) {
	d.t.Helper()
	d.Await(fmt.Sprintf("%q", label), func() bool {
		for _, w := range d.Writing {
			if strings.Contains(w.Text, label) {
				found = w.Bounds
			}
		}
		for _, c := range d.UI.Controls() {
			if c.Label == label && c.Seen.W > 0 && c.Seen.H > 0 {
				found = d.UI.Pixels(c.Seen)
			}
		}
		return !found.Empty()
	})
	return found
}

// Focused returns the label of the control that has the focus, or "".
func (d *Driver) Focused() string {
	if i := slices.IndexFunc(d.UI.Controls(), func(c ui.Control) bool { return c.Focused }); i >= 0 {
		return d.UI.Controls()[i].Label
	}
	return ""
}

// Point moves the mouse to a pixel.
func (d *Driver) Point(at image.Point) {
	d.Hands.Cursor = ink.P(float32(at.X), float32(at.Y))
	d.Frame(nil)
}

// Click clicks on the middle of what Find finds.
func (d *Driver) Click(label string) {
	d.t.Helper()
	r := d.Find(label)
	d.Drag(r.Min.Add(r.Max).Div(2))
}

// Drag presses the mouse's button at the first of some pixels, and lets go at the last.
func (d *Driver) Drag(path ...image.Point) {
	d.Point(path[0])
	held := d.Hands.Down
	d.Hands.Down = append(slices.Clip(held), "MouseLeft")
	d.Frame(func(in *input.Reading) { in.Pressed = []string{"MouseLeft"} })
	for _, at := range path[1:] {
		d.Point(at)
	}
	d.Hands.Down = held
	d.Frame(func(*input.Reading) {})
}

// Wheel turns the mouse's wheel up by so many notches.
func (d *Driver) Wheel(notches float32) { d.Frame(func(in *input.Reading) { in.Wheel.Y = notches }) }
