package engine

import (
	"cmp"
	"iter"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Weather is an entry of the weathers section: how far anyone sees in it, and how it looks.
type Weather struct {
	content.Entry
	Visibility units.Milli `key:"visibility" default:"1" range:"0..1" help:"Multiplies how far every actor sees, anywhere on the stage."`
	Every      units.Time  `key:"every" range:"0s..7200s" help:"The time from one gust to the next, give or take a quarter; none if left out."`
	Far        [2]units.MM `key:"far" default:"[3, 8]" range:"0..500" help:"How far ahead of the player a gust comes, in metres."`

	Cue   string      `key:"cue" ref:"cues" help:"An effect that runs in front of the camera for as long as it lasts."`
	Sound string      `key:"sound" ref:"sounds" help:"A sound, usually a loop, that fades in and out with it."`
	Gust  string      `key:"gust" ref:"cues" help:"The effect of a gust."`
	Fog   units.MM    `key:"fog" hash:"-" range:"0..2000" help:"The metres at which it hides two thirds of a thing; the look's if left out."`
	Color units.Color `key:"color" default:"#00000000" help:"The colour of its air by day; alpha is how much of the sky that hides."`
	Light units.Milli `key:"light" hash:"-" default:"1" range:"0.1..4" help:"Multiplies the brightness of the picture. The light gauge and guards do not count it."`

	slack units.Milli // how far it falls short of full strength
}

// Climate is the weather over the stage.
type Climate struct {
	Now      *Weather    // nil for clear air
	From, To units.Tick  // of the change to it
	Murk     units.Milli // the share of sight that is lost, in this tick

	murkBefore units.Milli
	gustAt     units.Tick
	before     []portion `hash:"-"` // what the air was made of at From; replaced, never written to
}

// portion is a weather's part of the air.
type portion struct {
	weather *Weather
	share   units.Milli
}

// Before yields the weathers that the change began from, with nil for clear air, and their shares, which add up to 1.
// There are several if it cut into another change.
func (c *Climate) Before() iter.Seq2[*Weather, units.Milli] {
	return func(yield func(*Weather, units.Milli) bool) {
		for _, p := range c.before {
			if !yield(p.weather, p.share) {
				return
			}
		}
	}
}

// blend returns what the air is made of at a tick.
func (c *Climate) blend(now units.Tick) (all []portion) {
	rest := units.One
	for _, p := range c.before {
		if now >= c.To || p.weather == c.Now {
			continue
		}
		if p.share = units.Milli(int64(p.share) * int64(c.To-now) / int64(c.To-c.From)); p.share > 0 {
			all, rest = append(all, p), rest-p.share
		}
	}
	return append(all, portion{c.Now, rest})
}

func climate() family {
	return family{
		verbs: []script.Action{&weatherVerb{}},
		events: []trace.Spec{
			event("weather", "The weather began to change. id is the new one, or the one that clears.", refField("id", "weathers"), wordField("result", "started", "cleared"), numberField("visibility")),
			event("gust", "The weather flared up near the player, as with a flurry or lightning.", refField("id", "weathers")),
		},
		load: func(src *content.Source, s *Scene) { s.Weathers = content.Section[Weather](src, "weathers") },
		tick: (*World).gust,
	}
}

// InWeather returns how far someone sees now, who sees a distance in clear air.
func (w *World) InWeather(sight units.MM) units.MM { return sight.Scale(units.One - w.Climate.Murk) }

// visibility is 1 for clear air.
func (v *Weather) visibility() units.Milli {
	if v == nil {
		return units.One
	}
	return v.Visibility
}

// settle works out the murk of a tick.
func (c *Climate) settle(now units.Tick) {
	if c.Murk = units.One - c.Now.visibility(); now < c.To {
		c.Murk = c.murkBefore + units.Milli(int64(c.Murk-c.murkBefore)*int64(now-c.From)/int64(c.To-c.From))
	}
}

func (w *World) gust() {
	c := &w.Climate
	if c.Now == nil || c.Now.Every == 0 || w.Tick < c.gustAt {
		return
	}
	luck, every := seed.Seed(w.Scene.Seed).Named("gust").With(int(w.Tick)), max(c.Now.Every.Ticks(), 1)
	c.gustAt = w.Tick + every - every/4 + units.Tick(luck.Below(int(every/2)+1))
	var near units.Vec
	var facing units.Angle
	if p := w.Player(); p != nil {
		near, facing = p.Pos, p.Facing
	}
	const within = 25 * units.Degree // of straight ahead
	far := c.Now.Far[0] + (c.Now.Far[1] - c.Now.Far[0]).Scale(units.Milli(luck.With(0).Below(1001)))
	at := near.Add((facing - within + units.Angle(luck.With(1).Below(int(2*within)))).Reach(far))
	w.emit(trace.Entry{Event: "gust", ID: c.Now.ID, At: at})
}

type weatherVerb struct {
	ID   string     `key:"id" ref:"weathers" help:"Which weather; clear air if left out."`
	Fade units.Time `key:"fade" default:"2s" range:"0s..7200s" help:"The world time over which it comes."`
}

func (*weatherVerb) Verb() (name, help string) {
	return "weather", "Changes the weather, and with it how far everyone sees."
}

func (v *weatherVerb) apply(w *World, step *script.Step) {
	w.changeWeather(w.Scene.Weathers.Get(v.ID), v.Fade, step.Source())
}

func (w *World) changeWeather(next *Weather, fade units.Time, source yamldoc.Pos) {
	was := w.Climate.Now
	if w.Sky.change(next, w.Tick, fade); next == was {
		return
	}
	e := trace.Entry{Event: "weather", ID: cmp.Or(next, was).ID, Result: "started", Source: source}
	if next == nil {
		e.Result = "cleared"
	}
	e.Extra = []trace.Field{{Name: "visibility", Value: trace.Number(next.visibility().Float())}}
	w.Climate.change(next, w.Tick, fade)
	w.emit(e)
}

func (c *Climate) change(next *Weather, now units.Tick, fade units.Time) {
	if next != c.Now {
		*c = Climate{Now: next, From: now, To: now + fade.Ticks(), murkBefore: c.Murk, before: c.blend(now)}
		c.gustAt = c.To
		c.settle(now)
	}
}

// Strength returns how hard it comes down, from 0 for clear air to 1.
func (v *Weather) Strength() units.Milli {
	if v == nil {
		return 0
	}
	return units.One - v.slack
}

// at returns the weather at a strength above 0.
func (v *Weather) at(strength units.Milli) *Weather {
	if strength == units.One {
		return v
	}
	weak := *v
	eased := func(m units.Milli) units.Milli { return units.One + (m-units.One)*strength/units.One }
	weak.slack, weak.Visibility, weak.Light = units.One-strength, eased(v.Visibility), eased(v.Light)
	weak.Fog, weak.Color.A = units.MM(min(int64(v.Fog)*int64(units.One)/int64(strength), 1<<30)), v.Color.A*float32(strength.Float())
	return &weak
}

// Forecast lists the weathers that the script can bring.
func (s *Scene) Forecast() (all []*Weather) {
	for _, step := range s.Script.Steps {
		if v, ok := step.Action.(*weatherVerb); ok && v.ID != "" {
			all = append(all, s.Weathers.Get(v.ID))
		}
	}
	for _, c := range s.billed {
		for i := range c.Events {
			if t := &c.Events[i]; t.Event == sequence.Rain && t.Strength() > 0 {
				all = append(all, s.showers[t.Strength()])
			}
		}
	}
	return all
}
