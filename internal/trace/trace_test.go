package trace

import (
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

func TestAnEntryIsOneLineOfJSON(t *testing.T) {
	e := Entry{
		Event: "cue", Time: units.Second / 3, ID: "a\"é\n", Result: "spawned", Source: yamldoc.Pos{File: yamldoc.OnDisk(`c:\s.yaml`), Line: 7, Column: 3},
		Extra: []Field{{"volume", Number(-1e-9)}, {"once", Bool(true)}},
	}
	const want = `{"event":"cue","tick":0,"t":0.333333,"id":"a\"é\n","result":"spawned","volume":0,"once":true,"source":"c:\\s.yaml:7"}`
	if got := string(e.AppendJSON(nil)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAPatternNeedsEveryField(t *testing.T) {
	e := &Entry{Event: "footstep", Actor: "mara", Extra: []Field{{"volume", Number(0.1 + 0.2)}}}
	typed, _ := Parse(NumberType, "0.30")
	for _, c := range []struct {
		Pattern
		matches bool
	}{
		{Pattern{Event: "footstep", Fields: nil}, true},
		{Pattern{Event: "footstep", Fields: []Field{{"actor", Text("mara")}, {"volume", typed}}}, true},
		{Pattern{Event: "footstep", Fields: []Field{{"actor", Text("mara")}, {"target", Text("mara")}}}, false},
		{Pattern{Event: "arrived", Fields: []Field{{"actor", Text("mara")}}}, false},
	} {
		if c.Matches(e) != c.matches {
			t.Errorf("%s matches: %v", c.Pattern, !c.matches)
		}
	}
}
