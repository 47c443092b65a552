package photo

import (
	"cmp"
	"image"
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/photomode"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// subject is what is in the picture: a show's own Frame, or that of its clip.
type subject struct {
	scene  *presentation.Scene
	frame  presentation.Frame
	inClip bool
}

// subjectOf finds none between clips.
func subjectOf(scene *presentation.Scene, f presentation.Frame) (in subject, found bool) {
	for in = (subject{scene: scene, frame: f}); len(in.scene.Sources()) > 0; {
		clips := in.frame.Through(&photomode.Framing{}).Clips()
		if len(clips) == 0 {
			return in, false
		}
		in = subject{clips[0].Scene, clips[0].Frame.Through(nil), true}
	}
	return in, true
}

// place returns where an actor is drawn, or zero if there is no such actor.
func (in subject) place(actor int) geom.Vec {
	now, next := in.frame.Worlds()
	if actor < 0 || actor >= min(len(now.Actors), len(next.Actors)) {
		return geom.Vec{}
	}
	return geom.Of(now.Actors[actor].Pos).Mix(geom.Of(next.Actors[actor].Pos), float32(in.frame.Alpha()))
}

// rig is the camera and its lens.
type rig struct {
	camera cinema.Camera // as it was found, and then flown; the figures below are laid over it
	stage  *stage.Stage
	zoom   float64 // doublings of its focal length
	roll   float64 // degrees
	blur   float64
	focus  float64 // the metres ahead that are sharp, as a power of 2

	follows bool     // it moves as its Subject does
	anchor  geom.Vec // where that was, when the camera was at its Pos
}

// setup is all that a saved picture depends on, but for the moment.
type setup struct {
	rig
	window             image.Point
	stops              float64
	grade              string
	strength, vignette float64
	crop, border       int // of crops and of borders
	hud                bool
}

// newSetup returns one that changes nothing in a window of a size, except that it has no HUD.
func newSetup(in subject, window image.Point) setup {
	f := in.frame
	if from, share := f.Dissolve(); share > 0.5 {
		f = from
	}
	c := f.Camera().Fitted(window)
	_, blur := f.Treatment()
	focus := math.Log2(float64(max(cmp.Or(c.Sharp, c.Frame().Local(c.Focus).X), nearestFocus)))
	if c.Eyes && c.Blur+blur == 0 { // whose Focus is its own head
		focus = in.depthAt(c, 1, ink.P(0.5, 0.5))
	}
	return setup{window: window, strength: 1, rig: rig{
		camera: cinema.Camera{ // without what would fit it again to another shape
			Pos: c.Pos, Heading: c.Heading, Pitch: c.Pitch, FOV: c.FOV, Focus: c.Focus, Subject: c.Subject,
			Eyes: c.Eyes, Detached: c.Detached, Cutaway: c.Cutaway, Clean: c.Clean, Unveiled: c.Unveiled,
		},
		stage: in.scene.Stage, roll: float64(c.Roll / geom.Degree), blur: float64(geom.Clamp(c.Blur + blur)),
		focus: focus,
	}}
}

// elsewhere reports whether a clip has come on whose stage the camera does not stand.
func (r *rig) elsewhere(in subject) bool { return in.inClip && in.scene.Stage != r.stage }

// millimetres returns the focal length, on a gate 36 mm wide.
func (r *rig) millimetres() float64 {
	return 18 / float64(geom.Tan(r.camera.FOV/2)) * math.Exp2(r.zoom)
}

// drift returns how far the camera has followed its subject.
func (r *rig) drift(in subject) geom.Vec {
	if !r.follows {
		return geom.Vec{}
	}
	return in.place(r.camera.Subject).Sub(r.anchor)
}

// setFollows leaves the camera where it is now.
func (r *rig) setFollows(in subject, on bool) {
	by := r.drift(in)
	r.camera.Pos, r.camera.Focus = r.camera.Pos.Add(by), r.camera.Focus.Add(by)
	r.follows, r.anchor = on, in.place(r.camera.Subject)
}

// shape returns the picture's width over its height.
func (s *setup) shape() float32 { return cmp.Or(crops()[s.crop].shape, s.windowShape()) }

func (s *setup) windowShape() float32 { return float32(s.window.X) / float32(s.window.Y) }

func (s *setup) framingOf(in subject) photomode.Framing {
	r := s.rig
	if r.elsewhere(in) {
		r = newSetup(in, s.window).rig
	}
	c, by := r.camera, r.drift(in)
	c.Pos, c.Focus, c.Roll = c.Pos.Add(by), c.Focus.Add(by), float32(r.roll)*geom.Degree
	c.Blur, c.Sharp = float32(r.blur), float32(math.Exp2(r.focus))
	// A wider picture would see more at the sides, where a crop should see less above and below.
	if closer := float32(math.Exp2(r.zoom)) * max(s.shape()/s.windowShape(), 1); closer != 1 {
		c.FOV = 2 * geom.Atan(geom.Tan(c.FOV/2)/closer)
	}
	return photomode.Framing{
		Camera: c, Exposure: float32(math.Exp2(s.stops)), Vignette: float32(s.vignette),
		Grade: s.grade, Strength: float32(s.strength), Bare: !s.hud,
	}
}
