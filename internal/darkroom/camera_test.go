package darkroom

import (
	"slices"
	"testing"
)

func TestAlphaIsMadeStraight(t *testing.T) {
	pixels := []byte{0, 0, 0, 0, 100, 50, 25, 128, 200, 100, 50, 255}
	if straighten(pixels); !slices.Equal(pixels, []byte{0, 0, 0, 0, 199, 100, 50, 128, 200, 100, 50, 255}) {
		t.Errorf("got %v", pixels)
	}
}
