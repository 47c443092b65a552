package hud

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

type arcadeView struct {
	Score   Counter
	Bonuses []Bonus // oldest first
	Marquee Marquee
	Shots   Shots
}

// Bonus is points, or a pickup's name, rising from where they were earned.
type Bonus struct {
	Text  string
	Pos   geom.Vec
	Taken bool // it is a pickup's, and so stays over the hero's head
	Born  Moment
}

// BonusSeconds is how long a Bonus shows.
const BonusSeconds = 0.9

// Marquee is the announcement across the top of an arcade game.
type Marquee struct {
	Call  Value[string] // one of the calls below
	Line  string        // under it
	until units.Time    // when it is taken down; 0 for never
}

// What a Marquee can call.
const (
	CallNothing = "none"
	CallStart   = "start"
	CallWarning = "warning"
	CallClear   = "clear"
	CallOver    = "over"
)

// Shots is what the hero's weapon fires.
type Shots struct {
	Color   units.Color // of its missile; none for bullets
	Endless bool
}

func (m *Model) updateArcade(t tick) {
	m.Score.set(t.w.Team(t.hero.Team).Score, t.changed)
	if m.Shots = (Shots{}); t.hero.Weapon != nil {
		m.Shots.Endless = t.hero.Weapon.Endless
		if missile := t.w.Scene.Missiles.Get(t.hero.Weapon.Missile); missile != nil {
			m.Shots.Color = missile.Color
		}
	}
	m.Marquee.update(t)
	for len(m.Bonuses) > 0 && m.Bonuses[0].Born.Age(t.now) >= BonusSeconds {
		m.Bonuses = m.Bonuses[1:]
	}
	for i := range t.w.Events {
		switch e := &t.w.Events[i]; e.Event {
		case "died":
			if victim := t.w.Actor(e.Actor); victim.Kind.Score > 0 && victim.Team != t.hero.Team && t.w.Actor(e.Get("by").Text).Team == t.hero.Team {
				m.addBonus(Bonus{strconv.Itoa(victim.Kind.Score), geom.Of(victim.Pos.Raised(victim.Top())), false, momentAt(t.now)})
			}
		case "collected":
			if pickup := t.w.Scene.Pickups.Get(e.ID); pickup.Name != "" || pickup.Points > 0 {
				m.Bonuses = slices.DeleteFunc(slices.Clone(m.Bonuses), func(b Bonus) bool { return b.Taken })
				m.addBonus(Bonus{Text: cmp.Or(pickup.Name, strconv.Itoa(pickup.Points)), Taken: true, Born: momentAt(t.now)})
			}
		}
	}
}

const mostBonuses = 8

// addBonus starts one below any that it would run into.
func (m *Model) addBonus(b Bonus) {
	const wide, high = 1.6, 0.7 // metres
	crowds := func(o Bonus) bool {
		d := o.Pos.Sub(b.Pos)
		return !o.Taken && !b.Taken && d.Ground() < wide && d.Z > -high && d.Z < high/2
	}
	for slices.ContainsFunc(m.Bonuses, crowds) {
		b.Pos.Z -= high
	}
	m.Bonuses = append(slices.Clip(m.Bonuses[max(len(m.Bonuses)+1-mostBonuses, 0):]), b)
}

func (q *Marquee) update(t tick) {
	const shownFor = 2 * units.Second
	call := func(what, line string, until units.Time) {
		q.Call.Set(what, t.changed)
		q.Line, q.until = line, until
	}
	switch {
	case t.w.Tick == 0:
		call(CallStart, t.w.Scene.Title, shownFor)
	case t.hero.Lives == 0:
		call(CallOver, "", 0)
	case q.until > 0 && t.now >= q.until:
		call(CallNothing, "", 0)
	}
	for i := range t.w.Events {
		switch e := &t.w.Events[i]; {
		case e.Event == "woke" && e.Result == "boss":
			call(CallWarning, t.w.Actor(e.Actor).Name, t.now+shownFor)
		case e.Event == "cleared":
			call(CallClear, "Bonus "+strconv.Itoa(int(e.Get("points").Number)), 0)
		}
	}
}

func arcadePanel() panel {
	return panel{
		widgets: []Widget{
			widget("score_counter", 444, 114, "The player's name, over the score in pixel digits that count up.", "score", "name"),
			widget("life_row", 444, 60, "A head for each life, and health as hearts, or as blocks if there is much of it.", "lives", "health"),
			widget("weapon_box", 444, 102, "The weapon in a pixel frame of the colour of its shots, with its rounds unless they are endless.", "weapon", "ammo").downTo(400, 102),
			widget("boss_bar", 900, 90, "The boss's name, and its health in blocks.", "boss_health").downTo(640, 90).compact(560, 76),
			widget("marquee", 402, 204, "Calls the start, a boss, a cleared stage and the end of the game.", "marquee").downTo(396, 204).showy(),
			widget("bonuses", 0, 0, "Points and the names of pickups, rising from where they were earned.", "bonuses"),
		},
		bindings: []binding{
			whole("score", "The points of the player's team.", mostWhole, func(m *Model) int { return m.Score.Now },
				func(m *Model, n int, at units.Time) { m.Score.set(n, at) }),
			whole("lives", "The player's lives, this one included.", mostWhole, func(m *Model) int { return m.Hero.Lives.Now },
				func(m *Model, n int, at units.Time) { m.Hero.Lives.Set(n, at) }),
			text("marquee", "What the marquee calls.", func(m *Model) string { return cmp.Or(m.Marquee.Call.Now, CallNothing) },
				func(m *Model, call string, at units.Time) { m.Marquee.Call.Set(call, at) }, CallNothing, CallStart, CallWarning, CallClear, CallOver),
			text("marquee.line", "The line under that.", func(m *Model) string { return m.Marquee.Line },
				func(m *Model, line string, _ units.Time) { m.Marquee.Line = line }),
			whole("bonuses", "How many bonuses are rising.", mostBonuses, func(m *Model) int { return len(m.Bonuses) }, func(m *Model, n int, _ units.Time) {
				const heldAhead = 3 * 3600 * units.Second // so that they never age
				m.Bonuses = resized(nil, n, func(i int) Bonus {
					return Bonus{Text: "100", Pos: m.Hero.Pos.Add(geom.V(4+5*float32(i/4), 0, 0.9*float32(i%4))), Born: momentAt(heldAhead)}
				})
			}),
			text("bonuses.text", "What the newest says; pinned, what all do.", func(m *Model) string { return last(m.Bonuses).Text },
				func(m *Model, text string, _ units.Time) {
					m.Bonuses = edited(m.Bonuses, func(_ int, b *Bonus) { b.Text = text })
				}),
		},
	}
}
