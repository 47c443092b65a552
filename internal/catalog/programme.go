package catalog

import (
	"cmp"
	"fmt"
	"io"
)

// Curriculum is what an entry of the curricula section adds to an Entry.
type Curriculum struct {
	Minutes int      `json:"minutes"`
	Cells   []string `json:"cells"`
	Lessons []Lesson `json:"lessons"`
}

// Lesson is one of a Curriculum.
type Lesson struct {
	Title   string `json:"title"`
	Minutes int    `json:"minutes"`
	Venue
}

// Mode is what an entry of the modes section adds to an Entry.
type Mode struct {
	Venue
	Match   string   `json:"match"`
	Players [2]int   `json:"players"` // the fewest and the most
	Crowd   string   `json:"-"`       // those, for people
	Summary string   `json:"summary"`
	Rules   []string `json:"rules"`
}

// Venue is where a Lesson or a Mode is played.
type Venue struct {
	Cell     string `json:"cell"`
	HasScene bool   `json:"has_scene"`
	Scene    string `json:"scene,omitempty"`
}

func (v Venue) scene() string { return cmp.Or(v.Scene, "no scene") }

func modeColumns() []column {
	return []column{
		{"TITLE", func(e Entry) string { return e.Title }}, {"CELL", func(e Entry) string { return e.Cell }}, {"MATCH", func(e Entry) string { return e.Match }},
		{"PLAYERS", func(e Entry) string { return e.Crowd }}, {"SCENE", func(e Entry) string { return e.scene() }},
	}
}

func writeCurricula(w io.Writer, entries []Entry) {
	for _, e := range entries {
		fmt.Fprintf(w, "  %s: %s, %d minutes (%s)\n", e.ID, e.Title, e.Minutes, e.place())
		for _, l := range e.Lessons {
			fmt.Fprintf(w, "    %s\t%d min\t%s\t%s\n", l.Cell, l.Minutes, l.Title, l.scene())
		}
	}
}
