package audio

import (
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// Lookahead is how much later than its show time a sample leaves the Mixer: the limiter's delay.
const Lookahead units.Time = mixer.Delay

// Mixer turns settled States into 48 kHz interleaved stereo. It remembers only what its filters and limiter
// have heard. It is for one goroutine at a time.
type Mixer struct {
	buses   [busCount]mixer.Bus
	space   space
	master  mixer.Stereo
	reader  *mixer.Reader
	limiter *mixer.Limiter
	stems   []stem // nil unless they are kept
	monitor monitor
	gauge   gauge
	fold    mixer.Fold
}

// Kernel names the form of the inner loops that this processor runs: AVX2 or portable.
func Kernel() string { return mixer.Kernel() }

// NewMixer returns a Mixer that has heard only silence.
func NewMixer() *Mixer { return &Mixer{reader: mixer.NewReader(), limiter: mixer.NewLimiter()} }

// Reset forgets all that was mixed. Call it after a seek, and drop the next Lookahead frames.
func (m *Mixer) Reset() {
	m.buses = [busCount]mixer.Bus{}
	m.space.reset()
	m.limiter.Reset()
	m.fold = mixer.Fold{}
	clear(m.stems)
	m.monitor.left, m.monitor.running, m.gauge.tally = 0, false, tally{}
}

// stretch is a length of time, on both clocks.
type stretch struct {
	start, end           units.Time
	worldStart, worldEnd float64
}

// Append mixes from a show time within the State's tick to the end of that tick, and appends as many frames,
// which lag by Lookahead. It allocates nothing if dst has room and the Library is preloaded.
func (m *Mixer) Append(dst []float32, s *State, clock cinema.Clock, from units.Time) []float32 {
	for from = max(from, clock.ShowTime(s.tick.Time())); from < clock.ShowTime((s.tick + 1).Time()); {
		dst, from = m.AppendBlock(dst, s, clock, from)
	}
	return dst
}

// AppendBlock is Append for the next few milliseconds only, however long slow motion makes the tick.
// It also returns the show time to go on from.
func (m *Mixer) AppendBlock(dst []float32, s *State, clock cinema.Clock, from units.Time) ([]float32, units.Time) {
	tick, block := s.blockAt(clock, from)
	block.worldStart, block.worldEnd = clock.WorldTime(block.start), clock.WorldTime(block.end)
	for i := range s.voices {
		if v := &s.voices[i]; !s.muted[v.bus] {
			m.addVoice(v, &tick, &block)
		}
	}
	if !s.muted[musicBus] { // and so is never decoded
		for i := range s.stacks {
			m.addStack(&s.stacks[i], &block)
		}
		for i := range s.stings {
			m.addSting(&s.stings[i], &block)
		}
	}
	m.sumBuses(s, &block, clock.Dilation(block.start))
	if s.settings.Mono {
		m.foldToMono(int(from-block.start), int(block.end-block.start))
	}
	out := m.output(dst, int(from-block.start), int(block.end-block.start))
	if m.monitor.advance(block.end - block.start); m.gauge.on {
		m.gauge.finish(&block, out[len(dst):], m.limiter)
	}
	return out, block.end
}

// blockAt returns the show times of the settled tick, and of its block that holds a time.
// Blocks lie on one grid wherever mixing begins, so that a seek meets the same gains as playing through.
func (s *State) blockAt(clock cinema.Clock, at units.Time) (tick, block stretch) {
	tick = stretch{start: clock.ShowTime(s.tick.Time()), end: clock.ShowTime((s.tick + 1).Time())}
	line := at - at%mixer.Block
	return tick, stretch{start: max(line, tick.start), end: min(line+mixer.Block, tick.end)}
}

// Flush appends the last Lookahead frames of a show.
func (m *Mixer) Flush(dst []float32) []float32 {
	for left := mixer.Delay; left > 0; left -= mixer.Block {
		dst = m.output(dst, 0, min(left, mixer.Block))
	}
	return dst
}

// addStack cuts the block wherever a layer's ramp turns, so that a change lands on its very sample.
func (m *Mixer) addStack(k *stack, block *stretch) {
	for i, f := range k.faders {
		for t := max(block.start, k.start); t < block.end; {
			end, volume := min(block.end, f.corner(t)), f.ramp(t).smooth()
			if from, to := volume.at(t), volume.at(end); from != 0 || to != 0 {
				m.buses[musicBus].Add(m.reader, &mixer.Span{
					Clip: k.music.recordings[i].clip(), Loop: true, Offset: int(t - block.start), Frames: int(end - t),
					Pos: float64(t - k.start), Step: 1,
					From: mixer.Level(from * k.music.level), To: mixer.Level(to * k.music.level),
				})
			}
			t = end
		}
	}
}

func (m *Mixer) addSting(g *sting, block *stretch) {
	if from, to := max(block.start, g.start), min(block.end, g.end()); from < to {
		level := mixer.Level(g.Gain.Linear())
		m.buses[musicBus].Add(m.reader, &mixer.Span{
			Clip: g.recording.clip(), Offset: int(from - block.start), Frames: int(to - from),
			Pos: float64(from - g.start), Step: 1, From: level, To: level,
		})
	}
}

func (m *Mixer) sumBuses(s *State, block *stretch, dilation float64) {
	frames := int(block.end - block.start)
	from, to := m.monitor.gains(s, block.start, 0), m.monitor.gains(s, block.end, block.end-block.start)
	for b := range busCount {
		speed := 1.0
		if b.slows() {
			speed = dilation
		}
		m.space.finish(b, &m.buses[b], frames, slowCutoff(speed), from[b], to[b])
		m.gauge.drain(b, &m.buses[b], m.outlet(int(b)), frames, slowCutoff(speed), from[b], to[b])
	}
	m.space.reverberate(s, m.outlet(reverbStem), frames)
}
