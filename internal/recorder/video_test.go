package recorder

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/presentation"
)

const tenthScene = "cell: stealth\nduration: 0.1s\n"

// rampScene slows twenty times, by lengths that fit neither ticks nor frames. Then a lamp comes on with a bang.
const rampScene = `cell: tactics
duration: 1.6s
sounds: {bang: {file: %q}}
stage:
  map: "......\n......\n......\n......\n......\n......"
  ambient: 0.01
  lights: [{id: lamp, pos: [3, 3], radius: 12, lux: 3, on: false}]
actors: [{id: mara, kind: operative, pos: [3, 3], player: true}]
script:
  - {at: 0s, every: 4t, times: 20, do: slowmo, to: 0.3, in: 23ms, hold: 31ms, out: 19ms}
  - {at: 1.45s, do: light, id: lamp, on: true}
  - {at: 1.45s, do: sound, id: bang}
`

func TestAFlashAndItsBangStayTogetherAfterTwentyRamps(t *testing.T) {
	gputest.Need(t)
	needFFmpeg(t)
	bang := filepath.Join(t.TempDir(), "bang.wav")
	must(t, testtone.Write(bang, 1000, presentation.Second/10))
	job := newJob(t, fmt.Sprintf(rampScene, bang), "film.mp4")
	job.Size, job.Draft, job.NoHUD = profile.Size{X: 32, Y: 18}, true, true
	c := camera{scene: job.Scene, profile: &job.Profile}
	if slowed := job.Span.End - job.Scene.Duration; slowed < presentation.Second/2 {
		t.Fatalf("the ramps add only %v", slowed)
	}
	// Drawing is most of the cost, and these rates have many of their times in common.
	drawn := map[presentation.Time][]byte{}
	shoot := func(f presentation.Frame, picture *image.NRGBA) (err error) {
		if copy(picture.Pix, drawn[f.Time()]) == 0 {
			err = c.shoot(f, picture)
			drawn[f.Time()] = slices.Clone(picture.Pix)
		}
		return err
	}
	for _, fps := range []string{"24", "30", "60"} {
		must(t, job.Rate.Set(fps))
		_, err := film(t, job, shoot, all)
		must(t, err)
		streams, perSecond := probe(t, job.Output), job.Rate.PerSecond()
		picture, sound, frames := streams[0], streams[1], math.Ceil(job.Span.End.Seconds()*perSecond)
		if picture.Frames != int(frames) || strings.TrimSuffix(picture.Rate, "/1") != fps ||
			math.Abs(picture.Seconds-frames/perSecond) > 1.0/48000 || math.Abs(sound.Seconds-picture.Seconds) > 1.0/48000 {
			t.Errorf("%v at %s fps gave %+v", job.Span.End, fps, streams)
		}
		var light []int
		for frame := range slices.Chunk(decode(t, job.Output, "gray"), 32*18) {
			light = append(light, 0)
			for _, v := range frame {
				light[len(light)-1] += int(v)
			}
		}
		dark, lit := light[0], light[len(light)-1]
		flash := float64(slices.IndexFunc(light, func(v int) bool { return v > (dark+lit)/2 })) / perSecond
		heard := float64(slices.IndexFunc(hear(t, job.Output), func(v float32) bool { return v > testtone.Level/2 })) / 48000
		t.Logf("at %s fps the flash is at %.4f s and the bang at %.4f s", fps, flash, heard)
		if lit < dark*3/2 || heard < 2 || math.Abs(flash-heard) > 1/perSecond {
			t.Errorf("at %s fps the light goes from %d to %d at %.4f s, and the bang is at %.4f s", fps, dark, lit, flash, heard)
		}
	}
}

// By BT.601, or with the wrong range, some of these colours would be off by 15 levels or more.
func TestEveryVideoKeepsItsColoursAndItsLength(t *testing.T) {
	needFFmpeg(t)
	for _, c := range []struct {
		output, codec, palette, streams string
		within                          int
	}{
		{"-x a:b, 'c' 100%d\n.mp4", "", "", "h264 aac", 3},
		{"pipe:1.MP4", "h265", "", "hevc aac", 3},
		{"f.webm", "av1", "", "av1 opus", 3},
		{"f.webm", "", "", "vp9 opus", 3},
		{"f.mov", "", "", "prores pcm_s24le", 2},
		{"f.gif", "", "", "gif", 0},
		{"f.gif", "", "frame", "gif", 0},
	} {
		t.Run(c.streams+c.palette, func(t *testing.T) {
			job := newJob(t, tenthScene, c.output)
			job.Codec, job.Palette, job.Rate = c.codec, c.palette, profile.Rate{Frames: 25, Seconds: 1}
			_, err := film(t, job, bars, all)
			must(t, err)
			wantFiles(t, job, c.output)
			streams, names := probe(t, job.Output), ""
			for _, s := range streams {
				names += " " + s.Codec
			}
			v := streams[0]
			if names[1:] != c.streams || v.Frames != 3 || v.Codec != "gif" && v.Matrix+v.Primaries+v.Transfer != "bt709bt709bt709" {
				t.Errorf("it holds %+v", streams)
			}
			// WebM states no length for a track, so that is counted.
			if s := streams[len(streams)-1]; cmp.Or(s.Seconds, -1) != 0.12 && (s.Codec != "opus" || len(hear(t, job.Output)) != 5760) {
				t.Errorf("2.5 frames were not made up to 3: %+v", s)
			}
			got := image.NRGBA{Pix: decode(t, job.Output, "rgba"), Stride: 4 * 64, Rect: image.Rect(0, 0, 64, 64)}
			for i, want := range barColours() {
				if g := got.NRGBAAt(i%4*16+8, i/4*16+8); max(distance(g.R, want.R), distance(g.G, want.G), distance(g.B, want.B)) > c.within {
					t.Errorf("%v became %v", want, g)
				}
			}
			data, err := os.ReadFile(job.Output)
			must(t, err)
			if bytes.Contains(data, []byte(filepath.Base(filepath.Dir(job.Output))+"/")) || bytes.Contains(data, []byte("v4preview")) {
				t.Error("it names a path")
			}
		})
	}
}

func TestTelevisionsRateIsExact(t *testing.T) {
	needFFmpeg(t)
	job := newJob(t, tenthScene, "f.mp4")
	must(t, job.Rate.Set("29.97"))
	_, err := film(t, job, bars, all)
	must(t, err)
	if s := probe(t, job.Output); s[0].Rate != "30000/1001" || s[0].Frames != 3 || s[0].Seconds != 0.1001 || math.Abs(s[1].Seconds-0.1001) > 1.0/48000 {
		t.Errorf("it holds %+v", s)
	}
}

func TestAlphaIsStraightAndOddSizesAreKept(t *testing.T) {
	needFFmpeg(t)
	glass := func(_ presentation.Frame, picture *image.NRGBA) error {
		for i := range 33 * 17 {
			picture.SetNRGBA(i%33, i/33, []color.NRGBA{{}, {199, 100, 50, 128}, {200, 100, 50, 255}}[i%33/11])
		}
		return nil
	}
	for name, decoder := range map[string]string{"f.mov": "prores", "f.webm": "libvpx-vp9"} {
		job := newJob(t, tenthScene, name)
		job.Size, job.HUDOnly = profile.Size{X: 33, Y: 17}, true
		_, err := film(t, job, glass, all)
		must(t, err)
		got := output(t, "ffmpeg", "-c:v "+decoder+" -i", job.Output, "-frames:v 1 -pix_fmt rgba -f rawvideo -")
		if len(got) != 4*33*17 {
			t.Fatalf("%s has %d pixels", name, len(got)/4)
		}
		for x, want := range map[int][]byte{4: {0, 0, 0, 0}, 16: {199, 100, 50, 128}, 28: {200, 100, 50, 255}} {
			if pixel := got[4*(8*33+x):][:4]; !slices.EqualFunc(pixel, want, func(a, b byte) bool { return distance(a, b) <= 4 }) {
				t.Errorf("in %s, %v became %v", name, want, pixel)
			}
		}
	}
}

func TestWhatCannotBeMadeIsRefusedBeforeDrawing(t *testing.T) {
	job := newJob(t, tenthScene, "f")
	base := job.Output
	for want, c := range map[string]struct {
		extension string
		profile.Profile
	}{
		"a .mp4 file cannot hold the codec prores; name a file ending in .mov, or give --codec h264, h265 or av1": {".mp4", profile.Profile{Codec: "prores"}},
		"name a file ending in .exr, or give --codec png":                                                         {".png", profile.Profile{Codec: "exr"}},

		"a .wav file cannot hold":      {".wav", profile.Profile{Codec: "h264"}},
		"nothing to write":             {".wav", profile.Profile{NoSound: true}},
		"not 65x64; use 66x64":         {".mp4", profile.Profile{Size: profile.Size{X: 65, Y: 64}}},
		"AV1 needs at least 64":        {".webm", profile.Profile{Codec: "av1", Size: profile.Size{X: 62, Y: 64}}},
		"too large to supersample":     {".png", profile.Profile{Supersample: 2, Size: profile.Size{X: 2162, Y: 3840}}},
		"at most 50 frames":            {".gif", profile.Profile{Rate: profile.Rate{Frames: 60, Seconds: 1}}},
		"to .mov, .webm, .png or .exr": {".dpx", profile.Profile{HUDOnly: true}},
		"which H.264 does not have":    {".mov", profile.Profile{Codec: "h264", HUDOnly: true}},
		"leave nothing to draw":        {".png", profile.Profile{NoHUD: true, HUDOnly: true}},
		"too long":                     {strings.Repeat("x", 245) + ".png", profile.Profile{}},
	} {
		job.Output, job.Profile = base+c.extension, c.Profile
		job.Size = cmp.Or(job.Size, profile.Size{X: 64, Y: 64})
		if _, err := film(t, job, nil, all); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		wantFiles(t, job)
	}
}
