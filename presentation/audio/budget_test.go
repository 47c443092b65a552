package audio_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

func crowd(t testing.TB) *audio.Library {
	return library(t, `
sounds:
	hum: {file: flat.wav, loop: true}
	twin: {like: hum}
	soft: {like: hum, gain: -20dB}
	low: {like: hum, gain: 6dB, priority: 10}
	high: {like: hum, gain: -40dB, priority: 90}
	tune: {file: hiss.wav, loop: true, priority: 10}
	blip: {file: blip.wav, priority: 90}
barks:
	a.said: {file: flat.wav, text: Said}
	a.read: {text: Read}
`, files{"flat.wav": flat(0.004, second), "hiss.wav": wav(units.SampleRate, hiss(7001)), "blip.wav": flat(0, 50*ms)})
}

// wantTurns checks the budget's verdicts.
func (r *rig) wantTurns(t *testing.T, want ...string) {
	t.Helper()
	turns := rig{log: slices.DeleteFunc(slices.Clone(r.log), func(e trace.Entry) bool { return e.Result != "silenced" && e.Result != "resumed" })}
	turns.wantLog(t, "sound", want...)
}

func TestTheBudgetIs128(t *testing.T) {
	r := rigOn(crowd(t))
	for range 130 {
		r.sound("hum")
	}
	near(t, "mix.voices", r.value("mix.voices", 50*ms).Number, 128, 0)
	near(t, "mix.voices_silenced", r.value("mix.voices_silenced", 50*ms).Number, 2, 0)
	left, _ := r.heard(100 * ms)
	near(t, "the level, from the first sample", peak(left), 128*0.004, 1e-5)
	if why, want := r.log[len(r.log)-1].Why, "130 voices want the budget's 128 places; it has priority 50 and gain 1, and the last place went to hum, with priority 50 and gain 1"; why != want {
		t.Errorf("the reason is %q", why)
	}
}

func TestWhoIsSilencedFirst(t *testing.T) {
	l := crowd(t)
	for _, c := range []struct{ why, first, second, loser string }{
		{"the lower priority, though louder and newer", "high", "low", "low"},
		{"the quieter, though newer", "hum", "soft", "soft"},
		{"the older", "hum", "twin", "hum"},
	} {
		t.Run(c.why, func(t *testing.T) {
			r := rigUnder(l, audio.Settings{Voices: 1}, "")
			r.sound(c.first)
			r.run(100 * ms)
			r.sound(c.second)
			r.run(second)
			r.wantTurns(t, "0.1s "+c.loser+" silenced")
		})
	}
}

func TestASilencedVoiceFadesAndResumesInPhase(t *testing.T) {
	l := crowd(t)
	play := func(voices int) (*rig, []float32) {
		r := rigUnder(l, audio.Settings{Voices: voices}, "")
		r.sound("tune")
		r.run(100 * ms)
		r.sound("blip")
		left, _ := r.heard(second)
		return r, left
	}
	_, whole := play(2)
	r, left := play(1)
	r.wantTurns(t, "0.1s tune silenced", "0.35s tune resumed")
	near(t, "halfway out", left[110*ms]/whole[110*ms], 0.5, 1e-4)
	near(t, "silenced", peak(left[120*ms:350*ms]), 0, 0)
	near(t, "halfway in", left[360*ms]/whole[360*ms], 0.5, 1e-4)
	if !slices.Equal(left[370*ms:], whole[370*ms:]) {
		t.Error("it does not go on as if it had never been silenced")
	}
}

func TestNearEqualsDoNotTakeTurns(t *testing.T) {
	r := rigUnder(crowd(t), audio.Settings{Voices: 1}, "")
	r.mara = units.Vec{X: 9000}
	r.onMara("hum")
	r.state.Sound(r.now(), audio.Request{ID: "twin", Pos: units.Vec{X: 10000}, Placed: true, Volume: 1})
	for r.time() < 2*second {
		r.run(r.time() + 1)
		r.mara.X = 9000 + 3000*units.MM(r.tick%2) // 0.8 dB louder than its twin, then 1.9 dB quieter
	}
	r.mara.X = 13000 // 3.1 dB quieter
	r.run(3 * second)
	r.wantTurns(t, "0s twin silenced", "2s hum silenced", "2s twin resumed")
}

func TestWhatCannotBeHeardTakesNoPlace(t *testing.T) {
	r := rigUnder(crowd(t), audio.Settings{Voices: 1}, "")
	r.mara = units.Vec{X: 20000}
	r.onMara("high")
	r.bark("a.read")
	r.sound("low")
	r.run(500 * ms)
	r.mara.X = 19000
	r.run(second)
	r.state.Stop(r.now(), "high", 0, yamldoc.Pos{})
	r.run(2 * second)
	r.wantTurns(t, "0.5s low silenced", "1.017s low resumed")
}

func TestASilencedBarkKeepsItsSubtitle(t *testing.T) {
	r := rigUnder(crowd(t), audio.Settings{Voices: 1}, "")
	r.sound("high")
	r.bark("a.said")
	r.run(100 * ms)
	r.wantLog(t, "bark", "0s a.said played", "0s a.said silenced")
	if lines := r.state.AppendSubtitles(nil, 90*ms); len(lines) != 1 {
		t.Errorf("the subtitles are %v", lines)
	}
}

func TestSettlingUnderBudgetAllocatesNothing(t *testing.T) {
	r := rigUnder(crowd(t), audio.Settings{Voices: 2, Spatial: audio.Binaural}, "hall")
	r.mara = units.Vec{X: 30000}
	r.onMara("hum") // out of earshot
	r.sound("hum")
	r.state.Sound(r.now(), audio.Request{ID: "hum", Placed: true, Volume: 1})
	r.run(1)
	now, stage := r.now(), audio.Stage(r.room)
	near(t, "allocations", testing.AllocsPerRun(5, func() { r.state.Settle(now, stage) }), 0, 0)
}

func TestTheBudgetIsNeverExceededAndFillsUp(t *testing.T) {
	l := crowd(t)
	rapid.Check(t, func(t *rapid.T) {
		budget := rapid.IntRange(1, 5).Draw(t, "budget")
		r := rigUnder(l, audio.Settings{Voices: budget}, "")
		for range 12 {
			id := rapid.SampledFrom([]string{"hum", "soft", "low", "high", "blip"}).Draw(t, "id")
			switch rapid.IntRange(0, 3).Draw(t, "do") {
			case 0:
				r.sound(id)
			case 1:
				r.onMara(id)
			case 2:
				r.state.Stop(r.now(), id, 30*ms, yamldoc.Pos{})
			case 3:
				r.mara.X = units.MM(rapid.IntRange(0, 30000).Draw(t, "x"))
			}
			if sounding := r.value("mix.voices", r.time()+1).Number; sounding > float64(budget) {
				t.Fatalf("%v voices sound", sounding)
			}
		}
		calm := r.time() + 400*ms
		if sounding, silenced := r.value("mix.voices", calm).Number, r.value("mix.voices_silenced", calm).Number; sounding != min(sounding+silenced, float64(budget)) {
			t.Fatalf("%v voices sound while %v are silenced", sounding, silenced)
		}
	})
}
