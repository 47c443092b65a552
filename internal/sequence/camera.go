package sequence

import "github.com/v4preview/v4preview/internal/yamldoc"

// CameraTrack is a part of a Sequence. SCAFFOLD
type CameraTrack struct{}

func (s *Sequence) bindCamera(*yamldoc.Decoder) {}
