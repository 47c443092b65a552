package press

import (
	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/cpu"

	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// vectors is false under GODEBUG=cpu.avx2=off, too.
var vectors = cpu.X86.HasAVX2

// pressVectors needs a corner at least, and checks no bounds.
//
//go:noescape
func pressVectors(dst *ebiten.Vertex, s *Sprites, which *lanes.Mask, corners []Corner)
