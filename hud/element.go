package hud

import (
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Ink is the colour of an element's damage numbers. The zero Ink is that of no element.
type Ink struct {
	Element string
	Color   units.Color
}

// inkOf returns the first of the inks whose element passes a test.
func (v *arpgView) inkOf(is func(element string) bool) Ink {
	if i := slices.IndexFunc(v.Inks, func(ink Ink) bool { return is(ink.Element) }); i >= 0 {
		return v.Inks[i]
	}
	return Ink{}
}

// inkOfHit returns the ink of the highest element that the hit at an index carried, or that caused it.
func (v *arpgView) inkOfHit(events []trace.Entry, index int) Ink {
	hit, after := &events[index], events[index+1:]
	if next := slices.IndexFunc(after, func(e trace.Entry) bool { return e.Event == "hit" }); next >= 0 {
		after = after[:next]
	}
	return v.inkOf(func(element string) bool {
		return element == hit.ID || slices.ContainsFunc(after, func(e trace.Entry) bool {
			return e.Event == "afflicted" && e.ID == element && e.Result != "resisted"
		})
	})
}

// tallyHarm gives a number to the event at an index, a hit or a pulse, if it is of an element or the hero is a party to it.
func (m *Model) tallyHarm(t tick, index int) {
	var n Tally
	switch e := &t.w.Events[index]; {
	case e.Event == "hit":
		if n.Ink = m.inkOfHit(t.w.Events, index); n.Element == "" && e.Actor != t.hero.ID && e.Target != t.hero.ID {
			return
		}
		n = tallyOf(t.w, e, t.hero, n.Ink)
	case e.Result == "hurt":
		if n.Ink = m.inkOf(func(element string) bool { return element == e.ID }); n.Element == "" && e.Actor != t.hero.ID {
			return
		}
		n.Kind, n.Points, n.Actor = Sapped, int(e.Get("amount").Number), t.w.IndexOf(e.Actor)
		n.Height = float32(t.w.Actors[n.Actor].Top().Float()) * 0.9
	default:
		return
	}
	if !t.w.Actors[n.Actor].Unseen && !m.addOn(n, t.now) {
		m.tally(n, t.now)
	}
}

// addOn adds an element's hit to the number of one just before it on the same victim, if there is one, so that a burst
// of fire makes one growing number and not a heap.
func (v *arpgView) addOn(n Tally, now units.Time) (added bool) {
	const within = 0.25 // seconds
	i := slices.IndexFunc(v.Tallies[:], func(t Tally) bool {
		return t.Kind == n.Kind && t.Actor == n.Actor && t.Ink == n.Ink && t.Since.Age(now) < within
	})
	if i < 0 || n.Element == "" || n.Kind == Sapped {
		return false
	}
	n.Points, n.Serial, n.Since = n.Points+v.Tallies[i].Points, v.Tallies[i].Serial, momentAt(now)
	copy(v.Tallies[1:i+1], v.Tallies[:i])
	v.Tallies[0] = n
	return true
}
