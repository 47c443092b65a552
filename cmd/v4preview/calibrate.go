package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/engine"
)

func calibrateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "calibrate ATTEMPT...",
		Short: "Judge a boss's clear rate, and say which way to tune it",
		Long: "Judge a boss's clear rate, and say which way to tune it.\n\n" +
			"Give, for each player, the attempt on which they first beat the boss, or never.\n" +
			"From 35% to 55% of them should do so within five attempts; if not, the exit status is 1.",
		Example: "  v4preview calibrate 2 5 never 7 never",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return fmt.Errorf("calibrate needs the attempt on which each player first beat the boss, like: %s", strings.TrimSpace(cmd.Example))
			}
			attempts := make([]int, len(args))
			for i, arg := range args {
				if attempts[i], _ = strconv.Atoi(arg); attempts[i] < 1 && !strings.EqualFold(arg, "never") {
					return fmt.Errorf("player %d: %.40q is not an attempt; give a whole number from 1, or never", i+1, arg)
				}
			}
			cleared, way := engine.Calibrate(attempts)
			advice := [...]string{"below the aim of %s: ease the boss", "within the aim of %s: leave the boss as it is", "above the aim of %s: harden the boss"}[way+1]
			fmt.Fprintf(cmd.OutOrStdout(), "%d of %d beat the boss within %d attempts. That is %.4g%%, "+advice+".\n", cleared, len(args), engine.ClearAttempts,
				100*float64(cleared)/float64(len(args)), fmt.Sprintf("%d%% to %d%%", engine.LeastClearRate/10, engine.MostClearRate/10))
			if way != 0 {
				return checkFailed
			}
			return nil
		},
	}
}
