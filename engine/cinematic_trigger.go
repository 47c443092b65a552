package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// cinemaContent is a Scene's part of cinematics, besides their table.
type cinemaContent struct {
	showers map[units.Milli]*Weather // the rain at each strength that a trigger asks for
	billed  []*sequence.Sequence     // those that the script can play
}

func triggerEvent() trace.Spec {
	truth := func(name string) trace.FieldSpec { return trace.FieldSpec{Name: name, Type: trace.BoolType} }
	return trace.Spec{
		Event: "trigger", Help: "A cinematic's playhead reached a trigger. name is its event, which also stands for {event: trigger, name: NAME}.",
		Short: "signals",
		Fields: []trace.FieldSpec{
			refField("id", "triggers"), refField("name", "trigger events"), numberField("frame"), refField("tag", "tags"), {Name: "text"}, numberField("value"),
			truth("once"), truth("authority"), truth("skipped"), refField("cinematic", "cinematics"), actorField(), {Name: "why"}, {Name: "source"},
		},
	}
}

// loadCinematics comes after the families have loaded, since it needs the weathers.
func (s *Scene) loadCinematics(src *content.Source) {
	s.Cinematics, s.showers = sequence.Load(src), map[units.Milli]*Weather{}
	src.Define("causes", "cause", sequence.Explosion)
	src.Define("triggers", "trigger")
	src.Define("tags", "tag")
	src.Define("trigger events", "trigger event", sequence.Explosion, sequence.Door, sequence.Rain)
	src.Define("signals", "trigger event", sequence.Explosion, sequence.Rain) // door is the door's own event
	for _, id := range s.Cinematics.IDs {
		events := s.Cinematics.Get(id).Events
		for i := range events {
			t := &events[i]
			t.Event = src.Spell("trigger events", "trigger event", t.Event)
			src.Define("triggers", "trigger", t.ID)
			src.Define("tags", "tag", t.Tag)
			if t.Event != sequence.Door {
				src.Define("signals", "trigger event", t.Event)
			}
			if t.Event == sequence.Rain && t.Strength() > 0 && s.showers[t.Strength()] == nil {
				s.showers[t.Strength()] = s.Weathers.Get(sequence.Rain).at(t.Strength())
			}
		}
	}
}

// checkUnplayed holds the cinematics that the scene's own file defines against it, if no step has done so.
func (s *Scene) checkUnplayed(src *content.Source) {
	for _, id := range s.Cinematics.IDs {
		c := s.Cinematics.Get(id)
		plays := func(step *script.Step) bool {
			v, is := step.Action.(*cinematicVerb)
			return is && v.ID == id
		}
		if c.Where("").File == src.Makings.Scene && !slices.ContainsFunc(s.Script.Steps, plays) {
			binder{Decoder: &src.Decoder, scene: s}.checkCinematic(c, nil)
		}
	}
}

// bill notes that the script can play a cinematic, so that what it needs is made ready.
func (b binder) bill(s *sequence.Sequence) {
	if slices.Contains(b.scene.billed, s) {
		return
	}
	b.scene.billed, b.Refs = append(b.scene.billed, s), append(b.Refs, yamldoc.Ref{Table: "cinematics", Name: s.ID})
	if slices.ContainsFunc(s.Events, func(t sequence.Trigger) bool { return t.Event == sequence.Rain }) {
		b.Refs = append(b.Refs, yamldoc.Ref{Table: "weathers", Name: sequence.Rain})
	}
}

func (b binder) checkTriggers(s *sequence.Sequence) {
	for i := range s.Events {
		t := &s.Events[i]
		b.scene.Stage.Locate(b.Decoder, t.Pos)
		if t.Event == sequence.Door && t.Authority && len(b.scene.Stage.Doors) > 0 && b.scene.doorOf(s, t) < 0 {
			b.Errorf(t.Where("tag"), "say which door %q works, with tag, pos or the cinematic's binding; %s", t.ID, b.Suggest(t.Tag, b.Names("doors")))
		}
	}
}

// doorOf returns the door that a door trigger works: its tag, the nearest to its pos, the binding or the only one; else -1.
func (s *Scene) doorOf(c *sequence.Sequence, t *sequence.Trigger) int {
	doors := s.Stage.Doors
	if i := s.doorIndex(t.Tag); i >= 0 {
		return i
	}
	if t.Pos.Given && len(doors) > 0 {
		gap := func(d stage.Door) units.MM { return doorway(&d).Sub(s.Stage.Place(t.Pos, 0)).Length() }
		return s.doorIndex(slices.MinFunc(doors, func(a, b stage.Door) int { return cmp.Compare(gap(a), gap(b)) }).ID)
	}
	if len(doors) == 1 {
		return 0
	}
	return s.doorIndex(c.Binding)
}

// doorway returns the middle of a door's threshold.
func doorway(d *stage.Door) (middle units.Vec) {
	for _, l := range d.Leaves {
		middle = middle.Add(l.Hinge.Add(l.Facing.Reach(units.Metre / 2)))
	}
	return middle.Part(1, int64(len(d.Leaves)))
}

// placeOf returns where a trigger happens, and the id of the actor that it happens at, if any.
func (w *World) placeOf(t *sequence.Trigger) (at units.Vec, actor string) {
	s, ground := w.Scene, w.Scene.Stage
	if t.Pos.Given {
		return ground.Place(t.Pos, 0), ""
	}
	if t.Event == sequence.Door {
		if i := s.doorOf(w.Playback.Sequence, t); i >= 0 {
			return doorway(&ground.Doors[i]), ""
		}
	}
	for _, name := range []string{t.Tag, w.Playback.Sequence.Binding} {
		switch door, light, a := s.doorIndex(name), s.lightIndex(name), w.Playing(name); {
		case name == "" || name == sequence.Global:
		case door >= 0:
			return doorway(&ground.Doors[door]), ""
		case light >= 0:
			return ground.Lights[light].Pos, ""
		case a != nil:
			return a.Pos, a.ID
		}
	}
	a := w.Player()
	if a == nil {
		return ground.Place(stage.Point{Vec: units.Vec{X: units.MM(ground.Width) * units.Metre / 2, Y: units.MM(ground.Depth) * units.Metre / 2}}, 0), ""
	}
	way := a.Facing.Reach(6 * units.Metre)
	if hit, found := ground.Trace(a.Chest(), a.Chest().Add(way), w.Doors); found {
		way = hit.Pos.Sub(a.Chest()).Part(9, 10)
	}
	return a.Pos.Add(way), ""
}

// fireUpTo fires this pass's triggers up to a time. Of those with no authority, a skip keeps only what lasts.
func (w *World) fireUpTo(until units.Time, skipped bool) {
	p := &w.Playback
	for events := p.Sequence.Events; p.due < len(events) && events[p.due].At <= until; p.due++ {
		t := &events[p.due]
		if t.Once && p.Pass > 0 {
			continue
		}
		if t.Authority || !skipped {
			w.fireTrigger(t, skipped)
		}
		if t.Event == sequence.Rain {
			w.rain(t, skipped)
		}
	}
}

func (w *World) fireTrigger(t *sequence.Trigger, skipped bool) {
	s := w.Playback.Sequence
	e := trace.Entry{Event: "trigger", ID: t.ID, Source: t.Where(""), Extra: []trace.Field{
		{Name: "name", Value: trace.Text(t.Event)}, {Name: "frame", Value: trace.Int(t.Frame)}, {Name: "tag", Value: trace.Text(t.Tag)},
		{Name: "text", Value: trace.Text(t.Text)}, {Name: "value", Value: trace.Number(t.Value)}, {Name: "once", Value: trace.Bool(t.Once)},
		{Name: "authority", Value: trace.Bool(t.Authority)}, {Name: "skipped", Value: trace.Bool(skipped)}, {Name: "cinematic", Value: trace.Text(s.ID)},
	}}
	e.At, e.Actor = w.placeOf(t)
	door := w.Scene.doorOf(s, t)
	switch {
	case t.Event == sequence.Door && door < 0:
		e.Why = "it names no door on the stage"
	case t.Event == sequence.Door && !t.Authority:
		e.Why = fmt.Sprintf("%s is heard and does not move, since that takes authority: true", w.Scene.Stage.Doors[door].ID)
	}
	switch w.emit(e); {
	case !t.Authority:
	case t.Event == sequence.Explosion:
		w.explode(e.At, t.Radius, cmp.Or(int(t.Value), 100))
	case t.Event == sequence.Door && door >= 0:
		w.Doors[door].Locked = t.State == "locked"
		w.setDoor(door, t.State == "open", "")
	}
}

// explode hurts everyone in line of sight, on any team. As with a fall, each is put down as its own dealer.
func (w *World) explode(at units.Vec, radius units.MM, force int) {
	for i := range w.Actors {
		a := &w.Actors[i]
		gap := max(a.Chest().Sub(at).Length()-a.Kind.Girth, 0)
		if damage := int(int64(force) * int64(min(2*(radius-gap), radius)) / int64(radius)); damage > 0 && w.Clear(at.Raised(200), a.Chest()) {
			w.land(blow{victim: a, by: a, cause: sequence.Explosion, damage: damage, at: a.Chest(), heading: a.Pos.Sub(at).Heading(), blast: true})
		}
	}
}

// rain brings it on over a second, or after a skip at once.
func (w *World) rain(t *sequence.Trigger, skipped bool) {
	next, fade := w.Scene.showers[t.Strength()], units.Second
	if skipped {
		fade = 0
	}
	if t.Authority {
		w.changeWeather(next, fade, t.Where(""))
	} else {
		w.Sky.change(next, w.Tick, fade)
	}
}
