package presentation

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
	"github.com/v4preview/v4preview/presentation/internal/framing"
)

// filmed returns a scene of two who face each other on an open floor, in which a cinematic of 4 s starts at 1 s.
func filmed(cinematic string, more ...string) string {
	return `
cell: stealth
duration: 7s
actors: [{id: ana, pos: [14, 16], passive: true}, {id: bo, pos: [18, 16], facing: 180, passive: true}]
cinematics:
  film: {duration: 4s, ` + cinematic + `}
script:
  - {at: 1s, do: cinematic, id: film}
` + strings.Join(more, "\n")
}

// onScreen returns where a point is in a picture, from -1 to 1 each way. One behind the camera is far outside.
func onScreen(c cinema.Camera, size image.Point, at geom.Vec) (across, up float32) {
	c = c.Fitted(size)
	p, upward := c.Frame().Local(at), geom.Tan(c.FOV/2)*9/16
	p.X = max(p.X, 1e-4)
	return p.Y / p.X / (upward * float32(size.X) / float32(size.Y)), p.Z / p.X / upward
}

func TestCameraKeysGiveWorkedValues(t *testing.T) {
	holds(t, load(t, filmed(`style: plain, shots: [{keys: [
      {pos: [0, 0, 2], look: [0, 10, 2], fov: 40},
      {at: 1s, pos: [8, 0, 2], look: [8, 10, 2], fov: 60, roll: 10, ease: linear},
      {at: 2s, pos: [8, 0, 6], ease: ease},
      {at: 3s, pos: [20, 0, 6], subject: bo, lens: 18, ease: step}]}]`, `expect:
  - {at: 1.25s, value: camera.x, is: 2}
  - {at: 1.25s, value: camera.fov, is: 45}
  - {at: 1.5s, value: camera.roll, is: 5}
  - {at: 1.5s, value: camera.heading, is: 90}
  - {at: 2.25s, value: camera.z, near: 2.625, within: 0.001}
  - {at: 239t, value: camera.x, is: 8}
  - {at: 4s, value: camera.x, is: 20}
  - {at: 4s, value: camera.fov, is: 90}
  - {at: 4s, value: camera.heading, near: 97.1, within: 0.3}`)))
}

func TestAnUprightPictureShowsWhatKeysKeep(t *testing.T) {
	wide, upright := image.Pt(1920, 1080), image.Pt(1080, 1920)
	through := func(keep string) cinema.Camera {
		return frameAt(load(t, filmed(`style: plain, shots: [{`+keep+`keys: [{pos: [0, 0, 2], look: [10, 0, 2], fov: 90}]}]`)), 2).Camera()
	}
	plain, kept := through(""), through("keep: [0.1, 0.4], ")
	if plain.Fitted(wide).FOV != kept.Fitted(wide).FOV || plain.Fitted(wide).Heading != kept.Fitted(wide).Heading {
		t.Error("keep changes a 16:9 picture")
	}
	for y, shown := range map[float32]bool{-7.9: true, -2.1: true, 2: false} { // at 10 m, the width runs from -10 to 10
		if across, _ := onScreen(kept, upright, geom.V(10, y, 2)); geom.Abs(across) < 1 != shown {
			t.Errorf("the point at y = %v is %v across; want it shown: %v", y, across, shown)
		}
	}
	if across, _ := onScreen(plain, upright, geom.V(10, 4.76, 2)); geom.Abs(across-1) > 0.01 {
		t.Errorf("with nothing to keep, half as much again as 3.16 m is %v across; want the edge", across)
	}
}

func TestSmoothKeysArePassedThroughWithoutStopping(t *testing.T) {
	s := load(t, filmed(`style: plain, shots: [{subject: bo, keys: [{pos: [0, 0, 2]}, {at: 1s, pos: [4, 0, 2]}, {at: 2s, pos: [8, 0, 2]}, {at: 3s}]}]`))
	speed := func(at float64) float32 {
		return (frameAt(s, at+0.02).Camera().Pos.X - frameAt(s, at-0.02).Camera().Pos.X) / 0.04
	}
	if start, middle, held := speed(1.02), speed(2), speed(3.5); start > 0.5 || geom.Abs(middle-4) > 0.2 || held != 0 {
		t.Errorf("it starts at %g m/s, passes the second key at %g, and holds at %g", start, middle, held)
	}
}

func TestTheStylesHaveTheirNumbers(t *testing.T) {
	for _, c := range []struct {
		id                string
		lens, fov, aspect float32
	}{{"noir", 50, 42, 0}, {"epic-vista", 24, 70, 2.39}, {"handheld", 35, 58, 0}, {"widescreen", 40, 48.455, 2.39}} {
		f := frameAt(load(t, filmed("style: "+c.id+", shots: [{framing: close-up}]")), 2)
		style, _ := f.style()
		if fov := f.Camera().FOV / geom.Degree; style.Lens != c.lens || float32(style.Aspect) != c.aspect || geom.Abs(fov-c.fov) > 0.01 {
			t.Errorf("%+v: it films at %g degrees with %+v", c, fov, style)
		}
		if leans := geom.Abs(f.Camera().Roll) > 5*geom.Degree; leans != (c.id == "noir") {
			t.Errorf("%s rolls by %g", c.id, f.Camera().Roll)
		}
	}
}

func TestCutsAndDissolvesAreLoggedAndLandOnTheirFrames(t *testing.T) {
	s := load(t, filmed(`fps: 24, style: plain, shots: [{framing: establishing}, {frame: 25, framing: close-up},
      {at: 2s, framing: two-shot, target: bo, dissolve: 1s}, {at: 3.5s, rig: isometric}]`, `expect:
  - {at: 0.5s, value: camera.style, is: none}
  - {at: 1s, value: camera.style, is: plain}
  - {at: 3.5s, value: camera.dissolve, is: 0.5}
  - {at: 6s, value: camera.shot, is: gameplay}
  - {event: shot, count: 5}
  - {order: [{event: shot, kind: close-up, result: cut, actor: ana}, {event: shot, shot: 3, result: dissolve, target: bo}, {event: shot, shot: 0}]}`))
	holds(t, s)
	for frame, want := range map[float64]string{24: "establishing", 25: "close-up"} {
		if got := valuesOf(frameAt(s, 1+frame/24))["camera.shot"].Text; got != want {
			t.Errorf("frame %g is %s", frame, got)
		}
	}
	early, _ := frameAt(s, 3.2).Dissolve()
	late, _ := frameAt(s, 3.8).Dissolve()
	if moved := late.Camera().Pos.Sub(early.Camera().Pos).Length(); moved > 0.5 || moved < 0.005 {
		t.Errorf("the outgoing shot moves %g m, under the dissolve", moved)
	}
	if a, b := frameAt(s, 121.1/60).Camera(), frameAt(s, 121.9/60).Camera(); a.Pos == b.Pos || a.Pos.Sub(b.Pos).Length() > 0.2 {
		t.Errorf("in the last tick before a cut it goes from %v to %v", a.Pos, b.Pos)
	}
}

func TestMovesGoAsFarAsTheySay(t *testing.T) {
	s := load(t, filmed(`style: plain, shots: [{framing: full, pos: [10, 10, 1], angle: 0, pitch: 0, distance: 8, fov: 90, orbit: 180, dolly: 4, crane: 2, zoom: 4}]`))
	c := frameAt(s, 3).Camera() // half way
	if c.Pos.Sub(geom.V(10, 16, 2)).Length() > 0.25 || geom.Abs(geom.Tan(c.FOV/2)-0.5) > 0.001 {
		t.Errorf("it is at %v, with %g degrees", c.Pos, c.FOV/geom.Degree)
	}
}

func TestFramedShotsHoldAnyoneInAnyPicture(t *testing.T) {
	framings := []string{"establishing", "full", "medium", "close-up", "two-shot", "over-shoulder", "action", "low"}
	var shots []string
	for i, f := range framings {
		shots = append(shots, fmt.Sprintf("{at: %gs, framing: %s, subject: a, target: b}", float64(i)/2, f))
	}
	for _, kinds := range [][2]string{{"operative", "warden"}, {"warden", "operative, stance: prone"}, {"mule", "titan"}, {"keep", "operative, stance: crouch"}} {
		s := load(t, fmt.Sprintf(`
cell: arpg
duration: 239t
stage: {map: "%s"}
actors: [{id: a, kind: %s, pos: [27, 30], team: blue}, {id: b, kind: %s, pos: [33, 31], facing: 180, team: blue}]
cinematics: {film: {duration: 4s, shots: [%s]}}
script: [{at: 0s, do: cinematic, id: film}]`, strings.Repeat(strings.Repeat(".", 60)+`\n`, 60), kinds[0], kinds[1], strings.Join(shots, ", ")))
		var side float32
		for m := range s.moments() {
			_, kind := m.crew.Shot()
			c, a, b := m.camera(), framing.MarkOf(m.world, s.Art, 0), framing.MarkOf(m.world, s.Art, 1)
			heads := []geom.Vec{a.Head}
			if slices.Contains([]string{"establishing", "two-shot", "over-shoulder", "action"}, kind) {
				heads = append(heads, b.Head)
			}
			for _, size := range []image.Point{{16, 9}, {9, 16}} {
				for i, head := range heads {
					if across, up := onScreen(c, size, head); geom.Abs(across) > 1 || geom.Abs(up) > 0.744 {
						t.Fatalf("%v, %s at %v: head %d is at %g, %g", kinds, kind, size, i, across, up)
					}
				}
			}
			now := (&framing.Line{From: a.Feet, To: b.Feet}).SideOf(c.Pos)
			if side*now < 0 {
				t.Fatalf("%v: the %s crosses the line", kinds, kind)
			}
			side = now
		}
	}
}

func TestAFramedShotFindsAClearAngleAndNeverJumps(t *testing.T) {
	for _, kind := range []string{"full", "medium", "close-up", "over-shoulder", "action", "low"} {
		s := load(t, `
cell: stealth
duration: 179t
stage:
  map: |
    ############
    #..........#
    #..#..#..#.#
    #..........#
    ############
actors: [{id: ana, pos: [2.5, 1.5]}]
cinematics: {film: {duration: 3s, shots: [{framing: `+kind+`}]}}
script: [{at: 0s, do: cinematic, id: film}, {at: 0.5s, do: move, actor: ana, to: [8.5, 1.5]}]`)
		var last geom.Vec
		for m := range s.moments() {
			c, head := m.camera(), framing.MarkOf(m.world, s.Art, 0).Head
			if across, up := onScreen(c, image.Pt(16, 9), head); !m.world.Clear(c.Pos.World(), head.World()) || max(geom.Abs(across), geom.Abs(up)) > 0.75 {
				t.Fatalf("%s at %dt: the head is hidden from %v, or at %g, %g", kind, m.world.Tick, c.Pos, across, up)
			}
			if moved := c.Pos.Sub(last).Length(); m.world.Tick > 0 && moved > 0.1 {
				t.Fatalf("%s at %dt: it jumps %g m", kind, m.world.Tick, moved)
			}
			last = c.Pos
		}
	}
}

func TestTheCameraBlendsBackHoweverTheCinematicEnds(t *testing.T) {
	for _, cell := range []string{"stealth", "tactical"} {
		for _, end := range []string{"", "  - {at: 1.5s, do: skip}"} {
			s := load(t, strings.Replace(filmed("blend_out: 1.5s, shots: [{framing: full, angle: 120, blend: 1s}]", end), "stealth", cell, 1))
			var last cinema.Picture
			for m := range s.moments() {
				p := m.crew.Picture
				moved := min(p.Camera.Pos.Sub(last.Camera.Pos).Length(), p.Outgoing.Pos.Sub(last.Camera.Pos).Length())
				if m.world.Tick > 0 && moved > 0.25 {
					t.Fatalf("%s%s: it jumps %g m at %dt", cell, end, moved, m.world.Tick)
				}
				if m.world.Tick == 3*units.TicksPerSecond && end == "" && p.Camera.Eyes {
					t.Errorf("%s: the hero has no body when filmed", cell)
				}
				if last = p; m.world.Ended() && p.Camera.Pos != m.operator.Camera().Pos {
					t.Errorf("%s%s: it ends at %v", cell, end, p.Camera.Pos)
				}
			}
		}
	}
}

func TestASkipInADissolveFadesTheOutgoingShot(t *testing.T) {
	s := load(t, filmed("style: plain, blend_out: 1s, shots: [{framing: full, angle: 150}, {at: 1s, framing: full, angle: 170, dissolve: 2s}]", "  - {at: 2.5s, do: skip}"))
	var last cinema.Picture
	for m := range s.moments() {
		p := m.crew.Picture
		if m.world.Tick > 121 && (geom.Abs(p.Lingers-last.Lingers) > 0.06 || p.Lingers > 0 && p.Outgoing.Pos.Sub(last.Outgoing.Pos).Length() > 0.1) {
			t.Fatalf("at %dt the outgoing shot goes from %g at %v to %g at %v", m.world.Tick, last.Lingers, last.Outgoing.Pos, p.Lingers, p.Outgoing.Pos)
		}
		last = p
	}
	if share := frameAt(s, 3.1).picture().Lingers; share != 0 {
		t.Errorf("it still has %g of the picture", share)
	}
}

func TestInTheDarkAFramedShotTakesTheLitSide(t *testing.T) {
	for _, y := range []float32{13, 19} {
		stage := fmt.Sprintf("stage: {ambient: 0.05, lights: [{pos: [14, %g, 3], radius: 7, lux: 1.2}]}", y)
		if at := frameAt(load(t, filmed("shots: [{framing: medium, subject: ana}]", stage)), 2).Camera().Pos; (at.Y-16)*(y-16) <= 0 {
			t.Errorf("with the lamp at y = %g, the camera is at %v", y, at)
		}
	}
}

func TestAPlayerKeepsTheCameraInAnInteractiveCinematic(t *testing.T) {
	seen := func(text string) Frame {
		show := NewShow(load(t, text))
		drive(show, 0, 180, 30)
		return show.Frame()
	}
	text := filmed("interactive: true, shots: [{framing: close-up}], properties: [{at: 0s, hud: 0, letterbox: 1}]")
	got, want := seen(text), seen(strings.Replace(text, "at: 1s, do:", "at: 6s, do:", 1)).Camera()
	if c := got.Camera(); c.Pos != want.Pos || c.Heading != want.Heading || c.FOV != want.FOV || c.Roll != want.Roll || c.Blur != want.Blur {
		t.Errorf("the camera is %+v, and without the cinematic %+v", c, want)
	}
	if o := got.Overlay(); o.Veiled != 0 || o.Bars.Share != 0 {
		t.Errorf("its keys fade the HUD by %g and bring the bars %g in", o.Veiled, o.Bars.Share)
	}
}

func TestABlendThroughAWallBecomesADissolve(t *testing.T) {
	holds(t, load(t, "cell: stealth"+corridors+`  - {at: 0s, do: cinematic, id: film}
cinematics: {film: {duration: 1s, shots: [{keys: [{pos: [4, 3.5], subject: otto}]}]}}
expect: [{event: shot, shot: 0, result: dissolve, count: 1}]`))
}

func TestFilmingIsTheSameSoughtAsPlayedAndLeavesTheWorldAlone(t *testing.T) {
	const walk = "  - {at: 0s, do: move, actor: bo, to: [25, 9]}"
	s := load(t, filmed("shots: [{framing: action, target: bo}, {at: 1.5s, framing: over-shoulder, target: bo, dissolve: 1s}]", walk))
	sought := NewShow(s)
	sought.Seek(7 * Second)
	for m := range s.moments() {
		if m.world.Tick%23 == 0 {
			if sought.Seek(m.time()); sought.Frame().now.crew.Picture != m.crew.Picture {
				t.Fatalf("tick %d differs", m.world.Tick)
			}
		}
	}
	if finalHash(s) != finalHash(load(t, filmed("fps: 60", walk))) {
		t.Error("the shots change the world's hash")
	}
}

func TestTheListenerFacesAsTheCameraDoes(t *testing.T) {
	m := frameAt(load(t, filmed("style: plain, shots: [{keys: [{pos: [16, 30, 1], look: [16, 16, 1]}]}]")), 2).now
	if at, facing := m.operator.Listener(m.world); at != (units.Vec{X: 16000, Y: 19000}) || geom.Abs(geom.Turn(float32(facing.Radians()), -90*geom.Degree)) > 0.01 {
		t.Errorf("it is at %v, facing %v", at, facing)
	}
}

func TestTheCameraSettingOverridesShotsOrStyles(t *testing.T) {
	scene := filmed("style: handheld, shots: [{framing: close-up}]", "  - {at: 0.5s, do: camera, id: orbit, style: epic-vista}\nexpect:\n")
	holds(t, load(t, scene+`  - {at: 0.75s, value: camera.fov, is: 70}
  - {at: 2s, value: camera.style, is: handheld}`))
	holds(t, load(t, scene+`  - {from: 0s, to: 7s, value: camera.fov, is: 22}
  - {event: shot, count: 0}
  - {event: camera, result: overruled, count: 1}`, "camera=isometric"))
	holds(t, load(t, scene+`  - {from: 0s, to: 7s, value: camera.style, is: noir}
  - {from: 0s, to: 7s, value: camera.fov, is: 42}
  - {at: 2s, value: camera.shot, is: close-up}`, "camera=noir"))
}

func TestShotsLiftTheFogOfWar(t *testing.T) {
	for cinematic, want := range map[string]float32{"": 1, ", fog_of_war: true": 0} {
		if got := frameAt(load(t, filmed("shots: [{framing: full}]"+cinematic)), 2).Camera().Unveiled; got != want {
			t.Errorf("%q: it is lifted by %g", cinematic, got)
		}
	}
}

func TestMistakesInShotsAreNamed(t *testing.T) {
	for cinematic, want := range map[string]string{
		"camera: [{framing: full}]":                                        `has no field "camera"; did you mean "shots"?`,
		"shots: [{framing: full, Actor: bo}]":                              `did you mean "subject"?`,
		"like: campaign-opener":                                            "s.yaml:6:20: 4s is too short for the key at 8s that film takes from builtin/pack/",
		"aspect: 16:0":                                                     `"16:0" is not a shape`,
		"shots: [{at: 1s}]":                                                "exactly one of framing, keys, rig and gameplay",
		"shots: [{framing: two-shot}]":                                     "needs a target",
		"shots: [{at: 2s, framing: full}, {at: 1s, framing: low}]":         "list them in order",
		"shots: [{framing: full, dissolve: 5s}]":                           "its shot runs for only 4s",
		"shots: [{framing: full, lens: 50, fov: 40}]":                      "give lens or fov, not both",
		"shots: [{framing: full, keep: [0.2, 0.6]}]":                       "keep is for a shot with keys",
		"shots: [{keep: [0.6, 0.2], keys: [{pos: [1, 1], subject: bo}]}]":  "keep runs from left to right",
		"shots: [{rig: orbit, orbit: 30}]":                                 "orbit does nothing in a shot with rig",
		"shots: [{framing: full, subject: nobody}]":                        "nobody",
		"shots: [{keys: [{pos: [1, 1]}]}]":                                 "needs look or subject",
		"shots: [{at: 2s, keys: [{at: 0s, pos: [1, 1], subject: bo}]}]":    "keys count from the start of the cinematic",
		"shots: [{framing: full, beat: reveal}]":                           "film names none",
		"template: boss-intro, shots: [{framing: full, beat: reveel}]":     `has no beat "reveel"`,
		"template: spine, shots: [{framing: establishing}]":                `s.yaml:6:34: film lacks the beat "close-up" after its establishing`,
		"like: takedown, cast: {victim: bo}, shots: [{framing: close-up}]": `s.yaml:6:67: film lacks the beat "strike"`,
	} {
		if _, got := tryLoad(t, filmed(cinematic), Options{}); !strings.Contains(got, want) {
			t.Errorf("%s gives %q; want %q", cinematic, got, want)
		}
	}
}

func TestEachTemplatesCinematicPlaysAllOfItsShots(t *testing.T) {
	for id, cast := range map[string]string{"campaign-opener": "hero", "boss-intro": "boss", "finisher": "victim", "takedown": "victim", "rivalry-post-match": "loser"} {
		s := load(t, strings.NewReplacer("id: film}", "id: "+id+", cast: {"+cast+": bo}}", "7s", "12s").Replace(filmed("fps: 60")))
		cuts := 0
		for e := range s.Log() {
			if e.Event == "shot" && e.Get("kind").Text != "gameplay" {
				cuts++
			}
		}
		if style, _ := frameAt(s, 2).style(); style.ID != "stealth" {
			t.Errorf("%s is filmed in %s, and not its cell's style", id, style.ID)
		}
		if c := s.Cinematics.Get(id); c.Template != id || cuts != len(c.Shots) {
			t.Errorf("%s, of the template %q, plays %d of %d shots", id, c.Template, cuts, len(c.Shots))
		}
	}
}

// BenchmarkCut is the tick in which a framed shot starts, in the busiest showcase.
func BenchmarkCut(b *testing.B) {
	s := load(b, "extends: rts\nscript: [{at: 28s, do: cinematic, id: boss-intro, cast: {hero: mason, boss: hive}}]")
	show := NewShow(s)
	show.Seek((28*units.TicksPerSecond - 1) * units.TickLength)
	before := show.Frame().now
	for before.world.Tick < 28*units.TicksPerSecond-1 {
		before = before.clone()
		before.step(s.take)
	}
	for b.Loop() {
		before.clone().step(s.take)
	}
}
