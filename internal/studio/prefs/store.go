package prefs

import (
	"reflect"
	"slices"

	"github.com/v4preview/v4preview/internal/userfile"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Store is the user's settings and the Prefs. The zero Store has the defaults, and keeps nothing. The window's goroutine owns it.
type Store struct {
	Prefs
	// Caveats say, by a Setting's Path, why one is not in force in this window.
	Caveats map[string]string

	chosen   *yamldoc.Node // the file's groups of settings, which hold only what the user has set; may be nil
	settings *Settings     // as chosen; nil until they are asked for
	scribe   *scribe       // nil if nothing is kept

	// As the scribe was last given them.
	keptChosen *yamldoc.Node
	keptPrefs  Prefs
}

func settingsFile() userfile.File {
	return userfile.File{
		Name: "settings.yaml", Format: 1, Shape: reflect.TypeFor[File](), Recency: true,
		Heading: "The settings of v4preview's window. Whatever is left out has its default. Edits count from the next start.",
	}
}

// Load returns the Store of the user's file. Whatever is wrong with that waits for Report. The caller must defer Close.
func Load() *Store {
	file := settingsFile()
	root, trouble := file.Read()
	s := &Store{chosen: root.Without("format", "remembered")}
	if remembered := root.Get("remembered"); remembered != nil {
		new(yamldoc.Decoder).Decode(remembered, "remembered", &s.Prefs)
	}
	s.Recent, s.Auditioned = slices.DeleteFunc(s.Recent, isBlank), slices.DeleteFunc(s.Auditioned, isBlank)
	s.scribe = &scribe{file: file, saved: s.document()}
	s.scribe.complain(trouble)
	return s
}

func isBlank(text string) bool { return text == "" }

// document returns all that is to be saved, and notes it as kept.
func (s *Store) document() *yamldoc.Node {
	s.keptChosen, s.keptPrefs = s.chosen, s.Prefs
	s.keptPrefs.Recent, s.keptPrefs.Auditioned = slices.Clone(s.Recent), slices.Clone(s.Auditioned)
	if remembered := userfile.Encode(reflect.ValueOf(s.Prefs)); remembered != nil {
		return yamldoc.Merge(s.chosen, userfile.Group("remembered", remembered))
	}
	return s.chosen
}

// Keep saves it soon, if it has changed. The window calls it once a frame, so the rest need only change the Prefs.
func (s *Store) Keep() {
	if s.scribe != nil && (s.chosen != s.keptChosen || !reflect.DeepEqual(&s.Prefs, &s.keptPrefs)) {
		s.scribe.take(s.document())
	}
}

// Close saves it now, if it has changed.
func (s *Store) Close() {
	if s.Keep(); s.scribe != nil {
		s.scribe.write()
	}
}

// Report has each trouble with the file, so far and from now on, told once. warn is called on any goroutine.
func (s *Store) Report(warn func(text string)) {
	if s.scribe != nil {
		s.scribe.reportTo(warn)
	}
}

// Path returns that of its file, or "" if it has none.
func (s *Store) Path() (path string) {
	if s.scribe != nil {
		path, _ = s.scribe.file.Path()
	}
	return path
}

// Settings returns the window's own, which are not to be changed. It returns another pointer after any Set.
func (s *Store) Settings() *Settings {
	if s.settings == nil {
		s.settings = &Settings{}
		chosen := yamldoc.Merge(&yamldoc.Node{Kind: yamldoc.Map}, s.chosen)
		new(yamldoc.Decoder).Decode(chosen.Without(scenes), "settings", s.settings)
	}
	return s.settings
}

// SceneDefaults returns those that the user has set, for presentation.Options.
func (s *Store) SceneDefaults() (all []string) {
	if group := s.chosen.Get(scenes); group != nil {
		for _, p := range group.Pairs {
			text := p.Value.Text
			if p.Value.Kind == yamldoc.List {
				text = p.Value.Line()
			}
			all = append(all, p.Key.Text+"="+text)
		}
	}
	return all
}

// Value returns that of a Setting.
func (s *Store) Value(of Setting) string {
	if n := s.chosen.Get(of.Group).Get(of.Key); n != nil {
		return of.spelt(n.Text)
	}
	return of.Usual()
}

// Set gives the Setting with a Path a value, which must be valid. Its default is not saved, so that a later version's applies.
func (s *Store) Set(path, value string) {
	offered := Offered()
	of := offered[slices.IndexFunc(offered, func(s Setting) bool { return s.Path() == path })]
	empty := &yamldoc.Node{Kind: yamldoc.Map}
	group := yamldoc.Merge(empty, s.chosen.Get(of.Group)).Without(of.Key)
	if value = of.spelt(value); value != of.Usual() {
		group = yamldoc.Merge(group, userfile.Group(of.Key, userfile.Text(value)))
	}
	s.chosen, s.settings = yamldoc.Merge(yamldoc.Merge(empty, s.chosen).Without(of.Group), userfile.Group(of.Group, group)), nil
}

// SaveIn returns the folder for replays and photos.
func (f Files) SaveIn() string { return userfile.Expand(f.Folder) }
