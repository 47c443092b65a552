package ui

import "github.com/v4preview/v4preview/internal/ink"

// PageRow is the height of a control on a Page.
const PageRow = 30

// Page lays a tab's controls one under another.
type Page struct {
	*Context
	Rest ink.Box // the room that is left
}

// Row takes the room for one control.
func (p *Page) Row() ink.Box { return p.Rest.TakeTop(PageRow) }

// AddHeading begins a group of controls.
func (p *Page) AddHeading(text string) {
	p.Rest.TakeTop(Gap)
	p.Label(p.Rest.TakeTop(24).Pad(Gap, 0), text, p.Caption)
}

// AddNote sets a faint paragraph.
func (p *Page) AddNote(text string) {
	p.Rest.TakeTop(4)
	inner := p.Rest.Pad(Gap, 0)
	p.Paragraph(&inner, text, p.Note.In(p.Faint))
	p.Rest.TakeTop(inner.Y - p.Rest.Y + 4)
}

// AddButton runs one as wide as the Page, and reports whether it was pressed.
func (p *Page) AddButton(b Button) bool {
	p.Rest.TakeTop(4)
	return p.Button(p.Row().Pad(Gap, 0), b)
}
