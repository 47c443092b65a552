package sequence

import "github.com/v4preview/v4preview/internal/yamldoc"

// SoundTracks is a part of a Sequence. SCAFFOLD
type SoundTracks struct{}

func (s *Sequence) bindSound(*yamldoc.Decoder) {}
