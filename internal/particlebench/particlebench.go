// Package particlebench times the renderer's particles, beside LÖVE's where that is installed.
package particlebench

import (
	"embed"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/v4preview/v4preview/internal/usage"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/render"
)

//go:embed scene.yaml love
var workload embed.FS

// A run plays the scene from when all its particles have been born, at 60 frames a second.
const (
	particles = 64000
	start     = presentation.Second
	turn      = 60 // frames

	// MostTurns is how many turns of a second the particles all live for.
	MostTurns = 10
)

// Result is what a run measured. Each time is of the processor, and is the median of the turns.
type Result struct {
	Evaluate    float64 `json:"ns_per_particle"`
	Fill        float64 `json:"ns_project_and_fill"`
	Sort        float64 `json:"ns_sort"`      // with the indices
	Frame       float64 `json:"ms_per_frame"` // all three, for all the particles
	Allocations float64 `json:"allocations_per_frame"`
	Particles   int     `json:"particles"` // each alive and drawn in every frame
	Kernel      string  `json:"kernel"`
	Peer        *Peer   `json:"love,omitempty"`
	NoPeer      string  `json:"love_error,omitempty"` // why there is no Peer
}

// Peer is LÖVE's part of a Result.
type Peer struct {
	Update  float64 `json:"ns_per_particle"`
	Version string  `json:"version"`
	Ratio   float64 `json:"times_slower"`
}

// Run times the renderer and the peer, in turns, so that a busy spell slows both alike. Call it from the main goroutine.
func Run(turns int) (Result, error) {
	dir, err := os.MkdirTemp("", "v4preview-")
	if err != nil {
		return Result{}, err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, workload); err != nil {
		return Result{}, err
	}
	ours, err := load(filepath.Join(dir, "scene.yaml"), turns)
	if err != nil {
		return Result{}, err
	}
	var peer Peer
	var updates []float64
	noPeer := withLove(dir, func(theirs *love) error {
		for peer.Version = theirs.version; len(updates) < turns; ours.turn(turn) {
			cost, err := theirs.turn(turn)
			if err != nil {
				return err
			}
			updates = append(updates, cost)
		}
		return nil
	})
	for len(ours.turns) < turns {
		ours.turn(turn)
	}
	if ours.fewest != particles {
		return Result{}, fmt.Errorf("only %d of the %d particles were drawn", ours.fewest, particles)
	}
	result := ours.result()
	if noPeer != nil {
		result.NoPeer = noPeer.Error()
		return result, nil
	}
	peer.Update = median(updates)
	peer.Ratio, result.Peer = peer.Update/result.Evaluate, &peer
	return result, nil
}

// stages is the time spent between the laps of a rehearsal.
type stages [3]time.Duration

const (
	gathering = iota // evaluating, projecting and filling
	sorting
	evaluating // by itself
)

// rehearsal is the product's side, and what that has cost so far.
type rehearsal struct {
	show     *presentation.Show
	renderer *render.Renderer
	sound    []float32

	turns       []stages // each for one frame
	frames      int
	allocations uint64
	fewest      int // that were drawn in any frame
}

// load opens a scene, and draws a frame at each end of each turn, so that the renderer has the room that it will need.
func load(name string, turns int) (*rehearsal, error) {
	scene, err := presentation.Load(name, presentation.Options{})
	if err != nil {
		return nil, err
	}
	renderer, err := render.New(scene)
	if err != nil {
		return nil, err
	}
	r := &rehearsal{show: presentation.NewShow(scene), renderer: renderer, fewest: particles}
	for second := turns; second >= 0; second-- {
		r.show.Seek(start + presentation.Time(second)*presentation.Second)
		r.draw(func() {})
	}
	return r, nil
}

func (r *rehearsal) draw(lap func()) {
	alive, drawn := r.renderer.RehearseParticles(r.show.Frame(), image.Pt(1280, 720), lap)
	r.fewest = min(r.fewest, alive, drawn)
}

// turn times the next frames.
func (r *rehearsal) turn(frames int) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // the collector's own allocations would be counted
	var spent stages
	var before, after runtime.MemStats
	for range frames {
		var last time.Duration
		stage := -1
		r.draw(func() {
			if stage < 0 {
				runtime.ReadMemStats(&before)
			}
			now := usage.ThreadTime()
			if stage >= 0 {
				spent[stage] += (now - last) / time.Duration(frames)
			}
			last, stage = now, stage+1
		})
		runtime.ReadMemStats(&after)
		r.allocations += after.Mallocs - before.Mallocs
		r.sound = r.show.Advance(r.sound[:0])
	}
	r.turns, r.frames = append(r.turns, spent), r.frames+frames
}

func (r *rehearsal) result() Result {
	of := func(read func(stages) time.Duration) float64 {
		var all []float64
		for _, t := range r.turns {
			all = append(all, float64(read(t)))
		}
		return median(all)
	}
	each := func(stage int) float64 { return of(func(t stages) time.Duration { return t[stage] }) / particles }
	return Result{
		Evaluate: each(evaluating), Fill: each(gathering) - each(evaluating), Sort: each(sorting),
		Frame:       of(func(t stages) time.Duration { return t[gathering] + t[sorting] }) / float64(time.Millisecond),
		Allocations: float64(r.allocations) / float64(r.frames), Particles: r.fewest,
		Kernel: audio.Kernel(), // the same processors have both
	}
}

func median(all []float64) float64 {
	slices.Sort(all)
	return (all[len(all)/2] + all[(len(all)-1)/2]) / 2
}
