// Package alias finds the names of people in a scene's files, and puts Player 1, Player 2 and so on in their place.
package alias

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// shortest is the fewest letters of a name that is looked for inside other text.
const shortest = 3

var (
	// proseKeys are the fields that are shown as they are written, and that nothing refers to.
	proseKeys = []string{"name", "title", "text", "detail", "over", "under", "speaker", "rival", "artist", "caption", "note", "blurb", "tips", "label"}
	// commonWords name nobody, even as an id, an account or a part of a name.
	commonWords = []string{"the", "and", "player", "hero", "you", "root", "user", "admin", "host", "localhost"}

	numbered = regexp.MustCompile(`(?i)^player[ -](\d+)$`)
)

// IsProse reports whether a field is text for people. gives tells of the other fields beside it, since the name of
// a step or an event is an id, and so is by outside a replay.
func IsProse(key string, gives func(key string) bool) bool {
	key = strings.ToLower(key)
	return (key == "by" && gives("inputs")) || (slices.Contains(proseKeys, key) && (key != "name" || (!gives("do") && !gives("event"))))
}

// word is one that must not be seen.
type word struct {
	text, alias string
	builtIn     bool // it is of a character in a built-in scene, whose id cannot change
	pattern     *regexp.Regexp
}

// Names is the words to hide. The zero Names hides none.
type Names struct {
	words  []word // longest first
	people int
}

// Person gives the next number to somebody known by some names, unless one of those has a number. It returns the alias.
func (n *Names) Person(builtIn bool, names ...string) (alias string) {
	for _, name := range names {
		if i := slices.IndexFunc(n.words, func(w word) bool { return strings.EqualFold(w.text, name) }); i >= 0 {
			alias = cmp.Or(alias, n.words[i].alias)
		} else if m := numbered.FindStringSubmatch(name); m != nil {
			alias, n.people = cmp.Or(alias, "Player "+m[1]), n.people+1
		}
	}
	if alias == "" {
		n.people++
		alias = fmt.Sprint("Player ", n.people)
	}
	for _, name := range names {
		if numbered.MatchString(name) {
			continue
		}
		n.add(name, alias, builtIn)
		for part := range strings.FieldsSeq(name) {
			n.add(part, alias, builtIn)
		}
	}
	return alias
}

// Hide adds a word that is no player's, such as the name of an account.
func (n *Names) Hide(text, alias string) { n.add(text, alias, false) }

func (n *Names) add(text, alias string, builtIn bool) {
	if text == "" || slices.Contains(commonWords, strings.ToLower(text)) || slices.ContainsFunc(n.words, func(w word) bool { return strings.EqualFold(w.text, text) }) {
		return
	}
	n.words = append(n.words, word{text, alias, builtIn, regexp.MustCompile("(?i)" + regexp.QuoteMeta(strings.ToValidUTF8(text, "?")))})
	slices.SortStableFunc(n.words, func(a, b word) int { return len(b.text) - len(a.text) })
}

// Gather adds the player of a scene's fields, and then whoever its replay is by.
func (n *Names) Gather(scene *yamldoc.Node) {
	actors := scene.Get("actors").Elements()
	if len(actors) > 0 {
		player := actors[max(slices.IndexFunc(actors, func(a *yamldoc.Node) bool { return strings.EqualFold(textOf(a, "player"), "true") }), 0)]
		if name, builtIn := textOf(player, "name"), player.Pos.File.BuiltIn(); builtIn {
			n.Person(true, name)
		} else {
			n.Person(false, name, textOf(player, "id"))
		}
	}
	if by := textOf(scene.Get("replay"), "by"); by != "" {
		n.Person(false, by)
	}
}

func textOf(n *yamldoc.Node, key string) string { return cmp.Or(n.Get(key), &yamldoc.Node{}).Text }

// Prose returns text with an alias for each name in it, in any letter case.
func (n *Names) Prose(text string) string {
	return n.replace(text, func(w *word) (string, bool) { return w.alias, true })
}

// ID is Prose for an id or the name of a file: the alias is written as player-1.
func (n *Names) ID(text string) string {
	return n.replace(text, func(w *word) (string, bool) {
		return strings.ReplaceAll(strings.ToLower(w.alias), " ", "-"), !w.builtIn && len(w.text) >= shortest
	})
}

// replace takes a name only where no letter adjoins it, and a very short one only if it is the whole text.
func (n *Names) replace(text string, with func(*word) (string, bool)) string {
	for i := range n.words {
		w := &n.words[i]
		alias, wanted := with(w)
		if !wanted || (len(w.text) < shortest && !strings.EqualFold(w.text, text)) {
			continue
		}
		for _, at := range slices.Backward(w.pattern.FindAllStringIndex(text, -1)) {
			before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
			after, _ := utf8.DecodeRuneInString(text[at[1]:])
			if !joins(before) && !joins(after) {
				text = text[:at[0]] + alias + text[at[1]:]
			}
		}
	}
	return text
}

// joins reports whether a character is a letter of a script that parts its words by spaces.
func joins(r rune) bool { return unicode.IsLower(r) || unicode.IsUpper(r) }

// In returns a name that some bytes hold anywhere, or "". Short ones, which chance would give, are not looked for.
func (n *Names) In(data []byte) string {
	for _, w := range n.words {
		if !w.builtIn && len(w.text) > shortest+1 && w.pattern.Match(data) {
			return w.text
		}
	}
	return ""
}

// Reword returns a value with the aliases in all its prose. It is the same Node if that changes nothing.
func (n *Names) Reword(node *yamldoc.Node) *yamldoc.Node { return n.reword(node, false) }

func (n *Names) reword(node *yamldoc.Node, prose bool) *yamldoc.Node {
	c := *node
	if prose && node.Kind == yamldoc.Scalar {
		c.Text = n.Prose(node.Text)
	}
	c.Items, c.Pairs = slices.Clone(node.Items), slices.Clone(node.Pairs)
	for i, item := range node.Items {
		c.Items[i] = n.reword(item, prose)
	}
	for i, p := range node.Pairs {
		c.Pairs[i].Value = n.reword(p.Value, IsProse(p.Key.Text, func(key string) bool { return node.Get(key) != nil }))
		if strings.EqualFold(p.Key.Text, "teams") { // its keys are ids, and its values their names
			c.Pairs[i].Value = n.rewordValues(p.Value)
		}
	}
	if c.Text == node.Text && slices.Equal(c.Items, node.Items) && slices.Equal(c.Pairs, node.Pairs) {
		return node
	}
	return &c
}

func (n *Names) rewordValues(node *yamldoc.Node) *yamldoc.Node {
	c := *node
	c.Pairs = slices.Clone(node.Pairs)
	for i, p := range node.Pairs {
		c.Pairs[i].Value = n.reword(p.Value, true)
	}
	return &c
}
