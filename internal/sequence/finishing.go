package sequence

import "github.com/v4preview/v4preview/internal/yamldoc"

// Finishing is a part of a Sequence. SCAFFOLD
type Finishing struct{}

func (s *Sequence) bindFinishing(*yamldoc.Decoder) {}
