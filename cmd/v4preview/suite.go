package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/report"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/presentation"
)

// suiteFlags are those that check and audit share.
type suiteFlags struct {
	common        *commonFlags
	shard         suite.Shard
	jobs          int
	json, verbose bool
	junit, report string
	noPictures    bool
}

func (s *suiteFlags) declare(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(&s.shard, "shard", "take only one of N equal parts of the files, such as 2/4")
	flags.IntVar(&s.jobs, "jobs", 0, "examine `N` files at once (default: one for each processor)")
	flags.BoolVar(&s.json, "json", false, "print one JSON object in place of the lines")
	flags.BoolVarP(&s.verbose, "verbose", "v", false, "print the checks that pass too")
	flags.StringVar(&s.junit, "junit", "", "also write the results to a `FILE`, as JUnit XML")
	flags.StringVar(&s.report, "report", "", "also write an HTML report into a `FOLDER`")
}

// plan refuses what is wrong with the flags before any work is done. The Report is nil unless one was asked for.
func (s *suiteFlags) plan(cmd *cobra.Command, examiners []suite.Examiner) (plan suite.Plan, page *report.Report, err error) {
	for _, name := range []string{"junit", "report", "baseline"} {
		if flag := cmd.Flags().Lookup(name); flag != nil && flag.Changed && flag.Value.String() == "" {
			return plan, nil, misuse(cmd, fmt.Errorf("the name after --%s is empty", name))
		}
	}
	plan = suite.Plan{Load: s.load, Examiners: examiners, Size: image.Point(s.common.size), NoHUD: s.common.noHUD, Jobs: s.jobs}
	if !cmd.Flags().Changed("jobs") {
		plan.Jobs = runtime.GOMAXPROCS(0)
	} else if s.jobs < 1 {
		return plan, nil, misuse(cmd, fmt.Errorf("--jobs must be 1 or more, not %d", s.jobs))
	}
	if s.report != "" {
		if page, err = report.New(s.report, !s.noPictures); err != nil {
			return plan, nil, fmt.Errorf("--report: %w", err)
		}
		plan.Keep = page.Keep
	}
	if library.IsYAML(s.junit) {
		return plan, nil, misuse(cmd, fmt.Errorf("--junit takes the file to write, such as results.xml, and %s is the name of a scene", s.junit))
	}
	if s.junit != "" {
		if err = outfile.Check(s.junit); err != nil {
			return plan, nil, fmt.Errorf("--junit: %w", err)
		}
	}
	return plan, page, nil
}

func (s *suiteFlags) load(t suite.Target) (*presentation.Scene, error) {
	if t.Pack {
		return s.common.loadPacks(t.Name)
	}
	scene, err := s.common.read(t.Name)
	if err == nil {
		s.common.warnOfAssists(scene, fmt.Sprintf("%q: ", t.Name))
	}
	return scene, err
}

// run examines some Targets, and writes up the results in every form that was asked for.
func (s *suiteFlags) run(cmd *cobra.Command, targets []suite.Target, examiners ...suite.Examiner) error {
	plan, page, err := s.plan(cmd, examiners)
	if err != nil {
		return err
	}
	run := &suite.Run{Command: cmd.Name(), Version: buildVersion(), Flags: s.common.words(cmd), Shard: s.shard, Began: time.Now()}
	printer, mine := suite.Printer{Out: cmd.OutOrStdout(), Verbose: s.verbose}, s.shard.Pick(targets)
	if len(mine) == 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "v4preview: warning: there are fewer files than shards, and shard %v has none\n", &s.shard)
	}
	ctx, stop := untilSignalled()
	defer stop()
	var overdue *time.Timer
	darkroom.Run(func(room *darkroom.Room) {
		plan.Examine(ctx, room, run, mine, func(c *suite.Case) {
			if _ = complain(cmd.ErrOrStderr(), c.Err); !s.json {
				printer.Case(c)
			}
		})
		if err = interrupted; ctx.Err() == nil {
			err = s.conclude(cmd, run, page)
		}
		overdue = time.AfterFunc(closingTime, func() { os.Exit(int(complain(cmd.ErrOrStderr(), err))) })
	})
	overdue.Stop()
	return err
}

// closingTime is how long the display may take to close once the results are out. Under Mesa's llvmpipe that can, rarely, never end.
const closingTime = 10 * time.Second

// conclude writes the results, and returns their status.
func (s *suiteFlags) conclude(cmd *cobra.Command, run *suite.Run, page *report.Report) (err error) {
	if s.json {
		err = run.WriteJSON(cmd.OutOrStdout())
	} else {
		err = suite.Printer{Out: cmd.OutOrStdout()}.Total(run)
	}
	if err = errors.Join(err, s.writeFiles(cmd, run, page)); err != nil || run.Status() == suite.Passed {
		return err
	}
	return status(run.Status())
}

func (s *suiteFlags) writeFiles(cmd *cobra.Command, run *suite.Run, page *report.Report) (err error) {
	if s.junit != "" {
		var text []byte
		if text, err = run.JUnit(); err == nil {
			err = outfile.Write(s.junit, text)
		}
	}
	if page == nil {
		return err
	}
	path, unwritten := page.Write(run)
	if unwritten == nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "Wrote", path)
	}
	return errors.Join(err, unwritten)
}
