// Package report writes a run of check or audit as one page, which refers to nothing outside itself.
package report

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed" // the page's template, style and script
	"encoding/base64"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"sync"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/suite"
)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// Report is being gathered.
type Report struct {
	path  string
	album *album // nil if it has no pictures

	mu     sync.Mutex
	scenes map[*suite.Case]scene
}

// scene is what can be had only while a scene is loaded. Its size does not depend on the scene's length.
type scene struct {
	Title    string
	Chart    *chart
	Film     []still
	evidence map[int]evidence // by the index of a Finding
	Withheld bool             // some pictures were left out, to keep the page small
}

// New makes the folder, and refuses one that cannot be written. Without pictures, it needs no display.
func New(folder string, pictures bool) (*Report, error) {
	r := &Report{path: filepath.Join(folder, "index.html"), scenes: map[*suite.Case]scene{}}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, outfile.Blame(r.path, err)
	}
	trial, err := outfile.Create(r.path)
	if err != nil {
		return nil, err
	}
	if trial.Discard(); pictures {
		r.album = newAlbum()
	}
	return r, nil
}

// Keep gathers what the page shows of a scene. Several goroutines may call it. If it cannot draw, it keeps the rest.
func (r *Report) Keep(ctx context.Context, s *suite.Subject, c *suite.Case) (err error) {
	columns := passingColumns
	if gradeOf(c) != passed {
		columns = failingColumns
	}
	seen, err := watch(ctx, s.Scene, columns)
	if err != nil {
		return err
	}
	kept := scene{Title: s.Scene.Title, Chart: seen.chart(s.Scene.Levels(), c.Findings)}
	if r.album != nil {
		if err = r.album.illustrate(&kept, c, newPhotographer(s)); err != nil {
			err = fmt.Errorf("the report's pictures: %w", err)
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.scenes[c] = kept
	return err
}

// Write writes the page, and returns its path.
func (r *Report) Write(run *suite.Run) (string, error) {
	digest := sha256.Sum256([]byte(script))
	layout := template.Must(template.New("page").Funcs(template.FuncMap{
		"style":    func() template.CSS { return template.CSS(style) },
		"script":   func() template.JS { return template.JS(script) },
		"digest":   func() string { return base64.StdEncoding.EncodeToString(digest[:]) },
		"timecode": ui.Timecode,
		"count":    prose.Count,
	}).Parse(markup))
	var text bytes.Buffer
	if err := layout.Execute(&text, newPage(run, r.scenes)); err != nil {
		return "", err
	}
	return r.path, outfile.Write(r.path, bytes.ToValidUTF8(text.Bytes(), []byte("\uFFFD"))) // a file's name may be any bytes
}
