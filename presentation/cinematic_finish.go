package presentation

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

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
func (f Frame) unfinished() (rest finish) {
	for _, p := range [...]sequence.Property{sequence.HUDOpacity, sequence.Exposure, sequence.Contrast, sequence.Saturation} {
		rest.values[p] = 1
	}
	aspect, share := f.now.operator.Letterbox()
	if next, nextShare := f.next.operator.Letterbox(); next == aspect && nextShare != share {
		share = geom.Mix(share, nextShare, float32(f.Alpha()))
	}
	rest.aspect, rest.values[sequence.Letterbox] = aspect, share
	return rest
}

// finishWork is a moment's. It is a plain value.
type finishWork struct {
	finishing  *sequence.Sequence // the cinematic that has the picture, or nil
	finishedBy units.Tick         // when that began
	playedOn   bool               // a player plays on through it
	handedOver Time               // when any of those last changed
	before     *finish            // as it was then; nil if there is nothing to ease from
	latest     *finish            // this tick's; nil if there is no cinematic, and none is being eased from
}

func (m *moment) stepFinishing() {
	w, p, now := &m.finishWork, &m.world.Playback, m.frame()
	next := finishWork{handedOver: m.time()}
	if p.Active() {
		next.finishing, next.finishedBy, next.playedOn = p.Sequence, p.Began, m.world.Hands.Mode != "" && !m.world.Sidelined()
	}
	if next.finishing != w.finishing || next.finishedBy != w.finishedBy || next.playedOn != w.playedOn {
		rest := now.unfinished()
		next.before = cmp.Or(w.latest, &rest)
		*w = next
		switch {
		case m.world.Tick == 0: // a scene that opens on a cinematic never shows its HUD
			w.before = nil
		case !p.Active() && !p.Cut:
			w.before = w.before.ended(p.Sequence)
		}
	}
	if (m.time() - w.handedOver).Seconds() > finishWaits+finishEases {
		w.before = nil
	}
	if w.latest = nil; p.Active() || w.before != nil {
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
	w, to := &f.now.finishWork, f.unfinished()
	since := float32((f.time - w.handedOver).Seconds())
	s := w.finishing
	if s == nil {
		return to.after(w.before, since, finishWaits)
	}
	if to.fadeTo = s.FadeColor; !w.playedOn {
		if style, _ := f.style(); style != nil {
			to.aspect = float32(style.Aspect)
		}
		if s.Aspect != nil {
			to.aspect = float32(*s.Aspect)
		}
		if to.values[sequence.Letterbox] = 0; to.aspect > 0 {
			to.values[sequence.Letterbox] = 1
		}
		if f.now.scene.edit == nil { // in an edit, each clip says whether it has a HUD
			to.values[sequence.HUDOpacity] = 0
		}
	}
	to = to.after(w.before, since, 0)
	_, seconds := f.playback()
	unkeyed := to.values
	f.now.scene.key(&to, &s.Finishing, seconds, func(role string) string {
		if a := f.now.world.Playing(role); a != nil {
			return a.Name
		}
		return role
	})
	if w.playedOn { // no key takes the HUD from a player, or puts bars over the game
		to.values[sequence.HUDOpacity], to.values[sequence.Letterbox] = unkeyed[sequence.HUDOpacity], unkeyed[sequence.Letterbox]
	}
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
				Look: s.titleLooks.Get(t.Look), Source: t.Where(""), Theme: cmp.Or(s.themes.Get(t.Theme), s.HUD.Theme), Fonts: s.HUD.Fonts,
				Text: sequence.Named(t.Text, name), Over: sequence.Named(t.Over, name), Under: sequence.Named(t.Under, name), Rival: sequence.Named(t.Rival, name),
				Age: seconds - float32(t.At.Seconds()), Length: float32(t.For.Seconds()), Opacity: 1,
			})
		}
	}
}
