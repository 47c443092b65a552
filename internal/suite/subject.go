// Package suite examines many scenes side by side, for check and audit, and writes up how each came out.
package suite

import (
	"context"
	"image"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/presentation"
)

// Subject is a scene under examination. One goroutine has it.
type Subject struct {
	Name   string // as play takes it
	Scene  *presentation.Scene
	Size   image.Point // from --size
	NoHUD  bool        // from --no-hud
	Camera *darkroom.Camera
}

// Examiner makes one kind of check. Several goroutines may call one, each with a Subject of its own. An error means that
// it could not be made, as for want of a display, and is bad input.
type Examiner func(context.Context, *Subject) (Account, error)

// Account is what an Examiner found.
type Account struct {
	Findings []finding.Finding
	Summary  string // a few words for the scene's line, such as "3 of 3 expectations held"; may be empty
}
