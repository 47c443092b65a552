package player

import (
	"image"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/internal/player/internal/deck"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// sharpenAfter is how long a Frame stays before even a slow machine redraws it at the window's full resolution.
const sharpenAfter = 400 * time.Millisecond

// window is the ebiten.Game. It only reads Frames, so however slowly it draws, the sound is fed.
type window struct {
	options  Options
	scene    *presentation.Scene
	title    string
	deck     *deck.Deck
	renderer *render.Renderer
	painter  *paint.Painter

	overlay   overlay
	keyboard  keyboard
	mouse     mouse
	cockpit   cockpit
	governor  governor
	screen    screen
	chosen    tierChoice
	saves     sync.WaitGroup
	saving    sync.Mutex
	cursor    ebiten.CursorModeType
	preloaded atomic.Bool
	started   bool
	quitting  bool
	drawn     picture   // what is on the screen
	drawnAt   time.Time // zero if the last pass drew nothing
	movedAt   time.Time // when the Frame last changed
}

// picture is all that the pixels depend on.
type picture struct {
	view    deck.View
	size    image.Point
	scale   float64
	outline *outline
	notice  string
	opacity float32
	help    bool
	budget  bool
	panel   rebinding
	flying  bool
}

func (w *window) Update() error {
	// The first frame is slow, since it compiles the shaders. The show waits for it, and for its sound.
	if !w.started && w.drawn != (picture{}) && w.preloaded.Load() {
		w.started = true
		w.deck.Play()
		w.overlay.hint(w.firstHint())
	}
	if w.started {
		w.readDevices()
	}
	if w.quitting || (w.options.Exit && w.deck.View().Done) {
		return ebiten.Termination
	}
	return nil
}

func (w *window) readDevices() {
	r := w.cockpit.devices.read()
	w.readKeys()
	w.fly(r, time.Now())
	if w.cockpit.rebinder.state.open {
		w.rebind(r.pressed)
	} else if w.cockpit.pilot == nil {
		w.readMouse()
	}
	if mode := w.cursorMode(); mode != w.cursor {
		w.cursor = mode
		ebiten.SetCursorMode(mode)
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	w.pace()
	now := time.Now()
	p := w.compose(now, screen.Bounds().Size())
	if p == w.drawn {
		w.drawnAt = time.Time{}
		return
	}
	if !w.drawnAt.IsZero() && !p.view.Paused && !p.view.Ended {
		w.governor.record(now.Sub(w.drawnAt))
	}
	w.drawn, w.drawnAt = p, now
	w.show(screen)
}

// compose decides what should be on the screen.
func (w *window) compose(now time.Time, size image.Point) picture {
	view := w.deck.View()
	resting := w.started && (view.Paused || (view.Ended && !w.options.Exit))
	if resting || w.overlay.help {
		w.overlay.touched = now
	}
	if view.Frame != w.drawn.view.Frame {
		w.movedAt = now
	}
	w.governor.fit(size)
	scale := min(w.governor.scale(), float64(ebiten.MaxImageSize())/float64(max(size.X, size.Y)))
	if resting && now.Sub(w.movedAt) > sharpenAfter && !w.cockpit.rebinder.state.open { // its keys must answer at once
		scale = max(scale, 1)
	}
	p := picture{
		view: view, size: size, scale: scale, outline: w.overlay.outline.Load(), notice: w.overlay.saying(now),
		opacity: w.overlay.opacity(now), help: w.overlay.help, budget: w.overlay.budget, panel: w.cockpit.rebinder.state,
	}
	if pilot := w.cockpit.pilot; pilot != nil {
		p.opacity, p.flying = 0, true
	}
	return p
}

func (w *window) transport(p picture) paint.Transport {
	frame := p.view.Frame
	t := paint.Transport{
		Title: w.title, Show: frame.Time(), World: presentation.Time(math.Round(frame.WorldTime())), Duration: w.scene.End.Time(),
		Dilation: frame.Dilation(), Paused: p.view.Paused, Ended: p.view.Ended,
		Notice: p.notice, Opacity: p.opacity,
	}
	for from, to := range p.view.Scene.Played() {
		t.Played = append(t.Played, [2]presentation.Time{from, to})
	}
	if p.help {
		t.Panel = &paint.Panel{Title: "KEYS", Keys: keyHelp()}
	} else if p.panel.open {
		t.Panel = w.rebinderPanel(p.panel)
	}
	if pilot := w.cockpit.pilot; pilot != nil {
		t.Legend, t.Pointer = pilot.legend(), pilot.shownPointer()
	}
	if p.outline != nil {
		t.Length, t.Marks = p.outline.length, p.outline.marks
	}
	return t
}

// LayoutF draws at the monitor's own resolution.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	return max(math.Round(width*scale), 1), max(math.Round(height*scale), 1)
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }
