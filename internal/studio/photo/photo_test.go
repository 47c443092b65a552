package photo_test

import (
	"image"
	"math"
	"path/filepath"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/photo"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
)

func TestMain(m *testing.M) { gputest.Main(m) }

const (
	cast = `duration: 3s
actors: [{id: mara, pos: [8, 8], player: true}, {id: guard, pos: [14, 8], team: player}]
`
	shoulder = "cell: stealth\n" + cast
	eyes     = "cell: tactical\n" + cast
	filmed   = shoulder + `cinematics:
  intro:
    duration: 3s
    style: noir
    aspect: 2.39
    shots: [{at: 0s, framing: medium, subject: mara, blur: 0.5}]
script: [{at: 0s, do: cinematic, id: intro}]
`
)

// open returns a studio that is paused 1 s into a scene, and saves beside it.
func open(t *testing.T, scene string, size image.Point) *drive.Driver {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	name := filepath.Join(t.TempDir(), "s.yaml")
	testfile.Write(t, name, scene)
	return drive.Start(t, studio.Options{Name: name, Start: units.Second, Size: size, Replays: t.TempDir()})
}

func picture(d *drive.Driver) easel.Picture { return d.Shell.Easel.Pictures()[0] }

func camera(d *drive.Driver) cinema.Camera {
	return picture(d).Frame.Camera().Fitted(picture(d).Area.Size())
}

// hold keeps keys down for so many tenths of a second.
func hold(d *drive.Driver, tenths int, keys ...string) {
	for d.Hands.Down = keys; tenths >= 0; tenths-- {
		d.Ahead += 100 * time.Millisecond
		d.Frame(nil)
	}
	d.Hands.Down, d.Hands.Left, d.Hands.Right = nil, ink.Pt{}, ink.Pt{}
	d.Frame(nil)
}

// set moves the focus down to a control, and strikes Right there.
func set(t *testing.T, d *drive.Driver, label string, times int) {
	t.Helper()
	for range 20 {
		if d.Focused() == label {
			for range times {
				d.Press("Right")
			}
			return
		}
		d.Press("Tab")
	}
	t.Fatal("the keys do not reach ", label)
}

func near(a, b float32) bool { return geom.Abs(a-b) < 0.002 }

func TestItStartsFromTheViewThatWasShowing(t *testing.T) {
	for name, scene := range map[string]string{"cinematic": filmed, "isometric": "cell: tactics\n" + cast, "side": "cell: arcade\nduration: 3s\n"} {
		t.Run(name, func(t *testing.T) {
			d := open(t, scene, image.Pt(720, 1280)) // a shape that cameras are fitted to
			was, frame := picture(d).Frame.Camera().Fitted(d.Size), picture(d).Frame
			d.Press("K")
			got := camera(d)
			if got.Pos != was.Pos || got.Heading != was.Heading || got.Pitch != was.Pitch || got.FOV != was.FOV || !near(got.Roll, was.Roll) ||
				got.Blur != was.Blur || got.Eyes != was.Eyes || got.Cutaway != was.Cutaway {
				t.Errorf("the camera is\n%+v, want\n%+v", got, was)
			}
			before, _ := frame.Treatment()
			if after, _ := picture(d).Frame.Treatment(); after != before {
				t.Errorf("the grade is %+v, want %+v", after, before)
			}
			if still := picture(d); !still.HideHUD || still.Frame.Overlay().Bars.Share != 0 {
				t.Error("the HUD or the letterbox shows")
			} else if d.Frame(nil); picture(d) != still {
				t.Error("the picture is drawn again at rest")
			}
		})
	}
}

func TestLeavingPutsTheShowBack(t *testing.T) {
	d := open(t, shoulder, image.Point{})
	was := camera(d)
	d.Press("K", ".", ".")
	d.Click("+10")
	hold(d, 3, "W")
	if d.Settle(); picture(d).Frame.Time() != units.Second+12*units.TickLength {
		t.Errorf("it has stepped to %v, want 12 ticks after 1s", picture(d).Frame.Time())
	}
	d.Press("Escape")
	if d.Settle(); picture(d).Frame.Time() != units.Second || camera(d) != was || !d.Session().View.Paused {
		t.Errorf("it is left at %v with the camera %+v", picture(d).Frame.Time(), camera(d))
	}
	d.Press("Space", "K")
	if d.Shell.Top() != photo.Name || !d.Session().View.Paused {
		t.Error("the show plays on in photo mode")
	}
	if d.Press("PadB"); d.Session().View.Paused {
		t.Error("a show that was playing is left paused")
	}
}

func TestTheCameraFliesWithinReachOfTheStage(t *testing.T) {
	d := open(t, eyes, image.Point{})
	d.Press("K")
	was := camera(d)
	if !was.Eyes {
		t.Error("the hero has a body before the camera has moved")
	}
	hold(d, 4, "S")
	if c := camera(d); c.Eyes || math.Abs(float64(was.Pos.X-c.Pos.X)-1.04) > 0.05 || !near(c.Pos.Y, was.Pos.Y) {
		t.Errorf("0.4 s back at 2.5 m/s from %v is %v, and Eyes is %v", was.Pos, c.Pos, c.Eyes)
	}
	if hold(d, 20, "Q"); camera(d).Pos.Z < 0.19 {
		t.Errorf("it has sunk to %v m", camera(d).Pos.Z)
	}
	if hold(d, 60, "E", "Shift"); camera(d).Pos.Z != 30 {
		t.Errorf("it has risen to %v m, want 30", camera(d).Pos.Z)
	}
	if hold(d, 60, "S", "Shift"); camera(d).Pos.X != -15 {
		t.Errorf("it has backed to %v m, want -15", camera(d).Pos.X)
	}
	if d.Press("R"); camera(d) != was {
		t.Errorf("Reset leaves %+v, want %+v", camera(d), was)
	}

	d.Drag(image.Pt(400, 300), image.Pt(420, 300), image.Pt(500, 300))
	if c := camera(d); c.Heading <= was.Heading || c.Pitch != was.Pitch || c.Sharp != was.Sharp {
		t.Errorf("a drag to the right leaves %+v", c)
	}
	d.Press("R")
	focused := d.Focused()
	d.Hands.Left = ink.P(1, 0)
	d.Frame(func(in *input.Reading) { in.Keys = []input.Key{{Name: "PadRight"}} }) // as the stick's tilt is also reported
	if hold(d, 3, "PadRT"); camera(d).Pos.Y < was.Pos.Y+0.5 || camera(d).Pos.Z < was.Pos.Z+0.5 || d.Focused() != focused {
		t.Errorf("the stick and the trigger leave it at %v, and the focus on %q", camera(d).Pos, d.Focused())
	}
}

func TestAClickFocusesOnWhoeverIsThere(t *testing.T) {
	d := open(t, eyes, image.Point{})
	d.Press("K")
	area := picture(d).Area
	middle := area.Min.Add(area.Max).Div(2)
	if d.Drag(middle.Add(image.Pt(0, 200))); camera(d).Sharp > 5 {
		t.Errorf("the floor at its feet is %v m ahead", camera(d).Sharp)
	}
	if d.Drag(middle.Add(image.Pt(0, 25))); geom.Abs(camera(d).Sharp-6) > 0.05 {
		t.Errorf("the guard is %v m ahead, want 6", camera(d).Sharp)
	}
}

func TestThePanelChangesTheLensAndTheLook(t *testing.T) {
	d := open(t, shoulder, image.Point{})
	d.Press("K")
	was := camera(d)
	set(t, d, "Focal length", 16) // which doubles it
	set(t, d, "Roll", 5)
	set(t, d, "Blur", 4)
	if c := camera(d); !near(2*geom.Tan(c.FOV/2), geom.Tan(was.FOV/2)) || !near(c.Roll, 5*geom.Degree) || c.Blur != 0.2 {
		t.Errorf("the camera is %+v", c)
	}
	d.Press("]")
	set(t, d, "Exposure", 10)
	set(t, d, "Vignette", 4)
	set(t, d, "Grade", 1)
	set(t, d, "Strength", 0)
	for range 10 {
		d.Press("Left")
	}
	// Half of noir: an exposure of 1.1, a contrast of 1.85, and 0.12 of vignette.
	if got, _ := picture(d).Frame.Treatment(); !near(got.Exposure, 2*1.05) || !near(got.Contrast, 1.425) || !near(got.Vignette, 0.26) {
		t.Errorf("the grade is %+v", got)
	}
	d.Press("R", "]")
	set(t, d, "Crop", 1)
	size := picture(d).Area.Size()
	shape := float32(size.X) / float32(size.Y)
	if across := geom.Upward(camera(d).FOV) * shape; geom.Abs(shape-2.39) > 0.01 || geom.Abs(across-geom.Tan(was.FOV/2)) > 0.005 {
		t.Errorf("a crop to 2.39 is %v, and sees a slope of %v across; want %v", size, across, geom.Tan(was.FOV/2))
	}
	if d.Press("R", "T"); picture(d).Area.Size() != d.Size || d.Says("Photo mode") {
		t.Error("the panel is not hidden")
	}
}

func TestAnEditIsPhotographedInItsClip(t *testing.T) {
	source := filepath.Join(t.TempDir(), "source.yaml")
	testfile.Write(t, source, eyes)
	d := open(t, "cell: stealth\nduration: 3s\nclips: [{scene: '"+source+"', at: 0.5s, from: 0s, for: 1s}]\n", image.Point{})
	was := picture(d).Frame.Clips()[0].Frame.Camera()
	d.Press("K")
	hold(d, 4, "E")
	if c := picture(d).Frame.Clips()[0].Frame.Camera(); c.Pos.X != was.Pos.X || c.Pos.Z < was.Pos.Z+1 {
		t.Errorf("the clip's camera has gone from %v to %v", was.Pos, c.Pos)
	}
	d.Press("Escape", "Home")
	d.Settle()
	d.Press("K")
	d.See("There is nothing to photograph between clips")
}
