package inspector

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Log lists the scene's entries, past and to come.
type Log struct {
	shell   *shell.Shell
	session *session.Session
	field   ui.Field
	filter  filter

	asked, listed sieve
	sifting       job
	rows          []int32 // indices of the listed Survey's Entries

	list     ui.List
	loose    bool   // the user has scrolled away from the playhead
	followed anchor // what was last brought into sight
}

type sieve struct {
	survey *survey.Survey
	filter
}

type anchor struct {
	sieve
	time     units.Time
	selected *trace.Entry
}

// NewLog returns that of the open scene.
func NewLog(sh *shell.Shell) *Log { return &Log{shell: sh, session: sh.Session} }

// Run implements shell.Panel.
func (l *Log) Run(u *ui.Context, b ink.Box) {
	l.runFilter(u, b.TakeTop(2*ui.Row+20).Pad(ui.Gap, ui.Gap))
	if l.session.Survey == nil {
		awaitSurvey(u, b)
	}
	if l.sift(); l.listed.survey == nil {
		return
	}
	foot := b.TakeBottom(30)
	var detail ink.Box
	if l.session.Selected != nil {
		detail = b.TakeBottom(min(122, b.H/2))
	}
	if len(l.rows) == 0 {
		u.Vacant(b, ui.Lens, "No entry matches", "Filter by any word, by a field as in event:bark or actor:mara, and leave things out with -footstep.")
	} else {
		l.runRows(u, b.Pad(2, 0))
	}
	if e := l.session.Selected; e != nil && detail.H > 0 {
		l.runDetail(u, detail, e)
	}
	l.runFoot(u, foot)
}

func (l *Log) runFilter(u *ui.Context, b ink.Box) {
	top := b.TakeTop(ui.Row)
	only := ui.Button{Label: "Refusals", Glyph: ui.Warning, On: l.filter.refusals, Tint: u.Bad, Tip: "Only what was refused, cut short or failed"}
	button := top.TakeRight(u.ButtonWidth(only) - ui.Gap)
	top.TakeRight(6)
	u.Field(top, "Filter: word, event:bark, -word", ui.Lens, &l.field)
	if l.filter.text = l.field.Text; u.Button(button, only) {
		l.filter.refusals = !l.filter.refusals
	}
	b.TakeTop(4)
	spare := b.W
	for f := range families {
		spare -= u.Measure(f.String(), u.Note)
	}
	for f := range families {
		chip, words := b.TakeLeft(u.Measure(f.String(), u.Note)+spare/float32(families)).Pad(1, 0), u.Note
		s, on := u.Control(f.String(), chip), &l.filter.only[f]
		if u.Highlight(chip, s); s.Clicked {
			*on = !*on
		}
		if *on {
			words.Color = u.Bright
			u.Fill(chip.Round(ui.Corner), ink.Flat(f.color().Fade(0.26)))
		}
		u.Rect(ink.B(chip.Mid().X-8, chip.Y+chip.H-3, 16, 2), ink.Flat(f.color()))
		u.Label(chip.By(0, -1), f.String(), words.Centred())
	}
}

// sift keeps the rows to the Survey and the filter. The old ones stay until the new are ready.
func (l *Log) sift() {
	wanted := sieve{l.session.Survey, l.filter}
	if wanted == l.asked || wanted.survey == nil {
		return
	}
	l.asked = wanted
	l.sifting.start(l.shell, func(ctx context.Context) func() {
		var rows []int32
		passes, entries := wanted.test(), wanted.survey.Entries
		for i := 0; i < len(entries) && (i%4096 != 0 || ctx.Err() == nil); i++ {
			if passes(&entries[i]) {
				rows = append(rows, int32(i))
			}
		}
		return func() { l.loose, l.listed, l.rows = l.loose && l.listed.filter == wanted.filter, wanted, rows }
	})
}

func (l *Log) entry(row int) *trace.Entry { return &l.listed.survey.Entries[l.rows[row]] }

func (l *Log) runRows(u *ui.Context, b ink.Box) {
	s := l.session
	now := s.View.Frame.Time()
	past := sort.Search(len(l.rows), func(row int) bool { return l.entry(row).Time > now })
	if at := (anchor{l.listed, now, s.Selected}); !l.loose && !s.View.Seeking && at != l.followed {
		l.followed = at
		l.follow(past, b.H)
	}
	pick := u.List(b, &l.list, ui.Rows{Label: "Entries", Count: len(l.rows), Height: entryHeight, Draw: func(row int, b ink.Box, _ ui.State) {
		e := l.entry(row)
		if e == s.Selected {
			u.Chosen(b)
		}
		if drawEntry(u, b.Pad(6, 0), e, row < past); row == past-1 {
			u.Rect(b.TakeBottom(1), ink.Flat(u.Accent))
		} else if row == 0 && past == 0 {
			u.Rect(b.TakeTop(1), ink.Flat(u.Accent))
		}
	}})
	l.loose = l.loose || pick.Scrolled || pick.Moved
	if pick.Chosen && l.listed.survey == s.Survey {
		s.Select(l.entry(l.list.Cursor))
	}
}

// follow brings the playhead into sight, or the selected entry if the playhead is at that. The rows do not move
// under a click: only while the show plays are some kept in sight beyond it.
func (l *Log) follow(past int, height float32) {
	s, row := l.session, max(past-1, 0)
	if e := s.Selected; e != nil && e.Time == s.View.Frame.Time() {
		if at, listed := slices.BinarySearch(l.rows, int32(indexOf(l.listed.survey, e))); listed {
			row = at
		}
	}
	top, ahead := float32(row)*entryHeight, float32(int(height/3/entryHeight))*entryHeight
	switch l.list.Cursor = row; {
	case top+entryHeight <= l.list.Offset || top >= l.list.Offset+height+ahead:
		l.list.Offset = top - 2*ahead
	case s.View.Paused:
		l.list.Show(top, entryHeight, height)
	default:
		l.list.Show(top, entryHeight+ahead, height)
	}
}

func (l *Log) runDetail(u *ui.Context, b ink.Box, e *trace.Entry) {
	u.Rect(b, ink.Flat(u.Raised))
	b = b.Pad(ui.Margin, 6)
	top := b.TakeTop(ui.Row)
	more := ui.Button{Label: "Explain", Quiet: true, Tip: "The whole account, with the line that decided it"}
	if u.Button(top.TakeRight(u.ButtonWidth(more)).By(6, 0), more) {
		l.shell.Prefs.Panels.Tab = "Why"
	}
	drawBadge(u, &top, e)
	u.Label(top, subject(e), u.Strong)
	if e.Source.File != nil {
		drawPlace(u, l.shell, b.TakeBottom(22).Pad(-2, 0), e.Source)
	}
	b.TakeTop(4)
	words := reason(e)
	if words == "" {
		for _, f := range fieldsOf(e) {
			words += f[0] + ": " + f[1] + "  "
		}
	}
	excerpt(u, b, words, u.Body)
}

func (l *Log) runFoot(u *ui.Context, b ink.Box) {
	u.Rect(b.TakeTop(1), ink.Flat(u.Rule))
	b = b.Pad(6, 3)
	follow := ui.Button{Label: "Follow", On: !l.loose, Quiet: true, Tip: "Keep the playhead in sight. Scrolling switches this off"}
	if u.Button(b.TakeRight(u.ButtonWidth(follow)), follow) {
		l.loose, l.followed = !l.loose, anchor{}
	}
	s := l.listed.survey
	count := fmt.Sprintf("%d of %d entries", len(l.rows), len(s.Entries))
	if s.Omitted > 0 {
		count += fmt.Sprintf("; %d repeats left out", s.Omitted)
	}
	u.Label(b.Pad(6, 0), count, u.Note.In(u.Faint))
}
