package sequence

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// The events that the engine carries out itself.
const (
	Explosion = "explosion"
	Door      = "door"
	Rain      = "rain"
)

// Global is the binding of a track that acts on nothing in particular.
const Global = "global"

// EventTrack is what a Sequence makes happen.
type EventTrack struct {
	Binding string    `key:"binding" default:"global" help:"What its triggers act on: global, or a role, an actor or a door."`
	Events  []Trigger `key:"events" guess:"triggers" help:"Its triggers. Those of one frame fire in the order written."`
}

// Trigger is a key of the event track. Once loaded, they are in order of time.
type Trigger struct {
	Moment
	ID        string      `key:"id,required" help:"Its name in the trace; no two in a cinematic are the same."`
	Event     string      `key:"event,required" guess:"name type" help:"What happens: explosion, door, rain, or any other name for when to match."`
	Tag       string      `key:"tag" help:"A label. If it is the id of a door, a light, a role or an actor, the trigger happens there."`
	Text      string      `key:"text" help:"Words for the trace."`
	Value     float64     `key:"value" range:"-1000000000..1000000000" help:"For rain its strength, from 0 to 1, and 1 if left out; for an explosion its damage, and 100 if 0."`
	Once      bool        `key:"once" default:"true" help:"It does not fire again as the cinematic loops."`
	Authority bool        `key:"authority" help:"It changes the world, and fires even if the cinematic is skipped. Otherwise it is only seen and heard."`
	Pos       stage.Point `key:"pos" help:"Where it happens; on the floor if z is left out."`
	Radius    units.MM    `key:"radius" default:"4" range:"0.1..50" help:"How far an explosion with authority hurts, in metres: fully up to half that, then less and less."`
	State     string      `key:"state" oneof:"open|closed|locked" default:"open" help:"What a door trigger makes its door."`
}

// Strength returns how hard a rain trigger makes it rain.
func (t *Trigger) Strength() units.Milli {
	if !t.Gives("value") {
		return units.One
	}
	return units.Milli(math.Round(t.Value * float64(units.One)))
}

func (s *Sequence) bindEvents(d *yamldoc.Decoder) {
	s.Cast = ReadCast(d, s.Casting)
	if s.Gives("events") && len(s.Events) == 0 {
		d.Errorf(s.Where("events"), "the event track is empty; give it a trigger, like {id: pyro, frame: 45, event: explosion}, or leave events out")
	}
	if strings.EqualFold(s.Binding, Global) {
		s.Binding = Global
	}
	first := map[string]yamldoc.Pos{}
	for i := range s.Events {
		t := &s.Events[i]
		s.settle(d, &t.Moment)
		t.check(d)
		id := strings.ToLower(t.ID)
		if other, twice := first[id]; twice && id != "" {
			d.Errorf(t.Where("id"), "two triggers have the id %q; the other is on line %d", t.ID, other.Line)
		} else {
			first[id] = t.Where("id")
		}
	}
	slices.SortStableFunc(s.Events, func(a, b Trigger) int { return cmp.Compare(a.At, b.At) })
}

func (t *Trigger) check(d *yamldoc.Decoder) {
	t.ID, t.Event = strings.TrimSpace(t.ID), strings.TrimSpace(t.Event)
	if name, builtIn := yamldoc.Find(t.Event, []string{Explosion, Door, Rain}); builtIn {
		t.Event = name
	}
	if t.Gives("id") && t.ID == "" {
		d.Errorf(t.Where("id"), "a trigger's id cannot be empty")
	}
	switch {
	case t.Gives("event") && t.Event == "":
		d.Errorf(t.Where("event"), "a trigger's event cannot be empty; give explosion, door, rain or a name of your own")
	case t.Event == Rain && (t.Value < 0 || t.Value > 1):
		d.Errorf(t.Where("value"), "the value of rain is its strength, from 0 to 1, not %g", t.Value)
	case t.Event == Explosion && t.Value < 0:
		d.Errorf(t.Where("value"), "the value of an explosion is its damage, so it cannot be %g", t.Value)
	}
	if t.Gives("radius") && t.Event != Explosion {
		d.Errorf(t.Where("radius"), "only an explosion has a radius, and this is %q", t.Event)
	}
	if t.Gives("state") && t.Event != Door {
		d.Errorf(t.Where("state"), "only a door has a state, and this is %q", t.Event)
	}
}
