package theatre

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/coach"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// coaching is the tab in which a coach draws on the picture.
type coaching struct {
	shell   *shell.Shell
	session *session.Session
	nib     coach.Stroke     // what the next stroke will be, but for its frame and its points
	history []*coach.Drawing // after each change; the scene's own comes before them all
	hand    hand
}

func newCoaching(sh *shell.Shell) *coaching {
	c := &coaching{shell: sh, session: sh.Session, nib: coach.Stroke{Tool: coach.Pen, Color: coach.Inks()[0], Width: coach.UsualWidth, For: coach.UsualLife}}
	c.session.Saves(func() []yamldoc.Pair {
		if len(c.history) == 0 {
			return nil
		}
		return []yamldoc.Pair{c.drawing().Node().As("strokes")}
	})
	return c
}

func (c *coaching) drawing() *coach.Drawing {
	if len(c.history) == 0 {
		return c.session.View.Scene.Drawing()
	}
	return c.history[len(c.history)-1]
}

func (c *coaching) dress(p *easel.Picture) {
	if len(c.history) > 0 {
		p.Frame = p.Frame.Coached(c.drawing())
	}
}

// role returns who the user is at the picture.
func (c *coaching) role() coach.Role {
	if c.session.View.Scene.ReadOnly() != nil {
		return coach.Spectator
	}
	if c.session.Deck.Steered() {
		return coach.Player
	}
	return coach.Coach
}

func (c *coaching) paused() bool { return c.session.View.Paused || c.session.View.Ended }

// refused tells the user of an error, if there is one.
func (c *coaching) refused(err error) bool {
	if err != nil {
		c.shell.Say(ui.Sentence(err.Error()))
	}
	return err != nil
}

// add makes a stroke of some points, on the frame in view.
func (c *coaching) add(points []coach.Point) {
	s := c.nib
	world, _ := c.session.View.Frame.Worlds()
	s.At, s.By, s.Paused, s.Points = world.Tick.Time(), c.role(), c.paused(), points
	if d, err := c.drawing().With(s); !c.refused(err) {
		if c.history = append(c.history, d); !c.session.View.Scene.Settings.Strokes {
			c.shell.Say("It is kept, but the setting strokes hides it")
		}
	}
}

func (c *coaching) undo() {
	switch {
	case c.refused(coach.MayDraw(c.role(), true)):
	case len(c.history) == 0:
		c.shell.Say("There is nothing to undo")
	default:
		c.history = c.history[:len(c.history)-1]
	}
}

// erase takes out the strokes that are on the picture, or all of them.
func (c *coaching) erase(all bool) {
	was := c.drawing()
	shown, kept := c.session.View.Frame.Coached(was).Strokes(), &coach.Drawing{}
	for i := range was.Strokes {
		if !all && !slices.ContainsFunc(shown, func(s coach.Shown) bool { return s.Stroke == &was.Strokes[i] }) {
			kept.Strokes = append(kept.Strokes, was.Strokes[i])
		}
	}
	if !c.refused(coach.MayDraw(c.role(), true)) && len(kept.Strokes) < len(was.Strokes) {
		c.history = append(c.history, kept)
	}
}

func (c *coaching) commands() []shell.Command {
	return []shell.Command{{Keys: []string{"Ctrl+Z"}, Does: "Undo the coach's last change", Do: c.undo}}
}

func (c *coaching) run(p *ui.Page) {
	c.runNib(p)
	p.AddHeading("DRAWING")
	p.Rest.TakeTop(4)
	row := p.Row().Pad(ui.Gap, 0)
	if p.Button(row.Cell(0, 3, 6), ui.Button{Label: "Undo", Tip: "Undo the last change (Ctrl+Z)"}) {
		c.undo()
	}
	if p.Button(row.Cell(1, 3, 6), ui.Button{Label: "Clear", Tip: "Take out the strokes that are on the picture"}) {
		c.erase(false)
	}
	if p.Button(row.Cell(2, 3, 6), ui.Button{Label: "Clear all", Tip: "Take out every stroke"}) {
		c.erase(true)
	}
	if p.AddButton(ui.Button{Label: "Draw by gamepad", Glyph: ui.Gamepad, On: c.hand.byPad}) && !c.refused(coach.MayDraw(c.role(), true)) {
		c.session.Deck.Pause()
		c.hand = hand{byPad: !c.hand.byPad, aim: ink.P(0.5, 0.5)}
		p.Blur()
	}
	if err := coach.MayDraw(c.role(), c.paused()); err != nil {
		p.AddNote(ui.Sentence(err.Error()) + ".")
	} else {
		p.AddNote("Drag on the picture to draw. F5 saves the drawing with a replay.")
	}
	c.runFrames(p)
}

// runNib has what the next stroke will look like.
func (c *coaching) runNib(p *ui.Page) {
	p.AddHeading("STROKE")
	row := p.Row().Pad(ui.Gap, 0)
	if p.Button(row.Cell(0, 2, 6), ui.Button{Label: "Pen", Glyph: ui.Pencil, On: c.nib.Tool == coach.Pen}) {
		c.nib.Tool = coach.Pen
	}
	if p.Button(row.Cell(1, 2, 6), ui.Button{Label: "Arrow", Glyph: arrowGlyph, On: c.nib.Tool == coach.Arrow}) {
		c.nib.Tool = coach.Arrow
	}
	p.Rest.TakeTop(ui.Gap)
	row = p.Row().Pad(ui.Gap, 0)
	for i, color := range coach.Inks() {
		b := row.Cell(i, len(coach.Inks()), 6)
		s := p.Control(ui.Sentence(string(color)), b)
		if s.Clicked {
			c.nib.Color = color
		}
		p.Highlight(b, s)
		if p.Disc(b.Mid(), 8.5, ink.Flat(color.Color())); color == c.nib.Color {
			p.Loop(ink.Circle(b.Mid(), 12.5), 2, ink.Flat(p.Bright))
		}
		p.Tip(b, s, ui.Sentence(string(color)))
	}
	p.Rest.TakeTop(4)
	width, life := float64(c.nib.Width), c.nib.For.Seconds()
	if p.Dial(p.Row(), "Width", fmt.Sprint(width), ui.Range{Least: coach.Thinnest, Most: coach.Thickest, Step: 1, Usual: coach.UsualWidth}, &width) {
		c.nib.Width = float32(width)
	}
	if p.Dial(p.Row(), "Shows for", fmt.Sprint(life, " s"), ui.Range{Least: 0.5, Most: 15, Step: 0.5, Usual: coach.UsualLife.Seconds()}, &life) {
		c.nib.For = units.FromSeconds(life)
	}
}

// runFrames lists the frames that have been drawn on. A click goes to one.
func (c *coaching) runFrames(p *ui.Page) {
	inks := map[units.Tick][]coach.Ink{}
	var frames []units.Tick
	for _, s := range c.drawing().Strokes {
		frames, inks[s.At.Ticks()] = append(frames, s.At.Ticks()), append(inks[s.At.Ticks()], s.Color)
	}
	if slices.Sort(frames); len(frames) > 0 {
		p.AddHeading("FRAMES DRAWN ON")
	}
	world, _ := c.session.View.Frame.Worlds()
	for _, tick := range slices.Compact(frames) {
		b, name := p.Row(), fmt.Sprint("Frame ", tick)
		s := p.Control(name, b)
		if s.Clicked {
			c.session.Deck.Pause()
			c.session.Deck.SeekWorld(tick.Time())
		}
		if p.Highlight(b, s); tick == world.Tick {
			p.Chosen(b)
		}
		p.Label(b.Pad(ui.Gap, 0), name, p.Body)
		for i, color := range inks[tick][:min(len(inks[tick]), 10)] {
			p.Disc(b.At(1, 0.5).By(-ui.Gap-5-12*float32(i), 0), 4, ink.Flat(color.Color()))
		}
	}
}

func arrowGlyph(s ui.Sketch) {
	s.Line(2.5, 13.5, 11, 5)
	s.Fill(14, 2, 12.5, 9, 7, 3.5)
}
