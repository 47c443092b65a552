package recorder

import (
	"cmp"
	"context"
	"image"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/usage"
	"github.com/v4preview/v4preview/presentation"
)

// Timings compares a recording with its two halves, in seconds by the clock.
type Timings struct {
	Renderer string  `json:"renderer"`
	Picture  string  `json:"picture"`
	Frames   int     `json:"frames"`
	Render   float64 `json:"render_s"`
	Encode   float64 `json:"encode_s"` // with the mixing of the sound
	Whole    float64 `json:"whole_s"`
	// RenderCPU is the processor time of all threads for a frame, in milliseconds.
	RenderCPU float64 `json:"render_cpu_ms"`
}

// stepper does a frame's worth of work at each call, until it is done.
type stepper = func() (done bool, err error)

// Bench draws a job's frames once to warm up, and saves them. It then times drawing them, encoding the saved ones, and
// recording. The job's output only gives the format: all is written to a temporary folder. Call it as Record.
func Bench(ctx context.Context, job Job) (t Timings, err error) {
	folder, err := os.MkdirTemp("", "v4preview-bench-")
	if err != nil {
		return t, err
	}
	defer os.RemoveAll(folder)
	saved, err := os.Create(filepath.Join(folder, "frames"))
	if err != nil {
		return t, err
	}
	defer saved.Close()
	job.Output = filepath.Join(folder, "film"+extension(job.Output))
	var recordings [2]*recording
	for i := range recordings {
		recordings[i], err = prepare(ctx, job)
		defer recordings[i].discard()
		if err != nil {
			return t, err
		}
		recordings[i].deck.cue(ctx)
	}
	p := &recordings[0].plan
	c, played := &camera{scene: p.Scene, profile: &p.Profile}, io.NewSectionReader(saved, 0, 1<<62)
	replay := func(_ presentation.Frame, picture *image.NRGBA) error {
		_, err := io.ReadFull(played, picture.Pix)
		return err
	}
	stages := []stepper{drawing(p, c, saved), drawing(p, c, io.Discard), recordings[0].stepper(replay), recordings[1].stepper(c.shoot)}
	var ends []time.Time
	var spent []time.Duration
	err = display.Repeat(func() (bool, error) {
		done, err := stages[len(ends)]()
		if done {
			t.Renderer = display.Renderer()
			ends, spent = append(ends, time.Now()), append(spent, usage.ProcessTime())
		}
		return len(ends) == len(stages), cmp.Or(err, ctx.Err())
	})
	if err != nil {
		return t, err
	}
	t.Picture, t.Frames, t.RenderCPU = p.String(), p.frames, (spent[1]-spent[0]).Seconds()*1000/float64(p.frames)
	t.Render, t.Encode, t.Whole = ends[1].Sub(ends[0]).Seconds(), ends[2].Sub(ends[1]).Seconds(), ends[3].Sub(ends[2]).Seconds()
	return t, nil
}

// drawing draws the plan's frames, and writes their pixels as they are.
func drawing(p *plan, c *camera, w io.Writer) stepper {
	show, picture, taken := presentation.NewShow(p.Scene), newPicture(p.Size), 0
	show.Seek(p.Span.Start)
	return func() (bool, error) {
		show.Seek(p.Span.Start + p.Rate.Start(taken))
		if err := c.shoot(show.Frame(), picture); err != nil {
			return false, err
		}
		taken++
		_, err := w.Write(picture.Pix)
		return taken == p.frames, err
	}
}

// stepper makes the whole recording, from pictures that shoot gives.
func (r *recording) stepper(shoot func(presentation.Frame, *image.NRGBA) error) stepper {
	return func() (bool, error) {
		if r.taken < r.frames {
			return false, r.step(shoot)
		}
		_, err := r.finish()
		return true, err
	}
}
