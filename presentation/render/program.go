package render

import (
	"bytes"
	"fmt"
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
	pattern      pattern // of lean_face
	floor        bool    // likewise
}

func (v variant) constants() string {
	flashes, taps, strides, stride := maxFlashes*flag(v.flashing), 4, 17, 1.42
	if v.lean {
		taps, strides, stride = 3, 7, 2.2
	}
	return fmt.Sprintf(`const (
Lean, Supersampled, Crisp, Mirrors, Facets, Floor = %t, %t, %t, %t, %t, %t
Pattern, FlashCount, Taps, Strides, Stride = %d, %d, %d, %d, %g
)
`, v.lean, v.supersampled, v.crisp, v.mirrors, v.facets, v.floor, v.pattern, flashes, taps, strides, stride)
}

// programs compiles shaders when they are first used.
type programs map[program]*ebiten.Shader

type program struct {
	name string
	variant
}

// get panics if a shader does not compile: the sources are embedded, and the tests draw with every variant.
func (all programs) get(name string, v variant) *ebiten.Shader {
	files := []string{name}
	family, _, _ := strings.Cut(name, "_")
	switch family {
	case "face":
		files = []string{"world", "pattern", "face", name}
	case "lean":
		files = []string{"world", "pattern", name}
	case "world":
		files = []string{"world", name}
	}
	if v.flashing = v.flashing && family == "face"; name != "lean_face" {
		v.pattern, v.floor = unpatterned, false
	}
	key := program{name, v}
	if all[key] == nil {
		source := []byte("//kage:unit pixels\n\npackage main\n\n" + v.constants())
		for _, file := range files {
			text, _ := shaders.Files.ReadFile(file + ".kage")
			_, body, _ := bytes.Cut(text, []byte("package main"))
			source = append(source, body...)
		}
		var err error
		if all[key], err = ebiten.NewShader(source); err != nil {
			panic(fmt.Sprintf("render: shader %s: %v", name, err))
		}
	}
	return all[key]
}
