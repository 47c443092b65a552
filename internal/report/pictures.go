package report

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"image"
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"

	"github.com/v4preview/v4preview/internal/finding"
)

// The longer sides of pictures on the page, in pixels.
const (
	passingStill = 240
	failingStill = 400
	wholeSide    = 800
	cropSide     = 320
)

// picture is an image that the page holds.
type picture struct {
	Source        template.URL // made here, of nothing that a user wrote
	Width, Height int
}

// evidence is a Finding's pictures.
type evidence struct {
	Exhibits []exhibit
	Outline  *outline // of its Region; nil if that is all
}

// exhibit is one of them, with its Region enlarged unless that is large already.
type exhibit struct {
	Label string
	Whole picture
	Crop  *picture
}

// outline is a part of a picture, in hundredths.
type outline struct{ Left, Top, Width, Height float64 }

func newEvidence(pictures []finding.Picture, region image.Rectangle) (e evidence) {
	bounds := pictures[0].Image.Bounds()
	if region = region.Intersect(bounds); !region.Empty() && region != bounds {
		r, w, h := region.Sub(bounds.Min), float64(bounds.Dx()), float64(bounds.Dy())
		e.Outline = &outline{percent(float64(r.Min.X), w), percent(float64(r.Min.Y), h), percent(float64(r.Dx()), w), percent(float64(r.Dy()), h)}
	}
	near := surround(region, bounds)
	for _, p := range pictures {
		x := exhibit{Label: p.Label, Whole: shrink(p.Image, bounds, wholeSide)}
		if e.Outline != nil && 2*near.Dx()*near.Dy() < bounds.Dx()*bounds.Dy() {
			x.Crop = new(crop(p.Image, near))
		}
		e.Exhibits = append(e.Exhibits, x)
	}
	return e
}

// bytes returns what it adds to the page.
func (e evidence) bytes() (n int) {
	for _, x := range e.Exhibits {
		if n += len(x.Whole.Source); x.Crop != nil {
			n += len(x.Crop.Source)
		}
	}
	return n
}

// surround returns a region with a margin, from two to four times as wide as it is high, moved to lie within some bounds.
func surround(region, bounds image.Rectangle) image.Rectangle {
	size := region.Inset(-max(bounds.Dy()/60, 4)).Size()
	size = image.Pt(min(max(size.X, 2*size.Y), bounds.Dx()), min(max(size.Y, size.X/4), bounds.Dy()))
	at, last := region.Min.Sub(size.Sub(region.Size()).Div(2)), bounds.Max.Sub(size)
	at = image.Pt(min(max(at.X, bounds.Min.X), last.X), min(max(at.Y, bounds.Min.Y), last.Y))
	return image.Rectangle{at, at.Add(size)}
}

// fit returns a size of the same shape, with no side longer than one.
func fit(size image.Point, side int) image.Point {
	longer := max(size.X, size.Y, side)
	return image.Pt(max(size.X*side/longer, 1), max(size.Y*side/longer, 1))
}

// shrink returns a part of an image as a JPEG, in which what was transparent is black.
func shrink(from image.Image, part image.Rectangle, side int) picture {
	small := image.NewRGBA(image.Rectangle{Max: fit(part.Size(), side)})
	draw.BiLinear.Scale(small, small.Rect, from, part, draw.Src, nil)
	var data bytes.Buffer
	_ = jpeg.Encode(&data, small, &jpeg.Options{Quality: 78}) // it fails only for a vast image
	return embed("jpeg", data.Bytes(), small.Rect.Size())
}

// crop keeps the very pixels of a small part, since it may be their colours that are at fault.
func crop(from image.Image, part image.Rectangle) picture {
	if max(part.Dx(), part.Dy()) > cropSide {
		return shrink(from, part, wholeSide)
	}
	exact := image.NewNRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(exact, exact.Rect, from, part.Min, draw.Src)
	var data bytes.Buffer
	_ = png.Encode(&data, exact) // it fails only for an empty image
	return embed("png", data.Bytes(), part.Size())
}

func embed(format string, data []byte, size image.Point) picture {
	return picture{template.URL("data:image/" + format + ";base64," + base64.StdEncoding.EncodeToString(data)), size.X, size.Y}
}
