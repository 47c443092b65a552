package hud

import (
	"github.com/v4preview/v4preview/hud/internal/drawing"
	"github.com/v4preview/v4preview/internal/artfile"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Icon is an entry of the icons section: shapes that widgets draw in their own colours, or a picture.
type Icon struct {
	content.Entry
	Shapes  []drawing.Shape  `key:"shapes" help:"Its parts, in a box 100 high about 0,0. Each is fill POINTS, line WIDTH POINTS, disc X,Y RADIUS or arc WIDTH X,Y RADIUS FROM TO, in degrees clockwise from the top."`
	File    yamldoc.Path     `key:"file" help:"A PNG to draw in place of shapes, of up to 2048x2048 pixels and 16 MB."`
	Tint    bool             `key:"tint" help:"Whether the PNG takes the widget's colours, as shapes do, or keeps its own."`
	Crisp   bool             `key:"crisp" help:"Whether the PNG is pixel art, whose dots stay square when it is enlarged."`
	Picture *artfile.Picture // nil with no File
}

// Font is an entry of the fonts section.
type Font struct {
	content.Entry
	File     yamldoc.Path  `key:"file" help:"A TTF or OTF file, of up to 32 MB."`
	Face     string        `key:"face" oneof:"sans|condensed|vector|serif|typewriter|pixel" default:"sans" help:"The built-in face for the characters that the file lacks, or for all if there is no file."`
	Scale    float32       `key:"scale" default:"1" range:"0.5..1.5" help:"Its size, to match a font that runs large or small to the widgets."`
	Outlines *artfile.Font // nil with no File
}

// Backdrop is a picture that is shown in place of the world.
type Backdrop struct {
	File    yamldoc.Path     `key:"file" help:"A PNG or JPEG, of up to 7680x4320 pixels and 64 MB."`
	Fit     string           `key:"fit" oneof:"cover|contain|stretch" default:"cover" help:"How it meets a frame of another shape: cropped, between black bars, or distorted."`
	Picture *artfile.Picture // nil with no File
}

func loadIcons(src *content.Source, shelf *artfile.Shelf) content.Table[Icon] {
	icons := content.Section[Icon](src, "icons")
	for _, id := range icons.IDs {
		icon := icons.Get(id)
		icon.Picture = shelf.Picture(&src.Decoder, icon.File, artfile.Icon())
	}
	return icons
}

func loadFonts(src *content.Source, shelf *artfile.Shelf) content.Table[Font] {
	fonts := content.Section[Font](src, "fonts")
	for _, id := range fonts.IDs {
		font := fonts.Get(id)
		font.Outlines = shelf.Font(&src.Decoder, font.File)
	}
	return fonts
}
