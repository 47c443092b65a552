package source

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Editable reports whether a place is in a file of the user's, which Edit can open.
func Editable(at yamldoc.Pos) bool {
	return at.File != nil && !at.File.BuiltIn() && !strings.HasPrefix(at.File.Name, "--") // as a flag's place does
}

// Edit opens a place in an editor, and does not wait for it. The editor is command, unless that is empty; else $VISUAL
// or $EDITOR, if it is known to have a window of its own; else whatever the system opens the file with.
// In a command, {file}, {line} and {column} stand for the place, and quotes keep spaces. No shell sees it.
// failed is called, on any goroutine, if the editor cannot start or ends badly.
func Edit(at yamldoc.Pos, command string, failed func(why string)) {
	if !Editable(at) {
		failed(at.Source() + " is built in, so there is no file to edit")
		return
	}
	path, err := filepath.Abs(at.File.Name) // which no program takes for a flag
	if _, missing := os.Stat(path); errors.Join(err, missing) != nil {
		failed("cannot edit " + at.File.Name + ": it is not there")
		return
	}
	args := arguments(chooseEditor(command), path, at)
	editor := exec.Command(args[0], args[1:]...)
	go func() {
		err := editor.Run()
		if errors.Is(err, exec.ErrNotFound) {
			err = errors.New("it is not installed")
		}
		if err != nil {
			failed(fmt.Sprintf("cannot edit with %s: %v. Open %s yourself, or name an editor with a window in the settings", args[0], err, path))
		}
	}()
}

func chooseEditor(command string) []string {
	if words := split(command); len(words) > 0 {
		return words
	}
	for _, name := range [...]string{"VISUAL", "EDITOR"} {
		if words := split(os.Getenv(name)); len(words) > 0 && placeFor(words[0]) != nil {
			return words
		}
	}
	switch runtime.GOOS {
	case "windows":
		return []string{"rundll32", "url.dll,FileProtocolHandler"}
	case "darwin":
		return []string{"open", "-t"}
	default:
		return []string{"xdg-open"}
	}
}

// placeFor returns how an editor with a window is told a place, or nil for any other program.
func placeFor(program string) []string {
	switch strings.TrimSuffix(strings.ToLower(filepath.Base(program)), ".exe") {
	case "code", "code-insiders", "codium", "cursor":
		return []string{"--goto", "{file}:{line}:{column}"}
	case "subl", "sublime_text", "zed", "zeditor":
		return []string{"{file}:{line}:{column}"}
	case "idea", "goland", "rider", "clion", "kate", "kwrite":
		return []string{"--line", "{line}", "{file}"}
	case "gvim", "mvim", "gedit", "gnome-text-editor", "xed", "pluma", "geany", "emacs", "emacsclient", "bbedit":
		return []string{"+{line}", "{file}"}
	case "notepad++":
		return []string{"-n{line}", "{file}"}
	case "notepad", "mousepad":
		return []string{"{file}"}
	}
	return nil
}

// arguments fills a place into an editor's words, or puts it after them if they have no {file}.
func arguments(words []string, path string, at yamldoc.Pos) []string {
	if !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, "{file}") }) {
		if place := placeFor(words[0]); place != nil {
			words = append(words, place...)
		} else {
			words = append(words, "{file}")
		}
	}
	fill := strings.NewReplacer("{file}", path, "{line}", strconv.Itoa(max(at.Line, 1)), "{column}", strconv.Itoa(max(at.Column, 1)))
	for i := range words {
		words[i] = fill.Replace(words[i])
	}
	return words
}

// split parts a command at the spaces outside quotes. Unlike a shell it leaves backslashes, which Windows' paths have.
func split(command string) (words []string) {
	var quote rune
	for word := range strings.FieldsSeq(strings.Map(func(r rune) rune {
		switch {
		case r == quote:
			quote = 0
			return -1
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
			return -1
		case quote != 0 && r == ' ':
			return 0
		}
		return r
	}, command)) {
		words = append(words, strings.ReplaceAll(word, "\x00", " "))
	}
	return words
}
