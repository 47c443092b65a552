package presentation

import (
	"os"
	"path/filepath"
	"testing"
)

func TestDefaultsGiveWayAndNeverStopAScene(t *testing.T) {
	dir := t.TempDir()
	loadAs := func(name, text string, o Options) *Scene {
		t.Helper()
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		s, err := Load(filepath.Join(dir, name), o)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	const scene = "cell: stealth\nduration: 1s\nsettings: {Weapon_Effects: 4, high_contrast: true}"
	o := Options{
		Defaults: []string{"crt=true", "weapon_effects=3", "high_contrast=true", "quality=absent", "ducks=absent", "smell=on", "crt"},
		Settings: []string{"high_contrast=false"},
	}
	for _, s := range []*Scene{loadAs("a.yaml", scene, o), loadAs("edit.yaml", "clips: [{scene: a.yaml}]", o).edit.clips[0].scene} {
		if got := s.Settings; !got.CRT || got.WeaponEffects != 4 || got.HighContrast || got.Quality != "standard" || got.Ducks != "default" {
			t.Errorf("the settings are %+v", got)
		}
	}
	for _, c := range [][2]string{{"standard", "console"}, {"console", "pc-ultra"}} {
		show := NewShow(loadAs("a.yaml", scene, Options{Defaults: []string{"quality=" + c[0]}}))
		replay, err := show.Scene().MarshalReplay(dir, show.Frame())
		if err != nil {
			t.Fatal(err)
		}
		if s := loadAs("replay.yaml", string(replay), Options{Defaults: []string{"quality=" + c[1]}}); s.Settings.Quality != c[0] || s.Divergence() != nil {
			t.Errorf("a replay of %s opens on %s (%v)", c[0], s.Settings.Quality, s.Divergence())
		}
	}
}
