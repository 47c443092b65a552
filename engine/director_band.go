package engine

import (
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Band is an entry of the bands section: how far the Director may retune the player's enemies. Each knob is its
// easiest value and its hardest, and one that is left out is not touched.
type Band struct {
	content.Entry
	Watches      string `key:"watches" oneof:"player|team" default:"player" help:"Whose wounds, deaths and detections make the pressure."`
	CampaignOnly bool   `key:"campaign_only" help:"The Director is off unless the match is a campaign."`

	Aim        [2]units.Milli `key:"aim" range:"0.5..2" help:"Scales their accuracy. Like each knob, it is [easiest, hardest]."`
	Reaction   [2]units.Time  `key:"reaction" range:"0.1s..5s" help:"How long a guard takes to fire once it has a target, or has come out of cover."`
	Grenades   [2]units.Milli `key:"grenades" range:"0.5..2" help:"Scales how many grenades they throw unbidden."`
	Patrols    [2]units.Milli `key:"patrols" range:"0.5..2" help:"Scales how often a patrol comes round."`
	Cone       [2]units.Angle `key:"cone" range:"1..180" help:"The half-angle of the sight of those who can move."`
	BossDamage [2]units.Milli `key:"boss_damage" range:"0.5..2" help:"Scales the damage of a boss and its parts."`
	Parry      [2]units.Tick  `key:"parry" range:"-24..24" help:"Frames added to the player's parry window, which is never under 6."`
	Economy    [2]units.Milli `key:"economy" range:"0.5..2" help:"Scales the ore that they earn."`
	Waves      [2]units.Milli `key:"waves" range:"0.5..2" help:"Scales the count of their train steps."`
	Scouting   [2]units.Milli `key:"scouting" range:"0.5..2" help:"Scales how far their troops look for targets."`
	Spawns     [2]units.Milli `key:"spawns" range:"0.5..2" help:"Scales how many dormant minions wake."`
	Patterns   [2]units.Milli `key:"patterns" range:"0.5..2" help:"Scales how often their patterns fire; the warning keeps its length."`
}

type knobID int

const (
	aimKnob knobID = iota
	reactionKnob
	grenadesKnob
	patrolsKnob
	coneKnob
	bossDamageKnob
	parryKnob
	economyKnob
	wavesKnob
	scoutingKnob
	spawnsKnob
	patternsKnob
	knobCount
)

// Knob is one thing that the Director may retune. Its values are thousandths of its Unit.
type Knob struct {
	ID                      string
	Unit                    string // s, degrees or frames; none for a factor
	Easiest, Fixed, Hardest units.Milli
}

// KnobIDs lists all that a band can have.
func KnobIDs() (ids []string) {
	for _, k := range new(Band).knobs() {
		ids = append(ids, k.ID)
	}
	return ids
}

// knobs returns them all, given or not. The fixed tuning leaves a factor at 1 and the parry as it is, and is the middle of any other.
func (b *Band) knobs() [knobCount]Knob {
	factor := func(id string, ends [2]units.Milli) Knob { return Knob{id, "", ends[0], units.One, ends[1]} }
	middle := func(id, unit string, easiest, hardest units.Milli) Knob {
		return Knob{id, unit, easiest, (easiest + hardest) / 2, hardest}
	}
	ms := func(t units.Time) units.Milli { return units.Milli(t * 1000 / units.Second) }
	return [...]Knob{
		aimKnob: factor("aim", b.Aim), reactionKnob: middle("reaction", "s", ms(b.Reaction[0]), ms(b.Reaction[1])), grenadesKnob: factor("grenades", b.Grenades),
		patrolsKnob: factor("patrols", b.Patrols), coneKnob: middle("cone", "degrees", units.Milli(b.Cone[0]), units.Milli(b.Cone[1])),
		bossDamageKnob: factor("boss_damage", b.BossDamage), parryKnob: {"parry", "frames", units.Milli(b.Parry[0]) * 1000, 0, units.Milli(b.Parry[1]) * 1000},
		economyKnob: factor("economy", b.Economy), wavesKnob: factor("waves", b.Waves), scoutingKnob: factor("scouting", b.Scouting),
		spawnsKnob: factor("spawns", b.Spawns), patternsKnob: factor("patterns", b.Patterns),
	}
}

// Check implements yamldoc.Checker.
func (b *Band) Check(d *yamldoc.Decoder) {
	given := false
	for id, k := range b.knobs() {
		if !b.Gives(k.ID) {
			continue
		}
		given = true
		low, high := k.Easiest, k.Hardest
		if knobID(id) == reactionKnob || knobID(id) == parryKnob { // less of these is harder
			low, high = high, low
		}
		if low > high {
			d.Errorf(b.Where(k.ID), "%s is [easiest, hardest], and %s is harder than %s; swap them", k.ID, k.spell(k.Easiest), k.spell(k.Hardest))
		} else if k.Fixed < low || k.Fixed > high {
			d.Errorf(b.Where(k.ID), "%s runs from %s to %s, which leaves out the fixed tuning of %s", k.ID, k.spell(k.Easiest), k.spell(k.Hardest), k.spell(k.Fixed))
		}
	}
	if !given {
		d.Errorf(b.Where(""), "a band needs a knob to retune: %s", strings.Join(KnobIDs(), ", "))
	}
}

// At returns its value so many steps from the fixed tuning: each is a third of the way from that to an edge.
func (k *Knob) At(level int) units.Milli {
	if level < 0 {
		return k.Fixed - (k.Easiest-k.Fixed)*units.Milli(level)/StepsToEdge
	}
	return k.Fixed + (k.Hardest-k.Fixed)*units.Milli(level)/StepsToEdge
}

func (k *Knob) spell(value units.Milli) string {
	return strings.TrimSpace(fmt.Sprintf("%g %s", value.Float(), k.Unit))
}

func newDirector(plan *directorPlan, band *Band) *Director {
	d := &Director{directorPlan: *plan, Tunes: band}
	for id, k := range band.knobs() {
		if band.Gives(k.ID) {
			d.Knobs, d.byID[id] = append(d.Knobs, k), &k
		}
	}
	return d
}

// tuning spells out each knob as it stands.
func (w *World) tuning() string {
	var parts []string
	for _, k := range w.Scene.Director().Knobs {
		if k.ID == "parry" {
			parts = append(parts, "a parry window of "+frameCount(w.ParryWindow(w.Player())))
		} else {
			parts = append(parts, k.ID+" "+k.spell(k.At(w.Pacing.Level)))
		}
	}
	return strings.Join(parts, ", ")
}
