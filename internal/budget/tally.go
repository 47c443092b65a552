package budget

import "slices"

// tallied returns a copy of some cues, the greatest first, with one more of a cue.
func tallied(cues []Holder, cue string) []Holder {
	cues = slices.Clone(cues)
	i := slices.IndexFunc(cues, func(h Holder) bool { return h.Cue == cue })
	if i < 0 {
		i, cues = len(cues), append(cues, Holder{Cue: cue})
	}
	cues[i].Systems++
	cues[i].Share++
	slices.SortStableFunc(cues, func(a, b Holder) int { return b.Share - a.Share })
	return cues
}

// Named names the cues that were most often refused and counts the rest, as Held does. One alone has no count.
func (n *Notice) Named(most int) string {
	if len(n.Cues) == 1 {
		return n.Cue
	}
	return (&Refusal{Holders: n.Cues}).Held(most)
}
