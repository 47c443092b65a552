// Command v4preview plays, records and checks scripted scenes. docs/commands.md is its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/release"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// status is an exit status. As an error, it stands for one that has been reported already.
type status int

const (
	success     status = 0
	checkFailed status = 1
	badInput    status = 2
	interrupted status = 130
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	postponeFirstCollection()
	cobra.MousetrapHelpText = "" // a double click on Windows opens the front end
	os.Exit(int(complain(os.Stderr, rootCommand().Execute())))
}

// complain prints an error, and returns the status that it calls for.
func complain(w io.Writer, err error) status {
	if err == nil {
		return success
	}
	if s, ok := errors.AsType[status](err); ok {
		return s
	}
	if _, placed := errors.AsType[yamldoc.Errors](err); placed {
		fmt.Fprintln(w, err)
	} else {
		fmt.Fprintln(w, "v4preview:", err)
	}
	return badInput
}

// untilSignalled returns a context that the first Ctrl+C or SIGTERM ends. A second ends the program at once.
func untilSignalled() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func rootCommand() *cobra.Command {
	common := &commonFlags{}
	root := &cobra.Command{
		Use: "v4preview",
		Long: `v4preview plays scripted scenes in a window with sound, and records and checks them.
With no command it opens the front end.

SCENE is a YAML file, a bug bundle, or the name of a built-in scene.
T is show time (8s, 1:30), a world tick (480t), or a mark in the script (breach+0.5s).
Exit status: 0 success, 1 a check failed, 2 bad input or a missing prerequisite.`,
		Example: `  v4preview play stealth
  v4preview new yard.yaml --cell stealth
  v4preview check yard.yaml
  v4preview shot yard.yaml --at 4s -o yard.png`,
		Version: buildVersion(),
		Args:    noSuchCommand,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return openStudio(cmd, common, studio.Options{}, nil)
		},
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	common.declare(root)
	groupSettingFlags(root, common.access)
	root.SetVersionTemplate("v4preview {{.Version}}\n")
	root.SetFlagErrorFunc(badFlag)
	root.AddCommand(
		playCommand(common), listCommand(common), newCommand(common), traceCommand(common),
		probeCommand(common), shotCommand(common), recordCommand(common), highlightsCommand(common), checkCommand(common), auditCommand(common), benchCommand(common),
		raceCommand(common), shareCommand(common), calibrateCommand(), catalogCommand(common), schemaCommand(common), completionCommand(),
	)
	completer{common}.teach(root)
	return root
}

// buildVersion adds the commit, where the build recorded one.
func buildVersion() string {
	if commit := release.Commit(); commit != "" {
		return fmt.Sprintf("%s (%.12s)", release.Version, commit)
	}
	return release.Version
}

// misuse points from a mistake in the command line to the help.
func misuse(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nRun '%s --help' for usage", err, cmd.CommandPath())
}

func badFlag(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		if meant := yamldoc.Nearest(unknown.GetSpecifiedName(), names); meant != "" {
			err = fmt.Errorf("%w; did you mean --%s?", err, meant)
		}
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && invalid.GetFlag().Value.Type() == "bool" {
		err = fmt.Errorf("--%s takes no value, so it cannot be %q", invalid.GetFlag().Name, invalid.GetValue())
	}
	return misuse(cmd, err)
}

func noSuchCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, c := range root.Commands() {
		names = append(names, c.Name())
	}
	fix := yamldoc.Suggest(args[0], names)
	if _, found := yamldoc.Find(args[0], content.BuiltInScenes()); found || library.IsYAML(args[0]) || bundle.Is(args[0]) {
		fix = "to play that scene, run: v4preview play " + args[0]
	}
	return misuse(root, fmt.Errorf("unknown command %q; %s", args[0], fix))
}

// takes accepts exactly the arguments that are named.
func takes(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return misuse(cmd, fmt.Errorf("%s needs a %s", cmd.Name(), names[len(args)]))
		case len(args) > len(names):
			return misuse(cmd, fmt.Errorf("%s does not expect %q; write: %s %s", cmd.Name(), strings.Join(args[len(names):], " "), cmd.Parent().CommandPath(), cmd.Use))
		}
		return nil
	}
}

// needs refuses a command line that lacks any of the flags.
func needs(flags ...string) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		var missing []string
		for _, name := range flags {
			if !cmd.Flags().Changed(name) {
				missing = append(missing, "--"+name)
			}
		}
		if missing == nil {
			return nil
		}
		return misuse(cmd, fmt.Errorf("%s needs %s; write: v4preview %s", cmd.Name(), strings.Join(missing, " and "), cmd.Use))
	}
}
