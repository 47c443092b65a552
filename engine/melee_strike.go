package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Strike is an entry of the strikes section: one swing of a weapon, in frames at 60 a second.
type Strike struct {
	content.Entry
	Startup  units.Tick  `key:"startup" default:"14" range:"1..600" help:"The frames before it can hit."`
	Active   units.Tick  `key:"active" default:"4" range:"1..600" help:"The frames in which it hits, each enemy once."`
	Recovery units.Tick  `key:"recovery" default:"24" range:"1..600" help:"The frames after those. Another move can follow once a third of them have passed."`
	Reach    units.MM    `key:"reach" default:"2" range:"0.1..30" help:"How far it hits, in metres from the striker's middle."`
	Arc      units.Angle `key:"arc" default:"120" range:"1..360" help:"The degrees that it covers."`
	Blast    units.MM    `key:"blast" range:"0..30" help:"In place of the arc, it hits within so many metres of the point at its reach."`
	Lunge    units.MM    `key:"lunge" range:"0..20" help:"The most metres that it carries the striker toward its foe."`
	Damage   int         `key:"damage" default:"20" range:"0..999999999" help:"The hit points that it takes."`
	Posture  int         `key:"posture" default:"10" range:"0..100" help:"What it adds to its victim's posture; or to the striker's, if it is parried."`
	Stamina  int         `key:"stamina" range:"0..100" help:"What it costs."`
	Knock    units.MM    `key:"knock" default:"0.4" range:"0..10" help:"The metres that it drives its victim back. From 2, it knocks it off its feet."`
	Missile  string      `key:"missile" ref:"missiles" help:"What it throws at the foe as it becomes active."`
	Next     string      `key:"next" ref:"strikes" help:"The strike that follows it in a combo."`
	Nearest  units.MM    `key:"nearest" range:"0..100" help:"From a repertoire, it is not chosen against a foe nearer than so many metres."`

	Telegraph string      `key:"telegraph" oneof:"none|glint|unblockable" default:"none" help:"Its warning: a glint on the weapon, or a mark on the ground, for one that no parry stops."`
	Weight    string      `key:"weight" oneof:"light|heavy|colossal" default:"light" help:"Passed on in its events, for reactions to choose sounds and effects by."`
	Motion    string      `key:"motion" oneof:"sweep|backsweep|thrust|spin|slam|leap|vault" default:"sweep" help:"How the body makes it."`
	Trail     units.Color `key:"trail" default:"#ffe6b0" help:"The colour of the arc that the weapon leaves."`
}

// Unblockable reports whether the strike passes through a parry.
func (s *Strike) Unblockable() bool { return s.Telegraph == "unblockable" }

// lungeAt returns how far the strike must carry its maker to land squarely on a foe: backward, if that is too near.
func (s *Strike) lungeAt(a, foe *Actor) units.MM {
	standoff := max(s.Reach*8/10, a.Kind.Girth+100)
	if s.Blast > 0 {
		standoff = max(s.Reach-foe.Kind.Girth, a.Kind.Girth+100)
	}
	return min(max(a.gapTo(foe)-standoff, -min(s.Lunge/2, 800)), s.Lunge)
}

// span returns the greatest gap from which the strike is worth making.
func (s *Strike) span(scene *Scene) units.MM {
	if m := scene.Missiles.Get(s.Missile); m != nil {
		return max(units.MM(int64(m.Speed)*int64(min(m.Life, 2*units.Second))/int64(units.Second)), s.Reach)
	}
	return s.Reach*9/10 + s.Lunge
}

// beginStrike starts a strike at the actor's foe, or else along a heading.
func (w *World) beginStrike(a *Actor, s *Strike, heading units.Angle) {
	m := Move{Action: Striking, Strike: s, Length: s.Startup + s.Active + s.Recovery, Heading: heading, Travel: min(s.Lunge, units.Metre)}
	m.Leaves, m.Arrives = s.Startup-min(s.Startup*2/3, 8+units.Tick(s.Lunge/300)), s.Startup+1
	m.yields = s.Startup + s.Active + s.Recovery/3
	if foe := w.foeOf(a); foe != nil {
		m.Heading, m.Travel = a.bearing(foe.Pos), s.lungeAt(a, foe)
	}
	w.makeMove(a, m)
	e := s.entry("windup", a, a.Head())
	e.Extra = append(e.Extra, trace.Field{Name: "telegraph", Value: trace.Text(s.Telegraph)}, trace.Field{Name: "frames", Value: trace.Int(s.Startup)})
	w.emit(e)
}

func (s *Strike) entry(event string, a *Actor, at units.Vec) trace.Entry {
	return trace.Entry{Event: event, Actor: a.ID, ID: s.ID, At: at, Extra: []trace.Field{{Name: "weight", Value: trace.Text(s.Weight)}}}
}

// swingStrike runs a frame of a strike.
func (w *World) swingStrike(a *Actor) {
	s := a.Bout.Strike
	frame, centre := w.moveFrame(a)-s.Startup, a.Pos.Add(a.Bout.Heading.Reach(s.Reach))
	if frame < 0 || frame >= s.Active {
		return
	}
	if frame == 0 {
		w.emit(s.entry("swing", a, a.Chest()))
		if s.Blast > 0 {
			w.emit(s.entry("quake", a, centre.Raised(150)))
		}
		if m := w.Scene.Missiles.Get(s.Missile); m != nil {
			w.hurl(a, m)
		}
	}
	for e := range w.enemiesNear(a, s.Reach+s.Blast+w.Scene.widest) {
		covered := a.gapTo(e) <= s.Reach && a.Bout.Heading.Apart(a.bearing(e.Pos)) <= s.Arc/2
		if s.Blast > 0 {
			covered = e.Pos.Sub(centre).Within(s.Blast + e.Kind.Girth)
		}
		if covered && a.Action == Striking && e.beside(a.footing()) && !slices.Contains(a.Bout.met, e.index) && w.Clear(a.Head(), e.Head()) && !w.awaitsParry(a, e) {
			a.Bout.met = append(slices.Clip(a.Bout.met), e.index)
			w.meet(a, e, s)
		}
	}
}

// hurl launches a missile at the actor's foe, or else straight ahead.
func (w *World) hurl(a *Actor, m *Missile) {
	from := a.Chest().Add(a.Facing.Reach(a.Kind.Girth + 300))
	to := from.Add(a.Facing.Reach(20 * units.Metre))
	if foe := w.foeOf(a); foe != nil {
		to = foe.Pos.Raised(foe.Top() * 2 / 3)
	}
	w.launch(a, m, nil, from, to, a.Bout.Foe)
}

// meet settles a strike that has reached someone: it passes through, is parried, or lands.
func (w *World) meet(a, victim *Actor, s *Strike) {
	const willGained = 2
	heading := a.bearing(victim.Pos)
	at := victim.Pos.Sub(heading.Reach(victim.Kind.Girth)).Raised(min(victim.Top()*7/10, a.Top()*9/10))
	if victim.ghostly(w.Tick) {
		if victim.Action == Dodging {
			w.emit(trace.Entry{Event: "dodge", Actor: victim.ID, Target: a.ID, ID: s.ID, Result: "evaded", At: victim.Chest()})
		}
		return
	}
	if w.judgeParry(victim, a, s, at) {
		return
	}
	finishing, health := victim.Action == Staggered && s.ID == a.Kind.Finisher, victim.Health
	w.land(blow{victim: victim, by: a, cause: s.ID, damage: s.Damage, at: at, heading: heading})
	if victim.Health == health && victim.HitAt != w.Tick {
		return // it was warded off
	}
	a.Will.add(wholePoints(willGained))
	e := s.entry("struck", a, at)
	e.Target, e.Toward = victim.ID, at.Sub(heading.Reach(units.Metre)).Raised(500)
	if w.emit(e); finishing {
		w.emit(finisherEntry(a, victim, "finished", at, !victim.Alive()))
		if victim.Alive() && victim.Action == Staggered {
			w.makeMove(victim, Move{Action: Reeling, Length: 70, yields: 70, Heading: heading, Travel: s.Knock, Arrives: 24})
		}
	}
}
