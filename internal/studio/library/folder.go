package library

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/userfile"
)

const (
	// MostListed is how many folders and YAML files of one folder are listed.
	MostListed = 2000
	// largestPeeked is the size in bytes of the largest file that is parsed only to be listed.
	largestPeeked = 1 << 20
)

// Listing is what a folder holds, but for hidden files and those that are not YAML.
type Listing struct {
	Entries []Entry // folders first, then by name
	Cut     bool    // there are more than MostListed
	Err     error   // why it cannot be read, without its name
}

// List reports a folder's Listing as soon as it has the names, and again from time to time as it looks into the files,
// until ctx ends. Each keeps its place.
func List(ctx context.Context, folder string, report func(Listing)) {
	const pace = 150 * time.Millisecond
	l := names(ctx, folder)
	var reported time.Time
	for i, e := range l.Entries {
		if ctx.Err() != nil {
			return
		}
		if time.Since(reported) > pace {
			report(Listing{Entries: slices.Clone(l.Entries), Cut: l.Cut})
			reported = time.Now()
		}
		if info, err := os.Stat(e.Name); err != nil || info.Size() <= largestPeeked {
			l.Entries[i] = Peek(e.Name)
		}
	}
	report(l)
}

func names(ctx context.Context, folder string) (l Listing) {
	dir, err := os.Open(folder + string(filepath.Separator) + ".") // which only a folder has
	if err == nil {
		defer dir.Close()
	}
	for err == nil && !l.Cut && ctx.Err() == nil {
		var batch []fs.DirEntry
		batch, err = dir.ReadDir(256)
		for _, file := range batch {
			switch path := filepath.Join(folder, file.Name()); {
			case strings.HasPrefix(file.Name(), "."):
			case file.IsDir() || (file.Type() == fs.ModeSymlink && isFolder(path)):
				l.Entries = append(l.Entries, Entry{Name: path, Kind: Folder})
			case IsYAML(path):
				l.Entries = append(l.Entries, Entry{Name: path, Kind: Unread})
			case strings.Contains(file.Name(), ".bug-") && bundle.Is(path):
				l.Entries = append(l.Entries, Entry{Name: path, Kind: Bundle})
			}
		}
		l.Cut = len(l.Entries) > MostListed
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return Listing{Err: err}
	}
	slices.SortFunc(l.Entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)))
	})
	l.Entries = l.Entries[:min(len(l.Entries), MostListed)]
	return l
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Resolve returns the path that a user means by what they typed or pasted in a folder.
func Resolve(folder, typed string) string {
	path := userfile.Expand(strings.Trim(strings.TrimSpace(typed), `"'`))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}
