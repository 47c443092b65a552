package hud

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Placement is where a widget goes and how it is styled. It is kept inside its area whatever its offset.
type Placement struct {
	Anchor  string        `key:"anchor" oneof:"top-left|top|top-right|left|center|right|bottom-left|bottom|bottom-right" default:"bottom" help:"The point of its area that the same point of the widget is put on."`
	Area    string        `key:"area" oneof:"title|action|screen" default:"title" help:"What it is anchored to and kept inside: the title-safe area, which is the inner 90% of the picture, the action-safe 93%, or all of it."`
	Offset  [2]float32    `key:"offset" range:"-1920..1920" help:"From there, right and down, in pixels of the 1920x1080 canvas."`
	Scale   float32       `key:"scale" default:"1" range:"0.5..2" help:"Its size."`
	Opacity float32       `key:"opacity" default:"1" range:"0.05..1" help:"How much it hides of what is behind it."`
	ThemeID string        `key:"theme" ref:"themes" help:"A theme for it alone."`
	Style   *yamldoc.Node `key:"style" holds:"style" help:"Any fields of a theme, for it alone."`
	Hidden  bool          `key:"hidden" help:"Leaves out a widget that the layout would inherit."`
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
	Key     string      // its name in the layout
	Source  yamldoc.Pos // where it is placed
	Theme   *Theme      // nil for the layout's
	When    *Condition  // nil if it always shows
	Readout *Readout    // nil unless it is a general widget
}

// Layout is an entry of the huds section. It is not changed after loading.
type Layout struct {
	content.Entry
	ThemeID    string        `key:"theme,required" ref:"themes" help:"Its type and colours."`
	Placements *yamldoc.Node `key:"widgets" holds:"widgets" help:"A placement under the name of each widget that it shows, or under any other name with widget in it."`
	Subtitles  Placement     `key:"subtitles" help:"The placement of the subtitles."`
	Backdrop   Backdrop      `key:"backdrop" help:"A screenshot to show in place of the world."`
	Alone      bool          `key:"alone" help:"For an addition to a HUD: whether it takes the place of all but what marks the world or is in the centre."`
	Theme      *Theme
	Icons      content.Table[Icon]
	Fonts      content.Table[Font]
	Widgets    []Placed // in the order that they are drawn

	subtitleTheme *Theme
	hidden        []string // the keys of the widgets that it leaves out
}

// Layouts is the huds section.
type Layouts = content.Table[Layout]

// With returns the layout with another's widgets added, in its own theme. They replace, or hide, those of the same names.
// A nil addition changes nothing.
func (l *Layout) With(addition *Layout) *Layout {
	if l == nil || addition == nil {
		return l
	}
	both := *l
	both.Widgets = append(slices.DeleteFunc(slices.Clone(l.Widgets), func(w Placed) bool {
		return addition.Alone && w.Width > 0 && w.Anchor != "center" ||
			slices.Contains(addition.hidden, w.Key) || slices.ContainsFunc(addition.Widgets, func(added Placed) bool { return added.Key == w.Key })
	}), addition.Widgets...)
	slices.SortStableFunc(both.Widgets, func(a, b Placed) int { return cmp.Compare(min(a.Width, 1), min(b.Width, 1)) }) // marks first
	return &both
}

// SubtitlesIn returns the subtitles as a widget for a title-safe area of some size. They narrow to fit between
// the widgets beside them, moving aside if they must, or where that would leave too little, rise above those.
func (l *Layout) SubtitlesIn(areaWidth, areaHeight float32) Placed {
	const height = 92
	widest, narrowest := min(1280, areaWidth/l.Subtitles.Scale), min(820, areaWidth/l.Subtitles.Scale)
	s := Placed{Widget: Widget{Name: "subtitles", Width: widest, Height: height, Least: Extent{narrowest, height}}, Placement: l.Subtitles, Key: "subtitles", Source: l.Where("subtitles"), Theme: l.subtitleTheme}
	for range len(l.Widgets) + 1 {
		left, top := s.Corner(widest*s.Scale, height*s.Scale, areaWidth, areaHeight)
		middle, bottom, room, rise := left+widest*s.Scale/2, top+height*s.Scale, widest, float32(0)
		from, to := float32(0), areaWidth // what is free around the middle
		for _, w := range l.Widgets {
			x, y := w.Corner(w.Width*w.Scale, w.Height*w.Scale, areaWidth, areaHeight)
			if w.Width == 0 || w.Anchor == "center" || y >= bottom || y+w.Height*w.Scale <= top {
				continue
			}
			right := x + w.Width*w.Scale
			if x < middle {
				from = max(from, right)
			}
			if right > middle {
				to = min(to, x)
			}
			gap := 2 * max(x-middle, middle-right) / s.Scale
			if room = min(room, gap); gap < narrowest {
				rise = max(rise, bottom-y)
			}
		}
		if rise == 0 {
			s.Width = room
			break
		}
		if least := narrowest * s.Scale; to-from >= least {
			x, _ := s.Corner(least, height*s.Scale, areaWidth, areaHeight)
			s.Width, s.Offset[0] = narrowest, s.Offset[0]+min(max(x, from), to-least)-x
			break
		}
		s.Offset[1] -= rise
	}
	return s
}
