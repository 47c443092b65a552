package inspector

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const (
	mostPins = 6
	history  = 10 * units.TicksPerSecond
)

// pins are the values that stay on top. Their history comes from a run of the scene, so it is there after a seek too.
type pins struct {
	shell   *shell.Shell
	all     []pin
	of      *survey.Survey // whose scene has been, or is being, run for them all
	running job
	line    []ink.Pt // scratch
}

type pin struct {
	name    string
	reading *reading // nil while the scene has no such value
	track   track
}

// track is a value at each tick from one on. Text is numbered in order of appearance.
type track struct {
	first  units.Tick
	levels []float32
}

func (p *pins) has(name string) bool {
	return slices.ContainsFunc(p.all, func(pin pin) bool { return pin.name == name })
}

func (p *pins) toggle(r *reading) {
	switch {
	case p.has(r.Name):
		p.remove(r.Name)
	case len(p.all) == mostPins:
		p.shell.Say(fmt.Sprintf("%d values are pinned, which is the limit. Unpin one first", mostPins))
	default:
		p.all, p.of = append(p.all, pin{name: r.Name, reading: r}), nil
	}
}

func (p *pins) remove(name string) {
	p.all = slices.DeleteFunc(p.all, func(pin pin) bool { return pin.name == name })
}

// find looks them up again, after a change of the scene or its cast.
func (p *pins) find(f presentation.Frame) {
	for i := range p.all {
		p.all[i].reading = find(f, p.all[i].name)
	}
}

func (p *pins) record(s *survey.Survey) {
	names := make([]string, len(p.all))
	for i, pin := range p.all {
		names[i] = pin.name
	}
	p.of = s
	p.running.start(p.shell, func(ctx context.Context) func() {
		tracks := record(ctx, s.Scene, names)
		return func() {
			for i := range p.all {
				if at := slices.Index(names, p.all[i].name); at >= 0 {
					p.all[i].track = tracks[at]
				}
			}
		}
	})
}

// record runs a scene for the tracks of some values, until it or ctx ends.
func record(ctx context.Context, scene *presentation.Scene, names []string) []track {
	tracks, readings, words, cast := make([]track, len(names)), make([]*reading, len(names)), map[[2]string]float32{}, -1
	for f := range scene.Frames() {
		if ctx.Err() != nil {
			break
		}
		w, _ := f.Worlds()
		for i, name := range names {
			if readings[i] == nil && cast != len(w.Actors) {
				readings[i], tracks[i].first = find(f, name), w.Tick
			}
			if readings[i] == nil {
				continue
			}
			v := readings[i].Read(f)
			level := float32(v.Number)
			if word := [2]string{name, v.Text}; v.Type == trace.TextType || v.Type == trace.SetType {
				if words[word] == 0 {
					words[word] = float32(len(words) + 1)
				}
				level = words[word]
			}
			tracks[i].levels = append(tracks[i].levels, level)
		}
		cast = len(w.Actors)
	}
	return tracks
}

// run draws them at the top of a box, as far as half of it has room, and takes that off the box.
func (p *pins) run(u *ui.Context, b *ink.Box, s *session.Session) {
	if len(p.all) == 0 {
		return
	}
	if s.Survey != nil && (p.of == nil || p.of.Scene != s.Survey.Scene) {
		p.record(s.Survey)
	}
	f, unpinned := s.View.Frame, ""
	w, _ := f.Worlds()
	height := min(48, b.H/2/float32(len(p.all)))
	for _, pin := range p.all {
		card := b.TakeTop(height).Pad(ui.Gap, 0)
		card.TakeBottom(4)
		u.Fill(card.Round(ui.Corner), ink.Flat(u.Ground))
		top := card.TakeTop(22)
		top.TakeLeft(ui.Gap)
		if u.Button(top.TakeRight(24), ui.Button{Label: "Unpin " + pin.name, Glyph: pinGlyph, Bare: true, Quiet: true}) {
			unpinned = pin.name
		}
		text := "not here now"
		if pin.reading != nil {
			text = spell(pin.reading.Read(f))
		}
		top.TakeRight(u.Label(top.Pad(2, 0), text, u.Code.Right().Fit(top.W/2)) + ui.Margin)
		u.Label(top, pin.name, u.Code.In(u.Dim))
		p.drawTrack(u, card.Pad(ui.Gap, 3).By(0, -1), pin.track, w.Tick)
	}
	p.remove(unpinned)
}

// drawTrack draws the history up to a tick, filling the box with its range.
func (p *pins) drawTrack(u *ui.Context, b ink.Box, t track, now units.Tick) {
	const stride = 4 // ticks to a point, which is the one of them that differs most from the last, so that no spike is lost
	end := min(int(now-t.first)+1, len(t.levels))
	if end <= 0 || b.H < 4 {
		return
	}
	start := max(end-int(history), 0)
	least, most := slices.Min(t.levels[start:end]), slices.Max(t.levels[start:end])
	place := func(i int) ink.Pt {
		down := float32(0.5)
		if most > least {
			down = (most - t.levels[i]) / (most - least)
		}
		return b.At(1-float32(end-1-i)/float32(history), down)
	}
	p.line = append(p.line[:0], place(start))
	for from, last := start/stride*stride+stride, start; from < end-1; from += stride {
		was := t.levels[last]
		last = from
		for i := from; i < min(from+stride, end-1); i++ {
			if math.Abs(float64(t.levels[i]-was)) > math.Abs(float64(t.levels[last]-was)) {
				last = i
			}
		}
		p.line = append(p.line, place(last))
	}
	u.Line(1.25, ink.Flat(u.Info), append(p.line, place(end-1))...)
	u.Disc(place(end-1), 2, ink.Flat(u.Accent))
}

func pinGlyph(s ui.Sketch) {
	s.Fill(5, 2, 11, 2, 10, 3.5, 10, 7, 12.5, 10, 3.5, 10, 6, 7, 6, 3.5)
	s.Line(8, 10, 8, 14.5)
}
