package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// event is a line of a trace, with nothing in it of where the scene's files are or how they are laid out.
type event struct {
	line   []byte
	source yamldoc.Pos // not stored
}

var placeInFile = regexp.MustCompile(`\S+\.(?i:ya?ml):\d+(:\d+)?`)

func eventOf(e *trace.Entry) event {
	bare := *e
	if bare.Source = (yamldoc.Pos{}); strings.Contains(bare.Why, ":") {
		bare.Why = placeInFile.ReplaceAllString(bare.Why, "its line")
	}
	return event{bare.AppendJSON(nil), e.Source}
}

func (e *event) MarshalJSON() ([]byte, error) { return e.line, nil }

func (e *event) UnmarshalJSON(line []byte) error {
	if e.line = bytes.Clone(line); !bytes.HasPrefix(line, []byte("{")) || !bytes.Contains(line, []byte(`"event"`)) {
		return errors.New("it is not an event")
	}
	return nil
}

// fields is a line's values, each as JSON.
type fields map[string]json.RawMessage

func (e *event) fields() (f fields) {
	_ = json.Unmarshal(e.line, &f) // it is an object, however it was made
	return f
}

func (e *event) text(name string) string { return e.fields().text(name) }

func (e *event) time() units.Time { return e.fields().time() }

func (f fields) text(name string) (text string) {
	if json.Unmarshal(f[name], &text) != nil {
		return string(f[name])
	}
	return text
}

func (f fields) time() units.Time {
	seconds, _ := strconv.ParseFloat(f.text("t"), 64)
	return units.FromSeconds(seconds)
}

func (f fields) owner() finding.Owner {
	return finding.Owner{Kind: f.text("event"), ID: cmp.Or(f.text("id"), f.text("actor"))}
}

// String gives the event in a few words.
func (f fields) String() string {
	words := []string{f.owner().String()}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if !slices.Contains([]string{"event", "tick", "t", "id", "result", "why", "hash"}, name) && f.text(name) != f.owner().ID {
			words = append(words, name+" "+f.text(name))
		}
	}
	words[0] = strings.TrimSpace(words[0] + " " + f.text("result"))
	text := fmt.Sprintf("%s at %v (%st)", strings.Join(words, ", "), f.time(), f.text("tick"))
	if why := f.text("why"); why != "" {
		text += " [" + why + "]"
	}
	return text
}

// slack is more than processors' arithmetic differs by, and than one sample of show time in seconds.
const slack = 3e-5

func alike(a, b string) bool {
	x, bad := strconv.ParseFloat(a, 64)
	y, worse := strconv.ParseFloat(b, 64)
	return a == b || bad == nil && worse == nil && math.Abs(x-y) <= slack
}

var figure = regexp.MustCompile(`[-+]?\d+(\.\d+)?`)

// sameReason holds a sentence only to its figures, and one that has been reworded to nothing.
func sameReason(a, b string) bool {
	return figure.ReplaceAllString(a, "0") != figure.ReplaceAllString(b, "0") ||
		slices.EqualFunc(figure.FindAllString(a, -1), figure.FindAllString(b, -1), alike)
}

// judge compares lines with those of a stored trace.
type judge struct {
	stored []event
	hashes bool                       // whether the same engine made both
	known  map[string]map[string]bool // the fields that the stored trace has for each event; nil until needed
}

// differing lists the fields in which two lines differ. One that the stored trace never has for that event is a later release's.
func (j *judge) differing(then, now *event) (names []string) {
	if bytes.Equal(then.line, now.line) {
		return nil
	}
	if j.known == nil {
		j.known = map[string]map[string]bool{}
		for i := range j.stored {
			f := j.stored[i].fields()
			if j.known[f.text("event")] == nil {
				j.known[f.text("event")] = map[string]bool{}
			}
			for name := range f {
				j.known[f.text("event")][name] = true
			}
		}
	}
	a, b := then.fields(), now.fields()
	for _, name := range slices.Sorted(maps.Keys(j.known[a.text("event")])) {
		switch x, y := a.text(name), b.text(name); {
		case x == y, name == "hash" && !j.hashes, name == "why" && sameReason(x, y), alike(string(a[name]), string(b[name])):
		default:
			names = append(names, name)
		}
	}
	return names
}

func compareTraces(then, now []event, hashes bool) finding.Finding {
	j := judge{stored: then, hashes: hashes}
	for i := range min(len(then), len(now)) { // both close with the one end, so neither is a part of the other
		if names := j.differing(&then[i], &now[i]); names != nil {
			return difference(then[i:], now[i:], names)
		}
	}
	return finding.Finding{Check: checkTrace, Message: "the trace's " + prose.Count(len(now), "line") + " match"}
}

// counterpart finds the first event that is about the same thing as another, no later than a time.
func counterpart(all []event, of fields, until units.Time) (fields, *event) {
	for i := range all {
		if f := all[i].fields(); f.time() > until {
			break
		} else if f.owner() == of.owner() && f.text("actor") == of.text("actor") {
			return f, &all[i]
		}
	}
	return nil, nil
}

// difference words that of two traces which part at their first lines, in some fields.
func difference(then, now []event, names []string) finding.Finding {
	const reach = 5 * units.Second // within which an event is taken to have moved, rather than come or gone
	a, b := then[0].fields(), now[0].fields()
	f := finding.Finding{Check: checkTrace, Result: finding.Failed, At: min(a.time(), b.time()), Owner: b.owner(), Expected: a.String(), Actual: b.String()}
	f.Owner.Source = now[0].source
	is, source := counterpart(now, a, a.time()+reach)
	was, _ := counterpart(then, b, b.time()+reach)
	// Within one tick, the event that is at fault is the one that the other trace does not have there.
	gone := a.time() < b.time() || a.time() == b.time() && was != nil && was.time() == b.time() && (is == nil || is.time() != a.time())
	switch {
	case slices.Equal(names, []string{"hash"}):
		f.Owner, f.Expected, f.Actual = finding.Owner{Kind: "hash"}, a.text("hash"), b.text("hash")
		f.Message = fmt.Sprintf("every event matches, but the world ends at %v in another state: its hash is %s; expected %s", f.At, f.Actual, f.Expected)
		return f
	case source == &now[0]:
	case gone && is == nil:
		f.Owner, f.Actual = a.owner(), "nothing"
		f.Message = fmt.Sprintf("expected %s, which no longer happens", f.Expected)
		return f
	case gone:
		f.Owner, f.Actual = is.owner(), is.String()
		f.Owner.Source = source.source
	case was == nil:
		f.Expected = "nothing"
		f.Message = fmt.Sprintf("%s, which the baseline does not have", f.Actual)
		return f
	case was.time() == b.time():
		f.Message = fmt.Sprintf("%s comes out of order; expected %s first", f.Actual, f.Expected)
		return f
	default:
		f.Expected = was.String()
	}
	f.Message = fmt.Sprintf("%s; expected %s", f.Actual, f.Expected)
	return f
}
