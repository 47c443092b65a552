package presentation

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// weatherName is what the weather's effect and sound are stopped by. No step can give it, since names are trimmed.
const weatherName = " weather"

// settleWeather runs the weather's effect through the gate. One that is refused is asked for again each second.
func (m *moment) settleWeather() {
	w, c := m.world, &m.world.Sky
	if c.From == w.Tick {
		m.effects.Stop(w.Tick.Time(), weatherName, (c.To - c.From).Time())
	}
	if c.Now == nil || c.Now.Cue == "" || (w.Tick-c.From)%units.TicksPerSecond != 0 || m.effects.Running(weatherName) {
		return
	}
	m.spawn(vfx.Request{
		ID: c.Now.Cue, Name: weatherName, Anchor: vfx.Anchor{View: true}, FadeIn: max(c.To-w.Tick, 0).Time(), Sparse: 1 - c.Now.Strength().Float(),
		For: (m.scene.End - w.Tick).Time() + units.Second*10, Source: c.Now.Where("cue"),
	})
}

// hearWeather fades from the last weather's sound to that of the one which is coming, if the sky has just changed
// and that has not been done.
func (m *moment) hearWeather(step yamldoc.Pos) {
	c := &m.world.Sky
	if c.From != m.world.Tick || m.skyHeard == m.world.Tick+1 {
		return
	}
	m.skyHeard = m.world.Tick + 1
	fade := (c.To - c.From).Time()
	m.sound.Stop(m.audioNow(), weatherName, fade, step)
	if c.Now != nil && c.Now.Sound != "" {
		m.play(audio.Request{ID: c.Now.Sound, Name: weatherName, Volume: c.Now.Strength().Float(), FadeIn: fade, Source: c.Now.Where("sound")})
	}
}

// view returns the place that weather falls round: ahead of the camera, as far as makes the picture 8 m wide.
// It is aimed level, to above what the camera looks at, so that `way: 1` keeps what is on the ground in a high camera's view.
func (m *moment) view() vfx.Place {
	const halfWidth = 4
	c := m.camera()
	ahead := c.Frame().X
	pos := c.Pos.Along(ahead, halfWidth/float32(math.Tan(float64(c.FOV)/2)))
	floor := m.scene.Stage.Under(c.Focus.World().Raised(-units.Metre / 2)).Top
	aim := geom.Direction(c.Heading, 0)
	aim = aim.Mul(max(c.Focus.Sub(pos).Dot(aim), 1))
	return vfx.Place{Pos: geom.V(pos.X, pos.Y, max(pos.Z, float32(floor.Float()))).World(), Aim: aim.World(), Floor: floor}
}

func weatherValues() []value {
	id := func(f Frame) trace.Value {
		if now := f.now.world.Sky.Now; now != nil {
			return trace.Text(now.ID)
		}
		return trace.Text("")
	}
	visibility := func(f Frame) float64 { return (units.One - f.now.world.Climate.Murk).Float() }
	strength := func(f Frame) float64 { return f.now.world.Sky.Now.Strength().Float() }
	return []value{
		{trace.Reading[Frame]{Name: "weather.id", Help: "The weather that holds or is coming; empty for clear air.", Ref: "weathers", Read: id}, trace.TextType},
		numberValue("weather.strength", "How hard that comes down: 1, unless a trigger asked for less, and 0 for clear air.", strength),
		numberValue("weather.visibility", "What multiplies how far everyone sees.", visibility),
	}
}
