// Package mixbench times the mixer, beside OpenAL Soft where that is installed.
package mixbench

import (
	"math"
	"os"
	"time"

	"github.com/v4preview/v4preview/internal/usage"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/audio"
)

// Result is what a run measured.
type Result struct {
	Figures
	Show   Figures `json:"show"` // with the rest of a show around the mixer: the world, the HUD and a copy of each tick
	Voices int     `json:"voices"`
	Kernel string  `json:"kernel"`
	Peer   *Peer   `json:"openal,omitempty"`
	NoPeer string  `json:"openal_error,omitempty"` // why there is no Peer
}

// Figures are one mixer's.
type Figures struct {
	Cost float64 `json:"ns_per_voice_frame"` // of processor time, in all threads
	RMS  float64 `json:"rms"`                // of the output, which shows that the voices were mixed
}

// Peer is OpenAL Soft's part of a Result.
type Peer struct {
	Figures
	Version string  `json:"version"`
	Ratio   float64 `json:"times_slower"`
}

// contender is a mixer, and what it has cost so far.
type contender struct {
	mix     func(dst []float32) // fills dst with its next sound
	spent   time.Duration
	energy  float64
	samples int
}

func (c *contender) turn(out []float32) {
	start := usage.ProcessTime()
	c.mix(out)
	c.spent, c.samples = c.spent+usage.ProcessTime()-start, c.samples+len(out)
	for _, x := range out {
		c.energy += float64(x) * float64(x)
	}
}

func (c *contender) figures(voices int) Figures {
	return Figures{float64(c.spent) / (float64(voices) * float64(c.samples) / 2), math.Sqrt(c.energy / float64(c.samples))}
}

// Run times the mixer, a whole show of the same voices, and the peer, in turns.
// It leaves out the conversion of the files to 48 kHz, which is done once as they load.
func Run(voices int) (Result, error) {
	desk, show, err := load(voices)
	if err != nil {
		return Result{}, err
	}
	result := Result{Voices: voices, Kernel: audio.Kernel()}
	peer, err := openAL(voices)
	if err != nil {
		result.NoPeer = err.Error()
	} else {
		defer peer.close()
	}
	ours, whole, theirs := contender{mix: desk.mix}, contender{mix: func(dst []float32) { show.Read(dst) }}, contender{mix: peer.mix}
	// The turns are short, so that a busy spell slows all alike.
	for out := make([]float32, 2*turn); !show.Ended(); {
		whole.turn(out)
		if ours.turn(out); peer.mix != nil {
			theirs.turn(out)
		}
	}
	if result.Figures, result.Show = ours.figures(voices), whole.figures(voices); peer.mix != nil {
		figures := theirs.figures(voices)
		result.Peer = &Peer{figures, peer.version, figures.Cost / result.Cost}
	}
	return result, nil
}

// library is OpenAL Soft, playing the workload.
type library struct {
	version string
	mix     func(dst []float32)
	close   func()
}

func load(voices int) (*desk, *presentation.Show, error) {
	dir, err := os.MkdirTemp("", "v4preview-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(dir)
	name, err := writeScene(dir, voices)
	if err != nil {
		return nil, nil, err
	}
	scene, err := presentation.Load(name, presentation.Options{})
	if err != nil {
		return nil, nil, err
	}
	scene.Preload()
	desk, err := newDesk(name, voices)
	return desk, presentation.NewShow(scene), err
}
