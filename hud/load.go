package hud

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/artfile"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// mostWidgets bounds the work of drawing a layout.
const mostWidgets = 200

// Use is what a layout says of a widget besides its Placement.
type Use struct {
	Widget *yamldoc.Node `key:"widget" holds:"widget-name" help:"Which widget it is, if it stands under a name of your own."`
	When   *Condition    `key:"when" help:"It fades in while this holds, and out otherwise."`
	Layer  int           `key:"layer" range:"-100..100" help:"It is drawn over widgets of a lower layer. Marks in the world are always beneath the rest."`
}

// loader reads layouts.
type loader struct {
	*yamldoc.Decoder
	themes  content.Table[*yamldoc.Node] // as written, to lay styles over
	widgets []Widget
	names   []string // theirs
}

// Load reads the huds, themes, icons and fonts sections and checks the files that they name,
// reporting errors to the source.
func Load(src *content.Source) Layouts {
	var shelf artfile.Shelf
	themes, layouts := content.Section[Theme](src, "themes"), content.Section[Layout](src, "huds")
	icons, fonts := loadIcons(src, &shelf), loadFonts(src, &shelf)
	ld := loader{Decoder: &src.Decoder, themes: content.Section[*yamldoc.Node](src, "themes"), widgets: Widgets()}
	for _, w := range ld.widgets {
		ld.names = append(ld.names, w.Name)
	}
	for _, id := range layouts.IDs {
		l := layouts.Get(id)
		l.Theme, l.Icons, l.Fonts = themes.Get(l.ThemeID), icons, fonts
		l.Backdrop.Picture = shelf.Picture(ld.Decoder, l.Backdrop.File, artfile.Backdrop())
		l.subtitleTheme = ld.restyle(cmp.Or(l.Subtitles.ThemeID, l.ThemeID), legible(l.Where("")), l.Subtitles.Style)
		if l.Placements != nil {
			ld.place(l)
		}
	}
	return layouts
}

// legible is the style that subtitles have in any theme.
func legible(at yamldoc.Pos) *yamldoc.Node {
	style := &yamldoc.Node{Kind: yamldoc.Map, Pos: at}
	word := func(text string) *yamldoc.Node { return &yamldoc.Node{Kind: yamldoc.Scalar, Pos: at, Text: text} }
	for _, p := range [...][2]string{{"font", "sans"}, {"text", "#ffffff"}, {"panel", "#000000"}} {
		style.Pairs = append(style.Pairs, yamldoc.Pair{Key: word(p[0]), Value: word(p[1])})
	}
	return style
}

// restyle returns a theme with styles laid over it, any of which may be nil.
func (ld *loader) restyle(id string, styles ...*yamldoc.Node) *Theme {
	theme, fields := &Theme{}, &yamldoc.Node{Kind: yamldoc.Map}
	if n := ld.themes.Get(id); n != nil && *n != nil && (*n).Kind == yamldoc.Map {
		fields = (*n).Only(yamldoc.Keys(reflect.TypeFor[Theme]())...)
	}
	for _, style := range styles {
		if style != nil {
			for _, p := range style.Pairs {
				fields = fields.Without(p.Key.Text) // in whatever letter case
			}
		}
		fields = yamldoc.Merge(fields, style)
	}
	ld.Decode(fields, "style", theme)
	theme.ID = id
	return theme
}

func (ld *loader) place(l *Layout) {
	if kind := l.Placements.Kind; kind == yamldoc.Scalar || kind == yamldoc.List {
		ld.Errorf(l.Placements.Pos, `widgets must hold placements by name, like "bow_tie: {anchor: bottom}", with no dashes before them`)
		return
	}
	if pairs := l.Placements.Pairs; len(pairs) > mostWidgets {
		ld.Errorf(pairs[mostWidgets].Key.Pos, "this HUD has %d widgets; the limit is %d", len(pairs), mostWidgets)
		return
	}
	// Within a layer, widgets under their own names come in the order declared, and then the rest as written.
	order := map[string][3]int{}
	for i, p := range l.Placements.Pairs {
		key := strings.ToLower(p.Key.Text)
		if _, seen := order[key]; seen {
			continue
		}
		w, layer, ok := ld.widget(l, p.Key)
		rank := slices.Index(ld.names, key)
		if rank < 0 || w.Readout != nil {
			rank = len(ld.names) + i
		}
		if order[key] = [3]int{min(int(w.Width), 1), layer, rank}; ok && !w.Hidden {
			l.Widgets = append(l.Widgets, w)
		} else if ok {
			l.hidden = append(l.hidden, key)
		}
	}
	slices.SortFunc(l.Widgets, func(a, b Placed) int {
		first, second := order[a.Key], order[b.Key]
		return slices.Compare(first[:], second[:])
	})
}

// widget reads what a layout has under a name.
func (ld *loader) widget(l *Layout, key *yamldoc.Node) (w Placed, layer int, ok bool) {
	n := l.Placements.Get(key.Text)
	which := n.Get("widget")
	if _, known := yamldoc.Find(key.Text, ld.names); !known && which == nil {
		ld.Errorf(key.Pos, "unknown widget %q; %s", key.Text, ld.suggest(l, key.Text))
		return w, 0, false
	}
	i := slices.Index(ld.names, ld.Keyword(cmp.Or(which, key), "widget", ld.names))
	if i < 0 {
		return w, 0, false
	}
	var general struct {
		Placement
		Use
		Readout
	}
	w = Placed{Widget: ld.widgets[i], Key: strings.ToLower(key.Text), Source: n.Pos}
	if takes := readoutFields(w.Name); takes != nil {
		ok = ld.Decode(n, w.Name, &general) && general.settle(ld.Decoder, n, &w.Widget, takes)
		w.Readout, w.Least = &general.Readout, Extent{w.Width, w.Height}
	} else {
		var plain struct {
			Placement
			Use
		}
		ok = ld.Decode(n, w.Name, &plain)
		general.Placement, general.Use = plain.Placement, plain.Use
	}
	w.Placement, w.When = general.Placement, general.When
	ok = ok && (w.When == nil || w.When.settle(ld.Decoder, general.binding))
	if w.ThemeID != "" || w.Style != nil {
		w.Theme = ld.restyle(cmp.Or(w.ThemeID, l.ThemeID), w.Style)
	}
	return w, general.Layer, ok
}

// suggest ends the message about a name that is neither a widget's nor has one under it.
func (ld *loader) suggest(l *Layout, name string) string {
	choices := slices.Clone(ld.names)
	for _, p := range l.Placements.Pairs {
		if p.Value.Get("widget") != nil {
			choices = append(choices, p.Key.Text)
		}
	}
	if yamldoc.Nearest(name, choices) != "" {
		return ld.Suggest(name, choices)
	}
	return ld.Suggest(name, choices) + `. Under a name of your own, say which widget it is, like "widget: bar"`
}
