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
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/calm"
	"github.com/v4preview/v4preview/presentation/internal/particle"
	"github.com/v4preview/v4preview/presentation/render/internal/cull"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// shot is what is gathered for one picture. Its slices are kept only for their room.
type shot struct {
	frame       presentation.Frame
	lighting    calm.View // the frame's
	now, next   *engine.World
	alpha       float32 // from now to next
	seconds     float32 // world time
	camera      cinema.Camera
	lens        lens
	reach       float32 // metres beyond which the stage is not drawn
	air         air
	fogStart    float32
	lean        bool
	detail      detail
	graded      art.Grade
	change      art.Change // laid over that
	veiled      float32    // how far a cinematic has faded the HUD
	blur        float32    // of what is out of focus, from 0 to 1
	flashes     []vfx.Light
	flashColors [maxFlashes]geom.Vec // linear, at their middles
	lamps       []int                // those that are on and in reach, nearest first
	faded       map[terrain.Span]float32
	fadedWithin circle
	patches     []*terrain.Patch // those that may be seen
	walls       cull.Screen      // lean only
	walled      bool             // those are in use

	sky, haze batch       // above the horizon, and below
	faces     faceBatches // full only
	weaves    []woven     // lean only
	deepFaces batch       // those again, for the depth image
	ghosts    faceBatches // those that are fading
	solid     opaque
	shade     batch // shadows on floors
	veil      batch // what is translucent, in the order that it comes; sprites come last
	decals    batch // the first part of that, which lies on floors
	sprites   []sprite
	pieces    pieces

	order       cull.Order // of the sprites in the veil
	swarm       swarm
	fadingFaces []ghostFace
	field       particle.Field
	lastStance  stance
	teamTint    lastColor
	coatColor   lastColor
	horde       ranks
	spots       []spot
	polygon     []corner
	outline2D   []cull.Point
	hull, plain []geom.Vec
	auraScratch
}

// drawWorld paints everything but the HUD over all of dst, at a resolution relative to dst's.
func (r *Renderer) drawWorld(dst *ebiten.Image, f presentation.Frame, scale float64) {
	scale, size := min(max(cmp.Or(scale, 1), 0.25), 2), dst.Bounds().Size()
	world := image.Pt(max(int(math.Round(float64(size.X)*scale)), 2), max(int(math.Round(float64(size.Y)*scale)), 2))
	r.drawWorldAt(dst, f, world, scale < 1)
}

// drawWorldAt is drawWorld at a size in pixels. Only a lean picture may be smaller than dst.
func (r *Renderer) drawWorldAt(dst *ebiten.Image, f presentation.Frame, size image.Point, lean bool) {
	r.gather(f, size, lean)
	r.chooseVariant(size.X > dst.Bounds().Dx())
	if lean {
		r.passes.runLean(dst, r, size)
	} else {
		r.passes.run(dst, r, size)
	}
}

func (r *Renderer) chooseVariant(supersampled bool) {
	r.passes.variant = variant{
		lean: r.lean, supersampled: supersampled, crisp: r.terrain.Look.Pixels > 0,
		mirrors: r.set.mirrors, facets: r.set.facets, flashing: len(r.flashes) > 0, treated: r.treated(),
	}
}

// gather fills the batches.
func (r *Renderer) gather(f presentation.Frame, size image.Point, lean bool) {
	r.begin(f, size, lean)
	r.evaluateEffects(f)
	r.thinPieces()
	r.calmPieces()
	r.readShroud()
	r.chooseLights()
	r.cutAway()
	r.boundFaded()
	r.choosePatches()
	if r.addTerrain(); r.atlas.Overflowed() || r.sheet.Overflowed() {
		r.empty()
		r.addTerrain()
	}
	r.addSky()
	r.addStubs()
	r.addScenery()
	r.addProps()
	r.addDoors()
	r.addLamps()
	r.addFigures()
	r.addStains()
	r.addAuras()
	r.guide(r.addCones)
	r.addStealthMarks()
	r.addArmyMarks()
	r.addGunplay()
	r.addDuelMarks()
	r.decals.take(&r.veil)
	r.addPlatforming()
	r.addMissiles()
	r.addPhantoms()
	r.addParticles()
	r.addWeather()
	sprites := len(r.veil.indices)
	r.sortSprites()
	if r.addPieces(sprites); lean {
		r.solid.sort()
	}
}

func (r *Renderer) begin(f presentation.Frame, size image.Point, lean bool) {
	const beyondSubject = 90
	r.now, r.next = f.Worlds()
	r.lighting = f.Light()
	r.frame, r.alpha, r.seconds, r.camera = f, float32(f.Alpha()), float32(f.WorldTime()/units.SampleRate), f.Camera().Fitted(size)
	r.snapCamera(size)
	r.chooseSignals()
	r.readAir()
	r.loosenAir()
	r.lens = newLens(r.camera, size)
	distance := r.camera.Focus.Sub(r.camera.Pos).Length()
	r.reach, r.fogStart = distance+beyondSubject, distance*0.85
	r.lean, r.detail, r.graded, r.lastStance = lean, detailOf(lean), r.terrain.Look.Grade, stance{}
	r.coarsen()
	r.graded.Exposure *= r.air.light
	r.treat()
	r.walled = lean && r.camera.Pitch < 28*geom.Degree // from higher up, walls hide too little to pay
	r.terrain.Switch(r.lighting.Shines, r.now.Doors)
	r.empty()
}

// empty takes everything out of the batches.
func (r *Renderer) empty() {
	for _, b := range [...]*batch{&r.sky, &r.haze, &r.deepFaces, &r.faces.floors, &r.faces.walls, &r.ghosts.floors, &r.ghosts.walls, &r.shade, &r.veil, &r.decals} {
		b.reset(&r.lens)
	}
	r.solid.reset(r)
	r.order.Reset()
	r.sprites, r.weaves = r.sprites[:0], r.weaves[:0]
}

// shows reports whether any of a sphere in the lens's frame may be seen: it is in the picture, and not known to be behind walls.
func (r *Renderer) shows(centre geom.Vec, radius float32) bool {
	l := &r.lens
	if !l.frames(centre, radius) {
		return false
	}
	if !r.walled || centre.X-radius < near {
		return true
	}
	nearness, half := 1/(centre.X-radius), 0.5/centre.X
	x, y := centre.Y*half, centre.Z*half
	wide, tall := radius*nearness*(0.5+geom.Abs(x)), radius*nearness*(0.5+geom.Abs(y))
	across, upward := 1/l.across, 1/l.upward
	return !r.walls.Hides(0.5+(x-wide)*across, 0.5-(y+tall)*upward, 0.5+(x+wide)*across, 0.5-(y-tall)*upward, nearness)
}

// inReach reports whether a sphere on the stage is near enough to draw, and in the picture.
func (r *Renderer) inReach(centre geom.Vec, radius float32) bool {
	return r.lens.sees(centre, radius) && centre.Sub(r.camera.Pos).Length() < r.reach+radius
}
