package ribbon

import (
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/ink"
)

func TestATremorIsDroppedAndACornerKept(t *testing.T) {
	hand := []ink.Pt{{X: 0, Y: 0}, {X: 30, Y: 1}, {X: 60, Y: -1}, {X: 100, Y: 0}, {X: 101, Y: 40}, {X: 100, Y: 80}}
	points := Simplified(hand, 2)
	if want := []ink.Pt{hand[0], hand[3], hand[5]}; !slices.Equal(points, want) {
		t.Fatalf("it keeps %v, want %v", points, want)
	}
	path := curved(points, 10)
	if got := length(path); got < 179.99 || got > 180.01 {
		t.Errorf("the curve is %v long, so its corner was rounded", got)
	}
	if part := between(path, 90, 120); part[0].Sub(ink.P(90, 0)).Length() > 0.01 || part[len(part)-1].Sub(ink.P(100, 20)).Length() > 0.01 {
		t.Errorf("from 90 to 120 along it is %v", part)
	}
}

func TestEightPointsMakeARoundRing(t *testing.T) {
	var ring []ink.Pt
	for i := range 9 {
		ring = append(ring, ink.Dial(float32(i)*0.7854, 100))
	}
	for _, p := range curved(ring, 10) {
		if r := p.Length(); r < 99 || r > 101 {
			t.Fatalf("%v is %v from the middle", p, r)
		}
	}
}
