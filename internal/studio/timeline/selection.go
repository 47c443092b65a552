package timeline

import (
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/trace"
)

// placed is an item, and the number of its lane.
type placed struct {
	lane int
	*item
}

// selection is the Session's, as last seen.
type selection struct {
	selected   *trace.Entry
	selections int
	picked     []placed // its items: a change of music has one for each layer
}

// frameOf returns the box that outlines an item. That of a bar has its whole length, even if it is drawn cut short.
func (t *Timeline) frameOf(p placed, origin ink.Pt) ink.Box {
	lane, whole := t.plot.lanes[p.lane].box.By(0, origin.Y), *p.item
	switch {
	case whole.span != nil:
		whole.until = whole.span.To
		return t.view.boxOf(&whole, t.plot.lanes[p.lane].body(lane)).Inset(-1)
	case survey.Adverse(whole.entry):
		return ink.B(t.view.x(whole.from), lane.Y, 0, lane.H).Centre(badge+6, min(badge+6, lane.H+1))
	}
	return ink.B(t.view.x(whole.from)-4, lane.Y, 8, lane.H)
}

// followSelection finds the items of what is selected, and brings a new choice into view.
func (t *Timeline) followSelection() {
	s := t.session
	if t.selected != s.Selected {
		t.selected, t.picked = s.Selected, nil
		for i, l := range t.chart.lanes {
			for _, k := range append([]track{l.pins, l.refusals}, l.rows...) {
				for _, it := range k {
					if it.entry == s.Selected {
						t.picked = append(t.picked, placed{i, it})
					}
				}
			}
		}
	}
	if t.selections != s.Selections && s.Selected != nil {
		t.selections, t.aim, t.aiming = s.Selections, s.Selected.Time, s.View.Seeking
		if t.view.reveal(s.Selected.Time); len(t.picked) > 0 {
			t.revealLane(t.picked[0].lane)
		}
	}
}

func (t *Timeline) revealLane(i int) {
	if i < len(t.plot.lanes) {
		t.scroll.Show(t.plot.lanes[i].box.Y, t.plot.lanes[i].box.H+1, t.plot.room)
	}
}

// toRefusal selects the next refusal of any lane or the previous, and goes round at the ends. Those of one tick are taken in turn.
func (t *Timeline) toRefusal(way int) {
	if len(t.chart.refusals) == 0 {
		t.shell.Say("Nothing is refused in this scene")
		return
	}
	t.selectAlong(t.chart.refusals, way)
}

// selectAlong selects the next item of a track that is not empty, or the previous.
func (t *Timeline) selectAlong(all track, way int) {
	i := slices.IndexFunc(all, func(it *item) bool { return it.entry == t.session.Selected })
	switch {
	case i >= 0 && t.behind() <= all[i].from && all[i].from <= t.playhead():
		i += way
	case way < 0:
		i = all.firstFrom(t.behind()) - 1
	default:
		i = all.firstFrom(t.playhead())
	}
	t.session.Select(all[(i+len(all))%len(all)].entry)
}

// cursor is the item that keys and a gamepad are on. It has none in an empty lane, or until the lanes are focused.
type cursor placed

// steerCursor leaves Up in the first lane to move the focus out.
func (t *Timeline) steerCursor(u *ui.Context, s ui.State) {
	c, at := &t.cursor, t.playhead()
	c.lane = min(c.lane, len(t.chart.lanes)-1)
	was, all := *c, t.chart.lanes[c.lane].all
	if c.item != nil {
		at = c.from
	}
	switch {
	case c.lane > 0 && u.Moved(ui.Up):
		c.lane, c.item = c.lane-1, nil
	case u.Moved(ui.Down) && c.lane+1 < len(t.chart.lanes):
		c.lane, c.item = c.lane+1, nil
	case u.Moved(ui.Left) && c.item != nil:
		c.item = all[max(slices.Index(all, c.item)-1, 0)]
	case u.Moved(ui.Right) && c.item != nil:
		c.item = all[min(slices.Index(all, c.item)+1, len(all)-1)]
	case u.Took("O", "PadRT"):
		t.toggleOpened(t.chart.lanes[c.lane].name)
	case s.Clicked && s.Ringed && c.item != nil:
		t.session.Select(c.entry)
	}
	if c.item == nil {
		c.item = t.chart.lanes[c.lane].all.nearest(at)
	}
	if *c != was {
		if t.revealLane(c.lane); c.item != nil {
			t.view.reveal(c.from)
		}
	}
}
