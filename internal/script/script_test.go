package script

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

type say struct {
	Word string `key:"word,required"`
	Ring bool   `key:"ring"` // it causes the event bell
}

func (*say) Verb() (name, help string) { return "say", "" }

const end = 60

// compile reads the steps of a scene of one second. inherited says whether its duration came from another file.
func compile(steps string, inherited bool) (*Script, error) {
	var d yamldoc.Decoder
	file := yamldoc.Embedded(fstest.MapFS{"s": {Data: []byte("[" + steps + "]")}}, "s")
	n := d.Parse(file, yamldoc.Pos{})
	if inherited {
		file = nil
	}
	bell := trace.Spec{Event: "bell", Fields: []trace.FieldSpec{{Name: "id"}}}
	return Compile(&d, n.Items, []Action{&say{}}, []trace.Spec{bell}, end, file), d.Err()
}

// play runs from one tick to another and returns each word said, with its tick.
func play(s *Script, p *Progress, from, to units.Tick) string {
	var said []string
	for tick := from; tick <= to; tick++ {
		var events []trace.Entry
		run := func(step *Step) {
			v := step.Action.(*say)
			if said = append(said, fmt.Sprint(v.Word, tick)); v.Ring {
				events = append(events, trace.Entry{Event: "bell", ID: v.Word, Tick: tick})
			}
		}
		p.RunTimed(s, tick, run)
		p.RunTriggered(s, tick, &events, run)
	}
	return strings.Join(said, " ")
}

const ringing = "{every: 20t, do: say, word: r, ring: true}, "

func TestScheduling(t *testing.T) {
	for steps, want := range map[string]string{
		"{at: 1s, do: say, word: a}, {at: 0, do: say, word: b}, {at: 4ms, do: say, word: c}": "b0 c0 a60",
		"{every: 0.5s, do: say, word: a}":                                 "a0 a30 a60",
		"{at: 0.1s, every: 40ms, times: 6, do: say, word: a}":             "a6 a8 a11 a13 a16 a18",
		"{at: 0.9s, every: 0.1s, times: 99, do: say, word: a}":            "a54 a60",
		"&a {at: 1t, do: say, word: a}, *a":                               "a1 a1",
		"{at: 2s, do: say, word: inherited}":                              "",
		"{when: bell, do: say, word: a}, " + ringing:                      "r0 a0 r20 r40 r60",
		ringing + "{when: bell, times: 2, after: 0.5s, do: say, word: a}": "r0 r20 a30 r40 a50 r60",
		ringing + "{when: {event: Bell, tick: 40}, do: say, word: a}":     "r0 r20 r40 a40 r60",
		ringing + "{when: {event: bell, id: x}, do: say, word: a}":        "r0 r20 r40 r60",
		ringing + "{when: bell, times: 3, do: say, word: a, ring: true}":  "r0 a0 a0 a0 r20 r40 r60",
	} {
		s, err := compile(steps, true)
		if got := play(s, &Progress{}, 0, end); got != want || err != nil {
			t.Errorf("%s:\n got %s, %v\nwant %s", steps, got, err, want)
		}
	}
}

func TestACopyOfProgressIsACheckpoint(t *testing.T) {
	s, _ := compile(ringing+"{when: bell, times: 3, after: 25t, do: say, word: a}, {when: bell, times: 3, after: 1t, do: say, word: b}", false)
	var p Progress
	play(s, &p, 0, 10)
	saved := p
	const want = "r20 b21 a25 r40 b41 a45 r60"
	if got := []string{play(s, &p, 11, end), play(s, &saved, 11, end)}; !slices.Equal(got, []string{want, want}) {
		t.Errorf("got %q, want %q twice", got, want)
	}
}

func TestMistakes(t *testing.T) {
	for steps, want := range map[string]string{
		"{at: 2s, do: say, word: a}":                       "1:7: at 2s is after the scene ends at 1s",
		"{at: 0, word: a}":                                 `1:2: a step needs "do"`,
		"{at: 0, after: 1s, do: say, word: a}":             "1:17: after delays a when step",
		"{at: 0, times: 2, do: say, word: a}":              "1:17: times needs every",
		"{every: 0, do: say, word: a}":                     "1:10: every must be from 1ms",
		"{when: {id: a}, do: say, word: a}":                "1:9: say which event",
		"{when: {event: bell, di: a}, do: say, word: a}":   `1:23: the event bell has no field "di"`,
		"{when: {event: bell, tick: x}, do: say, word: a}": `1:29: tick is a number`,
	} {
		if _, err := compile(steps, false); !strings.HasPrefix(fmt.Sprint(err), "builtin/s:"+want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s:\n got %v\nwant %s", steps, err, want)
		}
	}
}
