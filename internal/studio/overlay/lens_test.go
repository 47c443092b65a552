package overlay

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/kage"
)

func TestTheLensUndoesTheCurveOfTheTube(t *testing.T) {
	if curve := fmt.Appendf(nil, "place *= 1 + vec2(%v, %v)*place.yx*place.yx", bendX, bendY); !bytes.Contains(kage.Sources{}.Text("cabinet_tube.kage"), curve) {
		t.Errorf("the shader no longer says %s", curve)
	}
	if corner := unbend(ink.P(1.022, -1.036)); corner.Sub(ink.P(1, -1)).Length() > 1e-4 {
		t.Errorf("the tube's corner is put at %v", corner)
	}
}
