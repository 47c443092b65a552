package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Repeat strikes a layer many times: a rattle, falling glass, raindrops, echoes.
type Repeat struct {
	yamldoc.Origin
	Times   int            `key:"times" default:"1" range:"1..2000" help:"How many strikes."`
	Over    units.Time     `key:"over" default:"0s" range:"0s..30s" help:"The time that they share; 0s is the rest of the patch."`
	Scatter float64        `key:"scatter" default:"0" range:"0..1" help:"How uneven they are in time and level: 0 is a machine, 1 is rain."`
	Bunch   float64        `key:"bunch" default:"1" range:"0.25..4" help:"Above 1 they crowd at the start, like debris; below 1 at the end, like a bounce."`
	Fade    units.Decibels `key:"fade" default:"0dB" range:"-80dB..40dB" help:"How their level changes from the start to the end."`
	Accents []float32      `key:"accents" range:"0..1" help:"The strikes' levels in turn, round and round, like an engine's cylinders. 0 is a rest."`
	Notes   []float64      `key:"notes" range:"-48..48" help:"The semitones by which the strikes are moved in turn, round and round: a tune."`
}

// Check implements yamldoc.Checker.
func (r *Repeat) Check(d *yamldoc.Decoder) {
	if len(r.Accents) > r.Times {
		d.Errorf(r.Where("accents"), "there are %d accents for %d strikes; raise times", len(r.Accents), r.Times)
	}
	if len(r.Notes) > r.Times {
		d.Errorf(r.Where("notes"), "there are %d notes for %d strikes; raise times", len(r.Notes), r.Times)
	}
}

// inTurn returns the n-th of values that go round and round.
func inTurn[T float32 | float64](values []T, n int, otherwise T) T {
	if len(values) == 0 {
		return otherwise
	}
	return values[n%len(values)]
}

// place returns the delay and the level of the n-th strike; rest is the time left in the patch.
func (r *Repeat) place(n int, rest units.Time, s seed.Seed) (delay units.Time, level float32) {
	const scatterRange units.Decibels = -14
	span := r.Over
	if span == 0 && r.Times > 1 {
		span = rest
	}
	progress := math.Pow((float64(n)+r.Scatter*float64(s.With(0).Unit()))/float64(r.Times), r.Bunch)
	gain := r.Fade*units.Decibels(progress) + scatterRange*units.Decibels(r.Scatter*float64(s.With(1).Unit()))
	return units.Time(math.Round(progress * float64(span))), float32(gain.Linear()) * inTurn(r.Accents, n, 1)
}
