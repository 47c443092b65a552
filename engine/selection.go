package engine

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// MaxGroups is how many control groups a team has.
const MaxGroups = 9

// clickSlop is how far the pointer can stray in a click before that becomes a drag.
const clickSlop = 700

// Lasso is a box being dragged over the ground, from one corner to the opposite one.
type Lasso struct {
	From, To units.Vec
	Heading  units.Angle // of one side
	Until    units.Tick  // it shows before then
	Since    units.Tick  // when a script drew it; LongAgo for the player's
}

// Corners returns the box's four, in order.
func (l *Lasso) Corners() [4]units.Vec {
	side := l.Heading.Reach(along(l.To.Sub(l.From), l.Heading.Reach(units.Metre)))
	return [4]units.Vec{l.From, l.From.Add(side), l.To, l.To.Sub(side)}
}

func (l *Lasso) holds(a *Actor) bool {
	for _, heading := range [...]units.Angle{l.Heading, l.Heading + 90*units.Degree} {
		axis := heading.Reach(units.Metre)
		if span, at := along(l.To.Sub(l.From), axis), along(a.Pos.Sub(l.From), axis); at < min(span, 0)-a.Kind.Girth || at > max(span, 0)+a.Kind.Girth {
			return false
		}
	}
	return true
}

// choose selects those of the player's team that pass a test, in place of the selection or as well.
func (w *World) choose(add bool, chosen func(*Actor) bool) (count int) {
	team := w.Player().Team
	for i := range w.Actors {
		a := &w.Actors[i]
		picked := a.Team == team && a.Alive() && chosen(a)
		if a.Selected = picked || (add && a.Selected); picked {
			a.SelectedAt, count = w.Tick, count+1
		}
	}
	if all := w.selection(); count > 0 {
		w.emit(trace.Entry{Event: "selected", Actor: all[0].ID, At: all[0].Pos, Extra: []trace.Field{{Name: "count", Value: trace.Int(len(all))}}})
	}
	return count
}

// chooseBoxed selects what is in the lasso, leaving out what cannot move unless there is nothing else.
func (w *World) chooseBoxed(add bool) (count int) {
	if count = w.choose(add, func(a *Actor) bool { return a.Kind.Speed > 0 && w.Lasso.holds(a) }); count == 0 {
		count = w.choose(add, w.Lasso.holds)
	}
	return count
}

func (w *World) selection() []*Actor { return w.those(func(a *Actor) bool { return a.Selected }) }

// those lists the living that pass a test.
func (w *World) those(test func(*Actor) bool) (all []*Actor) {
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Alive() && test(a) {
			all = append(all, a)
		}
	}
	return all
}

// assign makes the selection the whole of a control group.
func (w *World) assign(group int) {
	team := w.Player().Team
	for i := range w.Actors {
		switch a := &w.Actors[i]; {
		case a.Selected:
			a.Group = group
		case a.Team == team && a.Group == group:
			a.Group = 0
		}
	}
}

type selectVerb struct {
	yamldoc.Origin
	Actors []string      `key:"actors" ref:"actors" help:"Who; the first of a block stands for all of it. [] selects nobody."`
	Group  int           `key:"group" range:"1..9" help:"A control group."`
	Box    []stage.Point `key:"box" help:"Two opposite corners of a box, which is shown being dragged. It takes buildings only if it holds nothing else."`
	Add    bool          `key:"add" help:"Keeps what was selected."`
	Assign int           `key:"assign" range:"1..9" help:"The control group that the selection then becomes."`
}

func (*selectVerb) Verb() (name, help string) {
	return "select", "Selects actors of the player's team. An order for many that names nobody goes to them."
}

func (v *selectVerb) bind(b binder) {
	exactlyOne(b, v.Origin, "actors", "group", "box")
	if v.Gives("box") && len(v.Box) != 2 {
		b.Errorf(v.Where("box"), "a box is two opposite corners, like [[2, 2], [8, 6]]")
	}
	if b.scene.Player < 0 {
		b.Errorf(v.Where(""), "select needs an actor, since it selects from the player's team")
		return
	}
	team := b.scene.Roles[b.scene.Player].Team
	for _, id := range v.Actors {
		if b.kind(id) != nil && b.scene.Roles[b.scene.index[id]].Team != team {
			b.Errorf(v.Where("actors"), "%s cannot be selected: it is not of the player's team, %s", id, team)
		}
	}
}

func (v *selectVerb) apply(w *World, step *script.Step) {
	const dragTime = 24 // ticks
	var count int
	switch {
	case w.refusesWhilePointing(step):
		return
	case len(v.Box) == 2:
		w.Lasso = Lasso{From: w.Scene.Stage.Place(v.Box[0], 0), To: w.Scene.Stage.Place(v.Box[1], 0), Since: w.Tick, Until: w.Tick + dragTime}
		count = w.chooseBoxed(v.Add)
	default:
		count = w.choose(v.Add, func(a *Actor) bool { return a.among(v.Actors) || (v.Group > 0 && a.Group == v.Group) })
	}
	if count == 0 && (len(v.Actors) > 0 || !v.Gives("actors")) {
		who := "that it names"
		if v.Group > 0 {
			who = fmt.Sprintf("in group %d", v.Group)
		} else if len(v.Box) == 2 {
			who = "in the box"
		}
		w.refuse(w.Player(), "select", step.Source(), "nobody %s is alive and of the team %s", who, w.Player().Team)
	} else if v.Assign > 0 {
		w.assign(v.Assign)
	}
}

// among reports whether some ids name the actor, or its block.
func (a *Actor) among(ids []string) bool {
	return slices.Contains(ids, a.ID) || (a.block != "" && slices.Contains(ids, a.block))
}

func selectionControls() []Control {
	all := []Control{
		{Name: "queue", Help: "Queue"},
		{Name: "assign", Help: "Set group"},
		{Name: "select", Help: "Select", press: (*World).startDrag, hold: (*World).drag, release: (*World).endDrag},
	}
	for group := 1; group <= MaxGroups; group++ {
		all = append(all, Control{Name: fmt.Sprintf("group%d", group), Help: "Group", press: func(w *World, _ *Actor) {
			if w.Hands.Holds("assign") {
				w.assign(group)
			} else {
				w.choose(w.Hands.Holds("queue"), func(a *Actor) bool { return a.Group == group })
			}
		}})
	}
	return all
}

func (w *World) startDrag(*Actor) {
	w.Lasso = Lasso{From: w.Hands.Point, To: w.Hands.Point, Heading: w.Hands.Yaw, Since: LongAgo}
}

func (w *World) drag(*Actor) {
	if l := &w.Lasso; l.Until > 0 || !w.Hands.Point.Sub(l.From).Within(clickSlop) {
		l.To, l.Until = w.Hands.Point, w.Tick+1
	}
}

func (w *World) endDrag(a *Actor) {
	if w.Hands.Mode == "" { // the controls were handed back in the middle of it
		return
	}
	if w.drag(a); w.Lasso.Until > 0 {
		w.chooseBoxed(w.Hands.Holds("queue"))
		return
	}
	clicked := w.pointedAt()
	w.choose(w.Hands.Holds("queue"), func(a *Actor) bool { return a == clicked })
}
