// Package sequence is cinematics as data: their tracks, and the keys on those. The engine runs the playhead and the
// triggers, and the presentation reads the other tracks at that playhead.
package sequence

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Sequence is an entry of the cinematics section. Its times are world time, from its own start.
type Sequence struct {
	content.Entry
	Duration    units.Time    `key:"duration,required" range:"1t..7200s" help:"Its length in world time."`
	FPS         int           `key:"fps" default:"60" range:"1..1000" help:"The frames in a second, wherever it gives a frame."`
	Loop        bool          `key:"loop" help:"It starts again at its end, until it is stopped or skipped."`
	Interactive bool          `key:"interactive" help:"A player who has the controls plays on through it. Otherwise they wait for it, unharmed."`
	Casting     *yamldoc.Node `key:"cast" holds:"cast" help:"Under each role, who plays it unless the step casts another: player, an actor, or nothing."`
	Cast        map[string]string
	Needs       []Need
	EventTrack
	CameraTrack    `hash:"-"`
	Finishing      `hash:"-"`
	SoundTracks    `hash:"-"`
	AnimationTrack `hash:"-"`
}

// Load reads the cinematics section.
func Load(src *content.Source) content.Table[Sequence] {
	table := content.Section[Sequence](src, "cinematics")
	for _, id := range table.IDs {
		s, d := table.Get(id), &src.Decoder
		s.bindEvents(d)
		s.bindCamera(d)
		s.bindProperties(d)
		s.bindTitles(d)
		s.bindSound(d)
		s.bindAnimation(d)
	}
	return table
}

// Moment is a place on a track. Once its Sequence is loaded, At is right whichever field was given.
type Moment struct {
	yamldoc.Origin
	At    units.Time `key:"at" guess:"time t start" help:"Its time from the start of the cinematic."`
	Frame int        `key:"frame" help:"The same as a frame, from 0, at the cinematic's fps."`
}

// settle works out one of a Moment's fields from the other, and holds it to the length of the Sequence.
func (s *Sequence) settle(d *yamldoc.Decoder, m *Moment) {
	key := "at"
	switch fps := units.Time(max(s.FPS, 1)); {
	case m.Gives("frame") && m.Gives("at"):
		d.Errorf(m.Where("frame"), "give at or frame, not both")
	case m.Frame < 0:
		d.Errorf(m.Where("frame"), "the frame is %d; frames count from 0", m.Frame)
	case m.Gives("frame"):
		key, m.At = "frame", units.Time(min(m.Frame, 1<<30))*units.Second/fps
	default:
		m.Frame = int(m.At * fps / units.Second)
	}
	switch at, length := m.Where(key), s.Where("duration"); {
	case s.Duration == 0 || m.At <= s.Duration:
	case at.File != length.File: // the key came with like, from a file that may not be the user's
		d.Errorf(length, "%v is too short for the key at %v that %s takes from %v; replace that track, or play the whole faster with the step's speed", s.Duration, m.At, s.ID, at)
	default:
		d.Errorf(at, "this is at %v, after the cinematic ends at %v", m.At, s.Duration)
	}
}

// Ease is how a value goes from one key to the next. A field of this type has oneof:"step|linear|in|out|ease".
type Ease string

// Of returns the share of the way that is covered in a share of the time, from 0 to 1.
func (e Ease) Of(t float32) float32 {
	switch t = min(max(t, 0), 1); e {
	case "step":
		return float32(int(t))
	case "in":
		return t * t
	case "out":
		return t * (2 - t)
	case "ease":
		return t * t * (3 - 2*t)
	}
	return t
}

// notBoth reports the second of two fields that exclude each other, if both are given.
func notBoth(d *yamldoc.Decoder, o yamldoc.Origin, one, other string) {
	if o.Gives(one) && o.Gives(other) {
		d.Errorf(o.Where(other), "give %s or %s, not both", one, other)
	}
}
