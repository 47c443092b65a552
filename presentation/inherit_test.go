package presentation

import (
	"fmt"
	"strings"
	"testing"
)

func TestSparksFitEveryBucket(t *testing.T) {
	for _, bucket := range []string{"hero", "medium", "background"} {
		holds(t, load(t, heroAndFoe+fmt.Sprintf(`cues: {my.sparks: {like: debris.sparks, bucket: %s, cooldown: 0.04s, life: 2s, max_active: 4}}
script: [{at: 0s, do: cue, id: my.sparks, pos: [4, 4]}]
expect: [{to: 2s, value: vfx.%[1]s.active, is: 1}, {at: 0s, value: vfx.particles, above: 0}, {at: 0s, value: vfx.reserved, below: 100}]`, bucket)))
	}
}

func TestAnEntryChangesWhatItInherits(t *testing.T) {
	s := load(t, heroAndFoe+`cues:
  base: {bucket: hero, envelope: plain, light: {lux: 2}, emitters: {a: {count: 1}, b: {count: 2}, c: {count: 4}, d: {rate: 8}}}
  fewer: {like: base, bucket: background, envelope: null, light: null, emitters: {b: null}}
  again: {like: fewer, emitters: {a: ~, b: {count: 16}}}
  blank:
    like: base
    emitters:
      b:
  counted: {like: base, emitters: {d: {count: 32}}}
auras:
  faint: {like: haste, decal: null, flourish: null}
`)
	for id, want := range map[string]int{"base": 15, "fewer": 13, "again": 28, "blank": 15, "counted": 39} {
		if got := s.effects.Estimate("", []string{id}).Tiers[0].Particles; got != want {
			t.Errorf("%s has %d particles, want %d", id, got, want)
		}
	}
	if c := s.effects.Cue("again"); c.Light.Lux != 0 || c.Envelope != "" {
		t.Errorf("it kept a light of %g lux, and the envelope %q", c.Light.Lux, c.Envelope)
	}
	if a := s.Art.Auras.Get("faint"); a.Decal != nil || a.Flourish != "" || a.Overlay == nil {
		t.Errorf("it should have only its overlay: %+v", a)
	}
}

func TestMistakesInEffectsSayWhatWasMeant(t *testing.T) {
	for text, want := range map[string]string{
		"auras: {a: {like: haste, decal: null, overlay: null, flourish: null}}": `s.yaml:4:12: aura "a" has no layer`,
		"auras: {a: {decal: null}}":                `s.yaml:4:12: aura "a" has no layer`,
		"cues: {c: {emitters: {e: {life: 2s}}}}":   "s.yaml:4:33: life cannot be a time like 2s; it is the share of the period that each lives",
		"cues: {c: {emitters: {e: {delay: 1.5}}}}": "s.yaml:4:34: delay must be from 0 to 0.99, not 1.5; it is the share of the period before the first is born",
	} {
		if _, got := tryLoad(t, heroAndFoe+text, Options{}); !strings.HasPrefix(got, want) {
			t.Errorf("%s\n gives %s\n want  %s", text, got, want)
		}
	}
}
