package audition

import (
	"fmt"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/catalog"
)

func TestSearchRanks(t *testing.T) {
	all := entriesOf([]catalog.Offer{
		{Section: "cues", ID: "shop.arcs"}, {Section: "cues", ID: "lowspark"}, {Section: "cues", ID: "debris.sparks"},
		{Section: "barks", ID: "mara.look", Text: "Sparks!"}, {Section: "sounds", ID: "spark", Facts: []string{"foley"}},
		{Section: "sounds", ID: "wire.spark", Used: true},
	})
	for _, c := range []struct {
		query  string
		kind   int
		recent []string
		want   string
	}{
		{"Spark", -1, nil, "spark wire.spark debris.sparks lowspark mara.look"},
		{"spark", 0, nil, "debris.sparks lowspark"},
		{"spars", -1, nil, "debris.sparks shop.arcs"},
		{"foley spk", -1, nil, "spark"},
		{"", -1, []string{"barks/mara.look", "cues/lowspark"}, "mara.look lowspark wire.spark shop.arcs debris.sparks spark"},
	} {
		var names []string
		for _, e := range all.search(c.query, c.kind, c.recent) {
			names = append(names, e.name)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%q: got %s, want %s", c.query, got, c.want)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	offers := make([]catalog.Offer, 5000)
	for i := range offers {
		offers[i] = catalog.Offer{Section: "barks", ID: fmt.Sprintf("operator%d.contact.%d", i/120, i%120), Text: "Contact, north door."}
	}
	for all := entriesOf(offers); b.Loop(); {
		all.search("op3 cont", -1, nil)
	}
}
