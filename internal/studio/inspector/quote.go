package inspector

import (
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	mostQuotedRows = 4
	codeRow        = 17
	glue           = "\ue000" // stands for the spaces of a marked field, so that wrapping keeps it whole
)

// quote is a place in a file and the lines there. The zero quote is of nothing.
type quote struct {
	at     yamldoc.Pos
	lines  []source.Line
	marked string // a field of the first line, with glue for its spaces

	rows    []source.Line // those wrapped; one that continues another has no Number
	columns int
}

// quoteNode quotes a step or an entry, or just the line of its place if n is nil.
func quoteNode(at yamldoc.Pos, n *yamldoc.Node) quote {
	last := at.Line
	if n != nil {
		for _, p := range n.Pairs {
			if key := p.Key.Pos; key.File == at.File && key.Line < at.Line+mostQuotedRows {
				last = max(last, key.Line)
			}
		}
	}
	return quote{at: at, lines: source.Quote(at, 0, last-at.Line)}
}

// quoteField quotes the line of a field, with that marked.
func quoteField(p yamldoc.Pair) quote {
	q := quoteNode(p.Key.Pos, nil)
	if len(q.lines) == 0 {
		return q
	}
	line, length := &q.lines[0], len([]rune(p.Key.Text))
	if p.Value.Pos.Line == q.at.Line {
		length = max(length, p.Value.Pos.Column+len([]rune(p.Value.Text))-q.at.Column)
	}
	runes := []rune(line.Text)
	end := min(line.Caret+length, len(runes))
	q.marked = strings.ReplaceAll(string(runes[line.Caret:end]), " ", glue)
	line.Text = string(runes[:line.Caret]) + q.marked + string(runes[end:])
	return q
}

// wrap keeps a few rows, among them the marked one.
func (q *quote) wrap(columns int) {
	q.rows, q.columns = nil, columns
	for _, line := range q.lines {
		for _, text := range prose.Wrap(prose.Clean(line.Text), 40, columns) {
			q.rows, line.Number = append(q.rows, source.Line{Number: line.Number, Text: text}), 0
		}
	}
	marked := slices.IndexFunc(q.rows, func(row source.Line) bool { return strings.Contains(row.Text, q.marked) })
	if skip := marked + 1 - mostQuotedRows; skip > 0 {
		q.rows = slices.Delete(q.rows, 1, 1+skip)
		q.rows[0].Text += " …"
	}
	if len(q.rows) > mostQuotedRows {
		q.rows = q.rows[:mostQuotedRows]
		q.rows[mostQuotedRows-1].Text += " …"
	}
}

// draw draws it as a card at the top of a box, and takes that off the box.
func (q *quote) draw(u *ui.Context, sh *shell.Shell, b *ink.Box) {
	const gutter = 36
	step := u.Measure("0000000000", u.Code) / 10
	if columns := max(int((b.W-gutter-ui.Gap)/step)-2, 8); columns != q.columns {
		q.wrap(columns)
	}
	card := b.TakeTop(ui.Row + float32(len(q.rows))*codeRow + ui.Gap)
	u.Fill(card.Round(ui.Corner), ink.Flat(u.Ground))
	head := card.TakeTop(ui.Row)
	head.TakeLeft(ui.Gap)
	drawPlace(u, sh, head.Pad(0, 2).By(-2, 0), q.at)
	for _, row := range q.rows {
		line := card.TakeTop(codeRow)
		if number := line.TakeLeft(gutter); row.Number > 0 {
			u.Text(strconv.Itoa(row.Number%10000), number.At(1, 0.5).By(-7, 4), u.Code.In(u.Faint).Right())
		}
		before, after, found := strings.Cut(row.Text, q.marked)
		if !found || q.marked == "" {
			u.Label(line, row.Text, u.Code.In(u.Dim))
			continue
		}
		baseline, marked := line.At(0, 0.5).By(0, u.Code.Size*0.35), strings.ReplaceAll(q.marked, glue, " ")
		left := u.Text(before, baseline, u.Code.In(u.Dim))
		width := u.Text(marked, baseline.By(left, 0), u.Code.In(u.Accent))
		u.Fill(ink.B(line.X+left-2, line.Y, width+4, line.H).Round(3), ink.Flat(u.Accent.Fade(0.18)))
		u.Text(after, baseline.By(left+width, 0), u.Code.In(u.Dim))
	}
}

// drawPlace draws file:line, with a button that opens it if it can be edited.
func drawPlace(u *ui.Context, sh *shell.Shell, b ink.Box, at yamldoc.Pos) {
	if source.Editable(at) && at.File.Text() != nil { // a live step's place is in no file
		edit := ui.Button{Label: "Edit", Glyph: ui.Pencil, Quiet: true, Tip: "Open " + at.Source() + " in your editor"}
		if u.Button(b.TakeRight(u.ButtonWidth(edit)-ui.Gap), edit) {
			sh.Edit(at)
		}
	}
	room := int(b.W/u.Measure("0000000000", u.Code)*10) - 1
	u.Label(b.Pad(2, 0), source.Tail(at.Source(), room), u.Code.In(u.Info))
}
