package mixing

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

// Floor is the lowest level that is measured. Silence is given as this.
const Floor units.Decibels = -120

// Channels returns the names of the buses, and then master.
func Channels() []string {
	names := Names()
	return append(names[:], "master")
}

// Levels is a whole show's mix as it was measured, with an entry for each Period. An entry has the larger of the two ears'
// peaks and the mean of their powers. A bus is measured after its gain and its ducks, and ahead of the reverb and the limiter.
type Levels [][Buses + 1]Energy

// Take appends the Periods that a Meter has recorded since the last call, which must be no more than half a minute's.
func (l *Levels) Take(m *Meter) {
	for c := m.cell(int64(len(*l)) + 1); c != nil; c = m.cell(int64(len(*l)) + 1) {
		var period [Buses + 1]Energy
		for i := range period {
			period[i] = Energy{max(c.peak[i][0].get(), c.peak[i][1].get()), (c.power[i][0].get() + c.power[i][1].get()) / 2}
		}
		*l = append(*l, period)
	}
}

// Over returns the root mean square and the largest sample of a channel, in decibels from full scale, over the Periods
// that lie nearest to a stretch of show time: always at least one.
func (l Levels) Over(channel int, from, to units.Time) (rms, peak units.Decibels) {
	if len(l) == 0 {
		return Floor, Floor
	}
	first := min(int((from+Period/2)/Period), len(l)-1)
	periods := l[first:min(max(int((to+Period/2)/Period), first+1), len(l))]
	var power, top float64
	for i := range periods {
		power, top = power+float64(periods[i][channel].Power), max(top, float64(periods[i][channel].Peak))
	}
	return max(units.InDecibels(math.Sqrt(power/float64(len(periods)))), Floor), max(units.InDecibels(top), Floor)
}
