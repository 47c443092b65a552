package artfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
)

// formatOf names a file's format from its first bytes, whatever its extension says. It is "" if unknown.
func formatOf(data []byte) string {
	for _, f := range [...]struct {
		name, mark string
		at         int
	}{
		{"PNG", "\x89PNG", 0}, {"JPEG", "\xff\xd8\xff", 0}, {"GIF", "GIF8", 0}, {"WebP", "WEBP", 8}, {"BMP", "BM", 0},
		{"TIFF", "II*\x00", 0}, {"TIFF", "MM\x00*", 0}, {"PSD", "8BPS", 0}, {"DDS", "DDS ", 0}, {"AVIF", "ftypavif", 4},
		{"HEIC", "ftypheic", 4}, {"SVG", "<svg", 0}, {"SVG or XML", "<?xml", 0}, {"ZIP", "PK\x03\x04", 0},
		{"TTF", "\x00\x01\x00\x00", 0}, {"TTF", "true", 0}, {"OTF", "OTTO", 0}, {"TTC", "ttcf", 0},
		{"WOFF", "wOFF", 0}, {"WOFF2", "wOF2", 0},
	} {
		if len(data) > f.at && bytes.HasPrefix(data[f.at:], []byte(f.mark)) {
			return f.name
		}
	}
	return ""
}

func wrongFormat(data []byte, wanted string) error {
	switch format := formatOf(data); {
	case len(data) == 0:
		return errors.New("it is empty")
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		return errors.New("it is a Git LFS pointer, not the file itself; run git lfs pull")
	case format != "":
		return fmt.Errorf("its format is %s; save it as %s", format, wanted)
	}
	return fmt.Errorf("it is not a %s file", wanted)
}

func damaged(format string, err error) error {
	cause := err.Error()
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		cause = "it is cut short"
	}
	for _, prefix := range [...]string{"png: ", "invalid format: ", "invalid JPEG format: "} {
		cause = strings.TrimPrefix(cause, prefix)
	}
	return fmt.Errorf("this %s file is damaged (%s); save it again", format, cause)
}
