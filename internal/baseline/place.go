package baseline

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// place is where the baseline of one scene under one set of conditions is kept. Stored baselines are found by these
// names, so how they are made cannot change.
type place struct {
	scene      string
	conditions conditions
	folder     string
}

func (s *Store) placeOf(subject *suite.Subject) (place, error) {
	file, p := content.Locate(subject.Name), place{conditions: conditionsOf(subject)}
	folder := "builtin-" + stem(file.Name)
	if p.scene = file.Name; !file.BuiltIn() {
		own := filepath.Join(resolved(filepath.Dir(file.Name)), filepath.Base(file.Name))
		if info, err := os.Lstat(own); err == nil && info.Mode().IsRegular() {
			own = resolved(own) // for the letter case that it has on Windows
		}
		p.scene = sceneName(resolved(s.Folder), own)
		folder = plain(stem(p.scene)) + "-" + digest(p.scene)
		if other, _ := s.scenes.LoadOrStore(p.scene, own); other != own {
			return p, fmt.Errorf("its baseline would be that of %s, which is %s in another repository; give each repository its own folder of baselines", other, p.scene)
		}
	}
	p.folder = filepath.Join(s.Folder, folder, p.conditions.folder())
	return p, nil
}

// sceneName is the way from the baselines to a scene, which is the same in any checkout that has both. For baselines that
// are kept outside the scene's repository, it is the way from the top of that.
func sceneName(baselines, scene string) string {
	from, top := baselines, ""
	for folder := scene; folder != filepath.Dir(folder); {
		folder = filepath.Dir(folder)
		if _, err := os.Lstat(filepath.Join(folder, ".git")); err == nil {
			top = folder
		}
	}
	if top != "" && !filepath.IsLocal(yamldoc.Relative(top, baselines)) {
		from = top
	}
	return norm.NFC.String(yamldoc.Relative(from, scene))
}

func resolved(name string) string {
	name, _ = filepath.Abs(name)
	if followed, err := filepath.EvalSymlinks(name); err == nil {
		return followed
	}
	return name
}

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

var unsafeRun = regexp.MustCompile(`[^a-z0-9_+-]+`)

// plain makes of any text a short part of a name that every file system takes.
func plain(text string) string {
	text = unsafeRun.ReplaceAllString(strings.ToLower(text), "_")
	return text[:min(len(text), 40)]
}

func digest(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }

// distinct is plain, but keeps apart the texts that it would confuse.
func distinct(text string) string {
	if plain(text) == text {
		return text
	}
	return plain(text) + "-" + digest(text)
}

// conditions are what a scene's baselines are kept apart by.
type conditions struct {
	Quality string `json:"quality"`
	Size    string `json:"size"`
	NoHUD   bool   `json:"no_hud,omitempty"`
	// Settings has only those that are not at their defaults, so that a release can add one.
	Settings map[string]string `json:"settings,omitempty"`
}

func conditionsOf(s *suite.Subject) conditions {
	c := conditions{s.Scene.Settings.Quality, fmt.Sprintf("%dx%d", s.Size.X, s.Size.Y), s.NoHUD, map[string]string{}}
	noteUnusual(c.Settings, "", reflect.ValueOf(s.Scene.Settings))
	delete(c.Settings, "quality")
	return c
}

func noteUnusual(into map[string]string, prefix string, group reflect.Value) {
	for _, f := range yamldoc.Fields(group.Type()) {
		if f.Type.Kind() == reflect.Struct && len(yamldoc.Fields(f.Type)) > 0 {
			noteUnusual(into, prefix+f.Key+".", f.In(group))
			continue
		}
		usual := reflect.New(f.Type)
		if f.Default != "" {
			new(yamldoc.Decoder).Decode(f.DefaultNode(yamldoc.Pos{}), f.Key, usual.Interface())
		}
		if text := written(f.In(group)); text != written(usual.Elem()) {
			into[prefix+f.Key] = text
		}
	}
}

// written gives a setting's value. Lists are sets.
func written(v reflect.Value) string {
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Invalid:
		return ""
	case reflect.Slice:
		var items []string
		for _, item := range v.Seq2() {
			items = append(items, written(item))
		}
		slices.Sort(items)
		return strings.Join(slices.Compact(items), ",")
	}
	return fmt.Sprint(v)
}

func (c conditions) extras() (all []string) {
	if c.NoHUD {
		all = append(all, "no-hud")
	}
	for _, name := range slices.Sorted(maps.Keys(c.Settings)) {
		all = append(all, name+"="+c.Settings[name])
	}
	return all
}

func (c conditions) folder() string {
	return distinct(strings.Join(append([]string{c.Quality + "-" + c.Size}, c.extras()...), " "))
}

func (c conditions) String() string {
	return strings.Join(append([]string{c.Quality + " quality at " + c.Size}, c.extras()...), ", ")
}

// others lists a few of the conditions under which a scene does have a baseline, and of the scenes of its name that have one.
func (s *Store) others(p place) (conditions, namesakes []string) {
	const most = 5
	scenes, _ := os.ReadDir(s.Folder)
	for _, scene := range scenes {
		if !strings.Contains(scene.Name(), plain(stem(p.scene))) {
			continue
		}
		folders, _ := os.ReadDir(filepath.Join(s.Folder, scene.Name()))
		for _, folder := range folders {
			var m manifest
			switch err := (place{folder: filepath.Join(s.Folder, scene.Name(), folder.Name())}).readManifest(&m); {
			case err != nil:
			case m.Scene == p.scene:
				conditions = append(conditions, m.Conditions.String())
			case stem(m.Scene) == stem(p.scene) && !slices.Contains(namesakes, m.Scene):
				namesakes = append(namesakes, m.Scene)
			}
		}
	}
	return conditions[:min(len(conditions), most)], namesakes[:min(len(namesakes), most)]
}
