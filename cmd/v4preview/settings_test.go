package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func (d *desktop) settingsFile() string {
	return filepath.Join(d.dir, ".config", "v4preview", "settings.yaml")
}

func (d *desktop) setSettings(text string) {
	d.check(os.MkdirAll(filepath.Dir(d.settingsFile()), 0o777))
	d.check(os.WriteFile(d.settingsFile(), []byte(text), 0o666))
}

func TestTheWindowHeedsItsSettingsAndSavesThemWhenItIsStopped(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.startSound()
	d.setSettings("sound: {volume: 50%}\nremembered: {size: 400x300}\n")
	player := d.play(strings.Replace(longerToneScene, "6s", "20:00", 1), roomy)
	window := d.focus()
	d.awaitGain("a quarter of the level", 0.25)
	sized := func(size string) func() bool {
		return func() bool { return strings.Contains(d.xdotool("getwindowgeometry", window), "Geometry: "+size) }
	}
	d.await("the size that the flag gives", sized("480x270"))
	d.xdotool("windowsize", "--sync", window, "360", "240")
	d.awaitFrames()
	d.check(player.Process.Signal(syscall.SIGTERM))
	d.finish(player, interrupted)

	d.start(d.command("v4preview"))
	window = d.xdotool("search", "--sync", "--name", "^v4preview$")
	d.await("the front end to open at the size that was left", sized("360x240"))
}

func TestNoOtherCommandReadsTheSettings(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.check(os.WriteFile(filepath.Join(d.dir, "scene.yaml"), []byte("cell: stealth\nduration: 0.5s"), 0o666))
	const damaged = "scenes: {quality: console}\nsound: 7\n" // whatever read it would say so, and repair it
	d.setSettings(damaged)
	for _, args := range []string{"bench frame", "check", "trace", "probe --at 0", "record -o a.wav", "shot --at 0 -o a.png"} {
		said := d.output(append(strings.Fields(args), "scene.yaml", "--size", "160x90")...)
		if text, _ := os.ReadFile(d.settingsFile()); string(text) != damaged || strings.Contains(said, "settings.yaml") {
			t.Fatalf("%s said %s, and left the file as:\n%s", args, said, text)
		}
	}
	if said := d.finish(d.start(d.command("v4preview", "play", "absent.yaml")), badInput); !strings.Contains(said, "settings.yaml:2:8: ") {
		t.Errorf("play said: %s", said)
	}
}
