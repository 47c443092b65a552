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
	"github.com/v4preview/v4preview/internal/studio/prefs"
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
		Long:  "Play a scene in a window, with sound. Space pauses, the arrow keys jump, Tab takes the controls,\nF3 shows the budgets, F6 and F7 change the quality tier, F5 saves a replay, F12 a bug bundle, and\nH lists all the keys. A bug bundle opens paused, at the moment when it was saved.",
		Example: `  v4preview play stealth
  v4preview play yard.yaml --at takedown-1s --exit
  v4preview play yard.bug-1.zip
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
			if cmd.Flags().Changed("latency") {
				o.Latency = units.FromSeconds(latency.Seconds())
			}
			return openStudio(cmd, common, o, func(o *studio.Options) (err error) {
				if o.Scene, o.Bundle, err = common.open(args[0]); err != nil {
					return err
				}
				common.warnOf(o.Scene)
				if o.Name = args[0]; o.Bundle != nil {
					fmt.Fprintln(cmd.ErrOrStderr(), "Its files, screenshot and log are in", o.Bundle.Folder)
				}
				if o.Bundle != nil && !at.given {
					o.Start = o.Bundle.At()
					return nil
				}
				o.Start, err = at.in(o.Scene)
				return err
			})
		},
	}
	at.declare(cmd, "at", "where to start: 8s, 1:30, 480t or a mark")
	cmd.Flags().BoolVar(&o.Paused, "paused", false, "open it paused")
	cmd.Flags().BoolVar(&o.Exit, "exit", false, "quit at the end")
	cmd.Flags().StringVar(&steps, "feed", "", "take script steps as JSON Lines from a `FILE` or a named pipe, or from standard input with -")
	cmd.Flags().StringVar(&o.Replays, "replays", "", "the `FOLDER` that replays, photos and bug bundles are saved in (default: the saved setting, or else the working folder)")
	cmd.Flags().DurationVar(&latency, "latency", wall(speaker.UsualLatency), "how much sound is buffered while you have the controls; raise it if the sound breaks up")
	return cmd
}

func wall(t units.Time) time.Duration { return time.Duration(t) * time.Second / units.SampleRate }

// openStudio opens the window under the common flags and the user's settings, which no other command reads.
// start, unless it is nil, loads the scene to play at once.
func openStudio(cmd *cobra.Command, common *commonFlags, o studio.Options, start func(*studio.Options) error) error {
	o.Prefs, o.HideHUD, o.Warnings = prefs.Load(), common.noHUD, cmd.ErrOrStderr()
	defer o.Prefs.Report(func(text string) { fmt.Fprintln(o.Warnings, "v4preview: warning:", text) }) // if no window opens
	common.defaults = o.Prefs.SceneDefaults()
	if o.Flags = common.options(); cmd.Flags().Changed("size") {
		o.Size = image.Point(common.size)
	}
	if start != nil {
		if err := start(&o); err != nil {
			return err
		}
	}
	signalled, stop := untilSignalled() // which closes the window, so that all is saved
	defer stop()
	o.Quit = signalled.Done()
	if err := studio.Run(o); err != nil || signalled.Err() == nil {
		return err
	}
	return interrupted
}
