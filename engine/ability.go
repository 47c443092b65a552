package engine

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// MaxAbilities is how many abilities a kind can have.
const MaxAbilities = 2

// Using is the Action of an actor from the start of an ability's wind-up to the end of its recovery.
const Using Action = "using"

// Mark is what an ability is aimed at.
type Mark string

// The marks.
const (
	AtEnemy  Mark = "enemy"
	AtFriend Mark = "friend"
	AtGround Mark = "ground"
)

// Gesture is how a body uses an ability.
type Gesture string

// The gestures.
const (
	Throwing Gesture = "throw"
	Lobbing  Gesture = "lob"
	Shooting Gesture = "shoot"
	Swinging Gesture = "swing"
	Tending  Gesture = "tend"
)

// Ability is an entry of the abilities section: a specialist's skill, used on an actor or on a place.
type Ability struct {
	content.Entry
	Name     string     `key:"name" help:"Its name on the HUD; the id if left out."`
	Icon     string     `key:"icon" ref:"icons" default:"fire" help:"Its picture on the HUD."`
	On       Mark       `key:"aimed_at" oneof:"enemy|friend|ground" default:"enemy" help:"What it is used on. An actor is its own friend."`
	Gesture  Gesture    `key:"gesture" oneof:"throw|lob|shoot|swing|tend" default:"throw" help:"Overarm, underarm, through the sights of the actor's weapon, from over the shoulder, or kneeling."`
	Model    string     `key:"model" ref:"models" help:"What is in the hand meanwhile, pointing along +x; its missile's model if left out."`
	Range    units.MM   `key:"range" default:"8" range:"0.8..200" help:"How far it reaches over the ground, in metres. It also needs a line of sight."`
	WindUp   units.Time `key:"wind_up" default:"0.5s" range:"1t..60s" help:"The time from its start to its release."`
	Recovery units.Time `key:"recovery" default:"0.5s" range:"1t..60s" help:"The time from then until the actor can move."`
	Cooldown units.Time `key:"cooldown" range:"0s..7200s" help:"The time from its release until it can be started again."`
	Charges  int        `key:"charges" range:"0..999999999" help:"How many times it can be used; without limit if left out."`
	Missile  string     `key:"missile" ref:"missiles" help:"What it throws. If left out, it acts at once."`
	Damage   int        `key:"damage" range:"0..999999999" help:"With no missile, the hit points that it takes from an enemy."`
	Heal     int        `key:"heal" range:"0..999999999" help:"With no missile, the hit points that it gives a friend."`
	Noise    units.MM   `key:"noise" range:"0..500" help:"How far guards hear its release, in metres."`
}

// Check implements yamldoc.Checker.
func (b *Ability) Check(d *yamldoc.Decoder) {
	switch {
	case b.Missile != "" && b.Damage+b.Heal > 0:
		d.Errorf(b.Where("missile"), "an ability with a missile does what the missile does; give the damage there")
	case b.On == AtGround && b.Missile == "":
		d.Errorf(b.Where("aimed_at"), "an ability that is aimed at the ground needs a missile to send there")
	case b.Damage > 0 && b.On != AtEnemy:
		d.Errorf(b.Where("damage"), "damage needs aimed_at: enemy")
	case b.Heal > 0 && b.On != AtFriend:
		d.Errorf(b.Where("heal"), "heal needs aimed_at: friend")
	}
}

// Title returns its name for people.
func (b *Ability) Title() string { return cmp.Or(b.Name, b.ID) }

// Slot is how one of an actor's abilities stands.
type Slot struct {
	Spent   int        // charges
	ReadyAt units.Tick // when its cooldown ends
}

// Deed is one use of an ability.
type Deed struct {
	Ability *Ability
	Target  int       // an index into Actors, or -1
	To      units.Vec // the floor under its mark
	Release units.Tick
	slot    int
	after   Stance      // the one to go back to
	source  yamldoc.Pos `hash:"-"`
}

func loadAbilities(src *content.Source, s *Scene) {
	s.Abilities = content.Section[Ability](src, "abilities")
	for _, id := range s.Kinds.IDs {
		k := s.Kinds.Get(id)
		if len(k.Abilities) > MaxAbilities {
			src.Errorf(k.Where("abilities"), "%s has %d abilities; the limit is %d", id, len(k.Abilities), MaxAbilities)
		}
	}
}

// Ability returns the ability that an order is to use, or nil for any other order.
func (s *Scene) Ability(o *Order) *Ability {
	if o.Verb != "ability" {
		return nil
	}
	return s.Abilities.Get(o.id)
}

type abilityVerb struct {
	subject
	ID     string      `key:"id,required" ref:"abilities" help:"Which of its abilities."`
	Target string      `key:"target" ref:"actors" help:"Who to use it on."`
	Pos    stage.Point `key:"pos" help:"Where to use it, for one that is aimed at the ground."`
	From   stage.Point `key:"from" help:"A place to go to first."`
	Stance Stance      `key:"stance" oneof:"stand|crouch|prone|sprint" help:"The stance to approach in."`
	route  []units.Vec
	at     units.Vec
}

func (*abilityVerb) Verb() (name, help string) {
	return "ability", "Walks the actor until its mark is in range and in sight, and uses one of its abilities."
}

func (v *abilityVerb) bind(b binder) {
	exactlyOne(b, v.Origin, "target", "pos")
	if v.at = b.stand(v.Pos); v.From.Given {
		v.route = v.routeOf(b, []stage.Point{v.From})
	}
	b.takes(v.Origin, v.Actor, v.Stance)
	k, ability := b.kind(v.Actor), b.scene.Abilities.Get(v.ID)
	if k == nil || ability == nil {
		return
	}
	team := func(id string) string { return b.scene.Roles[b.scene.index[id]].Team }
	b.needs(v.Where("id"), v.Actor, "use "+v.ID, listed("abilities", k.Abilities, v.ID))
	switch {
	case !slices.Contains(k.Abilities, v.ID):
	case ability.On != AtGround && v.Gives("pos"):
		b.Errorf(v.Where("pos"), "%s is used on an actor; give a target", v.ID)
	case ability.On == AtGround || b.kind(v.Target) == nil:
	case ability.On == AtEnemy && team(v.Target) == team(v.Actor):
		b.Errorf(v.Where("target"), "%s is used on an enemy, and %s is on the team of %s", v.ID, v.Target, v.Actor)
	case ability.On == AtFriend && team(v.Target) != team(v.Actor):
		b.Errorf(v.Where("target"), "%s is used on a friend, and %s is not on the team of %s", v.ID, v.Target, v.Actor)
	}
}

func (v *abilityVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.id, o.To, o.route, o.stance = v.ID, v.at, v.route, v.Stance
	if o.Target = w.IndexOf(v.Target); o.Target >= 0 {
		o.To = w.Actors[o.Target].footing()
	}
	v.give(w, o)
}
