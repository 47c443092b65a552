package framing

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
)

// View is a camera, as a shot composes it.
type View struct {
	Pos            geom.Vec
	Heading, Pitch float32
	Slope          float32    // of the right edge of a 16:9 picture
	Focus          geom.Vec   // what it is about
	Face           geom.Vec   // what is sharp, if that is not Focus
	Keep           [2]float32 // the slopes to the left and right between which its subjects lie; zero for no subject
}

// Aimed returns the View from one point of another.
func Aimed(from, at geom.Vec, slope float32) View {
	way := at.Sub(from)
	return View{Pos: from, Heading: way.Heading(), Pitch: -way.Elevation(), Slope: slope, Focus: at}
}

func (v *View) frame() geom.Frame {
	return geom.Identity().Moved(v.Pos).Yawed(v.Heading).Pitched(v.Pitch)
}

// manner is how a framing is shot unless the stage or the shot says otherwise.
type manner struct {
	angle, pitch float32 // degrees: round from the subject's front, and down
	paired       float32 // the angle when it takes in a target too, or 0 if it does not
	fussy        float32 // what it costs to stand 90 degrees from that angle
	lag          float32 // seconds
	blur         float32 // a share of the style's
	orbit, push  float32 // its move, if the shot gives none
}

func mannerOf(f sequence.Framing) manner {
	switch f {
	case sequence.Establishing:
		return manner{angle: 140, paired: 140, pitch: 13, fussy: 0.5, lag: 0.3, orbit: -10, push: 0.14}
	case sequence.Full:
		return manner{angle: 35, pitch: 3, fussy: 1.5, lag: 0.1, blur: 0.35, push: 0.08}
	case sequence.Medium:
		return manner{angle: 32, pitch: 1, fussy: 2.5, lag: 0.05, blur: 0.7, push: 0.08}
	case sequence.TwoShot:
		return manner{angle: 80, paired: 80, pitch: 2, fussy: 2.5, lag: 0.12, blur: 0.3, push: 0.07}
	case sequence.OverShoulder:
		return manner{angle: 180, paired: 180, fussy: 6, lag: 0.06, blur: 0.5, push: 0.08}
	case sequence.Action:
		return manner{angle: 60, paired: 112, pitch: -2, fussy: 1.5, lag: 0.1, blur: 0.25, orbit: -24, push: 0.06}
	case sequence.Low:
		return manner{angle: 24, pitch: -17, fussy: 2, lag: 0.07, blur: 0.4, orbit: 12, push: 0.1}
	case sequence.Insert:
		return manner{angle: 50, pitch: 14, fussy: 1, lag: 0.05, blur: 1, push: 0.12}
	}
	return manner{angle: 26, pitch: 1, fussy: 3, lag: 0.03, blur: 1, push: 0.09}
}

// Setup is all that is settled about a framed shot when it starts.
type Setup struct {
	Shot   *sequence.Shot
	Slope  float32 // of the right edge of a 16:9 picture
	Tall   float32 // the height that shows, as a share of that picture's width
	Raised float32 // the pitch that the style adds to an establishing shot
	Paired bool    // the second Mark is someone

	manner
	side   float32 // 1 if it stands to the subject's right, or -1
	front  float32 // the heading that the subject faces, or has its target along
	around float32 // from that to the camera
	tilt   float32
	reach  float32 // the share of its distance that the stage has room for
}

// Lag returns how far its Followers should trail, in seconds.
func (s *Setup) Lag() float32 { return s.lag }

// Blur returns the share of a style's blur that suits it.
func (s *Setup) Blur() float32 { return s.blur }

// Track turns a shot over the shoulder through one tick, so that it stays behind its subject as the two move.
func (s *Setup) Track(a, b *Mark) {
	if line := b.Feet.Sub(a.Feet); s.Paired && s.Shot.Framing == sequence.OverShoulder {
		s.front += geom.Turn(s.front, line.Heading()) * 0.04 * geom.Smooth(0.3, 1.2, line.Ground())
	}
}

// takesIn reports whether the target is in the picture.
func (s *Setup) takesIn() bool { return s.Paired && s.paired != 0 }

// View composes the shot on its subject and target, a share of the way through it.
func (s *Setup) View(a, b *Mark, through float32) View {
	move, shot := s.Shot.Move, s.Shot
	if !shot.Moves() {
		move.Orbit, move.Push = s.orbit, s.push
	}
	done, turn := progress(move.Ease, through), move.Orbit*geom.Degree
	if !shot.Gives("angle") {
		turn *= s.side
	}
	if !s.Paired && shot.Framing == sequence.OverShoulder {
		ahead := a.moved(geom.Direction(s.front, 0).Mul(3 * a.Size))
		b = &ahead
	}
	bearing, tilt := s.front+s.around+turn*done, s.tilt
	c := s.composition(a, b, bearing, tilt)
	if shot.Gives("distance") {
		c.distance = shot.Distance
	}
	slope := s.Slope
	if c.distance *= s.reach; s.reach < 1 && !shot.Gives("lens") && !shot.Gives("fov") && shot.Framing != sequence.Establishing {
		slope = max(slope, min(slope/s.reach, 0.85)) // a wider lens makes up for a small room
		// What it cannot make up for is lost from the feet, and not from the head.
		c.pivot.Z = geom.Mix(c.pivot.Z, max(c.pivot.Z, a.Head.Z), min(1.5*(1-s.reach*slope/s.Slope), 1))
	}
	distance := max(c.distance*(1-move.Push*done)-move.Dolly*done, a.Face+0.25)
	pos := c.pivot.Along(geom.Direction(bearing+c.swing, tilt+c.tilt), distance)
	if pos.Z = max(pos.Z, a.Feet.Z+0.3); shot.Gives("height") {
		pos.Z = a.Feet.Z + shot.Height
	}
	pos.Z += move.Crane * done
	slope /= float32(math.Pow(float64(move.Zoom), float64(done)))

	v := Aimed(pos, c.pivot, slope)
	if shot.Framing == sequence.OverShoulder {
		// It turns from the subject toward the target, but never so far as to lose the subject.
		far := Aimed(pos, b.Head, slope)
		turn := func(by, most float32) float32 { return min(max(by*0.58, -geom.Atan(most)), geom.Atan(most)) }
		v.Heading += turn(geom.Turn(v.Heading, far.Heading), slope*0.48)
		v.Pitch += turn(far.Pitch-v.Pitch, slope*s.Tall*0.45)
	}
	v.Heading -= geom.Atan(c.across * slope)
	v.Pitch += geom.Atan(c.up * slope * s.Tall)
	v.Pos, v.Focus = v.Pos.Along(v.frame().Y, move.Truck*done), c.focus
	if v.Keep = s.extent(&v, a, b); !s.takesIn() && shot.Framing != sequence.Insert {
		v.Face = a.Head
	}
	return v
}

// progress returns how much of a move is done. One that ends at speed coasts on, so that it does not stop under a dissolve.
func progress(e sequence.Ease, through float32) float32 {
	const coast = 0.4 // of the shot's length
	beyond := coast * (1 - geom.Exp(-max(through-1, 0)/coast))
	switch e {
	case "linear":
		return e.Of(through) + beyond
	case "in":
		return e.Of(through) + 2*beyond
	}
	return e.Of(through)
}
