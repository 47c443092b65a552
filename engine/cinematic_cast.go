package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// fromEvent begins a name that a when step takes from a field of its event.
const fromEvent = "event."

type cinematicVerb struct {
	yamldoc.Origin
	ID      string        `key:"id,required" help:"Which cinematic. A when step may take it from a field of its event, as in event.tag."`
	Casting *yamldoc.Node `key:"cast" holds:"cast" help:"Under each role, who plays it: player, an actor, or in a when step a party to its event, such as event.target."`
	Speed   units.Milli   `key:"speed" default:"1" range:"0.05..600" help:"How fast its playhead runs. The world keeps its own pace."`
	cast    map[string]string
}

func (*cinematicVerb) Verb() (name, help string) {
	return "cinematic", "Plays a cinematic, unless one is playing or paused."
}

func (v *cinematicVerb) bind(b binder) {
	v.cast = sequence.ReadCast(b.Decoder, v.Casting)
	for _, p := range pairsOf(v.Casting) {
		switch role, who := p.Key.Text, v.cast[p.Key.Text]; {
		case strings.HasPrefix(who, fromEvent):
			b.eventField(p.Value.Pos, who, func(f trace.FieldSpec) bool { return f.Ref == "actors" })
		case who != "":
			v.cast[role] = b.performer(p.Value.Pos, who)
		}
	}
	if strings.HasPrefix(v.ID, fromEvent) && b.scene.Cinematics.Get(v.ID) == nil {
		b.eventField(v.Where("id"), v.ID, func(f trace.FieldSpec) bool { return f.Type == trace.TextType })
		for _, id := range b.scene.Cinematics.IDs {
			b.bill(b.scene.Cinematics.Get(id))
		}
	} else if v.Gives("id") {
		v.ID = b.Resolve(v.Where("id"), "cinematics", strings.TrimSpace(v.ID))
		if s := b.scene.Cinematics.Get(v.ID); s != nil {
			b.bill(s)
			v.checkCast(b, s)
			v.checkRepeats(b, s)
			b.checkCinematic(s, v.cast)
		}
	}
}

// checkRepeats refuses a loop that would swamp the log if it ran to the end of the scene.
func (v *cinematicVerb) checkRepeats(b binder, s *sequence.Sequence) {
	const mostFirings = 1_000_000
	if !s.Loop || s.Duration <= 0 {
		return
	}
	passes, firings := float64(b.scene.End.Time()-b.step.At)*v.Speed.Float()/float64(s.Duration), 0.0
	for i := range s.Events {
		if !s.Events[i].Once {
			firings += passes
		}
	}
	if firings > mostFirings {
		b.Errorf(v.Where("id"), "looping to the end of the scene, %q would fire %.0f triggers; the limit is 1,000,000. Make it longer or slower", s.ID, firings)
	}
}

// checkCast reports the roles that the step casts in vain, and those that it leaves open.
func (v *cinematicVerb) checkCast(b binder, s *sequence.Sequence) {
	roles := s.Roles()
	if s.Binding != sequence.Global {
		roles = append(roles, s.Binding)
	}
	for _, p := range pairsOf(v.Casting) {
		if !slices.Contains(roles, p.Key.Text) {
			b.Errorf(p.Key.Pos, "the cinematic %q has no role %q; %s", s.ID, p.Key.Text, b.Suggest(p.Key.Text, roles))
		}
	}
	for _, role := range roles {
		usual, declared := s.Cast[role]
		needed := role == s.Binding || slices.ContainsFunc(s.Needs, func(n sequence.Need) bool { return n.Role == role })
		if declared && needed && usual == "" && v.cast[role] == "" {
			b.Errorf(v.Where("cast"), "nobody plays %q in the cinematic %q; give this step cast: {%[1]s: ACTOR}", role, s.ID)
		}
	}
}

// checkCinematic holds one against the scene. cast is what a step adds to its own.
func (b binder) checkCinematic(s *sequence.Sequence, cast map[string]string) {
	for _, p := range pairsOf(s.Casting) {
		if role := p.Key.Text; s.Cast[role] != "" && cast[role] == "" {
			if who := b.performer(p.Value.Pos, s.Cast[role]); b.scene.running {
				cast[role] = who
			} else {
				s.Cast[role] = who
			}
		}
	}
	names := slices.Concat(slices.Sorted(maps.Keys(s.Cast)), slices.Sorted(maps.Keys(cast)), []string{sequence.Player}, b.Names("actors"))
	for _, n := range s.Needs {
		if !slices.Contains(names, n.Role) {
			b.Errorf(n.Pos, "%q is neither a role of the cinematic %q nor an actor; %s", n.Role, s.ID, b.Suggest(n.Role, names))
		} else if _, recast := cast[n.Role]; n.Role == sequence.Player && !recast {
			b.performer(n.Pos, cmp.Or(s.Cast[n.Role], n.Role))
		}
	}
	if bindings := slices.Concat([]string{sequence.Global}, names, b.Names("doors")); !slices.Contains(bindings, s.Binding) {
		b.Errorf(s.Where("binding"), "unknown binding %q; it must be global, a role, an actor or a door: %s", s.Binding, b.Suggest(s.Binding, bindings))
	}
	b.checkTriggers(s)
}

// performer checks the name of an actor who is cast, and returns it as the scene spells it.
func (b binder) performer(pos yamldoc.Pos, who string) string {
	if !strings.EqualFold(who, sequence.Player) {
		return cmp.Or(b.Resolve(pos, "actors", who), who)
	}
	if b.scene.Player < 0 {
		if b.step != nil && b.step.Source().File != nil && b.step.Source().File != pos.File {
			pos = b.step.Source() // the cinematic is a pack's, and the step is what the user wrote
		}
		b.Errorf(pos, "the cinematic needs the player, and the scene has no actors; add one, like actors: [{id: mara, pos: [4, 4]}]")
	}
	return sequence.Player
}

// eventField checks a name like event.target against those fields of the step's event that fit.
func (b binder) eventField(pos yamldoc.Pos, name string, fits func(trace.FieldSpec) bool) {
	if b.step.When == nil {
		b.Errorf(pos, "%s needs an event, and this step runs by time; give it when", name)
		return
	}
	for _, spec := range Events() {
		if spec.Event != b.step.Pattern().Event {
			continue
		}
		var choices []string
		for _, f := range spec.Fields {
			if fits(f) {
				choices = append(choices, fromEvent+f.Name)
			}
		}
		if !slices.Contains(choices, name) {
			b.Errorf(pos, "the event %s has no %s to give here; %s", spec.Event, strings.TrimPrefix(name, fromEvent), b.Suggest(name, choices))
		}
	}
}

func pairsOf(n *yamldoc.Node) []yamldoc.Pair {
	if n == nil {
		return nil
	}
	return n.Pairs
}

// given returns a name, or the field of the running step's event that it stands for.
func (w *World) given(name string) string {
	if field, from := strings.CutPrefix(name, fromEvent); from && w.progress.Cause() != nil {
		return w.progress.Cause().Get(field).Text
	}
	return name
}

func (v *cinematicVerb) apply(w *World, step *script.Step) {
	all, p := &w.Scene.Cinematics, &w.Playback
	s := cmp.Or(all.Get(v.ID), all.Get(w.given(v.ID)))
	e := trace.Entry{Event: "cinematic", Source: step.Source()}
	switch {
	case s == nil:
		e.ID, e.Result = w.given(v.ID), "unknown_cinematic"
		e.Why = fmt.Sprintf("%s is %q, which no pack defines; %s", v.ID, e.ID, yamldoc.Suggest(e.ID, all.IDs))
		w.emit(e)
	case p.Active():
		e.ID, e.Result, e.Why = s.ID, "already_playing", p.standing()
		w.emit(e)
	default:
		cast := make(map[string]string, len(v.cast))
		for role, who := range v.cast {
			cast[role] = w.given(who)
		}
		var prior *Playback
		if last := *p; last.Sequence != nil {
			last.Prior, prior = nil, &last
		}
		*p = Playback{Prior: prior, Sequence: s, State: Playing, Speed: v.Speed, Began: w.Tick, Step: step, before: -1, cast: cast}
		w.reportPlayback("started", step.Source(), "it lasts %v, at speed %g", s.Duration, v.Speed.Float())
		w.movePlayhead(0)
	}
}
