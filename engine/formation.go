package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Beacon is where the player's team was last sent.
type Beacon struct {
	Pos   units.Vec
	Since units.Tick
	Verb  string // "" before the first order
}

// company is the fields that say who takes an order for many.
type company struct {
	yamldoc.Origin
	Actors []string `key:"actors" ref:"actors" help:"Who does it; the first of a block stands for all of it. With no actors, group or team, it is the selection."`
	Group  int      `key:"group" range:"1..9" help:"A control group, of the player's team unless team says otherwise."`
	Team   string   `key:"team" help:"Everyone of a team who can do it."`
	Queue  bool     `key:"queue" help:"Waits for each actor's earlier orders to finish, instead of replacing them."`
}

// check reports named actors that can never carry the order out.
func (c *company) check(b binder, n need) {
	verb := b.verb()
	if c.Gives("actors") && (c.Gives("group") || c.Gives("team")) {
		b.Errorf(c.Where("actors"), "%s takes actors, or a group or a team, but not both", verb)
	}
	if b.scene.Player < 0 {
		b.Errorf(c.Where(""), "%s needs actors to order, and the scene has none", verb)
	}
	if c.Gives("team") {
		c.Team = b.team(c.Where("team"), c.Team)
	}
	for _, id := range c.Actors {
		b.needs(c.Where("actors"), id, verb, n)
	}
}

// team returns the id of one of the cast's teams, and reports any other.
func (b binder) team(at yamldoc.Pos, name string) string {
	var teams []string
	for i := range b.scene.Roles {
		if team := b.scene.Roles[i].Team; !slices.Contains(teams, team) {
			teams = append(teams, team)
		}
	}
	return b.Keyword(&yamldoc.Node{Kind: yamldoc.Scalar, Pos: at, Text: name}, "team", teams)
}

// muster returns those of the company who can carry out a step, or refuses the step and returns none.
func (c *company) muster(w *World, step *script.Step, can func(*Kind) bool) []*Actor {
	verb := verbOf(step)
	team := cmp.Or(c.Team, w.Player().Team)
	all := w.those(func(a *Actor) bool {
		switch {
		case !can(a.Kind):
			return false
		case c.Gives("actors"):
			return a.among(c.Actors)
		case c.Group > 0 || c.Team != "":
			return a.Team == team && (c.Group == 0 || a.Group == c.Group)
		}
		return a.Selected
	})
	if len(all) == 0 {
		w.refuse(w.Player(), verb, step.Source(), "%s", c.nobody(w, verb))
		return nil
	}
	first := all[0]
	if all = slices.DeleteFunc(all, w.Controlled); len(all) == 0 {
		w.refuse(first, verb, step.Source(), "the player has the controls")
	}
	return all
}

// nobody returns why the company has no one to carry out a verb.
func (c *company) nobody(w *World, verb string) string {
	team := cmp.Or(c.Team, w.Player().Team)
	switch {
	case c.Gives("actors"):
		return "nobody that it names is alive and able to " + verb
	case c.Group > 0:
		return fmt.Sprintf("group %d of the team %s has nobody alive and able to %s", c.Group, team, verb)
	case c.Team != "":
		return fmt.Sprintf("the team %s has nobody alive and able to %s", team, verb)
	case len(w.selection()) > 0:
		return "nobody who is selected is able to " + verb
	}
	return "nobody is selected; select first, or give actors, a group or a team"
}

func (c *company) order(step *script.Step) Order { return subject{}.order(step) }

func fighting(k *Kind) bool { return k.Troop && k.Weapon != "" }

type marchVerb struct {
	company
	To stage.Point `key:"to,required" help:"The middle of the formation's place."`
	at units.Vec
}

func (*marchVerb) Verb() (name, help string) {
	return "march", "Sends actors to a place in ranks, the shortest range in front, at the pace of the slowest. Troops shoot on the way but do not stop."
}

func (v *marchVerb) bind(b binder) {
	v.at = b.stand(v.To)
	v.check(b, aMover())
}

func (v *marchVerb) apply(w *World, step *script.Step) {
	w.deploy(v.muster(w, step, mobile), v.order(step), v.at, v.Queue)
}

type assaultVerb struct {
	company
	To     stage.Point `key:"to" help:"The middle of the formation's place."`
	Target string      `key:"target" ref:"actors" help:"An actor to destroy, passing all others by."`
	at     units.Vec
}

func (*assaultVerb) Verb() (name, help string) {
	return "assault", "Sends armed troops against a target, or marches them to a place, stopping to fight whatever they meet."
}

func (v *assaultVerb) bind(b binder) {
	exactlyOne(b, v.Origin, "to", "target")
	v.at = b.stand(v.To)
	v.check(b, need{fighting, "is not a troop with a weapon"})
	if k := b.kind(v.Target); k != nil && k.Ore > 0 {
		b.Errorf(v.Where("target"), "%s is a deposit, which nothing hurts; harvest it instead", v.Target)
	}
}

func (v *assaultVerb) apply(w *World, step *script.Step) {
	o, target := v.order(step), w.Actor(v.Target)
	if target == nil {
		w.deploy(v.muster(w, step, func(k *Kind) bool { return fighting(k) && mobile(k) }), o, v.at, v.Queue)
		return
	}
	o.Target = target.index
	switch all := v.muster(w, step, fighting); {
	case len(all) == 0, w.refusesDead(all[0], &o):
	case slices.ContainsFunc(all, func(a *Actor) bool { return a.Team == target.Team }):
		w.refuse(all[0], o.Verb, o.source, "%s is of the same team, %s", target.ID, target.Team)
	default:
		w.setOn(all, o, target, v.Queue)
	}
}

// setOn gives each of some actors an order with the same target.
func (w *World) setOn(all []*Actor, o Order, target *Actor, queue bool) {
	o.To, o.Target = target.footing(), target.index
	for _, a := range all {
		w.give(a, o, queue)
	}
	w.announce(all, o.Verb, o.To)
}

func (w *World) announce(all []*Actor, verb string, at units.Vec) {
	if len(all) == 0 {
		return
	}
	if all[0].Team == w.Player().Team {
		w.Beacon = Beacon{at, w.Tick, verb}
	}
	w.emit(trace.Entry{Event: "commanded", Actor: all[0].ID, ID: verb, At: at, Extra: []trace.Field{{Name: "count", Value: trace.Int(len(all))}}})
}

// deploy gives each of some moving actors an order for its own place in ranks about a point.
func (w *World) deploy(all []*Actor, o Order, middle units.Vec, queue bool) {
	if len(all) == 0 {
		return
	}
	columns := 1 // in the lane they go in file, and each finds its own jumps
	if !w.Scene.Stage.Side {
		// One search, and one verdict, serves them all.
		lead := all[0].footing()
		path := w.Scene.Stage.Path(lead, middle, w.Doors)
		if path == nil {
			w.refuse(all[0], o.Verb, o.source, "no path leads from %s to %s", w.spell(lead), w.spell(middle))
			return
		}
		w.trail, columns = trail{w.Tick, lead, path}, abreast(len(all))
	}
	w.announce(all, o.Verb, middle)
	slowest := slices.MinFunc(all, func(a, b *Actor) int { return cmp.Compare(a.walkingSpeed(), b.walkingSpeed()) }).walkingSpeed()
	for i, offset := range formUp(all, middle, columns) {
		a := all[i]
		o.To, o.pace = middle, max(units.Milli(slowest*1000/a.walkingSpeed()), 1)
		for quarters := int64(4); quarters > 0; quarters-- { // ranks close up where the stage is narrow
			if spot := w.onFloor(middle.Add(offset.Part(quarters, 4))); w.open(middle, spot) {
				o.To = spot
				break
			}
		}
		w.give(a, o, queue)
	}
}

// formUp sorts actors into ranks that face the way to a point, and returns the offset of each from it.
// Each keeps to its side and its depth as far as it can, so that their ways do not cross.
func formUp(all []*Actor, middle units.Vec, columns int) []units.Vec {
	var sum units.Vec
	for _, a := range all {
		sum = sum.Add(middle.Sub(a.Pos))
	}
	forward := sum.Heading().Reach(units.Metre)
	right := units.Vec{X: -forward.Y, Y: forward.X}
	reach := func(a *Actor) units.MM {
		if a.Weapon == nil {
			return 1 << 30
		}
		return a.Weapon.Range
	}
	slices.SortStableFunc(all, func(a, b *Actor) int {
		return cmp.Or(cmp.Compare(reach(a), reach(b)), int(along(b.Pos.Sub(a.Pos), forward)))
	})
	offsets, depth := make([]units.Vec, 0, len(all)), units.MM(0)
	for rank := range slices.Chunk(all, columns) {
		slices.SortStableFunc(rank, func(a, b *Actor) int { return int(along(a.Pos.Sub(b.Pos), right)) })
		spacing := 2*slices.MaxFunc(rank, func(a, b *Actor) int { return cmp.Compare(a.Kind.Girth, b.Kind.Girth) }).Kind.Girth + rankGap
		for i := range rank {
			offsets = append(offsets, right.Part(int64(spacing)*int64(2*i+1-len(rank)), 2000).Sub(forward.Part(int64(depth+spacing/2), 1000)))
		}
		depth += spacing
	}
	for i := range offsets {
		offsets[i] = offsets[i].Add(forward.Part(int64(depth), 2000))
	}
	return offsets
}
