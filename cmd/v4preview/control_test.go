package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// Each cell is played with real key and mouse events. The window saves the hash of the world that it showed, and
// check plays the replay to that tick in another process.
func TestEachCellAnswersToKeysAndItsReplayReproducesTheHash(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		cell   string
		at     string   // and any further flags
		acts   []string // xdotool's, each held for a moment
		events []string // that come of them
	}{
		{"tactical", "0", []string{"keydown w", "mousemove_relative 60 0", "keyup w mousedown 1", "mouseup 1 key g"}, []string{`"fired".*"actor":"PLAYER"`, `"grenade".*"actor":"PLAYER"`}},
		{"stealth", "1s", []string{"keydown w", "mousemove_relative 60 0", "keyup w mousedown 3", "mousedown 1", "mouseup 1 mouseup 3"}, []string{`"footstep".*"actor":"PLAYER"`, `"fired".*"actor":"PLAYER"`}},
		{"tactics", "5s", []string{"key space", "mousemove_relative 5 5 key e", "key Return", ""}, []string{`"showdown".*"planning"`, `"showdown".*"executing"`}},
		{"arpg", "0", []string{"keydown w", "keyup w click 1", "", "key space"}, []string{`"swing".*"actor":"PLAYER"`, `"dodge".*"actor":"PLAYER"`}},
		{"rts", "1s", []string{"key q", "click 3"}, []string{`"selected"`, `"commanded"`}},
		// By one hand, for which Ctrl jumps and a press of Shift leaves the gun firing.
		{"arcade", "0 --hands right", []string{"keydown l", "key Control_R", "keyup l key Shift_R", ""}, []string{`"jumped".*"actor":"PLAYER"`, `"fired".*"actor":"PLAYER"`}},
	} {
		t.Run(c.cell, func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t)
			player := d.start(d.command("v4preview", append([]string{"play", c.cell, "--size", "320x180", "--at"}, strings.Fields(c.at)...)...))
			d.xdotool("mousemove", "--window", d.focus(), "160", "80")
			d.awaitFrames()
			for _, act := range append(append([]string{"key Tab"}, c.acts...), "key F5") {
				if act != "" {
					d.xdotool(strings.Fields(act)...)
				}
				d.awaitFrames()
			}
			replay := c.cell + ".replay-1.yaml"
			said := regexp.MustCompile(`Wrote ` + replay + ` \(hash (\w{16}) at tick (\d+)\)`).FindStringSubmatch(d.leave(player))
			if text, _ := os.ReadFile(filepath.Join(d.dir, replay)); said == nil || !strings.Contains(string(text), `hash: "`+said[1]) {
				t.Fatalf("the window said %q, and wrote:\n%.600s", said, text)
			}
			if out := d.output("check", replay); !strings.Contains(out, "1 of 1 expectations held") {
				t.Error(out)
			}
			played := regexp.MustCompile(`(?s)"actor":"([^"]+)","result":"taken"(.*)"result":"returned"`).FindStringSubmatch(d.output("trace", replay))
			for _, event := range c.events {
				if played == nil || !regexp.MustCompile(`"event":`+strings.Replace(event, "PLAYER", played[1], 1)).MatchString(played[2]) {
					t.Errorf("while the player had the controls there was no %s", event)
				}
			}
		})
	}
}

// awaitFrames lets a moving picture move for long enough that the window has seen all input so far, however slow it is.
func (d *desktop) awaitFrames() {
	for range 4 {
		before := d.screen()
		time.Sleep(100 * time.Millisecond)
		d.await("the picture to move", func() bool { return d.screen() != before })
	}
}

// leave hands the controls back, quits, and returns what the window said.
func (d *desktop) leave(player *process) string {
	d.xdotool("key", "Tab")
	d.awaitFrames()
	d.xdotool("key", "q")
	return d.finish(player, success)
}

func (d *desktop) output(args ...string) string {
	d.t.Helper()
	out, err := d.command("v4preview", args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%q: %v: %.2000s", args, err, out)
	}
	return string(out)
}

func TestAKeyChangedInTheWindowIsKept(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	player := d.play("cell: stealth\nduration: 20:00\nactors: [{id: a, pos: [16, 16]}]")
	d.focus()
	d.awaitFrames()
	for _, key := range []string{"F2", "Return", "i", "Escape"} {
		d.xdotool("key", key)
		d.stillScreen()
	}
	d.xdotool("key", "Tab", "keydown", "i")
	d.awaitFrames()
	d.awaitFrames()
	d.xdotool("keyup", "i", "key", "F5")
	d.leave(player)
	if keys, _ := os.ReadFile(filepath.Join(d.dir, ".config", "v4preview", "keys.yaml")); !strings.Contains(string(keys), "forward: [I]") {
		t.Errorf("the saved keys are:\n%s", keys)
	}
	if !strings.Contains(d.output("trace", "scene.replay-1.yaml"), `"footstep"`) {
		t.Error("the new key did not walk")
	}
}
