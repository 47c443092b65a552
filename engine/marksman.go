package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// marksmanship is the weapon range and the cone range. They only keep score: neither changes what an actor does.
func marksmanship() family {
	return family{
		verbs: []script.Action{&rescoreVerb{}},
		events: []trace.Spec{
			event("scored", "The weapon range judged a shot. score is the total so far. A hit is height metres above the target's feet, and across metres right of its middle as the actor sees it.",
				actorField(), targetField(), wordField("result", "hit", "missed"), wordField("zone", zones()...),
				numberField("points"), numberField("score"), numberField("across"), numberField("height")),
			event("recoil", "A burst of 3 shots or more ended on the weapon range. seconds, climb and drift are the study of that many shots; control is the share of it that the actor held down.",
				actorField(), refField("id", "weapons"), numberField("shots"), numberField("seconds"), numberField("climb"), numberField("drift"), numberField("control")),
			event("cone", "The target came into view in the actor's cone on the cone range, found cover in it, or left it. peak is its greatest visibility since it last came into view.",
				actorField(), targetField(), wordField("result", string(OutsideCone), string(CoveredInCone), string(SeenInCone)),
				numberField("distance"), numberField("angle"), numberField("visibility"), numberField("peak")),
		},
		load: func(src *content.Source, s *Scene) {
			s.Trainers.WeaponRange.load(src, s)
			s.Trainers.ConeRange.load(src, s)
		},
		tick: func(w *World) {
			w.endSpray()
			w.measureCone()
		},
		landed: (*World).scoreMissile,
	}
}

// marksmanAffairs is its part of a World. Slices are replaced, never written to.
type marksmanAffairs struct {
	RangeCard RangeCard
	Spray     Spray
	ConeScore ConeScore
}

// marksmanHeader is its part of the Trainers.
type marksmanHeader struct {
	WeaponRange *WeaponRange `key:"weapon" help:"Scores an actor's shots by where they land, and studies its weapon's recoil; {} for the defaults."`
	ConeRange   *ConeRange   `key:"cone" help:"Scores how visible one actor is in another's cone."`
}

// Trainee is whom a range scores.
type Trainee struct {
	yamldoc.Origin
	Actor string `key:"actor" ref:"actors" help:"Who is scored; the player if left out."`
}

// cast fills in the player, and reports whether the scene has the actor.
func (t *Trainee) cast(src *content.Source, s *Scene, trainer string) bool {
	switch {
	case t.Gives("actor"):
	case s.Player < 0:
		src.Errorf(t.Where(""), "the %s range has nobody to score; give the scene an actor", trainer)
	default:
		t.Actor = s.Roles[s.Player].ID
	}
	_, known := s.index[t.Actor]
	return known
}

type rescoreVerb struct{ yamldoc.Origin }

func (*rescoreVerb) Verb() (name, help string) {
	return "rescore", "Starts the weapon range and the cone range afresh: no shots, no score and no peak."
}

func (v *rescoreVerb) bind(b binder) {
	if t := &b.scene.Trainers; t.WeaponRange == nil && t.ConeRange == nil {
		b.Errorf(v.Where(""), "rescore needs a weapon range or a cone range; add one, like trainers: {weapon: {}}")
	}
}

func (*rescoreVerb) apply(w *World, _ *script.Step) {
	w.RangeCard, w.Spray, w.ConeScore.Peak = RangeCard{}, Spray{}, 0
}

// marksmanContent is its part of a Scene.
type marksmanContent struct {
	rangeTargets map[string]bool // by id; empty for every enemy
}
