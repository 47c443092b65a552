// Package controls holds the schemes that tie keys and buttons to what a player can do. It needs no display.
package controls

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Scheme is an entry of the controls section.
type Scheme struct {
	content.Entry
	Mode        engine.Mode     `key:"mode,required" oneof:"eyes|shoulder|side|pointer" help:"The mouse turns the actor; or it turns the camera; or there is only left and right; or it points at the stage, and the whole team takes orders."`
	Actions     *yamldoc.Node   `key:"actions" holds:"actions" help:"Under the name of each control, its keys and buttons; [] for none. PadUp@2 is PadUp on the second page, which the control page turns to."`
	Sensitivity float64         `key:"sensitivity" default:"1" range:"0.05..20" help:"Scales how fast the mouse and the right stick turn the view."`
	Invert      bool            `key:"invert" help:"Pushing up looks down."`
	LeftHand    string          `key:"left_hand" ref:"controls" help:"The scheme that stands in for it when the left hand alone plays."`
	RightHand   string          `key:"right_hand" ref:"controls" help:"Likewise for the right."`
	Hand        access.Hand     `key:"hand" oneof:"both|left|right" default:"both" help:"Which hands it is for. For one, that side's stick both moves and looks, and the control swap changes which."`
	Toggles     []*yamldoc.Node `key:"toggles" holds:"control" help:"Controls that one press holds down, and the next lets go."`

	Bindings []Binding // in the order of Actions
}

// Binding is a control and what works it.
type Binding struct {
	engine.Control
	Keys   []string
	Toggle bool
}

// WorkedBy reports whether any of some keys is the binding's.
func (b Binding) WorkedBy(keys []string) bool {
	return slices.ContainsFunc(b.Keys, func(key string) bool { return slices.Contains(keys, key) })
}

// Keys lists the keys and buttons that can be bound. Those of the keyboard are named by their places on a US one.
func Keys() []string {
	keys := strings.Fields(`Space Enter Backspace Shift Control Alt Up Down Left Right
		MouseLeft MouseRight MouseMiddle
		PadA PadB PadX PadY PadLB PadRB PadLT PadRT PadLS PadRS PadUp PadDown PadLeft PadRight`)
	return append(keys, strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "")...)
}

// Check implements yamldoc.Checker.
func (s *Scheme) Check(d *yamldoc.Decoder) {
	if s.Actions == nil {
		return
	}
	if s.Actions.Kind == yamldoc.Scalar || s.Actions.Kind == yamldoc.List {
		d.Errorf(s.Actions.Pos, `actions must hold keys by control, like "fire: [MouseLeft, PadRT]"`)
	}
	all, taken := All(), map[string]string{}
	names := make([]string, len(all))
	for i, c := range all {
		names[i] = c.Name
	}
	for _, pair := range s.Actions.Pairs {
		name := d.Keyword(pair.Key, "control", names)
		var written []*yamldoc.Node
		if name == "" || !d.Decode(pair.Value, name, &written) {
			continue
		}
		b := Binding{Control: all[slices.Index(names, name)]}
		for _, n := range written {
			switch key := readKey(d, n); {
			case key == "":
			case taken[key] != "":
				d.Errorf(n.Pos, "%s is bound to both %s and %s; give one of them another key, or []", key, taken[key], name)
			default:
				b.Keys, taken[key] = append(b.Keys, key), name
			}
		}
		s.Bindings = append(s.Bindings, b)
	}
	for _, n := range s.Toggles {
		name := d.Keyword(n, "control", names)
		if i := slices.IndexFunc(s.Bindings, func(b Binding) bool { return b.Name == name }); i >= 0 {
			s.Bindings[i].Toggle = true
		}
	}
	s.checkPages(d)
}

// OnPad reports whether a key is a gamepad's.
func OnPad(key string) bool { return strings.HasPrefix(key, "Pad") }

// Label returns what is printed on a key.
func Label(key string) string {
	short := map[string]string{
		"MouseLeft": "LMB", "MouseRight": "RMB", "MouseMiddle": "MMB", "Control": "Ctrl",
		"PadUp": "D-pad up", "PadDown": "D-pad down", "PadLeft": "D-pad left", "PadRight": "D-pad right",
	}
	key, page := SplitPage(key)
	if key = cmp.Or(short[key], strings.TrimPrefix(key, "Pad")); page > 1 {
		return onPage(key, page)
	}
	return key
}

// Key returns the label of the first key, or button, of a control; "" if it has none.
func (s *Scheme) Key(control string, onPad bool) string {
	for _, b := range s.Bindings {
		if i := slices.IndexFunc(b.Keys, func(key string) bool { return OnPad(key) == onPad }); i >= 0 && b.Name == control {
			return Label(b.Keys[i])
		}
	}
	return ""
}
