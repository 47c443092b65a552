package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

const ms = units.Millisecond

// A window opens once in a process, so the test's own program stands in for the command.
func TestMain(m *testing.M) {
	if os.Getenv("LIVECHECK") != "" {
		main()
		return
	}
	m.Run()
}

// The buffers are deep, since other tests may have the processors; the stall is far longer than they are.
func TestAStalledFrameLoopLeavesTheCaptureAsExported(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs the X server and the sound server of Linux")
	}
	for _, tool := range []string{"Xvfb", "pulseaudio", "parec"} {
		if _, err := exec.LookPath(tool); err != nil {
			gputest.Skip(t, "needs "+tool+", which make test installs")
		}
	}
	for tries := 3; ; tries-- { // a host that freezes every process breaks any sound
		cmd := exec.Command("../../scripts/desktop.sh", os.Args[0], "capture", "-for=3500ms", "-stall=700ms", "-latency=200ms", "-width=320", "-height=180", "stealth")
		cmd.Env = append(os.Environ(), "LIVECHECK=1")
		out, err := cmd.CombinedOutput()
		if err == nil && regexp.MustCompile(`with [1-9] stalls of 700ms\nUnderruns +0 .*, 0 .*\nDropouts +0 in 3.5s`).Match(out) {
			return
		}
		if t.Logf("%v: %s", err, out); tries == 1 {
			t.Fatal("want a stall, and neither an underrun nor a dropout")
		}
	}
}

func noise(length units.Time) []float32 {
	luck, samples := rand.New(rand.NewPCG(1, 2)), make([]float32, 2*length)
	for i := range samples {
		samples[i] = luck.Float32() - 0.5
	}
	return samples
}

func TestDropouts(t *testing.T) {
	silence := func(length units.Time) []float32 { return make([]float32, 2*length) }
	export := slices.Concat(silence(5*ms), noise(995*ms))
	head, tail := export[:2*400*ms], export[2*400*ms:]
	for name, c := range map[string]struct {
		heard []float32
		want  []dropout
	}{
		"whole":         {slices.Concat(silence(77), export, silence(9)), nil},
		"a frame late":  {slices.Concat(head, silence(1), tail), []dropout{{at: 400 * ms, delay: 1}}},
		"a gap":         {slices.Concat(silence(77), head, silence(9*ms), tail), []dropout{{at: 400 * ms, delay: 9 * ms}}},
		"a frame blank": {slices.Concat(head, silence(1), tail[2:]), []dropout{{at: 400 * ms}}},
		"a skip":        {slices.Concat(head, tail[2*ms:]), []dropout{{at: 400 * ms, delay: -ms}}},
		"cut short":     {head, []dropout{{at: 400 * ms, lost: true}}},
		"silent":        {silence(units.Second), []dropout{{lost: true}}},
	} {
		if got := dropouts(c.heard, export); !slices.Equal(got, c.want) {
			t.Errorf("%s: %#v, want %#v", name, got, c.want)
		}
	}
}

func TestMarkersAreFoundInLoudNoise(t *testing.T) {
	samples := noise(units.Second)
	for i := range samples {
		samples[i] /= 2
	}
	for _, start := range []units.Time{100*ms + 7, 600*ms + 31} {
		for i := range markerLength {
			sin, cos := math.Sincos(2 * math.Pi * markerHertz * i.Seconds())
			samples[2*(start+i)] += float32(testtone.Level * cos)
			samples[2*(start+i)+1] += float32(testtone.Level * sin)
		}
	}
	data, err := binary.Append(nil, binary.LittleEndian, samples)
	if heard := listen(bytes.NewReader(data)); err != nil || len(heard) != 2 {
		t.Errorf("%d markers were heard, want 2; %v", len(heard), err)
	}
}

func TestACauseWithNoEffectHasNoDelay(t *testing.T) {
	at := func(all ...int) (times []time.Time) {
		for _, n := range all {
			times = append(times, time.UnixMilli(int64(n)))
		}
		return times
	}
	got := spread(delays(at(0, 500, 1000, 1500), at(70, 1090, 1560)))
	if want := "70.0 ms at the median, 90.0 ms at the 90th percentile, 60.0 to 90.0 ms over 3 presses"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}
