package baseline

import (
	"context"
	"fmt"
	"image"
	"strings"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/presentation"
)

// mostOwners is how many are reported for one scene's pictures.
const mostOwners = 8

// compareFrames reports each owner once, at the first frame in which it differs.
func (p place) compareFrames(ctx context.Context, s *suite.Subject, t *take, stored []frame) (all []finding.Finding, _ error) {
	var absent []string
	var closest float32
	var owners []finding.Owner
	again, show := map[finding.Owner]int{}, presentation.NewShow(s.Scene)
	for _, m := range t.moments {
		f := frameNamed(stored, m.name)
		if f == nil {
			absent = append(absent, m.name)
			continue
		}
		if ctx.Err() != nil {
			return all, ctx.Err()
		}
		then, err := p.readStill(f, s.Size)
		if err != nil {
			return all, err
		}
		now, err := shoot(s, show, m)
		if err != nil {
			return all, err
		}
		changed, near := changesBetween(then, now)
		closest = max(closest, near)
		for _, c := range changed {
			if again[c.owner]++; again[c.owner] == 1 && len(all) < mostOwners {
				all, owners = append(all, c.finding(then, now, m, t.cues)), append(owners, c.owner)
			}
		}
	}
	for i, owner := range owners {
		if n := again[owner] - 1; n > 0 {
			all[i].Message += "; it also differs in " + prose.Count(n, "later frame")
		}
	}
	if n := len(again) - len(owners); n > 0 {
		all[len(all)-1].Message += "; not listed: " + prose.Count(n, "more part") + " of the pictures"
	}
	if absent != nil {
		all = append(all, finding.Finding{
			Check: checkMissing, Result: finding.Failed, Expected: "pictures in " + p.folder, Actual: "none",
			Message: fmt.Sprintf("the baseline has no picture at %s; to add what it lacks, run the same command with --update", strings.Join(absent, ", ")),
		})
	}
	if all == nil && len(t.moments) > 0 {
		all = append(all, finding.Finding{
			Check: checkPicture, Figure: &finding.Figure{Measured: float64(100 * closest), Limit: 100, Unit: "%"},
			Message: fmt.Sprintf("the pictures match in %s; the worst block differs by %.0f%% of what is allowed", prose.Count(len(t.moments), "frame"), 100*closest),
		})
	}
	return all, nil
}

func (c *change) finding(then, now *still, m moment, cues []trace.Entry) finding.Finding {
	f := finding.Finding{
		Check: checkPicture, Result: finding.Failed, At: m.at, Owner: c.owner, Expected: c.expected, Actual: c.actual, Region: c.region.Intersect(now.whole.Rect),
		Pictures: []finding.Picture{
			{Label: "Before", Image: then.whole}, {Label: "After", Image: now.whole}, {Label: "Difference", Image: differencePicture(then.whole, now.whole, c.heat)},
		},
	}
	for _, item := range now.items {
		if item.Kind == c.owner.Kind && item.ID == c.owner.ID {
			f.Owner = item.Owner
		}
	}
	if c.owner == theWorld {
		f.Owner = finding.Owner{Kind: "block", ID: fmt.Sprintf("%d,%d", c.worst.Min.X, c.worst.Min.Y)}
	}
	if f.Message = fmt.Sprintf("at %v, ", m.at); m.name != m.at.String() {
		f.Message = fmt.Sprintf("at %v (%s), ", m.at, m.name)
	}
	switch {
	case c.expected == "":
		a, b := then.whole.NRGBAAt(c.worst.hottest.X, c.worst.hottest.Y), now.whole.NRGBAAt(c.worst.hottest.X, c.worst.hottest.Y)
		f.Expected, f.Actual = fmt.Sprintf("#%x", []byte{a.R, a.G, a.B}), fmt.Sprintf("#%x", []byte{b.R, b.G, b.B})
		f.Figure = &finding.Figure{Measured: float64(c.worst.amount), Limit: float64(c.worst.limit), Unit: " px"}
		f.Message += fmt.Sprintf("%v differs %s; the worst block, at %d,%d, by %.1f px where %g are allowed", named(c.owner), extent(f.Region, now.whole.Rect), c.worst.Min.X, c.worst.Min.Y, c.worst.amount, c.worst.limit)
		if there := nearby(now, c.worst.hottest, cues); c.owner == theWorld && there != "" {
			f.Message += ", near " + there
		}
		f.Message += fmt.Sprintf(": it has %s; expected %s", f.Actual, f.Expected)
	case strings.HasSuffix(c.expected, "shown"):
		f.Message += fmt.Sprintf("%v is %s; in the baseline it is %s", named(c.owner), c.actual, c.expected)
	default:
		f.Message += fmt.Sprintf("%v shows %s; expected %s", named(c.owner), c.actual, c.expected)
	}
	return f
}

func extent(r, whole image.Rectangle) string {
	if 4*r.Dx()*r.Dy() > 3*whole.Dx()*whole.Dy() {
		return "across the picture"
	}
	return fmt.Sprintf("within %dx%d pixels at %d,%d", r.Dx(), r.Dy(), r.Min.X, r.Min.Y)
}
