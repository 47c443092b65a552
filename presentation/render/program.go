package render

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/shaders"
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
	// fixed is the uniforms that never change in a scene. A lean shader has them written in, since a software
	// rasteriser takes as long to read ten numbers of a uniform as to read an image.
	fixed map[string][]float32
}

type program struct {
	name string
	variant
}

// get panics if a shader does not compile: the sources are embedded, and the tests draw with every variant.
func (all *programs) get(name string, v variant) *ebiten.Shader {
	family, _, _ := strings.Cut(name, "_")
	if v.flashing = v.flashing && family == "face"; name != "lean_face" {
		v.weave = weave{}
	}
	v.treated = v.treated && strings.HasSuffix(name, "_grade")
	key := program{name, v}
	if all.compiled[key] == nil {
		source := all.source(family, key)
		if all.compiled == nil {
			all.compiled = map[program]*ebiten.Shader{}
		}
		if all.compiled[key] = all.bySource[string(source)]; all.compiled[key] != nil {
			return all.compiled[key]
		}
		shader, err := ebiten.NewShader(source)
		if err != nil {
			panic(fmt.Sprintf("render: shader %s: %v", name, err))
		}
		if all.compiled[key] = shader; all.bySource != nil {
			all.bySource[string(source)] = shader
		}
	}
	return all.compiled[key]
}

func (all *programs) source(family string, p program) []byte {
	shared := map[string][]string{"face": {"world", "pattern", "face"}, "lean": {"world", "pattern", "grade"}, "world": {"world", "band"}, "post": {"grade"}, "focus": {"world", "focus"}}
	source := []byte("//kage:unit pixels\n\npackage main\n\n" + p.constants())
	for _, file := range append(shared[family], p.name) {
		text, _ := shaders.Files.ReadFile(file + ".kage")
		_, body, _ := bytes.Cut(text, []byte("package main"))
		source = append(source, body...)
	}
	if !p.lean || len(shared[family]) == 0 {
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
