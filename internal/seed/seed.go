// Package seed derives random numbers from identities, so that no draw depends on the draws before it.
package seed

// Seed names one random outcome. Derive a seed for each thing that must vary on its own.
type Seed uint64

// With derives the seed of the n-th thing under s, by the SplitMix64 finaliser.
func (s Seed) With(n int) Seed {
	z := uint64(s) + (uint64(n)+1)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return Seed(z ^ z>>31)
}

// Named derives the seed of a named thing under s.
func (s Seed) Named(name string) Seed {
	for i := range len(name) {
		s = s.With(int(name[i]))
	}
	return s
}

// Below returns the outcome as an integer from 0 up to n.
func (s Seed) Below(n int) int { return int(uint64(s) >> 1 % uint64(n)) }

// Unit returns the outcome as a number from 0 up to 1.
func (s Seed) Unit() float32 { return float32(s>>40) / (1 << 24) }

// Between returns the outcome as a number from lo up to hi.
func (s Seed) Between(lo, hi float32) float32 { return lo + (hi-lo)*s.Unit() }
