package engine

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// MaxBuilds is how many kinds a team's menu offers.
const MaxBuilds = 6

// Blueprint is a building that the player is about to place.
type Blueprint struct {
	Kind  *Kind
	Pos   units.Vec
	Fits  bool       // the ground is free and the team can pay
	Until units.Tick // it shows before then

	dropped bool // the player has thought better of it
}

// Menu returns the first six kinds that a team's living actors can make, in the order of the actors, and then nils.
func (w *World) Menu(team string) (menu [MaxBuilds]*Kind) {
	var last *Kind
	for i, count := 0, 0; i < len(w.Actors) && count < MaxBuilds; i++ {
		a := &w.Actors[i]
		if a.Kind == last || len(a.Kind.Builds) == 0 || a.Team != team || !a.Alive() || a.Rising(w.Tick) {
			continue
		}
		last = a.Kind
		for _, id := range a.Kind.Builds {
			if k := w.Scene.Kinds.Get(id); count < MaxBuilds && !slices.Contains(menu[:count], k) {
				menu[count], count = k, count+1
			}
		}
	}
	return menu
}

func commandControls() []Control {
	all := []Control{
		{Name: "command", Help: "Command", press: func(w *World, _ *Actor) { w.command("march") }},
		{Name: "assault", Help: "Attack-move", press: func(w *World, _ *Actor) { w.command("assault") }},
		{Name: "look", Help: "Look there"}, // the camera answers it
		{Name: "stop", Help: "Stop", press: func(w *World, _ *Actor) {
			for _, a := range w.selection() {
				w.give(a, newOrder("halt"), false)
			}
		}},
		{Name: "army", Help: "Army", press: func(w *World, _ *Actor) {
			w.choose(false, func(a *Actor) bool { return fighting(a.Kind) && mobile(a.Kind) })
		}},
	}
	for slot := range MaxBuilds {
		on := func(act func(*World, *Kind)) func(*World, *Actor) {
			return func(w *World, player *Actor) {
				if kind := w.Menu(player.Team)[slot]; kind != nil && w.Hands.Mode != "" {
					act(w, kind)
				}
			}
		}
		all = append(all, Control{
			Name: fmt.Sprintf("build%d", slot+1), Help: "Build",
			press: on((*World).trainFromMenu), hold: on((*World).showBlueprint), release: on((*World).placeBlueprint),
		})
	}
	return all
}

// command gives the selection whatever order suits what is under the pointer. verb is how troops go to bare ground.
// While a building is being placed, it drops that instead.
func (w *World) command(verb string) {
	if plan := &w.Blueprint; plan.Kind != nil && w.Tick <= plan.Until {
		*plan = Blueprint{dropped: true}
		return
	}
	at, under, queue := w.onFloor(w.Hands.Point), w.pointedAt(), w.Hands.Holds("queue")
	hostile := under != nil && under.Team != w.Player().Team && w.fairGame(w.Player(), under)
	var diggers, attackers, marchers, trainers []*Actor
	for _, a := range w.selection() {
		switch k := a.Kind; {
		case under != nil && under.Kind.Ore > 0 && working(k):
			diggers = append(diggers, a)
		case hostile && fighting(k):
			attackers = append(attackers, a)
		case hostile && a.Weapon != nil:
			o := newOrder("fire")
			o.To, o.Target, o.count = under.Chest(), under.index, 1
			w.give(a, o, queue)
		case k.Speed == 0 && w.Scene.trains(k):
			trainers = append(trainers, a)
		case k.Speed == 0:
		case k.Troop:
			marchers = append(marchers, a)
		default:
			o := newOrder("move")
			o.To, o.route = at, []units.Vec{at}
			w.give(a, o, queue)
		}
	}
	if under != nil {
		w.setOn(diggers, newOrder("harvest"), under, queue)
		w.setOn(attackers, newOrder("assault"), under, queue)
	}
	w.deploy(marchers, newOrder(verb), at, queue)
	w.rally(trainers, at, yamldoc.Pos{})
}

func (w *World) trainFromMenu(kind *Kind) {
	if w.Blueprint.dropped = false; kind.Speed > 0 {
		w.enrol(nil, kind, 0, yamldoc.Pos{})
	}
}

func (w *World) showBlueprint(kind *Kind) {
	if at := w.onFloor(w.Hands.Point); kind.Speed == 0 && !w.Blueprint.dropped {
		w.Blueprint = Blueprint{Kind: kind, Pos: at, Fits: w.obstacle(kind, at) == "" && w.shortfall(w.Player().Team, kind) == "", Until: w.Tick + 1}
	}
}

// placeBlueprint sends a selected builder to the pointer, or else the nearest that is not building already.
func (w *World) placeBlueprint(kind *Kind) {
	if kind.Speed > 0 || w.Blueprint.dropped {
		return
	}
	o := newOrder("build")
	o.To, o.id = w.onFloor(w.Hands.Point), kind.ID
	builder := w.maker(kind, func(a *Actor) int {
		if a.Order.Verb == "build" {
			return 1 << 30
		}
		return int(a.Pos.Sub(o.To).Ground())
	})
	for _, why := range []string{w.shortfall(builder.Team, kind), w.obstacle(kind, o.To)} {
		if why != "" {
			w.refuse(builder, o.Verb, o.source, "%s", why)
			return
		}
	}
	w.give(builder, o, w.Hands.Holds("queue") || builder.Order.Verb == "build")
}
