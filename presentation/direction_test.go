package presentation

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestSteps(t *testing.T) {
	for name, text := range map[string]string{
		"slow motion": `
script:
  - {at: 1s, do: slowmo, to: 0, hold: 1s, as: dip}
expect:
  - {from: 0s, to: 1s, value: time.dilation, is: 1}
  - {at: 1s, value: time.dilation, is: 0.05}
  - {at: 63t, value: time.show, is: 2}
  - {at: 63t, event: slowmo, id: dip, result: stopped, count: 1}
  - {at: 3s, value: time.show, is: 3.95}`,
		"steps at both ends": `
script:
  - {at: 0s, do: cue, id: debris.sparks, pos: [1, 1]}
  - {at: 3s, do: cue, id: debris.sparks, pos: [1, 1]}
expect:
  - {at: 0s, value: vfx.hero.active, is: 1}
  - {at: 59t, value: vfx.systems, is: 1}
  - {at: 1s, value: vfx.systems, is: 0}
  - {at: 3s, value: vfx.particles, is: 50}
  - {order: [{event: cue, tick: 180}, end]}`,
		"stop": `
script:
  - {at: 0s, do: sound, id: alarm, as: bell}
  - {at: 0s, do: cue, id: environment.steam, pos: [1, 1], as: bell}
  - {at: 0s, do: music, id: stealth, as: tune}
  - {at: 1s, do: stop, name: bell, fade: 0.5s}
  - {at: 1s, do: stop, name: tune, fade: 1s}
expect:
  - {at: 0.5s, value: music.volume, is: 1}
  - {at: 1.5s, value: music.volume, is: 0.5}
  - {at: 1s, event: sound, id: alarm, result: stopped}
  - {at: 89t, value: vfx.background.active, is: 1}
  - {at: 90t, value: vfx.background.active, is: 0}`,
		"a voice with no such line": `
kinds: {mute: {like: guard, voice: nobody}}
actors: [{id: mara, pos: [2, 2]}, {id: otto, kind: mute, pos: [6, 2], facing: 180, passive: true}]
expect:
  - {event: bark, id: nobody.spotted, result: unknown_bark, count: 1}`,
		"a reaction of one's own, and one switched off": `
actors: [{id: mara, pos: [2, 2]}]
reactions:
  equipped: {enabled: false}
  glint: {when: {event: reload, result: finished}, cue: debris.sparks}
script:
  - {at: 0s, do: fire, actor: mara, pos: [4, 2, 0]}
  - {at: 0s, do: reload, actor: mara, queue: true}
  - {at: 2.9s, do: equip, actor: mara, id: pistol}
expect:
  - {event: equipped, count: 1}
  - {event: sound, id: weapon.draw, count: 0}
  - order: [fired, {event: sound, id: shot.suppressed}, {event: cue, id: muzzle.suppressed}, impact, {event: cue, id: debris.dust}, {event: cue, id: debris.sparks}]`,
	} {
		t.Run(name, func(t *testing.T) { holds(t, load(t, "cell: stealth\nduration: 3s\n"+text)) })
	}
}

func TestEveryErrorComesAtOnce(t *testing.T) {
	_, got := tryLoad(t, `cell: stealth
duration: 3s
settings: {qualty: console}
actors: [{id: mara, pos: [2, 2]}]
script:
  - {at: 0s, do: cue, id: debris.spark, pos: [1, 1]}
  - {at: 0s, do: cue, id: debris.sparks}
  - {at: 0s, do: sound, id: alarm, pos: [1, 1], actor: mara}
  - {at: 0s, do: music, id: stealth, layers: [bed, puls]}
  - {at: 0s, do: move, actor: mara, to: [3, 3], as: walk}
  - {at: 1s, do: stop, name: walk}
  - {at: 1s, do: mark, name: 2s}
  - {when: bark, do: mark, name: spoke}
cues:
  big: {like: muzzle.flash, bucket: background}
models:
  box: {parts: [{color: rust}]}
`, Options{Settings: []string{"quality=best", "loud"}})
	want := []string{
		`--set loud: write a setting as NAME=VALUE`,
		`--set quality=best: unknown quality tier "best"`,
		`s.yaml:3:12: settings has no field "qualty"; did you mean "quality"?`,
		`s.yaml:6:27: unknown cue "debris.spark"; did you mean "debris.sparks"?`,
		`s.yaml:7:5: cue needs pos or actor`,
		`s.yaml:8:56: give pos or actor, not both`,
		`s.yaml:9:46: the music stealth has no layer "puls"; did you mean "pulse"?`,
		`s.yaml:11:30: "walk" names nothing that can be heard or seen`,
		`s.yaml:12:30: --at could not tell the mark "2s" from a time`,
		`s.yaml:13:12: when cannot wait for "bark"`,
		`s.yaml:15:37: cue "big" has 7 emitters, but the background bucket allows 3`,
		`s.yaml:17:25: the palette of box has no colour "rust"`,
	}
	if !slices.EqualFunc(strings.Split(got, "\n"), want, strings.HasPrefix) {
		t.Errorf("got\n%s\nwant lines that start\n%s", got, strings.Join(want, "\n"))
	}
}

func TestFlagsWinOverTheScenesSettings(t *testing.T) {
	text := "cell: rts\nduration: 1s\nsettings: {Quality: console, subtitles: false}\n"
	if got := load(t, text).Settings; got.Quality != "console" || got.Subtitles || got.CRT {
		t.Errorf("the scene's settings are %+v", got)
	}
	if got := load(t, text, "quality=standard", "QUALITY = PC-Ultra").Settings; got.Quality != "pc-ultra" || got.Subtitles || got.CRT {
		t.Errorf("with flags they are %+v", got)
	}
}

func loudness(samples []float32) (left, right float64) {
	for i := int(units.Second); i < len(samples); i += 2 {
		left, right = left+float64(samples[i]*samples[i]), right+float64(samples[i+1]*samples[i+1])
	}
	return math.Sqrt(left), math.Sqrt(right)
}

func TestTheListener(t *testing.T) {
	hear := func(setting, place string) (left, right float64) {
		return loudness(rest(NewShow(load(t, "cell: stealth\nduration: 1s\nsounds: {hum: {like: lamp.hum, radius: 20}}\n"+setting+
			"\nscript: [{at: 0s, do: sound, id: hum"+place+"}]"))))
	}
	own, _ := hear("", "")
	if left, right := hear("", ", pos: [0, 10]"); left > own*1e-3 || math.Abs(right/own-0.5) > 0.005 {
		t.Errorf("with no actors, a sound at [0, 10] is heard at %g and %g; want 0 and 0.5", left/own, right/own)
	}
	if left, right := hear("actors: [{id: a, pos: [5, 15], facing: 180}]", ", pos: [5, 20]"); right > own*1e-3 || math.Abs(left/own-0.75) > 0.005 {
		t.Errorf("a sound 5 m to the player's left is heard at %g and %g; want 0.75 and 0", left/own, right/own)
	}
	const room = "actors: [{id: a, pos: [0.5, 0.5]}]\nstage: {map: '"
	open, _ := hear(room+".....'}", ", pos: [4.5, 0.5]")
	if walled, _ := hear(room+"..#..'}", ", pos: [4.5, 0.5]"); walled > open*0.501 || walled < open*0.1 {
		t.Errorf("a wall leaves %g of a sound; want half, less what dulling takes", walled/open)
	}
	if sound := rest(NewShow(load(t, "cell: stealth\nduration: 1s\nactors: [{id: a, pos: [1, 1]}]"))); slices.Max(sound) != 0 {
		t.Error("a scene in which nothing happens is not silent")
	}
}

func TestAddingACueChangesNoOther(t *testing.T) {
	const head, spark = "cell: stealth\nduration: 1s\nscript:\n", "  - {at: 0s, do: cue, id: debris.sparks, pos: [1, 1, 1]}\n"
	particles := func(script string) []string {
		var all []string
		for _, p := range particlesOf(frameAt(load(t, head+script), 0.2)) {
			all = append(all, fmt.Sprint(p.Pos, p.Size, p.Color))
		}
		return all
	}
	alone, second := particles(spark), particles("  - {at: 0s, do: cue, id: debris.sparks, pos: [9, 1, 1]}\n"+spark)
	if len(alone) == 0 || !slices.Equal(second[len(second)-len(alone):], alone) {
		t.Error("a cue's particles changed when another was added before it")
	}
	if twice := particles(spark + spark); slices.Contains(twice[len(alone):], alone[0]) {
		t.Error("two cues at one place and time share a pattern")
	}
}

func TestTheLogNamesLayersStopsAndWhoMadeASound(t *testing.T) {
	holds(t, load(t, `cell: stealth
duration: 4s
actors: [{id: mara, pos: [2, 2]}]
script:
  - {at: 0s, do: music, id: stealth, layers: [pulse, bed], as: theme}
  - {at: 0s, do: bark, id: control.brief, as: brief}
  - {at: 0s, do: fire, actor: mara, pos: [9, 2]}
  - {at: 0.5s, do: stop, name: brief}
  - {at: 1s, every: 1s, times: 2, do: stop, name: theme}
expect:
  - {event: music, layers: [bed, pulse], count: 1}
  - {event: music, layers: bed, count: 0}
  - {event: music, layers: [], count: 1}
  - {event: sound, id: shot.suppressed, actor: mara, result: started, count: 1}
  - {event: stop, id: brief, result: stopped, count: 1}
  - {order: [{event: stop, id: theme, result: stopped}, {event: stop, id: theme, result: nothing_playing}]}
`))
}

func TestTheEndCanBeNamedAsItIsPrintedOrWritten(t *testing.T) {
	slowed := load(t, "cell: rts\nduration: 1s\nscript: [{at: 0s, do: slowmo, to: 0.3, hold: 0.1008s}]\n")
	for s, text := range map[*Scene]string{slowed: slowed.Outline().Length.String(), load(t, "cell: rts\nduration: 1.005s\n"): "1.005s"} {
		var written Time
		if err := written.UnmarshalText([]byte(text)); err != nil || written <= s.Outline().Length {
			t.Fatalf("%s is not after the end, so it tests nothing (%v)", text, err)
		}
		if got, err := s.TimeOf(text); err != nil || got != s.Outline().Length {
			t.Errorf("%s is %v (%v), want the end", text, got, err)
		}
	}
}
