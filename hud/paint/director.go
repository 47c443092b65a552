package paint

import (
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

func directorWidgets() widgets {
	return widgets{"director_panel": func(f *frame) {
		(&directorCard{general{frame: f, generalManner: generalMannerOf(f.theme.Frame)}, &f.m.Director}).draw()
	}}
}

// directorCard draws the Director's panel.
type directorCard struct {
	general
	*hud.Director
}

const knobRow = 30

func (c *directorCard) draw() {
	const head, legend, status, mostKnobs = 60, 38, 40, 3
	t, b := c.theme, c.box.Inset(1)
	knobs := c.Knobs
	if len(knobs) > mostKnobs { // they take turns
		pages := (len(knobs) + mostKnobs - 1) / mostKnobs
		knobs = knobs[int(c.view.Time/(4*units.Second))%pages*mostKnobs:]
		knobs = knobs[:min(len(knobs), mostKnobs)]
	}
	if t.Frame == "glass" || t.Frame == "fade" { // alone, those let too much of the scene through a plot
		c.Rect(b, ink.Flat(t.Panel.Fade(0.7)))
	}
	if c.plate != nil {
		c.plate(c.frame, b)
	}
	b = b.Pad(max(c.margin, 20), 10)
	c.heading(b.TakeTop(head))
	foot := b.TakeBottom(status)
	if !c.compact {
		rows := b.TakeBottom(knobRow*float32(min(len(c.Knobs), mostKnobs)) + 4)
		for i := range knobs {
			c.knob(rows.TakeTop(knobRow), &knobs[i])
		}
		c.legend(b.TakeBottom(legend))
	}
	c.plot(b)
	c.status(foot)
}

// mood says whether a pressure is above the deadband, below it or within, and what the Director does about that.
func (c *directorCard) mood(pressure float32) (words, remedy string, color units.Color) {
	const rounding = 0.0005
	switch off := pressure - c.Target; {
	case off > c.Deadband+rounding:
		return "PRESSURE HIGH", "MAY EASE", c.legible(c.theme.Danger)
	case off < -c.Deadband-rounding:
		return "PRESSURE LOW", "MAY HARDEN", c.legible(c.theme.Ally)
	}
	return "ON TARGET", "MAY STEP", c.legible(c.theme.Good)
}

// legible returns a colour that words can be read in on the plate.
func (c *directorCard) legible(color units.Color) units.Color {
	if c.inked {
		return darker(color, 0.45)
	}
	return lighter(color, 0.4)
}

func (c *directorCard) heading(b ink.Box) {
	title, pressure := c.captionType(22), c.tween(c.Pressure)
	words, _, color := c.mood(pressure)
	c.Icon("director.faders", b.At(0, 0.5).By(15, -2), 30, ink.Flat(title.Color))
	room := b.W - 52 - c.Text(fmt.Sprintf("%.2f", pressure), b.At(1, 0.5).By(0, 12), c.words(40).In(color).Right())
	c.Text("DIRECTOR", b.At(0, 0.5).By(42, -6), title.Fit(room))
	c.Text(words, b.At(0, 0.5).By(42, 19), c.words(20).In(color).Fit(room))
}

// termColors are those of damage, deaths, detections and the objective.
func (c *directorCard) termColors() [4]units.Color {
	t := c.theme
	return [...]units.Color{t.Danger, t.Text, t.Warning, t.Ally}
}

func (c *directorCard) legend(b ink.Box) {
	colors := c.termColors()
	for i, term := range c.Strain.Terms() {
		cell := b.Cell(i, 4, 4)
		c.Icon([...]string{"director.wound", "skull", "director.eye", "director.flag"}[i], cell.At(0, 0.5).By(11, 0), 20, ink.Flat(colors[i].Mix(c.legible(colors[i]), 0.6)))
		c.Text(strings.TrimPrefix(fmt.Sprintf("%.2f", term.Float()), "0"), cell.At(0, 0.5).By(27, 8), c.words(20).Fit(cell.W-27))
	}
}

// knob draws a knob's name and value, and its band from the easiest at the left, with a notch for each step.
func (c *directorCard) knob(b ink.Box, k *engine.Knob) {
	t, value := c.theme, k.At(c.Level).Float()
	written := fmt.Sprintf("%+.0f%%", 100*(value-1))
	switch {
	case c.State == engine.DirectorOff:
		written = "-"
	case k.Unit == "" && value == 1:
		written = "0%"
	case k.Unit == "s":
		written = fmt.Sprintf("%.0fms", 1000*value)
	case k.Unit == "degrees":
		written = fmt.Sprintf("%.0f°", value)
	case k.Unit == "frames":
		written = fmt.Sprintf("%df", c.Parry)
	}
	name, figure := b.TakeLeft(b.W*0.42), b.TakeRight(b.W*0.42)
	c.Text(caps(strings.NewReplacer("_", " ", "damage", "dmg").Replace(k.ID)), name.At(0, 0.5).By(0, 7), c.words(20).Fit(name.W-4))
	c.Text(written, figure.At(1, 0.5).By(0, 7), c.words(20).Right().Fit(figure.W))
	track := b.Pad(8, 0)
	at := func(level float32) ink.Pt { return track.At(0.5+level/(2*engine.StepsToEdge), 0.5) }
	level, color := c.tween(c.Slide), c.levelColor()
	c.Rect(track.Centre(track.W, 2), ink.Flat(t.Text.Fade(0.3)))
	for notch := float32(-engine.StepsToEdge); notch <= engine.StepsToEdge; notch++ {
		height := float32(6)
		if notch == 0 || max(notch, -notch) == engine.StepsToEdge {
			height = 14
		}
		c.Rect(ink.B(at(notch).X-1, at(0).Y-height/2, 2, height), ink.Flat(t.Text.Fade(0.55)))
	}
	c.Rect(ink.B(at(min(level, 0)).X, at(0).Y-2.5, at(max(level, -level)).X-at(0).X, 5), ink.Flat(color))
	c.Fill(ink.Diamond(at(level), 10+3*c.kick(c.Verdict.Changed, 0.6)), ink.Flat(t.Panel))
	c.Fill(ink.Diamond(at(level), 7.5+3*c.kick(c.Verdict.Changed, 0.6)), ink.Flat(color))
}

func (c *directorCard) levelColor() units.Color {
	switch {
	case c.Level < 0:
		return c.theme.Good
	case c.Level > 0:
		return c.theme.Warning
	}
	return c.theme.Text
}

// status says what has just been decided, or else what the Director is waiting for, over a bar that fills until it may step.
func (c *directorCard) status(b ink.Box) {
	const dwells = 4 // seconds
	t := c.theme
	_, remedy, _ := c.mood(c.Pressure.To)
	icon, words, color, entrance := "director.clock", fmt.Sprintf("%s IN %d S", remedy, c.Wait), t.Text, float32(1)
	switch recent := c.Verdict.Now != "" && c.age(c.Verdict.Changed) < dwells; {
	case recent:
		icon, color = c.verdictMark(c.Verdict.Now)
		words, entrance = caps(c.Verdict.Now)+" ONE STEP", c.since(c.Verdict.Changed, 0.3)
		if c.Verdict.Now == "rejected" {
			words = "RUBBER-BAND REJECTED"
		}
	case c.State == engine.DirectorFrozen:
		icon, words, color = "director.frost", "FROZEN: BOSS PHASE", t.Ally
	case c.State != engine.DirectorOn:
		icon, words = "halt", "OFF"
	case c.Wait == 0:
		icon, words, color = "check", "HOLDING", t.Good
	}
	bar := b.TakeTop(3)
	c.Rect(bar, ink.Flat(t.Text.Fade(0.18)))
	if c.State != engine.DirectorOff {
		c.Rect(bar.Part(1-float32(c.Wait)/float32(engine.StepInterval.Time().Seconds())), ink.Flat(t.Accent))
	}
	c.Rect(b, ink.Across(b, color.Fade(0.35*c.flash(c.Verdict.Changed, 1.5)), color.Fade(0)))
	c.Within(ink.P(c.shaking(geom.Mix(16, 0, entrance)), 0), 1, entrance, func() {
		c.Icon(icon, b.At(0, 0.5).By(12, 0), 20, ink.Flat(c.legible(color)))
		c.Text(words, b.At(0, 0.5).By(32, 8), c.words(22).In(c.legible(color)).Fit(b.W-48))
	})
}

func (c *directorCard) verdictMark(verdict string) (icon string, color units.Color) {
	switch verdict {
	case "eased":
		return "director.down", c.theme.Good
	case "hardened":
		return "director.up", c.theme.Warning
	}
	return "director.barred", c.theme.Danger
}
