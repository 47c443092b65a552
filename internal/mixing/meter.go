package mixing

import (
	"math"
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/units"
)

const (
	// Master is the channel after the buses' own.
	Master = Buses
	// Period is the show time that one Measure covers. Periods lie on a grid from time 0.
	Period = 10 * units.Millisecond

	// These count Periods.
	remembered = 4096 // far more than a show is ever run ahead
	rmsWindow  = 30
	holdWindow = 150
	cutWindow  = 10
	glance     = 5 // the least that a Reading covers, and the most that it may be behind

	peakFall = -0.3 // decibels a Period
)

// Energy is one ear of one channel, over a Period.
type Energy struct {
	Peak  float32 // the largest sample
	Power float32 // the mean of their squares
}

// Measure is the sound of one Period.
type Measure struct {
	Channels [Buses + 1][2]Energy
	Cut      float32 // the greatest share of the level that the limiter took away
}

// Meter keeps Measures by their show time, so that they can be read as they are heard, however far ahead they were mixed.
// One goroutine may Record while others read, and neither waits or allocates. The zero Meter is empty.
type Meter struct{ cells [remembered]cell }

type cell struct {
	stamp       atomic.Int64 // the number of its Period, from 1
	since       atomic.Int64 // that of the first Period of the unbroken stretch that it was mixed in
	peak, power [Buses + 1][2]figure
	cut         figure
}

type figure struct{ bits atomic.Uint32 }

func (f *figure) set(x float32) { f.bits.Store(math.Float32bits(x)) }
func (f *figure) get() float32  { return math.Float32frombits(f.bits.Load()) }

func periodOf(t units.Time) int64 { return int64(max(t, 0)/Period) + 1 }

// Record keeps the Measure of the Period that holds a show time. Mixing has gone on without a break since another.
func (m *Meter) Record(at, since units.Time, measure *Measure) {
	c := &m.cells[periodOf(at)%remembered]
	for i, ears := range &measure.Channels {
		for ear, e := range ears {
			c.peak[i][ear].set(e.Peak)
			c.power[i][ear].set(e.Power)
		}
	}
	c.cut.set(measure.Cut)
	c.since.Store(periodOf(since))
	c.stamp.Store(periodOf(at))
}

// cell returns nil for a Period that is not held.
func (m *Meter) cell(period int64) *cell {
	if c := &m.cells[max(period, 0)%remembered]; period > 0 && c.stamp.Load() == period {
		return c
	}
	return nil
}

// Level is what a meter shows for one ear, as shares of full scale.
type Level struct {
	Peak float32 // which falls by 30 dB a second
	RMS  float32 // over 300 ms
	Hold float32 // the highest peak in 1.5 s
}

// Reading is all the meters at one time.
type Reading struct {
	Channels [Buses + 1][2]Level
	Limiter  units.Decibels // its deepest reduction in 100 ms: zero or negative
}

// Read returns the Reading at a show time, or silence if that has not been mixed.
// It looks no further back than the last seek, and just after one it takes in the 50 ms that follow.
func (m *Meter) Read(at units.Time) (r Reading) {
	last := periodOf(at)
	for m.cell(last) == nil {
		if last--; last <= periodOf(at)-glance {
			return r
		}
	}
	since := m.cells[last%remembered].since.Load()
	inStretch := func(period int64) bool {
		c := m.cell(period)
		return c != nil && c.since.Load() == since
	}
	for last+1 < since+glance && inStretch(last+1) {
		last++
	}
	var age int64
	var cut float32
	fall := float32(units.Decibels(peakFall).Linear())
	for left := float32(1); age < holdWindow && inStretch(last-age); age, left = age+1, left*fall {
		c := &m.cells[(last-age)%remembered]
		for i := range r.Channels {
			for ear := range 2 {
				l, peak := &r.Channels[i][ear], c.peak[i][ear].get()
				if l.Peak, l.Hold = max(l.Peak, peak*left), max(l.Hold, peak); age < rmsWindow {
					l.RMS += c.power[i][ear].get()
				}
			}
		}
		if age < cutWindow {
			cut = max(cut, c.cut.get())
		}
	}
	for i := range r.Channels {
		for ear := range 2 {
			l := &r.Channels[i][ear]
			l.RMS = float32(math.Sqrt(float64(l.RMS) / float64(min(max(age, 1), rmsWindow))))
		}
	}
	r.Limiter = units.InDecibels(float64(1 - cut))
	return r
}
