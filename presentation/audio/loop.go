package audio

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// loopPoints override the loop that a file marks.
type loopPoints struct {
	LoopStart *mark `key:"loop_start" help:"Where the file's loop begins, after an intro that plays once: a time, or the file's own samples, as in 66150samples. By default, where the file marks it, else at its start."`
	LoopEnd   *mark `key:"loop_end" help:"The first sample that is not in the loop, written the same way. By default, where the file marks it, else at its end."`
}

// or fills in the points that are left out.
func (p loopPoints) or(other loopPoints) loopPoints {
	return loopPoints{cmp.Or(p.LoopStart, other.LoopStart), cmp.Or(p.LoopEnd, other.LoopEnd)}
}

// place returns where a point is written, if one is.
func (p loopPoints) place() (at yamldoc.Pos, given bool) {
	if m := cmp.Or(p.LoopStart, p.LoopEnd); m != nil {
		return m.pos, true
	}
	return at, false
}

// mark is a place in a file, in seconds or in samples. It is not a units.Time, which would round it to 48 kHz.
type mark struct {
	seconds, samples float64
	text             string
	pos              yamldoc.Pos
}

// DecodeYAML implements yamldoc.Custom.
func (m *mark) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	if m.pos = n.Pos; !d.Decode(n, "a loop point", &m.text) {
		return
	}
	var ok bool
	text := strings.ToLower(strings.TrimSpace(m.text))
	if count, found := strings.CutSuffix(text, "samples"); found {
		samples, err := strconv.ParseUint(strings.TrimSpace(count), 10, 48)
		m.samples, ok = float64(samples), err == nil
	} else {
		m.seconds, ok = units.ParseSeconds(text)
	}
	if !ok || m.seconds < 0 {
		d.Errorf(n.Pos, "%.40q is not a place in a file; write a time, like 1.5s, or a whole number of its samples, like 66150samples", m.text)
	}
}

func (m *mark) frame(rate int) int64 {
	return int64(min(math.Round(m.samples+m.seconds*float64(rate)), 1<<60))
}

// looped is a file that an entry loops.
type looped struct {
	path   yamldoc.Path
	points loopPoints
}

// openLayers opens a piece's layers in the order of its names.
func (s shelf) openLayers(m *Music) []*recording {
	layers := make([]looped, len(m.names))
	for i, name := range m.names {
		layers[i] = looped{m.Layers[name].File, m.Layers[name].or(m.loopPoints)}
	}
	return s.openLoops(layers)
}

// openLoops opens files that play side by side, and keeps them in step.
// One that marks no loop takes that of another of the same length, since a workstation often marks only one stem.
func (s shelf) openLoops(set []looped) []*recording {
	files, lazy := make([]*audioFile, len(set)), true
	for i, l := range set {
		files[i] = s.find(l.path)
		lazy = lazy && l.points == loopPoints{} && (files[i] == nil || files[i].BuiltIn())
	}
	uses := make([]use, len(set))
	for i, file := range files {
		uses[i] = use{file: file, times: 1}
		if file != nil && !lazy { // built-in loops are whole files, which need not be read yet
			if uses[i].loop = s.loopOf(set[i], markedAmong(files, file)); uses[i].loop.End == 0 {
				uses[i].file = nil
			}
		}
	}
	recordings := make([]*recording, len(set))
	for i, u := range uses {
		if u.file != nil && !lazy {
			u.times = timesAmong(uses, u)
		}
		recordings[i] = s.prepare(u)
	}
	return recordings
}

func markedAmong(files []*audioFile, file *audioFile) clip.Info {
	info := file.info()
	for _, other := range files {
		if other != nil && other.info().Rate == info.Rate && other.info().Frames == info.Frames {
			info.Loop = cmp.Or(info.Loop, other.info().Loop)
		}
	}
	return info
}

// loopOf lays an entry's points over its file's. If they make no loop, it says why and returns the zero Loop.
func (s shelf) loopOf(l looped, file clip.Info) clip.Loop {
	loop, name := clip.Loop{Start: file.Loop.Start, End: cmp.Or(file.Loop.End, file.Frames)}, l.path.File.Name
	for _, point := range []struct {
		key   string
		mark  *mark
		frame *int64
	}{{"loop_start", l.points.LoopStart, &loop.Start}, {"loop_end", l.points.LoopEnd, &loop.End}} {
		switch m := point.mark; {
		case m == nil && *point.frame < 0:
			s.src.Errorf(l.path.Pos, "cannot loop %s: its LOOP comments are not samples or times; correct them, or give %s here", name, point.key)
		case m == nil && *point.frame > file.Frames:
			s.src.Errorf(l.path.Pos, "cannot loop %s: it marks a loop point at sample %d, but has only %d; mark it again, or give %s here",
				name, *point.frame, file.Frames, point.key)
		case m != nil && m.frame(file.Rate) > file.Frames:
			s.src.Errorf(m.pos, "%s: %s is past the end of %s, which lasts %v (%d samples)%s", point.key, m.text, name, file.Length(), file.Frames, m.hint())
		default:
			if m != nil {
				*point.frame = m.frame(file.Rate)
			}
			continue
		}
		return clip.Loop{}
	}
	if loop.Start >= loop.End {
		at, _ := l.points.place()
		s.src.Errorf(cmp.Or(at, l.path.Pos), "cannot loop %s from sample %d to sample %d; give a loop_start that is before its loop_end", name, loop.Start, loop.End)
		return clip.Loop{}
	}
	return loop
}

// hint is for someone who meant a bare number as samples.
func (m *mark) hint() string {
	if _, err := strconv.Atoi(m.text); err != nil {
		return ""
	}
	return fmt.Sprintf("; a bare number is seconds, so for samples write %ssamples", m.text)
}

// timesAmong returns how often to write a loop out before it is resampled, which stretches it by up to half a frame.
// That would put a short loop out of tune, and let one that goes evenly into a longer one drift from it.
func timesAmong(uses []use, u use) int {
	rate, period := int64(u.file.info().Rate), u.loop.End-u.loop.Start
	span := period
	for _, other := range uses {
		if longer := other.loop.End - other.loop.Start; other.file != nil && int64(other.file.info().Rate) == rate && longer%period == 0 {
			span = max(span, longer)
		}
	}
	if span < rate/2 {
		span *= rate / span
	}
	if period*units.SampleRate%rate == 0 {
		return 1
	}
	return int(span / period)
}
