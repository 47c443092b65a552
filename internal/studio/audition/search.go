package audition

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"

	"github.com/v4preview/v4preview/internal/catalog"
)

// entry is a row of the palette.
type entry struct {
	catalog.Offer
	kind  int    // index into kinds
	name  string // its id, and a layer's name
	facts string
	words string // all that can be searched besides its name, in lower case
}

// key names it among the recent ones.
func (e *entry) key() string { return e.Section + "/" + e.name }

type entries []entry

func (all entries) Len() int            { return len(all) }
func (all entries) String(i int) string { return all[i].name }

func entriesOf(offers []catalog.Offer) entries {
	all, kinds := make(entries, len(offers)), kinds()
	for i, o := range offers {
		facts := slices.Clip(o.Facts)
		if o.Cooldown > 0 {
			facts = append(facts, "cooldown "+o.Cooldown.String())
		}
		e := entry{Offer: o, name: strings.TrimSpace(o.ID + " " + o.Layer), facts: strings.Join(facts, " · ")}
		e.kind = slices.IndexFunc(kinds, func(k kind) bool { return k.section == o.Section })
		e.words = strings.ToLower(strings.Join([]string{kinds[e.kind].chip, e.facts, o.Text}, " "))
		all[i] = e
	}
	return all
}

// How well a word of a query fits.
const (
	isName     = 4000
	startsPart = 2000 // of the name, between its dots
	inName     = 1000
	inWords    = 500
	scattered  = 250 // its letters are in the name, in order; the matcher's score is added
)

// search returns the entries of a kind, or of any for -1, that fit every word of a query, the best first. Among equals
// the recent come first, in their order, and then those that the scene uses.
func (all entries) search(query string, kind int, recent []string) []*entry {
	type hit struct {
		*entry
		score, age, unused int
	}
	words := strings.Fields(strings.ToLower(query))
	scores := make([]int, len(all)) // negative once a word does not fit
	for _, word := range words {
		fits := make([]int, len(all))
		for _, m := range fuzzy.FindFromNoSort(word, all) {
			fits[m.Index] = min(max(scattered+m.Score, 1), inWords-1)
		}
		for i := range all {
			if fit := max(fits[i], all[i].fit(word)); fit == 0 || scores[i] < 0 {
				scores[i] = -1
			} else {
				scores[i] += fit
			}
		}
	}
	var hits []hit
	for i := range all {
		if e := &all[i]; scores[i] >= 0 && (kind < 0 || e.kind == kind) {
			h := hit{entry: e, score: scores[i], age: slices.Index(recent, e.key())}
			if h.age < 0 {
				h.age = len(recent)
			}
			if !e.Used {
				h.unused = 1
			}
			hits = append(hits, h)
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Or(b.score-a.score, a.age-b.age, a.unused-b.unused) })
	found := make([]*entry, len(hits))
	for i, h := range hits {
		found[i] = h.entry
	}
	return found
}

// fit scores a word that is found whole, and is 0 for any other.
func (e *entry) fit(word string) int {
	name := strings.ToLower(e.name)
	switch at := strings.Index(name, word); {
	case name == word:
		return isName
	case at == 0, at > 0 && strings.ContainsRune("._- ", rune(name[at-1])):
		return startsPart
	case at > 0:
		return inName
	case strings.Contains(e.words, word):
		return inWords
	}
	return 0
}
