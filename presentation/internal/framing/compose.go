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
	return View{Pos: from, Heading: way.Heading(), Pitch: -rise(way), Slope: slope, Focus: at}
}

func (v *View) frame() geom.Frame {
	return geom.Identity().Moved(v.Pos).Yawed(v.Heading).Pitched(v.Pitch)
}

// Atan is math.Atan in float32.
func Atan(slope float32) float32 { return float32(math.Atan(float64(slope))) }

// Tan is math.Tan in float32.
func Tan(angle float32) float32 { return float32(math.Tan(float64(angle))) }

func rise(v geom.Vec) float32 { return float32(math.Atan2(float64(v.Z), float64(v.Ground()))) }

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
func (s *Setup) Lag() float32 { return mannerOf(s.Shot.Framing).lag }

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
	done, turn := move.Ease.Of(through), move.Orbit*geom.Degree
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
		v = Aimed(pos, pos.Add(a.Head.Sub(pos).Unit().Mix(b.Head.Sub(pos).Unit(), 0.58)), slope)
	}
	v.Heading -= Atan(c.across * slope)
	v.Pitch += Atan(c.up * slope * s.Tall)
	v.Pos, v.Focus = v.Pos.Along(v.frame().Y, move.Truck*done), c.focus
	if v.Keep = s.extent(&v, a, b); !s.takesIn() && shot.Framing != sequence.Insert {
		v.Face = a.Head
	}
	return v
}

// composition is what a framing makes of its subjects.
type composition struct {
	pivot, focus geom.Vec
	distance     float32
	across, up   float32 // where the pivot is in the picture, from -1 to 1
	swing, tilt  float32 // added to the camera's bearing and pitch
}

func (s *Setup) composition(a, b *Mark, bearing, tilt float32) composition {
	showing := func(height float32) float32 { return height / (2 * s.Slope * s.Tall) }
	room := geom.Sin(s.front - bearing) // how far the subject faces to the left of the picture
	room = min(max(room*2.5, -1), 1) * 0.2
	c := composition{pivot: a.Head, focus: a.Head, across: room}
	switch s.Shot.Framing {
	case sequence.CloseUp:
		c.distance, c.up = showing(a.Bust), 0.2
	case sequence.Medium:
		c.distance, c.up = showing(a.Bust*1.7), 0.42
	case sequence.Low:
		c.distance, c.up, c.across = showing(max(a.Bust*1.5, a.Size*0.95)), 0.48, room/2
	case sequence.Insert:
		c = composition{pivot: a.Hand, focus: a.Hand, distance: showing(a.Bust)}
	case sequence.OverShoulder:
		return s.overShoulder(a, b, showing(a.Bust*1.55))
	case sequence.Establishing:
		c = s.holding(a, b, bearing, tilt, 0.62)
		c.distance, c.up = max(c.distance, showing(a.Size*1.6+7.5)), -0.16
	case sequence.Action:
		c = s.holding(a, b, bearing, tilt, 0.8)
	default:
		c = s.holding(a, b, bearing, tilt, 0.76)
	}
	if a.Machine && c.pivot == a.Head { // it has no face to put above the middle, and its bulk comes toward the lens
		c.distance, c.up = c.distance+a.Girth*0.7, c.up/3
	}
	if !s.takesIn() && s.Shot.Framing != sequence.Insert && c.across == 0 {
		c.across = room * 0.8
	}
	return c
}

// holding stands back until the subjects fill no more than a share of the picture's height and width.
func (s *Setup) holding(a, b *Mark, bearing, tilt, fill float32) composition {
	if !s.takesIn() {
		b = a
	}
	top := func(m *Mark) float32 { return max(m.Head.Z+m.Top, m.Feet.Z+m.Size*0.7) }
	c := composition{pivot: a.Middle().Mix(b.Middle(), 0.5)}
	c.pivot.Z = (min(a.Feet.Z, b.Feet.Z) + max(top(a), top(b))) / 2
	c.focus = c.pivot
	axes := geom.Identity().Moved(c.pivot).Yawed(bearing + math.Pi).Pitched(tilt)
	for _, m := range [...]*Mark{a, b} {
		for _, p := range [...]geom.Vec{m.Feet, geom.V(m.Head.X, m.Head.Y, top(m))} {
			p = axes.Local(p)
			c.distance = max(c.distance, (geom.Abs(p.Y)+m.Girth)/(s.Slope*fill)-p.X, geom.Abs(p.Z)/(s.Slope*s.Tall*fill)-p.X)
		}
	}
	return c
}

// overShoulder stands behind the subject on the line through both heads, and steps aside until they are a third of the
// picture apart.
func (s *Setup) overShoulder(a, b *Mark, behind float32) composition {
	line := b.Head.Sub(a.Head)
	gap := max(line.Length(), 0.3)
	behind = max(behind, b.Bust*1.5/(2*s.Slope*s.Tall)-gap, a.Girth*3.5)
	apart := Atan(s.Slope * 0.72)
	seen := float32(math.Asin(float64(min(behind*geom.Sin(apart)/gap, 0.62)))) // the target's angle between subject and camera
	return composition{
		pivot: a.Head, focus: b.Head, distance: behind, up: 0.22,
		swing: -s.side * (apart + seen), tilt: min(max(-rise(line)*0.85, -0.45), 0.7) + 0.03,
	}
}

func (s *Setup) extent(v *View, a, b *Mark) [2]float32 {
	keep, frame := [2]float32{v.Slope, -v.Slope}, v.frame()
	add := func(at geom.Vec, radius float32) {
		if p := frame.Local(at); p.X > 0.1 {
			keep = [2]float32{max(min(keep[0], (p.Y-radius)/p.X), -v.Slope), min(max(keep[1], (p.Y+radius)/p.X), v.Slope)}
		}
	}
	switch f := s.Shot.Framing; {
	case f == sequence.Insert:
		add(a.Hand, a.Face)
	case f == sequence.CloseUp:
		add(a.Head, a.Face*1.1)
	case f == sequence.OverShoulder:
		add(a.Head, a.Face*0.5)
		add(b.Head, b.Girth*1.2)
	case s.takesIn():
		add(b.Head, b.Girth*1.3)
		fallthrough
	default:
		add(a.Head, a.Girth*1.3)
	}
	if keep[0] >= keep[1] {
		return [2]float32{}
	}
	return keep
}
