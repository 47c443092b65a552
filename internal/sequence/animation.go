package sequence

import "github.com/v4preview/v4preview/internal/yamldoc"

// AnimationTrack is a part of a Sequence. SCAFFOLD
type AnimationTrack struct{}

func (s *Sequence) bindAnimation(*yamldoc.Decoder) {}
