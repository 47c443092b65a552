package audio_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// answer returns what a reverb adds to a click at the listener, scaled so that the click itself has an energy of 1.
func answer(t *testing.T, entry string, length units.Time) (left, right []float32) {
	t.Helper()
	r := rigUnder(library(t, "sounds: {s: {file: s.wav}}\nreverbs: {r: "+entry+"}", files{"s.wav": click()}), audio.Settings{}, "r")
	r.onMara("s")
	left, right = r.heard(length)
	left[0], right[0] = 0, 0
	for i := range left {
		left[i], right[i] = 4*left[i], 4*right[i]
	}
	return left, right
}

// octave keeps about an octave around a frequency.
func octave(samples []float32, hertz float64) []float32 {
	sin, cos := math.Sincos(2 * math.Pi * hertz / units.SampleRate)
	alpha, out := sin/2, slices.Clone(samples)
	for range 4 {
		var x1, x2, y1, y2 float64
		for i, x := range out {
			y := (alpha*(float64(x)-x2) + 2*cos*y1 - (1-alpha)*y2) / (1 + alpha)
			x1, x2, y1, y2, out[i] = float64(x), x1, y, y1, float32(y)
		}
	}
	return out
}

// decayTime returns T30 in seconds: twice the time in which the energy still to come falls from -5 to -35 dB.
func decayTime(left, right []float32) float64 {
	total := energy(left, right)
	var fallen [2]int
	for i, rest := 0, total; rest > total*math.Pow(10, -3.5); i++ {
		if rest -= energy(left[i:i+1], right[i:i+1]); rest > total*math.Pow(10, -0.5) {
			fallen[0] = i
		}
		fallen[1] = i
	}
	return 2 * units.Time(fallen[1]-fallen[0]).Seconds()
}

func TestEveryBuiltInTailIsAsItsEntryAsks(t *testing.T) {
	reverbs := content.Section[audio.Reverb](content.BuiltIn(), "reverbs")
	for _, id := range slices.DeleteFunc(slices.Clone(reverbs.IDs), func(id string) bool { return id == "none" }) {
		entry := reverbs.Get(id)
		left, right := answer(t, "{like: "+id+", early: -120dB, echoes: [], width: 1, low_cut: 20, high_cut: 20000}", entry.Decay*3/2)
		report := id
		for _, band := range []struct{ hertz, scale, within float64 }{{125, entry.Bass, 0.15}, {1000, 1, 0.06}, {8000, entry.Treble, 0.2}} {
			got, want := decayTime(octave(left, band.hertz), octave(right, band.hertz)), entry.Decay.Seconds()*band.scale
			near(t, fmt.Sprintf("%s: the decay at %v Hz", id, band.hertz), got, want, want*band.within)
			report += fmt.Sprintf(", %.2f s of %.2f", got, want)
		}
		level := decibels(energy(octave(left, 1000), octave(right, 1000))/energy(octave(slices.Concat([]float32{1}, make([]float32, 4800)), 1000))) / 2
		near(t, id+": the level at 1 kHz", level, entry.Tail.Float(), 1)
		near(t, id+": the correlation of the channels", product(left, right)/math.Sqrt(energy(left)*energy(right)), 0, 0.1)

		// In a dense tail, as in noise, 32% of the samples lie beyond one standard deviation. Separate echoes have far fewer.
		window, beyond := left[entry.Predelay+entry.Decay/8:][:20*ms], 0.0
		for _, x := range window {
			if float64(x*x) > energy(window)/float64(len(window)) {
				beyond += 1 / float64(len(window))
			}
		}
		near(t, id+": the density of echoes", beyond, 0.317, 0.06)
		t.Logf("%s, %+.1f dB", report, level-entry.Tail.Float())
	}
}

func TestTheTailDoesNotRing(t *testing.T) {
	// The spectrum of noise spreads by 5.6 dB. Modes that stand apart spread it further, and raise peaks.
	for _, entry := range []string{"{like: bunker, treble: 1, bass: 1}", "{like: hall, treble: 1, bass: 1}", "{like: tunnel, treble: 1, bass: 1}"} {
		left, _ := answer(t, entry, second)
		var mean, square, highest float64
		const bins = 400
		for bin := range bins {
			level := decibels(height(left[500*ms:], 800+2.7*float64(bin))) + 200
			mean, square, highest = mean+level/bins, square+level*level/bins, max(highest, level)
		}
		near(t, entry+": the spread of the late spectrum", math.Sqrt(square-mean*mean), 5.6, 1.2)
		near(t, entry+": its highest peak", highest-mean, 11, 3.5)
	}
}

func TestThePartsOfAReverbComeOnTime(t *testing.T) {
	heardAt := func(samples []float32) float64 {
		return float64(slices.IndexFunc(samples, func(x float32) bool { return math.Abs(float64(x)) > 1e-6 })) / float64(ms)
	}
	left, right := answer(t, "{early: -120dB, predelay: 80ms, width: 0}", second)
	near(t, "the start of the tail, in ms", heardAt(left), 82, 2)
	near(t, "a width of 0", product(left, right)/energy(left), 1, 1e-5)

	left, right = answer(t, "{tail: -120dB, early: -6dB, size: 34.3, low_cut: 20, high_cut: 20000}", second)
	near(t, "the first reflection, in ms", heardAt(left), 26, 6)
	near(t, "the reflections' level", decibels(energy(left, right))/2, -6.7, 0.3) // less what is above 20 kHz

	left, right = answer(t, "{tail: -120dB, early: -120dB, low_cut: 20, echoes: [{at: 400ms, gain: -12dB, pan: 1}]}", second)
	near(t, "the echo, in ms", heardAt(right), 400, 0.1)
	near(t, "the echo on the left", peak(left), 0, 1e-9)
	near(t, "the echo's level at 200 Hz", decibels(height(right, 200)*float64(len(right))/2), -12, 0.1)
}

// sent returns the energy of the reverb of a burst of noise, and of the burst.
func sent(t *testing.T, sections string, play func(*rig)) (wet, dry float64) {
	t.Helper()
	r := rigUnder(library(t, sections+"\nreverbs: {r: {early: -120dB, predelay: 250ms, decay: 0.3s}}",
		files{"s.wav": wav(units.SampleRate, octave(hiss(50*ms), 200)), "long.wav": flat(0, 2*second)}), audio.Settings{}, "r")
	play(r)
	start := r.time()
	left, right := r.heard(start + second)
	return energy(left[start+200*ms:], right[start+200*ms:]), energy(left[start:start+200*ms], right[start:start+200*ms])
}

func TestWhatIsSentToTheReverb(t *testing.T) {
	const plain = "sounds: {s: {file: s.wav}}"
	at := func(place room) func(*rig) { return func(r *rig) { r.room = place; r.onMara("s") } }
	nearWet, nearDry := sent(t, plain, at(room{}))
	for _, c := range []struct {
		name, sections string
		play           func(*rig)
		wet, dry       float64
	}{
		{"at half its radius", plain, at(room{mara: units.Vec{X: 10000}}), 0.875, 0.5},
		{"at nine tenths", plain, at(room{mara: units.Vec{X: 18000}}), 0.271, 0.1},
		{"at its radius", plain, at(room{mara: units.Vec{X: 20000}}), 0, 0},
		{"behind two walls", plain, at(room{occlusion: 0.75}), 0.49, 0.245},
		{"with half the send", "sounds: {s: {file: s.wav, reverb: 0.5}}", at(room{}), 0.5, 1},
		{"as a bark", "barks: {a.b: {file: s.wav}}",
			func(r *rig) { r.state.Bark(r.now(), audio.Request{ID: "a.b", Actor: "mara", Volume: 1}) }, 0.6, 1},
		{"unplaced", plain, func(r *rig) { r.sound("s") }, 0, math.Sqrt2},
		{"on a lowered bus", plain + "\nbuses: {sfx: {gain: -20dB}}", at(room{}), 0.1, 0.1},
		{"under a callout", plain + "\nbarks: {a.b: {file: long.wav, critical: true}}",
			func(r *rig) { r.bark("a.b"); r.run(100 * ms); r.onMara("s") }, 0.562, 0.562},
	} {
		wet, dry := sent(t, c.sections, c.play)
		near(t, c.name+", the reverb", math.Sqrt(wet/nearWet), c.wet, c.wet/50)
		near(t, c.name+", the sound", math.Sqrt(dry/nearDry), c.dry, c.dry/50)
	}
}

func TestSlowMotionDarkensTheSend(t *testing.T) {
	l := library(t, "sounds: {fast: {file: fast.wav, loop: true}, slow: {file: slow.wav, loop: true}}",
		files{"fast.wav": tone(3000, 0.1, second), "slow.wav": tone(12000, 0.1, second)})
	level := func(id string, speed float64) float64 {
		r := rigUnder(l, audio.Settings{}, "room")
		r.slow(cinema.SlowMotion{To: speed, Hold: 2 * second})
		r.onMara(id)
		left, _ := r.heard(second)
		return decibels(height(left[900*ms:second], 3000))
	}
	// The sound and its reverb fall together, by what a pole at 1 kHz takes from 3 kHz.
	near(t, "3 kHz at a quarter speed", level("slow", 0.25)-level("fast", 1), -10, 0.2)
}

func TestSpaceAllocatesNothingAndIsTheSameAfterASeek(t *testing.T) {
	l := busyLibrary(t)
	through := rigUnder(l, audio.Settings{Spatial: audio.Binaural, Voices: 3}, "room")
	through.improvise(3, 40)
	sought := *through
	sought.state, sought.mixer, sought.out, sought.from = through.state.Clone(), audio.NewMixer(), nil, through.time()+333
	sought.log = slices.Clone(through.log)
	through.improvise(3, 120)
	sought.improvise(3, 120)
	for i, want := range through.out[2*(sought.from+second):] {
		if got := sought.out[2*int(second)+i]; !(math.Abs(float64(got-want)) < 1e-7) {
			t.Fatalf("frame %d, a second after the seek, is %v, want %v", i/2, got, want)
		}
	}
	dst := make([]float32, 0, 2*second)
	through.settled = func() {
		if n := testing.AllocsPerRun(1, func() { through.mixer.Append(dst, &through.state, through.clock, 0) }); n != 0 {
			t.Errorf("%v allocations at tick %d", n, through.tick)
		}
	}
	through.improvise(3, 140)
}

func TestResetForgetsTheTail(t *testing.T) {
	r := rigUnder(library(t, "sounds: {s: {file: s.wav}}", files{"s.wav": click()}), audio.Settings{}, "cave")
	r.onMara("s")
	r.run(200 * ms)
	r.mixer.Reset()
	left, _ := r.heard(400 * ms)
	near(t, "after the reset", peak(left[200*ms:]), 0, 0)
	if peak(left[100*ms:190*ms]) == 0 || r.value("mix.reverb", 400*ms).String() != "cave" {
		t.Error("there was no tail of the cave to forget")
	}
}

func TestBadReverbs(t *testing.T) {
	for entry, want := range map[string]string{
		"{decay: 30s}":                     "decay must be from 0.1s to 10s, not 30s",
		"{echoes: [{at: 2s, gain: -9dB}]}": "at must be from 10ms to 1.25s",
		"{echoes: [{at: 0.2s}]}":           "gain",
		"{echoes: [" + strings.Repeat("{at: 1s, gain: -9dB},", 9) + "]}": "has 9 echoes, and the limit is 8",
	} {
		if _, err := load(t, "reverbs: {r: "+entry+"}", nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", entry, err, want)
		}
	}
}
