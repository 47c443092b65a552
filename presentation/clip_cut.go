package presentation

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// cutKind is how a clip takes over from the one before.
type cutKind string

const (
	hardCut     cutKind = "hard"
	dissolveCut cutKind = "dissolve"
	matchCut    cutKind = "match"
	jCut        cutKind = "j"
	lCut        cutKind = "l"
)

const (
	usualDissolve = 500 * units.Millisecond
	usualOverlap  = 600 * units.Millisecond // a J cut's lead, and an L cut's tail
	// audioPreroll is the time over which a sound rises before a dissolve, an L cut or a J cut's lead, and falls after an L cut's tail.
	audioPreroll = 250 * units.Millisecond
)

// checkCut holds the fields that imply a kind of cut to the kind that is named.
func (c *clipEntry) checkCut(d *yamldoc.Decoder) {
	for key, kind := range map[string]cutKind{"dissolve": dissolveCut, "match": matchCut} {
		if c.Gives(key) && c.Gives("cut") && c.Cut != kind && (c.Cut != matchCut || key != "dissolve") {
			d.Errorf(c.Where(key), "%s goes with cut: %s, and this clip has cut: %s", key, kind, c.Cut)
		}
	}
}

// inherited returns the fields of each_clip that a clip takes. One that names its cut takes no other's, and the first has nothing to cut from.
func inherited(each, item *yamldoc.Node, first bool) *yamldoc.Node {
	if each == nil {
		return nil
	}
	if item.Get("for") != nil || item.Get("to") != nil {
		each = each.Without("for", "to")
	}
	kind, shared := item.Get("cut"), each.Get("cut")
	if kind != nil && kind.Text != string(dissolveCut) {
		each = each.Without("dissolve")
	}
	if kind != nil && kind.Text != string(matchCut) || first {
		each = each.Without("match")
	}
	if item.Get("dissolve") != nil || item.Get("match") != nil || first && shared != nil && shared.Text != string(dissolveCut) {
		each = each.Without("cut")
	}
	return each
}

// cutFrom settles the kind of a clip's cut, and its timing. before is the clip that ends as it starts, or nil.
func (c *clipEntry) cutFrom(src *content.Source, before *clipEntry) {
	switch {
	case c.Gives("cut"):
	case c.Match != nil:
		c.Cut = matchCut
	case c.Dissolve > 0:
		c.Cut = dissolveCut
	case c.Lead > 0 && c.start > 0:
		c.Cut = jCut
	case before != nil && before.Tail > 0:
		c.Cut = lCut
	default:
		c.Cut = hardCut
	}
	switch {
	case before == nil && (c.Cut == matchCut || c.Cut == lCut), c.start == 0 && c.Cut == jCut:
		src.Errorf(c.Where("cut"), "cut: %s needs a clip before this one, which ends as it starts at %v", c.Cut, c.start)
		return
	case !c.Gives("cut"):
	case c.Cut == dissolveCut && !c.Gives("dissolve"):
		c.Dissolve = min(usualDissolve, c.end-c.start)
	case c.Cut == jCut:
		c.leadIn(src)
	case c.Cut == lCut:
		c.trailInto(src, before)
	}
	if c.Dissolve > 0 {
		c.dissolveOver(src, before)
	}
}

// given returns a field's value if the clip has it, and otherwise what is usual for a cut.
func (c *clipEntry) given(key string, value, usual Time) Time {
	if c.Gives(key) {
		return value
	}
	return usual
}

// leadIn makes a J cut.
func (c *clipEntry) leadIn(src *content.Source) {
	full := c.start - c.given("lead", c.Lead, usualOverlap)
	c.rise = span{full - c.given("fade_in", c.FadeIn, audioPreroll), full}
	if c.sample(float64(full)) < 0 {
		src.Errorf(c.Where("cut"), "this J cut would be heard %v early, but the clip starts only %v into %s; give a later from, or a shorter lead", c.start-full, c.from, c.name)
	}
}

// trailInto makes an L cut.
func (c *clipEntry) trailInto(src *content.Source, before *clipEntry) {
	full := before.end + before.given("tail", before.Tail, usualOverlap)
	before.fall = span{full, full + before.given("fade_out", before.FadeOut, audioPreroll)}
	c.rise.start = c.rise.end - c.given("fade_in", c.FadeIn, audioPreroll)
	if to := before.sample(float64(full)); !before.footage.reaches(to) {
		src.Errorf(c.Where("cut"), "in this L cut, %s would be heard until %v of %s, which ends at %v; give it a shorter tail", before.ID, to, before.name, before.footage.end())
	}
}

// dissolveOver has the clip before, if there is one, run on beneath it. The sound of each follows its picture, with a
// pre-roll, unless it has timing of its own.
func (c *clipEntry) dissolveOver(src *content.Source, before *clipEntry) {
	at, during := c.Where("dissolve"), span{c.start, c.start + c.Dissolve}
	if c.Dissolve > max(c.length, c.end-c.start) {
		src.Errorf(at, "the dissolve takes %v, but this clip lasts only %v", c.Dissolve, c.end-c.start)
		return
	}
	if !c.Gives("lead") && !c.Gives("fade_in") {
		c.rise = span{max(during.start-audioPreroll, 0), during.end}
	}
	if before == nil {
		return
	}
	if to := before.sample(float64(during.end)); !before.footage.reaches(to) {
		src.Errorf(at, "beneath this dissolve, %s would run on to %v of %s, which ends at %v", before.ID, to, before.name, before.footage.end())
	}
	if before.seenUntil = during.end; !before.Gives("tail") && !before.Gives("fade_out") {
		before.fall = during
	}
}

// describeCut says what its cut does, for the log. before is the clip listed before it, which only an L cut needs.
func (c *clipEntry) describeCut(before *clipEntry) (how string) {
	if c.Dissolve > 0 {
		how = fmt.Sprintf(", and appears over %v", c.Dissolve)
	}
	if c.matched != nil {
		how += fmt.Sprintf("; %s starts as %s stood in the picture, and it eases to its own framing over %v", c.Match.To, c.Match.From, c.Match.Ease)
	}
	if c.Cut == lCut {
		how += fmt.Sprintf("; %s is heard for %v more", before.ID, before.fall.end-c.start)
	}
	if c.Cut != hardCut && c.Cut != matchCut && c.rise.start < c.start {
		how += fmt.Sprintf("; its sound begins %v early", c.start-c.rise.start)
	}
	return how
}
