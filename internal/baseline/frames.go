package baseline

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"regexp"
	"slices"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// frame is what a manifest says of a moment's pictures.
type frame struct {
	Name   string  `json:"at"`
	Things []thing `json:"hud,omitempty"`
}

var plainTime = regexp.MustCompile(`^[0-9]{1,5}\.[0-9]{1,5}s$`)

// files names those of a frame: the whole picture, and what is drawn over the world, alone. They never lead out of the folder.
func (f *frame) files() [2]string {
	name := f.Name
	if !plainTime.MatchString(name) {
		name = distinct(name)
	}
	return [2]string{"at-" + name + ".png", "hud-" + name + ".png"}
}

func frameNamed(all []frame, name string) *frame {
	if i := slices.IndexFunc(all, func(f frame) bool { return f.Name == name }); i >= 0 {
		return &all[i]
	}
	return nil
}

// still is a frame with its pictures.
type still struct {
	frame
	whole, hud *image.NRGBA

	// These are only for one that has just been drawn.
	items sighting.Items
	shown presentation.Frame
	grain int // the side of one of the world's pixels
}

func shoot(s *suite.Subject, show *presentation.Show, m moment) (_ *still, err error) {
	show.Seek(m.at)
	st := &still{frame: frame{Name: m.name}, whole: darkroom.NewPicture(s.Size), hud: darkroom.NewPicture(s.Size), shown: show.Frame(), grain: 1}
	if st.items, err = s.Camera.Inspect(st.whole, st.shown, render.Options{HideHUD: s.NoHUD}); err != nil {
		return nil, err
	}
	st.Things = thingsOf(st.items)
	scenes := []*presentation.Scene{s.Scene}
	for _, c := range st.shown.Clips() {
		scenes = append(scenes, c.Scene)
	}
	for _, scene := range scenes {
		if look := scene.Art.Looks.Get(scene.Cell.Look); look != nil && look.Pixels > 0 {
			st.grain = max(st.grain, (s.Size.Y+look.Pixels/2)/look.Pixels)
		}
	}
	return st, s.Camera.Shoot(st.hud, st.shown, render.Options{HideHUD: s.NoHUD, HUDOnly: true})
}

func (p place) readStill(f *frame, size image.Point) (st *still, err error) {
	st = &still{frame: *f}
	if st.whole, err = p.readPicture(f.files()[0], size); err == nil {
		st.hud, err = p.readPicture(f.files()[1], size)
	}
	return st, err
}

func (p place) readPicture(name string, size image.Point) (*image.NRGBA, error) {
	data, err := p.read(name)
	if err != nil {
		return nil, err
	}
	if c, err := png.DecodeConfig(bytes.NewReader(data)); err == nil && image.Pt(c.Width, c.Height) != size {
		return nil, damaged(p.file(name), fmt.Sprintf("it is %dx%d, and should be %dx%d", c.Width, c.Height, size.X, size.Y))
	}
	stored, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(p.file(name), "it is not a whole PNG picture")
	}
	picture := darkroom.NewPicture(size)
	draw.Draw(picture, picture.Rect, stored, image.Point{}, draw.Src)
	return picture, nil
}

// frames writes the pictures of some moments. It keeps any that would pass, so that another GPU's noise changes no file.
func (w *writer) frames(ctx context.Context, s *suite.Subject, moments []moment, kept []frame) (all []frame, _ error) {
	show := presentation.NewShow(s.Scene)
	for _, m := range moments {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		now, err := shoot(s, show, m)
		if err != nil {
			return nil, err
		}
		if f := frameNamed(kept, m.name); f != nil {
			if then, err := w.readStill(f, s.Size); err == nil && resemble(then, now) {
				all = append(all, *f)
				continue
			}
		}
		for i, picture := range [...]*image.NRGBA{now.whole, now.hud} {
			var data bytes.Buffer
			if err := png.Encode(&data, picture); err != nil {
				return nil, err
			}
			w.write(now.files()[i], data.Bytes())
		}
		all = append(all, now.frame)
	}
	return all, w.err
}

// removeFrames deletes the pictures that an earlier manifest named, and nothing else.
func (w *writer) removeFrames(earlier, chosen []frame) {
	for _, f := range earlier {
		for _, name := range f.files() {
			if w.err != nil || frameNamed(chosen, f.Name) != nil {
				break
			}
			if err := os.Remove(w.file(name)); !os.IsNotExist(err) {
				w.changed, w.err = w.changed+1, outfile.Blame(w.file(name), err)
			}
		}
	}
}
