package presentation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/internal/rigs"
)

// feedPlan is the part of a theatre that gives the cameras that it is watched through.
type feedPlan struct {
	Tracks   []string      `key:"tracks" ref:"actors" help:"The 1 to 64 actors that can be followed. If left out: the player, and then the first of each entry of actors that moves or is a boss."`
	Feeds    []feed.Feed   `key:"feeds" help:"The cameras that it is seen through, of which the first four show."`
	Layout   string        `key:"layout" oneof:"grid|insets" default:"grid" help:"The feeds share the picture; or the first fills it, with the rest small over it."`
	Switches []feed.Lineup `key:"switches" help:"Other feeds from later times on, in order."`
}

type feedSettings struct {
	Feeds      []string `key:"feeds" help:"Feeds in place of the theatre's, throughout. Each is a rig or a preset, with :ACTOR to keep to one; players is a follow for each track."`
	FeedLayout string   `key:"feed_layout" oneof:"grid|insets" help:"How feeds are laid out, in place of the theatre's layout."`
	FeedLabels bool     `key:"feed_labels" default:"true" help:"Whether each feed is labelled with its name, health and rig."`
}

// feedContent is a Scene's part of the feeds.
type feedContent struct {
	offer  feed.Offer
	tracks []int // as indices of actors
	rails  *rigs.Rails
	hud    *hud.Layout // for when the cell's has no picture to go with
}

// Feeds returns the scene's feeds, and the tracks and presets that others could have.
func (s *Scene) Feeds() *feed.Offer { return &s.feeds.offer }

func (s *Scene) loadFeeds(src *content.Source) {
	s.feeds.offer = feed.Offer{Presets: content.Shared[feed.Preset](src, "feeds"), Cell: s.Cell.ID}
	s.feeds.rails = &rigs.Rails{Scene: s.Scene, Art: s.Art}
	s.chooseFeeds(&src.Decoder)
}

// chooseFeeds makes the Plan and the tracks from the theatre and the settings.
func (s *Scene) chooseFeeds(d *yamldoc.Decoder) {
	t, o := &s.theatre, &s.feeds.offer
	lineups := append([]feed.Lineup{{Feeds: t.Feeds, Layout: t.Layout}}, t.Switches...)
	for i, l := range lineups {
		if i > 1 && l.At <= lineups[i-1].At {
			d.Errorf(l.Where("at"), "this switch is at %v, which is not after the one before it, at %v", l.At, lineups[i-1].At)
		}
		for _, f := range l.Feeds {
			s.checkFeed(d, f, f.Where)
		}
	}
	s.chooseTracks(d, lineups)
	if len(s.Settings.Feeds) > 0 {
		lineups = []feed.Lineup{{Feeds: s.setFeeds(d), Layout: t.Layout}}
		s.chooseTracks(d, lineups)
	}
	o.Plan = &feed.Plan{}
	for _, l := range lineups {
		l.Layout = cmp.Or(s.Settings.FeedLayout, l.Layout, feed.Grid)
		o.Plan = o.Plan.With(l)
	}
}

// setFeeds reads the feeds setting. A scene with clips leaves the names in it to their sources.
func (s *Scene) setFeeds(d *yamldoc.Decoder) (feeds []feed.Feed) {
	const players = "players"
	at := s.given.Get("feeds").Pos
	for _, text := range s.Settings.Feeds {
		name, track, _ := strings.Cut(text, ":")
		names := slices.Concat(feed.Rigs(), []string{players}, s.feeds.offer.Presets.IDs)
		switch name = d.Keyword(&yamldoc.Node{Kind: yamldoc.Scalar, Pos: at, Text: name}, "rig or preset", names); {
		case name == "" || s.edit != nil:
		case name == players && len(s.Roles) > 0:
			feeds = append(feeds, s.feeds.offer.Players()...)
		default:
			f := feed.Parse(strings.Replace(name, players, feed.Follow, 1))
			if track != "" {
				f.Track = d.Resolve(at, "actors", track)
			}
			s.checkFeed(d, f, func(string) yamldoc.Pos { return at })
			feeds = append(feeds, f)
		}
	}
	return feeds
}

func (s *Scene) checkFeed(d *yamldoc.Decoder, f feed.Feed, where func(key string) yamldoc.Pos) {
	rig := feed.Game
	if p := s.feeds.offer.PresetOf(f); p != nil {
		rig = p.Rig
	}
	switch {
	case f.Rig != "" && f.Rig != rig:
		d.Errorf(where("preset"), "the preset %s is for the %s rig, and this feed's is %s", f.Preset, rig, f.Rig)
	case rig == feed.Follow && len(s.Roles) == 0 && s.edit == nil:
		d.Errorf(where("rig"), "there is nobody to follow: the scene has no actors, and a follow needs 1 to %d player tracks", feed.MostTracks)
	case f.Track != "" && s.theatre.Tracks != nil && !slices.Contains(s.theatre.Tracks, f.Track):
		d.Errorf(where("track"), "%s is not one of the theatre's tracks, which are %s", f.Track, strings.Join(s.theatre.Tracks, ", "))
	case f.Gives("keys") && rig != feed.Free:
		d.Errorf(where("keys"), "only a free camera has keys, and this feed's rig is %s", rig)
	case f.Gives("ends") && rig != feed.Rail:
		d.Errorf(where("ends"), "only a rail has ends, and this feed's rig is %s", rig)
	case f.Gives("ends") && (len(f.Ends) != 2 || f.Ends[0] == f.Ends[1]):
		d.Errorf(where("ends"), "a rail has two ends, in different places, like [[2, 9, 5], [30, 9, 5]]")
	}
	for i := 1; i < len(f.Keys); i++ {
		if k := f.Keys[i]; k.At <= f.Keys[i-1].At {
			d.Errorf(k.Where("at"), "this key is at %v, which is not after the one before it, at %v", k.At, f.Keys[i-1].At)
		}
	}
}

// chooseTracks takes the theatre's, or else the likeliest actors and any that a feed names.
func (s *Scene) chooseTracks(d *yamldoc.Decoder, lineups []feed.Lineup) {
	ids := s.theatre.Tracks
	if s.theatre.Gives("tracks") {
		if at := s.theatre.Where("tracks"); len(ids) < 1 || len(ids) > feed.MostTracks {
			d.Errorf(at, "a theatre has 1 to %d player tracks, and this lists %d", feed.MostTracks, len(ids))
		} else if len(slices.Compact(slices.Sorted(slices.Values(ids)))) < len(ids) {
			d.Errorf(at, "an actor is listed twice among the tracks")
		}
	} else {
		ids = s.likelyTracks(lineups)
	}
	s.feeds.offer.Tracks, s.feeds.tracks = nil, nil
	for _, id := range ids[:min(len(ids), feed.MostTracks)] {
		for i := range s.Roles {
			if s.Roles[i].ID == id {
				s.feeds.offer.Tracks, s.feeds.tracks = append(s.feeds.offer.Tracks, id), append(s.feeds.tracks, i)
				break
			}
		}
	}
}

func (s *Scene) likelyTracks(lineups []feed.Lineup) (ids []string) {
	add := func(id string) {
		if id != "" && len(ids) < feed.MostTracks && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	var named []string
	for _, l := range lineups {
		for _, f := range l.Feeds {
			named = append(named, f.Track)
		}
	}
	named = slices.Compact(slices.Sorted(slices.Values(named)))
	if s.Player >= 0 && s.Player < len(s.Roles) {
		add(s.Roles[s.Player].ID)
	}
	for i := 0; i < len(s.Roles) && len(ids)+len(named) < feed.MostTracks; i++ {
		if r := &s.Roles[i]; r.Kind != nil && (r.Kind.Speed > 0 || r.Boss) && (i == 0 || r.Where("") != s.Roles[i-1].Where("")) {
			add(r.ID)
		}
	}
	for _, id := range named {
		add(id)
	}
	return ids
}

// furnishFeeds makes the HUD of a picture that is not the player's: only what the theatre adds, with no marks on the world.
func (s *Scene) furnishFeeds(layouts hud.Layouts) {
	if s.HUD == nil {
		return
	}
	var added []hud.Placed
	for _, id := range slices.Concat(s.ghostHUDs(), s.spectatorHUDs()) {
		if l := cmp.Or(layouts.Get(id+"."+s.Cell.HUD), layouts.Get(id)); l != nil {
			added = append(added, l.Widgets...)
		}
	}
	bare := *s.HUD
	bare.Widgets = slices.DeleteFunc(added, func(w hud.Placed) bool { return w.Width == 0 })
	s.feeds.hud = &bare
}
