package recorder

import (
	"bufio"
	"io"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/presentation"
)

// tape is a WAV being written.
type tape struct {
	name   string
	file   *outfile.File
	buffer *bufio.Writer
	wav    *clip.Writer
}

// newTape starts a file of a length. The caller must defer its file's Discard.
func newTape(name string, length presentation.Time) (*tape, error) {
	file, err := outfile.Create(name)
	if err != nil {
		return nil, err
	}
	t := &tape{name: name, file: file, buffer: bufio.NewWriterSize(file, 1<<16)}
	if t.wav, err = clip.NewWriter(t.buffer, length); err != nil {
		file.Discard()
		return nil, outfile.Blame(name, err)
	}
	return t, nil
}

func (t *tape) write(samples []float32) error { return outfile.Blame(t.name, t.wav.Write(samples)) }

// end makes the file valid at the length that was written, which may be less than its header promised.
func (t *tape) end(length presentation.Time) error {
	err := t.buffer.Flush()
	if err == nil {
		_, err = clip.NewWriter(io.NewOffsetWriter(t.file, 0), length)
	}
	return outfile.Blame(t.name, err)
}
