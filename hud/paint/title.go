package paint

import (
	"cmp"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/units"
)

// tapeMargin is the paper at each end of a line that is typed on a strip.
const tapeMargin = 14

// titler draws one title.
type titler struct {
	*frame
	*titling.Title
	manner       titleManner
	screen, area ink.Box // the whole canvas, and where words may go
	color, trim  units.Color
	come, gone   float32 // how far it is through appearing, and through going
	loose        bool    // its small lines stand apart from its heading, and so need plates of their own in high contrast
	align        float32 // the share of a line that lies left of its point
}

func (f *frame) title(title *titling.Title, screen, area ink.Box) {
	f.theme, f.Fonts = f.worn(title.Theme), title.Fonts
	t := &titler{frame: f, Title: title, manner: titleMannerOf(title.Theme.Frame), screen: screen, area: area, come: 1, align: 0.5}
	light := f.theme.Text
	if p := f.theme.Panel; p.R+p.G+p.B > light.R+light.G+light.B {
		light = lighter(p, 0.45)
	}
	t.color, t.trim = title.Color.In(f.theme, light), title.Accent.In(f.theme, f.theme.Accent)
	opacity := title.Opacity
	if f.stark() {
		t.harden()
		opacity = min(2*opacity, 1)
	}

	in, out := float32(title.In.Seconds()), float32(title.Out.Seconds())
	hurry := min(0.7*title.Length/max(in+out, 0.001), 1) // a short one still stands for a while
	if in > 0 {
		t.come = geom.Clamp(title.Age / (in * hurry))
	}
	if out > 0 {
		t.gone = geom.Clamp(1 - (title.Length-title.Age)/(out*hurry))
	}
	switch {
	case strings.HasSuffix(title.Anchor, "left"):
		t.align = 0
	case strings.HasSuffix(title.Anchor, "right"):
		t.align = 1
	}
	forms := map[string]func(){"card": t.card, "caption": t.caption, "plate": t.plate, "third": t.third, "versus": t.versus, "logo": t.logo}
	f.Within(ink.Pt{}, 1, opacity, func() {
		f.Rect(screen, ink.Flat(black(title.Veil*t.present(0, 0.5))))
		forms[title.Form]()
	})
	f.Flush()
}

// present is 0 before a part of the entrance, 1 after it, and 0 again once the title has gone.
func (t *titler) present(from, to float32) float32 {
	return eased((t.come-from)/(to-from)) * (1 - geom.Smooth(0, 1, t.gone))
}

// block is a text in rows.
type block struct {
	ink.Type
	rows                 []string
	width, height, pitch float32
	capital              float32 // the height of one
}

// set fits a text to a width: it shrinks a little, then takes more rows of even length, and only at the last is cut.
func (t *titler) set(text string, kind ink.Type, room float32, mostRows int) (b block) {
	const longest, smallest = 240, 24
	if text = prose.Shorten(prose.Clean(text), longest); text == "" {
		return b
	}
	kind.Font = t.FontFor(text, cmp.Or(t.Font, t.theme.Font))
	kind = t.Crisp(kind)
	widest := func(kind ink.Type) (width float32) {
		for _, row := range b.rows {
			width = max(width, t.Measure(row, kind))
		}
		return width
	}
	shrunk := float32(1)
	for rows := 1; rows <= mostRows; rows++ {
		b.rows = balanced(text, rows)
		if shrunk = min(0.97*room/max(widest(kind), 1), 1); shrunk >= 0.9-0.15*float32(rows) {
			break
		}
	}
	shrunk = max(shrunk, min(smallest/kind.Size, 1))
	kind.Size, kind.Tracking, kind.Room = kind.Size*shrunk, kind.Tracking*shrunk, room
	b.Type = t.Crisp(kind)
	b.width, b.capital = widest(b.Type), t.CapHeight(b.Type)
	b.pitch = max(b.capital*1.45, b.Size*1.1)
	b.height = b.capital + b.pitch*float32(len(b.rows)-1)
	return b
}

// balanced breaks a text into at most so many rows, as short as they can be without breaking a word of usual length.
func balanced(text string, most int) []string {
	const longestWord = 24
	columns := max(prose.Columns(text)/most, 2)
	for word := range strings.FieldsSeq(text) {
		columns = max(columns, min(prose.Columns(word), longestWord))
	}
	for ; ; columns++ {
		if rows := prose.Wrap(text, most+1, columns); len(rows) <= most {
			return rows
		}
	}
}

// heading sets large words.
func (t *titler) heading(text string, size, room float32, mostRows int) block {
	if t.Capitals {
		text = strings.ToUpper(text)
	}
	size *= t.manner.size
	return t.set(text, ink.Type{Size: size, Tracking: size * t.Tracking * t.manner.tracking, Align: t.align}, room, mostRows)
}

// lines sets the small line above the heading, and the one beneath it.
func (t *titler) lines(room float32) (over, under block) {
	size := min(21+t.Size*0.17, 48)
	if t.manner.taped {
		room -= 2 * (tapeMargin + 4)
	}
	over = t.set(strings.ToUpper(t.Over), ink.Type{Size: size * 0.9, Tracking: size * 0.3 * t.manner.tracking, Align: t.align}, room, 1)
	under = t.set(t.Under, ink.Type{Size: size * 1.12, Tracking: size * 0.06, Align: t.align}, room, 3)
	return over, under
}

// above returns a block's height with a gap, or 0 if it is empty.
func (b *block) above(gap float32) float32 {
	if b.rows == nil {
		return 0
	}
	return b.height + gap
}

// stand returns where a title of some size goes. It keeps above the subtitles.
func (t *titler) stand(width, height float32) ink.Box {
	x, y := hud.Placement{Anchor: t.Anchor, Offset: t.Offset}.Corner(width, height, t.area.W, t.area.H)
	lowest := t.safe.Y + t.safe.H - 2*subtitlePitch - 16 - height
	return ink.B(t.area.X+x, max(min(t.area.Y+y, lowest), t.area.Y), width, height)
}

// spell draws a heading from a point on its top, letter by letter in the theme's manner.
func (t *titler) spell(b *block, top ink.Pt, from, to float32) {
	const each = 0.45 // the share of the time that one letter takes
	come := (t.come - from) / (to - from)
	upper, lower := t.manner.colors(t)
	glint := (t.Age-float32(t.In.Seconds())*0.8)*1.1 - 0.2 // where a passing light is
	for n, row := range b.rows {
		base := top.By(0, b.capital+b.pitch*float32(n))
		pass := func(offset ink.Pt, upper, lower units.Color, shines float32) {
			t.Spell(row, base, b.Type, func(i int, along float32) ink.Letter {
				turn := (float32(n) + t.manner.order(t, i, along)) / float32(len(b.rows))
				moved, opacity := t.manner.enter(geom.Clamp((come-turn*(1-each))/each), along-t.align)
				left := geom.Smooth(0, 0.6, t.gone-0.4*turn)
				moved = moved.By((along-t.align)*left*0.35*t.manner.parts, 0).Mul(b.capital).Add(offset)
				opacity *= 1 - left
				light := shines * geom.Smooth(0.22, 0, geom.Abs(along-glint))
				return ink.Letter{Moved: moved, Pen: ink.Ramp(base.Add(moved).By(0, -b.capital), lighter(upper, light).Fade(opacity), base.Add(moved), lighter(lower, light).Fade(opacity))}
			})
		}
		t.unwatched(func() {
			t.manner.beneath(t, b.capital, func(offset ink.Pt, color units.Color) { pass(offset, color, color, 0) })
		})
		pass(ink.Pt{}, upper, lower, 0.75)
	}
}

// say draws a small line from a point on its top. It rises into place during a part of the entrance.
func (t *titler) say(b *block, top ink.Pt, color units.Color, from, to float32) {
	t.write(b, top, color, t.manner.taped, from, to)
}

// write is say, on strips of paper or not.
func (t *titler) write(b *block, top ink.Pt, color units.Color, taped bool, from, to float32) {
	t.Within(top.By(0, 14*(1-eased((t.come-from)/(to-from)))), 1, t.present(from, to), func() {
		for n, row := range b.rows {
			base, kind := ink.P(0, b.capital+b.pitch*float32(n)), b.In(color)
			if kind.Shadow = black(0.9); taped {
				width := t.Measure(row, kind) + 2*tapeMargin
				t.paper(ink.B(-width*t.align, base.Y-b.capital-9, width, b.capital+22), seed.Seed(1).With(n))
				kind.Color, kind.Shadow, base.X = t.theme.Text, t.theme.Text.Fade(0.5), tapeMargin*(1-2*t.align)
			} else if t.stark() && t.loose {
				width := t.Measure(row, kind)
				t.Rect(ink.B(-width*t.align-10, base.Y-b.capital-8, width+20, b.capital*1.3+14), ink.Flat(t.theme.Panel))
			}
			t.frame.Text(row, base, kind)
		}
	})
}

// dim darkens the picture about a box, with no edge to be seen.
func (t *titler) dim(b ink.Box) {
	const reach = 260
	b = b.Inset(min(b.H, b.W) * 0.15)
	t.Fill(b.Round(b.H), ink.Flat(darker(t.dark(), 0.5).Fade(t.Shade*t.present(0, 0.5))).Soft(reach+b.H*0.6))
}

// spread returns a share of a box's width, about the point that the title is aligned on.
func (t *titler) spread(b ink.Box, share float32) ink.Box {
	return ink.B(b.X+b.W*(1-share)*t.align, b.Y, b.W*share, b.H)
}
