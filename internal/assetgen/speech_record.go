package main

import (
	_ "embed"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/patch"
	"github.com/v4preview/v4preview/internal/seed"
)

//go:embed retune.praat
var retuneScript string

// SoX effects that cut silence from the start and from the end, leaving a short fade.
const (
	trimStart = "silence 1 0.001 -54d fade 0.003 pad 0.015 0.1"
	trimEnd   = "reverse silence 1 0.002 -56d fade 0.03 pad 0.02 reverse"
)

// Flite makes nothing above 8 kHz, and a raised formant little above 9.
const speechRate, speechQuality = "24000", "3"

// record has Flite say the words and SoX give them their body, and encodes the result.
// The words are said off pitch and pace by the formant's ratio, so that a change of speed moves the formants alone.
func (l *line) record(w workshop) error {
	r := l.role
	if l.shout {
		r.Pitch *= patch.Hertz(math.Exp2(r.Shout / 12))
	}
	r.Pitch, r.Pace = r.Pitch/patch.Hertz(r.Formant), r.Pace/r.Formant
	spoken := w.path("spoken.wav")
	if err := l.speak(w, r, spoken); err != nil {
		return err
	}
	effects := fmt.Sprintf("speed %g rate 48000 gain -n -12 %s %s %s %s", r.Formant, trimStart, r.Effects, l.effects, trimEnd)
	c, err := w.treat([]string{spoken}, effects)
	if err != nil {
		return err
	}
	if err := w.level(c, l.loudness); err != nil {
		return err
	}
	return l.encode(w, c)
}

// speak has Flite say the words, and Praat give them their tune.
func (l *line) speak(w workshop, r role, to string) error {
	flat, script, tuned := w.path("flat.wav"), w.path("retune.praat"), w.path("tuned.wav")
	phones, err := run("flite", "-voice", r.Voice, "-psdur", "--setf", fmt.Sprint("duration_stretch=", 1/r.Pace),
		"--setf", fmt.Sprint("int_f0_target_mean=", r.Pitch), "-t", l.words, "-o", flat)
	if err != nil {
		return err
	}
	t := l.tune
	if t == nil {
		stresses, err := run("t2p", strings.Join(word.FindAllString(l.words, -1), ", "))
		if err != nil {
			return err
		}
		if t, err = plainTune(l.words, stresses); err != nil {
			return err
		}
	}
	points, err := t.scaled(r.Range).points(phones, r.Pitch, seed.Seed(0).Named(l.name()))
	if err != nil {
		return err
	}
	if err := os.WriteFile(script, []byte(strings.Replace(retuneScript, "# POINTS", points, 1)), 0o600); err != nil {
		return err
	}
	if _, err := run("praat_nogui", "--no-pref-files", "--run", script, flat, tuned); err != nil {
		return err
	}
	// One voice hums through its opening pause, too loudly to be trimmed as silence.
	const margin = 0.03
	var pause float64
	if _, err := fmt.Sscanf(phones, "pau:%g", &pause); err != nil {
		return fmt.Errorf("flite printed %q in place of its phones", phones)
	}
	_, err = run("sox", tuned, to, "trim", fmt.Sprint(max(pause-margin, 0)))
	return err
}

// encode writes the line's file. The stream's serial number is fixed, so that equal sound gives equal bytes.
func (l *line) encode(w workshop, c *clip.Clip) error {
	peak := 20 * math.Log10(float64(max(slices.Max(c.Samples), -slices.Min(c.Samples))))
	if peak > float64(ceiling) {
		return fmt.Errorf("it peaks at %.1f dB, over the ceiling of %.1f; compress it more", peak, float64(ceiling))
	}
	raw, err := w.save(c)
	if err != nil {
		return err
	}
	master, out := w.path("master.wav"), filepath.Join(w.out, l.file)
	if _, err := run("sox", append(rawFormat(1), raw, master, "rate", speechRate)...); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(out), 0o750); err != nil {
		return err
	}
	args := []string{"--quiet", "--quality", speechQuality, "--serial", "1", "-o", out, master}
	for _, tag := range l.tags() {
		args = append(args, "--comment", tag)
	}
	if _, err := run("oggenc", args...); err != nil {
		return err
	}
	fmt.Printf("%-44s %5.2f s, peak %5.1f dB\n", l.file, c.Length().Seconds(), peak)
	return nil
}
