package captions

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Shown is a caption as it is drawn.
type Shown struct {
	Text    string
	Urgency Urgency
	Place   float32 // rows from the first
	Opacity float32
	Marks   []Mark // none for a sound that is unplaced, or at the listener
}

// Mark points to a sound.
type Mark struct {
	Bearing   float32 // radians clockwise from the top of the picture
	Direction string  // the nearest of four to that
	Far       bool
	Opacity   float32
}

// Far reports whether all of it is.
func (s Shown) Far() bool {
	return len(s.Marks) > 0 && !slices.ContainsFunc(s.Marks, func(m Mark) bool { return !m.Far })
}

// View is how a camera stands to the stage.
type View struct {
	Heading float32 // radians
	SideOn  bool    // the top of the picture is above the listener, and not ahead
}

func (v View) direction(bearing float32) string {
	names := [...]string{"ahead", "right", "behind", "left"}
	if v.SideOn {
		names[0], names[2] = "above", "below"
	}
	return names[int(geom.Floor(bearing/(math.Pi/2)+4.5))%len(names)]
}

// bearing returns false for an offset that is too short to have one.
func (v View) bearing(offset geom.Vec) (float32, bool) {
	const atListener, chest = 0.75, 1 // metres
	top, right := offset.Dot(geom.Direction(v.Heading, 0)), offset.Dot(geom.Direction(v.Heading+math.Pi/2, 0))
	if v.SideOn {
		top = offset.Z - min(max(offset.Z, 0), chest)
	}
	way := geom.V(top, right, 0)
	return way.Heading(), way.Length() > atListener
}

// Show returns the captions at a show time within the Board's tick.
func (b *Board) Show(t units.Time, v View) (all []Shown) {
	opacity := func(since, until units.Time) float32 {
		return geom.Clamp(float32(min(t-since, until-t)) / float32(fade))
	}
	for i := range b.rows {
		r := &b.rows[i]
		if t >= r.until {
			continue
		}
		// The last marks stay for as long as their words do.
		latest := slices.MaxFunc(r.sources[:], func(a, b source) int { return int(a.until - b.until) }).until
		s := Shown{Text: r.text, Urgency: r.urgency, Place: r.placeAt(t), Opacity: opacity(r.since, r.until)}
		for _, o := range r.sources {
			if o.until == latest && latest+shortest > r.until && latest > 0 {
				o.until = r.until
			}
			if bearing, ok := v.bearing(o.pos.Sub(b.listener)); ok && t < o.until {
				s.Marks = append(s.Marks, Mark{bearing, v.direction(bearing), o.far, opacity(o.since, o.until)})
			}
		}
		all = append(all, s)
	}
	return all
}
