package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

const courtroom = `stage: {map: "..........\n..........\n####D##E##\n..........\n", legend: {D: {door: gate}, E: {door: side}}}
actors: [{id: mara, pos: [1.5, 0.5]}, {id: judge, pos: [8.5, 0.5], passive: true}]
`

const referenceTrack = `{id: storm, frame: 135, event: rain, value: 0.65}, {id: pyro, frame: 45, event: explosion}, {id: doors, frame: 90, event: door, tag: gate, authority: true}`

// film is the courtroom with a cinematic of 5 s at 30 fps, c, given its other fields, and some steps.
func film(fields, steps string) string {
	return courtroom + "cinematics:\n  c: {duration: 5s, fps: 30, " + fields + "}\nscript: [" + steps + "]\n"
}

// repeating lists triggers that fire on every pass of a loop.
func repeating(count int) (triggers string) {
	for i := range count {
		triggers += fmt.Sprintf("{id: t%d, event: x, once: false}, ", i)
	}
	return triggers
}

const rolls = "{at: 0s, do: cinematic, id: c}, "

// reads compares the verdicts on cinematics and the triggers so far, each with its tick.
func (r *run) reads(want ...string) {
	r.t.Helper()
	var got []string
	for _, e := range r.log {
		if e.Event == "cinematic" || e.Event == "trigger" {
			got = append(got, strings.TrimSpace(fmt.Sprint(e.Tick, " ", e.ID, " ", e.Result)))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestPlaybackClampsAndAnotherStartsOnTheTickItFinishes(t *testing.T) {
	r := start(t, film("", rolls+"{at: 1s, do: cinematic, id: c}, {at: 5s, do: cinematic, id: c, speed: 7}")).to(6)
	r.reads("0 c started", "60 c already_playing", "300 c finished", "300 c started", "343 c finished")
	equal(t, "the playhead", r.Playback.Playhead, 5*units.Second)
}

func TestPauseAndResumeActOnlyFromTheRightState(t *testing.T) {
	r := start(t, film("events: ["+referenceTrack+"]", `{at: 0s, do: pause}, `+rolls+`{at: 1s, do: resume}, {at: 1.5s, do: pause}, {at: 2s, do: pause},
  {at: 2s, do: cinematic, id: c}, {at: 2.5s, do: resume}, {at: 7s, do: skip}, {at: 7s, do: advance, by: 1s}`)).to(8)
	r.reads("0  refused", "0 c started", "60 c refused", "90 pyro", "90 c paused", "120 c refused", "120 c already_playing", "150 c resumed",
		"240 doors", "330 storm", "360 c finished", "420 c refused", "420 c refused")
	equal(t, "why", r.events("cinematic")[2].Why, "there is nothing to resume: c is playing, at 1s of 5s")
}

func TestOneLongAdvanceFiresEachTriggerOnceInOrder(t *testing.T) {
	const track = "events: [{id: last, frame: 150, event: x}, " + referenceTrack + ", {id: first, frame: 0, event: x}]"
	start(t, film(track, rolls+"{at: 1t, do: advance, by: 60s}")).to(6).
		reads("0 c started", "0 first", "1 c advanced", "1 pyro", "1 doors", "1 storm", "1 last", "1 c finished")
	start(t, film(track, "{at: 0s, do: cinematic, id: c, speed: 600}")).to(6).
		reads("0 c started", "0 first", "1 pyro", "1 doors", "1 storm", "1 last", "1 c finished")
}

func TestALoopRepeatsOnlyWhatIsNotOnce(t *testing.T) {
	const track = "loop: true, events: [{id: a, event: x, once: false}, {id: b, frame: 30, event: x}, {id: z, frame: 150, event: x, once: false}]"
	start(t, film(track, rolls+"{at: 6s, do: advance, by: 10s}, {at: 7s, do: skip}")).to(12).
		reads("0 c started", "0 a", "60 b", "300 z", "300 a", "360 c advanced", "360 z", "360 a", "360 z", "360 a", "420 c skipped", "420 c finished")
}

func TestASkipFiresTheRemainingAuthorityTriggersInOrder(t *testing.T) {
	r := start(t, film("events: [{id: lock, frame: 140, event: door, tag: gate, state: locked, authority: true}, "+referenceTrack+"]", rolls+"{at: 1s, do: skip}")).to(1)
	r.reads("0 c started", "60 c skipped", "60 doors", "60 lock", "60 c finished")
	equal(t, "locked", r.Doors[0].Locked && !r.Doors[0].Open, true)
	equal(t, "the rain", r.Sky.Now.Strength(), 650)
	equal(t, "crossed", r.Playback.Crossed(2*units.Second), false)
}

func TestOnlyTriggersWithAuthorityChangeTheWorld(t *testing.T) {
	const track = `events: [{id: a, event: explosion, tag: mara, value: 40, authority: %v}, {id: b, event: door, pos: [7, 1], authority: %[1]v},
    {id: c, event: rain, value: 0.65, authority: %[1]v}]`
	equal(t, "the hash", start(t, film(fmt.Sprintf(track, false), rolls)).to(2).Hash(), start(t, courtroom).to(2).Hash())

	r := start(t, film(fmt.Sprintf(track, true), rolls)).to(2)
	equal(t, "mara's health", r.Actor("mara").Health, 60)
	equal(t, "the judge's, 7 m off", r.Actor("judge").Health, 100)
	equal(t, "only the nearest door is open", r.Doors[1].Open && !r.Doors[0].Open, true)
	equal(t, "murk, of rain's 0.2", r.Climate.Murk, 130)
}

func TestAWeatherStepClearsCosmeticRain(t *testing.T) {
	r := start(t, film("events: [{id: r, event: rain}]", rolls+"{at: 6s, do: weather}"))
	equal(t, "rain after the end", r.to(5.9).Sky.Now.Strength(), units.One)
	equal(t, "rain after the step", r.to(6).Sky.Now.Strength(), 0)
}

func TestWhenMatchesATriggersName(t *testing.T) {
	for _, when := range []string{"gavel", "GAVEL", "{event: gavel, tag: loud}", "{event: trigger, name: gavel}", "alarm"} {
		r := start(t, film("events: [{id: x, frame: 3, event: other}, {id: g, frame: 30, event: gavel, tag: loud}, {id: a, frame: 30, event: alarm}]",
			rolls+"{when: "+when+", do: door, id: gate}"))
		equal(t, when, r.until("door").Tick, 60)
	}
}

func TestAStepTakesItsCastAndItsCinematicFromItsEvent(t *testing.T) {
	r := start(t, film("cast: {hero: player, victim: ~}, binding: victim, events: [{id: a, event: explosion}, {id: n, frame: 150, event: next, tag: sequel}]",
		`{at: 0s, do: move, actor: judge, to: [8, 0.5]}, {when: arrived, after: 1s, do: cinematic, id: c, cast: {victim: event.actor}},
  {when: next, do: cinematic, id: event.tag}`))
	equal(t, "the explosion's place", r.until("trigger").At, r.Actor("judge").Pos)
	equal(t, "the hero", r.Playing("hero").ID, "mara")
	verdicts := r.to(10).events("cinematic")
	last := verdicts[len(verdicts)-1]
	equal(t, "the last verdict", last.ID+" "+last.Result, "sequel unknown_cinematic")
}

func TestAPlayerWaitsUnharmedUnlessItIsInteractive(t *testing.T) {
	for _, interactive := range []bool{false, true} {
		r := start(t, film(fmt.Sprintf("interactive: %v, events: [{id: a, frame: 1, event: explosion, tag: mara, value: 30, authority: true}]", interactive), rolls))
		walk := func(do Transport) (moved bool) {
			from := r.Player().Pos
			for range 20 {
				r.StepWith(Input{Mode: FromShoulder, Move: units.Vec{X: 1000}, Cinematic: do})
				do = ""
			}
			return r.Player().Pos.Sub(from).Ground() > 100
		}
		equal(t, "she walks", walk(""), interactive)
		equal(t, "she is hurt", r.Player().Health < 100, interactive)
		equal(t, "she walks after a skip", walk(Skip), true)
	}
}

func TestCinematicsRefuseBadInput(t *testing.T) {
	for _, c := range []struct{ fields, steps, want string }{
		{"events: []", "", "s.yaml:6:38: the event track is empty"},
		{"events: [{event: x}]", "", `needs "id"`},
		{"events: [{id: a}]", "", `needs "event"`},
		{`events: [{id: a, event: ""}]`, "", "event cannot be empty"},
		{"events: [{id: a, event: x, frame: -1}]", "", "frames count from 0"},
		{"events: [{id: a, event: x, frame: 151}]", "", "after the cinematic ends"},
		{"events: [{id: a, event: x}, {id: a, event: y}]", "", `two triggers have the id "a"`},
		{"binding: gaet", "", `unknown binding "gaet"`},
		{"events: [{id: a, event: rain, value: 2}]", "", "from 0 to 1"},
		{"events: [{id: a, event: door, tag: gat, authority: true}]", "", `did you mean "gate"?`},
		{"events: [{id: a, event: x, pos: [50, 1]}]", "", "off the stage"},
		{"events: [{id: a, event: gavel}]", "{when: gavell, do: skip}", `did you mean "gavel"?`},
		{"events: [{id: a, event: gavel}]", "{when: {event: trigger, name: gavle}, do: skip}", `did you mean "gavel"?`},
		{"loop: true, events: [" + repeating(926) + "]", "{at: 0s, do: cinematic, id: c, speed: 600}", "would fire 1000080 triggers; the limit is 1,000,000"},
		{"cast: {hero: mraa}", "", `unknown actor "mraa"`},
		{"cast: {hero: ~}, binding: hero", rolls, `s.yaml:7:10: nobody plays "hero"`},
		{"cast: {hero: mara}", "{at: 0s, do: cinematic, id: c, cast: {heor: judge}}", `has no role "heor"; did you mean "hero"?`},
		{"cast: {hero: ~}", "{at: 0s, do: cinematic, id: c, cast: {hero: event.actor}}", "runs by time"},
		{"cast: {hero: ~}", "{when: died, do: cinematic, id: c, cast: {hero: event.target}}", "the event died has no target"},
		{"", "{at: 0s, do: cinematic, id: cc}", `unknown cinematic "cc"`},
	} {
		_, err := compile(t.TempDir(), "cell: stealth\nduration: 9s\n"+film(c.fields, c.steps))
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s %s: got %v, want only %s", c.fields, c.steps, err, c.want)
		}
	}
}

func TestAnySplitOfAdvancesAndPausesFiresTheSameTriggers(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		type key struct {
			id    string
			frame int
			once  bool
		}
		var keys []key
		var track []string
		for i, frame := range rapid.SliceOfN(rapid.OneOf(rapid.IntRange(0, 150), rapid.Just(150)), 1, 6).Draw(t, "frames") {
			k := key{fmt.Sprint("t", i), frame, rapid.Bool().Draw(t, "once")}
			keys, track = append(keys, k), append(track, fmt.Sprintf("{id: %s, frame: %d, once: %v, event: x}", k.id, k.frame, k.once))
		}
		loop := rapid.Bool().Draw(t, "loop")
		steps := fmt.Sprintf("{at: 0s, do: cinematic, id: c, speed: %g}", rapid.SampledFrom([]float64{0.3, 1, 7.77, 600}).Draw(t, "speed"))
		for tick, do := range rapid.SliceOfN(rapid.SampledFrom([]string{"pause", "resume", "advance, by: 1t", "advance, by: 1.5s", "advance, by: 11s"}), 0, 12).Draw(t, "steps") {
			steps += fmt.Sprintf(", {at: %dt, do: %s}", 2*tick, do)
		}
		w := NewWorld(mustCompile(t, dir, "cell: stealth\nduration: 30t\n"+film(fmt.Sprintf("loop: %v, events: [%s]", loop, strings.Join(track, ", ")), steps)))
		var got, want []string
		for !w.Ended() {
			w.Step()
			fired := len(got)
			for _, e := range w.Events {
				if e.Event == "trigger" {
					got = append(got, e.ID)
				}
			}
			for _, k := range keys {
				if crossed := w.Playback.Crossed(units.Time(k.frame) * units.Second / 30); !k.once && crossed != slices.Contains(got[fired:], k.id) {
					t.Fatalf("at tick %d Crossed is %v for %s, and %v fired", w.Tick, crossed, k.id, got[fired:])
				}
			}
		}
		slices.SortStableFunc(keys, func(a, b key) int { return a.frame - b.frame })
		for pass := range w.Playback.Pass + 1 {
			for _, k := range keys {
				if reached := pass < w.Playback.Pass || units.Time(k.frame)*units.Second/30 <= w.Playback.Playhead; reached && (pass == 0 || !k.once) {
					want = append(want, k.id)
				}
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("fired %v, want %v", got, want)
		}
	})
}
