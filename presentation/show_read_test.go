package presentation

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// eventful has all that makes the mixer remember: a reverb, changes of music, a duck, and the limiter in slow motion.
var eventful = strings.Replace(brief, "stage: {", "stage: {reverb: harbour, ", 1) + `
  - {at: 0s, do: music, id: stealth, layers: [bed]}
  - {at: 0.7s, do: music, id: stealth, layers: [bed, combat], sync: beat, fade: 0.3s}
  - {at: 1s, do: bark, id: mara.lamp, actor: mara}
  - {at: 1.9s, do: sound, id: thunder, volume: 16}
  - {at: 4s, do: music, id: stealth, layers: [], fade: 1s}
`

func TestTheSamplesAreTheSameAtAnyBlockSize(t *testing.T) {
	s := load(t, eventful)
	want := rest(NewShow(s))
	if slices.Max(want) < 0.8 {
		t.Fatal("the limiter has nothing to do")
	}
	for seed := range 5 {
		sizes := rapid.SliceOfN(rapid.OneOf(rapid.IntRange(2, 700), rapid.IntRange(2, 200_000)), 1, 6).Example(seed)
		if seed == 0 {
			sizes = []int{2}
		}
		show, got, read := NewShow(s), make([]float32, len(want)+200_000), 0
		for i := 0; !show.Ended(); i++ {
			size := sizes[i%len(sizes)]
			n := show.Read(got[read : read+size])
			if read += n; (n != size&^1 && !show.Ended()) || show.Time() != Time(read/2) || show.Frame().Time() != show.Time() {
				t.Fatalf("a block of %d took %d samples, to %d in all, and left the playhead at %d and its frame at %d", size, n, read, show.Time(), show.Frame().Time())
			}
		}
		if !slices.Equal(got[:read], want) {
			t.Errorf("blocks of %v give other samples than whole ticks", sizes)
		}
	}
}

func TestBlockSizesMakeNoDifferenceAfterASeek(t *testing.T) {
	s := load(t, eventful, "spatial=binaural")
	whole, divided, length := NewShow(s), NewShow(s), s.Outline().Length
	rapid.Check(t, func(t *rapid.T) {
		at := Time(rapid.OneOf(rapid.Int64Range(0, int64(length)), rapid.Int64Range(int64(length)-2000, int64(length))).Draw(t, "at"))
		whole.Seek(at)
		divided.Seek(at)
		var got []float32
		asked := 0
		for _, frames := range rapid.SliceOfN(rapid.IntRange(0, 900), 1, 8).Draw(t, "blocks") {
			block := make([]float32, 2*frames)
			got, asked = append(got, block[:divided.Read(block)]...), asked+len(block)
		}
		want := make([]float32, asked)
		if want = want[:whole.Read(want)]; !slices.Equal(got, want) || len(got) != min(asked, 2*int(length-at)) {
			t.Fatalf("%d samples in blocks differ from the %d in one", len(got), len(want))
		}
	})
}

func TestReadingWithinATickAllocatesNothing(t *testing.T) {
	s := load(t, eventful+"  - {at: 0.5s, do: slowmo, to: 0.05, hold: 5s}\n")
	s.Preload()
	show, block := NewShow(s), make([]float32, 2*100*units.Millisecond)
	show.Seek(Second)
	show.Advance(nil)
	if n := testing.AllocsPerRun(1, func() { show.Read(block) }); n != 0 || slices.Max(block) == 0 {
		t.Errorf("100 ms take %v allocations, and peak at %v", n, slices.Max(block))
	}
}

// However the player dithers, only the last input for a tick counts, and the show is what its scene then plays.
func TestASteeredShowSoundsLikeItsReplay(t *testing.T) {
	s := load(t, `{cell: stealth, duration: 1s, actors: [{id: a, pos: [9, 9], player: true}], script: [{at: 0.5s, do: slowmo, to: 0.3, hold: 0.2s}]}`)
	inputs := rapid.SampledFrom([]engine.Input{
		{Mode: engine.FromShoulder},
		{Mode: engine.FromShoulder, Move: units.Vec{X: units.Metre}, Held: []string{"sprint"}},
		{Mode: engine.FromEyes, Yaw: 40 * units.Degree, Held: []string{"fire"}},
	})
	rapid.Check(t, func(t *rapid.T) {
		show := NewShow(s)
		var got []float32
		for !show.Ended() {
			for _, in := range rapid.SliceOfN(inputs, 0, 2).Draw(t, "inputs") {
				show.Steer(in)
			}
			block := make([]float32, 2*rapid.IntRange(200, 1200).Draw(t, "frames"))
			got = append(got, block[:show.Read(block)]...)
		}
		if end, _ := show.Frame().Worlds(); end.Hash() != finalHash(show.Scene()) || !slices.Equal(got, rest(NewShow(show.Scene()))) {
			t.Fatal("the replay has another hash or another sound")
		}
	})
}

func TestInputIsHeardFromTheNextTick(t *testing.T) {
	show := NewShow(load(t, `{cell: tactical, duration: 2s, settings: {mute: [ui, foley]}, actors: [{id: a, pos: [9, 9], player: true}]}`))
	show.Seek(Second + 100)
	tick := show.Steer(engine.Input{Mode: engine.FromEyes, Held: []string{"fire"}})
	onset := Time(slices.IndexFunc(rest(show), func(x float32) bool { return x != 0 }) / 2)
	if wait := Second + 100 + onset - tick.Time(); tick != 61 || wait < 0 || wait > 2*units.Millisecond {
		t.Errorf("the shot is in tick %d, and is heard %d frames into it", tick, wait)
	}
}

func TestATapOutlivesAChangeOfItsTicksInput(t *testing.T) {
	show := NewShow(load(t, brief))
	show.Tap(1, 0) // before any Steer
	tick := show.Steer(engine.Input{Mode: engine.FromEyes})
	show.Tap(2, 5*units.Millisecond)
	show.Steer(engine.Input{Mode: engine.FromEyes, Yaw: units.Degree})
	show.Advance(nil)
	take := show.Scene().take
	if taps := take.TapsAt(tick); len(taps) != 1 || taps[0].Lane != 2 || taps[0].Heard != 5*units.Millisecond || take.At(tick).Yaw != units.Degree {
		t.Errorf("the tick has the taps %v and the input %v", taps, take.At(tick))
	}
}
