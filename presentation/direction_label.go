package presentation

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// maxLabels is how many labels show at once. One more takes the place of the oldest.
const maxLabels = 32

type labelStep struct {
	Text   string `key:"text" help:"What it says."`
	Detail string `key:"detail" help:"A smaller line under that."`
	Cue    string `key:"cue" ref:"cues" help:"A cue, whose id and cost under the quality tier stand in for those."`
	place
	Below bool       `key:"below" help:"It hangs under its place, or under an actor's feet."`
	For   units.Time `key:"for" default:"2s" range:"1t..7200s" help:"How long it shows, in world time."`
}

func (*labelStep) Verb() (name, help string) {
	return "label", "Shows a caption at a point or over an actor, or with neither as a heading."
}

// Check implements yamldoc.Checker.
func (d *labelStep) Check(dec *yamldoc.Decoder) {
	if d.place.Check(dec); !d.Gives("text") && !d.Gives("cue") {
		dec.Errorf(d.Where(""), "label needs text or cue, to have something to say")
	}
}

// label is one that is showing.
type label struct {
	*labelStep
	actor int // or -1
	start units.Time
}

func (d *labelStep) direct(m *moment, step *script.Step) {
	now := m.world.Tick.Time()
	showing := slices.DeleteFunc(slices.Clone(m.labels), func(l label) bool { return now >= l.start+l.For })
	m.labels = append(showing[max(len(showing)-maxLabels+1, 0):], label{d, m.world.IndexOf(d.Actor), now})
	m.record(trace.Entry{Event: "label", Actor: d.Actor, Source: step.Source(), Extra: []trace.Field{{Name: "text", Value: trace.Text(cmp.Or(d.Text, d.Cue))}}})
}

// Tags returns the script's labels that are showing.
func (f Frame) Tags() (all []hud.Tag) {
	const fade = 150 * units.Millisecond
	for _, l := range f.now.labels {
		if f.WorldTime() >= float64(l.start+l.For) {
			continue
		}
		since, left := f.WorldTime()-float64(l.start), float64(l.start+l.For)-f.WorldTime()
		c := hud.Tag{Text: cmp.Or(l.Text, l.Cue), Detail: l.Detail, Below: l.Below, Placed: l.Pos.Given || l.actor >= 0, Source: l.Where("")}
		if l.Cue != "" && c.Detail == "" {
			c.Detail = f.now.effects.Cost(l.Cue)
		}
		c.Shown = geom.Smooth(0, float32(min(fade, l.For/4)), float32(min(since, left)))
		if l.actor < 0 {
			c.Pos = geom.Of(f.now.scene.Stage.Place(l.Pos, 0))
		} else {
			now, next := &f.now.world.Actors[l.actor], &f.next.world.Actors[l.actor]
			if c.Pos = geom.Of(now.Pos).Mix(geom.Of(next.Pos), float32(f.Alpha())); !l.Below {
				c.Pos = c.Pos.Raised(geom.Mix(float32(now.Top().Float()), float32(next.Top().Float()), float32(f.Alpha())) + 0.25)
			}
		}
		all = append(all, c)
	}
	return all
}
