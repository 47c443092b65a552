package main

import (
	"io/fs"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

func builtIn[T any](t testing.TB, section string) content.Table[T] {
	src := content.BuiltIn()
	table := content.Section[T](src, section)
	if err := src.Err(); err != nil || len(table.IDs) == 0 {
		t.Fatalf("%d %s: %v", len(table.IDs), section, err)
	}
	return table
}

// sources returns the music that assets/sources defines.
func sources(t *testing.T) map[string]*score {
	files, _ := filepath.Glob(filepath.Join("../..", sourceDir, "*.yaml"))
	all, err := readSources(files)
	if err != nil {
		t.Fatal(err)
	}
	music := map[string]*score{}
	for _, s := range all {
		maps.Copy(music, s.Music)
	}
	return music
}

func decoded(t *testing.T, p yamldoc.Path) *clip.Clip {
	data, err := p.File.Read(4)
	if err != nil {
		t.Fatal(err)
	}
	c, err := clip.Decode(data)
	if err != nil {
		t.Fatalf("%s: %v", p.File.Name, err)
	}
	return c
}

func rms(x []float32) float64 {
	var sum float64
	for _, v := range x {
		sum += float64(v) * float64(v)
	}
	return math.Sqrt(sum / float64(len(x)))
}

func decibels(v float64) float64 { return 20 * math.Log10(v) }

func checkLevels(t *testing.T, c *clip.Clip) {
	t.Helper()
	checkLevelsWithin(t, c, -45, -1)
}

func checkLevelsWithin(t *testing.T, c *clip.Clip, leastRMSdB, mostPeakdB float64) {
	t.Helper()
	var sum float64
	for _, v := range c.Samples {
		sum += float64(v)
	}
	level, peak := decibels(rms(c.Samples)), decibels(float64(max(slices.Max(c.Samples), -slices.Min(c.Samples))))
	if offset := sum / float64(len(c.Samples)); level < leastRMSdB || peak > mostPeakdB || math.Abs(offset) > 0.003 {
		t.Errorf("RMS is %.1f dB, peak %.1f dB and offset %.4f", level, peak, offset)
	}
}

// checkEnd fails if a one-shot is cut off while it still sounds.
func checkEnd(t *testing.T, c *clip.Clip) {
	t.Helper()
	if level := decibels(rms(c.Samples[len(c.Samples)-240*c.Channels:])); level > -55 {
		t.Errorf("its last 5 ms are at %.0f dB", level)
	}
}

// checkSeam fails if the step from a loop's end to its start stands out from those around it, or the level drops.
func checkSeam(t *testing.T, c *clip.Clip) {
	t.Helper()
	checkSeamWithin(t, c, 20*units.Millisecond)
}

func checkSeamWithin(t *testing.T, c *clip.Clip, either units.Time) {
	t.Helper()
	n := int(either) * c.Channels
	x := slices.Concat(c.Samples[len(c.Samples)-n:], c.Samples[:n])
	var across, around float32
	for i := c.Channels; i < len(x); i++ {
		if step := max(x[i]-x[i-c.Channels], x[i-c.Channels]-x[i]); i >= n && i < n+c.Channels {
			across = max(across, step)
		} else {
			around = max(around, step)
		}
	}
	if change := decibels(rms(x[n:]) / rms(x[:n])); across > around || change < -6 {
		t.Errorf("the seam steps by %.4f among steps up to %.4f, and the level changes by %.1f dB", across, around, change)
	}
}

func TestStemsLoopInStepWithTheirScore(t *testing.T) {
	scores := sources(t)
	music := builtIn[audio.Music](t, "music")
	for _, id := range music.IDs {
		m, s := music.Get(id), scores[id]
		if s == nil || s.BPM != m.BPM || s.Beats != m.Beats || len(s.Stems) != len(m.Layers) {
			t.Fatalf("the tempo or layers of %s are not its score's", id)
		}
		for name, layer := range m.Layers {
			t.Run(id+"-"+name, func(t *testing.T) {
				c := decoded(t, layer.File)
				if c.Length() != s.length() {
					t.Errorf("it has %d frames, and its score %d", c.Length(), s.length())
				}
				checkLevels(t, c)
				checkSeam(t, c)
			})
		}
	}
}

func TestAssetsFitInTwentyFiveMegabytes(t *testing.T) {
	var total int64
	err := filepath.Walk("../../assets", func(_ string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			total += info.Size()
		}
		return err
	})
	if err != nil || total == 0 || total > 25e6 {
		t.Errorf("assets holds %d bytes: %v", total, err)
	}
}
