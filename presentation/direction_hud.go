package presentation

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

type hudStep struct {
	yamldoc.Origin
	Pin     *yamldoc.Node   `key:"pin" holds:"pins" help:"Values by binding, like {health: 5, ammo.reserve: 0}."`
	Release []*yamldoc.Node `key:"release" holds:"release" help:"Bindings that follow the world again, or all."`

	pins     []hud.Pin
	released []string // "" for all
}

func (*hudStep) Verb() (name, help string) {
	return "hud", "Holds bindings of the HUD at values, for a mock-up, until they are released. The world is unchanged."
}

// Check implements yamldoc.Checker.
func (d *hudStep) Check(dec *yamldoc.Decoder) {
	for _, n := range d.Release {
		if strings.EqualFold(n.Text, "all") {
			d.released = append(d.released, "")
		} else if name := hud.FindBinding(dec, n); name != "" {
			d.released = append(d.released, name)
		}
	}
	switch {
	case d.Pin == nil && len(d.Release) == 0:
		dec.Errorf(d.Where(""), "hud needs pin or release, like pin: {health: 5}")
	case d.Pin == nil:
	case len(d.Pin.Pairs) == 0:
		dec.Errorf(d.Pin.Pos, "pin holds values by binding, like {health: 5}")
	default:
		for _, pair := range d.Pin.Pairs {
			switch pin, ok := hud.DecodePin(dec, pair.Key, pair.Value); {
			case ok && d.holds(pin.Binding):
				dec.Errorf(pair.Key.Pos, "%s is pinned twice in one step", pin.Binding)
			case ok:
				d.pins = append(d.pins, pin)
			}
		}
	}
}

func (d *hudStep) holds(binding string) bool {
	return slices.ContainsFunc(d.pins, func(p hud.Pin) bool { return p.Binding == binding })
}

// direct releases, and then pins. What it does both to is only pinned, so that it moves from its earlier pin.
func (d *hudStep) direct(m *moment, step *script.Step) {
	for _, p := range m.pins {
		if !d.holds(p.Binding) && (slices.Contains(d.released, "") || slices.Contains(d.released, p.Binding)) {
			m.pins = m.pins.Without(p.Binding)
			m.record(trace.Entry{Event: "hud", ID: p.Binding, Result: "released", Why: "follows the world again", Source: step.Source()})
		}
	}
	for _, p := range d.pins {
		m.pins = m.pins.With(p, m.time())
		m.record(trace.Entry{Event: "hud", ID: p.Binding, Result: "pinned", Why: "shows " + p.Value.String(), Source: step.Source()})
	}
}
