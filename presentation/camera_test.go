package presentation

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
)

const corridors = `
duration: 9s
stage:
  map: |
    ##########
    #........#
    #######..#
    #........#
    ##########
actors: [{id: mara, pos: [1.5, 1.5]}, {id: otto, pos: [1.5, 3.5]}]
script:
  - {at: 0s, do: move, actor: mara, to: [3.5, 3.5]}
`

func TestEveryCellsCameraKeepsThePlayerInView(t *testing.T) {
	for _, cell := range load(t, "cell: rts"+corridors).Cells.IDs {
		s := load(t, fmt.Sprint("cell: ", cell, corridors))
		for m := range s.moments() {
			c, mara := m.operator.Camera(), m.world.Player()
			seen := c.Frame().Local(geom.Of(mara.Head()))
			switch {
			case c.Eyes && seen.Length() > 0.05:
				t.Fatalf("%s at %dt: the camera is %g m from the eyes", cell, m.world.Tick, seen.Length())
			case !c.Eyes && !c.Detached && !m.world.Clear(mara.Head(), c.Pos.World()):
				t.Fatalf("%s at %dt: a wall is between the camera and the player", cell, m.world.Tick)
			case !c.Eyes && seen.Length() > 1 && geom.Abs(seen.Heading()) > c.FOV/2:
				t.Fatalf("%s at %dt: the player is out of the picture", cell, m.world.Tick)
			}
		}
	}
}

func TestAnUprightPictureHasTheWholeOfThePlayer(t *testing.T) {
	for _, cell := range []string{"stealth", "arpg", "tactics"} {
		f := frameAt(load(t, "cell: "+cell+"\nduration: 2s\nactors: [{id: mara, pos: [16, 16]}]"), 1)
		c, chest := f.Camera(), geom.Of(f.now.world.Player().Chest())
		for _, side := range []float32{-0.3, 0.3} {
			if across, _ := onScreen(c, image.Pt(1080, 1920), chest.Add(c.Frame().Vector(geom.V(0, side, 0)))); geom.Abs(across) > 1 {
				t.Errorf("%s: a shoulder is %g of the way to the edge", cell, across)
			}
		}
		if c.Fitted(image.Pt(800, 600)) != c {
			t.Errorf("%s: 4:3 changes the camera", cell)
		}
	}
}

func TestAnUprightPictureKeepsAPlayerWhoAims(t *testing.T) {
	s := showcase(t)
	at, err := s.TimeOf("lamp")
	if err != nil {
		t.Fatal(err)
	}
	f := frameAt(s, at.Seconds())
	if across, _ := onScreen(f.Camera(), image.Pt(1080, 1920), geom.Of(f.now.world.Player().Chest())); geom.Abs(across) > 0.7 {
		t.Errorf("her chest is %g of the way to the edge", across)
	}
}

func TestAShotDoesNotFollowItsSubjectDownAPit(t *testing.T) {
	s := load(t, `cell: arcade
duration: 3s
stage: {plane: side, map: "........\n........\n........\n###.....\n"}
actors: [{id: rook, kind: commando, pos: [2.5, 2.5], player: true}]
cinematics: {c: {duration: 3s, shots: [{framing: medium}], events: [{id: a, event: explosion, tag: rook, authority: true}]}}
script: [{at: 0s, do: cinematic, id: c}]`)
	f := frameAt(s, 1.9)
	if feet, camera := geom.Of(f.now.world.Player().Pos).Z, f.Camera().Pos.Z; feet > -1 || camera < 0.5 {
		t.Errorf("the subject is at a height of %g m and the camera at %g m; want one in the pit and the other above it", feet, camera)
	}
}

func TestACameraStepCutsOrBlends(t *testing.T) {
	biggestMove := func(step string) (most float32) {
		s := load(t, "cell: rts"+corridors+step)
		show := NewShow(s)
		for last := show.Frame().Camera().Pos; !show.Ended(); show.Seek(show.Frame().Until()) {
			f := show.Frame()
			at, between := f.Camera().Pos, f.At((f.Time()+f.Until())/2).Camera().Pos
			if moved := between.Sub(at).Length(); moved > 0.5 {
				t.Errorf("%sthe camera flies %g m in half a tick, at %v", step, moved, f.Time())
			}
			most, last = max(most, at.Sub(last).Length()), at
		}
		if c := show.Frame().Camera(); c.Subject != 1 || geom.Abs(c.FOV-s.rigs.Get("isometric").FOV*geom.Degree) > 1e-5 {
			t.Errorf("%sit ends as %+v", step, c)
		}
		return most
	}
	if got := biggestMove("  - {at: 1s, do: camera, id: isometric, actor: otto}\n"); got < 20 {
		t.Errorf("a cut moves the camera at most %g m in a tick", got)
	}
	if got := biggestMove("  - {at: 1s, do: camera, id: isometric, actor: otto, blend: 3s}\n"); got > 1 {
		t.Errorf("a blend moves the camera %g m in a tick", got)
	}
}

func TestTheShowcasesCameraJumpsOnlyAtItsCuts(t *testing.T) {
	var last geom.Vec
	for m := range showcase(t).moments() {
		at, cut := m.camera().Pos, slices.ContainsFunc(m.log, func(e trace.Entry) bool { return e.Event == "camera" || e.Event == "shot" })
		if moved := at.Sub(last).Length(); moved > 0.5 && !cut {
			t.Errorf("it jumps %g m at %v", moved, m.time())
		}
		last = at
	}
}
