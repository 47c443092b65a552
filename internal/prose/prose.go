// Package prose fits users' text into rows. Lengths are in columns: an East Asian character takes two, an accent none.
package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Clean composes accents, drops what has no shape, and makes each run of white space one space.
func Clean(text string) string {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

func columnsOf(r rune) int {
	switch kind := width.LookupRune(r).Kind(); {
	case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
		return 2
	case unicode.Is(unicode.Mn, r):
		return 0
	}
	return 1
}

// Columns returns the length of a text.
func Columns(text string) int {
	n := 0
	for _, r := range text {
		n += columnsOf(r)
	}
	return n
}

// fitting returns how many bytes of a text fit in so many columns.
func fitting(text string, columns int) int {
	for i, r := range text {
		if columns -= columnsOf(r); columns < 0 {
			return i
		}
	}
	return len(text)
}

// Shorten ends a text that is too long with an ellipsis.
func Shorten(text string, columns int) string {
	if fitting(text, columns) == len(text) {
		return text
	}
	return strings.TrimRight(text[:fitting(text, columns-1)], " ") + "…"
}

// Wrap breaks clean text into at most so many rows, shortening the last if need be. The rows take their
// lengths, which must be 2 or more, from columns in rotation.
func Wrap(text string, most int, columns ...int) []string {
	var rows []string
	for text != "" && len(rows) < most {
		room := columns[len(rows)%len(columns)]
		if len(rows) == most-1 {
			return append(rows, Shorten(text, room))
		}
		end := lastBreak(text, fitting(text, room))
		rows, text = append(rows, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return rows
}

// lastBreak returns the last place up to limit where a row may end: at a space, or beside an East Asian character
// unless that would start the next row with a closing mark. A word too long for the row is broken at limit.
func lastBreak(text string, limit int) int {
	if limit == len(text) {
		return limit
	}
	for end := limit; end > 0; {
		before, size := utf8.DecodeLastRuneInString(text[:end])
		after, _ := utf8.DecodeRuneInString(text[end:])
		wide := before != ' ' && (columnsOf(before) == 2 || columnsOf(after) == 2)
		if after == ' ' || wide && !unicode.In(after, unicode.Po, unicode.Pe, unicode.Mn) {
			return end
		}
		end -= size
	}
	return limit
}
