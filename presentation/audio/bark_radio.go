package audio

import (
	"math"
	"sync"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/pcm"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// A transmission is the key going down, the words, and the receiver's squelch closing.
const (
	radioKey     = 70 * units.Millisecond
	radioSquelch = 130 * units.Millisecond

	radioLow, radioHigh = 320, 3600 // the channel, in hertz

	// radioLevel is the words' RMS against the recording's. What is left of them lies where the ear is keenest.
	radioLevel = 0.75
	// The others are against the RMS of the words.
	radioHiss, radioRush, radioClick = 0.035, 0.45, 2
)

// overRadio returns a recording as a receiver would play it. It is treated once, when first needed.
func overRadio(plain *recording) *recording {
	r := &recording{length: func() units.Time { return radioKey + plain.length() + radioSquelch }}
	r.clip = sync.OnceValue(func() *clip.Clip { return r.keep(transmit(plain.clip().Unpacked())) })
	plain.radio.CompareAndSwap(nil, r)
	return plain.radio.Load()
}

// transmit treats a 48 kHz clip. The treatment is the same at any level, so silence stays silent.
func transmit(c *clip.Clip) *clip.Clip {
	out := make([]float32, int(radioKey+radioSquelch)+c.Frames())
	words := out[radioKey:][:c.Frames()]
	for i, v := range c.Samples {
		words[i/c.Channels] += v / float32(c.Channels)
	}
	if level := rms(words); level > 0 {
		scale(words, 1/level)
		modulate(words)
		addStatic(out)
		scale(out, radioLevel*level)
	}
	return &clip.Clip{Rate: units.SampleRate, Channels: 1, Samples: out}
}

// modulate narrows, squeezes and overdrives words whose RMS is 1, and leaves it 1.
func modulate(x []float32) {
	const (
		attack, release = 1.0 / (0.002 * units.SampleRate), 1.0 / (0.06 * units.SampleRate)
		threshold       = 0.25
		drive           = 1.1
	)
	highPass(x, radioLow, flatQ)
	lowPass(x, radioHigh, flatQ)
	resonate(x, 1900, 1, 1.2) // the small loudspeaker
	var envelope float64
	for i, v := range x {
		size, speed := math.Abs(float64(v)), release
		if size > envelope {
			speed = attack
		}
		envelope += speed * (size - envelope)
		root := math.Sqrt(max(envelope, threshold))
		x[i] = float32(drive * float64(v) / (root * math.Sqrt(root))) // to the power of 3/4
	}
	for i, v := range x {
		x[i] = float32(math.Tanh(float64(v)))
	}
	toChannel(x)
	scale(x, 1/max(rms(x), 1e-3))
}

// addStatic adds a click at each end of a transmission, hiss throughout, and a rush of noise as the carrier drops.
func addStatic(x []float32) {
	const (
		noiseGain = 4.6 // brings uniform noise to an RMS of 1 within the channel
		edge      = 4 * units.Millisecond
		clickTime = 1.5e-3 * units.SampleRate
		tail      = 25 * units.Millisecond // for the last click to die in
	)
	static := make([]float32, len(x))
	drop, shut := units.Time(len(x))-radioSquelch, units.Time(len(x))-tail
	click := func(since units.Time) float64 {
		if since < 0 || since > tail {
			return 0
		}
		return radioClick * math.Exp(-float64(since)/clickTime) * math.Sin(2*math.Pi*1300*since.Seconds())
	}
	open, closed := ramp{0, edge, 0, 1}, ramp{shut - edge, edge, 1, 0}
	noise := ramp{drop, 3 * edge, radioHiss, radioRush}
	for i := range static {
		t := units.Time(i)
		hiss := noiseGain * noise.at(t) * open.at(t) * closed.at(t) * float64(seed.Seed(len(x)).With(i).Between(-1, 1))
		static[i] = float32(hiss + click(t-edge) + click(t-shut))
	}
	toChannel(static)
	for i, v := range static {
		x[i] += v
	}
}

// toChannel filters to the radio's band: by 12 dB an octave below it, and 24 above.
func toChannel(x []float32) {
	highPass(x, radioLow, flatQ)
	lowPass(x, radioHigh, 0.54)
	lowPass(x, radioHigh, 1.31)
}

const flatQ = math.Sqrt2 / 2

func highPass(x []float32, hertz, q float64) { stateVariable(x, hertz, q, 0, 0, 1) }
func lowPass(x []float32, hertz, q float64)  { stateVariable(x, hertz, q, 1, 0, 0) }

// resonate adds a band to x, so that its centre grows by a share.
func resonate(x []float32, hertz, q, share float64) { stateVariable(x, hertz, q, 1, 1+share, 1) }

// stateVariable filters x in place to a mix of its low, middle and high parts, which add up to the whole.
func stateVariable(x []float32, hertz, q, lows, mids, highs float64) {
	new(pcm.Filter).Run(x, hertz/units.SampleRate, q, pcm.Response{Low: lows, Band: mids, High: highs})
}

func rms(x []float32) float64 {
	var sum float64
	for _, v := range x {
		sum += float64(v) * float64(v)
	}
	return math.Sqrt(sum / float64(max(len(x), 1)))
}

func scale(x []float32, by float64) {
	for i, v := range x {
		x[i] = float32(float64(v) * by)
	}
}
