package render

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// viewer is a show with a renderer of its own.
type viewer struct {
	*presentation.Show
	*Renderer
	target *ebiten.Image
}

// compiled is the shaders of every viewer, by their source. Compiling them again would be most of a test's time.
var compiled = map[string]*ebiten.Shader{}

// view loads a built-in scene by name, or any other from its text.
func view(t testing.TB, scene string, width int) viewer {
	t.Helper()
	gputest.Need(t)
	if text := scene; strings.Contains(text, ":") {
		scene = filepath.Join(t.TempDir(), "s.yaml")
		if err := os.WriteFile(scene, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s, err := presentation.Load(scene, presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	r, err := New(s)
	if err != nil {
		t.Fatal(err)
	}
	r.passes.programs.bySource = compiled
	return viewer{presentation.NewShow(s), r, ebiten.NewImageWithOptions(image.Rect(0, 0, width, width*9/16), &ebiten.NewImageOptions{Unmanaged: true})}
}

func (v viewer) picture(f presentation.Frame, o Options) *image.RGBA {
	v.Draw(v.target, f, o)
	pixels := image.NewRGBA(v.target.Bounds())
	v.target.ReadPixels(pixels.Pix)
	return pixels
}

func (v viewer) at(seconds float64) *image.RGBA {
	v.Seek(units.FromSeconds(seconds))
	return v.picture(v.Frame(), Options{HideHUD: true})
}

// brightness returns the mean level, out of 255, around where a point of the world was last drawn.
func (v viewer) brightness(p *image.RGBA, at geom.Vec) (sum float64) {
	x, y, _ := v.lens.project(at)
	for i := range 25 {
		c := p.RGBAAt(int(x)+i%5-2, int(y)+i/5-2)
		sum += (0.3*float64(c.R) + 0.59*float64(c.G) + 0.11*float64(c.B)) / 25
	}
	return sum
}
