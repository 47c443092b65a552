package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// BindLive checks a step that is given while the scene runs, as Compile does a script's, and readies it for an Input.
// earlier is the script's steps, and the live ones so far. The scene is not changed.
func (s *Scene) BindLive(d *yamldoc.Decoder, step *script.Step, earlier []*script.Step) {
	v, ok := step.Action.(interface{ bind(b binder) })
	if !ok {
		return
	}
	scratch := *s
	scratch.Script, scratch.billed, scratch.arcadeCast, scratch.running = &script.Script{Steps: earlier}, slices.Clip(s.billed), slices.Clip(s.arcadeCast), true
	if v.bind(binder{d, &scratch, step}); len(scratch.arcadeCast) > len(s.arcadeCast) {
		d.Errorf(step.Where(""), "this actor was not loaded ready to fire patterns; give it a barrage step in the script too")
	}
}
