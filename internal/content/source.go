// Package content gathers a scene's files: the scenes it extends, the built-in pack and the packs it names.
// It merges them and knows every id. What an entry means is up to the package that owns its section.
package content

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/memo"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Format is the newest version of scenes and packs that this program reads.
const Format = 1

// maxChain bounds how far extends, content and like may lead, which also ends cycles through links.
const maxChain = 64

// Source is a scene and its content, merged but not yet interpreted.
// Each owner decodes its part and reports to the Decoder, so all errors come at once from Err.
type Source struct {
	yamldoc.Decoder
	Scene    *yamldoc.Node // the scene's own fields, with extends applied
	Makings  Makings
	Mentions Mentions
	sections map[string]*section
	open     []string        // the files being read, outermost first
	applied  map[string]bool // the packs already merged
	extras   []extraPack
	parsed   map[string]*yamldoc.Node // files that were parsed ahead, by name
}

// Makings is the files that a replay must name to have the same scene. For a file that is only a replay, they are
// the ones that it names, so that a new take does not depend on the old one.
type Makings struct {
	Own   *yamldoc.File // the one that was opened
	Scene *yamldoc.File
	Packs []*yamldoc.File
}

// Open reads a scene, which is a file if one exists by that name and else a built-in, then the extra packs.
// It fails only if the scene itself cannot be parsed; other errors wait in the Source.
func Open(scene string, packs ...string) (*Source, error) { return Loading{}.Open(scene, packs...) }

// Loading is what a scene shares with its clips' sources as they load. Either may be nil.
type Loading struct {
	Files *yamldoc.Ledger
	Memo  *memo.Memo
}

// Open is the function Open, as part of the Loading.
func (l Loading) Open(scene string, packs ...string) (*Source, error) {
	file := findScene(l.Files.OnDisk(scene), scene)
	if file == nil {
		return nil, fmt.Errorf("%s: no such file or built-in scene; %s", scene, suggestScene(yamldoc.OnDisk(scene), scene))
	}
	return l.OpenFile(file, yamldoc.Pos{}, packs...)
}

// OpenFile is Open for a file that FindScene gave. If it cannot be read, that is reported where it was named.
func OpenFile(file *yamldoc.File, namedAt yamldoc.Pos, packs ...string) (*Source, error) {
	return Loading{}.OpenFile(file, namedAt, packs...)
}

// OpenFile is the function OpenFile, as part of the Loading.
func (l Loading) OpenFile(file *yamldoc.File, namedAt yamldoc.Pos, packs ...string) (*Source, error) {
	s := BuiltIn()
	s.Makings.Own, s.Makings.Scene, s.Memo = file, file, l.Memo
	var whole bool
	s.Scene, whole = s.readScene(file, namedAt)
	whole = s.readExtras(l.Files, packs) && whole
	if s.Scene == nil {
		return nil, s.Err()
	}
	if !whole {
		s.Lack()
	}
	s.defineIDs()
	return s, nil
}

// OpenPacks reads packs over the built-in one, with no Scene. Errors wait in the Source.
func OpenPacks(packs ...string) *Source {
	s := BuiltIn()
	s.readExtras(nil, packs)
	s.defineIDs()
	return s
}

// readExtras merges the packs of a command line, and reports whether all their files could be parsed.
func (s *Source) readExtras(files *yamldoc.Ledger, packs []string) bool {
	whole := true
	for _, pack := range packs {
		clear(s.applied)
		s.extras = append(s.extras, extraPack{pack, map[yamldoc.Ref]bool{}})
		s.Makings.Packs = append(s.Makings.Packs, yamldoc.OnDisk(pack))
		whole = s.readPack(files.OnDisk(pack), yamldoc.Pos{}) && whole
	}
	return whole
}

// enter parses a file and checks its format. The caller must call leave if it gets a Node.
func (s *Source) enter(file *yamldoc.File, namedAt yamldoc.Pos) *yamldoc.Node {
	name := filepath.Clean(file.Name)
	if slices.Contains(s.open, name) || len(s.open) > maxChain {
		s.Errorf(namedAt, "these files lead back to each other: %s -> %s", strings.Join(s.open, " -> "), name)
		return nil
	}
	root := s.parsed[file.Name]
	if root == nil {
		root = s.Parse(file, namedAt)
	}
	if root == nil {
		return nil
	}
	if root.Kind == yamldoc.Scalar || root.Kind == yamldoc.List {
		s.Errorf(root.Pos, "this is not a scene or a pack; it should hold fields such as \"cell: stealth\"")
		return nil
	}
	format := Format
	if n := root.Get("format"); n != nil && s.Decode(n, "format", &format) && (format < 1 || format > Format) {
		s.Errorf(n.Pos, "format %d is not one that this version reads; it reads format %d, so a later one needs a newer v4preview", format, Format)
		return nil
	}
	s.open = append(s.open, name)
	return root
}

func (s *Source) leave() { s.open = s.open[:len(s.open)-1] }

// readScene merges a scene's content and returns its own fields, or nil if it could not be parsed.
// whole tells whether every file that it leads to could be.
func (s *Source) readScene(file *yamldoc.File, namedAt yamldoc.Pos) (fields *yamldoc.Node, whole bool) {
	root := s.enter(file, namedAt)
	if root == nil {
		return nil, false
	}
	defer s.leave()
	if n := root.Get("stand_ins"); n != nil {
		var files map[string]yamldoc.Path
		s.Decode(n, "stand_ins", &files)
		file.StandIn(files)
	}
	var base *yamldoc.Node
	whole = true
	if n := root.Get("extends"); n != nil {
		base, whole = s.readBase(n)
	}
	if whole = s.readContent(root) && whole; whole && base != nil && len(s.open) == 1 && root.Get("replay") != nil {
		s.passOver(file, root)
	}
	return extend(base, root.Without(append(sectionKeys(), "format", "content", "extends", "stand_ins")...)), whole
}

// passOver takes the Makings from a replay's own fields, unless someone has added to it.
func (s *Source) passOver(file *yamldoc.File, root *yamldoc.Node) {
	if settings := root.Get("settings"); (settings != nil && len(settings.Without("quality", "tap_latency").Pairs) > 0) ||
		len(root.Without("format", "title", "extends", "content", "settings", "replay", "theatre").Pairs) > 0 {
		return
	}
	base := root.Get("extends").Text
	s.Makings.Scene = findScene(file.Beside(base), base)
	if n := root.Get("content"); n != nil {
		var packs []yamldoc.Path
		s.Decode(n, "content", &packs)
		for _, pack := range packs {
			s.Makings.Packs = append(s.Makings.Packs, pack.File)
		}
	}
}

func (s *Source) readBase(n *yamldoc.Node) (fields *yamldoc.Node, whole bool) {
	file := s.FindScene(n, "extends")
	if file == nil {
		return nil, false
	}
	return s.readScene(file, n.Pos)
}

// extend lays a scene over the one it extends: maps merge by key, and script and expect are appended.
// A replay inherits neither another take nor the expectations and the baseline's frames, which were written for the script alone.
func extend(base, scene *yamldoc.Node) *yamldoc.Node {
	if base != nil && scene.Get("replay") != nil {
		base = base.Without("replay", "expect", "baseline")
	}
	merged := yamldoc.Merge(base, scene)
	for _, key := range []string{"script", "expect"} {
		inherited, own := base.Get(key), scene.Get(key)
		if inherited == nil || own == nil || (own.Kind != yamldoc.List && own.Kind != yamldoc.Empty) {
			continue
		}
		merged = merged.Without(key)
		merged.Pairs = append(merged.Pairs, yamldoc.Pair{
			Key:   &yamldoc.Node{Kind: yamldoc.Scalar, Pos: own.Pos, Text: key},
			Value: &yamldoc.Node{Kind: yamldoc.List, Pos: own.Pos, Items: slices.Concat(inherited.Items, own.Items)},
		})
	}
	return merged
}

// readPack merges a pack, once however often it is named, and reports whether all its files could be parsed.
func (s *Source) readPack(file *yamldoc.File, namedAt yamldoc.Pos) bool {
	if s.applied[file.Name] {
		return true
	}
	root := s.enter(file, namedAt)
	if root == nil {
		return false
	}
	defer s.leave()
	if sign := cmp.Or(root.Get("clips"), root.Get("cell")); sign != nil && cmp.Or(root.Get("clips"), root.Get("duration")) != nil {
		s.Errorf(sign.Pos, "this file is a scene, but is named as a pack, which holds only content sections; to build on a scene, use extends")
		return false
	}
	allowed := append(sectionKeys(), "format", "content")
	for _, p := range root.Without(allowed...).Pairs {
		s.Errorf(p.Key.Pos, "a pack has no section %q; %s", p.Key.Text, s.Suggest(p.Key.Text, allowed))
	}
	whole := s.readContent(root)
	s.applied[file.Name] = true
	return whole
}

// readContent merges the packs that a file names, then the file's own sections.
func (s *Source) readContent(root *yamldoc.Node) bool {
	whole := true
	if n := root.Get("content"); n != nil {
		var packs []yamldoc.Path
		s.Decode(n, "content", &packs)
		for _, pack := range packs {
			whole = pack.File != nil && s.readPack(pack.File, pack.Pos) && whole
		}
	}
	for _, key := range sectionKeys() {
		s.mergeSection(key, root.Get(key))
	}
	return whole
}

// EditFields lists the fields that only a scene with clips has.
func EditFields() []string { return []string{"clips", "each_clip", "tracks", "loudness"} }

// SceneFields returns the scene's fields for decoding into a struct with the given keys.
// Any other key is reported here, where a misspelt section name can be recognised too.
func (s *Source) SceneFields(keys []string) *yamldoc.Node {
	choices := slices.Concat(keys, sectionKeys(), []string{"format", "content", "extends", "stand_ins"}, EditFields())
	for _, p := range s.Scene.Without(keys...).Pairs {
		s.Typof(p.Key.Pos, "a scene has no field %q; %s", p.Key.Text, s.Suggest(p.Key.Text, choices))
	}
	return s.Scene.Only(keys...)
}
