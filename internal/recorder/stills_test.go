package recorder

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/presentation"
)

// levels has every level of every channel: first in a ramp, which packs well, and then in noise, which does not.
func levels() *image.NRGBA {
	picture, random := image.NewNRGBA(image.Rect(0, 0, 256, 35)), rand.New(rand.NewPCG(1, 2))
	for i := range 256 * 35 {
		c := color.NRGBA{byte(i), byte(-i), byte(i + 99), 255}
		if i/256 >= exrLines {
			c.R, c.G, c.B = byte(random.Uint32()), byte(random.Uint32()), byte(random.Uint32())
		}
		picture.SetNRGBA(i%256, i/256, c)
	}
	return picture
}

func stored(t *testing.T, c *codec, picture *image.NRGBA) string {
	t.Helper()
	needFFmpeg(t)
	var data bytes.Buffer
	name := filepath.Join(t.TempDir(), "f."+c.id)
	must(t, c.still(&data, picture))
	must(t, os.WriteFile(name, data.Bytes(), 0o600))
	return name
}

func TestEXRIsLinearLightAndLosesNoLevel(t *testing.T) {
	picture := levels()
	planes, count := floats(decode(t, stored(t, exrStills, picture), "gbrpf32le")), len(picture.Pix)/4
	if red := planes[2*count:]; red[0] != 0 || red[255] != 1 || math.Abs(float64(red[128])-0.21586) > 0.0002 {
		t.Errorf("levels 0, 128 and 255 are %v, %v and %v", red[0], red[128], red[255])
	}
	for i, light := range planes {
		level := 12.92 * float64(light)
		if light > 0.0031308 {
			level = 1.055*math.Pow(float64(light), 1/2.4) - 0.055
		}
		if want := picture.Pix[4*(i%count)+(i/count+1)%3]; math.Round(255*level) != float64(want) {
			t.Fatalf("level %d came back as %.2f", want, 255*level)
		}
	}
	glass := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	glass.SetNRGBA(0, 0, color.NRGBA{R: 255, A: 51})
	if got := floats(decode(t, stored(t, exrStills, glass), "gbrapf32le")); got[0] != 0 || got[2] != got[3] || math.Abs(float64(got[3])-0.2) > 0.0002 {
		t.Errorf("a fifth of red is %v", got)
	}
}

func TestDPXLosesNoLevel(t *testing.T) {
	picture := levels()
	name, count := stored(t, dpxStills, picture), len(picture.Pix)/4
	planes := decode(t, name, "gbrp10le")
	for i := range 3 * count {
		got, want := float64(int(planes[2*i])|int(planes[2*i+1])<<8), picture.Pix[4*(i%count)+(i/count+1)%3]
		if math.Abs(got-float64(want)*1023/255) > 0.5 {
			t.Fatalf("level %d came back as %v of 1023", want, got)
		}
	}
	if s := probe(t, name)[0]; s.Transfer != "bt709" || s.Primaries != "bt709" {
		t.Errorf("it is tagged %+v", s)
	}
}

func TestFramesReplaceAnEarlierSequenceOnlyWhenWhole(t *testing.T) {
	job := newJob(t, tenthScene, "%d.png")
	_, err := film(t, job, bars, all)
	must(t, err)
	result, err := film(t, job, bars, 1)
	must(t, err)
	wantFiles(t, job, "%d.000000.png", "%d.000001.png", "%d.000002.png", "%d.partial.000000.png", "%d.partial.wav", "%d.wav")
	data, err := os.ReadFile(result.Beside[0])
	must(t, err)
	if sound, err := clip.Decode(data); err != nil || !result.Partial || sound.Frames() != 1600 {
		t.Errorf("%v: its sound is not one frame long (%v)", result, err)
	}
	job.Span.End = presentation.Second / 30
	_, err = film(t, job, bars, all)
	must(t, err)
	wantFiles(t, job, "%d.000000.png", "%d.partial.000000.png", "%d.partial.wav", "%d.wav")
}

func TestACounterInTheNameIsWhereTheNumberGoes(t *testing.T) {
	for name, want := range map[string][]string{
		"%04d.png":         {"0000.png", "0001.png", "0002.png", "frames.wav"},
		"pier_%02d_%s.png": {"pier_%s.wav", "pier_00_%s.png", "pier_01_%s.png", "pier_02_%s.png"},
	} {
		job := newJob(t, tenthScene, name)
		_, err := film(t, job, bars, all)
		must(t, err)
		wantFiles(t, job, want...)
	}
}
