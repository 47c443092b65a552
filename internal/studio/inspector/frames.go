package inspector

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// figuresEvery is how often the figures of a playing show change: slowly enough to be read.
const figuresEvery = 250 * time.Millisecond

// Frames shows what the latest frames cost, and what was in them.
type Frames struct {
	shell   *shell.Shell
	page    page
	timings []easel.Timing
	line    []ink.Pt // scratch

	spreads [3]spread // by series
	load    map[string]string
	readAt  time.Time
	readOf  presentation.Frame
}

// spread sums up one series of times, in milliseconds.
type spread struct{ median, p99, worst float32 }

type series struct {
	name, tip string
	color     units.Color
	of        func(easel.Timing) time.Duration
}

func allSeries(u *ui.Context) [3]series {
	return [...]series{
		{"Between frames", "From the start of one frame to the next, with the graphics driver's time and any wait for the display", u.Bright,
			func(t easel.Timing) time.Duration { return t.Gap }},
		{"Picture", "The studio's own time to build the world and its HUD", u.Info, func(t easel.Timing) time.Duration { return t.Picture }},
		{"Panels", "Its own time for everything over and around the picture", u.Accent, func(t easel.Timing) time.Duration { return t.Panels }},
	}
}

func milliseconds(d time.Duration) float32 { return float32(d.Seconds() * 1000) }

// NewFrames returns that of the open scene.
func NewFrames(sh *shell.Shell) *Frames { return &Frames{shell: sh, load: map[string]string{}} }

// Run implements shell.Panel.
func (f *Frames) Run(u *ui.Context, b ink.Box) {
	count := len(f.timings)
	f.timings = f.shell.Easel.Timings.Append(f.timings[:0])
	if view := &f.shell.Session.View; view.Paused || view.Ended || count == 0 || u.In.Now.Sub(f.readAt) >= figuresEvery {
		f.read(u, view.Frame)
	}
	f.page.run(u, b, "Figures", func(b *ink.Box) {
		b.TakeTop(ui.Margin)
		if len(f.timings) == 0 {
			box := b.TakeTop(170)
			u.Fill(box.Round(ui.Corner), ink.Flat(u.Ground))
			u.Vacant(box, ui.Play, "No frames yet", "Play the scene, and the time that each one takes is drawn here.")
		} else {
			f.drawTimes(u, b)
		}
		f.drawLoad(u, b)
	})
}

func (f *Frames) read(u *ui.Context, frame presentation.Frame) {
	f.readAt = u.In.Now
	times := make([]float32, len(f.timings))
	for i, s := range allSeries(u) {
		for j, t := range f.timings {
			times[j] = milliseconds(s.of(t))
		}
		if slices.Sort(times); len(times) > 0 {
			rank := func(percent int) float32 { return times[(len(times)*percent+99)/100-1] }
			f.spreads[i] = spread{rank(50), rank(99), rank(100)}
		}
	}
	if frame == f.readOf {
		return
	}
	f.readOf = frame
	for _, r := range frame.Readings(-1) {
		switch r.Name {
		case "vfx.particles", "vfx.systems", "vfx.tier", "mix.voices", "mix.voices_silenced":
			f.load[r.Name] = r.Read(frame).String()
		}
	}
}

func (f *Frames) drawTimes(u *ui.Context, b *ink.Box) {
	top := b.TakeTop(30)
	top.TakeLeft(u.Label(top, fmt.Sprintf("%.0f fps", 1000/max(f.spreads[0].median, 0.01)), u.Title) + ui.Gap)
	u.Label(top.By(0, 3), fmt.Sprintf("the median of the last %d frames", len(f.timings)), u.Note.In(u.Faint))
	b.TakeTop(4)
	f.drawGraph(u, b.TakeTop(170))
	b.TakeTop(ui.Gap)
	columns := func(row ink.Box, t ink.Type, cells ...string) {
		for _, cell := range slices.Backward(cells) {
			u.Label(row.TakeRight(62), cell, t.Right())
		}
	}
	head := b.TakeTop(20)
	u.Label(head, "MILLISECONDS", u.Caption)
	columns(head, u.Caption, "MEDIAN", "P99", "WORST")
	for i, s := range allSeries(u) {
		row, spread := b.TakeTop(22), f.spreads[i]
		u.Tip(row, u.Area(s.name, row), s.tip)
		u.Rect(row.TakeLeft(12).Centre(12, 3), ink.Flat(s.color))
		u.Label(row.By(ui.Gap, 0), s.name, u.Note)
		columns(row, u.Code, fmt.Sprintf("%.1f", spread.median), fmt.Sprintf("%.1f", spread.p99), fmt.Sprintf("%.1f", spread.worst))
	}
}

// drawGraph draws the newest frame at the right. Its scale doubles until nearly all of them fit.
func (f *Frames) drawGraph(u *ui.Context, b ink.Box) {
	ceiling := float32(40)
	for ceiling < f.spreads[0].p99 {
		ceiling *= 2
	}
	u.Fill(b.Round(ui.Corner), ink.Flat(u.Ground))
	b = b.Pad(6, ui.Gap)
	axis := b.TakeRight(44)
	height := func(ms float32) float32 { return 1 - min(ms/ceiling, 1) }
	u.Label(ink.B(axis.X, b.Y-3, axis.W, 12), fmt.Sprintf("%.0f ms", ceiling), u.Caption.Spaced(0).Right())
	for _, guide := range [...]struct {
		fps   int
		color units.Color
	}{{60, u.Good}, {30, u.Bad}} {
		y := b.At(0, height(1000/float32(guide.fps))).Y
		if u.Rect(ink.B(b.X, y, b.W, 1), ink.Flat(guide.color.Fade(0.45))); ceiling <= 160 || guide.fps == 30 {
			u.Label(ink.B(axis.X, y-6, axis.W, 12), strconv.Itoa(guide.fps)+" fps", u.Caption.Spaced(0).In(guide.color).Right())
		}
	}
	pitch := 1 / float32(max(len(f.timings)-1, 60))
	for _, s := range allSeries(u) {
		f.line = f.line[:0]
		for i, t := range f.timings {
			f.line = append(f.line, b.At(1-float32(len(f.timings)-1-i)*pitch, height(milliseconds(s.of(t)))))
		}
		u.Line(1.25, ink.Flat(s.color), f.line...)
	}
}

func (f *Frames) drawLoad(u *ui.Context, b *ink.Box) {
	s := f.shell.Session
	row := func(name, value string) { figure(u, b.TakeTop(20), name, value) }
	caption(u, b, "PICTURE")
	if size, pictures := s.Renderer.WorldSize(), f.shell.Easel.Pictures(); size.Y > 0 && len(pictures) > 0 {
		area := pictures[0].Area.Size()
		row("World drawn at", fmt.Sprintf("%d×%d, %d%%", size.X, size.Y, (100*size.Y+area.Y/2)/area.Y))
		row("Shown at", fmt.Sprintf("%d×%d", area.X, area.Y))
	}
	row("Quality tier", f.load["vfx.tier"])
	row("Effects running", f.load["vfx.systems"])
	row("Particles", f.load["vfx.particles"])
	caption(u, b, "SOUND")
	row("Voices heard", f.load["mix.voices"])
	row("Voices over the budget", f.load["mix.voices_silenced"])
	underruns := s.Deck.Underruns()
	row("Underruns: the show was late", strconv.Itoa(underruns.Show))
	row("Underruns: the device ran dry", strconv.Itoa(underruns.Device))
}
