package reload

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/schema"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Override is a field of an entry, such as the cooldown of one of the barks. Value is YAML on one line.
type Override struct{ Section, ID, Field, Value string }

func ownPlace(sh *shell.Shell) yamldoc.Pos { return sh.Session.View.Scene.Where("") }

// CanFork reports whether the open scene is built in, and so has no file to edit.
func CanFork(sh *shell.Shell) bool { return sh.Session != nil && ownPlace(sh).File.BuiltIn() }

// Edit opens the scene's file in the editor, after a Fork if it has none.
func Edit(sh *shell.Shell) {
	if CanFork(sh) {
		Fork(sh)
	} else {
		sh.Edit(ownPlace(sh))
	}
}

// Fork writes a file in the working folder that extends the open scene, which is built in. It overwrites nothing
// of the user's. The Session carries on in that file, and the editor opens at its last line, with the schema beside it.
// That is all done in the background, and only once however often it is asked for meanwhile.
func Fork(sh *shell.Shell, overrides ...Override) {
	from, base := sh.Session.Name, strings.TrimSuffix(ownPlace(sh).File.Name, ".yaml")
	sh.Session.Keeper.Load(func(o *session.Order) {
		if o.Name != from {
			return
		}
		pointer, _ := schema.Beside(path.Base(base), o.Options.Content)
		text := pointer + forkText(base, overrides)
		name, err := create(path.Base(base), text)
		if err != nil {
			sh.Warn(err.Error())
			return
		}
		o.Name = name
		sh.Post(func() {
			fmt.Fprintln(sh.Warnings, "Wrote", name)
			sh.Remember(name)
			sh.Edit(yamldoc.Pos{File: yamldoc.OnDisk(name), Line: strings.Count(text, "\n"), Column: 1})
		})
	})
}

func forkText(base string, overrides []Override) string {
	var text strings.Builder
	fmt.Fprintf(&text, "# Whatever is written here is laid over the built-in scene, and shows as soon as it is saved.\nformat: %d\nextends: %s\n\n", content.Format, base)
	if len(overrides) == 0 {
		text.WriteString("# An entry with a built-in id changes only the fields that it gives. `v4preview catalog` lists the ids.\n" +
			"# cues:\n#   debris.sparks: {cooldown: 0.5s}\n")
	}
	var last Override
	for _, o := range slices.SortedStableFunc(slices.Values(overrides), func(a, b Override) int {
		return strings.Compare(a.Section+" "+a.ID, b.Section+" "+b.ID)
	}) {
		if o.Section != last.Section {
			fmt.Fprintf(&text, "%s:\n", o.Section)
		}
		if o.Section != last.Section || o.ID != last.ID {
			fmt.Fprintf(&text, "  %s:\n", (&yamldoc.Node{Kind: yamldoc.Scalar, Text: o.ID}).Line())
		}
		fmt.Fprintf(&text, "    %s: %s\n", o.Field, o.Value)
		last = o
	}
	return text.String()
}

// create writes STEM.yaml, or else STEM-2.yaml and so on.
func create(stem, text string) (name string, err error) {
	name = outfile.Vacant(stem + ".yaml")
	file, err := outfile.CreateNew(name)
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(text)
	return name, outfile.Blame(name, errors.Join(err, file.Close()))
}
