package ink

import (
	_ "embed" // for the letters
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/v4preview/v4preview/internal/geom"
)

//go:embed letters.txt
var letterSource string

// lettering is the Vector font: strokes of one weight, with small capitals for lower case.
// Each picture carries its own dark halo, so it needs no shadow.
type lettering struct {
	strokes  map[rune][]part
	pictures map[sizedRune]letter
}

type sizedRune struct {
	r    rune
	size float32
}

type letter struct {
	image   *ebiten.Image
	at      Pt // of the image, from the start of the baseline
	advance float32
}

func parseLettering(source string) (lettering, error) {
	l := lettering{map[rune][]part{}, map[sizedRune]letter{}}
	for line := range strings.Lines(source) {
		name, strokes, _ := strings.Cut(line, " ")
		if name == "#" {
			continue
		}
		r := []rune(name)[0]
		if code, err := strconv.ParseInt(name, 16, 32); err == nil && len(name) == 4 {
			r = rune(code)
		}
		for stroke := range strings.SplitSeq(strokes, "|") {
			p, err := parsePart("", strings.Fields(strings.ReplaceAll(stroke, ",", " ")))
			if err != nil {
				return l, fmt.Errorf("letter %s: %w", name, err)
			}
			l.strokes[r] = append(l.strokes[r], p)
		}
	}
	return l, nil
}

// covers reports whether a whole line can be set, since no other font would match a part of it.
func (l *lettering) covers(line string) bool {
	return !strings.ContainsFunc(norm.NFD.String(line), func(r rune) bool { return r != ' ' && l.strokes[unicode.ToUpper(r)] == nil })
}

func (l *lettering) letter(r rune, size float32) letter {
	const mostPictures = 2048 // a window being resized passes through many sizes
	key := sizedRune{r, size}
	found, ok := l.pictures[key]
	if !ok {
		if len(l.pictures) >= mostPictures {
			clear(l.pictures)
		}
		found = l.draw(r, size)
		l.pictures[key] = found
	}
	return found
}

// draw fits a letter's outer edges to whole pixels, and shades each pixel by its distance from the nearest stroke.
func (l *lettering) draw(r rune, size float32) letter {
	if r == ' ' {
		return letter{advance: geom.Floor(size*0.32 + 0.5)}
	}
	whole := func(v float32) float32 { return geom.Floor(v + 0.5) }
	weight, height, halo := max(size*0.1, 1.35), size*0.76, 1+size*0.12
	if unicode.IsLower(r) {
		height *= 0.84
	}
	height = whole(height)
	parts := []rune(norm.NFD.String(string(unicode.ToUpper(r))))
	var span float32
	for _, stroke := range l.strokes[parts[0]] {
		for _, p := range stroke.points {
			span = max(span, p.X)
		}
	}
	width := whole(span*(height-weight)/10 + weight)
	var segments [][2]Pt
	for i, part := range parts {
		place := func(p Pt) Pt {
			x := p.X * (width - weight) / max(span, 1)
			if i > 0 {
				x = (width-weight)/2 + p.X*height/10
			}
			y := p.Y * (height - weight) / 10
			if p.Y > 4 && p.Y < 7.5 {
				y = whole(y) // a crossbar
			}
			return Pt{x + weight/2, y + weight/2 - height}
		}
		for _, stroke := range l.strokes[part] {
			for j := 1; j < len(stroke.points); j++ {
				segments = append(segments, [2]Pt{place(stroke.points[j-1]), place(stroke.points[j])})
			}
		}
	}

	margin := int(halo + height*0.2 + 1)
	bounds := image.Rect(-margin, -int(height*1.25)-margin, int(width)+margin, int(height*0.15)+margin)
	picture := image.NewRGBA(bounds)
	var inked image.Rectangle
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			outside := distance(Pt{float32(x) + 0.5, float32(y) + 0.5}, segments) - weight/2
			if outside < halo {
				core := geom.Clamp(0.5 - outside)
				light, alpha := uint8(255*core), uint8(255*geom.Mix(0.7*geom.Smooth(halo, 0, outside), 1, core))
				picture.SetRGBA(x, y, color.RGBA{light, light, light, alpha})
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	at := Pt{float32(inked.Min.X), float32(inked.Min.Y)}
	return letter{ebiten.NewImageFromImage(picture.SubImage(inked)), at, width + whole(size*0.14)}
}

func distance(p Pt, segments [][2]Pt) float32 {
	nearest := float32(1e9)
	for _, s := range segments {
		run, off := s[1].Sub(s[0]), p.Sub(s[0])
		off = off.Sub(run.Mul(geom.Clamp(off.Dot(run) / max(run.Dot(run), 1e-6))))
		nearest = min(nearest, off.Dot(off))
	}
	return geom.Sqrt(nearest)
}
