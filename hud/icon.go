package hud

import (
	"github.com/v4preview/v4preview/hud/internal/drawing"
	"github.com/v4preview/v4preview/internal/content"
)

// Icon is an entry of the icons section: a picture that widgets draw in their own colours.
type Icon struct {
	content.Entry
	Shapes []drawing.Shape `key:"shapes" help:"Its parts, in a box 100 high about 0,0. Each is fill POINTS, line WIDTH POINTS, disc X,Y RADIUS or arc WIDTH X,Y RADIUS FROM TO, in degrees clockwise from the top."`
}
