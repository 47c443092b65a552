package darkroom

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// Camera draws one scene's Frames, for one goroutine at a time. Its first picture takes a second or two, to bake the stage
// and compile the shaders, so keep one for all sizes and options.
type Camera struct {
	room     *Room
	scene    *presentation.Scene
	renderer *render.Renderer // nil until the first picture
	target   *ebiten.Image
}

// Camera returns one that draws in the Room. It costs nothing until it is used.
func (r *Room) Camera(scene *presentation.Scene) *Camera { return &Camera{room: r, scene: scene} }

// NewPicture returns one for Shoot to fill.
func NewPicture(size image.Point) *image.NRGBA { return image.NewNRGBA(image.Rectangle{Max: size}) }

// Shoot draws a Frame over all of a picture from NewPicture.
func (c *Camera) Shoot(picture *image.NRGBA, f presentation.Frame, o render.Options) (err error) {
	if err = c.load(); err != nil {
		return err
	}
	if err = c.room.Do(func() error { return c.expose(picture, f, o) }); err == nil && o.HUDOnly {
		straighten(picture.Pix)
	}
	return err
}

// Inspect is Shoot, and returns what was drawn over the world.
func (c *Camera) Inspect(picture *image.NRGBA, f presentation.Frame, o render.Options) (items sighting.Items, err error) {
	o.Watch = func(item sighting.Item) { items = append(items, item) }
	err = c.Shoot(picture, f, o)
	return items, err
}

// Survey returns what Inspect would for a picture of a size, at a small part of the cost, since it draws nothing.
func (c *Camera) Survey(size image.Point, f presentation.Frame, o render.Options) (items sighting.Items, err error) {
	if err = c.load(); err != nil {
		return nil, err
	}
	err = c.room.Do(func() error {
		items = c.renderer.Survey(size, f, o)
		return nil
	})
	return items, err
}

func (c *Camera) load() (err error) {
	if c.renderer == nil {
		c.renderer, err = render.New(c.scene)
	}
	return err
}

func (c *Camera) expose(picture *image.NRGBA, f presentation.Frame, o render.Options) error {
	size := picture.Rect.Size()
	if largest := ebiten.MaxImageSize(); max(size.X, size.Y)*max(int(o.Scale), 1) > largest {
		return fmt.Errorf("--size: this graphics driver draws at most %d pixels each way, supersampling included", largest)
	}
	if c.target == nil || c.target.Bounds() != picture.Rect {
		if display.KeepFreedMemory(); c.target != nil {
			c.target.Deallocate()
		}
		c.target = ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	}
	c.renderer.Draw(c.target, f, o)
	c.target.ReadPixels(picture.Pix)
	return nil
}

// straighten undoes the multiplication of colours by alpha.
func straighten(pixels []byte) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		if alpha := uint32(pixels[3]); alpha != 0 && alpha != 255 {
			for i, v := range pixels[:3] {
				pixels[i] = byte(min((uint32(v)*255+alpha/2)/alpha, 255))
			}
		}
	}
}
