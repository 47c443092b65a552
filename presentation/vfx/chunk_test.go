package vfx

import "testing"

// A chunk is opaque, so it would pop in and out if it kept its size.
func TestAChunkSwellsAndShrinksAway(t *testing.T) {
	s := NewState(library(t, "c: {life: 1s, emitters: {puff: {shape: chunk, count: 1, life: 1, size: 2}}}"), "standard", false)
	ask(&s, 0, "c")
	size := func(millis float64) float32 {
		return alive(At{State: &s, World: millis * float64(ms)})[0].Size
	}
	if born, full, last := size(0), size(300), size(990); full < 1.4 || born > full/2 || last > full/50 {
		t.Errorf("its sizes are %v at birth, %v when grown and %v at the end", born, full, last)
	}
}
