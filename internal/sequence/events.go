package sequence

import "github.com/v4preview/v4preview/internal/yamldoc"

// EventTrack is a part of a Sequence. SCAFFOLD
type EventTrack struct{}

func (s *Sequence) bindEvents(*yamldoc.Decoder) {}
