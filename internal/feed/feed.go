// Package feed says which cameras a show is watched through, and where their pictures go. It is pure data.
package feed

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// The most feeds that show at once, and the most actors that can be followed.
const (
	Most       = 4
	MostTracks = 64
)

// The rigs. Game is no rig of the theatre's, but the show's own camera.
const (
	Game      = "game"
	Follow    = "follow"
	Free      = "free"
	Map       = "map"
	Objective = "objective"
	Rail      = "rail"
)

// Rigs lists them.
func Rigs() []string { return []string{Game, Follow, Free, Map, Objective, Rail} }

// The layouts.
const (
	Grid   = "grid"
	Insets = "insets"
)

// Feed is one camera's picture.
type Feed struct {
	yamldoc.Origin
	Rig    string       `key:"rig" oneof:"game|follow|free|map|objective|rail" help:"How it films: the preset's if left out, or else follow. game is the scene's own camera."`
	Preset string       `key:"preset" ref:"feeds" help:"Its lens and distance; the cell's first for the rig if left out."`
	Track  string       `key:"track" ref:"actors" help:"The actor that it keeps to. Without one, follow has the first track, and the other rigs go where the scene's own camera looks."`
	Label  string       `key:"label" help:"Its name in the picture, if not its actor's."`
	Keys   []Key        `key:"keys" help:"For free: where it is at each time, in order. With none it circles the action."`
	Ends   [][3]float32 `key:"ends" help:"For rail: its two ends, each x, y and z in metres. Without them it is laid where it sees most."`
}

// Parse reads NAME or NAME:ACTOR, where NAME is a rig or a preset.
func Parse(text string) (f Feed) {
	name, track, _ := strings.Cut(text, ":")
	if f.Track = track; slices.Contains(Rigs(), name) {
		f.Rig = name
	} else {
		f.Preset = name
	}
	return f
}

// Lineup is the feeds from one time on. With none, the show is seen as it is.
type Lineup struct {
	yamldoc.Origin
	At     units.Time `key:"at,required" help:"The world time from which it holds."`
	Feeds  []Feed     `key:"feeds" help:"As the theatre's; with none, the scene's own camera comes back."`
	Layout string     `key:"layout" oneof:"grid|insets" default:"grid" help:"As the theatre's."`
}

// Shown returns the feeds that there is room for.
func (l Lineup) Shown() []Feed { return l.Feeds[:min(len(l.Feeds), Most)] }

// Plain reports whether it leaves the show's picture as it is.
func (l Lineup) Plain() bool { return len(l.Feeds) == 0 || len(l.Feeds) == 1 && l.Feeds[0].Rig == Game }

// Plan is all of a show's Lineups, in order. It is not changed once a Frame has it. The zero Plan has no feeds.
type Plan struct{ Lineups []Lineup }

// Index returns that of the Lineup which holds at a world time, or -1.
func (p *Plan) Index(at units.Time) int {
	i := len(p.Lineups) - 1
	for i >= 0 && p.Lineups[i].At > at {
		i--
	}
	return i
}

// At returns the Lineup that holds at a world time.
func (p *Plan) At(at units.Time) Lineup {
	if i := p.Index(at); i >= 0 {
		return p.Lineups[i]
	}
	return Lineup{}
}

// With returns a Plan that has a Lineup, in place of any that begins when it does.
func (p *Plan) With(l Lineup) *Plan {
	all, i := slices.Clone(p.Lineups), p.Index(l.At)
	if i >= 0 && all[i].At == l.At {
		all[i] = l
		return &Plan{all}
	}
	return &Plan{slices.Insert(all, i+1, l)}
}

// Columns returns how many a grid of feeds has.
func Columns(feeds int) int { return int(math.Ceil(math.Sqrt(float64(min(feeds, Most))))) }

// Cells divides a picture among feeds, by rows. A short last row shares the whole width.
func Cells(feeds int, picture image.Rectangle) (cells []image.Rectangle) {
	feeds = min(feeds, Most)
	columns, size := Columns(feeds), picture.Size()
	for i := range feeds {
		rows, row, column := (feeds+columns-1)/columns, i/columns, i%columns
		across := min(columns, feeds-row*columns)
		cell := image.Rect(size.X*column/across, size.Y*row/rows, size.X*(column+1)/across, size.Y*(row+1)/rows)
		cells = append(cells, cell.Add(picture.Min))
	}
	return cells
}
