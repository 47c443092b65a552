package hud

import (
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

func generalPanel() panel {
	return panel{widgets: []Widget{
		widget("label", 300, 92, "Any binding as a number or words, with a caption and an icon; or a caption alone."),
		widget("bar", 420, 88, "Any number as a bar, with the part last lost lagging behind."),
		widget("ring", 160, 160, "Any number as a ring about its figure or an icon."),
		widget("picture", 96, 96, "An icon or a PNG, which a binding can change."),
	}}
}

// readoutFields returns the fields of a Readout that a widget takes, or nil if it is not a general one.
func readoutFields(widget string) (keys []string) {
	for _, f := range yamldoc.Variant(reflect.TypeFor[Readout](), widget) {
		keys = append(keys, f.Key)
	}
	return keys
}

// Look is the parts of a general widget that its value can change.
type Look struct {
	Caption string `key:"caption" help:"Words that name it."`
	Icon    string `key:"icon" ref:"icons" help:"Its icon. A picture with none shows the icon that its binding's value names."`
	Color   Paint  `key:"color" help:"Of its figure, fill and icon: a theme's colour by name, such as danger, or \"#rrggbb\"."`
}

// Readout is what a general widget is tied to, and how it shows that.
type Readout struct {
	Bind *yamldoc.Node `key:"bind" holds:"binding" help:"The binding that it shows, such as ammo.reserve."`
	Look
	Cases    []Case        `key:"cases" help:"Other looks. The first that holds replaces the parts that it gives."`
	Max      *yamldoc.Node `key:"max" of:"label|bar|ring" holds:"limit" help:"The number or binding at which it is full. If left out, BINDING.max or the top of the binding's range."`
	Figure   string        `key:"figure" of:"label|bar|ring" oneof:"value|fraction|percent|clock|none" help:"How a number is written: 75, 75 / 120, 63% or 1:15. Chosen to suit if left out."`
	Decimals int           `key:"decimals" of:"label|bar|ring" range:"0..3" help:"Digits after the point. If left out, 2 for a value that is a small fraction and else none."`
	Unit     string        `key:"unit" of:"label|bar|ring" help:"Written small after the number."`
	Width    float32       `key:"width" of:"label|bar" range:"200..1728" help:"Of a label or a bar; 300 and 420 if left out."`
	Segments int           `key:"segments" of:"bar|ring" range:"0..50" help:"Equal parts to divide a bar or a ring into."`
	Size     [2]float32    `key:"size" of:"picture" range:"16..1728" help:"The box that a picture fits into; 96 if left out."`

	binding, limit *binding // nil for none, and for a fixed limit
	most           float64
}

// Bound reports whether it has a binding.
func (r *Readout) Bound() bool { return r.binding != nil }

// Captioned reports whether any of its looks has a caption, for which it then keeps room.
func (r *Readout) Captioned() bool {
	return r.Caption != "" || slices.ContainsFunc(r.Cases, func(c Case) bool { return c.Caption != "" })
}

// settle checks the fields written at n against those that a widget takes, finds the bindings and sizes the widget.
func (r *Readout) settle(d *yamldoc.Decoder, n *yamldoc.Node, w *Widget, takes []string) bool {
	ok := true
	for _, p := range n.Only(yamldoc.Keys(reflect.TypeFor[Readout]())...).Without(takes...).Pairs {
		d.Errorf(p.Key.Pos, "a %s has no field %q; its own are %s", w.Name, p.Key.Text, strings.Join(takes, ", "))
		ok = false
	}
	if r.Bind != nil {
		if r.binding = findBinding(d, r.Bind); r.binding == nil {
			return false
		}
		w.Bindings = []string{r.binding.name()}
	}
	for i := range r.Cases {
		ok = r.Cases[i].settle(d, r.binding) && ok
	}
	r.size(w)
	fills := w.Name == "bar" || w.Name == "ring"
	switch {
	case r.binding == nil && fills:
		d.Errorf(n.Pos, `a %s needs "bind": the binding that it shows, like bind: health`, w.Name)
	case r.binding == nil && w.Name == "label" && !r.Captioned():
		d.Errorf(n.Pos, `a label needs "bind" or "caption", like {bind: score, caption: Score}`)
	case w.Name == "picture" && r.Icon == "" && r.Cases == nil && (r.binding == nil || r.binding.kind() != trace.TextType):
		d.Errorf(n.Pos, `a picture needs "icon" or "cases", or a binding whose value names an icon`)
	case fills && r.binding.kind() == trace.TextType:
		d.Errorf(r.Bind.Pos, "%s is words, which cannot fill a %s; show it in a label", r.binding.name(), w.Name)
	default:
		return (r.binding == nil || w.Name == "picture" || r.settleFigure(d, n, w.Name)) && ok
	}
	return false
}

func (r *Readout) size(w *Widget) {
	const captionRow = 36
	if r.Width > 0 {
		w.Width = r.Width
	}
	if r.Size[0] > 0 {
		w.Width, w.Height = r.Size[0], r.Size[1]
	}
	switch {
	case w.Name == "label" && (r.binding == nil || !r.Captioned()):
		w.Height = 68
	case w.Name == "bar" && r.Figure == "none" && !r.Captioned():
		w.Height = 56
	case (w.Name == "ring" || w.Name == "picture") && r.Captioned():
		w.Width, w.Height = max(w.Width, 200), w.Height+captionRow
	}
}

// settleFigure finds what the number is out of, and how to write it.
func (r *Readout) settleFigure(d *yamldoc.Decoder, n *yamldoc.Node, widget string) bool {
	b := r.binding
	if !r.settleLimit(d) {
		return false
	}
	limited, share := r.limit != nil || r.most > 0, r.limit == nil && r.most == 1 && !b.whole
	switch {
	case r.Figure != "":
	case widget != "label" && b.kind() == trace.BoolType:
		r.Figure = "none"
	case widget != "label" && share:
		r.Figure = "percent"
	case widget == "bar" && b.whole, widget == "label" && r.Max != nil:
		r.Figure = "fraction"
	default:
		r.Figure = "value"
	}
	if n.Get("decimals") == nil && !b.whole && b.most > 0 && b.most <= 10 && r.Figure != "percent" && r.Figure != "clock" {
		r.Decimals = 2
	}
	if !limited && (widget != "label" || r.Figure == "fraction" || r.Figure == "percent") {
		d.Errorf(r.Bind.Pos, "%s has no top of its own, so this %s needs one, like max: 100", b.name(), widget)
		return false
	}
	return true
}

func (r *Readout) settleLimit(d *yamldoc.Decoder) bool {
	const bounded = 1000 // a range that is wider is only there to keep pins sane
	b := r.binding
	if r.Max == nil {
		switch i := bindingNamed(b.name() + ".max"); {
		case i >= 0:
			r.limit = &bindings()[i]
		case b.kind() == trace.BoolType:
			r.most = 1
		case b.most < bounded:
			r.most = b.most
		}
		return true
	}
	if most, isNumber := units.ParseNumber(r.Max.Text); isNumber {
		if r.most = most; most <= 0 || most > mostWhole {
			d.Errorf(r.Max.Pos, "max must be above 0 and at most %d, not %s", mostWhole, r.Max.Text)
		}
		return most > 0 && most <= mostWhole
	}
	if r.limit = findBinding(d, r.Max); r.limit != nil && r.limit.kind() != trace.NumberType {
		d.Errorf(r.Max.Pos, "max must be a number, and %s is not one", r.limit.name())
		return false
	}
	return r.limit != nil
}
