package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// discharge fires the actor's weapon at a point, with no order and no turning, if it is loaded and its last shot is
// far enough past. An empty one is reloaded. target is the index of the actor aimed at, or -1: missiles home on it,
// and shots at it are subject to the kind's accuracy.
func (w *World) discharge(a *Actor, at units.Vec, target int) (fired bool) {
	if a.Weapon == nil || a.Action == Reloading || a.spent() {
		return false
	}
	switch a.aiming, a.Aim = true, at; {
	case a.Ammo == 0 && a.Action == "":
		w.startReload(a)
	case a.ready(w.Tick):
		light := -1
		if w.steered(a) {
			if light = w.LampOnLine(a.shoulder(), at); light >= 0 {
				at = w.Scene.Stage.Lights[light].Pos
			}
		}
		w.shoot(a, at, target, light)
		return true
	}
	return false
}

// ready reports whether its weapon would fire now.
func (a *Actor) ready(now units.Tick) bool {
	return a.Weapon != nil && a.Ammo > 0 && a.Action != Reloading && !a.Throwing(now) && now >= a.DrawnAt[MainHand] && (now-a.FiredAt).Time() >= a.Weapon.Interval
}

// spent reports whether it has no rounds at all.
func (a *Actor) spent() bool { return a.Ammo == 0 && a.Reserve == 0 }

// shoulder returns where its shots start: the sights bring that up to its eyes.
func (a *Actor) shoulder() units.Vec {
	return a.Pos.Raised(a.Eyes - units.MM(130).Scale(units.One-a.Sights))
}

// Muzzle returns the end of the actor's raised weapon.
func (a *Actor) Muzzle() units.Vec {
	shoulder, reach := a.Pos.Raised(a.Eyes-130), units.MM(520)
	if a.Weapon.Long {
		reach = 260
	}
	d := a.Aim.Sub(shoulder)
	return shoulder.Add(d.Part(int64(reach+a.Weapon.Length), int64(max(d.Length(), 1))))
}

// Flashpoint returns where its bullets are seen to leave: a long weapon is at the right shoulder, and the sights
// bring it under the eye.
func (a *Actor) Flashpoint() units.Vec {
	if !a.Weapon.Long {
		return a.Muzzle()
	}
	return a.Muzzle().Add((a.Facing + 90*units.Degree).Reach(units.MM(90).Scale(units.One - a.Sights))).Raised(units.MM(50).Scale(a.Sights))
}

// shoot spends a round. target and light index what is aimed at, or are -1.
func (w *World) shoot(a *Actor, aim units.Vec, target, light int) {
	weapon, from := a.Weapon, a.shoulder()
	if w.Hands.Mode == FromEyes && w.steered(a) {
		from = a.Head()
	}
	luck := w.Scene.LuckOf(a.Role).With(int(w.Tick))
	shot := trace.Entry{Event: "fired", Actor: a.ID, ID: weapon.ID, At: a.Muzzle()}
	if light >= 0 {
		shot.Target = w.Scene.Stage.Lights[light].ID
	}
	if target >= 0 {
		shot.Target = w.Actors[target].ID
		if units.Milli(luck.Below(1000)) >= w.accuracy(a) {
			wide := (w.Actors[target].Kind.Girth + units.MM(150+luck.With(1).Below(500))) * units.MM(1-2*luck.With(2).Below(2))
			aim = aim.Add((a.bearing(aim) + 90*units.Degree).Reach(wide)).Raised(units.MM(luck.With(3).Below(700) - 450))
		}
	}
	if !weapon.Endless {
		a.Ammo--
	}
	shot.Extra = []trace.Field{{Name: "ammo", Value: trace.Int(a.Ammo)}}
	w.makeNoise(a, "shot", a.Pos, weapon.Noise, target)
	var bullets []bullet
	if missile := w.Scene.Missiles.Get(weapon.Missile); missile != nil {
		shot.Toward = aim
		w.emit(shot)
		for i := range weapon.Pellets {
			// The line starts at the shoulder, so a missile flies true even when its aim is nearer than the muzzle.
			line := a.pelletLine(aim.Sub(from), i, luck)
			if reach := shot.At.Sub(from).Length(); line.Length() > 2*reach {
				line = line.Sub(line.Part(int64(reach), int64(line.Length())))
			}
			w.launch(a, missile, weapon, shot.At, shot.At.Add(line), target)
		}
	} else {
		shot.At = a.Flashpoint()
		bullets = make([]bullet, weapon.Pellets)
		for i := range bullets {
			bullets[i] = w.traceBullet(a, from, a.pelletLine(aim.Sub(from), i, luck), target, light)
		}
		w.deliver(a, shot, bullets, light)
	}
	if w.onWeaponRange(a) {
		w.scoreShot(a, from, aim.Sub(from), a.pelletLine(aim.Sub(from), weapon.Pellets/2, luck), bullets)
	}
	a.FiredAt = w.Tick
	a.kick()
}

// pelletLine turns a line of fire by the recoil, a pellet's place in the fan, and chance.
func (a *Actor) pelletLine(line units.Vec, pellet int, luck seed.Seed) units.Vec {
	right, up, weapon := a.Recoil.Drift, a.Recoil.Climb, a.Weapon
	if weapon.Pellets > 1 {
		place := weapon.Fan*units.Angle(pellet)/units.Angle(weapon.Pellets-1) - weapon.Fan/2
		if weapon.Upright {
			up += place
		} else {
			right += place
		}
	}
	if spread := a.Spread(); spread > 0 {
		luck = luck.With(4 + pellet)
		stray := units.Angle(luck.Below(int(2 * units.HalfTurn))).Reach(units.MM(luck.With(0).Below(int(spread) + 1)))
		right, up = right+units.Angle(stray.X), up+units.Angle(stray.Y)
	}
	if right == 0 && up == 0 {
		return line
	}
	heading := a.Facing
	if !line.Within(0) {
		heading = line.Heading()
	}
	side := (elevation(line) + up).Reach(line.Length())
	return (heading + right).Reach(side.X).Raised(side.Y)
}

// elevation returns how far an offset points above the horizon.
func elevation(v units.Vec) units.Angle { return units.Vec{X: v.Ground(), Y: v.Z}.Heading() }

// bullet is where one ended, and in what: an actor, the lamp that it was aimed at, the stage, or nothing.
type bullet struct {
	from, end units.Vec
	victim    *Actor
	zone      Zone
	lamp      bool
	surface   *stage.Surface
}

func (w *World) traceBullet(a *Actor, from, line units.Vec, target, light int) bullet {
	b := bullet{from: from, end: from.Add(line.Part(int64(a.Weapon.Range), int64(max(line.Length(), 1))))}
	if hit, struck := w.Scene.Stage.Trace(from, b.end, w.Doors); struck {
		b.end, b.surface = hit.Pos, hit.Surface
	}
	const bulb = 50 // so that a lamp on the face of a wall can be hit
	if b.lamp = light >= 0 && b.end.Sub(from).Length()+bulb >= line.Length(); b.lamp {
		b.end = from.Add(line)
	}
	if b.victim, b.end = w.firstInLine(a, from, b.end, target); b.victim != nil {
		b.zone = b.victim.zoneAt(b.end)
	}
	return b
}

// deliver reports a shot and then lands its bullets. Those that strike one actor make one blow.
func (w *World) deliver(a *Actor, shot trace.Entry, bullets []bullet, light int) {
	shot.Toward = bullets[len(bullets)/2].end
	if i := slices.IndexFunc(bullets, func(b bullet) bool { return b.victim != nil }); i >= 0 {
		shot.Extra = append(shot.Extra, trace.Field{Name: "zone", Value: trace.Text(string(bullets[i].zone))})
	}
	w.emit(shot)
	for i, b := range bullets {
		switch {
		case b.victim != nil:
			if slices.ContainsFunc(bullets[:i], func(earlier bullet) bool { return earlier.victim == b.victim }) {
				continue
			}
			var thousandths int64
			for _, other := range bullets[i:] {
				if other.victim == b.victim {
					thousandths += int64(a.Weapon.Damage) * int64(other.zone.multiplier())
				}
			}
			w.hurt(b.victim, a, a.Weapon.ID, int(min((thousandths+500)/1000, 1<<30)), b.end)
		case b.lamp:
			w.breakLamp(light, a)
		case b.surface != nil:
			w.emit(trace.Entry{Event: "impact", Actor: a.ID, At: b.end, Toward: b.from, Extra: []trace.Field{{Name: "surface", Value: trace.Text(b.surface.ID)}}})
		}
	}
}

// firstInLine returns the nearest actor that a bullet passes through, and where the bullet then ends.
// It passes the ghostly, and the shooter's own team unless one of them is the target.
// In a crowd it searches a stretch at a time, so that its cost follows the length of the line and not the size of the cast.
func (w *World) firstInLine(shooter *Actor, from, end units.Vec, target int) (victim *Actor, at units.Vec) {
	d := end.Sub(from)
	squared, length := int64(d.X)*int64(d.X)+int64(d.Y)*int64(d.Y), d.Ground()
	stretch := length
	if w.crowd != nil {
		stretch = min(length, 2*blockSide)
	}
	nearest, at := squared+1, end
	for gone := units.MM(0); gone < length && nearest > int64(gone)*int64(length); gone += stretch {
		for e := range w.near(from.Add(d.Part(int64(gone+stretch/2), int64(length))), stretch/2+w.Scene.widest+10) {
			off := e.Pos.Sub(from)
			along := int64(off.X)*int64(d.X) + int64(off.Y)*int64(d.Y)
			if along <= 0 || along >= nearest || e == shooter || (e.Team == shooter.Team && e.index != target) || e.ghostly(w.Tick) {
				continue
			}
			if p := from.Add(d.Part(along, squared)); e.touches(p, 0) && e.zoneAt(p) != "" {
				victim, nearest, at = e, along, p
			}
		}
	}
	return victim, at
}
