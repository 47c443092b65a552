// Package yamldoc reads YAML into Go values, keeping the place of every value and collecting every error.
//
// A struct declares its fields with tags, which the decoder, the reference page and the JSON Schema all read:
//
//	key:"radius"        the field's name; "radius,required" if it must be given, "radius,removable" if null takes it away
//	help:"..."          one sentence for the reference
//	default:"20"        the value when left out, as YAML text
//	range:"0..100"      inclusive bounds, in the unit that files use; for a list, of each item
//	oneof:"a|b"         the keywords allowed
//	ref:"sounds"        the table of names that the value must come from
//	menu:"Sound/Volume" the page and the label of its row on the settings screen
//	step:"5%"           what that row's slider moves by, in the unit that it shows
//	flag:"KIND"         that a setting has a flag of its own name, and what the help calls its value; "" for a switch
//	holds:"step"        for a *Node, what its owner reads it as; package schema describes each such form
//	of:"bar|ring"       the variants of the struct that take the field, if not all
//
// Scalars implement encoding.TextUnmarshaler; anything else unusual implements Custom.
package yamldoc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Pos is a place in a file. Line and Column count from 1; Line 0 means the file as a whole, and Column 0 the line.
type Pos struct {
	File         *File
	Line, Column int
}

// String gives file:line:column.
func (p Pos) String() string {
	if p.Line == 0 {
		return p.name()
	}
	if p.Column == 0 {
		return p.Source()
	}
	return fmt.Sprintf("%s:%d:%d", p.File.Name, p.Line, p.Column)
}

func (p Pos) name() string {
	if p.File == nil {
		return "the scene"
	}
	return p.File.Name
}

// Source gives file:line, or "" for no place.
func (p Pos) Source() string {
	if p.File == nil {
		return ""
	}
	return fmt.Sprintf("%s:%d", p.File.Name, p.Line)
}

// Error is one thing wrong with a file.
type Error struct {
	Pos     Pos
	Message string
}

func (e Error) Error() string { return e.Pos.String() + ": " + e.Message }

// Errors is everything wrong with a scene and its packs, in file order, a line each.
type Errors []Error

func (es Errors) Error() string {
	lines := make([]string, len(es))
	for i, e := range es {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

func (es Errors) sorted() Errors {
	es = slices.Clone(es)
	slices.SortStableFunc(es, func(a, b Error) int {
		return cmp.Or(cmp.Compare(a.Pos.name(), b.Pos.name()), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
	return es
}

// lookalikes ends a message with the cause, if the text behind it holds what word processors put in place of
// YAML's own characters.
func lookalikes(text string) string {
	switch {
	case strings.ContainsAny(text, "“”„‘"):
		return " (YAML takes only straight quotes, not curly ones)"
	case strings.Contains(text, "\u00a0"), strings.Contains(text, `\u00a0`):
		return " (there is a no-break space here, where YAML needs a plain one)"
	case strings.ContainsAny(text, "–—−"):
		return " (there is a typographic dash here, where YAML needs a plain -)"
	}
	return ""
}

func nearest(word string, choices []string) (choice string, near bool) {
	const longestWord, mostChoices = 200, 10_000 // so that 200 errors in a huge file take little time
	word = strings.ToLower(strings.TrimSpace(word[:min(len(word), longestWord)]))
	distance := 0
	for i, c := range choices[:min(len(choices), mostChoices)] {
		if d := levenshtein.ComputeDistance(word, strings.ToLower(c)); i == 0 || d < distance {
			choice, distance = c, d
		}
	}
	return choice, distance <= max(2, len(word)/3) && distance < len(word)
}

// Nearest returns the choice that word is likely a slip for, or "".
func Nearest(word string, choices []string) string {
	if choice, near := nearest(word, choices); near {
		return choice
	}
	return ""
}

// Twin is Nearest for a word that may well be meant as it stands: the choice must differ from it, but only just.
func Twin(word string, choices []string) string {
	choice := Nearest(word, choices)
	if choice == word || levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(choice)) > min(1+len(word)/5, 2) {
		return ""
	}
	return choice
}

// Suggest ends a message about an unknown word with the likely fix: the nearest choice, or all of a few.
func Suggest(word string, choices []string) string {
	const fewChoices = 16
	switch choice, near := nearest(word, choices); {
	case len(choices) == 0:
		return "none is defined"
	case near:
		return fmt.Sprintf("did you mean %q?", choice)
	case len(choices) <= fewChoices:
		return "choose from " + strings.Join(choices, ", ")
	default:
		return fmt.Sprintf("the nearest is %q", choice)
	}
}

// Find returns the choice that word names: the one spelt exactly so, else one that differs only in letter case.
func Find(word string, choices []string) (string, bool) {
	if slices.Contains(choices, word) {
		return word, true
	}
	if i := slices.IndexFunc(choices, func(c string) bool { return strings.EqualFold(c, word) }); i >= 0 {
		return choices[i], true
	}
	return "", false
}

// Alternatives joins one or more words as "a, b or c".
func Alternatives(words []string) string {
	if len(words) == 1 {
		return words[0]
	}
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}
