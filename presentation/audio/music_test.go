package audio_test

import (
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// At 130 beats a minute no line falls on a tick. The files are flat, and two bars long.
const (
	score = `
music:
	a: {bpm: 130, layers: {bed: {file: left.wav, volume: 0.6}, top: {file: right.wav, volume: 0.7}}}
	b: {transition: 1.25s, layers: {bed: {file: right.wav}}}
`
	twoBars = 177231
)

func scoreRig(t *testing.T) *rig {
	half, none := slices.Repeat([]float32{0.5}, twoBars), make([]float32, twoBars)
	return newRig(t, score, files{"left.wav": wav(48000, half, none), "right.wav": wav(48000, none, half)})
}

func TestMusicStartsAtOnceAndChangesOverItsTransition(t *testing.T) {
	r := scoreRig(t)
	r.music("a", "bed")
	near(t, "the first volume", r.value("music.volume", 0).Number, 0.6, 1e-9)
	r.run(second)
	r.music("a", "bed", "top")
	near(t, "halfway up", r.value("music.volume", 2*second).Number, 0.8, 1e-9)
	near(t, "with both layers", r.value("music.volume", 3*second).Number, 1, 1e-9)
	r.music("a")
	r.music("nothing", "bed")
	near(t, "halfway out", r.value("music.volume", 4*second).Number, 0.5, 1e-9)
	left, right := r.heard(5100 * ms)
	near(t, "the first sample", left[0], 0.5*0.6, 1e-6)
	near(t, "the bed, scaled down", left[3*second], 0.5*0.6/1.3, 1e-6)
	near(t, "the top, scaled down", right[3*second], 0.5*0.7/1.3, 1e-6)
	near(t, "the end", peak(left[5*second:]), 0, 0)
	r.wantLog(t, "music", "0s a started", "1s a changed", "3s a stopped", "3s nothing unknown_music")
}

func TestOtherMusicCrossFades(t *testing.T) {
	r := scoreRig(t)
	r.music("a", "bed")
	r.run(second)
	r.music("b", "bed")
	if got := r.value("music.id", second).Text; got != "b" {
		t.Errorf("music.id is %q, want b", got)
	}
	left, right := r.heard(2500 * ms)
	near(t, "the old, halfway", left[1625*ms], 0.15, 1e-5)
	near(t, "the new, halfway", right[1625*ms], 0.25, 1e-5)
	near(t, "the old, afterwards", peak(left[2250*ms:]), 0, 0)
	r.wantLog(t, "music", "0s a started", "1s a stopped", "1s b started")
}

func TestChangeLandsOnItsLine(t *testing.T) {
	for _, c := range []struct {
		name, sync, music, layer string
		asked, line              units.Time
	}{
		{"now", "now", "a", "top", 500 * ms, 500 * ms},
		{"next beat", "beat", "a", "top", 500 * ms, 44308},
		{"next bar", "bar", "a", "top", 500 * ms, 88615},
		{"in the loop's last bar", "bar", "a", "top", 3 * second, twoBars},
		{"in the loop's last tick", "bar", "a", "top", twoBars / 800 * 800, twoBars},
		{"on a line", "beat", "a", "top", 6 * second, 6 * second},
		{"to other music", "bar", "b", "bed", 3 * second, twoBars},
	} {
		r := scoreRig(t)
		r.music("a", "bed")
		r.run(c.asked)
		r.musicOn(c.sync, 0, c.music, c.layer)
		left, right := r.heard(c.line + 100*ms)
		if got := units.Time(slices.IndexFunc(right, func(x float32) bool { return x != 0 })) - 1; got != c.line {
			t.Errorf("%s: the change begins at sample %d, want %d", c.name, got, c.line)
		}
		near(t, c.name+": the old layer on the line", left[c.line], 0.3, 1e-6)
		near(t, c.name+": the steepest step", steepest(left), 0.3/240, 1e-5)
	}
}

func TestLaterRequestReplacesAWaitingOne(t *testing.T) {
	r := scoreRig(t)
	r.music("a", "bed")
	r.run(500 * ms)
	r.musicOn("bar", 0, "b", "bed")
	r.run(second)
	r.music("a", "bed")
	left, right := r.heard(4 * second)
	near(t, "the bed's lowest", slices.Min(left), 0.3, 1e-6)
	near(t, "the cancelled music", peak(right), 0, 0)
}

func TestTwoChangesInOneTickDoNotClick(t *testing.T) {
	r := scoreRig(t)
	r.music("a", "bed")
	r.run(second)
	r.musicOn("now", 0, "a", "top")
	r.music("a", "bed", "top")
	left, _ := r.heard(2 * second)
	near(t, "the steepest step", steepest(left), 0, 0.3/240)
}

// The layers are opposites, in files of different lengths, so they cancel only while they are sample-locked.
func TestLayersStayInPhase(t *testing.T) {
	for _, rate := range []int{48000, 44100} {
		r := newRig(t, "music: {m: {layers: {up: {file: up.wav, volume: 0.5}, down: {file: down.wav, volume: 0.5}}}}",
			files{"up.wav": wav(rate, sine(rate, 3330, 0.5, rate/10)), "down.wav": wav(rate, sine(rate, 3330, -0.5, rate*3/10))})
		r.music("m", "up")
		r.run(250 * ms)
		r.musicOn("now", 0, "m", "up", "down")
		left, _ := r.heard(second)
		near(t, "one layer", peak(left[:250*ms]), 0.25, 1e-3)
		near(t, "both layers", peak(left[260*ms:]), 0, 1e-6)
	}
}

func TestLayersAreInPlaceTwoHoursIn(t *testing.T) {
	a, b := sine(48000, 317, 0.5, 1001), sine(48000, 1013, 0.5, 4999)
	r := newRig(t, "music: {m: {layers: {a: {file: a.wav, volume: 0.5}, b: {file: b.wav, volume: 0.5}}}}",
		files{"a.wav": wav(48000, a), "b.wav": wav(48000, b)})
	r.music("m", "a")
	r.run(250 * ms)
	r.music("m", "a", "b")
	r.run(500 * ms)
	r.mixer.Reset()
	r.tick, r.from, r.out = (7200 * second).Ticks(), 7200*second+123, nil
	left, _ := r.heard(r.from + 200*ms)
	for i, x := range left {
		if at := int(r.from) + i; x != a[at%len(a)]/2+b[at%len(b)]/2 {
			t.Fatalf("frame %d after the seek is not the sum of the layers", i)
		}
	}
}
