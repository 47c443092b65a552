package paint

import "github.com/v4preview/v4preview/internal/kage"

// Reshade has a Painter that has not yet drawn use other sources for its shaders. The error lists their faults.
func (p *Painter) Reshade(sources kage.Sources) error { return p.canvas.Compile(sources) }
