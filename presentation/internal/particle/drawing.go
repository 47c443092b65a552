package particle

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Stroke is one line of a glyph: its points, from -1 to 1, with y up. It is closed if it ends where it began.
type Stroke [][2]float32

// DecodeYAML implements yamldoc.Custom.
func (s *Stroke) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	var numbers []float32
	if !d.Decode(n, "a stroke", &numbers) {
		return
	}
	if len(numbers) < 4 || len(numbers)%2 != 0 {
		d.Errorf(n.Pos, "a stroke is a list of x, y for two or more points, and this has %d numbers", len(numbers))
		return
	}
	for i, number := range numbers {
		if !(number >= -1 && number <= 1) {
			d.Errorf(n.Items[i].Pos, "a stroke's x and y run from -1 to 1, not to %g", number)
		}
	}
	for point := range slices.Chunk(numbers, 2) {
		*s = append(*s, [2]float32(point))
	}
}

// Frame is one picture of a sprite.
type Frame struct {
	Columns, Rows int
	Pixels        []uint8 // row by row from the top: 0 is clear, and 1 the first colour of the palette

	highest   uint8 // of those
	highestAt yamldoc.Pos
}

// LargestFrame is the most pixels along a side of a Frame.
const LargestFrame = 64

// DecodeYAML implements yamldoc.Custom.
func (f *Frame) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	rows := strings.Fields(n.Text)
	if len(rows) == 0 {
		d.Errorf(n.Pos, "a frame is text: rows of digits and dots, each on its own line under |")
		return
	}
	if f.Columns, f.Rows = len(rows[0]), len(rows); max(f.Columns, f.Rows) > LargestFrame {
		d.Errorf(n.Pos, "this frame is %d by %d pixels, and the limit is %d each way", f.Columns, f.Rows, LargestFrame)
		return
	}
	for y, row := range rows {
		for x, c := range row {
			if c != '.' && (c < '1' || c > '9') {
				d.Errorf(n.Inside(y, x), "a frame holds digits from 1 to 9 and dots, not %q", c)
				return
			}
		}
		if len(row) != f.Columns {
			d.Errorf(n.Inside(y, 0), "this row of the frame has %d pixels, and its first has %d", len(row), f.Columns)
			return
		}
		for x, c := range []byte(strings.ReplaceAll(row, ".", "0")) {
			if f.Pixels = append(f.Pixels, c-'0'); c-'0' > f.highest {
				f.highest, f.highestAt = c-'0', n.Inside(y, x)
			}
		}
	}
}
