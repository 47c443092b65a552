package clip

import (
	"bytes"
	"crypto/md5"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/bits"
	"strconv"

	"github.com/mewkiz/flac/frame"
)

// flacFile is a FLAC file's STREAMINFO, and the frames that follow its metadata.
type flacFile struct {
	Info
	depth     int // bits in a sample
	blockSize int // of every frame but the last, if they are numbered
	signature [md5.Size]byte
	frames    []byte
}

// openFLAC reads the metadata itself, since the library allocates whatever a picture or a comment claims.
func openFLAC(data []byte) (stream, error) {
	const streamInfo, comment, streamInfoSize = 0, 4, 34
	var f flacFile
	var comments map[string]string
	f.frames = data[len("fLaC"):]
	for last := false; !last; {
		if len(f.frames) < 4 || len(f.frames)-4 < int(binary.BigEndian.Uint32(f.frames)&0xffffff) {
			return stream{}, truncated("it ends inside its FLAC headers")
		}
		kind, body := f.frames[0]&0x7f, f.frames[4:][:binary.BigEndian.Uint32(f.frames)&0xffffff]
		last, f.frames = f.frames[0]&0x80 != 0, f.frames[4+len(body):]
		switch {
		case kind == streamInfo && len(body) >= streamInfoSize:
			packed := binary.BigEndian.Uint64(body[10:])
			f.Info = Info{Format: "FLAC", Rate: int(packed >> 44), Channels: int(packed>>41&7) + 1, Frames: int64(packed & (1<<36 - 1))}
			f.depth, f.blockSize, f.signature = int(packed>>36&31)+1, int(binary.BigEndian.Uint16(body[2:])), [md5.Size]byte(body[18:])
		case kind == comment:
			comments = readComments(body)
		}
	}
	if f.Format == "" {
		return stream{}, corrupt("it has no STREAMINFO block")
	}
	if f.Frames == 0 && len(f.frames) > 0 {
		if f.Frames = f.measure(); f.Frames == 0 {
			return stream{}, truncated("it ends inside a FLAC frame")
		}
	}
	f.Loop = commentedLoop(comments, f.Rate)
	mask, _ := strconv.ParseUint(comments["WAVEFORMATEXTENSIBLE_CHANNEL_MASK"], 0, 32) // 0 if there is none
	return stream{f.Info, speakersOf(f.Channels, uint32(mask)), f.decode}, nil
}

// measure finds the length of a file that was written to a pipe, from its last frame. It gives 0 if that is not whole.
func (f *flacFile) measure() int64 {
	const longestFrame, mostTries = 8 * 5 << 16, 16
	tail := f.frames[max(0, len(f.frames)-longestFrame):]
	for at, tries := len(tail)-1, 0; at >= 0 && tries < mostTries; at-- {
		if flacHeaderSize(tail[at:]) == 0 {
			continue
		}
		tries++
		if last, rest, err := f.next(tail[at:]); err == nil && len(rest) == 0 {
			if last.HasFixedBlockSize {
				last.Num *= uint64(f.blockSize)
			}
			return int64(last.Num) + int64(last.BlockSize)
		}
	}
	return 0
}

func (f *flacFile) decode(into *gatherer) error {
	var block []float32
	var raw []byte
	digest, scale := md5.New(), float32(math.Ldexp(1, 1-f.depth))
	for rest := f.frames; into.missing() > 0; {
		next, after, err := f.next(rest)
		if at := length(int64(into.Frames()), f.Rate); errors.Is(err, io.ErrUnexpectedEOF) {
			return truncated("it holds %v of its %v", at, f.Length())
		} else if err != nil {
			return corrupt("its FLAC frame at %v is damaged", at)
		}
		block, raw, rest = block[:0], raw[:0], after
		for i := range int(next.BlockSize) {
			for _, channel := range next.Subframes {
				block = append(block, float32(channel.Samples[i])*scale)
				raw = binary.LittleEndian.AppendUint32(raw, uint32(channel.Samples[i]))
			}
		}
		into.add(block)
		if f.depth > 24 {
			digest.Write(raw)
		}
	}
	// The difference of two such channels can need more bits than the library has. Only the signature shows it.
	if f.depth > 24 && f.signature != [md5.Size]byte{} && f.signature != [md5.Size]byte(digest.Sum(nil)) {
		return unsupported("32-bit FLAC whose channels differ by more than full scale")
	}
	return nil
}

var errBadFrame = errors.New("bad frame")

// next decodes the frame at the start of data.
//
// The library refuses some depths and prints a note for some rates, so it is shown a header that leaves both to
// STREAMINFO. Its verdict on the frame's checksum is then void, and the real bytes are checked here.
func (f *flacFile) next(data []byte) (next *frame.Frame, rest []byte, err error) {
	const longestHeader = 16
	size := flacHeaderSize(data)
	if size == 0 {
		if len(data) < longestHeader {
			return nil, nil, io.ErrUnexpectedEOF
		}
		return nil, nil, errBadFrame
	}
	header, body := bytes.Clone(data[:size]), bytes.NewReader(data[size:])
	if header[2]&0x0f < 0x0c { // higher codes have bytes of their own further on
		header[2] &^= 0x0f
	}
	header[3] &^= 0x0e
	header[size-1] = crc8(header[:size-1])
	if next, err = frame.New(io.MultiReader(bytes.NewReader(header), body)); err != nil || next.Channels.Count() != f.Channels {
		return nil, nil, errBadFrame
	}
	next.BitsPerSample = uint8(f.depth)
	midSide := next.Channels == frame.ChannelsMidSide
	if midSide { // which the library would overflow at 32 bits
		next.Channels = frame.ChannelsLeftSide
	}
	if err := parseFrame(next); errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, nil, err
	}
	size = len(data) - body.Len()
	if crc16(data[:size]) != 0 || !whole(next) {
		return nil, nil, errBadFrame
	}
	if midSide {
		separate(next.Subframes[0].Samples, next.Subframes[1].Samples)
	}
	return next, data[size:], nil
}

func parseFrame(f *frame.Frame) (err error) {
	defer func() {
		if recover() != nil {
			err = errBadFrame
		}
	}()
	return f.Parse()
}

func whole(f *frame.Frame) bool {
	for _, channel := range f.Subframes {
		if channel == nil || len(channel.Samples) != int(f.BlockSize) {
			return false
		}
	}
	return f.BlockSize > 0
}

// separate turns mid and mid less side into left and right.
func separate(a, b []int32) {
	for i, mid := range a {
		side := mid - b[i]
		a[i] = mid + side>>1 + side&1
		b[i] = a[i] - side
	}
}

// flacHeaderSize returns the size of the frame header that b starts with, or 0 (RFC 9639, section 9.1).
func flacHeaderSize(b []byte) int {
	if len(b) < 6 || b[0] != 0xff || b[1]&0xfe != 0xf8 {
		return 0
	}
	size := 5 + max(1, bits.LeadingZeros8(^b[4])) // the number is coded as in UTF-8
	size += [16]int{6: 1, 7: 2}[b[2]>>4] + [16]int{12: 1, 13: 2, 14: 2}[b[2]&0x0f]
	if len(b) < size || crc8(b[:size]) != 0 {
		return 0
	}
	return size
}

func crc8(b []byte) (sum uint8) {
	for _, v := range b {
		sum ^= v
		for range 8 {
			sum = sum<<1 ^ sum>>7*0x07
		}
	}
	return sum
}

func crc16(b []byte) (sum uint16) {
	for _, v := range b {
		sum ^= uint16(v) << 8
		for range 8 {
			sum = sum<<1 ^ sum>>15*0x8005
		}
	}
	return sum
}
