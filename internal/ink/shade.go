package ink

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/kage"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Compile makes the Canvas's shaders from some sources. The error lists their faults.
func (c *Canvas) Compile(sources kage.Sources) error {
	var faults yamldoc.Errors
	for _, s := range [...]struct {
		name   string
		shader **ebiten.Shader
	}{{"hud.kage", &c.shapes}, {"hudmap.kage", &c.maps}, {"hudcopy.kage", &c.copies}, {"hudclear.kage", &c.clears}} {
		if shader, err := ebiten.NewShader(sources.Join("", s.name)); err != nil {
			faults = slices.Concat(faults, sources.Blame(err, s.name))
		} else {
			*s.shader = shader
		}
	}
	if faults != nil {
		return faults
	}
	return nil
}
