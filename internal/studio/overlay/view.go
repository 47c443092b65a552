package overlay

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// view is the moment that is being drawn over, and the camera that it is seen through.
type view struct {
	lens
	u         *ui.Context
	frame     presentation.Frame
	now, next *engine.World
	stage     *stage.Stage
	camera    cinema.Camera
	survey    *survey.Survey // nil if there is none of this world
	open      ink.Box        // what a letterbox leaves
	screen    screen
	tags      []tag

	// The rest is kept only for its room.
	near   []ranked
	points []geom.Vec
	placed []ink.Box
}

// pictured returns the Frame that has most of the picture, which in a scene of clips is one of another scene.
// It reports whether that shows a world at all.
func pictured(f presentation.Frame, scene *presentation.Scene) (presentation.Frame, *presentation.Scene, bool) {
	for _, c := range slices.Backward(f.Clips()) {
		if c.Opacity >= 0.5 {
			return pictured(c.Frame, c.Scene)
		}
	}
	if from, share := f.Dissolve(); share > 0.5 {
		f = from
	}
	return f, scene, len(scene.Sources()) == 0 && scene.HUD.Backdrop.Picture == nil
}

// begin turns to a Session's picture in a box, and reports whether there is a world in it.
func (v *view) begin(u *ui.Context, s *session.Session, b ink.Box) bool {
	f, scene, shown := pictured(s.View.Frame, s.View.Scene)
	size := u.Pixels(b).Size()
	if !shown || size.X < 2 || size.Y < 2 {
		return false
	}
	v.u, v.frame, v.stage, v.camera, v.tags = u, f, scene.Stage, f.Camera().Fitted(size), v.tags[:0]
	v.now, v.next = f.Worlds()
	if v.survey = s.Survey; s.Surveying() || scene != s.View.Scene {
		v.survey = nil
	}
	v.aim(v.camera, b, scene.Settings.CRT)
	v.screen.follow(v)
	v.open = b.Pad(0, b.H*f.Overlay().Under(s.View.Frame.Overlay()).Bars.Height(b.W/b.H))
	return true
}

// since returns the show time from a tick to now. It is world time while the scene's slow motion is not known.
func (v *view) since(tick units.Tick) units.Time {
	if v.survey == nil {
		return units.Time(v.frame.WorldTime()) - tick.Time()
	}
	return v.frame.Time() - v.survey.ShowTime(tick)
}

// feet returns where an actor is between the two ticks.
func (v *view) feet(actor int) geom.Vec {
	now, next := geom.Of(v.now.Actors[actor].Pos), geom.Of(v.next.Actors[actor].Pos)
	return now.Mix(next, float32(v.frame.Alpha()))
}

// crown returns the top of its head.
func (v *view) crown(actor int) geom.Vec {
	return v.feet(actor).Raised(metres(v.now.Actors[actor].Top()))
}

// across returns a point at an angle and a distance from another, in the plane that actors move in.
func (v *view) across(from geom.Vec, angle, distance float32) geom.Vec {
	if v.stage.Side {
		return from.Along(geom.V(geom.Cos(angle), 0, geom.Sin(angle)), distance)
	}
	return from.Along(geom.V(geom.Cos(angle), geom.Sin(angle), 0), distance)
}

// arc returns points about a centre in that plane. They last until the next call.
func (v *view) arc(centre geom.Vec, radius, from, to float32) []geom.Vec {
	steps := int((to-from)/(7.5*geom.Degree)) + 1
	v.points = v.points[:0]
	for i := range steps + 1 {
		v.points = append(v.points, v.across(centre, geom.Mix(from, to, float32(i)/float32(steps)), radius))
	}
	return v.points
}

// stroke draws a line through points of the world, with a dark edge so that it reads on any stage.
func (v *view) stroke(width float32, color units.Color, points ...geom.Vec) {
	for run := range v.runs(points) {
		v.u.Line(width+2, ink.Flat(v.u.Ground.Fade(0.45*color.A)), run...)
		v.u.Line(width, ink.Flat(color), run...)
	}
}

// strokeFloor is stroke for a line on the floor with short steps, which walls may hide.
func (v *view) strokeFloor(width float32, color units.Color, points []geom.Vec) {
	for stretch := range v.screen.stretches(points) {
		v.stroke(width, color, stretch...)
	}
}

// dot marks a point of the world with a diamond.
func (v *view) dot(p geom.Vec, radius float32, color units.Color) {
	if at, seen := v.place(p); seen {
		v.u.Fill(ink.Diamond(at, radius+1.5), ink.Flat(v.u.Ground.Fade(0.7*color.A)))
		v.u.Fill(ink.Diamond(at, radius), ink.Flat(color))
	}
}

type ranked struct {
	index    int
	distance float32
}

// nearest returns at most so many of count things that may be in the picture, nearest to the camera's subject first.
// ball gives the place and the reach of each, or a negative reach to leave it out. They last until the next call.
func (v *view) nearest(most, count int, ball func(i int) (centre units.Vec, radius units.MM)) []ranked {
	v.near = v.near[:0]
	for i := range count {
		if centre, radius := ball(i); radius >= 0 && v.sees(geom.Of(centre), metres(radius)) {
			v.near = append(v.near, ranked{i, geom.Of(centre).Sub(v.camera.Focus).Length()})
		}
	}
	slices.SortFunc(v.near, func(a, b ranked) int { return cmp.Or(cmp.Compare(a.distance, b.distance), a.index-b.index) })
	return v.near[:min(len(v.near), most)]
}

func metres(m units.MM) float32 { return float32(m) / 1000 }

// shutDoors sums up which doors stop light, sound and sight.
func shutDoors(w *engine.World) (sum uint64) {
	for _, d := range w.Doors {
		sum = tally(sum, d.Shut())
	}
	return sum
}

func tally(sum uint64, bit bool) uint64 {
	if bit {
		sum ^= 1
	}
	return (sum + 2) * 0x9e3779b97f4a7c15
}
