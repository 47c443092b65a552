// Package gputest lets a package's tests draw with Ebitengine, and skips those tests where there is no display.
package gputest

import (
	"fmt"
	"os"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// StrictEnv names the environment variable that turns a skip for a missing display or tool into a failure.
const StrictEnv = "V4PREVIEW_TEST_STRICT"

func hasDisplay() bool { return runtime.GOOS != "linux" || os.Getenv("DISPLAY") != "" }

// Main is a TestMain. Given a display, it runs the tests inside the game loop, where pixels can be read.
func Main(m *testing.M) {
	if !hasDisplay() {
		os.Exit(m.Run())
	}
	g := &game{m: m}
	ebiten.SetWindowSize(64, 64)
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(g); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(g.status)
}

// Need skips a test that draws if there is no display.
func Need(t testing.TB) {
	t.Helper()
	if !hasDisplay() {
		Skip(t, "needs a display: run make test, or set DISPLAY")
	}
}

// Skip skips a test that lacks a prerequisite, or fails it if StrictEnv is set.
func Skip(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv(StrictEnv) != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

type game struct {
	m      *testing.M
	status int
}

func (g *game) Update() error {
	g.status = g.m.Run()
	return ebiten.Termination
}

func (*game) Draw(*ebiten.Image) {}

func (*game) Layout(w, h int) (int, int) { return w, h }
