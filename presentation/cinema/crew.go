package cinema

import (
	"sync"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/framing"
)

// Kit is what a scene gives a Crew to film with. It never changes.
type Kit struct {
	Art     *art.Library
	Rigs    content.Table[Rig]
	StyleOf func(*sequence.Sequence) *Style
	clutter func() framing.Clutter
}

// On returns the Kit, ready for a stage.
func (k Kit) On(s *stage.Stage) *Kit {
	k.clutter = sync.OnceValue(func() framing.Clutter { return framing.ClutterOf(s, k.Art) })
	return &k
}

// Crew films the camera tracks of cinematics, one tick at a time, and shows the Operator's camera between them. It is a
// plain value, so a copy is a checkpoint.
type Crew struct {
	live, left take // left is the one before, while it is still wanted
	change     Change
	changed    units.Time // how long ago that began
	turn       float32    // from the heading of left to that of live, kept the same way round
	cuts       int
	ghost      take    // what was still dissolving away when the cinematic was cut short
	ghostShare float32 // its share of the picture then, or 0

	film  *sequence.Sequence
	began units.Tick // of its playback
	pace  units.Time // how far its playhead moves in a tick
	pass  int
	cued  *sequence.Shot // the shot that the playhead is in
	pair  [2]int         // the actors that the line of action runs between
	side  float32        // of that line, once a shot has taken one

	Picture
}

// Picture is what a Crew shows in a tick.
type Picture struct {
	Camera   Camera
	Outgoing Camera  // of the shot before, in the tick of a cut and through a dissolve
	Lingers  float32 // that one's share of the picture
	Look     Look
	Filming  float32 // how far a cinematic has the camera, from 0 to 1
}

// Change is how the camera goes from one shot to the next.
type Change struct {
	How     string // cut, dissolve or blend
	Length  units.Time
	Shot    *sequence.Shot // nil for the return to the game
	Because string         // why it is not as the cinematic asked, if it is not
}

// Sequence returns the cinematic that was last filmed, or nil.
func (c *Crew) Sequence() *sequence.Sequence { return c.film }

// Shot returns the number of the shot that the playhead is in, from 1 or else 0, and the kind that is being filmed.
func (c *Crew) Shot() (number int, kind string) {
	if c.cued != nil {
		number = c.cued.Number
	}
	if !c.live.films() {
		return number, "gameplay"
	}
	return number, c.live.shot.Kind()
}

// Step films a tick, after the game's Operator has. It returns the Change that began in it, if one did.
func (c *Crew) Step(kit *Kit, w *engine.World, game *Operator, now units.Time) (change Change, changed bool) {
	p, shot := &w.Playback, cue(w, game)
	another := shot != nil && (p.Began != c.began || p.Sequence != c.film)
	moved := p.Playhead - c.live.playhead
	again := another || shot != nil && (p.Pass != c.pass || moved < 0 || moved > max(p.Stride(), units.TickLength))
	switch {
	case shot == nil || c.cued == nil || another:
		c.pace = units.TickLength
	case !again:
		c.pace = moved
	}
	if c.changed, c.left.playhead = c.changed+c.pace, c.left.playhead+c.pace; another {
		c.film, c.began, c.pair, c.side = p.Sequence, p.Began, [2]int{}, 0
	}
	if changed = shot != c.cued || again; changed {
		c.cut(kit, w, shot, game, now)
	}
	c.pass, c.cued, c.live.playhead = p.Pass, shot, p.Playhead
	c.live.step(kit, w, game, now, changed)
	if changed || c.changed <= c.change.Length {
		c.left.step(kit, w, game, now, false)
	}
	if c.ghostShare > 0 && c.changed < c.change.Length {
		c.ghost.playhead += c.pace
		c.ghost.step(kit, w, game, now, false)
	}
	if changed {
		c.turn = 0
	}
	c.turn += geom.Turn(c.left.camera.Heading+c.turn, c.live.camera.Heading)
	if changed && c.change.How == "blend" && !c.canFly(w) {
		c.change.How, c.change.Because = "dissolve", "a blend would pass through something, or turn too fast"
		if c.ghostShare > 0.5 { // only two pictures are drawn, so it dissolves from the stronger
			c.left = c.ghost
		}
	}
	c.mix()
	return c.change, changed && (c.left.films() || c.live.films() || c.change.Because != "")
}

// standIn is the shot of a cinematic that leaves the camera to the game, and lends it only its style's look.
var standIn = sequence.Shot{Gameplay: true}

// cue returns the shot that is due, or nil.
func cue(w *engine.World, game *Operator) *sequence.Shot {
	p := &w.Playback
	if !p.Active() || len(p.Sequence.Shots) == 0 && p.Sequence.Style == "" {
		return nil
	}
	if shot := p.Sequence.ShotAt(p.Playhead); shot != nil && !game.pinned && (w.Hands.Mode == "" || w.Sidelined()) {
		return shot
	}
	return &standIn
}

func (c *Crew) cut(kit *Kit, w *engine.World, shot *sequence.Shot, game *Operator, now units.Time) {
	leaving := c.live
	if leaving.playhead += c.pace; c.change.How == "blend" && c.changed < c.change.Length { // caught in flight
		leaving = take{held: true, camera: c.Camera, look: c.Look}
	}
	if c.ghost, c.ghostShare = (take{}), 0; shot == nil && c.change.How == "dissolve" {
		c.ghost, c.ghostShare = c.left, c.Lingers
	}
	c.left, c.live, c.changed, c.change = leaving, take{}, 0, Change{How: "cut", Shot: shot}
	c.cuts++
	switch {
	case shot == nil && c.film.BlendOut > 0:
		c.change.How, c.change.Length = "blend", c.film.BlendOut
	case shot == nil:
	case shot.Dissolve > 0:
		c.change.How, c.change.Length = "dissolve", shot.Dissolve
	case shot.Blend > 0:
		c.change.How, c.change.Length = "blend", shot.Blend
	}
	if shot != nil {
		var cast bool
		if c.live, cast = c.newTake(kit, w, shot, game, now); !cast {
			c.change.Because = "nobody plays its subject, so the game's camera stands in"
		}
	}
	if !c.left.films() && !c.live.films() { // only the look changes
		c.change.How, c.change.Length = "cut", c.film.BlendOut/2
	}
}

// mix makes the Picture from the two takes.
func (c *Crew) mix() {
	share := float32(1)
	if c.changed < c.change.Length {
		share = float32(c.changed) / float32(c.change.Length)
	}
	filming := func(t *take) float32 {
		if t.films() {
			return 1
		}
		return 0
	}
	eased := geom.Smooth(0, 1, share)
	from, to := c.left.camera, c.live.camera
	from.cut, to.cut = c.cuts-1, c.cuts
	c.Picture = Picture{Camera: to, Outgoing: from, Look: c.left.look.toward(c.live.look, eased), Filming: geom.Mix(filming(&c.left), filming(&c.live), eased)}
	switch {
	case share == 1 || c.change.How == "cut":
	case c.change.How == "dissolve":
		c.Lingers = 1 - eased
	default:
		c.Camera, c.Outgoing, c.Lingers = blended(from, to, c.turn, share)
		if lingers := c.ghostShare * geom.Smooth(0.5, 0, share); lingers > c.Lingers {
			c.Outgoing, c.Lingers = c.ghost.camera, lingers
			c.Outgoing.cut = c.cuts - 2
		}
	}
}

// Toward returns the Picture part of the way to the next tick's. Across a cut the old shot moves on to the last.
func (p Picture) Toward(next *Picture, t float32) Picture {
	onward := func(c Camera) Camera {
		if !c.continues(&next.Camera) && c.continues(&next.Outgoing) {
			return c.Toward(next.Outgoing, t)
		}
		return c.Toward(next.Camera, t)
	}
	switch {
	case p.Camera.cut == next.Camera.cut:
		if p.Lingers > 0 {
			p.Lingers = geom.Mix(p.Lingers, next.Lingers, t)
		}
		if p.Look.Style == next.Look.Style {
			p.Look = p.Look.toward(next.Look, t)
		}
	case p.Lingers > 0 && p.Outgoing.cut != next.Outgoing.cut:
		p.Lingers *= 1 - t
	}
	p.Camera, p.Outgoing = onward(p.Camera), onward(p.Outgoing)
	return p
}
