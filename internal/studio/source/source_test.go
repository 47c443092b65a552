package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

func TestAQuoteIsOfTheFileAsItWasRead(t *testing.T) {
	file := yamldoc.OnDisk(filepath.Join(t.TempDir(), "s.yaml"))
	testfile.Write(t, file.Name, "\ufeffone\r\n\té: two\r\nthree\a\r\nfour")
	if err := file.ReadText(); err != nil {
		t.Fatal(err)
	}
	_ = os.Remove(file.Name)
	want := []Line{{Number: 1, Text: "one"}, {2, "    é: two", true, 7}, {Number: 3, Text: "three\ufffd"}}
	if got := Quote(yamldoc.Pos{File: file, Line: 2, Column: 5}, 3, 1); !slices.Equal(got, want) {
		t.Errorf("%+v", got)
	}
	if got := Quote(yamldoc.Pos{File: file}, 1, 1); got != nil {
		t.Errorf("for the whole file: %+v", got)
	}
}

func TestTheEditorIsToldThePlace(t *testing.T) {
	const path = "/my scenes/$(x); {line}.yaml"
	for _, c := range []struct{ command, visual, editor, want string }{
		{"", "code -w", "gvim", "code|-w|--goto|" + path + ":12:3"},
		{"", "vim", "gvim", "gvim|+12|" + path}, // vim would take over the terminal
		{`xterm -e vim +{line} "{file}"`, "code", "", "xterm|-e|vim|+12|" + path},
		{`"C:\My Tools\ed.exe" -x`, "", "", `C:\My Tools\ed.exe|-x|` + path},
	} {
		t.Setenv("VISUAL", c.visual)
		t.Setenv("EDITOR", c.editor)
		if got := strings.Join(arguments(chooseEditor(c.command), path, yamldoc.Pos{Line: 12, Column: 3}), "|"); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestAnEditorThatCannotStartIsReported(t *testing.T) {
	why := make(chan string, 1)
	Edit(yamldoc.Pos{File: yamldoc.OnDisk("source_test.go")}, `"`+filepath.Join(t.TempDir(), "no-editor")+`"`, func(text string) { why <- text })
	if got := <-why; !strings.Contains(got, "no-editor") {
		t.Error(got)
	}
}
