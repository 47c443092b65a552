package render

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/vision"
)

// testCard returns a scene that shows only a picture of 160 by 90, whose first pixel is red and whose others range widely.
func testCard(t *testing.T, settings string) string {
	card := image.NewRGBA(image.Rect(0, 0, 160, 90))
	for i := range 160 * 90 {
		card.SetRGBA(i%160, i/160, color.RGBA{uint8(255 - i%16*17), uint8(i / 16 % 30 * 8), uint8(i / 480 * 8), 255})
	}
	var encoded bytes.Buffer
	name := filepath.Join(t.TempDir(), "card.png")
	if err := errors.Join(png.Encode(&encoded, card), os.WriteFile(name, encoded.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	return "cell: tactical\nduration: 1s\nsettings: {" + settings + "}\nhuds: {tactical: {backdrop: {file: '" + name + "'}}}\n"
}

func TestTheSimulationAgreesWithTheArithmetic(t *testing.T) {
	v := view(t, testCard(t, "simulate: protanopia"), 160)
	for d, want := range map[vision.Deficiency]color.RGBA{"none": {255, 0, 0, 255}, "": {109, 95, 0, 255}, vision.Deuteranopia: {163, 144, 0, 255}} {
		if got := v.picture(v.Frame(), Options{Simulate: d, HideHUD: true}).RGBAAt(0, 0); got != want {
			t.Errorf("with %q red is %v, want %v", d, got, want)
		}
	}
	plain := v.picture(v.Frame(), Options{Simulate: "none"}).Pix
	for _, d := range vision.Deficiencies() {
		seen := v.picture(v.Frame(), Options{Simulate: d}).Pix
		for i := 0; i < len(plain); i += 4 {
			want := d.See(vision.OfPixel(plain[i:])).Color()
			for c, level := range [...]float32{want.R, want.G, want.B} {
				if geom.Abs(float32(seen[i+c])-255*level) > 1 {
					t.Fatalf("with %s %v is %v, want %v", d, plain[i:i+3], seen[i:i+3], want)
				}
			}
		}
	}
}

func TestTheGuidesLieJustOutsideTheSafeAreas(t *testing.T) {
	v := view(t, testCard(t, "guides: true"), 1600)
	p := v.picture(v.Frame(), Options{HUDOnly: true, HideHUD: true})
	for x, want := range map[int]bool{55: true, 60: false, 79: true, 82: false, 1517: false, 1520: true, 1544: true} {
		lit := 0
		for y := 200; y < 400; y++ {
			lit += flag(p.RGBAAt(x, y).R > 200)
		}
		if (lit > 80) != want {
			t.Errorf("%d pixels of column %d are lit", lit, x)
		}
	}
}

func TestAPaletteRecoloursTheCones(t *testing.T) {
	v := view(t, "cell: tactics\nduration: 1s\nactors: [{id: ada, pos: [6, 8], player: true}, {id: guard, kind: fusilier, pos: [8, 8]}]\n", 160)
	calm := func(palette vision.Deficiency) (swatch sighting.Swatch, pixel color.RGBA) {
		p := v.picture(v.Frame(), Options{Palette: palette, HideHUD: true, Swatch: func(s sighting.Swatch) {
			if s.Set == "cones" {
				swatch = s
			}
		}})
		x, y, _ := v.lens.project(geom.V(10.5, 8, 0))
		return swatch, p.RGBAAt(int(x), int(y))
	}
	own, green := calm("")
	other, blue := calm(vision.Protanopia)
	if own.Meaning != "calm" || own.Color.G < own.Color.B || other.Color.B < other.Color.G || green.G <= green.B || blue.B <= blue.G {
		t.Errorf("a calm cone is %v and reported as %v; in the palette, %v and %v", green, own, blue, other)
	}
}
