package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/v4preview/v4preview/internal/recorder"
	"github.com/v4preview/v4preview/internal/studio/viewer"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

func completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print a script that completes commands in bash, zsh, fish or powershell",
		Long:  "Print a script with which Tab completes commands, flags, scenes, ids, settings and marks.\nPut your shell's line in its start-up file. bash needs the bash-completion package.",
		Example: `  source <(v4preview completion bash)
  source <(v4preview completion zsh)
  v4preview completion fish | source
  v4preview completion powershell | Out-String | Invoke-Expression`,
		Args:      takes("SHELL"),
		ValidArgs: shells,
		RunE: func(cmd *cobra.Command, args []string) error {
			root, out := cmd.Root(), cmd.OutOrStdout()
			switch shell, _ := yamldoc.Find(args[0], shells); shell {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			}
			return fmt.Errorf("unknown shell %q; %s", args[0], yamldoc.Suggest(args[0], shells))
		},
	}
}

// completer answers a shell. It reads files but loads no scene, and offers what it can of one that has errors.
type completer struct{ common *commonFlags }

// teach gives a command, and all under it, completions by the names of their arguments and flags.
func (c completer) teach(cmd *cobra.Command) {
	cmd.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	switch usage := strings.Fields(cmd.Use); {
	case slices.Contains(usage, "SCENE"):
		cmd.ValidArgsFunction = once(scenes)
	case slices.Contains(usage, "PATH..."):
		cmd.ValidArgsFunction = scenes
	case slices.Index(usage, "FILE") == 1:
		cmd.ValidArgsFunction = once(endingIn("yaml", "yml"))
	}
	register := func(f *pflag.Flag) {
		if complete := c.flag(cmd, f); complete != nil {
			_ = cmd.RegisterFlagCompletionFunc(f.Name, complete) // it fails only for a flag that is unknown, or met twice
		}
	}
	cmd.Flags().VisitAll(register)
	cmd.PersistentFlags().VisitAll(register)
	for _, sub := range cmd.Commands() {
		c.teach(sub)
	}
}

// flag returns nil for one that has nothing to offer.
func (c completer) flag(cmd *cobra.Command, f *pflag.Flag) cobra.CompletionFunc {
	switch value := f.Value.(type) {
	case *moment:
		return c.marks
	case *settingFlag:
		return c.setting(value.Key)
	case *checkList:
		return among(auditChecks()...)
	case keyword:
		return among(value.field.OneOf...)
	}
	switch f.Name {
	case "cell":
		return c.ids("cells")
	case "profile":
		return c.ids("profiles")
	case "quality", "camera", "mute":
		return c.setting(f.Name)
	case "set":
		return c.assignment
	case "content":
		return endingIn("yaml", "yml")
	case "output":
		return endingIn(map[string][]string{"shot": {"png"}, "schema": {"json"}, "record": recorder.Extensions()}[cmd.Name()]...)
	case "format":
		return among(recorder.Extensions()...)
	case "size":
		return among("1280x720", "1920x1080", "2560x1440", "3840x2160", "1080x1920")
	case "panels":
		return among(strings.Fields("timeline " + strings.ToLower(strings.Join(viewer.Tabs(), " ")))...)
	}
	switch placeholder, _ := pflag.UnquoteUsage(f); placeholder {
	case "FOLDER":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	case "FILE":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	}
	return nil
}

// once completes the first argument only.
func once(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(cmd, args, typed)
	}
}

func endingIn(extensions ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

func among(words ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return starting(typed, words), cobra.ShellCompDirectiveNoFileComp
	}
}

// starting returns the choices that start with what has been typed.
func starting(typed string, choices []string) []string {
	return slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return !strings.HasPrefix(choice, typed) })
}
