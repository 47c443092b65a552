package theatre

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// cameras is the tab that sets up the feeds. It works on the Lineup that holds at the playhead.
type cameras struct {
	shell   *shell.Shell
	session *session.Session
	plan    *feed.Plan // nil while the scene's own holds
	chosen  int        // of the feeds
	pilot
	played struct{ of, plan *feed.Plan } // forPlayer's last answer
}

func newCameras(sh *shell.Shell) *cameras {
	c := &cameras{shell: sh, session: sh.Session}
	sh.Session.Saves(func() []yamldoc.Pair {
		if c.plan == nil {
			return nil
		}
		return c.plan.Fields()
	})
	return c
}

func (c *cameras) current() *feed.Plan { return cmp.Or(c.plan, c.session.View.Scene.Feeds().Plan) }

// now returns the world time of the playhead, as a file would have it.
func (c *cameras) now() units.Time {
	world, _ := c.session.View.Frame.Worlds()
	return world.Tick.Time() / units.Millisecond * units.Millisecond
}

// pictured returns the scene and the Frame that are in the picture, which are a clip's if there is one.
func (c *cameras) pictured() (*presentation.Scene, presentation.Frame) {
	scene, f := c.session.View.Scene, c.session.View.Frame
	for clips := f.Clips(); len(clips) > 0; clips = f.Clips() {
		scene, f = clips[len(clips)-1].Scene, clips[len(clips)-1].Frame
	}
	return scene, f
}

func (c *cameras) offer() *feed.Offer {
	scene, _ := c.pictured()
	return scene.Feeds()
}

// tracks returns those that a feed can be given. A scene of clips has no actors of its own to name.
func (c *cameras) tracks() []string { return c.session.View.Scene.Feeds().Tracks }

// lineup returns a copy of the one at the playhead, with at least one feed, of which one is chosen.
func (c *cameras) lineup() feed.Lineup {
	world, _ := c.session.View.Frame.Worlds()
	l := c.current().At(world.Tick.Time())
	if l.Feeds, l.Layout = slices.Clone(l.Shown()), cmp.Or(l.Layout, feed.Grid); len(l.Feeds) == 0 {
		l.Feeds = []feed.Feed{{Rig: feed.Game}}
	}
	c.chosen = min(c.chosen, len(l.Feeds)-1)
	return l
}

func (c *cameras) set(l feed.Lineup) { c.plan = c.current().With(l) }

// change replaces the chosen feed.
func (c *cameras) change(f feed.Feed) {
	l := c.lineup()
	l.Feeds[c.chosen] = f
	c.set(l)
}

func (c *cameras) feed() feed.Feed { return c.lineup().Feeds[c.chosen] }

func (c *cameras) rigOf(f feed.Feed) string {
	if p := c.offer().PresetOf(f); p != nil {
		return p.Rig
	}
	return feed.Game
}

// rigs lists those that can film the scene.
func (c *cameras) rigs() []string {
	return slices.DeleteFunc(feed.Rigs(), func(rig string) bool { return rig == feed.Follow && len(c.offer().Tracks) == 0 })
}

func (c *cameras) setRig(rig string) {
	f := feed.Feed{Rig: rig}
	if was := c.feed(); rig != feed.Game {
		f.Track = was.Track
	}
	c.change(f)
}

// setCount drops the last feeds, or adds ones that show something new.
func (c *cameras) setCount(count int) {
	l := c.lineup()
	wanted := []feed.Feed{{Rig: feed.Map}, {Rig: feed.Objective}, {Rig: feed.Rail}, {Rig: feed.Free}}
	if slices.Contains(c.rigs(), feed.Follow) {
		wanted = slices.Insert(wanted, 0, feed.Feed{Rig: feed.Follow})
	}
	for _, f := range wanted {
		if !slices.ContainsFunc(l.Feeds, func(g feed.Feed) bool { return c.rigOf(g) == f.Rig }) {
			l.Feeds = append(l.Feeds, f)
		}
	}
	l.Feeds = l.Feeds[:count]
	c.set(l)
}

// turnTrack gives the chosen feed the next track, or the previous. One that cannot keep to an actor becomes a follow.
func (c *cameras) turnTrack(by int) {
	tracks, f := c.tracks(), c.feed()
	if len(tracks) == 0 {
		c.shell.Say("This scene has no actors of its own to follow")
		return
	}
	i := max(slices.Index(tracks, f.Track), 0)
	if rig := c.rigOf(f); rig == feed.Game || len(f.Keys) > 0 || rig == feed.Objective {
		f = feed.Feed{Rig: feed.Follow}
	} else if rig == feed.Follow || f.Track != "" {
		i = (i + by + len(tracks)) % len(tracks)
	}
	f.Track, f.Label = tracks[i], ""
	c.change(f)
	c.shell.Say(fmt.Sprintf("%s: track %d of %d", c.nameOf(f.Track), i+1, len(tracks)))
}

func (c *cameras) nameOf(track string) string {
	world, _ := c.session.View.Frame.Worlds()
	if a := world.Actor(track); a != nil && a.Name != "" {
		return a.Name
	}
	return track
}

func rigName(rig string) string {
	return cmp.Or(map[string]string{feed.Game: "The scene's own", feed.Free: "Free fly", feed.Map: "Tactical map"}[rig], strings.ToUpper(rig[:1])+rig[1:])
}

func (c *cameras) commands() []shell.Command {
	turnRig := func() {
		rigs := c.rigs()
		rig := rigs[(slices.Index(rigs, c.rigOf(c.feed()))+1)%len(rigs)]
		c.setRig(rig)
		c.shell.Say(fmt.Sprintf("Feed %d: %s", c.chosen+1, strings.ToLower(rigName(rig))))
	}
	return []shell.Command{
		{Keys: []string{"O"}, Does: "Next rig", Do: turnRig},
		{Keys: []string{"Z"}, Does: "Previous player", Do: func() { c.turnTrack(-1) }},
		{Keys: []string{"X"}, Does: "Next player", Do: func() { c.turnTrack(1) }},
		{Keys: []string{"5"}, Does: "One more feed, or back to one", Do: func() { c.setCount(len(c.lineup().Feeds)%feed.Most + 1) }},
		{Keys: []string{"6"}, Does: "Work on the next feed", Do: func() { c.chosen = (c.chosen + 1) % len(c.lineup().Feeds) }},
	}
}

func (c *cameras) dress(p *easel.Picture) {
	if p.Hands != nil {
		p.Frame = p.Frame.Watched(c.forPlayer())
	} else {
		p.Frame = p.Frame.Watched(c.plan)
	}
}

// forPlayer returns the Plan as it is shown to someone with the controls, who steers by the scene's own camera: the other
// feeds are insets over that.
func (c *cameras) forPlayer() *feed.Plan {
	if of := c.current(); c.played.of != of {
		c.played.of, c.played.plan = of, &feed.Plan{}
		for _, l := range of.Lineups {
			others := slices.DeleteFunc(slices.Clone(l.Feeds), func(f feed.Feed) bool { return f.Rig == feed.Game })
			l.Feeds, l.Layout = append([]feed.Feed{{Rig: feed.Game}}, others...), feed.Insets
			c.played.plan.Lineups = append(c.played.plan.Lineups, l)
		}
	}
	return c.played.plan
}
