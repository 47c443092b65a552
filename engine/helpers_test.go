package engine

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// note stands in for the steps that address the presentation.
type note struct {
	Name string `key:"name,required"`
}

func (*note) Verb() (name, help string) { return "note", "" }

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// compile loads a scene's text from a file in dir. Errors call the file s.yaml.
func compile(dir, text string) (*Scene, error) {
	name := filepath.Join(dir, "s.yaml")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		return nil, err
	}
	src, err := content.Open(name)
	var scene *Scene
	if err == nil {
		scene = Compile(src, []script.Action{&note{}})
		err = src.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("%s", strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""))
	}
	return scene, nil
}

func mustCompile(t failer, dir, text string) *Scene {
	t.Helper()
	scene, err := compile(dir, text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return scene
}

// run is a world under test, with all its events so far.
type run struct {
	*World
	t   testing.TB
	log []trace.Entry
}

// start loads a stealth scene of a minute, given its other fields.
func start(t testing.TB, fields string) *run {
	t.Helper()
	return &run{World: NewWorld(mustCompile(t, t.TempDir(), "cell: stealth\nduration: 60s\n"+fields)), t: t}
}

func (r *run) step() {
	r.Step()
	r.log = append(r.log, r.Events...)
}

// to runs up to and including the tick at a number of seconds, calling each after every tick.
func (r *run) to(seconds float64, each ...func()) *run {
	for r.Tick < units.FromSeconds(seconds).Ticks() {
		r.step()
		for _, f := range each {
			f()
		}
	}
	return r
}

// until runs to the next tick with the event, and returns it.
func (r *run) until(event string, each ...func()) trace.Entry {
	r.t.Helper()
	for !r.Ended() {
		r.step()
		for _, f := range each {
			f()
		}
		for _, e := range r.Events {
			if e.Event == event {
				return e
			}
		}
	}
	r.t.Fatalf("no %s; the story was %q", event, r.story())
	return trace.Entry{}
}

func (r *run) events(event string) []trace.Entry {
	var found []trace.Entry
	for _, e := range r.log {
		if e.Event == event {
			found = append(found, e)
		}
	}
	return found
}

// story gives the events so far, less footsteps, each as its event, actor, target, id, result and why.
func (r *run) story() []string {
	var lines []string
	for _, e := range r.log {
		if e.Event != "footstep" {
			lines = append(lines, strings.Join(strings.Fields(strings.Join([]string{e.Event, e.Actor, e.Target, e.ID, e.Result, e.Why}, " ")), " "))
		}
	}
	return lines
}

func (r *run) tells(story ...string) {
	r.t.Helper()
	if diff := cmp.Diff(story, r.story()); diff != "" {
		r.t.Errorf("story (-want +got):\n%s", diff)
	}
}

func (r *run) apart(a, b string) units.MM { return r.Actor(a).Pos.Sub(r.Actor(b).Pos).Ground() }

func at(x, y float64) units.Vec { return units.Vec{X: units.MM(x * 1000), Y: units.MM(y * 1000)} }

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func between[T ~int | ~int32](t testing.TB, what string, got, lo, hi T) {
	t.Helper()
	if got < lo || got > hi {
		t.Errorf("%s = %v, want %v to %v", what, got, lo, hi)
	}
}
