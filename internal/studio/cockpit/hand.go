package cockpit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/controls"
)

// Keys look as a stick would that was tilted further the longer they are held, so that a tap is fine and a hold is quick.
const (
	firstTilt = 0.25
	lastTilt  = 0.8
	tiltRate  = 0.9 // a second
)

// hand is what a scheme remembers between presses: its page, its toggles, and what its stick is for.
type hand struct {
	turned  int               // pages since the first
	meaning map[string]string // of each key that is down: it keeps that of the page it was pressed on
	latched []string          // the toggles that are on
	swapped bool
	looked  float64 // seconds for which keys have been looking
}

// meant returns keys as the scheme's bindings have them.
func (h *hand) meant(keys []string) (meant []string) {
	for _, key := range keys {
		meant = append(meant, h.meaning[key])
	}
	return meant
}

// take follows a frame's presses.
func (h *hand) take(s *controls.Scheme, r reading) {
	was := h.meaning
	h.meaning = map[string]string{}
	for _, key := range r.down {
		if h.meaning[key] = was[key]; was[key] == "" || slices.Contains(r.pressed, key) {
			h.meaning[key] = s.Means(key, h.turned+1)
		}
	}
	for _, key := range r.pressed {
		i := slices.IndexFunc(s.Bindings, func(b controls.Binding) bool { return slices.Contains(b.Keys, h.meaning[key]) })
		if i < 0 {
			continue
		}
		switch b := s.Bindings[i]; {
		case b.Name == controls.Page:
			h.turned = (h.turned + 1) % s.Pages(controls.OnPad(key))
		case b.Name == controls.Swap:
			h.swapped = !h.swapped
		case b.Toggle && slices.Contains(h.latched, b.Name):
			h.latched = slices.DeleteFunc(h.latched, func(name string) bool { return name == b.Name })
		case b.Toggle:
			h.latched = append(h.latched, b.Name)
		}
		if h.meaning[key] != key {
			h.turned = 0
		}
	}
}

// looks reports whether the one stick, or the four ways, now look or point. They begin by pointing where there is a
// pointer, and a stick also changes over while the sights are up.
func (h *hand) looks(s *controls.Scheme, onPad bool) bool {
	begins := s.OneHanded() && (s.Mode == engine.ByPointer || (onPad && slices.Contains(h.latched, "aim")))
	return begins != h.swapped && s.Mode != engine.FromSide
}

// pushDoes names what they do, for the legend.
func (h *hand) pushDoes(s *controls.Scheme, onPad bool) string {
	switch pointer, looks := s.Mode == engine.ByPointer, h.looks(s, onPad); {
	case pointer && looks:
		return "Point"
	case pointer:
		return "Pan"
	case looks:
		return "Look"
	}
	return "Move"
}

// shown returns the scheme as the legend is to give it: the keys of the open page, and which toggles are on.
func (h *hand) shown(s *controls.Scheme, onPad bool) *controls.Scheme {
	shown := *s
	shown.Bindings = slices.Clone(s.Bindings)
	for i := range shown.Bindings {
		b, keys := &shown.Bindings[i], []string(nil)
		for _, written := range b.Keys {
			if key, _ := controls.SplitPage(written); s.Means(key, h.turned+1) == written {
				keys = append(keys, key)
			}
		}
		switch b.Keys = keys; {
		case b.Name == controls.Page:
			b.Help = fmt.Sprintf("Page %d of %d", h.turned+1, s.Pages(onPad))
		case b.Name == controls.Swap:
			other := hand{latched: h.latched, swapped: !h.swapped}
			b.Help = "Swap to " + strings.ToLower(other.pushDoes(s, onPad))
		case slices.Contains(h.latched, b.Name):
			b.Help = withoutHold(b.Help) + ": ON"
		case b.Toggle:
			b.Help = withoutHold(b.Help)
		}
	}
	return &shown
}

// press returns the controls that are down, and the pushes that move and that look, from keys and sticks.
func (p *pilot) press(r reading, seconds float64) (in engine.Input, push, look pair) {
	h := &p.hand
	h.take(p.scheme, r)
	in.Mode = p.scheme.Mode
	ways := map[string]pair{"forward": {0, -1}, "back": {0, 1}, "left": {-1, 0}, "right": {1, 0}}
	looks := map[string]pair{"look_up": {0, -1}, "look_down": {0, 1}, "look_left": {-1, 0}, "look_right": {1, 0}}
	down := h.meant(r.down)
	for _, b := range p.scheme.Bindings {
		switch {
		case b.Toggle && !slices.Contains(h.latched, b.Name), !b.Toggle && !b.WorkedBy(down):
		case b.Lane() > 0, b.Name == controls.Page, b.Name == controls.Swap:
		case ways[b.Name] != pair{} || looks[b.Name] != pair{}:
			push, look = push.plus(ways[b.Name]), look.plus(looks[b.Name])
		default:
			in.Held = append(in.Held, b.Name)
		}
	}
	if p.scheme.Hand == access.RightHand {
		r.left, r.right = r.right, r.left
	}
	if h.looks(p.scheme, p.onPad) {
		push, look, r.left, r.right = pair{}, stronger(push, look), r.right, r.left
	}
	if look == (pair{}) {
		h.looked = 0
	} else {
		tilt := min(firstTilt+h.looked*tiltRate, lastTilt) / look.length()
		look, h.looked = pair{look.x * tilt, look.y * tilt}, h.looked+seconds
	}
	return in, stronger(push, r.left), stronger(look, r.right)
}

func (p pair) plus(q pair) pair { return pair{p.x + q.x, p.y + q.y} }
