package presentation

import (
	"cmp"
	"fmt"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// editAngle is an entry of the camera track. It changes the picture of the clips beneath it, and not their sound.
type editAngle struct {
	placing
	lasting
	Rig    string        `key:"rig" oneof:"game|follow|free|map|objective|rail" help:"One of the theatre's rigs. An entry has one of rig, preset and shot, and with no end it lasts until its clip's."`
	Preset string        `key:"preset" ref:"feeds" help:"A preset of one of those rigs."`
	Track  string        `key:"track" guess:"subject actor" help:"The actor whom the rig or the preset keeps to."`
	Shot   *yamldoc.Node `key:"shot" holds:"shot" help:"A shot, as in a cinematic, whose roles and positions are the source's. It starts again at each cut."`
	Style  string        `key:"style" ref:"styles" help:"The camera style of that shot; the source's cell's if left out."`
}

// Check implements yamldoc.Checker.
func (a *editAngle) Check(d *yamldoc.Decoder) {
	if kind := onlyOne(d, a.Origin, "camera", "rig", "preset", "shot"); kind != "" {
		onlyWith(d, a.Origin, kind, [][]string{{"track", "rig", "preset"}, {"style", "shot"}})
	}
}

// angle is the part of an entry of the camera track that lies over one clip.
type angle struct {
	span
	view *clipEntry // which opens the clip's source through that camera. It has no times in the edit
}

// angleAt returns what opens the clip's source for its picture at a world time of the edit.
func (c *clipEntry) angleAt(t Time) *clipEntry {
	for _, a := range c.angles {
		if a.holds(t) {
			return a.view
		}
	}
	return c
}

// settleAngles gives each entry of the camera track an end, and a view of each clip that it lies over.
func (e *edit) settleAngles(src *content.Source, o Options) {
	var all []*placing
	for i := range e.tracks.Camera {
		a := &e.tracks.Camera[i]
		if under := e.index(a.start.Ticks()); a.end == a.start && under >= 0 {
			a.end = max(e.clips[under].end, a.start)
		}
		covers := false
		for _, c := range e.clips {
			if a.start < c.end && a.end > c.start {
				covers = true
				c.shootFrom(src, o, a)
			}
		}
		if all = append(all, &a.placing); !covers {
			src.Errorf(a.Where("at"), "there is no clip at %v for this camera to film", a.start)
		}
	}
	refuseOverlaps(&src.Decoder, all, "the picture has one camera at a time")
}

// shootFrom adds an angle to the clip. One that reaches the clip's end goes on beneath any dissolve.
func (c *clipEntry) shootFrom(src *content.Source, o Options, a *editAngle) {
	if c.scene.edit != nil {
		src.Errorf(a.Where("at"), "%s is made of clips, so it has no stage to film; give the camera to one of those", c.name)
		return
	}
	over := span{max(a.start, c.start), a.end}
	if a.end >= c.end {
		over.end = c.seenUntil
	}
	view := &clipEntry{Origin: a.Origin, ID: a.ID + " over " + c.ID, Mute: c.Mute, Settings: c.Settings, name: c.name}
	view.filmed = span{c.sample(float64(over.start)), c.sample(float64(over.end))}
	if at := a.Where(""); a.Shot != nil {
		view.Cinematic = nest(at, "shots", &yamldoc.Node{Kind: yamldoc.List, Pos: at, Items: []*yamldoc.Node{a.Shot}})
		if a.Style != "" {
			view.Cinematic = yamldoc.Merge(view.Cinematic, field(a.Where("style"), "style", a.Style))
		}
	} else {
		feed := cmp.Or(a.Rig, a.Preset)
		if a.Track != "" {
			feed, at = feed+":"+a.Track, a.Where("track")
		}
		view.Settings = yamldoc.Merge(c.Settings, yamldoc.Merge(field(at, "feeds", feed), field(at, "feed_labels", "false")))
	}
	if c.donor.bind(view, o, src.Scene.Get("settings")) {
		view.footage.reaches(view.filmed.end)
		view.footage.want(view.filmed)
		c.angles, c.donor.clips = append(c.angles, angle{over, view}), append(c.donor.clips, view)
	}
}

func (m *moment) logAngles(all []editAngle) {
	for i := range all {
		if a := &all[i]; a.start == m.world.Tick.Time() {
			camera := cmp.Or(a.Rig, a.Preset, "shot")
			m.began("angle", &a.placing, fmt.Sprintf("has the picture until %v", a.end), trace.Field{Name: "camera", Value: trace.Text(camera)})
		}
	}
}
