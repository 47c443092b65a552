package seekbench

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/studio/reload"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// Saves is what Save measured: the slowest of a few, each from the writing of the file.
type Saves struct {
	Shown float64 `json:"save_ms"`       // until the Session has a Frame with the edit in it
	Exact float64 `json:"save_exact_ms"` // until that is no draft
}

// Save opens a temporary scene that extends another as the studio would, with no window, and pauses it at nine tenths.
// Then it saves edits to a cue and a sound, each once the studio is at rest.
func Save(ctx context.Context, o session.Order) (r Saves, err error) {
	const saves = 3
	folder, err := os.MkdirTemp("", "v4preview-")
	if err != nil {
		return r, err
	}
	defer os.RemoveAll(folder)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	base, err := json.Marshal(library.Locate(o.Name)) // JSON's strings are YAML's
	if err != nil {
		return r, err
	}
	o.Name = filepath.Join(folder, "edited.yaml")
	save := func(n int) error {
		return os.WriteFile(o.Name, fmt.Appendf(nil, `extends: %s
cues: {debris.sparks: {cooldown: %dms}}
sounds: {bench.saved: {patch: {length: %[2]dms, layers: [{wave: sine}]}}}
`, base, 100+n), 0o600)
	}
	if err = save(0); err != nil {
		return r, err
	}
	st, err := open(ctx, o)
	if err != nil {
		return r, err
	}
	s := st.Session
	surveyed := func() bool { return !s.Surveying() }
	if err = st.await(surveyed); err != nil {
		return r, err
	}
	s.Deck.Seek(s.Survey.Length * 9 / 10)
	for n := 1; n <= saves; n++ {
		if err = st.await(surveyed); err != nil {
			return r, err
		}
		before, began := s.Reloads, time.Now()
		if err = save(n); err != nil {
			return r, err
		}
		if err = st.await(func() bool { return s.Reloads > before }); err != nil {
			return r, err
		}
		r.Shown = max(r.Shown, milliseconds(time.Since(began)))
		if err = st.await(func() bool { return !s.Version().Draft }); err != nil {
			return r, err
		}
		r.Exact = max(r.Exact, milliseconds(time.Since(began)))
	}
	return r, nil
}

// studio is as much of one as a reload passes through.
type studio struct {
	*shell.Shell
	warnings *bytes.Buffer
}

func open(ctx context.Context, o session.Order) (st studio, err error) {
	var v session.Version
	if v.Scene, err = presentation.Load(o.Name, o.Options); err != nil {
		return st, err
	}
	if v.Renderer, err = render.New(v.Scene); err != nil {
		return st, err
	}
	v.Scene.Preload()
	d := deck.New(presentation.NewShow(v.Scene), 0, func(error) {})
	go d.Run(ctx)
	d.Lose(nil)
	st.warnings = &bytes.Buffer{}
	st.Shell = &shell.Shell{Context: ctx, Warnings: st.warnings, Prefs: &prefs.Store{}, Session: session.New(ctx, o.Name, o.Options, v, d)}
	reload.New(st.Shell)
	return st, nil
}

// await does what the window does in each frame, but more often, until something is so and the playhead has arrived.
// A warning, such as that saves cannot be watched, ends it.
func (st studio) await(met func() bool) error {
	for ; st.Context.Err() == nil; time.Sleep(2 * time.Millisecond) {
		if st.Deliver(); st.warnings.Len() > 0 {
			return errors.New(strings.TrimPrefix(strings.TrimSpace(st.warnings.String()), "v4preview: warning: "))
		}
		if st.Session.Follow(); met() && !st.Session.View.Seeking {
			return nil
		}
	}
	return st.Context.Err()
}
