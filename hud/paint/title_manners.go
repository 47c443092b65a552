package paint

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// titleManner is how titles are lettered and ornamented under one of a theme's frames.
type titleManner struct {
	size, tracking float32 // multiply the look's
	parts          float32 // how far the letters drift apart as they go
	lines          float32 // how dark the scan lines of its plates are
	taped          bool    // its small lines are typed on strips of paper

	order   func(t *titler, i int, along float32) float32                     // when a letter comes, from 0 to 1
	enter   func(share, side float32) (moved ink.Pt, opacity float32)         // in heights of a capital; side is from the line's point
	colors  func(t *titler) (upper, lower units.Color)                        // of the letters
	beneath func(t *titler, capital float32, again func(ink.Pt, units.Color)) // spells them first, as a shadow
	rule    func(t *titler, b ink.Box)                                        // along a box of no height
	flank   func(t *titler, side, height float32)                             // at the origin, on the left (-1) or the right
	band    func(t *titler, b ink.Box)
}

func titleMannerOf(frame string) titleManner {
	m := titleManner{
		size: 1, tracking: 1, parts: 1, order: outward, enter: gather, beneath: dropShadow, rule: ruleTicked, flank: flankBracket, band: bandSmoked,
		colors: func(t *titler) (upper, lower units.Color) { return t.color, darker(t.color, 0.12) },
	}
	switch frame {
	case "fade":
		m.size, m.tracking, m.parts, m.lines, m.order, m.enter, m.beneath, m.rule, m.flank = 0.86, 0.8, 0, 0.45, scattered, strike, ghosted, ruleTrace, flankSight
		m.colors = func(t *titler) (upper, lower units.Color) { return t.color, t.color.Mix(t.trim, 0.6) }
	case "paper":
		m.size, m.tracking, m.parts, m.order, m.enter, m.rule, m.flank = 1.15, 0.5, 0, inTurn, typed, ruleDouble, flankStar
		m.taped, m.beneath = true, overstruck
	case "gilt":
		m.enter, m.rule, m.flank, m.band = rise, ruleTapered, flankLozenge, bandBrushed
		m.colors = func(t *titler) (upper, lower units.Color) {
			return lighter(t.color, 0.3), t.color.Mix(darker(t.trim, 0.12), 0.9)
		}
	case "steel":
		m.size, m.lines, m.order, m.enter, m.rule, m.flank = 1.05, 0.3, inTurn, slide, ruleSegmented, flankChevrons
		m.colors = func(t *titler) (upper, lower units.Color) { return lighter(t.color, 0.6), t.color.Mix(t.trim, 0.65) }
	case "pixel":
		m.size, m.tracking, m.parts, m.order, m.enter, m.beneath, m.rule, m.flank, m.band = 0.92, 0.15, 0, inTurn, bounce, extruded, ruleDotted, flankArrow, bandStepped
		m.colors = func(t *titler) (upper, lower units.Color) {
			return t.color.Mix(t.trim, 0.6), t.trim.Mix(t.theme.Warning, 0.9)
		}
	}
	return m
}

func inTurn(_ *titler, _ int, along float32) float32 { return along }

func outward(t *titler, _ int, along float32) float32 {
	return geom.Abs(along-t.align) / max(t.align, 1-t.align)
}

func scattered(_ *titler, i int, _ float32) float32 { return 0.5 + 0.5*chance(seed.Seed(1), i) }

// gather closes the letters up from wider tracking.
func gather(share, side float32) (ink.Pt, float32) {
	return ink.P(side*0.7*(1-eased(share)), 0), geom.Smooth(0, 0.8, share)
}

func rise(share, _ float32) (ink.Pt, float32) {
	return ink.P(0, 0.22*(1-eased(share))), geom.Smooth(0, 1, share)
}

func slide(share, _ float32) (ink.Pt, float32) {
	return ink.P(0.6*(1-eased(share)), 0), geom.Smooth(0, 0.5, share)
}

// strike lights a letter as a tube does, with one stutter.
func strike(share, _ float32) (ink.Pt, float32) {
	if share > 0.3 && share < 0.55 {
		return ink.P(0.06, 0), 0.25
	}
	return ink.Pt{}, geom.Clamp(share * 4)
}

func typed(share, _ float32) (ink.Pt, float32) {
	return ink.P(0, -0.06*(1-eased(share*3))), geom.Clamp(share * 12)
}

func bounce(share, _ float32) (ink.Pt, float32) {
	const lands = 0.6
	height := 0.8 * (1 - share*share/(lands*lands))
	if share > lands {
		height = 4.5 * (share - lands) * (1 - share)
	}
	return ink.P(0, -height), geom.Clamp(share * 12)
}

func nothingBeneath(*titler, float32, func(ink.Pt, units.Color)) {}

func dropShadow(_ *titler, capital float32, again func(ink.Pt, units.Color)) {
	again(ink.P(0.02, 0.055).Mul(capital), black(0.22))
	again(ink.P(0.01, 0.028).Mul(capital), black(0.5))
}

// overstruck thickens a typewriter's letters, by less than the contrast audit would take for their ground.
func overstruck(t *titler, capital float32, again func(ink.Pt, units.Color)) {
	again(ink.P(0.03, 0.08).Mul(capital), black(0.6))
	for _, way := range [...]ink.Pt{{X: -1}, {X: 1}, {Y: 1}} {
		again(way.Mul(min(capital*0.024, 1.2)), darker(t.color, 0.06))
	}
}

func ghosted(t *titler, capital float32, again func(ink.Pt, units.Color)) {
	again(ink.P(capital*0.1, 0), t.trim.Fade(0.3))
}

func extruded(t *titler, capital float32, again func(ink.Pt, units.Color)) {
	again(ink.P(1, 2).Mul(capital/9), t.theme.Panel)
	again(ink.P(0, 1).Mul(capital/9), t.theme.Danger)
}
