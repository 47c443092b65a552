package flash

import (
	"image"
	"iter"
)

// windows is every place in a picture for WCAG's window, which is 341 by 256 if the picture fills a screen of 1024 by 768.
// Each is known by the index of its top left pixel.
type windows struct {
	picture, size image.Point
	corners       []int32 // scratch: at each corner of a pixel, the sum of all above it and to its left
}

func newWindows(picture image.Point) windows {
	size := image.Pt((picture.X*341+512)/1024, (picture.Y*256+384)/768)
	return windows{picture, size, make([]int32, (picture.X+1)*(picture.Y+1))}
}

func (w *windows) at(i int) image.Rectangle {
	return image.Rectangle{Max: w.size}.Add(image.Pt(i%w.picture.X, i/w.picture.X))
}

func (w *windows) index(r image.Rectangle) int { return r.Min.Y*w.picture.X + r.Min.X }

func (w *windows) area() float64 { return float64(w.size.X * w.size.Y) }

// enough returns the fewest pixels that are more than leastArea of one.
func (w *windows) enough() int32 { return int32(w.size.X*w.size.Y/4 + 1) }

// sums yields each, with the sum over it of a number for each pixel.
func (w *windows) sums(pixels []int8) iter.Seq2[int, int32] {
	stride := w.picture.X + 1
	for y := range w.picture.Y {
		var row int32
		above, below := w.corners[y*stride+1:], w.corners[(y+1)*stride+1:]
		for x, n := range pixels[y*w.picture.X:][:w.picture.X] {
			row += int32(n)
			below[x] = above[x] + row
		}
	}
	return func(yield func(int, int32) bool) {
		for y := range w.picture.Y - w.size.Y + 1 {
			top, bottom := w.corners[y*stride:], w.corners[(y+w.size.Y)*stride:]
			for x := range w.picture.X - w.size.X + 1 {
				if !yield(y*w.picture.X+x, bottom[x+w.size.X]-bottom[x]-top[x+w.size.X]+top[x]) {
					return
				}
			}
		}
	}
}
