package baseline

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
)

// nearby names the actors, lights and running cues whose places in a picture are nearest to a pixel, if any is near.
// Walls may hide them. spawned is the verdicts of the show's cues.
func nearby(s *still, p image.Point, spawned []trace.Entry) string {
	const reach, most = 1.2, 3 // metres about an actor or a cue; and names
	type landmark struct {
		name   string
		pixels float32
	}
	var all []landmark
	size := s.whole.Rect.Size()
	camera := s.shown.Camera().Fitted(size)
	view, focal := camera.Frame(), float32(size.Y)/2/geom.Upward(camera.FOV)
	offer := func(name string, at geom.Vec, metres float32) {
		if at = view.Local(at); at.X > 0.5 {
			off := geom.V(float32(size.X/2-p.X)+at.Y*focal/at.X, float32(size.Y/2-p.Y)-at.Z*focal/at.X, 0).Length()
			if off < metres*focal/at.X {
				all = append(all, landmark{name, off})
			}
		}
	}
	world, _ := s.shown.Worlds()
	for i := range world.Actors {
		offer("actor "+world.Actors[i].ID, geom.Of(world.Actors[i].Chest()), reach)
	}
	for _, light := range world.Scene.Stage.Lights {
		offer(strings.TrimSpace("light "+light.ID), geom.Of(light.Pos), float32(light.Radius)/1000)
	}
	running := s.shown.AppendRunning(nil)
	for _, cue := range spawned {
		if cue.Time <= s.shown.Time() && slices.ContainsFunc(running, func(r trace.Running) bool { return r.Event == "cue" && r.ID == cue.ID }) {
			offer("cue "+cue.ID, geom.Of(cue.At), reach)
		}
	}
	slices.SortStableFunc(all, func(a, b landmark) int { return cmp.Compare(a.pixels, b.pixels) })
	var names []string
	for _, l := range all {
		if len(names) < most && !slices.Contains(names, l.name) {
			names = append(names, l.name)
		}
	}
	return strings.Join(names, ", ")
}
