package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/units"
)

// lufs is integrated loudness by ITU-R BS.1770, with mono played on both channels.
type lufs float64

// ceiling leaves room for the peaks that lossy coding adds.
const ceiling units.Decibels = -1.5

// workshop runs the outside programs, which pass sound to each other through files in dir.
type workshop struct {
	dir, soundfont string
	out            string  // the pack that takes the files
	cache          string  // where rendered parts are kept, if anywhere
	only           string  // a pattern that the names of the stems and stingers to render must match
	quality        float64 // Vorbis's
}

func (w workshop) path(name string) string { return filepath.Join(w.dir, name) }

// run returns all that a program printed.
func run(program string, args ...string) (string, error) {
	out, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", program, err, out)
	}
	return string(out), nil
}

// save writes 48 kHz sound as headerless floats.
func (w workshop) save(c *clip.Clip) (path string, err error) {
	data, err := binary.Append(nil, binary.LittleEndian, c.Samples)
	if err != nil {
		return "", err
	}
	path = w.path("saved.f32")
	return path, os.WriteFile(path, data, 0o600)
}

// sound returns a file of raw stereo: the one given, or FluidSynth's playing of it if it is MIDI.
func (w workshop) sound(path string) (string, error) {
	if filepath.Ext(path) != ".mid" {
		return path, nil
	}
	if _, err := os.Stat(w.soundfont); err != nil { // FluidSynth would quietly use another
		return "", err
	}
	out := w.path("part.f32")
	_, err := run("fluidsynth", "-niq", "--reverb=0", "--chorus=0", "--gain=0.3", "--sample-rate=48000",
		"-o", "synth.dynamic-sample-loading=1", "-T", "raw", "-O", "float", "-E", "little", "-F", out, w.soundfont, path)
	return out, err
}

// remember returns the stereo that render gives, from the cache if name was last rendered from the same recipe.
func (w workshop) remember(name string, recipe []byte, render func() (*clip.Clip, error)) (*clip.Clip, error) {
	if w.cache == "" {
		return render()
	}
	path, sum := filepath.Join(w.cache, name+".part"), sha256.Sum256(recipe)
	kept, _ := os.ReadFile(path) // what cannot be read is rendered again
	if samples, found := bytes.CutPrefix(kept, sum[:]); found {
		c := stereo(units.Time(len(samples) / 8))
		_, err := binary.Decode(samples, binary.LittleEndian, c.Samples)
		return c, err
	}
	c, err := render()
	if err != nil {
		return nil, err
	}
	data, err := binary.Append(sum[:], binary.LittleEndian, c.Samples)
	if err != nil {
		return nil, err
	}
	return c, errors.Join(os.MkdirAll(w.cache, 0o750), os.WriteFile(path+".new", data, 0o600), os.Rename(path+".new", path))
}

// treat runs the file that input describes through SoX effects, and returns it at 48 kHz.
func (w workshop) treat(input []string, effects string) (*clip.Clip, error) {
	out := w.path("treated.wav")
	args := append(append([]string{"-R"}, input...), "-e", "float", "-b", "32", out, "rate", "48000")
	warnings, err := run("sox", append(args, strings.Fields(effects)...)...)
	if err != nil {
		return nil, err
	}
	if strings.Contains(warnings, "clipped") {
		return nil, fmt.Errorf("the effects clip; start them with a negative gain\n%s", warnings)
	}
	data, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return clip.Decode(data)
}

func rawFormat(channels int) []string {
	return []string{"-t", "f32", "-L", "-r", "48000", "-c", strconv.Itoa(channels)}
}

// level scales c to a loudness.
func (w workshop) level(c *clip.Clip, target lufs) error {
	path, err := w.save(c)
	if err != nil {
		return err
	}
	report, err := run("ffmpeg", "-nostdin", "-f", "f32le", "-ar", "48000", "-ac", strconv.Itoa(c.Channels), "-i", path,
		"-af", "ebur128=dualmono=true:framelog=verbose", "-f", "null", "-")
	if err != nil {
		return err
	}
	found := regexp.MustCompile(`I: +(\S+) LUFS`).FindAllStringSubmatch(report, -1)
	if found == nil {
		return fmt.Errorf("ffmpeg gave no loudness:\n%s", report)
	}
	const gate = -70
	measured, err := strconv.ParseFloat(found[len(found)-1][1], 64)
	if err != nil || measured <= gate {
		return fmt.Errorf("it is silent: ffmpeg measures %s LUFS", found[len(found)-1][1])
	}
	amplify(c, units.Decibels(float64(target)-measured))
	return nil
}

func amplify(c *clip.Clip, by units.Decibels) {
	gain := float32(by.Linear())
	for i := range c.Samples {
		c.Samples[i] *= gain
	}
}

// publish encodes c into the pack.
func (w workshop) publish(c *clip.Clip, name string) error {
	var peak float32
	for _, v := range c.Samples {
		peak = max(peak, v, -v)
	}
	peakDB := 20 * math.Log10(float64(peak))
	if peakDB > float64(ceiling) {
		return fmt.Errorf("it peaks at %.1f dB, over the ceiling of %.1f; lower its loudness", peakDB, float64(ceiling))
	}
	if err := w.encode(c, filepath.Join(w.out, name)); err != nil {
		return err
	}
	fmt.Printf("%-32s %6.2f s, peak %5.1f dB\n", name, float64(c.Frames())/units.SampleRate, peakDB)
	return nil
}

// encode writes Ogg Vorbis. The stream's serial number is fixed, so that equal sound gives equal bytes.
func (w workshop) encode(c *clip.Clip, to string) error {
	path := w.path("master.wav")
	raw, err := w.save(c)
	if err != nil {
		return err
	}
	if _, err := run("sox", append(rawFormat(c.Channels), raw, path)...); err != nil {
		return err
	}
	_, err = run("oggenc", "--quiet", "--quality="+strconv.FormatFloat(w.quality, 'f', -1, 64), "--serial", "1", "-o", to, path)
	return err
}

// addRound mixes from into to at an offset, coming round from the end of to to its start.
func addRound(to, from []float32, at int) {
	for i, v := range from {
		to[(at+i)%len(to)] += v
	}
}
