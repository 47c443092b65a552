// Package source leads from a place in a file to its text: quoted on the screen, or opened in the user's editor.
package source

import (
	"strings"
	"unicode"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	tabWidth    = 4
	longestLine = 400 // characters; more cannot be seen
)

// Line is a line of a file, fit to draw in a fixed-width type.
type Line struct {
	Number int
	Text   string // with its indentation
	Here   bool   // it is the place's own
	Caret  int    // of that one, the characters of Text before the place's column
}

// Quote returns the line of a place and some on either side, as the file was when it was loaded.
// It returns none for a place that has no line, or no text.
func Quote(at yamldoc.Pos, before, after int) (lines []Line) {
	if at.File == nil || at.Line == 0 {
		return nil
	}
	number := 0
	for text := range strings.Lines(string(at.File.Text())) {
		if number++; number > at.Line+after {
			break
		}
		if number < at.Line-before {
			continue
		}
		line := Line{Number: number, Here: number == at.Line}
		runes := []rune(strings.TrimRight(text, "\r\n"))
		runes = runes[:min(len(runes), longestLine)]
		if line.Text = plain(runes); line.Here {
			line.Caret = len([]rune(plain(runes[:min(max(at.Column-1, 0), len(runes))])))
		}
		lines = append(lines, line)
	}
	return lines
}

func plain(runes []rune) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(string(runes), "\t", strings.Repeat(" ", tabWidth)))
}
