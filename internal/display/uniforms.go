package display

import "github.com/hajimehoshi/ebiten/v2"

// uniformReset works round a fault of Ebitengine 2.10 under OpenGL. With a hidden window, its record of the last uniforms outlives the
// buffer that they are in, so the first draw of a pass may skip one that has changed. A change of shader drops that record.
type uniformReset struct {
	shader *ebiten.Shader
	pixel  *ebiten.Image
}

// draw must come first in a pass.
func (u *uniformReset) draw() (err error) {
	if u.shader == nil {
		const source = "//kage:unit pixels\npackage main\nfunc Fragment(at vec4, from vec2, color vec4) vec4 { return color }"
		if u.shader, err = ebiten.NewShader([]byte(source)); err != nil {
			return err
		}
		u.pixel = ebiten.NewImage(1, 1)
	}
	u.pixel.DrawRectShader(1, 1, u.shader, nil)
	return nil
}
