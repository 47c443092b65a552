package presentation

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/coach"
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/photomode"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// Frame is a show at one time: a tick, the tick after it, and how far it is between them.
// It never changes, so any goroutine may read it; nothing reached through it may be written to.
type Frame struct {
	now, next *moment
	time      Time
	clips     *picture // what its clips show, if it has any
	match     *match   // the cut that its camera is still easing from, if it is a clip's
	matchLeft float32
	outgoing  bool               // it is seen through the camera that a dissolve is leaving
	framing   *photomode.Framing // nil unless it is seen Through one
	plan      *feed.Plan         // nil unless it is Watched under one
	drawing   *coach.Drawing     // nil unless it is Coached
	wait      Time               // 0 unless it is Holding
}

// Time returns its show time.
func (f Frame) Time() Time { return f.time }

// Until returns the show time of the next tick, where the next Frame takes over. At the end it is Time.
func (f Frame) Until() Time { return f.now.until() }

// At returns the Frame at another show time within its tick, or as near to it as the tick reaches.
func (f Frame) At(t Time) Frame {
	f.time = min(max(t, f.now.time()), f.Until())
	return f
}

// Dilation returns the world's speed: 1 is normal.
func (f Frame) Dilation() float64 { return f.now.clock.Dilation(f.time) }

// WorldTime returns its world time, in sample frames and fractions of one.
func (f Frame) WorldTime() float64 {
	return float64(f.now.world.Tick.Time()) + f.Alpha()*float64(units.TickLength)
}

// Alpha returns how far it is from its tick to the next, from 0 to 1.
func (f Frame) Alpha() float64 {
	clock := f.now.clock
	return min((clock.WorldTime(f.time)-clock.WorldTime(f.now.time()))/float64(units.TickLength), 1)
}

// Worlds returns the world at its tick and at the next.
func (f Frame) Worlds() (now, next *engine.World) { return f.now.world, f.next.world }

// HUD returns the view-model at its tick and at the next.
func (f Frame) HUD() (now, next *hud.Model) { return f.now.shown(), f.next.shown() }

// Effects returns the running effects.
func (f Frame) Effects() vfx.At {
	return vfx.At{State: &f.now.effects, World: f.WorldTime(), Next: &f.next.effects, Alpha: float32(f.Alpha())}
}
