package audio

import (
	"math"

	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

// Explain sets the terms of each bus's gain at a show time within the settled tick, and adds all that is playing to a Report.
// It only names the figures that the Mixer multiplies, and works out none of its own.
func (s *State) Explain(t units.Time, monitor *mixing.Monitor, buses *[mixing.Buses][]mixing.Term, r *mixing.Report) {
	for b := range busCount {
		buses[b] = s.appendBusTerms(buses[b][:0], b, t, monitor)
	}
	first := len(r.Voices)
	tick, _ := s.blockAt(s.clock, t)
	for i := range s.voices {
		if v := &s.voices[i]; t < v.end {
			s.explainVoice(v, &tick, t, r)
		}
	}
	s.explainMusic(t, r)
	for i := first; i < len(r.Voices); i++ {
		r.Voices[i].Apply(buses[r.Voices[i].Bus]...)
	}
}

func (s *State) appendBusTerms(terms []mixing.Term, b bus, t units.Time, monitor *mixing.Monitor) []mixing.Term {
	entry, name, k := &s.library.buses[b], mixing.Names()[b], knobsOf(monitor)
	terms = append(terms, mixing.Term{Kind: mixing.BusGain, ID: name, Gain: entry.Gain, Source: entry.Where("gain")})
	for i, rule := range s.library.ducks {
		if gain := s.duckGain(i, t, &k.muted); rule.bus == b && rule.under != b && gain != 0 {
			terms = append(terms, s.duckTerm(i, gain))
		}
	}
	if f, gain := &s.snapshot, s.snapshot.gains(t)[b]; gain != 0 && f.to != nil {
		terms = append(terms, mixing.Term{Kind: mixing.Snapshot, ID: f.to.ID, Gain: gain, Source: f.to.Where("gains")})
	} else if gain != 0 {
		terms = append(terms, mixing.Term{Kind: mixing.Leaving, ID: f.was.ID, Gain: gain, Source: f.was.Where("gains")})
	}
	if speed := s.clock.Dilation(t); b.slows() && speed < 1 {
		terms = append(terms, mixing.Term{Kind: mixing.SlowTone, Figures: [2]float64{speed, slowCutoff(speed)}})
	}
	switch {
	case entry.Muted:
		terms = append(terms, mixing.Term{Kind: mixing.SceneMute, ID: name, Gain: mixing.Silent(), Source: entry.Where("muted")})
	case s.muted[b]:
		terms = append(terms, mixing.Term{Kind: mixing.SceneMute, ID: name, Gain: mixing.Silent()})
	case k.muted[b] == 1:
		terms = append(terms, mixing.Term{Kind: mixing.Mute, ID: name, Gain: mixing.Silent()})
	}
	if monitor.Sidelined(int(b)) {
		return append(terms, mixing.Term{Kind: mixing.Solo, ID: name, Gain: mixing.Silent()})
	} else if fader := monitor[b].Fader; fader != 0 {
		return append(terms, mixing.Term{Kind: mixing.Fader, ID: name, Gain: fader})
	}
	return terms
}

func (s *State) duckTerm(i int, gain units.Decibels) mixing.Term {
	rule := s.library.ducks[i]
	return mixing.Term{Kind: mixing.Duck, ID: rule.ID, Gain: gain, Source: rule.Where("gain"), By: s.envelopes[i].by}
}

func (s *State) explainVoice(v *voice, tick *stretch, t units.Time, r *mixing.Report) {
	e := r.Add(mixing.Voice{
		Key: mixing.Key{ID: v.id, Start: v.start, Serial: v.serial}, Event: "sound", Logged: v.id, Actor: v.by, Bus: int(v.bus), Source: v.source,
	})
	e.Apply(mixing.Term{Kind: mixing.EntryGain, ID: v.id, Gain: v.own.gain, Source: v.own.entry.Where("gain")})
	if v.bark != nil {
		e.Event, e.Unsaid = "bark", v.bark.unsaid
	}
	if part := v.part; part != nil {
		vehicle := part.motor.vehicle
		e.Event, e.Logged = "engine", vehicle.ID
		e.Apply(mixing.Term{Kind: mixing.VehicleGain, ID: vehicle.ID, Gain: v.own.offset, Source: vehicle.Where("gain")})
		e.Scale(v.own.volume, mixing.Term{Kind: mixing.EngineCurve, ID: part.layer.Follows, Source: part.layer.Where("volume")})
	} else {
		e.Scale(v.own.offset.Linear(), mixing.Term{Kind: mixing.Variation, Source: v.own.entry.Where("vary_gain")})
		if e.Apply(v.own.parts...); v.own.parts == nil {
			e.Scale(v.own.volume, mixing.Term{Kind: mixing.Volume, Source: v.source})
		}
	}
	if v.placed {
		v.explainPlace(e)
	}
	for i, rule := range s.library.ducks {
		if gain := s.duckGain(i, tick.end, &shares{}); gain != 0 && rule.lowersPeer(v) {
			e.Apply(s.duckTerm(i, gain))
		}
	}
	if aim, now := louderEar(v.aim), louderEar(v.last.Toward(v.aim, v.course(tick, t).through)); aim > 0 && math.Abs(now/aim-1) > 1e-3 {
		e.Scale(now/aim, mixing.Term{Kind: mixing.Glide})
	}
	e.Scale(v.fade.at(t), mixing.Term{Kind: mixing.Fade, Source: v.source})
	if v.paused {
		e.Scale(1-v.hush.at(t), mixing.Term{Kind: mixing.Pause})
	} else {
		e.Scale(1-v.hush.at(t), mixing.Term{Kind: mixing.Budget, Figures: [2]float64{float64(v.priority), float64(s.budget)}, Source: v.own.entry.Where("priority")})
	}
}

func (v *voice) explainPlace(e *mixing.Voice) {
	metres, radius, source := v.distance.Float(), v.radius.Float(), v.own.entry.Where("radius")
	if v.part != nil {
		source = v.part.motor.vehicle.Where("radius")
	}
	e.Apply(mixing.Term{Kind: mixing.Distance, Gain: units.InDecibels(DistanceGain(metres, radius, 0)), Figures: [2]float64{metres, radius}, Source: source})
	if v.distance >= v.radius {
		return
	}
	e.Scale(DistanceGain(0, radius, v.occlusion), mixing.Term{Kind: mixing.Occlusion, Figures: [2]float64{v.occlusion}})
	pan := mixing.Term{Kind: mixing.Pan, Figures: [2]float64{v.pan}, Gain: units.InDecibels(louderEar(panned(1, v.pan, 0)))}
	if v.binaural {
		pan.Kind = mixing.Head
	}
	e.Apply(pan)
}

// louderEar returns the gain of what lies below the walls' cutoff.
func louderEar(g mixer.Gains) float64 {
	return float64(max(g.Clear[0]+g.Muffled[0], g.Clear[1]+g.Muffled[1]))
}

func (s *State) explainMusic(t units.Time, r *mixing.Report) {
	for _, k := range s.stacks {
		for i, name := range k.music.names {
			e := r.Add(mixing.Voice{
				Key: mixing.Key{ID: k.music.ID, Layer: name, Start: k.start}, Event: "music", Logged: k.music.ID, Source: k.source, Early: t < k.start,
			})
			e.Apply(
				mixing.Term{Kind: mixing.EntryGain, ID: k.music.ID, Gain: k.music.Gain, Source: k.music.Where("gain")},
				mixing.Term{Kind: mixing.LayerVolume, ID: name, Gain: units.InDecibels(k.faders[i].ramp(t).smooth().at(t)), Source: k.music.Layers[name].File.Pos},
			)
		}
	}
	for _, g := range s.stings {
		if t < g.end() {
			r.Add(mixing.Voice{Key: mixing.Key{ID: g.name, Start: g.start}, Event: "stinger", Logged: g.name, Source: g.source, Early: t < g.start}).
				Apply(mixing.Term{Kind: mixing.EntryGain, ID: g.name, Gain: g.Gain, Source: g.File.Pos})
		}
	}
}
