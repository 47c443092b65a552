package suite

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/v4preview/v4preview/internal/finding"
)

// Printer writes Cases for a person to read.
type Printer struct {
	Out     io.Writer
	Verbose bool // checks that passed are written too
}

// Case writes a line for each Finding, as a compiler would, and then one for the file.
func (p Printer) Case(c *Case) {
	for i := range c.Findings {
		switch f := &c.Findings[i]; {
		case f.Result != finding.Passed:
			p.line("%s", c.Describe(f))
			p.line("    %s", c.Command(f.At))
		case p.Verbose:
			p.line("%s", c.Describe(f))
		}
	}
	p.line("%-5s %s (%s)", [...]string{Passed: "ok", Failed: "FAIL", Invalid: "ERROR"}[c.Status()], c.Name, c.Summary)
}

// line keeps what users wrote from starting a line of its own, or working the terminal.
func (p Printer) line(format string, args ...any) {
	fmt.Fprintln(p.Out, strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, fmt.Sprintf(format, args...)))
}

// Total writes the last line.
func (p Printer) Total(r *Run) error {
	_, err := fmt.Fprintf(p.Out, "%d passed, %d failed, %d invalid\n", r.Count(Passed), r.Count(Failed), r.Count(Invalid))
	return err
}

// Describe words one of its Findings, from the place that is responsible or else the scene's name.
func (c *Case) Describe(f *finding.Finding) string {
	place, label := c.Name, ""
	if f.Owner.Source.File != nil {
		place = f.Owner.Source.String()
	}
	if f.Result != finding.Failed {
		label = f.Result.String() + ": "
	}
	if f.Check != "expect" && f.Check != "replay" {
		label += f.Check + ": "
	}
	return place + ": " + label + cmp.Or(f.Message, f.Owner.String())
}
