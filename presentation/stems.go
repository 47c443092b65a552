package presentation

import (
	"fmt"
	"iter"
)

// KeepStems makes the show keep the parts of its mix apart too, until Stems takes them. Call it before any sound is read.
func (s *Show) KeepStems() { s.mixer.KeepStems() }

// Stems yields the name of each stem and its 48 kHz interleaved stereo, up to the playhead from the
// last call or seek. Played from the start, they add up to the mix.
func (s *Show) Stems() iter.Seq2[string, []float32] { return s.stems() }

// CheckOutput refuses the name of a file that is one of the scene's own sounds, which writing there would destroy.
func (s *Scene) CheckOutput(file string) error {
	if at, found := s.sounds.Names(file); found {
		return fmt.Errorf("will not overwrite %s, which %v plays; write somewhere else", file, at)
	}
	for _, source := range s.Sources() {
		if err := source.CheckOutput(file); err != nil {
			return err
		}
	}
	return nil
}
