package viewer_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/studio/viewer"
)

// Whatever is pressed, in whatever window, nothing may panic, one control at most has the focus, and Escape leads back.
func TestAMonkeyCannotGetLost(t *testing.T) {
	keys := strings.Fields(`Up Down Left Right Up Down Tab Shift+Tab Enter Escape Space F2 F3 F4 F4 F6 F7 I I T H A C K P 1 2 3 4 B N L M [ ] - = 0 , .
		Home End PageUp PageDown Backspace Ctrl+Tab Ctrl+Tab Ctrl+Left Ctrl+Up Ctrl+Down PadA PadB PadY PadLB PadRB PadLT PadRT PadUp PadDown PadStart`)
	sizes := []image.Point{{1280, 720}, {480, 270}, {600, 1000}, {3840, 1080}, {1, 1}, {2000, 30}, {1281, 719}}
	d, random := open(t, 0), rand.New(rand.NewPCG(7, 1))
	for _, name := range []string{"PATH", "VISUAL", "EDITOR"} {
		t.Setenv(name, "") // so that no editor is started
	}
	t.Chdir(t.TempDir())
	d.Shell.Home, d.Shell.Open = func() {}, func(string) {}
	anywhere := func() image.Point { return image.Pt(random.IntN(d.Size.X+20)-10, random.IntN(d.Size.Y+20)-10) }
	for step := range 100 * len(sizes) {
		if step%100 == 0 {
			d.Size = sizes[step/100]
		}
		d.Shell.Replays = "nowhere" // so that no photo is drawn, which needs a display
		switch controls := d.UI.Controls(); random.IntN(8) {
		case 0:
			d.Drag(anywhere(), anywhere())
		case 1, 2:
			if len(controls) > 0 {
				r := d.UI.Pixels(controls[random.IntN(len(controls))].Seen)
				d.Drag(r.Min.Add(r.Max).Div(2))
			}
		case 3:
			d.Point(anywhere())
			d.Wheel(float32(random.IntN(9) - 4))
		default:
			d.Press(keys[random.IntN(len(keys))])
		}
		d.Ahead += time.Duration(random.IntN(300)) * time.Millisecond
		if focused := slices.DeleteFunc(slices.Clone(d.UI.Controls()), func(c ui.Control) bool { return !c.Focused }); len(focused) > 1 {
			t.Fatalf("at step %d on %q, %d controls labelled %q have the focus", step, d.Shell.Top(), len(focused), focused[0].Label)
		}
		for tries := 0; step%20 == 19 && d.Shell.Top() != viewer.Name; tries++ {
			d.Shell.Saving.Wait()
			if d.Press("Escape"); tries == 8 {
				t.Fatalf("at step %d Escape does not leave %q", step, d.Shell.Top())
			}
		}
	}
}
