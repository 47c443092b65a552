package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

func (r *Renderer) addArmyMarks() {
	if r.camera.Clean {
		return
	}
	for i := range r.now.Actors {
		if a := &r.now.Actors[i]; a.Selected && a.Alive() {
			radius := (float32(a.Kind.Girth.Float())*1.15 + 0.2) * (1 + 0.5*geom.Smooth(0.18, 0, r.secondsSince(a.SelectedAt)))
			color := r.scene.HUD.Theme.Good
			r.addRing(r.feet(i), radius-0.07, radius, color, color)
		}
	}
	r.addLasso()
}

// secondsSince returns the world time from a tick to this picture.
func (r *Renderer) secondsSince(t units.Tick) float32 {
	return (float32(r.now.Tick-t) + r.alpha) / units.TicksPerSecond
}

func (r *Renderer) addLasso() {
	l := r.now.Lasso
	if r.now.Tick >= l.Until {
		return
	}
	l.To = geom.Of(l.From).Mix(geom.Of(l.To), geom.Smooth(-0.1, 0.2, r.secondsSince(l.Since))).World()
	edge, wash := r.scene.HUD.Theme.Good, r.scene.HUD.Theme.Good
	wash.A = 0.1
	var box [4]dab
	for i, c := range l.Corners() {
		c.Z = max(l.From.Z, l.To.Z)
		box[i] = dab{geom.Of(c), wash}
	}
	r.addDecal(box[:]...)
	for i := range box {
		r.addGroundLine(box[i].at, box[(i+1)%4].at, 0.08, edge)
	}
}

func (r *Renderer) addGroundLine(from, to geom.Vec, width float32, color units.Color) {
	side := geom.V(from.Y-to.Y, to.X-from.X, 0).Unit().Mul(width / 2)
	r.addDecal(dab{from.Sub(side), color}, dab{from.Add(side), color}, dab{to.Add(side), color}, dab{to.Sub(side), color})
}
