package baseline

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

var calibrate = flag.String("calibrate", "", "print the margins of the pictures in a `folder` of baselines, and of any others after commas against it")

// worst returns the largest share of its limit that a block differs by.
func (l lens) worst(then, now *image.NRGBA, grain int) (share float32) {
	for _, b := range l.compare(then, now, grain).blocks() {
		share = max(share, b.amount/b.limit)
	}
	return share
}

// remake builds a picture from its pixels as they would be over black. An opaque one stays so.
func remake(p *image.NRGBA, pixel func(x, y int, own [4]int) [4]int) *image.NRGBA {
	out, opaque := image.NewNRGBA(p.Rect), p.Opaque()
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			v := pixel(x, y, colour(p, x, y))
			if v[3] = min(max(v[3], 0), 255); opaque {
				v[3] = 255
			}
			level := func(c int) uint8 { return uint8(min(max(v[c], 0), v[3])) }
			out.Set(x, y, color.RGBA{level(0), level(1), level(2), level(3)})
		}
	}
	return out
}

func clamped(p *image.NRGBA, x, y int) [4]int {
	return colour(p, min(max(x, 0), p.Rect.Dx()-1), min(max(y, 0), p.Rect.Dy()-1))
}

func shifted(p *image.NRGBA, dx, dy float64) *image.NRGBA {
	return remake(p, func(x, y int, own [4]int) (v [4]int) {
		right, below, across := clamped(p, x+1, y), clamped(p, x, y+1), clamped(p, x+1, y+1)
		for c := range v {
			v[c] = int(math.Round((1-dy)*((1-dx)*float64(own[c])+dx*float64(right[c])) + dy*((1-dx)*float64(below[c])+dx*float64(across[c]))))
		}
		return v
	})
}

func offset(p *image.NRGBA, by func(x, y int) int) *image.NRGBA {
	return remake(p, func(x, y int, v [4]int) [4]int {
		for c := range v {
			v[c] += by(x, y)
		}
		return v
	})
}

type noise struct {
	name  string
	apply func(*image.NRGBA) *image.NRGBA
}

func noises() []noise {
	r := rand.New(rand.NewPCG(1, 2))
	return []noise{
		{"rounding by 3 levels", func(p *image.NRGBA) *image.NRGBA { return offset(p, func(int, int) int { return r.IntN(7) - 3 }) }},
		{"a bias of 3 levels", func(p *image.NRGBA) *image.NRGBA { return offset(p, func(int, int) int { return 3 }) }},
		{"dither of 4 levels", func(p *image.NRGBA) *image.NRGBA { return offset(p, func(x, y int) int { return (x+y)%2*8 - 4 }) }},
		{"1% of pixels take a neighbour's colour", func(p *image.NRGBA) *image.NRGBA {
			return remake(p, func(x, y int, own [4]int) [4]int {
				if r.IntN(100) > 0 {
					return own
				}
				side := [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}[r.IntN(4)]
				return clamped(p, x+side.X, y+side.Y)
			})
		}},
		{"a shift of 0.25 px both ways", func(p *image.NRGBA) *image.NRGBA { return shifted(p, 0.25, 0.25) }},
		{"a shift of 0.5 px across", func(p *image.NRGBA) *image.NRGBA { return shifted(p, 0.5, 0) }},
		{"a shift of 0.4 px both ways", func(p *image.NRGBA) *image.NRGBA { return shifted(p, 0.4, 0.4) }},
	}
}

// digits draws 30 to 39 in white, as a HUD of so many lines would.
func digits(t *testing.T, font string, size float32, lines int) (all [10]*image.NRGBA) {
	t.Helper()
	gputest.Need(t)
	canvas, err := ink.New()
	if err != nil {
		t.Fatal(err)
	}
	target := ebiten.NewImage(96, 64)
	defer target.Deallocate()
	for i := range all {
		target.Clear()
		canvas.Begin(target)
		canvas.Scale = float32(lines) / 1080
		canvas.Text(strconv.Itoa(30+i), ink.P(5, 54).Mul(1/canvas.Scale), ink.Type{Font: font, Size: size, Color: units.Color{R: 1, G: 1, B: 1, A: 1}})
		canvas.Flush()
		drawn := image.NewRGBA(target.Bounds())
		target.ReadPixels(drawn.Pix)
		all[i] = remake(darkroom.NewPicture(drawn.Rect.Size()), func(x, y int, _ [4]int) [4]int {
			v := drawn.RGBAAt(x, y)
			return [4]int{int(v.R), int(v.G), int(v.B), int(v.A)}
		})
	}
	return all
}

// pairs returns how many of the 45 pairs of some digits their pixels tell apart, and the pair that is most alike.
func pairs(all [10]*image.NRGBA) (caught int, least float32, closest string) {
	least = math.MaxFloat32
	for i := range all {
		for j := range i {
			share := hudLens.worst(all[i], all[j], 1)
			if share > 1 {
				caught++
			}
			if share < least {
				least, closest = share, fmt.Sprint(j, " and ", i)
			}
		}
	}
	return caught, least, closest
}

var faces = []string{"sans", "condensed", "vector", "serif", "typewriter", "pixel"}

// TestMargins prints the figures in docs/baselines.md.
func TestMargins(t *testing.T) {
	if *calibrate == "" {
		t.Skip("only with -calibrate")
	}
	for _, lines := range []int{720, 360} {
		for _, size := range []float32{68, 36, 20} {
			for _, font := range faces {
				caught, least, closest := pairs(digits(t, font, size, lines))
				t.Logf("%d lines, size %g, %s: %d of 45; %s at %.0f%%", lines, size, font, caught, closest, 100*least)
			}
		}
	}
	folders, shares := strings.Split(*calibrate, ","), map[string][2]float32{}
	manifests, _ := filepath.Glob(filepath.Join(folders[0], "*", "*", manifestFile))
	for _, name := range manifests {
		p, m, size := place{folder: filepath.Dir(name)}, manifest{}, image.Point{}
		if err := p.readManifest(&m); err != nil {
			t.Fatal(err)
		}
		_, _ = fmt.Sscanf(m.Conditions.Size, "%dx%d", &size.X, &size.Y)
		grain := 1
		if strings.Contains(m.Scene, "arcade") {
			grain = (size.Y + 135) / 270
		}
		for _, f := range m.Frames {
			then, err := p.readStill(&f, size)
			if err != nil {
				t.Fatal(err)
			}
			note := func(name string, hud, whole *image.NRGBA) {
				shares[name] = [2]float32{max(shares[name][0], hudLens.worst(then.hud, hud, 1)), max(shares[name][1], worldLens.worst(then.whole, whole, grain))}
			}
			for _, n := range noises() {
				note(n.name, n.apply(then.hud), n.apply(then.whole))
			}
			for _, other := range folders[1:] {
				if now, err := (place{folder: other + strings.TrimPrefix(p.folder, folders[0])}).readStill(&f, size); err == nil {
					note(fmt.Sprint(filepath.Base(other), " ", m.Scene, " ", m.Conditions.Size), now.hud, now.whole)
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(shares)) {
		t.Logf("%s: HUD %.0f%%, world %.0f%%", name, 100*shares[name][0], 100*shares[name][1])
	}
}

func TestMain(m *testing.M) { gputest.Main(m) }
