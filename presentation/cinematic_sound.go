package presentation

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

const (
	// cinematicMix is the id of both the music state and the snapshot that hold during a cinematic.
	cinematicMix = "cinematic"
	// cinematicClaim is the name that they are held under.
	cinematicClaim = "the cinematic's mix"
	// usualFadeOut is for a sound or a bark that a cinematic cuts short.
	usualFadeOut = 300 * units.Millisecond
)

// soundContent is a Scene's part of the commentary and the kinds of slow motion.
type soundContent struct {
	slowKinds    content.Table[slowKind]
	commentaries content.Table[commentary]
}

// soundWork is a moment's. It is a plain value.
type soundWork struct {
	heard    heard
	captions []caption // replaced, never written to
	talk     talk
	onAir    span // the show time over which the latest commentary was spoken
	slow     slowing
}

// heard is the cinematic whose sound is in progress. The zero one is none.
type heard struct {
	*sequence.Sequence
	reached units.Time // by playing, as of the last tick
	step    *script.Step
	music   *sequence.Audio // the last change that it made
	before  *audio.Bookmark // the music before the first
}

func (s *Scene) loadSoundTracks(src *content.Source) {
	s.soundContent = soundContent{content.Section[slowKind](src, "slowmos"), content.Section[commentary](src, "commentary")}
	for _, id := range s.Cinematics.IDs {
		c := s.Cinematics.Get(id)
		for i := range c.Audio {
			switch a := &c.Audio[i]; {
			case a.Gives("stinger"):
				a.Stinger = src.Resolve(a.Where("stinger"), "stingers", a.Stinger)
			case a.Music != "":
				if !a.Gives("layers") {
					a.Layers = s.sounds.Layers(a.Music)
				}
				a.Layers = s.sounds.SpellLayers(&src.Decoder, a.Where("layers"), a.Music, a.Layers)
			}
		}
		for _, slow := range c.Slowmo {
			s.checkSlowMotion(&src.Decoder, slow.SlowMotion, slow.Origin)
		}
	}
}

// hushChatter runs before the tick's events, so that none of them speaks over a cinematic that has just begun.
func (m *moment) hushChatter() {
	if p := &m.world.Playback; p.Active() && !p.Sequence.Chatter {
		m.sound.Hush(m.audioNow(), "the cinematic "+p.Sequence.ID, p.Step.Source())
	} else {
		m.sound.Hush(m.audioNow(), "", yamldoc.Pos{})
	}
}

// stepSoundTracks runs after the tick's events and before the sound settles.
func (m *moment) stepSoundTracks() {
	p := &m.world.Playback
	if p.Sequence != nil && p.Began == m.world.Tick {
		if last := m.heard; last.Sequence != nil { // it ended earlier in this tick
			if m.cutShort() == "" {
				m.playTracks(func(t units.Time) bool { return t > last.reached }, last.Duration)
			}
			m.closeSound()
		}
		m.openSound(p)
	}
	if m.heard.Sequence != nil {
		if !p.Jumped {
			m.playTracks(p.Crossed, p.Playhead)
		}
		if m.pauseSound(p.State == engine.Paused); !p.Active() {
			m.closeSound()
		}
	}
	m.stepCaptions()
	m.stepCommentary()
	m.stepSlowMotion()
}

func (m *moment) openSound(p *engine.Playback) {
	m.heard = heard{Sequence: p.Sequence, reached: -1, step: p.Step}
	if p.Sequence.Mix {
		claim := audio.Claim{ID: cinematicMix, Name: cinematicClaim, Cause: "the cinematic " + p.Sequence.ID, Source: p.Step.Source()}
		m.sound.Trip(m.audioNow(), claim)
		m.sound.Snapshot(m.audioNow(), claim)
	}
	m.openCommentary(p.Sequence)
}

func (m *moment) pauseSound(paused bool) {
	m.sound.Pause(m.audioNow(), audio.CinematicLane, paused)
	m.sound.Pause(m.audioNow(), audio.CommentaryLane, paused)
}

// cutShort returns skipped or stopped if that befell the cinematic being heard in this tick, and otherwise "".
func (m *moment) cutShort() string {
	for i := range m.world.Events {
		if e := &m.world.Events[i]; e.Event == "cinematic" && e.ID == m.heard.ID && (e.Result == "skipped" || e.Result == "stopped") {
			return e.Result
		}
	}
	return ""
}

// stopFade returns the fade of a stop step that has just ended the cinematic being heard, or nil if none gave one.
func (m *moment) stopFade() *units.Time {
	for _, d := range m.world.Directions {
		if stop, is := d.Step.Action.(*stopStep); is && stop.Name == m.heard.step.Name && stop.Gives("fade") {
			return &stop.Fade
		}
	}
	return nil
}

// closeSound hands the mix back. What would end by itself rings out, unless the cinematic was cut short.
func (m *moment) closeSound() {
	h, how, fade := &m.heard, m.cutShort(), m.stopFade()
	cause := "the end of " + h.ID
	if how != "" {
		cause = h.ID + " was " + how + ", which"
		m.stopCommentary(cause)
		m.cutSlowMotion(h.Sequence)
	}
	for i := range h.Audio {
		a := &h.Audio[i]
		m.endEntry(a, cause, cmp.Or(fade, a.FadeOut), how == "")
		if how == "skipped" && a.Keep && a.At > h.reached { // the scene goes on to the music that it would have
			m.playEntry(a)
		}
	}
	m.pauseSound(false)
	m.sound.Release(m.audioNow(), cinematicClaim, 0, h.step.Source())
	// If the script has changed the music since, that stands.
	if a := h.music; a != nil && !a.Keep && !m.sound.Scored() && cmp.Or(m.sound.Playing(), a.Music) == a.Music {
		m.sound.Return(m.audioNow(), h.before, cmp.Or(fade, a.FadeOut), a.Where(""))
	}
	*h = heard{}
}

func soundTrackEvents() []trace.Spec {
	return []trace.Spec{
		{
			Event: "subtitle", Help: "A line of a subtitle track was put up. id is its cinematic.",
			Fields: append(trace.Verdict("cinematics", "shown"), trace.FieldSpec{Name: "speaker"}, trace.FieldSpec{Name: "text"}),
		},
		{
			Event: "commentary", Help: "A cinematic began that has a track of commentary, or the track ended.",
			Fields: trace.Verdict("commentary", "played", "locked", "switched_off", "finished", "stopped"),
		},
	}
}

func soundTrackValues() []value {
	return []value{
		idValue("time.slowmo", "slowmos", "The kind of slow motion in progress, until it begins to come back; or none.", func(f Frame) string { return f.now.slow.kindID() }),
		idValue("commentary.id", "commentary", "The track of commentary in progress, or none.", func(f Frame) string { return f.now.talk.id() }),
	}
}
