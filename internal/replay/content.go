package replay

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// contentOf hashes each part of a scene that can affect the world: the stage, the actors, the gameplay steps, and
// each of the engine's content sections.
func contentOf(s *engine.Scene) map[string]string {
	gameplay := map[reflect.Type]bool{}
	for _, v := range engine.Verbs() {
		gameplay[reflect.TypeOf(v)] = true
	}
	steps := slices.DeleteFunc(slices.Clone(s.Script.Steps), func(step *script.Step) bool {
		return !gameplay[reflect.TypeOf(step.Action)] && !stopsCinematic(s, step)
	})
	of := reflect.ValueOf
	hashes := map[string]string{
		"match": digest(of(s.Match)), "seed": digest(of(s.Seed)), "actors": digest(of(s.Roles)), "script": digest(of(steps)),
		"stage":    digest(of(s.Plan), of(s.Cell.Floor), of(s.Cell.Wall), of(s.Stage.Props)),
		"surfaces": digest(of(s.Stage.Surfaces)), "cinematics": cinematicsOf(s, steps), "trainers": digest(of(s.Trainers)),
	}
	if s.Variant != nil {
		hashes["horde"] = digest(of(s.Horde), of(s.Variant.ID))
	}
	if d := s.Director(); d != nil {
		hashes["director"] = digest(of(s.Directing), of(d.Tunes))
	}
	for _, f := range reflect.VisibleFields(reflect.TypeFor[engine.Scene]()) {
		if strings.HasPrefix(f.Type.Name(), "Table[") && f.Name != "Cells" && f.Name != "Cinematics" {
			hashes[strings.ToLower(f.Name)] = digest(of(s).Elem().FieldByIndex(f.Index))
		}
	}
	return hashes
}

func digest(values ...reflect.Value) string {
	h := fnv.New32a()
	for _, v := range values {
		describe(h, v)
	}
	return fmt.Sprintf("%08x", h.Sum32())
}

// cosmetic reports whether a field is only seen or heard, or only says where something was written.
func cosmetic(f reflect.StructField) bool {
	seen := []string{"sounds", "cues", "models", "figures", "materials", "icons"}
	key, _, _ := strings.Cut(f.Tag.Get("key"), ",")
	return f.Tag.Get("hash") == "-" || slices.Contains([]string{"name", "text", "voice"}, key) || slices.Contains(seen, f.Tag.Get("ref")) ||
		slices.Contains([]reflect.Type{reflect.TypeFor[units.Color](), reflect.TypeFor[yamldoc.Pos](), reflect.TypeFor[yamldoc.Origin]()}, f.Type)
}

// describe writes a value out. Of a struct that files fill in, it writes only what they can give.
func describe(w io.Writer, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			describe(w, v.Elem())
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			describe(w, v.Index(i))
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
		for _, key := range keys {
			describe(w, key)
			describe(w, v.MapIndex(key))
		}
	case reflect.Struct:
		declared := len(yamldoc.Fields(v.Type())) > 0
		for f, value := range v.Fields() {
			if !cosmetic(f) && (!declared || f.Anonymous || f.Tag.Get("key") != "" || f.Type.Kind() == reflect.Interface) {
				describe(w, value)
			}
		}
	default:
		fmt.Fprint(w, v)
	}
	fmt.Fprint(w, ";")
}
