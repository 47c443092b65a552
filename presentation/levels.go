package presentation

import "github.com/v4preview/v4preview/internal/mixing"

// Levels mixes the whole scene the first time that it is called, and returns what its meters read.
func (s *Scene) Levels() mixing.Levels { return s.levels() }

func (s *Scene) measure() (levels mixing.Levels) {
	track, meter := NewSoundtrack(s), &mixing.Meter{}
	defer track.Close()
	track.mixer.Monitor(mixing.Monitor{}, meter)
	for block := make([]float32, Second); track.Read(block) > 0; {
		levels.Take(meter)
	}
	return levels
}
