package userfile

import (
	"bytes"
	"slices"
)

// The work of salvaging grows with the square of a file's length, so it stops at several times that of any real one.
const (
	mostSalvagedBytes = 32 << 10
	mostTrials        = 400
)

// salvage returns as much of a text as is good. It keeps each line with those indented beneath it if it can; failing that,
// the line and whichever of those it can; and failing that, none of them.
func salvage(text []byte, good func([]byte) bool) (kept []byte) {
	if len(text) > mostSalvagedBytes {
		text = text[:bytes.LastIndexByte(text[:mostSalvagedBytes], '\n')+1]
	}
	lines, trials := slices.Collect(bytes.Lines(text)), 0
	keep := func(more ...[]byte) bool {
		longer := slices.Concat(kept, bytes.Join(more, nil))
		if trials++; !good(longer) {
			return false
		}
		kept = longer
		return true
	}
	for len(lines) > 0 && trials < mostTrials {
		n := blockLength(lines)
		if !keep(lines[:n]...) && n > 1 && keep(lines[0]) {
			n = 1
		}
		lines = lines[n:]
	}
	return kept
}

// blockLength counts the first line and those that belong to it.
func blockLength(lines [][]byte) int {
	indent := func(line []byte) int {
		margin := line[:len(line)-len(bytes.TrimLeft(line, " \t"))]
		return len(margin) + 7*bytes.Count(margin, []byte("\t"))
	}
	says := func(line []byte) bool {
		line = bytes.TrimSpace(line)
		return len(line) > 0 && line[0] != '#'
	}
	n := 1
	for says(lines[0]) && n < len(lines) && (!says(lines[n]) || indent(lines[n]) > indent(lines[0])) {
		n++
	}
	return n
}
