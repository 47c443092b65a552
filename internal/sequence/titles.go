package sequence

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// mostTitles bounds the work of drawing a frame.
const mostTitles = 8

// Title is an item of the titles track.
type Title struct {
	Moment
	For   units.Time `key:"for" guess:"duration" default:"3s" range:"1t..7200s" help:"How long it shows, coming and going included. It is gone by the end of the cinematic."`
	Look  string     `key:"look" ref:"titles" default:"main" help:"Its design."`
	Theme string     `key:"theme" ref:"themes" help:"The theme whose type, colours and ornament it takes, if not the HUD's."`
	Text  string     `key:"text,required" help:"Its large words. Here and in the other lines, a role in braces, such as {boss}, stands for that actor's name."`
	Over  string     `key:"over" help:"A small line above them."`
	Under string     `key:"under" help:"A line beneath them."`
	Rival string     `key:"rival" help:"For a versus look, the other side's name."`
}

var roleInBraces = regexp.MustCompile(`\{[^{}\s]+\}`)

// Named returns a title's line with a name in place of each role.
func Named(line string, name func(role string) string) string {
	if !strings.Contains(line, "{") {
		return line
	}
	return roleInBraces.ReplaceAllStringFunc(line, func(role string) string { return name(role[1 : len(role)-1]) })
}

func (s *Sequence) bindTitles(d *yamldoc.Decoder) {
	for i := range s.Titles {
		t := &s.Titles[i]
		s.settle(d, &t.Moment)
		if t.At == s.Duration && t.At > 0 {
			d.Errorf(t.Where(""), "this title starts as the cinematic ends, at %v, so it would never show", t.At)
		}
		t.For = min(t.For, s.Duration-t.At)
		for _, line := range [...][2]string{{"text", t.Text}, {"over", t.Over}, {"under", t.Under}, {"rival", t.Rival}} {
			Named(line[1], func(role string) string {
				s.needs(role, t.Where(line[0]))
				return role
			})
		}
	}
	slices.SortStableFunc(s.Titles, func(a, b Title) int { return cmp.Compare(a.At, b.At) })
	var ends []units.Time // of those that show
	for i := range s.Titles {
		t := &s.Titles[i]
		ends = append(slices.DeleteFunc(ends, func(end units.Time) bool { return end <= t.At }), t.At+t.For)
		if len(ends) > mostTitles {
			d.Errorf(t.Where(""), "with this one, %d titles show at %v; the limit is %d", len(ends), t.At, mostTitles)
			return
		}
	}
}
