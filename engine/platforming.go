package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// The causes of harm that platforming adds.
const (
	causeFall  = "fall"
	causeTouch = "touch"
)

// platforming is running and jumping, seen from the side, with the foes, pickups and lives of an arcade game.
func platforming() family {
	return family{
		verbs:  []script.Action{&jumpVerb{}, &autofireVerb{}, &barrageVerb{}},
		orders: map[string]pursuit{"jump": (*World).jumpOrder},
		events: []trace.Spec{
			event("jumped", "An actor sprang up, or dropped through a ledge.", actorField(), wordField("result", "up", "down")),
			event("landed", "An actor came down. speed is in metres a second.", actorField(), refField("surface", "surfaces"), numberField("speed")),
			event("sank", "An actor, alive or dead, went down into something deadly.", actorField(), refField("surface", "surfaces")),
			event("woke", "A dormant actor woke as the player came near.", actorField(), wordField("result", "boss", "minion")),
			event("volley", "An actor began to wind up a pattern, or fired a volley of it.", actorField(), refField("id", "patterns"), wordField("result", "winding", "fired")),
			event("enraged", "An actor went on to a later wave of its barrage, counted from 1.", actorField(), numberField("wave")),
			event("exploded", "A dead actor blew up: at one go, as a link of a chain, or at the end of one.", actorField(), wordField("result", "single", "chain", "last")),
			event("collected", "The player took a pickup.", actorField(), refField("id", "pickups"), numberField("points")),
			event("checkpoint", "The player reached a checkpoint.", actorField()),
			event("cleared", "The player cleared the stage, and earned a bonus.", actorField(), numberField("points")),
		},
		readings: []trace.Reading[*Actor]{
			truthReading("airborne", "Whether it is jumping or falling.", func(a *Actor) bool { return a.Leap.Aloft }),
			truthReading("dormant", "Whether it still waits for the player to come near.", func(a *Actor) bool { return a.Dormant }),
			numberReading("lives", "Its lives, this one included.", func(a *Actor) float64 { return float64(a.Lives) }),
		},
		controls: []Control{{Name: "jump", Help: "Jump", press: (*World).pressJump}},

		load:   loadPlatforming,
		open:   (*World).openPlatforming,
		spawn:  spawnPlatformer,
		think:  func(w *World, _ *Actor) bool { return w.Scene.Stage.Side }, // a guard's searches would leave the lane
		drive:  (*World).driveInLane,
		tick:   (*World).tickPlatforming,
		landed: (*World).struck,
	}
}

// platformTraits is its part of a Kind.
type platformTraits struct {
	Jump    units.MM    `key:"jump" default:"1.3" range:"0..12" help:"How high it jumps on a stage seen from the side, in metres."`
	Conduct string      `key:"conduct" oneof:"still|runner|hopper|flyer|hoverer" default:"still" help:"What it does there with no order: stands; runs at the player and on; hops after the player; flies past in waves; or hangs in the air."`
	Weave   [2]units.MM `key:"weave" range:"0..30" help:"How far a flyer or a hoverer swings to each side, and up and down, in metres."`
	Period  units.Time  `key:"period" default:"2s" range:"0.1s..60s" help:"The time of one such swing, or a hopper's rest between hops."`
	Wakes   units.MM    `key:"wakes" range:"0..600" help:"With any, it is dormant, and cannot be hurt, until the player comes within so many metres."`
	Touch   int         `key:"touch" range:"0..999999999" help:"The hit points that touching it takes from the player."`
	Mercy   units.Time  `key:"mercy" range:"0s..60s" help:"How long it blinks, and cannot be hurt, after a hit; twice that after coming back to life."`
	Barrage []Wave      `key:"barrage" help:"The patterns that it fires at the player by itself, which change as its health falls."`
	Blasts  int         `key:"blasts" range:"0..100" help:"With any, it blows up when it dies and is gone; more than one go off in a chain, six a second."`
	Drops   string      `key:"drops" ref:"pickups" help:"What it lets fall when it dies."`
}

// flies reports whether nothing pulls it down.
func (t *platformTraits) flies() bool { return t.Conduct == "flyer" || t.Conduct == "hoverer" }

// platformPart is its part of a Role.
type platformPart struct {
	PartOf string `key:"part_of" ref:"actors" help:"The actor that it is a part of: it wakes and dies with that one, which feels its wounds."`
	whole  int    // the index of that actor, counted from 1
}

// platformState is its part of an Actor.
type platformState struct {
	Leap       Leap
	Salvo      Salvo
	Dormant    bool       // it waits for the player to come near
	BlinkUntil units.Tick // it blinks before then, to show that it cannot be hurt
	Wrecked    bool       // it is dead, and nothing is left of it

	wokeAt   units.Tick
	autofire autofire
}

// platformAffairs is its part of a World. Slices are replaced, never written to.
type platformAffairs struct {
	Prizes     []Prize
	Checkpoint int        // of the stage's spots, counted from 1: the last that the player reached
	clearedAt  units.Tick // LongAgo until the stage is cleared
}

// platformContent is its part of a Scene.
type platformContent struct {
	Patterns content.Table[Pattern]
	Pickups  content.Table[Pickup]

	arcadeCast []int // the roles that tickPlatforming has any work for
}

func loadPlatforming(src *content.Source, s *Scene) {
	src.Define("causes", "cause", causeFall, causeTouch)
	s.Patterns, s.Pickups = content.Section[Pattern](src, "patterns"), content.Section[Pickup](src, "pickups")
	if s.Stage.Side {
		s.rules.orders["move"], s.rules.orders["patrol"] = (*World).moveInLane, (*World).patrolInLane
	}
	lay := func(id string) {
		if pickup := s.Pickups.Get(id); pickup != nil && pickup.Weapon != "" {
			s.armsAtLarge = true
		}
	}
	for _, spot := range s.Stage.Spots {
		lay(spot.Pickup)
	}
	for i := range s.Roles {
		r := &s.Roles[i]
		if r.Kind == nil {
			continue
		}
		lay(r.Kind.Drops)
		if k := r.Kind; s.Stage.Side || r.PartOf != "" || k.Wakes > 0 || k.Touch > 0 || k.Blasts > 0 || len(k.Barrage) > 0 {
			s.enlist(i)
		}
		if whole, ok := s.index[r.PartOf]; ok && r.PartOf != "" {
			if r.whole = whole + 1; s.Roles[whole].PartOf != "" {
				src.Errorf(r.Where("part_of"), "%s is itself a part; name an actor that is whole", r.PartOf)
			}
		}
		if s.Stage.Side && s.Stage.Width > 0 && r.block == "" && r.Start.Given && s.Stage.Fits(r.Start) {
			s.settleInLane(src, r)
		}
	}
}

func (s *Scene) enlist(role int) {
	if i, found := slices.BinarySearch(s.arcadeCast, role); !found {
		s.arcadeCast = slices.Insert(s.arcadeCast, i, role)
	}
}

// settleInLane leaves a flyer where the scene puts it, and checks that anyone else can stand there.
func (s *Scene) settleInLane(src *content.Source, r *Role) {
	switch b, where := r.Kind.box(r.home), stage.Spell(r.Start.Vec); {
	case r.Kind.flies():
		r.home = s.Stage.Place(r.Start, 0)
	case s.Stage.Support(b).Deadly:
		src.Errorf(r.Start.Pos, "%s is over a pit or something deadly, and the kind %s does not fly", where, r.Kind.ID)
	case s.Stage.Obstructs(b):
		src.Errorf(r.Start.Pos, "%s has no room for %s, which is %g m wide and %g m tall", where, r.ID, (2 * b.Half).Float(), b.Height.Float())
	}
}

func (w *World) openPlatforming() {
	w.clearedAt = LongAgo
	w.layPickups()
}

func spawnPlatformer(s *Scene, a *Actor) {
	a.Dormant = a.index != s.Player && (a.Kind.Wakes > 0 || a.whole > 0)
	a.Leap = Leap{LeftAt: LongAgo, LandedAt: LongAgo, askedAt: LongAgo}
	a.Salvo.FiredAt = LongAgo
	if a.Dormant {
		a.ghostUntil = -LongAgo
	}
}

func (w *World) tickPlatforming() {
	for _, i := range w.Scene.arcadeCast {
		w.tendPlatformer(&w.Actors[i])
	}
	w.movePrizes()
	if p := w.Player(); p != nil && p.Alive() {
		w.fireFromSide(p)
		w.collect(p)
		w.passSpots(p)
	}
}

func (w *World) tendPlatformer(a *Actor) {
	switch {
	case !a.Alive():
		w.decay(a)
	case a.Dormant:
		w.stir(a)
	default:
		w.bombard(a)
		w.brush(a)
	}
}
