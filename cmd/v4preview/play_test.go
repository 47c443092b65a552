package main

import (
	"fmt"
	"image"
	"math"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

const toneScene = `
duration: 2s
actors: [{id: mara, pos: [16, 16], player: true}]
sounds: {tone: {file: tone.wav}}
script: [{at: 0s, do: sound, id: tone}]
`

// roomy keeps the sound whole while other tests have the processors.
const roomy = "--latency=200ms"

// underrunWarning is what a busy machine may add to any run.
var underrunWarning = regexp.MustCompile(`v4preview: warning: the sound had underruns \(show late: \d+, device served late: \d+\); close other programs.*\n`)

// The tone fills the show, so it is whole only if the window waits for both its first and its last sample.
func TestEveryCellPlaysItsSoundWhole(t *testing.T) {
	d := newDesktop(t)
	d.startSound()
	for _, cell := range []string{"tactical", "stealth", "tactics", "arpg", "rts", "arcade"} {
		// A host that freezes every process breaks any sound. A fault of ours breaks it each time.
		for tries := 3; ; tries-- {
			before := len(d.heard(units.Never))
			warnings := d.finish(d.play("cell: "+cell+toneScene, "--exit", roomy), success)
			if underrunWarning.ReplaceAllString(warnings, "") != "" {
				t.Fatalf("%s: %s", cell, warnings)
			}
			d.awaitGain("the capture to catch up", 0)
			samples := d.heard(units.Never)[before:]
			bursts := testtone.Bursts(samples)
			if warnings == "" && len(bursts) == 1 && isWholeTone(samples[2*bursts[0].Start:2*bursts[0].End]) {
				break
			}
			if t.Logf("%s: the capture has sound at %v. %s", cell, bursts, warnings); tries == 1 {
				t.Fatalf("%s: want one unbroken tone of 96000 frames", cell)
			}
		}
	}
}

func isWholeTone(samples []float32) bool {
	const edge = 10 * units.Millisecond // in which a voice may fade
	if missing := 2*units.Second - units.Time(len(samples)/2); missing < 0 || missing > 2 {
		return false
	}
	body := samples[2*edge : len(samples)-int(2*edge)]
	return testtone.Roughness(body, toneHertz) < 1e-3 && math.Abs(testtone.Gain(body, 0)-1) < 1e-3
}

// The window reaches into oto for this, so a new version of that may well break it.
func TestTheServersBufferIsDeepUnderTheScriptAndShallowWithTheControls(t *testing.T) {
	d := newDesktop(t)
	d.startSound()
	d.play(strings.Replace(longerToneScene, "6s", "20:00", 1), roomy)
	buffered := func(least, most int) func() bool {
		return func() bool {
			out, _ := d.command("pactl", "list", "sink-inputs").Output()
			_, rest, _ := strings.Cut(string(out), "Buffer Latency:")
			var microseconds int
			_, err := fmt.Sscan(rest, &microseconds)
			return err == nil && microseconds >= least*1000 && microseconds <= most*1000
		}
	}
	d.awaitGain("the tone", 1)
	d.await("84 ms and a margin of 54", buffered(110, 250))
	d.focus()
	d.xdotool("key", "Tab")
	d.await("84 ms at the most", buffered(40, 85))
}

func TestPausesAndSeeksDoNotClick(t *testing.T) {
	d := newDesktop(t)
	d.startSound()
	for tries := 3; ; tries-- {
		player := d.play(strings.Replace(longerToneScene, "6s", "20:00", 1), "--at", "30s", roomy)
		d.awaitGain("the tone", 1)
		d.focus()
		before := len(d.heard(units.Never))
		d.xdotool("key", "space")
		d.awaitGain("a pause", 0)
		d.xdotool("key", "Right")
		for i, key := range []string{"space", "Left", "Right"} { // each in turn, since a slow frame would make one seek of two
			d.xdotool("key", key)
			d.await("the tone to begin again after "+key, func() bool { return len(testtone.Bursts(d.heard(units.Never)[before:])) >= 2+i })
		}
		d.xdotool("key", "--delay", "300", "Tab", "Tab")
		d.awaitGain("the tone again", 1)
		samples := d.heard(units.Never)[before:]
		d.xdotool("key", "ctrl+q") // a slow frame takes two Tabs for one, and then Q is the player's
		warnings := d.finish(player, success)

		// Nothing may be sharper than two fades of 10 ms at once.
		step, pieces := testtone.Roughness(samples, toneHertz), len(testtone.Bursts(samples))
		if step < 2.1/480 && pieces >= 4 {
			break
		}
		if t.Logf("the tone is in %d pieces, with a step of %.4f of its level. %s", pieces, step, warnings); tries == 1 {
			t.Fatal("want it faded at each pause and seek")
		}
	}
}

func TestTheKeysAndTheMouse(t *testing.T) {
	d := newDesktop(t)
	d.startSound()
	// The tone's level tells where the playhead is.
	player := d.play(`
title: Keys & "quotes"
cell: stealth
duration: 20:00
actors: [{id: mara, pos: [16, 16], player: true}]
sounds: {tone: {file: tone.wav, loop: true}}
script:
  - {at: 0s, do: sound, id: tone, as: first}
  - {at: 2:00, do: stop, name: first}
  - {at: 2:00, do: sound, id: tone, volume: 0.5, as: second}
  - {at: 5:00, do: stop, name: second}
  - {at: 5:00, do: sound, id: tone, volume: 0.25}
`, "--at", "2:00", "--exit") // which has no opening hint
	d.awaitGain("it to start at --at", 0.5)
	window := d.xdotool("search", "--sync", "--name", `^Keys & "quotes" - v4preview$`)
	d.xdotool("windowfocus", "--sync", window)
	press := func(keys ...string) { d.xdotool(append([]string{"key"}, keys...)...) }

	d.xdotool("mousemove", "--window", window, "240", "60", "mousedown", "2") // a picture is not sharpened while a button is held
	press("Home")
	d.awaitGain("Home to restart", 1)
	press("space")
	d.awaitGain("Space to pause", 0)
	paused := d.stillScreen()
	for _, keys := range [][2]string{{"Right", "Left"}, {"shift+Right", "shift+Left"}, {"h", "Escape"}, {"question", "F1"}, {"Escape", "Return"}, {"i", "i"}} {
		press(keys[0])
		d.await(keys[0]+" to change the picture", func() bool { return d.screen() != paused })
		d.stillScreen()
		press(keys[1])
		d.await(keys[1]+" to change it back", func() bool { return d.screen() == paused })
	}
	press("period")
	d.await("a step", func() bool { return d.screen() != paused })
	paused = d.stillScreen()
	press("period", "period")
	d.await("two more", func() bool { return d.screen() != paused })
	press("comma", "comma")
	d.await("two back", func() bool { return d.screen() == paused })

	d.xdotool("mouseup", "2")
	d.await("the picture to sharpen", func() bool { return d.screen() != paused })
	d.stillScreen()
	press("space")
	d.awaitGain("Space to wake the window and play on", 1)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	ruler := drive.Start(t, studio.Options{Name: filepath.Join(d.dir, "scene.yaml"), Size: image.Pt(480, 270)}).Find("Ruler")
	d.xdotool("mousemove", "--window", window, "240", fmt.Sprint(ruler.Max.Y-3), "click", "1")
	d.awaitGain("a click to seek to the middle", 0.25)
	press("r")
	d.awaitGain("R to restart", 1)

	sized := func(size string) func() bool {
		return func() bool { return strings.Contains(d.xdotool("getwindowgeometry", window), "Geometry: "+size) }
	}
	press("f")
	d.await("F to fill the screen", sized("800x600"))
	press("Escape", "f")
	d.await("F in the menu to leave fullscreen", sized("480x270"))
	d.xdotool("windowfocus", "--sync", window)
	press("q")
	d.finish(player, success)
}

// focus waits for a scene to start, which is when the window takes its title, and gives that the keys.
func (d *desktop) focus() (window string) {
	d.t.Helper()
	window = d.xdotool("search", "--sync", "--name", " - v4preview$")
	d.xdotool("windowfocus", "--sync", window)
	return window
}

// stillScreen waits for the picture to stop changing.
func (d *desktop) stillScreen() string {
	d.t.Helper()
	screen, since := d.screen(), time.Now()
	d.await("the picture to hold still", func() bool {
		if now := d.screen(); now != screen {
			screen, since = now, time.Now()
		}
		return time.Since(since) > time.Second
	})
	return screen
}

const longerToneScene = `
cell: stealth
duration: 6s
actors: [{id: mara, pos: [16, 16], player: true}]
settings: {mute: [ui, foley]}
sounds: {tone: {file: tone.wav, loop: true}}
script: [{at: 0s, do: sound, id: tone}]
`

func wantOneWarning(t *testing.T, stderr, cause string) {
	t.Helper()
	if stderr = underrunWarning.ReplaceAllString(stderr, ""); strings.Count(stderr, "\n") != 1 || !strings.HasPrefix(stderr, "v4preview: warning: "+cause) {
		t.Errorf("want one warning that %s, not:\n%s", cause, stderr)
	}
}

func TestTheShowReachesItsEndAfterTheDeviceIsLost(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.startSound()
	player := d.play(longerToneScene, "--exit")
	d.awaitGain("the tone", 1)
	d.check(d.pulse.Process.Kill())
	wantOneWarning(t, d.finish(player, success), "the sound device was lost")
}

func TestTheShowReachesItsEndWithNoDevice(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	wantOneWarning(t, d.finish(d.play(longerToneScene, "--exit", "--at", "5s"), success), "there is no sound device")
}

func TestADisplayThatDoesNotAnswer(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.env = append(d.env, "DISPLAY="+d.env[len(d.env)-1][len("DISPLAY="):]+".7") // our server has no such screen
	if stderr := d.finish(d.play(longerToneScene), badInput); !strings.Contains(stderr, "there is no display: nothing answers at DISPLAY=") {
		t.Errorf("it said: %s", stderr)
	}
}
