package presentation

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// Overlay is what is laid over a picture at some time: a letterbox, a fade and titles. The zero Overlay changes nothing.
type Overlay = titling.Overlay

// In seconds of show time.
const (
	finishEases  = 0.5  // for the picture to go over to a cinematic's finish, or back
	finishWaits  = 0.15 // before it starts back, in case another cinematic follows
	skipShows    = 4    // the prompt, from the start of a cinematic
	titlesVanish = 0.25 // when they are cut short
)

// finishContent is a Scene's part of grades, titles and the property tracks.
type finishContent struct {
	grades     content.Table[art.Grading]
	titleLooks content.Table[titling.Look]
	themes     content.Table[hud.Theme]
}

func (s *Scene) loadFinishing(src *content.Source) {
	s.finishContent = finishContent{
		content.Section[art.Grading](src, "grades"), content.Section[titling.Look](src, "titles"), content.Section[hud.Theme](src, "themes"),
	}
}

// finish is the properties at some time.
type finish struct {
	values [sequence.Properties]float32
	aspect float32
	fadeTo units.Color
	grades []gradeShare // never written to
	titles []titling.Title
}

type gradeShare struct {
	id    string
	share float32
}

// unfinished is the picture with no cinematic.
func unfinished() (f finish) {
	for _, p := range [...]sequence.Property{sequence.HUDOpacity, sequence.Exposure, sequence.Contrast, sequence.Saturation} {
		f.values[p] = 1
	}
	return f
}

// finishWork is a moment's. It is a plain value.
type finishWork struct {
	finishing  *sequence.Sequence // the cinematic that has the picture, or nil
	finishedBy units.Tick         // when that began
	handedOver Time               // when the picture last changed hands
	before     *finish            // as it was then; nil if there is nothing to ease from
	latest     *finish            // this tick's; nil at rest
}

func (m *moment) stepFinishing() {
	w, p, now := &m.finishWork, &m.world.Playback, Frame{now: m, next: m, time: m.time()}
	var playing *sequence.Sequence
	if p.Active() {
		playing = p.Sequence
	}
	if playing != w.finishing || playing != nil && p.Began != w.finishedBy {
		rest := unfinished()
		w.finishing, w.finishedBy, w.handedOver, w.before = playing, p.Began, m.time(), cmp.Or(w.latest, &rest)
		switch {
		case m.world.Tick == 0: // a scene that opens on a cinematic never shows its HUD
			w.before = nil
		case playing == nil && p.Playhead == p.Sequence.Duration && w.latest != nil:
			w.before = w.latest.ended(p.Sequence)
		}
	}
	if (m.time() - w.handedOver).Seconds() > finishWaits+finishEases {
		w.before = nil
	}
	if w.latest = nil; playing != nil || w.before != nil {
		latest := now.finish()
		w.latest = &latest
	}
}

// ended returns the finish with the values that a cinematic's last frame has, which no tick of it shows.
func (f finish) ended(s *sequence.Sequence) *finish {
	for p, curve := range s.Curves {
		f.values[p] = curve.At(float32(s.Duration.Seconds()), f.values[p])
	}
	return &f
}

// finish returns the cinematic's properties, eased from those of whatever had the picture before it.
func (f Frame) finish() finish {
	w, to := &f.now.finishWork, unfinished()
	since := float32((f.time - w.handedOver).Seconds())
	s := w.finishing
	if s == nil {
		return to.after(w.before, since, finishWaits)
	}
	if style, _ := f.style(); style != nil {
		to.aspect = style.Aspect
	}
	if to.fadeTo = s.FadeColor; s.Aspect != nil {
		to.aspect = *s.Aspect
	}
	if to.aspect > 0 {
		to.values[sequence.Letterbox] = 1
	}
	if f.now.scene.edit == nil { // each clip says whether it has a HUD
		to.values[sequence.HUDOpacity] = 0
	}
	to = to.after(w.before, since, 0)
	_, seconds := f.playback()
	f.now.scene.key(&to, &s.Finishing, seconds, func(role string) string {
		if a := f.now.world.Playing(role); a != nil {
			return a.Name
		}
		return role
	})
	return to
}

// after returns the finish as it is some seconds after taking over from another, which may be nil.
func (f finish) after(before *finish, seconds, wait float32) finish {
	if before == nil {
		return f
	}
	share := geom.Smooth(wait, wait+finishEases, seconds)
	for p, from := range before.values {
		f.values[p] = geom.Mix(from, f.values[p], share)
	}
	if before.values[sequence.Letterbox] > 0 {
		f.aspect = geom.Mix(before.aspect, cmp.Or(f.aspect, before.aspect), share)
	}
	if before.values[sequence.FadeShare] > 0 {
		f.fadeTo = before.fadeTo.Mix(cmp.Or(f.fadeTo, before.fadeTo), share)
	}
	for _, g := range before.grades {
		if share < 1 {
			f.grades = append(f.grades, gradeShare{g.id, g.share * (1 - share)})
		}
	}
	for _, t := range before.titles {
		if t.Age, t.Opacity = t.Age+seconds, t.Opacity*(1-seconds/titlesVanish); t.Opacity > 0 {
			f.titles = append(f.titles, t)
		}
	}
	return f
}

// key lays tracks over a finish, at a time in them.
func (s *Scene) key(f *finish, tracks *sequence.Finishing, seconds float32, name func(role string) string) {
	for p, curve := range tracks.Curves {
		f.values[p] = curve.At(seconds, f.values[p])
	}
	for _, g := range tracks.Grades {
		share := g.At(seconds, -1)
		if share >= 0 { // in place of what is left of the same grade
			f.grades = append(slices.DeleteFunc(f.grades, func(old gradeShare) bool { return old.id == g.ID }), gradeShare{g.ID, share})
		}
	}
	for i := range tracks.Titles {
		t := &tracks.Titles[i]
		if seconds >= float32(t.At.Seconds()) && seconds < float32((t.At+t.For).Seconds()) {
			f.titles = append(f.titles, titling.Title{
				Look: s.titleLooks.Get(t.Look), Theme: cmp.Or(s.themes.Get(t.Theme), s.HUD.Theme), Fonts: s.HUD.Fonts,
				Text: sequence.Named(t.Text, name), Over: sequence.Named(t.Over, name), Under: sequence.Named(t.Under, name), Rival: sequence.Named(t.Rival, name),
				Age: seconds - float32(t.At.Seconds()), Length: float32(t.For.Seconds()), Opacity: 1,
			})
		}
	}
}

func (f *finish) overlay() Overlay {
	const scope = 2.39 // for a letterbox that is keyed, but has no shape
	fade, flash := f.values[sequence.FadeShare], f.values[sequence.FlashShare]
	o := Overlay{Veiled: 1 - f.values[sequence.HUDOpacity], Titles: f.titles}
	o.Fade = titling.Covered(units.Color{}.Mix(units.Color{R: f.fadeTo.R, G: f.fadeTo.G, B: f.fadeTo.B, A: 1}, fade), units.Color{R: flash, G: flash, B: flash, A: flash})
	if share := f.values[sequence.Letterbox]; share > 0 {
		o.Bars = titling.Bars{Aspect: cmp.Or(f.aspect, scope), Share: share}
	}
	return o
}

// Overlay returns the letterbox, fade and titles of the cinematic that is playing or has just ended.
func (f Frame) Overlay() Overlay {
	finish := f.finish()
	o := finish.overlay()
	_, o.Commentary = f.commentaryBadge()
	if !f.now.scene.Settings.Titles {
		o.Titles = nil
	}
	if w := &f.now.finishWork; w.finishing != nil {
		since := float32((f.time - w.handedOver).Seconds())
		o.Skip = geom.Smooth(finishEases, 2*finishEases, since) * (1 - geom.Smooth(skipShows, skipShows+finishEases, since))
	}
	return o
}

// Treatment returns what the camera style, slow motion and the property track do to the look's grade,
// and the depth blur from 0 to 1.
func (f Frame) Treatment() (change art.Change, blur float32) {
	finish, grades := f.finish(), f.now.scene.grades
	v := &finish.values
	change = art.Unchanged()
	change.Exposure, change.Contrast, change.Saturation = v[sequence.Exposure], v[sequence.Contrast], v[sequence.Saturation]
	change.Bloom, change.Vignette = v[sequence.Bloom], v[sequence.Vignette]
	lay := func(id string, share float32) {
		if g := grades.Get(id); g != nil {
			change = change.With(g.Change, share)
		}
	}
	if style, share := f.style(); style != nil {
		lay(style.Grade, share)
	}
	lay(f.slowGrade())
	for _, g := range finish.grades {
		lay(g.id, g.share)
	}
	return change, v[sequence.DepthBlur]
}

// tremor returns the shake that the property track adds to the camera's.
func (f Frame) tremor() float32 { return f.finish().values[sequence.Tremor] }

// finishSettings are embedded in Settings.
type finishSettings struct {
	Titles bool `key:"titles" default:"true" help:"Whether a cinematic's titles are drawn."`
}

func finishValues() []value {
	number := func(name, help string, p sequence.Property) value {
		read := func(f Frame) trace.Value { return trace.Number(float64(f.finish().values[p])) }
		return value{trace.Reading[Frame]{Name: "cinematic." + name, Help: help, Read: read}, trace.NumberType}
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
