package paint

import (
	"image"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/hudtest"
	"github.com/v4preview/v4preview/internal/units"
)

// edited returns a copy of a list with one item changed.
func edited[T any](list []T, i int, edit func(*T)) []T {
	list = slices.Clone(list)
	edit(&list[i])
	return list
}

func TestEachBindingChangesThePicture(t *testing.T) {
	changes := map[string]func(*hud.Model){
		"health":      func(m *hud.Model) { m.Hero.Health.Points.Now-- },
		"ammo":        func(m *hud.Model) { m.Weapon.Ammo.Now-- },
		"minimap":     func(m *hud.Model) { m.Blips = edited(m.Blips, 4, func(b *hud.Blip) { b.Pos.Y++ }) },
		"killfeed":    func(m *hud.Model) { m.Kills = edited(m.Kills, 0, func(k *hud.Kill) { k.Victim = "Pocket" }) },
		"light_gauge": func(m *hud.Model) { m.Light.Wings.To = 0.55 },
		"suspicion": func(m *hud.Model) {
			m.Suspicion.Watchers = edited(m.Suspicion.Watchers, 0, func(w *hud.Watcher) { w.Level /= 2 })
		},
		"disguise":      func(m *hud.Model) { m.Disguise.Holds.Now = !m.Disguise.Holds.Now },
		"objective":     func(m *hud.Model) { m.Objective.Text.Now = "Take the path" },
		"party":         func(m *hud.Model) { m.Party = edited(m.Party, 2, func(p *hud.Member) { p.Health.Points.Now -= 10 }) },
		"command_queue": func(m *hud.Model) { m.Commands = edited(m.Commands, 1, func(c *hud.Command) { c.Verb = "fire" }) },
		"showdown":      func(m *hud.Model) { m.Showdown.Now = engine.ShowdownExecuting },
		"stamina":       func(m *hud.Model) { m.Hero.Stamina -= 200 },
		"will":          func(m *hud.Model) { m.Hero.Will -= 200 },
		"posture":       func(m *hud.Model) { m.Hero.Posture -= 200 },
		"charms":        func(m *hud.Model) { m.Charms = edited(m.Charms, 1, func(c *hud.Charm) { c.Charge += 0.1 }) },
		"lock_on":       func(m *hud.Model) { m.Lock.Health.Points.Now -= 50 },
		"resources":     func(m *hud.Model) { m.Resources.Ore.Now += 100 },
		"build_menu":    func(m *hud.Model) { m.Builds = edited(m.Builds, 0, func(b *hud.Build) { b.Progress += 0.1 }) },
		"groups":        func(m *hud.Model) { m.Groups[1].Members++ },
		"score":         func(m *hud.Model) { m.Score.Now++ },
		"lives":         func(m *hud.Model) { m.Hero.Lives.Now-- },
		"weapon":        func(m *hud.Model) { m.Weapon.Icon = "pistol" },
		"boss_health":   func(m *hud.Model) { m.Boss.Health.Points.Now -= 50 },
		"subtitle":      func(m *hud.Model) { m.Captions = edited(m.Captions, 0, func(c *hud.Caption) { c.Text = "誰だ" }) },
	}
	e, run := newEasel(t, 1280, 720), hudtest.Start(t, hudtest.Skirmish)
	run.Subtitles = []hud.Subtitle{{Speaker: "Kade", Text: "何だ", End: 9 * units.Second}}
	m := run.To(4.5)
	for id, bindings := range hudtest.Bindings() {
		before := e.shot(run.Layouts.Get(id), m, run.Now())
		for _, binding := range append(bindings, "subtitle") {
			changed := m.Clone()
			if changes[binding](&changed); same(before, e.shot(run.Layouts.Get(id), &changed, run.Now())) {
				t.Errorf("%s looks the same when %s changes", id, binding)
			}
		}
	}
}

func TestBowTiePixels(t *testing.T) {
	e := newEasel(t, 1920, 1080)
	for _, c := range []struct {
		lux    string
		slats  int
		color  func(r, g, b uint8) bool
		pulses bool
	}{
		{"0.1", 4, func(r, g, b uint8) bool { return b > g && g > r && r > 110 }, false},
		{"0.4", 11, func(r, g, b uint8) bool { return r > 240 && g > 150 && g < 200 && b < 80 }, false},
		{"0.9", 20, func(r, g, b uint8) bool { return min(r, g, b) > 220 }, false},
		{"1", 20, func(r, g, b uint8) bool { return min(r, g, b) > 220 }, true},
	} {
		run := hudtest.Start(t, "cell: stealth\nduration: 1s\nstage: {map: '.', ambient: "+c.lux+"}\nactors: [{id: a, pos: [0.5, 0.5]}]")
		layout, m := only(run.Layouts.Get("stealth"), "bow_tie", "center"), run.To(0)
		picture := e.shot(layout, m, 0)
		for _, side := range []int{-1, 1} {
			for slat := range wingSlats {
				p := picture.RGBAAt(960+side*(wingRoot+3+6*slat), 540)
				if c.color(p.R, p.G, p.B) != (slat < c.slats) {
					t.Errorf("at %s lux, slat %d is %v; %d should be lit", c.lux, side*(slat+1), p, c.slats)
				}
			}
		}
		if pulses := !same(picture, e.shot(layout, m, pulsePeriod/2)); pulses != c.pulses {
			t.Errorf("at %s lux, pulsing is %v", c.lux, pulses)
		}
	}
}

func TestPointersTurnWithTheCamera(t *testing.T) {
	e, run := newEasel(t, 960, 540), hudtest.Start(t, hudtest.Skirmish)
	m := run.To(4) // the chief and the objective both lie along +x
	for _, name := range []string{"threat_ring", "waypoint"} {
		for degrees, region := range map[float32]image.Rectangle{
			-90: image.Rect(580, 190, 960, 330), 90: image.Rect(0, 190, 380, 330), 180: image.Rect(400, 340, 560, 540),
		} {
			e.Draw(e.dst, only(run.Layouts.Get("stealth"), name, "center"), m, e.view(m, run.Now(), degrees*fullTurn/360))
			if got := inked(e.take()); got.Empty() || !got.In(region) {
				t.Errorf("facing %v°, %s is at %v, outside %v", degrees, name, got, region)
			}
		}
	}
}
