package bundle

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/release"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// mostLogBytes is how much of the log's end is kept. The replay gives all of it again.
const mostLogBytes = 16 << 20

// Moment is what a bundle is made of.
type Moment struct {
	Name       string               // that the scene was opened by
	Options    presentation.Options // that it was loaded with
	Scene      *presentation.Scene  // from Show.Scene
	Frame      presentation.Frame   // of that show
	Theatre    []yamldoc.Pair       // the fields of its theatre that have been changed in the window
	Screenshot image.Image          // may be nil
	Messages   []byte               // what the program has printed
}

// entry is a file of the archive: its bytes, or else the path to read them from.
type entry struct {
	name string
	data []byte
	from string
}

// Save writes a bundle. Scenes and packs go in as they were loaded, and other files as they are now.
func (m *Moment) Save(target string) error {
	entries, err := m.entries()
	if err != nil {
		return err
	}
	return archiveAs(target, entries)
}

func archiveAs(target string, entries []entry) error {
	if err := fits(entries); err != nil {
		return err
	}
	file, err := outfile.Create(target)
	if err != nil {
		return err
	}
	defer file.Discard()
	archive := zip.NewWriter(file)
	for _, e := range entries {
		if err := e.addTo(archive); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return outfile.Blame(target, err)
	}
	return file.Keep()
}

func (m *Moment) entries() ([]entry, error) {
	needs := m.Scene.Files().Needs()
	place := placeAll(needs)
	replay, err := m.Scene.MarshalMoved(place, m.Frame, m.Theatre...)
	if err != nil {
		return nil, err
	}
	described, err := json.MarshalIndent(m.manifest(place, needs.Files), "", "  ")
	if err != nil {
		return nil, err
	}
	all := []entry{{name: manifestFile, data: append(described, '\n')}, {name: replayFile, data: replay}, {name: logFile, data: logOf(m.Scene, m.Frame.Time())}, {name: messagesFile, data: m.Messages}}
	if m.Screenshot != nil {
		var picture bytes.Buffer
		if err := png.Encode(&picture, m.Screenshot); err != nil {
			return nil, err
		}
		all = append(all, entry{name: screenshotFile, data: picture.Bytes()})
	}
	placed := map[string]bool{}
	for _, path := range needs.Files {
		e := entry{name: place(path)}
		if text, kept := needs.Texts[path]; kept {
			e.data = text
		} else {
			e.from = path
		}
		if !placed[e.name] { // a file may have been named in two ways
			placed[e.name], all = true, append(all, e)
		}
	}
	return all, nil
}

func (m *Moment) manifest(place func(string) string, files []string) manifest {
	world, _ := m.Frame.Worlds()
	made := manifest{
		Format: format, Version: release.Version, Commit: release.Commit(), System: runtime.GOOS + "/" + runtime.GOARCH,
		Saved: time.Now().Truncate(time.Second), Scene: filepath.Base(m.Name),
		Seconds: m.Frame.Time().Seconds(), Tick: int64(world.Tick), Hash: fmt.Sprint(world.Hash()),
	}
	for _, path := range files {
		if m.Options.Shaders != "" && filepath.Dir(path) == filepath.Clean(m.Options.Shaders) {
			made.Shaders = place(m.Options.Shaders)
		}
	}
	if len(m.Scene.Sources()) > 0 {
		for _, pack := range m.Options.Content {
			made.Content = append(made.Content, place(pack))
		}
	}
	return made
}

// logOf returns the trace up to a moment, or as many of its last lines as there is room for.
func logOf(s *presentation.Scene, until presentation.Time) (lines []byte) {
	tail := func() []byte {
		over := lines[max(len(lines)-mostLogBytes, 0):]
		if len(over) < len(lines) {
			_, over, _ = bytes.Cut(over, []byte("\n"))
		}
		return over
	}
	for e := range s.Log() {
		if e.Time > until {
			break
		}
		if lines = append(e.AppendJSON(lines), '\n'); len(lines) > 2*mostLogBytes {
			lines = append(lines[:0], tail()...)
		}
	}
	return tail()
}

// fits refuses what Open would.
func fits(entries []entry) error {
	var size int64
	for _, e := range entries {
		if size += int64(len(e.data)); e.from != "" {
			info, err := os.Stat(e.from)
			if err != nil {
				return fmt.Errorf("the scene needs %s, which has gone since it was loaded", e.from)
			}
			size += info.Size()
		}
	}
	if size > mostMB<<20 || len(entries) > mostFiles {
		return fmt.Errorf("it would hold %d MB in %d files; the limits are %d MB and %d files", size>>20, len(entries), mostMB, mostFiles)
	}
	return nil
}

func (e entry) addTo(archive *zip.Writer) error {
	var from io.Reader = bytes.NewReader(e.data)
	if e.from != "" {
		file, err := os.Open(e.from)
		if err != nil {
			return err
		}
		defer file.Close()
		from = file
	}
	to, err := archive.CreateHeader(&zip.FileHeader{Name: e.name, Method: zip.Deflate, Modified: time.Now()})
	if err == nil {
		_, err = io.Copy(to, from)
	}
	return err
}
