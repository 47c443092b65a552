package stage

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	maxSide    = 512
	maxBoxes   = 1_000_000
	plainSide  = 32
	wallHeight = 3 * units.Metre
)

// Plan is the stage as a scene writes it.
type Plan struct {
	yamldoc.Origin
	Plane   string            `key:"plane" oneof:"top|side" default:"top" help:"How the map is seen. From the side its rows are height, '#' is solid and '.' is air, and a position is [x, y] on the map, or [x, y, metres behind the lane]."`
	Map     *yamldoc.Node     `key:"map" holds:"map" help:"Rows of characters under |, each 1 m square: '#' wall, '.' floor, or one from the legend. A plain floor 32 m square if left out."`
	Legend  map[string]Legend `key:"legend" help:"What each further character means, by the character in quotes. It may also restyle '#' and '.'."`
	Ambient *units.Milli      `key:"ambient" range:"0..100" help:"The lux everywhere: 1 if left out, or 0.1 if the stage has lights."`
	Lights  []Light           `key:"lights" help:"The lamps."`
	Props   []Placement       `key:"props" help:"Props that do not sit in the middle of a tile."`
	Reverb  string            `key:"reverb" ref:"reverbs" hash:"-" help:"How the place answers the sounds that are placed in it; they are dry if left out."`
}

// Legend is the meaning of one character of the map.
type Legend struct {
	yamldoc.Origin
	Surface string      `key:"surface" ref:"surfaces" help:"What it is made of; the cell's floor or wall if left out."`
	Wall    *bool       `key:"wall" help:"Nobody stands on it. From the side: it is solid, as is anything with a surface."`
	Height  *units.MM   `key:"height" range:"-20..60" help:"The height of its top in metres: 0, or 3 for a wall. Actors climb steps of up to 0.55. From the side, how much of its square it fills: 1, or 0.3 for a ledge."`
	Above   []Deck      `key:"above" help:"Solid spans overhead: bridges, roofs, platforms."`
	Prop    string      `key:"prop" ref:"props" help:"A prop in the middle of the tile."`
	Facing  units.Angle `key:"facing" help:"The way the prop faces, or the door opens, in degrees."`
	Door    string      `key:"door" help:"The id of a door that fills the tile."`
	Model   string      `key:"model" ref:"models" default:"door.steel" help:"The model of the door's leaf."`
	MadeOf  string      `key:"made_of" ref:"surfaces" help:"What a shot at the door strikes. If left out, the surface that its model's id ends with, as door.wood does, or else metal."`
	Open    bool        `key:"open" help:"The door starts open."`
	Locked  bool        `key:"locked" help:"Only a door step opens the door."`

	Ledge      bool   `key:"ledge" help:"From the side: a platform at the top of its square, which actors jump up and drop down through, and shots pass."`
	Deadly     bool   `key:"deadly" help:"From the side: whoever sinks into it loses a life."`
	Pickup     string `key:"pickup" ref:"pickups" help:"A pickup that waits here."`
	Checkpoint bool   `key:"checkpoint" help:"A player who has come this far returns here after losing a life."`
	Goal       bool   `key:"goal" help:"A player who comes this far clears the stage."`
}

// Deck is a solid span above a tile's ground.
type Deck struct {
	yamldoc.Origin
	From    units.MM `key:"from,required" range:"-20..60" help:"The height of its underside."`
	To      units.MM `key:"to,required" range:"-20..60" help:"The height of its top."`
	Surface string   `key:"surface" ref:"surfaces" help:"What it is made of; the cell's wall if left out."`
}

// Placement is a prop at a position of its own.
type Placement struct {
	ID     string      `key:"id,required" ref:"props" help:"Which prop."`
	At     Point       `key:"pos,required" help:"The middle of its base."`
	Facing units.Angle `key:"facing" help:"The way it faces, in degrees."`
}

// DefineNames makes the lights and doors of a stage, still undecoded, known to the decoder.
func DefineNames(d *yamldoc.Decoder, plan *yamldoc.Node) {
	d.Define("lights", "light")
	d.Define("doors", "door")
	for _, light := range plan.Get("lights").Elements() {
		if id := light.Get("id"); id != nil {
			d.Define("lights", "light", id.Text)
		}
	}
	if legend := plan.Get("legend"); legend != nil {
		for _, entry := range legend.Pairs {
			if id := entry.Value.Get("door"); id != nil {
				d.Define("doors", "door", id.Text)
			}
		}
	}
}

type builder struct {
	*Stage
	src         *content.Source
	props       content.Table[PropKind]
	floor, wall string
	boxes       int // counted once for each tile that they touch
}

// Build makes the stage, reporting errors to src. floor and wall are the surfaces that '.' and '#' default to.
// If the map cannot be used the stage has no tiles, and Stand accepts anything.
func Build(src *content.Source, plan *Plan, floor, wall string) *Stage {
	b := builder{&Stage{Surfaces: content.Section[Surface](src, "surfaces")}, src, content.Section[PropKind](src, "props"), floor, wall, 0}
	b.Side = plan.Plane == "side"
	legend := b.legend(plan)
	b.Floor = b.column(".", legend['.']).Spans[0].Surface
	switch rows := b.rows(plan.Map, legend); {
	case rows == nil:
	case b.Side:
		b.stack(rows, legend)
	default:
		b.lay(rows, legend)
	}
	for _, p := range plan.Props {
		if b.Side && !p.At.HasZ {
			p.At.Vec.Z = propsBehind
		}
		b.addProp(b.props.Get(p.ID), b.Place(p.At, 0), p.Facing)
	}
	if b.boxes > maxBoxes {
		src.Errorf(plan.Where(""), "the stage's props cover more than 1,000,000 tiles between them, which is the limit")
	}
	b.markPlain()
	b.addLights(plan)
	return b.Stage
}

func (b *builder) legend(plan *Plan) map[rune]Legend {
	legend := map[rune]Legend{'#': {}, '.': {}}
	for key, entry := range plan.Legend {
		if utf8.RuneCountInString(key) != 1 {
			b.src.Errorf(entry.Where(""), "the legend key %q must be one character", key)
			continue
		}
		legend[[]rune(key)[0]] = entry
		foreign, why := []string{"ledge", "deadly"}, "%s needs a stage seen from the side; add plane: side"
		if b.Side {
			foreign, why = []string{"above", "door"}, "a stage seen from the side has no %s; draw what is solid in the map"
		}
		for _, field := range foreign {
			if entry.Gives(field) {
				b.src.Errorf(entry.Where(field), why, field)
			}
		}
	}
	return legend
}

func (b *builder) rows(n *yamldoc.Node, legend map[rune]Legend) [][]rune {
	if n == nil && b.Side {
		return append(slices.Repeat([][]rune{slices.Repeat([]rune{'.'}, plainSide)}, 10), slices.Repeat([]rune{'#'}, plainSide))
	}
	if n == nil {
		return slices.Repeat([][]rune{slices.Repeat([]rune{'.'}, plainSide)}, plainSide)
	}
	blank := len(n.Text) - len(strings.TrimLeft(n.Text, "\n"))
	lines := strings.Split(strings.TrimRight(n.Text[blank:], " \t\n"), "\n")
	widest := 0
	for y := range lines {
		lines[y] = strings.TrimRight(lines[y], " \t")
		widest = max(widest, utf8.RuneCountInString(lines[y]))
	}
	_, spaceIsTile := legend[' ']
	switch {
	case n.Kind != yamldoc.Scalar, widest == 0, len(lines) == 1 && !spaceIsTile && strings.Contains(lines[0], " "):
		b.src.Errorf(n.Pos, "write the map as \"map: |\", with its rows indented below")
		return nil
	case widest > maxSide || len(lines) > maxSide:
		b.src.Errorf(n.Pos, "the map is %dx%d tiles; the limit is %dx%d", widest, len(lines), maxSide, maxSide)
		return nil
	}
	rows, unknown, even := make([][]rune, len(lines)), map[rune]bool{}, true
	for y, line := range lines {
		rows[y] = []rune(line)
		if spaceIsTile { // editors strip the spaces from the ends of lines
			rows[y] = append(rows[y], slices.Repeat([]rune{' '}, widest-len(rows[y]))...)
		}
		if len(rows[y]) != len(rows[0]) {
			b.src.Errorf(n.Inside(blank+y, 0), "this row of the map has %d characters but the first has %d; make them equal", len(rows[y]), len(rows[0]))
			even = false
		}
		for x, c := range rows[y] {
			if _, known := legend[c]; !known && !unknown[c] {
				b.src.Errorf(n.Inside(blank+y, x), "the map uses %q, which the legend lacks; add it, like legend: {%q: {surface: metal}}", c, string(c))
				unknown[c] = true
			}
		}
	}
	if !even {
		return nil
	}
	return rows
}

// column returns the tile that a legend entry describes, without its boxes.
func (b *builder) column(key string, l Legend) Tile {
	t := Tile{Wall: key == "#"}
	if l.Wall != nil {
		t.Wall = *l.Wall
	}
	ground := Span{Bottom: Bedrock, Surface: b.Surfaces.Get(cmp.Or(l.Surface, b.floor))}
	if t.Wall {
		ground = Span{Bottom: Bedrock, Top: wallHeight, Surface: b.Surfaces.Get(cmp.Or(l.Surface, b.wall))}
	}
	if l.Height != nil {
		ground.Top = *l.Height
	}
	t.Spans, t.top = []Span{ground}, ground.Top
	for _, deck := range l.Above {
		if deck.From <= t.top || deck.To <= deck.From {
			b.src.Errorf(deck.Where(""), "spans go upward with air between them: from must be above %g, and to above from", t.top.Float())
			continue
		}
		t.Spans, t.top = append(t.Spans, Span{Bottom: deck.From, Top: deck.To, Surface: b.Surfaces.Get(cmp.Or(deck.Surface, b.wall))}), deck.To
	}
	return t
}

func (b *builder) lay(rows [][]rune, legend map[rune]Legend) {
	columns := map[rune]Tile{}
	for _, c := range slices.Sorted(maps.Keys(legend)) {
		columns[c] = b.column(string(c), legend[c])
	}
	b.Width, b.Depth = len(rows[0]), len(rows)
	b.tiles = make([]Tile, 0, b.Width*b.Depth)
	for _, row := range rows {
		for _, c := range row {
			t, known := columns[c]
			if !known {
				t = columns['.']
			}
			b.tiles = append(b.tiles, t)
		}
	}
	for y, row := range rows {
		for x, c := range row {
			l, middle := legend[c], centre(x, y).Raised(b.Tile(x, y).Spans[0].Top)
			b.addProp(b.props.Get(l.Prop), middle, l.Facing)
			b.addSpot(l, middle)
			if l.Door != "" {
				b.addDoor(l, middle, func(x, y int) bool { return legend[rows[y][x]].Door == l.Door })
			}
		}
	}
}

func centre(x, y int) units.Vec {
	return units.Vec{X: units.MM(x)*units.Metre + 500, Y: units.MM(y)*units.Metre + 500}
}
