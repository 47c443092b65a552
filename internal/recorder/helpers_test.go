package recorder

import (
	"encoding/binary"
	"encoding/json"
	"image"
	"image/color"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/presentation"
)

func TestMain(m *testing.M) { gputest.Main(m) }

type shooter = func(presentation.Frame, *image.NRGBA) error

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func needFFmpeg(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath("ffprobe"); err != nil {
		gputest.Skip(t, "needs ffmpeg, which make test installs")
	}
}

// newJob records the whole of a scene, at 64x64, into an empty folder.
func newJob(t testing.TB, text, output string) Job {
	t.Helper()
	name := filepath.Join(t.TempDir(), "scene.yaml")
	must(t, os.WriteFile(name, []byte(text), 0o600))
	scene, err := presentation.Load(name, presentation.Options{})
	must(t, err)
	return Job{
		Profile: profile.Profile{Size: profile.Size{X: 64, Y: 64}},
		Scene:   scene, Span: Span{0, scene.Outline().Length}, Output: filepath.Join(t.TempDir(), output),
	}
}

// film does as Record does, with pictures from shoot, and stops early if that many frames have been taken.
func film(t testing.TB, job Job, shoot shooter, most int) (Result, error) {
	r, err := prepare(t.Context(), job)
	defer r.discard()
	if err != nil {
		return Result{}, err
	}
	for r.deck.cue(t.Context()); r.taken < min(r.frames, most); {
		if err := r.step(shoot); err != nil {
			return Result{}, err
		}
	}
	return r.finish()
}

const all = math.MaxInt

func barColours() []color.NRGBA {
	return []color.NRGBA{{255, 0, 0, 255}, {0, 200, 30, 255}, {20, 60, 255, 255}, {255, 255, 255, 255}, {0, 0, 0, 255}, {128, 128, 128, 255}, {224, 172, 140, 255}, {9, 14, 22, 255}}
}

// bars paints the colours on patches of 16 pixels.
func bars(_ presentation.Frame, picture *image.NRGBA) error {
	colours, size := barColours(), picture.Rect.Size()
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		picture.SetNRGBA(x, y, colours[(x/16+4*(y/16))%len(colours)])
	}
	return nil
}

func output(t testing.TB, program, before, file, after string) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, slices.Concat(strings.Fields("-v error "+before), []string{"file:" + file}, strings.Fields(after))...)
	var said strings.Builder
	cmd.Stderr = &said
	out, err := cmd.Output()
	if err != nil || said.Len() > 0 {
		t.Fatalf("%v: %v: %s", cmd, err, &said)
	}
	return out
}

// decode returns a file's frames in a pixel format, converted as its tags say.
func decode(t testing.TB, file, pixels string) []byte {
	t.Helper()
	return output(t, "ffmpeg", "-i", file, "-vsync passthrough -sws_flags accurate_rnd+full_chroma_int -pix_fmt "+pixels+" -f rawvideo -")
}

func floats(data []byte) []float32 {
	values := make([]float32, len(data)/4)
	for i := range values {
		values[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return values
}

// hear returns the left channel of a file.
func hear(t testing.TB, file string) []float32 {
	t.Helper()
	return floats(output(t, "ffmpeg", "-i", file, "-af pan=mono|c0=c0 -f f32le -"))
}

type stream struct {
	Codec     string  `json:"codec_name"`
	Frames    int     `json:"nb_read_frames,string"`
	Seconds   float64 `json:"duration,string"`
	Rate      string  `json:"r_frame_rate"`
	Matrix    string  `json:"color_space"`
	Primaries string  `json:"color_primaries"`
	Transfer  string  `json:"color_transfer"`
}

func probe(t testing.TB, file string) []stream {
	t.Helper()
	var report struct{ Streams []stream }
	must(t, json.Unmarshal(output(t, "ffprobe", "-count_frames -show_streams -of json", file, ""), &report))
	return report.Streams
}

// wantFiles wants the folder of a job's output to hold those files and no others.
func wantFiles(t testing.TB, job Job, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(job.Output))
	must(t, err)
	var got []string
	for _, e := range entries {
		got = append(got, e.Name())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func distance(a, b byte) int { return int(max(a, b) - min(a, b)) }
