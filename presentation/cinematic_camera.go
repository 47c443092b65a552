package presentation

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// SCAFFOLD: all of this file.

// cameraContent is a Scene's part of the camera work.
type cameraContent struct {
	styles content.Table[cinema.Style]
}

// cameraWork is a moment's. It is a plain value.
type cameraWork struct{}

func (s *Scene) loadCameraWork(src *content.Source) {
	s.styles = content.Section[cinema.Style](src, "styles")
}

// stepCamera runs after the operator has followed the tick.
func (m *moment) stepCamera() {}

// camera returns the tick's, which is a cinematic's while one has it.
func (m *moment) camera() cinema.Camera { return m.operator.Camera() }

// Camera returns the show's own camera, shake included.
func (f Frame) Camera() cinema.Camera {
	c := f.now.camera().Toward(f.next.camera(), float32(f.Alpha()))
	return c.Shaken(f.Effects().Shake(c.Focus), float32(f.WorldTime()/48000))
}

// Dissolve returns the same Frame through the camera that is being dissolved from, and its share of the picture.
// The share is 0 if there is no dissolve.
func (f Frame) Dissolve() (from Frame, share float32) {
	f.outgoing = true
	return f, 0
}

// style returns the camera style in force and how far it has come in, from 0 to 1; or nil.
func (f Frame) style() (style *cinema.Style, share float32) { return nil, 0 }

func cameraValues() []value { return nil }
