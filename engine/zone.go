package engine

import "github.com/v4preview/v4preview/internal/units"

// Zone is the part of a body that a bullet strikes.
type Zone string

// The zones.
const (
	HeadZone  Zone = "head"
	TorsoZone Zone = "torso"
	ArmsZone  Zone = "arms"
	LegsZone  Zone = "legs"
)

func zones() []string {
	return []string{string(HeadZone), string(TorsoZone), string(ArmsZone), string(LegsZone)}
}

// multiplier returns what a bullet's damage is scaled by.
func (z Zone) multiplier() units.Milli {
	switch z {
	case HeadZone:
		return 2000
	case ArmsZone:
		return 750
	case LegsZone:
		return 650
	}
	return units.One
}

// zoneAt returns what a bullet strikes that passes nearest to the actor at p, within its girth; or "" if that is
// over a shoulder. Whatever is not an upright person is all torso.
func (a *Actor) zoneAt(p units.Vec) Zone {
	const skull, neck = 150, 120 // half the head's width; from the eyes down to the shoulders
	off := p.Sub(a.Pos)
	switch {
	case a.Kind.Height > 0 || a.Eyes < (CrouchHeight+ProneHeight)/2:
		return TorsoZone
	case off.Z >= a.Eyes-neck && off.Within(skull):
		return HeadZone
	case off.Z >= a.Eyes-neck:
		return ""
	case off.Z < a.Eyes/2:
		return LegsZone
	case !off.Within(a.Kind.Girth * 2 / 3):
		return ArmsZone
	}
	return TorsoZone
}
