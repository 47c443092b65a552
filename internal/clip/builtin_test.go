package clip

import (
	"io/fs"
	"math"
	"path"
	"testing"

	"github.com/v4preview/v4preview/assets"
	"github.com/v4preview/v4preview/internal/quickvorbis"
)

// The library would take half a minute over the whole pack, so it reads the first file to have each set of tables.
func TestBuiltInVorbisDecodesAsTheLibraryDoes(t *testing.T) {
	met := map[string]bool{}
	compare := func(name string, data []byte) {
		headers := firstPackets(data, vorbisHeaders)
		if quickvorbis.New(headers[0], headers[2]) == nil {
			t.Errorf("%s would be left to the library", name)
		}
		if met[string(headers[2])] {
			return
		}
		met[string(headers[2])] = true
		want := decoded(t, data)
		got, err := DecodeBuiltIn(data)
		if err != nil || len(got.Samples) != len(want.Samples) {
			t.Fatalf("%s is not %d samples long: %v", name, len(want.Samples), err)
		}
		for i, v := range got.Samples {
			if !(math.Abs(float64(v-want.Samples[i])) < 1e-6) { // -120 dB
				t.Fatalf("%s: sample %d is %v, want %v", name, i, v, want.Samples[i])
			}
		}
	}
	compare("tones", tones)
	err := fs.WalkDir(assets.Pack, "pack", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".ogg" {
			return err
		}
		data, err := assets.Pack.ReadFile(name)
		compare(name, data)
		return err
	})
	if err != nil || len(met) < 3 {
		t.Errorf("met %d sets of tables: %v", len(met), err)
	}
}

func BenchmarkDecodeVorbis(b *testing.B) {
	data, _ := assets.Pack.ReadFile("pack/music/rts-combat.ogg")
	for name, trusted := range map[string]bool{"library": false, "built-in": true} {
		b.Run(name, func(b *testing.B) {
			samples := 0
			for b.Loop() {
				c, err := decode(data, trusted)
				if err != nil {
					b.Fatal(err)
				}
				samples += len(c.Samples)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(samples), "ns/sample")
		})
	}
}
