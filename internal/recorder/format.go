package recorder

import (
	"errors"
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// format is a kind of file.
type format struct {
	extension string
	codecs    []*codec // that it can hold, the usual one first
	muxer     string   // ffmpeg's name for it, and the muxer's options
	sound     *track
}

// track is how a format holds sound: ffmpeg's encoder, and its options.
type track struct{ encoder, options string }

// codec is a way to store frames: as stills, or through one of ffmpeg's encoders.
type codec struct {
	id, title string
	still     func(io.Writer, *image.NRGBA) error

	encoder        string
	options        string
	careful, hasty string // further options, for a finished film or a draft
	pixels         string // ffmpeg's pixel format
	clearPixels    string // the same with alpha, if it has any
	crf            int    // the default, if it takes one

	even               bool // colour is stored at half size, and the encoder cannot crop
	smallest           int  // pixels each way
	usualRate, fastest int64
}

// centred says where ffmpeg takes its colour samples, which is not where players of these codecs would assume.
const centred = "-chroma_sample_location center"

var (
	h264 = &codec{
		id: "h264", title: "H.264", encoder: "libx264", pixels: "yuv420p", crf: 16, even: true,
		options: centred, careful: "-preset medium", hasty: "-preset veryfast",
	}
	h265 = &codec{
		id: "h265", title: "H.265", encoder: "libx265", pixels: "yuv420p", crf: 18, even: true, smallest: 16,
		options: centred + " -tag:v hvc1 -x265-params log-level=error:info=0", careful: "-preset medium", hasty: "-preset veryfast",
	}
	av1 = &codec{
		id: "av1", title: "AV1", encoder: "libsvtav1", pixels: "yuv420p", crf: 22, even: true, smallest: 64,
		careful: "-preset 7", hasty: "-preset 11",
	}
	vp9 = &codec{
		id: "vp9", title: "VP9", encoder: "libvpx-vp9", pixels: "yuv420p", clearPixels: "yuva420p", crf: 20,
		options: "-b:v 0 -row-mt 1", careful: "-cpu-used 3", hasty: "-deadline realtime -cpu-used 8",
	}
	prores = &codec{
		id: "prores", title: "ProRes 4444", encoder: "prores_ks", pixels: "yuv444p10le", clearPixels: "yuva444p10le",
		options: "-profile:v 4444",
	}
	// A GIF counts in hundredths of a second, and browsers slow down a frame that lasts only one.
	gif = &codec{id: "gif", title: "GIF", encoder: "gif", usualRate: 20, fastest: 50}

	pngStills = &codec{id: "png", title: "PNG", still: writePNG, clearPixels: "rgba"}
	exrStills = &codec{id: "exr", title: "EXR", still: writeEXR, clearPixels: "rgba"}
	dpxStills = &codec{id: "dpx", title: "DPX", still: writeDPX}
)

// The index goes first, so that a download plays at once. Lengths count samples, where by default they are rounded to milliseconds.
const quickTime = " -movflags +faststart+write_colr -movie_timescale 48000"

var formats = []*format{
	{".mp4", []*codec{h264, h265, av1}, "mp4" + quickTime, &track{"aac", "-b:a 256k -aac_coder fast"}},
	{".mov", []*codec{prores, h264, h265}, "mov" + quickTime, &track{"pcm_s24le", ""}},
	{".webm", []*codec{vp9, av1}, "webm", &track{"libopus", "-b:a 192k"}},
	{".gif", []*codec{gif}, "gif", nil},
	{".png", []*codec{pngStills}, "", nil},
	{".exr", []*codec{exrStills}, "", nil},
	{".dpx", []*codec{dpxStills}, "", nil},
	{".wav", nil, "", nil},
}

// Extensions lists those that can be recorded to, without their dots.
func Extensions() (all []string) {
	for _, f := range formats {
		all = append(all, f.extension[1:])
	}
	return all
}

// extensions lists the formats that have a quality, for a message.
func extensions(have func(*format) bool) string {
	var list []string
	for _, f := range formats {
		if have(f) {
			list = append(list, f.extension)
		}
	}
	return yamldoc.Alternatives(list)
}

func formatOf(output string) (*format, error) {
	if i := slices.IndexFunc(formats, func(f *format) bool { return f.extension == extension(output) }); i >= 0 {
		return formats[i], nil
	}
	return nil, fmt.Errorf("cannot record to %q: name a file ending in %s", output, extensions(func(*format) bool { return true }))
}

func (f *format) codec(id string) *codec {
	if i := slices.IndexFunc(f.codecs, func(c *codec) bool { return c.id == id }); i >= 0 {
		return f.codecs[i]
	}
	return nil
}

// choose returns the codec that a profile asks for, else the format's usual one, which for sound is nil.
func (f *format) choose(p *profile.Profile) (*codec, error) {
	switch {
	case p.Codec == "" && f.codecs == nil:
		return nil, nil
	case p.Codec == "":
		return f.codecs[0], nil
	case f.codec(p.Codec) != nil:
		return f.codec(p.Codec), nil
	}
	fix := "name a file ending in " + extensions(func(f *format) bool { return f.codec(p.Codec) != nil })
	if f.codecs != nil {
		var ids []string
		for _, c := range f.codecs {
			ids = append(ids, c.id)
		}
		fix += ", or give --codec " + yamldoc.Alternatives(ids)
	}
	return nil, fmt.Errorf("a %s file cannot hold the codec %s; %s", f.extension, p.Codec, fix)
}

// check lists all that a profile asks and the codec cannot do.
func (c *codec) check(p *profile.Profile) error {
	var faults []error
	if even := (profile.Size{X: p.Size.X + p.Size.X%2, Y: p.Size.Y + p.Size.Y%2}); c.even && even != p.Size {
		faults = append(faults, fmt.Errorf("%s needs an even width and height, not %v; use %v, or record to .mov, .webm or frames", c.title, p.Size, even))
	}
	if min(p.Size.X, p.Size.Y) < c.smallest {
		faults = append(faults, fmt.Errorf("%s needs at least %d pixels each way, not %v", c.title, c.smallest, p.Size))
	}
	if c.fastest > 0 && p.Rate.PerSecond() > float64(c.fastest) {
		faults = append(faults, fmt.Errorf("%s plays at most %d frames a second, not %v", c.title, c.fastest, p.Rate))
	}
	if p.HUDOnly && c.clearPixels == "" {
		alpha := extensions(func(f *format) bool { return f.codecs != nil && f.codecs[0].clearPixels != "" })
		faults = append(faults, fmt.Errorf("--hud-only needs transparency, which %s does not have here; record to %s, in its usual codec", c.title, alpha))
	}
	return errors.Join(faults...)
}
