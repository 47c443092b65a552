package hud

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// Prompts is what the hero can do to what is at hand, or is doing.
type Prompts struct {
	Rows     [3]Prompt // for the takedown, use and carry controls
	Doing    string    // the verb under way, or ""
	Progress float32   // through it

	thrown bool // the switch at hand has just been thrown, so it is not offered again until the player has left it
}

// Prompt is a control and the verb that it would order.
type Prompt struct {
	Control string
	Verb    Value[string] // "" for none
}

func (p *Prompts) update(w *engine.World, hero *engine.Actor, now units.Time) {
	var atSwitch bool
	for i, offer := range w.Offers(hero) {
		if offer.Verb == "switch" {
			if atSwitch = true; p.thrown {
				offer.Verb = ""
			}
		}
		p.Rows[i].Control = offer.Control
		p.Rows[i].Verb.Set(offer.Verb, now)
	}
	p.thrown = hero.Action == engine.Switching || (p.thrown && atSwitch)
	if p.Doing, p.Progress = deedOf(hero.Action), 0; p.Doing != "" && hero.Alive() {
		p.Progress = progress(w.Tick, hero.ActionFrom, hero.ActionTo)
	}
}

// deedOf returns the verb behind an action whose progress is shown, or "".
func deedOf(action engine.Action) string {
	switch action {
	case engine.Changing:
		return "disguise"
	case engine.Lifting:
		return "carry"
	case engine.Stowing:
		return "hide"
	case engine.Switching:
		return "switch"
	}
	return ""
}

func (p *Prompts) first() string {
	for _, row := range p.Rows {
		if row.Verb.Now != "" {
			return row.Verb.Now
		}
	}
	return ""
}

// pin leaves one prompt, or none.
func (p *Prompts) pin(verb string, now units.Time) {
	*p = Prompts{}
	switch row := &p.Rows[0]; verb {
	case "takedown", "carry":
		row.Control = verb
	case "drop":
		row.Control = "carry"
	case "disguise", "hide", "switch":
		row.Control = "use"
	default:
		return
	}
	p.Rows[0].Verb.Set(verb, now)
}
