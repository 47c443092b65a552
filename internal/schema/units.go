package schema

import (
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/coach"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

// Expressions for how values are spelt.
const (
	unsigned = `(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?`
	decimal  = `[+-]?` + unsigned
	length   = `\+?` + unsigned + `( *([mM]?[sS]|[tT])|(:0?[0-5]?\d(\.\d*)?){0,2})` // of time
	colour   = `#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?`
)

// spelling describes a single value. bare is the type of JSON that it may have besides text, or "".
func (g *generator) spelling(name, bare, expression, advice string, examples ...string) *node {
	return g.use("a-"+name, func() *node {
		n := &node{Type: types{"string"}, Pattern: exactly(" *(" + expression + ") *"), Advice: advice, Examples: examples}
		if bare != "" {
			n.Type = append(n.Type, bare)
		}
		return n
	})
}

func (g *generator) number() *node {
	return g.spelling("number", "number", decimal, "Write a number, with a point for decimals.")
}

func (g *generator) integer() *node {
	return g.spelling("count", "integer", `[+-]?\d+(\.0*)?([eE]\+?\d+)?`, "Write a whole number.")
}

func (g *generator) truth() *node {
	return g.spelling("truth", "boolean", caseless("true", "yes", "on", "false", "no", "off"), "Write true or false.")
}

func (g *generator) metres() *node {
	return g.spelling("length", "number", decimal+" *m?", "Write a number of metres, like 1.5.")
}

// text is any single value. Truth is allowed by a double negative, so that editors do not offer it.
func (g *generator) text() *node {
	return g.use("a-text", func() *node {
		const advice = "Write a single value, in quotes if it starts with # or holds a colon."
		return &node{AnyOf: []*node{{Type: types{"string", "number"}, Advice: advice}, {Not: &node{Not: &node{Type: types{"boolean"}}}}}}
	})
}

func (g *generator) path() *node {
	return g.spelling("path", "number", `[^\x00-\x1f]*`, "Write a path from this file, with / between folders.")
}

func (g *generator) keyword(words []string) *node {
	return g.use("one-of-"+strings.Join(words, "-"), func() *node {
		advice := "Choose " + yamldoc.Alternatives(words) + "."
		listed := &node{Advice: advice}
		for _, word := range words {
			listed.Enum = append(listed.Enum, literal(word))
		}
		return &node{AnyOf: []*node{listed, {Type: types{"string"}, Pattern: exactly(caseless(words...)), Advice: advice}}}
	})
}

// id offers those of the sections in a `ref` tag, and allows any other.
func (g *generator) id(tables string) *node {
	return g.use("id-in-"+strings.NewReplacer("|", "-or-", " ", "-").Replace(tables), func() *node {
		return &node{Type: types{"string", "number"}, Offers: offers(idsIn(g.src, tables))}
	})
}

func idsIn(src *content.Source, tables string) (ids []string) {
	for key := range strings.SplitSeq(tables, "|") {
		ids = append(ids, src.IDs(key)...)
	}
	return ids
}

func providers() (ids []string) {
	for _, p := range audio.Providers() {
		if p.Available() {
			ids = append(ids, string(p.ID))
		}
	}
	return ids
}

// Choices lists the words that a field takes, or else its default, if it has one.
func Choices(src *content.Source, f yamldoc.Field) []string {
	switch {
	case f.OneOf != nil:
		return f.OneOf
	case f.Ref != "":
		return idsIn(src, f.Ref)
	case f.Type.Kind() == reflect.Bool:
		return []string{"true", "false"}
	case f.Type == reflect.TypeFor[audio.Spatial]():
		return providers()
	case f.Default != "":
		return []string{f.Default}
	}
	return nil
}

// unit describes a type that reads itself. Types go by name, since some are private to their packages.
func (g *generator) unit(path string, t reflect.Type) *node {
	switch t.String() {
	case "units.Time":
		n := g.spelling("time", "number", length, "Write a time like 1.5s, 250ms, 90t (ticks) or 1:30.", "1.5s", "250ms", "90t")
		n.Minimum = new(0.0)
		return n
	case "rhythm.Offset":
		return g.spelling("offset", "number", "-?"+length, "Write a time like 40ms for late, or -40ms for early.", "40ms", "-40ms")
	case "audio.mark":
		return g.spelling("loop-point", "number", length+`|\d+ *`+caseless("samples"), "Write a time like 1.5s, or a count like 66150samples.", "1.5s", "66150samples")
	case "units.Decibels":
		return g.spelling("gain", "", decimal+" *[dD][bB]", "Write a gain with its unit, like -3dB.", "-3dB")
	case "units.Percent":
		return g.spelling("percentage", "number", decimal+" *%?", "Write a percentage like 150%.", "150%")
	case "units.Color":
		return g.spelling("colour", "", colour, `Write a colour as "#rrggbb" or "#rrggbbaa", in quotes.`, "#ffb347")
	case "coach.Ink":
		var names []string
		for _, ink := range coach.Inks() {
			names = append(names, string(ink))
		}
		return g.spelling("ink", "", "#[0-9a-fA-F]{6}|"+caseless(names...), "Choose "+yamldoc.Alternatives(names)+`, or write "#rrggbb" in quotes.`, names...)
	case "hud.Paint":
		return g.paint()
	case "units.MM":
		return g.metres()
	case "units.Milli", "units.Angle":
		return g.number()
	case "units.Aspect":
		return g.spelling("shape", "number", decimal+"( *: *"+decimal+")?", "Write a shape like 2.39, 2.39:1 or 16:9.", "16:9", "2.39:1")
	case "profile.Size":
		return g.spelling("size", "", `\d+ *[xX×] *\d+`, "Write the width and height in pixels, like 1280x720.", "1280x720", "1920x1080", "3840x2160")
	case "profile.Rate":
		return g.spelling("rate", "number", `\d+(/\d+|\.\d+)?`, "Write the frames in a second like 24, 29.97 or 30000/1001.", "30000/1001")
	case "audio.Spatial":
		return g.keyword(providers())
	case "yamldoc.Path":
		return g.path()
	case "stage.Point":
		return g.use("a-position", func() *node {
			return &node{
				AnyOf:  []*node{{Type: types{"array"}, Items: g.metres(), MinItems: 2, MaxItems: 3, Advice: "A position is [x, y] or [x, y, z], in metres."}},
				Offers: []offer{{"[x, y]", "[${1:1.5}, ${2:1.5}]", "On the floor."}, {"[x, y, z]", "[${1:1.5}, ${2:1.5}, ${3:1}]", "At a height."}},
			}
		})
	case "particle.Stroke":
		return &node{Type: types{"array"}, Items: bounded(g.number(), "-1..1"), MinItems: 4}
	case "drawing.Shape":
		return g.spelling("outline", "", caseless("fill", "line", "disc", "arc")+` [\s,\d.eE+-]+`,
			"A shape is one of: fill X,Y X,Y X,Y...; line WIDTH X,Y X,Y...; disc X,Y RADIUS; arc WIDTH X,Y RADIUS FROM TO.")
	case "rhythm.exceptions":
		return &node{Type: types{"object", "null"}, Others: g.spelling("miss", "number", "-?"+length+"|"+caseless("skip"), "Write skip, or an error like 70ms or -70ms.", "skip", "70ms")}
	case "particle.Frame", "rhythm.steps", "replay.digests": // notations of their own
		return g.text()
	case "replay.Take", "replay.taps", "replay.switches", "replay.presses":
		return orEmpty(g.text())
	}
	return g.fault(path, "how a %v is written is not known", t)
}

// paint is a colour, or the name of one of a theme's.
func (g *generator) paint() *node {
	var names []string
	for _, f := range yamldoc.Fields(g.entryType("themes")) {
		if f.Type == reflect.TypeFor[units.Color]() {
			names = append(names, f.Key)
		}
	}
	advice := "Choose " + yamldoc.Alternatives(names) + `, or write "#rrggbb" in quotes.`
	return g.spelling("paint", "", colour+"|"+caseless(names...), advice, slices.Concat(names, []string{"#ffb347"})...)
}
