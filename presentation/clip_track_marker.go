package presentation

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// editMarker is an entry of the marker track. To the rest of the program it is a mark.
type editMarker struct {
	placing
	Note string `key:"note" guess:"text label" help:"What it is for, which the trace and the inspector show."`
}

// Check implements yamldoc.Checker.
func (k *editMarker) Check(d *yamldoc.Decoder) {
	if k.Gives("id") && !namesAMoment(k.ID) {
		d.Errorf(k.Where("id"), "--at could not tell the marker %q from a time; use a word", k.ID)
	}
}

func (m *moment) logMarkers(all []editMarker) {
	for i := range all {
		if k := &all[i]; k.start == m.world.Tick.Time() {
			m.record(trace.Entry{Event: "mark", ID: k.ID, Why: k.Note, Source: k.Where(""), Extra: []trace.Field{{Name: "name", Value: trace.Text(k.ID)}}})
		}
	}
}
