// Package captions chooses which of the sounds that are heard get a caption, and says where each comes from.
package captions

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// How many captions show at once, and how many directions each can point in.
const (
	Rows  = 3
	Marks = 3
)

const (
	lingers  = 750 * units.Millisecond  // after it was last heard, which bridges footsteps and bursts
	shortest = 1500 * units.Millisecond // that a caption is given to be read
	fade     = 150 * units.Millisecond

	farFrom, farSlack = 12, 1 // metres
	sameWay           = 30 * geom.Degree
)

// Urgency ranks captions.
type Urgency string

// The urgencies.
const (
	Low    Urgency = "low"
	Normal Urgency = "normal"
	High   Urgency = "high"
)

func (u Urgency) rank() int { return slices.Index([]Urgency{Low, Normal, High}, u) }

// Sound is one that is heard at a tick.
type Sound struct {
	Text    string
	Urgency Urgency
	Maker   string // the actor, if any
	Pos     geom.Vec
	Placed  bool
	Gain    float64
}

// source is a place that a row's sound comes from. The zero source is none.
type source struct {
	maker        string
	pos          geom.Vec
	far          bool
	since, until units.Time
}

// row is a caption. The zero row is none.
type row struct {
	text         string
	urgency      Urgency
	since, until units.Time
	sources      [Marks]source

	// It glides to its place in the list from an earlier one.
	place, from float32
	moved       units.Time
}

func (r *row) placeAt(t units.Time) float32 {
	return geom.Mix(r.from, r.place, geom.Smooth(0, float32(fade), float32(t-r.moved)))
}

// Board is the captions at one tick, the most urgent first and then the oldest. It is a plain value, so a copy is a checkpoint.
type Board struct {
	rows     [Rows]row
	listener geom.Vec
}

// Step takes all that is heard from one show time until the next Step's. It reorders the sounds.
func (b *Board) Step(now, next units.Time, listener geom.Vec, sounds []Sound) {
	b.listener = listener
	rows := slices.DeleteFunc(b.rows[:], func(r row) bool { return now >= r.until })
	slices.SortStableFunc(sounds, func(x, y Sound) int {
		return cmp.Or(y.Urgency.rank()-x.Urgency.rank(), cmp.Compare(y.Gain, x.Gain))
	})
	for _, s := range sounds {
		i := slices.IndexFunc(rows, func(r row) bool { return r.text == s.Text })
		if i < 0 {
			if rows = makeRoom(rows, s.Urgency, now); len(rows) == Rows {
				continue
			}
			for i = 0; i < len(rows) && rows[i].urgency.rank() >= s.Urgency.rank(); {
				i++
			}
			rows = slices.Insert(rows, i, row{text: s.Text, urgency: s.Urgency, since: now, place: float32(i), from: float32(i)})
		}
		if rows[i].until = max(next+lingers, rows[i].since+shortest); s.Placed {
			rows[i].locate(&s, listener, now, next+lingers)
		}
	}
	for i := range rows {
		if r := &rows[i]; r.place != float32(i) {
			r.from, r.place, r.moved = r.placeAt(now), float32(i), now
		}
	}
}

// makeRoom drops the last of a full list for a more urgent sound: at once for a high one, and else once it has been read.
func makeRoom(rows []row, urgency Urgency, now units.Time) []row {
	if len(rows) < Rows {
		return rows
	}
	if last := &rows[Rows-1]; urgency.rank() > last.urgency.rank() && (urgency == High || now-last.since >= shortest) {
		return rows[:Rows-1]
	}
	return rows
}

// locate gives a sound the mark of its maker or of its direction, unless a louder one has that; or else a free mark.
func (r *row) locate(s *Sound, listener geom.Vec, now, until units.Time) {
	offset := s.Pos.Sub(listener)
	i := slices.IndexFunc(r.sources[:], func(o source) bool {
		return now < o.until && (o.maker != "" && o.maker == s.Maker || geom.Abs(geom.Turn(o.pos.Sub(listener).Heading(), offset.Heading())) < sameWay)
	})
	if i < 0 {
		if i = slices.IndexFunc(r.sources[:], func(o source) bool { return now >= o.until }); i >= 0 {
			r.sources[i] = source{s.Maker, s.Pos, offset.Length() > farFrom, now, until}
		}
		return
	}
	if o := &r.sources[i]; o.until < until {
		const follows = 0.35 // of the way, each tick
		o.maker, o.pos, o.until = s.Maker, o.pos.Mix(s.Pos, follows), until
		if beyond := o.pos.Sub(listener).Length() - farFrom; geom.Abs(beyond) > farSlack {
			o.far = beyond > 0
		}
	}
}
