package main

import (
	"bufio"
	"io"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/presentation"
)

// tape is a WAV being written: it is given sound from the start of the show, and keeps a span of it.
type tape struct {
	name   string
	span   span
	given  presentation.Time
	file   *outfile.File
	buffer *bufio.Writer
	wav    *clip.Writer
}

// newTape starts a file. The caller must defer its file's Discard.
func newTape(name string, s span) (*tape, error) {
	file, err := outfile.Create(name)
	if err != nil {
		return nil, err
	}
	t := &tape{name: name, span: s, file: file, buffer: bufio.NewWriterSize(file, 1<<16)}
	if t.wav, err = clip.NewWriter(t.buffer, s.end-s.start); err != nil {
		file.Discard()
		return nil, outfile.Blame(name, err)
	}
	return t, nil
}

func (t *tape) write(samples []float32) error {
	frames := presentation.Time(len(samples) / 2)
	first, last := max(t.span.start-t.given, 0), min(t.span.end-t.given, frames)
	if t.given += frames; first >= last {
		return nil
	}
	return outfile.Blame(t.name, t.wav.Write(samples[2*first:2*last]))
}

func (t *tape) written() presentation.Time { return max(min(t.given, t.span.end)-t.span.start, 0) }

// keep gives the file its name, or if it is short the name of a partial one, and returns that.
func (t *tape) keep() (string, error) {
	if err := t.buffer.Flush(); err != nil {
		return "", outfile.Blame(t.name, err)
	}
	if t.given >= t.span.end {
		return t.name, t.file.Keep()
	}
	// The header promised more, so a true one goes over it.
	if _, err := clip.NewWriter(io.NewOffsetWriter(t.file, 0), t.written()); err != nil {
		return "", outfile.Blame(t.name, err)
	}
	return t.file.KeepPartial()
}
