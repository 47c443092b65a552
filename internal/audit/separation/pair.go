package separation

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
)

// The least differences, in CIEDE2000.
const (
	enemyLimit = 20 // between an enemy and anything else
	usualLimit = 10
)

// name is what a colour stands for, and where.
type name struct {
	finding.Owner
	set, meaning string
}

// sign is a name that a scene shows.
type sign struct {
	name
	times []units.Time // in order; there is at least one
}

// pair is two signs that have to be told apart. The first appears no later than the second.
type pair [2]*sign

func pairsOf(signs []*sign) (all []pair) {
	for i, second := range signs {
		for _, first := range signs[:i] {
			if first.Owner == second.Owner && first.set == second.set {
				all = append(all, pair{first, second})
			}
		}
	}
	return all
}

func (p pair) hasEnemy() bool {
	return p[0].meaning == sighting.Enemy || p[1].meaning == sighting.Enemy
}

func (p pair) limit() float64 {
	if p.hasEnemy() {
		return enemyLimit
	}
	return usualLimit
}

// kL is what a difference of lightness is divided by. An enemy's mark is named alone, on ground that varies and as it fades,
// so its lightness counts for half, unless there is nothing else to see.
func (p pair) kL(sight vision.Deficiency) float64 {
	if p.hasEnemy() && sight != vision.Monochrome {
		return 2
	}
	return 1
}

// when returns the middle one of the times at which both show, where neither is likely to be fading, and says so. If there is
// none, it is the time of the second.
func (p pair) when() (at units.Time, words string) {
	middle := func(times []units.Time) units.Time { return times[len(times)/2] }
	both := slices.DeleteFunc(slices.Clone(p[0].times), func(t units.Time) bool {
		_, found := slices.BinarySearch(p[1].times, t)
		return !found
	})
	if len(both) == 0 {
		return middle(p[1].times), fmt.Sprintf("at %v and at %v", middle(p[0].times), middle(p[1].times))
	}
	return middle(both), fmt.Sprintf("at %v", middle(both))
}

// verdict is a pair as the sight that suits it least has it.
type verdict struct {
	pair
	palette, sight vision.Deficiency
	colours        [2]vision.Light
	apart          float64
}

func (v verdict) margin() float64 { return v.apart / v.limit() }

// judge returns the pairs that are too alike, the worst first, or else the one that comes nearest to that.
func judge(pairs []pair, colours map[name]vision.Light, t trial) []verdict {
	var all []verdict
	for _, p := range pairs {
		v := verdict{pair: p, palette: t.palette, colours: [2]vision.Light{colours[p[0].name], colours[p[1].name]}, apart: math.Inf(1)}
		for _, sight := range t.sights {
			// It is rounded down as it will be written, so that a failure never reads as the limit itself.
			if apart := math.Floor(10*vision.Difference(sight.See(v.colours[0]), sight.See(v.colours[1]), p.kL(sight))) / 10; apart < v.apart {
				v.sight, v.apart = sight, apart
			}
		}
		all = append(all, v)
	}
	slices.SortStableFunc(all, func(a, b verdict) int { return cmp.Compare(a.margin(), b.margin()) })
	if passes := slices.IndexFunc(all, func(v verdict) bool { return v.margin() >= 1 }); passes >= 0 {
		return all[:max(passes, 1)]
	}
	return all
}

func (v verdict) finding() finding.Finding {
	at, when := v.when()
	f := finding.Finding{Check: "palette.scene", At: at, Owner: v.pair[0].Owner, Figure: &finding.Figure{Measured: v.apart, Limit: v.limit(), Unit: " ΔE"}}
	under, only := "", ""
	if v.palette != ownColours {
		f.Check, under = "palette."+string(v.palette), fmt.Sprintf(" in the %s palette", v.palette)
	}
	if v.margin() < 1 {
		f.Result, only = finding.Failed, "only "
	}
	swatch := func(i int) string {
		if hex := v.colours[i].Hex(); hex != v.pair[i].meaning {
			return v.pair[i].meaning + " " + hex
		}
		return v.pair[i].meaning
	}
	f.Message = fmt.Sprintf("%s%s, %v shows %s as %s and %s, which with %s are %s%.1f apart (CIEDE2000); the limit is %g",
		when, under, f.Owner, v.pair[0].set, swatch(0), swatch(1), v.sight, only, v.apart, v.limit())
	return f
}
