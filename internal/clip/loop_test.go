package clip

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func loopIn(t *testing.T, file []byte, want Loop) {
	t.Helper()
	if info, err := Inspect(file); err != nil || info.Loop != want {
		t.Errorf("got %+v, %v; want %+v", info.Loop, err, want)
	}
}

func TestSamplerLoops(t *testing.T) {
	for name, c := range map[string]struct {
		start, end uint32
		want       Loop
	}{
		"inclusive":               {101, 499, Loop{101, 500}},
		"inclusive, to the end":   {0, 999, Loop{0, 1000}},
		"exclusive, to the end":   {101, 1000, Loop{101, 1000}},
		"exclusive, from 10-60ms": {80, 480, Loop{80, 480}},
		"inclusive, from 10-60ms": {80, 479, Loop{80, 480}},
		"never set":               {0, 0, Loop{}},
	} {
		sampler := chunk("smpl", little[uint32](0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, c.start, c.end, 0, 0))
		mono, data := format(tagPCM, 1, 8000, 8), chunk("data", make([]byte, 1000))
		t.Run(name, func(t *testing.T) {
			loopIn(t, riff(mono, data, chunk("note", []byte("odd")), []byte{0}, sampler), c.want)
			loopIn(t, riff(sampler, mono, data), c.want)
			loopIn(t, riff(mono, data, sampler[:30]), Loop{})
		})
	}
}

func TestCommentedLoops(t *testing.T) {
	for comments, want := range map[string]Loop{
		"LOOPSTART=10 LOOPLENGTH=20":            {10, 30},
		"LoopStart=10 loopend=25":               {10, 25},
		"LOOP_START=0.001 LOOP_END=0:00.004":    {8, 32},
		"LOOPSTART=10":                          {10, 0},
		"LOOPSTART=10 LOOPEND=29 LOOPLENGTH=20": {10, 30},
		"LOOPSTART=soon LOOPLENGTH=-4":          {Unreadable, Unreadable},
		"TITLE=LOOPSTART":                       {},
	} {
		t.Run(comments, func(t *testing.T) { loopIn(t, flacOf(8000, 16, 1, strings.Fields(comments), []int64{0}), want) })
	}
	loopIn(t, edited(func(pages [][]byte) {
		copy(pages[1][bytes.Index(pages[1], []byte("\x03vorbis"))+7:], commentsOf("LOOPSTART=441"))
	}), Loop{441, 0})
}

func TestLoopedCutsAndRepeats(t *testing.T) {
	c := (&Clip{Channels: 2, Samples: []float32{0, 0, 1, -1, 2, -2, 3, -3}}).Looped(Loop{1, 3}, 2)
	if c.LoopStart != 1 || !slices.Equal(c.Samples, []float32{0, 0, 1, -1, 2, -2, 1, -1, 2, -2}) {
		t.Errorf("got %+v", c)
	}
}
