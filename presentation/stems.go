package presentation

import "iter"

// KeepStems makes the show keep the parts of its mix apart too, until Stems takes them. Call it before any sound is read.
func (s *Show) KeepStems() { s.mixer.KeepStems() }

// Stems yields the name of each stem and its 48 kHz interleaved stereo, as far as the show has been mixed since the
// last call or seek. The samples are valid until the show moves. Played from the start, they add up to the mix.
func (s *Show) Stems() iter.Seq2[string, []float32] { return s.mixer.Stems() }
