// Package artfile reads and checks a team's own pictures and fonts. It needs no display.
package artfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/memo"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Use is what a picture is for, and the limits that go with it.
type Use struct {
	noun, formats string
	megabytes     int64
	width, height int
}

// Icon is the Use of an icon's file.
func Icon() Use { return Use{"an icon", "PNG", 16, 2048, 2048} }

// Backdrop is the Use of a screenshot.
func Backdrop() Use { return Use{"a backdrop", "PNG or JPEG", 64, 7680, 4320} }

// Thumbnail is the Use of a cell's picture.
func Thumbnail() Use { return Use{"a thumbnail", "PNG or JPEG", 16, 3840, 2160} }

// Decode reads a picture that is to be drawn at once.
func Decode(file *yamldoc.File, use Use) (image.Image, error) {
	_, decoded, err := new(Shelf).readPicture(file, use, nil)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s as %s: %w", file.Name, use.noun, err)
	}
	return decoded, nil
}

// mostMegapixels bounds the time that checking all of a scene's pictures can take.
const mostMegapixels = 150

// Picture is a file that is known to decode. It stays compressed until it is drawn, and never changes.
type Picture struct {
	Size   image.Point
	data   []byte
	decode func(io.Reader) (image.Image, error)
}

// Pixels decodes the picture, premultiplied.
func (p *Picture) Pixels() *image.RGBA {
	pixels := image.NewRGBA(image.Rectangle{Max: p.Size})
	if decoded, err := p.decode(bytes.NewReader(p.data)); err == nil { // Shelf.Picture saw to that
		draw.Draw(pixels, pixels.Rect, decoded, decoded.Bounds().Min, draw.Src)
	}
	return pixels
}

// Shelf reads each of a scene's files once, however many entries name it. The zero Shelf is empty.
type Shelf struct {
	pictures map[[2]string]*Picture // by use and name
	fonts    map[string]*Font
	pixels   int
}

// Picture reads a picture, or reports what is wrong with it and returns nil. So it does for the zero Path, in silence.
func (s *Shelf) Picture(d *yamldoc.Decoder, path yamldoc.Path, use Use) *Picture {
	if path.File == nil {
		return nil
	}
	key := [2]string{use.noun, path.File.Name}
	if p := s.pictures[key]; p != nil {
		return p
	}
	p, _, err := s.readPicture(path.File, use, d.Memo)
	if err != nil {
		d.Typof(path.Pos, "cannot use %s as %s: %v", path.File.Name, use.noun, err)
		return nil
	}
	if s.pictures == nil {
		s.pictures = map[[2]string]*Picture{}
	}
	s.pictures[key] = p
	return p
}

// readPicture also returns the pixels, unless it found the picture in a Memo.
func (s *Shelf) readPicture(file *yamldoc.File, use Use, known *memo.Memo) (*Picture, image.Image, error) {
	data, err := file.Read(use.megabytes)
	if err != nil {
		return nil, nil, err
	}
	format := formatOf(data)
	if !slices.Contains(strings.Split(use.formats, " or "), format) {
		return nil, nil, wrongFormat(data, use.formats)
	}
	p, header := &Picture{data: data, decode: png.Decode}, png.DecodeConfig
	if format == "JPEG" {
		p.decode, header = jpeg.Decode, jpeg.DecodeConfig
	}
	config, err := header(bytes.NewReader(data))
	p.Size = image.Pt(config.Width, config.Height)
	switch {
	case err != nil:
		return nil, nil, damaged(format, err)
	case p.Size.X > use.width || p.Size.Y > use.height:
		return nil, nil, fmt.Errorf("it is %dx%d pixels; the limit is %dx%d", p.Size.X, p.Size.Y, use.width, use.height)
	case p.Size.X*p.Size.Y == 0:
		return nil, nil, errors.New("it has no pixels")
	}
	if s.pixels += p.Size.X * p.Size.Y; s.pixels > mostMegapixels*1e6 {
		return nil, nil, fmt.Errorf("with it the scene's pictures pass the limit of %d million pixels in all", mostMegapixels)
	}
	type checked struct{ yamldoc.Digest }
	key := checked{yamldoc.DigestOf(data)}
	if same, found := memo.Find[*Picture](known, key); found {
		return same, nil, nil
	}
	decoded, err := p.decode(bytes.NewReader(data))
	if err != nil {
		return nil, nil, damaged(format, err)
	}
	memo.Keep(known, key, p)
	return p, decoded, nil
}
