package programme

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Minutes is what every curriculum's lessons add up to.
const Minutes = 90

// Curriculum is an entry of the curricula section: a course of lessons.
type Curriculum struct {
	content.Entry
	Title   string   `key:"title" help:"Its name for people; the id if left out."`
	Cells   []string `key:"cells" ref:"cells" help:"The training cells: it teaches each of them, and no other. Those of the built-in curriculum if left out."`
	Lessons []Lesson `key:"lessons,required" help:"In the order that they are taken. They must total 90 minutes."`
}

// Lesson is a part of a Curriculum.
type Lesson struct {
	yamldoc.Origin
	Title   string `key:"title,required" help:"What it teaches."`
	Minutes int    `key:"minutes,required" range:"1..90" help:"How long a player spends on it."`
	Venue
}

func (c *Curriculum) check(src *content.Source) {
	if c.Title = cmp.Or(c.Title, c.ID); !c.Gives("lessons") {
		return
	}
	total, untaught, whole := 0, slices.Clone(c.Cells), true
	for i := range c.Lessons {
		l := &c.Lessons[i]
		l.find(src, l.Origin)
		total, whole = total+l.Minutes, whole && l.Minutes > 0 && l.Cell != ""
		untaught = slices.DeleteFunc(untaught, func(cell string) bool { return cell == l.Cell })
		if l.Cell != "" && !slices.Contains(c.Cells, l.Cell) {
			src.Errorf(l.Where("cell"), "%s is not a training cell of %s; those are %s", l.Cell, c.ID, strings.Join(c.Cells, ", "))
		}
	}
	if !whole { // a lesson has an error of its own, so the sums would mislead
		return
	}
	if total != Minutes {
		remedy := fmt.Sprintf("add %d", Minutes-total)
		if total > Minutes {
			remedy = fmt.Sprintf("take out %d", total-Minutes)
		}
		src.Errorf(c.Where("lessons"), "the lessons of %s total %d minutes, and a curriculum has %d; %s", c.ID, total, Minutes, remedy)
	}
	if len(untaught) > 0 {
		src.Errorf(c.Where("lessons"), "%s has no lesson in %s; a curriculum teaches each of %s", c.ID, yamldoc.Alternatives(untaught), strings.Join(c.Cells, ", "))
	}
}
