package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Pattern is an entry of the patterns section: volleys of missiles. On a stage seen from the side they spread upright,
// and on any other, level.
type Pattern struct {
	content.Entry
	Missile  string      `key:"missile,required" ref:"missiles" help:"What it fires. Give the missile its damage."`
	Count    int         `key:"count" default:"1" range:"1..120" help:"Missiles in a volley."`
	Arc      units.Angle `key:"arc" range:"0..360" help:"The degrees that a volley is spread over: less than 360 for a fan, 360 for a ring."`
	Aimed    bool        `key:"aimed" default:"true" help:"Each volley's middle is at the player, and not straight ahead."`
	Angle    units.Angle `key:"angle" range:"-360..360" help:"Degrees by which the first volley is turned from that, upward."`
	Twist    units.Angle `key:"twist" range:"-360..360" help:"Degrees by which each volley is turned from the last, for a spiral or a sweep."`
	Volleys  int         `key:"volleys" default:"1" range:"1..1000" help:"How many times it fires."`
	Interval units.Time  `key:"interval" default:"0.2s" range:"1t..60s" help:"The time between volleys."`
	Windup   units.Time  `key:"windup" default:"0.5s" range:"1t..60s" help:"The warning before the first, during which the muzzle glows."`
	Rest     units.Time  `key:"rest" default:"1s" range:"0s..60s" help:"The time from the last until the next pattern winds up."`
	Muzzle   [2]units.MM `key:"muzzle" range:"-30..30" help:"Where they start, in metres ahead of and above the feet; at the weapon, or else the middle of the body, if left out."`
}

// Wave is a part of a kind's barrage.
type Wave struct {
	yamldoc.Origin
	Below    units.Milli `key:"below" default:"1" range:"0..1" help:"It takes over once this share of health, or less, is left."`
	Patterns []string    `key:"patterns,required" ref:"patterns" help:"What it fires, in turn, over and over."`
}

// Salvo is how far an actor has got with its patterns.
type Salvo struct {
	Pattern        *Pattern   // the one in hand, or nil
	Since, FiredAt units.Tick // when that began to wind up, and when the last volley left
	Wave           int        // of its barrage, counted from 1
	From           units.Vec  // where its missiles start

	fired, turn int
	restUntil   units.Tick
}

type barrageVerb struct {
	yamldoc.Origin
	Actor string `key:"actor,required" ref:"actors" help:"Who fires it."`
	ID    string `key:"id,required" ref:"patterns" help:"Which pattern."`
}

func (*barrageVerb) Verb() (name, help string) {
	return "barrage", "Has the actor wind up and fire a pattern, in place of any that it is firing. Its orders go on."
}

func (v *barrageVerb) doer() string { return v.Actor }

func (v *barrageVerb) bind(b binder) {
	if i, ok := b.scene.index[v.Actor]; ok {
		b.scene.enlist(i)
	}
}

func (v *barrageVerb) apply(w *World, step *script.Step) {
	if a := w.living(v.Actor, step); a != nil {
		if a.Dormant {
			w.wake(a)
		}
		w.windUp(a, w.Scene.Patterns.Get(v.ID))
	}
}

func (w *World) windUp(a *Actor, p *Pattern) {
	a.Salvo.Pattern, a.Salvo.Since, a.Salvo.fired = p, w.Tick, 0
	a.Salvo.From = p.origin(a)
	w.emit(trace.Entry{Event: "volley", Actor: a.ID, ID: p.ID, Result: "winding", At: a.Salvo.From})
}

func (p *Pattern) origin(a *Actor) units.Vec {
	switch {
	case p.Gives("muzzle"):
		return a.Pos.Add(a.Facing.Reach(p.Muzzle[0])).Raised(p.Muzzle[1])
	case a.Weapon != nil:
		return a.Muzzle()
	}
	return a.Pos.Raised(a.Top() / 2)
}

// bombard carries an actor's pattern on by a tick, or picks the next.
func (w *World) bombard(a *Actor) {
	s := &a.Salvo
	if s.Pattern == nil && len(a.Kind.Barrage) > 0 {
		w.choosePattern(a)
	}
	p := s.Pattern
	if p == nil {
		return
	}
	if s.From = p.origin(a); w.Tick < s.Since+p.Windup.Ticks()+w.hastened(a, patternsKnob, units.Tick(s.fired)*p.Interval.Ticks()) {
		return
	}
	w.volley(a, p)
	if s.fired++; s.fired == p.Volleys {
		warning := p.Windup.Ticks() // it keeps its length, so the rest makes up for it
		s.Pattern, s.restUntil = nil, w.Tick+w.hastened(a, patternsKnob, p.Rest.Ticks()+warning)-warning
	}
}

// choosePattern starts the next pattern of the last wave that the actor's health has come down to.
func (w *World) choosePattern(a *Actor) {
	s, wave := &a.Salvo, 0
	for i := range a.Kind.Barrage {
		if int64(a.Health)*1000 <= int64(a.Kind.Health)*int64(a.Kind.Barrage[i].Below) {
			wave = i + 1
		}
	}
	if wave != s.Wave {
		if s.Wave, s.turn = wave, 0; wave > 1 {
			w.emit(trace.Entry{Event: "enraged", Actor: a.ID, At: a.Pos.Raised(a.Top() / 2), Extra: []trace.Field{{Name: "wave", Value: trace.Int(wave)}}})
		}
	}
	p := w.quarry(a)
	if wave == 0 || p == nil || a.Passive || w.Tick < s.restUntil || (a.Kind.Wakes > 0 && !a.Boss && !p.Pos.Sub(a.Pos).Within(a.Kind.Wakes)) {
		return
	}
	if patterns := a.Kind.Barrage[wave-1].Patterns; len(patterns) > 0 {
		w.windUp(a, w.Scene.Patterns.Get(patterns[s.turn%len(patterns)]))
		s.turn++
	}
}

// volley launches one volley of a pattern.
func (w *World) volley(a *Actor, p *Pattern) {
	from, side, target := a.Salvo.From, w.Scene.Stage.Side, -1
	line := a.Facing.Reach(10 * units.Metre)
	if quarry := w.quarry(a); p.Aimed && quarry != nil {
		line, target = quarry.Chest().Sub(from), quarry.index
	}
	flat, upward := line, units.Angle(1)
	if side {
		flat, upward = units.Vec{X: line.X, Y: line.Z}, units.Angle(a.way())
	}
	for i := range p.Count {
		turn := int64(p.Angle) + int64(p.Twist)*int64(a.Salvo.fired)
		if n := int64(p.Count); p.Arc == 2*units.HalfTurn {
			turn += int64(p.Arc) * int64(i) / n
		} else if n > 1 {
			turn += int64(p.Arc)*int64(i)/(n-1) - int64(p.Arc)/2
		}
		out := (flat.Heading() + upward*units.Angle(turn%int64(2*units.HalfTurn))).Reach(max(flat.Ground(), units.Metre))
		if out.Z = line.Z; side {
			out = units.Vec{X: out.X, Z: out.Y}
		}
		w.launch(a, w.Scene.Missiles.Get(p.Missile), nil, from, from.Add(out), target)
	}
	a.FiredAt, a.Salvo.FiredAt = w.Tick, w.Tick
	w.emit(trace.Entry{Event: "volley", Actor: a.ID, ID: p.ID, Result: "fired", At: from, Toward: from.Add(line)})
}
