package presentation

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// weaponPatience is how long elements wait for a weapon that is not in the hand yet. The last try is at just that long.
const weaponPatience = units.Second

// elementState is a moment's weapon effects: a fitting for each slot whose weapon grants a status, by actor and then by
// slot. It is replaced, never written to.
type elementState []fitting

// fitting is how far the elements of one equipped weapon have got.
type fitting struct {
	actor  int
	hand   engine.Hand
	weapon *engine.Weapon
	since  units.Tick
	source yamldoc.Pos // of the step that equipped it, or else of its on_hit
	phase  string      // the result of the latest verdict on its top elements
}

// The results of an element's verdict.
const (
	elementShown     = "shown"
	elementOutranked = "outranked"
	elementUnknown   = "unknown_element"
	elementWaiting   = "waiting"
	elementGaveUp    = "gave_up"
	elementPaused    = "paused"
	elementEnded     = "ended"
)

func elementEvent() trace.Spec {
	verdict := trace.Verdict("buffs|elements", elementShown, elementOutranked, elementUnknown, elementWaiting, elementGaveUp, elementPaused, elementEnded)
	return trace.Spec{Event: "element", Help: "Whether the status in id shows on an actor's weapon.", Fields: append(verdict,
		trace.FieldSpec{Name: "actor", Ref: "actors"}, trace.FieldSpec{Name: "slot", OneOf: []string{engine.MainHand.String(), engine.OffHand.String()}})}
}

func (s elementState) find(actor int, h engine.Hand) (i int, found bool) {
	return slices.BinarySearchFunc(s, fitting{actor: actor, hand: h}, func(a, b fitting) int { return cmp.Or(a.actor-b.actor, int(a.hand-b.hand)) })
}

// elementsOn returns the elements that show on one of an actor's weapons, highest first.
func (m *moment) elementsOn(actor int, h engine.Hand) []*element {
	if i, found := m.elements.find(actor, h); found && m.elements[i].phase == elementShown {
		return m.scene.topOf(m.elements[i].weapon)
	}
	return nil
}

// settleElements decides what shows on each weapon in this tick.
func (m *moment) settleElements() {
	var fittings elementState
	for i := range m.world.Actors {
		a := &m.world.Actors[i]
		if len(m.elements) == 0 && !enchanted(a.Equipped(engine.MainHand)) && !enchanted(a.Equipped(engine.OffHand)) {
			continue
		}
		for _, h := range engine.Slots() {
			var f fitting
			if at, found := m.elements.find(i, h); found {
				f = m.elements[at]
			}
			w := a.Equipped(h)
			if !enchanted(w) || !a.Alive() {
				w = nil
			}
			if w == nil && f.weapon == nil {
				continue
			}
			if step := m.handled(a, h); w != f.weapon || step != nil {
				m.unfit(&f)
				f = m.fit(i, h, w, step)
			}
			if w != nil {
				m.attach(&f)
				fittings = append(fittings, f)
			}
		}
	}
	m.elements = fittings
	m.burstElements()
}

// enchanted reports whether a weapon, which may be nil, grants any status.
func enchanted(w *engine.Weapon) bool { return w != nil && len(w.OnHit) > 0 }

// handled returns the last event of this tick in which a step changed an actor's slot, or nil.
func (m *moment) handled(a *engine.Actor, h engine.Hand) *trace.Entry {
	for i := len(m.world.Events) - 1; i >= 0; i-- {
		if e := &m.world.Events[i]; (e.Event == "equipped" || e.Event == "unequipped") && e.Actor == a.ID && e.Get("slot").Text == h.String() {
			return e
		}
	}
	return nil
}

// fit begins a weapon's fitting, and refuses the statuses that will not show. The weapon and the step may be nil.
func (m *moment) fit(actor int, h engine.Hand, w *engine.Weapon, step *trace.Entry) (f fitting) {
	if w == nil {
		return f
	}
	if f = (fitting{actor: actor, hand: h, weapon: w, since: m.world.Tick, source: w.Where("on_hit")}); step != nil {
		f.source = step.Source
	}
	for _, status := range w.OnHit {
		if m.scene.elements.Get(status) == nil {
			m.judge(&f, status, elementUnknown, fmt.Sprintf("%s grants it, but no pack has an element of that id", w.ID))
		}
	}
	for i, top := len(m.scene.topOf(w)), m.scene.elements.ranked[w]; i < len(top); i++ {
		m.judge(&f, top[i].ID, elementOutranked, m.standing(w, i))
	}
	return f
}

// standing gives the numbers behind the rank of a weapon's element.
func (m *moment) standing(w *engine.Weapon, rank int) string {
	all := m.scene.elements.ranked[w]
	return fmt.Sprintf("its priority of %d ranks %d of %d on %s, and the top %d show", all[rank].Priority, rank+1, len(all), w.ID, m.scene.Settings.WeaponEffects)
}

// attach tries to put a fitting's elements on its weapon, and takes them off while the hand is busy.
func (m *moment) attach(f *fitting) {
	a, waited := &m.world.Actors[f.actor], (m.world.Tick - f.since).Time()
	switch there := m.cast().InHand(a, f.hand) != nil; {
	case f.phase == elementGaveUp, there && f.phase == elementShown:
	case there:
		m.advance(f, elementShown, func(rank int) string {
			if f.phase == elementWaiting {
				return fmt.Sprintf("%s, after a wait of %v", m.standing(f.weapon, rank), waited)
			}
			return m.standing(f.weapon, rank)
		})
	case f.phase == elementShown:
		m.advance(f, elementPaused, func(int) string { return m.absence(f) })
	case f.phase == "":
		m.advance(f, elementWaiting, func(int) string {
			return fmt.Sprintf("%s; it tries again each tick for %v", m.absence(f), weaponPatience)
		})
	case f.phase == elementWaiting && waited >= weaponPatience:
		m.advance(f, elementGaveUp, func(int) string { return fmt.Sprintf("it has tried for %v, and %s", waited, m.absence(f)) })
	}
}

// absence says why a fitting's weapon is not in the hand.
func (m *moment) absence(f *fitting) string {
	if left := m.world.Actors[f.actor].DrawnAt[f.hand] - m.world.Tick; left > 0 {
		return fmt.Sprintf("%s is %v from being drawn", f.weapon.ID, left.Time())
	}
	return fmt.Sprintf("the hand is too busy to hold %s", f.weapon.ID)
}

// unfit ends a fitting, which may be the zero one.
func (m *moment) unfit(f *fitting) {
	if f.weapon == nil || f.phase == elementGaveUp {
		return
	}
	a, how := &m.world.Actors[f.actor], "unequipped"
	if step := m.handled(a, f.hand); step != nil {
		f.source = step.Source
	}
	if !a.Alive() {
		how = "dropped by the dead"
	} else if next := a.Equipped(f.hand); next != nil {
		how = "replaced by " + next.ID
	}
	m.advance(f, elementEnded, func(int) string {
		return fmt.Sprintf("%s was %s, after %v", f.weapon.ID, how, (m.world.Tick - f.since).Time())
	})
}

// advance moves a fitting to a phase, with a verdict on each of its top elements.
func (m *moment) advance(f *fitting, phase string, why func(rank int) string) {
	for rank, e := range m.scene.topOf(f.weapon) {
		m.judge(f, e.ID, phase, why(rank))
	}
	f.phase = phase
}

func (m *moment) judge(f *fitting, status, result, why string) {
	m.record(trace.Entry{
		Event: "element", Actor: m.world.Actors[f.actor].ID, ID: status, Result: result, Why: why, Source: f.source,
		Extra: []trace.Field{{Name: "slot", Value: trace.Text(f.hand.String())}},
	})
}

// appendElements appends this tick's weapon effects, but for those that would give away an actor in the fog of war.
func (m *moment) appendElements(worn []vfx.Request) []vfx.Request {
	for _, f := range m.elements {
		a := &m.world.Actors[f.actor]
		if f.phase != elementShown || a.Unseen {
			continue
		}
		for _, e := range m.scene.topOf(f.weapon) {
			name, cue := fmt.Sprintf("%s.%s.%s.%d", a.ID, f.hand, e.ID, f.since), e.Cue
			if e.SmallCue != "" && m.small(&f) {
				cue = e.SmallCue
			}
			worn = append(worn, vfx.Request{
				ID: cue, Actor: a.ID, Name: name, Source: f.source,
				Anchor: vfx.Anchor{Actor: f.actor, Socket: e.socketIn(f.hand)}, Seed: seed.Seed(m.scene.Seed).Named(name),
			})
		}
	}
	return worn
}
