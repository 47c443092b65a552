package hud

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// A bulletin shows for so many seconds, among so many at most.
const (
	BulletinSeconds = 4
	MaxBulletins    = 3
)

// Bulletin is news for the commander of an army.
type Bulletin struct {
	Subject, News string // "Foundry" and "complete"; Subject may be ""
	Icon          string
	Pos           geom.Vec
	Grave, Pinned bool
	Since         Moment
}

func (m *Model) updateBulletins(t tick) {
	if len(m.Bulletins) > 0 && m.Bulletins[0].Since.Age(t.now) >= BulletinSeconds {
		m.Bulletins = m.Bulletins[1:]
	}
	for i := range t.w.Events {
		b, found := m.bulletinOf(t, &t.w.Events[i])
		if found && !slices.ContainsFunc(m.Bulletins, func(old Bulletin) bool { return old.Subject == b.Subject && old.News == b.News }) {
			b.Pos, b.Since = geom.Of(t.w.Events[i].At), momentAt(t.now)
			m.Bulletins = append(slices.Clip(m.Bulletins[max(len(m.Bulletins)+1-MaxBulletins, 0):]), b)
		}
	}
}

func (m *Model) bulletinOf(t tick, e *trace.Entry) (b Bulletin, found bool) {
	const calm = 8 * units.Second // with no hit, after which another is news
	ours := func(id string) bool { return t.w.Actor(id).Team == t.hero.Team }
	switch {
	case e.Event == "sighted":
		return Bulletin{News: "Enemy sighted", Icon: "sighting", Grave: true}, true
	case e.Event == "hit" && ours(e.Target):
		found, m.struck = m.struck.Age(t.now) >= float32(calm.Seconds()), momentAt(t.now)
		return Bulletin{News: "Under attack", Icon: "clash", Grave: true}, found
	case (e.Event == "build" || e.Event == "train") && e.Result == "finished" && ours(e.Actor):
		k := t.w.Scene.Kinds.Get(e.ID)
		return Bulletin{Subject: cmp.Or(k.Name, k.ID), News: "ready", Icon: iconOf(k)}, true
	case e.Event == "died":
		if a := t.w.Actor(e.Actor); a.Kind.Structure() && !a.Unseen {
			return Bulletin{Subject: cmp.Or(a.Kind.Name, a.Kind.ID), News: "destroyed", Icon: iconOf(a.Kind), Grave: ours(e.Actor)}, true
		}
	case e.Event == "mined" && e.Get("left").Number == 0 && ours(e.Actor):
		return Bulletin{News: "Deposit exhausted", Icon: "ore"}, true
	}
	return b, false
}
