package inspector_test

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/testfile"
)

// The slow motion loses 1 s between the two puffs, whose cooldown is in world time.
const night = `cell: stealth
duration: 8s
actors: [{id: mara, pos: [2, 2], player: true}]
barks:
  mara.contact:
    text: Contact.
    cooldown: 4s
cues:
  puff: {like: debris.sparks, cooldown: 2s}
  smoke: {like: debris.sparks, cooldown: 0s, life: 2s, max_active: 1}
script:
  - {at: 1s, do: bark, id: mara.contact}
  - {at: 2.5s, do: bark, id: mara.contact, actor: mara}
  - {at: 3s, every: 1.5s, times: 2, do: cue, id: puff, pos: [1, 1]}
  - {at: 3s, do: slowmo, to: 0.5, hold: 2s}
  - {at: 5s, every: 0.5s, times: 2, do: cue, id: smoke, pos: [1, 1]}
  - {at: 6s, every: 1s, times: 2, do: bark, id: guard.heard}
expect:
  - {at: 0s, value: actor.mara.health, is: 100}
  - {at: 7s, value: time.dilation, is: 0.25}
`

type desk struct {
	*drive.Driver
	t    testing.TB
	file string
}

func open(t testing.TB, scene, tab string) desk {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	d := desk{t: t, file: filepath.Join(t.TempDir(), "night.yaml")}
	d.save(scene)
	d.Driver = drive.Start(t, studio.Options{Name: d.file, Size: image.Pt(1280, 1100)})
	d.Shell.Prefs.Panels.Inspector, d.Shell.Prefs.Panels.Tab = true, tab
	d.Settle()
	return d
}

func (d desk) save(scene string) {
	d.t.Helper()
	testfile.Write(d.t, d.file, scene)
}

// panel returns the inspector's text on one line, without that of the timeline.
func (d desk) panel() string {
	var words []string
	for _, w := range d.Writing {
		if w.Bounds.Min.X > d.Size.X-380 {
			words = append(words, strings.Fields(w.Text)...)
		}
	}
	return strings.Join(words, " ")
}

func (d desk) shows(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		d.Await(text, func() bool { return strings.Contains(d.panel(), text) })
	}
}

// click clicks the first text of the inspector's that is exactly this.
func (d desk) click(text string) {
	d.t.Helper()
	d.shows(text)
	for _, w := range d.Writing {
		if w.Bounds.Min.X > d.Size.X-380 && w.Text == text {
			d.Drag(w.Bounds.Min.Add(w.Bounds.Max).Div(2))
			d.Settle()
			return
		}
	}
	d.t.Fatalf("nothing says just %q in %s", text, d.panel())
}

func (d desk) isAt(seconds float64) {
	d.t.Helper()
	if d.Settle(); d.Session().View.Frame.Time().Seconds() != seconds {
		d.t.Errorf("the playhead is at %v, not %vs", d.Session().View.Frame.Time(), seconds)
	}
}

func TestEveryTabFitsOddWindows(t *testing.T) {
	d := open(t, night, "Why")
	d.click("mara.contact")
	for _, d.Size = range []image.Point{{480, 270}, {300, 900}, {2560, 360}, {1, 1}, {1280, 720}} {
		for _, d.Shell.Prefs.Panels.Tab = range []string{"Log", "Values", "Frames", "World", "Why"} {
			d.Frame(nil)
		}
	}
	d.shows("cooling_down bark mara.contact")
}
