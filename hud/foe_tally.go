package hud

import (
	"strconv"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// TallyLife is the show time for which a damage number stays.
const TallyLife = 1300 * units.Millisecond

// Tally is a damage number.
type Tally struct {
	Points int
	Kind   TallyKind
	Actor  int     // whose health changed: an index into Blips
	Height float32 // above that actor's feet
	Serial int     // counts them, so that each can take a place of its own
	Since  Moment
	Ink
}

// TallyKind is what a Tally counts.
type TallyKind int

// The kinds of Tally.
const (
	Dealt TallyKind = iota + 1
	DealtHeavily
	Taken
	Healed
	Sapped // by a pulse of a status
)

// Callout is a few words on how an exchange of blows went.
type Callout struct {
	Text  string
	Good  bool
	Since Moment
}

// tally adds a damage number in place of the oldest.
func (v *arpgView) tally(t Tally, now units.Time) {
	t.Serial, t.Since = v.Tallies[0].Serial+1, momentAt(now)
	copy(v.Tallies[1:], v.Tallies[:])
	v.Tallies[0] = t
}

// updateTallies notes the blows that the hero deals and takes, and how its defence fares.
func (m *Model) updateTallies(t tick) {
	if health := m.Hero.Health.Points; health.Changed == momentAt(t.now) && health.Now > health.Was && health.Was > 0 {
		m.tally(Tally{Points: health.Now - health.Was, Kind: Healed, Actor: t.w.Scene.Player, Height: float32(t.hero.Top().Float()) * 0.7}, t.now)
	}
	for i := range t.w.Events {
		switch e := &t.w.Events[i]; {
		case e.Event == "hit", e.Event == "pulse":
			m.tallyHarm(t, i)
		case e.Event == "staggered" && (e.Actor == t.hero.ID || e.Actor == m.Lock.ID || e.Actor == m.Boss.ID):
			m.Callout = Callout{"Posture broken", e.Actor != t.hero.ID, momentAt(t.now)}
		case e.Actor != t.hero.ID:
		case e.Event == "died":
			m.Callout = Callout{"Fallen", false, momentAt(t.now)}
		case e.Event == "parry" && e.Result != "started", e.Event == "dodge" && e.Result == "evaded":
			m.Callout = Callout{calloutOf(e), e.Result == "parried" || e.Result == "evaded", momentAt(t.now)}
		}
	}
	if m.Tallies[0].Kind != 0 && m.Tallies[0].Since.Age(t.now) >= float32(TallyLife.Seconds()) {
		clear(m.Tallies[:])
	}
	if m.Callout.Since.Age(t.now) >= float32(TallyLife.Seconds()) {
		m.Callout = Callout{}
	}
}

func tallyOf(w *engine.World, hit *trace.Entry, hero *engine.Actor, ink Ink) Tally {
	t := Tally{Points: int(hit.Get("damage").Number), Kind: Dealt, Actor: w.IndexOf(hit.Target), Ink: ink}
	victim := &w.Actors[t.Actor]
	t.Height = float32(victim.Top().Float()) * 0.7
	if s := w.Scene.Strikes.Get(hit.ID); victim == hero {
		t.Kind = Taken
	} else if s == nil || s.Weight != "light" {
		t.Kind = DealtHeavily
	}
	return t
}

func calloutOf(e *trace.Entry) string {
	frames := strconv.Itoa(int(e.Get("frames").Number)) + " frames "
	if e.Get("frames").Number == 1 {
		frames = "1 frame "
	}
	switch e.Result {
	case "parried":
		return "Parried"
	case "evaded":
		return "Evaded"
	case "unblockable":
		return "Unblockable"
	}
	return frames + e.Result
}

func tallyBindings() []binding {
	return []binding{
		whole("damage", "The latest damage number, or 0 once it has gone.", mostWhole, func(m *Model) int { return m.Tallies[0].Points },
			func(m *Model, n int, at units.Time) {
				m.Tallies = [len(m.Tallies)]Tally{}
				if m.TallyHeld = true; n > 0 {
					m.tally(Tally{Points: n, Kind: DealtHeavily, Actor: max(m.Lock.Actor, m.Boss.Actor), Height: 1.8}, at)
				}
			}),
		id("damage.element", "The element that colours that number, or none.", "elements", func(m *Model) string { return m.Tallies[0].Element },
			func(m *Model, id string, _ units.Time) {
				m.Tallies[0].Ink = m.inkOf(func(element string) bool { return element == id })
			}),
		text("damage.callout", "The words on the latest parry, dodge or broken posture, while they show.", func(m *Model) string { return m.Callout.Text },
			func(m *Model, words string, at units.Time) {
				m.Callout, m.CalloutHeld = Callout{words, true, momentAt(at)}, true
			}),
	}
}
