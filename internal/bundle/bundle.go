// Package bundle keeps a moment of a scene as one zip file, with all that it takes to open that moment on another machine.
package bundle

import (
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/release"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// format is the newest that this program reads, and the one that it writes.
const format = 1

// The most that a bundle may hold.
const (
	mostMB    = 1024
	mostFiles = 20_000
)

// The names in a bundle.
const (
	manifestFile   = "bundle.json"
	replayFile     = "replay.yaml"
	screenshotFile = "screenshot.png"
	logFile        = "log.jsonl"
	messagesFile   = "messages.txt"
	usersFolder    = "files"
)

// manifest is bundle.json. Its paths are from there.
type manifest struct {
	Format  int       `json:"format"`
	Version string    `json:"version"`
	Commit  string    `json:"commit,omitempty"`
	System  string    `json:"system"`
	Saved   time.Time `json:"saved"`
	Scene   string    `json:"scene"`
	Seconds float64   `json:"t"` // of show time
	Tick    int64     `json:"tick"`
	Hash    string    `json:"hash"`
	// What only flags can give: a folder of shaders, and packs that reach the sources of clips.
	Shaders string   `json:"shaders,omitempty"`
	Content []string `json:"content,omitempty"`
}

// readManifest takes the format alone first, since a later one may mean anything by the rest.
func readManifest(in fs.FS) (m manifest, err error) {
	file, err := in.Open(manifestFile)
	if err != nil {
		return m, fmt.Errorf("it has no %s, so it is not a bug bundle", manifestFile)
	}
	defer file.Close()
	var head struct{ Format int }
	text, err := io.ReadAll(io.LimitReader(file, 1<<20))
	if err == nil {
		err = json.Unmarshal(text, &head)
	}
	if err == nil && head.Format > format {
		return m, fmt.Errorf("format %d is from a later version of v4preview, and this one reads format %d", head.Format, format)
	}
	if err != nil || head.Format < 1 || json.Unmarshal(text, &m) != nil || m.Seconds < 0 || m.Seconds > 1e9 {
		return m, fmt.Errorf("its %s is damaged", manifestFile)
	}
	for _, path := range m.Content {
		if !filepath.IsLocal(path) {
			return m, fmt.Errorf("its %s names the pack %q, which is outside the bundle", manifestFile, path)
		}
	}
	if m.Shaders != "" && !filepath.IsLocal(m.Shaders) {
		return m, fmt.Errorf("its %s names the shaders %q, which are outside the bundle", manifestFile, m.Shaders)
	}
	return m, nil
}

// Is reports whether a name is meant as a bundle: a zip file, or a folder that one has been unpacked into.
func Is(name string) bool {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		_, err = os.Stat(filepath.Join(name, manifestFile))
		return err == nil
	}
	return strings.EqualFold(filepath.Ext(name), ".zip")
}

// Unpacked is a bundle in a folder.
type Unpacked struct {
	Folder string
	made   manifest
}

// Replay returns the scene to load.
func (u *Unpacked) Replay() string { return filepath.Join(u.Folder, replayFile) }

// Options returns those to load it with. The given ones win over the bundle's.
func (u *Unpacked) Options(o presentation.Options) presentation.Options {
	var packs []string
	for _, pack := range u.made.Content {
		packs = append(packs, filepath.Join(u.Folder, pack))
	}
	if o.Content = slices.Concat(packs, o.Content); o.Shaders == "" && u.made.Shaders != "" {
		o.Shaders = filepath.Join(u.Folder, u.made.Shaders)
	}
	return o
}

// At returns the show time at which it was saved.
func (u *Unpacked) At() units.Time { return units.FromSeconds(u.made.Seconds) }

// Origin says where and when it was saved, in a sentence with no full stop.
func (u *Unpacked) Origin() string {
	m := u.made
	text := fmt.Sprintf("%q at %v, saved on %s", m.Scene, u.At(), m.Saved.Format("2 January 2006"))
	if m.Version != release.Version {
		text += fmt.Sprintf(" by version %q; this is %s", m.Version, release.Version)
	}
	return text
}
