package catalog

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/budget"
)

// Estimate is what one of each of some cues would reserve, on each quality tier.
type Estimate struct {
	Pack  string         `json:"pack,omitempty"` // as it was named; empty for all that is loaded
	Cues  int            `json:"cues"`
	Tiers []TierEstimate `json:"tiers"`
}

// TierEstimate is an Estimate on one tier.
type TierEstimate struct {
	Tier      string   `json:"tier"`
	Scale     float64  `json:"scale"`
	Cap       int      `json:"cap"`
	Room      int      `json:"room"` // the part of the cap that cues may reserve
	Particles int      `json:"particles"`
	Fits      bool     `json:"fits"`     // it is within the cap
	Families  []Family `json:"families"` // by name
	Heaviest  []Weight `json:"heaviest"`
	Never     []Weight `json:"never"` // the cues that need more than Room
}

// Family is the part of a TierEstimate that the cues of one family make up.
type Family struct {
	Family    string `json:"family"`
	Cues      int    `json:"cues"`
	Particles int    `json:"particles"`
}

// Weight is what a cue reserves.
type Weight struct {
	ID        string `json:"id"`
	Family    string `json:"family,omitempty"`
	Particles int    `json:"particles"`
}

// Weigh sums what cues reserve on a tier.
func Weigh(tier budget.Caps, cues []Weight) TierEstimate {
	const heaviest = 5
	t := TierEstimate{Tier: tier.Tier, Scale: tier.Scale, Cap: tier.Particles, Room: tier.Room, Families: []Family{}, Heaviest: []Weight{}, Never: []Weight{}}
	for _, w := range slices.SortedStableFunc(slices.Values(cues), func(a, b Weight) int { return b.Particles - a.Particles }) {
		name := cmp.Or(w.Family, "other")
		i, found := slices.BinarySearchFunc(t.Families, name, func(f Family, name string) int { return strings.Compare(f.Family, name) })
		if !found {
			t.Families = slices.Insert(t.Families, i, Family{Family: name})
		}
		t.Families[i].Cues++
		t.Families[i].Particles += w.Particles
		t.Particles += w.Particles
		if len(t.Heaviest) < heaviest && w.Particles > 0 {
			t.Heaviest = append(t.Heaviest, w)
		}
		if w.Particles > t.Room {
			t.Never = append(t.Never, w)
		}
	}
	t.Fits = t.Particles <= t.Cap
	return t
}

// write gives a table with a column for each tier, to a tabwriter.
func (e Estimate) write(w io.Writer) {
	fmt.Fprintf(w, "particle estimate of %s (cues: %d)\n", cmp.Or(e.Pack, "all that is loaded"), e.Cues)
	if e.Cues == 0 {
		return
	}
	row := func(title string, cell func(TierEstimate) string) {
		cells := []string{"  " + title}
		for _, t := range e.Tiers {
			cells = append(cells, cell(t))
		}
		fmt.Fprintln(w, strings.Join(cells, "\t"))
	}
	row("FAMILY", func(t TierEstimate) string { return t.Tier })
	for i, f := range e.Tiers[0].Families {
		row(fmt.Sprintf("%s (%d)", f.Family, f.Cues), func(t TierEstimate) string { return fmt.Sprint(t.Families[i].Particles) })
	}
	row("ESTIMATE", func(t TierEstimate) string { return fmt.Sprint(t.Particles) })
	row("CAP", func(t TierEstimate) string { return fmt.Sprint(t.Cap) })
	row("RESULT", func(t TierEstimate) string {
		if !t.Fits {
			return fmt.Sprintf("over by %d", t.Particles-t.Cap)
		}
		return fmt.Sprintf("fits (%d%%)", (100*t.Particles+t.Cap/2)/max(t.Cap, 1))
	})
	if first := e.Tiers[0]; len(first.Heaviest) > 0 {
		fmt.Fprintf(w, "  Heaviest on %s: %s\n", first.Tier, weights(first.Heaviest))
	}
	for _, t := range e.Tiers {
		if len(t.Never) > 0 {
			fmt.Fprintf(w, "  Can never spawn on %s, which leaves cues %d: %s\n", t.Tier, t.Room, weights(t.Never))
		}
	}
}

func weights(cues []Weight) string {
	words := make([]string, len(cues))
	for i, c := range cues {
		words[i] = fmt.Sprintf("%s (%d)", c.ID, c.Particles)
	}
	return strings.Join(words, ", ")
}
