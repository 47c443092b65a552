package feed

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// Open returns the lines of a file or a named pipe. It does not wait for a pipe's writer, as opening one would.
func Open(name string) (io.Reader, error) {
	if info, err := os.Stat(name); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, errors.Unwrap(err))
	} else if info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a file", name)
	}
	r, w := io.Pipe()
	go func() {
		f, err := os.Open(name)
		if err == nil {
			defer f.Close()
			_, err = io.Copy(w, f)
		}
		w.CloseWithError(err)
	}()
	return r, nil
}
