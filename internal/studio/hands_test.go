package studio_test

import (
	"fmt"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/presentation"
)

// playScene opens the text of a scene, with some flags.
func playScene(t *testing.T, text string, o studio.Options, settings ...string) *drive.Driver {
	t.Helper()
	prepare(t)
	save(t, "s.yaml", text)
	o.Name, o.Replays, o.Flags.Settings = "s.yaml", ".", settings
	return drive.Start(t, o)
}

func worldOf(d *drive.Driver) *engine.World {
	w, _ := d.Session().View.Frame.Worlds()
	return w
}

// holdUntil keeps some keys down until the world is so.
func holdUntil(d *drive.Driver, what string, met func(*engine.World) bool, keys ...string) {
	d.Press(keys...)
	d.Hands.Down = keys
	d.Await(what, func() bool { return met(worldOf(d)) })
	d.Hands.Down = nil
}

func steered(w *engine.World) bool { return w.Hands.Mode != "" }

func TestOneHandTakesTheControlsAndWorksACinematic(t *testing.T) {
	const scene = "cell: stealth\nduration: 60s\nactors: [{id: a, pos: [9, 9]}]\ncinematics: {c: {duration: 50s}}\nscript: [{at: 0s, do: cinematic, id: c}]\n"
	for _, c := range []struct{ hand, toggle, pause, skip string }{{"left", "PadBack", "PadLeft", "PadDown"}, {"right", "PageDown", "P", "Enter"}} {
		d := playScene(t, scene, studio.Options{Start: presentation.Second}, "hands="+c.hand)
		holdUntil(d, "the controls by "+c.toggle, steered, c.toggle)
		holdUntil(d, "a pause by "+c.pause, func(w *engine.World) bool { return w.Playback.State == engine.Paused }, c.pause)
		holdUntil(d, "a skip by "+c.skip, func(w *engine.World) bool { return !w.Playback.Active() }, c.skip)
		holdUntil(d, "the script by "+c.toggle, func(w *engine.World) bool { return !steered(w) }, c.toggle)
	}
}

func TestOneHandPointsAndSendsSomebodyThere(t *testing.T) {
	for _, c := range []struct{ cell, kind, hand, choose, right, order string }{{"tactics", "knife-thrower", "left", "1", "D", "Space"}, {"rts", "lancer", "right", "U", "L", "O"}} {
		d := playScene(t, fmt.Sprintf("{cell: %s, duration: 9s, actors: [{id: a, kind: %s, pos: [16, 16]}]}", c.cell, c.kind), studio.Options{}, "hands="+c.hand)
		holdUntil(d, "the controls", steered, "Tab")
		holdUntil(d, "a selection", func(w *engine.World) bool { return w.Player().Selected }, c.choose)
		until := worldOf(d).Tick + 25
		holdUntil(d, "the pointer to move", func(w *engine.World) bool { return w.Tick > until }, c.right)
		holdUntil(d, "the order", func(w *engine.World) bool { return w.Hands.Point.X != 0 }, c.order)
		until = worldOf(d).Tick + 20
		d.Await("it to be obeyed", func() bool { return worldOf(d).Tick > until })
		if a := worldOf(d).Player(); a.Speed == 0 {
			t.Errorf("in %s it stands at %v", c.cell, a.Pos)
		}
	}
}

func TestASavedDifficultyChangedInMidTakeIsToldOfAndReplayed(t *testing.T) {
	d := playScene(t, "{cell: stealth, duration: 60s, actors: [{id: a, pos: [9, 9]}]}", studio.Options{HideHUD: true})
	holdUntil(d, "the controls", steered, "Tab")
	d.Shell.Prefs.Set("scenes.difficulty", "story")
	holdUntil(d, "the change", func(w *engine.World) bool { return w.Difficulty().ID == "story" }, "W")
	d.See("Achievements are off")
	d.Press("F5")
	d.See("Saved s.replay-1.yaml")
	replay, err := presentation.Load("s.replay-1.yaml", presentation.Options{Settings: []string{"difficulty=hard"}, Defaults: []string{"parry_bonus=true"}})
	must(t, err)
	must(t, replay.Divergence())
	if before := presentation.NewShow(replay).Frame(); len(before.Tags()) > 0 || len(replay.Warnings(presentation.Options{})) != 1 {
		t.Errorf("the replay opens with %v, and warns %q", before.Tags(), replay.Warnings(presentation.Options{}))
	}
}
