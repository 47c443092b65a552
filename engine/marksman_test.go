package engine

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

// lane has a weapon with no spread, and a target 10 m off that never falls.
const lane = `
weapons: {kr7: {spread: 0}}
kinds: {shot: {weapon: kr7}, board: {like: range-target, health: 99999}}
actors:
  - {id: a, kind: shot, pos: [2, 10]}
  - {id: board, kind: board, pos: [12, 10]}
  - {id: bystander, kind: board, pos: [12, 11]}
`

func TestTheWeaponRangeScoresEachZone(t *testing.T) {
	const shots = `
script:
  - {at: 0s, do: fire, actor: a, pos: [12, 10, 1.7]}
  - {at: 1s, do: fire, actor: a, pos: [12, 10, 1.2]}
  - {at: 2s, do: fire, actor: a, pos: [12, 10.25, 1.2]}
  - {at: 3s, do: fire, actor: a, pos: [12, 10, 0.5]}
  - {at: 4s, do: fire, actor: a, pos: [12, 10.25, 1.7]} # over the shoulder
  - {at: 5s, do: fire, actor: a, pos: [12, 11, 1.2]}
  - {at: 7s, do: rescore}
`
	for rules, want := range map[string][]float64{
		"{}": {200, 100, 75, 65, 0, 100},
		"{targets: [board], points: 10, head: 3.33, torso: 0}": {33, 0, 8, 7, 0, 0}, // 33.3, 7.5 and 6.5
	} {
		r := start(t, "trainers: {weapon: "+rules+"}"+lane+shots).to(6)
		var got []float64
		for _, e := range r.events("scored") {
			got = append(got, e.Get("points").Number)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("with %s the shots score %v, want %v", rules, got, want)
		}
		if rules == "{}" {
			equal(t, "the card", r.RangeCard, RangeCard{Shots: 6, Score: 540, Hits: [4]int{1, 2, 1, 1}})
			equal(t, "accuracy", r.RangeCard.Accuracy(), 833)
			between(t, "millimetres to the right", int(1000*r.events("scored")[2].Get("across").Number), 245, 255)
			equal(t, "the card after rescore", r.to(7).RangeCard, RangeCard{})
		}
	}
}

func TestAMissileScoresAsTorso(t *testing.T) {
	r := start(t, "trainers: {weapon: {}}\nmissiles: {dart: {speed: 40}}"+strings.Replace(lane, "spread: 0", "spread: 0, missile: dart", 1)+
		"script: [{at: 0s, do: fire, actor: a, target: board, head: true}]").to(2)
	equal(t, "the card", r.RangeCard, RangeCard{Shots: 1, Score: 100, Hits: [4]int{0, 1, 0, 0}})
}

func TestTheRecoilStudy(t *testing.T) {
	gun := Weapon{Interval: 100 * units.Millisecond, Climb: 500, Drift: 200}
	study := gun.Study(12)
	for i, shot := range study.Shots {
		equal(t, "a shot's time", shot.At, units.Time(i)*100*units.Millisecond)
		equal(t, "its climb", shot.Climb, units.Angle(500*i))
	}
	equal(t, "total climb", study.Climb, 6*units.Degree)
	equal(t, "greatest drift", study.Drift, 473)            // to the left: 0.2 x (1 + cos 30 + cos 60)
	equal(t, "that of four shots", gun.Study(4).Drift, 273) // to the right: 0.2 x (cos 30 + cos 60)
	equal(t, "the climb of forty", gun.Study(40).Climb, maxRecoil)
	gun.Interval = units.Second
	equal(t, "the climb of a weapon that settles between shots", gun.Study(5).Climb, 500)
}

func TestAPlayersBurstIsSetAgainstTheGhost(t *testing.T) {
	r := start(t, "trainers: {weapon: {}}"+lane)
	study := r.Player().Weapon.Study(12)
	for _, held := range []units.Angle{0, 2, 4} { // quarters of the recoil
		for range 90 { // fifteen shots, so three more than are followed
			a := r.Player()
			r.StepWith(Input{Mode: FromEyes, Yaw: -a.Recoil.Drift * held / 4, Pitch: -a.Recoil.Climb * held / 4, Held: []string{"fire"}})
		}
		e := r.until("recoil")
		between(t, "control", int(1000*e.Get("control").Number), 250*int(held)-10, 250*int(held)+10)
		equal(t, "the report", [4]float64{e.Get("shots").Number, e.Get("seconds").Number, e.Get("climb").Number, e.Get("drift").Number}, [4]float64{12, 1.1, 6, 0.473})
		for i, shot := range r.Spray.Shots {
			ghost := study.Shots[i]
			between(t, "a shot's height off its share of the ghost", shot.Climb-ghost.Climb*(4-held)/4, -20, 20)
			between(t, "and its side", shot.Drift-ghost.Drift*(4-held)/4, -20, 20)
		}
		r.to(r.Tick.Time().Seconds() + 1).Player().Ammo = 30
	}
}

func TestTheConesScore(t *testing.T) {
	rules := start(t, "trainers: {cone: {watcher: board}}"+lane).Scene.Trainers.ConeRange
	for _, want := range []ConeScore{
		{SeenInCone, 0, 0, 1000, 1000, 1000, 0},
		{SeenInCone, 6000, 0, 500, 1000, 750, 0},
		{SeenInCone, 6000, -17500, 500, 500, 500, 0},
		{SeenInCone, 3000, 28000, 750, 200, 475, 0},
		{SeenInCone, 12000, 0, 0, 1000, 500, 0},
		{SeenInCone, 12000, 35000, 0, 0, 0, 0},
		{OutsideCone, 12001, 0, 0, 1000, 0, 0},
		{OutsideCone, 6000, -35001, 500, 0, 0, 0},
	} {
		equal(t, "the score", rules.Score(want.Distance, want.Angle), want)
	}
	tuned := ConeRange{Reach: 20000, HalfAngle: 60000, Weight: 800}
	equal(t, "0.8 x 0.75 + 0.2 x 0.5", tuned.Score(5000, 30000).Visibility, 700)
	rapid.Check(t, func(t *rapid.T) {
		far, wide := units.MM(rapid.IntRange(0, 15000).Draw(t, "far")), units.Angle(rapid.IntRange(0, 50000).Draw(t, "wide"))
		if v := rules.Score(far, wide).Visibility; v > units.One || v != rules.Score(far, -wide).Visibility || v < rules.Score(far+50, wide).Visibility || v < rules.Score(far, wide+50).Visibility {
			t.Fatalf("a score of %d is out of order with its neighbours", v)
		}
	})
}

func TestCoverOnTheConeRange(t *testing.T) {
	r := start(t, `
trainers: {cone: {watcher: post}}
stage: {props: [{id: street.bags, pos: [7, 10]}, {id: haystack, pos: [9.6, 10]}, {id: thicket, pos: [9, 14]}]}
actors:
  - {id: a, pos: [8, 10]}
  - {id: post, kind: range-target, pos: [2, 10]}
`)
	for _, c := range []struct {
		where  string
		pos    units.Vec
		stance Stance
		state  ConeState
		score  units.Milli
	}{
		{"standing behind sandbags", at(8, 10), Stand, SeenInCone, 750},
		{"lying behind them", at(8, 10), Prone, CoveredInCone, 0},
		{"standing behind a haystack", at(12, 10), Stand, CoveredInCone, 0},
		{"behind the watcher", at(1, 10), Stand, OutsideCone, 0},
		{"standing in a bush", at(9, 14), Stand, SeenInCone, 239}, // 8.06 m and 29.7 degrees
		{"crouching in it", at(9, 14), Crouch, CoveredInCone, 0},
	} {
		a := r.Player()
		a.Pos, a.berth, a.Stance = c.pos, c.pos, c.stance
		r.to(r.Tick.Time().Seconds() + 1)
		equal(t, c.where, r.ConeScore.State, c.state)
		between(t, "its score", r.ConeScore.Visibility, c.score, c.score+c.score/200)
	}
	r.tells("cone post a seen", "cone post a covered", "cone post a outside", "cone post a seen", "cone post a covered")
	equal(t, "the first peak", r.events("cone")[1].Get("peak").Number, 0.75)
	between(t, "the last", r.ConeScore.Peak, 239, 240)
}

func TestARangeThatCannotWorkIsRefused(t *testing.T) {
	for fields, want := range map[string]string{
		"trainers: {weapon: {}}":                    "the weapon range has nobody to score",
		"trainers: {weapon: {targets: [a]}}" + lane: "a is the one who shoots",
		"trainers: {cone: {watcher: a}}" + lane:     "a cannot watch itself",
		"trainers: {cone: {watcher: bord}}" + lane:  "board",
		"script: [{at: 0s, do: rescore}]":           "rescore needs a weapon range or a cone range",
	} {
		if _, err := compile(t.TempDir(), "cell: stealth\nduration: 1s\n"+fields); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fields, err, want)
		}
	}
}
