package render

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestClipsAreDrawnAsTheirSourcesAre(t *testing.T) {
	const width = 160
	texts, files := map[string]string{}, map[string]string{}
	for _, cell := range []string{"stealth", "tactics"} {
		texts[cell], files[cell] = "cell: "+cell+"\nduration: 3s\nactors: [{id: a, pos: [4, 4]}]", filepath.Join(t.TempDir(), cell+".yaml")
		if err := os.WriteFile(files[cell], []byte(texts[cell]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	night, day := view(t, texts["stealth"], width), view(t, texts["tactics"], width)
	edit := view(t, fmt.Sprintf("duration: 5s\nclips: [{scene: %q, for: 1s}, {scene: %q, dissolve: 1s, hud: false}]", files["stealth"], files["tactics"]), width)
	at := func(v viewer, seconds float64, o Options) *image.RGBA {
		v.Seek(units.FromSeconds(seconds))
		o.Scale = 0.5
		return v.picture(v.Frame(), o)
	}
	edit.Prepare(edit.Frame(), Options{Scale: 0.5})
	if !bytes.Equal(at(edit, 3, Options{}).Pix, at(day, 2, Options{HideHUD: true}).Pix) || !bytes.Equal(at(edit, 0.5, Options{}).Pix, at(night, 0.5, Options{}).Pix) {
		t.Error("a clip differs from its source")
	}
	if gap := at(edit, 4.5, Options{}); !bytes.Equal(gap.Pix, bytes.Repeat([]byte{0, 0, 0, 255}, len(gap.Pix)/4)) {
		t.Error("with no clip the picture is not black")
	}
	for _, alone := range []bool{false, true} {
		mixed, from, to := at(edit, 1.25, Options{HUDOnly: alone}), at(night, 1.25, Options{HUDOnly: alone}), at(day, 0.25, Options{HUDOnly: alone, HideHUD: true})
		for i, got := range mixed.Pix {
			if off := int(got) - (3*int(from.Pix[i])+int(to.Pix[i]))/4; off < -2 || off > 2 {
				t.Fatalf("a quarter into the dissolve, byte %d is %d, from %d to %d (HUD alone: %v)", i, got, from.Pix[i], to.Pix[i], alone)
			}
		}
	}
}
