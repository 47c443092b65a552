package presentation

import (
	"math"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

// gig is a chart that the script starts, with what takes the place of the cell's own while it shows.
type gig struct {
	chart    *rhythm.Chart
	layout   *hud.Layout
	controls *controls.Scheme
}

// loadCharts checks every chart, and readies it for a step.
func (s *Scene) loadCharts(src *content.Source, layouts hud.Layouts, schemes content.Table[controls.Scheme]) {
	charts := rhythm.Load(src)
	s.gigs = map[string]gig{}
	for _, id := range charts.IDs {
		c := charts.Get(id)
		s.gigs[id] = gig{c, layouts.Get(c.HUD), schemes.Get(c.Controls)}
	}
}

type chartStep struct {
	ID      string              `key:"id,required" ref:"charts" help:"Which chart."`
	Perform *rhythm.Performance `key:"perform" help:"Has the script tap every note; {} plays them all on time."`
	gig
}

func (*chartStep) Verb() (name, help string) {
	return "chart", "Starts a chart of the rhythm mode with its song, its HUD and its keys."
}

// bind gives the step its chart, which is none if its id was in error.
func (d *chartStep) bind(dec *yamldoc.Decoder, g gig) {
	if d.gig = g; g.controls != nil && !g.controls.HasLanes() {
		dec.Errorf(g.chart.Where("controls"), "the control scheme %q has no keys for the lanes; give it actions like lane1: D", g.chart.Controls)
	}
	if g.chart != nil && d.Perform != nil {
		d.Perform.Fit(dec, g.chart)
	}
}

func (d *chartStep) direct(m *moment, step *script.Step) {
	busy := m.rhythm.Phase == rhythm.Playing
	if m.rhythm.Begin(m.rhythmNow(), d.chart, step.Name, step.Source()); busy {
		return
	}
	if m.gig = &d.gig; d.Perform != nil {
		m.rhythm.Perform(d.Perform, seed.Seed(m.scene.Seed).Named(d.ID), step.Source())
	}
}

type tapStep struct {
	Lane int `key:"lane" range:"1..4" help:"Which lane, from the left; that of the nearest note if left out."`
}

func (*tapStep) Verb() (name, help string) {
	return "tap", "Taps a lane of the chart that is playing. It is judged at the time written, not at the nearest tick."
}

func (d *tapStep) direct(m *moment, step *script.Step) {
	tick, written := m.world.Tick.Time(), step.At
	switch {
	case step.When != nil:
		written = tick + step.After - step.After.Ticks().Time()
	case step.Every > 0:
		repeat := max(math.Round(float64(tick-step.At)/float64(step.Every)), 0)
		written += step.Every * Time(repeat)
	}
	m.rhythm.Tap(m.rhythmNow(), rhythm.Tap{Lane: d.Lane, At: m.clock.ShowTime(written), Scripted: true, Source: step.Source()})
}

func (m *moment) rhythmNow() rhythm.Now {
	return rhythm.Now{
		Time: m.time(), Latency: m.scene.Settings.TapLatency, Played: m.played, Log: m.record,
		Play: func(sound, name string, source yamldoc.Pos) {
			m.play(audio.Request{ID: sound, Name: name, Volume: 1, Source: source})
		},
	}
}

// stepRhythm judges a player's taps, after the script's steps.
func (m *moment) stepRhythm(taps []replay.Tap) {
	if m.rhythm.Phase == rhythm.Idle && len(taps) == 0 {
		return
	}
	now := m.rhythmNow()
	for _, t := range taps {
		m.rhythm.Tap(now, rhythm.Tap{Lane: t.Lane, At: min(t.Heard, now.Time)})
	}
	m.rhythm.Step(now)
}

// layout returns the HUD that is showing.
func (m *moment) layout() *hud.Layout {
	if m.rhythm.Phase != rhythm.Idle {
		return m.gig.layout
	}
	return m.scene.HUD
}

// Layout returns the HUD that is showing: a chart's, or else the cell's.
func (f Frame) Layout() *hud.Layout { return f.now.layout() }

// Controls returns the keys that apply: a chart's, or else the cell's, which may be nil.
// Under the setting hands, they are the scheme for that hand if there is one.
func (f Frame) Controls() *controls.Scheme {
	scheme := f.now.scene.Controls
	if f.now.rhythm.Phase != rhythm.Idle {
		scheme = f.now.gig.controls
	}
	return scheme.For(f.now.scene.Settings.Hands, f.now.scene.schemes)
}

// hands returns those that its Controls are for.
func (f Frame) hands() access.Hand {
	if scheme := f.Controls(); scheme != nil {
		return scheme.Hand
	}
	return access.BothHands
}
