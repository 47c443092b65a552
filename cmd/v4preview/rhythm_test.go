package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Every lane has a note on every second, with windows so wide that any press hits one. The scene has no actor.
func TestKeysPlayAChartAndItsReplayKeepsTheTaps(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.check(os.WriteFile(filepath.Join(d.dir, "song.yaml"), []byte(`
cell: stealth
duration: 3:00
charts:
  song:
    streaming_cleared: true
    good: 1s
    steps: "1+2+3+4 1+2+3+4`+strings.Repeat(" | %", 85)+`"
    lyrics: [{bar: 1, text: a}, {bar: 2, text: b}, {bar: 3, text: c}, {bar: 4, text: d}]
script: [{at: 0s, do: chart, id: song}]`), 0o600))
	player := d.start(d.command("v4preview", "play", "song.yaml", "--size", "320x180", "--set", "tap_latency=25ms"))
	d.focus()
	d.awaitFrames()
	for _, key := range []string{"Tab", "k", "d", "Up", "f", "F5"} {
		d.xdotool("key", key)
		d.awaitFrames()
	}
	d.leave(player)
	var lanes string
	hit := regexp.MustCompile(`"result":"(?:perfect|good)","note":\d+,"lane":(\d)`)
	log := d.output("trace", "song.replay-1.yaml")
	for _, match := range hit.FindAllStringSubmatch(log, -1) {
		lanes += match[1]
	}
	if lanes != "4132" || !strings.Contains(log, "a latency of 25 ms") {
		t.Errorf("the replay hits the lanes %q, and begins:\n%.300s", lanes, log)
	}
}
