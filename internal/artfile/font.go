package artfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"github.com/v4preview/v4preview/internal/memo"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const fontMegabytes = 32

// Font is a parsed font with outlines. Goroutines may share it.
type Font = font.Font

// Font reads a font, or reports what is wrong with it and returns nil. So it does for the zero Path, in silence.
func (s *Shelf) Font(d *yamldoc.Decoder, path yamldoc.Path) *Font {
	if path.File == nil {
		return nil
	}
	if f := s.fonts[path.File.Name]; f != nil {
		return f
	}
	data, err := path.File.Read(fontMegabytes)
	var f *Font
	if err == nil {
		type parsed struct{ yamldoc.Digest }
		key := parsed{yamldoc.DigestOf(data)}
		if f, _ = memo.Find[*Font](d.Memo, key); f == nil {
			f, err = ParseFont(data)
			memo.Keep(d.Memo, key, f)
		}
	}
	if err != nil {
		d.Typof(path.Pos, "cannot use %s as a font: %v", path.File.Name, err)
		return nil
	}
	if s.fonts == nil {
		s.fonts = map[string]*Font{}
	}
	s.fonts[path.File.Name] = f
	return f
}

// ParseFont reads a TTF or OTF file.
func ParseFont(data []byte) (*Font, error) {
	format := formatOf(data)
	if format != "TTF" && format != "OTF" {
		return nil, wrongFormat(data, "TTF or OTF")
	}
	if err := checkTables(data); err != nil {
		return nil, damaged(format, err)
	}
	loader, err := opentype.NewLoader(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(format, err)
	}
	if !slices.ContainsFunc([]string{"glyf", "CFF ", "CFF2"}, func(t string) bool { return loader.HasTable(opentype.MustNewTag(t)) }) {
		return nil, errors.New("it has no outlines; fonts of bitmaps alone are not drawn")
	}
	f, err := font.NewFont(loader)
	if err != nil {
		return nil, damaged(format, errors.New("a table that every font needs cannot be read"))
	}
	face := font.NewFace(f)
	const mostTries = 1 << 16 // a damaged table can list billions of characters
	for glyphs, tries := f.Cmap.Iter(), 0; tries < mostTries && glyphs.Next(); tries++ {
		_, id := glyphs.Char()
		if outline, ok := face.GlyphDataOutline(id); ok && len(outline.Segments) > 0 {
			return f, nil
		}
	}
	return nil, damaged(format, errors.New("none of its outlines can be read"))
}

// checkTables makes sure that the file holds all that its directory lists. The parser allocates whatever
// length is claimed, and passes over a table that is missing.
func checkTables(data []byte) error {
	const header, entry = 12, 16
	if len(data) < header {
		return io.ErrUnexpectedEOF
	}
	for i := range int(binary.BigEndian.Uint16(data[4:])) {
		at := header + i*entry
		if at+entry > len(data) || int64(binary.BigEndian.Uint32(data[at+8:]))+int64(binary.BigEndian.Uint32(data[at+12:])) > int64(len(data)) {
			return io.ErrUnexpectedEOF
		}
	}
	return nil
}
