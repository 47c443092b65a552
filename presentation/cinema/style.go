package cinema

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Style is an entry of the styles section: a manner of filming.
type Style struct {
	content.Entry
	Title    string       `key:"title" help:"Its name for people."`
	Lens     float32      `key:"lens" default:"35" range:"7..400" help:"Its focal length in mm, on a gate 36 mm wide."`
	FOV      float32      `key:"fov" range:"5..140" help:"The angle across a 16:9 picture in degrees, if not what the lens gives."`
	Aspect   units.Aspect `key:"aspect" range:"0..4" help:"The shape that it is letterboxed to, such as 2.39; none if left out."`
	Grade    string       `key:"grade" ref:"grades" help:"What it does to the look's colours."`
	Dutch    float32      `key:"dutch" range:"0..45" help:"Degrees that framed shots lean, each the other way from the last. Establishing shots and play lean half as far."`
	Handheld float32      `key:"handheld" range:"0..4" help:"How much the camera sways; 1 is a camera on the shoulder."`
	Blur     float32      `key:"blur" default:"0.6" range:"0..1" help:"How soft the background of a close-up is. Wider shots have less."`
	Overhead float32      `key:"overhead" range:"-20..70" help:"Degrees that it adds to the pitch of an establishing shot."`
}

// slopeOf returns the slope of a picture's edge for an angle across it in degrees, else for a lens, else 0.
func slopeOf(fov, lens float32) float32 {
	const gate = 36
	if fov == 0 && lens > 0 {
		return gate / 2 / lens
	}
	return geom.Tan(fov * geom.Degree / 2)
}

// slope returns that of its lens, unless another is given.
func (s *Style) slope(fov, lens float32) float32 {
	if fov+lens == 0 {
		fov, lens = s.FOV, s.Lens
		if s.Layer("lens") > s.Layer("fov") {
			fov = 0 // it is like another style, with a lens of its own
		}
	}
	return slopeOf(fov, lens)
}

// swayed returns the camera held by hand, at a world time. No two of its waves share a period, so it does not repeat.
func (c Camera) swayed(amount float32, at units.Time) Camera {
	t := float32(at.Seconds())
	wave := func(phase float32) float32 {
		return amount * (geom.Sin(t*1.31+phase) + 0.55*geom.Sin(t*3.07+2*phase) + 0.2*geom.Sin(t*7.3+3*phase) + 0.07*geom.Sin(t*15.1+phase))
	}
	if c.Roll += 0.008 * wave(4.1); !c.Eyes { // from the eyes, the middle of the picture must stay on the aim
		c.Heading, c.Pitch = c.Heading+0.007*c.FOV*wave(0.3), c.Pitch+0.005*c.FOV*wave(2.2)
	}
	return c
}

// styling is the style that play is filmed in, on its way from the one before. Either may be nil.
type styling struct {
	now, before  *Style
	since, blend units.Time // show time
}

func (s *styling) share(now units.Time) float32 {
	if now >= s.since+s.blend {
		return 1
	}
	return geom.Smooth(0, 1, float32(now-s.since)/float32(s.blend))
}

// mixed returns a number of the two styles, a share of the way from one to the other.
func (s *styling) mixed(now units.Time, of func(*Style) float32) float32 {
	var ends [2]float32
	for i, style := range [...]*Style{s.before, s.now} {
		if style != nil {
			ends[i] = of(style)
		}
	}
	return geom.Mix(ends[0], ends[1], s.share(now))
}

// Look is a style and how far it has come in, from 0 to 1. The zero Look is none.
type Look struct {
	Style *Style
	Share float32
}

// toward goes a share of the way to another Look. Of two styles, the first goes out before the second comes in.
func (l Look) toward(next Look, t float32) Look {
	switch {
	case t >= 1:
		return next
	case l.Style == next.Style || next.Style == nil:
		return Look{l.Style, geom.Mix(l.Share, next.Share, t)}
	case l.Style == nil:
		return Look{next.Style, next.Share * t}
	case t < 0.5:
		return Look{l.Style, l.Share * (1 - 2*t)}
	}
	return Look{next.Style, next.Share * (2*t - 1)}
}

// Restyle films play in a style, or in none, over a length of show time.
func (o *Operator) Restyle(style *Style, now, blend units.Time) {
	o.styling = styling{style, o.styling.now, now, blend}
}

func (o *Operator) look() Look {
	whole := func(s *Style) (l Look) {
		if s != nil {
			l = Look{s, 1}
		}
		return l
	}
	return whole(o.styling.before).toward(whole(o.styling.now), o.styling.share(o.last))
}

// Letterbox returns the shape that the style of ordinary play is letterboxed to and how far that has come in, or zeros.
func (o *Operator) Letterbox() (aspect, share float32) {
	if l := o.look(); l.Style != nil && l.Style.Aspect > 0 {
		return float32(l.Style.Aspect), l.Share
	}
	return 0, 0
}

// relens puts the style's lens on a rig, and moves it so that its subject stays the same size.
func (o *Operator) relens(f *stance) {
	if s := o.styling.now; s != nil {
		slope := s.slope(0, 0)
		f.distance, f.fov = f.distance*geom.Tan(f.fov/2)/slope, 2*geom.Atan(slope)
	}
}

// styled adds the style's lean and sway to the rig's camera.
func (o *Operator) styled(now, world units.Time) {
	o.camera.Roll += o.styling.mixed(now, func(s *Style) float32 { return s.Dutch / 2 * geom.Degree })
	o.camera = o.camera.swayed(o.felt(o.styling.mixed(now, func(s *Style) float32 { return s.Handheld })), world)
}
