// Package recorder writes a show to files: sound, video, or numbered frames. docs/recording.md is its manual.
//
// One playhead gives each frame and then the sound up to the next, so the two cannot drift, and whenever a
// recording stops they are of one length.
package recorder

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// Span is a stretch of show time. It includes its start and not its end.
type Span struct{ Start, End presentation.Time }

func (s Span) length() presentation.Time { return s.End - s.Start }

// Job is a recording to make.
type Job struct {
	profile.Profile // with any flags laid over it. Its Length is for whoever chooses the Span
	Scene           *presentation.Scene
	Span            Span   // the zero one is the whole show
	Output          string // its extension chooses the format
	Stems           string // a folder, or ""
}

// plan is a Job that has been checked, with every choice made. Its Span is a whole number of frames.
type plan struct {
	Job
	format *format
	codec  *codec // nil for sound alone
	frames int
	loose  bool // the Span's end is only a bound on the show's
}

// CheckName refuses a name whose extension is not that of a format.
func CheckName(output string) error {
	_, err := formatOf(output)
	return err
}

func newPlan(job Job) (p plan, err error) {
	p.Job = job
	if p.format, err = formatOf(job.Output); err != nil {
		return p, err
	}
	if p.codec, err = p.format.choose(&job.Profile); err != nil {
		return p, err
	}
	if p.Span == (Span{}) {
		p.spanWholeShow()
	}
	if p.codec == nil {
		if job.NoSound {
			return p, fmt.Errorf("there is nothing to write to %s without sound", job.Output)
		}
		return p, nil
	}
	p.Rate = cmp.Or(p.Rate, profile.Rate{Frames: cmp.Or(p.codec.usualRate, 30), Seconds: 1})
	p.frames = p.Rate.Count(p.Span.length())
	p.Span.End = p.Span.Start + p.Rate.Start(p.frames)
	return p, errors.Join(checkPicture(&p.Profile), p.codec.check(&p.Profile))
}

// spanWholeShow spares sound alone a run of the scene for its length, if no slow motion could make it too long for a WAV.
func (p *plan) spanWholeShow() {
	const longestWAV = 4 * 3600 * presentation.Second
	p.Span.End = presentation.Time(float64(p.Scene.Duration+presentation.Second) / cinema.Slowest)
	if p.loose = p.codec == nil && p.Span.End < longestWAV; !p.loose {
		p.Span.End = p.Scene.Outline().Length
	}
}

// expected returns the length to show progress against.
func (p *plan) expected() presentation.Time {
	if p.loose {
		return p.Scene.Duration
	}
	return p.Span.length()
}

// soundFile names the WAV that is kept, or is "" if the sound goes into the video or nowhere.
func (p *plan) soundFile() string {
	switch {
	case p.codec == nil:
		return p.Output
	case p.codec.still != nil && !p.NoSound:
		return p.beside(".wav")
	}
	return ""
}

// beside names a file that goes with the output.
func (p *plan) beside(extension string) string {
	if p.codec != nil && p.codec.still != nil {
		return besideFrames(p.Output, extension)
	}
	return outfile.Sibling(p.Output, extension)
}

// hasTrack reports whether the sound goes into the video.
func (p *plan) hasTrack() bool { return p.format.sound != nil && !p.NoSound }

// subtitleFile names the .srt, or is "".
func (p *plan) subtitleFile() string {
	if p.Subtitles == "srt" || p.Subtitles == "both" {
		return p.beside(".srt")
	}
	return ""
}

func (p *plan) String() string {
	return fmt.Sprintf("%s, %v at %v fps, %s", prose.Count(p.frames, "frame"), p.Size, p.Rate, p.codec.title)
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }
