package theatre

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/flight"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// keyEvery is how far apart the keys of a recorded flight are.
const keyEvery = 400 * units.Millisecond

// pilot is the flying of a free feed.
type pilot struct {
	hands     flight.Hands
	flying    bool // the keys and sticks are the camera's
	recording bool // a move is a key at the playhead, and not the one place of the camera
}

func (c *cameras) runFlight(p *ui.Page, f feed.Feed) {
	if p.AddButton(ui.Button{Label: "Fly", On: c.flying, Primary: !c.flying, Tip: "Give the keys and the sticks to this camera (G)"}) {
		c.toggleFlying(p.Context)
	}
	p.Rest.TakeTop(4)
	p.Switch(p.Row(), "Record the flight", &c.recording)
	if len(f.Keys) > 0 && p.AddButton(ui.Button{Label: "Circle the action again", Tip: "Forget where this camera has been put"}) {
		f.Keys = nil
		c.change(f)
	}
	p.AddNote("Drag the picture to look, and turn the wheel to dolly. While the flight is recorded, each move holds at the playhead: fly as it plays, or pause, place the camera and seek on.")
}

// toggleFlying makes the chosen feed a free one where it stands, if it is not.
func (c *cameras) toggleFlying(u *ui.Context) {
	if c.flying = !c.flying; !c.flying {
		return
	}
	u.Blur()
	if f := c.feed(); c.rigOf(f) != feed.Free {
		_, frame := c.pictured()
		camera := frame.Feed(f, 16.0/9).Frame.Camera()
		if camera.Eyes { // out of the head
			camera.Pos = camera.Pos.Raised(0.6)
		}
		c.change(feed.Feed{Rig: feed.Free, Keys: []feed.Key{keyOf(camera, 0)}})
	}
}

func keyOf(c cinema.Camera, at units.Time) feed.Key {
	return feed.Key{At: at, Pos: [3]float32{c.Pos.X, c.Pos.Y, c.Pos.Z}, Heading: geom.Turn(0, c.Heading) / geom.Degree, Pitch: min(c.Pitch/geom.Degree, 89)}
}

// handle chooses a feed of a grid by a click, and flies a free one.
func (c *cameras) handle(u *ui.Context, frame ink.Box) {
	if c.flying && u.Back() || u.Took("G") {
		c.toggleFlying(u)
	}
	l, own := c.lineup(), frame
	cells := cellsIn(frame, len(l.Feeds))
	if l.Layout == feed.Grid {
		own = cells[c.chosen]
	}
	f := l.Feeds[c.chosen]
	free := c.rigOf(f) == feed.Free
	_, seen := c.pictured()
	camera := seen.Feed(f, own.W/own.H).Frame.Camera()
	c.flying = c.flying && free
	step, turn, clicked := c.hands.Read(u, frame, camera, c.flying)
	if i := slices.IndexFunc(cells, func(b ink.Box) bool { return b.Holds(u.Pointer) }); clicked && i >= 0 && l.Layout == feed.Grid {
		c.chosen = i
	}
	if len(cells) > 1 && l.Layout == feed.Grid {
		u.Loop(own.Inset(1).Round(0), 2, ink.Flat(u.Accent))
	}
	if c.flying {
		flight.IgnoreStick(u)
		u.Took("W", "A", "S", "D", "Q", "E", "Shift+W", "Shift+A", "Shift+S", "Shift+D", "Shift+Q", "Shift+E", "PadLT", "PadRT")
		drawFlightKeys(u, frame)
	}
	if !free || step == (geom.Vec{}) && turn == (ink.Pt{}) {
		return
	}
	if c.hands.Dragged {
		c.shell.Mouse.Shape = ebiten.CursorShapeMove
	}
	world, _ := seen.Worlds()
	first := camera
	first.Pos = geom.V(min(max(first.Pos.X, -30), float32(world.Scene.Stage.Width)+30), min(max(first.Pos.Y, -30), float32(world.Scene.Stage.Depth)+30), min(first.Pos.Z, 60))
	camera.Cutaway = false
	flight.Move(&camera, &first, world, step, turn.Mul(frame.H/own.H))
	f.Keys, f.Track = c.placed(f.Keys, camera, units.Time(math.Floor(seen.WorldTime()/float64(units.Millisecond)))*units.Millisecond), ""
	c.change(f)
	u.WakeIn(0)
}

// placed returns a camera's keys once it has been moved at a world time. A recorded move takes the place of the keys
// near it, but for the last that is far enough from the one before to be kept.
func (c *cameras) placed(keys []feed.Key, to cinema.Camera, at units.Time) []feed.Key {
	if !c.recording {
		return []feed.Key{keyOf(to, 0)}
	}
	end := len(keys)
	for end > 0 && keys[end-1].At >= at {
		end--
	}
	before, after := keys[:end], slices.DeleteFunc(slices.Clone(keys[end:]), func(k feed.Key) bool { return k.At < at+keyEvery })
	if end > 1 && at-keys[end-2].At < keyEvery {
		before = keys[:end-1]
	}
	return slices.Concat(before, []feed.Key{keyOf(to, at)}, after)
}

func drawFlightKeys(u *ui.Context, frame ink.Box) {
	b := frame.TakeBottom(34)
	u.Rect(b, ink.Flat(u.Ground.Fade(0.85)))
	u.Prompts(b.Pad(ui.Margin, 0), ui.Prompt{Key: "WASD", Pad: "LS", Does: "Move"}, ui.Prompt{Key: "Q E", Pad: "LT RT", Does: "Down, up"},
		ui.Prompt{Key: "Drag", Pad: "RS", Does: "Look"}, ui.Prompt{Key: "Shift", Does: "Faster"}, ui.Prompt{Key: "Escape", Pad: "PadB", Does: "Stop flying"})
}
