package hud

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// MaxRoster is how many of a side have a health bar each. A larger one has a bar for all.
const MaxRoster = 10

// spectatorView is its part of a Model.
type spectatorView struct{ Broadcast Broadcast }

// Broadcast is what a spectator is told of a match.
type Broadcast struct {
	Delay          units.Time
	Clock          units.Time // world time
	Sides          [2]Side    // the player's team, and the largest of the others
	Followed       Entrant    // whoever the camera is on; it has no Name for nobody
	TakenUp        Moment     // when the camera turned to them
	Elsewhere      bool       // the camera is not on the player
	Third, Sponsor Strap

	followed int
	kills    []int // by actor
}

// Side is a team on the telemetry strip. It has no Name if there is no such team.
type Side struct {
	Name           string
	Roster         []Entrant // empty if it is larger than MaxRoster
	Standing, Size int
	Health         Bar // of them all
	Kills          Value[int]
	Score, Ore     int
	Mines          bool // it has gathered ore, so that is what counts

	team string
}

// Entrant is an actor in a match.
type Entrant struct {
	Name, Team string
	Icon       string // of its weapon, or else of its kind
	Ally       bool   // it is of the first side
	Health     Bar
	Kills      int
}

// Strap is a caption that is up for a stretch of show time. It has no Title if there is none.
type Strap struct {
	Title, Detail string
	From, Until   units.Time
}

// expire takes it down if its time is over.
func (s *Strap) expire(now units.Time) {
	if now >= s.Until {
		*s = Strap{}
	}
}

// pin holds it up with a title.
func (s *Strap) pin(title string, at units.Time) { s.Title, s.From, s.Until = title, at, units.Never }

// Update reads a tick, at its show time. followed is the index of the camera's actor, or -1, and names has what teams are called.
func (b *Broadcast) Update(w *engine.World, now units.Time, followed int, names map[string]string) {
	b.Third.expire(now)
	b.Sponsor.expire(now)
	if b.Clock = w.Tick.Time(); w.Tick == 0 {
		now, b.followed = longAgo, -1
	}
	b.chooseSides(w)
	for i := range w.Events {
		if e := &w.Events[i]; e.Event == "died" {
			b.countKill(w, w.IndexOf(e.Get("by").Text), w.Actor(e.Actor), now)
		}
	}
	enter := func(e Entrant, actor int) Entrant {
		a := &w.Actors[actor]
		e.Name, e.Team, e.Ally, e.Icon = a.Name, cmp.Or(names[a.Team], a.Team), a.Team == b.Sides[0].team, a.Kind.Icon
		if e.Health.set(a.Health, a.Kind.Health, now); a.Weapon != nil {
			e.Icon = a.Weapon.Icon
		}
		if actor < len(b.kills) {
			e.Kills = b.kills[actor]
		}
		return e
	}
	for i := range b.Sides {
		s := &b.Sides[i]
		s.Name = cmp.Or(names[s.team], s.team)
		s.muster(w, now, enter)
	}
	if followed != b.followed {
		b.followed, b.Followed, b.TakenUp = followed, Entrant{}, momentAt(now)
	}
	b.Elsewhere = followed != w.Scene.Player
	if followed >= 0 {
		b.Followed = enter(b.Followed, followed)
	}
}

// chooseSides fills those that are empty. A side keeps its team once it has one.
func (b *Broadcast) chooseSides(w *engine.World) {
	home, away := &b.Sides[0].team, &b.Sides[1].team
	if *away != "" || w.Player() == nil {
		return
	}
	*home = w.Player().Team
	sizes := map[string]int{}
	for i := range w.Actors {
		if team := w.Actors[i].Team; team != *home {
			if sizes[team]++; sizes[team] > sizes[*away] {
				*away = team
			}
		}
	}
}

// countKill credits an actor, and its side, with an enemy's death.
func (b *Broadcast) countKill(w *engine.World, killer int, victim *engine.Actor, now units.Time) {
	if killer < 0 || w.Actors[killer].Team == victim.Team {
		return
	}
	b.kills = resized(b.kills, max(len(b.kills), killer+1), func(int) int { return 0 })
	b.kills[killer]++
	if i := slices.IndexFunc(b.Sides[:], func(s Side) bool { return s.team == w.Actors[killer].Team }); i >= 0 {
		b.Sides[i].Kills.Set(b.Sides[i].Kills.Now+1, now)
	}
}

func (s *Side) muster(w *engine.World, now units.Time, enter func(Entrant, int) Entrant) {
	if s.team == "" {
		return
	}
	roster, health, whole := rewriting(s.Roster), 0, 0
	s.Standing, s.Size = 0, 0
	for i := range w.Actors {
		a := &w.Actors[i]
		if a.Team != s.team || a.Dormant {
			continue
		}
		if s.Size, whole = s.Size+1, whole+a.Kind.Health; a.Alive() {
			s.Standing, health = s.Standing+1, health+a.Health
		}
		if s.Size <= MaxRoster {
			was := roster.previous()
			if was.Name != a.Name {
				was = Entrant{}
			}
			roster.add(enter(was, i))
		}
	}
	if s.Roster = roster.done(); s.Size > MaxRoster {
		s.Roster = nil
	}
	s.Health.set(health, whole, now)
	if team := w.Team(s.team); team != nil {
		s.Score, s.Ore, s.Mines = team.Score, team.Ore, team.Harvested > 0
	}
}
