package flash

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/render"
)

// footage is the worst second of an episode, looked at again.
type footage struct {
	size   image.Point
	region image.Rectangle
	times  []units.Time
	levels [][]level        // of each frame, in the episode's channel
	items  []sighting.Items // of each frame
}

// explain adds to the Finding of an episode what is responsible, and its pictures. start is where the audit began.
func (v *viewer) explain(ctx context.Context, e *episode, start units.Time, f *finding.Finding) error {
	const leadIn = 100 * units.Millisecond // to see what the first transition starts from
	film, suspects := footage{size: v.picture.Rect.Size(), region: e.region}, lineUp{}
	for i := v.rate.Count(max(e.span.from-leadIn-start, 0)); start+v.rate.Start(i) <= e.span.to; i++ {
		film.times = append(film.times, start+v.rate.Start(i))
	}
	if err := v.film(ctx, &film, e.channel, v.NoHUD, &suspects); err != nil {
		return err
	}
	f.Owner = suspects.likeliest(&film)
	if widget := film.busiestItem(); widget.Kind != "" && !v.NoHUD {
		bare := footage{size: film.size, region: film.region, times: film.times}
		if err := v.film(ctx, &bare, e.channel, true, &lineUp{}); err != nil {
			return err
		}
		if bare.activity(e.region) < film.activity(e.region)/2 {
			f.Owner = widget
		}
	}
	switch f.Owner.Kind {
	case "":
		f.Message += ", in step with no light, cue, cut or widget"
	case "camera":
		f.Message += ", as the camera moves"
	default:
		f.Message += ", in step with " + f.Owner.String()
	}
	if e.check == localCheck {
		enlarged := func(p image.Point) image.Point { return image.Pt(p.X*v.Size.X/film.size.X, p.Y*v.Size.Y/film.size.Y) }
		f.Region = image.Rectangle{enlarged(e.region.Min), enlarged(e.region.Max)}
	}
	means := film.means(e.region)
	labels := [channels][2]string{{"Dark", "Bright"}, {"Least red", "Most red"}}[e.channel]
	for i, extreme := range [...]float64{slices.Min(means), slices.Max(means)} {
		at, picture := film.times[slices.Index(means, extreme)], darkroom.NewPicture(v.Size)
		v.show.Seek(at)
		if err := v.Camera.Shoot(picture, v.show.Frame(), render.Options{HideHUD: v.NoHUD}); err != nil {
			return err
		}
		f.Pictures = append(f.Pictures, finding.Picture{Label: labels[i] + ", at " + at.String(), Image: picture})
	}
	return nil
}

// film fills footage at its times, and notes what goes on meanwhile.
func (v *viewer) film(ctx context.Context, film *footage, c channel, noHUD bool, suspects *lineUp) error {
	for i, at := range film.times {
		var items sighting.Items
		if err := v.shoot(ctx, at, render.Options{HideHUD: noHUD, Watch: func(item sighting.Item) { items = append(items, item) }}); err != nil {
			return err
		}
		var seen field
		seen.read(v.picture)
		film.levels, film.items = append(film.levels, seen[c]), append(film.items, items)
		suspects.observe(v.show.Frame(), i, film)
	}
	return nil
}

// each visits the indices of the pixels in a part of its region.
func (f *footage) each(part image.Rectangle, visit func(i int)) {
	part = part.Intersect(f.region)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			visit(y*f.size.X + x)
		}
	}
}

// means returns each frame's total over a part of the region, as a share of the whole region.
func (f *footage) means(part image.Rectangle) []float64 {
	means, pixels := make([]float64, len(f.levels)), float64(f.region.Dx()*f.region.Dy())
	for t, levels := range f.levels {
		f.each(part, func(i int) { means[t] += float64(levels[i].value) / pixels })
	}
	return means
}

// moved returns how much a pixel changed as a frame came.
func (f *footage) moved(frame, pixel int) float64 {
	return math.Abs(float64(f.levels[frame][pixel].value - f.levels[frame-1][pixel].value))
}

// activity adds up all the changes in a part of the region.
func (f *footage) activity(part image.Rectangle) (total float64) {
	for t := 1; t < len(f.levels); t++ {
		f.each(part, func(i int) { total += f.moved(t, i) })
	}
	return total
}

// busiestItem returns the widget that has most of the region's changes in it, if any has a good part of them.
// Of two that overlap, it favours the one whose pixels change most.
func (f *footage) busiestItem() (owner finding.Owner) {
	type tally struct {
		owner         finding.Owner
		moved, pixels float64
	}
	var tallies []tally
	counted, stamp := make([]int, f.size.X*f.size.Y), 0
	for t := 1; t < len(f.levels); t++ {
		for _, item := range slices.Concat(f.items[t-1], f.items[t]) { // it may be there on only one side of a change
			n := slices.IndexFunc(tallies, func(t tally) bool { return t.owner == item.Owner })
			if stamp++; n < 0 {
				n, tallies = len(tallies), append(tallies, tally{owner: item.Owner})
			}
			for _, part := range item.Parts {
				f.each(part, func(i int) {
					if counted[i] != stamp {
						counted[i], tallies[n].moved, tallies[n].pixels = stamp, tallies[n].moved+f.moved(t, i), tallies[n].pixels+1
					}
				})
			}
		}
	}
	best, enough := 0.0, f.activity(f.region)/4
	for _, t := range tallies {
		if score := t.moved * t.moved / t.pixels; t.moved > enough && score > best {
			best, owner = score, t.owner
		}
	}
	return owner
}
