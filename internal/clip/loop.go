package clip

import (
	"cmp"
	"encoding/binary"
	"math"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
)

// Loop is the part of a file that repeats, in its own frames: from Start up to, but not including, End.
// An End of 0 stands for the end of the file, so the zero Loop is all of it.
type Loop struct{ Start, End int64 }

// Unreadable stands in a Loop for a mark that is not a number or a time.
const Unreadable = -1

// Looped returns the clip as it plays with a loop that lies within it: cut at the loop's end, and with the loop
// written out so many times. It may share the samples.
func (c *Clip) Looped(l Loop, times int) *Clip {
	start, end := int(l.Start)*c.Channels, cmp.Or(int(l.End), c.Frames())*c.Channels
	out := &Clip{Rate: c.Rate, Channels: c.Channels, Samples: c.Samples[:end:end], LoopStart: int(l.Start)}
	if times > 1 {
		out.Samples = append(make([]float32, 0, start+times*(end-start)), c.Samples[:start]...)
		for range times {
			out.Samples = append(out.Samples, c.Samples[start:end]...)
		}
	}
	return out
}

// samplerLoop reads the first loop of a WAV's smpl chunk.
//
// The format names the loop's last frame, but some tools name the one after it. They are known by an end that is
// not in the file, or by a start and an end that both fall on a whole hundredth of a second.
func samplerLoop(chunk []byte, frames int64, rate int) Loop {
	const countAt, startAt, endAt = 28, 44, 48
	le := binary.LittleEndian
	if len(chunk) < endAt+4 || le.Uint32(chunk[countAt:]) == 0 {
		return Loop{}
	}
	l := Loop{int64(le.Uint32(chunk[startAt:])), int64(le.Uint32(chunk[endAt:]))}
	round := func(frames int64) bool { return frames*100%int64(max(rate, 1)) == 0 }
	exclusive := l.End == frames || (l.End != frames-1 && round(l.Start) && round(l.End))
	if l.End > 0 && !exclusive {
		l.End++
	}
	return l
}

// commentedLoop reads LOOPSTART with LOOPLENGTH or LOOPEND, each in frames or, with a dot or a colon, as a time.
func commentedLoop(comments map[string]string, rate int) Loop {
	read := func(name string) int64 {
		text := cmp.Or(comments["LOOP"+name], comments["LOOP_"+name], "0")
		if frames, err := strconv.ParseUint(text, 10, 48); err == nil {
			return int64(frames)
		}
		if seconds, ok := units.ParseSeconds(text); ok && strings.ContainsAny(text, ".:") && seconds >= 0 && seconds < 1e6 {
			return int64(math.Round(seconds * float64(rate)))
		}
		return Unreadable
	}
	l := Loop{read("START"), read("END")}
	switch length := read("LENGTH"); {
	case length == Unreadable:
		l.End = Unreadable
	case length > 0:
		l.End = l.Start + length
	}
	return l
}
