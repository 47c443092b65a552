package presentation

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

// The buses, by their numbers.
const onMusic, onVoice, onSfx, onAmbience = 0, 1, 3, 5

// monitored loads a scene of 2 s in which TONE stands for a file of a steady tone, which is low enough to pass through walls.
// SOURCE stands for a scene in which a bark ducks the music from 0.5 s.
func monitored(t *testing.T, text string, settings ...string) *Scene {
	t.Helper()
	dir := t.TempDir()
	tone, source := filepath.Join(dir, "tone.wav"), filepath.Join(dir, "source.yaml")
	whole := strings.NewReplacer("TONE", fmt.Sprintf("%q", tone), "SOURCE", fmt.Sprintf("%q", source))
	const head = "cell: stealth\nduration: 2s\n"
	if err := testtone.Write(tone, monitorHertz, 2*Second); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(source, []byte(whole.Replace(head+duckedMusic)), 0o600); err != nil {
		t.Fatal(err)
	}
	return load(t, whole.Replace(head+text), settings...)
}

const (
	monitorHertz = 50
	duckedMusic  = `
music: {m: {gain: -2dB, layers: {bed: {file: TONE, volume: 0.5}}}}
barks: {b: {file: TONE}}
script: [{at: 0s, do: music, id: m, layers: [bed]}, {at: 0.5s, do: bark, id: b}]`
)

func heardUnder(s *Scene, monitor mixing.Monitor, meter *mixing.Meter) []float32 {
	show := NewShow(s)
	show.Monitor(monitor, meter)
	return rest(show)
}

func wantDecibels(t *testing.T, what string, got units.Decibels, want, within float64) {
	t.Helper()
	if got.Float() != want && !(math.Abs(got.Float()-want) <= within) {
		t.Errorf("%s is %.3f dB, want %.3f", what, got, want)
	}
}

func TestAVoicesTermsAddUpToItsLevelInTheSamples(t *testing.T) {
	const listener = "actors: [{id: p, pos: [2.5, 1.5], player: true}]\n"
	solo := func(bus int, fader units.Decibels) (m mixing.Monitor) {
		m[bus] = mixing.Strip{Solo: true, Fader: fader}
		return m
	}
	for name, c := range map[string]struct {
		scene, id string
		monitor   mixing.Monitor
		terms     []mixing.Kind
		worked    float64 // on paper; 0 where luck has a part
	}{
		"behind a wall, under everything": {listener + `
stage: {map: "##########\n#...#....#\n##########"}
sounds: {s: {file: TONE, gain: -3dB, radius: 20}}
barks: {b: {file: TONE, critical: true}}
buses: {sfx: {gain: 2dB}}
script: [{at: 0s, do: sound, id: s, pos: [7.5, 1.5], volume: 0.5}, {at: 0s, do: bark, id: b}, {at: 0s, do: snapshot, id: cinematic}]`,
			"s", solo(onSfx, 6), []mixing.Kind{mixing.EntryGain, mixing.Volume, mixing.Distance, mixing.Occlusion, mixing.Pan, mixing.BusGain, mixing.Duck, mixing.Snapshot, mixing.Fader},
			-3 - 6.021 - 2.499 - 6.021 - 3.010 + 2 - 5 - 5 + 6},
		"varied, to one side and fading": {listener + `
sounds: {s: {file: TONE, vary_gain: 6dB}}
script: [{at: 0s, do: sound, id: s, pos: [5, 5], as: s}, {at: 0.5s, do: stop, name: s, fade: 60s}]`,
			"s", mixing.Monitor{}, []mixing.Kind{mixing.EntryGain, mixing.Variation, mixing.Distance, mixing.Pan, mixing.Fade, mixing.BusGain}, 0},
		"music under a bark":       {duckedMusic, "m", solo(onMusic, 0), []mixing.Kind{mixing.EntryGain, mixing.LayerVolume, mixing.BusGain, mixing.Duck}, -2 - 6.021 - 7},
		"music under a muted bark": {duckedMusic, "m", mixing.Monitor{onVoice: {Mute: true}}, []mixing.Kind{mixing.EntryGain, mixing.LayerVolume, mixing.BusGain}, -2 - 6.021},
		"an engine": {`
sounds: {s: {file: TONE, loop: true, gain: -1dB}}
vehicles: {v: {top: 10, gain: -4dB, layers: [{sound: s, volume: [0.5, 1]}]}}
script: [{at: 0s, do: engine, id: v}]`, "s", mixing.Monitor{}, []mixing.Kind{mixing.EntryGain, mixing.VehicleGain, mixing.EngineCurve, mixing.BusGain}, -1 - 4 - 6.021},
		"a clip": {"buses: {ui: {gain: -1dB}}\nclips: [{scene: SOURCE, for: 2s, gain: -3dB, bus: ui}]", "m", solo(onMusic, 2),
			[]mixing.Kind{mixing.EntryGain, mixing.LayerVolume, mixing.BusGain, mixing.Duck, mixing.Fader, mixing.ClipGain, mixing.BusGain}, -2 - 6.021 - 7 + 2 - 3 - 1},
		"a footstep": {`
actors: [{id: p, pos: [2, 2], player: true}]
surfaces: {concrete: {volume: 1.3, step: s}}
sounds: {s: {file: TONE, bus: ambience, cooldown: 9s}}
script: [{at: 0s, do: move, actor: p, to: [3, 2], stance: crouch}]`, "s", solo(onAmbience, 0),
			[]mixing.Kind{mixing.EntryGain, mixing.Surface, mixing.Stance, mixing.Pace, mixing.Distance, mixing.Pan, mixing.BusGain}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			const at, cycle = 1500 * units.Millisecond, Second / monitorHertz
			scene, meter := monitored(t, c.scene), new(mixing.Meter)
			var report mixing.Report
			frameAt(scene, at.Seconds()).ExplainMix(&c.monitor, &report)
			i := slices.IndexFunc(report.Voices, func(v mixing.Voice) bool { return v.ID == c.id })
			if i < 0 {
				t.Fatalf("%s is not among %+v", c.id, report.Voices)
			}
			v, kinds, source := report.Voices[i], []mixing.Kind(nil), testtone.Level
			for _, term := range v.Terms {
				if kinds = append(kinds, term.Kind); term.Kind == mixing.Pan {
					source *= math.Sqrt2 / 2 // the tone's two channels are a quarter turn apart, and are folded to one
				}
			}
			if !slices.Equal(kinds, c.terms) {
				t.Errorf("its terms are %+v, want the kinds %v", v.Terms, c.terms)
			}
			samples := heardUnder(scene, c.monitor, meter)[2*(at-cycle/2):][:2*cycle]
			measured := units.InDecibels(float64(max(slices.Max(samples), -slices.Min(samples))) / source)
			wantDecibels(t, "the sum of its terms", mixing.Sum(v.Terms), measured.Float(), 0.02)
			if wantDecibels(t, "its gain", v.Gain, measured.Float(), 0.02); c.worked != 0 {
				wantDecibels(t, "its gain against the worked one", v.Gain, c.worked, 0.002)
			}
			r := meter.Read(at)
			for _, ears := range [][2]mixing.Level{r.Channels[v.Bus], r.Channels[mixing.Master]} {
				wantDecibels(t, "its RMS on a meter", units.InDecibels(float64(max(ears[0].RMS, ears[1].RMS))/source), measured.Float()-3.01, 0.2)
			}
		})
	}
}

func TestMeteringChangesNoSampleAndAMuteIsTheSettingsOwn(t *testing.T) {
	for _, text := range []string{duckedMusic, "clips: [{scene: SOURCE, for: 2s}]"} {
		scene := monitored(t, text)
		if !slices.Equal(heardUnder(scene, mixing.Monitor{}, new(mixing.Meter)), rest(NewShow(scene))) {
			t.Error("metering changed the sound of ", text)
		}
		if !slices.Equal(heardUnder(scene, mixing.Monitor{onVoice: {Mute: true}}, nil), rest(NewShow(monitored(t, text, "mute=voice")))) {
			t.Error("a mute differs from the setting in ", text)
		}
	}
}

func TestAMonitorIsRampedInPlayAndInForceAtOnceAfterASeek(t *testing.T) {
	show := NewShow(monitored(t, duckedMusic))
	var samples []float32
	for _, m := range []mixing.Monitor{{}, {onMusic: {Fader: 6}}, {onMusic: {Fader: 6, Mute: true}}, {onMusic: {Fader: 6}}, {}, {onSfx: {Solo: true}}} {
		show.Monitor(m, nil)
		samples = show.Advance(show.Advance(show.Advance(samples)))
	}
	// The music plays at 0.397, so the greatest change is of 0.792 in 960 frames.
	if rough := testtone.Roughness(samples, monitorHertz); rough > 0.793/960 || rough < 0.78/960 {
		t.Errorf("the steepest change is %.3g a frame", rough)
	}
	show.Seek(0)
	show.Monitor(mixing.Monitor{}, nil)
	show.Advance(nil)
	show.Monitor(mixing.Monitor{onSfx: {Solo: true}}, nil)
	show.Seek(Second)
	if bursts := testtone.Bursts(rest(show)); bursts != nil {
		t.Errorf("sound got past a solo at %v", bursts)
	}
}

func TestMetersAreReadByShowTime(t *testing.T) {
	show, meter := NewShow(monitored(t, `
sounds: {s: {file: TONE, gain: 18dB}}
script: [{at: 0.5s, do: sound, id: s, as: s}, {at: 1s, do: stop, name: s}]`)), new(mixing.Meter)
	show.Monitor(mixing.Monitor{}, meter)
	rest(show)
	level := func(seconds float64, channel int) (peak, rms, hold, limiter units.Decibels) {
		r := meter.Read(units.FromSeconds(seconds))
		l := r.Channels[channel][0]
		return units.InDecibels(float64(l.Peak)), units.InDecibels(float64(l.RMS)), units.InDecibels(float64(l.Hold)), r.Limiter
	}
	const loud = 18 - 12.041
	peak, _, _, _ := level(0.49, onSfx)
	wantDecibels(t, "the peak before it starts", peak, math.Inf(-1), 0)
	peak, rms, _, limiter := level(0.9, onSfx)
	wantDecibels(t, "the bus's peak", peak, loud, 0.01)
	wantDecibels(t, "the bus's RMS", rms, loud-3.01, 0.01)
	wantDecibels(t, "the limiter", limiter, -1.2-loud, 0.05)
	peak, _, _, _ = level(0.9, mixing.Master)
	wantDecibels(t, "the master's peak", peak, -1.2, 0.05)
	peak, rms, hold, _ := level(1.5, onSfx)
	wantDecibels(t, "the peak half a second after", peak, loud-15, 0.01)
	wantDecibels(t, "the RMS then", rms, math.Inf(-1), 0)
	wantDecibels(t, "the peak that is held", hold, loud, 0.01)

	block := make([]float32, 2*100*units.Millisecond)
	for _, seconds := range []float64{0.7, 0.7099} {
		*meter = mixing.Meter{}
		show.Seek(units.FromSeconds(seconds))
		show.Read(block)
		_, rms, _, _ = level(seconds, onSfx)
		wantDecibels(t, "the RMS where a seek lands", rms, loud-3.01, 0.2)
	}
	show.Seek(units.Tick(43).Time()) // the second of two reads ends a Period, and neither runs a tick
	if n := testing.AllocsPerRun(1, func() { show.Read(block[:2*200]) }); n > 0 {
		t.Errorf("metering allocates %v times", n)
	}
}
