package presentation

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/testfile"
)

const strobes = `
cell: tactical
duration: 4s
stage: {lights: [{id: lamp, pos: [8, 4]}]}
actors: [{id: me, pos: [3, 4], player: true}]
cues: {pop: {bucket: hero, life: 50ms, shake: 1, light: {lux: 8, radius: 20}}}
script:
  - {at: 0s, do: move, actor: me, to: [30, 4], stance: sprint}
  - {at: 0.5s, every: 0.1s, times: 20, do: light, id: lamp, on: false}
  - {at: 0.55s, every: 0.1s, times: 19, do: light, id: lamp, on: true}
  - {at: 0.5s, every: 0.1s, times: 20, do: cue, id: pop, pos: [8, 4, 1]}
`

func TestLessFlashSteadiesAStrobeAndLessShakeTheCamera(t *testing.T) {
	type measures struct {
		switches            int
		leap, peak, tremble float32 // lux in a tick, lux, radians
	}
	measure := func(s *Scene) (got measures) {
		was, lit := float32(0), true
		for m := range s.moments() {
			f, lux := m.frame(), float32(0)
			light := f.Light()
			for _, l := range light.AppendLights(nil) {
				lux += l.Lux
			}
			if light.Shines(0) != lit {
				got.switches, lit = got.switches+1, !lit
			}
			got.leap, got.peak, got.tremble, was = max(got.leap, geom.Abs(lux-was)), max(got.peak, lux), max(got.tremble, geom.Abs(f.Camera().Roll)), lux
		}
		if lit || was > 0.01 {
			t.Errorf("at the end the lamp is lit (%v), or effects cast %g lux", lit, was)
		}
		return got
	}
	plain, calmed := load(t, strobes), load(t, strobes, "less_flash=true", "less_shake=true")
	if got := measure(plain); got.switches != 39 || got.leap < 7 || got.tremble < 0.005 {
		t.Errorf("as written: %+v", got)
	}
	if got := measure(calmed); got.switches != 3 || got.leap > 0.05 || got.peak < 0.5 || got.tremble != 0 {
		t.Errorf("calmed: %+v", got)
	}
	if finalHash(plain) != finalHash(calmed) {
		t.Error("the options changed the world")
	}
}

// changesOf counts the ticks at which something of the picture leaps, and checks that a seek shows the same.
func changesOf(t *testing.T, s *Scene, leap float32, read func(Frame) float32) (leaps int) {
	t.Helper()
	show := NewShow(s)
	for was := read(show.Frame()); show.Time() < s.End.Time(); {
		show.Advance(nil)
		now := read(show.Frame())
		if geom.Abs(now-was) > leap {
			leaps++
		}
		if was = now; show.Time() == 5*Second/4 && read(frameAt(s, 1.25)) != now {
			t.Error("it differs when sought")
		}
	}
	return leaps
}

func TestLessFlashSlowsCutsGradesAndWeather(t *testing.T) {
	const room = "cell: stealth\nduration: 2s\nactors: [{id: me, pos: [3, 4]}]\n"
	alternate := func(a, b string) string {
		return "script: [{at: 0.1s, every: 0.2s, times: 8, " + a + "}, {at: 0.2s, every: 0.2s, times: 8, " + b + "}]\n"
	}
	source := filepath.Join(t.TempDir(), "source.yaml")
	testfile.Write(t, source, room)
	var keys, clips string
	for i := range 17 {
		keys += fmt.Sprintf("{at: %dms, grade: {glare: %d}}, ", 100*i, i%2)
		clips += fmt.Sprintf("{scene: %q, from: %ds, for: 0.1s}, ", source, i%2)
	}
	for name, c := range map[string]struct {
		scene         string
		leap          float32
		read          func(Frame) float32
		plain, calmed int
	}{
		"cuts": {room + alternate("do: camera, id: overhead, blend: 0s", "do: camera, id: shoulder, blend: 0s"), 3,
			func(f Frame) float32 { return f.Camera().Pos.Z }, 16, 4},
		"clips": {"clips: [" + clips + "]", 0.3, func(f Frame) float32 { return float32(f.Clips()[0].Frame.Time().Seconds()) }, 16, 4},
		"grades": {room + "grades: {glare: {exposure: 5}}\ncinematics: {c: {duration: 2s, properties: [" + keys + "]}}\nscript: [{at: 0s, do: cinematic, id: c}]", 0.1,
			func(f Frame) float32 { change, _ := f.Treatment(); return change.Exposure }, 96, 0},
		"widgets": {room + "huds: {stealth: {widgets: {siren: {widget: picture, icon: halt, when: {bind: health, below: 50}}}}}\n" + alternate("do: hud, pin: {health: 10}", "do: hud, pin: {health: 100}"), 0.5,
			func(f Frame) float32 {
				model, _ := f.HUD()
				widgets := f.Layout().Widgets
				return model.GaugeOf(&widgets[slices.IndexFunc(widgets, func(w hud.Placed) bool { return w.Key == "siren" })]).Shown.To
			}, 16, 1},
		"weather": {room + "weathers: {glare: {light: 4}}\n" + alternate("do: weather, id: glare, fade: 0s", "do: weather, fade: 0s"), 0.05, func(f Frame) (sum float32) {
			light := f.Light()
			for w, share := range light.Weathers() {
				if w != nil {
					sum += share
				}
			}
			return sum
		}, 16, 0},
	} {
		if plain, calmed := changesOf(t, load(t, c.scene), c.leap, c.read), changesOf(t, load(t, c.scene, "less_flash=true"), c.leap, c.read); plain != c.plain || calmed != c.calmed {
			t.Errorf("%s: %d leaps as written and %d calmed, want %d and %d", name, plain, calmed, c.plain, c.calmed)
		}
	}
}

func TestMonoKeepsThePowerAndTheCeiling(t *testing.T) {
	const scene = `
cell: stealth
duration: 2s
actors: [{id: me, pos: [8, 8]}]
script: [{at: 0s, do: sound, id: ambience.rain}, {at: 0s, do: sound, id: alarm, pos: [8, 12]}]
`
	measure := func(samples []float32) (power, peak float64, alike bool) {
		alike = true
		for i, x := range samples {
			power, peak, alike = power+float64(x*x), max(peak, math.Abs(float64(x))), alike && x == samples[i^1]
		}
		return power, peak, alike
	}
	stereo, _, alike := measure(rest(NewShow(load(t, scene))))
	if alike {
		t.Fatal("the scene is mono already")
	}
	mono, _, alike := measure(rest(NewShow(load(t, scene, "mono=true", "spatial=binaural"))))
	if change := 10 * math.Log10(mono/stereo); !alike || math.Abs(change) > 0.5 {
		t.Errorf("the channels are alike: %v; the level changes by %.2f dB", alike, change)
	}
	if _, peak, alike := measure(rest(NewShow(load(t, scene+"sounds: {ambience.rain: {gain: 40dB}}", "mono=true")))); !alike || peak > 0.8913 || peak < 0.7 {
		t.Errorf("driven hard, the channels are alike: %v; the peak is %g", alike, peak)
	}
}
