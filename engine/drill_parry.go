package engine

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// ParryTrainer follows the strikes that are made at the player, one at a time.
type ParryTrainer struct {
	yamldoc.Origin
	Striker string     `key:"striker" ref:"actors" help:"Whose strikes it follows; any enemy's if left out."`
	Grace   units.Tick `key:"grace" default:"1" range:"0..6" help:"The frames for which a blow waits for a parry, which lengthen the green. With 0 the timing is the game's own."`
}

// ParryVerdicts lists what the trainer can make of an Attempt.
func ParryVerdicts() []string {
	return []string{string(Parried), string(Early), string(Late), string(Missed), string(Unready), string(Unblockable), string(Evaded), string(Clear)}
}

// Parries is the parry trainer's record.
type Parries struct {
	Attempt                  // the latest
	Streak, Best, Turned int // parries in a row, the most of those, and all of them
}

// Attempt is one strike and the answer to it. Its frames count from 1, as a fighting game's do.
type Attempt struct {
	Number   int // from 1
	Strike   *Strike
	Striker  int        // an index into Actors
	Frame    units.Tick // that the strike has reached, or ended on
	From, To units.Tick // the first and last frames on which a press parries; both 0 if none does
	Press    units.Tick // the frame on which the parry was raised; 0 for none, and 1 for one that was up already
	Verdict  Verdict    // "" until it is judged
	Off      units.Tick // the frames by which the press was Early or Late

	began, raised units.Tick // the ticks of frame 1, and of the press
	reached, met  units.Tick // the frames on which the strike reached the player, and was settled
	balked        bool       // a parry was refused
}

// FrameColour is what a frame of a strike is to the player.
type FrameColour string

// The FrameColours.
const (
	Green  FrameColour = "green"  // a press parries
	Red    FrameColour = "red"    // the strike is active, and it is too late for that
	Yellow FrameColour = "yellow" // it is starting up, or recovering
)

// Colour returns that of a frame.
func (t *Attempt) Colour(frame units.Tick) FrameColour {
	switch s := t.Strike; {
	case t.To > 0 && frame >= t.From && frame <= t.To:
		return Green
	case s != nil && frame > s.Startup && frame <= s.Startup+s.Active:
		return Red
	}
	return Yellow
}

func (p *ParryTrainer) bind(b binder) {
	if b.scene.Player < 0 {
		b.Errorf(p.Where(""), "the parry trainer needs a player, and the scene has no actors")
		return
	}
	player := b.scene.Roles[b.scene.Player].ID
	b.needs(p.Where(""), player, "use the parry trainer", need{func(k *Kind) bool { return k.Parry > 0 }, "has no parry window; give it one, like parry: 6"})
	b.needs(p.Where("striker"), p.Striker, "be the striker", need{(*Kind).Fights, "has no strikes"})
	if p.Striker == player {
		b.Errorf(p.Where("striker"), "%s is the player, so cannot be the striker", player)
	}
}

// awaitsParry reports whether the trainer holds back, for this frame, a strike that has reached a victim.
func (w *World) awaitsParry(striker, victim *Actor) bool {
	t := &w.Parries.Attempt
	if t.Strike == nil || t.Striker != striker.index || t.began != striker.ActionFrom || victim.index != w.Scene.Player {
		return false
	}
	frame := w.Tick - t.began + 1
	if t.reached == 0 {
		t.reached = frame
	}
	if w.placeGreen(frame); frame < t.To && victim.Action != Parrying && !victim.ghostly(w.Tick) {
		return true
	}
	w.notePress()
	t.met, t.balked = frame, t.balked || victim.Order.Verb == "parry"
	return false
}

// placeGreen works out which presses parry: those whose window covers the frame on which the strike reaches the player, and
// those in the grace after it. Until the strike has reached, that frame is the soonest on which it still could.
func (w *World) placeGreen(soonest units.Tick) {
	t := &w.Parries.Attempt
	s, blow, window := t.Strike, t.reached, w.ParryWindow(w.Player())
	if blow == 0 {
		blow = max(soonest, s.Startup+1)
	}
	if t.From, t.To = 0, 0; !s.Unblockable() && window > 0 && blow <= s.Startup+s.Active {
		t.From, t.To = max(blow-window+1, 1), min(blow+w.Scene.Trainers.Parry.Grace, s.Startup+s.Active)
	}
}

func (w *World) notePress() {
	if t, a := &w.Parries.Attempt, w.Player(); a.Action == Parrying {
		t.raised = a.ActionFrom
		t.Press = max(t.raised-t.began+1, 1)
	}
}

// followParries carries the attempt on by a tick, and begins the next.
func (w *World) followParries() {
	trainer, t := w.Scene.Trainers.Parry, &w.Parries.Attempt
	if trainer == nil {
		return
	}
	if t.Strike != nil {
		w.followAttempt()
	}
	for _, e := range w.Events {
		if e.Event != "windup" || (trainer.Striker != "" && e.Actor != trainer.Striker) || !w.Player().Alive() {
			continue
		}
		a := w.Actor(e.Actor)
		if a.Team == w.Player().Team || (a.Bout.Foe >= 0 && a.Bout.Foe != w.Scene.Player) {
			continue
		}
		if t.Strike != nil && t.Verdict == "" {
			if t.met == 0 {
				continue // the blow that it follows is still to come
			}
			w.judgeAttempt(Missed, 0, "the next strike began with nothing pressed")
		}
		*t = Attempt{Number: t.Number + 1, Strike: w.Scene.Strikes.Get(e.ID), Striker: a.index, Frame: 1, began: w.Tick}
		w.placeGreen(1)
		w.notePress()
		w.emit(w.attemptEntry("started", ""))
	}
}

func (w *World) followAttempt() {
	t := &w.Parries.Attempt
	striker, frame := &w.Actors[t.Striker], w.Tick-t.began+1
	striking := striker.Alive() && striker.Action == Striking && striker.ActionFrom == t.began
	if striking || t.met == frame {
		t.Frame = frame
	}
	switch {
	case t.Verdict != "":
	case t.met == frame:
		w.judgeBlow()
	case t.met > 0:
		if frame-t.met > lateParry {
			w.judgeAttempt(Missed, 0, "nothing was pressed")
		}
	case !striking || frame >= t.Strike.Startup+t.Strike.Active:
		t.From, t.To = 0, 0
		w.judgeAttempt(Clear, 0, "the strike never reached the player")
	default:
		w.placeGreen(frame + 1)
		w.notePress()
		t.balked = t.balked || (w.reported("order", "refused", "parry") && w.Player().Stamina < wholePoints(parryStamina))
	}
}

// judgeBlow follows the game's own verdict on the blow of this tick. If nothing has been pressed, it leaves time for a late press.
func (w *World) judgeBlow() {
	switch t := &w.Parries.Attempt; {
	case w.reported("parry", "parried", t.Strike.ID):
		w.judgeAttempt(Parried, 0, t.timing())
	case w.Player().ghostly(w.Tick) && w.Player().HitAt != w.Tick:
		w.judgeAttempt(Evaded, 0, "the strike passed through the player")
	case t.Strike.Unblockable():
		w.judgeAttempt(Unblockable, 0, t.Strike.ID+" can only be dodged")
	case t.Press > 0:
		w.judgeAttempt(Early, t.reached-w.ParryWindow(w.Player())-(t.raised-t.began), t.timing())
	case t.balked:
		w.judgeAttempt(Unready, 0, "the press found the player in another move, or out of stamina")
	}
}

// reported tells whether this tick has had an event of the player's.
func (w *World) reported(event, result, id string) bool {
	for i := range w.Events {
		if e := &w.Events[i]; e.Event == event && e.Result == result && e.ID == id && e.Actor == w.Player().ID {
			return true
		}
	}
	return false
}

// pressedLate takes a parry that came some frames after a blow. One on the blow's own tick ran after it, so counts as the next frame's.
func (w *World) pressedLate(a *Actor, late units.Tick) {
	if t := &w.Parries.Attempt; a.index == w.Scene.Player && t.Verdict == "" && t.met > 0 {
		t.Press = t.met + max(late, 1)
		w.judgeAttempt(Late, t.Press-t.To, t.timing())
	}
}

func (t *Attempt) timing() string {
	return fmt.Sprintf("the press was on frame %d, and frames %d to %d parry", t.Press, t.From, t.To)
}

// judgeAttempt ends the streak unless the player parried, or was not hurt.
func (w *World) judgeAttempt(v Verdict, off units.Tick, why string) {
	p := &w.Parries
	switch p.Verdict, p.Off = v, off; v {
	case Parried:
		p.Streak, p.Turned = p.Streak+1, p.Turned+1
		p.Best = max(p.Best, p.Streak)
	case Evaded, Clear:
	default:
		p.Streak = 0
	}
	w.emit(w.attemptEntry(string(v), why))
}

func (w *World) attemptEntry(result, why string) trace.Entry {
	p := &w.Parries
	return trace.Entry{
		Event: "parry_drill", Actor: w.Player().ID, Target: w.Actors[p.Striker].ID, ID: p.Strike.ID, Result: result, Why: why, At: w.Player().Chest(),
		Extra: []trace.Field{
			{Name: "attempt", Value: trace.Int(p.Number)}, {Name: "frame", Value: trace.Int(p.Press)},
			{Name: "frames", Value: trace.Int(p.Off)}, {Name: "streak", Value: trace.Int(p.Streak)},
		},
	}
}
