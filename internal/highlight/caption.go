package highlight

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/v4preview/v4preview/engine"
)

// caption is a text with blanks: words at the even places, and the blanks' names at the odd ones.
type caption []string

func readCaption(text string) (c caption) {
	for {
		words, rest, opened := strings.Cut(text, "{")
		blank, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return append(c, text)
		}
		c, text = append(c, words, strings.ToLower(strings.TrimSpace(blank))), after
	}
}

func (c caption) blanks() (names []string) {
	for i := 1; i < len(c); i += 2 {
		names = append(names, c[i])
	}
	return names
}

// filled returns it as a sentence. What fills a blank is never read for blanks of its own.
func (c caption) filled(fill func(blank string) string) string {
	var b strings.Builder
	for i, part := range c {
		if i%2 == 1 {
			part = fill(part)
		}
		b.WriteString(part)
	}
	first, size := utf8.DecodeRuneInString(b.String())
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + b.String()[size:]
}

// nameOf returns an actor's name. Unless it is the player, one that was given none goes by its kind.
func nameOf(a *engine.Actor) string {
	switch {
	case a == nil:
		return "someone"
	case a.Player || a.Gives("name"):
		return a.Name
	}
	return cmp.Or(a.Kind.Name, a.Name)
}
