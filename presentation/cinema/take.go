package cinema

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/framing"
)

// take is one shot being filmed. The zero take is the game's own camera.
type take struct {
	shot     *sequence.Shot
	style    *Style
	unveils  bool
	playhead units.Time         // it runs on past the shot's end, under a dissolve
	actors   []int              // for each of the shot's roles, an index or -1
	trailing []framing.Follower // replaced, never written to
	setup    framing.Setup
	lean     float32
	detached bool
	blocked  int        // the ticks for which a wall has hidden the subject
	crowding [2]float32 // the share of its distance that it has given up to that wall, in two stages
	operator Operator   // for a rig
	held     bool       // its camera stands still

	camera Camera
	look   Look
}

// films reports whether it has a camera of its own.
func (t *take) films() bool { return t.held || t.shot != nil && !t.shot.Gameplay }

// keyLag is how far a camera on keys trails a role that it looks at, in seconds.
const keyLag = 0.12

// newTake sets a shot up. ok is false if there is nobody for it to film.
func (c *Crew) newTake(kit *Kit, w *engine.World, shot *sequence.Shot, game *Operator, now units.Time) (t take, ok bool) {
	p := &w.Playback
	t = take{shot: shot, style: kit.StyleOf(p.Sequence), unveils: !p.Sequence.FogOfWar, playhead: p.Playhead}
	if shot.Gameplay {
		return t, true
	}
	for i, role := range shot.Roles {
		index := -1
		if a := w.Playing(role); role != "" && a != nil {
			index = w.IndexOf(a.ID)
		} else if role != "" && i != 1 && shot.Framing != sequence.Establishing {
			return take{shot: &standIn, style: t.style}, false
		}
		t.actors = append(t.actors, index)
	}
	if t.actors[1] == t.actors[0] {
		t.actors[1] = -1
	}
	switch {
	case shot.Rig != "":
		rig := kit.Rigs.Get(shot.Rig)
		if t.operator.Use(rig, t.actors[0], now, 0); shot.Pos.Given {
			t.operator.Use(rig, w.Scene.Player, now, 0)
			t.operator.LookAt(w.Scene.Stage.Place(shot.Pos, 0))
		}
	case shot.Framing != "":
		c.frame(kit, w, &t, game.camera.Pos)
	default:
		for role := range t.actors {
			t.trailing = append(t.trailing, framing.Follow(t.mark(kit, w, role), geom.Vec{}, keyLag))
		}
		v, _, _ := t.keyed(w.Scene.Stage)
		t.detached = detached(w.Scene.Stage, &v)
	}
	return t, true
}

// frame rehearses a framed shot and chooses its angle. The first of a pair prefers the side that the game is seen from.
func (c *Crew) frame(kit *Kit, w *engine.World, t *take, gameAt geom.Vec) {
	marks := func(w *engine.World) [2]framing.Mark { return [2]framing.Mark{t.mark(kit, w, 0), t.mark(kit, w, 1)} }
	pair := [2]int(t.actors)
	rehearsal := framing.Rehearse(w, kit.clutter(), int((t.shot.Until-t.playhead)/units.TickLength), pair, marks)

	if pair[0] >= 0 && pair[1] >= 0 && pair != c.pair && pair != [2]int{c.pair[1], c.pair[0]} {
		c.pair, c.side = pair, 0
	}
	var line framing.Line
	onLine := c.pair[0] != c.pair[1] && slices.Contains(c.pair[:], pair[0])
	if onLine {
		line = framing.Line{From: geom.Of(w.Actors[c.pair[0]].Pos), To: geom.Of(w.Actors[c.pair[1]].Pos), Side: c.side, Firm: c.side != 0}
		if !line.Firm {
			line.Side = line.SideOf(gameAt)
		}
	}
	aspect := t.style.Aspect
	if own := w.Playback.Sequence.Aspect; own != nil {
		aspect = *own
	}
	t.setup = rehearsal.Scout(framing.Setup{
		Shot: t.shot, Slope: t.style.slope(t.shot.FOV, t.shot.Lens), Tall: 1 / max(float32(aspect), 16.0/9),
		Raised: t.style.Overhead * geom.Degree, Paired: pair[1] >= 0,
	}, line)
	now := marks(w)
	for role, m := range now {
		t.trailing = append(t.trailing, framing.Follow(m, rehearsal.Pace[role], t.setup.Lag()))
	}
	if end := t.setup.View(&now[0], &now[1], 1); onLine {
		c.side = line.SideOf(end.Pos)
	}
	start := t.setup.View(&now[0], &now[1], 0)
	t.detached, t.lean = detached(w.Scene.Stage, &start), t.style.Dutch*geom.Degree*float32(1-c.cuts%2*2)
	if t.shot.Framing == sequence.Establishing {
		t.lean /= 2
	}
	if t.shot.Gives("roll") {
		t.lean = t.shot.Roll * geom.Degree
	}
}

// detached reports whether a view stands so far back that the picture should be made as for a fixed rig.
func detached(s *stage.Stage, v *framing.View) bool {
	return !s.Side && s.Tile(stage.TileOf(v.Pos.World())) == nil && v.Focus.Sub(v.Pos).Length() > 12
}

// mark measures one of the shot's roles. With nobody in it, that is the shot's point, or the middle of the stage.
func (t *take) mark(kit *Kit, w *engine.World, role int) framing.Mark {
	s := w.Scene.Stage
	switch {
	case t.actors[role] >= 0:
		return framing.MarkOf(w, kit.Art, t.actors[role])
	case t.shot.Pos.Given:
		return framing.PointMark(geom.Of(s.Place(t.shot.Pos, units.Metre)))
	}
	return framing.PointMark(geom.V(float32(s.Width)/2, float32(s.Depth)/2, 1))
}

// step films one tick. fresh is true of the first, in which the Followers already stand on their marks.
func (t *take) step(kit *Kit, w *engine.World, game *Operator, now units.Time, fresh bool) {
	switch {
	case t.held:
		return
	case !t.films():
		if t.camera, t.look = game.camera, game.look(); t.style != nil {
			t.look = Look{t.style, 1}
		}
		return
	case t.shot.Rig != "":
		t.operator.steady = game.steady
		t.operator.Step(w, now)
		t.camera = t.operator.camera
		t.camera.Blur = t.shot.Blur
	default:
		if !fresh {
			t.follow(kit, w)
		}
		t.compose(w)
	}
	if t.camera, t.look = t.camera.swayed(game.felt(t.style.Handheld), w.Tick.Time()), (Look{t.style, 1}); t.unveils {
		t.camera.Unveiled = 1
	}
}

func (t *take) follow(kit *Kit, w *engine.World) {
	lag := float32(keyLag)
	if t.shot.Framing != "" {
		lag = t.setup.Lag()
	}
	t.trailing = slices.Clone(t.trailing)
	for role := range t.trailing {
		t.trailing[role].Step(t.mark(kit, w, role), lag)
	}
}

func (t *take) compose(w *engine.World) {
	var v framing.View
	c := Camera{Subject: t.actors[0], Detached: t.detached, Blur: t.shot.Blur}
	if t.shot.Framing == "" {
		v, c.Roll, c.take = t.keyed(w.Scene.Stage)
		if keep := t.shot.Keep; keep[1] > 0 {
			v.Keep = [2]float32{(2*keep[0] - 1) * v.Slope, (2*keep[1] - 1) * v.Slope}
		} else {
			c.loose = 1
		}
	} else {
		a, b := t.trailing[0].Mark(), t.trailing[1].Mark()
		t.setup.Track(&a, &b)
		v = t.setup.View(&a, &b, float32(t.playhead-t.shot.At)/float32(t.shot.Until-t.shot.At))
		if v.Pos = t.clear(w, a.Head, v.Pos); !t.shot.Gives("blur") {
			c.Blur = t.style.Blur * t.setup.Blur()
		}
		c.Roll = t.lean
	}
	c.Pos, c.Heading, c.Pitch, c.FOV, c.Focus, c.keep = v.Pos, v.Heading, v.Pitch, 2*geom.Atan(v.Slope), v.Focus, v.Keep
	if c.Sharp = c.Frame().Local(c.Focus).X; v.Face != (geom.Vec{}) {
		c.Sharp = c.Frame().Local(v.Face).X
	}
	t.camera = c
}

// clear eases the camera in past a wall that the rehearsal did not foresee, as when a player walks off, and out again.
func (t *take) clear(w *engine.World, head, pos geom.Vec) geom.Vec {
	const patience = 24 // ticks, so that a pillar may pass
	if t.actors[0] < 0 || t.shot.Gives("distance") || t.shot.Framing == sequence.Establishing {
		return pos
	}
	arm, wanted := pos.Sub(head), float32(0)
	if t.blocked++; w.Clear(head.World(), pos.World()) {
		t.blocked = 0
	}
	if t.blocked > patience {
		wanted = 1 - max(clearance(w, head, arm), min(0.7/arm.Length(), 1))
	}
	for i := range t.crowding {
		t.crowding[i] = geom.Mix(t.crowding[i], wanted, 0.1)
		wanted = t.crowding[i]
	}
	return pos.Along(arm, -wanted)
}
