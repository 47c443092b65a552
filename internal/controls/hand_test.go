package controls

import (
	"strings"
	"testing"
)

func TestMistakesInPages(t *testing.T) {
	for actions, want := range map[string]string{
		"{crouch: C@1}":             "a key's page is a number from 2 to 9",
		"{crouch: C@x}":             "a key's page is a number from 2 to 9",
		"{page: PadA, crouch: C@2}": "nothing turns to the page of C@2",
		"{page: C, crouch: C@2}":    "C turns the pages, so it cannot also be C@2",
	} {
		if _, err := decode(t, actions); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", actions, err, want)
		}
	}
}

func TestRebindingLeavesEveryPageInReach(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"prone", "X"}: "page=T crouch=C prone=X@2 reload=C@2 ",
		{"page", "C"}:  "page=C crouch=T prone=T@2 reload=X@2 ",
		{"prone", "T"}: "page=C crouch=T prone=T@2 reload=X@2 ",
	} {
		scheme, _ := decode(t, "{page: T, crouch: C, prone: C@2, reload: X@2}")
		var saved Saved
		if saved.Bind(scheme, change[0], change[1]); spelt(saved.Over(scheme)) != want {
			t.Errorf("%v gives %s, want %s", change, spelt(saved.Over(scheme)), want)
		}
	}
}
