package photo

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// crop is a shape of picture, as width over height; 0 is the window's.
type crop struct {
	name  string
	shape float32
}

func crops() []crop {
	return []crop{{"Window", 0}, {"2.39:1", 2.39}, {"16:9", 16.0 / 9}, {"3:2", 1.5}, {"4:3", 4.0 / 3}, {"1:1", 1}, {"4:5", 0.8}, {"9:16", 9.0 / 16}}
}

// within returns the largest size of a shape that fits in another.
func within(size image.Point, shape float32) image.Point {
	round := func(x float32) int { return max(int(math.Round(float64(x))), 2) }
	return image.Pt(min(size.X, round(float32(size.Y)*shape)), min(size.Y, round(float32(size.X)/shape)))
}

// eitherWayUp is within for a size that may be turned to suit the shape. It is even, as video needs.
func eitherWayUp(size image.Point, shape float32) image.Point {
	if (shape < 1) != (size.X < size.Y) {
		size.X, size.Y = size.Y, size.X
	}
	return within(size, shape).Div(2).Mul(2)
}

// patch is a part of a border. The window and a saved picture are given the same ones.
type patch struct {
	area image.Rectangle
	rgb  uint32
}

// border covers the edges of a picture. part returns thousandths of its shorter side, in pixels.
type border struct {
	name    string
	patches func(all image.Rectangle, part func(thousandths int) int) []patch
}

const paper, black = 0xf4f1ea, 0x08080a

func borders() []border {
	return []border{
		{"None", func(image.Rectangle, func(int) int) []patch { return nil }},
		{"White", func(all image.Rectangle, part func(int) int) []patch { return around(all, all.Inset(part(40)), paper) }},
		{"Gallery", func(all image.Rectangle, part func(int) int) []patch {
			line := all.Inset(part(52))
			return append(around(all, all.Inset(part(65)), black), around(line, line.Inset(part(2)), paper)...)
		}},
		{"Instant", func(all image.Rectangle, part func(int) int) []patch {
			picture := all.Inset(part(45))
			picture.Max.Y = all.Max.Y - part(170)
			return around(all, picture, paper)
		}},
		{"Film", film},
	}
}

// around fills one rectangle, but for another within it.
func around(outer, inner image.Rectangle, rgb uint32) []patch {
	return []patch{
		{image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y), rgb}, {image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y), rgb},
		{image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), rgb}, {image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y), rgb},
	}
}

// film is a strip with sprocket holes above and below.
func film(all image.Rectangle, part func(int) int) []patch {
	patches := around(all, image.Rect(part(20), part(105), all.Max.X-part(20), all.Max.Y-part(105)), black)
	holes := 12 * all.Dx() / min(all.Dx(), all.Dy())
	for i := range holes {
		hole := image.Rect(0, 0, part(36), part(50)).Add(image.Pt((2*i+1)*all.Dx()/(2*holes)-part(18), 0))
		patches = append(patches, patch{hole.Add(image.Pt(0, part(28))), paper}, patch{hole.Add(image.Pt(0, all.Max.Y-part(28)-part(50))), paper})
	}
	return patches
}

func (s *setup) patches(size image.Point) []patch {
	if size.X <= 0 || size.Y <= 0 {
		return nil
	}
	return borders()[s.border].patches(image.Rectangle{Max: size}, func(n int) int { return max((min(size.X, size.Y)*n+500)/1000, 1) })
}

// retouch paints the border on a picture that is being saved.
func (s *setup) retouch(picture *image.NRGBA) {
	opaque := (*image.RGBA)(picture) // which is filled many times faster
	for _, p := range s.patches(picture.Rect.Size()) {
		draw.Draw(opaque, p.area, image.NewUniform(color.RGBA{byte(p.rgb >> 16), byte(p.rgb >> 8), byte(p.rgb), 255}), image.Point{}, draw.Src)
	}
}
