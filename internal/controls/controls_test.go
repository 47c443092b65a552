package controls

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

func file(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "f.yaml")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func decode(t *testing.T, actions string) (*Scheme, error) {
	t.Helper()
	var d yamldoc.Decoder
	s := &Scheme{}
	d.Decode(d.Parse(yamldoc.OnDisk(file(t, "mode: eyes\nactions: "+actions)), yamldoc.Pos{}), "the scheme", s)
	s.ID = `my "own": scheme`
	return s, d.Err()
}

func spelt(s *Scheme) (text string) {
	for _, b := range s.Bindings {
		text += b.Name + "=" + strings.Join(b.Keys, "+") + " "
	}
	return text
}

func TestMistakesInAScheme(t *testing.T) {
	for actions, want := range map[string]string{
		"{crouhc: C}":            `f.yaml:2:11: unknown control "crouhc"; did you mean "crouch"?`,
		"{crouch: [C, Shfit]}":   `f.yaml:2:23: unknown key "Shfit"; did you mean "Shift"?`,
		"{crouch: c, prone: C}":  "f.yaml:2:29: C is bound to both crouch and prone",
		"[crouch]":               "f.yaml:2:10: actions must hold keys by control",
		"{crouch: {key: Space}}": "f.yaml:2:19: crouch must be a list",
	} {
		if _, err := decode(t, actions); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", actions, err, want)
		}
	}
}

func TestRebindingSwapsKeysAndLastsUntilItIsForgotten(t *testing.T) {
	scheme, err := decode(t, "{crouch: [c, PadB], prone: [Z, X], sprint: Shift, left: []}")
	if err != nil {
		t.Fatal(err)
	}
	saved, name := &Saved{}, filepath.Join(t.TempDir(), "new", "keys.yaml")
	saved.Bind(scheme, "crouch", "Z")
	saved.Bind(scheme, "left", "Shift")
	saved.Bind(scheme, "prone", "PadB")
	if err := saved.Write(name); err != nil {
		t.Fatal(err)
	}
	if saved, err = ReadSaved(name); err != nil {
		t.Fatal(err)
	}
	if got, want := spelt(saved.Over(scheme)), "crouch=Z prone=PadB+C+X sprint= left=Shift "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	later, _ := decode(t, "{crouch: C, right: [Z, D]}")
	if got, want := spelt(saved.Over(later)), "crouch=Z right=D "; got != want {
		t.Errorf("over a scheme that has since changed, got %q, want %q", got, want)
	}
	if saved.Forget(scheme); spelt(saved.Over(scheme)) != "crouch=C+PadB prone=Z+X sprint=Shift left= " {
		t.Errorf("forgotten, it is %q", spelt(saved.Over(scheme)))
	}
}

func TestSavedKeysThatCannotBeUsed(t *testing.T) {
	for text, want := range map[string]string{
		"format: 2":                    "f.yaml:1:9: format 2 is not one that this version reads",
		"keys: {a: {crouch: [Spcae]}}": `f.yaml:1:21: unknown key "Spcae"`,
	} {
		if _, err := ReadSaved(file(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", text, err, want)
		}
	}
}
