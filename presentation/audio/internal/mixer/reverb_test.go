package mixer

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

func court() Acoustics {
	return Acoustics{
		Tail: 1, Early: 0.5, Predelay: 700, Decay: units.Second / 5, Bass: 1, Treble: 0.5, Size: 9, LowCut: 100, HighCut: 9000, Width: 1,
		Echoes: []Echo{{3000, [2]float64{0.3, 0.1}}},
	}
}

// reverberate returns the left channel of what a Reverb makes of mono input, in blocks of the sizes that cut gives.
func reverberate(r *Reverb, room *Room, input []float32, cut func() int) (left []float32) {
	for len(input) > 0 {
		var in, out Stereo
		frames := copy(in[0][:cut()], input)
		in[1], input = in[0], input[frames:]
		r.Add(&out, &in, frames, room)
		left = append(left, out[0][:frames]...)
	}
	return left
}

func wholeBlocks() int { return Block }

func TestReverbIsTheSameHoweverBlocksFall(t *testing.T) {
	room := NewRoom(court())
	input := make([]float32, 2*room.rings)
	input[7], input[900], input[room.rings+2000] = 1, -0.5, 1 // the last wakes it again
	want := reverberate(new(Reverb), room, input, wholeBlocks)
	for s := range seed.Seed(5) {
		got := reverberate(new(Reverb), room, input, func() int { s = s.With(0); return 1 + s.Below(Block) })
		if !slices.Equal(got, want) {
			t.Fatal("uneven blocks change the samples")
		}
	}
	if asleep := want[900+room.rings:][:1000]; slices.Max(asleep) != 0 || slices.Min(asleep) != 0 {
		t.Error("it does not fall asleep")
	}
	if last := want[room.rings-1000 : room.rings]; slices.Max(last) > 1e-7 || slices.Max(last) == slices.Min(last) {
		t.Errorf("it falls asleep at a level of %g", slices.Max(last))
	}
}

func TestReverbOutlivesBadSamples(t *testing.T) {
	room, clean := NewRoom(court()), make([]float32, 9000)
	clean[0] = 1
	spoiled := slices.Clone(clean)
	copy(spoiled[10:], []float32{float32(math.NaN()), float32(math.Inf(1)), -math.MaxFloat32, 1e-42})
	if !slices.Equal(reverberate(new(Reverb), room, spoiled, wholeBlocks), reverberate(new(Reverb), room, clean, wholeBlocks)) {
		t.Error("samples that are not numbers, or are out of all range, do not count as silence")
	}
}

func TestReverbHoldsNoDenormals(t *testing.T) {
	a := court()
	a.Decay, a.Treble = 2*units.Second, 0.2
	r, room := new(Reverb), NewRoom(a)
	input := make([]float32, room.rings-1)
	input[0] = 2 * faintest
	reverberate(r, room, input, wholeBlocks)
	held := slices.Concat(r.damped[:], r.bass[:], r.air[0][:], r.far[:], r.scatter[0][:], r.scatter[2][:], r.direct[0][:], r.diffuse[3][:], r.loop[5][:])
	for _, x := range slices.Concat(r.lows[0][:], r.highs[0][:]) {
		held = append(held, float32(x))
	}
	if i := slices.IndexFunc(held, func(x float32) bool { return x != 0 && abs(x) < 1e-34 }); i >= 0 || r.awake != 1 {
		t.Errorf("memory %d is close to denormal, with %d frames to stay awake", i, r.awake)
	}
}

func TestEveryRoomFitsAndDiesAway(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		between := func(name string, lo, hi float64) float64 { return rapid.Float64Range(lo, hi).Draw(t, name) }
		a := court()
		a.Decay, a.Predelay = units.FromSeconds(between("decay", 0.1, 10)), units.FromSeconds(between("predelay", 0, 0.25))
		a.Bass, a.Treble, a.Size = between("bass", 0.5, 2), between("treble", 0.2, 1), between("size", 1, 100)
		room := NewRoom(a)
		for i, l := range room.loop {
			if l.delay >= loopFrames || room.diffuse[i].delay >= diffuseFrames || max(room.spread[i].delay, room.early[i%2][i/2].delay) >= inputFrames {
				t.Fatalf("line %d is longer than its ring", i)
			}
			for hertz := 1.0; hertz < 24000; hertz *= 1.3 {
				pass := complex(float64(l.gain/(1-l.keep)), 0) * onePole(float64(l.keep), hertz) * (1 + complex(float64(l.bass), 0)*onePole(keepAt(bassCorner), hertz))
				if fallen := -20 * math.Log10(cmplx.Abs(pass)) * float64(room.rings) / float64(l.delay); !(fallen > 85) {
					t.Fatalf("%.0f Hz has fallen by only %.1f dB in line %d when the room falls asleep", hertz, fallen, i)
				}
			}
		}
	})
}

func BenchmarkReverb(b *testing.B) {
	a := court()
	a.Decay, a.Echoes = 2*units.Second, slices.Repeat(a.Echoes, 4)
	r, room := new(Reverb), NewRoom(a)
	var in, out Stereo
	in[0][0] = 1
	for b.Loop() {
		r.Add(&out, &in, Block, room)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/Block, "ns/frame")
}
