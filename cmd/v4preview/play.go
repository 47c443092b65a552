package main

import (
	"image"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/player"
)

// showcase is what plays when no command is given.
const showcase = builtIn + "stealth"

func playCommand(common *commonFlags) *cobra.Command {
	var at moment
	var exit bool
	cmd := &cobra.Command{
		Use:   "play SCENE",
		Short: "Play a scene in a window, with sound",
		Long:  "Play a scene in a window, with sound. Space pauses, the arrow keys jump, and H lists all the keys.",
		Example: `  v4preview play stealth
  v4preview play yard.yaml --at takedown-1s --exit`,
		Args: takes("SCENE"),
		RunE: func(cmd *cobra.Command, args []string) error { return play(cmd, common, args[0], at, exit) },
	}
	at.declare(cmd, "at", "where to start: 8s, 1:30, 480t or a mark")
	cmd.Flags().BoolVar(&exit, "exit", false, "quit at the end")
	return cmd
}

func play(cmd *cobra.Command, common *commonFlags, name string, at moment, exit bool) error {
	scene, err := common.load(name)
	if err != nil {
		return err
	}
	start, err := at.in(scene)
	if err != nil {
		return err
	}
	return player.Play(scene, player.Options{
		Name: name, Start: start, Exit: exit,
		Size: image.Point(common.size), HideHUD: common.noHUD, Warnings: cmd.ErrOrStderr(),
	})
}
