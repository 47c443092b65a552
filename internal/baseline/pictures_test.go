package baseline

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"
)

const armed = `cell: tactical
duration: 1s
baseline: {frames: [0.9s]}
stage:
  map: "........\n........\n........"
  lights: [{id: lamp, pos: [6.5, 1.5, 1.5], color: "#ff2000", lux: 4, radius: 2}]
actors: [{id: reyes, kind: assaulter, pos: [1.5, 1.5], player: true}]
script: [{at: 0s, do: hud, pin: {ammo: 28}}]
`

func (b *bench) repaint(name string, change func(*image.NRGBA) *image.NRGBA) {
	b.rewrite(name, func([]byte) []byte {
		picture, err := place{}.readPicture(b.file(name), b.size)
		var data bytes.Buffer
		if err != nil || png.Encode(&data, change(picture)) != nil {
			b.Fatal(err)
		}
		return data.Bytes()
	})
}

func TestOneChangedDigitFailsAndNoiseDoesNot(t *testing.T) {
	b := newBench(t, image.Pt(640, 360), armed)
	b.examine(true)
	for _, name := range []string{"at-0.9s.png", "hud-0.9s.png"} {
		b.repaint(name, func(p *image.NRGBA) *image.NRGBA { return noises()[0].apply(noises()[3].apply(shifted(p, 0.25, 0.25))) })
	}
	b.passes()

	all := b.failures("ammo: 28", "ammo: 29")
	f := b.fails(all, checkPicture, "widget ammo_counter", `"28"`, `"29"`)
	if len(all) != 2 || all[0].Check != checkTrace {
		t.Errorf("there are %d failures, and the first is %s", len(all), all[0].Message)
	}
	if !f.Region.In(image.Rect(480, 280, 640, 360)) || f.Region.Empty() || len(f.Pictures) != 3 || f.Owner.Source.File == nil {
		t.Errorf("the region is %v, with %d pictures, from %v", f.Region, len(f.Pictures), f.Owner.Source)
	}
}

func TestAChangeInTheWorldIsNotLaidToAWidget(t *testing.T) {
	b := newBench(t, image.Pt(256, 144), armed)
	b.examine(true)
	all := b.failures("#ff2000", "#00ff20")
	if len(all) != 1 || all[0].Owner.Kind != "block" || !strings.Contains(all[0].Message, "near light lamp") {
		t.Errorf("got %+v", all)
	}
}

func TestPixelsAloneTellEveryPairOfLargeDigitsApart(t *testing.T) {
	for _, font := range faces {
		all := digits(t, font, 68, 360)
		if caught, _, closest := pairs(all); caught != 45 {
			t.Errorf("%s: %d pairs; %s are most alike", font, caught, closest)
		}
		for _, n := range noises() {
			if share := hudLens.worst(all[8], n.apply(all[8]), 1); share > 1 {
				t.Errorf("%s: %s takes %g of the limit", font, n.name, share)
			}
		}
	}
}

func TestWhatABlockDiffersBy(t *testing.T) {
	grey := func(level uint8, patches ...image.Rectangle) *image.NRGBA {
		p := image.NewNRGBA(image.Rect(0, 0, 32, 32))
		draw.Draw(p, p.Rect, image.NewUniform(color.Gray{100}), image.Point{}, draw.Src)
		for _, r := range patches {
			draw.Draw(p, r, image.NewUniform(color.Gray{level}), image.Point{}, draw.Src)
		}
		return p
	}
	for name, c := range map[string]struct {
		then, now *image.NRGBA
		levels    float32
	}{
		"all 10 brighter":     {grey(0), grey(110, image.Rect(0, 0, 32, 32)), 16 * 16 * (10 - rounding)},
		"the inside of 6 x 6": {grey(0), grey(200, image.Rect(2, 2, 8, 8)), 4 * 4 * (100 - rounding)},
		"an edge moves by 1":  {grey(255, image.Rect(0, 0, 9, 32)), grey(255, image.Rect(0, 0, 10, 32)), 0},
		"an edge moves by 4":  {grey(0, image.Rect(0, 0, 9, 32)), grey(0, image.Rect(0, 0, 13, 32)), 2 * 16 * (100 - rounding)},
	} {
		if got := 255 * (lens{1, []grid{{16, 1}}}).worst(c.then, c.now, 1); got < c.levels-0.5 || got > c.levels+0.5 {
			t.Errorf("%s: %g levels, want %g", name, got, c.levels)
		}
	}
}

func TestAFaintTintIsCaughtByLargeBlocks(t *testing.T) {
	white := offset(image.NewNRGBA(image.Rect(0, 0, 64, 64)), func(int, int) int { return 255 })
	for by, caught := range map[int]bool{-5: false, -6: true} {
		if share := worldLens.worst(white, offset(white, func(int, int) int { return by }), 1); share > 1 != caught {
			t.Errorf("%d levels take %g of the limit", by, share)
		}
	}
}

func TestWidgetsThatComeGoOrAreRecolouredAreNamed(t *testing.T) {
	blank := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	showing := func(text string) *still {
		s, l := &still{whole: blank, hud: blank, grain: 1}, line{}
		if l.UnmarshalText([]byte(text)) == nil {
			s.Things = []thing{{Kind: "widget", ID: "score", Lines: []line{l}}}
		}
		return s
	}
	for _, c := range [][3]string{
		{"#ffffffff 100", "#fdfdfdff 100", ""},
		{"#ffffffff 100", "#c0c0c0ff 100", `"100" in #ffffffff, "100" in #c0c0c0ff`},
		{"#ffffffff 100", "", "shown, not shown"},
		{"", "#ffffffff 100", "not shown, shown"},
	} {
		got := ""
		if all, _ := changesBetween(showing(c[0]), showing(c[1])); len(all) == 1 && all[0].owner.ID == "score" {
			got = all[0].expected + ", " + all[0].actual
		}
		if got != c[2] {
			t.Errorf("%q to %q: %s", c[0], c[1], got)
		}
	}
}
