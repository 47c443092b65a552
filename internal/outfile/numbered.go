package outfile

import (
	"os"
	"strconv"
)

// Numbered returns the name with the first number, from 1, that no file has between its two parts.
func Numbered(before, after string) (name string) {
	for n, err := 1, error(nil); err == nil; n++ {
		name = before + strconv.Itoa(n) + after
		_, err = os.Lstat(name)
	}
	return name
}
