package hud

import (
	"cmp"
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

type tacticalView struct {
	Weapon    Weapon
	Kills     []Kill // the feed, oldest first
	Firefight Firefight
}

func (m *Model) updateTactical(t tick) {
	m.Weapon.update(t.w, t.hero, t.changed)
	m.updateKills(t.w, t.hero, t.now)
	m.Firefight.update(t.w, t.hero, t.now)
}

func tacticalPanel() panel {
	return panel{
		widgets: []Widget{
			widget("squad_tags", 0, 0, "A chevron and a name over each squadmate.", "minimap"),
			widget("crosshair", 560, 560, "Sights as wide as the spread, hit markers, arcs toward attackers, a grenade warning and the breach prompt.", "ammo", "health", "crosshair").hollow(300, 198),
			widget("compass", 640, 124, "A tape of headings, with gunfire and the objective on it.", "objective", "minimap").downTo(450, 124).compact(420, 124),
			widget("radar", 280, 280, "A round minimap that turns with the camera. Enemies show only as pings, where they fire.", "minimap").compact(190, 190),
			widget("kill_feed", 600, 214, "Who killed whom, and with what.", "killfeed").downTo(420, 84).compact(420, 36),
			widget("health_bar", 420, 96, "A thin bar in ten parts, with the player's name and stance.", "health").downTo(330, 96).compact(216, 70),
			widget("ammo_counter", 440, 150, "The weapon, its magazine round by round, the reserve, grenades and charges.", "ammo", "weapon").downTo(380, 150).compact(216, 136),
		},
		bindings: append(weaponBindings(), append(killBindings(), firefightBindings()...)...),
	}
}

func weaponBindings() []binding {
	return []binding{
		id("weapon", "The id of the player's weapon, or none.", "weapons", func(m *Model) string { return m.Weapon.ID.Now },
			func(m *Model, id string, at units.Time) { m.Weapon.pin(id, at) }),
		text("weapon.name", "Its name.", func(m *Model) string { return m.Weapon.Name }, func(m *Model, name string, _ units.Time) { m.Weapon.Name = name }),
		whole("ammo.magazine", "Rounds in a full magazine.", mostWhole, func(m *Model) int { return m.Weapon.Magazine },
			func(m *Model, n int, _ units.Time) { m.Weapon.Magazine = n }),
		whole("ammo", "Rounds in the player's magazine.", mostWhole, func(m *Model) int { return m.Weapon.Ammo.Now },
			func(m *Model, n int, at units.Time) { m.Weapon.Ammo.Set(n, at) }),
		whole("ammo.reserve", "Spare rounds.", mostWhole, func(m *Model) int { return m.Weapon.Reserve }, func(m *Model, n int, _ units.Time) { m.Weapon.Reserve = n }),
		truth("ammo.reloading", "Whether the player is reloading.", func(m *Model) bool { return m.Weapon.Reloading },
			func(m *Model, on bool, _ units.Time) { m.Weapon.Reloading, m.Weapon.Reload = on, 0.5 }),
		whole("ammo.grenades", "Grenades left.", mostWhole, func(m *Model) int { return m.Weapon.Grenades.Now },
			func(m *Model, n int, at units.Time) { m.Weapon.Grenades.Set(n, at); m.Weapon.Throws = true }),
		whole("ammo.charges", "Breaching charges left.", mostWhole, func(m *Model) int { return m.Weapon.Charges.Now },
			func(m *Model, n int, at units.Time) { m.Weapon.Charges.Set(n, at); m.Weapon.Breaches = true }),
		number("crosshair.spread", "How many degrees the next shot may stray.", 45, func(m *Model) float64 { return m.Weapon.Spread.Float() },
			func(m *Model, degrees float64, _ units.Time) { m.Weapon.Spread = units.Angle(degrees * 1000) }),
	}
}

func killBindings() []binding {
	name := func(of func(*Kill) *string) func(*Model, string, units.Time) {
		return func(m *Model, name string, at units.Time) {
			m.pinKills(max(len(m.Kills), 1), at)
			*of(&m.Kills[len(m.Kills)-1]) = name
		}
	}
	return []binding{
		whole("killfeed", "Lines in the feed: the last five deaths, for 6 s each.", MaxKills, func(m *Model) int { return len(m.Kills) }, (*Model).pinKills),
		text("killfeed.killer", "The name of the killer on the newest line.", func(m *Model) string { return last(m.Kills).Killer }, name(func(k *Kill) *string { return &k.Killer })),
		text("killfeed.victim", "The name of the victim on the newest line.", func(m *Model) string { return last(m.Kills).Victim }, name(func(k *Kill) *string { return &k.Victim })),
	}
}

func firefightBindings() []binding {
	spots := func(name, help string, of func(*Firefight) *[]Spot, metres float32) binding {
		return whole(name, help, MaxSpots, func(m *Model) int { return len(*of(&m.Firefight)) },
			func(m *Model, n int, _ units.Time) { *of(&m.Firefight) = ringOfSpots(&m.Hero, n, metres) })
	}
	return []binding{
		text("crosshair.marker", "What the player's latest hit did, for half a second. A head shot is head, even if it kills.",
			func(m *Model) string { return string(cmp.Or(m.Firefight.Hit.Marker, "none")) },
			func(m *Model, word string, at units.Time) {
				if m.Firefight.Hit = (Hit{}); word != "none" {
					m.Firefight.Hit = Hit{Marker: Marker(word), Fatal: word != string(HitMarker), When: momentAt(at), Held: true}
				}
			}, "none", string(HitMarker), string(HeadMarker), string(KillMarker)),
		truth("crosshair.breach", "Whether the player stands at a door that could be breached.", func(m *Model) bool { return m.Firefight.Door.To == 1 },
			func(m *Model, on bool, at units.Time) { m.Firefight.Door.fade(on, at) }),
		spots("crosshair.grenades", "Enemy grenades that are near enough to warn of.", func(f *Firefight) *[]Spot { return &f.Grenades }, 3),
		spots("health.attackers", "Those who have hurt the player in the last 1.6 s, each shown by an arc.", func(f *Firefight) *[]Spot { return &f.Attackers }, 10),
		spots("minimap.pings", "Enemies who have fired in the last 2.5 s.", func(f *Firefight) *[]Spot { return &f.Pings }, 12),
		number("minimap.heading", "The way that the player faces, in degrees clockwise from the top of the map.", 360,
			func(m *Model) float64 { return math.Mod(math.Round(float64(m.Hero.Facing)*180/math.Pi)+450, 360) }, nil),
	}
}
