package presentation

import (
	"cmp"
	"iter"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

func (f *finish) overlay() titling.Overlay {
	const scope = 2.39 // for a letterbox that is keyed, but has no shape
	fade, flash := f.values[sequence.FadeShare], f.values[sequence.FlashShare]
	o := titling.Overlay{Veiled: 1 - f.values[sequence.HUDOpacity], Titles: f.titles}
	o.Fade = titling.Covered(units.Color{}.Mix(units.Color{R: f.fadeTo.R, G: f.fadeTo.G, B: f.fadeTo.B, A: 1}, fade), units.Color{R: flash, G: flash, B: flash, A: flash})
	if share := f.values[sequence.Letterbox]; share > 0 {
		o.Bars = titling.Bars{Aspect: cmp.Or(f.aspect, scope), Share: share}
	}
	return o
}

// Overlay returns the letterbox, fade and titles of the cinematic that is playing or has just ended.
func (f Frame) Overlay() titling.Overlay {
	if f.framing != nil && f.framing.Bare {
		return titling.Overlay{Veiled: 1}
	}
	finish := f.shownFinish()
	o := finish.overlay()
	o.Commentary = f.commentaryBadge()
	if !f.now.scene.Settings.Titles {
		o.Titles = nil
	}
	if w := &f.now.finishWork; w.finishing != nil && f.now.world.Hands.Mode == "" { // a player has the key in the window's legend
		since := float32((f.time - w.handedOver).Seconds())
		o.Skip = geom.Smooth(finishEases, 2*finishEases, since) * (1 - geom.Smooth(skipShows, skipShows+finishEases, since))
	}
	return o
}

// Treatment returns what the camera style, slow motion and the property track do to the look's grade,
// and the depth blur from 0 to 1.
func (f Frame) Treatment() (change art.Change, blur float32) {
	finish, grades := f.shownFinish(), f.now.scene.grades
	v := &finish.values
	change = art.Unchanged()
	change.Exposure, change.Contrast, change.Saturation = v[sequence.Exposure], v[sequence.Contrast], v[sequence.Saturation]
	change.Bloom, change.Vignette = v[sequence.Bloom], v[sequence.Vignette]
	lay := func(id string, share float32) {
		if g := grades.Get(id); g != nil {
			change = change.With(g.Change, share)
		}
	}
	laid := f.grades(&finish)
	if f.now.calm.begun {
		laid = f.now.calm.grades.Toward(f.next.calm.grades, float32(f.Alpha()))
	}
	for id, share := range laid {
		lay(id, share)
	}
	if view := f.framing; view != nil {
		lay(view.Grade, view.Strength)
		change.Exposure, change.Vignette = change.Exposure*view.Exposure, change.Vignette+view.Vignette
		return change, 0
	}
	return change, v[sequence.DepthBlur]
}

// grades yields the id and the share of the camera style's, slow motion's, and those of a finish.
func (f Frame) grades(keyed *finish) iter.Seq2[string, float32] {
	return func(yield func(string, float32) bool) {
		if style, share := f.style(); style != nil && !yield(style.Grade, share) {
			return
		}
		if id, share := f.slowGrade(); id != "" && !yield(id, share) {
			return
		}
		for _, g := range keyed.grades {
			if !yield(g.id, g.share) {
				return
			}
		}
	}
}

// tremor returns the shake that the property track adds to the camera's.
func (f Frame) tremor() float32 {
	if latest := f.now.latest; latest != nil {
		return latest.values[sequence.Tremor]
	}
	return 0
}

// finishSettings are embedded in Settings.
type finishSettings struct {
	Titles bool `key:"titles" default:"true" help:"Whether a cinematic's titles are drawn."`
}

func finishValues() []value {
	number := func(name, help string, p sequence.Property) value {
		return numberValue("cinematic."+name, help, func(f Frame) float64 { return float64(f.finish().values[p]) })
	}
	title := func(f Frame) trace.Value {
		if titles := f.finish().titles; len(titles) > 0 {
			return trace.Text(titles[len(titles)-1].Text)
		}
		return trace.Text(trace.None)
	}
	return []value{
		number("letterbox", "How far the bars are in, from 0 to 1.", sequence.Letterbox),
		number("hud", "The HUD's opacity, which a cinematic fades.", sequence.HUDOpacity),
		number("fade", "How far the picture has faded to a colour.", sequence.FadeShare),
		number("flash", "How far it has flashed to white.", sequence.FlashShare),
		{trace.Reading[Frame]{Name: "cinematic.title", Help: "The text of the latest title that shows, or none.", Read: title}, trace.TextType},
	}
}
