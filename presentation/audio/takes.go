package audio

import (
	"slices"

	"github.com/v4preview/v4preview/internal/seed"
)

// takes remembers the variants that were played last, over all sounds, newest first.
type takes [32]*recording

// pick chooses one of a sound's variants, passing over the half of them that were heard most lately.
func (t *takes) pick(variants []*recording, s seed.Seed) *recording {
	if len(variants) == 1 {
		return variants[0]
	}
	fresh := slices.Clone(variants)
	for _, heard := range t {
		if i := slices.Index(fresh, heard); i >= 0 && len(fresh) > (len(variants)+1)/2 {
			fresh = slices.Delete(fresh, i, i+1)
		}
	}
	copy(t[1:], t[:])
	t[0] = fresh[s.Below(len(fresh))]
	return t[0]
}
