package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// format is that of a manifest, and of the files beside it.
const format = 1

const (
	manifestFile = "baseline.json"
	traceFile    = "trace.jsonl"
	mixFile      = "mix.jsonl"

	largestFileMB = 1024
)

type manifest struct {
	Format     int        `json:"format"`
	Scene      string     `json:"scene"`
	Conditions conditions `json:"conditions"`
	Engine     int        `json:"engine"`
	Frames     []frame    `json:"frames,omitempty"`
}

func (m *manifest) text() []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(m) // text and whole numbers always encode
	return text.Bytes()
}

// heading is the first line of a file of lines.
type heading struct {
	Format int `json:"format"`
}

type laterFormat struct {
	file   string
	format int
}

func (e laterFormat) Error() string {
	return fmt.Sprintf("%s is a baseline of format %d, and this version reads format %d; it needs a newer v4preview", e.file, e.format, format)
}

func (p place) file(name string) string { return filepath.Join(p.folder, name) }

func damaged(where, how string) error {
	return fmt.Errorf("the baseline is damaged: %s: %s; restore it, or make it again with --update", where, how)
}

// read returns a file that a manifest vouches for.
func (p place) read(name string) ([]byte, error) {
	data, err := yamldoc.OnDisk(p.file(name)).Read(largestFileMB)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, damaged(p.file(name), "the file is missing")
	} else if err != nil {
		return nil, fmt.Errorf("cannot read the baseline %s: %w", p.file(name), err)
	}
	if bytes.HasPrefix(data, []byte("version https://git-lfs")) {
		return nil, fmt.Errorf("the baseline %s is only a pointer; fetch the file with git lfs pull", p.file(name))
	}
	return bytes.TrimPrefix(data, []byte("\ufeff")), nil
}

// checkFormat goes ahead of the rest of a file, which a later format may have given any shape.
func checkFormat(file string, text []byte) error {
	var h heading
	if err := json.Unmarshal(text, &h); err != nil {
		line := 1
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line += bytes.Count(text[:max(syntax.Offset-1, 0)], []byte("\n"))
		}
		return damaged(fmt.Sprintf("%s:%d", file, line), "this is not what a baseline holds")
	}
	switch {
	case h.Format > format:
		return laterFormat{file, h.Format}
	case h.Format < 1:
		return damaged(file, "it has no format number")
	}
	return nil
}

// readManifest fails with fs.ErrNotExist if there is no baseline.
func (p place) readManifest(m *manifest) error {
	if _, err := os.Stat(p.file(manifestFile)); errors.Is(err, fs.ErrNotExist) {
		return err
	}
	text, err := p.read(manifestFile)
	if err == nil {
		err = checkFormat(p.file(manifestFile), text)
	}
	if err == nil && (json.Unmarshal(text, m) != nil || m.Scene == "") {
		return damaged(p.file(manifestFile), "its fields are not those of a baseline")
	}
	return err
}

func (p place) readTake() (t take, err error) {
	if t.trace, err = readLines[event](p, traceFile); err != nil {
		return t, err
	}
	if len(t.trace) == 0 || t.trace[len(t.trace)-1].text("event") != "end" {
		return t, damaged(p.file(traceFile), "it stops before the end of the show")
	}
	if t.mix, err = readLines[slice](p, mixFile); err != nil {
		return t, err
	}
	if want := int((t.trace[len(t.trace)-1].time() + sliceLength - 1) / sliceLength); len(t.mix) != want {
		return t, damaged(p.file(mixFile), fmt.Sprintf("it has %d lines of levels, and the show's length calls for %d", len(t.mix), want))
	}
	return t, nil
}

func readLines[T any](p place, name string) (all []T, _ error) {
	text, err := p.read(name)
	if err != nil {
		return nil, err
	}
	first, rest, _ := bytes.Cut(bytes.TrimSpace(text), []byte("\n"))
	if err := checkFormat(p.file(name), first); err != nil {
		return nil, err
	}
	for line := range bytes.Lines(rest) {
		var one T
		if json.Unmarshal(line, &one) != nil {
			return nil, damaged(fmt.Sprintf("%s:%d", p.file(name), len(all)+2), "this is not what a baseline holds")
		}
		all = append(all, one)
	}
	return all, nil
}

func jsonLines[T any](all []T) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(heading{format})
	for i := range all {
		_ = encoder.Encode(&all[i]) // text and finite numbers always encode
	}
	return text.Bytes()
}

// writer updates one baseline. After an error it does nothing more.
type writer struct {
	place
	changed int
	err     error
}

// write leaves alone a file that says the same, even if git has given it Windows' line endings.
func (w *writer) write(name string, data []byte) {
	old, _ := w.read(name)
	if w.err != nil || bytes.Equal(old, data) || bytes.Equal(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), data) {
		return
	}
	if w.err = outfile.Blame(w.folder, os.MkdirAll(w.folder, 0o777)); w.err == nil {
		w.err = outfile.Write(w.file(name), data)
	}
	w.changed++
}
