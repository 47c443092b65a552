package artfile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/latin-modern/lmromandemi10regular"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

func chunk(kind string, body []byte) []byte {
	tagged := append([]byte(kind), body...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), tagged...), crc32.ChecksumIEEE(tagged))
}

// The colour types of a PNG.
const (
	grey      = 0
	rgb       = 2
	indexed   = 3
	greyAlpha = 4
	rgba      = 6
)

func header(width, height int, depth, kind, interlace byte) []byte {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	return append([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", append(size, depth, kind, 0, 0, interlace))...)
}

const side = 9

func lit(x, y int) bool { return (x+2*y)%3 == 0 }

// savePNG writes white dots on transparent black, in a way that image/png cannot: at any depth, interlaced,
// with a colour key, and with the chunks that editors add.
func savePNG(depth, kind, interlace byte) []byte {
	passes := [][4]int{{0, 0, 1, 1}}
	if interlace == 1 {
		passes = [][4]int{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}
	}
	pixelBits := int(depth) * map[byte]int{grey: 1, rgb: 3, indexed: 1, greyAlpha: 2, rgba: 4}[kind]
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	for _, p := range passes {
		for y := p[1]; y < side; y += p[3] {
			row, bit := make([]byte, 1+side*8), 8
			for x := p[0]; x < side; x += p[2] {
				for end := bit + pixelBits; bit < end; bit++ {
					if lit(x, y) && (kind != indexed || bit == end-1) {
						row[bit/8] |= 0x80 >> (bit % 8)
					}
				}
			}
			_, _ = z.Write(row[:(bit+7)/8])
		}
	}
	_ = z.Close()
	key := map[byte][]byte{
		grey: chunk("tRNS", make([]byte, 2)), rgb: chunk("tRNS", make([]byte, 6)),
		indexed: append(chunk("PLTE", []byte{0, 0, 0, 255, 255, 255}), chunk("tRNS", []byte{0})...),
	}[kind]
	data := packed.Bytes()
	return slices.Concat(header(side, side, depth, kind, interlace), chunk("gAMA", []byte{0, 0, 0xb1, 0x8f}), key,
		chunk("pHYs", make([]byte, 9)), chunk("IDAT", data[:5]), chunk("IDAT", data[5:]), chunk("tEXt", []byte("Software\x00an editor")), chunk("IEND", nil))
}

func pathOf(t *testing.T, data []byte) yamldoc.Path {
	t.Helper()
	name := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(name, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return yamldoc.Path{File: yamldoc.OnDisk(name)}
}

func TestEveryKindOfPNGGivesTheSamePixels(t *testing.T) {
	for kind, depths := range map[byte][]byte{grey: {1, 2, 4, 8, 16}, rgb: {8, 16}, indexed: {1, 2, 4, 8}, greyAlpha: {8, 16}, rgba: {8, 16}} {
		for _, depth := range depths {
			for interlace := range byte(2) {
				var d yamldoc.Decoder
				name := fmt.Sprintf("type %d, depth %d, interlace %d", kind, depth, interlace)
				p := new(Shelf).Picture(&d, pathOf(t, savePNG(depth, kind, interlace)), Icon())
				if p == nil {
					t.Fatalf("%s: %v", name, d.Err())
				}
				pixels := p.Pixels()
				for i := range side * side {
					want := map[bool]color.RGBA{true: {255, 255, 255, 255}}[lit(i%side, i/side)]
					if got := pixels.RGBAAt(i%side, i/side); got != want {
						t.Fatalf("%s: pixel %d is %v, want %v", name, i, got, want)
					}
				}
			}
		}
	}
}

func TestBadPictures(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 64, 64)), nil); err != nil {
		t.Fatal(err)
	}
	good := savePNG(8, rgba, 0)
	flipped := slices.Clone(good)
	flipped[len(good)-70] ^= 0x55
	for _, c := range []struct {
		use  Use
		data []byte
		want string
	}{
		{Icon(), nil, "as an icon: it is empty"},
		{Icon(), []byte("hello"), "it is not a PNG file"},
		{Icon(), photo.Bytes(), "its format is JPEG; save it as PNG"},
		{Icon(), []byte("<svg xmlns="), "its format is SVG"},
		{Icon(), []byte("version https://git-lfs.github.com/spec/v1\n"), "git lfs pull"},
		{Icon(), good[:20], "damaged (it is cut short)"},
		{Icon(), good[:len(good)-12], "damaged (it is cut short)"},
		{Icon(), flipped, "this PNG file is damaged"},
		{Icon(), header(2049, 1, 8, rgba, 0), "it is 2049x1 pixels; the limit is 2048x2048"},
		{Icon(), make([]byte, 16<<20+1), "the limit is 16 MB"},
		{Backdrop(), header(100000, 100000, 16, rgba, 0), "the limit is 7680x4320"}, // 80 GB, were it decoded
		{Backdrop(), []byte("RIFF0000WEBPVP8 "), "its format is WebP; save it as PNG or JPEG"},
		{Backdrop(), photo.Bytes()[:photo.Len()-30], "this JPEG file is damaged"},
	} {
		var d yamldoc.Decoder
		if p := new(Shelf).Picture(&d, pathOf(t, c.data), c.use); p != nil || !strings.Contains(d.Err().Error(), c.want) {
			t.Errorf("got %v, want %s", d.Err(), c.want)
		}
	}
}

func TestPicturesShareABudgetAndCountOnce(t *testing.T) {
	var d yamldoc.Decoder
	shelf, path := Shelf{pixels: mostMegapixels*1e6 - side*side}, pathOf(t, savePNG(8, rgb, 0))
	if first := shelf.Picture(&d, path, Icon()); first == nil || shelf.Picture(&d, path, Icon()) != first {
		t.Fatalf("the last picture that fits was refused, or read twice: %v", d.Err())
	}
	if shelf.Picture(&d, pathOf(t, savePNG(8, rgb, 0)), Icon()) != nil || !strings.Contains(d.Err().Error(), "150 million pixels") {
		t.Errorf("one more gave %v", d.Err())
	}
}

func TestFonts(t *testing.T) {
	ttf, otf := goregular.TTF, lmromandemi10regular.TTF
	renamed := func(font []byte, table string) []byte { return bytes.Replace(font, []byte(table), []byte("zzzz"), 1) }
	hollow := slices.Clone(otf)
	clear(hollow[binary.BigEndian.Uint32(otf[bytes.Index(otf, []byte("CFF "))+8:]):][:2000])
	for _, c := range []struct {
		data []byte
		want string
	}{
		{ttf, ""}, {otf, ""},
		{[]byte("wOF2...."), "its format is WOFF2; save it as TTF or OTF"},
		{[]byte("ttcf...."), "its format is TTC"},
		{savePNG(8, rgb, 0), "its format is PNG"},
		{ttf[:8], "cut short"}, {ttf[:100], "cut short"}, {otf[:len(otf)/2], "this OTF file is damaged (it is cut short)"},
		{renamed(ttf, "cmap"), "a table that every font needs"},
		{renamed(ttf, "glyf"), "it has no outlines"},
		{hollow, "none of its outlines can be read"},
	} {
		var d yamldoc.Decoder
		f := new(Shelf).Font(&d, pathOf(t, c.data))
		if (f != nil) != (c.want == "") || f == nil && !strings.Contains(d.Err().Error(), c.want) {
			t.Errorf("got %v, want %q", d.Err(), c.want)
		}
	}
}
