package engine

import (
	"bytes"
	"strings"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// The fog of war is worked out on a grid of points, so often.
const (
	ShroudPitch             = 2 * units.Metre
	ShroudPeriod units.Tick = 6
)

// shroudEdge is the width of the band over which sight fades, half of it beyond an actor's vision.
const shroudEdge = 4 * units.Metre

// Shroud is the fog of war, as the player's team has it. With no Columns there is none.
type Shroud struct {
	Columns, Rows int
	Now, Before   Survey // at Since, and ShroudPeriod earlier
	Since         units.Tick

	sightedAt units.Tick // when an enemy was last in sight
}

// Survey holds a byte for each point of the grid, row by row: from 0 for not at all, to 255 for fully.
type Survey struct {
	Seen, Explored string // in sight now, and at any time so far
}

// at blends the four points of a layer about a place.
func (s *Shroud) at(layer string, p units.Vec) int {
	const pitch = int(ShroudPitch)
	x, y := min(max(int(p.X), 0), (s.Columns-1)*pitch-1), min(max(int(p.Y), 0), (s.Rows-1)*pitch-1)
	i, u, v := y/pitch*s.Columns+x/pitch, x%pitch, y%pitch
	row := func(i int) int { return (int(layer[i])*(pitch-u) + int(layer[i+1])*u) / pitch }
	return (row(i)*(pitch-v) + row(i+s.Columns)*v) / pitch
}

// hides reports whether an actor is out of the sight of the player's team. A structure stays known once found.
func (w *World) hides(a *Actor) bool {
	s := &w.Shroud
	switch {
	case s.Columns == 0 || a.Team == w.Player().Team:
		return false
	case a.Kind.Ore > 0:
		return s.at(s.Now.Explored, a.Pos) == 0
	case a.Kind.Structure(): // it looms out of the dark as soon as any of it is touched
		return s.at(s.Now.Seen, a.Pos) == 0
	}
	return s.at(s.Now.Seen, a.Pos) < 128
}

// scout lifts the fog about the player's team, and lets it fall again behind.
func (w *World) scout() {
	if s := &w.Shroud; s.Columns > 0 && w.Tick-s.Since >= ShroudPeriod {
		w.survey(false)
	}
}

func (w *World) survey(afresh bool) {
	const quiet, betrayed = 5 * units.TicksPerSecond, 3 * units.TicksPerSecond // a shot gives its shooter away
	s, team := &w.Shroud, w.Player().Team
	seen, explored := make([]byte, s.Columns*s.Rows), []byte(s.Now.Explored)
	for i := range w.Actors {
		switch a := &w.Actors[i]; {
		case !a.Alive():
		case a.Team == team && a.Kind.Vision > 0:
			s.lift(seen, a.Pos, w.InWeather(a.Kind.Vision))
		case w.Tick-a.FiredAt < betrayed:
			s.lift(seen, a.Pos, shroudEdge/2)
		}
	}
	for i, level := range seen {
		explored[i] = max(explored[i], level)
	}
	s.Before, s.Now, s.Since = s.Now, Survey{string(seen), string(explored)}, w.Tick
	if afresh {
		s.Before = s.Now
	}
	for i := range w.Actors {
		a := &w.Actors[i]
		if a.Unseen || afresh || (a.Alive() && !a.Kind.Structure()) {
			a.Unseen = w.hides(a)
		}
		if !a.Unseen && a.Alive() && a.Team != team && !a.Kind.Structure() {
			if w.Tick-s.sightedAt >= quiet && !afresh {
				w.emit(trace.Entry{Event: "sighted", Actor: a.ID, At: a.Pos})
			}
			s.sightedAt = w.Tick
		}
	}
}

// lift raises each point that is in sight of a place. In a crowd most rows are fully in sight already.
func (s *Shroud) lift(seen []byte, from units.Vec, vision units.MM) {
	far := vision + shroudEdge/2
	left, right := max(int((from.X-far)/ShroudPitch), 0), min(int((from.X+far)/ShroudPitch), s.Columns-1)
	for y := max(int((from.Y-far)/ShroudPitch), 0); y <= min(int((from.Y+far)/ShroudPitch), s.Rows-1) && left <= right; y++ {
		row := seen[y*s.Columns:][left : right+1]
		if bytes.Count(row, []byte{255}) == len(row) {
			continue
		}
		d := units.Vec{X: units.MM(left)*ShroudPitch - from.X, Y: units.MM(y)*ShroudPitch - from.Y}
		for x, level := range row {
			if level < 255 && d.Within(far) {
				row[x] = max(level, byte(min((far-d.Ground())*255/shroudEdge, 255)))
			}
			d.X += ShroudPitch
		}
	}
}

type fogVerb struct {
	On       bool `key:"on" default:"true" help:"False lifts it from the whole stage."`
	Explored bool `key:"explored" help:"The ground is all known already, and only what stands on it is hidden."`
}

func (*fogVerb) Verb() (name, help string) {
	return "fog", "Lays the fog of war over whatever is beyond the vision of the player's team."
}

func (v *fogVerb) apply(w *World, _ *script.Step) {
	if w.Shroud = (Shroud{}); !v.On || w.Player() == nil {
		for i := range w.Actors {
			w.Actors[i].Unseen = false
		}
		return
	}
	points := func(tiles int) int { return (tiles*int(units.Metre)-1)/int(ShroudPitch) + 2 }
	s, known := &w.Shroud, "\x00"
	if v.Explored {
		known = "\xff"
	}
	s.Columns, s.Rows, s.sightedAt = points(w.Scene.Stage.Width), points(w.Scene.Stage.Depth), LongAgo
	s.Now.Explored = strings.Repeat(known, s.Columns*s.Rows)
	w.survey(true)
}

// Over returns how fully the middle of a tile is in sight and explored, each from 0 to 255.
func (s *Shroud) Over(column, row int) (seen, explored int) {
	if s.Columns == 0 {
		return 255, 255
	}
	middle := units.Vec{X: units.MM(column)*units.Metre + 500, Y: units.MM(row)*units.Metre + 500}
	return s.at(s.Now.Seen, middle), s.at(s.Now.Explored, middle)
}
