package ink

import (
	_ "embed" // for the letters
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:embed letters.txt
var letterSource string

// letterGap is the space after a letter, as a share of its size.
const letterGap = 0.14

// lettering is the Vector font: strokes of one weight, with small capitals for lower case.
// Each picture carries its own dark halo, so it needs no shadow.
type lettering map[rune][]stroke

func parseLettering(source string) (lettering, error) {
	l := lettering{}
	for line := range strings.Lines(source) {
		name, strokes, _ := strings.Cut(line, " ")
		if name == "#" {
			continue
		}
		r := []rune(name)[0]
		if code, err := strconv.ParseInt(name, 16, 32); err == nil && len(name) == 4 {
			r = rune(code)
		}
		for path := range strings.SplitSeq(strokes, "|") {
			var p stroke
			for point := range strings.FieldsSeq(path) {
				var at Pt
				if _, err := fmt.Sscanf(point, "%g,%g", &at.X, &at.Y); err != nil {
					return l, fmt.Errorf("letter %s: %w", name, err)
				}
				p.points = append(p.points, at)
			}
			l[r] = append(l[r], p)
		}
	}
	return l, nil
}

// covers reports whether a whole line can be set, since no other font would match a part of it.
func (l lettering) covers(line string) bool {
	return !strings.ContainsFunc(norm.NFD.String(line), func(r rune) bool { return r != ' ' && l[unicode.ToUpper(r)] == nil })
}

// draw fits a letter's outer edges to whole pixels.
func (l lettering) draw(r rune, size float32) letter {
	if r == ' ' {
		return letter{advance: whole(size * 0.32)}
	}
	weight, height, halo := max(size*0.1, 1.35), size*0.76, 1+size*0.12
	if unicode.IsLower(r) {
		height *= 0.84
	}
	height = whole(height)
	parts := []rune(norm.NFD.String(string(unicode.ToUpper(r))))
	var span float32
	for _, stroke := range l[parts[0]] {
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
		for _, stroke := range l[part] {
			for j := 1; j < len(stroke.points); j++ {
				segments = append(segments, [2]Pt{place(stroke.points[j-1]), place(stroke.points[j])})
			}
		}
	}
	return strokeLetter(segments, weight, halo, width+whole(size*letterGap))
}
