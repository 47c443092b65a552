package render

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/pose"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// arcLingers is the frames for which a weapon's arc stays in the air.
const arcLingers = 9

// addDuelMarks draws what goes with the moves of a fight: warnings, trails, shock waves and the circles of charms.
func (r *Renderer) addDuelMarks() {
	for i := range r.now.Actors {
		a := &r.now.Actors[i]
		if !a.Alive() || a.Unseen || (!a.InMove() && !a.Kind.Fights()) || !r.inReach(geom.Of(a.Pos), 12) {
			continue
		}
		feet, frame := r.feet(i), float32(r.now.Tick-a.ActionFrom)+r.alpha
		if a.Kind.Fights() { // the lights of a fight would wash out its shadow
			shade := units.Color{R: 0.03, G: 0.03, B: 0.1, A: 0.62}
			r.addBand(feet, 0, math.Pi, 0, 0.42*float32(a.Kind.Height.Float()), shade, shade.Fade(0))
		}
		if a.Bout.Changes > 0 {
			r.addSmoulder(a, feet)
		}
		switch {
		case !a.InMove():
		case a.Action == engine.Striking:
			r.addStrikeGround(a, frame)
			r.addStrikeWeapon(a, i, frame, a.Bout.Length)
		case a.Bout.Prior.Action == engine.Striking && frame < arcLingers && (a.Action == engine.Deflected || a.Action == engine.Staggered):
			was := *a // the arc of a strike that was stopped hangs in the air
			was.Action, was.ActionFrom, was.Bout.Move, was.Bout.Prior = engine.Striking, a.ActionFrom-a.Bout.CutAt, a.Bout.Prior, engine.Move{}
			r.addStrikeWeapon(&was, i, frame+float32(a.Bout.CutAt), a.Bout.CutAt)
		case a.Action == engine.Casting && a.Bout.Charm.Motion != "trace":
			r.addCharmCircle(a.Bout.Charm, feet, frame, float32(a.Bout.Length))
		case a.Action == engine.Transforming:
			r.addShockWave(feet, 9, (frame-float32(engine.TransformChange))/40, r.phaseColor(a))
		}
	}
}

// addStrikeGround marks where an unblockable strike will fall, filling up as it comes, and rings a blast that has fallen.
func (r *Renderer) addStrikeGround(a *engine.Actor, frame float32) {
	m, s := &a.Bout.Move, a.Bout.Strike
	heading, lands := float32(m.Heading.Radians()), float32(s.Startup)
	at := geom.Of(a.Pos.Add(m.Heading.Reach(m.Travel - m.Travelled(r.now.Tick-a.ActionFrom))))
	radius, half := float32(s.Reach.Float()), float32(s.Arc.Radians())/2
	if s.Blast > 0 {
		at, radius, half = at.Along(geom.Direction(heading, 0), radius), float32(s.Blast.Float()), math.Pi
		r.addShockWave(at, radius*1.9, (frame-lands)/26, s.Trail)
	}
	shown := geom.Smooth(0, 8, frame) * geom.Smooth(lands+10, lands, frame)
	if !s.Unblockable() || shown == 0 {
		return
	}
	red, filled := r.signals.theme.Danger, radius*geom.Clamp(frame/lands)
	hot := red.Mix(units.Color{R: 1, G: 0.7, B: 0.3, A: 1}, 0.5)
	r.addBand(at, heading, half, 0, filled, red.Fade(0.12*shown), red.Fade(0.6*shown))
	r.addBand(at, heading, half, radius*0.8, radius, red.Fade(0), red.Fade(0.7*shown))
	r.addBand(at, heading, half, radius-0.06, radius+0.03, hot.Fade(shown), hot.Fade(shown))
	r.addTeeth(at, radius, 12, heading, half, hot.Fade(shown))
}

// addBand paints the part of a ring that lies within a half-angle of a heading.
func (r *Renderer) addBand(centre geom.Vec, heading, half, inner, outer float32, inside, outside units.Color) {
	sides := int(half*5) + 2
	from := geom.Direction(heading-half, 0)
	for i := range sides {
		to := geom.Direction(heading-half+2*half*float32(i+1)/float32(sides), 0)
		r.addDecal(dab{centre.Along(from, inner), inside}, dab{centre.Along(from, outer), outside}, dab{centre.Along(to, outer), outside}, dab{centre.Along(to, inner), inside})
		from = to
	}
}

// addTeeth paints darts that point in from the rim of such a part.
func (r *Renderer) addTeeth(centre geom.Vec, radius float32, perTurn int, heading, half float32, color units.Color) {
	count := max(int(float32(perTurn)*half/math.Pi+0.5), 1)
	for i := range count {
		angle := heading - half + 2*half*(float32(i)+0.5)/float32(count)
		corner := func(turn, share float32) dab {
			return dab{centre.Along(geom.Direction(angle+turn, 0), radius*share), color}
		}
		r.addDecal(corner(-0.06, 0.93), corner(0.06, 0.93), corner(0, 0.74))
	}
}

// addShockWave paints a ring that runs out to a radius and fades, as t goes from 0 to 1.
func (r *Renderer) addShockWave(centre geom.Vec, radius, t float32, color units.Color) {
	if t > 0 && t < 1 {
		radius *= 1 - (1-t)*(1-t)*(1-t)
		r.addRing(centre, radius*(0.6+0.3*t), radius, color.Fade(0), color.Fade(1-t))
	}
}

// addCharmCircle draws a circle that turns as the charm gathers, and bursts as it takes effect.
func (r *Renderer) addCharmCircle(c *engine.Charm, feet geom.Vec, frame, length float32) {
	release := float32(c.Delay.TicksUp())
	shown := geom.Smooth(0, 10, frame) * geom.Smooth(length, length-20, frame)
	color, radius := c.Color.Fade(shown), 0.7+0.6*geom.Smooth(0, 14, frame)
	r.addRing(feet, radius*0.4, radius, color.Fade(0), color.Fade(0.4))
	r.addRing(feet, radius-0.03, radius+0.03, color, color)
	r.addRing(feet, radius*0.66, radius*0.69, color, color)
	r.addTeeth(feet, radius, 8, frame*0.04, math.Pi, color)
	if c.Damage > 0 {
		r.addShockWave(feet, float32(c.Radius.Float()), (frame-release)/28, c.Color)
	}
}

// addStrikeWeapon adds the glint that warns of a strike, and the arc that its weapon leaves up to the frame where it stops.
func (r *Renderer) addStrikeWeapon(a *engine.Actor, index int, frame float32, stops units.Tick) {
	s, figure, body := a.Bout.Strike, r.cast().Figure(a), r.cast().BodyAs(a, index)
	if body.Held == "" || a.Weapon != nil || a.Disguise != "" {
		return
	}
	const glintLeads, glintLasts = 26, 16 // frames
	lands, shaft := float32(s.Startup), r.model(body.Held)
	tip := shaft.Centre.X + shaft.Radius
	if t := (frame - max(lands-glintLeads, 0)) / glintLasts; s.Telegraph != "none" && t > 0 && t < 1 {
		color := geom.V(1, 0.95, 0.8)
		if s.Unblockable() {
			color = display(r.signals.theme.Danger).Mul(1.4)
		}
		// It slides down a raised weapon, to stay in the picture.
		weapon := pose.WeaponBefore(body, 0)
		blade, butt := weapon.Point(geom.V(tip*0.8, 0, 0)), weapon.Point(geom.V(tip*-0.5, 0, 0))
		over := blade.Z - body.Pos.Z - float32(a.Top().Float())
		r.addGlint(blade.Mix(butt, geom.Clamp(over/max(blade.Z-butt.Z, 0.1))), geom.Sin(geom.Sqrt(t)*math.Pi)*0.8*figure.Scale, t, color)
	}
	r.addWeaponArc(&body, s, frame, float32(stops), tip)
}

// addGlint adds a four-pointed star.
func (r *Renderer) addGlint(at geom.Vec, size, turn float32, color geom.Vec) {
	at = at.Along(r.lens.X, -0.9)
	r.addDisc(sprite{shape: halo, color: color.Mul(2), soft: 0.1}, at, size)
	for i := range 4 {
		angle := turn*0.6 + float32(i)*math.Pi/2
		r.addStreak(sprite{color: color.Mul(1.5)}, at.Along(r.lens.Vector(geom.V(0, geom.Cos(angle), geom.Sin(angle))), size*(1-0.35*float32(i%2))), at, size*0.09)
	}
}

// addWeaponArc joins where the end of the weapon has lately been into a ribbon, which thins toward its tail.
func (r *Renderer) addWeaponArc(body *pose.Body, s *engine.Strike, frame, stops, tip float32) {
	const pieces = 14
	lands, lingers := float32(s.Startup), float32(arcLingers)
	first, last := lands-min(max(lands*0.2, 4), 9, lands/2), lands+float32(s.Active)+3
	if s.Motion == "spin" || s.Motion == "vault" {
		first, lingers = lands*0.62, arcLingers/3 // or a whole turn would close into a ring
	}
	head, tail := min(frame, last, stops), max(frame-lingers, first)
	if head <= tail {
		return
	}
	color := display(s.Trail)
	var before [3]corner
	for i := range pieces + 1 {
		then := geom.Mix(head, tail, float32(i)/pieces)
		weapon := pose.WeaponBefore(*body, (frame-then)/units.TicksPerSecond)
		fresh := (1 - (frame-then)/lingers) * geom.Smooth(first, first+2, then) * s.Trail.A
		at := func(in float32) geom.Vec {
			return r.lens.Local(weapon.Point(geom.V(tip*(1-in*fresh*0.8), 0, 0)))
		}
		rib := [3]corner{
			{at: at(0), color: color.Add(geom.V(0.3, 0.3, 0.3)).Mul(fresh), alpha: 0.9 * fresh},
			{at: at(0.35), color: times(color, color).Mul(0.85 * fresh), alpha: 0.8 * fresh}, {at: at(0.95)},
		}
		for j := 0; j < 2 && i > 0; j++ {
			r.veil.add(style{kind: float32(chip), x: 0.05}, before[j], rib[j], rib[j+1], before[j+1])
		}
		before = rib
	}
}

// phaseColor returns the colour of an actor in a later phase, which is that of its first strike's trail.
func (r *Renderer) phaseColor(a *engine.Actor) units.Color {
	if list := a.Kind.Repertoire; len(list) > 0 {
		return r.scene.Strikes.Get(list[0]).Trail
	}
	return r.signals.theme.Danger
}

// addSmoulder has sparks rise off an actor in a later phase.
func (r *Renderer) addSmoulder(a *engine.Actor, feet geom.Vec) {
	const sparks = 28
	color, height, girth := display(r.phaseColor(a)).Add(geom.V(0.2, 0.2, 0.1)), float32(a.Top().Float()), float32(a.Kind.Girth.Float())
	for i := range sparks {
		cycle := r.seconds*0.8 + float32(i)/sparks
		luck, t := seed.Seed(i).With(int(cycle)), cycle-geom.Floor(cycle)
		at := feet.Along(geom.Direction(luck.Between(0, 2*math.Pi)+t, 0), girth*(0.7+0.7*t)).Raised(height * (luck.With(1).Between(0.2, 0.9) + 0.45*t*t))
		r.addStreak(sprite{color: color.Mul(6 * t * (1 - t))}, at.Raised(-0.05-0.16*t), at, 0.035)
	}
}

// appendDuelLights appends the glow of each actor in a later phase, which dies away after it does.
func (r *Renderer) appendDuelLights(dst []vfx.Light) []vfx.Light {
	for i := range r.now.Actors {
		if a := &r.now.Actors[i]; a.Bout.Changes > 0 {
			lux := 1.1 + 0.08*geom.Sin(r.seconds*7)
			if !a.Alive() {
				lux *= geom.Smooth(150, 30, float32(r.now.Tick-a.DiedAt)+r.alpha)
			}
			at := r.feet(i).Add(geom.Of(a.Facing.Reach(a.Kind.Girth).Raised(a.Top() / 2)))
			dst = append(dst, vfx.Light{Pos: at, Color: r.phaseColor(a), Lux: lux, Radius: 4.5})
		}
	}
	return dst
}

// duelGuise flashes a fighter that is struck, heats one that is changing, and cools one that has died in a later phase to ash, which blows away.
func (r *Renderer) duelGuise(a *engine.Actor, g *guise) {
	if !a.Kind.Fights() {
		return
	}
	since := func(t units.Tick) float32 { return float32(r.now.Tick-t) + r.alpha }
	g.flash = g.flash.Along(geom.V(1, 0.7, 0.45), 0.5*geom.Smooth(7, 0, since(a.HitAt)))
	switch {
	case !a.Alive() && a.Bout.Changes > 0:
		g.tint, g.share = geom.V(0.1, 0.1, 0.125), geom.Smooth(20, 90, since(a.DiedAt))*0.97
		g.ashen = geom.Clamp((since(a.DiedAt) - 80) / 150)
		g.hidden = g.hidden || g.ashen == 1
	case a.Action == engine.Transforming:
		change := float32(engine.TransformChange)
		heat := geom.Smooth(change/3, change, since(a.ActionFrom)) * geom.Smooth(change+20, change, since(a.ActionFrom))
		// It chars, and is lit as by embers: light enough to glow would flatten it.
		g.tint, g.share, g.flash = geom.V(0.06, 0.035, 0.025), heat*0.7, g.flash.Along(geom.V(1, 0.5, 0.12), heat*0.9)
	}
}

// crumble lifts and shrinks a solid of a figure that is partly blown away, from the top down, and reports whether any is left.
func crumble(frame *geom.Frame, centre geom.Vec, hips, ashen float32) (left bool) {
	due := 0.6 * geom.Clamp(0.65-0.3*(frame.Point(centre).Z-hips))
	gone := geom.Smooth(due, due+0.4, ashen)
	*frame = frame.Moved(centre).Scaled(1 - gone).Moved(centre.Mul(-1))
	frame.Origin = frame.Origin.Add(geom.V(0.3, 0.6, 1.6).Mul(gone * gone))
	return gone < 0.98
}
