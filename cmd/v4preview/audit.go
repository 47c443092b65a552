package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/audit/flash"
	"github.com/v4preview/v4preview/internal/audit/legibility"
	"github.com/v4preview/v4preview/internal/audit/loudness"
	"github.com/v4preview/v4preview/internal/audit/separation"
	"github.com/v4preview/v4preview/internal/suite"
)

func auditCommand(common *commonFlags) *cobra.Command {
	flags := suiteFlags{common: common}
	cmd := &cobra.Command{
		Use:   "audit SCENE...",
		Short: "Find what would hurt or exclude a player",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return misuse(cmd, errors.New("audit needs a SCENE"))
			}
			return flags.run(cmd, suite.Find(paths), flash.Audit{}.Examine, legibility.Audit{}.Examine, separation.Audit{}.Examine, loudness.Audit{}.Examine)
		},
	}
	flags.declare(cmd)
	return cmd
}
