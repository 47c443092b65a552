package presentation

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/declared"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

var update = flag.Bool("update", false, "rewrite docs/reference.md")

func TestTheReferenceIsCurrent(t *testing.T) {
	const name = "../docs/reference.md"
	want := reference()
	if *update {
		if err := os.WriteFile(name, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(name); err != nil || strings.ReplaceAll(string(got), "\r", "") != want {
		t.Errorf("%s does not match the declarations (%v); run make docs", name, err)
	}
}

// page is Markdown being written. Each group of fields is described once, where it first appears.
type page struct {
	strings.Builder
	described map[reflect.Type]string
}

func (p *page) printf(format string, args ...any) { fmt.Fprintf(p, format, args...) }

func codes(words []string) string { return "`" + strings.Join(words, "`, `") + "`" }

// fields writes a table of a struct's fields, and then of the groups within it.
func (p *page) fields(path string, t reflect.Type) {
	p.printf("\n| Field | Default | Meaning |\n|---|---|---|\n")
	var groups []func()
	for _, f := range yamldoc.Fields(t) {
		fallback, help, inner := f.Default, f.Meaning("`"), f.Type
		if f.Required {
			fallback = "required"
		}
		for slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map}, inner.Kind()) {
			inner = inner.Elem()
		}
		if inner.Kind() == reflect.Struct && len(yamldoc.Fields(inner)) > 0 {
			if earlier, ok := p.described[inner]; ok {
				help += " As `" + earlier + "`."
			} else {
				p.described[inner] = path + f.Key
				groups = append(groups, func() { p.printf("\n#### %s%s\n", path, f.Key); p.fields(path+f.Key+".", inner) })
			}
		}
		p.printf("| `%s` | %s | %s |\n", f.Key, fallback, help)
	}
	for _, write := range groups {
		write()
	}
}

func reference() string {
	p, src, all := &page{described: map[reflect.Type]string{}}, content.BuiltIn(), Declarations()
	p.printf("# Reference\n\n`make docs` writes this page from the declarations that the loader reads. It covers [scenes](#scenes), [steps](#steps),\n" +
		"[expectations](#expectations), [events](#events), [values](#values) and [content](#content).\n")
	p.printf("\n## Scenes\n\nA scene may also have `format`, `extends`, `content` and any [content section](#content).\n")
	p.fields("", reflect.TypeFor[engine.Header]())
	p.printf("\n#### settings\n")
	p.fields("settings.", reflect.TypeFor[Settings]())
	p.printf("\n#### clips\n\nA scene with [clips](edits.md) needs no `cell` or `duration`. `each_clip` takes the same fields, for all of them.\n")
	p.fields("clips.", all.Clip)
	p.printf("\n#### tracks\n")
	p.fields("tracks.", all.Tracks)
	p.printf("\n#### loudness\n")
	p.fields("loudness.", all.Loudness)
	p.printf("\n#### replay\n")
	p.fields("replay.", reflect.TypeFor[replay.Record]())
	p.fields("theatre.", all.Theatre)

	p.printf("\n## Steps\n\nEvery step has `do`, which names its verb, and says when it runs:\n")
	p.fields("", reflect.TypeFor[script.Timing]())
	for _, verb := range all.Verbs {
		name, help := verb.Verb()
		p.printf("\n### do: %s\n\n%s\n", name, help)
		p.fields(name+".", reflect.TypeOf(verb).Elem())
	}
	p.printf("\n## Expectations\n")
	p.fields("", all.Expectation)
	p.eventsAndValues(all)

	p.printf("\n## Content\n\nEach section holds entries by id. Any entry may have `like`, the id of one to start from.\n")
	for _, s := range all.Sections {
		p.printf("\n### %s\n\nBuilt in: %s.\n", s.Key, codes(src.IDs(s.Key)))
		p.fields(s.Key+".", s.Entry)
	}
	p.printf("\n#### huds.widgets\n\nEach takes the fields of `huds.subtitles`, and these:\n")
	p.fields("huds.widgets.", reflect.TypeFor[hud.Use]())
	p.printf("\n#### huds.widgets: label, bar, ring and picture\n")
	p.fields("huds.widgets.", reflect.TypeFor[hud.Readout]())
	p.printf("\n#### Widgets\n\n| Widget | Shows |\n|---|---|\n")
	for _, w := range hud.Widgets() {
		p.printf("| `%s` | %s |\n", w.Name, w.Help)
	}
	return p.String()
}

func (p *page) eventsAndValues(all declared.All) {
	p.printf("\n## Events\n\nEvery line of a trace has `event`, `tick` and `t` (show seconds). `when` can wait for those down to `order`.\n\n| Event | Fields | Meaning |\n|---|---|---|\n")
	for _, e := range all.Events {
		var fields []string
		for _, f := range e.Fields {
			if fields = append(fields, "`"+f.Name+"`"); f.OneOf != nil {
				fields[len(fields)-1] += " (" + strings.Join(f.OneOf, ", ") + ")"
			}
		}
		p.printf("| `%s` | %s | %s |\n", e.Event, strings.Join(fields, ", "), e.Help)
	}
	p.printf("\n## Values\n\n| Value | Meaning |\n|---|---|\n")
	for _, v := range all.Values {
		if v.OneOf != nil {
			v.Help += " One of " + codes(v.OneOf) + "."
		}
		p.printf("| `%s` | %s |\n", v.Name, v.Help)
	}
}
