package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// helped starts a scene under some assists, which Step then keeps.
func helped(r *run, a Assists) *run { return r.work(1, Input{Assists: a}) }

func TestTheParryBonusMakesSixFramesTen(t *testing.T) {
	const blow = 28
	for _, c := range []struct {
		frame         int // of the parry, from 1, on which the blow lands
		plain, helped string
	}{{6, "parried 5", "parried 5"}, {7, "early 1", "parried 6"}, {10, "early 4", "parried 9"}, {11, "early 5", "early 1"}} {
		scene := sparringPair + fmt.Sprintf("script: [{at: 0, do: attack, actor: m}, {at: %dt, do: parry, actor: p}]", blow+1-c.frame)
		equal(t, fmt.Sprint("frame ", c.frame), start(t, scene).to(1).verdicts("parry"), c.plain)
		r := helped(start(t, scene), Assists{Parry: ParryBonus}).to(1)
		equal(t, fmt.Sprint("frame ", c.frame, " with the bonus"), r.verdicts("parry"), c.helped)
		equal(t, "the verdict names the real window", strings.HasSuffix(r.events("parry")[1].Why, "the window is 10"), true)
	}
	r := helped(start(t, sparring+"actors: [{id: p, kind: master, pos: [1, 1]}, {id: q, kind: pupil, pos: [5, 5]}]"), Assists{Parry: ParryBonus})
	equal(t, "a player who cannot parry", r.ParryWindow(r.Actor("p")), 0)
	equal(t, "anyone else", r.ParryWindow(r.Actor("q")), 6)
}

func TestDifficultyScalesBlowsBetweenTheTeams(t *testing.T) {
	const others = "{id: d, kind: dummy, pos: [12, 10]}, {id: f, kind: gunman, pos: [4, 14]}"
	for id, want := range map[string]string{"story": "99 992 96 0", "easy": "98 995 96 0", "": "96 996 96 0", "hard": "94 996 96 0"} {
		r := helped(armed(t, "damage: 1", others, ""), Assists{Difficulty: id})
		p, d, f := r.Actor("p"), r.Actor("d"), r.Actor("f")
		for range 4 { // of one point each, so only the fractions that are carried can tell
			r.hurt(p, d, "gun", 1, p.Pos)
			r.hurt(d, p, "gun", 1, d.Pos)
			r.hurt(f, p, "gun", 1, f.Pos)
		}
		got := fmt.Sprint(p.Health, d.Health, f.Health)
		r.hurt(p, d, "takedown", p.Health, p.Pos)
		equal(t, "the player, the enemy, the friend, and after a takedown, on "+id, fmt.Sprint(got, " ", p.Health), want)
	}
}

func TestDifficultyScalesAPoison(t *testing.T) {
	for id, want := range map[string]int{"story": 97, "": 85, "hard": 78} { // of 15 points
		r := helped(armed(t, "damage: 1", dummy, "buffs: {rot: {damage: 5}}\nscript: [{at: 1t, do: buff, actor: p, id: rot, for: 3s}]"), Assists{Difficulty: id})
		r.to(0.1).Actor("p").Conditions[0].giver = r.Actor("d").index
		equal(t, "health on "+id, r.to(4).Actor("p").Health, want)
	}
}

func TestDifficultyScalesHowSoonAGuardIsSure(t *testing.T) {
	const scene = "kinds: {eye: {team: red, sight: 10}}\nactors: [{id: p, pos: [15, 10]}, {id: g, kind: eye, pos: [10, 10], passive: true}]"
	// At half its sight it is sure in 72 ticks: 139 of 10,000 a tick, or 69, 104 and 208.
	for id, want := range map[string]units.Tick{"story": 145, "easy": 97, "": 72, "hard": 49} {
		equal(t, "ticks on "+id, helped(start(t, scene), Assists{Difficulty: id}).until("spotted").Tick+1, want)
	}
}

func TestAchievementsAreNeverTurnedOffSilently(t *testing.T) {
	r := start(t, "")
	for _, id := range []string{"", "easy", "story", "story", ""} {
		helped(r, Assists{Difficulty: id})
	}
	var verdicts []string
	for _, e := range r.events("achievements") {
		verdicts = append(verdicts, fmt.Sprint(e.Tick, " ", e.Result, ": ", e.Why))
	}
	equal(t, "verdicts", strings.Join(verdicts, "\n"), "1 on: they count on the difficulty easy\n"+
		"2 off: they do not count on the difficulty story\n4 off: part of the scene was played on the difficulty story")
	equal(t, "when a pack takes them from normal", start(t, "difficulties: {normal: {achievements: false}}").until("achievements").Result, "off")
}

// sweep returns the yaw after the player has looked along each of some, at an enemy 8 m off along +x.
func sweep(r *run, strength units.Milli, held string, yaws ...units.Angle) units.Angle {
	for _, yaw := range yaws {
		r.work(1, Input{Mode: FromEyes, Yaw: yaw, Held: strings.Fields(held), Assists: Assists{Aim: strength}})
	}
	return r.Hands.Yaw
}

func TestAimAssistSlowsAndPullsWithinItsCone(t *testing.T) {
	const wall = "stage: {map: \"" + `..............\n..............\n..............\n..............\n..............\n..............\n..............\n..............\n..............\n........#.....\n........#.....\n..............` + "\"}"
	const ranked = "match: {kind: pvp, ranked: true, opt_out: [aim_assist]}"
	for _, c := range []struct {
		what, enemy, more string
		strength          units.Milli
		held              string
		yaws              []units.Angle
		want              units.Angle
	}{
		{"off", dummy, "", 0, "aim", []units.Angle{5000, 3000}, 3000},
		{"a turn of 2 degrees is halved", dummy, "", 1000, "", []units.Angle{5000, 3000}, 4000},
		{"or loses a quarter at half strength", dummy, "", 500, "", []units.Angle{5000, 3000}, 3500},
		{"a weapon at rest is not pulled", dummy, "", 1000, "", []units.Angle{5000, 5000, 5000}, 5000},
		{"a trained one is, by 0.2 degrees a tick", dummy, "", 1000, "aim", []units.Angle{5000, 5000, 5000}, 4600},
		{"and by a quarter of the last of the way", dummy, "", 1000, "aim", []units.Angle{-400, -400}, -300},
		{"at the edge of the cone", dummy, "", 1000, "aim", []units.Angle{6000, 6000}, 5800},
		{"past it", dummy, "", 1000, "aim", []units.Angle{6001, 6001}, 6001},
		{"behind a wall", dummy, wall, 1000, "aim", []units.Angle{5000, 3000}, 3000},
		{"a friend", "{id: d, pos: [12, 10]}", "", 1000, "aim", []units.Angle{5000, 3000}, 3000},
		{"ranked and opted out", dummy, ranked, 1000, "aim", []units.Angle{5000, 3000}, 3000},
		{"ranked alone", dummy, "match: {kind: pvp, ranked: true}", 1000, "", []units.Angle{5000, 3000}, 4000},
		{"opted out alone", dummy, "match: {kind: pvp, opt_out: [aim_assist]}", 1000, "", []units.Angle{5000, 3000}, 4000},
	} {
		r := armed(t, "damage: 10", c.enemy, c.more)
		equal(t, c.what, sweep(r, c.strength, c.held, c.yaws...), c.want)
		if c.more == ranked {
			equal(t, "the verdict", r.story()[0], "assist aim_assist refused this is a ranked PvP match that has opted out of aim assist")
		}
	}
}

func TestAimAssistTurnsAMissIntoAHit(t *testing.T) {
	for strength, want := range map[units.Milli]int{0: 1000, 1000: 990} {
		r, in := armed(t, "damage: 10", dummy, ""), Input{Mode: FromEyes, Yaw: 4000, Pitch: -3000, Held: []string{"aim"}, Assists: Assists{Aim: strength}}
		r.work(30, in)
		in.Held = []string{"aim", "fire"}
		equal(t, fmt.Sprint("health at strength ", strength), r.work(1, in).Actor("d").Health, want)
	}
}

func TestFromTheShoulderAimAssistFollowsTheCamerasLine(t *testing.T) {
	// The camera looks along +x, half a metre to the right of both, at a wall far behind the enemy.
	in := Input{Mode: FromShoulder, Point: units.Vec{X: 30000, Y: 10500, Z: 1400}, Held: []string{"aim"}, Assists: Assists{Aim: units.One}}
	equal(t, "yaw after two ticks of pull", armed(t, "damage: 10", dummy, "").work(3, in).Hands.Yaw, -400)
}

func TestFromTheSideAimAssistBendsTheShot(t *testing.T) {
	r := helped(armed(t, "damage: 10", dummy, ""), Assists{Aim: units.One})
	p := r.Actor("p")
	r.Actor("d").Pos.Z = p.shoulder().Z + 1400 - r.Actor("d").Top()/2 // its waist is 9.9 degrees up
	between(t, "the rise at 10 m", r.assistedFromSide(p, p.aimPoint(1, 0)).Z-p.shoulder().Z, 1720, 1735)
	equal(t, "a shot upward", r.assistedFromSide(p, p.aimPoint(1, 1)), p.aimPoint(1, 1))
}

func TestAssistsCountInTheHashOnlyWhenAskedFor(t *testing.T) {
	hashes := map[string]bool{start(t, "").to(0).Hash(): true}
	for _, a := range []Assists{{}, {Aim: 100}, {Aim: 200}, {Parry: ParryBonus}, {Difficulty: "easy"}} {
		hashes[helped(start(t, ""), a).Hash()] = true
	}
	equal(t, "different hashes", len(hashes), 5)
}

func TestOnlyPvPIsRanked(t *testing.T) {
	_, err := compile(t.TempDir(), "cell: stealth\nduration: 1s\nmatch: {ranked: true}")
	equal(t, "error", fmt.Sprint(err), "s.yaml:3:17: only a match of players against each other can be ranked; give it kind: pvp")
}
