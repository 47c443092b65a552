package main

import (
	"math"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// vibrato grows on each note that is held for long enough.
type vibrato struct {
	Depth float64    `key:"depth,required" range:"0..200" help:"How far it goes to either side, in cents."`
	Rate  float64    `key:"rate" default:"5.6" range:"1..12" help:"Cycles a second."`
	After units.Time `key:"after" default:"180ms" range:"0s..2s" help:"How long a note is held before it begins."`
}

// stroke is one attack of an instrument, with all the notes that are slurred to it.
type stroke struct {
	start, end    units.Time
	key, velocity int
	hairpin       int
	slides        []slide
}

// slide moves a stroke's pitch, in semitones from its key.
type slide struct {
	start, end units.Time
	from, to   float64
}

// perform turns the written notes into what a player does.
func (p *part) perform(s *score, sd seed.Seed) (all []stroke) {
	const graceLength = 55 * units.Millisecond
	for i, n := range p.Notes.fill(s.Bars) {
		start, velocity := p.touch(s, n, sd.With(i))
		k := stroke{start: start, end: s.time(p.swung(s, n.end)), key: n.key + p.Transpose, velocity: velocity, hairpin: n.hairpin}
		length := k.end - k.start
		if n.short {
			k.end -= length / 2
		} else {
			k.end += p.Legato
		}
		k.end = max(k.end, k.start+units.Millisecond)
		slideTime := min(p.Slide, length/2)
		switch n.entry {
		case slurred:
			last := &all[len(all)-1]
			from := last.bend(last.end)
			last.end, last.slides = k.end, append(last.slides, slide{start - slideTime/2, start + slideTime/2, from, float64(k.key - last.key)})
			continue
		case scooped:
			k.slides = []slide{{start + slideTime/3, start + slideTime*4/3, float64(n.from), 0}}
		case graced:
			k.start += min(graceLength, length/4)
			all = append(all, stroke{start: start, end: k.start, key: k.key + n.from, velocity: max(1, velocity*4/5)})
		}
		if n.rolled {
			all = append(all, p.roll(k, sd.With(i).Named("roll"))...)
		} else {
			all = append(all, k)
		}
	}
	return all
}

// touch gives a note the small differences in time and force that a player would.
func (p *part) touch(s *score, n note, sd seed.Seed) (start units.Time, velocity int) {
	const uneven = 5
	return s.time(p.swung(s, n.start)) + units.Time(sd.With(0).Unit()*float32(p.Loose)),
		min(max(n.velocity-uneven+sd.With(1).Below(2*uneven+1), 1), 127)
}

// swung moves a time, in bars, so that the first half of each beat takes the part's share of it.
func (p *part) swung(s *score, bars float64) float64 {
	beat, within := math.Modf(bars * float64(s.Beats))
	return (beat + along([]float64{0, p.Swing, 1}, within)) / float64(s.Beats)
}

// roll breaks a stroke into quick ones, of which every other is the weaker hand's.
func (p *part) roll(k stroke, sd seed.Seed) (all []stroke) {
	count := max(2, int(math.Round(float64(k.end-k.start)/units.SampleRate*p.Roll)))
	each := (k.end - k.start) / units.Time(count)
	for i := range count {
		force := k.swell(k.start+units.Time(i)*each) * (1 - 0.1*float64(i%2) - 0.08*float64(sd.With(i).Unit()))
		start := k.start + units.Time(i)*each + units.Time(float32(min(i, 1))*sd.With(count+i).Unit()*float32(each)/8)
		all = append(all, stroke{start: start, end: k.start + units.Time(i+1)*each, key: k.key, velocity: max(1, int(force*float64(k.velocity)))})
	}
	return all
}

// progress is 0 up to from, and 1 from to.
func progress(t, from, to units.Time) float64 {
	return min(max(float64(t-from)/float64(max(to-from, 1)), 0), 1)
}

// along reads evenly spaced points at a place from 0 to 1. With none it gives 1.
func along(points []float64, place float64) float64 {
	if len(points) == 0 {
		return 1
	}
	whole, between := math.Modf(place * float64(len(points)-1))
	from, to := points[int(whole)], points[min(int(whole)+1, len(points)-1)]
	return from + (to-from)*between
}

// swell is the share of the stroke's force that its hairpin leaves at t.
func (k *stroke) swell(t units.Time) float64 {
	const least = 0.42
	switch place := progress(t, k.start, k.end); {
	case k.hairpin > 0:
		return least + (1-least)*place
	case k.hairpin < 0:
		return 1 - (1-least)*place
	}
	return 1
}

// bend is how far the stroke's slides have taken it from its key at t, in semitones.
func (k *stroke) bend(t units.Time) (semitones float64) {
	for i, s := range k.slides {
		if i == 0 || t >= s.start {
			x := progress(t, s.start, s.end)
			semitones = s.from + (s.to-s.from)*x*x*(3-2*x)
		}
	}
	return semitones
}

// at returns the vibrato on a stroke at t, in semitones. It starts afresh after each slide.
func (v *vibrato) at(k *stroke, t units.Time) float64 {
	if v == nil {
		return 0
	}
	const growth, calm = 300 * units.Millisecond, 40 * units.Millisecond
	begun, steady := k.start+v.After, 1.0
	for _, s := range k.slides {
		if t >= s.start {
			begun = s.end + v.After/2
		} else {
			steady = min(steady, 1-progress(t, s.start-calm, s.start))
		}
	}
	seconds := float64(t-begun) / units.SampleRate
	cycles := v.Rate*seconds + 0.12*math.Sin(2.3*seconds) // no hand is regular
	return v.Depth / 100 * steady * progress(t, begun, begun+growth) * math.Sin(2*math.Pi*cycles)
}

// expression is the level of a stroke at t, from 0 to 1: the part's swell and shape, and the note's hairpin.
func (p *part) expression(s *score, k *stroke, t units.Time) float64 {
	_, turn := math.Modf(float64(min(t, s.length()-1)) / float64(s.time(float64(p.Notes.bars))))
	const shortest = 600 * units.Millisecond // a shorter note gets only the start of the shape
	return along(p.Swell, turn) * along(p.Shape, progress(t, k.start, max(k.end, k.start+shortest))) * k.swell(t)
}
