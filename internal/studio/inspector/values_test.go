package inspector_test

import (
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/units"
)

func TestValuesFoldFilterAndPin(t *testing.T) {
	d := open(t, night, "Values")
	d.Session().Deck.Seek(4 * units.Second)
	d.shows("show 4 world 3.5 tick 210 dilation 0.5")
	d.click("dilation")
	if d.click("time"); strings.Contains(d.panel(), "tick 210") {
		t.Error("time did not fold")
	}
	d.click("actor")
	d.click("mara")
	d.shows("health 100")
	d.Click("Filter by name")
	d.Type("MARA stance")
	d.shows("0.5 time.dilation actor 1 mara 1 stance stand")
	d.Click("Unpin time.dilation")
	if d.Frame(nil); strings.Contains(d.panel(), "time.dilation") {
		t.Error("it is still pinned")
	}
}

func TestFramesAreSummedUp(t *testing.T) {
	d := open(t, night, "Frames")
	d.shows("No frames yet", "Quality tier standard", "Particles 0")
	for i := range 100 { // gaps of 0.4 to 40 ms
		d.Shell.Easel.Timings.Add(easel.Timing{Gap: time.Duration(100-i) * 400 * time.Microsecond, Picture: 3 * time.Millisecond})
	}
	d.Press("F9") // any key brings a pass
	d.shows("50 fps", "Between frames 40.0 39.6 20.0", "Picture 3.0 3.0 3.0")
}
