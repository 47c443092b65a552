package render

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

func TestMain(m *testing.M) { gputest.Main(m) }

func cells() []string { return []string{"tactical", "stealth", "tactics", "arpg", "rts", "arcade"} }

func TestSoughtPixelsEqualPlayedOnes(t *testing.T) { bothPictures(t, soughtPixelsEqualPlayedOnes) }

func soughtPixelsEqualPlayedOnes(t *testing.T, lean bool) {
	player, o := view(t, "stealth", 320), Options{Scale: 1 - 0.5*float64(flag(lean))}
	length, luck := player.scene.Outline().Length, rand.New(rand.NewPCG(2, 3))
	played := map[units.Time]*image.RGBA{}
	var times []units.Time
	for next := units.Time(0); !player.Ended(); player.Advance(nil) {
		if f := player.Frame(); next < f.Until() {
			times, played[next] = append(times, next), player.picture(f.At(next), o)
			next += units.Second/2 + units.Time(luck.Int64N(int64(length/12)))
		}
	}
	luck.Shuffle(len(times), func(i, j int) { times[i], times[j] = times[j], times[i] })
	seeker := view(t, "stealth", 320)
	for i, at := range times {
		seeker.Seek(at)
		if got := seeker.picture(seeker.Frame(), o); !bytes.Equal(got.Pix, played[at].Pix) {
			t.Errorf("the picture sought at %v differs from the one played to", at)
		} else if i > 0 && bytes.Equal(got.Pix, played[times[i-1]].Pix) {
			t.Errorf("the pictures at %v and %v are the same", at, times[i-1])
		}
	}
	if len(times) < 10 {
		t.Errorf("only %d times were compared", len(times))
	}
}

// obstacles has one figure under a bridge and one behind a ledge, both magenta, in front of the player.
const obstacles = `
duration: 1s
stage:
  map: |
    ..............
    ..............
    ..bbbbb.......
    ........LLL...
    ..............
    ..............
    ..............
    ..............
    ..............
    ..............
    ..............
    ..............
    ..............
  legend: %s
cell: %s
looks: {night: &plain {rain: 0, snow: 0, wet: 0, rim: "#00000000", grade: {bloom: 0}}, temple: *plain, jungle: {pixels: 0}}
materials: {turf: {density: 0}, grass: {density: 0}, snow: {density: 0}, dirt: {density: 0}, regolith: {density: 0}}
figures: {marker: {like: operative, palette: {suit: &m "#ff00ff", gear: *m, plate: *m, skin: *m, lens: *m, hair: *m}}}
kinds: {marker: {figure: marker}}
actors:
  - {id: player, kind: soldier, pos: [7, 8], facing: -90}
  - {id: under, kind: marker, pos: [4.5, 2.5]}
  - {id: behind, kind: marker, pos: [9.3, 2.65]}
`

// The engine's line of sight is the judge: a pixel of a figure must show if and only if no solid is in front of it.
func TestFiguresSortAgainstBridgesAndLedges(t *testing.T) {
	bothPictures(t, figuresSortAgainstBridgesAndLedges)
}

func figuresSortAgainstBridgesAndLedges(t *testing.T, lean bool) {
	magenta := func(p *image.RGBA, x, y int) bool {
		c := p.RGBAAt(x, y)
		return int(min(c.R, c.B)) > int(c.G)+45
	}
	for _, cell := range cells() {
		open := view(t, fmt.Sprintf(obstacles, "{b: {}, L: {}}", cell), 960)
		built := view(t, fmt.Sprintf(obstacles, "{b: {above: [{from: 1.9, to: 2.4}]}, L: {height: 1.1}}", cell), 960)
		whole, picture := open.world(0, lean), built.world(0, lean)
		l, world := &built.lens, built.now
		for _, id := range []string{"under", "behind"} {
			figure := geom.Of(world.Actor(id).Pos)
			// sees reports whether the camera sees, through a pixel, the near and the far side of the figure.
			sees := func(x, y int) (front, back, onFigure bool) {
				ray := l.Vector(geom.V(1, (float32(x)+0.5-l.middle[0])/l.focal, (l.middle[1]-float32(y)-0.5)/l.focal))
				flat := geom.V(ray.X, ray.Y, 0)
				reach := figure.Sub(l.Origin).Dot(flat) / flat.Dot(flat)
				unblocked := func(past float32) bool {
					end := l.Origin.Along(ray, reach+past/flat.Length())
					return world.Clear(l.Origin.World(), end.Along(ray, max(0.01-end.Z, 0)/ray.Z).World())
				}
				return unblocked(-0.25), unblocked(0.25), l.Origin.Along(ray, reach).Sub(figure).Ground() < 0.4
			}
			shown, hidden, wrong := 0, 0, 0
			for i := range len(whole.Pix) / 4 {
				x, y := i%whole.Rect.Dx(), i/whole.Rect.Dx()
				if !magenta(whole, x, y) || !magenta(whole, x-1, y) || !magenta(whole, x+1, y) || !magenta(whole, x, y-1) || !magenta(whole, x, y+1) {
					continue
				}
				front, back, onFigure := sees(x, y-2)
				lowFront, lowBack, _ := sees(x, y+2)
				if onFigure && front == back && front == lowFront && front == lowBack {
					shown, hidden, wrong = shown+flag(front), hidden+flag(!front), wrong+flag(magenta(picture, x, y) != front)
				}
			}
			// A camera lower than the bridge sees all of who is under it.
			mustHide := id == "behind" || built.camera.Pitch > 30*geom.Degree
			if wrong > 0 || shown == 0 || (mustHide && hidden == 0) {
				t.Errorf("%s, %s: %d pixels should show and %d be hidden; %d are wrong", cell, id, shown, hidden, wrong)
			}
		}
	}
}

const lamplit = `
cell: stealth
duration: 3s
looks: {night: {rain: 0, wet: 0, haze: 0}}
materials: {concrete: {seam: 0, vary: 0, stain: 0}}
stage:
  map: |
    ................
    ................
    ................
    .....#..........
    ................
    ................
    ................
    ................
  ambient: 0.05
  lights: [{id: lamp, pos: [7.5, 3.5], radius: 6, lux: 1.2, fixture: lamp.none}]
`

func TestTheEyeAgreesWithTheGauge(t *testing.T) {
	var last float64
	for _, c := range []struct{ pos, state string }{{"4.2, 3.5", "dark"}, {"11.2, 3.5", "dim"}, {"9, 3.5", "lit"}} {
		v := view(t, lamplit+"actors: [{id: mara, pos: ["+c.pos+"], facing: 90}]", 480)
		picture := v.at(0)
		for name, value := range v.Frame().Values() {
			if name == "hud.light_gauge.state" && value.Text != c.state {
				t.Fatalf("at [%s] the gauge says %s, not %s", c.pos, value, c.state)
			}
		}
		got := v.brightness(picture, geom.Of(v.now.Player().Pos).Raised(1.1))
		if got < last*1.2 {
			t.Errorf("a %s figure has a brightness of %.0f, too near the %.0f of the state below", c.state, got, last)
		}
		last = got
	}
}

func TestLampsShadowsAndFlashesLightTheStage(t *testing.T) {
	bothPictures(t, lampsShadowsAndFlashesLightTheStage)
}

func lampsShadowsAndFlashesLightTheStage(t *testing.T, lean bool) {
	v := view(t, lamplit+`script:
  - {at: 1s, do: light, id: lamp, on: false}
  - {at: 2s, do: cue, id: muzzle.flash, pos: [7.5, 5.5, 1]}`, 480)
	open, shaded, wall := geom.V(10.5, 3.5, 0), geom.V(4.5, 3.5, 0), geom.V(5.5, 4, 1)
	on, off, flash := v.world(0, lean), v.world(1, lean), v.world(2, lean)
	if lit, dark := v.brightness(on, open), v.brightness(on, shaded); lit < 2*dark {
		t.Errorf("3 m from the lamp the floor is %.0f in the open and %.0f behind a wall", lit, dark)
	}
	if before, after := v.brightness(on, open), v.brightness(off, open); before < 2*after {
		t.Errorf("the floor is %.0f with the lamp on and %.0f with it off", before, after)
	}
	if before, during := v.brightness(off, wall), v.brightness(flash, wall); during < 2*before {
		t.Errorf("a wall is %.0f before a muzzle flash and %.0f in it", before, during)
	}
}

func TestAWallFadesWhenItHidesThePlayer(t *testing.T) {
	bothPictures(t, aWallFadesWhenItHidesThePlayer)
}

func aWallFadesWhenItHidesThePlayer(t *testing.T, lean bool) {
	const scene = `
cell: arcade
duration: 1s
stage: {map: ".....\n.....\n#####"}
figures: {operative: {palette: {suit: "#0000ff", gear: "#0000ff"}}}
actors: [{id: mara, pos: [2.5, 0.5], facing: 90}]
cameras: {side: {cutaway: %t}}`
	for _, cutaway := range []bool{true, false} {
		v := view(t, fmt.Sprintf(scene, cutaway), 480)
		picture := v.world(0, lean)
		x, y, _ := v.lens.project(geom.V(2.5, 0.5, 1.2))
		if c := picture.RGBAAt(int(x), int(y)); (c.B > c.G) != cutaway {
			t.Errorf("with cutaway %t, the player's chest is %v", cutaway, c)
		}
	}
}

func TestEveryScaleGivesTheSamePicture(t *testing.T) {
	for _, cell := range cells() {
		v := view(t, "duration: 1s\nlooks: {jungle: {pixels: 0}}\nscript: [{at: 0.5s, do: cue, id: debris.sparks, pos: [16, 16, 1]}]\ncell: "+cell, 256)
		for _, seconds := range []float64{0, 0.6} { // without a flash, and with
			plain := v.at(seconds)
			for _, scale := range []float64{0.5, 2} {
				difference := 0
				for i, level := range v.picture(v.Frame(), Options{Scale: scale, HideHUD: true}).Pix {
					difference += int(max(level, plain.Pix[i]) - min(level, plain.Pix[i]))
				}
				if mean := float64(difference) / float64(len(plain.Pix)); mean == 0 || mean > 5 {
					t.Errorf("%s at scale %g differs from scale 1 by a mean of %.1f levels", cell, scale, mean)
				}
			}
		}
	}
}

func TestBuiltInModelsAreWholeAndFiguresDiffer(t *testing.T) {
	const head = "cell: tactical\nduration: 1s\ncameras: {first-person: {rig: follow, fov: 70, lift: -0.5}}\nstage:\n  map: \"...\\n...\\n...\"\n"
	empty := view(t, head, 160)
	blank := empty.at(0)
	for _, id := range empty.scene.Art.Models.IDs {
		m := empty.model(id)
		if (len(m.Solids) == 0) != (id == "lamp.none") {
			t.Errorf("the model %s has %d solids", id, len(m.Solids))
		}
		for _, s := range m.Solids {
			var inside geom.Vec
			for _, c := range s.Corners {
				inside = inside.Along(c, 1/float32(len(s.Corners)))
			}
			for _, f := range s.Faces {
				if s.Part.Rough == 0 && len(s.Part.Profile) <= 2 && s.Corners[f.Corners[0]].Sub(inside).Dot(f.Normal) < -1e-4 {
					t.Fatalf("a face of the part at %v is inside out", s.Part.Where(""))
				}
			}
		}
	}
	seen := map[string]string{string(blank.Pix): "nobody"}
	for _, id := range empty.scene.Art.Figures.IDs {
		pixels := string(view(t, head+"kinds: {k: {figure: "+id+"}}\nactors: [{id: a, kind: k, pos: [1, 1]}]", 160).at(0).Pix)
		if other, same := seen[pixels]; same {
			t.Errorf("the figure %s looks like %s", id, other)
		}
		seen[pixels] = id
	}
}

// BenchmarkGather times the renderer's own work on frames of each showcase, without the graphics driver's.
func BenchmarkGather(b *testing.B) {
	for _, cell := range cells() {
		for _, scale := range []float64{0.5, 1} {
			b.Run(fmt.Sprint(cell, " at scale ", scale), func(b *testing.B) {
				v, frames := view(b, cell, int(1280*scale)), []presentation.Frame(nil)
				for v.Prepare(v.Frame(), Options{Scale: scale}); !v.Ended(); v.Seek(v.Time() + units.Second/10) {
					frames = append(frames, v.Frame())
				}
				for i := 0; b.Loop(); i++ {
					v.gather(frames[i%len(frames)], v.target.Bounds().Size(), scale < 1)
				}
			})
		}
	}
}

// BenchmarkDraw times whole frames of the showcase at 1280x720, up to reading one pixel back.
func BenchmarkDraw(b *testing.B) {
	for _, scale := range []float64{0.5, 1} {
		b.Run(fmt.Sprint("scale ", scale), func(b *testing.B) {
			v, probe := view(b, "stealth", 1280), ebiten.NewImage(1, 1)
			for b.Loop() {
				v.Seek((v.Time() + units.Second) % (50 * units.Second))
				v.Draw(v.target, v.Frame(), Options{Scale: scale})
				probe.DrawImage(v.target, nil)
				probe.At(0, 0)
			}
		})
	}
}
