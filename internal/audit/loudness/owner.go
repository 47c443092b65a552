package loudness

import (
	"slices"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// loudestAt returns the bus that peaks highest about a show time, or the voice on it if all that play there are of one id.
// Voices are not metered singly, and their gains do not say how loud their recordings are.
func loudestAt(scene *presentation.Scene, at units.Time) (owner finding.Owner) {
	const leadIn = 50 * units.Millisecond // past the fade that follows a seek
	show, meter := presentation.NewShow(scene), &mixing.Meter{}
	show.Monitor(mixing.Monitor{}, meter)
	show.Seek(at - leadIn)
	show.Read(make([]float32, 2*(at-show.Time())))
	var mix mixing.Report
	show.Frame().ExplainMix(&mixing.Monitor{}, &mix)
	show.Read(make([]float32, 2*mixing.Period))

	bus, reading := -1, meter.Read(at)
	var highest float32
	for i, ears := range reading.Channels[:mixing.Buses] {
		if peak := max(ears[0].Peak, ears[1].Peak); peak > highest {
			bus, highest = i, peak
		}
	}
	if bus < 0 {
		return owner
	}
	voices := slices.DeleteFunc(mix.Voices, func(v mixing.Voice) bool { return v.Bus != bus || v.Early || v.Unsaid || v.Gain <= mixing.Floor })
	if len(voices) == 0 || slices.ContainsFunc(voices, func(v mixing.Voice) bool { return v.Logged != voices[0].Logged }) {
		return finding.Owner{Kind: "bus", ID: mixing.Names()[bus]}
	}
	return finding.Owner{Kind: voices[0].Event, ID: voices[0].Logged, Source: voices[0].Source}
}
