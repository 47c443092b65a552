package ink

import (
	_ "embed" // for the icons
	"fmt"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/geom"
)

//go:embed icons.txt
var iconSource string

// part is a filled outline, or a stroked path if it has a width.
type part struct {
	points []Pt
	width  float32
}

func parseIcons(source string) (map[string][]part, error) {
	icons := map[string][]part{}
	var names []string
	for line := range strings.Lines(source) {
		words := strings.Fields(strings.ReplaceAll(line, ",", " "))
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		if line[0] != ' ' {
			names = words
			continue
		}
		p, err := parsePart(words[0], words[1:])
		if err != nil {
			return nil, fmt.Errorf("icon %s: %w", names, err)
		}
		for _, name := range names {
			icons[name] = append(icons[name], p)
		}
	}
	return icons, nil
}

func parsePart(kind string, words []string) (p part, err error) {
	n := make([]float32, len(words))
	for i, word := range words {
		v, err := strconv.ParseFloat(word, 32)
		if err != nil {
			return p, err
		}
		n[i] = float32(v)
	}
	if kind == "line" || kind == "arc" {
		p.width, n = n[0], n[1:]
	}
	switch kind {
	case "disc":
		p.points = Circle(Pt{n[0], n[1]}, n[2])
	case "arc":
		p.points = Arc(Pt{n[0], n[1]}, n[2], n[3]*geom.Degree, n[4]*geom.Degree)
	default:
		for i := 1; i < len(n); i += 2 {
			p.points = append(p.points, Pt{n[i-1], n[i]})
		}
	}
	return p, nil
}

// Icon draws an icon of a height about a point. Weapons are up to three times as wide as they are high.
func (c *Canvas) Icon(name string, centre Pt, height float32, pen Pen) {
	scale := height / 100
	pen.near, pen.run, pen.blur = pen.near.Sub(centre).Mul(1/scale), pen.run.Mul(1/scale), pen.blur/scale
	c.Within(centre, scale, 1, func() {
		for _, p := range c.icons[name] {
			if p.width > 0 {
				c.Line(p.width, pen, p.points...)
			} else {
				c.Fill(p.points, pen)
			}
		}
	})
}

// IconWidth returns the width of an icon of a height.
func (c *Canvas) IconWidth(name string, height float32) float32 {
	var reach float32
	for _, part := range c.icons[name] {
		for _, p := range part.points {
			reach = max(reach, p.X, -p.X)
		}
	}
	return 2 * reach * height / 100
}
