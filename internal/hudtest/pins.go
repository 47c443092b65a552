package hudtest

import (
	"sort"
	"strconv"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// LongName is 40 characters, wide ones among them.
const LongName = "Wilhelmina Mowbray-Wolfram de Montmartre"

// Pinner makes pins as a script would.
type Pinner struct{ src *content.Source }

// NewPinner returns a Pinner that knows the built-in ids.
func NewPinner(t testing.TB) Pinner {
	t.Helper()
	src := Source(t, Skirmish)
	engine.Compile(src, nil)
	return Pinner{src}
}

// Pin reads a pin, and reports whether a script could have it.
func (p Pinner) Pin(binding, value string) (hud.Pin, bool) {
	word := func(text string) *yamldoc.Node { return &yamldoc.Node{Kind: yamldoc.Scalar, Text: text} }
	return hud.DecodePin(&p.src.Decoder, word(binding), word(value))
}

// Extremes returns, for each binding that can be pinned, pins from its least value to its greatest.
func (p Pinner) Extremes() (all [][]hud.Pin) {
	for _, r := range hud.Readings() {
		var pins []hud.Pin
		for _, value := range p.candidates(r) {
			if pin, ok := p.Pin(r.Name, value); ok && (pins == nil || pin.Value != pins[len(pins)-1].Value) {
				pins = append(pins, pin)
			}
		}
		if pins != nil {
			all = append(all, pins)
		}
	}
	return all
}

func (p Pinner) candidates(r trace.Reading[*hud.Model]) []string {
	switch kind := r.Read(&hud.Model{}).Type; {
	case kind == trace.BoolType:
		return []string{"false", "true"}
	case kind == trace.NumberType:
		most := sort.Search(1e9, func(n int) bool {
			_, ok := p.Pin(r.Name, strconv.Itoa(n+1))
			return !ok
		})
		return []string{"0", "0.5", "1", strconv.Itoa(max(most/2, 1)), strconv.Itoa(most)}
	case r.OneOf != nil:
		return r.OneOf
	case r.Ref != "":
		ids := []string{trace.None, "otto", "chief"} // actors
		if table, _, _ := strings.Cut(r.Ref, "|"); table != "actors" {
			all := content.Section[*yamldoc.Node](p.src, table).IDs
			ids = append(ids[:1], all[0], all[len(all)/2], all[len(all)-1])
		}
		return ids
	}
	return []string{"", "Io", "Éa 誰", LongName}
}
