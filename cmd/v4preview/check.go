package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/baseline"
	"github.com/v4preview/v4preview/internal/suite"
)

func checkCommand(common *commonFlags) *cobra.Command {
	flags := suiteFlags{common: common}
	var store baseline.Store
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Validate scenes and packs, and run the scenes' expectations",
		Long: `Validate scenes and packs, run each scene's expect list, and compare it with its baseline. A PATH is a file,
a built-in scene, builtin/ for all of those, or a folder, which stands for all the YAML files under it.

Exit status: 0 if all is well, 1 if a check failed, 2 if a file is invalid.`,
		Example: `  v4preview check yard.yaml
  v4preview check scenes/ --shard 1/4 --junit results.xml
  v4preview check scenes/ --baseline golden --update
  v4preview check scenes/ --baseline golden --report report`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			examiners := []suite.Examiner{suite.Expectations}
			switch store.Pictures = !flags.noPictures; {
			case len(paths) == 0:
				return misuse(cmd, errors.New("check needs a PATH: a file, a folder or a built-in scene"))
			case store.Folder != "":
				examiners = append(examiners, store.Examine)
			case store.Update:
				return misuse(cmd, errors.New("--update needs --baseline FOLDER, to say where the baselines are kept"))
			default:
				examiners = append(examiners, baseline.CheckFrames)
			}
			return flags.run(cmd, suite.Find(paths, store.Folder == ""), examiners...)
		},
	}
	flags.declare(cmd)
	cmd.Flags().StringVar(&store.Folder, "baseline", "", "compare each scene's trace, pictures and mix with those kept in a `FOLDER`")
	cmd.Flags().BoolVar(&store.Update, "update", false, "write the baselines, in place of comparing with them")
	cmd.Flags().BoolVar(&flags.noPictures, "no-pictures", false, "leave pictures out of the baselines and the report, so that no display is needed")
	return cmd
}
