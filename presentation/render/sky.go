package render

import "github.com/v4preview/v4preview/internal/geom"

// addSky covers the whole picture, so that nothing of the last one can show. Below the horizon is plain haze, and so
// are the panes of a lean picture that walls hide.
func (r *Renderer) addSky() {
	l, panes := &r.lens, 1+7*flag(r.walled)
	up, disc := geom.V(l.X.Z, l.Y.Z, l.Z.Z), r.toned(r.terrain.Light.Sun.Mul(2)).Mul(geom.Clamp(r.air.light*r.air.light-r.air.overcast))
	// cut returns the part of a rectangle of panes that is on one side of the horizon.
	cut := func(left, top, right, bottom int, side geom.Vec, offset float32) []corner {
		at := func(x, y int) corner {
			return corner{at: geom.V(1, (2*float32(x)/float32(panes)-1)*l.across*1.01, (1-2*float32(y)/float32(panes))*l.upward*1.01)}
		}
		r.polygon = appendCut(r.polygon[:0], []corner{at(left, top), at(right, top), at(right, bottom), at(left, bottom)}, side, offset)
		return r.polygon
	}
	hidden := func(x, y int) bool {
		const margin = 0.005
		left, top, step := float32(x)/float32(panes), float32(y)/float32(panes), 1/float32(panes)
		return r.walled && r.walls.Hides(left-margin, top-margin, left+step+margin, top+step+margin, 0)
	}
	r.haze.add(style{}, cut(0, 0, panes, panes, up.Mul(-1), 0)...)
	for y := range panes {
		for left, right := 0, 1; left < panes; left, right = right, right+1 {
			walled := hidden(left, y)
			for right < panes && hidden(right, y) == walled {
				right++
			}
			pane := cut(left, y, right, y+1, up, -0.002)
			if walled {
				r.haze.add(style{}, pane...)
				continue
			}
			for i := range pane {
				pane[i].color, pane[i].alpha, pane[i].u = l.Vector(pane[i].at), r.seconds, disc.Z
			}
			r.sky.add(style{x: disc.X, y: disc.Y}, pane...)
		}
	}
}
