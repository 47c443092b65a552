package presentation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const mostMarkers, longestMarkerName = 1000, 60

// markerPlan is the part of a theatre that gives its markers.
type markerPlan struct {
	Markers []markerEntry `key:"markers" help:"Named frames, in any order. Each is on the timeline, and serves as a mark."`
	markers []Marker
}

type markerEntry struct {
	yamldoc.Origin
	At   Time   `key:"at,required" help:"Its frame, in world time."`
	Name string `key:"name,required" help:"Up to 60 characters, unlike any other marker's or mark's."`
}

// Marker is a frame that someone has named.
type Marker struct {
	Tick units.Tick
	Name string
}

func (s *Scene) loadMarkers(src *content.Source) {
	p := &s.theatre.markerPlan
	if len(p.Markers) > mostMarkers {
		src.Errorf(s.theatre.Where("markers"), "a scene may have %d markers, and this has %d", mostMarkers, len(p.Markers))
		return
	}
	for _, e := range p.Markers {
		var err error
		if p.markers, err = s.AddMarker(p.markers, Marker{e.At.Ticks(), e.Name}); err != nil && e.Gives("name") {
			src.Errorf(e.Where("name"), "%v", err)
		}
		s.checkReached(src, e.At, e.Where("at"))
	}
}

// Markers returns those of the scene's theatre, sorted by frame. They must not be changed.
func (s *Scene) Markers() []Marker { return slices.Clip(s.theatre.markers) }

// AddMarker returns a new list with one more marker, sorted by frame, or else the same list and why that one is refused.
func (s *Scene) AddMarker(all []Marker, m Marker) ([]Marker, error) {
	m.Name = strings.TrimSpace(m.Name)
	_, marked := yamldoc.Find(m.Name, s.markNames())
	switch {
	case len(all) >= mostMarkers:
		return all, fmt.Errorf("a scene may have %d markers", mostMarkers)
	case m.Name == "":
		return all, errors.New("a marker needs a name")
	case utf8.RuneCountInString(m.Name) > longestMarkerName:
		return all, fmt.Errorf("a marker's name may have %d characters", longestMarkerName)
	case !namesAMoment(m.Name):
		return all, fmt.Errorf("%q would be read as a time; give the marker a word", m.Name)
	case marked || slices.ContainsFunc(all, func(other Marker) bool { return strings.EqualFold(other.Name, m.Name) }):
		return all, fmt.Errorf("there is already a marker or a mark named %q", m.Name)
	}
	i, _ := slices.BinarySearchFunc(all, m.Tick+1, func(other Marker, tick units.Tick) int { return cmp.Compare(other.Tick, tick) })
	return slices.Insert(slices.Clip(all), i, m), nil
}

// appendMarkers appends the names of those at a tick.
func (s *Scene) appendMarkers(names []string, tick units.Tick) []string {
	for _, m := range s.theatre.markers {
		if m.Tick == tick {
			names = append(names, m.Name)
		}
	}
	return names
}

// markNames lists the ids of its clips, and its script's marks.
func (s *Scene) markNames() []string {
	names := s.edit.ids()
	for _, step := range s.Script.Steps {
		if mark, ok := step.Action.(*markStep); ok {
			names = append(names, mark.Name)
		}
	}
	return names
}
