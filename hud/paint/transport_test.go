package paint

import (
	"image"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestTimecode(t *testing.T) {
	for seconds, want := range map[float64]string{0: "0:00.00", 8.259: "0:08.25", 90: "1:30.00", 3723.5: "1:02:03.50"} {
		if got := timecode(units.FromSeconds(seconds)); got != want {
			t.Errorf("%v s is %s, want %s", seconds, got, want)
		}
	}
}

func TestTransportShowsEachOfItsFields(t *testing.T) {
	e := newEasel(t, 1280, 720)
	draw := func(t Transport) *image.RGBA {
		e.DrawTransport(e.dst, t)
		return e.take()
	}
	base := Transport{Duration: 20 * units.Second, Dilation: 1, Opacity: 1}
	before := draw(base)
	if bar := inked(before); bar.Empty() || bar.Overlaps(titleSafeOf(image.Pt(1280, 720))) {
		t.Errorf("the timeline covers %v, where a HUD may be", bar)
	}
	for name, change := range map[string]func(*Transport){
		"title":    func(t *Transport) { t.Title = "Warehouse" },
		"show":     func(t *Transport) { t.Show = units.Second },
		"world":    func(t *Transport) { t.World = units.Second },
		"length":   func(t *Transport) { t.Length = 21 * units.Second },
		"dilation": func(t *Transport) { t.Dilation = 0.25 },
		"paused":   func(t *Transport) { t.Paused = true },
		"ended":    func(t *Transport) { t.Ended = true },
		"help":     func(t *Transport) { t.Panel = &Panel{Keys: []Key{{"R", "Restart"}}} },
		"chosen":   func(t *Transport) { t.Panel = &Panel{Keys: []Key{{"R", "Restart"}}, Chosen: 1} },
		"legend":   func(t *Transport) { t.Legend = []Key{{"R", "Reload"}} },
		"pointer":  func(t *Transport) { t.Pointer = &image.Point{X: 90, Y: 90} },
		"played":   func(t *Transport) { t.Played = [][2]units.Time{{units.Second, 9 * units.Second}} },
		"marks":    func(t *Transport) { t.Marks = []Mark{{"breach", 5 * units.Second}} },
		"notice":   func(t *Transport) { t.Notice = "No sound device" },
	} {
		changed := base
		if change(&changed); same(before, draw(changed)) {
			t.Errorf("%s is not shown", name)
		}
	}
	if got := inked(draw(Transport{Title: "Warehouse"})); !got.Empty() {
		t.Errorf("at no opacity it covers %v", got)
	}
	if inked(draw(Transport{Notice: "No sound device"})).Empty() {
		t.Error("a notice fades with the timeline")
	}
}
