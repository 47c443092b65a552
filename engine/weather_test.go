package engine

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
)

// lookout has a guard who sees 20 m in clear air, facing someone so many metres off.
func lookout(t *testing.T, metres float64, script string) *run {
	return start(t, fmt.Sprintf(`kinds: {guard: {sight: 20, near_sight: 10}}
actors: [{id: p, pos: [%g, 16], player: true}, {id: g, kind: guard, pos: [2, 16], facing: 0}]
script: [%s]`, 2+metres, script))
}

func TestWeatherMultipliesHowFarAGuardSees(t *testing.T) {
	for id, metres := range map[string]float64{"rain": 16, "snow": 12, "dust": 9, "fog": 7, "solar-flare": 14, "thunder": 20} {
		step := "{at: 0s, do: weather, fade: 0s, id: " + id + "}"
		equal(t, id+" at its limit", lookout(t, metres, step).to(0).Actor("g").Mind.Sees, true)
		equal(t, id+" past it", lookout(t, metres+0.1, step).to(0).Actor("g").Mind.Sees, false)
	}
}

func TestWeatherComesAndGoesEvenly(t *testing.T) {
	r := lookout(t, 25, "{at: 1s, do: weather, id: snow}, {at: 4s, do: weather, id: snow}, {at: 5s, do: weather, fade: 4s}, {at: 6s, do: weather, id: rain, fade: 1s}")
	for _, c := range []struct {
		seconds float64
		sight   units.MM
	}{{1, 20000}, {2, 16000}, {3, 12000}, {4.5, 12000}, {6, 14000}, {6.5, 15000}, {8, 16000}} {
		equal(t, fmt.Sprint("sight at ", c.seconds), r.to(c.seconds).InWeather(20*units.Metre), c.sight)
	}
	equal(t, "changes", len(r.events("weather")), 3)
}

func TestWeatherDrawsInTheFogOfWar(t *testing.T) {
	hidden := func(weather string) bool {
		return start(t, `kinds: {operative: {vision: 12}}
actors: [{id: p, pos: [4, 16], player: true}, {id: g, kind: guard, pos: [14, 16], facing: 0}]
script: [{at: 0s, do: fog}, {at: 0s, do: weather, fade: 0s, id: `+weather+`}]`).to(0.5).Actor("g").Unseen
	}
	equal(t, "hidden in a breeze", hidden("breeze"), false)
	equal(t, "hidden in fog", hidden("fog"), true)
}

func TestGustsComeAheadOfThePlayer(t *testing.T) {
	r := lookout(t, 25, "{at: 0s, do: weather, id: breeze}").to(59)
	gusts := r.events("gust")
	if len(gusts) < 5 || len(gusts) > 9 {
		t.Fatalf("%d gusts came in a minute, at one in 9 s", len(gusts))
	}
	for _, e := range gusts {
		if off := e.At.Sub(r.Actor("p").Pos); off.X < 2700 || off.Ground() > 8001 {
			t.Errorf("a gust came at %v from the player", off)
		}
	}
}

func TestWeatherIsInTheHash(t *testing.T) {
	if lookout(t, 25, "").to(3).Hash() == lookout(t, 25, "{at: 0s, do: weather, id: fog}").to(3).Hash() {
		t.Error("fog left the hash as it was")
	}
}

func TestAChangeOfWeatherStartsFromTheAirAsItIs(t *testing.T) {
	r := lookout(t, 25, "{at: 0s, do: weather, id: fog, fade: 4s}, {at: 1s, do: weather, id: rain}, {at: 2s, do: weather}, {at: 5s, do: weather, id: snow}")
	for _, c := range []struct {
		seconds float64
		want    string
	}{{0, "clear 1;"}, {1, "clear 0.75;fog 0.25;"}, {2, "clear 0.375;fog 0.125;rain 0.5;"}, {5, "clear 1;"}} {
		var got string
		for w, share := range r.to(c.seconds).Climate.Before() {
			got += fmt.Sprintf("%s %g;", cmp.Or(w, &Weather{Entry: content.Entry{ID: "clear"}}).ID, share.Float())
		}
		equal(t, fmt.Sprint("the air before ", c.seconds), got, c.want)
	}
}
