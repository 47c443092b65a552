//go:build !amd64

package press

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

const vectors = false

func pressVectors(*ebiten.Vertex, *Sprites, *lanes.Mask, []Corner) {}
