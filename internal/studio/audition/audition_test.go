package audition_test

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/presentation"
)

const yard = `cell: stealth
duration: 60s
actors: [{id: mara, pos: [4, 4], player: true}, {id: ivo, pos: [8, 4], passive: true}]
sounds: {zz.hum: {patch: {length: 0.2s, layers: [{wave: pink}]}, loop: true}}
barks: {zz.hello: {text: Good evening., cooldown: 50s}}
cues: {zz.flare: {like: debris.sparks, cooldown: 0s, life: 50s, max_active: 1}}
music: {zz: {layers: {low: {file: t.wav}, high: {file: t.wav}}}}
`

func start(t *testing.T, scene string) *drive.Driver {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	name := filepath.Join(t.TempDir(), "s.yaml")
	if err := testtone.Write(filepath.Join(filepath.Dir(name), "t.wav"), 440, presentation.Second); err != nil {
		t.Fatal(err)
	}
	testfile.Write(t, name, scene)
	d := drive.Start(t, studio.Options{Name: name})
	d.Press("A")
	return d
}

func find(d *drive.Driver, query, line string) {
	d.Press("Ctrl+U")
	d.Type(query)
	d.See(line)
}

func awaitSteps(d *drive.Driver, n int) {
	d.Await("the take", func() bool { return len(d.Session().View.Scene.LiveSteps()) == n })
}

func TestTheGatesVerdictsComeBack(t *testing.T) {
	d := start(t, yard)
	find(d, "evening", "do: bark, id: zz.hello}")
	d.See("cooldown 50s")
	d.Press("Enter")
	d.See("played zz.hello")
	if !d.Says("Play resumed") || d.Session().Deck.View().Paused {
		t.Error("firing did not play the show, or did not say so")
	}
	d.Press("Enter")
	d.See("cooling_down zz.hello")
	d.See("its cooldown of 50s has")

	find(d, "zzflr", "do: cue, id: zz.flare, pos: [")
	d.Click("zz.flare")
	d.See("spawned")
	d.Click("1 at once")
	d.See("budget_exceeded zz.flare 1 are running")

	awaitSteps(d, 4)
	d.Click("Clear auditions")
	awaitSteps(d, 0)
	d.Press("Enter")
	d.See("spawned")

	d.Press("Escape", "Ctrl+K")
	d.See("RECENT")
	if _, text, _ := strings.Cut(d.Text(), "Clear auditions"); !strings.Contains(text, "zz.hello") || strings.Index(text, "zz.flare") > strings.Index(text, "zz.hello") {
		t.Errorf("the latest is not on top:\n%s", text)
	}
}

func TestWhatLoopsIsToggledAndStopped(t *testing.T) {
	d := start(t, yard)
	running := func(what string, met func(f presentation.Frame) bool) {
		d.Await(what, func() bool { return met(d.Session().View.Frame) })
	}
	layers := func(want string) {
		running("the layers "+want, func(f presentation.Frame) bool {
			_, active := f.Music()
			return strings.Join(active, " ") == want
		})
	}
	find(d, "zz low", "layers: [low]")
	d.Press("Enter")
	layers("low")
	find(d, "zz high", "layers: [low, high]")
	d.Press("Enter")
	layers("high low")
	d.Press("Enter")
	layers("low")

	find(d, "zz.hum", "do: sound, id: zz.hum")
	d.Press("Enter")
	d.See("do: stop")
	find(d, "haste aura", "do: buff, id: haste, actor: mara")
	d.Press("PadLeft", "PadA")
	d.Press("Tab", "Tab", "Left")
	d.See("has it until it is stopped")

	running("the aura", func(f presentation.Frame) bool {
		world, _ := f.Worlds()
		return len(world.Actor("mara").Conditions)+len(world.Actor("ivo").Conditions) == 1
	})
	d.Press("PadX")
	d.See("3 auditions")
	layers("")
	running("silence", func(f presentation.Frame) bool { return !f.Running("audition.sounds.zz.hum") })
}

func TestAGamepadChoosesKindAndTarget(t *testing.T) {
	d := start(t, yard)
	d.See("do: ")
	d.Press("PadLB", "PadLB", "PadLB", "PadLeft")
	d.See("actor: ivo}")
	d.Press("PadDown", "PadA")
	d.See("ivo has it")
	if d.Press("PadB"); d.Shell.Top() != "viewer" {
		t.Errorf("%s is on top", d.Shell.Top())
	}
}

func TestItSaysWhatToDoWhereNothingCanBeFired(t *testing.T) {
	d := start(t, "cell: stealth\nduration: 1s\n")
	find(d, "qqqqq", "Nothing matches")
	d.Press("Enter")
	find(d, "haste aura", "The scene has no actors")
	d.Press("Enter")
	d.See("An aura needs an actor")
	d.Session().Deck.Seek(presentation.Second)
	d.Settle()
	find(d, "debris.sparks", "do: cue")
	d.Press("Enter")
	d.See("go back with Home")
	for _, d.Size = range []image.Point{{480, 270}, {300, 900}, {3840, 400}} {
		d.Press("Down")
	}
}
