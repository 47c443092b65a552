package engine

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/units"
)

// What each wave and each player after the first add to the spawn rate, and the limits of pressure.
const (
	perWave       units.Milli = 120
	perPlayer     units.Milli = 180
	leastPressure units.Milli = 750
	mostPressure  units.Milli = 1350
)

// Pace is the factors of a spawn rate. Base is in enemies a second.
type Pace struct{ Base, Wave, Players, Pressure, Variant units.Milli }

func paceOf(base units.Milli, wave, players int, pressure, variant units.Milli) Pace {
	return Pace{
		Base: base, Wave: units.One + perWave*units.Milli(wave-1), Players: units.One + perPlayer*units.Milli(players-1),
		Pressure: min(max(pressure, leastPressure), mostPressure), Variant: variant,
	}
}

// Rate returns their product, to the nearest thousandth of an enemy a second.
func (p Pace) Rate() units.Milli {
	const fine = 100_000 // the steps keep so many more places, so that only the last rounds
	rate := int64(p.Base) * fine
	for _, factor := range [...]units.Milli{p.Wave, p.Players, p.Pressure, p.Variant} {
		rate = rate * int64(factor) / int64(units.One)
	}
	return units.Milli((rate + fine/2) / fine)
}

// String works the rate out.
func (p Pace) String() string {
	return fmt.Sprintf("%g a second x %g for the wave x %g for the players x %g for pressure x %g for the variant = %g a second",
		p.Base.Float(), p.Wave.Float(), p.Players.Float(), p.Pressure.Float(), p.Variant.Float(), p.Rate().Float())
}

// Muster is what a wave brings.
type Muster struct {
	Pace
	Count, Elites, Raiders int
	ObjectivePressure      units.Milli // the share of them that are Raiders, before rounding
}

// muster works out a wave. Each count is rounded up.
func (p *HordePlan) muster(wave int, pressure units.Milli, v *HordeVariant) Muster {
	m := Muster{Pace: paceOf(p.Rate, wave, p.Players, pressure, v.Pace), ObjectivePressure: min(p.Raiders*units.Milli(wave), units.One)}
	part := func(n int64, of, whole int64) int { return int((n*of + whole - 1) / whole) }
	m.Count = part(int64(m.Rate()), int64(p.Spawning.Ticks()), int64(units.One)*units.TicksPerSecond)
	m.Elites = part(int64(m.Count), int64(min(p.Elites*units.Milli(wave-1), units.One)), int64(units.One))
	m.Raiders = part(int64(m.Count), int64(m.ObjectivePressure), int64(units.One))
	return m
}

// among returns how many of the first n of a count are chosen, if some are spread evenly over it and the last is one.
func among(n, some, count int) int { return int(int64(n) * int64(some) / int64(max(count, 1))) }

// chosen reports whether the one at a place, from 0, is.
func chosen(place, some, count int) bool {
	return among(place+1, some, count) > among(place, some, count)
}
