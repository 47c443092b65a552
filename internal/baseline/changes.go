package baseline

import (
	"image"
	"slices"

	"github.com/v4preview/v4preview/internal/finding"
)

// change is how one thing, or the world, differs between two stills.
type change struct {
	owner            finding.Owner
	region           image.Rectangle
	worst            block  // the zero block if only its text shows the change
	expected, actual string // empty unless it can be put in words
	heat             *heat
}

var (
	theWorld = finding.Owner{Kind: "world"}
	theHUD   = finding.Owner{Kind: "hud"} // for what is drawn over the world, and belongs to no thing
)

type changes []*change

func (all *changes) of(owner finding.Owner, h *heat) *change {
	owner = finding.Owner{Kind: owner.Kind, ID: owner.ID}
	if i := slices.IndexFunc(*all, func(c *change) bool { return c.owner == owner }); i >= 0 {
		return (*all)[i]
	}
	*all = append(*all, &change{owner: owner, heat: h})
	return (*all)[len(*all)-1]
}

func (c *change) add(b block) {
	if c.region = c.region.Union(b.Rectangle); b.amount > c.worst.amount {
		c.worst = b
	}
}

// changesBetween compares the HUD by its text and on its own, so that nothing behind a widget is laid to it. Then it
// compares the whole picture, but for where the HUD has changed. closest is the largest share of its limit that a block took.
func changesBetween(then, now *still) (all changes, closest float32) {
	fine := hudLens.compare(then.hud, now.hud, 1)
	for _, t := range slices.Concat(now.Things, then.Things) {
		switch a, b := thingOf(then.Things, t.owner()), thingOf(now.Things, t.owner()); {
		case a == nil && len(b.Lines) > 0, b == nil && len(a.Lines) > 0:
			all.of(t.owner(), fine).region = t.Box.Rectangle
		case a != nil && b != nil:
			if expected, actual, where := rewording(a.Lines, b.Lines); expected != "" {
				c := all.of(t.owner(), fine)
				if c.expected, c.actual, c.region = expected, actual, where; where.Empty() {
					c.region = a.Box.Rectangle
				}
			}
		}
	}
	for _, b := range fine.blocks() {
		if closest = max(closest, b.amount/b.limit); b.over() {
			all.of(all.ownerAt(then, now, b.hottest), fine).add(b)
		}
	}
	inHUD, coarse := slices.Clone(all), worldLens.compare(then.whole, now.whole, now.grain)
	for _, b := range coarse.blocks() {
		switch closest = max(closest, b.amount/b.limit); {
		case !b.over(), slices.ContainsFunc(inHUD, func(c *change) bool { return c.reaches(then, now, b.Rectangle) }):
		case now.hud.NRGBAAt(b.hottest.X, b.hottest.Y).A == 255: // where the world does not show
			all.of(all.ownerAt(then, now, b.hottest), coarse).add(b)
		default:
			all.of(theWorld, coarse).add(b)
		}
	}
	for _, c := range all {
		if a, b := thingOf(then.Things, c.owner), thingOf(now.Things, c.owner); a == nil && b != nil {
			c.expected, c.actual = "not shown", "shown"
		} else if a != nil && b == nil {
			c.expected, c.actual = "shown", "not shown"
		}
	}
	return all, closest
}

func resemble(then, now *still) bool {
	all, _ := changesBetween(then, now)
	return all == nil
}

// reaches reports whether a change to the HUD could account for one in part of the whole picture.
func (c *change) reaches(then, now *still, part image.Rectangle) bool {
	region := c.region
	for _, t := range []*thing{thingOf(then.Things, c.owner), thingOf(now.Things, c.owner)} {
		if t != nil && !t.Marks {
			region = region.Union(t.Box.Rectangle)
		}
	}
	return part.Overlaps(region.Inset(-now.whole.Rect.Dx() / 40)) // as far as a tube's curve moves it
}

// ownerAt returns the thing that is, or was, at a pixel. Of several it takes one that is known to have changed, else the smallest.
func (all changes) ownerAt(then, now *still, p image.Point) finding.Owner {
	owner, least := theHUD, 0
	offer := func(o finding.Owner, r image.Rectangle) {
		o = finding.Owner{Kind: o.Kind, ID: o.ID}
		rank, a, b := r.Dx()*r.Dy(), thingOf(then.Things, o), thingOf(now.Things, o)
		if a == nil || b == nil || a.Box != b.Box || slices.ContainsFunc(all, func(c *change) bool { return c.owner == o && c.expected != "" }) {
			rank -= len(now.hud.Pix)
		}
		if p.In(r) && (owner == theHUD || rank < least) {
			owner, least = o, rank
		}
	}
	for _, item := range now.items {
		for _, part := range item.Parts {
			offer(item.Owner, part)
		}
	}
	for _, t := range then.Things {
		offer(t.owner(), t.Box.Rectangle)
	}
	return owner
}
