package baseline

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const (
	sliceLength = 100 * units.Millisecond

	silence        = -70.0 // dB; a level at or below this is not kept
	levelTolerance = 0.5   // dB
	duckTolerance  = 0.25  // dB; a duck is worked out, not measured
)

// slice is a stretch of the mix, in decibels to one decimal place.
type slice struct {
	Seconds float64                       `json:"t"`
	Levels  map[string]float64            `json:"levels,omitempty"` // by channel
	Ducks   map[string]map[string]float64 `json:"ducks,omitempty"`  // by bus and then by duck, at its end
}

func tenths(gain units.Decibels) float64 { return math.Round(10*float64(gain)) / 10 }

func measure(mix []slice, levels mixing.Levels) {
	channels := mixing.Channels()
	for i := range mix {
		from := units.Time(i) * sliceLength
		mix[i].Seconds, mix[i].Levels = from.Seconds(), map[string]float64{}
		for c, name := range channels {
			if level, _ := levels.Over(c, from, from+sliceLength); level > silence {
				mix[i].Levels[name] = tenths(level)
			}
		}
	}
}

func ducksOf(r *mixing.Report) map[string]map[string]float64 {
	ducks := map[string]map[string]float64{}
	note := func(bus int, terms []mixing.Term) {
		for _, t := range terms {
			if name := mixing.Names()[bus]; t.Kind == mixing.Duck && tenths(t.Gain) < 0 {
				if ducks[name] == nil {
					ducks[name] = map[string]float64{}
				}
				ducks[name][t.ID] = min(ducks[name][t.ID], tenths(t.Gain))
			}
		}
	}
	for bus, terms := range r.Buses {
		note(bus, terms)
	}
	for i := range r.Clips {
		for bus, terms := range r.Clips[i].Buses {
			note(bus, terms)
		}
	}
	for i := range r.Voices { // for the ducks that lower a whole clip, or single voices
		note(r.Voices[i].Bus, r.Voices[i].Terms)
	}
	return ducks
}

func (s *slice) level(channel string) float64 {
	if level, heard := s.Levels[channel]; heard {
		return level
	}
	return silence
}

// gauge is one figure that every slice has: a duck's gain on a bus, or with no duck that bus's level.
type gauge struct{ bus, duck string }

func (g gauge) read(s *slice) float64 {
	if g.duck != "" {
		return s.Ducks[g.bus][g.duck]
	}
	return s.level(g.bus)
}

func (g gauge) gap(then, now *slice) float64 {
	return math.Round(10*math.Abs(g.read(now)-g.read(then))) / 10
}

func (g gauge) tolerance() float64 {
	if g.duck != "" {
		return duckTolerance
	}
	return levelTolerance
}

func (g gauge) differs(then, now *slice) bool { return g.gap(then, now) > g.tolerance() }

func (g gauge) word(s *slice) string {
	if g.duck == "" && g.read(s) <= silence {
		return "silence"
	}
	return fmt.Sprintf("%.1f dB", g.read(s))
}

// culprit returns the gauge that best accounts for the difference between two slices, if they differ.
func culprit(then, now *slice) (_ gauge, differ bool) {
	var ducks, buses []gauge
	for _, bus := range mixing.Names() {
		ids := slices.AppendSeq(slices.Sorted(maps.Keys(then.Ducks[bus])), slices.Values(slices.Sorted(maps.Keys(now.Ducks[bus]))))
		found := len(ducks)
		for _, id := range ids {
			if g := (gauge{bus, id}); g.differs(then, now) {
				ducks = append(ducks, g)
			}
		}
		if g := (gauge{bus: bus}); len(ducks) == found && g.differs(then, now) {
			buses = append(buses, g)
		}
	}
	// A duck that comes or goes with the sound that trips it has not itself changed.
	if len(buses) > 0 {
		ducks = slices.DeleteFunc(ducks, func(g gauge) bool { return g.read(then) == 0 || g.read(now) == 0 })
	}
	widest := func(a, b gauge) int { return cmp.Compare(a.gap(then, now), b.gap(then, now)) }
	switch master := (gauge{bus: "master"}); {
	case len(ducks) > 0:
		return slices.MaxFunc(ducks, widest), true
	case len(buses) > 0:
		return slices.MaxFunc(buses, widest), true
	default:
		return master, master.differs(then, now)
	}
}

// compareMixes goes as far as the shorter. The trace tells of a change of length.
func compareMixes(then, now []slice, scene *presentation.Scene) finding.Finding {
	count := min(len(then), len(now))
	for first := range count {
		g, differ := culprit(&then[first], &now[first])
		if !differ {
			continue
		}
		worst, end := first, first
		for ; end < count && g.differs(&then[end], &now[end]); end++ {
			if g.gap(&then[end], &now[end]) > g.gap(&then[worst], &now[worst]) {
				worst = end
			}
		}
		from, to := units.Time(first)*sliceLength, units.Time(end)*sliceLength
		f := finding.Finding{
			Check: checkSound, Result: finding.Failed, At: from, From: from, To: to, Expected: g.word(&then[worst]), Actual: g.word(&now[worst]),
			Figure: &finding.Figure{Measured: g.gap(&then[worst], &now[worst]), Limit: g.tolerance(), Unit: " dB"},
		}
		g.blame(&f, scene, units.Time(worst+1)*sliceLength-1)
		if bus := (gauge{bus: g.bus}); g.duck != "" && bus.differs(&then[worst], &now[worst]) {
			f.Message += fmt.Sprintf("; the bus measures %s, and did %s", bus.word(&now[worst]), bus.word(&then[worst]))
		}
		return f
	}
	return finding.Finding{Check: checkSound, Message: fmt.Sprintf("every bus is within %g dB, and every duck within %g dB", levelTolerance, duckTolerance)}
}

// blame gives a Finding its Owner and its Message, from what the scene is playing at a time.
func (g gauge) blame(f *finding.Finding, scene *presentation.Scene, at units.Time) {
	show := presentation.NewShow(scene)
	show.Seek(at)
	var report mixing.Report
	show.Frame().ExplainMix(&mixing.Monitor{}, &report)
	slices.SortStableFunc(report.Voices, func(a, b mixing.Voice) int { return cmp.Compare(b.Gain, a.Gain) })
	if g.duck != "" {
		f.Owner = finding.Owner{Kind: "duck", ID: g.duck}
		for _, s := range append(slices.Clone(scene.Sources()), scene) {
			if gain := s.Written().Entry("ducks", g.duck).Get("gain"); gain != nil && (f.Owner.Source.File == nil || !gain.Pos.File.BuiltIn()) {
				f.Owner.Source = gain.Pos
			}
		}
		f.Message = fmt.Sprintf("from %v to %v, duck %s gives the %s bus %s; expected %s", f.From, f.To, g.duck, g.bus, f.Actual, f.Expected)
		return
	}
	f.Owner = finding.Owner{Kind: "bus", ID: g.bus}
	f.Message = fmt.Sprintf("from %v to %v, the %s bus differs, and at worst measures %s; expected %s", f.From, f.To, g.bus, f.Actual, f.Expected)
	var playing []string
	for _, v := range report.Voices {
		if mixing.Names()[v.Bus] == g.bus && len(playing) < 3 && !slices.Contains(playing, v.ID) {
			playing = append(playing, v.ID)
		}
	}
	if playing != nil {
		f.Message += "; it is playing " + strings.Join(playing, ", ")
	}
}
