package render

import "github.com/v4preview/v4preview/internal/geom"

type shroud struct{}

// readShroud takes in the fog of war for this picture.
func (r *Renderer) readShroud() {}

// revealed returns the share of its light that the fog of war leaves to a point.
func (r *Renderer) revealed(geom.Vec) float32 { return 1 }
