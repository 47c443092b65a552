package outfile

import (
	"os"
	"path/filepath"
	"strconv"
)

// Numbered returns the name with the first number, from 1, that no file has between its two parts.
func Numbered(before, after string) string { return numberedFrom(1, before, after) }

func numberedFrom(first int, before, after string) (name string) {
	for n, err := first, error(nil); err == nil; n++ {
		name = before + strconv.Itoa(n) + after
		_, err = os.Lstat(name)
	}
	return name
}

// Vacant returns the target, or if a file has that name, the first of NAME-2.EXT, NAME-3.EXT and so on that none has.
func Vacant(target string) string {
	if _, err := os.Lstat(target); err != nil {
		return target
	}
	return numberedFrom(2, Sibling(target, "-"), filepath.Ext(target))
}

// CreateNew starts a file under its own name, for output that must never overwrite. If one is there, the error is fs.ErrExist.
func CreateNew(target string) (*os.File, error) {
	if err := Check(target); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return file, Blame(target, err)
}
