package recorder

import (
	"bytes"
	"context"
	"image"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/presentation"
)

// Window records while a window goes on, and borrows that window's goroutine for a picture at a time.
// Call its methods from any other. When their context ends, or on any error, they keep nothing.
type Window struct {
	Post     func(do func()) // has something done where Ebitengine can draw
	See      func(presentation.Frame) presentation.Frame
	Retouch  func(*image.NRGBA) // changes a picture once it is drawn
	Progress func(frames, of int)
}

// shoot is the camera's, on the window's goroutine.
func (w Window) shoot(ctx context.Context, c *camera, f presentation.Frame, picture *image.NRGBA) error {
	f, drawn := w.See(f), make(chan error, 1)
	w.Post(func() {
		if ctx.Err() == nil {
			drawn <- c.shoot(f, picture)
		}
	})
	select {
	case err := <-drawn:
		w.Retouch(picture)
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Shot is the function of that name, to a job's Output.
func (w Window) Shot(ctx context.Context, job Job, f presentation.Frame) error {
	if err := outfile.Check(job.Output); err != nil {
		return err
	}
	picture := newPicture(job.Size)
	if err := w.shoot(ctx, &camera{scene: job.Scene, profile: &job.Profile}, f, picture); err != nil {
		return err
	}
	return savePNG(job.Output, picture)
}

func savePNG(output string, picture *image.NRGBA) error {
	var encoded bytes.Buffer
	if err := writePNG(&encoded, picture); err != nil {
		return err
	}
	return outfile.Write(output, encoded.Bytes())
}

// Record is the function of that name, for a job with a picture.
func (w Window) Record(ctx context.Context, job Job) (Result, error) {
	r, err := prepare(ctx, job)
	defer r.discard()
	if err != nil {
		return Result{}, err
	}
	c := &camera{scene: r.Scene, profile: &r.Profile}
	for r.deck.cue(ctx); r.taken < r.frames; w.Progress(r.taken, r.frames) {
		if err := r.step(func(f presentation.Frame, picture *image.NRGBA) error { return w.shoot(ctx, c, f, picture) }); err != nil {
			return Result{}, err
		}
	}
	return r.finish()
}
