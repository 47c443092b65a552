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
	onAir    onAir
	slow     slowing
}

// heard is the cinematic whose sound is in progress. The zero one is none.
type heard struct {
	*sequence.Sequence
	began  units.Tick
	step   *script.Step
	music  *sequence.Audio // the last change that it made
	before *audio.Bookmark // the music before the first
}

func (s *Scene) loadSoundTracks(src *content.Source) {
	s.slowKinds = content.Section[slowKind](src, "slowmos")
	s.loadCommentary(src)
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
			s.checkSlowMotion(src, slow.SlowMotion, slow.Origin)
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
		if m.heard.Sequence != nil {
			m.closeSound(m.heard.began+m.heard.Duration.Ticks() > m.world.Tick)
		}
		m.openSound(p)
	}
	if m.heard.Sequence != nil {
		if jumped(p) && p.Active() {
			m.endAudio("a jump of "+p.Sequence.ID, false)
		}
		m.playTracks(p)
		m.pauseSound(p.State == engine.Paused)
		if !p.Active() {
			m.closeSound(jumped(p))
		}
	}
	m.stepCaptions()
	m.stepCommentary()
	m.stepSlowMotion()
}

func (m *moment) openSound(p *engine.Playback) {
	m.heard = heard{Sequence: p.Sequence, began: p.Began, step: p.Step}
	if p.Sequence.Mix {
		claim := audio.Claim{ID: cinematicMix, Name: cinematicClaim, Cause: "the cinematic " + p.Sequence.ID, Source: p.Step.Source()}
		m.sound.Trip(m.audioNow(), claim)
		m.sound.Snapshot(m.audioNow(), claim)
	}
	m.openCommentary(p.Sequence)
}

func (m *moment) playTracks(p *engine.Playback) {
	for i := range p.Sequence.Slowmo {
		if slow := &p.Sequence.Slowmo[i]; p.Crossed(slow.At) {
			m.slowDown(slowRequest{SlowMotion: slow.SlowMotion, source: slow.Where("")})
		}
	}
	for i := range p.Sequence.Audio {
		a := &p.Sequence.Audio[i]
		ends := a.For > 0 && p.Crossed(min(a.At+a.For, p.Sequence.Duration))
		// In the tick that a loop comes round, the end is of the last pass and the start is of the next.
		endsFirst := p.Playhead < a.At+a.For && p.Active()
		if ends && endsFirst {
			m.endEntry(a, "the end of its "+a.For.String(), false)
		}
		if p.Crossed(a.At) {
			m.playEntry(a)
		}
		if ends && !endsFirst {
			m.endEntry(a, "the end of its "+a.For.String(), false)
		}
	}
}

func (m *moment) playEntry(a *sequence.Audio) {
	r := audio.Request{Lane: audio.CinematicLane, Volume: a.Gain.Linear(), Source: a.Where("")}
	if a.FadeIn != nil {
		r.FadeIn = *a.FadeIn
	}
	if actor := m.world.Playing(a.Role); actor != nil {
		r.Actor = actor.ID
	}
	switch {
	case a.Sound != "":
		m.endEntry(a, "the next pass of "+m.heard.ID, true)
		r.ID = a.Sound
		m.play(r)
	case a.Bark != "":
		r.ID = a.Bark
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

func (m *moment) endEntry(a *sequence.Audio, cause string, onlyLoops bool) {
	usual := usualFadeOut
	m.sound.End(m.audioNow(), audio.Ending{Lane: audio.CinematicLane, Entry: a.Where(""), Loops: onlyLoops, Fade: *cmp.Or(a.FadeOut, &usual), Cause: cause})
}

func (m *moment) endAudio(cause string, onlyLoops bool) {
	for i := range m.heard.Audio {
		m.endEntry(&m.heard.Audio[i], cause, onlyLoops)
	}
}

func (m *moment) pauseSound(paused bool) {
	m.sound.Pause(m.audioNow(), audio.CinematicLane, paused)
	m.sound.Pause(m.audioNow(), audio.CommentaryLane, paused)
}

// closeSound hands the mix back. What would end by itself rings out, unless the cinematic was cut short.
func (m *moment) closeSound(cutShort bool) {
	h, cause := m.heard, "the end of "+m.heard.ID
	if cutShort {
		cause = "the early end of " + h.ID
		m.stopCommentary(cause)
		m.cutSlowMotion(h.Sequence)
	}
	m.endAudio(cause, !cutShort)
	m.pauseSound(false)
	m.sound.Release(m.audioNow(), cinematicClaim, 0, h.step.Source())
	// If the script has changed the music since, that stands.
	if a := h.music; a != nil && !a.Keep && !m.sound.Scored() && cmp.Or(m.sound.Playing(), a.Music) == a.Music {
		m.sound.Return(m.audioNow(), h.before, a.FadeOut, a.Where(""))
	}
	m.heard = heard{}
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
	id := func(name, ref, help string, read func(*moment) string) value {
		return value{trace.Reading[Frame]{Name: name, Ref: ref, Help: help, Read: func(f Frame) trace.Value { return trace.Text(cmp.Or(read(f.now), trace.None)) }}, trace.TextType}
	}
	return []value{
		id("time.slowmo", "slowmos", "The kind of slow motion in progress, until it begins to come back; or none.", func(m *moment) string { return m.slow.kindID() }),
		id("commentary.id", "commentary", "The track of commentary in progress, or none.", func(m *moment) string { return m.talk.id() }),
	}
}

func jumped(*engine.Playback) bool { return false } // SCAFFOLD
