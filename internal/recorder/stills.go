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
	"regexp"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/outfile"
)

// stills stores each picture as a numbered file.
type stills struct {
	*plan
	folder outfile.Folder
}

// counter is where a file's name asks for the frame's number, as %04d does.
var counter = regexp.MustCompile(`%0[1-9]d`)

// aroundCounter splits a path at the first counter in its last part. The middle is "" if there is none.
func aroundCounter(path string) (before, format, after string) {
	folder, name := filepath.Split(path)
	if at := counter.FindStringIndex(name); at != nil {
		return folder + name[:at[0]], name[at[0]:at[1]], name[at[1]:]
	}
	return path, "", ""
}

// frameName puts the number in place of the output's counter, or else returns NAME.000012.EXT.
func frameName(output string, number int) string {
	if before, format, after := aroundCounter(output); format != "" {
		return before + fmt.Sprintf(format, number) + after
	}
	return outfile.Sibling(output, fmt.Sprintf(".%06d%s", number, filepath.Ext(output)))
}

// besideFrames names a file that goes with numbered frames: pier.wav for pier_%04d.png, and frames.wav for %04d.png.
func besideFrames(output, extension string) string {
	before, format, after := aroundCounter(output)
	if format == "" {
		return outfile.Sibling(output, extension)
	}
	const joints = "._- "
	folder, name := filepath.Split(before)
	name = strings.Trim(strings.TrimRight(name, joints)+outfile.Sibling(after, ""), joints)
	return folder + cmp.Or(name, "frames") + extension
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
			if frames == 1 {
				return frameName(name, 0), nil
			}
			return fmt.Sprintf("%s to %s", frameName(name, 0), filepath.Base(frameName(name, frames-1))), nil
		} else if err != nil {
			return "", fmt.Errorf("a frame of an earlier recording is in the way: %w", err)
		}
	}
}

func (s *stills) discard() { s.folder.Discard() }

func writePNG(w io.Writer, picture *image.NRGBA) error { return png.Encode(w, picture) }
