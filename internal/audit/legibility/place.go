package legibility

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/sighting"
)

// The safe areas, as percentages of the picture's width and height.
const titleSafe, actionSafe = 90.0, 93.0

// reach returns the least area about the middle of a picture that holds a rectangle, as the safe areas are measured,
// and rounded up to a tenth.
func reach(r image.Rectangle, picture image.Point) float64 {
	across := float64(max(picture.X-2*r.Min.X, 2*r.Max.X-picture.X)) / float64(picture.X)
	down := float64(max(picture.Y-2*r.Min.Y, 2*r.Max.Y-picture.Y)) / float64(picture.Y)
	return math.Ceil(1000*max(across, down, 0.001)-1e-6) / 10
}

// places judges each line by the least that it reaches within a glance, so that one may slide in from outside.
// What marks a place in the world must go where that goes, and is held only to the action-safe area.
func (r *reader) places() verdicts {
	judged := slices.Clone(r.layouts)
	for _, s := range r.strands {
		if s.icon {
			continue
		}
		limit, area := titleSafe, "title"
		if s.marks {
			limit, area = actionSafe, "action"
		}
		for at := range r.resting(s) {
			least := math.Inf(1)
			for _, near := range s.around(at) {
				least = min(least, reach(near.bounds, r.picture.Rect.Max))
			}
			if margin := limit / least; margin < 1 || judged.worse(s.owner, margin) {
				figure := finding.Figure{Measured: least, Limit: limit, Unit: "%"}
				judged.add(margin, s.about(at, figure, "reaches to %g%% of the picture, and the %s-safe area ends at %g%%", least, area, limit))
			}
		}
	}
	return judged
}

// judgeBoxes holds what each widget draws in its box to the title-safe area, and warns of one that was moved to stay there.
func (r *reader) judgeBoxes(at step, items sighting.Items, layout *hud.Layout) {
	picture := r.picture.Rect.Max
	for _, item := range items {
		drawn := item.Box.Intersect(item.Bounds)
		if drawn.Empty() {
			continue
		}
		f := finding.Finding{At: at.time(), Owner: item.Owner, Region: drawn, Figure: &finding.Figure{Measured: reach(drawn, picture), Limit: titleSafe, Unit: "%"}}
		f.Message = fmt.Sprintf("at %v, %v reaches to %g%% of the picture, and the title-safe area ends at %g%%", f.At, f.Owner, f.Figure.Measured, titleSafe)
		margin := titleSafe / f.Figure.Measured
		if i := slices.IndexFunc(layout.Widgets, func(w hud.Placed) bool { return w.Source == item.Source && w.Key == item.ID }); i >= 0 && margin >= 1 {
			if moved := movedIn(&layout.Widgets[i], picture); moved >= 1 {
				f.Result, f.Figure = finding.Warned, &finding.Figure{Measured: moved, Unit: " px"}
				f.Message = fmt.Sprintf("at %v, the offset of %v would take it %g px out of the title-safe area, so it is drawn at the edge of that", f.At, f.Owner, moved)
			}
		}
		r.layouts.add(margin, f)
	}
}

// movedIn returns how much of a widget's offset its layout refuses, in whole pixels.
func movedIn(w *hud.Placed, picture image.Point) float64 {
	corner := func(p hud.Placement) (x, y float32) {
		return p.Corner(w.Width*w.Scale, w.Height*w.Scale, float32(picture.X)*titleSafe/100, float32(picture.Y)*titleSafe/100)
	}
	anchored := w.Placement
	anchored.Offset = [2]float32{}
	x, y := corner(w.Placement)
	fromX, fromY := corner(anchored)
	return math.Round(max(math.Abs(float64(fromX+w.Offset[0]-x)), math.Abs(float64(fromY+w.Offset[1]-y))))
}
