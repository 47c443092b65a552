package suite

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

func TestShardsShareOutEveryTargetOnceAndEvenly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count, of := rapid.IntRange(0, 40).Draw(t, "count"), rapid.IntRange(1, 9).Draw(t, "of")
		all, taken := []Target{{Name: "empty", Err: errors.New("no scene")}}, map[string]int{}
		for i := range count {
			all = append(all, Target{Name: fmt.Sprint(i)})
		}
		for number := 1; number <= of; number++ {
			some := (&Shard{number, of}).Pick(all)
			if n := len(some) - 1; some[0].Err == nil || n < count/of || n > count/of+1 {
				t.Fatalf("shard %d has %v", number, some)
			}
			for _, target := range some[1:] {
				taken[target.Name]++
			}
		}
		for _, target := range all[1:] {
			if taken[target.Name] != 1 {
				t.Fatalf("%s is taken %d times", target.Name, taken[target.Name])
			}
		}
	})
}

func TestNoFaultStopsTheRestAndTheOrderHolds(t *testing.T) {
	lastBegun := make(chan struct{})
	plan := Plan{
		Jobs: 2,
		Load: func(target Target) (*presentation.Scene, error) {
			if target.Name == "unreadable" {
				return nil, errors.New("cannot be read")
			}
			return &presentation.Scene{}, nil
		},
		Examiners: []Examiner{func(_ context.Context, s *Subject) (a Account, err error) {
			switch s.Name {
			case "slow": // which ends only if the others are examined beside it
				<-lastBegun
			case "panics":
				panic("oh")
			case "blind":
				err = errors.New("no display")
			case "last":
				close(lastBegun)
				a.Findings = []finding.Finding{{Result: finding.Failed}}
			}
			return a, err
		}, func(context.Context, *Subject) (Account, error) {
			return Account{Summary: "second", Findings: []finding.Finding{{Result: finding.Warned}}}, nil
		}},
	}
	var run Run
	var got []string
	plan.Examine(t.Context(), &darkroom.Room{}, &run, []Target{{Name: "slow"}, {Name: "unreadable"}, {Name: "panics"}, {Name: "blind"}, {Name: "last"}}, func(c *Case) {
		got = append(got, fmt.Sprintf("%s %v: %s", c.Name, c.Status(), c.Summary))
	})
	want := []string{"slow passed: second", "unreadable invalid: invalid", "panics invalid: invalid", "blind invalid: not examined in full; second", "last failed: second"}
	if diff := cmp.Diff(want, got); diff != "" || run.Status() != Invalid {
		t.Error(run.Status(), diff)
	}
}

const awkward = "a</testcase>]]>&amp; \"it's\" $(x) `y`;\x1b[2J\nok"

func TestUsersTextStaysText(t *testing.T) {
	c := &Case{Target: Target{Name: awkward}, Findings: []finding.Finding{{Check: "expect", Result: finding.Failed, Message: awkward}}}
	text, err := (&Run{Cases: []*Case{c}}).JUnit()
	var read junitRun
	if err = errors.Join(err, xml.Unmarshal(text, &read)); err != nil {
		t.Fatal(err)
	}
	want := strings.ReplaceAll(awkward, "\x1b", "\ufffd") // which XML cannot hold
	if s := read.Suites[0]; read.Tests != 2 || read.Failures != 1 || s.Name != want || s.Cases[1].Failure.Message != want {
		t.Errorf("the XML is:\n%s", text)
	}
	var printed bytes.Buffer
	if (Printer{Out: &printed}).Case(c); strings.Count(printed.String(), "\n") != 3 || strings.Contains(printed.String(), "\x1b") {
		t.Errorf("it prints %q", &printed)
	}
}

func TestAShellReadsACommandBackWordForWord(t *testing.T) {
	if got := quote("it's ‘$x", "windows"); got != "'it''s ‘‘$x'" {
		t.Errorf("for PowerShell it is %s", got)
	}
	if runtime.GOOS == "windows" {
		return
	}
	c := &Case{Target: Target{Name: "-" + awkward}, flags: []string{"--set=mute=[a, b]"}}
	out, err := exec.Command("sh", "-c", `v4preview() { printf '%s|' "$@"; }; `+c.Command(units.Tick(1).Time())).Output()
	if want := []string{"play", "./-" + awkward, "--paused", "--at", "0.0167s", "--set=mute=[a, b]", ""}; err != nil || !slices.Equal(strings.Split(string(out), "|"), want) {
		t.Errorf("the shell reads %q (%v)", out, err)
	}
}
