package presentation

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/race"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// ghostPlan is the part of a theatre that gives a ghost to race.
type ghostPlan struct {
	Ghost *yamldoc.Node `key:"ghost" holds:"ghost" help:"A replay of this scene to race, which must verify by its hashes; or none."`
	Race  race.Plan     `key:"race" help:"What a run is timed by. With no ghost, it shows the clock alone."`

	race  *race.Race // nil if the scene is not timed
	asked bool       // the Options chose its ghost, or that it has none
}

type ghostSettings struct {
	ShowGhost bool `key:"show_ghost" default:"true" menu:"Picture/Ghost" help:"Whether the ghost of a race is drawn. Its times show either way."`
}

// loadGhost reads the race, and verifies its ghost. asked is the Options' Ghost.
func (s *Scene) loadGhost(src *content.Source, asked string, within lineage) {
	plan := &s.theatre
	var file *yamldoc.File
	at := cmp.Or(plan.Where("race"), src.Scene.Pos)
	switch n, top := plan.Ghost, len(within.files) == 0; {
	case strings.EqualFold(asked, trace.None):
		plan.asked = top && s.edit == nil
	case asked != "" && s.edit != nil:
		src.Errorf(src.Scene.Pos, "a scene of clips has no run of its own, so it cannot race %s; give the ghost in the theatre of a clip's source", asked)
		return
	case asked != "" && top:
		file, plan.asked = within.Files.OnDisk(asked), true
	case n != nil && n.Kind != yamldoc.Empty && !strings.EqualFold(n.Text, trace.None):
		var path yamldoc.Path
		src.Decode(n, "ghost", &path)
		file, at = path.File, n.Pos
	}
	if file == nil && !plan.asked && !plan.Gives("race") {
		return
	}
	course := race.NewCourse(&src.Decoder, &plan.Race, s.Scene, at)
	if course == nil || src.Err() != nil { // only a sound scene can be run
		return
	}
	if plan.race = (&race.Race{Course: course}); file == nil {
		return
	}
	if plan.asked {
		at = yamldoc.Pos{}
	}
	plan.race.Ghost = s.summon(src, file, at)
}

// summon reads only the replay section of a file, and plays that in this scene. So whatever else the file says, or
// extends, cannot help it.
func (s *Scene) summon(src *content.Source, file *yamldoc.File, namedAt yamldoc.Pos) *race.Ghost {
	const refused = "the ghost is refused: "
	if isArchive(file) {
		src.Errorf(cmp.Or(namedAt, src.Scene.Pos), refused+"%s is a bundle; play it, save a replay with F5, and race that", file.Name)
		return nil
	}
	root := src.Peek(file, namedAt)
	if root == nil {
		return nil
	}
	if root.Get("replay") == nil {
		src.Errorf(root.Pos, refused+"it is not a replay; F5 saves one, and so does the race command")
		return nil
	}
	var r replay.Record
	src.Decode(root.Get("replay"), "replay", &r)
	if s.loadLive(src, &r); src.Err() != nil {
		return nil
	}
	if s.names != nil && r.By != "" {
		r.By = s.names.Person(false, r.By)
	}
	ghost, fault := s.theatre.race.Summon(&r, s.Scene, s.Controls != nil && s.Controls.Mode == engine.ByPointer)
	if fault == nil {
		return ghost
	}
	if base := root.Get("extends"); base != nil && !s.builtOn(base.Text) && r.Verify(s.Scene) != nil {
		src.Errorf(base.Pos, refused+"it is a replay of another scene, %s, and does not hold in %s", base.Text, s.makings.Scene.Name)
	} else {
		src.Errorf(fault.Pos, refused+"%s", fault.Message)
	}
	return nil
}

// builtOn reports whether a name is that of the scene, or of one that gives it its cell or its actors.
func (s *Scene) builtOn(name string) bool {
	stem := func(name string) string { return strings.TrimSuffix(filepath.Base(name), ".yaml") }
	for _, file := range [...]*yamldoc.File{s.makings.Scene, s.Where("cell").File, s.Where("actors").File} {
		if stem(file.Name) == stem(name) {
			return true
		}
	}
	return false
}

// Timed reports whether the scene has a race.
func (s *Scene) Timed() bool { return s.theatre.race != nil }

// ghostHUDs names the additions to the HUD that the scene needs for it.
func (s *Scene) ghostHUDs() []string {
	if s.theatre.race == nil {
		return nil
	}
	return []string{"race"}
}

func (m *moment) stepRace() {
	if r := m.scene.theatre.race; r != nil {
		r.Step(&m.run, m.world, m.record)
		m.hud.Race.Time(r, &m.run, m.world.Tick, m.time(), m.scene.Settings.ShowGhost)
	}
}

// Race returns how the run stands at its tick, and in what race. That is nil if the scene is not timed.
func (f Frame) Race() (*race.Race, *race.Standing) { return f.now.scene.theatre.race, &f.now.run }

// Ghost returns the one that is to be drawn, or nil, and its own ticks that go with the Frame's two.
func (f Frame) Ghost() (g *race.Ghost, now, next units.Tick) {
	r, standing := f.Race()
	if r == nil || r.Ghost == nil || !f.now.scene.Settings.ShowGhost {
		return nil, 0, 0
	}
	return r.Ghost, r.Ghost.Tick(&standing.Run, f.now.world.Tick), r.Ghost.Tick(&standing.Run, f.next.world.Tick)
}

// Finish plays the scene until its run has finished, or to the end, and returns the Frame of that tick.
func (s *Scene) Finish() Frame {
	m := s.begin()
	for !m.run.Finished && !m.world.Ended() {
		m.step(s.take)
	}
	return m.frame()
}

// ghostField names the ghost for a new replay, unless that is built in and so will be inherited.
func (s *Scene) ghostField(place func(path string) string) []yamldoc.Pair {
	switch plan := &s.theatre; {
	case plan.race != nil && plan.race.Ghost != nil && !plan.race.Ghost.File.BuiltIn():
		return []yamldoc.Pair{yamldoc.Word(place(plan.race.Ghost.File.Name)).As("ghost")}
	case plan.asked && plan.Ghost != nil:
		return []yamldoc.Pair{yamldoc.Word(trace.None).As("ghost")}
	}
	return nil
}

// MarshalGhost is MarshalReplay for a Frame whose run Replaces the ghost. The replay also gives its time, who ran it
// unless that is "", and the ghost that it has beaten as its parent.
func (s *Scene) MarshalGhost(folder, by string, seen Frame) ([]byte, error) {
	r, standing := seen.Race()
	record := replay.Make(s.take, seen.now.world)
	record.Time, record.By = standing.Clock.Time(), by
	if r.Ghost != nil {
		record.Parent = r.Ghost.Hash
	}
	return s.marshalRecord(folder, record, nil)
}
