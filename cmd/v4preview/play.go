package main

import (
	"fmt"
	"image"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/feed"
	"github.com/v4preview/v4preview/internal/studio/speaker"
	"github.com/v4preview/v4preview/internal/units"
)

func playCommand(common *commonFlags) *cobra.Command {
	var at moment
	var o studio.Options
	var latency time.Duration
	var steps string
	cmd := &cobra.Command{
		Use:   "play SCENE",
		Short: "Play a scene in a window, with sound",
		Long:  "Play a scene in a window, with sound. Space pauses, the arrow keys jump, Tab takes the controls,\nF3 shows the budgets, F6 and F7 change the quality tier, F5 saves a replay, and H lists all the keys.",
		Example: `  v4preview play stealth
  v4preview play yard.yaml --at takedown-1s --exit
  my-game | v4preview play yard.yaml --feed -`,
		Args: takes("SCENE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if least, most := wall(speaker.LeastLatency), wall(speaker.MostLatency); latency < least || latency > most {
				return fmt.Errorf("--latency must be from %v to %v, not %v", least, most, latency)
			}
			if err := outfile.Check(filepath.Join(o.Replays, "a replay")); err != nil {
				return fmt.Errorf("--replays: %w", err)
			}
			if steps == "-" {
				o.Feed = cmd.InOrStdin()
			} else if steps != "" {
				var err error
				if o.Feed, err = feed.Open(steps); err != nil {
					return fmt.Errorf("--feed: %w", err)
				}
			}
			o.Latency = units.FromSeconds(latency.Seconds())
			return play(cmd, common, args[0], at, o)
		},
	}
	at.declare(cmd, "at", "where to start: 8s, 1:30, 480t or a mark")
	cmd.Flags().BoolVar(&o.Exit, "exit", false, "quit at the end")
	cmd.Flags().StringVar(&steps, "feed", "", "take script steps as JSON Lines from a `FILE` or a named pipe, or from standard input with -")
	cmd.Flags().StringVar(&o.Replays, "replays", ".", "the `FOLDER` that F5 saves replays in")
	cmd.Flags().DurationVar(&latency, "latency", wall(speaker.UsualLatency), "how much sound is buffered while you have the controls; raise it if the sound breaks up")
	return cmd
}

func wall(t units.Time) time.Duration { return time.Duration(t) * time.Second / units.SampleRate }

func play(cmd *cobra.Command, common *commonFlags, name string, at moment, o studio.Options) error {
	scene, err := common.load(name)
	if err != nil {
		return err
	}
	if o.Start, err = at.in(scene); err != nil {
		return err
	}
	o.Scene, o.Name = scene, name
	return openStudio(cmd, common, o)
}

// openStudio opens the window under the common flags.
func openStudio(cmd *cobra.Command, common *commonFlags, o studio.Options) error {
	o.Flags, o.Size, o.HideHUD, o.Warnings = common.options(), image.Point(common.size), common.noHUD, cmd.ErrOrStderr()
	return studio.Run(o)
}
