package engine

import "github.com/v4preview/v4preview/internal/units"

// LampOnLine returns the index of the first lamp that a player's aim along a line would take, or -1: one that is
// unbroken, has an id as a script's target must, and lies within 0.3 m of the line.
func (w *World) LampOnLine(from, to units.Vec) (lamp int) {
	const slack = 300
	line := to.Sub(from)
	length := int64(max(line.Length(), 1))
	lamp, nearest := -1, length+slack
	for i := range w.Scene.Stage.Lights {
		l := &w.Scene.Stage.Lights[i]
		d := l.Pos.Sub(from)
		ahead := (int64(d.X)*int64(line.X) + int64(d.Y)*int64(line.Y) + int64(d.Z)*int64(line.Z)) / length
		if ahead > 0 && ahead < nearest && !w.Lamps[i].Broken && d.Sub(line.Part(ahead, length)).Length() <= slack && l.Gives("id") {
			lamp, nearest = i, ahead
		}
	}
	return lamp
}
