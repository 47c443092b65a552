// Package framebench measures the window while it plays a scene.
package framebench

import (
	"errors"
	"image"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/usage"
	"github.com/v4preview/v4preview/presentation"
)

// Result is what bench frame prints.
type Result struct {
	CPUP99       float64 `json:"cpu_ms_p99"` // the product's own time to build a frame, without the graphics driver's
	CPUMedian    float64 `json:"cpu_ms_median"`
	Panels       float64 `json:"panels_ms"` // the mean of the part of that which is not for the picture
	PanelsP99    float64 `json:"panels_ms_p99"`
	FPS          float64 `json:"fps"`             // frames presented, over the whole run
	FrameMedian  float64 `json:"frame_ms_median"` // from one frame to the next
	FrameP99     float64 `json:"frame_ms_p99"`
	Calls        int     `json:"draw_calls"` // in the frame with the most
	CallsMedian  int     `json:"draw_calls_median"`
	Triangles    int     `json:"triangles"`        // in the frame with the most
	Process      float64 `json:"process_ms"`       // processor time of all threads, a software driver's included, for a frame
	Memory       float64 `json:"memory_mb"`        // the most that the process has held, in units of 2^20 bytes
	FirstFrame   float64 `json:"first_frame_ms"`   // from the launch, until the window has anything in it
	FirstPicture float64 `json:"first_picture_ms"` // until it has the scene's picture
	Playing      float64 `json:"playing_ms"`       // until that moves
	Frames       int     `json:"frames"`
	Width        int     `json:"width"` // of the window, in pixels
	Height       int     `json:"height"`
	WorldWidth   int     `json:"world_width"` // in the median frame
	WorldHeight  int     `json:"world_height"`
	Renderer     string  `json:"renderer"`
	ShowLate     int     `json:"underruns_show"`   // breaks in the sound, because the show was late
	DeviceLate   int     `json:"underruns_device"` // and because the device was served late
}

// Run plays a scene in real time, exactly as the play command does, with some panels open and up to a show time.
// launched is when the command began, before it loaded the scene. Call it from the main goroutine, once in a process.
func Run(scene *presentation.Scene, o studio.Options, panels prefs.Panels, to presentation.Time, launched time.Time) (Result, error) {
	m := &meter{from: o.Start, to: to}
	o.Scene, o.Prefs = scene, &prefs.Store{Prefs: prefs.Prefs{Panels: panels}}
	o.Exit, o.Wrap = true, func(g studio.Game) ebiten.Game {
		m.Game = g
		g.TimeControls(func(draw func()) { m.panels += timed(draw) })
		return m
	}
	loaded, private := time.Now(), display.Absent()
	if err := display.With(o.Size, func() error {
		if private { // play would have found a display running
			launched = launched.Add(time.Since(loaded))
		}
		return studio.Run(o)
	}); err != nil {
		return Result{}, err
	}
	if len(m.samples) < 2 {
		return Result{}, errors.New("fewer than two frames were drawn, which is too few to measure; play a longer stretch")
	}
	r := summarise(m.samples)
	r.Width, r.Height, r.Renderer, r.Memory = m.size.X, m.size.Y, m.renderer, rounded(float64(usage.PeakMemory())/(1<<20))
	r.FirstFrame, r.FirstPicture = milliseconds(m.first.shown.Sub(launched)), milliseconds(m.picture.shown.Sub(launched))
	r.Playing = max(milliseconds(m.samples[0].at.Sub(launched)), r.FirstPicture)
	r.ShowLate, r.DeviceLate = m.Underruns().Show, m.Underruns().Device
	return r, nil
}

// sample is one frame.
type sample struct {
	at               time.Time
	own, panels      time.Duration
	process          time.Duration // since the start
	calls, triangles int
	world            image.Point
}

// debut is the first frame of some kind.
type debut struct {
	frames int // since it was drawn, itself included
	shown  time.Time
}

// follow is called as each frame is drawn. The driver runs behind, so a frame is sure to have been shown only when the next
// but one is drawn.
func (d *debut) follow(ofItsKind bool) {
	if d.frames > 0 || ofItsKind {
		d.frames++
	}
	if d.frames <= 3 {
		d.shown = time.Now()
	}
}

// meter is an ebiten.Game that times another.
type meter struct {
	studio.Game
	from, to       presentation.Time
	shown          presentation.Time // of the last sample
	own, panels    time.Duration     // so far in this frame
	samples        []sample
	first, picture debut
	size           image.Point
	renderer       string
}

// timed returns the processor time of some of the product's own work. Ebitengine only queues commands until the frame ends, and runs the driver on
// another thread, so none of the driver's time is in it.
func timed(work func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	start := usage.ThreadTime()
	work()
	return usage.ThreadTime() - start
}

func (m *meter) Update() (err error) {
	if m.shown >= m.to {
		return ebiten.Termination
	}
	m.own = timed(func() { err = m.Game.Update() })
	m.panels = m.own
	return err
}

func (m *meter) Draw(screen *ebiten.Image) {
	m.size = screen.Bounds().Size()
	m.own += timed(func() { m.Game.Draw(screen) })
}

// DrawFinalScreen takes a sample, once the show is moving.
func (m *meter) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, fit ebiten.GeoM) {
	m.first.follow(true)
	m.picture.follow(m.Pictured())
	m.own += timed(func() { m.Game.DrawFinalScreen(screen, offscreen, fit) })
	if m.renderer == "" {
		m.renderer = display.Renderer()
	}
	if shown, world := m.Showing(); shown > max(m.shown, m.from) {
		calls, triangles := display.Queued()
		m.shown, m.samples = shown, append(m.samples, sample{time.Now(), m.own, m.panels, usage.ProcessTime(), calls, triangles, world})
	}
}

// summarise fills in the times and counts of two or more samples.
func summarise(samples []sample) Result {
	first, last, gaps := samples[0], samples[len(samples)-1], make([]time.Duration, len(samples)-1)
	for i := range gaps {
		gaps[i] = samples[i+1].at.Sub(samples[i].at)
	}
	own, calls := func(s sample) float64 { return milliseconds(s.own) }, func(s sample) float64 { return float64(s.calls) }
	var panels time.Duration
	for _, s := range samples {
		panels += s.panels
	}
	return Result{
		Panels: milliseconds(panels / time.Duration(len(samples))), PanelsP99: percentile(samples, 99, func(s sample) float64 { return milliseconds(s.panels) }),
		CPUP99: percentile(samples, 99, own), CPUMedian: percentile(samples, 50, own),
		FPS:         rounded(float64(len(gaps)) / last.at.Sub(first.at).Seconds()),
		FrameMedian: percentile(gaps, 50, milliseconds), FrameP99: percentile(gaps, 99, milliseconds),
		Calls: int(percentile(samples, 100, calls)), CallsMedian: int(percentile(samples, 50, calls)),
		Triangles:   int(percentile(samples, 100, func(s sample) float64 { return float64(s.triangles) })),
		WorldWidth:  int(percentile(samples, 50, func(s sample) float64 { return float64(s.world.X) })),
		WorldHeight: int(percentile(samples, 50, func(s sample) float64 { return float64(s.world.Y) })),
		Process:     milliseconds((last.process - first.process) / time.Duration(len(gaps))), Frames: len(samples),
	}
}

// percentile returns the least value that so many in a hundred of the items do not exceed.
func percentile[T any](items []T, hundredths int, value func(T) float64) float64 {
	values := make([]float64, len(items))
	for i, item := range items {
		values[i] = value(item)
	}
	slices.Sort(values)
	return values[(len(values)*hundredths+99)/100-1]
}

func milliseconds(d time.Duration) float64 { return rounded(d.Seconds() * 1000) }

func rounded(x float64) float64 { return math.Round(x*100) / 100 }
