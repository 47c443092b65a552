package paint

import (
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/ink"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

func arcadeWidgets() widgets {
	return widgets{
		"score_counter": scoreCounter, "life_row": lifeRow, "weapon_box": weaponBox, "boss_bar": bossBar,
	}
}

// dot is the side of an arcade pixel: two of the target's at 720p, three at 1080p.
const dot = 3

// Sprites are rows of dots: # is the colour, + its highlight, - its shade and o skin.
const (
	helmetSprite = `
...#####...
..#++####..
.#++######.
.#+#######.
###########
-----------
.-ooooooo-.
.-o.ooo.o-.
..ooooooo..
..oo---oo..
...ooooo...`
	skullSprite = `
..+++++++..
.+++++++++.
+++++++++++
++...+...++
++.#.+.#.++
++...+...++
+++++.+++++
.+++...+++.
..+++++++..
..+.+.+.+..
..+.+.+.+..`
)

// sprite draws rows of dots of a size, with a dark outline, from a top left corner.
func (f *frame) sprite(rows string, at ink.Pt, size float32, color units.Color) {
	size = max(geom.Floor(size*f.Scale+0.3), 1) / f.Scale
	at = f.Snap(at)
	for _, outline := range [...]bool{true, false} {
		for y, row := range strings.Fields(rows) {
			for x := 0; x < len(row); {
				run := len(row[x:]) - len(strings.TrimLeft(row[x:], row[x:x+1]))
				b := ink.B(at.X+float32(x)*size, at.Y+float32(y)*size, float32(run)*size, size)
				switch shade := strings.IndexByte("#+-o", row[x]); {
				case shade < 0:
				case outline:
					f.Rect(b.Inset(-size), ink.Flat(f.theme.Panel))
				default:
					f.Rect(b, ink.Flat([...]units.Color{color, lighter(color, 0.85), darker(color, 0.45), lighter(f.theme.Warning, 0.5)}[shade]))
				}
				x += run
			}
		}
	}
}

func weaponSprite(icon string) string {
	switch icon {
	case "pistol":
		return `
....+..........+..
...++++++++++++++.
...##############.
...-###--------...
...####.#..-......
..####-----.......
..####............
..----............`
	case "spread":
		return `
................++
....++++++++++++##
+++###############
####-##--oooo---##
##-..##..oooo...--
-...##-...........
....--............`
	case "staff":
		return `
..............++..
.............+##+.
.++++++++++++####+
.oooooooooooo####-
.............-##-.
..............--..`
	}
	return `
......+++......+..
++...+++++++++++..
#############oo###
####-#######-oo-..
##-..##.-##.......
-...##-..##.......
....--...-##......
..........--......`
}

// window is a frame with notched corners.
func (f *frame) window(b ink.Box, rim units.Color) {
	for i, color := range [...]units.Color{f.theme.Panel, rim, f.theme.Panel} {
		in := b.Inset(float32(i) * dot)
		f.Rect(ink.B(in.X+dot, in.Y, in.W-2*dot, in.H), ink.Flat(color))
		f.Rect(ink.B(in.X, in.Y+dot, in.W, in.H-2*dot), ink.Flat(color))
	}
}

// blocks draws health in whole blocks, of which the last goes only with the last point.
func (f *frame) blocks(b ink.Box, count int, bar hud.Bar, color units.Color) {
	f.window(b, f.theme.Text)
	for i := range count {
		block, c := b.Inset(3*dot).Cell(i, count, dot), darker(f.theme.Muted, 0.45)
		if from := float32(i) / float32(count); bar.Share() > from {
			c = color
		} else if f.tween(bar.Lag) > from {
			c = f.theme.Text
		}
		f.Rect(block, ink.Flat(c))
		f.Rect(ink.B(block.X, block.Y, block.W, dot), ink.Flat(lighter(c, 0.5*c.R+0.1)))
		f.Rect(ink.B(block.X, block.Y+block.H-2*dot, block.W, 2*dot), ink.Flat(darker(c, 0.3)))
	}
}

func scoreCounter(f *frame) {
	score := f.m.Score
	width := f.Text("1UP", ink.P(6, 36), f.font(36).In(f.theme.Danger))
	if gain := score.Now - score.Was; gain > 0 && f.age(score.Changed) < 1.2 {
		f.Text("+"+figure(gain), ink.P(width+30, 36), f.font(36).In(f.theme.Good))
	} else {
		f.Text(caps(f.m.Hero.Name), ink.P(width+30, 36), f.font(36).In(f.theme.Text).Fit(f.box.W-width-40))
	}
	color := f.theme.Accent
	if f.age(score.Changed) < 0.5 {
		color = f.theme.Text
	}
	f.Text(fmt.Sprintf("%07d", min(score.At(f.view.Time), 9_999_999)), ink.P(8, 105), f.font(72).In(color))
}

func lifeRow(f *frame) {
	hero := &f.m.Hero
	if !hero.Present {
		return
	}
	const most = 3
	lives := hero.Lives.Now
	if lives > most || lives == 0 {
		f.sprite(helmetSprite, ink.P(6, 12), dot, f.theme.Ally)
		f.Text(fmt.Sprintf("x%d", lives), ink.P(51, 42), f.font(36).In(f.theme.Text))
	}
	for i := 0; i < lives && lives <= most; i++ {
		f.sprite(helmetSprite, ink.P(6+42*float32(i), 12), dot, f.theme.Ally)
	}
	f.blocks(ink.B(135, 9, 195, 39), 10, hero.Health, f.vitality(hero.Health.Share()))
}

func weaponBox(f *frame) {
	g := &f.m.Weapon
	if g.ID.Now == "" {
		return
	}
	rim := f.theme.Ally
	if f.age(g.ID.Changed) < 0.8 || f.age(g.Fired) < 0.06 {
		rim = f.theme.Text
	}
	frame := ink.B(f.box.W-144, 0, 144, 99)
	f.window(frame, rim)
	picture := weaponSprite(g.Icon)
	f.sprite(picture, frame.Mid().By(-9*2*dot, -dot*float32(strings.Count(picture, "\n"))), 2*dot, lighter(f.theme.Muted, 0.45))
	name := caps(g.Name)
	if g.Reloading {
		name = "RELOAD"
	}
	f.Text(name, ink.P(frame.X-15, 24), f.font(24).In(f.theme.Accent).Right().Fit(frame.X-21))
	f.Text(fmt.Sprintf("%03s", figure(g.Ammo.Now)), ink.P(frame.X-12, 93), f.font(72).In(f.ammoColor()).Right())
}

func bossBar(f *frame) {
	boss := &f.m.Boss
	shown := f.tween(boss.Shown)
	if shown == 0 {
		return
	}
	color := f.theme.Danger
	if f.age(boss.Health.Points.Changed) < 0.08 {
		color = f.theme.Warning
	}
	f.Within(ink.Pt{}, 1, shown*4, func() {
		f.sprite(skullSprite, ink.P(9, 15), 2*dot, f.theme.Danger)
		f.Text(caps(boss.Name), ink.P(99, 36), f.font(36).In(f.theme.Text).Fit(f.box.W-110))
		f.blocks(ink.B(93, 45, 663, 42), 36, boss.Health, color)
	})
}
