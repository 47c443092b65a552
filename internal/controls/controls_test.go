package controls

import (
	"cmp"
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
	keepKeys(t, "")
	saved := &Saved{}
	saved.Bind(scheme, "crouch", "Z")
	saved.Bind(scheme, "left", "Shift")
	saved.Bind(scheme, "prone", "PadB")
	if err := saved.Keep(); err != nil {
		t.Fatal(err)
	}
	if saved, err = ReadSaved(); err != nil {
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
	if err := saved.Keep(); err != nil {
		t.Fatal(err)
	}
	if saved, err = ReadSaved(); err != nil || len(saved.Schemes) > 0 {
		t.Errorf("forgotten, the file holds %v (%v)", saved.Schemes, err)
	}
}

// keepKeys gives the test a configuration folder with a file of keys, and returns its name.
func keepKeys(t *testing.T, text string) string {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	name, err := savedFile().Path()
	if err = cmp.Or(err, os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestSavedKeysThatCannotBeUsed(t *testing.T) {
	scheme, _ := decode(t, "{crouch: C, prone: Z}")
	scheme.ID = "a"
	for _, c := range []struct{ text, trouble, keys string }{
		{"format: 2\nkeys: {a: {prone: [X]}}", "keys.yaml:1: format 2 is from a later version", "crouch=C prone=Z "},
		{"keys:\n  a:\n    crouch: [Spcae]\n    prone: [X]", `keys.yaml:3:14: unknown key "Spcae"`, "crouch=C prone=X "},
	} {
		keepKeys(t, c.text)
		saved, err := ReadSaved()
		if got := spelt(saved.Over(scheme)); err == nil || !strings.Contains(err.Error(), c.trouble) || got != c.keys {
			t.Errorf("%s gives %q and %v, want %q and %s", c.text, got, err, c.keys, c.trouble)
		}
	}
}
