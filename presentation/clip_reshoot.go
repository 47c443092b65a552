package presentation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// worldlyTracks are the fields of a cinematic that could change a source's world, sound or timing.
func worldlyTracks() []string { return []string{"events", "binding", "audio", "subtitles", "slowmo"} }

// loadCinematics gives each clip that has a cinematic a scene of its own, which is its source seen through that.
// The cinematics are written in the edit, and decoded in the source, whose actors and stage they name.
func (d *donor) loadCinematics(edit *content.Source, laidOut bool) {
	var clips []*clipEntry
	for _, c := range d.clips {
		if n := c.cinematic(edit); n != nil && d.scene != nil && laidOut {
			if d.scene.edit != nil {
				edit.Errorf(c.Where("cinematic"), "%s is made of clips, so it has no stage to shoot; give the cinematic to one of those", c.name)
				continue
			}
			ticks := c.footage.tickAt(c.filmed.end) - c.footage.tickAt(c.filmed.start) + 2 // past the last that is moved toward
			d.scene.source.Put("cinematics", c.cinematicID(), yamldoc.Merge(field(n.Pos, "duration", fmt.Sprint(ticks, "t")), n))
			clips = append(clips, c)
		}
	}
	if clips == nil {
		return
	}
	src, staged := d.scene.source, *d.scene.Scene
	for _, key := range [...]string{"cameras", "styles", "templates", "grades", "titles"} {
		src.Borrow(edit, key)
	}
	staged.Cinematics = sequence.Load(src)
	dressed := map[*footage]Scene{}
	for _, c := range clips {
		scene, done := dressed[c.footage]
		if !done {
			scene = *c.scene
			scene.Scene, scene.rigs = &staged, content.Section[cinema.Rig](src, "cameras")
			scene.loadCameraWork(src)
			scene.loadFinishing(src)
			scene.Scene = c.scene.Scene
			dressed[c.footage] = scene
		}
		playback := staged.Reshoot(&src.Decoder, staged.Cinematics.Get(c.cinematicID()), c.Origin, c.Cast, c.footage.tickAt(c.filmed.start))
		scene.reshoot, c.scene, c.reshot = &playback, &scene, newTrail(&scene)
		c.reshot.stride = 1 // as its footage's
	}
}

func (c *clipEntry) cinematicID() string { return "of " + c.ID }

// cinematic returns the clip's, with only the tracks that make its picture; or nil.
func (c *clipEntry) cinematic(edit *content.Source) *yamldoc.Node {
	if c.Cinematic == nil {
		return nil
	}
	if c.Cinematic.Kind == yamldoc.Map {
		for _, p := range c.Cinematic.Only(worldlyTracks()...).Pairs {
			edit.Errorf(p.Key.Pos, "a clip's cinematic changes only its picture, so it has no %s; use the clip's own fields or the script", p.Key.Text)
		}
	}
	played := func(id string) bool {
		return slices.ContainsFunc(edit.Scene.Get("script").Elements(), func(step *yamldoc.Node) bool {
			verb, name := step.Get("do"), step.Get("id")
			return verb != nil && name != nil && strings.EqualFold(verb.Text, "cinematic") && strings.EqualFold(name.Text, id)
		})
	}
	if n := edit.Lend("cinematics", c.Cinematic, played); n != nil {
		return n.Without(worldlyTracks()...)
	}
	return nil
}

// shootAgain makes the moment's world a view of the simulated one through a clip's cinematic, if it has one.
func (m *moment) shootAgain() {
	shot, w := m.scene.reshoot, m.world
	if shot == nil || w.Tick < shot.Began {
		return
	}
	if m.simulated, m.world = w, w.Through(shot.At(w.Tick)); w.Tick == shot.Began { // a cut, with nothing to ease from
		m.crew, m.finishWork = cinema.Crew{}, finishWork{finishing: shot.Sequence, finishedBy: shot.Began}
	}
}
