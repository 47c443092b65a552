package cockpit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// prompt is a key, or several, and what it does.
type prompt struct{ Keys, Does string }

func labels(keys []string, onPad bool) (all []string) {
	for _, key := range keys {
		if controls.OnPad(key) == onPad {
			all = append(all, controls.Label(key))
		}
	}
	return all
}

func unnumbered(control string) string { return strings.TrimRight(control, "0123456789") }

// legend lists a scheme briefly for one device: a first key for each control, with the four ways to move as one entry,
// and likewise controls that differ only by a number. push is what those four, or the stick, do.
func legend(s *controls.Scheme, onPad bool, push string) (entries []prompt) {
	type group struct {
		stem, does string
		keys       []string
	}
	groups := []group{{stem: "move", does: push}, {stem: "look", does: "Look"}}
	ways, bindings := []string{"forward", "left", "back", "right"}, slices.Clone(s.Bindings)
	slices.SortStableFunc(bindings, func(a, b controls.Binding) int { return slices.Index(ways, a.Name) - slices.Index(ways, b.Name) })
	for _, b := range bindings {
		keys, stem := labels(b.Keys, onPad), unnumbered(b.Name)
		if slices.Contains(ways, stem) {
			stem = "move"
		} else if strings.HasPrefix(stem, "look_") {
			stem = "look"
		}
		if i := slices.IndexFunc(groups, func(g group) bool { return g.stem == stem }); i >= 0 && len(keys) > 0 {
			groups[i].keys = append(groups[i].keys, keys[0])
		} else if len(keys) > 0 {
			groups = append(groups, group{stem, b.Help, keys[:1]})
		}
	}
	if onPad && !s.HasLanes() {
		if groups[0].keys = []string{"Left stick"}; s.Hand == access.RightHand {
			groups[0].keys[0] = "Right stick"
		}
	}
	for _, g := range groups {
		if n := len(g.keys); n > 4 && n < 10 && strings.Join(g.keys, "") == "123456789"[:n] {
			entries = append(entries, prompt{Keys: g.keys[0] + "-" + g.keys[n-1], Does: g.does})
		} else if n > 0 {
			entries = append(entries, prompt{Keys: strings.Join(g.keys, " "), Does: g.does})
		}
	}
	return entries
}

// chart lists every control of a scheme with all of its keys.
func chart(s *controls.Scheme) (rows []prompt) {
	for _, b := range s.Bindings {
		keys := labels(b.Keys, false)
		for _, button := range labels(b.Keys, true) {
			keys = append(keys, "("+button+")")
		}
		does := strings.TrimSpace(b.Help + " " + b.Name[len(unnumbered(b.Name)):])
		if b.Toggle {
			does = withoutHold(does) + " (toggle)"
		}
		rows = append(rows, prompt{Keys: cmp.Or(strings.Join(keys, " / "), "-"), Does: does})
	}
	return rows
}

// legend returns the row of keys for the device in the player's hands, with the way out first.
func (p *pilot) legend() []prompt {
	own := shortcutsOf(p.scheme)
	out := []prompt{{Keys: input.Label(labels(own.toggle, p.onPad)[0]), Does: "Hand back"}}
	if !p.onPad {
		out = append(out, prompt{Keys: "F2", Does: "Keys"})
	}
	if p.waitsFor != "" {
		return append(own.cinematicLegend(p.waitsFor, p.onPad), out[0])
	}
	return append(out, legend(p.hand.shown(p.scheme, p.onPad), p.onPad, p.hand.pushDoes(p.scheme, p.onPad))...)
}

// withoutHold takes from a control's help any advice to hold it.
func withoutHold(help string) string {
	help, _, _ = strings.Cut(help, " (hold")
	return help
}

// Draw shows a player the keys along the foot of the window, and the pointer if the mouse is not moving it.
func (c *Cockpit) Draw(u *ui.Context) {
	const gap = 13
	p := c.pilot
	if p == nil {
		return
	}
	prompts, width := p.legend(), float32(gap)
	for i, k := range prompts {
		own := u.KeycapWidth(k.Keys) + 5 + u.Measure(k.Does, u.Note) + gap
		if width+own > u.Screen.W-2*ui.Gap {
			prompts = prompts[:i]
			break
		}
		width += own
	}
	strip := ink.B((u.Screen.W-width)/2, u.Screen.H-31, width, 27)
	u.Fill(strip.Round(7), ink.Flat(u.Ground.Fade(0.8)))
	for _, k := range prompts {
		strip.TakeLeft(gap)
		u.Keycap(&strip, k.Keys)
		strip.TakeLeft(5)
		strip.TakeLeft(u.Label(strip, k.Does, u.Note))
	}
	if p.drawsPointer() {
		tip := ink.P(float32(p.pointer.x), float32(p.pointer.y)).Mul(1 / u.Scale)
		arrow := []ink.Pt{tip, tip.By(15, 14), tip.By(7, 15), tip.By(0, 21)}
		u.Loop(arrow, 3, ink.Flat(u.Ground))
		u.Fill(arrow, ink.Flat(u.Bright))
	}
}
