package inspector_test

import (
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

func TestTheLogIsFiltered(t *testing.T) {
	d := open(t, night, "Log")
	d.Click("Filter: word, event:bark, -word")
	for _, c := range [][2]string{
		{"event:bark", "4"}, {"EVENT:Bark -result:played", "2"}, {"event:bark actor:mara", "1"}, {"event:cue -puff id:", "2"},
		{"cap:max_active", "1"}, {"nothing-at-all", "0"}, {"night.yaml:13 tick:150", "2"},
	} {
		d.Press("Ctrl+U")
		d.Type(c[0])
		d.shows("Follow " + c[1] + " of ")
	}
	d.Press("Ctrl+U")
	d.click("Refusals")
	d.shows("Follow 5 of ")
	d.click("Effects")
	d.shows("Follow 2 of ")
	d.click("puff")
	d.isAt(5.5)
	if d.shows("Spawned 1.5s ago, inside its cooldown of 2s", "night.yaml:14"); d.Shell.Prefs.Panels.Tab != "Log" {
		t.Error("a click left the Log")
	}
}

func TestTheLogFollowsUntilItIsScrolled(t *testing.T) {
	d := open(t, "cell: stealth\nduration: 10s\nscript: [{every: 2t, do: mark, name: beat}]", "Log")
	d.Session().Deck.Seek(8 * units.Second)
	d.shows("0:08.00 mark", "0:08.10 mark")
	d.Point(d.Find("Entries").Min.Add(d.Find("Entries").Size().Div(2)))
	d.Wheel(1)
	d.Session().Deck.Seek(2 * units.Second)
	if d.Settle(); strings.Contains(d.panel(), "0:02.00") {
		t.Error("it followed the playhead after being scrolled")
	}
	d.click("Follow")
	d.shows("0:02.00 mark")
}

func BenchmarkALogOfAMillionRows(b *testing.B) {
	d := open(b, night, "Log")
	huge := *d.Session().Survey
	huge.Entries, huge.Spans = make([]trace.Entry, 1_000_000), nil
	for i := range huge.Entries {
		huge.Entries[i] = trace.Entry{Event: "footstep", Actor: "mara", Time: units.Time(i / 3)}
	}
	d.Session().Survey = &huge
	d.shows("1000000 of 1000000")
	d.Session().Deck.Seek(6 * units.Second)
	d.shows("0:06.00 footstep")
	for b.Loop() {
		d.Wheel(1)
	}
}
