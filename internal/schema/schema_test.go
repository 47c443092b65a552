package schema_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v4"

	"github.com/v4preview/v4preview/internal/schema"
	"github.com/v4preview/v4preview/presentation"
)

var compiled = sync.OnceValues(func() (*jsonschema.Resolved, error) {
	text, err := schema.Generate(nil)
	if err != nil {
		return nil, err
	}
	var s jsonschema.Schema
	if err := json.Unmarshal(text, &s); err != nil {
		return nil, err
	}
	return s.Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true})
})

// plain turns YAML's keys into text, as an editor does.
func plain(v any) any {
	switch v := v.(type) {
	case map[any]any:
		m := map[string]any{}
		for key, item := range v {
			m[fmt.Sprint(key)] = item
		}
		return plain(m)
	case map[string]any:
		for key, item := range v {
			v[key] = plain(item)
		}
	case []any:
		for i, item := range v {
			v[i] = plain(item)
		}
	}
	return v
}

func validate(t *testing.T, text string) error {
	t.Helper()
	s, err := compiled()
	if err != nil {
		t.Fatal(err)
	}
	var document any
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		t.Fatal(err)
	}
	return s.Validate(plain(document))
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

// each visits the files of an extension under a folder of the project, of which there must be some.
func each(t *testing.T, folder, extension string, visit func(name, text string)) {
	t.Helper()
	found := 0
	err := filepath.WalkDir("../../"+folder, func(name string, _ fs.DirEntry, err error) error {
		if filepath.Ext(name) == extension {
			found++
			visit(name, read(t, name))
		}
		return err
	})
	if err != nil || found == 0 {
		t.Errorf("%s has no %s files: %v", folder, extension, err)
	}
}

func TestAllThatIsBuiltInIsValid(t *testing.T) {
	for folder, head := range map[string]string{"scenes": "", "assets/pack": "", "docs": "", "internal/starter/starters": "cell: rts\n"} {
		each(t, folder, ".yaml", func(name, text string) {
			if err := validate(t, head+text); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		})
	}
}

func TestTheManualsExamplesAreValid(t *testing.T) {
	block, placed := regexp.MustCompile("(?s)```yaml\n(.*?)```"), regexp.MustCompile("(?m)^(cell|extends):")
	each(t, "docs", ".md", func(name, page string) {
		if base := filepath.Base(name); base == "scores.md" || base == "settings.md" { // which are of other kinds of file
			return
		}
		for i, match := range block.FindAllStringSubmatch(page, -1) {
			text := match[1]
			if strings.HasPrefix(text, "- ") { // some steps
				text = "script:\n" + text
			} else if strings.Contains(text, ":\n  widget: ") { // a widget
				text = "huds:\n mine:\n  widgets:\n   " + strings.ReplaceAll(text, "\n", "\n   ")
			}
			if !placed.MatchString(text) {
				text = "extends: stealth\n" + text
			}
			if err := validate(t, text); err != nil {
				t.Errorf("%s, example %d: %v", name, i+1, err)
			}
		}
	})
}

func TestWhatTheLoaderAcceptsIsValid(t *testing.T) {
	each(t, "internal/schema/testdata", ".yaml", func(name, text string) {
		if _, err := presentation.Load(name, presentation.Options{}); err != nil {
			t.Errorf("%s does not load: %v", name, err)
		}
		if err := validate(t, text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	})
}

// Each case has <wrong|right> in it.
func TestMistakesAreFlagged(t *testing.T) {
	const scene = "cell: stealth\nduration: 5s\n"
	step := func(fields string) string { return scene + "script: [{" + fields + "}]" }
	expect := func(fields string) string { return scene + "expect: [{" + fields + "}]" }
	widgets := func(fields string) string { return "huds: {mine: {widgets: {" + fields + "}}}" }
	choice := regexp.MustCompile(`<(.*)\|(.*)>`)
	for _, text := range []string{
		"<|cell: stealth, >duration: 5s",
		"cell: stealth<|, duration: 5s>",
		"format: <2|1>",
		"<sound|sounds>: {}",
		"sounds: <[hum]|{hum: {}}>",
		"sounds: {hum: {gain: <-3|-3dB>}}",
		"sounds: {hum: {loop: <maybe|yes>}}",
		"cues: {mine: {<maxActive|max_active>: 4}}",
		"cues: {mine: {max_active: <1.5|2>}}",
		"barks: {mine: {cooldown: <-1s|1s>}}",
		"barks: {mine: {cooldown: <-1|1>}}",
		"barks: {mine: {text: <[a, b]|a>}}",
		`themes: {mine: {text: <red|"#ff0000">}}`,
		`themes: {mine: {text: <null|"#ff000080">}}`,
		"profiles: {mine: {size: <1080p|1920x1080>}}",
		"controls: {mine: {actions: {<frie|fire>: [E]}}}",
		"controls: {mine: {actions: {fire: [<Mouse1|MouseLeft>]}}}",
		"clips: [{scene: rts, <form|from>: 1s}]",
		"clips: [{scene: rts, cinematic: {<duratoin|duration>: 1s}}]",
		scene + "settings: {weapon_effects: <9|8>}",
		scene + "settings: {mute: <musik|music>}",
		scene + "settings: {mute: [ui, <musik|music>]}",
		scene + "actors: [{<|id: a, >pos: [1, 1]}]",
		scene + "actors: [{id: a, pos: <[1]|[1, 2]>}]",
		scene + "actors: [{id: a, pos: [1, <two|2m>]}]",
		scene + "replay: {steps: [{at: 3t, source: feed, do: mark, <label|name>: a}]}",
		step("at: 1s, do: <mrak|mark>, name: a"),
		step("at: 1s, <|do: mark, >name: a"),
		step("<|at: 1s, >do: mark, name: a"),
		step("at: <1 sec|1 s>, do: mark, name: a"),
		step("at: <'1:75'|'1:15'>, do: mark, name: a"),
		step("at: 1s, do: mark<|, name: a>"),
		step("at: 1s, do: MARK, name: a<, stance: crouch|>"),
		step("at: 1s, do: mark, name: a<, source: feed|>"),
		step("at: 1s, do: move, actor: a, to: [1, 1], stance: <crouched|crouch>"),
		step("when: {event: spotted, <tagret|target>: a}, do: mark, name: a"),
		step("when: {event: spotted, <t|tick>: 1}, do: mark, name: a"),
		step("when: {<|event: spotted, >target: a}, do: mark, name: a"),
		step("at: 1s, do: hud, pin: {<helth|health>: 5}"),
		step("at: 1s, do: hud, pin: {health: <full|5>}"),
		expect("at: 1s, value: time.<dilaton|dilation>, is: 1"),
		expect("at: 1s, value: actor.a.<z_|x>, is: 1"),
		expect("at: 1s, value: time.dilation, <equals|is>: 1"),
		expect("at: 1s, value: hud.light_gauge.state, is: <drak|dark>"),
		expect("at: 1s, <|value: time.show, >is: 1"),
		expect("event: cue, result: <spawnd|spawned>"),
		expect("event: cue, <cuont|count>: 0"),
		expect("order: [arrived, {event: hit, <victim|target>: a}]"),
		widgets("bow_tie: {<bind: health|scale: 1>}"),
		widgets("bar: {<size|width>: 300}"),
		widgets("mine: {widget: <dial|ring>}"),
		widgets("mine: {widget: <label|ring>, segments: 3}"),
		widgets("mine: {bind: <helth|hud.health>}"),
		widgets("mine: {color: <dangr|danger>}"),
		widgets("mine: {style: {<colour|text>: '#ffffff'}}"),
	} {
		if !strings.Contains(text, "\n") {
			text = "{" + text + "}"
		}
		if validate(t, choice.ReplaceAllString(text, "$1")) == nil {
			t.Errorf("the mistake is not flagged in: %s", text)
		}
		if err := validate(t, choice.ReplaceAllString(text, "$2")); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestOnlyOurOwnFileIsRefreshed(t *testing.T) {
	folder := t.TempDir()
	scene, name := filepath.Join(folder, "a.yaml"), filepath.Join(folder, schema.FileName)
	const earlier = `{"$comment": "Written by v4preview, which may replace this file. Remove this line to keep changes to it."}`
	for old, ours := range map[string]bool{earlier: true, `{"title": "mine"}`: false, "": false} {
		if err := os.WriteFile(name, []byte(old), 0o600); err != nil {
			t.Fatal(err)
		}
		line, note := schema.Beside(scene, nil)
		if refreshed := read(t, name) != old; refreshed != ours || (line != "") != ours {
			t.Errorf("over %q: refreshed is %v, with the line %q and the note %q", old, refreshed, line, note)
		}
	}
	if line, note := schema.Beside(filepath.Join(folder, "nowhere", "a.yaml"), nil); line != "" || !strings.Contains(note, "there is no folder") {
		t.Errorf("where it cannot be written, the line is %q and the note %q", line, note)
	}
}
