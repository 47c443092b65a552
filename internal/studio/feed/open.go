package feed

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"
)

// writerGap is how often a pipe that nobody is writing to is tried again.
const writerGap = 100 * time.Millisecond

// Open returns the lines of a file or a named pipe. It does not wait for a pipe's writer, as opening one would.
func Open(name string) (io.Reader, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, errors.Unwrap(err))
	} else if info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a file", name)
	}
	r, w := io.Pipe()
	go func() {
		f, err := os.Open(name)
		if err == nil {
			defer f.Close()
			var lines io.Reader = f
			if info.Mode()&fs.ModeNamedPipe != 0 {
				lines = &relay{pipe: f}
			}
			_, err = io.Copy(w, lines)
		}
		w.CloseWithError(err)
	}()
	return r, nil
}

// relay reads a named pipe from one writer after another. Were it closed after the first, the next would wait for ever.
type relay struct {
	pipe    io.Reader
	midLine bool
}

// Read ends a line that a writer has left unended.
func (r *relay) Read(p []byte) (int, error) {
	for ; ; time.Sleep(writerGap) {
		n, err := r.pipe.Read(p)
		if n > 0 {
			r.midLine = p[n-1] != '\n' && p[n-1] != 0 // as UTF-16's newline ends
		}
		if !errors.Is(err, io.EOF) {
			return n, err
		}
		if r.midLine {
			r.midLine = false
			return copy(p, "\n"), nil
		}
	}
}
