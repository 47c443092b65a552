package timeline

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// marker is a named moment.
type marker struct {
	time  units.Time
	name  string
	entry *trace.Entry // the script's mark; nil for one of the user's
}

// flag is a marker as it is plotted. Its box begins at its time.
type flag struct {
	marker
	box   ink.Box
	label string // of its Area
}

func firstFrom(markers []marker, t units.Time) int {
	return sort.Search(len(markers), func(i int) bool { return markers[i].time >= t })
}

// markerHere returns the place among the user's markers of one on the playhead's frame.
func (t *Timeline) markerHere() (i int, found bool) {
	i = slices.IndexFunc(t.session.Markers(), func(m presentation.Marker) bool { return m.Tick == t.tickHere() })
	return i, i >= 0
}

func (t *Timeline) toggleMarker() {
	s := t.session
	defer t.followMarkers()
	if i, found := t.markerHere(); found {
		s.SetMarkers(slices.Delete(slices.Clone(s.Markers()), i, i+1))
		return
	}
	all, err := s.View.Scene.AddMarker(s.Markers(), presentation.Marker{Tick: t.tickHere(), Name: t.freeName()})
	if s.SetMarkers(all); err != nil {
		t.shell.Say(ui.Sentence(err.Error()))
	}
}

// freeName returns the first of M1, M2 and so on that nothing on the strip has.
func (t *Timeline) freeName() string {
	taken := slices.Concat(t.markers, t.chart.marks)
	for n := 1; ; n++ {
		if name := "M" + strconv.Itoa(n); !slices.ContainsFunc(taken, func(m marker) bool { return strings.EqualFold(m.name, name) }) {
			return name
		}
	}
}

// tickHere returns the playhead's.
func (t *Timeline) tickHere() units.Tick {
	if t.aiming && t.chart.survey != nil {
		return t.chart.survey.TickAt(t.aim)
	}
	world, _ := t.session.View.Frame.Worlds()
	return world.Tick
}

// followMarkers places the Session's on the show's clock.
func (t *Timeline) followMarkers() {
	var now []marker
	for _, m := range t.session.Markers() {
		at := m.Tick.Time()
		if t.chart.survey != nil {
			at = t.chart.survey.ShowTime(m.Tick)
		}
		now = append(now, marker{time: at, name: m.Name})
	}
	if !slices.Equal(now, t.markers) {
		t.markers, t.added = now, t.added+1
	}
}

// behind returns the time before which "previous" looks. During play it passes over what has only just gone by, or a
// second press would never get further back.
func (t *Timeline) behind() units.Time {
	if t.playing() {
		return t.playhead() - units.Second/2
	}
	return t.playhead()
}

// toMarker goes to the next marker of either kind or the previous, or else to that end of the scene.
func (t *Timeline) toMarker(way int) {
	before, after := units.Time(0), t.view.length
	for _, markers := range [...][]marker{t.chart.marks, t.markers} {
		if i := firstFrom(markers, t.behind()); i > 0 {
			before = max(before, markers[i-1].time)
		}
		if i := firstFrom(markers, t.playhead()+1); i < len(markers) {
			after = min(after, markers[i].time)
		}
	}
	if way < 0 {
		after = before
	}
	t.seek(after)
}

// plotFlags gives each marker in view the room for its name, as far as the next. Of the script's, those too close to tell apart are left out.
func (t *Timeline) plotFlags(u *ui.Context, names namer) (flags []flag) {
	const pole = 9
	from, to := t.view.sight()
	for i, marks := firstFrom(t.chart.marks, from), t.chart.marks; i < len(marks) && marks[i].time <= to; {
		flags = append(flags, flag{marker: marks[i], label: names.unique("mark " + marks[i].name)})
		i = max(i+1, firstFrom(marks, t.view.timeAt(t.view.x(marks[i].time)+pole)))
	}
	for _, m := range t.markers[firstFrom(t.markers, from):firstFrom(t.markers, to)] {
		flags = append(flags, flag{marker: m, label: "marker " + m.name})
	}
	slices.SortStableFunc(flags, func(a, b flag) int { return cmp.Compare(a.time, b.time) })
	next := t.view.left + t.view.width + gutter
	for i := len(flags) - 1; i >= 0; i-- {
		x := t.view.x(flags[i].time)
		flags[i].box = ink.B(x, 0, max(min(pole+4+u.Measure(flags[i].name, ui.Small(u.Note)), next-x-2), pole), stripHeight)
		next = x
	}
	return flags
}

func (t *Timeline) runMarkerButtons(u *ui.Context, b ink.Box) {
	toggle := ui.Button{Label: "Marker", Tip: "Add a marker at the playhead (M)", Glyph: flagGlyph}
	if _, toggle.On = t.markerHere(); toggle.On {
		toggle.Tip = "Remove this marker (M)"
	}
	b.TakeRight(4)
	b = b.TakeRight(3 * 20)
	narrow := func(button ui.Button) bool {
		button.Bare, button.Quiet = true, true
		return u.Button(b.TakeLeft(20), button)
	}
	if narrow(ui.Button{Label: "Previous marker", Tip: "Previous marker (Up)", Glyph: earlierGlyph}) {
		t.toMarker(-1)
	}
	if narrow(toggle) {
		t.toggleMarker()
	}
	if narrow(ui.Button{Label: "Next marker", Tip: "Next marker (Down)", Glyph: laterGlyph}) {
		t.toMarker(1)
	}
}

// runFlags draws the script's marks as pennants, and the user's as square flags.
func (t *Timeline) runFlags(u *ui.Context, strip ink.Box) {
	for _, f := range t.plot.flags {
		b := f.box.By(0, strip.Y)
		s, color, at := u.Area(f.label, b.Pad(-1, 0)), u.Dim, ink.P(b.X, b.Y+3)
		if s.Hovered {
			color = u.Bright
		}
		if f.entry == nil || f.entry == t.session.Selected {
			color = u.Accent
		}
		u.Rect(ink.B(at.X-0.5, at.Y, 1, b.H-3), ink.Flat(color))
		if f.entry != nil {
			u.Fill([]ink.Pt{at, at.By(8, 4), at.By(0, 8)}, ink.Flat(color))
		} else {
			u.Rect(ink.B(at.X, at.Y, 7, 7), ink.Flat(color))
		}
		if name := ink.B(b.X+11, b.Y, b.W-11, b.H); name.W > 24 || name.W >= u.Measure(f.name, ui.Small(u.Note)) {
			u.Label(name, f.name, ui.Small(u.Note).In(color))
		}
		t.workFlag(u, f.marker, b, s)
	}
}

func (t *Timeline) workFlag(u *ui.Context, m marker, b ink.Box, s ui.State) {
	switch {
	case !s.Hovered:
	case m.entry != nil && s.Pressed:
		t.session.Select(m.entry)
	case m.entry != nil:
		u.Tip(b, s, describe(m.entry))
	case s.Twice:
		t.askName(m.name)
	case s.Pressed:
		t.seek(m.time)
	default:
		u.Tip(b, s, "Your marker at "+ui.Timecode(m.time)+". Double-click to name or remove it.")
	}
}
