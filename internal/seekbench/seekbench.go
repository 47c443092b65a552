// Package seekbench times seeks and saves as the studio makes them.
package seekbench

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/usage"
	"github.com/v4preview/v4preview/presentation"
)

// Result is what Run measured. A seek lasts until there is a Frame, and as much sound as a Deck wants before it plays.
type Result struct {
	Max       float64 `json:"ms_max"`
	Median    float64 `json:"ms_median"`
	FrameMax  float64 `json:"frame_ms_max"` // until there is a Frame
	CPUMax    float64 `json:"cpu_ms_max"`   // the seeking thread's processor time, which other programs do not add to
	SlowestAt float64 `json:"slowest_at"`   // in show seconds
	Seeks     int     `json:"seeks"`
	Seconds   float64 `json:"seconds"` // of show
	FirstPass float64 `json:"first_pass_ms"`
	Memory    float64 `json:"memory_mb"` // that the checkpoints of the first pass hold, in units of 2^20 bytes
	Saves
}

// Run surveys a scene, and then seeks once to each of so many equal parts of it, in a shuffled order.
func Run(ctx context.Context, scene *presentation.Scene, seeks int) (Result, error) {
	scene.Preload()
	show, before, began := presentation.NewShow(scene), usage.LiveMB(), time.Now()
	pass := survey.Take(ctx, scene)
	if pass == nil {
		return Result{}, ctx.Err()
	}
	length := pass.Length
	r := Result{Seeks: seeks, Seconds: length.Seconds(), FirstPass: milliseconds(time.Since(began))}
	r.Memory = max(usage.LiveMB()-before, 0)

	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	luck, sound := rand.New(rand.NewPCG(1, 1)), make([]float32, 2*deck.Primed)
	var times []float64
	for _, part := range luck.Perm(seeks) {
		to := units.Time((float64(part) + luck.Float64()) / float64(seeks) * float64(length))
		began, worked := time.Now(), usage.ThreadTime()
		show.Seek(to)
		show.Frame()
		r.FrameMax = max(r.FrameMax, milliseconds(time.Since(began)))
		show.Read(sound)
		took := milliseconds(time.Since(began))
		if r.CPUMax = max(r.CPUMax, milliseconds(usage.ThreadTime()-worked)); took > r.Max {
			r.Max, r.SlowestAt = took, to.Seconds()
		}
		times = append(times, took)
	}
	slices.Sort(times)
	r.Median = times[seeks/2]
	return r, nil
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
