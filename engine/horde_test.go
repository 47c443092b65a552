package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

func TestTheSpawnRateIsTheProductOfItsFactors(t *testing.T) {
	for _, c := range []struct {
		base                    units.Milli
		wave, players           int
		pressure, variant, want units.Milli
	}{
		{1000, 1, 1, 1000, 1000, 1000},
		{1000, 2, 1, 1000, 1000, 1120},
		{1000, 11, 1, 1000, 1000, 2200},
		{1000, 1, 2, 1000, 1000, 1180},
		{1000, 1, 4, 1000, 1000, 1540},
		{1000, 1, 1, 749, 1000, 750},
		{1000, 1, 1, 751, 1000, 751},
		{1000, 1, 1, 1349, 1000, 1349},
		{1000, 1, 1, 1351, 1000, 1350},
		{2000, 5, 4, 1100, 1200, 6017},              // 2 x 1.48 x 1.54 x 1.1 x 1.2 = 6.017088
		{500, 3, 2, 9000, 1350, 1333},               // 0.5 x 1.24 x 1.18 x 1.35 x 1.35 = 1.333341
		{100_000, 500, 64, 1350, 4000, 405_679_968}, // the most: 100 x 60.88 x 12.34 x 1.35 x 4
	} {
		pace := paceOf(c.base, c.wave, c.players, c.pressure, c.variant)
		equal(t, pace.String(), pace.Rate(), c.want)
	}
}

func TestElitesAndObjectivePressureGrowWithTheWave(t *testing.T) {
	plan := HordePlan{Rate: 1000, Players: 1, Spawning: 10 * units.Second, Elites: 100, Raiders: 150}
	for wave, want := range map[int][3]int{1: {10, 0, 2}, 2: {12, 2, 4}, 3: {13, 3, 6}, 6: {16, 8, 15}, 12: {24, 24, 24}} {
		m := plan.muster(wave, units.One, &HordeVariant{Pace: units.One})
		equal(t, "the count, elites and raiders", [3]int{m.Count, m.Elites, m.Raiders}, want)
	}
}

// besieged loads a scene on the plain floor, with a player who outlasts anything.
func besieged(t testing.TB, horde, more string) *run {
	t.Helper()
	return start(t, "kinds: {tough: {like: assaulter, health: 100000, accuracy: 1, grenades: 0}}\nactors: [{id: p, kind: tough, pos: [16, 16], player: true}]\nhorde: "+horde+"\n"+more)
}

// slay kills all of the horde that live.
func (r *run) slay() {
	for i := range r.Actors {
		if a := &r.Actors[i]; a.Recruit.Wave > 0 && a.Alive() {
			r.hurt(a, r.Player(), "takedown", a.Health, a.Pos)
		}
	}
}

func TestEachCellHasItsOwnVariant(t *testing.T) {
	s := start(t, "").Scene
	for cell, pace := range map[string]units.Milli{"tactical": 1000, "stealth": 1000, "tactics": 1000, "arpg": 1000, "rts": 1200, "arcade": 1350} {
		v := s.Hordes.Get(s.Cells.Get(cell).Horde)
		equal(t, cell+"'s factor", v.Pace, pace)
		equal(t, cell+" is evade-only", v.Evade, cell == "stealth")
	}
	equal(t, "variants", len(s.Hordes.IDs), 6)
}

func TestWavesComeAtTheirRateWithABreatherBetween(t *testing.T) {
	r := besieged(t, "{variant: firefight, waves: 2, rate: 2, spawning: 2s, begins: 1s, breather: 3s, gates: [{pos: [2, 2], spread: 0}, {pos: [30, 2], spread: 0, from: 2}]}", "")
	r.Player().Reserve = 0
	won := r.until("horde", r.slay)
	var ticks []units.Tick
	var gates []units.MM
	for _, e := range r.events("spawned") {
		ticks, gates = append(ticks, e.Tick), append(gates, e.At.X/units.Metre)
	}
	// Four, 30 ticks apart; cleared at 151; then five at 2.24 a second, which is every 26.8 ticks.
	if want := []units.Tick{60, 90, 120, 150, 331, 358, 385, 412, 439}; !slices.Equal(ticks, want) || !slices.Equal(gates, []units.MM{2, 2, 2, 2, 2, 30, 2, 30, 2}) {
		t.Errorf("spawned on %v at x = %v, want %v", ticks, gates, want)
	}
	equal(t, "why", r.events("wave")[2].Why, "2 a second x 1.12 for the wave x 1 for the players x 1 for pressure x 1 for the variant = 2.24 a second")
	equal(t, "the outcome", won.Result, "won")
	equal(t, "kills", r.Horde.Kills, 9)
	equal(t, "spare rounds after a breather", r.Player().Reserve, 120)
}

func TestTheCapHoldsAWaveBack(t *testing.T) {
	r := besieged(t, "{variant: onslaught, rate: 10, spawning: 2s, begins: 0s, cap: 5}", "").to(3)
	equal(t, "living", r.Horde.Living, 5)
	equal(t, "remaining", r.Horde.Remaining(), 20)
	r.slay()
	equal(t, "living 0.1 s after room is made", r.to(3.1).Horde.Living, 1)
}

func TestAnEliteTakesLessAndDealsMore(t *testing.T) {
	r := besieged(t, "{variant: onslaught, rate: 1, spawning: 1t, begins: 0s, breather: 0s}", "")
	r.until("spawned")
	r.slay()
	elite, p := r.Actor(r.until("spawned").Actor), r.Player()
	equal(t, "its kind", elite.Kind.ID, "horde.zealot")
	r.hurt(elite, p, "kr7", 50, elite.Pos)
	r.hurt(p, elite, "kr7", 50, p.Pos)
	equal(t, "taken of 50", elite.Kind.Health-elite.Health, 30)
	equal(t, "dealt for 50", p.Kind.Health-p.Health, 70)
}

func TestEveryVariantHuntsThePlayerRoundAWall(t *testing.T) {
	row := strings.Repeat(".", 24)
	walled := `stage: {ambient: 1, map: "` + strings.Repeat(row+`\n`, 12) + strings.Repeat("#", 20) + `....\n` + strings.Repeat(row+`\n`, 5) + `"}`
	for _, variant := range []string{"firefight", "last-stand", "onslaught", "tower-defence"} {
		r := besieged(t, "{variant: "+variant+", begins: 0s, raiders: 0, spawning: 1t, gates: [{pos: [14, 9]}]}", walled)
		equal(t, variant+"'s victim", r.until("hit").Target, "p")
	}
}

func TestRaidersWearAPlaceDown(t *testing.T) {
	r := besieged(t, "{variant: onslaught, begins: 0s, rate: 2, spawning: 2s, raiders: 0.5, gates: [{pos: [4, 28]}], objective: {pos: [4, 22]}}", "hordes: {onslaught: {endures: 6s}}")
	intruding := 0
	lost := r.until("horde", func() { intruding += r.Horde.Intruders })
	equal(t, "why", lost.Why, "intruders have stood in the objective for 6s between them")
	between(t, "intruders' ticks", intruding, 360, 361)
	equal(t, "intruders", r.Horde.Intruders, 2)
}

func TestRaidersGoForAnActorAndTheRestForTheNearest(t *testing.T) {
	for _, variant := range []string{"firefight", "onslaught", "tower-defence"} {
		for raiders, victim := range map[string]string{"0": "p", "1": "mast"} {
			r := start(t, "actors: [{id: p, kind: assaulter, pos: [8, 12], player: true}, {id: mast, kind: relay, pos: [28, 16]}]\n"+
				"horde: {variant: "+variant+", begins: 0s, spawning: 1t, raiders: "+raiders+", gates: [{pos: [2, 16]}], objective: {actor: mast}}")
			equal(t, variant+"'s first victim", r.until("hit").Target, victim)
		}
	}
}

func TestTheHordeWinsWhenThePlayerDies(t *testing.T) {
	r := start(t, "kinds: {operative: {health: 1}}\nactors: [{id: p, pos: [16, 16]}]\nhorde: {variant: tower-defence, begins: 0s}")
	equal(t, "why", r.until("horde").Why, "p is dead")
	spawned := len(r.events("spawned"))
	equal(t, "spawns 3 s later", len(r.to(r.Tick.Time().Seconds()+3).events("spawned")), spawned)
}

func TestNobodyCanBeAttackedInAnEvadeOnlyHorde(t *testing.T) {
	r := start(t, `actors: [{id: p, pos: [16, 16]}, {id: g, kind: guard, pos: [17, 16], passive: true}]
horde: {begins: 0s, spawning: 2s, lasts: 50s, gates: [{pos: [16, 4]}]}
script: [{at: 0s, do: takedown, actor: p, target: g}, {at: 1t, do: fire, actor: p, target: g, shots: 2}]`)
	lost := r.until("horde")
	equal(t, "refusal", r.events("order")[0].Why, "the horde is evade-only, so nobody can be attacked")
	equal(t, "shots, all the player's", len(r.events("fired")), 2)
	equal(t, "hits", len(r.events("hit")), 0)
	equal(t, "why", lost.Why, "alert searchers have watched p for 6s between them")
}

func TestAWaveWhoseTimeIsUpWithdraws(t *testing.T) {
	r := start(t, "actors: [{id: p, pos: [30, 30]}]\nhorde: {waves: 1, begins: 0s, rate: 1, spawning: 2s, gates: [{pos: [2, 2]}]}")
	equal(t, "won at", r.until("horde").Tick, 240)
	equal(t, "why", r.events("wave")[1].Why, "its 4s are up, and 2 withdraw")
	r.to(14)
	equal(t, "any left", slices.ContainsFunc(r.Actors[1:], func(a Actor) bool { return a.Alive() || !a.Wrecked }), false)
	equal(t, "deaths", len(r.events("died")), 0)
}

func TestTheDeadAreUsedAgain(t *testing.T) {
	r := besieged(t, "{variant: last-stand, waves: 1, rate: 20, spawning: 20s, begins: 0s}", "")
	r.until("horde", r.slay)
	equal(t, "kills", r.Horde.Kills, 400)
	equal(t, "actors: the player, and 6 s of bodies", len(r.Actors), 121)
	equal(t, "bodies", len(r.bodies), 120)
}

func TestAHordeKeepsWithinTheLimitOnActors(t *testing.T) {
	r := start(t, "actors: [{id: p, pos: [16, 16]}, {id: rocks, kind: ore.seam, pos: [16, 16], count: 1989, spacing: 0.2}]\n"+
		"horde: {variant: onslaught, waves: 1, rate: 100, spawning: 0.5s, begins: 0s, cap: 10, gates: [{pos: [2, 2]}]}")
	equal(t, "the outcome", r.until("horde", r.slay).Result, "won")
	equal(t, "actors", len(r.Actors), 2000)
	equal(t, "kills", r.Horde.Kills, 50)
}

func TestAHordeResumesFromACloneUnchanged(t *testing.T) {
	r := besieged(t, "{variant: firefight, rate: 3, spawning: 3s, begins: 0s, breather: 0s}", "script: [{at: 0s, do: repel, actor: p}]").to(5)
	clone, before := r.Clone(), r.Hash()
	r.to(15)
	equal(t, "the clone's hash", clone.Hash(), before)
	for clone.Tick < r.Tick {
		clone.Step()
	}
	equal(t, "its hash at 15 s", clone.Hash(), r.Hash())
	if r.Horde.Kills < 5 || !slices.ContainsFunc(r.log, func(e trace.Entry) bool { return e.Event == "reload" && e.Actor == "p" }) {
		t.Errorf("the player killed %d, or never reloaded", r.Horde.Kills)
	}
}

func TestAMistakenHordeIsRefused(t *testing.T) {
	const cast = "actors: [{id: p, pos: [1.5, 0.5]}, {id: g, kind: guard, pos: [0.5, 0.5]}]\nstage: {map: '..#..'}\n"
	for fields, want := range map[string]string{
		"horde: {}":        "a horde needs a player to hunt",
		cast + "horde: {}": "the first wave has nowhere to come in",
		cast + "horde: {gates: [{pos: [4.5, 0.5]}]}":                 "the horde has no way from this gate to [1.5, 0.5]",
		cast + "horde: {cap: 1999}":                                  "1999 of a horde and the scene's own 2 make 2001 actors; the limit is 2,000",
		cast + "horde: {objective: {actor: p}}":                      "the horde manhunt is evade-only",
		cast + "horde: {variant: firefight, objective: {actor: g}}":  "g is of the team red; the objective must be of the player's, blue",
		cast + "horde: {variant: firefight, objective: {name: Air}}": "an objective needs exactly one of actor or pos",
		cast + "horde: {}\nhordes: {manhunt: {kinds: [hive]}}":       "the kind hive, of the horde manhunt, has no speed",
		cast + "horde: {}\nhordes: {manhunt: {kinds: [skitter]}}":    "cannot search",
	} {
		if _, err := compile(t.TempDir(), "cell: stealth\nduration: 1s\n"+fields); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %q", fields, err, want)
		}
	}
}

func TestTheDirectorsPressureStandsInForTheScenes(t *testing.T) {
	for director, want := range map[string]units.Milli{"": 900, "director: {band: arcade}": 1000, "director: {band: arcade, level: 3}": 1350, "director: {band: arcade, level: -3}": 750} {
		r := besieged(t, "{rate: 1, pressure: 0.9, begins: 1t}", director)
		wave := r.until("wave")
		equal(t, "the rate with "+director, wave.Get("rate").Number, want.Float())
	}
}
