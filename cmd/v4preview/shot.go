package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/recorder"
)

func shotCommand(common *commonFlags) *cobra.Command {
	var output string
	var at moment
	var picture pictureFlags
	cmd := &cobra.Command{
		Use:   "shot SCENE --at T -o FILE.png",
		Short: "Write one frame to a PNG file",
		Long:  "Write one frame to a PNG file. On Linux with no display, it starts a private Xvfb.",
		Example: `  v4preview shot stealth --at 12s -o still.png
  v4preview shot yard.yaml --at takedown+0.2s --size 3840x2160 --no-hud -o poster.png`,
		Args:    takes("SCENE"),
		PreRunE: needs("at", "output"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !hasExtension(output, ".png") {
				return fmt.Errorf("cannot write %q: shot writes only PNG, to a file ending in .png", output)
			}
			if err := outfile.Check(output); err != nil {
				return err
			}
			scene, frame, err := common.frame(args[0], at)
			if err != nil {
				return err
			}
			if err := recorder.Shot(scene, frame, picture.over(profile.Profile{}, cmd, common), output); err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s (%v at %v)\n", output, &common.size, frame.Time())
			return nil
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write, ending in .png")
	at.declare(cmd, "at", "the moment: 8s, 1:30, 480t or a mark")
	picture.declare(cmd)
	return cmd
}
