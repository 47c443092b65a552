package yamldoc

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/internal/units"
)

type lamp struct {
	Name   string         `key:"name"`
	Count  int            `key:"count" default:"3" range:"1..99"`
	Level  float64        `key:"level"`
	On     bool           `key:"on"`
	Color  units.Color    `key:"color"`
	Life   units.Time     `key:"life" default:"2s" range:"1t..60s"`
	Mode   string         `key:"mode" oneof:"steady|flicker"`
	Sound  string         `key:"sound" ref:"sounds"`
	Size   [2]int         `key:"size" default:"[1, 2]"`
	Tags   []string       `key:"tags"`
	Levels map[string]int `key:"levels"`
	File   Path           `key:"file"`
	Mount  *mount         `key:"mount"`
}

type mount struct {
	Height units.MM `key:"height,required" help:"How high it hangs."`
}

// load decodes text from a file called f.yaml, and returns the errors as text.
func load(t *testing.T, text string) (lamp, string) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("f.yaml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	var d Decoder
	var l lamp
	d.Define("sounds", "sound", "hum", "buzz")
	if n := d.Parse(OnDisk("f.yaml"), Pos{}); n != nil {
		d.Decode(n, "a lamp", &l)
	}
	if d.Err() == nil {
		return l, ""
	}
	return l, d.Err().Error()
}

func TestValues(t *testing.T) {
	plain := lamp{Count: 3, Life: 2 * units.Second, Size: [2]int{1, 2}}
	for text, change := range map[string]func(*lamp){
		"":                            func(*lamp) {},
		"# nothing\n":                 func(*lamp) {},
		"\ufeff---\n":                 func(*lamp) {},
		"count: 010":                  func(l *lamp) { l.Count = 10 },
		"count: '4'":                  func(l *lamp) { l.Count = 4 },
		"name: 1.10":                  func(l *lamp) { l.Name = "1.10" },
		"name: no":                    func(l *lamp) { l.Name = "no" },
		"name: “Don’t” — %s":          func(l *lamp) { l.Name = "“Don’t” — %s" },
		"ON: Yes":                     func(l *lamp) { l.On = true },
		"{mode: Flicker, sound: HUM}": func(l *lamp) { l.Mode, l.Sound = "flicker", "hum" },
		"size: 5":                     func(l *lamp) { l.Size = [2]int{5, 5} },
		"tags: one":                   func(l *lamp) { l.Tags = []string{"one"} },
		"mount: {height: 2m}":         func(l *lamp) { l.Mount = &mount{2000} },
		"levels: &l {count: 5}\n<<: *l\nlife: 1t": func(l *lamp) { l.Levels, l.Count, l.Life = map[string]int{"count": 5}, 5, 800 },
	} {
		want := plain
		change(&want)
		got, errs := load(t, text)
		if diff := cmp.Diff(want, got); diff != "" || errs != "" {
			t.Errorf("%q: %s\n%s", text, errs, diff)
		}
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"color: #ff0000":              `1:7: color has no value; if the value starts with #, put it in quotes`,
		"level: .nan":                 `1:8: level: ".nan" is not a number`,
		"{level: 1,5}":                `1:11: stray "5" after a comma; use a point for decimals`,
		"size: [1,5, 2]":              `1:7: size needs 2 values, not 3`,
		"count: 2.5":                  `1:8: count must be a whole number, not 2.5`,
		"count: 100":                  `1:8: count must be from 1 to 99, not 100`,
		"life: 2:00":                  `1:7: life must be from 1t to 60s, not 2:00`,
		"on: maybe":                   `1:5: on must be true or false, not "maybe"`,
		"name: [a]":                   `1:7: name must be a single value, not a list`,
		"mount: high":                 `1:8: mount must be a group of fields, like {name: value}, not "high"`,
		"mount: {}":                   `1:8: mount needs "height": how high it hangs`,
		"mount: {heigt: 2}":           `1:9: mount has no field "heigt"; did you mean "height"?`,
		"{count:2}":                   `1:2: "count:2" needs a space after the colon`,
		"{name: Contact, north door}": `1:17: stray "north door" after a comma; put quotes around text that holds a comma`,
		"name: Warning: hot":          `1:14: mapping values are not allowed in this context; check the indentation, and put quotes around text that holds a colon`,
		"name: a\nname: b":            `2:1: "name" is given twice; it is also on line 1`,
		"name: a\nName: b":            `2:1: "Name" is given twice; it is also on line 1`,
		"name: a\n---\nname: b":       `2:1: a second document starts here; remove the --- or split the file`,
		"tags: [a, b\non: true":       `2:3: did not find expected ',' or ']' (while parsing a flow sequence from line 1); check the indentation, and that each bracket and quote is closed`,
		"mount:\n\theight: 2":         `2:1: this line is indented with a tab; YAML needs spaces`,
		"mount:\n\u00a0\u00a0height: 2": `1:7: mount needs "height": how high it hangs` + "\n" +
			`f.yaml:2:1: a lamp has no field "\u00a0\u00a0height"; choose from name, count, level, on, color, life, mode, sound, size, tags, levels, file, mount (there is a no-break space here, where YAML needs a plain one)`,
		"tags:\n  - a\n  – b: c":            `3:3: did not find expected '-' indicator (while parsing a block collection from line 2); check the indentation, and that each bracket and quote is closed (there is a typographic dash here, where YAML needs a plain -)`,
		"sound: “hum”":                      `1:8: unknown sound "“hum”"; did you mean "hum"? (YAML takes only straight quotes, not curly ones)`,
		"level: −3":                         `1:8: level: "−3" is not a number (there is a typographic dash here, where YAML needs a plain -)`,
		`file: "sfx\new.wav"`:               `1:7: the path "sfx\new.wav" holds a control character; inside double quotes, write / between folders`,
		`file: "sfx\door.wav"`:              `1:11: found unknown escape character; inside double quotes a \ starts an escape, so write / between folders`,
		"on: true\nname: caf\xe9\n":         `2:1: this line is not UTF-8 text, or holds a control character; save the file as UTF-8`,
		"on: true\r\n\r\nsound: hun\r\n":    `3:8: unknown sound "hun"; did you mean "hum"?`,
		"\ufeffsound: hun":                  `1:8: unknown sound "hun"; did you mean "hum"?`,
		"\xfe\xff\x00o\x00n\x00:\x00 \x00x": `1:5: on must be true or false, not "x"`,
		"o\x00n\x00:\x00 \x00x\x00":         `1:1: this line is not UTF-8 text, or holds a control character; save the file as UTF-8`,
		"tags: &a [*a]":                     `1:11: this alias stands inside the value that it names`,
		"tags: *nowhere":                    `1:7: unknown anchor 'nowhere' referenced; put quotes around text that starts with a sign such as * & % or @`,
		"name: *Boom*":                      `1:7: unknown anchor 'Boom*' referenced; put quotes around text that starts with a sign such as * & % or @`,
		"[a]: b":                            `1:1: a key must be a single word, not a list or a group of fields`,
	} {
		if _, got := load(t, text); got != "f.yaml:"+want {
			t.Errorf("%q:\n got %s\nwant f.yaml:%s", text, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	nest := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	for name, c := range map[string]struct{ text, want string }{
		"depth 64":            {nest(64), "must be a group of fields"},
		"depth 65":            {nest(65), "the limit is depth 64"},
		"depth 100,000":       {nest(100_000), "the limit is depth 64"},
		"depth through alias": {"a: &a " + nest(63) + "\nb: [*a]", "the limit is depth 64"},
		"an alias bomb":       {bomb, "the limit is 1,000,000 steps"},
		"over 8 MB":           {strings.Repeat("#", 8<<20+1), "the limit is 8 MB"},
	} {
		if _, got := load(t, c.text); !strings.Contains(got, c.want) || strings.Contains(got, "\n") {
			t.Errorf("%s: got %q, want one error with %q", name, got, c.want)
		}
	}
	_, got := load(t, "tags: ["+strings.Repeat("[], ", 5000)+"]")
	if strings.Count(got, "\n") != 200 || !strings.Contains(got, "more than 200 errors") {
		t.Errorf("5,000 errors gave %d lines", strings.Count(got, "\n")+1)
	}
}

func TestPathsAreRelativeToTheirFile(t *testing.T) {
	if got := OnDisk("a/b/s.yaml").Beside(`..\sfx\hum.wav`).Name; got != filepath.FromSlash("a/sfx/hum.wav") {
		t.Errorf("got %s", got)
	}
}
