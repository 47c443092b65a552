package feed

import (
	"cmp"
	"math"
	"strconv"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Fields returns the Plan as the fields of a theatre.
func (p *Plan) Fields() []yamldoc.Pair {
	switches := yamldoc.ListOf()
	for _, l := range p.Lineups {
		if l.At > 0 {
			switches.Items = append(switches.Items, yamldoc.MapOf(append([]yamldoc.Pair{yamldoc.Word(l.At.String()).As("at")}, l.fields()...)...))
		}
	}
	return append(p.At(0).fields(), switches.As("switches"))
}

func (l Lineup) fields() []yamldoc.Pair {
	feeds := yamldoc.ListOf()
	for _, f := range l.Feeds {
		feeds.Items = append(feeds.Items, f.node())
	}
	return []yamldoc.Pair{yamldoc.Word(cmp.Or(l.Layout, Grid)).As("layout"), feeds.As("feeds")}
}

func (f *Feed) node() *yamldoc.Node {
	n, keys, ends := yamldoc.MapOf(), yamldoc.ListOf(), yamldoc.ListOf()
	for _, field := range [...][2]string{{"rig", f.Rig}, {"preset", f.Preset}, {"track", f.Track}, {"label", f.Label}} {
		if field[1] != "" {
			n.Pairs = append(n.Pairs, yamldoc.Word(field[1]).As(field[0]))
		}
	}
	for _, k := range f.Keys {
		keys.Items = append(keys.Items, yamldoc.MapOf(yamldoc.Word(k.At.String()).As("at"), point(k.Pos).As("pos"), number(k.Heading).As("heading"), number(k.Pitch).As("pitch")))
	}
	for _, end := range f.Ends {
		ends.Items = append(ends.Items, point(end))
	}
	for _, list := range [...]yamldoc.Pair{keys.As("keys"), ends.As("ends")} {
		if len(list.Value.Items) > 0 {
			n.Pairs = append(n.Pairs, list)
		}
	}
	return n
}

func point(p [3]float32) *yamldoc.Node {
	return yamldoc.ListOf(number(p[0]), number(p[1]), number(p[2]))
}

func number(x float32) *yamldoc.Node {
	return yamldoc.Word(strconv.FormatFloat(math.Round(float64(x)*100)/100, 'f', -1, 64))
}
