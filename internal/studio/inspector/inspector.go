// Package inspector holds the panels that explain a scene: why something happened, the log, the values, and the frames' cost.
package inspector

import (
	"context"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// job is work in the background, of which only the latest counts. The zero job has none.
type job struct{ stop context.CancelFunc }

// start runs work, and then what that returns on the window's goroutine, unless ctx has ended by then.
func (j *job) start(sh *shell.Shell, work func(ctx context.Context) (finish func())) {
	if j.stop != nil {
		j.stop()
	}
	ctx, stop := context.WithCancel(sh.Session.Context)
	j.stop = stop
	go func() { sh.PostUnlessDone(ctx, work(ctx)) }()
}

// page scrolls content whose height is known only once it has been drawn.
type page struct {
	ui.Scroll
	height float32
}

// run gives draw a column, to take what it uses off.
func (p *page) run(u *ui.Context, b ink.Box, label string, draw func(column *ink.Box)) {
	u.Scroll(b, label, &p.Scroll, p.height, func(content ink.Box) {
		column := ink.B(content.X+ui.Margin, content.Y, content.W-2*ui.Margin, 1e5)
		draw(&column)
		if height := float32(int(column.Y-content.Y+0.5)) + ui.Margin; height != p.height {
			p.height = height
			u.WakeIn(0)
		}
	})
}

// caption starts a part of a page, and returns what is left of its line.
func caption(u *ui.Context, b *ink.Box, text string) ink.Box {
	b.TakeTop(ui.Margin)
	line := b.TakeTop(22)
	line.TakeLeft(u.Label(line, text, u.Caption) + ui.Gap)
	return line
}

// figure draws a row with a name and a value.
func figure(u *ui.Context, b ink.Box, name, value string) {
	b.TakeLeft(u.Label(b, name, u.Note) + ui.Margin)
	u.Label(b, value, u.Code.Right())
}

func awaitSurvey(u *ui.Context, b ink.Box) {
	u.Vacant(b, ui.Hourglass, "Running the scene", "Its log appears here once it has been run to the end.")
}

// excerpt draws as much of a text as a box holds, and an ellipsis if there is more.
func excerpt(u *ui.Context, b ink.Box, text string, t ink.Type) {
	lines := u.Wrap(text, b.W, t)
	for i := 0; i < len(lines) && b.H >= ui.Leading(t); i++ {
		line := lines[i]
		if b.H < 2*ui.Leading(t) && i+1 < len(lines) {
			line += " " + lines[i+1] // which Label cuts
		}
		u.Label(b.TakeTop(ui.Leading(t)), line, t)
	}
}
