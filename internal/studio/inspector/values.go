package inspector

import (
	"strconv"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/trace"
)

// markLasts is how long a value stands out after it has changed.
const markLasts = 700 * time.Millisecond

// Values lists the named values at the playhead. It reads only those in sight.
type Values struct {
	session *session.Session
	field   ui.Field
	tree    tree
	stale   bool // the tree's rows are
	list    ui.List
	pins    pins

	seen, seeing map[string]sighting // by name: in the last pass, and in this
}

type sighting struct {
	value     trace.Value
	text      string
	changedAt time.Time
}

// NewValues returns those of the open scene.
func NewValues(sh *shell.Shell) *Values {
	return &Values{
		session: sh.Session, pins: pins{shell: sh}, tree: tree{open: map[string]bool{"time": true, "music": true, "vfx": true}},
		seen: map[string]sighting{}, seeing: map[string]sighting{},
	}
}

// Run implements shell.Panel.
func (v *Values) Run(u *ui.Context, b ink.Box) {
	f := v.session.View.Frame
	if u.Field(b.TakeTop(ui.Row+2*ui.Gap).Inset(ui.Gap), "Filter by name", ui.Lens, &v.field).Changed {
		v.stale, v.list = true, ui.List{}
	}
	if refitted := v.tree.fit(f); refitted || v.stale {
		if v.tree.lay(f, termsOf(v.field.Text)); refitted {
			v.pins.find(f)
		}
		v.stale = false
	}
	v.pins.run(u, &b, v.session)
	rows := v.tree.rows
	if len(rows) == 0 {
		u.Vacant(b, ui.Lens, "No value has that name", "Type any parts of one, such as health, duck or light gauge.")
		return
	}
	pick := u.List(b.Pad(4, 0), &v.list, ui.Rows{Label: "Names", Count: len(rows), Height: entryHeight, Draw: func(i int, b ink.Box, s ui.State) {
		if rows[i].reading == nil {
			drawHeading(u, b, &rows[i])
		} else {
			v.drawValue(u, b, &rows[i], s)
		}
	}})
	v.seen, v.seeing = v.seeing, v.seen
	clear(v.seeing)
	if row := &rows[v.list.Cursor]; pick.Chosen && row.reading != nil {
		v.pins.toggle(row.reading)
	} else if pick.Chosen && v.field.Text == "" {
		v.tree.open[row.prefix], v.stale = !row.open, true
	}
}

const indent = 14

func drawHeading(u *ui.Context, b ink.Box, row *treeRow) {
	b.TakeLeft(4 + float32(row.depth)*indent)
	glyph := ui.ChevronRight
	if row.open {
		glyph = ui.ChevronDown
	}
	u.Glyph(glyph, b.TakeLeft(indent).Mid(), 11, u.Faint)
	if b.TakeLeft(4 + u.Label(b.By(4, 0).Part(0.8), row.label, u.Strong)); row.count > 0 {
		u.Label(b.By(6, 0), strconv.Itoa(row.count), u.Note.In(u.Faint))
	}
}

func (v *Values) drawValue(u *ui.Context, b ink.Box, row *treeRow, s ui.State) {
	r, words := row.reading, u.Code.Right()
	u.Tip(b, s, r.Name+"\n"+r.Help)
	seen, known := v.seen[r.Name]
	if value := r.Read(v.session.View.Frame); !known {
		seen = sighting{value: value, text: spell(value)}
	} else if value != seen.value {
		seen = sighting{value, spell(value), u.In.Now}
	}
	v.seeing[r.Name] = seen
	margin := b.TakeLeft(8 + float32(row.depth)*indent)
	if left := markLasts - u.In.Now.Sub(seen.changedAt); !seen.changedAt.IsZero() && left > 0 {
		words.Color = u.Accent
		u.Rect(margin.TakeRight(9).Centre(3, 3), ink.Flat(u.Accent))
		u.WakeIn(left)
	} else if seen.value.Number == 0 && (seen.value.Text == "" || seen.value.Text == trace.None) {
		words.Color = u.Faint
	}
	if place := b.TakeRight(24); v.pins.has(r.Name) {
		u.Glyph(pinGlyph, place.Mid(), 13, u.Accent)
	} else if s.Hovered || s.Ringed {
		u.Glyph(pinGlyph, place.Mid(), 13, u.Faint)
	}
	b.TakeLeft(u.Label(b.Part(0.7), row.label, u.Code.In(u.Dim)) + ui.Margin)
	u.Label(b, seen.text, words)
}

// spell writes a value as probe does, but so that empty text shows.
func spell(v trace.Value) string {
	if v == (trace.Value{}) {
		return `""`
	}
	return v.String()
}
