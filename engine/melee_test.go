package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

// sparring sets a pupil 2 m from a master, whose drill is the trainer's strike of 28, 12 and 34 frames.
const sparring = `
strikes:
  drill: {startup: 28, active: 12, recovery: 34, reach: 2.5, damage: 10, posture: 30, knock: 0}
  doom: {like: drill, telegraph: unblockable, reach: 2, blast: 1, knock: 3}
  one: {startup: 10, active: 2, recovery: 12, damage: 5, posture: 20, stamina: 30, next: two}
  two: {like: one, damage: 7, next: three}
  three: {startup: 10, active: 2, recovery: 12, damage: 9, posture: 20, stamina: 30}
  end: {startup: 20, damage: 400, posture: 0}
kinds:
  pupil: {light: one, heavy: three, finisher: end, dodge: 3, parry: 6, vigour: 0, charms: [tide]}
  master: {team: red, health: 1000, light: drill, steadfast: true, stagger: 2s, composure: 0}
`

const sparringPair = sparring + "actors: [{id: p, kind: pupil, pos: [10, 10]}, {id: m, kind: master, pos: [12, 10], facing: 180}]\n"

// verdicts gives the events of one kind that have a result other than started, with their frames.
func (r *run) verdicts(event string) string {
	var all []string
	for _, e := range r.events(event) {
		if e.Result != "started" {
			all = append(all, fmt.Sprint(e.Result, " ", e.Get("frames").Number))
		}
	}
	return strings.Join(all, ", ")
}

func TestTheParryWindowIsSixFrames(t *testing.T) {
	for _, c := range []struct {
		frame, window int
		verdict       string
		health        int
	}{
		{19, 6, "early 4", 90}, {22, 6, "early 1", 90}, {23, 6, "parried 5", 100}, {28, 6, "parried 0", 100}, {29, 6, "late 1", 90}, {48, 6, "late 20", 90},
		{49, 6, "", 90}, {18, 10, "early 1", 90}, {19, 10, "parried 9", 100},
	} {
		scene := strings.Replace(sparringPair, "parry: 6", fmt.Sprint("parry: ", c.window), 1)
		r := start(t, scene+fmt.Sprintf("script: [{at: 0, do: attack, actor: m}, {at: %dt, do: parry, actor: p}]", c.frame)).to(2)
		equal(t, fmt.Sprint("the verdict on frame ", c.frame), r.verdicts("parry"), c.verdict)
		equal(t, fmt.Sprint("health after frame ", c.frame), r.Actor("p").Health, c.health)
	}
}

func TestAParryHungOnAWindupCountsTheSameFrames(t *testing.T) {
	r := start(t, sparringPair+"script: [{at: 1s, do: attack, actor: m}, {when: windup, after: 23t, do: parry, actor: p}]").to(2)
	equal(t, "verdict", r.verdicts("parry"), "parried 5")
	equal(t, "the striker's posture", r.Actor("m").Posture.Points(), 30)
	equal(t, "the defender's, a third of that", r.Actor("p").Posture.Points(), 10)
}

func TestAParryHungOnAWindupComesAfterTheBlowsOfItsTick(t *testing.T) {
	for after, want := range map[string]string{"27t": "parried 1", "28t": "late 0", "29t": "late 1"} {
		r := start(t, sparringPair+"script: [{at: 1s, do: attack, actor: m}, {when: windup, after: "+after+", do: parry, actor: p}]").to(2)
		equal(t, after, r.verdicts("parry"), want)
	}
}

func TestAnUnblockableStrikeMustBeDodged(t *testing.T) {
	const doom = sparringPair + "script: [{at: 0, do: attack, actor: m, strike: doom}, "
	r := start(t, doom+"{at: 25t, do: parry, actor: p}]").to(2)
	equal(t, "verdict", r.verdicts("parry"), "unblockable 3")
	between(t, "how far it was thrown", r.apart("p", "m"), 4950, 5050)

	r = start(t, doom+"{at: 27t, do: dodge, actor: p, toward: left}]").to(2)
	equal(t, "verdict", r.verdicts("dodge"), "evaded 0")
	equal(t, "health", r.Actor("p").Health, 100)
	between(t, "y after a roll to the left", r.Actor("p").Pos.Y, 6950, 7050)
}

func TestADodgeIsSafeFor22Frames(t *testing.T) {
	for frame, health := range map[int]int{6: 90, 7: 100} { // the blow lands on frame 28
		scene := strings.Replace(sparringPair, "dodge: 3", "dodge: 0.1", 1)
		r := start(t, scene+fmt.Sprintf("script: [{at: 0, do: attack, actor: m}, {at: %dt, do: dodge, actor: p}]", frame)).to(2)
		equal(t, fmt.Sprint("health after a dodge on frame ", frame), r.Actor("p").Health, health)
	}
}

func TestAComboChainsAndSpendsStamina(t *testing.T) {
	r := start(t, sparringPair+"script: [{at: 0, do: attack, actor: p, hits: 4}]").to(2)
	var hits []string
	for _, e := range r.events("hit") {
		hits = append(hits, fmt.Sprint(e.ID, "@", e.Tick))
	}
	equal(t, "hits, 10 + 2 + 12/3 frames apart", strings.Join(hits, " "), "one@10 two@26 three@42")
	equal(t, "why", r.events("order")[0].Why, "one takes 30 stamina and p has 10")
	equal(t, "health", r.Actor("m").Health, 1000-5-7-9)
}

func TestAStrikeCoversItsReachAndArc(t *testing.T) {
	r := start(t, sparring+`actors:
  - {id: m, kind: master, pos: [10, 10]}
  - {id: ahead, pos: [12.8, 10]}
  - {id: beyond, pos: [12.5, 11.4]}
  - {id: flank, pos: [11, 8.4]}
  - {id: wide, pos: [10.8, 11.8]}
  - {id: friend, pos: [11, 10], team: red}
script: [{at: 0, do: lock, actor: m, target: ahead}, {at: 0, do: attack, actor: m}]`).to(2)
	var hit []string
	for _, e := range r.events("hit") {
		hit = append(hit, e.Target)
	}
	equal(t, "those hit, once each", strings.Join(hit, " "), "ahead flank")
}

func TestBrokenPostureOpensAFinisher(t *testing.T) {
	r := start(t, strings.Replace(sparringPair, "vigour: 0", "vigour: 1000", 1)+`script:
  - {at: 0, do: finisher, actor: p, target: m}
  - {at: 1t, do: attack, actor: p, hits: 3}
  - {at: 2s, do: attack, actor: p, hits: 2}
  - {when: staggered, after: 110t, do: finisher, actor: p, target: m}`)
	equal(t, "why", r.until("order").Why, "m is not staggered: its posture is 0 of 100")
	broke := r.until("staggered").Tick
	equal(t, "hits of 20 posture", len(r.events("hit")), 5)
	equal(t, "the finisher lands after the stagger would have ended", r.until("hit").Tick, broke+111+20)
	equal(t, "verdict", r.verdicts("finisher"), "finished 0")
	equal(t, "fatal, at 400 of 967", r.events("finisher")[0].Get("fatal").String(), "false")
	equal(t, "posture afterwards", r.Actor("m").Posture, 0)
}

const twoPhases = `
kinds:
  ogre: {team: red, lives: 2, health: 100, repertoire: [near, far], rest: 0.5s, engage: 6, steadfast: true, becomes: ogre.angry, becomes_at: 0.6}
  ogre.angry: {like: ogre, repertoire: [rage]}
  tank: {health: 9999, weapon: pistol}
strikes: {near: {damage: 1}, far: {damage: 1, lunge: 5, nearest: 3}, rage: {damage: 2}}
`

func TestABossChoosesByDistanceAndChangesPhase(t *testing.T) {
	r := start(t, twoPhases+`actors: [{id: t, kind: tank, pos: [4, 10]}, {id: o, kind: ogre, pos: [14, 10]}]
script:
  - {at: 2s, do: move, actor: t, to: [7.8, 10]}
  - {at: 10s, do: fire, actor: t, target: o, shots: 3}
  - {at: 16s, do: fire, actor: t, target: o, shots: 2}`)
	equal(t, "strikes while nobody is near", len(r.to(2).events("windup")), 0)
	equal(t, "its first, from afar", r.until("windup").ID, "far")
	equal(t, "its second", r.until("windup").ID, "near")
	equal(t, "its third, with no room for the other", r.until("windup").ID, "near")
	began := r.until("transform").Tick
	equal(t, "health, which 2 x 34 would have taken to 32", r.Actor("o").Health, 60)
	equal(t, "the change", r.until("transform").Tick, began+TransformChange)
	equal(t, "its next strike", r.until("windup").ID, "rage")
	equal(t, "health, untouched by the third shot", r.Actor("o").Health, 60)
	r.until("respawned")
	equal(t, "its kind in a new life", r.Actor("o").Kind.ID, "ogre")
}

func TestACharmTakesEffectAfterItsDelayUnlessInterrupted(t *testing.T) {
	r := start(t, sparringPair+"script: [{at: 0, do: charm, actor: p, id: tide}]")
	equal(t, "the tick of the cast", r.until("cast").Tick, 33)
	r.until("hit")
	equal(t, "health after its missile", r.Actor("m").Health, 1000-110)

	r = start(t, sparringPair+"script: [{at: 0, do: charm, actor: p, id: tide}, {at: 0, do: attack, actor: m}]").to(1)
	equal(t, "casts", len(r.events("cast")), 0)
	equal(t, "will, 100 - 45 + 61 ticks of 0.03", r.Actor("p").Will, 5683)
}

// fightBy plays some ticks with a push on the stick and the controls given for each.
func (r *run) fightBy(ticks int, push units.Vec, presses map[int]string) *run {
	for i := range ticks {
		r.StepWith(Input{Mode: FromShoulder, Move: push, Held: strings.Fields(presses[i])})
		r.log = append(r.log, r.Events...)
	}
	return r
}

func TestAPressIsBufferedFor20Ticks(t *testing.T) {
	r := start(t, sparringPair).fightBy(60, units.Vec{}, map[int]string{0: "attack", 3: "attack"})
	if second := r.events("windup")[1]; second.ID != "two" || second.Tick != 16 {
		t.Errorf("the buffered press gave %s at tick %d", second.ID, second.Tick)
	}
	r = start(t, sparringPair).fightBy(60, units.Vec{}, map[int]string{0: "dodge", 9: "attack"}) // a roll yields on frame 30
	equal(t, "strikes from a press 21 ticks too soon", len(r.events("windup")), 0)
	r = start(t, sparringPair).fightBy(60, units.Vec{}, map[int]string{0: "dodge", 10: "attack"})
	equal(t, "strikes from one 20 too soon", len(r.events("windup")), 1)
}

func TestThePlayerLocksOnStrafesAndRollsWherePushed(t *testing.T) {
	r := start(t, sparringPair).fightBy(30, at(0, 1), map[int]string{0: "lock"})
	p := r.Actor("p")
	between(t, "its facing from the target", p.Facing.Apart(p.bearing(r.Actor("m").Pos)), 0, 5*units.Degree)
	from := p.Pos
	r.fightBy(36, at(0, -1), map[int]string{0: "dodge", 30: "lock"})
	between(t, "the roll", from.Y-p.Pos.Y, 2950, 3050)
	equal(t, "lock", p.Lock, -1)
}

func TestControlsAreRefusedToOneWhoCannotFight(t *testing.T) {
	r := start(t, "actors: [{id: a, pos: [2, 2]}]").fightBy(9, units.Vec{}, map[int]string{0: "attack", 1: "heavy", 2: "dodge", 3: "parry", 4: "charm2", 5: "lock"})
	r.tells("control a taken", "order a attack refused the kind operative has no light strike", "order a attack refused the kind operative has no heavy strike",
		"order a dodge refused the kind operative has no dodge", "order a parry refused the kind operative has no parry window",
		"order a charm refused a has no charm in slot 2", "order a lock refused no enemy is in sight within 30 m")
}

func TestMeleeMistakesAreErrorsAtTheirLines(t *testing.T) {
	_, err := compile(t.TempDir(), `cell: arpg
duration: 1s
kinds:
  a: {becomes: b}
  b: {health: 5}
  c: {becomes: d}
  d: {becomes: c}
actors: [{id: o, pos: [1, 1]}, {id: w, kind: warden, pos: [5, 5]}]
script:
  - {at: 0, do: attack, actor: o}
  - {at: 0, do: attack, actor: w}
  - {at: 0, do: attack, actor: w, heavy: true}
  - {at: 0, do: dodge, actor: w}
  - {at: 0, do: parry, actor: w}
  - {at: 0, do: finisher, actor: w, target: o}`)
	for _, want := range []string{
		"4:16: a has 100 health and b has 5", "6:16: d begins at 0.5 of its health", "10:32: o cannot attack", "11:32: the kind warden has no light strike",
		"12:42: w cannot make a heavy attack", "13:31: w cannot dodge", "14:31: w cannot parry", "15:34: w cannot finish anyone", "15:45: o never staggers",
	} {
		if err == nil || !strings.Contains(err.Error(), "s.yaml:"+want) {
			t.Errorf("no error %q in:\n%v", want, err)
		}
	}
}

func TestAnyFightKeepsItsRulesAndResumesFromAClone(t *testing.T) {
	scene := mustCompile(t, t.TempDir(), `cell: arpg
duration: 60s
kinds: {monk: {lives: 9}, warden: {health: 150, lives: 9, rest: 0.1s}, warden.kindled: {rest: 0}}
stage: {map: "#########\n#.......#\n#...#...#\n#.......#\n#.......#\n#########"}
actors: [{id: p, kind: monk, pos: [2, 2]}, {id: w, kind: warden, pos: [6, 3]}, {id: x, kind: warden, team: green, pos: [6, 1.5]}]`)
	rapid.Check(t, func(t *rapid.T) {
		w, twin := NewWorld(scene), NewWorld(scene)
		for range 30 {
			in := Input{
				Mode: rapid.SampledFrom([]Mode{FromShoulder, FromShoulder, FromShoulder, ""}).Draw(t, "mode"),
				Move: (units.Angle(rapid.IntRange(0, 7).Draw(t, "way")) * 45 * units.Degree).Reach(units.Metre),
				Held: []string{rapid.SampledFrom(meleeControls()).Draw(t, "control").Name},
			}
			twin = twin.Clone()
			for range rapid.IntRange(1, 40).Draw(t, "ticks") {
				w.StepWith(in)
				twin.StepWith(in)
				if i := slices.IndexFunc(w.Actors, func(a Actor) bool {
					return !scene.Stage.Treads(a.footing()) || a.Stamina < 0 || a.Posture > Full || (a.Bout.Changes == 0 && a.Health < w.phaseFloor(&a))
				}); i >= 0 {
					t.Fatalf("at tick %d, %s is in a wall or past a limit", w.Tick, w.Actors[i].ID)
				}
			}
		}
		if w.Hash() != twin.Hash() {
			t.Fatalf("the clone went another way")
		}
	})
}
