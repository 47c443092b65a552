package feed

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
)

// Preset is an entry of the feeds section: one way of setting up a rig.
type Preset struct {
	content.Entry
	Title    string   `key:"title" help:"Its name for people; the id if left out."`
	Rig      string   `key:"rig,required" oneof:"follow|free|map|objective|rail" help:"The rig that it sets up."`
	Cells    []string `key:"cells" ref:"cells" help:"The cells that offer it, ahead of those that name none. Any scene may still name it."`
	FOV      float32  `key:"fov" default:"60" range:"5..140" help:"The angle across a 16:9 picture, in degrees. A map and a rail zoom to their span instead."`
	Distance float32  `key:"distance" default:"12" range:"1..200" help:"Metres from what it films, if that is a person's size. Within 9 m a follow steers round walls; any other camera rises over them."`
	Heading  float32  `key:"heading" range:"-360..360" help:"Degrees that it turns: for follow from the way that its actor faces, for objective from the way there, and for free from north."`
	Pitch    float32  `key:"pitch" default:"25" range:"0..80" help:"Degrees below the horizon, where nothing is in the way."`
	Orbit    float32  `key:"orbit" range:"-90..90" help:"Degrees a second that it circles."`
	Sweep    float32  `key:"sweep" range:"0..90" help:"Degrees that it drifts to either side."`
	Lead     float32  `key:"lead" range:"-50..50" help:"For rail: the metres that it runs ahead, toward +x or +y. For follow on a side-on stage: that it looks ahead."`
	Span     float32  `key:"span" default:"24" range:"2..500" help:"The metres across a 16:9 picture: of a map, of a rail, and of every rig on a side-on stage."`
	Exposure float32  `key:"exposure" default:"1" range:"0.1..8" help:"Multiplies all light."`
}

// Name returns its name for people.
func (p *Preset) Name() string { return cmp.Or(p.Title, p.ID) }

// Offer is what a scene can be watched with. It never changes.
type Offer struct {
	Plan    *Plan    // as the scene and its settings have it
	Tracks  []string // the ids of the actors that can be followed
	Presets content.Table[Preset]
	Cell    string
}

// PresetsFor lists those of a rig: the cell's own, and then those for any cell.
func (o *Offer) PresetsFor(rig string) []*Preset {
	var own, common []*Preset
	for _, id := range o.Presets.IDs {
		switch p := o.Presets.Get(id); {
		case p.Rig != rig:
		case len(p.Cells) == 0:
			common = append(common, p)
		case slices.Contains(p.Cells, o.Cell):
			own = append(own, p)
		}
	}
	return append(own, common...)
}

// PresetOf returns the one that a feed films with, or nil if it has the show's own camera.
func (o *Offer) PresetOf(f Feed) *Preset {
	if p := o.Presets.Get(f.Preset); p != nil {
		return p
	}
	if all := o.PresetsFor(cmp.Or(f.Rig, Follow)); len(all) > 0 {
		return all[0]
	}
	return nil
}

// Players returns a follow for each of the first tracks.
func (o *Offer) Players() (feeds []Feed) {
	for _, id := range o.Tracks[:min(len(o.Tracks), Most)] {
		feeds = append(feeds, Feed{Rig: Follow, Track: id})
	}
	return feeds
}
