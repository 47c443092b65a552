package presentation

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// expectation is an entry of a scene's expect: about a value, a count or an order of events, or a measured level.
type expectation struct {
	yamldoc.Origin
	At     units.Time      `key:"at" help:"The world time to look at."`
	From   units.Time      `key:"from" help:"The start of a stretch of world time to look at throughout; 0 if left out."`
	To     units.Time      `key:"to" help:"Its end, which is not included; the end of the scene, included, if left out."`
	Value  *yamldoc.Node   `key:"value" holds:"value-name" help:"The name of a value, to test with is, above, below or near."`
	Is     *yamldoc.Node   `key:"is" holds:"value" help:"What it must equal."`
	Above  *float64        `key:"above" help:"What the value, the level or the number of events must be more than."`
	Below  *float64        `key:"below" help:"What it must be less than."`
	Near   *float64        `key:"near" help:"What it must be close to."`
	Within *float64        `key:"within" range:"0..1e15" help:"How close."`
	Event  *yamldoc.Node   `key:"event" holds:"event-name" help:"The name of an event to count. Any of its trace fields may stand beside it."`
	Count  *int            `key:"count" range:"0..1e15" help:"How many there must be; at least one if nothing else is said."`
	Level  string          `key:"level" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui|master" help:"A bus whose mixed sound is measured, as its RMS in dB over the whole stretch, or over 100 ms from at."`
	Peak   string          `key:"peak" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui|master" help:"Likewise, as its largest sample."`
	Order  []*yamldoc.Node `key:"order" holds:"event" help:"Events that must happen in this order, with any others between."`

	first, last units.Tick
	value       *value
	equals      *trace.Value
	patterns    []trace.Pattern
}

func (s *Scene) loadExpectations(src *content.Source) {
	d, keys, specs := &src.Decoder, yamldoc.Keys(reflect.TypeFor[expectation]()), events()
	for _, n := range s.Expect {
		e, own := &expectation{}, bareDecibels(n)
		if n.Get("event") != nil {
			// Whatever an expectation does not declare, and is no slip for "count", is a field of the event.
			// So is a value that is a number, as a trigger's is: no named value is called that.
			pattern := n.Without(slices.DeleteFunc(slices.Clone(keys), func(k string) bool {
				return k == "event" || k == "level" || k == "peak" || k == "value" && isNumber(n.Get(k))
			})...)
			for _, p := range pattern.Pairs {
				if yamldoc.Nearest(p.Key.Text, []string{"count"}) != "" {
					pattern = pattern.Without(p.Key.Text)
				}
			}
			e.patterns = []trace.Pattern{trace.DecodePattern(d, pattern, specs)}
			for _, p := range pattern.Without("event").Pairs {
				own = own.Without(p.Key.Text)
			}
		}
		if !d.Decode(own, "an expectation", e) || !e.coheres(d) {
			continue
		}
		for _, item := range e.Order {
			e.patterns = append(e.patterns, trace.DecodePattern(d, item, specs))
		}
		if e.Value != nil && !d.Lacking() {
			e.bindValue(d, s.values)
		}
		if e.bindTimes(d, s.End, src.Scene.Get("duration")) {
			s.expectations = append(s.expectations, e)
		}
	}
}

func isNumber(n *yamldoc.Node) bool {
	if n == nil {
		return false
	}
	_, is := units.ParseNumber(n.Text)
	return is
}

// coheres reports whether the fields given make one test that can both pass and fail.
func (e *expectation) coheres(d *yamldoc.Decoder) bool {
	given := func(keys ...string) []string {
		return slices.DeleteFunc(keys, func(k string) bool { return !e.Gives(k) })
	}
	tests, fault := given("is", "above", "below", "near", "count"), ""
	switch {
	case len(given("value", "event", "order", "level", "peak")) != 1:
		fault = "an expectation has one of value, event, order, level and peak, like {at: 1s, value: time.dilation, is: 1}"
	case e.Gives("at") && len(given("from", "to")) > 0:
		fault = "give at, or from and to, not both"
	case e.Gives("near") != e.Gives("within"):
		fault = "near and within go together, like near: 0.5, within: 0.01"
	case e.Gives("order") && (len(e.Order) < 2 || len(tests) > 0):
		fault = "order takes two or more events, and no other test"
	case e.Gives("event") && e.Gives("is"):
		fault = "to say how many events there must be, use count"
	case e.Gives("event") && e.Above != nil && *e.Above < 0:
		fault = "a count is never negative, so this could not fail"
	case e.Gives("value") && e.Gives("count"):
		fault = "count is for events; to test a value, use is"
	case e.Gives("value") && len(tests) == 0:
		fault = "say what the value must be, with is, above, below or near"
	case e.Gives("value") && len(given("at", "from", "to")) == 0:
		fault = "say when the value is tested, with at, or from and to"
	case e.Gives("level") || e.Gives("peak"):
		fault = e.levelFault()
	}
	if fault != "" {
		d.Errorf(e.Where(""), "%s", fault)
	}
	return fault == ""
}

// bindTimes reports whether the expectation lies within the scene. One that does not is an error in the
// file that gave the duration, and is dropped if it was only inherited.
func (e *expectation) bindTimes(d *yamldoc.Decoder, end units.Tick, duration *yamldoc.Node) bool {
	key, latest := "from", e.From
	e.first, e.last = e.From.TicksUp(), end
	switch {
	case e.Gives("at"):
		key, latest, e.first, e.last = "at", e.At.Ticks().Time(), e.At.Ticks(), e.At.Ticks()
	case e.Gives("to"):
		key, latest, e.last = "to", e.To, e.To.TicksUp()-1
	}
	switch {
	case end == 0: // the duration is in error
	case max(e.first, e.last) > end:
		if e.Where("").File == duration.Pos.File {
			d.Errorf(e.Where(key), "%s %v is after the scene ends at %v", key, latest, end.Time())
		}
	case e.first == end && (e.Gives("level") || e.Gives("peak")):
		if e.Where("").File == duration.Pos.File {
			d.Errorf(e.Where(""), "no sound follows the scene's end at %v, so this would test nothing", end.Time())
		}
	case e.last < e.first:
		d.Errorf(e.Where("to"), "no tick lies from %v up to %v, so this would test nothing", e.From, e.To)
	default:
		return true
	}
	return false
}

func (e *expectation) bindValue(d *yamldoc.Decoder, values []value) {
	names := make([]string, len(values))
	for i := range values {
		names[i] = values[i].Name
	}
	name := d.Keyword(e.Value, "value", names)
	if name == "" {
		return
	}
	e.value = &values[slices.Index(names, name)]
	if e.Is != nil {
		spec := trace.FieldSpec{Name: name, Type: e.value.typ, OneOf: e.value.OneOf}
		if !strings.EqualFold(e.Is.Text, trace.None) {
			spec.Ref = e.value.Ref
		}
		equals := spec.Decode(d, e.Is)
		e.equals = &equals
	}
	if e.value.typ != trace.NumberType && (e.Above != nil || e.Below != nil || e.Near != nil) {
		d.Errorf(e.Value.Pos, "%s is not a number; test it with is", name)
	}
}

// met reports whether a value, a level or a count passes all of the tests.
func (e *expectation) met(v trace.Value) bool {
	if e.equals == nil && e.Count == nil && e.Above == nil && e.Below == nil && e.Near == nil {
		return v.Number > 0
	}
	return (e.equals == nil || v.Is(*e.equals)) && (e.Count == nil || v.Number == float64(*e.Count)) &&
		(e.Above == nil || v.Number > *e.Above) && (e.Below == nil || v.Number < *e.Below) &&
		(e.Near == nil || trace.Number(math.Abs(v.Number-*e.Near)).Number <= *e.Within)
}

// wanted words those tests.
func (e *expectation) wanted() string {
	var all []string
	if e.equals != nil {
		all = append(all, e.equals.String())
	}
	if e.Count != nil {
		all = append(all, strconv.Itoa(*e.Count))
	}
	if e.Above != nil {
		all = append(all, fmt.Sprintf("above %g", *e.Above))
	}
	if e.Below != nil {
		all = append(all, fmt.Sprintf("below %g", *e.Below))
	}
	if e.Near != nil {
		all = append(all, fmt.Sprintf("within %g of %g", *e.Within, *e.Near))
	}
	return cmp.Or(strings.Join(all, " and "), "at least 1")
}
