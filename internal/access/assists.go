package access

import "github.com/v4preview/v4preview/internal/units"

// Hand is the one that a scheme of controls is for.
type Hand string

// The hands.
const (
	BothHands Hand = "both"
	LeftHand  Hand = "left"
	RightHand Hand = "right"
)

// Assists are the options that alter play or its controls. All but Hands reach the engine, as input.
type Assists struct {
	Hands      Hand          `key:"hands" default:"both" oneof:"both|left|right" flag:"HAND" menu:"Assists/Hands" help:"Which hands play. Left and right choose a one-handed scheme, for the keyboard and the gamepad."`
	AimAssist  units.Percent `key:"aim_assist" default:"0%" range:"0%..100%" step:"10%" flag:"PERCENT" menu:"Assists/Aim assist" help:"How strongly the player's aim slows over an enemy in sight, and is drawn to it. A ranked match may refuse it."`
	ParryBonus bool          `key:"parry_bonus" flag:"" menu:"Assists/Parry bonus" help:"Whether the player's parry window is 4 frames longer: 10 in place of 6."`
	Difficulty string        `key:"difficulty" ref:"difficulties" default:"normal" flag:"LEVEL" menu:"Assists/Difficulty" help:"How hard enemies hit, and how soon they notice: story, easy, normal or hard. Story turns achievements off."`
	NoDirector bool          `key:"director_opt_out" flag:"" menu:"Assists/Opt out of Director" help:"Whether a scene's Director is off, so that the enemy is never retuned to how you play."`
}
