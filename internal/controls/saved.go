package controls

import (
	"maps"
	"reflect"
	"slices"

	"github.com/v4preview/v4preview/internal/userfile"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Saved is the keys that a user has chosen in the window. They are laid over a scheme and win any clash with it,
// so the file stays good whatever becomes of the scheme.
type Saved struct {
	Format  int                           `key:"format" default:"1" range:"1..1"`
	Schemes map[string]map[string][]saved `key:"keys"` // by scheme, then by control

	kept *yamldoc.Node
}

// saved is the name of a key.
type saved string

// DecodeYAML implements yamldoc.Custom.
func (k *saved) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	*k = saved(readKey(d, n))
}

func savedFile() userfile.File {
	return userfile.File{Name: "keys.yaml", Format: 1, Shape: reflect.TypeFor[Saved](), Heading: "The keys chosen in v4preview's window, by control scheme."}
}

// ReadSaved returns all that is good in the user's file, even with an error. See userfile.File.Read.
func ReadSaved() (*Saved, error) {
	s := &Saved{}
	root, err := savedFile().Read()
	new(yamldoc.Decoder).Decode(root, "the keys", s)
	s.kept = userfile.Encode(reflect.ValueOf(*s))
	return s, err
}

// Over returns a scheme as the user has changed it.
func (s *Saved) Over(scheme *Scheme) *Scheme {
	changed, chosen := *scheme, s.Schemes[scheme.ID]
	changed.Bindings = slices.Clone(scheme.Bindings)
	taken := slices.Concat(slices.Collect(maps.Values(chosen))...)
	for i := range changed.Bindings {
		b := &changed.Bindings[i]
		b.Keys = slices.DeleteFunc(slices.Clone(b.Keys), func(key string) bool { return slices.Contains(taken, saved(key)) })
		if keys, ok := chosen[b.Name]; ok {
			b.Keys = nil
			for _, key := range keys {
				b.Keys = append(b.Keys, string(key))
			}
		}
	}
	return &changed
}

// Bind gives a control a key, in place of its others on the same device. Whichever control had that key gets those.
// The control stays on its page.
func (s *Saved) Bind(scheme *Scheme, control, key string) {
	bindings, sameDevice := s.Over(scheme).Bindings, func(k string) bool { return OnPad(k) == OnPad(key) }
	own := bindings[slices.IndexFunc(bindings, func(b Binding) bool { return b.Name == control })].Keys
	freed := slices.DeleteFunc(slices.Clone(own), func(k string) bool { return !sameDevice(k) })
	if len(freed) > 0 {
		old, page := SplitPage(freed[0])
		if turns := func(b Binding) bool { return b.Name == Page && (control == Page || slices.Contains(b.Keys, key)) }; slices.ContainsFunc(bindings, turns) {
			s.exchange(scheme.ID, bindings, old, key)
			return
		}
		key = onPage(key, page)
	}
	for _, b := range bindings {
		if i := slices.Index(b.Keys, key); i >= 0 && b.Name != control {
			s.choose(scheme.ID, b.Name, slices.Replace(b.Keys, i, i+1, freed...))
		}
	}
	s.choose(scheme.ID, control, append([]string{key}, slices.DeleteFunc(own, sameDevice)...))
}

// exchange swaps two keys on every page, since the one that turns them can have no other use on any.
func (s *Saved) exchange(scheme string, bindings []Binding, one, other string) {
	for _, b := range bindings {
		for i, written := range b.Keys {
			if key, page := SplitPage(written); key == one || key == other {
				b.Keys[i] = onPage(map[string]string{one: other, other: one}[key], page)
				s.choose(scheme, b.Name, b.Keys)
			}
		}
	}
}

func (s *Saved) choose(scheme, control string, keys []string) {
	if s.Schemes == nil {
		s.Schemes = map[string]map[string][]saved{}
	}
	if s.Schemes[scheme] == nil {
		s.Schemes[scheme] = map[string][]saved{}
	}
	s.Schemes[scheme][control] = make([]saved, len(keys))
	for i, key := range keys {
		s.Schemes[scheme][control][i] = saved(key)
	}
}

// Forget goes back to a scheme's own keys.
func (s *Saved) Forget(scheme *Scheme) { delete(s.Schemes, scheme.ID) }

// Keep makes in the user's file the changes since it was read or last kept. See userfile.File.Amend.
func (s *Saved) Keep() error {
	now := userfile.Encode(reflect.ValueOf(*s))
	saved, err := savedFile().Amend(s.kept, now)
	if saved {
		s.kept = now
	}
	return err
}
