package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// The Director's measures.
const (
	StepsToEdge                = 3                         // from the fixed tuning to either edge of a band
	StepInterval    units.Tick = 30 * units.TicksPerSecond // the least between two changes, and before the first
	PressureWindow  units.Tick = 90 * units.TicksPerSecond
	directorOptOut             = "director" // in a Match's OptOut
	directorVerdict            = "director" // the event
)

// directing is the Director: it measures the pressure on the player, and retunes the enemy within a band.
func directing() family {
	return family{
		verbs: []script.Action{&retuneVerb{}, &bossPhaseVerb{}},
		events: []trace.Spec{event(directorVerdict,
			"The Director decided something. level is its steps from the fixed tuning afterwards. With withheld and added, actor is the enemy and id the knob.",
			actorField(), wordField("id", "grenades", "spawns"),
			wordField("result", "on", "off", "eased", "hardened", "held", "rejected", "refused", "frozen", "thawed", "withheld", "added"),
			numberField("pressure"), numberField("level"), trace.FieldSpec{Name: "why"}, trace.FieldSpec{Name: "source"})},
		load:  loadDirector,
		tick:  (*World).direct,
		close: (*World).gauge,
	}
}

// directorHeader is its part of a Header.
type directorHeader struct {
	Directing *directorPlan `key:"director,removable" help:"Switches the Director on, which retunes the enemy to the pressure on the player; {} takes the defaults. No pvp match can have it."`
}

type directorPlan struct {
	yamldoc.Origin
	Band     string      `key:"band" ref:"bands" help:"What it may retune; the band that has the cell's id if left out."`
	Target   units.Milli `key:"target" default:"0.55" range:"0..1" help:"The pressure that it aims at."`
	Deadband units.Milli `key:"deadband" default:"0.08" range:"0..1" help:"It holds while the pressure is within so much of the target."`
	Level    int         `key:"level" range:"-3..3" help:"The steps from the fixed tuning at which it starts; below 0 is easier."`
	Panel    bool        `key:"panel" default:"true" hash:"-" help:"Whether the HUD shows its panel."`
}

// Director is what a scene's Director aims at, and what it may retune. It is not changed after loading.
type Director struct {
	directorPlan
	Tunes *Band
	Knobs []Knob // those of the band

	byID [knobCount]*Knob
}

// Director returns the scene's, or nil.
func (s *Scene) Director() *Director { return directorOf(s.Contest) }

// directorContent is its part of a Scene.
type directorContent struct {
	Contest Contest
}

// directorAffairs is its part of a World. Slices are replaced, never written to.
type directorAffairs struct {
	Pacing Pacing
}

// Pacing is what the Director has seen and done. It is zero in a world that has none.
type Pacing struct {
	State             DirectorState
	Level             int // steps from the fixed tuning: below 0 is easier
	Strain            Strain
	ChangedAt         units.Tick // when it last came on, or the Level changed
	Steps, Rejections int

	recent    []hardship // oldest first
	farthest  units.MM   // that the player has been from the objective's place
	heldUntil units.Tick // it does not log another hold before then
	phaseEnds units.Tick // a boss_phase step's
	owed      [knobCount]units.Milli
}

// DirectorState is whether the Director acts. It is empty in a world that has none.
type DirectorState string

// The states.
const (
	DirectorOn     DirectorState = "on"
	DirectorOff    DirectorState = "off"    // the world plays as if it had none
	DirectorFrozen DirectorState = "frozen" // it keeps its tuning through a boss's phase
)

// Wait returns the ticks until the tuning may next change.
func (p *Pacing) Wait(now units.Tick) units.Tick { return max(p.ChangedAt+StepInterval-now, 0) }

func loadDirector(src *content.Source, s *Scene) {
	bands, plan := content.Section[Band](src, "bands"), s.Directing
	if s.Contest = s.Match.contest(); plan == nil {
		return
	}
	against, allowed := s.Contest.(PvE)
	band := bands.Get(cmp.Or(plan.Band, s.CellID))
	switch {
	case !allowed:
		src.Errorf(plan.Where(""), "a PvP match cannot have a Director, since retuning it would favour one player over another; remove director, or change the kind of the match at %s", s.Match.Where("kind").Source())
	case s.Player < 0:
		src.Errorf(plan.Where(""), "the Director measures the pressure on the player, and the scene has no actors")
	case band != nil:
		against.Director = newDirector(plan, band)
		s.Contest = against
	case s.Cell.ID != "" && !plan.Gives("band"):
		src.Errorf(plan.Where(""), "the cell %s has no band, so the Director would have nothing to retune; define one, like bands: {%s: {cone: [35, 55]}}, or name another with band", s.CellID, s.CellID)
	}
}
