package audio

import (
	"math"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const maxEngineLayers = 8

// Vehicle is an entry of a pack's vehicles section: an engine, made of loops whose pitch and volume follow its speed.
type Vehicle struct {
	content.Entry
	Top    units.MM       `key:"top,required" range:"0.1..1000" help:"The speed, in metres a second, at which the layers' curves end."`
	Gears  int            `key:"gears" default:"1" range:"1..12" help:"Each has an equal share of the speeds. The revs climb to their top in each, and drop at the change."`
	Spool  units.Time     `key:"spool" default:"0.5s" range:"0s..60s" help:"The world time that it takes to make nine tenths of a change of speed."`
	Gain   units.Decibels `key:"gain" default:"0dB" range:"-120dB..48dB" help:"The change to the level of every layer."`
	Radius units.MM       `key:"radius" default:"40" range:"0.001..100000" help:"The distance, in metres, at which it fades to nothing."`
	Crowd  int            `key:"crowd" default:"3" range:"1..64" help:"Of the actors whose kind has it, only so many, the nearest, are heard."`
	Layers []EngineLayer  `key:"layers,required" help:"Its loops, up to 8."`
}

// EngineLayer is one loop of a Vehicle.
type EngineLayer struct {
	yamldoc.Origin
	Sound   string    `key:"sound,required" ref:"sounds" help:"A sound that loops. Its bus, gain, priority and reverb apply."`
	Follows string    `key:"follows" oneof:"revs|speed" default:"revs" help:"What its curves run along."`
	Pitch   []float64 `key:"pitch" default:"1" range:"0.25..2" help:"Its speed of play, at even steps from idle to top."`
	Volume  []float64 `key:"volume" default:"1" range:"0..4" help:"Its linear volume, at even steps from idle to top."`

	sound *Sound
}

// Check implements yamldoc.Checker.
func (v *Vehicle) Check(d *yamldoc.Decoder) {
	if len(v.Layers) == 0 || len(v.Layers) > maxEngineLayers {
		d.Errorf(v.Where("layers"), "a vehicle needs from 1 to %d layers, not %d", maxEngineLayers, len(v.Layers))
	}
}

// Check implements yamldoc.Checker.
func (l *EngineLayer) Check(d *yamldoc.Decoder) {
	if len(l.Pitch) == 0 || len(l.Volume) == 0 {
		d.Errorf(l.Where(""), "pitch and volume each need a value at the least, like pitch: [1, 1.6]")
	}
}

func (l *Library) bindVehicles(src *content.Source) {
	for _, id := range l.vehicles.IDs {
		layers := l.vehicles.Get(id).Layers
		for i := range layers {
			layer := &layers[i]
			if layer.sound = l.sounds.Get(layer.Sound); layer.sound != nil && !layer.sound.Loop {
				src.Errorf(layer.Where("sound"), "an engine's layers must loop; give the sound %q loop: true", layer.Sound)
			}
		}
	}
}

// shift returns the gear, from 0, for a share of the top speed. It changes down a little late, so as not to hunt.
func (v *Vehicle) shift(gear int, share float64) int {
	const late = 0.15 // of a gear
	along := share * float64(v.Gears)
	return min(max(gear, int(along)), int(along+late), v.Gears-1)
}

// revs returns how hard the engine turns, from 0 to 1, at a share of the top speed.
func (v *Vehicle) revs(gear int, share float64) float64 {
	return min(share*float64(v.Gears)/float64(gear+1), 1)
}

// curveAt reads evenly spaced points at a place from 0 to 1.
func curveAt(points []float64, place float64) float64 {
	whole, part := math.Modf(clampUnit(place) * float64(len(points)-1))
	from, to := points[int(whole)], points[min(int(whole)+1, len(points)-1)]
	return from + (to-from)*part
}
