package presentation

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/captions"
	"github.com/v4preview/v4preview/internal/race"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
	"github.com/v4preview/v4preview/presentation/internal/rigs"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// moment is the whole of a show at one tick. A clone is a checkpoint.
type moment struct {
	scene    *Scene
	world    *engine.World
	clock    cinema.Clock
	past     pastClocks
	slowedBy *trace.Entry // the start of the slow motion in progress, if any
	sound    audio.State
	effects  vfx.State
	elements elementState
	skyHeard units.Tick // the tick after the last change of weather was heard
	operator cinema.Operator
	crew     cinema.Crew
	marks    rigs.Marks
	finishWork
	soundWork
	board     captions.Board
	calm      calmed
	simulated *engine.World // the one that is stepped, if world is only a view of it
	hud       hud.Model
	pins      hud.Pins
	labels    []label   // replaced, never written to
	windUps   []windUp  // likewise
	delayed   []delayed // reactions, in the order of their events
	rhythm    rhythm.State
	run       race.Standing
	gig       *gig // of the latest chart
	played    bool // a player has the controls, with an actor or without
	unseen    bool // it is only listened to, so it keeps no HUD or log

	log   []trace.Entry     // this tick's
	asked map[seed.Seed]int // how often each thing was asked for in this tick
}

// begin returns the scene at tick 0.
func (s *Scene) begin() *moment { return s.beginWith(s.take) }

// beginWith is begin under another take.
func (s *Scene) beginWith(t replay.Take) *moment {
	m := &moment{scene: s, world: engine.NewWorld(s.Scene), sound: audio.NewState(s.sounds, s.Settings.Settings), effects: vfx.NewState(s.effects, s.Settings.Quality, s.Settings.HighContrast)}
	m.hud.Inks, m.hud.Steady = s.elements.inks, s.Settings.LessFlash
	m.sound.UseReverb(s.Plan.Reverb)
	m.beginCamera()
	m.step(t)
	return m
}

func (m *moment) clone() *moment {
	c := *m
	c.world, c.sound, c.effects, c.hud = cmp.Or(m.simulated, m.world).Clone(), m.sound.Clone(), m.effects.Clone(), m.hud.Clone()
	if m.simulated != nil {
		c.simulated, c.world = c.world, c.world.Through(m.world.Playback)
	}
	c.delayed = slices.Clone(m.delayed)
	return &c
}

// time returns the show time of the tick.
func (m *moment) time() Time { return m.clock.ShowTime(m.world.Tick.Time()) }

// until returns the show time of the next tick, or of the last if there is no other.
func (m *moment) until() Time { return m.clock.ShowTime(min(m.world.Tick+1, m.scene.End).Time()) }

// step runs the next tick of the world, and then decides what is seen and heard of it.
func (m *moment) step(t replay.Take) {
	w := cmp.Or(m.simulated, m.world)
	m.world, m.simulated = w, nil
	w.StepWith(t.At(w.Tick + 1))
	m.log, m.asked, m.played = nil, nil, t.At(w.Tick).Mode != ""
	m.sound.Expire(m.audioNow())
	m.effects.Expire(w.Tick.Time())
	m.expireSlowMotion()
	m.hushChatter()
	if w.Hands.Mode != "" && w.Hands.Was.Mode == "" {
		m.operator.Yield(m.scene.rigs.Get(m.scene.Cell.Camera), w, m.time())
	}

	next := 0
	for _, d := range w.Directions {
		for ; next < d.After; next++ {
			m.react(&w.Events[next])
		}
		d.Step.Action.(direction).direct(m, d.Step)
	}
	for ; next < len(w.Events); next++ {
		m.react(&w.Events[next])
	}
	m.reactLate()
	m.tellOfAssists()
	m.hearWeather(yamldoc.Pos{})                     // a cosmetic change has no event
	if key, pressed := t.SwitchAt(w.Tick); pressed { // after the script, so that it wins
		m.record(m.effects.SetTier(key.Tier, key.Source))
	}

	m.stepRace()
	m.stepSoundTracks()
	m.stepRhythm(t.TapsAt(w.Tick))
	m.logClips()
	m.stepTracks()
	m.shootAgain()
	w = m.world
	stage := ears{w, &m.operator}
	m.drive(stage)
	m.sound.Settle(m.audioNow(), stage)
	m.operator.Step(w, m.time())
	m.stepCamera()
	m.stepFinishing()
	m.settleEffects() // after the camera, which carries what is in its subject's hands
	m.effects.Tally(w.Tick.Time())
	if !m.unseen {
		m.marks.Step(w, m.scene.feeds.tracks, m.operator.Camera())
		m.past = m.past.noting(w.Tick, m.clock)
		m.stepBroadcast()
		m.captionSounds()
		m.stepCalm()
		m.hud.Update(w, m.time(), m.subtitles())
		m.hud.Perform(&m.rhythm, m.time())
		m.hud.Follow(m.layout(), m.pins, m.time())
	}
	if w.Ended() {
		m.record(trace.Entry{Event: "end", Extra: []trace.Field{{Name: "hash", Value: trace.Text(w.Hash())}}})
	}
}

// frame returns the Frame at the start of the tick, with no next one to move toward.
func (m *moment) frame() Frame { return Frame{now: m, next: m, time: m.time()} }

// shown returns the HUD with its pins.
func (m *moment) shown() *hud.Model { return m.pins.Over(&m.hud) }

func (m *moment) record(e trace.Entry) {
	if m.unseen {
		return
	}
	e.Tick, e.Time = m.world.Tick, m.time()
	m.log = append(m.log, e)
}

func (m *moment) audioNow() audio.Now {
	return audio.Now{Tick: m.world.Tick, Clock: m.clock, Log: m.record}
}

// luck seeds a sound or an effect from what, when and where it is, so that adding one changes no other.
func (m *moment) luck(id string, at units.Vec) seed.Seed {
	identity := seed.Seed(m.scene.Seed).Named(id).With(int(m.world.Tick)).With(int(at.X)).With(int(at.Y)).With(int(at.Z))
	if m.asked == nil {
		m.asked = map[seed.Seed]int{}
	}
	m.asked[identity]++
	return identity.With(m.asked[identity])
}

func (m *moment) play(r audio.Request) {
	r.Seed, r.Distance = m.luck(r.ID, r.Pos), m.distance(r)
	m.sound.Sound(m.audioNow(), r)
}

// distance returns how far from the listener a sound would start.
func (m *moment) distance(r audio.Request) units.MM {
	if a := m.world.Actor(r.Actor); a != nil {
		r.Pos = a.Pos
	} else if !r.Placed {
		return 0
	}
	listener, _ := ears{m.world, &m.operator}.Listener()
	return r.Pos.Sub(listener).Length()
}
