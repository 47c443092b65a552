package engine

import (
	"fmt"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// watched has a still camera 3 m up at [10, 16], facing +x in the dark, and two guards far behind it.
func watched(t *testing.T, pos, steps string) *run {
	t.Helper()
	return start(t, fmt.Sprintf(`
stage: {ambient: 0}
kinds: {security-camera: {sweep: 0}}
actors:
  - {id: p, pos: %s, player: true}
  - {id: c, kind: security-camera, pos: [10, 16], mount: 3, panel: [10, 24]}
  - {id: d, kind: security-camera, pos: [30, 2], mount: 3, panel: [10, 24]}
  - {id: g, kind: guard, pos: [2, 4], facing: 180}
  - {id: h, kind: guard, pos: [2, 28], facing: 180}
script: [%s]`, pos, steps))
}

func TestWhatACameraSees(t *testing.T) {
	const dressed = "{at: 0s, do: disguise, actor: p, kind: guard}"
	for _, c := range []struct {
		name, pos, steps string
		sees             bool
	}{
		{"in the dark at 8 m", "[18, 16]", "", true},
		{"beyond 8 m", "[18.1, 16]", "", false},
		{"19 degrees off", "[15, 17.72]", "", false},
		{"disguised at 4 m", "[14, 16]", dressed, true},
		{"disguised beyond 4 m", "[14.1, 16]", dressed, false},
	} {
		equal(t, c.name, watched(t, c.pos, c.steps).to(0.2).Actor("c").Mind.Sees, c.sees)
	}
	equal(t, "its lens", watched(t, "[1, 1]", "").to(1).Actor("c").Head(), at(10, 16).Raised(3250))
}

func TestAGuardSeesThroughADisguiseUpCloseAndIgnoresItsFootsteps(t *testing.T) {
	const dressed = "{at: 0s, do: disguise, actor: p, kind: guard}"
	equal(t, "spotted at 1.5 m, in 2 s", watch(t, "", "[11.5, 16]", dressed).until("spotted").Tick, 119)
	watch(t, "", "[11.6, 12]", dressed+", {at: 0s, do: move, actor: p, to: [11.6, 20]}").to(8).tells("disguised p guard", "arrived p")
}

func TestACameraRaisesTheAlarmAndGuardsConvergeUntilItRunsOut(t *testing.T) {
	r := watched(t, "[18, 16]", "{when: alarm, do: move, actor: p, to: [31, 30], stance: crouch}")
	raised := r.until("alarm")
	equal(t, "raised when the camera is certain, in 2 s", raised.Tick, 119)
	r.to(12)
	for _, id := range []string{"g", "h"} {
		between(t, id+"'s distance from the place", r.Actor(id).Pos.Sub(at(18, 16)).Ground(), 0, 1300)
	}
	for r.Alarm.On {
		equal(t, "guards calmed during the alarm", r.Actor("g").Mind.State, Suspicious)
		r.step()
	}
	equal(t, "its length", r.Tick-raised.Tick, 1200)
	equal(t, "reports: raised, 16 blasts, ended", len(r.events("alarm")), 18)
	equal(t, "g's post", r.to(50).Actor("g").Pos, at(2, 4))
}

func TestAnAlarmLastsWhileAnEnemyIsInSight(t *testing.T) {
	r := start(t, `
kinds: {security-camera: {alarm_time: 1s}}
actors: [{id: p, pos: [14, 16], player: true}, {id: c, kind: security-camera, pos: [10, 16], mount: 3}]
script: [{when: alarm, do: move, actor: p, to: [12, 20]}]`).to(20)
	equal(t, "on", r.Alarm.On, true)
	between(t, "the heading that the camera has followed p to", r.Actor("c").Facing, 63*units.Degree, 64*units.Degree)
}

func TestAPanelSwitchesItsCamerasAndSilencesTheAlarm(t *testing.T) {
	r := watched(t, "[12, 24]", `{at: 0s, do: alarm, actor: g}, {at: 0s, do: switch, actor: p, target: c},
  {at: 3s, do: move, actor: p, to: [16, 16], stance: crouch}, {at: 20s, do: switch, actor: p, target: d}`)
	equal(t, "result", r.until("switched").Result, "off")
	equal(t, "the alarm", r.Alarm.On, false)
	equal(t, "the other camera is off", r.Actor("d").Off, true)
	equal(t, "suspicion of p in front of it", r.to(19).Actor("c").Mind.Suspicion, 0)
	equal(t, "the second result", r.until("switched").Result, "on")
	equal(t, "it watches again", r.Actor("c").Watches(), true)
}

func TestACameraCanBeShot(t *testing.T) {
	watched(t, "[10, 22]", "{at: 0s, do: fire, actor: p, target: c}, {at: 2s, do: move, actor: p, to: [14, 16]}").to(10).
		tells("fired p c suppressed-pistol", "hit p c suppressed-pistol", "died c suppressed-pistol", "arrived p")
}

func TestARippleReachesExactlyAsFarAsGuardsHear(t *testing.T) {
	for _, c := range []struct {
		x     float64
		heard bool
	}{{7, true}, {6.99, false}} {
		r := watch(t, "", fmt.Sprintf("[%g, 16]", c.x), "{at: 0s, do: fire, actor: p, pos: [1, 16]}")
		shot := r.until("fired")
		equal(t, "the ripple", r.Ripples[0], Ripple{r.Actor("p").Pos, 3000, shot.Tick, 0})
		equal(t, "heard", len(r.events("heard")) == 1, c.heard)
		equal(t, "carries", r.Carries(r.Ripples[0].At, r.Ripples[0].Radius, at(10, 16), StandHeight), c.heard)
		equal(t, "ripples later", len(r.to(3).Ripples), 0)
	}
}
