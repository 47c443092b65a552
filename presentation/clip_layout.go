package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
)

// maxSounding bounds the mixers that run at once.
const maxSounding = 8

// layOut puts the clips on the edit's clock, and returns where the last ends. Each cut is rounded to a tick by itself, so
// that the roundings do not add up.
func (e *edit) layOut(src *content.Source) Time {
	var exact Time
	var before *clipEntry
	for _, c := range e.clips {
		if c.Gives("at") {
			exact = c.At
		}
		c.start, c.end = exact.Ticks().Time(), (exact + c.length).Ticks().Time()
		c.seenUntil, exact = c.end, exact+c.length
		c.rise, c.fall = span{c.start - c.Lead - c.FadeIn, c.start - c.Lead}, span{c.end + c.Tail, c.end + c.Tail + c.FadeOut}
		switch {
		case before == nil || c.start > before.end:
			c.cutFrom(src, nil)
		case c.start == before.end:
			c.cutFrom(src, before)
		default:
			src.Errorf(c.Where("at"), "this clip starts at %v, before %s ends at %v; clips go in order and cannot overlap, but one can dissolve over another",
				c.start, before.ID, before.end)
		}
		before = c
	}
	for _, c := range e.clips {
		c.filmed = span{c.from, c.sample(float64(c.seenUntil))}
	}
	e.heard = slices.Clone(e.clips)
	return before.end
}

// fit holds clips that have been laid out to the length of their scene, and moves inside it any fade that it would cut.
func (e *edit) fit(src *content.Source, length Time) {
	for _, c := range e.clips {
		if c.end > length {
			src.Errorf(c.Where(""), "this clip ends at %v, after the scene does at %v", c.end, length)
			return
		}
	}
	for _, c := range e.heard {
		early, late := max(-c.rise.start, 0), max(c.fall.end-length, 0)
		c.rise, c.fall = span{c.rise.start + early, c.rise.end + early}, span{c.fall.start - late, c.fall.end - late}
	}
	for _, c := range e.heard {
		others := slices.DeleteFunc(slices.Clone(e.heard), func(o *clipEntry) bool { return o.rise.start > c.rise.start || o.fall.end <= c.rise.start })
		if len(others) > maxSounding {
			src.Errorf(c.Where(""), "%d clips would sound at once at %v; the limit is %d, so shorten their leads, tails or fades", len(others), c.rise.start, maxSounding)
			return
		}
		c.footage.want(c.needs())
	}
	for _, d := range e.donors {
		for _, f := range d.footage {
			f.thin()
		}
	}
}

// needs returns the stretch of its source that the clip may play, to be seen or heard.
func (c *clipEntry) needs() span {
	return span{c.sample(float64(min(c.rise.start, c.start))) - preroll, c.sample(float64(max(c.fall.end, c.seenUntil))) + Second/10}
}
