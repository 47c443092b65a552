package controls

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// savedFormat is the newest version of the user's file that this program reads.
const savedFormat = 1

// Saved is the keys that a user has chosen in the window. They are laid over a scheme and win any clash with it,
// so the file stays good whatever becomes of the scheme.
type Saved struct {
	yamldoc.Origin
	Format  int                           `key:"format" default:"1"`
	Schemes map[string]map[string][]saved `key:"keys"` // by scheme, then by control
}

// saved is the name of a key.
type saved string

// DecodeYAML implements yamldoc.Custom.
func (k *saved) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	*k = saved(d.Keyword(n, "key", Keys()))
}

// ReadSaved reads the user's file. One that does not exist holds nothing.
func ReadSaved(name string) (*Saved, error) {
	var d yamldoc.Decoder
	s := &Saved{}
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if root := d.Parse(yamldoc.OnDisk(name), yamldoc.Pos{}); root != nil && d.Decode(root, "the keys", s) && s.Format != savedFormat {
		d.Errorf(s.Where("format"), "format %d is not one that this version reads; it reads format %d", s.Format, savedFormat)
	}
	return s, d.Err()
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
func (s *Saved) Bind(scheme *Scheme, control, key string) {
	bindings, sameDevice := s.Over(scheme).Bindings, func(k string) bool { return OnPad(k) == OnPad(key) }
	own := bindings[slices.IndexFunc(bindings, func(b Binding) bool { return b.Name == control })].Keys
	freed := slices.DeleteFunc(slices.Clone(own), func(k string) bool { return !sameDevice(k) })
	for _, b := range bindings {
		if i := slices.Index(b.Keys, key); i >= 0 && b.Name != control {
			s.choose(scheme.ID, b.Name, slices.Replace(b.Keys, i, i+1, freed...))
		}
	}
	s.choose(scheme.ID, control, append([]string{key}, slices.DeleteFunc(own, sameDevice)...))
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

// Write replaces the user's file.
func (s *Saved) Write(name string) error {
	var b bytes.Buffer
	fmt.Fprintf(&b, "# The keys chosen in v4preview's window, by control scheme.\nformat: %d\nkeys:\n", savedFormat)
	for _, scheme := range slices.Sorted(maps.Keys(s.Schemes)) {
		fmt.Fprintf(&b, "  %s:\n", strconv.Quote(scheme))
		for _, control := range slices.Sorted(maps.Keys(s.Schemes[scheme])) {
			fmt.Fprintf(&b, "    %s: %s\n", strconv.Quote(control), strings.Join(strings.Fields(fmt.Sprint(s.Schemes[scheme][control])), ", "))
		}
	}
	return cmp.Or(outfile.Blame(name, os.MkdirAll(filepath.Dir(name), 0o777)), outfile.Write(name, b.Bytes()))
}
