package presentation

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// longestSponsor is how long a sponsor's caption may be up.
const longestSponsor = 15 * Second

// spectatorPlan is the part of a theatre that gives a spectator's view.
type spectatorPlan struct {
	Spectator *broadcast `key:"spectator" help:"Makes it a spectator's view, unless the setting spectator is false."`
}

type broadcast struct {
	yamldoc.Origin
	Delay       Time              `key:"delay" default:"30s" range:"0s..600s" help:"How far behind the match it is."`
	Teams       map[string]string `key:"teams" help:"What each team is called, by its id."`
	LowerThirds []lowerThird      `key:"lower_thirds" help:"Timed captions, which stand in for the card of the followed player."`
	Sponsors    []sponsor         `key:"sponsors" help:"Sponsors' captions."`
}

type strap struct {
	yamldoc.Origin
	At    Time   `key:"at,required" help:"When it comes up, in world time."`
	For   Time   `key:"for" default:"5s" range:"1s..600s" help:"How long it stays, in show time. A sponsor's goes after 15 s, whatever this says."`
	Title string `key:"title,required" help:"Its first line; for a sponsor, the name."`
	Text  string `key:"text" help:"Its second line."`
}

type lowerThird struct{ strap }

type sponsor struct {
	strap
	Approved bool `key:"approved" help:"Whether it has been cleared to show. If not, it is refused."`
}

type spectatorSettings struct {
	Spectator      bool `key:"spectator" flag:"" help:"Whether it is watched as a spectator: read-only, behind the match, and with a broadcast's HUD."`
	SpectatorDelay Time `key:"spectator_delay" default:"30s" range:"0s..600s" help:"How far behind the match a spectator is. If given, it wins over the theatre's delay."`
}

func (s *Scene) loadSpectator(src *content.Source) {
	b := s.theatre.Spectator
	if b == nil {
		return
	}
	check := func(c *strap) {
		if s.checkReached(src, c.At, c.Where("at")); c.Gives("title") && strings.TrimSpace(c.Title) == "" {
			src.Errorf(c.Where("title"), "a caption needs a title")
		}
	}
	for i := range b.LowerThirds {
		check(&b.LowerThirds[i].strap)
	}
	for i := range b.Sponsors {
		check(&b.Sponsors[i].strap)
	}
	var teams []string
	for i := range s.Roles {
		teams = append(teams, s.Roles[i].Team)
	}
	teams = slices.Compact(slices.Sorted(slices.Values(teams)))
	for _, team := range slices.Sorted(maps.Keys(b.Teams)) {
		if !slices.Contains(teams, team) && !src.Lacking() {
			src.Errorf(b.Where("teams"), "no actor is of the team %q; %s", team, src.Suggest(team, teams))
		}
	}
}

// Spectating reports whether the scene is watched as a spectator, and if so how far behind the match.
func (s *Scene) Spectating() (delay Time, is bool) {
	b := s.theatre.Spectator
	switch {
	case !s.Settings.Spectator && (b == nil || s.given.Get("spectator") != nil):
		return 0, false
	case b == nil || s.given.Get("spectator_delay") != nil:
		return s.Settings.SpectatorDelay, true
	}
	return b.Delay, true
}

// ReadOnly returns why no input can be given to a Show of the scene, or nil.
func (s *Scene) ReadOnly() error {
	if _, is := s.Spectating(); is {
		return errors.New("a spectator's view is read-only")
	}
	return nil
}

// spectatorHUDs names the additions to the HUD that the scene needs for it. Clips bring their own.
func (s *Scene) spectatorHUDs() []string {
	if _, is := s.Spectating(); !is || s.edit != nil {
		return nil
	}
	return []string{"spectator"}
}

// reseat gives a copy of a scene the HUD that its own settings ask for.
func (s *Scene) reseat(original *Scene) {
	if !slices.Equal(s.spectatorHUDs(), original.spectatorHUDs()) {
		layouts := hud.Load(s.source)
		s.HUD = layouts.Get(s.Cell.HUD)
		s.furnish(layouts)
	}
}

// Holding returns the same Frame for a spectator whose feed begins after a wait. A card stands in for its picture.
func (f Frame) Holding(wait Time) Frame {
	f.wait = wait
	return f
}

// Wait returns what Holding was given, or 0.
func (f Frame) Wait() Time { return f.wait }

func spectatorEvents() []trace.Spec {
	return []trace.Spec{
		{Event: "lower_third", Help: "A spectator's timed caption came up. id is its title.", Fields: trace.Verdict("", "shown")},
		{Event: "sponsor", Help: "A sponsor's caption was due. id is its title.", Fields: trace.Verdict("", "shown", "cut_short", "not_approved", "already_showing")},
	}
}

// stepBroadcast keeps a spectator's HUD up with the match, once the camera has moved.
func (m *moment) stepBroadcast() {
	delay, is := m.scene.Spectating()
	if !is {
		return
	}
	air, plan := &m.hud.Broadcast, m.scene.theatre.Spectator
	if plan == nil {
		plan = &broadcast{}
	}
	air.Delay = delay
	air.Update(m.world, m.time(), m.frame().Camera().Subject, plan.Teams)
	for i := range plan.LowerThirds {
		if c := &plan.LowerThirds[i].strap; c.At.Ticks() == m.world.Tick {
			was := air.Third
			if air.Third = c.from(m.time(), c.For); was.Title != "" {
				air.Third.From = was.From // the plate is open already
			}
			m.record(c.verdict("lower_third", "shown", fmt.Sprint("it is up for ", c.For)))
		}
	}
	for i := range plan.Sponsors {
		if c := &plan.Sponsors[i]; c.At.Ticks() == m.world.Tick {
			result, why := c.air(&air.Sponsor, m.time())
			m.record(c.verdict("sponsor", result, why))
		}
	}
}

// air puts the caption up in place of the last, if it may be.
func (c *sponsor) air(up *hud.Strap, now units.Time) (result, why string) {
	switch {
	case !c.Approved:
		return "not_approved", "it is not flagged approved"
	case up.Title != "":
		return "already_showing", fmt.Sprintf("%s is up for another %v", up.Title, up.Until-now)
	}
	if *up = c.from(now, min(c.For, longestSponsor)); c.For > longestSponsor {
		return "cut_short", fmt.Sprintf("it asks for %v, and a sponsor may have %v at most", c.For, longestSponsor)
	}
	return "shown", fmt.Sprintf("it is approved, and is up for %v of the %v allowed", c.For, longestSponsor)
}

func (c *strap) from(now, length Time) hud.Strap {
	return hud.Strap{Title: strings.TrimSpace(c.Title), Detail: c.Text, From: now, Until: now + length}
}

func (c *strap) verdict(event, result, why string) trace.Entry {
	return trace.Entry{Event: event, ID: c.Title, Result: result, Why: why, Source: c.Where("")}
}
