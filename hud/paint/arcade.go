package paint

import (
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func arcadeWidgets() widgets {
	return widgets{
		"score_counter": scoreCounter, "life_row": lifeRow, "weapon_box": weaponBox, "boss_bar": bossBar, "marquee": marquee, "bonuses": bonuses,
	}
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
	const longestChunk = 0.1 // under steady fire the lag never drains, and would pass for health
	f.window(b, f.theme.Text)
	f.spotBar(b.Inset(3*dot), bar.Share(), color)
	for i := range count {
		block, c := b.Inset(3*dot).Cell(i, count, dot), darker(f.theme.Muted, 0.45)
		if from := float32(i) / float32(count); bar.Share() > from {
			c = color
		} else if min(f.tween(bar.Lag), bar.Share()+longestChunk) > from {
			c = f.theme.Text
		}
		f.Rect(block, ink.Flat(c))
		f.Rect(ink.B(block.X, block.Y, block.W, dot), ink.Flat(lighter(c, 0.5*c.R+0.1)))
		f.Rect(ink.B(block.X, block.Y+block.H-2*dot, block.W, 2*dot), ink.Flat(darker(c, 0.3)))
	}
}

// blinking is on and off by turns, three times a second, for some seconds after a moment. Under less_flash it stays on.
func (f *frame) blinking(m hud.Moment, seconds float32) bool {
	age := f.age(m)
	return age < seconds && (int(age*6)%2 == 0 || f.view.Access.LessFlash)
}

// lettering returns the type for a line in some room: smaller if need be, and then shortened.
func (f *frame) lettering(line string, room float32) ink.Type {
	if usual := f.font(36); f.Measure(line, usual) <= room {
		return usual
	}
	return f.font(24).Fit(room)
}

// zeroFilled writes a number with at least so many digits.
func zeroFilled(n, digits int) string {
	text := strconv.Itoa(n)
	return strings.Repeat("0", max(digits-len(text), 0)) + text
}

func scoreCounter(f *frame) {
	score, name := f.m.Score, caps(f.m.Hero.Name)
	width := f.Text("1P", ink.P(6, 36), f.font(36).In(f.theme.Ally))
	f.Text(name, ink.P(width+30, 36), f.lettering(name, f.box.W-width-40))
	color := f.theme.Accent
	if f.age(score.Changed) < 0.5 {
		color = f.theme.Text
	}
	f.Text(zeroFilled(min(score.At(f.view.Time), 999_999_999), 7), ink.P(6, 105), f.font(72).In(color).Fit(f.box.W-6))
}

func lifeRow(f *frame) {
	const mostHeads, mostHearts, pitch = 4, 5, 48
	hero := &f.m.Hero
	if !hero.Present {
		return
	}
	lives, x := hero.Lives, float32(6)
	if lives.Now > mostHeads || lives.Now == 0 {
		f.sprite(headSprite, ink.P(27, 30), dot, f.theme.Danger)
		x = 57 + f.Text("x"+figure(lives.Now), ink.P(57, 42), f.font(36))
	} else {
		heads := lives.Now
		if f.blinking(lives.Changed, 1.5) { // the one just lost or won
			heads = min(lives.Was, mostHeads)
		}
		for i := range heads {
			f.sprite(headSprite, ink.P(27+pitch*float32(i), 30), dot, f.theme.Danger)
		}
		x += pitch * float32(max(heads, lives.Now, 3))
	}
	x += 21
	if hero.Health.Max > mostHearts {
		f.blocks(ink.B(x, 9, 195, 39), 10, hero.Health, f.vitality(hero.Health.Share()))
		return
	}
	for i := range hero.Health.Max {
		color, points := darker(f.theme.Muted, 0.3), hero.Health.Points
		if i < points.Now {
			color = f.theme.Danger
		} else if i < points.Was && f.blinking(points.Changed, 0.8) {
			color = f.theme.Text
		}
		f.sprite(heartSprite, ink.P(x+18+39*float32(i), 30), dot, color)
	}
}

func weaponBox(f *frame) {
	g, shots := &f.m.Weapon, f.m.Shots
	if g.ID.Now == "" {
		return
	}
	color := f.theme.Ally
	if shots.Color.A > 0 {
		color = shots.Color
	}
	frame, rim := ink.B(f.box.W-174, 3, 174, 90), color
	if f.blinking(g.ID.Changed, 1.2) {
		rim = f.theme.Text
	}
	f.window(frame, rim)
	f.Rect(frame.Inset(3*dot), ink.Flat(f.theme.Panel.Mix(rim, 0.16)))
	middle := frame.Mid()
	if f.age(g.Fired) < 0.06 {
		middle.X -= dot
	}
	if icon := f.Icons.Get(g.Icon); icon != nil && icon.Picture == nil {
		f.sprite(dotted(icon.Shapes), middle, dot, color)
	} else {
		f.IconIn(g.Icon, frame.Inset(4*dot), ink.Flat(color))
	}
	name, room := caps(g.Name), frame.X-45
	if g.Reloading {
		name = "RELOAD"
	}
	backing := func(width, top, height float32) {
		f.Rect(ink.B(frame.X-width-27, top, width+27, height), ink.Flat(f.theme.Panel.Fade(0.85)))
	}
	if shots.Endless {
		style := f.lettering(name, room).Right()
		backing(f.Measure(name, style), 24, 48)
		f.Text(name, ink.P(frame.X-12, 60), style)
		return
	}
	rounds, small, large := figure(g.Ammo.Now), f.font(24).In(f.theme.Accent).Right().Fit(room), f.font(72).In(f.ammoColor()).Right()
	backing(max(f.Measure(name, small), f.Measure(rounds, large)), 3, 96)
	f.Text(name, ink.P(frame.X-15, 27), small)
	f.Text(rounds, ink.P(frame.X-12, 93), large)
}

func bossBar(f *frame) {
	boss := &f.m.Boss
	shown := f.tween(boss.Shown)
	if shown == 0 {
		return
	}
	// It fills as the boss arrives.
	bar, name, bottom := boss.Health, caps(boss.Name), ink.B(f.by(93, 3), f.box.H-45, f.box.W-f.by(96, 6), 42)
	if filled := f.age(boss.Shown.Begins) / 1.2; filled < 1 && boss.Shown.To == 1 {
		bar.Points.Now, bar.Lag = min(bar.Points.Now, int(float32(bar.Max)*filled)), hud.Tween{}
	}
	f.Within(ink.Pt{}, 1, min(shown*4, 1), func() {
		if !f.compact {
			f.sprite(skullSprite, ink.P(45, 47), 2*dot, f.theme.Danger)
		}
		f.Text(name, ink.P(bottom.X+6, f.by(36, 29)), f.lettering(name, bottom.W-14))
		f.blocks(bottom, 44, bar, f.theme.Danger)
	})
}

func marquee(f *frame) {
	const rowHeight = 66
	q := &f.m.Marquee
	var rows [2]string
	color := f.theme.Danger
	switch q.Call.Now {
	case hud.CallStart:
		rows, color = [2]string{"GO!"}, f.theme.Accent
	case hud.CallWarning:
		rows = [2]string{"WARNING"}
	case hud.CallClear:
		rows, color = [2]string{"STAGE", "CLEAR!"}, f.theme.Accent
	case hud.CallOver:
		rows = [2]string{"GAME", "OVER"}
	default:
		return
	}
	if f.blinking(q.Call.Changed, 1.4) {
		color = f.theme.Text
	}
	line, middle := caps(q.Line), f.box.W/2
	plate := ink.B(3, 3, f.box.W-6, 30+rowHeight)
	if rows[1] != "" {
		plate.H += rowHeight
	}
	if line != "" {
		plate.H += 36
	}
	// The plate opens from its middle, in steps.
	opened := max(geom.Floor(f.since(q.Call.Changed, 0.25)*8), 1) / 8
	if f.window(ink.B(middle-plate.W*opened/2, plate.Y, plate.W*opened, plate.H), color); opened < 1 {
		return
	}
	for i, row := range rows {
		f.Text(row, ink.P(middle+6, 75+rowHeight*float32(i)), f.font(72).In(color).Centred())
	}
	f.Text(line, ink.P(middle+3, plate.H-15), f.lettering(line, plate.W-30).Centred())
}

func bonuses(f *frame) {
	const room, below = 300, 290 // it starts low enough to stop short of the widgets along the top
	for _, b := range f.m.Bonuses {
		text, age := caps(b.Text), f.age(b.Born)/hud.BonusSeconds
		style := f.lettering(text, room).Centred()
		if b.Taken {
			style, b.Pos = style.In(f.theme.Accent), f.heroPos().Raised(2)
		}
		at, ahead := f.project(b.Pos)
		half := f.Measure(text, style) / 2
		at.Y = max(at.Y, f.safe.Y+below) - 12 - 60*geom.Sqrt(age)
		if ahead && f.safe.Depth(at.By(-half-9, -39)) > 0 && f.safe.Depth(at.By(half+9, 15)) > 0 {
			f.Text(text, f.Snap(at), style)
		}
	}
}
