package library

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/artfile"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// leastWidth is how many pixels of a thumbnail are kept across while it is not shown.
const leastWidth = 480

type thumbnail struct {
	photo *ink.Photo // nil until it is decoded, or if it cannot be
	width float32    // in pixels, that it has been decoded for or is being; 0 if it is not shown
	bad   bool
}

// Photo returns a cell's thumbnail, to be drawn so many pixels wide. It is nil, or smaller than that, until it is decoded,
// and nil for a cell with none that can be.
func (l *Library) Photo(h Host, c *engine.Cell, width float32) *ink.Photo {
	file := c.Thumbnail.File
	if file == nil {
		return nil
	}
	if l.photos == nil {
		l.photos = map[string]*thumbnail{}
	}
	t := cmp.Or(l.photos[file.Name], &thumbnail{})
	if l.photos[file.Name] = t; width <= t.width || t.bad {
		return t.photo
	}
	for t.width = leastWidth; t.width < width; { // so that it is seldom decoded while the window is dragged larger
		t.width *= 2
	}
	asked, again := t.width, t.photo != nil
	go func() {
		if again { // a smaller copy stands in, so there is no hurry; each takes 17 MB while it is decoded
			l.turn.Lock()
			defer l.turn.Unlock()
		}
		picture, err := artfile.Decode(file, artfile.Thumbnail())
		var decoded *ink.Photo
		if err == nil {
			decoded = ink.NewPhoto(picture).Shrunk(asked)
		}
		h.Post(func() {
			switch {
			case err == nil && (t.width <= asked || t.photo == nil): // or else a larger one has been asked for since
				t.keep(decoded)
			case err != nil && !t.bad:
				t.bad = true
				h.Warn(yamldoc.Error{Pos: c.Thumbnail.Pos, Message: err.Error()}.Error())
			}
		})
	}()
	return t.photo
}

// HasPhoto reports whether a cell's thumbnail is decoded, and has not been shrunk since.
func (l *Library) HasPhoto(c *engine.Cell) bool {
	t := l.thumbnailOf(c)
	return t != nil && t.width > 0 && t.photo != nil
}

func (l *Library) thumbnailOf(c *engine.Cell) *thumbnail {
	if c == nil || c.Thumbnail.File == nil {
		return nil
	}
	return l.photos[c.Thumbnail.File.Name]
}

// Shrink keeps only a small copy of each thumbnail, to stand in while it is decoded again. It spares one cell's, unless that is nil.
func (l *Library) Shrink(spared *engine.Cell) {
	for _, t := range l.photos {
		if t.width > 0 && t != l.thumbnailOf(spared) {
			if t.width = 0; t.photo != nil {
				t.keep(t.photo)
			}
		}
	}
}

// keep holds as much of a photo as is now wanted.
func (t *thumbnail) keep(photo *ink.Photo) { t.photo = photo.Shrunk(max(t.width, leastWidth)) }
