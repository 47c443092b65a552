package audio_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// engineRig has engines that hum at 1 kHz when they idle, and at 1.5 kHz and half the volume at full revs.
func engineRig(t *testing.T) *rig {
	return newRig(t, `
sounds: {hum: {file: hum.wav, loop: true}}
vehicles:
	cart: {top: 20, spool: 0s, radius: 1000, crowd: 2, layers: [{sound: hum, pitch: [1, 1.5], volume: [1, 0.5]}]}
	geared: {like: cart, gears: 2}
`, files{"hum.wav": tone(1000, 0.5, second)})
}

func (r *rig) engine(id string, speed units.MM, over units.Time) {
	r.state.Engine(r.now(), audio.Request{ID: id, Name: id}, &speed, over)
}

// frequency counts the rising zero crossings of a tone, between the first and the last.
func frequency(samples []float32) float64 {
	var crossings []float64
	for i := 1; i < len(samples); i++ {
		if a, b := samples[i-1], samples[i]; a < 0 && b >= 0 {
			crossings = append(crossings, float64(i)-float64(b/(b-a)))
		}
	}
	return float64(len(crossings)-1) * units.SampleRate / (crossings[len(crossings)-1] - crossings[0])
}

func TestAnEngineFollowsItsSpeedThroughItsGears(t *testing.T) {
	r := engineRig(t)
	// Each speed lasts a second. First gear reaches 10 m/s, and second gear is kept down to 8.5.
	steps := []struct {
		speed units.MM
		revs  float64
	}{{0, 0}, {5000, 0.5}, {9000, 0.9}, {12000, 0.6}, {50000, 1}, {9000, 0.45}, {8000, 0.8}}
	for _, step := range steps {
		r.engine("geared", step.speed, 0)
		r.run(r.time() + second)
	}
	left, _ := r.heard(r.time())
	idle := frequency(left[800*ms : second])
	near(t, "the idle", idle, 1000, 20)
	for i, step := range steps {
		settled := left[units.Time(i)*second+800*ms:][:200*ms]
		near(t, fmt.Sprint("the pitch at ", step.speed), frequency(settled)/idle, 1+step.revs/2, 0.001)
		near(t, fmt.Sprint("the height at ", step.speed), peak(settled), 0.5*(1-step.revs/2), 0.002)
	}
}

func TestAnEngineGlidesWithNoClick(t *testing.T) {
	r := engineRig(t)
	r.engine("geared", 20000, second)
	r.run(500 * ms)
	r.slow(cinema.SlowMotion{To: 0.3, In: 200 * ms, Hold: 200 * ms, Out: 200 * ms})
	r.run(1200 * ms)
	r.state.Release(r.now(), "geared", 100*ms, yamldoc.Pos{})
	left, _ := r.heard(1500 * ms)
	// A tone of this height and frequency bends this much from one sample to the next, and a break in it far more.
	const radians = 2 * math.Pi * 1530 / units.SampleRate
	const most = 0.5 * radians * radians
	for i := 2; i < len(left); i++ {
		if bend := math.Abs(float64(left[i] - 2*left[i-1] + left[i-2])); bend > most {
			t.Fatalf("the wave bends by %.4f at %v, past %.4f", bend, units.Time(i), most)
		}
	}
	near(t, "what is left after the stop", peak(left[1350*ms:]), 0, 1e-6)
}

func TestAnEngineTakesItsActorsSpeedAndDopplerShift(t *testing.T) {
	r := engineRig(t)
	r.mara = units.Vec{X: 60000}
	r.state.Engine(r.now(), audio.Request{ID: "cart", Actor: "mara"}, nil, 0)
	r.run(second)
	r.settled = func() { r.mara.X -= 200 } // 12 m/s toward the listener
	left, _ := r.heard(2 * second)
	near(t, "the pitch", frequency(left[1800*ms:])/frequency(left[800*ms:second]), 1.3*343/(343-12), 0.001)
}

func TestOnlyTheNearestDriversAreHeard(t *testing.T) {
	r := engineRig(t)
	for _, metres := range [][3]units.MM{{10, 20, 30}, {10, 20, 17}, {10, 20, 15}, {2000, 20, 15}} {
		var drivers []audio.Driver
		for i, m := range metres {
			drivers = append(drivers, audio.Driver{Actor: "abc"[i : i+1], Vehicle: "cart", Distance: m * units.Metre})
		}
		r.state.Drive(r.now(), slices.Values(drivers))
		r.run(r.time() + second)
	}
	for i := range r.log {
		r.log[i].ID = r.log[i].Actor
	}
	r.wantLog(t, "engine", "0s a started", "0s b started", "2s c started", "2s b stopped", "3s b started", "3s a stopped")
}
