package hud

import (
	"strings"

	"github.com/v4preview/v4preview/hud/internal/artfile"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Theme is an entry of the themes section: a HUD's type and colours.
type Theme struct {
	content.Entry
	Font    string      `key:"font" ref:"fonts" default:"sans" help:"The type of its labels and numbers."`
	Text    units.Color `key:"text" default:"#ffffff" help:"Words, numbers and icons."`
	Accent  units.Color `key:"accent" default:"#ffd25e" help:"Frames, headings and speakers' names."`
	Panel   units.Color `key:"panel" default:"#0a0d10" help:"What lies behind the words."`
	Muted   units.Color `key:"muted" default:"#8fa3bd" help:"What is idle or spent, and the bow-tie in the dark."`
	Ally    units.Color `key:"ally" default:"#62b8ff" help:"The player's team, and will."`
	Good    units.Color `key:"good" default:"#7ddc7a" help:"Health in a roster, stamina, and whatever is done."`
	Warning units.Color `key:"warning" default:"#ffb02e" help:"Suspicion, low ammunition, and the bow-tie in dim light."`
	Danger  units.Color `key:"danger" default:"#ff4d40" help:"Enemies, alarms and wounds."`
}

// Placement is where a widget goes. It is kept inside the title-safe area whatever its offset.
type Placement struct {
	Anchor string     `key:"anchor" oneof:"top-left|top|top-right|left|center|right|bottom-left|bottom|bottom-right" default:"bottom" help:"The point of the title-safe area that the same point of the widget is put on."`
	Offset [2]float32 `key:"offset" range:"-1920..1920" help:"From there, right and down, in pixels of the 1920x1080 canvas."`
	Scale  float32    `key:"scale" default:"1" range:"0.5..2" help:"Its size."`
	Hidden bool       `key:"hidden" help:"Leaves out a widget that the layout would inherit."`
}

// Corner returns the top left corner of a box of some size placed in an area of some size.
func (p Placement) Corner(width, height, areaWidth, areaHeight float32) (x, y float32) {
	along := func(room, offset float32, first, last bool) float32 {
		switch {
		case last:
			offset += room
		case !first:
			offset += room / 2
		}
		return max(min(offset, room), 0)
	}
	return along(areaWidth-width, p.Offset[0], strings.HasSuffix(p.Anchor, "left"), strings.HasSuffix(p.Anchor, "right")),
		along(areaHeight-height, p.Offset[1], strings.HasPrefix(p.Anchor, "top"), strings.HasPrefix(p.Anchor, "bottom"))
}

// Placed is a widget in a layout.
type Placed struct {
	Widget
	Placement
}

// Layout is an entry of the huds section. It is not changed after loading.
type Layout struct {
	content.Entry
	ThemeID    string        `key:"theme,required" ref:"themes" help:"Its type and colours."`
	Placements *yamldoc.Node `key:"widgets" help:"A placement under the name of each widget that it shows."`
	Subtitles  Placement     `key:"subtitles" help:"The placement of the subtitles."`
	Backdrop   Backdrop      `key:"backdrop" help:"A screenshot to show in place of the world."`
	Theme      *Theme
	Icons      content.Table[Icon]
	Fonts      content.Table[Font]
	Widgets    []Placed // in the order that they are drawn
}

// Layouts is the huds section.
type Layouts = content.Table[Layout]

// Load reads the huds and themes sections, reporting errors to the source.
func Load(src *content.Source) Layouts {
	themes, layouts, widgets := content.Section[Theme](src, "themes"), content.Section[Layout](src, "huds"), Widgets()
	var shelf artfile.Shelf
	icons, fonts := loadIcons(src, &shelf), loadFonts(src, &shelf)
	for _, id := range layouts.IDs {
		l := layouts.Get(id)
		l.Icons, l.Fonts = icons, fonts
		l.Backdrop.Picture = shelf.Picture(&src.Decoder, l.Backdrop.File, artfile.Backdrop())
		if l.Theme = themes.Get(l.ThemeID); l.Placements != nil {
			l.place(&src.Decoder, widgets)
		}
	}
	return layouts
}

func (l *Layout) place(d *yamldoc.Decoder, widgets []Widget) {
	if kind := l.Placements.Kind; kind == yamldoc.Scalar || kind == yamldoc.List {
		d.Errorf(l.Placements.Pos, `widgets must hold placements by name, like "bow_tie: {anchor: bottom}", with no dashes before them`)
		return
	}
	names := make([]string, len(widgets))
	for i, w := range widgets {
		names[i] = w.Name
		if n := l.Placements.Get(w.Name); n != nil {
			placed := Placed{Widget: w}
			if d.Decode(n, w.Name, &placed.Placement) && !placed.Hidden {
				l.Widgets = append(l.Widgets, placed)
			}
		}
	}
	for _, stray := range l.Placements.Without(names...).Pairs {
		d.Keyword(stray.Key, "widget", names)
	}
}

// SubtitlesIn returns the subtitles as a widget for a title-safe area of some size. They narrow to fit between
// the widgets beside them, or where that would leave too little, rise above those.
func (l *Layout) SubtitlesIn(areaWidth, areaHeight float32) Placed {
	const widest, narrowest, height = 1280, 860, 92
	s := Placed{Widget: Widget{Name: "subtitles", Width: widest, Height: height}, Placement: l.Subtitles}
	for range len(l.Widgets) + 1 {
		left, top := s.Corner(widest*s.Scale, height*s.Scale, areaWidth, areaHeight)
		middle, bottom, room, rise := left+widest*s.Scale/2, top+height*s.Scale, float32(widest), float32(0)
		for _, w := range l.Widgets {
			x, y := w.Corner(w.Width*w.Scale, w.Height*w.Scale, areaWidth, areaHeight)
			if w.Width == 0 || w.Anchor == "center" || y >= bottom || y+w.Height*w.Scale <= top {
				continue
			}
			gap := 2 * max(x-middle, middle-x-w.Width*w.Scale) / s.Scale
			if room = min(room, gap); gap < narrowest {
				rise = max(rise, bottom-y)
			}
		}
		if rise == 0 {
			s.Width = room
			break
		}
		s.Offset[1] -= rise
	}
	return s
}
