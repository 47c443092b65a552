package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/studio/library"
)

func checkCommand(common *commonFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "check PATH...",
		Short: "Validate scenes and packs, and run the scenes' expectations",
		Long: `Validate scenes and packs, and run each scene's expect list. A PATH is a file, a built-in scene,
or a folder, which stands for all the YAML files under it.

Exit status: 0 if all is well, 1 if an expectation failed, 2 if a file is invalid.`,
		Example: `  v4preview check yard.yaml
  v4preview check scenes/ my-pack.yaml --quality console`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return misuse(cmd, errors.New("check needs a PATH: a file, a folder or a built-in scene"))
			}
			c := checker{flags: common, out: cmd.OutOrStdout(), errors: cmd.ErrOrStderr()}
			for _, path := range paths {
				if info, err := os.Stat(path); err == nil && info.IsDir() {
					c.folder(path)
				} else {
					c.file(path)
				}
			}
			return c.conclude()
		},
	}
}

// checker goes on past any failure, and counts the files by their outcome.
type checker struct {
	flags       *commonFlags
	out, errors io.Writer
	tally       [badInput + 1]int
}

// folder checks the YAML files under it, except hidden ones, which belong to editors and other tools.
func (c *checker) folder(root string) {
	before := c.tally
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		switch hidden := name != "." && strings.HasPrefix(entry.Name(), "."); {
		case err != nil:
			c.invalid(path, fmt.Errorf("%s: %w", path, errors.Unwrap(err)))
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && library.IsYAML(name):
			c.file(path)
		}
		return nil
	})
	if c.tally == before {
		c.invalid(root, fmt.Errorf("%s: there is no .yaml or .yml file in this folder", root))
	}
}

func (c *checker) file(name string) {
	if content.IsPack(name) {
		if _, err := c.flags.loadPacks(name); err != nil {
			c.invalid(name, err)
		} else {
			c.note(success, name, "a valid pack")
		}
		return
	}
	scene, err := c.flags.read(name)
	if err != nil {
		c.invalid(name, err)
		return
	}
	results, failed := scene.Check(), 0
	for _, r := range results {
		if r.Failure != "" {
			failed++
			fmt.Fprintf(c.out, "%s: %s\n", r.Source, r.Failure)
		}
	}
	switch {
	case failed > 0:
		c.note(checkFailed, name, fmt.Sprintf("%d of %d expectations failed", failed, len(results)))
	case len(results) == 0:
		c.note(success, name, "valid, with no expectations")
	default:
		c.note(success, name, fmt.Sprintf("%d of %[1]d expectations held", len(results)))
	}
}

func (c *checker) invalid(name string, err error) { c.note(report(c.errors, err), name, "invalid") }

func (c *checker) note(outcome status, name, detail string) {
	c.tally[outcome]++
	fmt.Fprintf(c.out, "%-5s %s (%s)\n", [...]string{success: "ok", checkFailed: "FAIL", badInput: "ERROR"}[outcome], name, detail)
}

func (c *checker) conclude() error {
	_, err := fmt.Fprintf(c.out, "%d passed, %d failed, %d invalid\n", c.tally[success], c.tally[checkFailed], c.tally[badInput])
	switch {
	case err != nil:
		return err
	case c.tally[badInput] > 0:
		return badInput
	case c.tally[checkFailed] > 0:
		return checkFailed
	}
	return nil
}
