// Package mixbench times the mixer, beside OpenAL Soft where that is installed.
package mixbench

import (
	"math"
	"os"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/usage"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/audio"
)

// rounds alternate between the two mixers, so that a busy spell slows both.
const rounds = 5

// Result is what a run measured.
type Result struct {
	Figures
	Voices int    `json:"voices"`
	Kernel string `json:"kernel"`
	Peer   *Peer  `json:"openal,omitempty"`
	NoPeer string `json:"openal_error,omitempty"` // why there is no Peer
}

// Figures are one mixer's.
type Figures struct {
	Cost float64 `json:"ns_per_voice_frame"` // of processor time, in all threads: the median of the rounds
	RMS  float64 `json:"rms"`                // of the output, which shows that the voices were mixed
}

// Peer is OpenAL Soft's part of a Result.
type Peer struct {
	Figures
	Version string  `json:"version"`
	Ratio   float64 `json:"times_slower"`
}

// contender mixes one round of the workload, appending it to dst.
type contender struct {
	mix   func(dst []float32) []float32
	costs []float64
	Figures
}

func (c *contender) round(scratch []float32, voices int) {
	start := usage.ProcessTime()
	out := c.mix(scratch[:0])
	c.costs = append(c.costs, float64(usage.ProcessTime()-start)/float64(voices*len(out)/2))
	slices.Sort(c.costs)
	energy := 0.0
	for _, x := range out {
		energy += float64(x) * float64(x)
	}
	c.Figures = Figures{c.costs[len(c.costs)/2], math.Sqrt(energy / float64(len(out)))}
}

// Run plays the workload as a show, so the figure includes each tick's decisions and the limiter.
// It leaves out the conversion of the files to 48 kHz, which is done once as they load.
func Run(voices int) (Result, error) {
	scene, err := load(voices)
	if err != nil {
		return Result{}, err
	}
	ours := contender{mix: func(dst []float32) []float32 { return play(scene, dst) }}
	result, scratch := Result{Voices: voices, Kernel: audio.Kernel()}, make([]float32, 2*seconds*units.SampleRate)
	peer, err := openAL(voices)
	if err != nil {
		result.NoPeer = err.Error()
	} else {
		defer peer.close()
	}
	theirs := contender{mix: peer.mix}
	for range rounds {
		if ours.round(scratch, voices); peer.mix != nil {
			theirs.round(scratch, voices)
			result.Peer = &Peer{theirs.Figures, peer.version, theirs.Cost / ours.Cost}
		}
	}
	result.Figures = ours.Figures
	return result, nil
}

func play(scene *presentation.Scene, dst []float32) []float32 {
	for show := presentation.NewShow(scene); !show.Ended(); {
		dst = show.Advance(dst)
	}
	return dst
}

// library is OpenAL Soft, playing the workload.
type library struct {
	version string
	mix     func(dst []float32) []float32
	close   func()
}

func load(voices int) (*presentation.Scene, error) {
	dir, err := os.MkdirTemp("", "v4preview-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	name, err := writeScene(dir, voices)
	if err != nil {
		return nil, err
	}
	scene, err := presentation.Load(name, presentation.Options{})
	if err == nil {
		scene.Preload()
	}
	return scene, err
}
