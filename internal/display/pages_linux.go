package display

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// ReturnReadPages unmaps the pages that only the opening of a scene needs: the program's constants, which hold the built-in
// sound as it was before decoding, and Mesa's shader compiler. Any that is wanted again comes back from the system's cache.
func ReturnReadPages() {
	program, _ := os.Executable()
	mappings, _ := os.ReadFile("/proc/self/smaps")
	for _, m := range unchanged(string(mappings)) {
		if (m.file == program && !m.code) || strings.Contains(m.file, "/libLLVM") {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, m.from, m.to-m.from, unix.MADV_DONTNEED) // if it fails, they stay
		}
	}
}

// mapping is a range of addresses that stands for a part of a file.
type mapping struct {
	from, to uintptr
	code     bool
	file     string
}

// unchanged lists the read-only mappings that are just as their files have them. The loader writes to some before it protects them.
func unchanged(smaps string) (all []mapping) {
	var last mapping
	for line := range strings.Lines(smaps) {
		switch words := strings.Fields(line); {
		case len(words) < 2:
		case !strings.HasSuffix(words[0], ":"):
			last = mapping{code: words[1] == "r-xp"}
			if name := strings.IndexByte(line, '/'); name >= 0 && (last.code || words[1] == "r--p") {
				if _, err := fmt.Sscanf(words[0], "%x-%x", &last.from, &last.to); err == nil {
					last.file = strings.TrimSuffix(line[name:], "\n")
				}
			}
		case words[0] == "Anonymous:" && words[1] == "0" && last.file != "":
			all = append(all, last)
		}
	}
	return all
}
