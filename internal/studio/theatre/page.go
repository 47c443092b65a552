package theatre

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const rowHeight = 30

// page lays a tab's controls one under another.
type page struct {
	*ui.Context
	box ink.Box
}

func (p *page) row() ink.Box { return p.box.TakeTop(rowHeight) }

func (p *page) heading(text string) {
	p.box.TakeTop(ui.Gap)
	p.Label(p.box.TakeTop(24).Pad(ui.Gap, 0), text, p.Caption)
}

func (p *page) note(text string) {
	p.box.TakeTop(4)
	inner := p.box.Pad(ui.Gap, 0)
	p.Paragraph(&inner, text, p.Note.In(p.Faint))
	p.box.TakeTop(inner.Y - p.box.Y + 4)
}

func (p *page) button(b ui.Button) bool {
	p.box.TakeTop(4)
	return p.Button(p.row().Pad(ui.Gap, 0), b)
}
