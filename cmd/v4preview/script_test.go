package main

import (
	"encoding/json"
	"image"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"v4preview": main, "v4preview-watched": watchedMain})
}

// Scripts see no DISPLAY, as on a server.
func TestCommands(t *testing.T) { runScripts(t, "testdata/script") }

func TestCommandsThatDraw(t *testing.T) {
	needTools(t, "Xvfb", "ffmpeg", "ffprobe")
	runScripts(t, "testdata/display")
}

func needTools(t *testing.T, tools ...string) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("needs the X server and the sound server of Linux")
	}
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			gputest.Skip(t, "needs "+tool+", which make test installs")
		}
	}
}

func runScripts(t *testing.T, dir string) {
	testscript.Run(t, testscript.Params{Dir: dir, RequireExplicitExec: true, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"exits": exits, "tone": writeTone, "repeat": repeat, "await": awaitFile, "files": files,
		"json": validJSON, "frames": wavFrames, "level": wavLevel, "excerpt": wavExcerpt, "picture": picture,
	}})
}

func number(ts *testscript.TestScript, text string) float64 {
	v, err := strconv.ParseFloat(text, 64)
	ts.Check(err)
	return v
}

// exits STATUS ARG... runs v4preview, and wants that status and no panic.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec("v4preview", args[1:]...); err != nil {
		exit, ok := err.(*exec.ExitError) //nolint:errorlint // Exec does not wrap it
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if got != int(number(ts, args[0])) || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("exit status %d, want %s and no panic", got, args[0])
	}
}

// tone FILE HERTZ SECONDS
func writeTone(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(args[0])), 0o777))
	ts.Check(testtone.Write(ts.MkAbs(args[0]), number(ts, args[1]), units.FromSeconds(number(ts, args[2]))))
}

// repeat FILE COUNT LINE appends so many lines, each with any @ replaced by its number.
func repeat(ts *testscript.TestScript, _ bool, args []string) {
	text := []byte(ts.ReadFile(args[0]))
	for i := range int(number(ts, args[1])) {
		text = append(text, strings.ReplaceAll(args[2], "@", strconv.Itoa(i))+"\n"...)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), text, 0o666))
}

// await PATTERN waits for a file that matches to have something in it.
func awaitFile(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if names, _ := filepath.Glob(ts.MkAbs(args[0])); len(names) > 0 {
			if info, err := os.Stat(names[0]); err == nil && info.Size() > 0 {
				return
			}
		}
	}
	ts.Fatalf("nothing was written to %s", args[0])
}

// files FOLDER NAME... wants the folder to hold those and no others.
func files(ts *testscript.TestScript, _ bool, args []string) {
	entries, err := os.ReadDir(ts.MkAbs(args[0]))
	ts.Check(err)
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	if !slices.Equal(names, args[1:]) {
		ts.Fatalf("%s holds %q", args[0], names)
	}
}

// json whole|lines wants the standard output to be one JSON value, or one on each line.
func validJSON(ts *testscript.TestScript, _ bool, args []string) {
	values := []string{ts.ReadFile("stdout")}
	if args[0] == "lines" {
		values = strings.Split(strings.TrimSuffix(values[0], "\n"), "\n")
	}
	for _, v := range values {
		if !json.Valid([]byte(v)) {
			ts.Fatalf("this is not JSON: %s", v)
		}
	}
}

// samplesOf reads a WAV, which must be 48 kHz 24-bit stereo, and exactly as long as its header says.
func samplesOf(ts *testscript.TestScript, name string) []float32 {
	data := []byte(ts.ReadFile(name))
	c, err := clip.Decode(data)
	ts.Check(err)
	declared := int(data[40]) | int(data[41])<<8 | int(data[42])<<16 | int(data[43])<<24
	if c.Rate != 48000 || c.Channels != 2 || declared != 6*c.Frames() || len(data) != 44+declared {
		ts.Fatalf("%s has %d frames of %d channels at %d Hz, and declares %d of its %d bytes", name, c.Frames(), c.Channels, c.Rate, declared, len(data))
	}
	return c.Samples
}

// frames FILE COUNT
func wavFrames(ts *testscript.TestScript, _ bool, args []string) {
	if got := len(samplesOf(ts, args[0])) / 2; got != int(number(ts, args[1])) {
		ts.Fatalf("it has %d frames", got)
	}
}

// level FILE HERTZ FROM TO DECIBELS measures one tone between two times, against the level that tone writes.
func wavLevel(ts *testscript.TestScript, _ bool, args []string) {
	samples, hertz := samplesOf(ts, args[0]), number(ts, args[1])
	from, to := units.FromSeconds(number(ts, args[2])), units.FromSeconds(number(ts, args[3]))
	var sum complex128
	for t := from; t < to; t++ {
		sin, cos := math.Sincos(2 * math.Pi * hertz * t.Seconds())
		sum += complex(float64(samples[2*t]), float64(samples[2*t+1])) * complex(cos, -sin)
	}
	got := 20 * math.Log10(math.Hypot(real(sum), imag(sum))/float64(to-from)/testtone.Level)
	if math.Abs(got-number(ts, args[4])) > 0.02 {
		ts.Fatalf("the level is %.3f dB", got)
	}
}

// excerpt PART WHOLE FRAME wants the samples of PART to be those of WHOLE from that frame, for as long as both last.
func wavExcerpt(ts *testscript.TestScript, _ bool, args []string) {
	part, whole := samplesOf(ts, args[0]), samplesOf(ts, args[1])[2*int(number(ts, args[2])):]
	if n := min(len(part), len(whole)); !slices.Equal(part[:n], whole[:n]) || testtone.Bursts(part[:n]) == nil {
		ts.Fatalf("the samples differ, or are silent")
	}
}

// picture FILE WIDTH HEIGHT COLOURS wants an opaque PNG of that size, with at least so many colours in each quarter.
func picture(ts *testscript.TestScript, _ bool, args []string) {
	decoded, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	size := image.Pt(int(number(ts, args[1])), int(number(ts, args[2])))
	img, opaque := decoded.(*image.RGBA)
	if !opaque || img.Rect.Size() != size {
		ts.Fatalf("it is %v, and opaque is %v", decoded.Bounds().Size(), opaque)
	}
	quarters := map[image.Point]map[[3]byte]bool{}
	for i := range size.X * size.Y {
		q := image.Pt(2*(i%size.X)/size.X, 2*(i/size.X)/size.Y)
		if quarters[q] == nil {
			quarters[q] = map[[3]byte]bool{}
		}
		quarters[q][[3]byte(img.Pix[4*i:])] = true
	}
	for q, colours := range quarters {
		if len(colours) < int(number(ts, args[3])) {
			ts.Fatalf("quarter %v has only %d colours", q, len(colours))
		}
	}
}
