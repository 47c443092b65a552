package compare

import (
	"cmp"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	headHeight, deskHeight = 32, 98
	gutter, tagHeight      = 4, 18

	// lateAfter is how long the pictures may wait for each other before that is owned up to.
	lateAfter = 300 * time.Millisecond
)

func letter(side int) string { return string(rune('A' + side)) }

// Run covers a room with two pictures and their controls. own is the picture that would be there, with no Area.
func (c *Compare) Run(u *ui.Context, room ink.Box, own easel.Picture) {
	c.follow(u.In.Now)
	var head, desk ink.Box
	if !c.shell.Prefs.Panels.Clean {
		head, desk = room.TakeTop(headHeight), room.TakeBottom(min(deskHeight, room.H/2))
	}
	shape, frames := u.Screen.W/u.Screen.H, [2]ink.Box{}
	for i := range frames {
		if frames[i] = shell.Fit(room, shape); !c.wiping {
			frames[i] = shell.Fit(room.Cell(i, 2, gutter), shape)
		}
	}
	both := frames[0]
	both.W = frames[1].X + frames[1].W - both.X
	shell.Surround(u, room, both)
	parts := frames
	if c.wiping {
		parts[0] = parts[1].TakeLeft(both.W * c.wipe)
	} else {
		u.Rect(ink.B(frames[0].X+frames[0].W, both.Y, both.W-2*frames[0].W, both.H), ink.Flat(u.Ground))
	}
	for i := range c.sides {
		u.Scope(letter(i), func() { c.show(u, i, frames[i], parts[i], own) })
		c.tag(u, i, ink.B(parts[i].X, max(parts[i].Y-tagHeight-2, room.Y), parts[i].W, tagHeight))
	}
	if c.wiping {
		c.runWipe(u, both)
	}
	if desk.H > 0 {
		u.Rect(desk, ink.Flat(u.Panel))
		u.Rect(desk.TakeTop(1), ink.Flat(u.Rule))
		u.Rect(desk.Centre(1, desk.H), ink.Flat(u.Rule))
		for i := range c.sides {
			half := desk.Cell(i, 2, 0)
			u.Scope(letter(i), func() { u.Clip(half, func() { c.runDesk(u, i, half.Pad(ui.Gap, 6)) }) })
		}
		c.runHead(u, head)
	}
	if c.Active() {
		c.follow(u.In.Now) // with what has just been chosen
	}
}

// show hangs a side's picture in a frame, of which a part is seen; or says there why it has none.
func (c *Compare) show(u *ui.Context, i int, frame, part ink.Box, p easel.Picture) {
	s, open := &c.sides[i], c.asked.isOpen(i)
	p.Area, p.Colours = u.Pixels(frame), s.colours
	p.Wiped = u.Pixels(part).Min.X - p.Area.Min.X
	switch {
	case open:
		p.Frame = c.seen()
		c.shell.Easel.Hang(p)
	case s.shown.Renderer != nil:
		p.Renderer, p.Frame = s.shown.Renderer, s.shown.frame
		c.shell.Easel.Hang(p)
	default:
		u.Rect(part, ink.Flat(u.Panel))
	}
	u.Clip(part, func() {
		switch {
		case open:
		case !c.current():
			u.Rect(part, ink.Flat(u.Ground.Fade(0.6)))
			u.Label(part, "Loading…", u.Body.Centred())
		case s.faults != nil:
			b := part.Inset(ui.Gap)
			b.TakeTop(24)
			u.Label(b.TakeTop(22), "This side does not load", u.Strong.In(u.Bad))
			if at, clicked := s.faults.Run(u, b.Pad(0, 2)); clicked && source.Editable(at) {
				c.shell.Edit(at)
			}
		}
	})
}

// tag names a side at the left of a line, or in a wipe the second at the right. That is above the picture if there is room, clear of its HUD.
func (c *Compare) tag(u *ui.Context, i int, b ink.Box) {
	s, text := &c.sides[i], packsName(c.sides[i].packs)
	if tier := cmp.Or(s.tier, s.shown.tier); tier != "" {
		text = tier + ", " + text
	}
	// The colours go first, since a wipe has little room and cuts the end.
	if d := s.colours.Simulate; d != "" && d != "none" {
		text = "seen with " + string(d) + ", " + text
	}
	if d := s.colours.Palette; d != "" && d != "none" {
		text = string(d) + " palette, " + text
	}
	width := max(min(u.Measure(text, u.Note)+34, b.W), 20)
	if c.wiping && i == 1 {
		b = b.TakeRight(width)
	}
	b.W = width
	u.Fill(b.Round(4), ink.Flat(u.Ground.Fade(0.85)))
	badge(u, b.TakeLeft(20), i)
	u.Label(b.Pad(6, 0), text, u.Note.In(u.Bright))
}

func badge(u *ui.Context, b ink.Box, side int) {
	u.Fill(b.Round(4), ink.Flat([...]units.Color{u.Accent, u.Info}[side]))
	u.Label(b, letter(side), u.Strong.In(u.Ground).Centred())
}

func (c *Compare) runWipe(u *ui.Context, frame ink.Box) {
	const step = 0.05
	grip := ink.B(frame.X+frame.W*c.wipe-12, frame.Y, 24, frame.H)
	s, was := u.Control("Wipe's edge", grip), c.wipe
	switch {
	case s.Held && !s.Pressed:
		c.wipe = (u.Pointer.X - frame.X) / frame.W
	case s.Focused && u.Moved(ui.Left):
		c.wipe -= step
	case s.Focused && u.Moved(ui.Right):
		c.wipe += step
	}
	if c.wipe = min(max(c.wipe, 0.02), 0.98); c.wipe != was {
		u.WakeIn(0)
	}
	if s.Hovered || s.Held {
		c.shell.Mouse.Shape = ebiten.CursorShapeEWResize
	}
	u.Rect(grip.Centre(2, grip.H), ink.Flat(u.Bright))
	u.Disc(grip.Mid(), 12, ink.Flat(u.Bright))
	u.Glyph(ui.ChevronLeft, grip.Mid().By(-4, 0), 12, u.Ground)
	u.Glyph(ui.ChevronRight, grip.Mid().By(4, 0), 12, u.Ground)
	u.Ring(grip.Centre(28, 28), s)
}

func (c *Compare) runHead(u *ui.Context, b ink.Box) {
	u.Rect(b, ink.Flat(u.Ground))
	b = b.Pad(ui.Gap, 4)
	shut := b.TakeRight(ui.Row + 2)
	b.TakeRight(ui.Gap)
	layouts := b.TakeRight(170)
	if u.Button(layouts.TakeLeft(106), ui.Button{Label: "Side by side", On: !c.wiping, Quiet: true}) {
		c.wiping = false
	}
	if u.Button(layouts, ui.Button{Label: "Wipe", On: c.wiping, Quiet: true, Tip: "One picture, with an edge to drag"}) {
		c.wiping = true
	}
	b.TakeLeft(4)
	b.TakeLeft(u.Label(b, "COMPARE", u.Caption) + ui.Margin)
	world, _ := c.seen().Worlds()
	b.TakeLeft(u.Label(b, "tick "+strconv.Itoa(int(world.Tick)), u.Code.In(u.Dim)) + ui.Margin)
	if wait := lateAfter - u.In.Now.Sub(c.behind); !c.behind.IsZero() && wait > 0 {
		u.WakeIn(wait)
	} else if !c.behind.IsZero() && c.current() {
		u.Label(b, "Catching up with the playhead…", u.Note.In(u.Accent))
	}
	if u.Button(shut, ui.Button{Label: "Stop comparing", Glyph: ui.Cross, Bare: true, Quiet: true, Tip: "Stop comparing (C)"}) {
		c.Toggle()
	}
}
