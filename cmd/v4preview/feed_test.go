package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

func TestAFeedOnStandardInputIsHeard(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.startSound()
	d.check(testtone.Write(filepath.Join(d.dir, "tone.wav"), toneHertz, 2*units.Second))
	d.check(os.WriteFile(filepath.Join(d.dir, "scene.yaml"), []byte("cell: stealth\nduration: 5:00\nsounds: {tone: {file: tone.wav, loop: true}}\n"), 0o666))
	cmd := d.command("v4preview", "play", "scene.yaml", "--size", "480x270", "--feed", "-", roomy)
	game, err := cmd.StdinPipe()
	d.check(err)
	player := d.start(cmd)
	say := func(line string) {
		_, err := io.WriteString(game, line+"\r\n")
		d.check(err)
	}
	say(`{"do": "sound", "id": "tome"}`)
	say(`{"do": "sound", "id": "tone", "as": "it"}`)
	d.awaitGain("the tone", 1)
	say(`{"do": "stop", "name": "it"}`)
	d.check(game.Close())
	d.awaitGain("silence", 0)
	d.xdotool("windowfocus", "--sync", d.xdotool("search", "--name", " - v4preview$"), "key", "q")
	warnings := underrunWarning.ReplaceAllString(d.finish(player, success), "")
	if want := `v4preview: warning: feed:1: unknown sound "tome"; did you mean "tone"?`; strings.TrimSpace(warnings) != want {
		t.Errorf("it said %q", warnings)
	}
}
