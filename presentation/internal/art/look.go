package art

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
)

// Look is an entry of the looks section: the sky, light, weather, surroundings and grade of a cell.
// Daylight is as given when the stage's ambient is 1 lux, and dims with it.
type Look struct {
	content.Entry
	Zenith   units.Color        `key:"zenith" default:"#4a7fc0" help:"The sky overhead."`
	Horizon  units.Color        `key:"horizon" default:"#c8d8e4" help:"The sky at the horizon, which is also the fog."`
	Cloud    units.Color        `key:"cloud" default:"#ffffff80" help:"The clouds; alpha is their cover."`
	Fog      float32            `key:"fog" default:"120" range:"5..2000" help:"The distance, in metres, at which fog hides two thirds of a thing."`
	Skylight units.Color        `key:"skylight" default:"#90a4c0" help:"The light that falls everywhere."`
	Daylight float32            `key:"daylight" default:"1" range:"0..10" help:"Multiplies the skylight and the sun."`
	Sun      Sun                `key:"sun" help:"The sun or the moon."`
	Lamp     units.Color        `key:"lamp" default:"#ffd9a0" help:"The colour of lights that give none."`
	Haze     float32            `key:"haze" default:"0.2" range:"0..4" help:"How much the air glows around lamps."`
	Rim      units.Color        `key:"rim" default:"#00000000" help:"The light that outlines figures."`
	Enemies  string             `key:"enemies" ref:"overlays" default:"rim" help:"The overlay that the player's living enemies wear, under any aura's."`
	Rain     float32            `key:"rain" range:"0..1" help:"How hard it rains."`
	Snow     float32            `key:"snow" range:"0..1" help:"How hard it snows."`
	Wet      float32            `key:"wet" range:"0..1" help:"How wet the floors in the open are."`
	Ground   string             `key:"ground" ref:"materials" default:"dirt" help:"What surrounds the stage."`
	Level    float32            `key:"level" default:"-0.03" range:"-100..-0.02" help:"Its height."`
	Scenery  map[string]Scenery `key:"scenery" help:"What stands around the stage, by any name."`
	Cones    Cones              `key:"cones" help:"The guards' sight, drawn on the ground."`
	cabinetLook
	Grade Grade `key:"grade" help:"What is done to the finished picture."`
}

// Sun is the one light that shines on the whole stage from a direction.
type Sun struct {
	Color     units.Color `key:"color" default:"#fff2dc" help:"Its colour."`
	Power     float32     `key:"power" default:"1" range:"0..10" help:"Its strength."`
	Heading   float32     `key:"heading" default:"60" range:"-360..360" help:"The way to look to see it, in degrees."`
	Elevation float32     `key:"elevation" default:"40" range:"8..90" help:"Degrees above the horizon."`
}

// Scenery is copies of a model, scattered in a band around the stage.
type Scenery struct {
	Model    string     `key:"model,required" ref:"models" help:"What is scattered."`
	Count    int        `key:"count" default:"10" range:"0..500" help:"How many stand around a stage 32 m square; a larger one has more."`
	Distance [2]float32 `key:"distance" default:"[4, 30]" range:"0..1000" help:"The least and the most metres from the stage's edge."`
	Scale    [2]float32 `key:"scale" default:"[0.8, 1.3]" range:"0.01..200" help:"The least and the most that each is enlarged."`
	Square   bool       `key:"square" help:"They line up with the stage, as buildings do."`
}

// Grade is the treatment of the finished picture.
type Grade struct {
	Exposure   float32     `key:"exposure" default:"1.6" range:"0.01..20" help:"Multiplies all light."`
	Contrast   float32     `key:"contrast" default:"0.3" range:"0..1" help:"How much of an S-curve is applied."`
	Saturation float32     `key:"saturation" default:"1" range:"0..3" help:"0 is grey."`
	Shadows    units.Color `key:"shadows" default:"#000000" help:"What black becomes."`
	Highlights units.Color `key:"highlights" default:"#ffffff" help:"What white becomes."`
	Bloom      float32     `key:"bloom" default:"0.3" range:"0..4" help:"How much bright things glow."`
	Threshold  float32     `key:"threshold" default:"0.8" range:"0..0.99" help:"How bright they must be."`
	Vignette   float32     `key:"vignette" default:"0.25" range:"0..1" help:"How much the corners darken."`
}
