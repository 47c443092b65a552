package presentation

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/photomode"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/rigs"
)

// Watched returns the same Frame under a Plan in place of its scene's, or under that again if the Plan is nil.
// A Frame with clips passes it on to them.
func (f Frame) Watched(p *feed.Plan) Frame {
	f.plan = p
	return f
}

// Lineup returns the feeds that it is seen through. It has none of its own if it has clips, a Framing or no world to show.
func (f Frame) Lineup() feed.Lineup {
	s := f.now.scene
	if f.framing != nil || s.edit != nil || s.HUD.Backdrop.Picture != nil {
		return feed.Lineup{}
	}
	return cmp.Or(f.plan, s.feeds.offer.Plan).At(f.now.world.Tick.Time())
}

// FeedFrame is what one feed shows at one time.
type FeedFrame struct {
	Frame    Frame        // through the feed's camera
	Preset   *feed.Preset // nil for the show's own camera
	Actor    int          // the index of the one that it is about, or -1
	Unroofed float32      // the metres about its camera's Focus within which roofs are lifted
	HUD      *hud.Layout  // the widgets that hold for any camera
}

// Feed films it for a picture of a shape, as width over height. A track that the scene lacks counts as none.
func (f Frame) Feed(of feed.Feed, aspect float32) FeedFrame {
	c := &f.now.scene.feeds
	seen := FeedFrame{Frame: f, Preset: c.offer.PresetOf(of), Actor: f.now.scene.Player, HUD: c.hud}
	if seen.Preset == nil {
		return seen
	}
	m := rigs.Moment{
		World: f.now.world, Now: &f.now.marks, Next: &f.next.marks, Alpha: float32(f.Alpha()), Seconds: f.WorldTime() / units.SampleRate,
		Tracks: c.tracks, Rails: c.rails,
	}
	shot := m.Shoot(&of, seen.Preset, slices.Index(c.offer.Tracks, of.Track), aspect)
	seen.Frame, seen.Actor, seen.Unroofed = f.Through(&photomode.Framing{Camera: shot.Camera, Exposure: seen.Preset.Exposure, Bare: true}), shot.Actor, shot.Unroofed
	return seen
}

func feedValues() []value {
	first := func(f Frame) trace.Value {
		if feeds := f.Lineup().Feeds; len(feeds) > 0 {
			if p := f.now.scene.feeds.offer.PresetOf(feeds[0]); p != nil {
				return trace.Text(p.Rig)
			}
		}
		return trace.Text(feed.Game)
	}
	columns := func(f Frame) float64 {
		if l := f.Lineup(); l.Layout == feed.Grid {
			return float64(feed.Columns(max(len(l.Feeds), 1)))
		}
		return 1
	}
	return []value{
		numberValue("feeds.count", "How many feeds show; 1 for the scene's own camera alone.", func(f Frame) float64 { return float64(max(len(f.Lineup().Shown()), 1)) }),
		numberValue("feeds.columns", "How many columns their grid has; 1 with insets.", columns),
		{trace.Reading[Frame]{Name: "feeds.rig", Help: "The rig of the first feed.", OneOf: feed.Rigs(), Read: first}, trace.TextType},
	}
}

// passFeeds puts a Frame's clips under the feeds that it has itself, if it has any.
func (f Frame) passFeeds(clips []ClipFrame) {
	l := cmp.Or(f.plan, f.now.scene.feeds.offer.Plan).At(f.now.world.Tick.Time())
	for i := 0; i < len(clips) && len(l.Feeds) > 0; i++ {
		l.At = 0
		clips[i].Frame = clips[i].Frame.Watched(&feed.Plan{Lineups: []feed.Lineup{l}})
	}
}
