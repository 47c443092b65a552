package recorder

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/v4preview/v4preview/internal/outfile"
)

// The files in a video's folder.
const pictureFile, paletteFile, filmFile = "picture", "palette", "film"

const (
	// anonymous leaves out all metadata, the versions of the tools included.
	anonymous = "-map_metadata -1 -fflags +bitexact -flags +bitexact"

	// ffmpeg would convert by BT.601 and not say so, and players would then shift the colours.
	toBT709 = "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp,format=%s,setsar=1," +
		"setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709" +
		" -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709"

	// An ordered dither stays still between frames, so that it neither crawls nor swells the file.
	dither = "dither=bayer:bayer_scale=4"
)

// video encodes through ffmpeg, in two runs. The first takes pictures as they are drawn. The second starts when their
// number is known: it copies them and adds the sound, or for a GIF puts them in the palette that the first has chosen.
type video struct {
	*plan
	abort   context.Context
	folder  outfile.Folder
	kill    context.CancelFunc
	pipe    io.WriteCloser
	stopped func() error // waits for the first run
}

func newVideo(abort context.Context, p *plan) (_ encoder, err error) {
	encoders := []string{p.codec.encoder}
	if p.hasTrack() {
		encoders = append(encoders, p.format.sound.encoder)
	}
	if err := needEncoders(abort, encoders...); err != nil {
		return nil, err
	}
	v := &video{plan: p, abort: abort}
	if v.folder, err = outfile.CreateFolder(p.Output); err != nil {
		return nil, err
	}
	if err := v.start(); err != nil {
		v.folder.Discard()
		return nil, v.blame(err)
	}
	return v, nil
}

// start tries one blank picture, since only the encoder knows all that it will refuse, and then begins in earnest.
func (v *video) start() (err error) {
	trial := newFFmpeg(v.abort, v.folder.Path, v.firstRun())
	trial.Stdin = bytes.NewReader(newPicture(v.Size).Pix)
	if err := trial.run(); err != nil {
		return err
	}
	running, kill := context.WithCancel(v.abort)
	f := newFFmpeg(running, v.folder.Path, v.firstRun())
	v.kill, v.stopped = kill, sync.OnceValue(func() error { return f.explain(f.Wait()) })
	if v.pipe, err = f.StdinPipe(); err != nil {
		return err
	}
	if err = f.Start(); err == nil {
		giveWay(f.Process.Pid)
	}
	return f.explain(err)
}

func (v *video) firstRun() string {
	input := fmt.Sprintf("-f rawvideo -pixel_format rgba -video_size %v -framerate %v -i pipe:0 ", v.Size, v.Rate)
	c, choose := v.codec, fmt.Sprint("palettegen=max_colors=", cmp.Or(v.Colors, 256))
	switch {
	case c == gif && v.Palette == "frame":
		return input + "-vf split[a][b];[a]" + choose + ":stats_mode=single[p];[b][p]paletteuse=new=1:" + dither + " -f gif " + pictureFile
	case c == gif:
		// In one run, ffmpeg would hold every frame in memory until it had the palette. Here they wait on the disk, without loss.
		return input + "-c:v ffv1 -pix_fmt bgr0 -f nut " + pictureFile + " -vf " + choose + " -c:v png -f image2pipe " + paletteFile
	}
	pixels, options := c.pixels, c.options+" "+c.careful
	if v.HUDOnly {
		pixels = c.clearPixels
	}
	if v.Draft {
		options = c.options + " " + c.hasty
	}
	if c.crf != 0 {
		options += fmt.Sprint(" -crf ", cmp.Or(v.CRF, c.crf))
	}
	return input + fmt.Sprintf("-vf "+toBT709+" -c:v %s %s %s -f %s %s", pixels, c.encoder, options, anonymous, v.format.muxer, pictureFile)
}

// secondRun returns "" if the first has made the whole film.
func (v *video) secondRun(sound string) string {
	switch {
	case v.codec == gif && v.Palette != "frame":
		return fmt.Sprintf("-i %s -i %s -lavfi paletteuse=diff_mode=rectangle:%s -f gif %s", pictureFile, paletteFile, dither, filmFile)
	case sound != "":
		// The tape lies beside the folder, under a name that outfile chose.
		return fmt.Sprintf("-i %s -f wav -i ../%s -map 0:v -map 1:a -c:v copy -c:a %s %s %s -f %s %s",
			pictureFile, filepath.Base(sound), v.format.sound.encoder, v.format.sound.options, anonymous, v.format.muxer, filmFile)
	}
	return ""
}

func (v *video) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", v.Output, err)
}

func (*video) writers() int { return 1 }

func (v *video) write(_ int, picture *image.NRGBA) error {
	if _, err := v.pipe.Write(picture.Pix); err != nil {
		return v.blame(cmp.Or(v.stopped(), fmt.Errorf("ffmpeg stopped early: %w", err)))
	}
	return nil
}

func (v *video) finish(sound string) error {
	v.pipe.Close()
	if err := v.stopped(); err != nil {
		return v.blame(err)
	}
	if line := v.secondRun(sound); line != "" {
		return v.blame(newFFmpeg(v.abort, v.folder.Path, line).run())
	}
	return v.blame(os.Rename(v.folder.File(pictureFile), v.folder.File(filmFile)))
}

func (v *video) keep(name string, _ int) (string, error) { return name, v.folder.Keep(filmFile, name) }

func (v *video) discard() {
	v.kill()
	v.pipe.Close()
	_ = v.stopped() // it has been reported, or is of our own making
	v.folder.Discard()
}
