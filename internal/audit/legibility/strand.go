package legibility

import (
	"context"
	"image"
	"iter"
	"slices"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// step counts the moments of a survey, from the start of the show.
type step int

const (
	stepTime      = units.Second / 8
	glance   step = 2 // what lasts for less is not read, and is no fault
)

func (s step) time() units.Time { return units.Time(s) * stepTime }

// sight is a line of text or an icon at one step.
type sight struct {
	*strand
	text    string
	bounds  image.Rectangle
	opacity float32
	height  int
}

func (s *sight) gauge() bool { return s.icon && s.text == ink.Gauge }

// strand is one line of text or one icon, from when it appears until it goes. It may move, and its words may change.
type strand struct {
	owner       finding.Owner
	coloured    yamldoc.Pos // as for a sighting.Item
	icon, marks bool
	from        step
	sights      []sight
}

func (s *strand) at(at step) *sight { return &s.sights[at-s.from] }

// around returns its sights within a glance of a step.
func (s *strand) around(at step) []sight {
	return s.sights[max(at-glance-s.from, 0):min(int(at+glance-s.from)+1, len(s.sights))]
}

// rests reports whether it is there to be read at a step: it is no fainter than just before or after, as it would be
// while fading in or out.
func (s *strand) rests(at step) bool {
	const unseen, slack = 0.02, 1.01
	if at < s.from || int(at-s.from) >= len(s.sights) || len(s.sights) < int(glance) {
		return false
	}
	now := s.at(at).opacity
	return now > unseen && !slices.ContainsFunc(s.around(at), func(near sight) bool { return near.opacity > now*slack })
}

// resting yields the steps that are judged at which a strand rests.
func (r *reader) resting(s *strand) iter.Seq[step] {
	return func(yield func(step) bool) {
		for at := max(s.from, r.first); at <= min(s.from+step(len(s.sights))-1, r.last); at++ {
			if s.rests(at) && !yield(at) {
				return
			}
		}
	}
}

// thing is a line of text or an icon in a picture, with the place of its Item among the others.
type thing struct {
	*ink.Writing
	item int
	icon bool
}

func things(items sighting.Items) (all []thing) {
	for i := range items {
		for j := range items[i].Writings {
			all = append(all, thing{&items[i].Writings[j], i, false})
		}
		for j := range items[i].Icons {
			all = append(all, thing{&items[i].Icons[j], i, true})
		}
	}
	return all
}

// survey notes what is drawn over the world at each step, and for a glance before and after those that are judged.
func (r *reader) survey(ctx context.Context) error {
	end := step((r.Scene.Outline().Length - 1) / stepTime)
	if r.first, r.last = step(r.From/stepTime), end; r.To > 0 {
		r.last = min(step(r.To/stepTime), end)
	}
	for at := max(r.first-glance, 0); at <= min(r.last+glance, end); at++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		f := r.frame(at.time())
		items, err := r.Camera.Survey(r.picture.Rect.Max, f, r.options)
		if err != nil {
			return err
		}
		if r.follow(at, items); at >= r.first && at <= r.last {
			r.judgeBoxes(at, items, f.Layout())
			r.judgeCaptions(at, items)
		}
	}
	return nil
}

// follow adds what a step shows to the strands of the step before, or to new ones. The same words are paired first,
// the nearest before others, and then whatever stands in the same place.
func (r *reader) follow(at step, items sighting.Items) {
	all, before := things(items), slices.Clone(r.sights[at-1])
	now := make([]sight, len(all))
	for _, alike := range [...]func(*sight, thing) bool{
		func(s *sight, t thing) bool { return s.text == t.Text && s.bounds == t.Bounds },
		func(s *sight, t thing) bool { return s.text == t.Text },
		func(s *sight, t thing) bool { return s.height == t.Height && s.bounds.Overlaps(t.Bounds) },
	} {
		for i, t := range all {
			nearest := -1
			for j := range before {
				s := &before[j]
				if now[i].strand == nil && s.owner == items[t.item].Owner && s.icon == t.icon && alike(s, t) &&
					(nearest < 0 || apart(s.bounds, t.Bounds) < apart(before[nearest].bounds, t.Bounds)) {
					nearest = j
				}
			}
			if nearest >= 0 {
				now[i].strand = before[nearest].strand
				before = slices.Delete(before, nearest, nearest+1)
			}
		}
	}
	for i, t := range all {
		s := now[i].strand
		if s == nil {
			s = &strand{owner: items[t.item].Owner, coloured: items[t.item].Coloured, icon: t.icon, marks: items[t.item].Marks, from: at}
			r.strands = append(r.strands, s)
		}
		now[i] = sight{s, t.Text, t.Bounds, t.Opacity, t.Height}
		s.sights = append(s.sights, now[i])
	}
	r.sights[at] = now
}

// apart returns the square of the distance between two rectangles' corners.
func apart(a, b image.Rectangle) int {
	d := a.Min.Sub(b.Min)
	return d.X*d.X + d.Y*d.Y
}
