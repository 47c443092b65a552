package recorder

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/v4preview/v4preview/internal/outfile"
)

// stills stores each picture as a numbered file.
type stills struct {
	*plan
	folder outfile.Folder
}

// frameName returns NAME.000012.EXT.
func frameName(output string, number int) string {
	return outfile.Sibling(output, fmt.Sprintf(".%06d%s", number, filepath.Ext(output)))
}

func newStills(p *plan) (encoder, error) {
	for number := range p.frames {
		if err := outfile.Check(frameName(p.Output, number)); err != nil {
			return nil, err
		}
	}
	folder, err := outfile.CreateFolder(frameName(p.Output, 0))
	return &stills{p, folder}, err
}

func (*stills) writers() int { return queueLength - 1 }

func (s *stills) write(number int, picture *image.NRGBA) error {
	file, err := os.Create(s.folder.File(strconv.Itoa(number)))
	if err == nil {
		buffer := bufio.NewWriterSize(file, 1<<16)
		err = cmp.Or(s.codec.still(buffer, picture), buffer.Flush(), file.Sync(), file.Close())
	}
	return outfile.Blame(frameName(s.Output, number), err)
}

func (*stills) finish(string) error { return nil }

// keep also removes the frames that follow on from its last: an editor would take them for part of this film.
func (s *stills) keep(name string, frames int) (string, error) {
	for number := range frames {
		if err := s.folder.Keep(strconv.Itoa(number), frameName(name, number)); err != nil {
			return "", err
		}
	}
	for stale := frames; ; stale++ {
		if err := os.Remove(frameName(name, stale)); errors.Is(err, fs.ErrNotExist) {
			return fmt.Sprintf("%s to %s", frameName(name, 0), filepath.Base(frameName(name, frames-1))), nil
		} else if err != nil {
			return "", fmt.Errorf("a frame of an earlier recording is in the way: %w", err)
		}
	}
}

func (s *stills) discard() { s.folder.Discard() }

func writePNG(w io.Writer, picture *image.NRGBA) error { return png.Encode(w, picture) }
