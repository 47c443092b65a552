package hud

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Condition is a test of a binding.
type Condition struct {
	yamldoc.Origin
	Bind  *yamldoc.Node `key:"bind" holds:"binding" help:"The binding to test; the widget's own if left out."`
	Is    *yamldoc.Node `key:"is" holds:"value" help:"What it must equal."`
	Not   *yamldoc.Node `key:"not" holds:"value" help:"What it must not equal."`
	Above *float64      `key:"above" help:"What it must be more than."`
	Below *float64      `key:"below" help:"What it must be less than."`

	binding *binding
	is, not trace.Value
}

// Case is a Look for when a Condition holds.
type Case struct {
	Condition
	Look
}

func (c *Condition) holds(m *Model) bool {
	v := c.binding.Read(m)
	return (c.Is == nil || v.Is(c.is)) && (c.Not == nil || !v.Is(c.not)) &&
		(c.Above == nil || v.Number > *c.Above) && (c.Below == nil || v.Number < *c.Below)
}

// findBinding returns the binding that n names, or reports it and returns nil.
func findBinding(d *yamldoc.Decoder, n *yamldoc.Node) *binding {
	if i := decodeBinding(d, n); i >= 0 {
		return &bindings()[i]
	}
	return nil
}

// settle finds the binding, which is the widget's own if none is named, and reports whether all is well.
func (c *Condition) settle(d *yamldoc.Decoder, own *binding) bool {
	if c.binding = own; c.Bind != nil {
		if c.binding = findBinding(d, c.Bind); c.binding == nil {
			return false
		}
	}
	compares := c.Above != nil || c.Below != nil
	switch {
	case c.binding == nil:
		d.Errorf(c.Where(""), "say which binding to test, like {bind: health, below: 30}")
	case !compares && c.Is == nil && c.Not == nil:
		d.Errorf(c.Where(""), "say what %s must be, with is, not, above or below", c.binding.name())
	case compares && c.binding.kind() != trace.NumberType:
		d.Errorf(c.Where(""), "%s is not a number; test it with is or not", c.binding.name())
	case c.Above != nil && c.Below != nil && *c.Above >= *c.Below:
		d.Errorf(c.Where("below"), "no number is both above %g and below %g", *c.Above, *c.Below)
	default:
		is, not := true, true
		if c.Is != nil {
			c.is, is = c.binding.decodeValue(d, c.Is)
		}
		if c.Not != nil {
			c.not, not = c.binding.decodeValue(d, c.Not)
		}
		return is && not
	}
	return false
}
