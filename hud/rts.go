package hud

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

type rtsView struct {
	Resources Resources
	Builds    []Build
	Groups    [engine.MaxGroups]Group
	Selection Selection
	Forces    Forces
	Blips     []Blip // one for each actor, in the world's order
	Relief    *Relief
	Shroud    engine.Shroud
	Bulletins []Bulletin // oldest first

	struck Moment   // when the team was last hit
	actual struct { // for a pin to start from, whatever was pinned before it
		builds    []Build
		groups    [engine.MaxGroups]Group
		selection Group
	}
}

func (m *Model) updateRTS(t tick) {
	if m.Shroud = t.w.Shroud; m.Relief == nil {
		m.Relief = reliefOf(t.w.Scene.Stage)
	}
	m.Resources.update(t.w, t.hero.Team, t.changed)
	m.updateBuilds(t)
	m.updateUnits(t)
	m.updateBulletins(t)
	m.actual.builds, m.actual.groups, m.actual.selection = m.Builds, m.Groups, m.Selection.Group
}

func rtsPanel() panel {
	return panel{
		widgets: []Widget{
			widget("unit_bars", 0, 0, "Health over each actor in sight that has just been hurt, is being built, or is wounded in a small selection.", "minimap"),
			widget("resource_bar", 600, 54, "Ore, income, workers and supply.", "resources").compact(492, 54),
			widget("force_bar", 330, 54, "The player's forces against the enemies in sight.", "minimap").downTo(250, 54).compact(190, 54),
			widget("bulletins", 400, 132, "The last three things worth a commander's notice.", "bulletins").downTo(400, 82),
			widget("map_console", 336, 270, "The whole stage under its fog, with every actor in sight and the camera's view. It answers to the pointer.", "minimap").compact(206, 166),
			widget("group_console", 574, 204, "A tab for each control group, which answers to the pointer, over the selection.", "groups", "selection").downTo(300, 204).compact(340, 76),
			widget("build_console", 384, 270, "What the team can make, with cost, queue and progress. It answers to the pointer.", "build_menu").compact(234, 166),
		},
		bindings: slices.Concat(minimapBindings(), resourceBindings(), menuBindings(), groupBindings()),
	}
}

// tally declares a count that is a field of the model.
func tally(name, help string, of func(*Model) *int) binding {
	return whole(name, help, mostWhole, func(m *Model) int { return *of(m) }, func(m *Model, n int, _ units.Time) { *of(m) = n })
}

func minimapBindings() []binding {
	return []binding{
		whole("minimap", "Living actors on the minimap.", mostWhole, func(m *Model) int { return m.Forces.Allies + m.Forces.Enemies }, func(m *Model, n int, _ units.Time) {
			m.muster(true, n-n/2)
			m.muster(false, n/2)
		}),
		whole("minimap.allies", "Those of the player's team, the player included.", mostWhole, func(m *Model) int { return m.Forces.Allies }, func(m *Model, n int, _ units.Time) { m.muster(true, n) }),
		whole("minimap.enemies", "Those of other teams that the fog of war does not hide.", mostWhole, func(m *Model) int { return m.Forces.Enemies }, func(m *Model, n int, _ units.Time) { m.muster(false, n) }),
		tally("minimap.fighting", "Those of any team that have shot in the last 3 s.", func(m *Model) *int { return &m.Forces.Fighting }),
		whole("minimap.explored", "The percentage of the stage that has been out of the fog of war.", 100, (*Model).explored, (*Model).explore),
	}
}

// muster hides the blips of one side, and makes up a number of them.
func (m *Model) muster(ally bool, n int) {
	const most = 300 // that are drawn
	m.Blips = edited(m.Blips, func(_ int, b *Blip) { b.Unseen = b.Unseen || (b.Ally == ally && !b.Deposit) })
	side := float32(0.5)
	if ally {
		m.Forces.Allies, side = n, 0
	} else {
		m.Forces.Enemies = n
	}
	for i := 0; i < min(n, most) && m.Plan != nil; i++ {
		luck := seed.Seed(i).With(int(side * 2))
		at := geom.V((side+luck.Between(0.05, 0.47))*float32(m.Plan.Width), luck.With(0).Between(0.1, 0.9)*float32(m.Plan.Depth), 0)
		m.Blips = append(m.Blips, Blip{Pos: at, Girth: 0.3, Health: 1, Icon: "trooper", Ally: ally})
	}
}

func (m *Model) explored() (percent int) {
	known := m.Shroud.Now.Explored
	if known == "" {
		return 100
	}
	return (200*count([]byte(known), func(level byte) bool { return level >= 128 })/len(known) + 1) / 2
}

// explore makes up a fog that has been lifted from the top down.
func (m *Model) explore(percent int, _ units.Time) {
	const side = 260 // points, which cover the largest stage
	columns, rows := side, side
	if m.Plan != nil {
		columns, rows = max(m.Plan.Width/2+2, 10), max(m.Plan.Depth/2+2, 10)
	}
	known := (columns*rows*percent + 50) / 100
	layer := strings.Repeat("\xff", known) + strings.Repeat("\x00", columns*rows-known)
	m.Shroud = engine.Shroud{Columns: columns, Rows: rows, Now: engine.Survey{Seen: layer, Explored: layer}}
}

func resourceBindings() []binding {
	return []binding{
		whole("resources", "The ore of the player's team.", mostWhole, func(m *Model) int { return m.Resources.Ore.Now }, func(m *Model, n int, at units.Time) { m.Resources.Ore.set(n, at) }),
		tally("resources.income", "The ore that it gains each second; harvests are averaged over 5 s.", func(m *Model) *int { return &m.Resources.Income }),
		tally("resources.workers", "Its workers that are harvesting.", func(m *Model) *int { return &m.Resources.Workers }),
		tally("resources.supply", "Its actors other than buildings, alive or being made.", func(m *Model) *int { return &m.Resources.Supply }),
		tally("resources.limit", "How many it may have.", func(m *Model) *int { return &m.Resources.Limit }),
	}
}

// editMenu changes each item of the menu, which it first makes up to a length if it is shorter.
func (m *Model) editMenu(least int, edit func(i int, b *Build)) {
	m.Builds = edited(resized(m.Builds, max(len(m.Builds), least), func(i int) Build {
		if i < len(m.actual.builds) {
			return m.actual.builds[i]
		}
		return Build{Name: "Unit", Icon: [...]string{"worker", "trooper", "tower"}[i%3], Cost: 50 * (i + 1)}
	}), edit)
}

func menuBindings() []binding {
	first := func(m *Model) (b Build) {
		if len(m.Builds) > 0 {
			b = m.Builds[0]
		}
		return b
	}
	busy := func(b Build) bool { return b.Sites > 0 }
	return []binding{
		whole("build_menu", "Kinds that the team can make, up to six.", engine.MaxBuilds, func(m *Model) int { return len(m.Builds) }, func(m *Model, n int, _ units.Time) {
			m.editMenu(n, func(int, *Build) {})
			m.Builds = m.Builds[:n]
		}),
		whole("build_menu.affordable", "Those that it has the ore and the supply for.", engine.MaxBuilds, func(m *Model) int { return count(m.Builds, func(b Build) bool { return b.Affordable }) },
			func(m *Model, n int, _ units.Time) { m.editMenu(n, func(i int, b *Build) { b.Affordable = i < n }) }),
		whole("build_menu.building", "Those that it is making.", engine.MaxBuilds, func(m *Model) int { return count(m.Builds, busy) }, func(m *Model, n int, _ units.Time) {
			m.editMenu(n, func(i int, b *Build) {
				if b.Sites, b.Progress = 0, 0; i < n {
					b.Sites, b.Progress = 1, 0.5
				}
			})
		}),
		whole("build_menu.queued", "The most that it has on order of any one kind. A pin sets every kind's.", mostWhole, func(m *Model) (most int) {
			for _, b := range m.Builds {
				most = max(most, b.Sites)
			}
			return most
		}, func(m *Model, n int, _ units.Time) { m.editMenu(1, func(_ int, b *Build) { b.Sites = n }) }),
		number("build_menu.progress", "How far along the furthest is, from 0 to 1. A pin sets every kind's.", 1, func(m *Model) (most float64) {
			for _, b := range m.Builds {
				most = max(most, float64(int(b.Progress*1000+0.5))/1000)
			}
			return most
		}, func(m *Model, share float64, _ units.Time) {
			m.editMenu(1, func(_ int, b *Build) { b.Progress = float32(share) })
		}),
		whole("build_menu.cost", "The cost of the first kind. A pin sets every kind's.", mostWhole, func(m *Model) int { return first(m).Cost },
			func(m *Model, n int, _ units.Time) { m.editMenu(1, func(_ int, b *Build) { b.Cost = n }) }),
		text("build_menu.name", "The name of the first kind. A pin sets every kind's.", func(m *Model) string { return first(m).Name },
			func(m *Model, name string, _ units.Time) { m.editMenu(1, func(_ int, b *Build) { b.Name = name }) }),
	}
}

func madeUpGroup(members int) Group {
	return Group{Members: members, Health: 100 * min(members, 2000), Max: 100 * min(members, 2000), Name: "Unit", Icon: "trooper"}
}

func groupBindings() []binding {
	return []binding{
		whole("groups", "Control groups with a living member.", engine.MaxGroups, func(m *Model) int { return count(m.Groups[:], func(g Group) bool { return g.Members > 0 }) },
			func(m *Model, n int, _ units.Time) {
				for i := range m.Groups {
					if m.Groups[i] = cmp.Or(m.actual.groups[i], madeUpGroup(12)); i >= n {
						m.Groups[i] = Group{}
					}
				}
			}),
		whole("groups.members", "The living members of the largest. A pin sets those of the first and of every other with any.", mostWhole, func(m *Model) int {
			return slices.MaxFunc(m.Groups[:], func(a, b Group) int { return a.Members - b.Members }).Members
		}, func(m *Model, n int, _ units.Time) {
			for i := range m.Groups {
				if g := &m.Groups[i]; g.Members > 0 || i == 0 {
					*g = cmp.Or(m.actual.groups[i], madeUpGroup(n))
					g.Members = n
				}
			}
		}),
		whole("selection", "Selected actors.", mostWhole, func(m *Model) int { return m.Selection.Members }, func(m *Model, n int, _ units.Time) {
			s := &m.Selection
			s.Group, s.Activity = cmp.Or(m.actual.selection, madeUpGroup(n)), cmp.Or(s.Activity, "ready")
			s.Members = n
			for i := range s.Roster {
				s.Roster[i] = cmp.Or(s.Roster[i], Token{s.Icon, 1})
			}
		}),
		text("selection.name", "The name of the first one's kind.", func(m *Model) string { return m.Selection.Name },
			func(m *Model, name string, _ units.Time) { m.Selection.Name, m.Selection.Mixed = name, false }),
		whole("selection.health", "Their hit points, added up.", mostWhole, func(m *Model) int { return m.Selection.Health }, func(m *Model, n int, _ units.Time) {
			s := &m.Selection
			s.Health, s.Max = n, max(cmp.Or(m.actual.selection.Max, 100), n)
			for i := range s.Roster {
				s.Roster[i].Health = s.Share()
			}
		}),
		text("selection.activity", "What the first one is doing.", func(m *Model) string { return cmp.Or(m.Selection.Activity, "none") },
			func(m *Model, word string, _ units.Time) { m.Selection.Activity = word },
			"none", "ready", "moving", "advancing", "fighting", "harvesting", "building", "training", "rising"),
		whole("bulletins", "Bulletins that are showing.", MaxBulletins, func(m *Model) int { return len(m.Bulletins) }, func(m *Model, n int, at units.Time) {
			m.Bulletins = resized(nil, n, func(i int) Bulletin {
				b := [...]Bulletin{{News: "Enemy sighted", Icon: "sighting", Grave: true}, {Subject: "Unit", News: "ready", Icon: "trooper"}, {News: "Under attack", Icon: "clash", Grave: true}}[i]
				b.Pinned, b.Since = true, momentAt(at)
				return b
			})
		}),
		text("bulletins.text", "The newest. A pin sets them all.", func(m *Model) string {
			b := last(m.Bulletins)
			return strings.TrimSpace(b.Subject + " " + b.News)
		}, func(m *Model, news string, at units.Time) {
			m.Bulletins = edited(resized(m.Bulletins, max(len(m.Bulletins), 1), func(int) Bulletin { return Bulletin{Icon: "sighting", Since: momentAt(at)} }),
				func(_ int, b *Bulletin) { b.Subject, b.News, b.Pinned = "", news, true })
		}),
	}
}
