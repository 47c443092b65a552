package ui

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
)

type wrapKey struct {
	text, font                   string
	width, size, tracking, scale float32
}

// Leading returns the distance between lines of a Type.
func Leading(t ink.Type) float32 { return float32(int(t.Size*1.4 + 0.5)) }

// Wrap breaks a text into lines of a width: at spaces, or within a word that is longer than a line.
func (u *Context) Wrap(text string, width float32, t ink.Type) []string {
	return slices.Clone(u.wrap(text, width, t))
}

// wrap returns lines that it remembers, and which must not be changed.
func (u *Context) wrap(text string, width float32, t ink.Type) []string {
	const mostRemembered = 1024
	key := wrapKey{text, t.Font, width, t.Size, t.Tracking, u.Scale}
	lines, known := u.wrapped[key]
	if known {
		return lines
	}
	t.Room = 0
	for paragraph := range strings.Lines(text) {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && u.fitting([]rune(line+" "+word), width, t) == len([]rune(line+" "+word)) {
				line += " " + word
				continue
			}
			for rest := []rune(word); len(rest) > 0; {
				if line != "" {
					lines = append(lines, line)
				}
				n := u.fitting(rest, width, t)
				line, rest = string(rest[:n]), rest[n:]
			}
		}
		lines = append(lines, line)
	}
	if len(u.wrapped) >= mostRemembered {
		clear(u.wrapped)
	}
	u.wrapped[key] = lines
	return lines
}

// fitting returns about as many characters from the start of some as fit in a width: all if they do, and at least one.
func (u *Context) fitting(text []rune, width float32, t ink.Type) int {
	n := min(len(text), int(6*max(width, 0)/t.Size)+1) // no row of characters is narrower
	for n > 1 {
		taken := u.Measure(string(text[:n]), t)
		if taken <= width {
			break
		}
		n = max(min(int(float32(n)*width/taken), n-1), 1)
	}
	return n
}

// Paragraph draws wrapped text at the top of a box, as far as that has room, and takes what it used off the box.
func (u *Context) Paragraph(b *ink.Box, text string, t ink.Type) {
	for _, line := range u.wrap(text, b.W, t) {
		if b.H < Leading(t) {
			return
		}
		u.Label(b.TakeTop(Leading(t)), line, t)
	}
}
