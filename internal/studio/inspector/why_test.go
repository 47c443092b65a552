package inspector_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestOneClickExplainsARefusedBark(t *testing.T) {
	d := open(t, night, "Why")
	d.shows("4 Refusals 1 Expectations failed 1 Held")
	d.click("mara.contact")
	d.isAt(2.5)
	d.shows(
		"2 of 2", "cooling_down bark mara.contact, for mara Played 1.5s ago, and its cooldown of 4s has 2.5s to go",
		"Show 0:02.50 World 0:02.50 Tick 150", "Asked again after 1.5s Free after 4s",
		"DECIDED BY bark mara.contact", "night.yaml:7 7 cooldown: 4s",
		"ASKED FOR BY step", "night.yaml:13 13 - {at: 2.5s, do: bark, id: mara.contact, actor: mara}",
		"played 1 cooling_down 1",
	)
	d.Click("Earlier play")
	d.isAt(1)
	d.shows("1 of 2", "played bark mara.contact")
	d.click("Summary")
	d.click("guard.heard")
	d.shows("builtin/pack/", "put this in your scene: barks: guard.heard: cooldown: 4s")
}

func TestACueIsTracedToTheFieldThatRefusedIt(t *testing.T) {
	d := open(t, night, "Why")
	d.click("puff")
	d.shows("Show 0:05.50 World 0:04.50", "Asked again after 1.5s Free after 2s", "night.yaml:9", "cooldown: 2s. The world time")
	d.click("Summary")
	d.click("smoke")
	d.shows("budget_exceeded", "night.yaml:10", "max_active: 1. How many", "holders [smoke]")
}

func TestATierIsBlamedForItsParticleCap(t *testing.T) {
	d := open(t, `cell: stealth
duration: 1s
tiers: {tiny: {particles: 1}}
script: [{at: 0s, do: quality, id: tiny}, {at: 0.5s, do: cue, id: debris.sparks, pos: [1, 1]}]
`, "Why")
	d.click("debris.sparks")
	d.shows("DECIDED BY quality tier tiny", "night.yaml:3", "particles: 1. The particle cap")
}

func TestTheSelectionOutlivesAChangeOfItsVerdict(t *testing.T) {
	d := open(t, night, "Why")
	d.click("mara.contact")
	d.save(strings.Replace(night, "cooldown: 4s", "cooldown: 1s", 1))
	d.shows("played was cooling_down", "7 cooldown: 1s", "played 2")
	d.isAt(2.5)
}

func TestKeysAloneReachAnAccount(t *testing.T) {
	d := open(t, night, "Why")
	d.Press("F4")
	for i := 0; d.Focused() != "Findings" && i < 20; i++ {
		d.Press("Tab")
	}
	d.Press("Down", "Enter")
	d.shows("cooling_down bark mara.contact")
	d.Press("Tab", "Enter")
	d.isAt(1)
}

func TestEditOpensTheDecidingLine(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the editor here is a shell script")
	}
	editor := filepath.Join(t.TempDir(), "gvim")
	if err := os.WriteFile(editor, []byte("#!/bin/sh\necho \"$@\" > \"$0.said\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("VISUAL", editor)
	d := open(t, night, "Why")
	d.click("mara.contact")
	d.click("Edit")
	d.Await("the editor", func() bool {
		said, _ := os.ReadFile(editor + ".said")
		return string(said) == "+7 "+d.file+"\n"
	})
}

func TestExpectationsThatHeldAreListedOnRequest(t *testing.T) {
	d := open(t, night, "Why")
	for _, want := range []bool{false, true, false} {
		if d.Says("held expect") != want {
			t.Errorf("want them listed: %t, but the screen says:\n%s", want, d.Text())
		}
		d.Click("Held")
	}
}
