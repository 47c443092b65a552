// Package separation measures whether colours that mean different things can be told apart with colour blindness.
// docs/colour.md gives the method and the reasons for its limits.
package separation

import (
	"cmp"
	"context"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
)

// Audit is how to look.
type Audit struct {
	From, To units.Time // the stretch of the show; a zero To is its end
}

const (
	ownColours vision.Deficiency = "none" // in place of a palette

	mostPictured = 12 // of one scene's findings
)

// trial is a palette, and the sights that it has to suit.
type trial struct {
	palette vision.Deficiency
	sights  []vision.Deficiency
}

// trialsFor leaves out the scene's own colours if its settings choose a palette, since they are then never drawn.
func trialsFor(chosen vision.Deficiency) (all []trial) {
	if _, recoloured := chosen.Simulation(); !recoloured {
		all = append(all, trial{ownColours, []vision.Deficiency{vision.Protanopia, vision.Deuteranopia, vision.Tritanopia}})
	}
	for _, d := range vision.Deficiencies() {
		all = append(all, trial{d, []vision.Deficiency{d}})
	}
	return all
}

// Examine is a suite.Examiner. Each pair that is too alike is a Finding, as is the closest pair of a trial that has none.
func (a Audit) Examine(ctx context.Context, s *suite.Subject) (account suite.Account, err error) {
	look := newLooker(s)
	signs, err := look.survey(ctx, a.From, a.To)
	if err != nil {
		return account, err
	}
	pairs := pairsOf(signs)
	if len(pairs) == 0 {
		account.Findings = []finding.Finding{{Check: "palette", At: a.From, Message: "no two colours that are drawn have to be told apart"}}
		return account, nil
	}
	for _, t := range trialsFor(s.Scene.Settings.Palette) {
		colours, err := look.colours(ctx, signs, t.palette)
		if err != nil {
			return account, err
		}
		for _, v := range judge(pairs, colours, t) {
			f := v.finding()
			if len(account.Findings) < mostPictured {
				if err = look.picture(&f, t.palette, v.sight); err != nil {
					return account, err
				}
			}
			account.Findings = append(account.Findings, f)
		}
	}
	account.Summary = cmp.Or(finding.Tally(account.Findings), prose.Count(len(pairs), "pair")+" of colours apart")
	return account, nil
}
