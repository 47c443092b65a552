package flash

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/vision"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// suspect is something that may have made some footage flash.
type suspect struct {
	finding.Owner
	levels []float64       // how bright it is in each frame, in rough lux
	sudden bool            // those only mark the frames at which it changes the picture, either way
	reach  image.Rectangle // where in the picture it can be seen
}

// lineUp is the suspects of some footage. The zero lineUp is empty.
type lineUp struct {
	suspects []*suspect
	first    cinema.Camera
	moving   bool // the camera has left its first place
}

// add raises the level of a suspect in one frame.
func (l *lineUp) add(owner finding.Owner, level float32, reach image.Rectangle, frame int, film *footage) *suspect {
	i := slices.IndexFunc(l.suspects, func(s *suspect) bool { return s.Kind == owner.Kind && s.ID == owner.ID })
	if i < 0 {
		i, l.suspects = len(l.suspects), append(l.suspects, &suspect{Owner: owner, levels: make([]float64, len(film.times))})
	}
	s := l.suspects[i]
	s.levels[frame], s.reach = s.levels[frame]+float64(level), s.reach.Union(reach)
	return s
}

// observe notes how everything stands at one frame of some footage, in a scene's clips too.
func (l *lineUp) observe(f presentation.Frame, frame int, film *footage) {
	const unlitLux, unlitRadius = 0.3, 3 // what the particles of an effect count as
	for _, clip := range f.Clips() {
		l.observe(clip.Frame, frame, film)
	}
	camera, everywhere := f.Camera().Fitted(film.size), image.Rectangle{Max: film.size}
	if len(f.Clips()) == 0 {
		if frame == 0 {
			l.first = camera
		}
		l.moving = l.moving || camera.Frame() != l.first.Frame()
	}
	world, _ := f.Worlds()
	for i, lamp := range world.Lamps {
		if light := &world.Scene.Stage.Lights[i]; lamp.On {
			reach := seenAs(camera, film.size, geom.Of(light.Pos), float32(light.Radius.Float()))
			l.add(finding.Owner{Kind: "light", ID: light.ID, Source: light.Where("")}, float32(light.Lux.Float()), reach, frame, film)
		}
	}
	for _, e := range f.Effects().AppendShown(nil) {
		reach := seenAs(camera, film.size, e.Pos, max(e.Light.Radius, unlitRadius))
		l.add(finding.Owner{Kind: "cue", ID: e.ID, Source: e.Source}, e.Light.Lux+unlitLux*(1-e.Phase)*(1-e.Phase), reach, frame, film)
	}
	if playing := world.Playback.Sequence; playing != nil {
		overlay := f.Overlay()
		change, _ := f.Treatment()
		level := overlay.Fade.A + vision.Of(overlay.Fade).Luminance() + change.Exposure - 1 + overlay.Bars.Share + float32(len(overlay.Titles))
		l.add(finding.Owner{Kind: "cinematic", ID: playing.ID, Source: playing.Where("")}, level, everywhere, frame, film)
	}
	for _, e := range f.Log() {
		switch {
		case e.Event == "shot" && e.Result == "cut", e.Event == "camera" && e.Result == "changed", e.Event == "clip" && e.Result != "dissolve":
			s := l.add(finding.Owner{Kind: "cuts", Source: e.Source}, 1, everywhere, frame, film)
			s.sudden = true
		case e.Event == "light", e.Event == "cinematic" && e.Result == "started":
			// The step that keeps asking for it is nearer the fault than its definition.
			s := l.add(finding.Owner{Kind: e.Event, ID: e.ID}, 0, image.Rectangle{}, frame, film)
			s.Source = cmp.Or(e.Source, s.Source)
		}
	}
}

// seenAs returns the part of a picture that a sphere may cover.
func seenAs(c cinema.Camera, size image.Point, centre geom.Vec, radius float32) image.Rectangle {
	p, all := c.Frame().Local(centre), image.Rectangle{Max: size}
	if p.X < -radius {
		return image.Rectangle{}
	} else if p.X <= radius {
		return all
	}
	scale := float32(size.Y) / 2 / geom.Upward(c.FOV) / p.X
	x, y, r := float32(size.X)/2+p.Y*scale, float32(size.Y)/2-p.Z*scale, radius*scale
	return image.Rect(int(x-r), int(y-r), int(x+r)+1, int(y+r)+1).Intersect(all)
}

// likeliest returns the suspect that best keeps time with the picture, in the place where that changes most.
func (l *lineUp) likeliest(film *footage) (owner finding.Owner) {
	const convincing = 0.3
	if l.moving {
		owner.Kind = "camera"
	}
	best, all := convincing, film.activity(film.region)
	for _, s := range l.suspects {
		swing := slices.Max(s.levels) - slices.Min(s.levels)
		if swing == 0 || !s.reach.Overlaps(film.region) {
			continue
		}
		own, picture := s.levels[1:], steps(film.means(s.reach))
		if s.sudden {
			for i := range picture {
				picture[i] = math.Abs(picture[i])
			}
		} else {
			own = steps(s.levels)
		}
		for i, step := range picture { // so that one great change, such as a cut, does not outweigh all the rest
			picture[i] = math.Copysign(math.Sqrt(math.Abs(step)), step)
		}
		if !repeats(own) {
			continue
		}
		strength := swing / (swing + 0.05) // of two that keep the same time, the brighter
		if score := inStep(own, picture) * math.Sqrt(film.activity(s.reach)/all) * strength; score > best {
			best, owner = score, s.Owner
		}
	}
	return owner
}

// repeats reports whether more than one of some changes matter. What happens only once is no strobe.
func repeats(changes []float64) bool {
	largest, n := max(slices.Max(changes), -slices.Min(changes)), 0
	for _, c := range changes {
		if math.Abs(c) > largest/10 {
			n++
		}
	}
	return n > 1
}

// steps returns the change from each of some levels to the next.
func steps(levels []float64) (changes []float64) {
	for i := 1; i < len(levels); i++ {
		changes = append(changes, levels[i]-levels[i-1])
	}
	return changes
}

// inStep returns how well a cause and an effect go together, from 0 to 1: their correlation, in either sense, with the
// effect up to a few frames late.
func inStep(cause, effect []float64) (best float64) {
	const latest, forEachLate = 3, 0.95
	for late, weight := 0, 1.0; late <= latest && late < len(cause); late, weight = late+1, weight*forEachLate {
		var x, y, xx, yy, xy float64
		for i, b := range effect[late:] {
			a := cause[i]
			x, y, xx, yy, xy = x+a, y+b, xx+a*a, yy+b*b, xy+a*b
		}
		n := float64(len(effect) - late)
		if spread := (n*xx - x*x) * (n*yy - y*y); spread > 0 {
			best = max(best, weight*math.Abs(n*xy-x*y)/math.Sqrt(spread))
		}
	}
	return best
}
