package baseline

import (
	"context"

	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// take is one run of a scene.
type take struct {
	trace   []event
	mix     []slice
	moments []moment
	cues    []trace.Entry // those that were spawned
}

func run(ctx context.Context, scene *presentation.Scene) (*take, error) {
	var t take
	var outline presentation.Outline
	var report mixing.Report
	var edit *presentation.Show // since only a Show's Frames have clips
	if len(scene.Sources()) > 0 {
		edit = presentation.NewShow(scene)
	}
	for f := range scene.Frames() {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for _, e := range f.Log() {
			if t.trace = append(t.trace, eventOf(&e)); e.Event == "mark" {
				outline.Marks = append(outline.Marks, presentation.Mark{Name: e.ID, Show: e.Time})
			} else if e.Event == "cue" && e.Result == "spawned" {
				t.cues = append(t.cues, e)
			}
		}
		// The ducks are read at the end of each slice.
		for end := units.Time(len(t.mix)+1) * sliceLength; end <= f.Until(); end += sliceLength {
			last := f.At(end - 1)
			if edit != nil {
				edit.Seek(end - 1)
				last = edit.Frame()
			}
			last.ExplainMix(&mixing.Monitor{}, &report)
			t.mix = append(t.mix, slice{Ducks: ducksOf(&report)})
		}
		outline.Length = f.Time()
	}
	if outline.Length%sliceLength != 0 {
		t.mix = append(t.mix, slice{})
	}
	measure(t.mix, scene.Levels())
	var err error
	t.moments, err = choose(scene, outline)
	return &t, err
}
