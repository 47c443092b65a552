package presentation

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// A cell with more in an edit than so many pieces of this length is measured by that many, evenly spread.
const loudnessPiece, loudnessPieces = 3 * Second, 20

// loudnessPlan is an edit's loudness field.
type loudnessPlan struct {
	yamldoc.Origin
	Match  bool           `key:"match" default:"true" help:"Whether each cell's clips are brought to the target, all by one gain. With no loudness field, they are if there are two cells or more."`
	Target mixing.LUFS    `key:"target" default:"-23" range:"-50..-10" help:"The integrated loudness of each cell's clips together, in LUFS, before their own gains."`
	Limit  units.Decibels `key:"limit" default:"12dB" range:"0dB..40dB" help:"The most by which a cell is raised or lowered."`
}

// level is the loudness of what an edit takes from one cell. Measuring it is as much work as mixing those clips, so that
// is left until one is heard or traced.
type level struct {
	cell    string
	plan    *loudnessPlan
	clips   []*clipEntry
	reading func() reading
}

type reading struct {
	loudness mixing.LUFS
	heard    bool // it is not silent
	over     Time
	gain     units.Decibels
}

// planLoudness sorts all that is heard by its cell.
func (e *edit) planLoudness(src *content.Source) {
	plan, written := &loudnessPlan{}, src.Scene.Get("loudness")
	src.Decode(yamldoc.Merge(&yamldoc.Node{Kind: yamldoc.Map, Pos: src.Scene.Get("clips").Pos}, written), "loudness", plan)
	var levels []*level
	for _, c := range e.heard {
		i := slices.IndexFunc(levels, func(l *level) bool { return l.cell == c.scene.CellID })
		if i < 0 {
			i, levels = len(levels), append(levels, &level{cell: c.scene.CellID, plan: plan})
		}
		levels[i].clips = append(levels[i].clips, c)
	}
	if !plan.Match || written == nil && len(levels) < 2 {
		return
	}
	e.levels = levels
	for _, l := range levels {
		l.reading = sync.OnceValue(l.measure)
		for _, c := range l.clips {
			c.level = l
		}
	}
}

// matchingGain returns what the clip's cell is given, on top of which comes its own gain.
func (c *clipEntry) matchingGain() units.Decibels {
	if c.level == nil {
		return 0
	}
	return c.level.reading().gain
}

// excerpt is a stretch of a clip's source, in that one's show time.
type excerpt struct {
	clip *clipEntry
	span
}

func (l *level) excerpts() []excerpt {
	var whole, pieces, spread []excerpt
	var total Time
	for _, c := range l.clips {
		all := span{c.from, c.sample(float64(c.end))}
		whole, total = append(whole, excerpt{c, all}), total+all.end-all.start
		for t := all.start; t < all.end; t += loudnessPiece {
			pieces = append(pieces, excerpt{c, span{t, min(t+loudnessPiece, all.end)}})
		}
	}
	if total <= loudnessPieces*loudnessPiece {
		return whole
	}
	count := int(Time(len(pieces)) * loudnessPieces * loudnessPiece / total) // more than loudnessPieces if some are short
	for i := range count {
		spread = append(spread, pieces[(2*i+1)*len(pieces)/(2*count)])
	}
	return spread
}

// measure rounds the gain to a tenth of a decibel, so that it is what the log says, and the same on every processor.
func (l *level) measure() (r reading) {
	var meter mixing.Loudness
	for _, x := range l.excerpts() {
		x.playInto(&meter)
		r.over += x.end - x.start
	}
	if r.loudness, r.heard = meter.Integrated(); r.heard {
		r.gain = min(max(units.Decibels(math.Round(10*float64(l.plan.Target-r.loudness))/10), -l.plan.Limit), l.plan.Limit)
	}
	return r
}

// playInto mixes it under the settings that the files give, so that muting a bus from outside does not raise the rest.
func (x excerpt) playInto(meter *mixing.Loudness) {
	const settling, piece = 100 * units.Millisecond, 250 * units.Millisecond
	l := newListener(x.clip, max(x.start-settling, 0), false)
	l.now.sound.Resettle(x.clip.written)
	for t := x.start; t < x.end; t += piece {
		want := span{t, min(t+piece, x.end)}
		l.hold(want)
		held := Time(len(l.parts[0]))
		meter.Hear(l.parts[0][min(2*(want.start-l.start), held):min(2*(want.end-l.start), held)])
	}
}

func loudnessEvent() trace.Spec {
	return trace.Spec{
		Event: "loudness", Help: "The cell in id was measured for an edit, at its first clip. It had lufs, and all its clips are given gain_db.",
		Fields: append(trace.Verdict("cells", "matched", "limited", "silent"), trace.FieldSpec{Name: "lufs", Type: trace.NumberType}, trace.FieldSpec{Name: "gain_db", Type: trace.NumberType}),
	}
}

// logLoudness measures each cell that is first heard at this tick.
func (m *moment) logLoudness() {
	if m.scene.edit == nil {
		return
	}
	for _, l := range m.scene.edit.levels {
		if l.clips[0].start != m.world.Tick.Time() {
			continue
		}
		r := l.reading()
		e := trace.Entry{Event: "loudness", ID: l.cell, Result: "silent", Why: fmt.Sprintf("%v of it has nothing to measure", r.over), Source: l.plan.Where("")}
		if r.heard {
			e.Result, e.Why = "matched", fmt.Sprintf("%v of it measures %.1f LUFS, and is given %+.1f dB for a target of %g", r.over, r.loudness, r.gain, l.plan.Target)
			e.Extra = []trace.Field{{Name: "lufs", Value: trace.Number(math.Round(10*float64(r.loudness)) / 10)}}
			if math.Abs(float64(l.plan.Target-r.loudness)) > float64(l.plan.Limit) {
				e.Result, e.Why = "limited", e.Why+"; that is the limit"
			}
		}
		e.Extra = append(e.Extra, trace.Field{Name: "gain_db", Value: trace.Number(float64(r.gain))})
		m.record(e)
	}
}
