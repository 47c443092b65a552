package paint

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func drillWidgets() widgets {
	of := func(draw func(drill, ink.Box)) func(*frame) {
		return func(f *frame) {
			d := drill{&general{frame: f, generalManner: generalMannerOf(f.theme.Frame)}}
			draw(d, d.board())
		}
	}
	return widgets{"build_order": of(drill.buildOrder), "parry_bar": of(drill.parryBar)}
}

// drill draws a trainer's panel, on the plate of its theme.
type drill struct{ *general }

// board draws the plate, and returns the room on it.
func (d drill) board() ink.Box {
	if frame := d.theme.Frame; frame == "glass" || frame == "fade" || frame == "none" { // those let too much through for small words
		d.Rect(d.box.Inset(1), ink.Flat(d.theme.Panel.Fade(0.78)))
	}
	if d.plate != nil {
		d.plate(d.frame, d.box.Inset(1))
	}
	return d.box.Pad(max(d.margin, 24), 0)
}

// legible returns a colour as words can wear it on the plate.
func (d drill) legible(c units.Color) units.Color {
	if d.inked && !d.stark() {
		return darker(c, 0.5)
	}
	return lighter(c, 0.3)
}

func (d drill) quiet(size float32) ink.Type {
	return d.words(size).In(d.theme.Muted.Mix(d.theme.Text, 0.55))
}

// verdictLook returns the icon and the colour of a verdict.
func (d drill) verdictLook(v engine.Verdict) (icon string, color units.Color) {
	switch v {
	case engine.OnTime, engine.Parried:
		return "check", d.means("verdicts", "good", d.theme.Good)
	case engine.Early:
		return "drill.early", d.means("verdicts", "early", d.theme.Warning)
	case engine.Late:
		return "drill.late", d.means("verdicts", "bad", d.theme.Danger)
	case engine.Evaded, engine.Clear:
		return "sprint", d.theme.Text
	}
	return "director.barred", d.means("verdicts", "bad", d.theme.Danger)
}

// pointer draws a triangle that points down at a place.
func (d drill) pointer(tip ink.Pt, size float32, color units.Color) {
	d.Fill([]ink.Pt{tip, tip.By(-size*0.7, -size), tip.By(size*0.7, -size)}, ink.Flat(color))
}
