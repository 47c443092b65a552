package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// melee is fighting hand to hand, and casting.
func melee() family {
	return family{
		verbs: []script.Action{&attackVerb{}, &dodgeVerb{}, &parryVerb{}, &finisherVerb{}, &charmVerb{}, &lockVerb{}},
		orders: map[string]pursuit{
			"attack": (*World).pressAttack, "dodge": (*World).rollAside, "parry": (*World).raiseParry, "finisher": (*World).finishOff,
			"charm": (*World).cast, "stalk": (*World).stalk,
		},
		events: meleeEvents(),
		readings: []trace.Reading[*Actor]{
			numberReading("stamina", "Out of 100.", func(a *Actor) float64 { return a.Stamina.Points() }),
			numberReading("will", "Out of 100.", func(a *Actor) float64 { return a.Will.Points() }),
			numberReading("posture", "Out of 100; hits raise it.", func(a *Actor) float64 { return a.Posture.Points() }),
			numberReading("phase", "1, and one more for each time that it has become another kind.", func(a *Actor) float64 { return float64(a.Bout.Changes + 1) }),
		},
		controls: meleeControls(),
		load:     loadMelee,
		spawn:    spawnFighter,
		think:    (*World).chooseStrike,
		drive:    (*World).carryOutMove,
		tick:     (*World).resolveMoves,
		ward:     holdPhase,
		landed:   (*World).shake,
	}
}

func meleeEvents() []trace.Spec {
	strike, weight := refField("id", "strikes"), wordField("weight", "light", "heavy", "colossal")
	return []trace.Spec{
		event("windup", "An actor began a strike, which will be active in so many frames.", actorField(), strike, weight,
			wordField("telegraph", "none", "glint", "unblockable"), numberField("frames")),
		event("swing", "A strike became active.", actorField(), strike, weight),
		event("quake", "A strike with a blast met the ground.", actorField(), strike, weight),
		event("struck", "A strike landed on the target; hit gives the damage.", actorField(), targetField(), strike, weight),
		event("dodge", "An actor began a roll, or the target's strike passed through it.", actorField(), targetField(), strike, wordField("result", "started", "evaded")),
		event("parry", "An actor raised a parry, or that was judged against the target's strike. frames is how early or late it was, or else how long before the blow.",
			actorField(), targetField(), strike, wordField("result", "started", "parried", "early", "late", "unblockable"), numberField("frames"), trace.FieldSpec{Name: "why"}),
		event("locked", "An actor locked on to the target, or let go of one that lives.", actorField(), targetField(), wordField("result", "on", "off")),
		event("staggered", "An actor's posture broke.", actorField()),
		event("finisher", "An actor began its finisher on the target, or landed it. fatal says whether it kills.", actorField(), targetField(), strike, progressField(),
			trace.FieldSpec{Name: "fatal", Type: trace.BoolType}),
		event("transform", "An actor began to change into the kind in id, or became it.", actorField(), refField("id", "kinds"), progressField()),
		event("casting", "An actor began a charm.", actorField(), refField("id", "charms")),
		event("cast", "An actor's charm took effect.", actorField(), refField("id", "charms")),
	}
}

// meleeTraits is its part of a Kind.
type meleeTraits struct {
	Charms    []string    `key:"charms" ref:"charms" help:"The charms that it can cast; the first four count."`
	Light     string      `key:"light" ref:"strikes" help:"The strike that opens its combo."`
	Heavy     string      `key:"heavy" ref:"strikes" help:"Its heavy strike."`
	Finisher  string      `key:"finisher" ref:"strikes" help:"The strike that it makes on a staggered enemy."`
	Dodge     units.MM    `key:"dodge" range:"0..10" help:"How far it rolls, in metres; it cannot dodge if left out."`
	Parry     units.Tick  `key:"parry" range:"0..24" help:"Its parry window in frames; it cannot parry if left out."`
	Stagger   units.Time  `key:"stagger" range:"0s..60s" help:"How long it is helpless once its posture is full; it never breaks if left out."`
	Steadfast bool        `key:"steadfast" help:"Blows neither interrupt it nor knock it back."`
	Vigour    units.Milli `key:"vigour" default:"12" range:"0..1000" help:"The stamina that it regains in a second."`
	Composure units.Milli `key:"composure" default:"15" range:"0..1000" help:"The posture that it sheds in a second, from 2 s after the last blow."`
	Stride    units.Milli `key:"stride" default:"1" range:"0.25..5" help:"Scales the length of its steps."`

	Repertoire []string    `key:"repertoire" ref:"strikes" help:"The strikes that it makes by itself: each time, the next in the list that suits the distance."`
	Rest       units.Time  `key:"rest" default:"1s" range:"0s..60s" help:"How long it stalks between those, give or take a quarter."`
	Engage     units.MM    `key:"engage" default:"12" range:"0..500" help:"It takes on an enemy that comes within so many metres, or that hurts it."`
	Becomes    string      `key:"becomes" ref:"kinds" help:"The kind that it turns into for its next phase, which must have the same health."`
	BecomesAt  units.Milli `key:"becomes_at" default:"0.5" range:"0.01..0.99" help:"The share of its health at which it does. No blow takes it past that."`
}

// Fights reports whether the kind has any strike.
func (k *Kind) Fights() bool {
	return k.Light != "" || k.Heavy != "" || k.Finisher != "" || len(k.Repertoire) > 0
}

// meleePart is its part of a Role.
type meleePart struct {
	firstPhase *Role // of an actor that has become another kind
}

// meleeState is its part of an Actor.
type meleeState struct {
	Bout Bout
}

// meleeContent is its part of a Scene.
type meleeContent struct {
	Strikes content.Table[Strike]
}

func loadMelee(src *content.Source, s *Scene) {
	s.Strikes = content.Section[Strike](src, "strikes")
	src.Define("causes", "cause", s.Strikes.IDs...)
	checkPhases(src, s)
}

func spawnFighter(_ *Scene, a *Actor) {
	if a.firstPhase != nil {
		a.Role = a.firstPhase
	}
	a.Bout = Bout{Foe: -1, changedAt: LongAgo, spentAt: LongAgo, shakenAt: LongAgo, struckAt: LongAgo}
}

// recover runs the meters: sprinting spends stamina, and everything else returns with time.
func (a *Actor) recover(now units.Tick) {
	const postureHolds, breather = 2 * units.TicksPerSecond, 45
	perTick := func(points units.Milli) Meter { return Meter(points) / (10 * units.TicksPerSecond) }
	switch {
	case a.Stance == Sprint && a.moving:
		if a.Stamina.add(-14); a.Stamina == 0 {
			a.Stance = Stand
		}
	case now-a.Bout.spentAt >= breather:
		a.Stamina.add(perTick(a.Kind.Vigour))
	}
	a.Will.add(3)
	if now-a.Bout.shakenAt >= postureHolds && a.Action != Staggered {
		a.Posture.add(-perTick(a.Kind.Composure))
	}
}

// wholePoints converts points out of 100.
func wholePoints(n int) Meter { return Meter(n) * Full / 100 }
