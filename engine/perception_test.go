package engine

import (
	"fmt"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// watch puts a passive guard at [10, 16], facing +x, and the player at a point.
func watch(t *testing.T, stage, pos, steps string) *run {
	t.Helper()
	return start(t, fmt.Sprintf(`
stage: {%s}
actors: [{id: p, pos: %s, player: true}, {id: g, kind: guard, pos: [10, 16], passive: true}]
script: [%s]`, stage, pos, steps))
}

func TestWhatAGuardCanSee(t *testing.T) {
	const crate = "props: [{id: block, pos: [15, 16]}]}\nprops: {block: {model: lamp.post, solid: [1, 1, 1.4]}"
	for _, c := range []struct {
		name, stage, pos, steps string
		sees                    bool
	}{
		{"lit, at 13 m", "ambient: 0.65", "[23, 16]", "", true},
		{"lit, beyond 13 m", "ambient: 0.65", "[23.1, 16]", "", false},
		{"dim, at 7.8 m", "ambient: 0.25", "[17.8, 16]", "", true},
		{"dim, beyond 7.8 m", "ambient: 0.649", "[17.9, 16]", "", false},
		{"dark, at 2.6 m", "ambient: 0", "[12.6, 16]", "", true},
		{"dark, beyond 2.6 m", "ambient: 0.249", "[12.7, 16]", "", false},
		{"49 degrees off", "", "[14, 20.6]", "", true},
		{"51 degrees off", "", "[14, 11.05]", "", false},
		{"behind", "", "[9, 16]", "", false},
		{"standing behind a crate", crate, "[16, 16]", "", true},
		{"crouched behind a crate", crate, "[16, 16], stance: crouch", "", false},
		{"disguised", "", "[14, 16]", "{at: 0s, do: disguise, actor: p, kind: sentry}", false},
		{"disguised, but crouching", "", "[14, 16], stance: crouch", "{at: 0s, do: disguise, actor: p, kind: guard}", true},
		{"disguised as its enemy", "", "[14, 16]", "{at: 0s, do: disguise, actor: p, kind: monk}", true},
		{"disguise taken off", "", "[14, 16]", "{at: 0s, do: disguise, actor: p, kind: guard}, {at: 0.5s, do: disguise, actor: p}", true},
	} {
		equal(t, c.name, watch(t, c.stage, c.pos, c.steps).to(1).Actor("g").Mind.Sees, c.sees)
	}
}

func TestCertaintyComesSoonerCloseUp(t *testing.T) {
	far := watch(t, "", "[23, 16]", "")
	equal(t, "noticed at the limit of sight, the 36th tick", far.until("noticed").Tick, 35)
	equal(t, "spotted at the limit of sight, in 2 s", far.until("spotted").Tick, 119)
	equal(t, "spotted from half as far, in 1.2 s", watch(t, "", "[16.5, 16]", "").until("spotted").Tick, 71)
}

func TestAGuardLosesItsQuarryAndCalmsDown(t *testing.T) {
	r := watch(t, "ambient: 0, lights: [{id: l, pos: [20, 16]}]", "[20, 16]", "{at: 3s, do: light, id: l, on: false}")
	equal(t, "lost, 6 s after the last sight", r.until("lost").Tick, 179+360)
	equal(t, "suspicion", r.Actor("g").Mind.Suspicion, 9000)
	equal(t, "calmed, at 16 hundredths of a point a tick", r.until("calmed").Tick, 179+360+563)
	r.tells("noticed g p", "spotted g p", "light l off", "lost g p", "calmed g p")
}

func TestAGlimpseFadesWithoutAWord(t *testing.T) {
	r := watch(t, "ambient: 0, lights: [{id: l, pos: [22, 16]}]", "[22, 16]", "{at: 0.3s, do: light, id: l, on: false}")
	between(t, "suspicion", r.to(0.3).Actor("g").Mind.Suspicion, 1500, 1700)
	equal(t, "suspicion later", r.to(3).Actor("g").Mind.Suspicion, 0)
	r.tells("light l off")
}

func TestEarshot(t *testing.T) {
	for volume, want := range map[units.Milli]units.MM{88: 0, 440: 720, 1000: 5200, 1875: 12200} {
		equal(t, fmt.Sprint("the earshot of ", volume), earshot(volume), want)
	}
}

func TestWhatAGuardCanHear(t *testing.T) {
	wall := "legend: {'.': {}}, props: [{id: block, pos: [9, 16]}]}\nprops: {block: {model: lamp.post, solid: [0.5, 30, 3]}"
	for _, c := range []struct {
		name, stage string
		x           float64
		stance      Stance
		hears       bool
	}{
		{"walking at 5 m", "", 5, Stand, true},
		{"walking at 5.5 m", "", 4.5, Stand, false},
		{"sprinting at 9 m", "", 1, Sprint, true},
		{"crouching at 1 m", "", 9, Crouch, false},
		{"crouching on metal at 1.5 m", "legend: {'.': {surface: metal}}", 8.5, Crouch, true},
		{"walking at 2 m behind a wall", wall, 8, Stand, true},
		{"walking at 3 m behind a wall", wall, 7, Stand, false},
	} {
		r := watch(t, c.stage, fmt.Sprintf("[%g, 8]", c.x), fmt.Sprintf("{at: 0s, do: move, actor: p, to: [%g, 24], stance: %s}", c.x, c.stance))
		equal(t, c.name, len(r.to(14).events("heard")) > 0, c.hears)
	}
}

func TestNoiseAloneNeverMakesAGuardCertain(t *testing.T) {
	r := watch(t, "", "[8, 14]", "{at: 0s, do: patrol, actor: p, route: [[8, 18], [8, 14]], pause: 0s, pace: 1}").to(10)
	equal(t, "state", r.Actor("g").Mind.State, Suspicious)
	equal(t, "suspicion", r.Actor("g").Mind.Suspicion, 9000)
	equal(t, "reports, one in 4 s", len(r.events("heard")), 3)
}
