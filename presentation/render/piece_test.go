package render

import (
	"fmt"
	"strings"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/scenetest"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// wildEmitter returns the fields of an emitter of any shape and pattern, at the ends of their ranges.
func wildEmitter(t *rapid.T) string {
	const shapes = "soft smoke flame flare streak shard blob chunk tracer beam ribbon ring shell glyph sprite decal"
	shape := particle.Shape(rapid.SampledFrom(strings.Fields(shapes)).Draw(t, "shape"))
	drawing := map[particle.Shape]string{particle.Glyph: "strokes: [[0, 0, 0, 0], [-1, 1, 1, 1, -1, 1]], ", particle.Sprite: "frames: [1. .1, '.'], "}
	return fmt.Sprintf("shape: %s, pattern: %s, size: %s, %s%s", shape, rapid.SampledFrom(shape.Patterns()).Draw(t, "pattern"),
		rapid.SampledFrom([]string{"0.1", "[0, 50]", "2"}).Draw(t, "size"), drawing[shape],
		scenetest.Extremes[particle.Emitter](t, "shape", "pattern", "stay", "count", "rate"))
}
