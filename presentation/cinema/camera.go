package cinema

import (
	"image"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Rig is an entry of the cameras section: a way of following an actor.
type Rig struct {
	content.Entry
	Rig      string     `key:"rig" oneof:"eyes|follow|fixed|side" default:"follow" help:"Through the actor's eyes; behind it, turning as it does and kept out of walls; at a fixed heading; or side on, keeping to the stage."`
	FOV      float32    `key:"fov" default:"60" range:"5..140" help:"The angle across a 16:9 picture, in degrees. Wider pictures see more, and narrower ones less, unless it faces a stage side on. An upright one wins some back."`
	Distance float32    `key:"distance" default:"4" range:"0.3..300" help:"Metres from the actor."`
	Side     float32    `key:"side" range:"-20..20" help:"Metres to the right of the actor."`
	Lift     float32    `key:"lift" range:"-20..20" help:"Metres above the actor's head that it looks at."`
	Heading  float32    `key:"heading" range:"-360..360" help:"The way it looks, in degrees; for follow, from the way the actor faces."`
	Pitch    float32    `key:"pitch" range:"-80..89" help:"Degrees below the horizon."`
	Roll     float32    `key:"roll" range:"-45..45" help:"Degrees of Dutch angle."`
	Lag      units.Time `key:"lag" default:"0.4s" range:"0s..60s" help:"How far it trails the actor, in world time."`
	Cutaway  bool       `key:"cutaway" default:"true" help:"For fixed: walls and roofs that would hide the actor fade."`
	HUD      bool       `key:"hud" default:"true" help:"False leaves only the subtitles."`
	Lock     bool       `key:"lock" help:"It turns to whoever the actor is locked on to."`
	Sweep    float32    `key:"sweep" range:"0..180" help:"Degrees that it drifts to either side."`
	Orbit    float32    `key:"orbit" range:"-360..360" help:"Degrees a second that it circles the actor, in show time."`
	followRig
	fixedRig
	sideRig
}

// Camera is where the picture is taken from. Angles are in radians.
type Camera struct {
	Pos                  geom.Vec
	Heading, Pitch, Roll float32    // Pitch is below the horizon
	FOV                  float32    // across a 16:9 picture
	Focus                geom.Vec   // the point that must not be hidden
	Subject              int        // index of the actor followed, or -1
	Eyes                 bool       // it is the subject's own view
	Detached             bool       // it stands back from the action, and may be outside the stage
	Cutaway              bool       // walls between it and Focus fade
	Clean                bool       // no HUD but the subtitles
	Sharp                float32    // the metres ahead that are in focus; 0 for as far as Focus
	Blur                 float32    // how soft what is out of focus becomes, from 0 to 1
	Unveiled             float32    // how far the fog of war is lifted, from 0 to 1
	lane                 float32    // the length of the stage that it faces side on, or 0
	sideOn               float32    // how far it is such a camera, from 0 to 1
	loose                float32    // how far it is a rig or keys that widen for an upright picture, from 0 to 1
	aside                float32    // the metres that its rig stands to the right of its subject
	keep                 [2]float32 // the slopes to the left and right between which a narrow picture must show everything
	take                 int        // counts cuts within a rig or a shot
	cut                  int        // counts shots
	match                matching
}

// Frame returns the camera's place and axes.
func (c Camera) Frame() geom.Frame {
	return geom.Identity().Moved(c.Pos).Yawed(c.Heading).Pitched(c.Pitch).Rolled(c.Roll)
}

// Veils reports whether the fog of war hides an actor from it.
func (c Camera) Veils(a *engine.Actor) bool { return a.Unseen && c.Unveiled < 0.5 }

// Toward blends from c at 0 to next at 1, unless a cut lies between them.
func (c Camera) Toward(next Camera, t float32) Camera {
	if c.continues(&next) {
		c.Pos, c.Focus = c.Pos.Mix(next.Pos, t), c.Focus.Mix(next.Focus, t)
		c.Heading += geom.Turn(c.Heading, next.Heading) * t
		c.mixOptics(&c, &next, t)
	}
	return c
}

func (c Camera) continues(next *Camera) bool {
	landing := c.take == inFlight && !next.Eyes
	return c.cut == next.cut && (c.take == next.take || landing)
}

func (c *Camera) mixOptics(from, to *Camera, t float32) {
	c.Pitch, c.Roll, c.FOV = geom.Mix(from.Pitch, to.Pitch, t), geom.Mix(from.Roll, to.Roll, t), geom.Mix(from.FOV, to.FOV, t)
	c.Sharp, c.Blur, c.Unveiled = geom.Mix(from.Sharp, to.Sharp, t), geom.Mix(from.Blur, to.Blur, t), geom.Mix(from.Unveiled, to.Unveiled, t)
	c.keep = [2]float32{geom.Mix(from.keep[0], to.keep[0], t), geom.Mix(from.keep[1], to.keep[1], t)}
	c.aside = geom.Mix(from.aside, to.aside, t)
	c.lane, c.sideOn, c.loose = max(from.lane, to.lane), geom.Mix(from.sideOn, to.sideOn, t), geom.Mix(from.loose, to.loose, t)
}

// Fitted returns the camera for a picture of a size. One narrower than 16:9 turns to what a shot keeps, and
// widens if that would not fit. Facing a stage side on, it keeps the width of a 16:9 one and gains sky, and a wider one
// stops at the ends of the map. Other keys, and any other rig but the eyes, widen for a picture that is taller than it is wide.
func (c Camera) Fitted(size image.Point) Camera {
	const margin = 1.2
	wider := float32(9*size.X) / float32(16*size.Y)
	if wider < 1 && c.keep != [2]float32{} {
		slope, middle := geom.Tan(c.FOV/2), (c.keep[0]+c.keep[1])/2
		c.Heading += geom.Atan(middle * min((1-wider)*1.5, 1))
		c.FOV = 2 * geom.Atan(max(slope, min((c.keep[1]-c.keep[0])/2*margin, slope)/wider))
	}
	if upright := float32(size.Y) / float32(size.X); upright > 1 && c.loose > 0 {
		const gain, most = 0.65, 1.6 // 9:16 sees half as much again
		c.FOV = 2 * geom.Atan(geom.Tan(c.FOV/2)*geom.Mix(1, min(1+gain*(upright-1), most), c.loose))
		c.Pos = c.Pos.Along(c.Frame().Y, -c.aside*min(gain*(upright-1), 0.55)) // and steps in behind the shoulder
	}
	if c.sideOn > 0 {
		c = c.Toward(c.alongLane(wider), c.sideOn)
	}
	if c.match.share > 0 {
		c = c.matched(size)
	}
	return c
}

// Shaken returns the camera trembling by an amount from 0 to 1, at a world time in seconds.
func (c Camera) Shaken(amount, seconds float32) Camera {
	k := amount * c.FOV * 0.016
	c.Heading += k * (geom.Sin(seconds*71) + geom.Sin(seconds*113+1)/2)
	c.Pitch += k * (geom.Sin(seconds*83+2) + geom.Sin(seconds*131)/2)
	c.Roll += k * geom.Sin(seconds*59+4)
	return c
}
