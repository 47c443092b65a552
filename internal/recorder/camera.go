package recorder

import (
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// draftScale is the world's resolution in a draft: what a slow window has at 1280x720.
const draftScale = 0.5

// camera draws Frames as a profile asks, for stills and films alike. Use it only in the game loop.
type camera struct {
	scene   *presentation.Scene
	profile *profile.Profile
	options render.Options
	body    *darkroom.Camera // nil until the first picture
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

func (c *camera) open() {
	p := c.profile
	c.options = render.Options{Scale: float64(p.Supersample), HideHUD: p.NoHUD, HUDOnly: p.HUDOnly}
	c.options.HideSubtitles = p.Subtitles == "srt" || p.Subtitles == "none"
	c.options.KeepSubtitles = p.Subtitles == "burn" || p.Subtitles == "both"
	switch {
	case p.Draft:
		c.options.Scale = draftScale
	case p.Supersample == 0 && p.Size.Fits(2) && 2*max(p.Size.X, p.Size.Y) <= ebiten.MaxImageSize():
		c.options.Scale = 2
	}
	c.body = new(darkroom.Room).Camera(c.scene)
}

// shoot draws a Frame over a picture of the profile's size.
func (c *camera) shoot(f presentation.Frame, picture *image.NRGBA) error {
	if c.body == nil {
		c.open()
	}
	return c.body.Shoot(picture, f, c.options)
}

func newPicture(size profile.Size) *image.NRGBA { return darkroom.NewPicture(image.Point(size)) }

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
