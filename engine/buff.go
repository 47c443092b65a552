package engine

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// buffNames is the tables that a buff's id may come from. An aura with no buff of its id stands for one that changes nothing.
const buffNames = "buffs|auras"

// conditions is buffs, and what they do to an actor.
func conditions() family {
	return family{
		verbs: []script.Action{&buffVerb{}, &unbuffVerb{}},
		events: []trace.Spec{
			event("buff", "A buff began or ended on an actor. It is lost when the actor dies.", actorField(), refField("id", buffNames),
				wordField("result", "applied", "renewed", "expired", "removed", "lost"), numberField("strength")),
			event("pulse", "A buff took hit points from an actor or gave it some. health is what it now has.", actorField(), refField("id", "buffs"),
				wordField("result", "hurt", "healed"), numberField("amount"), numberField("health")),
			event("absorbed", "The buff in id spared an actor some of a blow's damage, or all.", actorField(), refField("id", "buffs"), numberField("damage")),
		},
		readings: []trace.Reading[*Actor]{{Name: "buffs", Help: "The buffs that it has, in any order.", Ref: buffNames, Read: func(a *Actor) trace.Value {
			var ids []string
			for _, c := range a.Conditions {
				ids = append(ids, c.Buff.ID)
			}
			return trace.Set(ids...)
		}}},
		load: loadBuffs,
		tick: (*World).pulseBuffs,
		ward: (*World).temper,
	}
}

// Buff is an entry of the buffs section: a change to an actor, for better or worse, while it lasts.
type Buff struct {
	content.Entry
	Speed       units.Milli `key:"speed" default:"1" range:"0.1..4" help:"Multiplies the speed at which the actor walks, runs, drives or flies."`
	DamageTaken units.Milli `key:"damage_taken" default:"1" range:"0..10" help:"Multiplies the damage that it takes. At 0 blows do not land."`
	DamageDealt units.Milli `key:"damage_dealt" default:"1" range:"0..10" help:"Multiplies the damage that it does to others."`
	Damage      units.Milli `key:"damage" range:"0..100000" help:"The hit points that it loses each second, in two pulses."`
	Heal        units.Milli `key:"heal" range:"0..100000" help:"The hit points that it regains each second, likewise."`
	Aura        string      `key:"aura" ref:"auras" hash:"-" help:"The aura that shows it; if left out, the one with the same id, if there is one."`
}

// Condition is a buff on an actor.
type Condition struct {
	Buff         *Buff
	Strength     units.Milli
	Since, Until units.Tick // it holds at the one and not at the other, which is far off if it has no end
	giver        int        // index of the actor that its damage counts for
}

// endless is the Until of a buff that was given no length.
const endless units.Tick = 1 << 30

type buffState struct {
	Conditions []Condition // oldest first, and one at most of each buff
	immunities []immunity
}

// immunity keeps a buff off an actor before a tick.
type immunity struct {
	buff  *Buff
	until units.Tick
}

type buffContent struct {
	Buffs content.Table[Buff]
	inert map[string]*Buff // for the auras that have no buff of their id
}

func loadBuffs(src *content.Source, s *Scene) {
	s.Buffs, s.inert = content.Section[Buff](src, "buffs"), map[string]*Buff{}
	src.Define("causes", "cause", s.Buffs.IDs...)
	for _, id := range src.IDs("auras") {
		if s.Buffs.Get(id) == nil {
			s.inert[id] = &Buff{Entry: content.Entry{ID: id}, Speed: units.One, DamageTaken: units.One, DamageDealt: units.One}
		}
	}
}

// buff returns the buff with an id from buffNames.
func (s *Scene) buff(id string) *Buff { return cmp.Or(s.Buffs.Get(id), s.inert[id]) }

type buffVerb struct {
	yamldoc.Origin
	Actor    string      `key:"actor,required" ref:"actors" help:"Who gets it."`
	ID       string      `key:"id,required" ref:"buffs|auras" help:"Which buff. An aura's id will do, for a buff that is only seen."`
	For      units.Time  `key:"for" range:"1ms..7200s" help:"How long it lasts, in world time; until an unbuff if left out."`
	Strength units.Milli `key:"strength" default:"1" range:"0.01..10" help:"Scales all that it does, and nothing of how it looks."`
}

func (*buffVerb) Verb() (name, help string) {
	return "buff", "Puts a buff on the actor, and so shows its aura. One that it has already takes the new strength, and the later of the two ends."
}

func (v *buffVerb) apply(w *World, step *script.Step) {
	a, buff := w.living(v.Actor, step), w.Scene.buff(v.ID)
	if a != nil && !w.bestow(a, a, buff, v.Strength, v.For) {
		w.refuse(a, "buff", step.Source(), "%s is immune to %s for %s more", a.ID, buff.ID, (a.immuneUntil(buff) - w.Tick).Time())
	}
}

type unbuffVerb struct {
	yamldoc.Origin
	Actor string     `key:"actor,required" ref:"actors" help:"Who loses it."`
	ID    string     `key:"id,required" ref:"buffs|auras" help:"Which buff."`
	For   units.Time `key:"for" range:"1ms..7200s" help:"How long the actor is then immune to it, in world time."`
}

func (*unbuffVerb) Verb() (name, help string) {
	return "unbuff", "Takes a buff off the actor, if it has it."
}

func (v *unbuffVerb) apply(w *World, _ *script.Step) {
	a, buff := w.Actor(v.Actor), w.Scene.buff(v.ID)
	w.endBuffs(a, "removed", func(c Condition) bool { return c.Buff == buff })
	if v.For > 0 {
		a.immunities = append(slices.Clip(a.immunities), immunity{buff, w.Tick + v.For.TicksUp()})
	}
}

// bestow puts a buff on an actor for a length of time, or for good if that is 0. Its damage counts as the giver's.
// It reports false if the actor is dead or immune.
func (w *World) bestow(a, giver *Actor, buff *Buff, strength units.Milli, length units.Time) (took bool) {
	if !a.Alive() || w.Tick < a.immuneUntil(buff) {
		return false
	}
	c, result := Condition{Buff: buff, Strength: strength, Since: w.Tick, Until: endless, giver: giver.index}, "applied"
	if length > 0 {
		c.Until = w.Tick + length.TicksUp()
	}
	a.Conditions = slices.Clone(a.Conditions)
	if i := slices.IndexFunc(a.Conditions, func(had Condition) bool { return had.Buff == buff }); i >= 0 {
		c.Since, c.Until = a.Conditions[i].Since, max(c.Until, a.Conditions[i].Until)
		a.Conditions[i], result = c, "renewed"
	} else {
		a.Conditions = append(a.Conditions, c)
	}
	w.reportBuff(a, c, result)
	return true
}

func (a *Actor) immuneUntil(buff *Buff) (until units.Tick) {
	for _, i := range a.immunities {
		if i.buff == buff {
			until = max(until, i.until)
		}
	}
	return until
}

// expireBuffs ends the buffs and immunities whose time is up.
func (w *World) expireBuffs(a *Actor) {
	w.endBuffs(a, "expired", func(c Condition) bool { return w.Tick >= c.Until })
	if over := func(i immunity) bool { return w.Tick >= i.until }; slices.ContainsFunc(a.immunities, over) {
		a.immunities = slices.DeleteFunc(slices.Clone(a.immunities), over)
	}
}

// loseBuffs ends all the buffs of an actor that has died.
func (w *World) loseBuffs(a *Actor) { w.endBuffs(a, "lost", func(Condition) bool { return true }) }

func (w *World) endBuffs(a *Actor, result string, ends func(Condition) bool) {
	if !slices.ContainsFunc(a.Conditions, ends) {
		return
	}
	var kept []Condition
	for _, c := range a.Conditions {
		if ends(c) {
			w.reportBuff(a, c, result)
		} else {
			kept = append(kept, c)
		}
	}
	a.Conditions = kept
}

func (w *World) reportBuff(a *Actor, c Condition, result string) {
	w.emit(trace.Entry{Event: "buff", Actor: a.ID, ID: c.Buff.ID, Result: result, At: a.Chest(), Extra: []trace.Field{{Name: "strength", Value: trace.Number(c.Strength.Float())}}})
}
