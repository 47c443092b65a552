// Package reel turns the highlights of a scene into an edit.
package reel

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/highlight"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// dissolve is how long one clip takes to give way to the next, if its source runs on for that long.
const dissolve = 400 * units.Millisecond

// Run is what one run of a scene has shown.
type Run struct {
	Scene   *presentation.Scene
	Length  units.Time         // show time
	Markers []highlight.Marker // in order of frame
}

// Watch runs a scene to its end.
func Watch(scene *presentation.Scene) Run {
	r, spotter := Run{Scene: scene}, scene.Plays.Spotter()
	for f := range scene.Frames() {
		world, _ := f.Worlds()
		r.Length, r.Markers = f.Time(), spotter.Append(r.Markers, world, f.Time())
	}
	return r
}

// Edit is a reel that is ready to be written.
type Edit struct {
	Run
	Source   string          // the scene, as the reel's file names it
	Settings []string        // each NAME=VALUE
	Cuts     []highlight.Cut // in the order that they play
}

// YAML returns the reel as a scene, laid out for someone to go on editing.
func (e Edit) YAML() []byte {
	var b bytes.Buffer
	title := cmp.Or(e.Scene.Title, e.Scene.CellID)
	fmt.Fprintf(&b, "# A reel. Every command that takes a scene takes this file, and it is yours to change.\nformat: %d\ntitle: %s\ncell: %s\n",
		content.Format, quoted(titlePrefix+title), quoted(e.Scene.CellID))
	e.writeSettings(&b)
	fmt.Fprintln(&b, "clips:")
	for i, c := range e.Cuts {
		fmt.Fprintf(&b, "  - id: %s\n    scene: %s\n    from: %v\n    to: %v\n", clipID(c), quoted(e.Source), c.From, c.To)
		if i > 0 && e.Cuts[i-1].To+2*dissolve <= e.Length && c.To-c.From >= 2*dissolve {
			fmt.Fprintf(&b, "    dissolve: %v\n", dissolve)
		}
		fmt.Fprintf(&b, "    rank: %d\n    title: %s\n    under: %s\n", e.place(c), quoted(heading(c)), quoted(title))
	}
	fmt.Fprintln(&b, "tracks:\n  subtitle:")
	for _, c := range e.Cuts {
		for _, caption := range c.Captions(e.Markers) {
			kind := highlight.Good
			if caption.Play.Kind == highlight.Mistake {
				kind = highlight.Mistake
			}
			fmt.Fprintf(&b, "    - {at: %s, to: %s, kind: %s, text: %s}\n", within(c, caption.From), within(c, caption.To), kind, quoted(caption.Text))
		}
	}
	fmt.Fprintln(&b, "  marker:")
	for _, c := range e.Cuts {
		for _, r := range c.Ranked {
			fmt.Fprintf(&b, "    - {id: play%d, at: %s, note: %s}\n", r.Rank, within(c, r.Time), quoted(r.Entry().Why))
		}
	}
	return b.Bytes()
}

// writeSettings gives each once, with its last value.
func (e Edit) writeSettings(b *bytes.Buffer) {
	settings := &yamldoc.Node{Kind: yamldoc.Map}
	for _, setting := range e.Settings {
		if n := new(yamldoc.Decoder).Setting(setting); n != nil {
			settings = yamldoc.Merge(settings.Without(n.Pairs[0].Key.Text), n)
		}
	}
	if len(settings.Pairs) > 0 {
		fmt.Fprintf(b, "settings: %s\n", settings.Line())
	}
}

// place returns a Cut's among the others, by their best plays. The best is 1.
func (e Edit) place(c highlight.Cut) int {
	n := 1
	for _, other := range e.Cuts {
		if other.Ranked[0].Rank < c.Ranked[0].Rank {
			n++
		}
	}
	return n
}

// heading names the kinds of a Cut's top plays, like "Objective, Parry ×2".
func heading(c highlight.Cut) string {
	var kinds []string
	counts := map[string]int{}
	for _, r := range c.Ranked {
		kind := strings.ToUpper(string(r.Play.Kind[:1])) + string(r.Play.Kind[1:])
		if counts[kind]++; counts[kind] == 1 {
			kinds = append(kinds, kind)
		}
	}
	for i, kind := range kinds {
		if counts[kind] > 1 {
			kinds[i] = fmt.Sprintf("%s ×%d", kind, counts[kind])
		}
	}
	return strings.Join(kinds, ", ")
}

func clipID(c highlight.Cut) string { return fmt.Sprintf("clip%d", c.Ranked[0].Rank) }

// within writes a time of the source as one of the reel. A clip's ends fall on ticks, so one near the end is written as that.
func within(c highlight.Cut, t units.Time) string {
	if t > c.To-units.TickLength {
		return clipID(c) + ".end"
	}
	return fmt.Sprintf("%s+%v", clipID(c), t-c.From)
}

func quoted(text string) string { return yamldoc.Word(text).Line() }

const titlePrefix = "Highlights: "

// Is reports whether a file's text is that of a reel, by its title.
func Is(text []byte) bool { return bytes.Contains(text, []byte("\ntitle: \""+titlePrefix)) }
