package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// drilled plays one strike of a scene from its first frame, with presses by frame, and returns the run at its end.
func drilled(t *testing.T, scene *Scene, help Assists, presses map[units.Tick]string) *run {
	r := &run{World: NewWorld(scene), t: t}
	for frame := units.Tick(1); frame <= 100; frame++ {
		r.StepWith(Input{Mode: FromShoulder, Assists: help, Held: strings.Fields(presses[frame])})
		r.log = append(r.log, r.Events...)
	}
	return r
}

func TestTheBarIsGreenIn24To30ElseRedWhileActiveElseYellow(t *testing.T) {
	r := start(t, sparringPair+"trainers: {parry: {}}\nscript: [{at: 0, do: attack, actor: m}]").to(2)
	var bar string
	for frame := range r.Parries.Frame {
		bar += string(r.Parries.Colour(frame + 1)[0])
	}
	equal(t, "the bar", bar, strings.Repeat("y", 23)+strings.Repeat("g", 7)+strings.Repeat("r", 10)+strings.Repeat("y", 34))
	equal(t, "the verdict", r.Parries.Verdict, Missed)
}

func TestAPressParriesExactlyIfItsFrameIsGreen(t *testing.T) {
	for _, c := range []struct {
		trainer, strike string
		bonus, from, to units.Tick
	}{{"", "drill", 0, 24, 30}, {"", "drill", ParryBonus, 20, 30}, {"grace: 0", "drill", 0, 24, 29}, {"grace: 4", "three", 0, 6, 12}} {
		scene := start(t, sparringPair+"trainers: {parry: {"+c.trainer+"}}\nscript: [{at: 0, do: attack, actor: m, strike: "+c.strike+"}]").Scene
		for frame := units.Tick(1); frame <= c.to+lateParry; frame++ {
			r := drilled(t, scene, Assists{Parry: c.bonus}, map[units.Tick]string{frame: "parry"})
			want := Attempt{From: c.from, To: c.to, Press: frame, Verdict: Parried}
			if frame < c.from {
				want.Verdict, want.Off = Early, c.from-frame
			} else if frame > c.to {
				want.Verdict, want.Off = Late, frame-c.to
			}
			what, p := fmt.Sprint(c, " pressed on frame ", frame), r.Parries
			equal(t, what, Attempt{From: p.From, To: p.To, Press: p.Press, Verdict: p.Verdict, Off: p.Off}, want)
			equal(t, what+": unhurt", r.Player().Health == 100, p.Colour(frame) == Green)
			if want.Verdict != Parried {
				equal(t, what+": the game's own verdict", r.verdicts("parry"), fmt.Sprint(want.Verdict, " ", int(want.Off)))
			}
		}
	}
}

func TestTheGreenFollowsAStrikeThatReachesLate(t *testing.T) {
	// The pupil walks into the strike, which is active by then.
	far := strings.Replace(sparringPair, "pos: [10, 10]", "pos: [8.4, 10]", 1)
	scene := start(t, far+"trainers: {parry: {}}\nscript: [{at: 0, do: attack, actor: m}, {at: 0, do: move, actor: p, to: [11, 10]}]")
	p := scene.to(2).Parries
	between(t, "the green's end", p.To, 31, 40)
	equal(t, "its length", p.To-p.From+1, 7)
}

func TestWhatIsNoParryIsToldApartAndOnlyHarmEndsAStreak(t *testing.T) {
	r := start(t, sparringPair+`trainers: {parry: {striker: m}}
script:
  - {at: 0s, every: 2s, times: 5, do: attack, actor: m}
  - {at: 25t, every: 2s, times: 2, do: parry, actor: p}
  - {at: 265t, do: dodge, actor: p, toward: forward}
  - {at: 5s, do: move, actor: p, to: [10, 10]}
  - {at: 375t, do: attack, actor: p}
  - {at: 386t, do: parry, actor: p}
  - {at: 7s, do: move, actor: p, to: [2, 10], stance: sprint}
  - {at: 11s, do: attack, actor: m, strike: doom, target: p}`).to(20)
	var got []string
	for _, e := range r.events("parry_drill") {
		if e.Result != "started" {
			got = append(got, fmt.Sprint(e.Result, " ", e.Get("streak").Number))
		}
	}
	equal(t, "verdicts", strings.Join(got, ", "), "parried 1, parried 2, evaded 2, unready 0, clear 0, unblockable 0")
	equal(t, "the best streak", r.Parries.Best, 2)
	equal(t, "the green of an unblockable strike", r.Parries.To, 0)
}

const drillBase = `
kinds:
  hall: {troop: true, speed: 0, girth: 1, builds: [hand, tower, knight]}
  hand: {troop: true, build_time: 1s}
  tower: {troop: true, speed: 0, girth: 1, build_time: 2s}
  knight: {troop: true, requires: tower}
actors: [{id: hall, kind: hall, pos: [5, 5]}, {id: rival, kind: hall, team: red, pos: [28, 28]}]
`

func TestAStepIsOnTimeWithinThreeSeconds(t *testing.T) {
	scene := start(t, drillBase+"trainers: {build_order: {steps: [{at: 4s, makes: hand}]}}").Scene
	for tick, want := range map[units.Tick]Verdict{59: Early, 60: OnTime, 240: OnTime, 420: OnTime, 421: Late} {
		w := NewWorld(scene)
		for w.Tick < tick-1 {
			w.Step()
		}
		w.StepWith(Input{Mode: ByPointer, Held: []string{"build1"}})
		equal(t, fmt.Sprint("tick ", tick), w.Opening[0], StepProgress{Count: 1, Verdict: want, Off: tick - 240})
	}
}

func TestEachDeedOfTheTeamCountsTowardOneStep(t *testing.T) {
	r := start(t, drillBase+`trainers:
  build_order:
    within: 1s
    steps: [{at: 0s, makes: hand}, {at: 1s, makes: hand, count: 2}, {at: 8s, when: {event: build, result: finished}}, {at: 9s, makes: knight}]
script:
  - {at: 0s, do: train, actor: rival, id: hand}
  - {at: 0s, do: build, actor: rival, id: tower, pos: [24, 28]}
  - {at: 0.5s, every: 1s, times: 3, do: train, id: hand}
  - {at: 3s, do: build, actor: hall, id: tower, pos: [10, 5]}
  - {at: 4s, every: 2s, times: 2, do: train, id: knight}`)
	before := r.to(1).Clone()
	var got []string
	for _, e := range r.to(7).events("build_order") {
		got = append(got, fmt.Sprint(e.Get("name").Text, " ", e.Result, " ", e.Get("seconds").Number))
	}
	equal(t, "verdicts", strings.Join(got, ", "), "hand on_time 0.5, hand late 1.5, build early -3, knight early -3")
	equal(t, "refusals", r.refusals(), "knight requires a finished tower")
	equal(t, "a clone's second step", before.Opening[1], StepProgress{})
}

func TestDrillMistakesAreErrors(t *testing.T) {
	_, err := compile(t.TempDir(), "cell: rts\nduration: 9s"+drillBase+`trainers:
  parry: {striker: rival}
  build_order:
    steps: [{at: 5s, makes: lancer}, {at: 4s, makes: hand}, {at: 10s, makes: hand, when: died}]`)
	for _, want := range []string{
		"hall cannot use the parry trainer", "rival cannot be the striker", "can never make lancer", "put them in the order of their times", "the scene ends at 9s", "exactly one of makes and when",
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q is not in %v", want, err)
		}
	}
}
