package presentation

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// A whole scene must hold its expectations and show particles; a fragment must load.
func TestTheManualsExamplesOfEffectsWork(t *testing.T) {
	fenced := regexp.MustCompile("(?s)```yaml\r?\n(.*?)```")
	for _, page := range []string{"effects", "auras", "weapon-effects"} {
		t.Run(page, func(t *testing.T) {
			manual, err := os.ReadFile("../docs/" + page + ".md")
			if err != nil {
				t.Fatal(err)
			}
			scenes := 0
			for _, block := range fenced.FindAllStringSubmatch(string(manual), -1) {
				if !strings.HasPrefix(block[1], "cell:") {
					load(t, heroAndFoe+block[1])
					continue
				}
				s := load(t, block[1])
				holds(t, s)
				if scenes++; len(particlesOf(frameAt(s, 1.9))) < 15 {
					t.Error("its scene shows next to nothing")
				}
			}
			if scenes == 0 {
				t.Error("it has no whole scene")
			}
		})
	}
}
