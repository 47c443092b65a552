package engine

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

// aftermath has p take g down by 2 s. w stands with its back to them, 10 m off.
const aftermath = `
stage: {props: [{id: bin, pos: [12, 14], facing: -90}]}
props: {bin: {like: dumpster, holds: 1}}
actors:
  - {id: p, pos: [9, 10], player: true, stance: crouch}
  - {id: g, kind: guard, pos: [10, 10]}
  - {id: w, kind: guard, pos: [20, 10]}
script:
  - {at: 0s, do: takedown, actor: p, target: g}
`

// afterTakedown returns the aftermath with more steps, at 2 s and with no story so far.
func afterTakedown(t *testing.T, steps ...string) *run {
	t.Helper()
	r := start(t, aftermath+"  - {"+strings.Join(steps, "}\n  - {")+"}").to(1.9)
	r.log = nil
	return r
}

const (
	lifts     = "at: 2s, do: carry, actor: p, target: g"
	leaves    = "at: 2s, do: move, actor: p, to: [2, 24], queue: true"
	looksBack = "at: 22s, do: face, actor: w, facing: 180"
)

// hold runs ticks with the player at the controls.
func (r *run) hold(ticks int, move units.Vec, controls ...string) *run {
	for range ticks {
		r.StepWith(Input{Mode: FromShoulder, Move: move, Held: controls})
		r.log = append(r.log, r.Events...)
	}
	return r
}

func TestAGuardWhoFindsABodyGoesToItAndRaisesTheAlarm(t *testing.T) {
	r := afterTakedown(t, leaves, looksBack)
	found := r.until("found")
	equal(t, "state", r.Actor("w").Mind.State, Suspicious)
	raised := r.until("alarm")
	between(t, "its distance from the waist", r.Actor("w").Pos.Sub(at(10.9, 10)).Ground(), 1000, 1200)
	between(t, "ticks from sight to alarm", raised.Tick-found.Tick, 200, reportWithin-1)
	equal(t, "where the alarm calls to", r.Alarm.Pos, at(10.9, 10))
	equal(t, "finds", len(r.to(60).events("found")), 1)
}

func TestAGuardWhoCannotGoToABodyRadiosAfterSixSeconds(t *testing.T) {
	r := start(t, strings.Replace(aftermath, "[20, 10]", "[20, 10], passive: true", 1)+"  - {"+leaves+"}\n  - {"+looksBack+"}")
	found := r.until("found")
	equal(t, "ticks", r.until("alarm").Tick-found.Tick, 360)
}

func TestAHiddenBodyIsNeverFound(t *testing.T) {
	r := afterTakedown(t, lifts, "at: 2s, do: hide, actor: p, queue: true", leaves, looksBack)
	stowing := r.until("body")
	for stowing.Result != "stowing" {
		stowing = r.until("body")
	}
	between(t, "p's distance from the front of the prop", r.Actor("p").Pos.Sub(at(12, 13.03)).Ground(), 0, 150)
	equal(t, "ticks to shut it away", r.until("body").Tick-stowing.Tick, StowTime)
	r.to(40).tells("body p g lifted", "body p g stowing", "body p g hidden", "arrived p")
	equal(t, "whereabouts", r.Actor("g").whereabouts(), "hidden")
}

func TestABodyGoesWithItsBearerAtAWalk(t *testing.T) {
	r := afterTakedown(t, lifts, "at: 2s, do: move, actor: p, to: [4, 10], stance: sprint, queue: true", "at: 2s, do: drop, actor: p, queue: true")
	r.to(6)
	equal(t, "speed", r.Actor("p").Speed, 1600)
	equal(t, "the body's place", r.Actor("g").Pos, r.Actor("p").Pos)
	r.to(12).tells("body p g lifted", "arrived p", "body p g dropped")
	equal(t, "whereabouts", r.Actor("g").whereabouts(), "lying")
	between(t, "its waist's distance from 0.55 m ahead of p", r.waist(r.Actor("g")).Sub(at(3.45, 10)).Ground(), 0, 10)
}

func TestABearerLetsGoToShoot(t *testing.T) {
	r := afterTakedown(t, lifts, "at: 5s, do: fire, actor: p, pos: [10, 2]")
	r.to(7).tells("body p g lifted", "body p g dropped", "fired p suppressed-pistol")
}

func TestClothesTakeTimeToChangeIntoAndAreTakenOnce(t *testing.T) {
	r := afterTakedown(t, "at: 2s, do: disguise, actor: p, from: g", "at: 6s, do: disguise, actor: p, from: g")
	began := r.until("body")
	equal(t, "ticks to the swap", r.until("disguised").Tick-began.Tick, ChangeSwap)
	r.to(7).tells("body p g stripping", "disguised p guard", "order p disguise refused the clothes of g have already been taken")
	equal(t, "passes", r.Actor("p").Passes(), true)
	equal(t, "p's figure", r.Scene.FigureOf(r.Actor("p")), "guard.impostor")
	equal(t, "g's figure", r.Scene.FigureOf(r.Actor("g")), "guard.undressed")
}

func TestADisguiseFailsWithABodyOnItsShoulder(t *testing.T) {
	seen := func(step string) bool {
		return afterTakedown(t, "at: 2s, do: disguise, actor: p, from: g", step, "at: 8s, do: face, actor: w, facing: 180").to(9).Actor("w").Mind.Sees
	}
	equal(t, "seen with free hands", seen("at: 5s, do: halt, actor: p"), false)
	equal(t, "seen carrying", seen("at: 5s, do: carry, actor: p, target: g"), true)
}

func TestOrdersAboutBodiesThatFail(t *testing.T) {
	for why, steps := range map[string][]string{
		"w is alive":                        {"at: 2s, do: carry, actor: p, target: w"},
		"p carries no body":                 {"at: 2s, do: hide, actor: p"},
		"p is carrying g":                   {lifts, "at: 5s, do: takedown, actor: p, target: w"},
		"the body of g is carried":          {lifts, "at: 5s, do: carry, actor: w, target: g"},
		"the body of g is hidden":           {lifts, "at: 2s, do: hide, actor: p, queue: true", "at: 2s, do: disguise, actor: p, from: g, queue: true"},
		"no prop has room for another body": {lifts, "at: 2s, do: hide, actor: p, queue: true", "at: 9s, do: takedown, actor: p, target: w, stance: crouch", "at: 9s, do: carry, actor: p, target: w, queue: true", "at: 9s, do: hide, actor: p, queue: true"},
	} {
		equal(t, "why", afterTakedown(t, steps...).until("order").Why, why)
	}
}

func TestMistakesInAnInfiltration(t *testing.T) {
	_, err := compile(t.TempDir(), `cell: stealth
duration: 1s
actors: [{id: p, pos: [1, 1], mount: 2}, {id: c, kind: security-camera, pos: [5, 5], panel: [40, 1]}]
script:
  - {at: 0s, do: hide, actor: p}
  - {at: 0s, do: carry, actor: p, target: c}
  - {at: 0s, do: takedown, actor: p, target: c}
  - {at: 0s, do: switch, actor: c, target: p}
  - {at: 0s, do: disguise, actor: p, from: p}
  - {at: 0s, do: disguise, actor: c, from: p, kind: guard}`)
	if err == nil {
		t.Fatal("it loaded")
	}
	for _, want := range []string{
		"3:38: p cannot be mounted", "3:93: [40, 1] is off the stage", "5:5: no prop on the stage holds a body", "6:43: c cannot be carried",
		"7:46: c cannot be taken down", "8:33: c cannot work a panel", "8:44: p has no panel", "9:44: p cannot take its own clothes", "10:53: disguise takes from or kind",
	} {
		if !strings.Contains(err.Error(), "s.yaml:"+want) {
			t.Errorf("no %q in:\n%v", want, err)
		}
	}
}

func TestAPlayerCanChangeCarryAndHide(t *testing.T) {
	r := afterTakedown(t, "at: 59s, do: halt, actor: w")
	offered := func() (verbs string) {
		for _, o := range r.Offers(r.Player()) {
			verbs += o.Verb + ","
		}
		return verbs
	}
	equal(t, "offers by the body", offered(), ",disguise,carry,")
	r.hold(180, units.Vec{}, "use").hold(1, units.Vec{})
	equal(t, "offers once changed", offered(), ",,carry,")
	r.hold(90, units.Vec{}, "use").hold(1, units.Vec{}).hold(1, units.Vec{}, "use")
	r.hold(90, at(0.5, 0.866))
	equal(t, "offers by the prop", offered(), ",hide,drop,")
	r.hold(180, units.Vec{}, "use").hold(1, units.Vec{}, "carry")
	r.tells("control p taken", "body p g stripping", "disguised p guard", "body p g lifted", "order p hide refused no prop with room for a body is within 1.6 m of p",
		"body p g stowing", "body p g hidden", "order p carry refused no body is within 1.6 m of p")
}

func TestABodyAndItsBearerAlwaysAgree(t *testing.T) {
	scene := afterTakedown(t, "at: 6s, do: face, actor: w, facing: 180").Scene
	rapid.Check(t, func(t *rapid.T) {
		w := NewWorld(scene)
		for w.Tick < 100 {
			w.Step()
		}
		for range 20 {
			in := Input{
				Mode: FromShoulder, Move: rapid.SampledFrom([]units.Vec{{}, {}, at(0.5, 0.866), at(-1, 0)}).Draw(t, "move"),
				Held: []string{rapid.SampledFrom([]string{"use", "carry", "carry", "takedown", "aim", "sprint", "crouch", "forward"}).Draw(t, "control")},
			}
			for range rapid.IntRange(1, 80).Draw(t, "ticks") {
				w.StepWith(in)
				p, g := w.Actor("p"), w.Actor("g")
				if borne := g.Remains.Haul == Lifted || g.Remains.Haul == Carried; borne != (p.Laden && p.load == g.index) || (p.Laden && !p.Alive()) {
					t.Fatalf("at tick %d the body is %q, and p is laden: %v", w.Tick, g.Remains.Haul, p.Laden)
				}
			}
		}
	})
}
