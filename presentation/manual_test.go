package presentation

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// examples loads each YAML block of a page of the manual, and returns those that are whole scenes.
func examples(t *testing.T, page string) (scenes []*Scene) {
	t.Helper()
	manual, err := os.ReadFile("../docs/" + page + ".md")
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		if strings.HasPrefix(block[1], "cell:") {
			scenes = append(scenes, load(t, block[1]))
		} else {
			load(t, heroAndFoe+block[1])
		}
	}
	return scenes
}

func TestTheManualsExamplesOfEffectsWork(t *testing.T) {
	for _, page := range []string{"effects", "auras", "weapon-effects"} {
		t.Run(page, func(t *testing.T) {
			scenes := examples(t, page)
			if len(scenes) == 0 {
				t.Error("it has no whole scene")
			}
			for _, s := range scenes {
				if holds(t, s); len(particlesOf(frameAt(s, 1.9))) < 15 {
					t.Error("its scene shows next to nothing")
				}
			}
		})
	}
}

func TestTheManualsExamplesOfCinematicsWork(t *testing.T) {
	for _, page := range []string{"cinematics", "cameras", "titles", "gestures", "commentary", "slow-motion", "edits", "recording"} {
		t.Run(page, func(t *testing.T) {
			for _, s := range examples(t, page) {
				holds(t, s)
			}
		})
	}
}
