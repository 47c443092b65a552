package presentation

import (
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
)

func TestWeathersEffectGoesThroughTheGateAndIsAskedForAgain(t *testing.T) {
	s := load(t, `cell: stealth
duration: 9s
tiers: {standard: {systems: 1}}
cues: {hog: {life: 1.5s}}
script:
  - {at: 0s, do: cue, id: hog, pos: [1, 1]}
  - {at: 0s, do: weather, id: rain, fade: 1s}
  - {at: 5s, do: weather, fade: 2s}
expect:
  - {event: cue, id: weather.rain, result: budget_exceeded, count: 2}
  - {event: cue, id: weather.rain, result: spawned, count: 1}
  - {from: 2s, to: 7s, value: vfx.systems, is: 1}
  - {at: 7s, value: vfx.systems, is: 0}
  - {at: 0.5s, value: weather.visibility, is: 0.9}
  - {at: 4s, value: weather.id, is: rain}
  - {at: 7s, value: weather.visibility, is: 1}
`)
	holds(t, s)
}

func TestWeatherFallsRoundTheCameraAcrossACut(t *testing.T) {
	s := load(t, `cell: stealth
duration: 4s
actors: [{id: a, pos: [2, 2]}, {id: b, pos: [28, 28]}]
script: [{at: 0s, do: weather, id: rain, fade: 0s}, {at: 3s, do: camera, actor: b}]
`)
	for _, seconds := range []float64{2.99, 3.01} {
		f := frameAt(s, seconds)
		all := particlesOf(f)
		for _, p := range all {
			if off := p.Pos.Sub(f.Camera().Pos).Ground(); off > 20 {
				t.Fatalf("at %gs a drop is %g m from the camera", seconds, off)
			}
		}
		if len(all) < 500 {
			t.Errorf("at %gs only %d drops fall", seconds, len(all))
		}
	}
}

func TestAWakeFliesWithItsMissile(t *testing.T) {
	s := load(t, `cell: stealth
duration: 3s
cues: {none: {}, wake: {period: 0.2s, emitters: {a: {count: 1, life: 1, speed: 0, follow: true}}}}
missiles: {dart: {speed: 10, wake: wake}}
weapons: {blowpipe: {like: pistol, missile: dart, flash: none}}
kinds: {operative: {weapon: blowpipe}}
actors: [{id: a, pos: [2, 2]}]
script: [{at: 0s, do: fire, actor: a, pos: [20, 2, 0]}]
`)
	f := frameAt(s, 1.5)
	now, _ := f.Worlds()
	if off := particlesOf(f)[0].Pos.Sub(geom.Of(now.Flights[0].Pos)).Length(); off > 0.01 {
		t.Errorf("the wake is %g m from its missile", off)
	}
}

func TestALabelRidesOverItsActorAndFades(t *testing.T) {
	s := load(t, `cell: stealth
duration: 3s
actors: [{id: a, pos: [2, 2]}]
script:
  - {at: 0s, do: move, actor: a, to: [20, 2]}
  - {at: 0s, do: label, text: Heading, for: 1s}
  - {at: 0.5s, do: label, text: "<b>Mara</b>", detail: "100%d", actor: a}
`)
	if tags := frameAt(s, 0.575).Tags(); len(tags) != 2 || tags[0].Placed || tags[0].Shown != 1 || geom.Abs(tags[1].Shown-0.5) > 0.01 {
		t.Errorf("as the second comes they are %+v", tags)
	}
	f := frameAt(s, 2)
	now, _ := f.Worlds()
	if tags := f.Tags(); len(tags) != 1 || tags[0].Text != "<b>Mara</b>" || tags[0].Pos.Sub(geom.Of(now.Actors[0].Pos).Raised(2.05)).Length() > 0.01 {
		t.Errorf("later they are %+v", tags)
	}
	if tags := frameAt(s, 2.5).Tags(); len(tags) != 0 {
		t.Errorf("%+v outlasts its time", tags)
	}
}

func TestALabelGivesACuesCostUnderTheTier(t *testing.T) {
	s := load(t, `cell: stealth
duration: 3s
cues: {c: {emitters: {a: {count: 10}, b: {shape: ring}}}}
script: [{at: 0s, do: label, cue: c}, {at: 1s, do: quality, id: pc-ultra}]
`)
	for seconds, want := range map[float64]string{0.5: "medium, 10 particles, 1 piece", 1.5: "medium, 20 particles, 1 piece"} {
		if got := frameAt(s, seconds).Tags()[0]; got.Text != "c" || got.Detail != want {
			t.Errorf("at %gs it is %+v, want %s", seconds, got, want)
		}
	}
}
