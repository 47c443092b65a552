package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// course has a ledge 3 m up, a step of 2 m, a pit of 3 m, a checkpoint, and water too wide to jump.
const course = `
stage:
  plane: side
  legend: {"=": {ledge: true}, "~": {deadly: true, height: 0}, P: {checkpoint: true}, S: {pickup: scatter}, G: {goal: true}}
  map: |
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........===.............................
    ..............####......................
    S.............####....P..............G..
    ##################...#######~~~~~~~~####
`

// onCourse starts with the hero on the ground at an x, and any other actors.
func onCourse(t testing.TB, x float64, others, rest string) *run {
	t.Helper()
	return start(t, fmt.Sprintf("%sactors: [{id: hero, kind: commando, pos: [%g, 5], player: true}, %s]\n%s", course, x, others, rest))
}

// push plays some ticks with the stick and buttons held, and returns the highest that the hero's feet were.
func (r *run) push(ticks int, right, up units.MM, held ...string) (highest units.MM) {
	for range ticks {
		r.StepWith(Input{Mode: FromSide, Move: units.Vec{X: right * 1000, Y: -up * 1000}, Held: held})
		r.log, highest = append(r.log, r.Events...), max(highest, r.Player().Pos.Z)
	}
	return highest
}

func TestAJumpIsAsHighAsItsButtonIsHeld(t *testing.T) {
	r := onCourse(t, 4.5, "", "")
	equal(t, "a full jump", r.push(51, 0, 0, "jump")-1000, 3510) // 260 + 250 + ... + 10
	equal(t, "in the air after 51 ticks", r.Player().Leap.Aloft, true)
	r.push(9, 0, 0, "jump")
	equal(t, "jumps while the button stays down", len(r.events("jumped")), 1)
	r.push(1, 0, 0)
	r.push(1, 0, 0, "jump")
	equal(t, "a tap", r.push(40, 0, 0)-1000, 620) // 260, then 80 + 70 + ... + 10
}

func TestAJumpIsForgivenForSixTicks(t *testing.T) {
	for late, want := range map[int]int{5: 1, 6: 0} {
		r := onCourse(t, 10.5, "", "")
		for !r.Player().Leap.Aloft {
			r.push(1, 1, 0)
		}
		r.push(late, 1, 0)
		r.push(1, 1, 0, "jump")
		equal(t, fmt.Sprintf("jumps on tick %d after the edge", late+1), len(r.events("jumped")), want)
	}
	for early, want := range map[int]int{50: 2, 40: 1} {
		r := onCourse(t, 4.5, "", "")
		r.push(early-1, 0, 0, "jump")
		r.push(1, 0, 0)
		r.push(20, 0, 0, "jump")
		equal(t, fmt.Sprintf("jumps with a second press on tick %d", early), len(r.events("jumped")), want)
	}
}

func TestLedgesAreJumpedUpAndDroppedThrough(t *testing.T) {
	r := onCourse(t, 9.5, "", "")
	hero := r.Player()
	r.push(5, 0, -1)
	equal(t, "stance", hero.Stance, Crouch)
	r.push(30, 0, -1, "jump")
	equal(t, "height after dropping", hero.Pos.Z, 1000)
	r.push(1, 0, 0)
	r.push(60, 0, 0, "jump")
	equal(t, "height after jumping", hero.Pos.Z, 4000)
}

func TestAWallStopsARunAndARoofAJump(t *testing.T) {
	r := onCourse(t, 12.5, "", "")
	r.push(60, 1, 0)
	equal(t, "x", r.Player().Pos.X, 13750)
	equal(t, "speed", r.Player().Speed, 0)
	r = start(t, "stage: {plane: side, map: \"###\\n...\\n...\\n...\\n###\"}\nactors: [{id: hero, kind: commando, pos: [1.5, 3.5]}]")
	equal(t, "feet under a roof at 4 m", r.push(60, 0, 0, "jump"), 2200)
}

func TestTheStickAimsEightWays(t *testing.T) {
	for _, c := range []struct {
		right, up, x, z units.MM
		aloft           bool
	}{
		{0, 0, 1, 0, false}, {-1, 0, -1, 0, false}, {1, 1, 1, 1, false}, {-1, 1, -1, 1, false}, {0, 1, 0, 1, false},
		{1, -1, 1, -1, false}, {-1, -1, -1, -1, true}, {0, -1, 0, -1, true}, {0, -1, 1, 0, false},
	} {
		r := onCourse(t, 4.5, "", "")
		if c.aloft {
			r.push(15, 0, 0, "jump")
		}
		r.push(1, c.right, c.up, "fire")
		v := r.Flights[0].Velocity
		equal(t, fmt.Sprintf("the shot for %+v", c), units.Vec{X: v.X / 15000, Y: v.Y, Z: v.Z / 15000}, units.Vec{X: c.x, Z: c.z})
	}
}

func TestAMoveFindsItsOwnJumps(t *testing.T) {
	r := onCourse(t, 4.5, "", `script:
  - {at: 0s, do: move, actor: hero, to: [9.5, 4.5]}
  - {at: 0s, do: move, actor: hero, to: [9.5, 7.5], queue: true}
  - {at: 0s, do: move, actor: hero, to: [25, 7.5], queue: true}
  - {at: 0s, do: move, actor: hero, to: [38, 7.5], queue: true}`).to(12)
	story := slices.DeleteFunc(r.story(), func(line string) bool { return line == "landed hero" })
	want := []string{"jumped hero up", "arrived hero", "jumped hero down", "arrived hero", "jumped hero up"}
	if !slices.Equal(story[:5], want) || len(r.events("arrived")) != 3 {
		t.Errorf("the story is %q", story)
	}
	if why := r.events("order")[0].Why; !strings.HasSuffix(why, "to [38, 8]: no jump of 3.3 m at 5.5 m/s lands safely") {
		t.Errorf("the refusal is %q", why)
	}
	equal(t, "lives", r.Player().Lives, 3)
}

func TestASlowWalkerClimbsOverACrate(t *testing.T) {
	r := start(t, `stage: {plane: side, props: [{id: crate, pos: [6, 10, 0]}]}
actors: [{id: mara, pos: [3, 9]}]
script: [{at: 0s, do: move, actor: mara, to: [9, 9]}]`).to(8)
	r.tells("jumped mara up", "landed mara", "landed mara", "arrived mara")
}

func TestAJumpRunsUpAndLandsOnItsMark(t *testing.T) {
	r := onCourse(t, 2.5, "", `script:
  - {at: 0s, do: jump, actor: hero, to: [9, 4.5]}
  - {at: 3s, do: jump, actor: hero, to: [24, 7.5]}
  - {at: 5s, do: jump, actor: hero, to: [15, 5.5], height: 1}`)
	r.until("arrived")
	between(t, "x", r.Player().Pos.X, 8900, 9100)
	equal(t, "z", r.Player().Pos.Z, 4000)
	equal(t, "facing", r.Player().Facing, 0)
	if why := r.until("order").Why; !strings.Contains(why, "m away, and hero jumps 5.") {
		t.Errorf("the refusal is %q", why)
	}
}

func TestAFallCostsALifeAndTheWeapon(t *testing.T) {
	r := onCourse(t, 1.5, "", `script:
  - {at: 0s, do: move, actor: hero, to: [0.5, 7.5]}
  - {at: 0s, do: move, actor: hero, to: [26, 7.5], queue: true}
  - {at: 0s, do: jump, actor: hero, to: [30, 7.5], queue: true}`)
	hero := r.Player()
	r.until("checkpoint")
	equal(t, "weapon", hero.Weapon.ID, "scatter-gun")
	equal(t, "score", r.Team(hero.Team).Score, 500)
	died := r.until("died")
	back := r.until("respawned")
	equal(t, "cause", died.ID, "fall")
	equal(t, "splashes", len(r.events("sank")), 1)
	equal(t, "ticks away", back.Tick-died.Tick, 120)
	equal(t, "where", back.At, units.Vec{X: 22500, Y: stage.Lane, Z: 5000})
	equal(t, "lives", hero.Lives, 2)
	equal(t, "weapon", hero.Weapon.ID, "pulse-gun")
	equal(t, "ticks of mercy", hero.ghostUntil-back.Tick, 144)
}

func TestFoesWakeChaseAndHurtByTouch(t *testing.T) {
	r := onCourse(t, 2.5, "{id: near, kind: raider, pos: [16, 5]}, {id: far, kind: raider, pos: [26, 5]}", "")
	hit := r.until("hit")
	equal(t, "cause", hit.ID+" "+hit.Actor, "touch near")
	r.to(6)
	equal(t, "hits, though it turned at the wall and came back through", len(r.events("hit")) >= 2, true)
	equal(t, "the mercy between hits", r.events("hit")[1].Tick-hit.Tick >= 72, true)
	equal(t, "the far one sleeps", r.Actor("far").Dormant && r.Actor("far").ghostly(r.Tick), true)
	equal(t, "and stays put", r.Actor("far").Pos.X, 26000)
}

func TestFoesKeepOutOfTheWater(t *testing.T) {
	r := onCourse(t, 36.5, "{id: runner, kind: raider, pos: [23, 5]}, {id: hopper, kind: springer, pos: [24, 5]}", "").to(15)
	equal(t, "deaths", len(r.events("died")), 0)
	between(t, "the hopper, at the brink", r.Actor("hopper").Pos.X, 25500, 28500)
}

func TestACapsuleDropsWhatItCarries(t *testing.T) {
	r := onCourse(t, 3.5, "{id: pod, kind: capsule.lance, pos: [12, 6]}", "script: [{at: 0s, do: autofire, actor: hero, for: 5s}]")
	r.until("exploded")
	r.to(3)
	prize := r.Prizes[len(r.Prizes)-1]
	equal(t, "prize", prize.Kind.ID, "lance")
	equal(t, "its height", prize.Pos.Z, 1000)
	r.push(120, 1, 0)
	equal(t, "weapon", r.Player().Weapon.ID, "lance-gun")
}

func TestPatternsSpreadAsWritten(t *testing.T) {
	for pattern, want := range map[string][]int{
		"count: 3, arc: 90":                       {-45, 0, 45},
		"count: 4, arc: 360, angle: 45":           {45, 135, -135, -45},
		"volleys: 3, interval: 1t, twist: 30":     {0, 30, 60},
		"aimed: true, muzzle: [0, 11.24], arc: 5": {-45},
	} {
		if !strings.Contains(pattern, "aimed") {
			pattern += ", aimed: false"
		}
		r := onCourse(t, 12.5, "{id: gun, kind: pillbox, pos: [2.5, 5], passive: true}",
			"patterns: {p: {missile: orb, windup: 1t, "+pattern+"}}\nscript: [{at: 0s, do: barrage, actor: gun, id: p}]").to(0.1)
		var got []int
		for _, f := range r.Flights {
			heading := units.Vec{X: f.Velocity.X, Y: f.Velocity.Z}.Heading()
			got = append(got, int((heading+360500)/units.Degree)-360)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s fires at %v degrees, want %v", pattern, got, want)
		}
	}
}

func TestABossChangesItsPatternsAndGoesUpInAChain(t *testing.T) {
	r := onCourse(t, 2.5, "{id: idol, kind: sun-idol, pos: [12, 8], facing: 180, boss: true}, {id: fist, kind: idol-fist, pos: [8, 7.2], part_of: idol}, "+
		"{id: other, kind: idol-fist, pos: [8, 2], part_of: idol}",
		"kinds: {commando: {health: 999}, sun-idol: {health: 100}, idol-fist: {health: 10}}\nscript: [{at: 0s, do: autofire, actor: hero, aim: ahead, for: 60s}]")
	r.until("died")
	equal(t, "the idol's health once a fist of 10 is gone", r.Actor("idol").Health <= 90, true)
	cleared := r.until("cleared")
	var patterns []string
	for _, e := range r.events("volley") {
		if e.Actor == "idol" && !slices.Contains(patterns, e.ID) {
			patterns = append(patterns, e.ID)
		}
	}
	equal(t, "patterns", strings.Join(patterns, " "), "idol.fan idol.ring idol.burst idol.spiral")
	equal(t, "explosions", len(r.events("exploded")), 16+3+3)
	equal(t, "ticks from its death", cleared.Tick-r.Actor("idol").DiedAt, 16*10+90)
	equal(t, "score", r.Team("blue").Score, 20000+2*2000+3*5000)
}

func TestAGoalClearsTheStageOnce(t *testing.T) {
	r := onCourse(t, 39, "", "")
	r.push(25, -1, 0)
	r.push(25, 1, 0)
	equal(t, "clears", len(r.events("cleared")), 1)
}

func TestMistakesInASideSceneAreNamed(t *testing.T) {
	const hero = "actors: [{id: hero, kind: commando, pos: [3, 5]}, {id: bee, kind: hornet, pos: [30, 2]}]\n"
	for text, want := range map[string]string{
		course + "actors: [{id: a, pos: [15, 6.5]}]":                            "[15, 6.5] is inside something solid",
		course + "actors: [{id: a, pos: [15, 12]}]":                             "off the stage, which runs from [0, 0] to [40, 9]",
		course + "actors: [{id: a, pos: [3, 5, 1]}]":                            "out of the lane",
		course + "actors: [{id: a, pos: [30, 5]}]":                              "over a pit or something deadly",
		course + "actors: [{id: a, pos: [13.9, 7.5]}]":                          "has no room for a, which is 0.6 m wide",
		course + "actors: [{id: a, pos: [3, 5], part_of: a}]":                   "a is itself a part",
		course + hero + "script: [{at: 0, do: jump, actor: bee}]":               "bee cannot jump: the kind hornet flies",
		course + hero + "script: [{at: 0, do: jump, actor: hero, height: 4}]":   "the kind commando jumps 3.3 m",
		course + hero + "script: [{at: 0, do: move, actor: hero, to: [15, 7]}]": "inside something solid",
		hero + "script: [{at: 0, do: jump, actor: hero}]":                       "give it plane: side",
		hero + "script: [{at: 0, do: autofire, actor: hero, for: 1s}]":          "autofire needs a stage seen from the side",
		course + hero + "script: [{at: 0, do: autofire, actor: bee, for: 1s}]":  "the kind hornet has no weapon",
	} {
		if _, err := compile(t.TempDir(), "cell: arcade\nduration: 1s\n"+text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheSideControlsWorkFromTheTop(t *testing.T) {
	r := start(t, "actors: [{id: hero, kind: commando, pos: [5, 5]}]")
	r.push(30, 1, 0, "fire", "jump")
	equal(t, "shots", len(r.events("fired")), 4)
	equal(t, "refusals", len(r.events("order")), 1)
}

func TestNoPlayLeavesTheLaneOrEntersAWall(t *testing.T) {
	scene := onCourse(t, 12.5, "{id: a, kind: raider, pos: [25, 5]}, {id: b, kind: springer, pos: [16, 5]}, {id: c, kind: capsule.comet, pos: [20, 4]}", "").Scene
	rapid.Check(t, func(rt *rapid.T) {
		r := &run{World: NewWorld(scene), t: t}
		for range 8 {
			right, up := units.MM(rapid.IntRange(-1, 1).Draw(rt, "right")), units.MM(rapid.IntRange(-1, 1).Draw(rt, "up"))
			held, kept := rapid.SliceOfN(rapid.SampledFrom([]string{"jump", "fire"}), 0, 2).Draw(rt, "held"), r.Clone()
			hash := kept.Hash()
			for range rapid.IntRange(1, 40).Draw(rt, "ticks") {
				r.push(1, right, up, held...)
				for i := range r.Actors {
					if a := &r.Actors[i]; a.Pos.Y != stage.Lane || (!a.Kind.flies() && scene.Stage.Obstructs(a.Kind.box(a.Pos))) {
						rt.Fatalf("%s is at %v", a.ID, a.Pos)
					}
				}
			}
			if kept.Hash() != hash {
				rt.Fatalf("playing on changed a checkpoint")
			}
		}
	})
}
