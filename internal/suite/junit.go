package suite

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/internal/finding"
)

// JUnit's XML, in the form that Jenkins, GitLab and GitHub's reporters all read.
type (
	junitRun struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []junitSuite `xml:"testsuite"`
	}
	junitSuite struct {
		junitCounts
		Cases []junitCase `xml:"testcase"`
	}
	junitCounts struct {
		Name     string `xml:"name,attr"`
		Tests    int    `xml:"tests,attr"`
		Failures int    `xml:"failures,attr"`
		Errors   int    `xml:"errors,attr"`
		Seconds  string `xml:"time,attr"`
	}
	junitCase struct {
		Name    string      `xml:"name,attr"`
		Class   string      `xml:"classname,attr"`
		File    string      `xml:"file,attr,omitempty"`
		Line    int         `xml:"line,attr,omitempty"`
		Seconds string      `xml:"time,attr,omitempty"`
		Failure *junitFault `xml:"failure"`
		Error   *junitFault `xml:"error"`
		Output  string      `xml:"system-out,omitempty"`
	}
	junitFault struct {
		Message string `xml:"message,attr"`
		Type    string `xml:"type,attr"`
		Detail  string `xml:",chardata"`
	}
)

// JUnit returns the Run with a suite for each file. Its first test is that the file is valid, and each Finding is another.
func (r *Run) JUnit() ([]byte, error) {
	out := junitRun{junitCounts: junitCounts{Name: "v4preview " + r.Command, Seconds: fmt.Sprintf("%.3f", r.Took.Seconds())}}
	for _, c := range r.Cases {
		suite := c.junit()
		out.Tests, out.Failures, out.Errors = out.Tests+suite.Tests, out.Failures+suite.Failures, out.Errors+suite.Errors
		out.Suites = append(out.Suites, suite)
	}
	text, err := xml.MarshalIndent(out, "", "  ")
	return fmt.Appendf(nil, "%s%s\n", xml.Header, text), err
}

func (c *Case) junit() junitSuite {
	s := junitSuite{junitCounts: junitCounts{Name: c.Name, Tests: 1 + len(c.Findings), Seconds: fmt.Sprintf("%.3f", c.Took.Seconds())}}
	valid := junitCase{Name: "valid", Class: c.Name, Seconds: s.Seconds}
	if c.Err != nil {
		first, _, _ := strings.Cut(c.Err.Error(), "\n")
		valid.Error, s.Errors = &junitFault{first, "invalid", c.Err.Error()}, 1
	}
	s.Cases = append(s.Cases, valid)
	named := map[string]int{} // a name holds no time or figure, so that a test keeps its history
	for i := range c.Findings {
		f := &c.Findings[i]
		test := junitCase{Name: f.Check, Class: c.Name, Line: f.Owner.Source.Line}
		if f.Check == "expect" { // whose owner is the same whether it holds or not
			test.Name += " " + f.Owner.String()
		}
		if named[test.Name]++; named[test.Name] > 1 {
			test.Name += fmt.Sprintf(" #%d", named[test.Name])
		}
		if file := f.Owner.Source.File; file != nil {
			test.File = file.Name
		}
		if f.Result == finding.Failed {
			test.Failure = &junitFault{f.Message, f.Check, c.detail(f)}
			s.Failures++
		} else {
			test.Output = c.Describe(f)
		}
		s.Cases = append(s.Cases, test)
	}
	return s
}

func (c *Case) detail(f *finding.Finding) string {
	lines := []string{c.Describe(f)}
	if f.Expected != "" || f.Actual != "" {
		lines = append(lines, "expected: "+f.Expected, "actual: "+f.Actual)
	}
	return strings.Join(append(lines, "open: "+c.Command(f.At)), "\n")
}
