package presentation

import (
	"slices"
	"testing"
)

func TestASoundtrackHasTheSamplesOfAShow(t *testing.T) {
	const scene = `
cell: stealth
duration: 1.5s
stage: {reverb: hall}
actors: [{id: mara, kind: operative, pos: [4, 4], player: true}]
script:
  - {at: 0s, do: sound, id: door.open, pos: [6, 4]}
  - {at: 0.2s, do: bark, id: director.takedown-2}
  - {at: 0.5s, do: slowmo, id: showdown, hold: 0.2s}
`
	want := rest(NewShow(load(t, scene)))
	track := NewSoundtrack(load(t, scene)) // loaded again, so that it decodes in its own way
	defer track.Close()
	var got []float32
	block := make([]float32, 1234)
	for n := track.Read(block); n > 0; n = track.Read(block) {
		got = append(got, block[:n]...)
	}
	if slices.Max(want) < 0.01 || !slices.Equal(got, want) {
		t.Errorf("its %d samples are not the show's %d, which reach %v", len(got), len(want), slices.Max(want))
	}
}

func TestASoundtrackCanBeClosedBeforeItsEnd(t *testing.T) {
	track := NewSoundtrack(load(t, "cell: stealth\nduration: 7200s\n"))
	if n := track.Read(make([]float32, 100)); n != 100 {
		t.Errorf("read %d samples of 100", n)
	}
	track.Close()
}

// BenchmarkSoundtrack is all that recording a WAV does short of writing it: loading, running, decoding and mixing.
func BenchmarkSoundtrack(b *testing.B) {
	for _, name := range []string{"tactical", "stealth", "tactics", "arpg", "rts", "arcade"} {
		b.Run(name, func(b *testing.B) {
			block, made := make([]float32, 1600), Time(0)
			for b.Loop() {
				s, err := Load(name, Options{})
				if err != nil {
					b.Fatal(err)
				}
				track := NewSoundtrack(s)
				for n := track.Read(block); n > 0; n = track.Read(block) {
					made += Time(n / 2)
				}
				track.Close()
			}
			b.ReportMetric(made.Seconds()/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
