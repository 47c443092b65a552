package seating

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
)

// wish is the size that a widget asks for.
type wish struct {
	growth float32
	tight  bool // it is as small a box as it can draw in
	stuck  bool
}

// Of seats a layout.
func Of(l *hud.Layout, r Room) *Plan {
	const worth = 60 // of flaws, for what the compact forms leave out
	full := newUsher(l, r, false).plan()
	if r.HUD > 1 && full.flaws() > worth {
		if compact := newUsher(l, r, true).plan(); compact.flaws()+worth < full.flaws() {
			return compact
		}
	}
	return full
}

// flaws weighs what is amiss, in units of the canvas: how far widgets stand from the centre line or the lower edge that
// they are anchored to, and far more heavily, the growth that they lack.
func (p *Plan) flaws() (sum float32) {
	const perGrowth = 4000
	for _, s := range p.Widgets {
		sum += perGrowth * (p.room.HUD - s.Growth)
		want := anchored(&s.Placement, p.room.area(&s.Placement), s.W, s.H)
		if s.Anchor == "top" || s.Anchor == "bottom" {
			sum += geom.Abs(s.X - want.X)
		}
		if strings.HasPrefix(s.Anchor, "bottom") && s.Offset[1] == 0 {
			sum += want.Y - s.Y
		}
	}
	return sum
}

func (u *usher) plan() *Plan {
	const step = 0.05
	u.best.Subtitles = u.best.subtitles(u.layout)
	if !u.room.altered() {
		return u.best
	}
	u.try(func([]wish) {}) // rims, or larger subtitles, may move some
	for _, showy := range [...]bool{false, true} {
		for i := range u.wishes {
			u.wishes[i].stuck = u.usual[i].Showy != showy
		}
		for n := float32(1); 1+(n-0.5)*step < u.room.HUD; n++ {
			u.grow(min(1+n*step, u.room.HUD))
		}
	}
	return u.best
}

// grow brings to some growth as many as it can of the widgets that are not stuck.
func (u *usher) grow(growth float32) {
	together := func(next []wish) {
		for i := range next {
			if !next[i].stuck {
				next[i].growth = growth
			}
		}
	}
	if u.try(together) {
		return
	}
	for _, i := range u.order {
		alone := func(next []wish) { next[i].growth = growth }
		tight := func(next []wish) { next[i].growth, next[i].tight = growth, true }
		listsShort := func(next []wish) {
			alone(next)
			for j, s := range u.usual {
				next[j].tight = next[j].tight || s.Least.Height < s.Height
			}
		}
		if !u.wishes[i].stuck && !u.try(alone) && !u.try(tight) && !u.try(listsShort) {
			u.wishes[i].stuck = true
		}
	}
}

// try keeps a change to the wishes if there is room for it.
func (u *usher) try(change func(next []wish)) bool {
	next := slices.Clone(u.wishes)
	change(next)
	p := u.seat(next, nil)
	if p == nil && u.floor != nil {
		p = u.seat(next, u.floor)
	}
	if p != nil {
		u.best, u.wishes = p, next
	}
	return p != nil
}
