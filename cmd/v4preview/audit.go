package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/audit/flash"
	"github.com/v4preview/v4preview/internal/audit/legibility"
	"github.com/v4preview/v4preview/internal/audit/loudness"
	"github.com/v4preview/v4preview/internal/audit/separation"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

func auditCommand(common *commonFlags) *cobra.Command {
	flags := suiteFlags{common: common}
	audit := auditFlags{platform: "pc", rate: profile.Rate{Frames: 60, Seconds: 1}}
	cmd := &cobra.Command{
		Use:   "audit PATH...",
		Short: "Find what would hurt or exclude a player",
		Long: `Look at and listen to scenes as a player would. A PATH is a file, a built-in scene, builtin/ for all of those,
or a folder. Each finding has a time, the figure, its limit, and what is responsible. The checks are:

  flash       more than 3 flashes a second, over a quarter of the picture (EA's IRIS) or of a ninth of it (WCAG 2)
  contrast    text under 4.5:1, and large text and graphics under 3:1, against what is really behind them
  text-size   text under 18 px at 1080p, or 26 px on a console; subtitles that are too long
  safe-area   widgets and text that stray toward the picture's edge
  palette     colours that mean different things, and look alike with colour blindness
  loudness    a true peak above -1 dBTP. Loudness is reported against -23 LUFS

Only loudness needs no display; on Linux with none, the others start a private Xvfb.
An audit is a warning aid, and certifies nothing.

Exit status: 0 if nothing failed, 1 if a check did, 2 if a file is invalid.`,
		Example: `  v4preview audit stealth -v
  v4preview audit yard.yaml --only flash --from breach --to breach+5s
  v4preview audit scenes/ --platform console --junit audit.xml --report report
  v4preview audit builtin/ --only loudness --json`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			switch {
			case len(paths) == 0:
				return misuse(cmd, errors.New("audit needs a PATH: a file, a folder or a built-in scene"))
			case !slices.ContainsFunc(auditChecks(), audit.makes):
				return misuse(cmd, errors.New("--only and --skip leave no check to make"))
			case audit.makes("flash") && audit.rate.PerSecond() < flash.SlowestRate:
				return misuse(cmd, fmt.Errorf("--fps must be %d or more, or flashes would be missed", flash.SlowestRate))
			}
			flags.noPictures = !slices.ContainsFunc(auditChecks(), func(check string) bool { return check != "loudness" && audit.makes(check) })
			return flags.run(cmd, suite.Find(paths, false), audit.examiners()...)
		},
	}
	flags.declare(cmd)
	audit.declare(cmd)
	return cmd
}

func auditChecks() []string {
	return []string{"flash", "contrast", "text-size", "safe-area", "palette", "loudness"}
}

// auditFlags choose the checks, and how they are made.
type auditFlags struct {
	only, skip checkList
	from, to   moment
	platform   string
	rate       profile.Rate
}

func (a *auditFlags) declare(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(&a.only, "only", "make only these checks, such as flash,loudness")
	flags.Var(&a.skip, "skip", "leave out these checks")
	flags.Var(keyword{&a.platform, yamldoc.Field{OneOf: []string{"pc", "console"}}}, "platform", "pc or console, which sets the least size of text")
	flags.Var(&a.rate, "fps", "frames a second, for the flash checks")
	a.from.declare(cmd, "from", "where to start, if not at the beginning")
	a.to.declare(cmd, "to", "where to stop, if not at the end")
}

func (a *auditFlags) makes(check string) bool {
	return (len(a.only) == 0 || slices.Contains(a.only, check)) && !slices.Contains(a.skip, check)
}

func (a *auditFlags) examiners() (all []suite.Examiner) {
	add := func(wanted bool, over func(from, to presentation.Time) suite.Examiner) {
		if !wanted {
			return
		}
		all = append(all, func(ctx context.Context, s *suite.Subject) (suite.Account, error) {
			from, to, err := a.stretch(s.Scene)
			if err != nil {
				return suite.Account{}, err
			}
			return over(from, to)(ctx, s)
		})
	}
	reading := legibility.Audit{Contrast: a.makes("contrast"), TextSize: a.makes("text-size"), SafeArea: a.makes("safe-area"), Console: a.platform == "console"}
	add(a.makes("flash"), func(from, to presentation.Time) suite.Examiner {
		return flash.Audit{From: from, To: to, Rate: a.rate}.Examine
	})
	add(reading.Contrast || reading.TextSize || reading.SafeArea, func(from, to presentation.Time) suite.Examiner {
		part := reading
		part.From, part.To = from, to
		return part.Examine
	})
	add(a.makes("palette"), func(from, to presentation.Time) suite.Examiner { return separation.Audit{From: from, To: to}.Examine })
	add(a.makes("loudness"), func(from, to presentation.Time) suite.Examiner { return loudness.Audit{From: from, To: to}.Examine })
	return all
}

// stretch returns the show times that --from and --to name in a scene.
func (a *auditFlags) stretch(scene *presentation.Scene) (from, to presentation.Time, _ error) {
	from, early := a.from.in(scene)
	to, late := a.to.in(scene)
	if err := errors.Join(early, late); err != nil {
		return 0, 0, err
	}
	if !a.to.given {
		to = scene.Outline().Length
	}
	if from >= to {
		return 0, 0, fmt.Errorf("there is nothing to audit from %v to %v; --from must be before --to and before the end", from, to)
	}
	return from, to, nil
}

// checkList is a flag that takes some of auditChecks, with commas between them. It may be repeated.
type checkList []string

func (*checkList) Type() string { return "CHECKS" }

func (l *checkList) String() string { return strings.Join(*l, ",") }

func (l *checkList) Set(text string) error {
	for word := range strings.SplitSeq(text, ",") {
		word = strings.TrimSpace(word)
		check, found := yamldoc.Find(word, auditChecks())
		if !found {
			return fmt.Errorf("there is no check %q; %s", word, yamldoc.Suggest(word, auditChecks()))
		}
		*l = append(*l, check)
	}
	return nil
}
