package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"os"
	"path"
	"slices"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// tail is how long a part may ring past the end of the piece.
const tail = 8 * units.Second

// score is a piece, as stems of one length.
type score struct {
	BPM      float64         `key:"bpm,required" range:"30..300" help:"Beats a minute."`
	Beats    int             `key:"beats" default:"4" range:"1..16" help:"Beats to a bar."`
	Bars     int             `key:"bars,required" range:"1..128" help:"The length of the loop."`
	Once     bool            `key:"once" default:"false" help:"Whether it rings out after its last bar, in place of looping."`
	Quality  float64         `key:"quality" default:"4" range:"-1..10" help:"The Vorbis quality of its files."`
	Stems    map[string]stem `key:"stems,required" help:"The layers, by name."`
	Stingers map[string]stem `key:"stingers" help:"Phrases that play once over it, by name. Each has the bars of its longest part."`
}

// stem is one layer of a piece, or a stinger.
type stem struct {
	Loudness lufs                `key:"loudness,required" range:"-60..-10" help:"The loudness of its file, in LUFS."`
	Parts    map[string]*part    `key:"parts" help:"Its instruments, by name."`
	Sections map[string]*section `key:"sections" help:"Passages that play once, by name, each with instruments of its own."`
}

// track is what becomes one file.
type track struct {
	stem
	score   *score
	stinger bool
}

// tracks returns the stems and stingers by the ends of their files' names.
func (s *score) tracks() map[string]track {
	all := map[string]track{}
	for name, st := range s.Stems {
		all[name] = track{st, s, false}
	}
	for name, st := range s.Stingers {
		all["sting-"+name] = track{st, s.passage(st.Parts), true}
	}
	return all
}

// passage returns a score in the same time that plays once, for the bars of the longest part.
func (s *score) passage(parts map[string]*part) *score {
	own := &score{BPM: s.BPM, Beats: s.Beats, Once: true}
	for _, p := range parts {
		own.Bars = max(own.Bars, p.Notes.bars)
	}
	return own
}

// Check implements yamldoc.Checker.
func (s *score) Check(d *yamldoc.Decoder) {
	for _, t := range s.tracks() {
		t.check(d)
	}
}

func (t track) check(d *yamldoc.Decoder) {
	for name, p := range t.Parts {
		if p.Notes.bars > 0 && t.score.Bars%p.Notes.bars != 0 {
			d.Errorf(p.Where("notes"), "%s has %d bars, which do not go evenly into %d", name, p.Notes.bars, t.score.Bars)
		}
		for key := range p.Tuning {
			if _, err := midiKey(key); err != nil {
				d.Errorf(p.Where("tuning"), "%v", err)
			}
		}
	}
	for name, sec := range t.Sections {
		sec.check(d, t.score, name)
	}
}

// time converts from bars.
func (s *score) time(bars float64) units.Time {
	return units.Time(math.Round(bars * float64(s.Beats) * 60 / s.BPM * units.SampleRate))
}

func (s *score) length() units.Time { return s.time(float64(s.Bars)) }

func stereo(length units.Time) *clip.Clip {
	return &clip.Clip{Rate: units.SampleRate, Channels: 2, Samples: make([]float32, 2*length)}
}

// render publishes the tracks that are asked for, and counts them.
func (s *score) render(w workshop, id string) (count int, err error) {
	w.quality = s.Quality
	tracks := s.tracks()
	for _, name := range slices.Sorted(maps.Keys(tracks)) {
		file := id + "-" + name
		if wanted, _ := path.Match(cmp.Or(w.only, "*"), file); !wanted { // a malformed pattern matches nothing
			continue
		}
		mix, err := tracks[name].mix(w, file)
		if err == nil && (tracks[name].score.Once || fallsSilent(mix)) {
			err = w.publish(mix, "music/"+file+".ogg")
		} else if err == nil {
			err = w.publishLoop(mix, "music/"+file+".ogg")
		}
		if err != nil {
			return count, fmt.Errorf("%s: %w", file, err)
		}
		count++
	}
	return count, nil
}

func (t track) mix(w workshop, file string) (*clip.Clip, error) {
	mix := t.score.blank()
	for _, name := range slices.Sorted(maps.Keys(t.Parts)) {
		p := t.Parts[name]
		take, err := t.score.record(w, p, seed.Seed(0).Named(name), file+"-"+name)
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", p.Where(""), name, err)
		}
		amplify(take, p.Gain)
		t.score.lay(mix, take, p.Early)
	}
	for _, name := range slices.Sorted(maps.Keys(t.Sections)) {
		if err := t.Sections[name].mixInto(mix, w, t.score, file+"-"+name); err != nil {
			return nil, err
		}
	}
	if err := w.level(mix, t.Loudness); err != nil {
		return nil, err
	}
	if t.stinger {
		trimTail(mix)
	}
	return mix, nil
}

// record plays a part through its effects, at the loudness that all parts have before their gain.
func (s *score) record(w workshop, p *part, sd seed.Seed, name string) (*clip.Clip, error) {
	const reference lufs = -23
	played, err := p.play(w, s, sd)
	if err != nil {
		return nil, err
	}
	recipe, err := os.ReadFile(played)
	if err != nil {
		return nil, err
	}
	return w.remember(name, fmt.Append(recipe, w.soundfont, p.chain(), s.Once), func() (*clip.Clip, error) {
		dry, err := w.sound(played)
		if err != nil {
			return nil, err
		}
		wet, err := w.treat(append(rawFormat(2), dry), p.chain())
		if err != nil {
			return nil, err
		}
		take := s.blank()
		s.lay(take, wet, 0)
		return take, w.level(take, reference)
	})
}

// blank returns silence as long as the piece's files.
func (s *score) blank() *clip.Clip {
	if s.Once {
		return stereo(s.length() + tail)
	}
	return stereo(s.length())
}

// lay mixes a take in, that much early. In a loop, all that falls outside comes round from the other end.
func (s *score) lay(mix, take *clip.Clip, early units.Time) {
	skip := 2 * int(early)
	if !s.Once {
		addRound(mix.Samples, take.Samples, len(mix.Samples)-skip%len(mix.Samples))
		return
	}
	rest := take.Samples[min(skip, len(take.Samples)):]
	for i, v := range rest[:min(len(rest), len(mix.Samples))] {
		mix.Samples[i] += v * float32(progress(units.Time(i/2+1), 0, min(early, 5*units.Millisecond)))
	}
}

// trimTail ends stereo where it has fallen 48 dB under its peak, with a fade.
func trimTail(c *clip.Clip) {
	const fade = 400 * units.Millisecond
	floor := max(slices.Max(c.Samples), -slices.Min(c.Samples)) / 250
	last := len(c.Samples) - 1
	for last > 0 && max(c.Samples[last], -c.Samples[last]) < floor {
		last--
	}
	end := min(units.Time(last/2)+fade/2, c.Length())
	c.Samples = c.Samples[:2*end]
	fadeOut(c, end-fade, end)
}
