package render

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/kage"
	"github.com/v4preview/v4preview/presentation"
)

func TestARendererForALaterVersionDrawsAsANewOne(t *testing.T) {
	text := `cell: stealth
duration: 2s
stage:
  map: "######\n#....#\n#....#\n######"
  lights: [{id: lamp, pos: [3, 2], radius: 5, lux: 1.5}]
actors: [{id: p, pos: [1.5, 2], player: true}]
script: [{at: 0.8s, do: cue, id: debris.sparks, pos: [3, 2, 1]}]
`
	drawn := func(v viewer) []byte {
		v.Seek(presentation.Second)
		return append(v.picture(v.Frame(), Options{Scale: 0.5}).Pix, v.picture(v.Frame(), Options{}).Pix...)
	}
	v := view(t, text, 320)
	last := drawn(v)
	for _, edit := range []struct {
		old, new string
		reused   bool
	}{
		{"script:", "cues: {debris.sparks: {scale: 3}}\nscript:", true},
		{"script:", "huds: {stealth: {theme: console}}\nscript:", true},
		{"pos: [1.5, 2]", "pos: [1.5, 1.5], kind: guard", true},
		{"lux: 1.5", "lux: 0.7", false},
	} {
		text = strings.Replace(text, edit.old, edit.new, 1)
		fresh := view(t, text, 320)
		next, err := v.For(fresh.scene)
		if err != nil || (next == v.Renderer) != edit.reused {
			t.Fatalf("%s: reused %t: %v", edit.new, next == v.Renderer, err)
		}
		next.Succeed(v.Renderer, fresh.scene)
		if !edit.reused && (v.passes.atlas.Image != nil || len(next.passes.programs.bySource) == 0) {
			t.Error("the old one keeps its images or its shaders")
		}
		v.Renderer, v.Show = next, presentation.NewShow(fresh.scene)
		got := drawn(v)
		if !bytes.Equal(got, drawn(fresh)) || bytes.Equal(got, last) {
			t.Errorf("%s: as before %t; it should be as a new Renderer draws it", edit.new, bytes.Equal(got, last))
		}
		last = got
	}
}

func TestALaterVersionWithClipsKeepsTheStagesThatHaveNotChanged(t *testing.T) {
	dir := t.TempDir()
	source := func(name, lux, more string) {
		text := `{cell: stealth, duration: 2s, actors: [{id: p, pos: [1.5, 2], player: true}], ` + more +
			`stage: {map: "######\n#....#\n#....#\n######", lights: [{id: lamp, pos: [3, 2], radius: 5, lux: ` + lux + `}]}}`
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	text := fmt.Sprintf("clips: [{scene: %q, for: 1s}, {scene: %q, for: 1s, dissolve: 0.5s}]", filepath.Join(dir, "a.yaml"), filepath.Join(dir, "b.yaml"))
	drawn := func(v viewer) []byte {
		v.Seek(presentation.Second * 5 / 4)
		return v.picture(v.Frame(), Options{}).Pix
	}
	stages := func(r *Renderer) (all []*Renderer) {
		for _, s := range r.clips.sources {
			all = append(all, r.clips.renderers[s])
		}
		return all
	}
	source("a.yaml", "1.5", "")
	source("b.yaml", "0.5", "")
	v := view(t, text, 320)
	last, before := drawn(v), stages(v.Renderer)

	source("a.yaml", "1.5", "huds: {stealth: {theme: console}}, ")
	source("b.yaml", "0.9", "")
	fresh := view(t, text, 320)
	next, err := v.For(fresh.scene)
	if err != nil {
		t.Fatal(err)
	}
	next.Bake(fresh.Frame(), Options{})
	next.Succeed(v.Renderer, fresh.scene)
	if after := stages(next); after[0] != before[0] || after[1] == before[1] || after[1] == nil {
		t.Errorf("the stages were %v, and are %v", before, after)
	}
	v.Renderer, v.Show = next, presentation.NewShow(fresh.scene)
	if got := drawn(v); !bytes.Equal(got, drawn(fresh)) || bytes.Equal(got, last) {
		t.Errorf("as before %t; it should be as a new Renderer draws it", bytes.Equal(got, last))
	}
}

// reshaded makes a Renderer with a folder of shaders, each the embedded one after an edit.
func reshaded(t *testing.T, edit func(name, text string) string) (*Renderer, string) {
	t.Helper()
	t.Chdir(t.TempDir())
	files := map[string]string{"s.yaml": "cell: stealth\nduration: 1s\n"}
	for _, name := range kage.Names() {
		files[filepath.Join("k", name)] = edit(name, string(kage.Sources{}.Text(name)))
	}
	_ = os.Mkdir("k", 0o700)
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var r *Renderer
	scene, err := presentation.Load("s.yaml", presentation.Options{Shaders: "k"})
	if err == nil {
		r, err = New(scene)
	}
	if err != nil {
		return nil, filepath.ToSlash(err.Error())
	}
	return r, ""
}

func TestShadersAsWindowsSavesThemCompile(t *testing.T) {
	if _, faults := reshaded(t, func(_, text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }); faults != "" {
		t.Error(faults)
	}
}

func TestAShadersFaultIsReportedAtItsPlace(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"post_blur.kage", "var Step vec2", "var Step vec4", "k/post_blur.kage:5:5: the uniform Step is given as vec2, not as vec4"},
		{"post_blur.kage", "var Step vec2", "var Stpe vec2", `k/post_blur.kage:5:5: nothing sets the uniform "Stpe"; did you mean "Step"?`},
		{"post_blur.kage", "var Step vec2", "", "k/post_blur.kage:12:"},
		{"post_blur.kage", "sum := vec3(0)", "sum := vec3(0", "k/post_blur.kage:9:"},
		{"post_blur.kage", "func Fragment", "func Shard", "k/post_blur.kage"},
		{"post_blur.kage", "sum := vec3(0)", "sum := vec3(1/(Taps-3))", "k/post_blur.kage:9:"}, // in the lean variant alone
		{"post_blur.kage", "package main", "", `k/post_blur.kage:1:1: a shader starts with "package main"`},
		{"grade.kage", "var Contrast, Vignette float", "var Contrast float", "k/grade.kage:"},
		{"world.kage", "var Seconds float", "", "k/world.kage: this breaks builtin/"},
		{"hud.kage", "cover := finish.x", "cover := finnish.x", "k/hud.kage:12:11: "},
	} {
		_, faults := reshaded(t, func(name, text string) string {
			if name == c.file {
				return strings.Replace(text, c.old, c.new, 1)
			}
			return text
		})
		if !strings.Contains(faults, c.want) {
			t.Errorf("%q for %q gives %q, not %q", c.new, c.old, faults, c.want)
		}
	}
}

func TestAShaderOfTheUsersIsDrawnWith(t *testing.T) {
	v := view(t, "cell: stealth\nduration: 1s\n", 64)
	r, faults := reshaded(t, func(name, text string) string {
		if name == "post_grade.kage" {
			return "package main\n\nfunc Fragment() vec4 { return vec4(1, 0, 1, 1) }\n"
		}
		return text
	})
	if r == nil {
		t.Fatal(faults)
	}
	r.Succeed(v.Renderer, r.scene)
	v.Renderer, v.Show = r, presentation.NewShow(r.scene)
	if c := v.at(0).RGBAAt(30, 20); c.R != 255 || c.G != 0 || c.B != 255 {
		t.Errorf("the picture is %v", c)
	}
}
