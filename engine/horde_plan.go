package engine

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// HordeVariant is an entry of the hordes section: who a horde is made of, and how it is played.
type HordeVariant struct {
	content.Entry
	Name      string      `key:"name" help:"Its name on the HUD; the id if left out."`
	Pace      units.Milli `key:"pace" default:"1" range:"0.1..4" help:"Its factor of the spawn rate."`
	Kinds     []string    `key:"kinds,required" ref:"kinds" help:"What comes, by chance. A kind that is listed twice comes twice as often."`
	Elites    []string    `key:"elites" ref:"kinds" help:"What its elites are, in turn; the same as the rest if left out."`
	EliteBuff string      `key:"elite_buff" ref:"buffs" default:"elite" help:"The buff that an elite has for life."`
	Evade     bool        `key:"evade" help:"Nobody can be attacked. The horde searches for the player, who must stay unseen until each wave's time is up."`
	Endures   units.Time  `key:"endures" default:"30s" range:"1t..7200s" help:"How long one intruder takes to wear down a place that is the objective; with evade, how long the player can be watched by one alert searcher. Two take half as long."`
}

// HordePlan is a scene's horde field.
type HordePlan struct {
	yamldoc.Origin
	VariantID string      `key:"variant" ref:"hordes" help:"Who comes, and how it is played; the cell's if left out."`
	Waves     int         `key:"waves" default:"3" range:"1..500" help:"How many the player must outlast."`
	Rate      units.Milli `key:"rate" default:"0.5" range:"0.01..100" help:"Enemies a second, before the factors for the wave, the players, pressure and the variant."`
	Players   int         `key:"players" default:"1" range:"1..64" help:"How many players it is paced for."`
	Pressure  units.Milli `key:"pressure" default:"1" range:"0..10" help:"Its factor for pressure, which is clamped to 0.75..1.35. A scene with a Director takes that one's instead."`
	Begins    units.Time  `key:"begins" default:"3s" range:"0s..7200s" help:"When the first wave starts."`
	Spawning  units.Time  `key:"spawning" default:"8s" range:"1t..600s" help:"How long a wave takes to come in. It brings its rate times this, rounded up."`
	Lasts     units.Time  `key:"lasts" range:"1t..7200s" help:"A wave that is not beaten in this time withdraws, and counts as cleared. No limit if left out, or with evade twice spawning."`
	Breather  units.Time  `key:"breather" default:"4s" range:"0s..7200s" help:"The time between waves. As it begins, the player's team gets back its spare rounds and grenades."`
	Cap       int         `key:"cap" default:"40" range:"1..2000" help:"The most that are alive at once. The rest wait their turn."`
	Elites    units.Milli `key:"elites" default:"0.1" range:"0..1" help:"What each wave after the first adds to the share that are elites."`
	Raiders   units.Milli `key:"raiders" default:"0.15" range:"0..1" help:"What each wave adds to the objective pressure: the share that go for the objective, or with none for the player, and not for the nearest defender."`
	Gates     []Gate      `key:"gates" help:"Where they come in, by turns; up to four places about 16 m from the player if left out."`
	Objective *Stake      `key:"objective" help:"What must be defended, besides the player."`
	Readout   bool        `key:"readout" default:"true" hash:"-" help:"The HUD shows the spawn rate and its factors."`
}

// Gate is where a horde comes in.
type Gate struct {
	yamldoc.Origin
	Pos    stage.Point `key:"pos,required" help:"Where. On a stage seen from the side, those that fly come in at its height."`
	Spread units.MM    `key:"spread" default:"1" range:"0..100" help:"How many metres from there they may appear."`
	From   int         `key:"from" default:"1" range:"1..500" help:"The first wave that uses it."`
	At     units.Vec   // the floor under Pos
	air    units.MM    // the height of Pos
}

// Stake is what a horde is out to take: an actor to kill, or a place to stand in.
type Stake struct {
	yamldoc.Origin
	Name   string      `key:"name" default:"Objective" help:"Its name on the HUD."`
	Actor  string      `key:"actor" ref:"actors" help:"An actor of the player's team, which must live."`
	Pos    stage.Point `key:"pos" help:"A place, which the horde wears down by standing in it."`
	Radius units.MM    `key:"radius" default:"2.5" range:"0.5..100" help:"The place's radius in metres."`
	At     units.Vec   // the floor under Pos
}

func loadHorde(src *content.Source, s *Scene) {
	s.Hordes = content.Section[HordeVariant](src, "hordes")
	p := s.Horde
	if p == nil || s.Cell.ID == "" {
		return
	}
	v := s.Hordes.Get(cmp.Or(p.VariantID, s.Cell.Horde))
	switch {
	case s.Player < 0:
		src.Errorf(p.Where(""), "a horde needs a player to hunt, and the scene has no actors")
	case v == nil && !p.Gives("variant"):
		src.Errorf(p.Where(""), "the cell %s has no horde of its own; name a variant, like variant: firefight", s.Cell.ID)
	case len(s.Roles)+p.Cap > maxActors && (p.Gives("cap") || len(s.Roles) == maxActors):
		src.Errorf(p.Where("cap"), "%d of a horde and the scene's own %d make %d actors; the limit is 2,000", p.Cap, len(s.Roles), p.Cap+len(s.Roles))
	case v != nil && s.Stage.Width > 0:
		if s.Variant = v; v.Evade && p.Lasts == 0 {
			p.Lasts = 2 * p.Spawning
		}
		s.checkRecruits(src)
		s.settleStake(src)
		s.settleGates(src)
	}
}

// checkRecruits reports a kind that could not play its part.
func (s *Scene) checkRecruits(src *content.Source) {
	v, at := s.Variant, s.Horde.Where("variant")
	if len(v.Kinds) == 0 && v.Gives("kinds") {
		src.Errorf(v.Where("kinds"), "the horde %s needs one kind or more", v.ID)
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(v.Kinds, v.Elites)))) {
		k, why := s.Kinds.Get(id), ""
		switch {
		case k == nil:
		case k.Speed == 0:
			why = "has no speed, and would never leave its gate"
		case k.Team == s.Roles[s.Player].Team:
			why = "is of the team " + k.Team + ", as the player is"
		case v.Evade && (k.Sight == 0 || k.Troop || s.Stage.Side):
			why = "cannot search: that takes a kind with sight, on a stage seen from the top"
		case s.Stage.Side && k.Touch == 0 && len(k.Barrage) == 0 && !k.Troop && len(k.Repertoire) == 0:
			why = "cannot fight on a stage seen from the side; give it touch, a barrage or a repertoire"
		case !s.Stage.Side && k.Sight == 0 && !k.Troop && len(k.Repertoire) == 0 && k.Touch == 0 && len(k.Barrage) == 0:
			why = "does nothing by itself; give it sight, a repertoire, touch, a barrage, or troop: true"
		}
		if why != "" {
			src.Errorf(at, "the kind %s, of the horde %s, %s", id, v.ID, why)
		}
	}
}

func (s *Scene) settleStake(src *content.Source) {
	o, team := s.Horde.Objective, s.Roles[s.Player].Team
	if o == nil {
		return
	}
	switch i, known := s.index[o.Actor]; {
	case s.Variant.Evade:
		src.Errorf(o.Where(""), "the horde %s is evade-only, so its objective is to stay unseen; leave this one out", s.Variant.ID)
	case o.Gives("actor") == o.Gives("pos"):
		src.Errorf(o.Where(""), "an objective needs exactly one of actor or pos")
	case known && s.Roles[i].Team != team:
		src.Errorf(o.Where("actor"), "%s is of the team %s; the objective must be of the player's, %s", o.Actor, s.Roles[i].Team, team)
	case known && s.Stage.Side && i != s.Player:
		src.Errorf(o.Where("actor"), "on a stage seen from the side only the player is attacked; give the objective a pos")
	case known:
		o.At = s.Roles[i].home
	default:
		o.At = s.Stage.Stand(&src.Decoder, o.Pos)
	}
}

// settleGates finds the floor of each gate and checks that a way leads from it, or chooses some.
func (s *Scene) settleGates(src *content.Source) {
	p, goal := s.Horde, s.Roles[s.Player].home
	if p.Objective != nil {
		goal = p.Objective.At
	}
	if src.Err() != nil { // a place that is in error has no way to it either
		return
	}
	for i := range p.Gates {
		g := &p.Gates[i]
		if g.At, g.air = s.Stage.Stand(&src.Decoder, g.Pos), s.Stage.Place(g.Pos, 0).Z; src.Err() == nil && !s.leads(g.At, goal) {
			src.Errorf(g.Where("pos"), "the horde has no way from this gate to %s", s.spellGround(goal))
		}
	}
	if len(p.Gates) == 0 {
		p.Gates = s.gatesAbout(s.Roles[s.Player].home)
	}
	if !slices.ContainsFunc(p.Gates, func(g Gate) bool { return g.From == 1 }) {
		src.Errorf(p.Where("gates"), "the first wave has nowhere to come in; give it a gate, like gates: [{pos: [2.5, 2.5]}]")
	}
}

// leads reports whether there is a way between two points on floors, with every door open. From the side, where that
// depends on who jumps, it is whether the first is safe to stand on.
func (s *Scene) leads(from, to units.Vec) bool {
	if b := (stage.Body{Feet: from, Half: 300, Height: stage.Headroom}); s.Stage.Side {
		return !s.Stage.Support(b).Deadly && !s.Stage.Obstructs(b)
	}
	return s.roomFor(from) && s.Stage.Path(from, to, slices.Repeat([]stage.DoorState{{Open: true}}, len(s.Stage.Doors))) != nil
}

// gatesAbout returns the furthest usable point from 4 to 16 m away, in each of four directions.
func (s *Scene) gatesAbout(p units.Vec) (gates []Gate) {
	const nearest, furthest, flying = 4 * units.Metre, 16 * units.Metre, 1200
	for _, way := range [...]units.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		for far := furthest; far >= nearest && (way.Y == 0 || !s.Stage.Side); far -= units.Metre {
			at := p.Add(way.Part(int64(far), 1))
			if s.Stage.Tile(stage.TileOf(at)) == nil {
				continue
			}
			if at.Z = s.Stage.Under(at).Top; s.Stage.Side {
				at.Z = s.Stage.Support(stage.Body{Feet: at.Raised(p.Z - at.Z + stage.Headroom)}).Top
			}
			if s.leads(at, p) {
				gates = append(gates, Gate{Spread: units.Metre, From: 1, At: at, air: at.Z + flying})
				break
			}
		}
	}
	return gates
}
