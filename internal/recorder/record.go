package recorder

import (
	"context"
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/presentation"
)

// Result is what a recording left.
type Result struct {
	Partial bool // it was stopped early
	Length  presentation.Time
	Name    string   // of the main output; "" if it was stopped before there was any
	Picture string   // its frames, size, rate and codec; "" for sound alone
	Beside  []string // what else was written
}

func (r Result) String() string {
	var beside string
	if r.Beside != nil {
		beside = ", and " + strings.Join(r.Beside, ", and ")
	}
	switch {
	case r.Name == "":
		return "Interrupted before anything was recorded"
	case r.Partial:
		return fmt.Sprintf("Interrupted: the first %v is kept as %s%s", r.Length, r.Name, beside)
	case r.Picture != "":
		return fmt.Sprintf("Wrote %s (%v: %s)%s", r.Name, r.Length, r.Picture, beside)
	}
	return fmt.Sprintf("Wrote %s (%v)%s", r.Name, r.Length, beside)
}

// Record makes a recording, and tells of its progress. When stop ends it keeps what it has, under partial names; when
// abort ends, or on any error, it keeps nothing. Call it from the main goroutine, and at most once in a process.
func Record(stop, abort context.Context, job Job, progress io.Writer) (Result, error) {
	r, err := prepare(abort, job)
	defer r.discard()
	if err != nil {
		return Result{}, err
	}
	meter := newMeter(progress)
	defer meter.clear()
	if r.codec == nil {
		for r.deck.cue(stop); r.deck.time < r.deck.span.End && stop.Err() == nil && err == nil; {
			err = r.deck.play(min(r.deck.time+presentation.Second, r.Span.End))
			meter.show(int(r.deck.recorded()/presentation.Second), int(r.expected()/presentation.Second), "seconds")
		}
	} else {
		c := &camera{scene: r.Scene, profile: &r.Profile}
		err = display.Repeat(func() (bool, error) {
			if r.deck.cue(stop); stop.Err() != nil {
				return true, nil
			}
			err := r.step(c.shoot)
			meter.show(r.taken, r.frames, "frames")
			return r.taken == r.frames, err
		})
	}
	if err != nil {
		return Result{}, err
	}
	meter.note("Finishing the file")
	return r.finish()
}

// recording is a plan under way.
type recording struct {
	plan
	deck    deck
	encoder encoder // nil for sound alone
	queue   *queue
	srt     *outfile.File // nil if it is not wanted
	taken   int           // frames
}

// prepare finds all that can be known to be wrong before drawing. Whether or not it fails, the caller must defer discard.
func prepare(abort context.Context, job Job) (r *recording, err error) {
	r = &recording{}
	if r.plan, err = newPlan(job); err != nil {
		return r, err
	}
	if name := r.subtitleFile(); name != "" {
		if r.srt, err = outfile.Create(name); err != nil {
			return r, err
		}
	}
	if err := r.deck.open(&r.plan); err != nil || r.codec == nil {
		return r, err
	}
	if r.codec.still != nil {
		r.encoder, err = newStills(&r.plan)
	} else {
		r.encoder, err = newVideo(abort, &r.plan)
	}
	if err == nil {
		r.queue = newQueue(r.encoder, r.Size)
	}
	return r, err
}

// step records a frame: the picture at its start, and the sound until the next.
func (r *recording) step(shoot func(presentation.Frame, *image.NRGBA) error) error {
	if err := r.queue.put(r.taken, func(picture *image.NRGBA) error { return shoot(r.deck.show.Frame(), picture) }); err != nil {
		return err
	}
	r.taken++
	return r.deck.play(r.Span.Start + r.Rate.Start(r.taken))
}

// finish completes every file before any takes its name, so that a full disk replaces none.
func (r *recording) finish() (Result, error) {
	result := Result{Partial: r.deck.time < r.deck.span.End, Length: r.deck.recorded()}
	if result.Length == 0 {
		return result, nil
	}
	if err := r.deck.end(); err != nil {
		return result, err
	}
	if r.srt != nil {
		if _, err := r.srt.WriteString(subRip(r.Scene.Subtitles(), Span{r.Span.Start, r.deck.time})); err != nil {
			return result, outfile.Blame(r.subtitleFile(), err)
		}
	}
	if r.encoder != nil {
		var sound string
		if r.hasTrack() {
			sound = r.deck.mix.file.Name()
		}
		if r.queue.drain(); r.queue.err() != nil {
			return result, r.queue.err()
		}
		if err := r.encoder.finish(sound); err != nil {
			return result, err
		}
	}
	err := r.keep(&result)
	return result, err
}

// keep gives the files their names, and lists them in the result.
func (r *recording) keep(result *Result) (err error) {
	named, keep := func(name string) string { return name }, (*outfile.File).Keep
	if result.Partial {
		named, keep = outfile.Partial, (*outfile.File).KeepPartial
	}
	var files []*outfile.File
	if name := r.soundFile(); name != "" {
		files, result.Beside = append(files, r.deck.mix.file), append(result.Beside, named(name))
	}
	if name := r.subtitleFile(); name != "" {
		files, result.Beside = append(files, r.srt), append(result.Beside, named(name))
	}
	for _, stem := range r.deck.stems {
		files = append(files, stem.file)
	}
	if r.Stems != "" {
		result.Beside = append(result.Beside, prose.Count(len(r.deck.stems), "stem")+" in "+r.Stems)
	}
	if r.encoder == nil {
		result.Name, result.Beside = result.Beside[0], append([]string(nil), result.Beside[1:]...)
	} else {
		result.Picture = r.String()
		result.Name, err = r.encoder.keep(named(r.Output), r.taken)
	}
	for i := 0; i < len(files) && err == nil; i++ {
		err = keep(files[i])
	}
	return err
}

func (r *recording) discard() {
	if r.queue != nil {
		r.encoder.discard()
		r.queue.drain()
		r.encoder.discard() // whatever the last writes left
	}
	if r.srt != nil {
		r.srt.Discard()
	}
	r.deck.discard()
}
