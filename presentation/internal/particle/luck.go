package particle

import (
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// trait is something that each particle draws a random number for.
type trait int

const (
	drawLife trait = iota
	drawAround
	drawHeight
	drawDepth
	drawSpread
	drawSide
	drawTurn
	drawSpeed
	drawSize
	drawSpin
	drawTumble
	drawLot
	drawPlace // this and the rest take one for each axis
	drawPhase = drawPlace + 3
	drawChurn = drawPhase + 3
)

// windows is how many places in chance a row may start at. It is a power of two, so odd strides visit them all.
const windows = 1 << 13

// chance is random numbers from 0 up to 1. A row of them is only a window on it, which costs nothing to draw.
var chance = func() (all [windows + 2*lanes.Width]float32) {
	for i := range all {
		all[i] = seed.Seed(0).With(i).Unit()
	}
	return all
}()

// circle is the cosines and the sines of those, as turns.
var circle = func() (all [2][len(chance)]float32) {
	lanes.Row(all[0][:]).Cos(chance[:])
	lanes.Row(all[1][:]).Sin(chance[:])
	return all
}()

// luck is the random numbers of a cohort. Those of a slot depend only on its block and its period.
type luck struct {
	block seed.Seed
	first int // the place in the block of the first lane
}

func (l luck) of(lane int) seed.Seed { return l.block.With(l.first + lane) }

// window returns where a trait's numbers start. No two traits have the same.
func (l luck) window(t trait) int {
	start, stride := uint32(l.block), uint32(l.block>>32)|1
	return int((start+uint32(t)*stride)%windows) + l.first
}

// draw returns a number for each lane, which must not be written to.
func (l luck) draw(t trait) lanes.Row { return chance[l.window(t):] }

// around returns the cosines and the sines of what draw would, as turns.
func (l luck) around(t trait) (cos, sin lanes.Row) {
	return circle[0][l.window(t):], circle[1][l.window(t):]
}
