package recorder

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
)

// writeDPX writes big-endian RGB at 10 bits, in full range, tagged as BT.709. ffmpeg 5 would tag it as linear.
func writeDPX(w io.Writer, picture *image.NRGBA) error {
	const (
		generalHeader, industryHeader = 1664, 384
		dataAt                        = generalHeader + industryHeader
		rgb, bt709, depth             = 50, 6, 10
	)
	be, size := binary.BigEndian, picture.Rect.Size()
	h := make([]byte, dataAt)
	copy(h, "SDPX")
	copy(h[8:], "V2.0")
	// A number with every bit set is not given. These are the key to the cipher, the quantities of black and white,
	// the source's offsets and borders, and what film and television have to say.
	for _, unset := range [][2]int{{660, 664}, {788, 792}, {796, 800}, {1408, 1432}, {1620, 1628}, {1712, 1732}, {1920, 1972}} {
		copy(h[unset[0]:], bytes.Repeat([]byte{0xff}, unset[1]-unset[0]))
	}
	for at, value := range map[int]int{
		4: dataAt, 16: dataAt + 4*size.X*size.Y, 20: 1, 24: generalHeader, 28: industryHeader, // 1: not a repeat of the frame before
		772: size.X, 776: size.Y, 792: 1<<depth - 1, 808: dataAt,
		1628: 1, 1632: 1, // square pixels
	} {
		be.PutUint32(h[at:], uint32(value))
	}
	be.PutUint16(h[770:], 1) // image element
	copy(h[800:], []byte{rgb, bt709, bt709, depth})
	be.PutUint16(h[804:], 1) // a pixel to a word, padded at the low end
	_, err := w.Write(h)

	widen := func(v byte) uint32 { return (uint32(v)*1023 + 127) / 255 }
	row := make([]byte, 4*size.X)
	for y := 0; y < size.Y && err == nil; y++ {
		for x := range size.X {
			c := picture.NRGBAAt(x, y)
			be.PutUint32(row[4*x:], widen(c.R)<<22|widen(c.G)<<12|widen(c.B)<<2)
		}
		_, err = w.Write(row)
	}
	return err
}
