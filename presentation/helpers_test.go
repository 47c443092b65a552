package presentation

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// tryLoad loads a scene's text. Errors call its file s.yaml.
func tryLoad(t testing.TB, text string, o Options) (*Scene, string) {
	t.Helper()
	dir := t.TempDir()
	name := filepath.Join(dir, "s.yaml")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := Load(name, o)
	if err != nil {
		return nil, strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), "")
	}
	return s, ""
}

func load(t testing.TB, text string, settings ...string) *Scene {
	t.Helper()
	s, problems := tryLoad(t, text, Options{Settings: settings})
	if s == nil {
		t.Fatal(problems)
	}
	return s
}

func showcase(t testing.TB, settings ...string) *Scene {
	t.Helper()
	s, err := Load("stealth", Options{Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// holds fails the test with each of a scene's expectations that does not hold.
func holds(t *testing.T, s *Scene) {
	t.Helper()
	results := s.Check()
	if len(results) == 0 {
		t.Fatal("the scene expects nothing")
	}
	for _, r := range results {
		if r.Failure != "" {
			t.Errorf("%s: %s", filepath.Base(r.Source), r.Failure)
		}
	}
}

func frameAt(s *Scene, seconds float64) Frame {
	show := NewShow(s)
	show.Seek(units.FromSeconds(seconds))
	return show.Frame()
}

func valuesOf(f Frame) map[string]trace.Value { return maps.Collect(f.Values()) }

// rest plays to the end and returns the sound.
func rest(show *Show) (samples []float32) {
	for !show.Ended() {
		samples = show.Advance(samples)
	}
	return samples
}

func finalHash(s *Scene) (hash string) {
	for e := range s.Log() {
		hash = e.Get("hash").Text
	}
	return hash
}

// particlesOf returns a frame's particles, and then its pieces.
func particlesOf(f Frame) (all []particle.Particle) {
	var field particle.Field
	f.Effects().Evaluate(&field)
	for i := range field.Len() {
		all = append(all, field.At(i))
	}
	return append(all, field.Pieces...)
}
