package theatre

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/flight"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

func (c *cameras) run(p *ui.Page) {
	if scene, _ := c.pictured(); scene.HUD.Backdrop.Picture != nil {
		p.AddNote("There is no world to film: this HUD has a backdrop in its place.")
		return
	}
	if c.flying {
		flight.IgnoreStick(p.Context)
	}
	c.runLineup(p)
	c.runFeed(p)
	c.runSwitches(p)
}

func (c *cameras) runLineup(p *ui.Page) {
	p.AddHeading("FEEDS")
	l, row := c.lineup(), p.Row().Pad(ui.Gap, 2)
	layouts := row.TakeRight(row.W * 0.48)
	row.TakeRight(ui.Margin)
	for i := range feed.Most {
		if p.Button(row.Cell(i, feed.Most, 4), ui.Button{Label: strconv.Itoa(i + 1), On: len(l.Feeds) == i+1, Tip: "Show so many feeds (5)"}) {
			c.setCount(i + 1)
		}
	}
	for i, b := range [...]ui.Button{{Label: "Grid", Tip: "The feeds share the picture"}, {Label: "Insets", Tip: "The first feed fills the picture, with the rest small over it"}} {
		layout := [...]string{feed.Grid, feed.Insets}[i]
		if b.On = l.Layout == layout; p.Button(layouts.Cell(i, 2, 4), b) {
			l.Layout = layout
			c.set(l)
		}
	}
	p.Rest.TakeTop(ui.Gap)
	c.runDiagram(p, p.Rest.TakeTop(132).Pad(ui.Gap, 0), c.lineup())
}

// runDiagram draws the feeds as they lie in the picture, each a button that chooses it.
func (c *cameras) runDiagram(p *ui.Page, b ink.Box, l feed.Lineup) {
	boxes := cellsIn(b, len(l.Feeds))
	if l.Layout == feed.Insets && len(l.Feeds) > 1 {
		side := b.TakeRight(b.W * 0.42)
		boxes = []ink.Box{b}
		for range l.Feeds[1:] {
			boxes = append(boxes, side.TakeTop(b.H/float32(len(l.Feeds)-1)))
		}
	}
	for i, box := range boxes {
		box = box.Inset(2)
		s, f := p.Control(fmt.Sprint("Feed ", i+1), box), l.Feeds[i]
		if s.Clicked {
			c.chosen = i
		}
		p.Fill(box.Round(ui.Corner), ink.Flat(p.Ground))
		if p.Highlight(box, s); i == c.chosen {
			p.Chosen(box)
			p.Loop(box.Round(ui.Corner), 1.5, ink.Flat(p.Accent))
		}
		words, detail := box.Centre(box.W-2*ui.Gap, 34), "As played"
		if preset := c.offer().PresetOf(f); f.Track != "" {
			detail = c.nameOf(f.Track)
		} else if preset != nil {
			detail = preset.Name()
		}
		p.Label(words.TakeTop(18), rigName(c.rigOf(f)), p.Strong.Centred())
		p.Label(words, detail, p.Note.Centred())
		p.Label(box.Pad(6, 3).Meet(ink.B(box.X, box.Y, 24, 20)), strconv.Itoa(i+1), p.Caption)
	}
}

// cellsIn lays a grid of feeds in a box.
func cellsIn(b ink.Box, count int) (boxes []ink.Box) {
	for _, r := range feed.Cells(count, image.Rect(0, 0, int(b.W), int(b.H))) {
		boxes = append(boxes, ink.B(b.X+float32(r.Min.X), b.Y+float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())))
	}
	return boxes
}

func (c *cameras) runFeed(p *ui.Page) {
	f := c.feed()
	p.AddHeading(fmt.Sprint("FEED ", c.chosen+1))
	rigs, rig := c.rigs(), c.rigOf(f)
	if i := slices.Index(rigs, rig); p.Choice(p.Row(), "Rig", mapped(rigs, rigName), &i) {
		c.setRig(rigs[i])
	}
	if rig == feed.Game {
		p.AddNote("O tries each rig in turn, and Z and X follow each player.")
		return
	}
	presets := c.offer().PresetsFor(rig)
	if own := c.offer().PresetOf(f); !slices.Contains(presets, own) {
		presets = append(presets, own)
	}
	if i := slices.Index(presets, c.offer().PresetOf(f)); p.Choice(p.Row(), "Preset", mapped(presets, (*feed.Preset).Name), &i) {
		f.Preset = presets[i].ID
		c.change(f)
	}
	if tracks := c.tracks(); len(tracks) > 0 && len(f.Keys) == 0 && rig != feed.Objective {
		names := mapped(tracks, c.nameOf)
		if rig != feed.Follow {
			tracks, names = append([]string{""}, tracks...), append([]string{"The action"}, names...)
		}
		if i := max(slices.Index(tracks, f.Track), 0); p.Choice(p.Row(), "Track", names, &i) {
			f.Track, f.Label = tracks[i], ""
			c.change(f)
		}
	}
	if rig == feed.Free {
		c.runFlight(p, f)
	}
}

func (c *cameras) runSwitches(p *ui.Page) {
	p.AddHeading("OVER TIME")
	l, plan := c.lineup(), c.current()
	until := "the end"
	if next := plan.Index(l.At) + 1; next < len(plan.Lineups) {
		until = ui.Timecode(plan.Lineups[next].At)
	}
	p.AddNote(fmt.Sprintf("These feeds hold from %s until %s. F5 saves them with a replay.", ui.Timecode(l.At), until))
	row := p.Row().Pad(ui.Gap, 2)
	if p.Button(row.Cell(0, 3, 4), ui.Button{Label: "Switch here", Tip: "Keep these feeds up to the playhead, and set up others from there"}) {
		l.At = c.now()
		c.set(l)
	}
	if l.At > 0 && p.Button(row.Cell(1, 3, 4), ui.Button{Label: "Remove", Tip: "Let the feeds before these hold on"}) {
		c.plan = &feed.Plan{Lineups: slices.DeleteFunc(slices.Clone(plan.Lineups), func(other feed.Lineup) bool { return other.At == l.At })}
	}
	if c.plan != nil && p.Button(row.Cell(2, 3, 4), ui.Button{Label: "Reset", Tip: "Go back to the scene's own feeds"}) {
		c.plan = nil
	}
}

func mapped[T any](all []T, name func(T) string) (names []string) {
	for _, x := range all {
		names = append(names, name(x))
	}
	return names
}
