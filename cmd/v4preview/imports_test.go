package main

import (
	"os/exec"
	"strings"
	"testing"
)

const module = "github.com/v4preview/v4preview/"

// forbidden returns what the packages depend on, however indirectly, that starts with any of the prefixes.
func forbidden(t *testing.T, pattern string, prefixes ...string) (found []string) {
	t.Helper()
	out, err := exec.Command("go", "list", "-deps", module+pattern).Output()
	if err != nil || !strings.Contains(string(out), module) {
		t.Fatalf("go list %s: %v", pattern, err)
	}
	for dependency := range strings.FieldsSeq(string(out)) {
		for _, prefix := range prefixes {
			if strings.HasPrefix(dependency, prefix) {
				found = append(found, dependency)
			}
		}
	}
	return found
}

func TestTheImportRule(t *testing.T) {
	const ebitengine, oto = "github.com/hajimehoshi/ebiten", "github.com/ebitengine/"
	if found := forbidden(t, "engine/...", module+"presentation", module+"hud", ebitengine, oto); found != nil {
		t.Errorf("the engine must not know of its presentation, but it imports %q", found)
	}
	for _, deciding := range []string{
		"presentation", "presentation/audio/...", "presentation/vfx/...", "presentation/cinema/...", "hud",
		"internal/studio/deck", "internal/studio/survey", "internal/studio/prefs", "internal/schema", "internal/kage",
	} {
		if found := forbidden(t, deciding, ebitengine, oto); found != nil {
			t.Errorf("%s must need no display or device, but it imports %q", deciding, found)
		}
	}
	for _, prefix := range []string{ebitengine, oto, module + "presentation", module + "hud"} {
		if forbidden(t, "internal/studio", prefix) == nil {
			t.Errorf("the window does not import %s, so the rule names the wrong thing", prefix)
		}
	}
}
