package legibility

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/sighting"
)

// Heights are pixels at 1080p. Text of twice the least is large.
const (
	leastOnPC, leastOnConsole = 18, 26
	mostRows, mostColumns     = 2, 42 // of subtitles; the speaker's name counts
)

func (a Audit) leastHeight() int {
	if a.Console {
		return leastOnConsole
	}
	return leastOnPC
}

// sizes judges each line by the most that it measures within a glance, so that one may swell into place.
func (r *reader) sizes() (judged verdicts) {
	least := r.leastHeight()
	for _, s := range r.strands {
		if s.icon {
			continue
		}
		for at := range r.resting(s) {
			height := slices.MaxFunc(s.around(at), func(a, b sight) int { return a.height - b.height }).height
			if margin := float64(height) / float64(least); judged.worse(s.owner, margin) {
				figure := finding.Figure{Measured: float64(height), Limit: float64(least), Unit: " px"}
				judged.add(margin, s.about(at, figure, "is %d px high at 1080p, and needs %d", height, least))
			}
		}
	}
	return judged
}

// judgeCaptions counts the rows of the subtitles, and the characters in the longest.
func (r *reader) judgeCaptions(at step, items sighting.Items) {
	for _, item := range items {
		if item.Kind != "widget" || item.ID != "subtitles" {
			continue
		}
		rows, region := map[int]string{}, image.Rectangle{}
		for _, w := range item.Writings {
			rows[w.Baseline], region = prose.Clean(rows[w.Baseline]+" "+w.Text), region.Union(w.Bounds)
		}
		longest := ""
		for _, y := range slices.Sorted(maps.Keys(rows)) {
			if prose.Columns(rows[y]) > prose.Columns(longest) {
				longest = rows[y]
			}
		}
		figure := finding.Figure{Measured: float64(max(prose.Columns(longest), 1)), Limit: mostColumns, Unit: " characters"}
		if len(rows) > mostRows {
			figure = finding.Figure{Measured: float64(len(rows)), Limit: mostRows, Unit: " lines"}
		}
		r.captions.add(figure.Limit/figure.Measured, finding.Finding{
			At: at.time(), Owner: item.Owner, Figure: &figure, Region: region,
			Message: fmt.Sprintf("at %v, the subtitle %q takes %g%s, and may take %g", at.time(), longest, figure.Measured, figure.Unit, figure.Limit),
		})
	}
}
