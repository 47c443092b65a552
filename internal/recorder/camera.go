package recorder

import (
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// draftScale is the world's resolution in a draft: what a slow window has at 1280x720.
const draftScale = 0.5

// camera draws Frames into memory, for stills and films alike. Use it only where display.Repeat calls.
type camera struct {
	scene    *presentation.Scene
	profile  *profile.Profile
	options  render.Options
	renderer *render.Renderer // nil until the first picture
	target   *ebiten.Image
}

// checkPicture lists what no picture can be, whatever it is stored in.
func checkPicture(p *profile.Profile) error {
	var faults []error
	if p.NoHUD && p.HUDOnly {
		faults = append(faults, errors.New("--no-hud and --hud-only together leave nothing to draw"))
	}
	if p.Supersample > 1 && !p.Draft && !p.Size.Fits(p.Supersample) {
		faults = append(faults, fmt.Errorf("%v is too large to supersample: the limit is 3840x2160, either way up; give --supersample 1", p.Size))
	}
	return errors.Join(faults...)
}

func (c *camera) open() (err error) {
	p := c.profile
	long, largest := max(p.Size.X, p.Size.Y), ebiten.MaxImageSize()
	c.options = render.Options{Scale: float64(p.Supersample), HideHUD: p.NoHUD, HUDOnly: p.HUDOnly}
	c.options.HideSubtitles = p.Subtitles == "srt" || p.Subtitles == "none"
	c.options.KeepSubtitles = p.Subtitles == "burn" || p.Subtitles == "both"
	switch {
	case p.Draft:
		c.options.Scale = draftScale
	case p.Supersample == 0 && p.Size.Fits(2) && 2*long <= largest:
		c.options.Scale = 2
	}
	if long*max(int(c.options.Scale), 1) > largest {
		return fmt.Errorf("--size: this graphics driver draws at most %d pixels each way, supersampling included", largest)
	}
	display.KeepFreedMemory()
	c.target = ebiten.NewImageWithOptions(image.Rectangle{Max: image.Point(p.Size)}, &ebiten.NewImageOptions{Unmanaged: true})
	c.renderer, err = render.New(c.scene)
	return err
}

// shoot draws a Frame over a picture of the profile's size.
func (c *camera) shoot(f presentation.Frame, picture *image.NRGBA) error {
	if c.renderer == nil {
		if err := c.open(); err != nil {
			return err
		}
	}
	c.renderer.Draw(c.target, f, c.options)
	c.target.ReadPixels(picture.Pix)
	if c.profile.HUDOnly {
		straighten(picture.Pix)
	}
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

func newPicture(size profile.Size) *image.NRGBA {
	return image.NewNRGBA(image.Rectangle{Max: image.Point(size)})
}

// Shot writes one Frame as a PNG, just as a recording in the same profile draws it. Call it from the main goroutine.
func Shot(scene *presentation.Scene, f presentation.Frame, p profile.Profile, output string) error {
	if err := checkPicture(&p); err != nil {
		return err
	}
	c, picture := camera{scene: scene, profile: &p}, newPicture(p.Size)
	if err := display.Offscreen(func() error { return c.shoot(f, picture) }); err != nil {
		return err
	}
	return savePNG(output, picture)
}
