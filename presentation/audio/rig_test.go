package audio_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
)

const (
	second = units.Second
	ms     = units.Millisecond
)

// files are the files beside a test's scene, by name.
type files map[string][]byte

// wav returns a float WAV of the given channels, which are of one length.
func wav(rate int, channels ...[]float32) []byte {
	var samples []float32
	for i := range channels[0] {
		for _, c := range channels {
			samples = append(samples, c[i])
		}
	}
	le, n := binary.LittleEndian, uint32(len(channels))
	data, _ := binary.Append(nil, le, samples)
	format, _ := binary.Append(nil, le, []uint32{16, 3 | n<<16, uint32(rate), uint32(rate) * 4 * n, 4*n | 32<<16})
	body := slices.Concat([]byte("WAVEfmt "), format, le.AppendUint32([]byte("data"), uint32(len(data))), data)
	return append(le.AppendUint32([]byte("RIFF"), uint32(len(body))), body...)
}

func sine(rate int, hertz, height float64, frames int) []float32 {
	samples := make([]float32, frames)
	for i := range samples {
		samples[i] = float32(height * math.Sin(2*math.Pi*hertz*float64(i)/float64(rate)))
	}
	return samples
}

func tone(hertz, height float64, length units.Time) []byte {
	return wav(units.SampleRate, sine(units.SampleRate, hertz, height, int(length)))
}

// flat returns a file of one value throughout, which makes a gain readable from any sample.
func flat(value float32, length units.Time) []byte {
	return wav(units.SampleRate, slices.Repeat([]float32{value}, int(length)))
}

func load(t testing.TB, sections string, beside files) (*audio.Library, error) {
	t.Helper()
	dir := t.TempDir()
	write := func(name string, data []byte) {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("scene.yaml", bytes.ReplaceAll([]byte(sections), []byte("\t"), []byte("  ")))
	for name, data := range beside {
		write(name, data)
	}
	src, err := content.Open(filepath.Join(dir, "scene.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	library := audio.Load(src)
	return library, src.Err()
}

// room is a Stage with the listener at the origin.
type room struct {
	facing    units.Angle
	mara      units.Vec
	occlusion float64
}

func (r room) Listener() (units.Vec, units.Angle)    { return units.Vec{}, r.facing }
func (r room) Locate(actor string) (units.Vec, bool) { return r.mara, actor == "mara" }
func (r room) Occlusion(_, _ units.Vec) float64      { return r.occlusion }

// rig is the least of a show. Requests go to the open tick, and run settles and mixes it.
type rig struct {
	room
	state   audio.State
	mixer   *audio.Mixer
	tick    units.Tick
	clock   cinema.Clock
	log     []trace.Entry
	from    units.Time // the show time of the first frame to mix
	out     []float32
	settled func() // called between settling a tick and mixing it, if set
}

func newRig(t testing.TB, sections string, beside files) *rig {
	t.Helper()
	library, err := load(t, sections, beside)
	if err != nil {
		t.Fatal(err)
	}
	return rigOn(library)
}

func rigOn(l *audio.Library) *rig {
	return &rig{state: audio.NewState(l, audio.Settings{}), mixer: audio.NewMixer()}
}

func (r *rig) time() units.Time { return r.clock.ShowTime(r.tick.Time()) }

func (r *rig) now() audio.Now {
	return audio.Now{Tick: r.tick, Clock: r.clock, Log: func(e trace.Entry) {
		e.Tick, e.Time = r.tick, r.time()
		r.log = append(r.log, e)
	}}
}

func (r *rig) sound(id string) { r.state.Sound(r.now(), audio.Request{ID: id, Name: id, Volume: 1}) }
func (r *rig) bark(id string)  { r.state.Bark(r.now(), audio.Request{ID: id, Name: id, Volume: 1}) }

func (r *rig) music(id string, layers ...string) {
	r.state.Music(r.now(), audio.MusicRequest{ID: id, Layers: layers})
}

func (r *rig) musicOn(sync string, fade units.Time, id string, layers ...string) {
	r.state.Music(r.now(), audio.MusicRequest{ID: id, Layers: layers, Sync: sync, Fade: &fade})
}

func (r *rig) slow(m cinema.SlowMotion) { r.clock = r.clock.Slowed(r.tick, m) }

// run plays until the open tick is the first at a show time or after it.
func (r *rig) run(until units.Time) {
	for r.time() < until {
		r.state.Settle(r.now(), r.room)
		if r.settled != nil {
			r.settled()
		}
		r.out = r.mixer.Append(r.out, &r.state, r.clock, r.from)
		r.tick++
		r.state.Expire(r.now())
	}
}

// heard runs to a show time, ends the show, and returns each channel with sample 0 at show time 0.
func (r *rig) heard(until units.Time) (left, right []float32) {
	r.run(until)
	out := r.mixer.Flush(r.out)[2*audio.Lookahead:]
	for i := 0; i < len(out); i += 2 {
		left, right = append(left, out[i]), append(right, out[i+1])
	}
	return left, right
}

// value runs to a show time and reads a named value there.
func (r *rig) value(name string, at units.Time) trace.Value {
	r.run(at)
	state := r.state.Clone()
	now := r.now()
	now.Log = func(trace.Entry) {}
	state.Settle(now, r.room)
	readings := audio.Readings()
	i := slices.IndexFunc(readings, func(v trace.Reading[audio.At]) bool { return v.Name == name })
	return readings[i].Read(audio.At{State: &state, Time: at})
}

// wantLog checks an event's verdicts, each written as "time id result".
func (r *rig) wantLog(t *testing.T, event string, want ...string) {
	t.Helper()
	var got []string
	for _, e := range r.log {
		if e.Event == event {
			got = append(got, e.Time.String()+" "+e.ID+" "+e.Result)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s verdicts:\n got %q\nwant %q", event, got, want)
	}
}

func near[T float32 | float64](t *testing.T, what string, got T, want, within float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= within) {
		t.Errorf("%s is %.6g, want %.6g within %g", what, got, want, within)
	}
}

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }

// height returns the amplitude of one frequency in 48 kHz samples that hold a whole number of its cycles.
func height(samples []float32, hertz float64) float64 {
	var total complex128
	for i, x := range samples {
		total += cmplx.Rect(float64(x), 2*math.Pi*hertz*float64(i)/units.SampleRate)
	}
	return 2 * cmplx.Abs(total) / float64(len(samples))
}

// impurity returns the level of all but one frequency against that frequency, in decibels.
func impurity(samples []float32, hertz float64) float64 {
	power, wanted := 0.0, math.Pow(height(samples, hertz), 2)/2
	for _, x := range samples {
		power += float64(x) * float64(x) / float64(len(samples))
	}
	return 10 * math.Log10(math.Abs(power-wanted)/wanted)
}

// steepest returns the largest difference between neighbours, which a click raises.
func steepest(samples []float32) (step float64) {
	for i := 1; i < len(samples); i++ {
		step = max(step, math.Abs(float64(samples[i]-samples[i-1])))
	}
	return step
}

func peak(samples []float32) float64 { return float64(max(slices.Max(samples), -slices.Min(samples))) }
