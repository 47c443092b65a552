package presentation

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

// playTracks starts and ends what the playhead has crossed on its way to where it is.
func (m *moment) playTracks(crossed func(units.Time) bool, playhead units.Time) {
	h := &m.heard
	for i := range h.Slowmo {
		if slow := &h.Slowmo[i]; crossed(slow.At) {
			m.slowDown(slowRequest{SlowMotion: slow.SlowMotion, source: slow.Where("")})
		}
	}
	for i := range h.Audio {
		a := &h.Audio[i]
		end := min(a.At+a.For, h.Duration)
		ends := a.For > 0 && crossed(end)
		lapped := playhead < end // so the end was of the last pass, and any start is of this one
		if ends && lapped {
			m.endEntry(a, "the end of its "+a.For.String(), a.FadeOut, false)
		}
		if crossed(a.At) {
			m.playEntry(a)
		}
		if ends && !lapped {
			m.endEntry(a, "the end of its "+a.For.String(), a.FadeOut, false)
		}
	}
	h.reached = playhead
}

func (m *moment) playEntry(a *sequence.Audio) {
	r := audio.Request{ID: cmp.Or(a.Sound, a.Bark), Lane: audio.CinematicLane, Volume: a.Gain.Linear(), Source: a.Where("")}
	if a.FadeIn != nil {
		r.FadeIn = *a.FadeIn
	}
	if actor := m.world.Playing(a.Role); actor != nil {
		r.Actor = actor.ID
	}
	switch {
	case a.Sound != "":
		m.endEntry(a, "the next pass of "+m.heard.ID, a.FadeOut, true)
		m.play(r)
	case a.Bark != "":
		m.bark(r)
	case a.Stinger != "":
		m.sound.Stinger(m.audioNow(), a.Stinger, r.Source)
	default:
		if m.heard.music = a; m.heard.before == nil {
			m.heard.before = m.sound.Bookmark()
		}
		m.sound.Music(m.audioNow(), audio.MusicRequest{ID: a.Music, Layers: a.Layers, Fade: a.FadeIn, Source: r.Source})
	}
}

// endEntry fades out the voices of an entry. fade is nil for the usual one.
func (m *moment) endEntry(a *sequence.Audio, cause string, fade *units.Time, onlyLoops bool) {
	e := audio.Ending{Lane: audio.CinematicLane, Entry: a.Where(""), Loops: onlyLoops, Fade: usualFadeOut, Cause: cause}
	if fade != nil {
		e.Fade = *fade
	}
	m.sound.End(m.audioNow(), e)
}
