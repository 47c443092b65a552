package front

import (
	_ "embed" // for the tips
	"slices"
	"strings"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// tips holds those that suit any cell, one to a line.
//
//go:embed tips.txt
var tips string

// Stage is a part of the work of opening a scene.
type Stage int

// The Stages. Sounding goes on beside the two after it.
const (
	Reading Stage = iota
	Sounding
	Building
	Drawing
	stages
)

// Loading is the screen that stands while a scene loads. Whoever loads it keeps its fields up to date.
type Loading struct {
	Title  string
	Cell   *engine.Cell // nil until it is known
	Clips  bool         // it is cut from other scenes
	Done   [stages]bool
	Sheer  bool // the scene is in view beneath it, as a shell.Dialog; until then it is a shell.Page
	Paused bool // the user has asked that the scene not start
	// Struck is the keys that were meant for the scene: those that came while it was in view, and had no use here.
	Struck []input.Key

	shell  *shell.Shell
	giveUp func()
	began  time.Time
}

// NewLoading returns one that calls giveUp if the user does.
func NewLoading(sh *shell.Shell, scene string, giveUp func()) *Loading {
	l, stock := &Loading{Title: library.Entry{Name: scene}.Base(), shell: sh, giveUp: giveUp}, sh.Library.Held()
	if i := slices.IndexFunc(stock.Scenes, func(e library.Entry) bool { return e.Name == scene }); i >= 0 {
		e := stock.Scenes[i]
		l.Title, l.Cell, l.Clips = e.Label(), stock.Cell(e.Cell), e.Clips
	}
	return l
}

// Run implements shell.Screen.
func (l *Loading) Run(u *ui.Context) {
	if l.began.IsZero() {
		l.began = u.In.Now
	}
	if !l.Sheer {
		l.drawPage(u)
	}
	u.Flush()
	hold := "Open paused"
	if l.Paused {
		hold = "It will open paused"
	}
	foot := runFoot(u, prompt{"Escape", "PadB", "Give up", l.giveUp}, prompt{"Space", "PadX", hold, func() { l.Paused = !l.Paused }})
	l.drawStages(u, foot.TakeRight(620))
	if u.Took("Q") {
		l.shell.Quitting = true
	}
	// Enter and PadA may be a second press of what chose the scene.
	if keys := u.In.Keys; l.Sheer && len(keys) > 0 && !u.Took("Enter", "PadA") && u.Took(keys[0].Name) {
		l.Struck = append(l.Struck, keys[0])
	}
}

func (l *Loading) drawPage(u *ui.Context) {
	const tipStays = 6 * time.Second
	stood := u.In.Now.Sub(l.began)
	drawBackdrop(u, func(b ink.Box) { l.drawArt(u, b, stood) })
	room := page(u)
	column, above, color := room.TakeLeft(420), "LOADING", u.Accent
	all := strings.Split(strings.TrimSpace(tips), "\n")
	if l.Cell != nil && !l.Clips {
		above, color = strings.ToUpper(library.Name(l.Cell)), l.Cell.Accent
	}
	drawLogo(u, ink.P(column.X+24, 60), 26)
	column = column.Centre(column.W, 300)
	u.Label(column.TakeTop(24), above, sized(u.Caption, 12).In(color).Spaced(1.6))
	title := sized(u.Display, 40).Spaced(-0.6)
	lines := u.Wrap(l.Title, column.W, title)
	if len(lines) > 2 {
		lines = []string{lines[0], strings.Join(lines[1:], " ")}
	}
	for _, line := range lines {
		u.Label(column.TakeTop(48), line, title)
	}
	u.Rect(column.TakeTop(56).Centre(column.W, 1), ink.Across(column, color.Fade(0.6), color.Fade(0)))

	// The cell's own tips take every other turn. A quick load has time for one tip, so which comes first goes by the clock.
	turn := int(l.began.UnixMilli()%1000) + int(stood/tipStays)
	if l.Cell != nil && !l.Clips && len(l.Cell.Tips) > 0 && turn%2 == 0 {
		all = l.Cell.Tips
	}
	u.Label(column.TakeTop(22), "TIP", u.Caption)
	column.W -= 60
	u.Paragraph(&column, all[turn/2%len(all)], sized(u.Body, 15).In(u.Dim))
	u.WakeIn(tipStays - stood%tipStays)
}

// drawArt has no picture decoded for a brief load, which that would delay.
func (l *Loading) drawArt(u *ui.Context, b ink.Box, stood time.Duration) {
	const brief = 2 * time.Second
	switch {
	case l.Cell == nil:
	case stood < brief && !l.shell.Library.HasPhoto(l.Cell):
		u.Rect(b, ink.Ramp(b.At(1, 0), u.Panel.Mix(l.Cell.Accent, 0.34), b.At(0, 1), u.Panel))
		u.WakeIn(brief - stood)
	case l.Clips:
		drawMosaic(u, l.shell, b, 2)
	default:
		drawArt(u, l.shell, l.Cell, b.Cut(0), b, 1)
	}
}

// drawStages shows which are done, which are under way and which are to come. Nothing in it moves by the clock.
func (l *Loading) drawStages(u *ui.Context, b ink.Box) {
	for i, name := range [stages]string{"Reading the scene", "Decoding sound", "Building the stage", "First picture"} {
		cell, waitsFor := b.Cell(i, int(stages), ui.Gap), [stages]Stage{Sounding: Reading, Building: Reading, Drawing: Building}[i]
		bar, at, color := ink.B(cell.X, cell.Y, cell.W, 2), cell.TakeLeft(20).At(0.35, 0.5), u.Faint
		switch {
		case l.Done[i]:
			color = u.Dim
			u.Rect(bar, ink.Flat(u.Accent))
			u.Glyph(ui.Tick, at, 13, u.Good)
		case Stage(i) == Reading || l.Done[waitsFor]:
			color = u.Bright
			u.Rect(bar, ink.Flat(u.Accent.Fade(0.3)))
			u.Disc(at, 4, ink.Flat(u.Accent))
		default:
			u.Loop(ink.Circle(at, 3.5), 1, ink.Flat(u.Faint))
		}
		u.Label(cell, name, u.Note.In(color))
	}
}
