package recorder

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"image"
	"io"
	"math"
	"strings"
	"sync"
)

// exrLines is how many lines ZIP compression takes together.
const exrLines = 16

// linearLight maps a level of sRGB to light, from 0 to 1.
var linearLight = sync.OnceValue(func() (light [256]float32) {
	for level := range light {
		v := float64(level) / 255
		if light[level] = float32(v / 12.92); v > 0.04045 {
			light[level] = float32(math.Pow((v+0.055)/1.055, 2.4))
		}
	}
	return light
})

// writeEXR writes half floats in linear light, with ZIP compression. Any alpha is multiplied in, as the format has it.
// With no chromaticities given, they are those of BT.709.
func writeEXR(w io.Writer, picture *image.NRGBA) error {
	le, size, channels := binary.LittleEndian, picture.Rect.Size(), "ABGR"
	if picture.Opaque() {
		channels = "BGR"
	}
	head, blocks := exrHeader(size, channels), []byte(nil)
	blocksAt := len(head) + 8*((size.Y+exrLines-1)/exrLines)
	var plain, shuffled []byte
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	for top := 0; top < size.Y; top += exrLines {
		plain = plain[:0]
		for y := top; y < min(top+exrLines, size.Y); y++ {
			plain = appendEXRLine(plain, picture.Pix[y*picture.Stride:][:4*size.X], channels)
		}
		shuffled = appendDifferences(shuffled[:0], plain)
		packed.Reset()
		packer.Reset(&packed)
		_, err := packer.Write(shuffled)
		if err := cmp.Or(err, packer.Close()); err != nil {
			return err
		}
		data := packed.Bytes()
		if len(data) >= len(plain) { // readers know a block that is not packed by its length
			data = plain
		}
		head = le.AppendUint64(head, uint64(blocksAt+len(blocks)))
		blocks = append(appendWords(blocks, top, len(data)), data...)
	}
	_, err := io.Copy(w, io.MultiReader(bytes.NewReader(head), bytes.NewReader(blocks)))
	return err
}

func exrHeader(size image.Point, channels string) []byte {
	const magic, version, halfFloat, zip, one = 20000630, 2, 1, 3, 0x3f800000
	var list []byte
	for _, name := range []byte(channels) {
		list = appendWords(append(list, name, 0), halfFloat, 0, 1, 1)
	}
	h, window := appendWords(nil, magic, version), appendWords(nil, 0, 0, size.X-1, size.Y-1)
	for _, a := range []struct {
		name, kind string
		value      []byte
	}{
		{"channels", "chlist", append(list, 0)},
		{"compression", "compression", []byte{zip}},
		{"dataWindow", "box2i", window},
		{"displayWindow", "box2i", window},
		{"lineOrder", "lineOrder", []byte{0}},
		{"pixelAspectRatio", "float", appendWords(nil, one)},
		{"screenWindowCenter", "v2f", appendWords(nil, 0, 0)},
		{"screenWindowWidth", "float", appendWords(nil, one)},
	} {
		h = append(appendWords(append(h, a.name+"\x00"+a.kind+"\x00"...), len(a.value)), a.value...)
	}
	return append(h, 0)
}

func appendWords(dst []byte, words ...int) []byte {
	for _, w := range words {
		dst = binary.LittleEndian.AppendUint32(dst, uint32(w))
	}
	return dst
}

// appendEXRLine appends a line of pixels, one channel after another.
func appendEXRLine(dst, pixels []byte, channels string) []byte {
	light := linearLight()
	for _, name := range channels {
		channel := strings.IndexRune("RGBA", name)
		for p := pixels; len(p) >= 4; p = p[4:] {
			v := float32(p[3]) / 255
			if name != 'A' {
				v *= light[p[channel]]
			}
			dst = binary.LittleEndian.AppendUint16(dst, half(v))
		}
	}
	return dst
}

// appendDifferences puts the low bytes before the high ones, each as a step from the one before.
func appendDifferences(dst, halves []byte) []byte {
	last := byte(128)
	for first := range 2 {
		for i := first; i < len(halves); i += 2 {
			dst, last = append(dst, halves[i]-last+128), halves[i]
		}
	}
	return dst
}

// half rounds a number from 0 to 1 to 16 bits.
func half(v float32) uint16 {
	if v < 0x1p-14 {
		return uint16(v*0x1p24 + 0.5)
	}
	return uint16((math.Float32bits(v) - (127-15)<<23 + 1<<12) >> 13)
}
