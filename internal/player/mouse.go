package player

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/v4preview/v4preview/presentation"
)

// mouse is what is remembered of the pointer between frames.
type mouse struct {
	at        image.Point
	seen      bool
	scrubbing bool
}

// readMouse shows the bar when the pointer moves. A click on its button pauses, and a click or a drag on its timeline seeks.
func (w *window) readMouse() {
	m, at := &w.mouse, image.Pt(ebiten.CursorPosition())
	moved, clicked := m.seen && at != m.at, inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	m.at, m.seen = at, true
	if moved || clicked {
		w.overlay.touched = time.Now()
	}
	bar := barIn(w.drawn.size)
	if clicked {
		if m.scrubbing = at.In(bar.timeline.Inset(-bar.slack)); at.In(bar.button) {
			w.deck.Toggle()
		}
	}
	if m.scrubbing && (clicked || moved) {
		w.deck.SeekWorld(bar.timeAt(at.X, w.scene.End.Time()))
	}
	m.scrubbing = m.scrubbing && ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
}

// bar is where paint puts the transport's parts, in pixels.
type bar struct {
	button, timeline image.Rectangle
	slack            int // how far a click may miss the timeline by
}

func barIn(size image.Point) bar {
	scale := min(float64(size.Y)/1080, float64(size.X)/1440)
	px := func(units float64) int { return int(units*scale + 0.5) }
	top := size.Y - px(52)
	return bar{image.Rect(0, top, px(60), size.Y), image.Rect(px(221), top, size.X-px(232), size.Y), px(14)}
}

func (b bar) timeAt(x int, duration presentation.Time) presentation.Time {
	width := max(b.timeline.Dx(), 1)
	return duration * presentation.Time(min(max(x-b.timeline.Min.X, 0), width)) / presentation.Time(width)
}
