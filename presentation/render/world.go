package render

import (
	"cmp"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/cinema"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// shot is what is gathered for one picture. Its slices are kept only for their room.
type shot struct {
	frame       presentation.Frame
	now, next   *engine.World
	alpha       float32 // from now to next
	seconds     float32 // world time
	camera      cinema.Camera
	lens        lens
	reach       float32 // metres beyond which the stage is not drawn
	fogStart    float32
	switches    terrain.Switches
	flashes     []vfx.Light
	lamps       []int // those that are on and in reach, nearest first
	faded       map[terrain.Span]float32
	sky, haze   batch // above the horizon, and below
	faces       faceBatches
	ghosts      faceBatches // those that are fading
	solid       batch
	shade       batch // shadows on floors
	veil        batch // sprites
	sprites     []sprite
	particles   []vfx.Particle
	points      []geom.Vec
	polygon     []corner
	hull, plain []geom.Vec
}

// drawWorld paints everything but the HUD over all of dst, at a resolution relative to dst's.
func (r *Renderer) drawWorld(dst *ebiten.Image, f presentation.Frame, scale float64) {
	scale, size := min(max(cmp.Or(scale, 1), 0.25), 2), dst.Bounds().Size()
	world := image.Pt(max(int(math.Round(float64(size.X)*scale)), 2), max(int(math.Round(float64(size.Y)*scale)), 2))
	r.gather(f, world)
	r.passes.run(dst, r, world)
}

// gather fills the batches.
func (r *Renderer) gather(f presentation.Frame, size image.Point) {
	r.begin(f, size)
	r.readShroud()
	r.chooseLights()
	r.cutAway()
	if r.addTerrain(); r.atlas.Overflowed() {
		r.begin(f, size)
		r.addTerrain()
	}
	r.addSky()
	r.addStubs()
	r.addScenery()
	r.addProps()
	r.addDoors()
	r.addLamps()
	r.addFigures()
	r.addCones()
	r.addStealthMarks()
	r.addArmyMarks()
	r.addGunplay()
	r.addDuelMarks()
	r.addPlatforming()
	r.addMissiles()
	r.addParticles()
	r.addWeather()
	r.sortSprites()
}

func (r *Renderer) begin(f presentation.Frame, size image.Point) {
	const beyondSubject = 90
	r.now, r.next = f.Worlds()
	r.frame, r.alpha, r.seconds, r.camera = f, float32(f.Alpha()), float32(f.WorldTime()/units.SampleRate), f.Camera()
	r.snapCamera(size)
	r.lens = newLens(r.camera, size)
	distance := r.camera.Focus.Sub(r.camera.Pos).Length()
	r.reach, r.fogStart = distance+beyondSubject, distance*0.85
	r.switches = terrain.Switches{On: func(i int) bool { return r.now.Lamps[i].On }, Doors: r.now.Doors}
	for _, b := range []*batch{&r.sky, &r.haze, &r.faces.floors, &r.faces.walls, &r.ghosts.floors, &r.ghosts.walls, &r.solid, &r.shade, &r.veil} {
		b.reset(&r.lens)
	}
	r.sprites = r.sprites[:0]
}

// inReach reports whether a sphere on the stage is near enough to draw, and in the picture.
func (r *Renderer) inReach(centre geom.Vec, radius float32) bool {
	return r.lens.sees(centre, radius) && centre.Sub(r.camera.Pos).Length() < r.reach+radius
}
