package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Pickup is an entry of the pickups section: something that the player takes by touching it.
type Pickup struct {
	content.Entry
	Name   string      `key:"name" help:"What the HUD calls out when it is taken; its points if left out."`
	Weapon string      `key:"weapon" ref:"weapons" help:"A weapon that replaces the player's, until the player dies."`
	Points int         `key:"points" range:"0..999999999" help:"What it adds to the score."`
	Lives  int         `key:"lives" range:"0..99" help:"Lives that it gives, up to 99 in all."`
	Health int         `key:"health" range:"0..999999999" help:"Hit points that it gives back."`
	Model  string      `key:"model,required" ref:"models" help:"How it looks, about its middle."`
	Spin   units.Angle `key:"spin" range:"-7200..7200" help:"Degrees a second that the model turns."`
	Color  units.Color `key:"color" help:"The colour of its glow; none if left out."`
}

// Prize is a pickup that waits on the stage.
type Prize struct {
	Kind    *Pickup
	Pos     units.Vec // on the floor under its model
	Rise    units.MM  // a tick
	Falling bool
}

const (
	prizeSize units.MM = 1000
	mostLives int      = 99
)

func (w *World) layPickups() {
	for _, spot := range w.Scene.Stage.Spots {
		if pickup := w.Scene.Pickups.Get(spot.Pickup); pickup != nil {
			w.Prizes = append(w.Prizes, Prize{Kind: pickup, Pos: spot.Pos})
		}
	}
}

// drop lets a pickup go from a dead actor. From the side it is tossed up, and falls.
func (w *World) drop(pickup *Pickup, from *Actor) {
	const toss = 50
	w.Prizes = append(slices.Clip(w.Prizes), Prize{pickup, from.Pos, toss, w.Scene.Stage.Side})
}

// movePrizes lets those that fall do so, at half the pull on an actor. One that lands in something deadly is lost.
func (w *World) movePrizes() {
	if !slices.ContainsFunc(w.Prizes, func(p Prize) bool { return p.Falling }) {
		return
	}
	moved := make([]Prize, 0, len(w.Prizes))
	for _, p := range w.Prizes {
		if p.Falling {
			m := motion{Body: stage.Body{Feet: p.Pos, Half: prizeSize / 4, Height: prizeSize}, rise: p.Rise, aloft: true}
			if m.step(w.Scene.Stage, 0); m.doomed() {
				continue
			}
			p.Pos, p.Rise, p.Falling = m.Feet, m.rise+pull/2, m.aloft
		}
		moved = append(moved, p)
	}
	w.Prizes = moved
}

// collect gives the player the first prize that it touches.
func (w *World) collect(a *Actor) {
	i := slices.IndexFunc(w.Prizes, func(p Prize) bool { return a.touches(p.Pos.Raised(prizeSize/2), prizeSize/2) })
	if i < 0 {
		return
	}
	pickup, at := w.Prizes[i].Kind, w.Prizes[i].Pos.Raised(prizeSize/2)
	w.Prizes = slices.Delete(slices.Clone(w.Prizes), i, i+1)
	w.Team(a.Team).Score += pickup.Points
	a.Lives, a.Health = min(a.Lives+pickup.Lives, mostLives), min(a.Health+pickup.Health, a.Kind.Health)
	if weapon := w.Scene.Weapons.Get(pickup.Weapon); weapon != nil {
		a.hold(MainHand, weapon)
	}
	w.emit(trace.Entry{Event: "collected", Actor: a.ID, ID: pickup.ID, At: at, Extra: []trace.Field{{Name: "points", Value: trace.Int(pickup.Points)}}})
}
