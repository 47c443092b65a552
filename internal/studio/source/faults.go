package source

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	quoteHeight = 28
	mostLines   = 6 // of a message
)

// Faults is a list of what is wrong with some files: for each error its place, its message, and its line.
type Faults struct {
	faults []fault
	width  float32 // that the messages are wrapped for
	scroll ui.Scroll
}

type fault struct {
	yamldoc.Error
	quoted  []Line
	wrapped []string
}

// NewFaults lists the yamldoc.Errors in err, or else err itself.
func NewFaults(err error) *Faults {
	all, ok := errors.AsType[yamldoc.Errors](err)
	if !ok {
		all = yamldoc.Errors{{Message: err.Error()}}
	}
	l := &Faults{}
	for _, e := range all {
		l.faults = append(l.faults, fault{Error: e, quoted: Quote(e.Pos, 0, 0)})
	}
	return l
}

// Len counts the errors.
func (l *Faults) Len() int { return len(l.faults) }

// First returns the first of them. Its Pos has no File if it is about none.
func (l *Faults) First() yamldoc.Error { return l.faults[0].Error }

// Height returns what the list needs at a width, so as not to scroll.
func (l *Faults) Height(u *ui.Context, width float32) (height float32) {
	for i := range l.faults {
		f := &l.faults[i]
		if width != l.width {
			f.wrapped = u.Wrap(f.Message, width-3*ui.Margin, u.Body)
			f.wrapped = f.wrapped[:min(len(f.wrapped), mostLines)]
		}
		height += f.height(u)
	}
	l.width = width
	return height
}

func (f *fault) height(u *ui.Context) float32 {
	height := 2*ui.Gap + float32(len(f.wrapped))*ui.Leading(u.Body)
	if f.Pos.File != nil {
		height += ui.Leading(u.Code)
	}
	if len(f.quoted) > 0 {
		height += quoteHeight + 6
	}
	return height
}

// Run draws the list, and returns the place of an error that was clicked, to Edit.
func (l *Faults) Run(u *ui.Context, b ink.Box) (at yamldoc.Pos, clicked bool) {
	u.Scroll(b, "Errors", &l.scroll, l.Height(u, b.W), func(content ink.Box) {
		for i := range l.faults {
			f := &l.faults[i]
			row := content.TakeTop(f.height(u))
			if row.Y > b.Y+2*b.H || row.Y+row.H < b.Y-b.H { // those just out of sight are there for the focus to move to
				continue
			}
			if i > 0 {
				u.Rect(ink.B(row.X+ui.Margin, row.Y, row.W-2*ui.Margin, 1), ink.Flat(u.Rule))
			}
			if f.run(u, row, i+1) {
				at, clicked = f.Pos, true
			}
		}
	})
	return at, clicked
}

func (f *fault) run(u *ui.Context, row ink.Box, number int) (clicked bool) {
	var s ui.State
	if Editable(f.Pos) {
		s = u.Control(fmt.Sprint("Error ", number), row.Inset(3))
		u.Ring(row.Inset(3), s)
	}
	b := row.Pad(ui.Margin, ui.Gap)
	if f.Pos.File != nil {
		head := b.TakeTop(ui.Leading(u.Code))
		if s.Hovered || s.Ringed {
			u.Fill(row.Inset(3).Round(ui.Corner), ink.Flat(u.Raised))
			head.TakeRight(u.Label(head, "Open in the editor", u.Note.In(u.Accent).Right()) + ui.Margin)
		}
		u.Label(head, Tail(f.Pos.String(), int(head.W/advance(u))), u.Code.In(u.Bad))
	}
	for _, line := range f.wrapped {
		u.Label(b.TakeTop(ui.Leading(u.Body)), line, u.Body)
	}
	for _, line := range f.quoted {
		well := b.TakeBottom(quoteHeight)
		u.Fill(well.Round(4), ink.Flat(u.Ground))
		well = well.Pad(ui.Gap, 0)
		well.TakeBottom(4)
		u.Label(well.TakeLeft(advance(u)*float32(len(strconv.Itoa(line.Number))+2)), strconv.Itoa(line.Number), u.Code.In(u.Faint))
		if x, seen := line.Draw(u, well, u.Code.In(u.Dim)); seen && f.Pos.Column > 0 {
			y := well.Y + well.H - 4
			u.Fill([]ink.Pt{ink.P(x, y), ink.P(x+4, y+5), ink.P(x-4, y+5)}, ink.Flat(u.Bad))
		}
	}
	return s.Clicked
}

// Tail shortens a path to so many characters, and keeps its end.
func Tail(path string, most int) string {
	if runes := []rune(path); len(runes) > most && most > 1 {
		return "…" + string(runes[len(runes)-most+1:])
	}
	return path
}
