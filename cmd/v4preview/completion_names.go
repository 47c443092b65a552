package main

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/schema"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// scenes offers built-in scenes, YAML files and folders. A shell cannot mix names with its own search for files,
// so that is left to it only once no built-in name fits.
func scenes(cmd *cobra.Command, args []string, typed string) (found []string, _ cobra.ShellCompDirective) {
	for _, name := range content.BuiltInScenes() {
		word := name
		if strings.HasPrefix(typed, library.BuiltIn) {
			word = library.BuiltIn + name
		}
		if strings.HasPrefix(word, typed) {
			found = append(found, cobra.CompletionWithDesc(word, library.Peek(library.BuiltIn+name).Title))
		}
	}
	if found == nil {
		return endingIn("yaml", "yml", "zip")(cmd, args, typed)
	}
	entries, _ := os.ReadDir(".")
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, typed) || strings.HasPrefix(name, ".") {
			continue
		}
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			found = append(found, name+"/")
		} else if library.IsYAML(name) || bundle.Is(name) {
			found = append(found, name)
		}
	}
	return oneLine(found), cobra.ShellCompDirectiveNoFileComp
}

// oneLine drops the choices that would break the answer, which has a line for each.
func oneLine(choices []string) []string {
	return slices.DeleteFunc(choices, func(choice string) bool {
		return strings.ContainsFunc(choice, func(r rune) bool { return r != '\t' && unicode.IsControl(r) })
	})
}

// source opens the --content packs, with the scene if one has been typed and can be read.
func (c completer) source(args []string) *content.Source {
	if len(args) > 0 {
		if src, err := content.Open(args[0], c.common.content...); err == nil {
			return src
		}
	}
	return content.OpenPacks(c.common.content...)
}

func (c completer) ids(section string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return oneLine(starting(typed, c.source(args).IDs(section))), cobra.ShellCompDirectiveNoFileComp
	}
}

func settingFields() []yamldoc.Field { return yamldoc.Fields(reflect.TypeFor[presentation.Settings]()) }

// setting offers the values of one.
func (c completer) setting(key string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) (found []string, _ cobra.ShellCompDirective) {
		for _, f := range settingFields() {
			if strings.EqualFold(f.Key, key) {
				found = oneLine(starting(typed, schema.Choices(c.source(args), f)))
			}
		}
		return found, cobra.ShellCompDirectiveNoFileComp
	}
}

// assignment offers the names of the settings, and after the = their values.
func (c completer) assignment(cmd *cobra.Command, args []string, typed string) (found []string, directive cobra.ShellCompDirective) {
	key, value, named := strings.Cut(typed, "=")
	if !named {
		for _, f := range settingFields() {
			found = append(found, cobra.CompletionWithDesc(f.Key+"=", f.Help))
		}
		return starting(typed, found), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
	found, directive = c.setting(key)(cmd, args, value)
	for i := range found {
		found[i] = key + "=" + found[i]
	}
	return found, directive
}

// marks offers those of the scene that has been typed, and the ids that it gives to clips, in the order written.
func (c completer) marks(_ *cobra.Command, args []string, typed string) (found []string, _ cobra.ShellCompDirective) {
	scene, seen := c.source(args).Scene, map[string]bool{}
	offer := func(name *yamldoc.Node, help string) {
		if name != nil && name.Text != "" && !seen[name.Text] && strings.HasPrefix(name.Text, typed) {
			seen[name.Text], found = true, append(found, cobra.CompletionWithDesc(name.Text, help))
		}
	}
	for _, clip := range scene.Get("clips").Elements() {
		offer(clip.Get("id"), "clip")
	}
	for _, step := range scene.Get("script").Elements() {
		if do := step.Get("do"); do != nil && strings.EqualFold(do.Text, "mark") {
			offer(step.Get("name"), strings.Trim(step.Only("at", "every", "when", "after").Line(), "{}"))
		}
	}
	for _, marker := range scene.Get("theatre").Get("markers").Elements() {
		offer(marker.Get("name"), "marker")
	}
	return oneLine(found), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}
