package presentation

import (
	"reflect"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/declared"
	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/highlight"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/programme"
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// Declarations returns what files may hold, for the reference page and the JSON Schema.
func Declarations() declared.All {
	all := declared.All{
		Clip: reflect.TypeFor[clipEntry](), Tracks: reflect.TypeFor[tracks](), Loudness: reflect.TypeFor[loudnessPlan](),
		Theatre: reflect.TypeFor[theatrePlan](), Expectation: reflect.TypeFor[expectation](),
		Verbs: slices.Concat(engine.Verbs(), directions()), Events: events(), Sections: sections(),
	}
	for _, v := range slices.Concat(commonValues(&audio.Library{}), actorValues(declared.AnyID, 0), []value{lightValue(declared.AnyID, 0), doorValue(declared.AnyID, 0)}) {
		all.Values = append(all.Values, declared.Value{FieldSpec: trace.FieldSpec{Name: v.Name, Type: v.typ, OneOf: v.OneOf, Ref: v.Ref}, Help: v.Help})
	}
	return all
}

func sections() []declared.Section {
	return []declared.Section{
		declared.Of[engine.Cell]("cells"), declared.Of[engine.Kind]("kinds"), declared.Of[engine.Weapon]("weapons"), declared.Of[engine.Charm]("charms"),
		declared.Of[engine.Missile]("missiles"), declared.Of[engine.Ability]("abilities"), declared.Of[engine.Strike]("strikes"),
		declared.Of[engine.Pattern]("patterns"), declared.Of[engine.Pickup]("pickups"),
		declared.Of[stage.Surface]("surfaces"), declared.Of[stage.PropKind]("props"),
		declared.Of[audio.Sound]("sounds"), declared.Of[audio.Bark]("barks"), declared.Of[audio.Music]("music"),
		declared.Of[audio.MusicState]("states"), declared.Of[audio.Vehicle]("vehicles"),
		declared.Of[audio.Bus]("buses"), declared.Of[audio.Duck]("ducks"),
		declared.Of[audio.Reverb]("reverbs"), declared.Of[audio.Snapshot]("snapshots"),
		declared.Of[vfx.Cue]("cues"), declared.Of[vfx.Envelope]("envelopes"), declared.Of[vfx.Tier]("tiers"),
		declared.Of[reaction]("reactions"), declared.Of[cinema.Rig]("cameras"), declared.Of[feed.Preset]("feeds"),
		declared.Of[art.Look]("looks"), declared.Of[art.Material]("materials"), declared.Of[art.Model]("models"), declared.Of[art.Figure]("figures"),
		declared.Of[art.Gesture]("gestures"),
		declared.Of[engine.Buff]("buffs"), declared.Of[art.Aura]("auras"), declared.Of[art.Overlay]("overlays"), declared.Of[element]("elements"),
		declared.Of[engine.Weather]("weathers"), declared.Of[engine.Difficulty]("difficulties"), declared.Of[engine.HordeVariant]("hordes"), declared.Of[engine.Band]("bands"),
		declared.Of[sequence.Sequence]("cinematics"), declared.Of[cinema.Style]("styles"), declared.Of[sequence.Template]("templates"), declared.Of[art.Grading]("grades"), declared.Of[titling.Look]("titles"),
		declared.Of[slowKind]("slowmos"), declared.Of[commentary]("commentary"),
		declared.Of[programme.Curriculum]("curricula"), declared.Of[programme.Mode]("modes"),
		declared.Of[rhythm.Chart]("charts"), declared.Of[highlight.Play]("plays"),
		declared.Of[profile.Profile]("profiles"), declared.Of[controls.Scheme]("controls"), declared.Of[hud.Icon]("icons"), declared.Of[hud.Font]("fonts"), declared.Of[hud.Theme]("themes"), declared.Of[hud.Palette]("palettes"), declared.Of[hud.Layout]("huds"),
	}
}
