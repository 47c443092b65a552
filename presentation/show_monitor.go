package presentation

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Monitor is for the studio's mixer panel. It changes what Read gives from here on, through any seek, and nothing else about
// the show. Levels are recorded in the Meter, unless that is nil.
func (s *Show) Monitor(settings mixing.Monitor, meter *mixing.Meter) {
	s.mixer.Monitor(settings, meter)
}

// ExplainMix is for the studio's mixer panel. It fills a Report with what is playing, and why each is as loud as it is.
// Of a scene's clips it takes in those that are showing.
func (f Frame) ExplainMix(monitor *mixing.Monitor, r *mixing.Report) {
	r.Reset()
	f.explainMix(monitor, &r.Buses, r)
}

func (f Frame) explainMix(monitor *mixing.Monitor, buses *[mixing.Buses][]mixing.Term, r *mixing.Report) {
	f.now.sound.Explain(f.time, monitor, buses, r)
	for _, terms := range buses {
		for i := range terms {
			if by := f.now.slowedBy; terms[i].Kind == mixing.SlowTone && by != nil {
				terms[i].ID, terms[i].Source = by.ID, by.Source
			}
		}
	}
	world := f.now.clock.WorldTime(f.time)
	for i, shown := range f.Clips() {
		c, first := (*f.clips)[i].clip, len(r.Voices)
		inner := mixing.ClipBuses{ID: c.ID}
		shown.Frame.explainMix(monitor, &inner.Buses, r)
		r.Clips = append(r.Clips, inner)
		for j := first; j < len(r.Voices); j++ {
			v := &r.Voices[j]
			v.Clip = c.ID
			v.Apply(mixing.Term{Kind: mixing.ClipGain, ID: c.ID, Gain: c.Gain, Source: c.Where("gain")})
			if c.level != nil {
				v.Apply(mixing.Term{Kind: mixing.ClipLoudness, ID: c.level.cell, Gain: c.matchingGain(), Source: c.level.plan.Where("")})
			}
			rise, fall := c.fades(world)
			v.Scale(rise*fall, mixing.Term{Kind: mixing.ClipFade, ID: c.ID, Source: c.Where("")})
			for b, name := range mixing.Names() {
				for _, term := range buses[b] {
					if name == c.Bus && term.Kind != mixing.Solo && term.Kind != mixing.Fader && term.Kind != mixing.SlowTone {
						v.Apply(term)
					}
				}
			}
		}
	}
}

// footstepTerms parts the volume that the engine gave a footstep. Its pace is what the surface and the stance leave of that.
func footstepTerms(e *trace.Entry, surface *stage.Surface) []mixing.Term {
	stance, volume := e.Get("stance").Text, e.Get("volume").Number
	ground, posture := surface.Volume.Float(), engine.Stance(stance).Loudness().Float()
	terms := []mixing.Term{
		{Kind: mixing.Surface, ID: surface.ID, Gain: units.InDecibels(ground), Source: surface.Where("volume")},
		{Kind: mixing.Stance, ID: stance, Gain: units.InDecibels(posture)},
		{Kind: mixing.Pace},
	}
	if ground > 0 {
		terms[2].Gain = units.InDecibels(volume / (ground * posture))
	}
	return terms
}
