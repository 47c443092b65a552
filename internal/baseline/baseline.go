// Package baseline keeps how a scene ran, looked and sounded, and finds the first moment at which it no longer does.
package baseline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/suite"
)

// The names of its checks.
const (
	checkMissing = "baseline.missing"
	checkTrace   = "baseline.trace"
	checkSound   = "baseline.sound"
	checkPicture = "baseline.picture"
)

// Store is a folder of baselines. Each has a folder of its own, and no file is shared, so any number of jobs and
// processes may work on different scenes at once.
type Store struct {
	Folder   string
	Update   bool // they are written, and not compared with
	Pictures bool // without them, no display is needed

	scenes sync.Map // the file of each scene that has been met, by its name in the Store
}

// Examine is a suite.Examiner.
func (s *Store) Examine(ctx context.Context, subject *suite.Subject) (suite.Account, error) {
	if s.Update {
		if err := os.MkdirAll(s.Folder, 0o777); err != nil {
			return suite.Account{}, outfile.Blame(s.Folder, err)
		}
	}
	p, err := s.placeOf(subject)
	if err != nil {
		return suite.Account{}, err
	}
	now, err := run(ctx, subject.Scene)
	if err != nil {
		return suite.Account{}, err
	}
	if s.Update {
		return s.update(ctx, subject, p, now)
	}
	return s.compare(ctx, subject, p, now)
}

func (s *Store) update(ctx context.Context, subject *suite.Subject, p place, now *take) (suite.Account, error) {
	var old manifest
	err := p.readManifest(&old)
	if _, later := errors.AsType[laterFormat](err); later {
		return suite.Account{}, err
	}
	w, made := &writer{place: p}, errors.Is(err, fs.ErrNotExist)
	next := manifest{Format: format, Scene: p.scene, Conditions: p.conditions, Engine: engine.Version}
	if err == nil {
		next.Frames = old.Frames
	}
	kept := next.Frames
	if s.Pictures {
		if next.Frames, err = w.frames(ctx, subject, now.moments, kept); err != nil {
			return suite.Account{}, err
		}
	}
	w.write(traceFile, jsonLines(now.trace))
	w.write(mixFile, jsonLines(now.mix))
	w.write(manifestFile, next.text()) // last, so that a baseline that was begun and not finished is missing
	w.removeFrames(kept, next.Frames)
	switch {
	case w.err != nil:
		return suite.Account{}, w.err
	case made:
		return suite.Account{Summary: "baseline written to " + p.folder}, nil
	case w.changed > 0:
		return suite.Account{Summary: fmt.Sprintf("baseline updated, %s in %s", prose.Count(w.changed, "file"), p.folder)}, nil
	}
	return suite.Account{Summary: "baseline unchanged"}, nil
}

func (s *Store) compare(ctx context.Context, subject *suite.Subject, p place, now *take) (suite.Account, error) {
	var m manifest
	if err := p.readManifest(&m); errors.Is(err, fs.ErrNotExist) {
		return suite.Account{Summary: "no baseline", Findings: []finding.Finding{s.missing(p)}}, nil
	} else if err != nil {
		return suite.Account{}, err
	}
	then, err := p.readTake()
	if err != nil {
		return suite.Account{}, err
	}
	traced := compareTraces(then.trace, now.trace, m.Engine == engine.Version)
	heard := compareMixes(then.mix, now.mix, subject.Scene)
	// A slice begins before whatever made it differ.
	if traced.Result == finding.Failed && heard.Result == finding.Failed && heard.At < traced.At && traced.At < heard.At+sliceLength {
		heard.At = traced.At
	}
	all := []finding.Finding{traced, heard}
	if s.Pictures {
		var seen []finding.Finding
		seen, err = p.compareFrames(ctx, subject, now, m.Frames)
		all = append(all, seen...)
	}
	return account(all, s.Pictures && err == nil), err
}

// account puts the differences in order of time, and says which is the first.
func account(all []finding.Finding, withPictures bool) suite.Account {
	differs := func(f *finding.Finding) bool { return f.Result == finding.Failed && f.Check != checkMissing }
	var differences, rest []finding.Finding
	for _, f := range all {
		if differs(&f) {
			differences = append(differences, f)
		} else {
			rest = append(rest, f)
		}
	}
	slices.SortStableFunc(differences, func(a, b finding.Finding) int { return cmp.Compare(a.At, b.At) })
	a := suite.Account{Findings: append(differences, rest...), Summary: "matches its baseline"}
	switch {
	case len(differences) > 0:
		first := &a.Findings[0]
		first.Message = "the first difference: " + first.Message
		a.Summary = fmt.Sprintf("differs from its baseline, first at %v in %v", first.At, named(first.Owner))
	case finding.Worst(all) == finding.Failed:
		a.Summary = "its baseline lacks pictures"
	case !withPictures:
		a.Summary += ", pictures aside"
	}
	return a
}

func named(o finding.Owner) string {
	if o.ID == "" {
		return "the " + o.Kind
	}
	return o.String()
}

func (s *Store) missing(p place) finding.Finding {
	message := fmt.Sprintf("%s has no baseline of this scene for %v; to make one, run the same command with --update", s.Folder, p.conditions)
	conditions, namesakes := s.others(p)
	if len(conditions) > 0 {
		message += "; it has one for " + strings.Join(conditions, "; and for ")
	} else if len(namesakes) > 0 {
		message += fmt.Sprintf("; this is %s, and it has one of %s", p.scene, strings.Join(namesakes, " and of "))
	}
	return finding.Finding{Check: checkMissing, Result: finding.Failed, Message: message, Expected: "a baseline in " + p.folder, Actual: "none"}
}
