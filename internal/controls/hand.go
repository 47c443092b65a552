package controls

import (
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// The controls that let a few keys do the work of many.
const (
	Page = "page" // turns to the next page of keys, for one press
	Swap = "swap" // changes whether the stick, or the four ways, move or look
)

const mostPages = 9

func handControls() []engine.Control {
	return []engine.Control{
		{Name: Page, Help: "Next page"}, {Name: Swap, Help: "Swap moving and looking"},
		{Name: "look_up", Help: "Look up"}, {Name: "look_left", Help: "Look left"}, {Name: "look_down", Help: "Look down"}, {Name: "look_right", Help: "Look right"},
	}
}

// OneHanded reports whether the scheme is for one hand alone.
func (s *Scheme) OneHanded() bool { return s.Hand == access.LeftHand || s.Hand == access.RightHand }

// For returns the scheme that stands in for this one, which may be nil, for a hand. That is this one if it names none of its own mode.
func (s *Scheme) For(hand access.Hand, all content.Table[Scheme]) *Scheme {
	var other *Scheme
	switch {
	case s == nil:
	case hand == access.LeftHand:
		other = all.Get(s.LeftHand)
	case hand == access.RightHand:
		other = all.Get(s.RightHand)
	}
	if other == nil || other.Mode != s.Mode {
		return s
	}
	return other
}

// SplitPage parts a key as a Binding has it from its page, which is 1 if it names none.
func SplitPage(written string) (key string, page int) {
	key, number, _ := strings.Cut(written, "@")
	page, _ = strconv.Atoi(number)
	return key, max(page, 1)
}

func onPage(key string, page int) string {
	if page <= 1 {
		return key
	}
	return key + "@" + strconv.Itoa(page)
}

// readKey reads one of Keys with any page, or reports it and returns "".
func readKey(d *yamldoc.Decoder, n *yamldoc.Node) string {
	bare := *n
	key, page := SplitPage(n.Text)
	if key != n.Text && (page > mostPages || n.Text != onPage(key, page)) {
		d.Errorf(n.Pos, "a key's page is a number from 2 to %d, like PadUp@2, not %.40q", mostPages, n.Text)
		return ""
	}
	bare.Text = key
	if key = d.Keyword(&bare, "key", Keys()); key == "" {
		return ""
	}
	return onPage(key, page)
}

// Means returns a key as a Binding has it, when pressed on a page. One that has no use there has that of the first.
func (s *Scheme) Means(key string, page int) string {
	paged := onPage(key, page)
	if slices.ContainsFunc(s.Bindings, func(b Binding) bool { return slices.Contains(b.Keys, paged) }) {
		return paged
	}
	return key
}

// Pages counts those of the keyboard, or of the gamepad.
func (s *Scheme) Pages(onPad bool) int {
	pages := 1
	for _, b := range s.Bindings {
		for _, key := range b.Keys {
			if _, page := SplitPage(key); OnPad(key) == onPad {
				pages = max(pages, page)
			}
		}
	}
	return pages
}

// checkPages reports keys that the pages leave out of reach.
func (s *Scheme) checkPages(d *yamldoc.Decoder) {
	for _, b := range s.Bindings {
		for _, written := range b.Keys {
			key, page := SplitPage(written)
			switch turner := s.Key(Page, OnPad(key)); {
			case page == 1:
			case turner == "" || b.Name == Page:
				d.Errorf(s.Actions.Get(b.Name).Pos, "nothing turns to the page of %s; give the control page a key of the first page, on the same device", written)
			case turner == Label(key):
				d.Errorf(s.Actions.Get(b.Name).Pos, "%s turns the pages, so it cannot also be %s; give one of them another key", key, written)
			}
		}
	}
}
