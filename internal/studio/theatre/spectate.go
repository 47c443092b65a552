package theatre

import (
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/units"
)

// spectating is the tab that turns the scene into a spectator's view.
type spectating struct{ session *session.Session }

func (s *spectating) run(p *ui.Page) {
	view := &s.session.View
	delay, on := view.Scene.Spectating()
	p.AddHeading("SPECTATOR")
	if p.Switch(p.Row(), "Watch as a spectator", &on) {
		s.set("spectator", fmt.Sprint(on))
	}
	p.AddNote("A spectator cannot take the controls, audition or draw, and cannot see past the feed.")
	if view.Edge == units.Never {
		return
	}
	delays := []units.Time{0, 5 * units.Second, 10 * units.Second, 30 * units.Second, 60 * units.Second, 120 * units.Second, delay}
	slices.Sort(delays)
	delays = slices.Compact(delays)
	var names []string
	for _, d := range delays {
		names = append(names, fmt.Sprint(d.Seconds(), " s"))
	}
	if chosen := slices.Index(delays, delay); p.Choice(p.Row(), "Delay", names, &chosen) {
		s.set("spectator_delay", delays[chosen].String())
	}
	p.AddHeading("CLOCKS")
	length := units.Never
	if s.session.Survey != nil {
		length = s.session.Survey.Length
	}
	for i, t := range [...]units.Time{view.Edge + delay, view.Edge, view.Frame.Time()} {
		row := p.Row().Pad(ui.Gap, 0)
		p.Label(row, [...]string{"The match", "The feed", "You"}[i], p.Body)
		p.Label(row, ui.Timecode(min(max(t, 0), length)), p.Code.Right())
	}
	if p.AddButton(ui.Button{Label: "Catch up with the feed", Glyph: ui.Play}) {
		s.session.Deck.Seek(view.Edge)
		s.session.Deck.Play()
	}
}

// set loads the scene again under another value of a setting.
func (s *spectating) set(name, value string) {
	s.session.Keeper.Load(func(o *session.Order) {
		others := slices.DeleteFunc(slices.Clone(o.Options.Settings), func(setting string) bool { return strings.HasPrefix(setting, name+"=") })
		o.Options.Settings = append(others, name+"="+value)
	})
}

// dress starts the match once there is a picture to watch it in, and puts up the card until its feed begins.
func (s *spectating) dress(p *easel.Picture) {
	if s.session.Deck.Air(); s.session.View.Edge < 0 {
		p.Frame, p.Resting = p.Frame.Holding(-s.session.View.Edge), false
	}
}
