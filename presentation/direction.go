package presentation

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

// direction is a step that addresses the presentation.
type direction interface {
	script.Action
	direct(m *moment, step *script.Step)
}

func directions() []script.Action {
	return []script.Action{
		&soundStep{}, &barkStep{}, &engineStep{}, &musicStep{}, &scoreStep{}, &stateStep{}, &stingerStep{}, &snapshotStep{},
		&cueStep{}, &qualityStep{}, &slowmoStep{}, &cameraStep{}, &hudStep{}, &labelStep{}, &chartStep{}, &tapStep{}, &stopStep{}, &markStep{},
	}
}

// bindDirections checks what a step's own fields cannot show.
func (s *Scene) bindDirections(src *content.Source) {
	src.Define("marks", "mark")
	src.Define("slowmos", "slow motion", unnamedSlowmo)
	started := startsOf(s.Script.Steps)
	for _, step := range s.Script.Steps {
		switch d := step.Action.(type) {
		case *slowmoStep:
			src.Define("slowmos", "slow motion", step.Name)
		case *markStep:
			src.Define("marks", "mark", d.Name)
		}
		s.bindDirection(&src.Decoder, step, &started)
	}
}

// bindDirection does that for one step, among others that start some things.
func (s *Scene) bindDirection(dec *yamldoc.Decoder, step *script.Step, started *starts) {
	switch d := step.Action.(type) {
	case *slowmoStep:
		s.checkSlowMotion(dec, d.SlowMotion, d.Origin)
	case *musicStep:
		d.bind(dec, s.sounds)
	case *scoreStep:
		d.bind(dec, s)
	case *chartStep:
		d.bind(dec, s.gigs[d.ID])
	case *stingerStep:
		if d.Gives("id") {
			d.ID = dec.Resolve(d.Where("id"), "stingers", d.ID)
		}
	case *stateStep:
		if !started.score {
			dec.Errorf(step.Where(""), "only a score answers to music states; add a step like {at: 0s, do: score}")
		}
	case *stopStep:
		if d.music = started.music[d.Name]; d.Name != "" && !started.stoppable[d.Name] {
			dec.Errorf(d.Where("name"), "%q names nothing that can be heard or seen; to stop an actor, use halt", d.Name)
		}
	}
}

// starts is what some steps start, by the names that they give.
type starts struct {
	stoppable map[string]bool
	music     map[string]string
	score     bool
}

func startsOf(steps []*script.Step) starts {
	s := starts{stoppable: map[string]bool{}, music: map[string]string{}}
	for _, step := range steps {
		s.note(step)
	}
	return s
}

func (s *starts) note(step *script.Step) {
	switch d := step.Action.(type) {
	case *soundStep, *barkStep, *cueStep, *engineStep, *snapshotStep, *chartStep, *stateStep:
		s.stoppable[step.Name] = true
	case *musicStep:
		s.stoppable[step.Name], s.music[step.Name] = true, d.ID
	case *scoreStep:
		s.stoppable[step.Name], s.score = true, true
	default:
		if verb, _ := d.Verb(); verb == "cinematic" {
			s.stoppable[step.Name] = true
		}
	}
}

// place is where a sound or an effect happens.
type place struct {
	yamldoc.Origin
	Pos   stage.Point `key:"pos" help:"Where it happens; on the floor if z is left out."`
	Actor string      `key:"actor" ref:"actors" help:"Who it happens at."`
}

// Check implements yamldoc.Checker.
func (p *place) Check(d *yamldoc.Decoder) {
	if p.Gives("pos") && p.Gives("actor") {
		d.Errorf(p.Where("actor"), "give pos or actor, not both")
	}
}

type stopStep struct {
	yamldoc.Origin
	Name  string     `key:"name,required" ref:"names" help:"The name that a step gave with as."`
	Fade  units.Time `key:"fade" help:"How long it takes: show time for a sound, world time for a cue."`
	music string
}

func (*stopStep) Verb() (name, help string) {
	return "stop", "Ends the sound, bark, engine, music, score, state, snapshot, cue, chart or cinematic that was started under a name."
}

// Stops implements script.Stopper.
func (d *stopStep) Stops() string { return d.Name }

func (d *stopStep) direct(m *moment, step *script.Step) {
	voices := m.sound.Stop(m.audioNow(), d.Name, d.Fade, step.Source()) + m.sound.Release(m.audioNow(), d.Name, d.Fade, step.Source())
	effects := m.effects.Stop(m.world.Tick.Time(), d.Name, d.Fade)
	verdict := trace.Entry{Event: "stop", ID: d.Name, Result: "stopped", Source: step.Source()}
	verdict.Why = fmt.Sprintf("fades out over %v; sounds: %d, effects: %d", d.Fade, voices, effects)
	switch {
	case d.music != "" && d.music == m.sound.Playing():
		m.sound.Music(m.audioNow(), audio.MusicRequest{ID: d.music, Fade: &d.Fade, Source: step.Source()})
		verdict.Why += ", and the music " + d.music
	case m.rhythm.Stop(m.rhythmNow(), d.Name, step.Source()):
		verdict.Why += ", and the chart " + m.rhythm.Chart.ID
	case m.stoppedBy(step) != "":
		verdict.Why += ", and the cinematic " + m.stoppedBy(step)
	case voices+effects == 0:
		verdict.Result, verdict.Why = "nothing_playing", "whatever has that name has ended, or has not begun"
	}
	m.record(verdict)
}

type markStep struct {
	yamldoc.Origin
	Name string `key:"name,required" help:"What the timeline shows, and what --at takes."`
}

func (*markStep) Verb() (name, help string) { return "mark", "Labels a moment." }

// Check implements yamldoc.Checker.
func (d *markStep) Check(dec *yamldoc.Decoder) {
	if !namesAMoment(d.Name) {
		dec.Errorf(d.Where("name"), "--at could not tell the mark %q from a time; use a word", d.Name)
	}
}

func (d *markStep) direct(m *moment, step *script.Step) {
	m.record(trace.Entry{Event: "mark", ID: d.Name, Source: step.Source(), Extra: []trace.Field{{Name: "name", Value: trace.Text(d.Name)}}})
}
