// Package replay keeps what a player did, tick by tick, and tells whether playing it again gives the same world.
package replay

import (
	"iter"
	"slices"
	"sort"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
)

// Take is a log of input. The zero Take leaves everything to the script.
// A Take never changes, but only the newest of a line may be added to, and by one goroutine.
type Take struct {
	changes  []change
	taps     taps
	switches switches
	presses  presses
	live     script.Live
	end      units.Tick // hands are off from here on
	touched  bool
	assisting
}

// change is an input that holds from a tick until the next change.
type change struct {
	tick units.Tick
	engine.Input
}

// before counts the changes that come before a tick.
func (t Take) before(tick units.Tick) int {
	return sort.Search(len(t.changes), func(i int) bool { return t.changes[i].tick >= tick })
}

// At returns the input of a tick.
func (t Take) At(tick units.Tick) (in engine.Input) {
	if n := t.before(tick + 1); tick >= t.end {
		in.Assists = t.after
	} else if n > 0 {
		in = t.changes[n-1].Input
	}
	in.Cinematic, in.Steps = t.presses.at(tick), t.live.At(tick)
	return in
}

// With returns the take with an input for one tick, and without whatever the player did after.
// The input's assists are the take's own.
func (t Take) With(tick units.Tick, in engine.Input) Take {
	if n := t.before(tick); n < len(t.changes) {
		t.changes = slices.Clip(t.changes[:n])
	}
	if n := t.taps.before(tick); n < len(t.taps) {
		t.taps = slices.Clip(t.taps[:n])
	}
	t.switches, t.presses = t.switches[:t.switches.before(tick+1)], t.presses[:t.presses.before(tick+1)]
	if t.end < tick {
		t.note(t.end, engine.Input{Assists: t.after})
	}
	in.Assists, t.after, t.kept, t.steered = t.wanted, t.wanted, false, true
	t.note(tick, in)
	t.end, t.touched = tick+1, true
	return t
}

func (t *Take) note(tick units.Tick, in engine.Input) {
	var was engine.Input
	if len(t.changes) > 0 {
		was = t.changes[len(t.changes)-1].Input
	}
	if in.Assists != was.Assists || in.Mode != was.Mode || in.Move != was.Move || in.Yaw != was.Yaw || in.Pitch != was.Pitch || in.Point != was.Point || !slices.Equal(in.Held, was.Held) {
		t.changes = append(t.changes, change{tick, in})
	}
}

// Own returns the same take, which may be added to whoever else has it.
func (t Take) Own() Take {
	t.changes, t.taps = slices.Clip(t.changes), slices.Clip(t.taps)
	return t
}

// Spans yields the first tick of each stretch in which the player has the controls, and the tick after its last.
func (t Take) Spans() iter.Seq2[units.Tick, units.Tick] {
	return func(yield func(from, to units.Tick) bool) {
		from := units.Tick(-1)
		for _, c := range t.changes {
			switch {
			case c.Mode != "" && from < 0:
				from = c.tick
			case c.Mode == "" && from >= 0:
				if !yield(from, c.tick) {
					return
				}
				from = -1
			}
		}
		if from >= 0 {
			yield(from, t.end)
		}
	}
}
