package yamldoc

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
)

func (d *Decoder) decodeStruct(n *Node, f *Field, v reflect.Value) {
	before, fields := d.faults, Fields(v.Type())
	shaped := d.is(Map, n, f)
	for i := range fields {
		if field := &fields[i]; field.Removable && n.Get(field.Key).isNull() {
			n = n.Without(field.Key)
		}
	}
	if o, ok := v.Addr().Interface().(interface{ setOrigin(n *Node) }); ok {
		o.setOrigin(n)
	}
	meant := d.checkKeys(n, f.Key, v.Type())
	for i := range fields {
		field := &fields[i]
		target, refs := v.FieldByIndex(field.index), len(d.Refs)
		if field.Default != "" {
			d.decode(field.DefaultNode(n.Pos), field, target)
		}
		switch value := n.Get(field.Key); {
		case value != nil:
			d.Refs = d.Refs[:refs] // the default's
			d.decode(value, field, target)
		case field.Required && shaped && d.whole() && !strings.Contains(meant, `"`+field.Key+`"`):
			d.Errorf(n.Pos, "%s needs %q: %s", f.Key, field.Key, lowerFirst(field.Help))
		case target.Kind() == reflect.Struct && len(Fields(field.Type)) > 0 && !field.Required:
			d.decodeStruct(&Node{Pos: n.Pos}, field, target) // a group left out takes its own defaults
		}
	}
	if c, ok := v.Addr().Interface().(Checker); ok && d.faults == before && d.whole() {
		c.Check(d)
	}
}

// checkKeys reports keys that t does not declare, and returns the suggestions that it made,
// so that a misspelt field is not also reported as missing.
func (d *Decoder) checkKeys(n *Node, what string, t reflect.Type) (suggestions string) {
	fields := Fields(t)
	written := make([]*Node, len(fields))
	for _, p := range n.Pairs {
		key := p.Key.Text
		i := slices.IndexFunc(fields, func(f Field) bool { return strings.EqualFold(f.Key, key) })
		switch {
		case i >= 0 && written[i] != nil && written[i].Pos.File == p.Key.Pos.File && written[i].Pos.Line >= n.Pos.Line:
			d.Errorf(p.Key.Pos, "%q is given twice; it is also on line %d", key, written[i].Pos.Line)
		case i >= 0:
			written[i] = p.Key
		case p.Value.Kind == Empty && isQuantity(key):
			d.Errorf(p.Key.Pos, "stray %q after a comma; use a point for decimals", key)
		case p.Value.Kind == Empty && strings.Contains(key, ":"):
			d.Errorf(p.Key.Pos, "%q needs a space after the colon", key)
			name, _, _ := strings.Cut(key, ":")
			suggestions += `"` + name + `"`
		case p.Value.Kind == Empty && strings.Contains(key, " "):
			d.Errorf(p.Key.Pos, "stray %q after a comma; put quotes around text that holds a comma", key)
		default:
			fix := d.Suggest(key, Keys(t))
			if meant := slices.IndexFunc(fields, func(f Field) bool { return slices.Contains(f.guesses, strings.ToLower(key)) }); meant >= 0 {
				fix = fmt.Sprintf("did you mean %q?", fields[meant].Key)
			}
			suggestions += fix
			if d.strays == nil {
				d.strays = map[Pos]string{}
			}
			d.strays[p.Key.Pos] = cmp.Or(d.strays[p.Key.Pos], what)
			d.Errorf(p.Key.Pos, "%s has no field %q; %s", d.strays[p.Key.Pos], key, fix)
		}
	}
	return suggestions
}

func isQuantity(text string) bool {
	_, is := units.ParseNumber(strings.TrimRight(text, "msdB"))
	return is
}

func lowerFirst(sentence string) string {
	if sentence == "" {
		return "it has no default"
	}
	return strings.ToLower(sentence[:1]) + strings.TrimSuffix(sentence[1:], ".")
}
