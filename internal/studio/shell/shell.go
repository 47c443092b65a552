// Package shell is what the studio's screens share: the stack that they stand on, toasts, and the open scene.
package shell

import (
	"context"
	"image"
	"io"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/presentation"
)

// Screen draws itself and acts on input, once in each pass.
type Screen interface{ Run(u *ui.Context) }

// Kind is how a Screen stands on those beneath it.
type Kind int

const (
	// Page is a menu that covers the window.
	Page Kind = iota
	// Workspace covers the window too, and has the arrow keys for itself until a control is focused.
	Workspace
	// Dialog is a menu over another Screen, which goes on being drawn.
	Dialog
)

// Mouse is what the system's own cursor does.
type Mouse struct {
	Mode  ebiten.CursorModeType
	Shape ebiten.CursorShapeType
}

type stacked struct {
	name string
	kind Kind
	Screen
}

// Shell belongs to the window's goroutine, but any may call Say, Warn and Post.
type Shell struct {
	Context  context.Context      // ends when the window closes
	Flags    presentation.Options // of the command line, for every scene
	HideHUD  bool
	Replays  string // the folder that replays, photos and bundles are saved in
	Warnings io.Writer
	Journal  Journal // of the Warnings
	Prefs    *prefs.Store
	Library  library.Library // what the front end offers
	Easel    easel.Easel
	Session  *session.Session // nil while no scene is open
	Saving   sync.WaitGroup   // the window waits for this before it closes
	Quitting bool

	Fullscreen bool
	Wake       func() // ends the window's sleep, from any goroutine; may be nil

	// A Screen that wants these otherwise than zero sets them in each pass.
	Mouse Mouse
	Stage ink.Box // that toasts hang from the top of, in place of the foot of the window
	Ledge ink.Box // a spare part of a panel, for a passing message that fits in it

	// Open loads a file, a bundle or a built-in scene behind the loading screen, and then views it in place of any other.
	// If it cannot be loaded, that is shown, and all stays as it was.
	Open func(scene string)
	// Home closes the scene, and leaves the front end's first screen alone on the stack.
	Home func()
	// Screenshot returns the window as the last pass left it, or nil if there is no window. Call it only through Post.
	Screenshot func() image.Image

	stack  []stacked
	toasts []toast
	met    []string // by First
	mu     sync.Mutex
	posted []func()
}

// Push puts a Screen on top. A Screen of the same name has its focus where that one left it.
func (s *Shell) Push(name string, kind Kind, screen Screen) {
	s.stack = append(slices.Clip(s.stack), stacked{name, kind, screen})
}

// Pop takes the top Screen off, unless it is the last.
func (s *Shell) Pop() {
	if len(s.stack) > 1 {
		s.stack = s.stack[:len(s.stack)-1]
	}
}

// Remove takes off every Screen of a name, wherever it stands. One must be left, or pushed at once.
func (s *Shell) Remove(name string) {
	s.stack = slices.DeleteFunc(slices.Clone(s.stack), func(screen stacked) bool { return screen.name == name })
}

// Clear takes them all off. Push another at once.
func (s *Shell) Clear() { s.stack = nil }

// Top returns the name of the Screen that gets input.
func (s *Shell) Top() string { return s.stack[len(s.stack)-1].name }

// Covered reports whether any Screen stands over the first Workspace, which is the viewer.
func (s *Shell) Covered() bool {
	i := slices.IndexFunc(s.stack, func(screen stacked) bool { return screen.kind == Workspace })
	return i >= 0 && i < len(s.stack)-1
}

// Post has something done on the window's goroutine, before its next pass.
func (s *Shell) Post(do func()) {
	s.mu.Lock()
	s.posted = append(s.posted, do)
	s.mu.Unlock()
	if s.Wake != nil {
		s.Wake()
	}
}

// PostUnlessDone is Post for the result of work that may have been given up: it is dropped if ctx has ended by then.
func (s *Shell) PostUnlessDone(ctx context.Context, do func()) {
	s.Post(func() {
		if ctx.Err() == nil {
			do()
		}
	})
}

// Pending reports whether anything is posted and not yet delivered.
func (s *Shell) Pending() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.posted) > 0
}

// First reports whether this is the first call with a text since the window opened, for what should be said only once.
func (s *Shell) First(text string) bool {
	if slices.Contains(s.met, text) {
		return false
	}
	s.met = append(s.met, text)
	return true
}

// Deliver does what has been posted.
func (s *Shell) Deliver() {
	s.mu.Lock()
	posted := s.posted
	s.posted = nil
	s.mu.Unlock()
	for _, do := range posted {
		do()
	}
}

// Run runs the Screens that are in sight, and the toasts over them.
func (s *Shell) Run(u *ui.Context) {
	stack, first := s.stack, len(s.stack)-1
	s.Easel.Clear(stack[first].kind == Dialog)
	for first > 0 && stack[first].kind == Dialog {
		first--
	}
	for i, screen := range stack[first:] {
		manner := ui.Menu
		if screen.kind == Workspace {
			manner = ui.Desk
		}
		s.Mouse, s.Stage, s.Ledge = Mouse{}, ink.Box{}, ink.Box{}
		u.Layer(screen.name, manner, first+i == len(stack)-1, func() {
			s.Fullscreen, s.Quitting = s.Fullscreen != u.Took("F11"), s.Quitting || u.Took("Ctrl+Q")
			screen.Run(u)
		})
	}
	s.drawToasts(u)
}
