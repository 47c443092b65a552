package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/anonymise"
	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/outfile"
)

func shareCommand(common *commonFlags) *cobra.Command {
	var target string
	cmd := &cobra.Command{
		Use:   "share FILE -o OUT",
		Short: "Copy a replay with all that it needs, or take the names and paths out of a replay or a bundle",
		Long: "Copy a replay, a ghost or an edit to OUT, and the scenes, packs and sounds that it needs to a folder beside that.\n" +
			"With --anonymise, the copy holds no names of players and no paths of this machine, and FILE may be a bug bundle.\nFILE is never changed, and OUT must be new.",
		Example: `  v4preview share yard.replay-1.yaml -o take.yaml --anonymise
  v4preview share yard.bug-1.zip -o bug.zip --anonymise`,
		Args:    takes("FILE"),
		PreRunE: needs("output"),
		RunE: func(_ *cobra.Command, args []string) (err error) {
			var notes []string
			switch file, zipped := args[0], bundle.Is(args[0]); {
			case zipped && !common.anonymise:
				return errors.New("a bundle holds all that it needs already; add --anonymise to take its names and paths out")
			case content.Locate(file).BuiltIn():
				return fmt.Errorf("%s is built in, so everyone has it; share takes a file", file)
			case zipped:
				if err = fresh(target, ".zip"); err == nil {
					notes, err = bundle.Anonymise(file, target)
				}
			default:
				if err = fresh(target, ".yaml", ".yml"); err == nil {
					notes, err = anonymise.Share(file, target, !common.anonymise)
				}
			}
			if err == nil {
				common.wrote(target, notes)
			}
			return err
		},
	}
	cmd.Flags().StringVarP(&target, "output", "o", "", "the new `FILE` to write")
	return cmd
}

// fresh refuses a target that is there already, which may be a source, or is not of a kind.
func fresh(target string, extensions ...string) error {
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s is there already, and nothing is written over; choose another name", target)
	}
	if !hasExtension(target, extensions...) {
		return fmt.Errorf("%s must end in %s", target, extensions[0])
	}
	return outfile.Check(target)
}

// wrote tells of a file, after any warnings about it.
func (c *commonFlags) wrote(target string, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(c.warnings, "v4preview: warning:", note)
	}
	fmt.Fprintln(c.warnings, "Wrote", target)
}
