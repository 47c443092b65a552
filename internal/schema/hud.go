package schema

import (
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const bindingPrefix = "hud." // which a file may leave out

// widgets describes a layout's. Under a name of the user's, which widget it is may have been said in another file.
func (g *generator) widgets() *node {
	readout := reflect.TypeFor[hud.Readout]()
	placement := func(name string, own []yamldoc.Field) *node {
		return g.ref(name, func() *node {
			return closed(g.fields("widgets.", slices.Concat(yamldoc.Fields(reflect.TypeFor[hud.Placement]()), yamldoc.Fields(reflect.TypeFor[hud.Use]()), own)))
		})
	}
	unknown := &node{Type: types{"object", "null"}, If: giving("", "widget"), Else: placement("widget.any", yamldoc.Fields(readout))}
	named := &node{Properties: properties{"widget": g.form("widgets.widget", "widget-name").described("Which widget it is.")}}
	unknown.Then = g.ref("widget.named", func() *node { return named })
	n := &node{Type: types{"object", "null"}, Properties: properties{}, Others: unknown}
	for _, w := range hud.Widgets() {
		own := placement("widget.plain", nil)
		if fields := yamldoc.Variant(readout, w.Name); fields != nil {
			own = placement("widget."+w.Name, fields)
		}
		named.AllOf = append(named.AllOf, where("widget", caseless(w.Name), own))
		n.Properties[w.Name] = &node{Description: w.Help, Type: n.Type, If: unknown.If, Then: unknown.Then, Else: own}
	}
	return n
}

func widgetName() *node {
	n := &node{Type: types{"string"}, Advice: "There is no such widget."}
	var names []string
	for _, w := range hud.Widgets() {
		names, n.Offers = append(names, w.Name), append(n.Offers, offerOf(w.Name, w.Help))
	}
	n.Pattern = exactly(caseless(names...))
	return n
}

// bindingName describes the name of a binding, or any of some other words.
func bindingName(words ...string) *node {
	n := &node{Type: types{"string"}, Advice: "There is no such binding.", Offers: offers(words)}
	for _, r := range hud.Readings() {
		name := strings.TrimPrefix(r.Name, bindingPrefix)
		words, n.Offers = append(words, name), append(n.Offers, offerOf(name, r.Help))
	}
	n.Pattern = exactly(caseless(bindingPrefix) + "?" + caseless(words...))
	return n
}

func (g *generator) pins() *node {
	fields := properties{}
	var prefixed []string
	for _, r := range hud.Readings() {
		spec := trace.FieldSpec{Type: r.Read(&hud.Model{}).Type, OneOf: r.OneOf, Ref: r.Ref}
		fields[strings.TrimPrefix(r.Name, bindingPrefix)], prefixed = g.traced(spec).described(r.Help), append(prefixed, r.Name)
	}
	return closed(fields, prefixed...)
}
