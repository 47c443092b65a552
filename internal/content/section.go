package content

import (
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// sectionNouns lists the sections of a pack, each with what messages call one entry.
// A section's key is also the name of its table for `ref` tags.
var sectionNouns = [][2]string{
	{"cells", "cell"}, {"kinds", "kind"}, {"weapons", "weapon"}, {"charms", "charm"},
	{"missiles", "missile"}, {"abilities", "ability"}, {"strikes", "strike"}, {"patterns", "pattern"}, {"pickups", "pickup"}, {"difficulties", "difficulty"},
	{"hordes", "horde"},
	{"bands", "band"}, {"surfaces", "surface"}, {"props", "prop"},
	{"sounds", "sound"}, {"barks", "bark"}, {"music", "music"}, {"vehicles", "vehicle"}, {"charts", "chart"},
	{"buses", "bus"}, {"ducks", "duck"}, {"snapshots", "snapshot"}, {"states", "music state"}, {"reverbs", "reverb"},
	{"cues", "cue"}, {"envelopes", "envelope"}, {"tiers", "quality tier"},
	{"buffs", "buff"}, {"auras", "aura"}, {"overlays", "overlay"}, {"elements", "element"}, {"weathers", "weather"},
	{"reactions", "reaction"}, {"slowmos", "slow motion"}, {"commentary", "commentary"},
	{"cinematics", "cinematic"}, {"styles", "camera style"}, {"feeds", "preset"}, {"templates", "template"}, {"grades", "grade"},
	{"curricula", "curriculum"}, {"modes", "mode"},
	{"profiles", "profile"}, {"plays", "play"},
	{"cameras", "camera"}, {"looks", "look"}, {"materials", "material"}, {"models", "model"}, {"figures", "figure"},
	{"gestures", "gesture"},
	{"huds", "HUD"}, {"themes", "theme"}, {"palettes", "palette"}, {"icons", "icon"}, {"fonts", "font"}, {"titles", "title look"}, {"controls", "control scheme"},
}

func sectionKeys() []string {
	keys := make([]string, len(sectionNouns))
	for i, s := range sectionNouns {
		keys[i] = s[0]
	}
	return keys
}

type section struct {
	ids     []string // in order of first appearance
	entries map[string]*yamldoc.Node
}

func (s *Source) mergeSection(key string, n *yamldoc.Node) {
	if n == nil {
		return
	}
	if n.Kind == yamldoc.Scalar || n.Kind == yamldoc.List {
		s.Errorf(n.Pos, "%s must hold entries by id, like \"my-id: {...}\", with no dashes before them", key)
		return
	}
	sec := s.sections[key]
	for _, p := range n.Pairs {
		id := p.Key.Text
		if strings.TrimSpace(id) == "" {
			s.Errorf(p.Key.Pos, "an entry of %s needs an id before its colon", key)
			continue
		}
		if sec.entries[id] == nil {
			sec.ids = append(sec.ids, id)
		}
		sec.entries[id] = yamldoc.Merge(sec.entries[id], p.Value)
		if len(s.extras) > 0 {
			s.extras[len(s.extras)-1].entries[yamldoc.Ref{Table: key, Name: id}] = true
		}
	}
}

func (s *Source) defineIDs() {
	for _, sec := range sectionNouns {
		s.Define(sec[0], sec[1], s.sections[sec[0]].ids...)
	}
}

// IDs lists the entries of a section, or none if there is no such section.
func (s *Source) IDs(key string) []string {
	if sec := s.sections[key]; sec != nil {
		return slices.Clip(sec.ids)
	}
	return nil
}

// Table is a decoded section. It is not changed after loading, so shows can share it.
type Table[T any] struct {
	IDs  []string // in order of first appearance, built-ins first
	byID map[string]*T
}

// Get returns the entry with the id, or nil.
func (t Table[T]) Get(id string) *T { return t.byID[id] }

// Entry is embedded in a section's struct to give an entry its id and its place.
type Entry struct {
	yamldoc.Origin
	ID string
}

func (e *Entry) setID(id string) { e.ID = id }

// Section decodes every entry of a section into a T, with `like` applied. An entry with errors is still present.
func Section[T any](s *Source, key string) Table[T] {
	return tabulate(s, key, func(id string) *T { return decodeEntry[T](s, key, id) })
}

func tabulate[T any](s *Source, key string, entry func(id string) *T) Table[T] {
	ids := s.sections[key].ids
	table := Table[T]{IDs: ids, byID: make(map[string]*T, len(ids))}
	for _, id := range ids {
		refs := len(s.Refs)
		table.byID[id] = entry(id)
		s.attribute(yamldoc.Ref{Table: key, Name: id}, refs)
	}
	return table
}

func decodeEntry[T any](s *Source, key, id string) *T {
	entry := new(T)
	if e, ok := any(entry).(interface{ setID(id string) }); ok {
		e.setID(id)
	}
	noun := sectionNouns[slices.IndexFunc(sectionNouns, func(sec [2]string) bool { return sec[0] == key })][1]
	what := fmt.Sprintf("%s %q", noun, id)
	switch n := s.inherit(key, []string{id}); {
	case n == nil:
		s.DecodePart(s.sections[key].entries[id].Without("like"), what, entry)
	case !s.Decode(n, what, entry) && s.DecodePart(n, what, new(T)):
		if meant := yamldoc.Twin(id, builtInPack().sections[key].ids); meant != "" {
			s.Errorf(n.Pos, "%s is a new entry, and an incomplete one; did you mean to change the built-in %q?", what, meant)
		}
	}
	return entry
}

// inherit returns the last entry of chain laid over the entries that it is like, or nil if that fails.
func (s *Source) inherit(key string, chain []string) *yamldoc.Node {
	n := s.sections[key].entries[chain[len(chain)-1]]
	like := n.Get("like")
	if like == nil {
		return n
	}
	var id string
	if !s.Decode(like, "like", &id) {
		return nil
	}
	if id = s.Resolve(like.Pos, key, id); id == "" {
		return nil
	}
	if slices.Contains(chain, id) {
		if id == chain[0] {
			s.Errorf(like.Pos, "like leads in a circle: %s -> %s", strings.Join(chain, " -> "), id)
		}
		return nil
	}
	if len(chain) > maxChain {
		s.Errorf(like.Pos, "like leads through more than %d entries", maxChain)
		return nil
	}
	base := s.inherit(key, append(chain, id))
	if base == nil {
		return nil
	}
	return yamldoc.Merge(base, n.Without("like"))
}
