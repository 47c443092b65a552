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
	rough        bool // the world is smaller than the target, for speed
	supersampled bool
	mirrors      bool // some floor does
	facets       bool // some material has them
	flashing     bool
}

func (v variant) constants() string {
	flashes, taps, strides, stride := maxFlashes*flag(v.flashing), 4, 17, 1.42
	if v.rough {
		taps, strides, stride = 2, 9, 1.9
	}
	return fmt.Sprintf("const (\nRough = %t\nSupersampled = %t\nMirrors = %t\nFacets = %t\nFlashCount = %d\nTaps = %d\nStrides = %d\nStride = %g\n)\n",
		v.rough, v.supersampled, v.mirrors, v.facets, flashes, taps, strides, stride)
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
	switch family, _, _ := strings.Cut(name, "_"); family {
	case "face":
		files = []string{"world", "face", name}
	case "world":
		files, v.flashing = []string{"world", name}, false
	default:
		v.flashing = false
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
