package baseline

import (
	"cmp"
	"context"
	"slices"

	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

const (
	usualMarks  = 10
	evenMoments = 5
	mostFrames  = 200
)

// moment is one that is chosen for a picture. It is known by its name, so a mark's picture follows the mark.
type moment struct {
	name string
	at   units.Time
}

type moments []moment

func (all *moments) add(name string, at units.Time) {
	if !slices.ContainsFunc(*all, func(m moment) bool { return m.name == name }) {
		*all = append(*all, moment{name, at})
	}
}

// choose returns a scene's moments in order of time.
func choose(scene *presentation.Scene, o presentation.Outline) (all moments, err error) {
	if scene.Baseline.Gives("frames") {
		all, err = listed(scene)
	} else {
		all = usual(o)
	}
	slices.SortStableFunc(all, func(a, b moment) int { return cmp.Compare(a.at, b.at) })
	return all, err
}

func usual(o presentation.Outline) (all moments) {
	for i, n := 0, min(len(o.Marks), usualMarks); i < n; i++ {
		mark := o.Marks[i*len(o.Marks)/n]
		all.add(mark.Name, mark.Show)
	}
	for i := range units.Time(evenMoments) {
		if at := o.Length * (i + 1) / evenMoments; !slices.ContainsFunc(all, func(m moment) bool { return m.at == at }) {
			all.add(at.String(), at)
		}
	}
	return all
}

func listed(scene *presentation.Scene) (all moments, _ error) {
	var faults yamldoc.Decoder
	names, where := scene.Baseline.Frames, scene.Baseline.Where("frames")
	if len(names) > mostFrames {
		faults.Errorf(where, "a baseline has at most %d frames, and these are %d", mostFrames, len(names))
		return nil, faults.Err()
	}
	for _, name := range names {
		at, err := scene.TimeOf(name)
		if all.add(name, at); err != nil {
			faults.Errorf(where, "baseline frames: %v", err)
		}
	}
	return all, faults.Err()
}

// CheckFrames is the suite.Examiner, for a run with no Store, of the frames that a scene lists. It leaves an inherited
// list to the file that gave it, whose show may be longer.
func CheckFrames(_ context.Context, s *suite.Subject) (_ suite.Account, err error) {
	if own := &s.Scene.Baseline; own.Gives("frames") && own.Where("frames").File == s.Scene.Where("").File {
		_, err = listed(s.Scene)
	}
	return suite.Account{}, err
}
