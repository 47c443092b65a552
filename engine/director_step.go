package engine

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// direct takes a step if one is due, on the pressure as the last tick left it.
func (w *World) direct() {
	d, p := w.Scene.Director(), &w.Pacing
	if d == nil {
		return
	}
	if w.settleDirector(); p.State != DirectorOn || p.Wait(w.Tick) > 0 {
		return
	}
	way, limit, relation := 0, d.Target, "within the deadband about"
	switch off := p.Strain.Pressure() - d.Target; {
	case off > d.Deadband:
		way, limit, relation = -1, d.Target+d.Deadband, "above"
	case off < -d.Deadband:
		way, limit, relation = 1, d.Target-d.Deadband, "below"
	}
	why := func() string { return fmt.Sprintf("%s is %s %g", p.Strain, relation, limit.Float()) }
	switch {
	case way != 0 && withinBand(p.Level+way):
		w.takeStep(way, why(), d.Where(""))
	case w.Tick < p.heldUntil:
	case way != 0:
		p.heldUntil = w.Tick + StepInterval
		w.emit(w.directorSays("held", why()+", but the tuning is at the band's edge", d.Tunes.Where("")))
	default:
		p.heldUntil = w.Tick + StepInterval
		w.emit(w.directorSays("held", why(), d.Where("")))
	}
}

func withinBand(level int) bool { return max(level, -level) <= StepsToEdge }

func (w *World) takeStep(way int, why string, source yamldoc.Pos) {
	p, result := &w.Pacing, "hardened"
	if p.Level, p.ChangedAt, p.Steps = p.Level+way, w.Tick, p.Steps+1; way < 0 {
		result = "eased"
	}
	w.emit(w.directorSays(result, why+"; now "+w.tuning(), source))
}

func (w *World) directorSays(result, why string, source yamldoc.Pos) trace.Entry {
	return trace.Entry{Event: directorVerdict, Result: result, Why: why, Source: source, At: w.Player().Chest(), Extra: []trace.Field{
		{Name: "pressure", Value: trace.Number(w.Pacing.Strain.Pressure().Float())}, {Name: "level", Value: trace.Int(w.Pacing.Level)},
	}}
}

// settleDirector turns the Director on or off, and freezes or thaws it, as the tick requires.
func (w *World) settleDirector() {
	d, p := w.Scene.Director(), &w.Pacing
	if d == nil {
		return
	}
	if why, source := w.directorBarred(d); why != "" {
		if p.State != DirectorOff {
			p.State, p.Level = DirectorOff, 0
			w.emit(w.directorSays("off", why, source))
		}
		return
	}
	if p.State == "" {
		p.Level = d.Level
	}
	if p.State == "" || p.State == DirectorOff {
		p.State, p.ChangedAt = DirectorOn, w.Tick
		w.emit(w.directorSays("on", fmt.Sprintf("it aims at a pressure of %g, give or take %g, from %s", d.Target.Float(), d.Deadband.Float(), w.tuning()), d.Where("")))
	}
	switch boss := w.transforming(); {
	case p.State == DirectorOn && boss != nil:
		w.freezeDirector(boss.ID+" is changing to its next phase", boss.Kind.Where("becomes"))
	case p.State == DirectorFrozen && boss == nil && w.Tick >= p.phaseEnds:
		p.State = DirectorOn
		w.emit(w.directorSays("thawed", "the boss's phase is over", yamldoc.Pos{}))
	case p.State == DirectorOn && w.Tick < p.phaseEnds:
		w.freezeDirector("a boss's scripted phase is under way", yamldoc.Pos{})
	}
}

// directorBarred returns why the Director is off, or "".
func (w *World) directorBarred(d *Director) (why string, source yamldoc.Pos) {
	switch against, _ := w.Scene.Contest.(PvE); {
	case w.Assistance.Asked.NoDirector:
		return "the player has opted out of it", source
	case w.Scene.Match.optsOut(directorOptOut):
		return "the match has opted out of it", w.Scene.Match.Where("opt_out")
	case d.Tunes.CampaignOnly && !against.Campaign:
		return "the band " + d.Tunes.ID + " is for a campaign only, and the scene lacks match: {campaign: true}", d.Tunes.Where("campaign_only")
	}
	return "", source
}

// transforming returns a boss that is changing phase, or nil.
func (w *World) transforming() *Actor {
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Action == Transforming && a.Boss && a.Alive() {
			return a
		}
	}
	return nil
}

func (w *World) freezeDirector(why string, source yamldoc.Pos) {
	w.Pacing.State = DirectorFrozen
	w.emit(w.directorSays("frozen", why+"; it keeps "+w.tuning(), source))
}

type retuneVerb struct {
	yamldoc.Origin
	By int `key:"by,required" range:"-6..6" help:"How many steps: below 0 is easier."`
}

func (*retuneVerb) Verb() (name, help string) {
	return "retune", "Asks the Director for a change. More than one step, or one within 30 s of the last, is rejected as rubber-banding, and the fixed tuning is used."
}

func (v *retuneVerb) bind(b binder) {
	if b.scene.Directing == nil {
		b.Errorf(v.Where(""), "retune needs a Director; give the scene director: {}")
	}
	if v.By == 0 && v.Gives("by") {
		b.Errorf(v.Where("by"), "a change of 0 steps is none; -1 eases and 1 hardens")
	}
}

func (v *retuneVerb) apply(w *World, step *script.Step) {
	p := &w.Pacing
	reject := func(why string) {
		if p.Rejections++; p.Level != 0 {
			p.Level, p.ChangedAt = 0, w.Tick
		}
		w.emit(w.directorSays("rejected", "rubber-banding: "+why+"; the fixed tuning is used, "+w.tuning(), step.Source()))
	}
	switch {
	case p.State != DirectorOn:
		w.emit(w.directorSays("refused", "the Director is "+string(p.State), step.Source()))
	case max(v.By, -v.By) > 1:
		reject(fmt.Sprintf("%d steps were asked for at once, and the limit is 1", max(v.By, -v.By)))
	case p.Wait(w.Tick) > 0:
		reject(fmt.Sprintf("a step was asked for %s after the tuning was set, and the least is %s", (w.Tick - p.ChangedAt).Time(), StepInterval.Time()))
	case !withinBand(p.Level + v.By):
		w.emit(w.directorSays("refused", "the tuning is at the band's edge", step.Source()))
	default:
		w.takeStep(v.By, "a step was asked for", step.Source())
	}
}

type bossPhaseVerb struct {
	For units.Time `key:"for,required" range:"1t..7200s" help:"How long it lasts. A later one takes its place."`
}

func (*bossPhaseVerb) Verb() (name, help string) {
	return "boss_phase", "Begins a scripted phase of a boss fight, through which any Director is frozen."
}

func (v *bossPhaseVerb) apply(w *World, step *script.Step) {
	if w.Scene.Director() == nil {
		return
	}
	if w.Pacing.phaseEnds = w.Tick + v.For.Ticks(); w.Pacing.State == DirectorOn {
		w.freezeDirector(fmt.Sprintf("a boss's scripted phase has begun, for %s", v.For), step.Source())
	}
}
