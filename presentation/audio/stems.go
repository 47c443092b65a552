package audio

import (
	"iter"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

// stem is one part of the mix, kept apart.
type stem struct {
	block    mixer.Stereo
	follower mixer.Follower
	samples  []float32  // not yet taken
	mixed    units.Time // since the last reset
}

// reverbStem comes after those of the buses.
const reverbStem = int(busCount)

func stemNames() []string { return append(busNames(), "reverb") }

// KeepStems makes the Mixer keep each part of the mix, until Stems takes it. Call it before mixing, or with a Reset.
func (m *Mixer) KeepStems() { m.stems = make([]stem, len(stemNames())) }

// Stems yields each stem's name, and its interleaved stereo since the last call but for the newest so many frames.
// They do not lag by Lookahead. They have been turned down with the limiter, so they add up to the mix.
func (m *Mixer) Stems(but units.Time) iter.Seq2[string, []float32] {
	return func(yield func(string, []float32) bool) {
		for i, name := range stemNames()[:len(m.stems)] {
			all := m.stems[i].samples
			taken := len(all) - 2*int(but)
			if m.stems[i].samples = all[taken:]; !yield(name, all[:taken]) {
				return
			}
		}
	}
}

// outlet returns where a part of the mix is summed, by its place in stemNames.
func (m *Mixer) outlet(part int) *mixer.Stereo {
	if m.stems == nil {
		return &m.master
	}
	return &m.stems[part].block
}

// output appends the block's frames from first up to end, limited, and empties it.
func (m *Mixer) output(dst []float32, first, end int) []float32 {
	for i := range m.stems {
		m.master.Add(&m.stems[i].block)
	}
	dst = m.limiter.Append(dst, &m.master, first, end)
	for i := range m.stems {
		s := &m.stems[i]
		if s.samples = s.follower.Append(s.samples, m.limiter, &s.block, first, end); s.mixed < Lookahead {
			s.samples = s.samples[2*min(Lookahead-s.mixed, units.Time(end-first)):]
		}
		s.block, s.mixed = mixer.Stereo{}, s.mixed+units.Time(end-first)
	}
	m.master = mixer.Stereo{}
	return dst
}

// foldToMono folds the block's frames from first up to end, ahead of the limiter. The stems share one gain, so they still add up.
func (m *Mixer) foldToMono(first, end int) {
	whole := m.master
	for i := range m.stems {
		whole.Add(&m.stems[i].block)
	}
	m.fold.Hear(&whole, first, end)
	m.fold.Apply(&m.master, first, end)
	for i := range m.stems {
		m.fold.Apply(&m.stems[i].block, first, end)
	}
}
