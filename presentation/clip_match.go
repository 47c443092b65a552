package presentation

import (
	"cmp"
	"image"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/cinema"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// clipMatch says whom a match cut lines up. What it leaves out is filled in as the edit loads.
type clipMatch struct {
	yamldoc.Origin
	From string     `key:"from" help:"The actor of the clip before. If left out, its camera's subject, or else its player."`
	To   string     `key:"to" help:"The actor of this clip, likewise."`
	Ease units.Time `key:"ease" range:"1t..60s" help:"How long the picture takes to reach its own framing: 1s if left out, or all of a shorter clip."`
}

// match is a match cut, worked out.
type match struct {
	before cinema.Pose // in the last picture of the clip before
	actor  int         // of this clip's source
	head   geom.Vec    // from that one's feet, at the cut. To follow its every nod would shake the picture
}

// matchFrom finds how the clip before leaves its subject.
func (c *clipEntry) matchFrom(d *yamldoc.Decoder, before *clipEntry) {
	at, m := c.Where("cut"), cmp.Or(c.Match, &clipMatch{})
	if c.Match != nil {
		at = c.Where("match")
	}
	if m.Ease > max(c.length, c.end-c.start) {
		d.Errorf(m.Where("ease"), "the match eases over %v, but this clip lasts only %v", m.Ease, c.end-c.start)
		return
	}
	find := func(of *clipEntry, key string, id *string, tick Time) (pose cinema.Pose, actor int) {
		if of.scene.edit != nil {
			d.Errorf(at, "%s is made of clips, so it has nobody to match", of.name)
			return pose, -1
		}
		f := of.still(tick, c.start)
		if pose.Camera = f.Camera(); *id != "" {
			if *id = of.source.source.Resolve(m.Where(key), "actors", *id); *id == "" {
				return pose, -1
			}
		}
		if actor = f.subject(*id); actor < 0 {
			d.Errorf(at, "%s has no subject at %v; name an actor, like match: {%s: ID}", of.ID, f.time, key)
			return pose, -1
		}
		*id, pose.Figure = f.now.world.Actors[actor].ID, f.figure(actor)
		const wide = 16.0 / 9
		s, ahead := pose.Camera.Fitted(image.Pt(16, 9)).Standing(pose.Figure)
		if !ahead || pose.Camera.Eyes && pose.Camera.Subject == actor || of == before && (geom.Abs(s.Right) > wide || geom.Abs(s.Up) > 1) {
			d.Errorf(at, "%s is not in the picture of %s at the cut; name an actor who is, like match: {%s: ID}", *id, of.ID, key)
			return pose, -1
		}
		return pose, actor
	}
	pose, from := find(before, "from", &m.From, c.start-units.TickLength)
	if after, to := find(c, "to", &m.To, c.start); from >= 0 && to >= 0 {
		m.Ease = cmp.Or(m.Ease, min(Second, c.end-c.start))
		c.Match, c.matched = m, &match{pose, to, after.Figure.Head.Sub(after.Figure.Feet)}
	}
}

// still returns the clip's source at a world time of the edit, through the camera that it has at another.
func (c *clipEntry) still(through, world Time) Frame {
	t := c.sample(float64(world))
	f := (&viewer{clip: c.angleAt(through)}).cover(span{t, t})[0].At(t)
	if l := f.Lineup(); !l.Plain() {
		return f.Feed(l.Feeds[0], 16.0/9).Frame
	}
	return f
}

// subject returns the index of an actor, or for "" of whom the picture is about; or -1.
func (f Frame) subject(id string) int {
	w := f.now.world
	if id == "" {
		if i := f.Camera().Subject; i >= 0 {
			return i
		}
		return f.now.scene.Player
	}
	for i := range w.Actors {
		if w.Actors[i].ID == id {
			return i
		}
	}
	return -1
}

// feet returns where an actor stands, between the two ticks.
func (f Frame) feet(actor int) geom.Vec {
	return geom.Of(f.now.world.Actors[actor].Pos).Mix(geom.Of(f.next.world.Actors[actor].Pos), float32(f.Alpha()))
}

// figure returns an actor's, as it is drawn.
func (f Frame) figure(actor int) cinema.Figure {
	const least = 0.2 // metres, for one that lies flat
	head, _ := f.Socket(vfx.Anchor{Actor: actor, Socket: "head"})
	head.Z = max(head.Z, f.feet(actor).Z+least)
	return cinema.Figure{Head: head, Feet: f.feet(actor)}
}

// matchedFrame returns a Frame of the clip's source under what is left of its match cut at a world time of the edit.
func (c *clipEntry) matchedFrame(f Frame, world float64) Frame {
	if c.matched != nil {
		if left := 1 - geom.Smooth(0, 1, float32(span{c.start, c.start + c.Match.Ease}.through(world))); left > 0 {
			f.match, f.matchLeft = c.matched, left
		}
	}
	return f
}

// Camera returns the show's own camera, shake included.
func (f Frame) Camera() cinema.Camera {
	if f.match != nil {
		feet := f.feet(f.match.actor)
		return f.unmatchedCamera().Matching(&f.match.before, cinema.Figure{Head: feet.Add(f.match.head), Feet: feet}, f.matchLeft)
	}
	return f.unmatchedCamera()
}
