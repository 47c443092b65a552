//go:build unix

package feed

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestANamedPipeTakesOneWriterAfterAnother(t *testing.T) {
	name := filepath.Join(t.TempDir(), "steps")
	if err := syscall.Mkfifo(name, 0o600); err != nil {
		t.Fatal(err)
	}
	stream, err := Open(name)
	if err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewReader(stream)
	for _, sent := range []string{"unended", "second\n", "third\n"} {
		if err := os.WriteFile(name, []byte(sent), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := lines.ReadString('\n'); got != strings.TrimSpace(sent)+"\n" {
			t.Fatalf("sent %q, and read %q: %v", sent, got, err)
		}
	}
}
