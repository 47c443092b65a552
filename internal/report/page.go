package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// The most that is written of one file. The rest is counted.
const (
	mostFindings = 50 // of those that passed, of those that did not, and of errors
	mostListed   = 3  // in the summary
)

// grade is how a file came out, in the order of the page.
type grade uint8

const (
	failed grade = iota
	invalid
	warned
	passed
)

func (g grade) String() string { return [...]string{"failed", "invalid", "warning", "passed"}[g] }

func gradeOf(c *suite.Case) grade {
	switch {
	case c.Status() == suite.Invalid:
		return invalid
	case c.Status() == suite.Failed:
		return failed
	case finding.Worst(c.Findings) == finding.Warned:
		return warned
	}
	return passed
}

// troubles returns the indices of the Findings that did not pass: failures first, and then by time.
func troubles(c *suite.Case) (all []int) {
	for i := range c.Findings {
		if c.Findings[i].Result != finding.Passed {
			all = append(all, i)
		}
	}
	slices.SortStableFunc(all, func(i, j int) int {
		a, b := &c.Findings[i], &c.Findings[j]
		return cmp.Or(cmp.Compare(b.Result, a.Result), cmp.Compare(a.At, b.At))
	})
	return all
}

// page is what the template is given.
type page struct {
	*suite.Run
	Grade             grade
	Verdict, Duration string
	Counts            []tally
	Files             []*file // all of them, and then in two parts
	Troubled, Clean   []*file
}

type tally struct {
	Grade grade
	Text  string
}

// file is a Case's section. Its ID is made of nothing that a user wrote.
type file struct {
	*suite.Case
	scene
	ID           string
	Grade        grade
	Open         bool
	Errors       some[fault]
	Cards, Holds some[card] // the Findings that did not pass, and those that did
	Listed       some[lead]
	Pins         []pin
}

// some is the first of a list, and how many it had.
type some[T any] struct {
	Shown []T
	Total int
}

// More counts those that are left out.
func (s some[T]) More() int { return s.Total - len(s.Shown) }

func first[From, To any](all []From, most int, convert func(n int, of From) To) some[To] {
	s := some[To]{Total: len(all)}
	for n, item := range all[:min(len(all), most)] {
		s.Shown = append(s.Shown, convert(n, item))
	}
	return s
}

// fault is an error in a file.
type fault struct {
	Message string
	Place   place
}

// place is where something is written, with the text there.
type place struct {
	Name  string
	Lines []source.Line
}

// lead is a line of the summary.
type lead struct{ ID, Label, Text string }

func newPage(run *suite.Run, scenes map[*suite.Case]scene) *page {
	p := &page{Run: run, Grade: passed, Duration: run.Took.Round(100 * time.Millisecond).String()}
	var counts [passed + 1]int
	for i, c := range run.Cases {
		f := newFile("f"+strconv.Itoa(i+1), c, scenes[c])
		p.Files, p.Grade = append(p.Files, f), min(p.Grade, f.Grade)
		counts[f.Grade]++
		f.Open = f.Grade != passed || len(run.Cases) == 1
	}
	slices.SortStableFunc(p.Files, func(a, b *file) int { return cmp.Compare(a.Grade, b.Grade) })
	p.Troubled, p.Clean = p.Files[:len(p.Files)-counts[passed]], p.Files[len(p.Files)-counts[passed]:]
	for g, words := range [...]string{failed: "failed", invalid: "invalid", warned: "passed with warnings", passed: "passed"} {
		if counts[g] > 0 {
			p.Counts = append(p.Counts, tally{grade(g), fmt.Sprint(counts[g], " ", words)})
		}
	}
	switch bad, all := counts[failed]+counts[invalid], prose.Count(len(run.Cases), "file"); {
	case len(run.Cases) == 0:
		p.Verdict = "There were no files to examine"
	case bad == len(run.Cases):
		p.Verdict = all + " did not pass"
	case bad > 0:
		p.Verdict = fmt.Sprintf("%d of %s did not pass", bad, all)
	case counts[warned] > 0:
		p.Verdict = fmt.Sprintf("%s passed, %d with warnings", all, counts[warned])
	default:
		p.Verdict = all + " passed"
	}
	return p
}

func newFile(id string, c *suite.Case, s scene) *file {
	f := &file{Case: c, scene: s, ID: id, Grade: gradeOf(c)}
	faults, placed := errors.AsType[yamldoc.Errors](c.Err)
	if !placed && c.Err != nil {
		faults = yamldoc.Errors{{Message: c.Err.Error()}}
	}
	f.Errors = first(faults, mostFindings, func(_ int, e yamldoc.Error) fault {
		return fault{e.Message, place{e.Pos.String(), source.Quote(e.Pos, 1, 1)}}
	})
	f.Cards = first(troubles(c), mostFindings, func(n, i int) card {
		k := newCard(c, &c.Findings[i])
		k.ID, k.Number, k.evidence, k.Place.Lines = fmt.Sprint(id, "-", n+1), n+1, s.evidence[i], source.Quote(k.Owner.Source, 0, 0)
		return k
	})
	held := slices.DeleteFunc(slices.Clone(c.Findings), func(f finding.Finding) bool { return f.Result != finding.Passed })
	f.Holds = first(held, mostFindings, func(_ int, h finding.Finding) card { return newCard(c, &h) })

	var leads []lead
	for _, e := range f.Errors.Shown {
		line, _, _ := strings.Cut(e.Message, "\n")
		leads = append(leads, lead{id, "error", line})
	}
	for _, k := range f.Cards.Shown {
		leads = append(leads, lead{k.ID, k.Check, cmp.Or(k.Message, k.Owner.String())})
	}
	f.Listed = some[lead]{leads[:min(len(leads), mostListed)], f.Errors.Total + f.Cards.Total}
	if s.Chart != nil {
		f.Pins = s.Chart.pins(f.Cards.Shown)
	}
	return f
}
