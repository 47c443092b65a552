package clip

import (
	"encoding/binary"
	"strings"
)

// skipLeadingTags passes ID3v2 tags, which some programs put before any kind of file.
func skipLeadingTags(data []byte) ([]byte, error) {
	const headerSize, footerFlag = 10, 0x10
	for holds(data, 0, "ID3") {
		if len(data) < headerSize {
			return nil, truncated("it ends inside its ID3 tag")
		}
		size := headerSize + id3Size(data[6:])
		if data[5]&footerFlag != 0 {
			size += headerSize
		}
		if size >= len(data) {
			return nil, truncated("it ends before the sound that should follow its ID3 tag")
		}
		data = data[size:]
	}
	return data, nil
}

// id3Size reads four bytes of seven bits.
func id3Size(b []byte) (size int) {
	for _, v := range b[:4] {
		size = size<<7 | int(v&0x7f)
	}
	return size
}

// dropTrailingTags removes ID3v1, APE and appended ID3v2 tags, in any order.
func dropTrailingTags(data []byte) []byte {
	const id3v1Size, apeFooterSize, id3v2FooterSize = 128, 32, 10
	for {
		end, size := len(data), 0
		switch {
		case holds(data, end-apeFooterSize, "APETAGEX"):
			footer := data[end-apeFooterSize:]
			size = int(binary.LittleEndian.Uint32(footer[12:]))
			if hasHeader := footer[23]&0x80 != 0; hasHeader {
				size += apeFooterSize
			}
		case holds(data, end-id3v2FooterSize, "3DI\x04"):
			size = id3Size(data[end-4:]) + 2*id3v2FooterSize
		case holds(data, end-id3v1Size, "TAG"):
			size = id3v1Size
		}
		if size <= 0 || size > end {
			return data
		}
		data = data[:end-size]
	}
}

// readComments returns the short comments of a Vorbis or FLAC file, as far as they are whole, by name in capitals.
func readComments(b []byte) map[string]string {
	const longest, most = 100, 1000
	next := func() (field []byte, ok bool) {
		if len(b) < 4 || int64(binary.LittleEndian.Uint32(b)) > int64(len(b)-4) {
			return nil, false
		}
		field = b[4:][:binary.LittleEndian.Uint32(b)]
		b = b[4+len(field):]
		return field, true
	}
	if _, ok := next(); !ok || len(b) < 4 { // the vendor's name
		return nil
	}
	count := min(binary.LittleEndian.Uint32(b), most)
	b = b[4:]
	comments := map[string]string{}
	for range count {
		if field, ok := next(); ok && len(field) <= longest {
			name, value, _ := strings.Cut(string(field), "=")
			comments[strings.ToUpper(name)] = strings.TrimSpace(value)
		}
	}
	return comments
}
