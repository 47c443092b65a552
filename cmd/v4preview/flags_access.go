package main

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// settingFlag is a flag that a setting has of its own. Its value is checked with the scene's settings.
type settingFlag struct {
	yamldoc.Field
	text string
}

func (f *settingFlag) name() string { return strings.ReplaceAll(f.Key, "_", "-") }

func (f *settingFlag) String() string { return f.text }

func (f *settingFlag) Set(text string) error {
	if f.text = text; text == "" {
		return errors.New("it needs a value")
	}
	return nil
}

// typed returns the flag as it might have been typed.
func (f *settingFlag) typed() string { return "--" + f.name() + "=" + f.text }

// Type makes a switch that is off by default a plain one in the help. One that is on shows that it takes a value.
func (f *settingFlag) Type() string {
	if *f.Flag == "" && f.Default != "true" {
		return "bool"
	}
	return *f.Flag
}

// declareSettings adds a flag for each setting that asks for one: the accessibility options.
func declareSettings(flags *pflag.FlagSet) (all []*settingFlag) {
	for _, field := range yamldoc.Fields(reflect.TypeFor[presentation.Settings]()) {
		if field.Flag == nil {
			continue
		}
		f, help := &settingFlag{Field: field}, []rune(strings.TrimSuffix(field.Help, "."))
		help[0] = unicode.ToLower(help[0])
		usage := string(help)
		if len(field.OneOf) > 0 {
			usage += " (" + strings.Join(field.OneOf, ", ") + ")"
		} else if field.Range != "" {
			usage += " (" + strings.ReplaceAll(field.Range, "..", " to ") + ")"
		}
		if flag := flags.VarPF(f, f.name(), "", usage); field.Type.Kind() == reflect.Bool {
			flag.NoOptDefVal = "true"
		}
		all = append(all, f)
	}
	return all
}

// groupSettingFlags moves them to the end of the help: in full for the root, and only by name for a command.
func groupSettingFlags(root *cobra.Command, all []*settingFlag) {
	const columns = 100
	usage := root.UsageFunc()
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		group := pflag.NewFlagSet("", pflag.ContinueOnError)
		var names []string
		for _, f := range all {
			flag := root.PersistentFlags().Lookup(f.name())
			group.AddFlag(new(*flag))
			flag.Hidden, names = true, append(names, "--"+flag.Name)
		}
		err := usage(cmd)
		if cmd == root {
			cmd.Print("\nAccessibility flags, for every command:\n", group.FlagUsages())
			return err
		}
		slices.Sort(names)
		rows := prose.Wrap(strings.Join(names, " "), len(names), columns, columns)
		cmd.Print("\nAccessibility flags, which 'v4preview --help' explains:\n      ", strings.Join(rows, "\n      "), "\n")
		return err
	})
}
