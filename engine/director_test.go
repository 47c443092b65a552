package engine

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// directed starts a scene of 200 s, given its other fields.
func directed(t *testing.T, cell, fields string) *run {
	t.Helper()
	return &run{World: NewWorld(mustCompile(t, t.TempDir(), "cell: "+cell+"\nduration: 200s\n"+fields)), t: t}
}

// standoff is a player of 100 health, and an enemy who does nothing.
const standoff = "kinds: {cat: {lives: 9}, dummy: {team: red, health: 1000}}\nactors: [{id: p, kind: cat, pos: [4, 10]}, {id: d, kind: dummy, pos: [12, 10]}]\n"

// wound has d hurt p at the end of the latest tick, and the Director see it.
func (r *run) wound(damage int) *run {
	r.Events = nil
	r.hurt(r.Actor("p"), r.Actor("d"), "gun", damage, units.Vec{})
	r.gauge()
	return r
}

// decisions gives each verdict of the Director as its second, its result and the level that it leaves.
func (r *run) decisions() string {
	var all []string
	for _, e := range r.events("director") {
		all = append(all, fmt.Sprint(e.Tick.Time().Seconds(), " ", e.Result, " ", e.Get("level")))
	}
	return strings.Join(all, ", ")
}

func TestPressureIsFourWeightedTermsEachClamped(t *testing.T) {
	for strain, want := range map[Strain]string{
		{Progress: 1000}: "[0 0 0 0] 0",
		{}:               "[0 0 0 130] 130",
		{Damage: 500, Deaths: 1, Detections: 2, Progress: 250}: "[210 83 80 98] 471",
		{Damage: 1000, Deaths: 3, Detections: 5}:               "[420 250 200 130] 1000",
		{Damage: 4000, Deaths: 9, Detections: 9, Progress: -1}: "[420 250 200 130] 1000",
	} {
		equal(t, fmt.Sprintf("%#v", strain), fmt.Sprint(strain.Terms(), strain.Pressure()), want)
	}
}

func TestPressureComesFromWhatHappensAndSlidesOutAfterNinetySeconds(t *testing.T) {
	r := directed(t, "tactical", `director: {}
kinds: {cat: {lives: 9, health: 200}, dummy: {team: red}, eye: {team: red, sight: 10}}
buffs: {rot: {damage: 5}}
actors: [{id: p, kind: cat, pos: [4, 10]}, {id: d, kind: dummy, pos: [12, 20]}, {id: e, kind: eye, pos: [2, 10], passive: true}]
script:
  - {at: 0, do: objective, text: go, pos: [13, 10]}
  - {at: 1t, do: move, actor: p, to: [6, 10]}
  - {at: 5s, do: buff, actor: p, id: rot, for: 2s}`)
	equal(t, "spotted, poisoned by 10 of 200, and 2 m along 8", r.to(9).Pacing.Strain, Strain{Damage: 50, Detections: 1, Progress: 250})
	equal(t, "and shot for 40", r.to(10).wound(40).Pacing.Strain.Damage, 250)
	equal(t, "the last tick with the shot in it", r.to(100-1.0/60).Pacing.Strain, Strain{Damage: 200, Progress: 250})
	equal(t, "90 s after it", r.to(100).Pacing.Strain.Damage, 0)
	equal(t, "deaths", r.wound(999).Pacing.Strain.Deaths, 1)

	r = directed(t, "tactics", "director: {}\nkinds: {dummy: {team: red}}\nscript: [{at: 0, do: objective, text: kill, target: d}]\n"+
		"actors: [{id: q, pos: [1, 1]}, {id: p, pos: [4, 10]}, {id: d, kind: dummy, pos: [12, 10]}]").to(0)
	r.Actor("d").Health = 40
	equal(t, "a band that watches the team, and a target that is 60% dead", r.wound(50).Pacing.Strain, Strain{Damage: 250, Progress: 600})
}

func TestTheDirectorHoldsWithinTheDeadbandAndHighPressureEases(t *testing.T) {
	// With no objective the pressure is 0.13 + 0.42 x the share of health lost, and 0.083 more for a death.
	for _, c := range []struct {
		wound int
		want  string
	}{
		{80, "30 hardened 1"}, // 0.466
		{81, "30 held 0"},     // 0.47
		{99, "30 held 0"},     // 0.546
		{100, "30 eased -1"},  // 0.633
	} {
		r := directed(t, "tactical", standoff+"director: {}").to(1).wound(c.wound)
		equal(t, fmt.Sprint("after ", c.wound), r.to(31).decisions(), "0 on 0, "+c.want)
	}
	r := directed(t, "tactical", standoff+"director: {target: 0.553}").to(1).wound(100)
	equal(t, "exactly at the upper edge", r.to(31).decisions(), "0 on 0, 30 held 0")
}

func TestStepsAreThirdsThirtySecondsApartAndStopAtTheEdge(t *testing.T) {
	r := directed(t, "tactical", standoff+"director: {}").to(125)
	equal(t, "decisions", r.decisions(), "0 on 0, 30 hardened 1, 60 hardened 2, 90 hardened 3, 120 held 3")
	equal(t, "why", r.events("director")[1].Why,
		"the pressure of 0.13 (damage 0 + deaths 0 + detections 0 + objective 0.13) is below 0.47; now aim 1.05, reaction 0.36 s, grenades 1.083")
	equal(t, "a horde's factor", r.SpawnPressure(), 1350)
	r.Pacing.Level = -1
	equal(t, "a horde's factor, a step easier", r.SpawnPressure(), 917)
}

func TestEachCellsBand(t *testing.T) {
	for cell, want := range map[string]string{
		"tactical": "aim 850 900 1000 1050 1150; reaction 520 480 400 360 280; grenades 750 834 1000 1083 1250",
		"tactics":  "patrols 850 900 1000 1050 1150; cone 45000 48334 55000 58333 65000",
		"arpg":     "boss_damage 800 867 1000 1066 1200; parry 3000 2000 0 -1000 -3000",
		"rts":      "economy 850 900 1000 1050 1150; waves 800 867 1000 1066 1200; scouting 850 900 1000 1050 1150",
		"arcade":   "spawns 800 867 1000 1066 1200; patterns 850 900 1000 1050 1150",
	} {
		var knobs []string
		for _, k := range directed(t, cell, standoff+"director: {}").Scene.Director().Knobs {
			knobs = append(knobs, fmt.Sprint(k.ID, " ", k.At(-3), k.At(-2), k.At(0), k.At(1), k.At(3)))
		}
		equal(t, cell, strings.Join(knobs, "; "), want)
	}
}

func TestRubberBandingIsRejectedAndTheFixedTuningUsed(t *testing.T) {
	r := directed(t, "tactical", standoff+`director: {level: 2, deadband: 1}
script:
  - {at: 1799t, do: retune, by: 1} # a tick too soon
  - {at: 3599t, do: retune, by: -1} # 30 s after that reset
  - {at: 100s, do: retune, by: -2} # late enough, but two steps`).to(101)
	var said []string
	for _, e := range r.events("director") {
		if e.Result != "held" {
			said = append(said, fmt.Sprint(e.Tick, " ", e.Result, " ", e.Get("level")))
		}
	}
	equal(t, "decisions", strings.Join(said, ", "), "0 on 2, 1799 rejected 0, 3599 eased -1, 6000 rejected 0")
	all := r.events("director")
	equal(t, "why", all[len(all)-1].Why, "rubber-banding: 2 steps were asked for at once, and the limit is 1; the fixed tuning is used, aim 1, reaction 0.4 s, grenades 1")
	equal(t, "rejections", r.Pacing.Rejections, 2)
}

func TestTheDirectorIsFrozenInABossPhase(t *testing.T) {
	r := directed(t, "arpg", standoff+"director: {level: 1}\nscript: [{at: 28s, do: boss_phase, for: 5s}, {at: 29s, do: retune, by: 3}]").to(34)
	equal(t, "by the script", r.decisions(), "0 on 1, 28 frozen 1, 29 refused 1, 33 thawed 1, 33 hardened 2")

	r = directed(t, "arpg", "director: {}\nkinds: {calm: {team: red, becomes: cross}, cross: {team: red}}\n"+
		"actors: [{id: p, pos: [4, 10]}, {id: d, kind: calm, pos: [22, 10], boss: true}]").to(29)
	r.hurt(r.Actor("d"), r.Actor("p"), "gun", 50, units.Vec{})
	equal(t, "as it changes", r.to(32).Pacing.State, DirectorFrozen)
	between(t, "the tick of the step that waited", r.until("director").Tick, 29*60+TransformLength, 29*60+TransformLength+1)
	equal(t, "the level", r.Pacing.Level, 1)
}

func TestOptingOutTurnsItOffAndAchievementsAreNeverTouched(t *testing.T) {
	const watcher = "kinds: {eye: {team: red, sight: 5, cone: 30}}\nactors: [{id: p, pos: [4, 10]}, {id: e, kind: eye, pos: [20, 10]}]\ndirector: {level: -3}\n"
	r := directed(t, "tactics", watcher).to(40 - 1.0/60)
	equal(t, "the cone", r.Cone(r.Actor("e")), 48334)
	helped(r, Assists{NoDirector: true}).to(80 - 1.0/60)
	equal(t, "the cone, opted out", r.Cone(r.Actor("e")), 30000)
	equal(t, "decisions", helped(r, Assists{}).decisions(), "0 on -3, 30 hardened -2, 40 off 0, 80 on 0")
	equal(t, "achievements", fmt.Sprint(len(r.events("achievements")), r.Assistance.Forfeit), "0")

	equal(t, "by the match", directed(t, "tactics", watcher+"match: {opt_out: [director]}").to(31).decisions(), "0 off 0")
	equal(t, "rts outside a campaign", directed(t, "rts", watcher).to(31).decisions(), "0 off 0")
	equal(t, "and in one", directed(t, "rts", watcher+"match: {campaign: true}").to(31).decisions(), "0 on -3, 30 hardened -2")
}

func TestMistakesWithTheDirector(t *testing.T) {
	const cast = "\nduration: 1s\nactors: [{id: p, pos: [1, 1]}]\n"
	for scene, want := range map[string]string{
		"cell: tactical" + cast + "match: {kind: pvp}\ndirector: {}": "s.yaml:5:11: a PvP match cannot have a Director, since retuning it would favour one player over another",
		"cell: stealth" + cast + "director: {}":                      "s.yaml:4:11: the cell stealth has no band, so the Director would have nothing to retune; define one",
		"cell: arpg" + cast + "script: [{at: 0, do: retune, by: 1}]": "retune needs a Director",
		"cell: arpg" + cast + "bands: {b: {reaction: [0.2s, 0.5s]}}": "reaction is [easiest, hardest], and 0.2 s is harder than 0.5 s; swap them",
		"cell: arpg" + cast + "bands: {b: {aim: [1.1, 1.2]}}":        "aim runs from 1.1 to 1.2, which leaves out the fixed tuning of 1",
	} {
		if _, err := compile(t.TempDir(), scene); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", scene, err, want)
		}
	}
	r := directed(t, "stealth", standoff+"director: {level: 3}\nbands: {stealth: {cone: [35, 55]}}").to(0)
	equal(t, "stealth's cone under a band of its own", r.Cone(r.Actor("d")), 55000)
}

func TestAProgramThatGivesPvPADirectorDoesNotCompile(t *testing.T) {
	for literal, want := range map[string]string{"PvE": "<nil>", "PvP": "unknown field Director in struct literal of type PvP"} {
		files := token.NewFileSet()
		contest, err := parser.ParseFile(files, "contest.go", nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		program, _ := parser.ParseFile(files, "", "package engine\ntype Director struct{}\nvar _ Contest = "+literal+"{Director: &Director{}}", 0)
		if _, err := new(types.Config).Check("engine", files, []*ast.File{contest, program}, nil); !strings.HasSuffix(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", literal, err, want)
		}
	}
	r := directed(t, "tactics", standoff+"match: {kind: pvp}")
	r.Pacing = Pacing{State: DirectorOn, Level: 3}
	equal(t, "a PvP world whose Pacing has been written to", fmt.Sprint(r.Cone(r.Actor("d")) == r.Actor("d").Kind.Cone, r.SpawnPressure()), "true 1000")
}

func TestCalibrationAimsAtThirtyFiveToFiftyFivePercentInFiveAttempts(t *testing.T) {
	for quick, want := range map[int]int{34: -1, 35: 0, 55: 0, 56: 1} {
		attempts := make([]int, 100) // 0 is never
		for i := range quick + 10 {
			if attempts[i] = 5; i >= quick {
				attempts[i] = 6
			}
		}
		cleared, way := Calibrate(attempts)
		equal(t, fmt.Sprint(quick, " of 100"), [2]int{cleared, way}, [2]int{quick, want})
	}
}

func TestALiveStepCanAskForAChange(t *testing.T) {
	r := directed(t, "tactical", standoff+"director: {level: 1}").to(1 - 1.0/60)
	var d yamldoc.Decoder
	step := &script.Step{Action: &retuneVerb{By: 1}}
	r.Scene.BindLive(&d, step, nil)
	equal(t, "errors", d.Err(), nil)
	equal(t, "the verdicts", r.work(1, Input{Steps: []*script.Step{step}}).decisions(), "0 on 1, 1 rejected 0")
}
