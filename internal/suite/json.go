package suite

import (
	"encoding/json"
	"io"
	"math"
	"strings"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// The fields of these are promised to scripts. docs/checking.md lists them.
type (
	runJSON struct {
		Format  int        `json:"format"`
		Command string     `json:"command"`
		Version string     `json:"version"`
		Shard   string     `json:"shard,omitempty"`
		Status  string     `json:"status"`
		Passed  int        `json:"passed"`
		Failed  int        `json:"failed"`
		Invalid int        `json:"invalid"`
		Seconds float64    `json:"seconds"`
		Files   []caseJSON `json:"files"`
	}
	caseJSON struct {
		Name     string        `json:"name"`
		Pack     bool          `json:"pack,omitempty"`
		Status   string        `json:"status"`
		Summary  string        `json:"summary"`
		Seconds  float64       `json:"seconds"`
		Errors   []Problem     `json:"errors,omitempty"`
		Findings []findingJSON `json:"findings"`
	}
	findingJSON struct {
		Check    string   `json:"check"`
		Result   string   `json:"result"`
		T        float64  `json:"t"`
		From     *float64 `json:"from,omitempty"`
		To       *float64 `json:"to,omitempty"`
		Kind     string   `json:"owner_kind,omitempty"`
		Owner    string   `json:"owner,omitempty"`
		Source   string   `json:"source,omitempty"`
		Measured *float64 `json:"measured,omitempty"`
		Limit    *float64 `json:"limit,omitempty"`
		Unit     string   `json:"unit,omitempty"`
		Expected string   `json:"expected,omitempty"`
		Actual   string   `json:"actual,omitempty"`
		Region   []int    `json:"region,omitempty"`
		Message  string   `json:"message"`
		Open     string   `json:"open"`
	}
)

// WriteJSON writes the Run as one object.
func (r *Run) WriteJSON(w io.Writer) error {
	out := runJSON{
		Format: 1, Command: r.Command, Version: r.Version, Shard: r.Shard.String(), Status: r.Status().String(),
		Passed: r.Count(Passed), Failed: r.Count(Failed), Invalid: r.Count(Invalid), Seconds: thousandths(r.Took.Seconds()), Files: []caseJSON{},
	}
	for _, c := range r.Cases {
		file := caseJSON{c.Name, c.Pack, c.Status().String(), c.Summary, thousandths(c.Took.Seconds()), c.Problems(), []findingJSON{}}
		for i := range c.Findings {
			file.Findings = append(file.Findings, c.findingJSON(&c.Findings[i]))
		}
		out.Files = append(out.Files, file)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(out)
}

func (c *Case) findingJSON(f *finding.Finding) findingJSON {
	seconds := func(t units.Time) float64 { return trace.Number(t.Seconds()).Number } // as in a trace
	out := findingJSON{
		Check: f.Check, Result: f.Result.String(), T: seconds(f.At), Kind: f.Owner.Kind, Owner: f.Owner.ID, Source: f.Owner.Source.Source(),
		Expected: f.Expected, Actual: f.Actual, Message: f.Message, Open: c.Command(f.At),
	}
	if f.To > f.From {
		out.From, out.To = new(seconds(f.From)), new(seconds(f.To))
	}
	if f.Figure != nil {
		out.Measured, out.Limit, out.Unit = new(thousandths(f.Figure.Measured)), new(f.Figure.Limit), strings.TrimSpace(f.Figure.Unit)
	}
	if r := f.Region; !r.Empty() {
		out.Region = []int{r.Min.X, r.Min.Y, r.Dx(), r.Dy()}
	}
	return out
}

func thousandths(x float64) float64 { return math.Round(x*1000) / 1000 }
