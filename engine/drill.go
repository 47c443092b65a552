package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
)

// drilling is the build order and the parry trainer.
func drilling() family {
	why := trace.FieldSpec{Name: "why"}
	return family{
		events: []trace.Spec{
			event("build_order", "The player's team met a step of the build order, counted from 1. seconds is how long after its time, or if negative before.",
				actorField(), numberField("step"), trace.FieldSpec{Name: "name"}, wordField("result", string(Early), string(OnTime), string(Late)), numberField("seconds"), why),
			event("parry_drill", "The parry trainer began to follow the target's strike, or judged the answer to it. frame is the press's, and frames is how far outside the green that was.",
				actorField(), targetField(), refField("id", "strikes"), wordField("result", append([]string{"started"}, ParryVerdicts()...)...),
				numberField("attempt"), numberField("frame"), numberField("frames"), numberField("streak"), why),
		},
		load: func(src *content.Source, s *Scene) {
			if order := s.Trainers.BuildOrder; order != nil {
				order.bind(binder{Decoder: &src.Decoder, scene: s})
			}
			if trainer := s.Trainers.Parry; trainer != nil {
				trainer.bind(binder{Decoder: &src.Decoder, scene: s})
			}
		},
		open: func(w *World) {
			if order := w.Scene.Trainers.BuildOrder; order != nil {
				w.Opening = make([]StepProgress, len(order.Steps))
			}
		},
		tick: (*World).followParries,
	}
}

// Verdict is a trainer's judgement.
type Verdict string

// The Verdicts. A step of a build order is Early, OnTime or Late.
const (
	Early       Verdict = "early"
	OnTime      Verdict = "on_time"
	Late        Verdict = "late"
	Parried     Verdict = "parried"
	Missed      Verdict = "missed"      // the blow landed, and nothing was pressed
	Unready     Verdict = "unready"     // the press found the player in another move, or out of stamina
	Unblockable Verdict = "unblockable" // the blow was one that no parry stops
	Evaded      Verdict = "evaded"
	Clear       Verdict = "clear" // the strike never reached the player
)

// drillAffairs is its part of a World. Slices are replaced, never written to.
type drillAffairs struct {
	Opening []StepProgress // one for each step of the build order
	Parries Parries
}

// drillHeader is its part of the Trainers.
type drillHeader struct {
	BuildOrder *BuildOrder   `key:"build_order" help:"Times what the player's team does against an opening."`
	Parry      *ParryTrainer `key:"parry" help:"Shows each strike at the player frame by frame, and judges the parry."`
}
