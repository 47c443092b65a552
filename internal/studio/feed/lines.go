package feed

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// longestLine is in bytes.
const longestLine = 16 << 10

// line is one that is not blank: a step, or else what is wrong with it.
type line struct {
	step *yamldoc.Node
	err  error
}

// read sends the lines of a stream, and closes the channel at its end. It reads no further while the channel is full.
func read(ctx context.Context, stream io.Reader, lines chan<- line) {
	defer close(lines)
	text, at := bufio.NewReaderSize(asUTF8(stream), longestLine), yamldoc.Pos{File: yamldoc.Stream(source)}
	for more := true; more; {
		at.Line++
		var l line
		raw, err := text.ReadSlice('\n')
		switch raw = bytes.Trim(raw, " \t\r\n\ufeff"); {
		case errors.Is(err, bufio.ErrBufferFull):
			for l.err = errors.New("this line is longer than 16 kB, which is the limit"); errors.Is(err, bufio.ErrBufferFull); {
				_, err = text.ReadSlice('\n')
			}
		case err != nil && !errors.Is(err, io.EOF):
			l.err = fmt.Errorf("the feed cannot be read any further: %w", err)
		case len(raw) > 0:
			if l.step, l.err = yamldoc.ParseJSON(raw, at); l.err == nil && l.step.Kind != yamldoc.Map {
				l.err = errors.New(`a line is one step, like {"do": "mark", "name": "here"}`)
			}
		}
		if more = err == nil; l.err != nil {
			l = line{err: yamldoc.Error{Pos: at, Message: l.err.Error()}}
		} else if l.step == nil {
			continue
		}
		select {
		case lines <- l:
		case <-ctx.Done():
			return
		}
	}
}

// asUTF8 converts UTF-16, as Windows pipes it: with a byte-order mark, or without.
func asUTF8(stream io.Reader) io.Reader {
	buffered := bufio.NewReader(stream)
	var unmarked transform.Transformer = transform.Nop
	if start, _ := buffered.Peek(2); string(start) == "{\x00" { // the next read meets any error again
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return transform.NewReader(buffered, unicode.BOMOverride(unmarked))
}
