package race

import (
	"cmp"
	"fmt"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/delta"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	// lingers is how long a ghost runs on past its finish, as it fades.
	lingers = 90
	// mostTrackMB is the most that a ghost's track may take.
	mostTrackMB = 200
	// mostRunners is how many of a team are kept.
	mostRunners = 8
)

// Ghost is a run that has been verified. Its world is gone, and only the track of its runners is kept, so no checkpoint
// of a show holds any of it. It never changes.
type Ghost struct {
	Run
	File *yamldoc.File
	Name string
	Hash string // of its world at the finish

	scene *engine.Scene
	lead  int                        // the index there of the first runner
	track []delta.List[engine.Actor] // by tick
	heads []units.Vec                // the top of the first runner, by tick
	feet  []units.Vec
}

// Summon plays a record in a world of its own, and returns its ghost or why it cannot be one. With team, the ghost is
// not the player's actor alone but the first few of its team that can move.
func (c *Course) Summon(r *replay.Record, s *engine.Scene, team bool) (*Ghost, *yamldoc.Error) {
	refuse := func(field, why string, args ...any) (*Ghost, *yamldoc.Error) {
		return nil, &yamldoc.Error{Pos: r.Where(field), Message: fmt.Sprintf(why, args...)}
	}
	if s.Player < 0 {
		return refuse("", "the scene has no actor to race")
	}
	if field, why := r.Lacks(s); why != "" {
		return refuse(field, "%s", why)
	}
	runners := runnersOf(s, team)
	g := &Ghost{File: r.Where("").File, Name: cmp.Or(r.By, s.Roles[runners[0]].Name), scene: s, lead: runners[0]}
	take, last, bytes := r.Take(), r.Last(), 0
	var kept delta.List[engine.Actor]
	actors := make([]engine.Actor, len(runners))
	for w := engine.NewWorld(s); !w.Ended() && (w.Tick < last || (g.Finished && w.Tick < g.From+g.Clock+lingers)); {
		w.StepWith(take.At(w.Tick + 1))
		if d := r.Differs(w); d != nil && int(w.Tick) == r.Tick {
			return refuse("hash", "%s", d.Why)
		} else if d != nil {
			return refuse("checkpoints", "%s", d.Why)
		}
		if c.Follow(&g.Run, w); g.Finished && g.Hash == "" {
			g.Hash = w.Hash()
		}
		if g.Finished && w.Tick > g.From+g.Clock+lingers {
			continue
		}
		for i, index := range runners {
			actors[i] = w.Actors[index]
		}
		const overhead = 160 // of a List, a head and feet
		kept = kept.Then(actors)
		g.track, g.heads, g.feet = append(g.track, kept), append(g.heads, actors[0].Pos.Raised(actors[0].Top())), append(g.feet, actors[0].Pos)
		if bytes += kept.Bytes() + overhead; bytes > mostTrackMB<<20 {
			return refuse("", "by %v its track takes %d MB, which is the limit", w.Tick.Time(), mostTrackMB)
		}
	}
	switch {
	case last > s.End:
		return refuse("tick", "it goes on to tick %d, and the scene ends at tick %d", last, s.End)
	case !g.Started:
		return refuse("", "it never starts: its %v do not hold %v", last.Time(), c.start)
	case !g.Finished:
		return refuse("", "it never finishes: its %v end without %s", last.Time(), c.Goal())
	case r.Gives("time") && r.Time.Ticks() != g.Clock:
		return refuse("time", "it claims a time of %d ticks (%s), and takes %d (%s)", r.Time.Ticks(), Clock(r.Time.Ticks()), g.Clock, Clock(g.Clock))
	}
	return g, nil
}

// runnersOf returns the indices of the actors that a ghost shows.
func runnersOf(s *engine.Scene, team bool) (runners []int) {
	player := &s.Roles[s.Player]
	if !team || !player.Kind.Structure() {
		runners = append(runners, s.Player)
	}
	for i := 0; team && i < len(s.Roles) && len(runners) < mostRunners; i++ {
		if r := &s.Roles[i]; r != player && r.Team == player.Team && !r.Kind.Structure() {
			runners = append(runners, i)
		}
	}
	if len(runners) == 0 {
		return []int{s.Player}
	}
	return runners
}

// Tick returns the ghost's own tick that goes with a tick of another run: both clocks then read the same.
// Until that run starts, the ghost goes as far as its own start and waits there.
func (g *Ghost) Tick(of *Run, tick units.Tick) units.Tick {
	if !of.Started {
		return min(tick, g.From)
	}
	return g.From + tick - of.From
}

func (g *Ghost) within(tick units.Tick) units.Tick {
	return min(max(tick, 0), units.Tick(len(g.track)-1))
}

// World returns a new world that holds only the ghost's runners, as they were at one of its ticks, for posing them.
func (g *Ghost) World(tick units.Tick) *engine.World {
	tick = g.within(tick)
	return &engine.World{Scene: g.scene, Tick: tick, Actors: g.track[tick].Items(), Doors: make([]stage.DoorState, len(g.scene.Stage.Doors))}
}

// Feet returns where its first runner stands at one of its ticks.
func (g *Ghost) Feet(tick units.Tick) geom.Vec { return geom.Of(g.feet[g.within(tick)]) }

// Head returns the top of that runner.
func (g *Ghost) Head(tick units.Tick) geom.Vec { return geom.Of(g.heads[g.within(tick)]) }

// Presence is 1 until the ghost finishes, and then falls to 0.
func (g *Ghost) Presence(tick float32) float32 {
	return geom.Smooth(lingers, lingers/3, tick-float32(g.From+g.Clock))
}

// Clock writes ticks as minutes, seconds and hundredths, which tell any two ticks apart.
func Clock(t units.Tick) string {
	n := hundredths(t)
	return fmt.Sprintf("%d:%02d.%02d", n/6000, n/100%60, n%100)
}

// Margin writes a difference in ticks as seconds with a sign.
func Margin(t units.Tick) string {
	n, sign := hundredths(max(t, -t)), "+"
	if t < 0 {
		sign = "-"
	}
	return fmt.Sprintf("%s%d.%02d", sign, n/100, n%100)
}

func hundredths(t units.Tick) int {
	return (int(t)*100 + units.TicksPerSecond/2) / units.TicksPerSecond
}
