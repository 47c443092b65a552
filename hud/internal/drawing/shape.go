// Package drawing reads the shapes that icons are written in. It needs no display.
package drawing

import (
	"strings"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// The limits of a shape.
const (
	mostNumbers = 1000
	furthest    = 1000
)

// Shape is a filled outline, or a stroked path if it has a Width. One with a Radius is round, about its only point.
type Shape struct {
	Points           [][2]float32
	Width            float32
	Radius, From, To float32 // the angles are radians clockwise from the top
}

// DecodeYAML implements yamldoc.Custom.
func (s *Shape) DecodeYAML(d *yamldoc.Decoder, node *yamldoc.Node) {
	var text string
	if !d.Decode(node, "a shape", &text) {
		return
	}
	kind, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	var n []float32
	for word := range strings.FieldsSeq(strings.ReplaceAll(rest, ",", " ")) {
		v, ok := units.ParseNumber(word)
		if !ok || max(v, -v) > furthest || len(n) == mostNumbers {
			d.Errorf(node.Pos, "a shape holds up to %d numbers from -%d to %[2]d, and cannot take %q", mostNumbers, furthest, word)
			return
		}
		n = append(n, float32(v))
	}
	switch kind = strings.ToLower(kind); {
	case kind == "fill" && len(n) >= 6 && len(n)%2 == 0:
	case kind == "line" && len(n) >= 5 && len(n)%2 == 1 && n[0] > 0:
		s.Width, n = n[0], n[1:]
	case kind == "disc" && len(n) == 3 && n[2] > 0:
		s.Radius, n = n[2], n[:2]
	case kind == "arc" && len(n) == 6 && n[0] > 0 && n[3] > 0:
		s.Width, s.Radius, s.From, s.To, n = n[0], n[3], n[4]*geom.Degree, n[5]*geom.Degree, n[1:3]
	default:
		d.Errorf(node.Pos, "a shape is one of: fill X,Y X,Y X,Y...; line WIDTH X,Y X,Y...; disc X,Y RADIUS; arc WIDTH X,Y RADIUS FROM TO")
		return
	}
	for i := 0; i < len(n); i += 2 {
		s.Points = append(s.Points, [2]float32{n[i], n[i+1]})
	}
}
