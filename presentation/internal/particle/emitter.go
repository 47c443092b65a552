// Package particle says where an effect's particles are at any moment.
//
// An effect is a start time, a place and a seed. Its particles are worked out from those in closed form,
// so nothing is simulated and any moment can be drawn by itself.
package particle

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Emitter is one kind of particle in a cue. Where a field takes two values, each particle falls between them.
type Emitter struct {
	yamldoc.Origin
	Look

	Count int        `key:"count" default:"10" range:"0..64000" help:"How many are born in each period, before the quality tier's scale."`
	Rate  float32    `key:"rate" range:"0..64000" help:"How many are born each second, in place of count. The cue's envelope shapes it."`
	Delay float32    `key:"delay" range:"0..0.99" help:"The share of the period before the first is born."`
	Over  float32    `key:"over" range:"0..1" help:"The share of the period over which they are born. 0 is one burst, or for a rate all that the delay leaves."`
	Life  [2]float32 `key:"life" default:"[0.5, 1]" range:"0.001..1" help:"The share of the period that each lives."`

	Axis   Axis       `key:"axis" oneof:"aim|up|down" default:"aim" help:"Its direction. The cue's aim is along a shot or a blade, back from a hit, or else up."`
	From   Region     `key:"from" oneof:"ball|shell|disc|circle|line|box" default:"ball" help:"Where they are born: in or on a sphere, in or on a circle across the axis, along the aim, or in a box."`
	Radius float32    `key:"radius" range:"0..100" help:"The radius of that, in metres."`
	Box    [3]float32 `key:"box" range:"0..200" help:"For box: its sides along the stage's x, y and z, in metres."`
	Length float32    `key:"length" range:"0..200" help:"For a line or a beam: its metres. At 0 it reaches what the cue is aimed at."`
	Ahead  float32    `key:"ahead" range:"-100..100" help:"Metres that it is moved along the cue's aim."`
	Way    float32    `key:"way" range:"0..1" help:"The share of the way to what the cue is aimed at that it is moved."`
	Aside  float32    `key:"aside" range:"-100..100" help:"Metres that it is moved to the right of the aim."`
	Lift   float32    `key:"lift" range:"-100..100" help:"Metres that it is raised."`
	Ground bool       `key:"ground" help:"It starts from the floor under the cue."`
	Follow bool       `key:"follow" help:"On a socket, they move with it; otherwise each is left where it was born."`

	Heading    Heading    `key:"heading" oneof:"along|back|out|in" default:"along" help:"Which way they leave: along the axis, against it, away from the middle, or toward it."`
	Speed      [2]float32 `key:"speed" default:"[1, 2]" range:"0..1000" help:"Metres a second at birth."`
	Spread     float32    `key:"spread" default:"45" range:"0..180" help:"The half-angle around the heading, in degrees."`
	Turn       [2]float32 `key:"turn" range:"-360..360" help:"Degrees that the heading is turned to the right, about the vertical. With a small spread it makes a flat fan."`
	Gravity    float32    `key:"gravity" range:"-100..100" help:"Metres a second squared, downward."`
	Drag       float32    `key:"drag" range:"0..100" help:"How fast they slow down, per second. They end up falling at gravity / drag."`
	Bounce     float32    `key:"bounce" range:"0..0.9" help:"The share of its speed that each keeps on striking the floor. With any, drag acts only along the ground."`
	Vanish     bool       `key:"vanish" help:"Each ends on reaching the floor."`
	Outdoors   bool       `key:"outdoors" help:"None is drawn under a roof."`
	Wind       [3]float32 `key:"wind" range:"-100..100" help:"A drift along the stage's x, y and z, in metres a second."`
	Swirl      float32    `key:"swirl" range:"-20..20" help:"Turns a second around the axis."`
	Turbulence float32    `key:"turbulence" range:"0..20" help:"How far each wanders from its course, in metres. It makes a beam jagged."`
	Churn      float32    `key:"churn" default:"1" range:"0.01..60" help:"How many times a second that wandering turns."`

	// Most is how many are born in a period, at a scale of 1; no more can be alive at once. Prepare sets it.
	Most int
}

// Axis is an emitter's direction.
type Axis string

// The axes.
const (
	Aim  Axis = "aim"
	Up   Axis = "up"
	Down Axis = "down"
)

// Region is where an emitter's particles are born.
type Region string

// The regions.
const (
	InBall   Region = "ball"
	OnShell  Region = "shell"
	InDisc   Region = "disc"
	OnCircle Region = "circle"
	OnLine   Region = "line"
	InBox    Region = "box"
)

// Heading is the way that particles leave.
type Heading string

// The headings.
const (
	Along Heading = "along"
	Back  Heading = "back"
	Out   Heading = "out"
	In    Heading = "in"
)

// MaxPieces is the most pieces that one emitter makes in a period.
const MaxPieces = 64

// Check implements yamldoc.Checker.
func (e *Emitter) Check(d *yamldoc.Decoder) {
	e.check(d, &e.Origin)
	if e.Layer("count") > e.Layer("rate") { // a count takes the place of a rate that it inherits
		e.Rate = 0
	}
	if !e.Shape.Piece() {
		return
	}
	// A piece is usually one thing of one size, that stays put for as long as it can.
	if !e.Gives("count") {
		e.Count = 1
	}
	if !e.Gives("vary") {
		e.Vary = 0
	}
	if !e.Gives("speed") {
		e.Speed = [2]float32{}
	}
	if !e.Gives("spread") {
		e.Spread = 0
	}
	if !e.Gives("life") {
		e.Life = [2]float32{1, 1}
	}
}

// Prepare returns the emitter as a cue uses it: with a period, the peak of its envelope, and every length scaled.
func (e Emitter) Prepare(period units.Time, peak, scale float32) *Emitter {
	if e.Rate > 0 && e.Over == 0 {
		e.Over = 1
	}
	e.Over, e.Most = min(e.Over, 1-e.Delay), e.Count
	if e.Rate > 0 {
		e.Most = max(1, int(math.Round(float64(e.Rate*peak*e.Over)*period.Seconds())))
	}
	e.Size = slices.Clone(e.Size)
	for _, lengths := range [][]float32{e.Size, e.Box[:], e.Speed[:], e.Wind[:]} {
		for i := range lengths {
			lengths[i] *= scale
		}
	}
	for _, length := range []*float32{&e.Radius, &e.Length, &e.Ahead, &e.Aside, &e.Lift, &e.Gravity, &e.Turbulence} {
		*length *= scale
	}
	return &e
}
