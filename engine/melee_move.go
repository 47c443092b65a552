package engine

import "github.com/v4preview/v4preview/internal/units"

// The actions of a fight.
const (
	Striking     Action = "striking"
	Dodging      Action = "dodging"
	Parrying     Action = "parrying"
	Deflecting   Action = "deflecting" // its parry has met a strike
	Deflected    Action = "deflected"  // its strike has met a parry
	Reeling      Action = "reeling"
	Tumbling     Action = "tumbling" // knocked off its feet
	Staggered    Action = "staggered"
	Transforming Action = "transforming"
)

// Move is one action of a fight. Its frames are ticks from its start.
type Move struct {
	Action Action
	Strike *Strike // if Striking
	Charm  *Charm  // if Casting
	Length units.Tick

	Heading         units.Angle // along which it carries the actor
	Travel          units.MM
	Leaves, Arrives units.Tick // the frames between which it does

	yields units.Tick // the frame from which another move may cut it short
}

// Travelled returns how far the move has carried its actor by a frame: a lunge gathers speed, and the rest begin at their fastest.
func (m *Move) Travelled(frame units.Tick) units.MM {
	whole := int64(max(m.Arrives-m.Leaves, 1))
	t := min(max(int64(frame-m.Leaves), 0), whole)
	if m.Action == Striking {
		return units.MM(int64(m.Travel) * t * t * (3*whole - 2*t) / (whole * whole * whole))
	}
	return units.MM(int64(m.Travel) * t * (2*whole - t) / (whole * whole))
}

// Bout is an actor's part in a fight at close quarters.
type Bout struct {
	Move                  // the one that it is making, or last made
	Prior     Move        // the one that that cut short, if any
	CutAt     units.Tick  // the frame at which it did
	Foe       int         // index of the actor that it is fighting, or -1
	Guard     units.Milli // how far it has taken up a fighting stance
	Changes   int         // how many times it has become another kind
	changedAt units.Tick

	met               []int // those whom its strike has already touched
	turn, bouts       int   // its place in its repertoire, and how many strikes it has chosen
	spentAt, shakenAt units.Tick
	struckAt          units.Tick // by a strike that it could have parried, and did not try to
	struckBy          int
	struckWith        *Strike
	lastStrike        *Strike // that its order made, whatever has befallen it since
}

// InMove reports whether the actor's action is its Bout's move.
func (a *Actor) InMove() bool { return a.Action != "" && a.Action == a.Bout.Action }

// moveFrame returns the frame that the actor's move has reached.
func (w *World) moveFrame(a *Actor) units.Tick { return w.Tick - a.ActionFrom }

// makeMove starts a move, in place of any other.
func (w *World) makeMove(a *Actor, m Move) {
	b := &a.Bout
	if b.Prior, b.CutAt = (Move{}), 0; w.Tick < a.ActionTo && a.ActionTo-a.ActionFrom == b.Length {
		b.Prior, b.CutAt = b.Move, w.moveFrame(a)
	}
	if a.Action == Staggered {
		a.Posture = 0
	}
	if b.Move, b.met, a.Path = m, nil, nil; a.Stance != Sprint {
		a.Stance = Stand
	}
	a.begin(m.Action, w.Tick, m.Length)
}

// spend takes stamina for the actor's order. If there is too little, it refuses the order.
func (w *World) spend(a *Actor, what string, stamina int) bool {
	if a.Stamina < wholePoints(stamina) {
		w.abandon(a, "%s takes %d stamina and %s has %g", what, stamina, a.ID, a.Stamina.Points())
		return false
	}
	if stamina > 0 {
		a.Stamina, a.Bout.spentAt = a.Stamina-wholePoints(stamina), w.Tick
	}
	return true
}

// carryOutMove moves the body of an actor that is in a move, and lets its next order cut the move short when it may.
func (w *World) carryOutMove(a *Actor) (took bool) {
	b := &a.Bout
	if a.Kind.Fights() {
		w.keepGuard(a)
	}
	if !a.InMove() {
		return false
	}
	if w.steered(a) && a.Order.until > 0 && w.Tick > a.Order.until {
		a.Order = Order{} // a press that has waited too long is forgotten
	}
	w.cutShort(a)
	frame := w.moveFrame(a)
	w.faceFoe(a, frame)
	for step := b.Travelled(frame) - b.Travelled(frame-1); step != 0 && a.Kind.Speed > 0; {
		piece := approach(0, step, 200) // too short to pass through anything
		w.slide(a, b.Heading.Reach(piece))
		step -= piece
	}
	if a.Action == Staggered && frame == b.Length-1 {
		a.Posture = 0
	}
	return true
}

// cutShort starts the actor's next order now, if that is a move and its present one has reached the frame where it yields.
func (w *World) cutShort(a *Actor) {
	next := a.Order.Verb
	if next == "" && len(a.Queue) > 0 {
		next = a.Queue[0].Verb
	}
	switch next {
	case "attack", "dodge", "parry", "finisher", "charm":
	default:
		return
	}
	// A strike can be given up for a defence until its lunge begins.
	feint := a.Action == Striking && (next == "dodge" || next == "parry") && a.Order.Verb != "" && w.moveFrame(a) < a.Bout.Leaves && !a.ghostly(w.Tick)
	if action := a.Action; feint || w.moveFrame(a) >= a.Bout.yields {
		a.Action = ""
		if w.obey(a); a.Action == "" {
			a.Action = action
		}
	}
}

// faceFoe keeps the actor turned to its foe, through those frames of its move that allow it.
func (w *World) faceFoe(a *Actor, frame units.Tick) {
	b, foe := &a.Bout, w.foeOf(a)
	switch {
	case a.Action == Striking && frame <= b.Leaves:
		if foe != nil {
			b.Heading, b.Travel = a.bearing(foe.Pos), b.Strike.lungeAt(a, foe)
		}
		a.swivel(b.Heading)
	case a.Action == Striking, a.Action == Dodging && a.Lock < 0:
		a.swivel(b.Heading)
	case a.Action == Tumbling:
		a.swivel(b.Heading + units.HalfTurn)
	case foe != nil && a.Action != Staggered:
		a.swivel(a.bearing(foe.Pos))
	}
}

// foeOf returns the living actor that another is fighting, or nil.
func (w *World) foeOf(a *Actor) *Actor {
	if i := a.Bout.Foe; i >= 0 && w.Actors[i].Alive() {
		return &w.Actors[i]
	}
	return nil
}

// turnToFoe turns the actor's attention to its order's target, else to its lock, else to the nearest enemy in some reach.
func (w *World) turnToFoe(a *Actor, reach units.MM) *Actor {
	switch a.Bout.Foe = a.Order.Target; {
	case a.Bout.Foe >= 0:
	case a.Lock >= 0:
		a.Bout.Foe = a.Lock
	default:
		a.Bout.Foe = w.nearestFoe(a, reach)
	}
	return w.foeOf(a)
}

// nearestFoe returns the index of the nearest enemy in line of sight and within a reach, or -1.
func (w *World) nearestFoe(a *Actor, reach units.MM) int {
	found := -1
	for e := range w.enemiesNear(a, reach+w.Scene.widest) {
		if gap := a.gapTo(e); (gap < reach || (gap == reach && (found < 0 || e.index < found))) && w.Clear(a.Head(), e.Head()) {
			found, reach = e.index, gap
		}
	}
	return found
}

// gapTo returns the ground distance from the actor's middle to another's skin.
func (a *Actor) gapTo(b *Actor) units.MM { return b.Pos.Sub(a.Pos).Ground() - b.Kind.Girth }

// keepGuard eases a fighter into its stance while there is a fight, and out of it afterwards.
func (w *World) keepGuard(a *Actor) {
	const lingers = 100 // ticks after a move
	fighting := a.Lock >= 0 || a.Order.own && w.foeOf(a) != nil || a.Bout.Action != "" && w.Tick < a.ActionTo+lingers
	if fighting && (a.Stance != Sprint || !a.moving) {
		a.Bout.Guard = approach(a.Bout.Guard, units.One, 50)
	} else {
		a.Bout.Guard = approach(a.Bout.Guard, 0, 25)
	}
}

// resolveMoves works out what each move does, once everyone has moved, so that the order of the cast favours nobody.
func (w *World) resolveMoves() {
	for i := range w.Actors {
		switch a := &w.Actors[i]; {
		case !a.InMove() || !a.Alive():
		case a.Action == Striking:
			w.swingStrike(a)
		case a.Action == Casting && a.Bout.Charm.Delay > 0 && w.moveFrame(a) == a.Bout.Charm.Delay.TicksUp():
			w.releaseCharm(a)
		case a.Action == Transforming && w.moveFrame(a) == TransformChange:
			w.enterPhase(a)
		}
	}
}
