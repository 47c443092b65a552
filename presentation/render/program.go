package render

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/kage"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// variant is what shaders are specialised for. A software rasteriser runs both sides of every branch,
// so what a picture does not need has to be compiled out.
type variant struct {
	lean         bool
	supersampled bool
	crisp        bool // edges are not smoothed
	mirrors      bool // some floor does
	facets       bool // some material has them
	flashing     bool
	treated      bool  // of the grading shaders: a grade is laid over the look's
	billows      bool  // of world_sprite: it can draw smoke and flame
	weave        weave // of lean_face
}

func (v variant) constants() string {
	flashes, taps, strides, stride := maxFlashes*flag(v.flashing), 4, 17, 1.42
	if v.lean {
		taps, strides, stride = 3, 7, 2.2
	}
	return fmt.Sprintf(`const (
Lean, Supersampled, Crisp, Mirrors, Facets, Billows, Treated = %t, %t, %t, %t, %t, %t, %t
Floor, Glossy, Distant, Outside, Fading = %t, %t, %t, %t, %t
Pattern, FlashCount, Taps, Strides, Stride = %d, %d, %d, %d, %g
)
`, v.lean, v.supersampled, v.crisp, v.mirrors, v.facets, v.billows, v.treated, v.weave.floor, v.weave.glossy, v.weave.distant, v.weave.outside, v.weave.fading,
		v.weave.pattern, flashes, taps, strides, stride)
}

// programs compiles shaders when they are first used.
type programs struct {
	compiled map[program]*ebiten.Shader
	bySource map[string]*ebiten.Shader // which the renderers of a scene's clips share
	sources  kage.Sources
	// fixed is the uniforms that never change in a scene. A lean shader has them written in, since a software
	// rasteriser takes as long to read ten numbers of a uniform as to read an image.
	fixed map[string][]float32
}

type program struct {
	name string
	variant
}

// get panics if an embedded shader does not compile, since the tests draw with every variant. One of the user's has passed
// check; should it fail even so, the embedded one stands in.
func (all *programs) get(name string, v variant) *ebiten.Shader {
	if v.flashing = v.flashing && strings.HasPrefix(name, "face_"); name != "lean_face" {
		v.weave = weave{}
	}
	v.treated = v.treated && strings.HasSuffix(name, "_grade")
	key := program{name, v}
	if all.compiled[key] != nil {
		return all.compiled[key]
	}
	source := all.source(all.sources, key)
	shader := all.bySource[string(source)]
	if shader == nil {
		var err error
		if shader, err = ebiten.NewShader(source); err != nil {
			shader, err = ebiten.NewShader(all.source(kage.Sources{}, key))
		}
		if err != nil {
			panic(fmt.Sprintf("render: shader %s: %v", name, err))
		}
	}
	if all.compiled == nil {
		all.compiled = map[program]*ebiten.Shader{}
	}
	all.compiled[key], all.bySource[string(source)] = shader, shader
	return shader
}

// check compiles each program that has a file of the user's in it. Kage checks both sides of a branch, so variants can fail
// apart only by their numbers.
func (all *programs) check() (faults yamldoc.Errors) {
	for _, file := range kage.Names() {
		name := strings.TrimSuffix(file, ".kage")
		if !strings.Contains(name, "_") || !slices.ContainsFunc(filesOf(name), all.sources.Own) {
			continue
		}
		variants := []variant{{flashing: true}, {}, {lean: true}}
		for pattern := slabs; pattern <= facets && name == "lean_face"; pattern++ {
			variants = append(variants, variant{lean: true, weave: weave{pattern: pattern, cell: [2]float32{1, 1}}})
		}
		for _, v := range variants {
			if _, err := ebiten.NewShader(all.source(all.sources, program{name, v})); err != nil {
				for _, e := range all.sources.Blame(err, filesOf(name)...) {
					if !slices.Contains(faults, e) {
						faults = append(faults, e)
					}
				}
				break
			}
		}
	}
	return faults
}

// filesOf lists what a program is made of: the files that its family shares, and then its own.
func filesOf(name string) (files []string) {
	family, _, _ := strings.Cut(name, "_")
	shared := map[string][]string{"face": {"world", "pattern", "face"}, "lean": {"world", "pattern", "grade"}, "world": {"world", "band"}, "post": {"grade"}, "focus": {"world", "focus"}}
	for _, file := range append(shared[family], name) {
		files = append(files, file+".kage")
	}
	return files
}

func (all *programs) source(from kage.Sources, p program) []byte {
	files := filesOf(p.name)
	source := from.Join(p.constants(), files...)
	if !p.lean || len(files) == 1 {
		return source
	}
	w := &p.weave
	fixed := map[string][]float32{"Cells": {w.cell[0], w.cell[1], w.stagger, w.seam}, "Tones": {w.vary, w.ribs}}
	maps.Copy(fixed, all.fixed)
	return uniformOrDeclaration.ReplaceAllFunc(source, func(word []byte) []byte {
		values := fixed[string(word)]
		if values == nil {
			return word
		}
		return fmt.Appendf(nil, "vec%d(%s)", len(values), strings.ReplaceAll(strings.Trim(fmt.Sprintf("%.8f", values), "[]"), " ", ", "))
	})
}

var uniformOrDeclaration = regexp.MustCompile(`(?m)^var .*|\b[A-Z]\w*`)
