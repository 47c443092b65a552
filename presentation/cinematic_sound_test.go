package presentation

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// soundStage has a rising tone, so that every sample of it tells its place, and a hum that loops.
const soundStage = `
cell: stealth
actors: [{id: mara, name: Mara Voss, kind: operative, pos: [4, 4], player: true}]
sounds:
  rise: {bus: ui, patch: {length: 2s, peak: -12dB, layers: [{wave: sine, pitch: [200, 900]}]}}
  slide: {like: rise, bus: sfx}
  hum: {bus: ui, loop: true, patch: {length: 1s, peak: -12dB, layers: [{wave: sine, pitch: 100}]}}
barks:
  mara.hello: {text: "Hello there, is anybody home?"}
  mara.aside: {text: Hm.}
`

// between returns the samples from one time to another, in seconds.
func between(samples []float32, from, to float64) []float32 {
	return samples[2*units.FromSeconds(from) : 2*units.FromSeconds(to)]
}

func peakDB(samples []float32) float64 {
	return 20 * math.Log10(float64(max(slices.Max(samples), -slices.Min(samples))))
}

func TestAnAudioTrackGoesThroughTheGatesAndHoldsTheMix(t *testing.T) {
	s := load(t, soundStage+`
duration: 5s
reactions: {aside: {when: arrived, bark: mara.aside}}
cinematics:
  c:
    duration: 2s
    fps: 30
    cast: {hero: mara}
    audio:
      - {frame: 15, bark: mara.hello, role: hero}
      - {at: 0s, sound: hum}
      - {at: 2s, sound: rise}
    slowmo: [{at: 1s, to: 0.5, hold: 0.2s}]
  quiet: {duration: 1s, mix: false, chatter: true}
script:
  - {at: 1s, do: cinematic, id: c}
  - {at: 1s, do: move, actor: mara, to: [4.2, 4]}
  - {at: 3s, do: cinematic, id: quiet}
  - {at: 3.9s, do: move, actor: mara, to: [4.3, 4]}
expect:
  - {at: 0.9s, value: mix.snapshot, is: none}
  - {from: 1.6s, to: 3s, value: mix.sfx.snapshot_db, is: -5}
  - {from: 3s, to: 5s, value: mix.snapshot, is: none}
  - {at: 1.5s, value: hud.subtitle, is: "Hello there, is anybody home?"}
  - {at: 2.05s, value: time.dilation, is: 0.5}
  - {event: bark, id: mara.hello, actor: mara, result: played, count: 1}
  - {order: [{event: bark, id: mara.aside, result: outranked}, {event: bark, id: mara.aside, result: played}]}
  - {order: [{event: sound, id: rise, result: started}, {event: sound, id: hum, result: stopped}]}
`)
	holds(t, s)
	for e := range s.Log() {
		if e.ID == "mara.hello" && e.Source.Line != 20 {
			t.Errorf("the verdict names line %d, not the entry's", e.Source.Line)
		}
	}
}

func TestAnEntryHasItsGainAndFades(t *testing.T) {
	samples := rest(NewShow(load(t, soundStage+`
duration: 3s
cinematics: {c: {duration: 3s, audio: [{at: 0s, sound: hum, gain: -6dB, fade_in: 1s, for: 2s, fade_out: 0.5s}]}}
script: [{at: 0s, do: cinematic, id: c}]
`)))
	for at, want := range map[float64]float64{0.5: -24, 1.5: -18, 2.25: -24} {
		if got := peakDB(between(samples, at-0.005, at+0.005)); math.Abs(got-want) > 0.3 {
			t.Errorf("at %v s it is at %.2f dB, want %v", at, got, want)
		}
	}
	if got := peakDB(between(samples, 2.5, 3)); !math.IsInf(got, -1) {
		t.Errorf("after its fade it is at %.1f dB", got)
	}
}

func TestAPauseHoldsASoundAtItsSample(t *testing.T) {
	for _, sound := range []string{"rise", "slide"} {
		scene := soundStage + `
duration: 3.5s
cinematics: {c: {duration: 2s, mix: false, audio: [{at: 0s, sound: ` + sound + `}]}}
expect: [{event: sound, result: started, count: 1}]
script:
  - {at: 0s, do: cinematic, id: c}
`
		paused := load(t, scene+"  - {at: 0.5s, do: pause}\n  - {at: 1.5s, do: resume}\n")
		holds(t, paused)
		straight, held := rest(NewShow(load(t, scene))), rest(NewShow(paused))
		if got := peakDB(between(held, 0.52, 1.5)); got > -200 {
			t.Errorf("%s is at %.1f dB during the pause", sound, got)
		}
		if !slices.Equal(between(held, 1.52, 3.2), between(straight, 0.52, 2.2)) {
			t.Errorf("%s does not go on from where it was paused", sound)
		}
		show := NewShow(paused)
		if show.Seek(2 * Second); !slices.Equal(between(rest(show), 0.02, 1), between(held, 2.02, 3)) {
			t.Errorf("%s differs after a seek", sound)
		}
	}
}

func TestSubtitlesWaitOutAPauseAndGoWithASkip(t *testing.T) {
	s := load(t, soundStage+`
duration: 12s
cinematics:
  c:
    duration: 6s
    cast: {hero: mara}
    audio: [{at: 2s, bark: mara.hello}, {at: 0s, sound: hum}, {at: 5.5s, sound: rise}]
    subtitles:
      - {at: 0.5s, for: 1.5s, role: hero, text: First.}
      - {at: 3s, for: 3s, speaker: Radio, text: Second.}
script:
  - {at: 0s, do: cinematic, id: c}
  - {at: 1s, do: pause}
  - {at: 3s, do: resume}
  - {at: 4.5s, do: pause}
  - {at: 8.5s, do: resume}
  - {at: 9.5s, do: skip}
expect:
  - {from: 0.5s, to: 4s, value: hud.subtitle, is: First.}
  - {from: 4s, to: 9s, value: hud.subtitle.speaker, is: mara}
  - {from: 4s, to: 8.5s, value: hud.subtitle, is: "Hello there, is anybody home?"}
  - {from: 9.7s, to: 12s, value: hud.subtitle, is: ""}
  - {from: 9.85s, to: 12s, value: mix.voices, is: 0}
  - {event: subtitle, result: shown, count: 2}
  - {event: sound, id: rise, count: 0}
  - {event: bark, result: interrupted, count: 1}
`)
	holds(t, s)
	var got []string
	for _, l := range s.Subtitles() {
		got = append(got, fmt.Sprint(l.Start, " ", l.End, " ", l.Speaker, ": ", l.Text))
	}
	want := []string{"0.5s 4s Mara Voss: First.", "4s 9.65s mara: Hello there, is anybody home?", "9s 9.65s Radio: Second."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALoopRepeatsItsTracksAndAStopFadesThem(t *testing.T) {
	s := load(t, soundStage+`
duration: 5s
cinematics:
  c: {duration: 1s, loop: true, audio: [{at: 0s, sound: hum}, {at: 0s, sound: rise, for: 1s}], subtitles: [{at: 0s, text: Again.}]}
script:
  - {at: 0s, do: cinematic, id: c, as: it}
  - {at: 2.5s, do: stop, name: it, fade: 1s}
expect:
  - {event: sound, id: hum, result: started, count: 3}
  - {event: sound, id: rise, result: started, count: 3}
  - {event: subtitle, count: 3}
  - {from: 2.35s, to: 3.5s, value: mix.voices, is: 2}
  - {from: 3.5s, to: 5s, value: mix.voices, is: 0}
`)
	holds(t, s)
}

func TestACinematicHandsTheMusicBack(t *testing.T) {
	for _, c := range []struct{ before, keep, skip, id, state string }{
		{"score", "false", "", "stealth", "exploration"},
		{"music, id: stealth, layers: [bed]", "false", "", "stealth", "none"},
		{"mark, name: silence", "false", "", "none", "none"},
		{"score", "true", "", "arpg", "none"},
		{"score", "true", ", {at: 1.2s, do: skip}", "arpg", "none"},
	} {
		holds(t, load(t, fmt.Sprintf(`
cell: stealth
duration: 3s
cinematics: {c: {duration: 1s, audio: [{at: 0.5s, music: arpg, keep: %s}]}}
script: [{at: 0s, do: %s}, {at: 1s, do: cinematic, id: c}%s]
expect:
  - {at: 1.9s, value: music.id, is: arpg}
  - {from: 2s, to: 3s, value: music.id, is: %s}
  - {at: 3s, value: music.state, is: %s}
`, c.keep, c.before, c.skip, c.id, c.state)))
	}
}

func TestBadSoundTracksAreRefusedAllAtOnce(t *testing.T) {
	_, got := tryLoad(t, `cell: stealth
duration: 1s
cinematics:
  c:
    duration: 1s
    audio:
      - {at: 0s}
      - {sound: door.open, bark: guard.heard}
      - {stinger: defeat, gain: -3dB}
      - {stinger: defaet}
      - {music: stealth, layers: [bedd]}
      - {at: 2s, sound: door.open}
    subtitles: [{at: 1s, text: Late.}]
    slowmo: [{hold: 1s}, {to: 0.5}, {id: showdwon}]
commentary:
  talk: {campaign: steatlh, cinematic: c, lines: [{bark: nobody.speaks}]}
settings: {completed: [tactcs]}
`, Options{})
	for _, want := range []string{
		"7:9: an entry of the audio track needs sound", "8:34: this has sound and bark", "9:33: gain goes with sound or bark, not with stinger",
		`10:19: unknown stinger "defaet"`, `"bedd"`, "12:14: this is at 2s, after", "13:17: this subtitle starts as the cinematic ends",
		`14:14: slowmo needs "to"`, "14:26: this slow motion would last no time", `unknown slow motion "showdwon"`,
		`unknown cell "steatlh"`, `unknown bark "nobody.speaks"`, `17:24: unknown cell "tactcs"`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}
