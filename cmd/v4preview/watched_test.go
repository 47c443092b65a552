package main

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"reflect"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/units"
)

// sight is what a user could see in the window.
type sight struct {
	Text     string                     // all of it, on one line
	Controls map[string]image.Rectangle // by label
	Cursor   image.Point
	Playhead int64 // that of the picture, as a units.Time
	Resting  bool  // a scene is open, paused, surveyed and where it was sent
	Reloads  int
}

// watchedMain is the program with no command, in a window that prints a sight whenever that changes.
func watchedMain() {
	common, o := &commonFlags{}, studio.Options{Latency: 200 * units.Millisecond, Wrap: watch}
	cmd := &cobra.Command{RunE: func(cmd *cobra.Command, _ []string) error { return openStudio(cmd, common, o, nil) }}
	common.declare(cmd)
	os.Exit(int(complain(os.Stderr, cmd.Execute())))
}

// watcher only looks. Input reaches the window from the X server alone.
type watcher struct {
	studio.Game
	app   *studio.App
	words []string
	pass  int // that they are of
	last  sight
}

func watch(window studio.Game) ebiten.Game {
	w := &watcher{Game: window, app: window.Studio()}
	w.app.UI.Watch = func(line ink.Writing) {
		if pass := w.app.UI.Passes(); pass != w.pass {
			w.pass, w.words = pass, nil
		}
		w.words = append(w.words, line.Text)
	}
	return w
}

func (w *watcher) Update() error {
	if err := w.Game.Update(); err != nil {
		return err
	}
	u := w.app.UI
	at, _ := w.Showing()
	now := sight{
		Text: strings.Join(w.words, " "), Controls: map[string]image.Rectangle{},
		Cursor: image.Pt(int(u.In.Cursor.X), int(u.In.Cursor.Y)), Playhead: int64(at),
	}
	for _, c := range u.Controls() {
		now.Controls[c.Label] = u.Pixels(c.Seen)
	}
	if s := w.app.Shell.Session; s != nil && !w.app.Opening() {
		now.Resting, now.Reloads = s.View.Paused && !s.View.Seeking && !s.Surveying(), s.Reloads
	}
	if reflect.DeepEqual(now, w.last) {
		return nil
	}
	w.last = now
	return json.NewEncoder(os.Stdout).Encode(now)
}

// user works a watched window by real keys and a real mouse.
type user struct {
	*desktop
	program *process
	window  string
	latest  atomic.Pointer[sight]
}

func (d *desktop) newUser(flags ...string) *user {
	u, cmd := &user{desktop: d}, d.command("v4preview-watched", flags...)
	u.latest.Store(&sight{})
	printed, err := cmd.StdoutPipe()
	d.check(err)
	u.program = d.start(cmd)
	go func() {
		sights := json.NewDecoder(printed)
		for s := new(sight); sights.Decode(s) == nil; s = new(sight) {
			u.latest.Store(s)
		}
	}()
	d.t.Cleanup(func() {
		if d.t.Failed() {
			d.t.Logf("the window last showed %+v", *u.latest.Load())
		}
	})
	u.until("the first screen", func(s *sight) bool { return s.Text != "" })
	u.window = d.xdotool("search", "--sync", "--onlyvisible", "--name", "v4preview$")
	d.xdotool("windowfocus", "--sync", u.window)
	return u
}

// until returns the first sight of which something is so.
func (u *user) until(what string, met func(*sight) bool) (s *sight) {
	u.t.Helper()
	u.await(what, func() bool {
		s = u.latest.Load()
		return met(s)
	})
	return s
}

// reads waits for some words in a window at rest.
func (u *user) reads(words string) *sight {
	u.t.Helper()
	return u.until(fmt.Sprintf("%q", words), func(s *sight) bool { return s.Resting && strings.Contains(s.Text, words) })
}

// clicks waits for a control, brings the pointer to it, and clicks once.
func (u *user) clicks(label string) {
	u.t.Helper()
	u.until(fmt.Sprintf("the pointer to be on %q", label), func(s *sight) bool {
		box := s.Controls[label]
		middle := box.Min.Add(box.Max).Div(2)
		if !box.Empty() && s.Cursor != middle {
			u.xdotool("mousemove", "--window", u.window, strconv.Itoa(middle.X), strconv.Itoa(middle.Y))
		}
		return !box.Empty() && s.Cursor == middle
	})
	u.xdotool("click", "1")
}
