package hud_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/trace"
)

// want checks readings, given as name=value without the "hud.".
func want(t *testing.T, m *hud.Model, values ...string) {
	t.Helper()
	readings := hud.Readings()
	for _, pair := range values {
		name, value, _ := strings.Cut(pair, "=")
		i := slices.IndexFunc(readings, func(r trace.Reading[*hud.Model]) bool { return r.Name == "hud."+name })
		if i < 0 {
			t.Errorf("there is no reading hud.%s", name)
		} else if got := readings[i].Read(m).String(); got != value {
			t.Errorf("hud.%s is %q, want %q", name, got, value)
		}
	}
}

const floor = "cell: stealth\nduration: 30s\n"

func TestBowTie(t *testing.T) {
	for _, c := range []struct{ lux, state, fill, pulse string }{
		{"0", "dark", "0.2", "false"}, {"0.249", "dark", "0.2", "false"},
		{"0.25", "dim", "0.55", "false"}, {"0.649", "dim", "0.55", "false"},
		{"0.65", "lit", "1", "false"}, {"0.999", "lit", "1", "false"}, {"1", "lit", "1", "true"},
	} {
		m := hudtest.Start(t, floor+"stage: {map: '...', ambient: "+c.lux+"}\nactors: [{id: mara, pos: [1.5, 0.5]}]").To(0)
		want(t, m, "light_gauge.lux="+c.lux, "light_gauge.state="+c.state, "light_gauge.fill="+c.fill, "light_gauge.pulse="+c.pulse)
		if got := m.Light.Wings.At(0); got != m.Light.Fill() {
			t.Errorf("at %s lux the first frame's wings are %v full; they should start settled", c.lux, got)
		}
	}
}

func TestBowTieFollowsALamp(t *testing.T) {
	run := hudtest.Start(t, floor+`
stage: {map: ".....", ambient: 0.05, lights: [{id: lamp, pos: [0.5, 0.5], radius: 4, lux: 1}]}
actors: [{id: mara, pos: [2.5, 0.5]}]
script: [{at: 1s, do: light, id: lamp, on: false}]`)
	want(t, run.To(0.9), "light_gauge.lux=0.55", "light_gauge.state=dim")
	want(t, run.To(1), "light_gauge.lux=0.05", "light_gauge.state=dark")
	if wings := run.To(1.15).Light.Wings.At(run.Now()); wings < 0.243 || wings > 0.244 {
		t.Errorf("halfway through their glide the wings are %v full, want 0.2 + 0.35 / 8", wings)
	}
}

func TestEveryReadingIsValidWithNobodyOnStage(t *testing.T) {
	for _, m := range []*hud.Model{{}, hudtest.Start(t, floor).To(1)} {
		want(t, m, "light_gauge.state=dark", "light_gauge.fill=0.2", "health=0", "weapon=none", "objective.state=none", "showdown=off")
		for _, r := range hud.Readings() {
			if got := r.Read(m); r.OneOf != nil && !slices.Contains(r.OneOf, got.Text) {
				t.Errorf("%s is %q, which is not one of %v", r.Name, got, r.OneOf)
			}
		}
	}
}

func TestSkirmish(t *testing.T) {
	run := hudtest.Start(t, hudtest.Skirmish)
	want(t, run.To(0),
		"health=140", "health.max=140", "ammo=30", "ammo.reserve=90", "weapon=rifle", "lives=3", "score=0",
		"stamina=100", "will=100", "posture=0", "charms=2", "charms.ready=2", "lock_on=none", "boss_health=600",
		"minimap=5", "minimap.allies=3", "minimap.enemies=2", "party=3", "groups=2", "killfeed=0", "disguise=none",
		"resources=200", "resources.income=5", "resources.supply=3", "resources.limit=12",
		"build_menu=2", "build_menu.affordable=1", "build_menu.building=0")
	if got := run.Model.Groups[0]; got.Members != 2 || got.Health != 240 {
		t.Errorf("group 1 is %+v, want Kade and Wren with 240 points", got)
	}

	m := run.To(4)
	want(t, m,
		"health=100", "ammo=25", "score=100", "killfeed=1", "killfeed.killer=Kade", "killfeed.victim=Picket", "minimap.enemies=1",
		"lock_on=chief", "lock_on.health=570", "boss_health=570", "charms.ready=0", "suspicion=1", "suspicion.state=alert",
		"objective=Take the pass", "objective.state=active", "objective.distance=12", "disguise=picket",
		"resources=170", "resources.supply=4", "build_menu.building=1",
		"showdown=planning", "command_queue=3", "command_queue.waiting=3")
	var orders []string
	for _, c := range m.Commands {
		orders = append(orders, fmt.Sprint(c.Member, " ", c.Verb))
	}
	if got := fmt.Sprint(orders); got != "[0 reload 2 move 2 move]" {
		t.Errorf("the orders are %s; the player should lead the party", got)
	}
	if site, burn := m.Builds[0].Progress, m.Charms[1]; site != 0.75 || burn.Wait != 3.5 {
		t.Errorf("3 s into 4 the site is at %v; 1.5 s into 5 the charm waits %v s", site, burn.Wait)
	}

	want(t, run.To(7), "showdown=executing", "command_queue.waiting=1", "ammo.reloading=true", "killfeed=0", "minimap.allies=4", "party=4")
	if got := run.Model.Weapon.Reload; got != 0.5 {
		t.Errorf("1 s into 2 the reload is at %v", got)
	}
	want(t, run.To(9.5), "ammo=30", "ammo.reserve=85", "showdown=off")
	want(t, run.To(19.9), "boss_health=0", "lock_on=none", "suspicion=0", "suspicion.state=calm", "killfeed.victim=The Chief")
}

func TestAWatcherFadesOnceHeStops(t *testing.T) {
	run := hudtest.Start(t, floor+`
actors:
  - {id: mara, pos: [4, 4]}
  - {id: near, kind: guard, pos: [8, 4], facing: 180, passive: true}
  - {id: away, kind: guard, pos: [30, 30], passive: true}
script: [{at: 2s, do: fire, actor: mara, target: near, shots: 9}]`)
	if m := run.To(0.1); len(m.Suspicion.Watchers) != 1 || m.Suspicion.Watchers[0].Level != run.World.Actor("near").Mind.Suspicion {
		t.Fatalf("the watchers are %+v", m.Suspicion.Watchers)
	}
	want(t, &run.Model, "suspicion.state=calm", "suspicion.guards=1")
	want(t, run.To(2), "suspicion.state=alert")
	for run.World.Actor("near").Alive() {
		run.To(run.Now().Seconds() + 1.0/60)
	}
	want(t, &run.Model, "suspicion.guards=0")
	died := run.Now().Seconds()
	if fading, gone := len(run.To(died+0.25).Suspicion.Watchers), len(run.To(died+0.6).Suspicion.Watchers); fading != 1 || gone != 0 {
		t.Errorf("%d watchers show 0.25 s after his death and %d after 0.6 s, want 1 and 0", fading, gone)
	}
}

func TestADisguiseHoldsExactlyWhileGuardsOverlookIt(t *testing.T) {
	run := hudtest.Start(t, floor+`
actors: [{id: mara, pos: [4, 4]}, {id: guard, kind: guard, pos: [8, 4], facing: 180, passive: true}]
script: [{at: 0s, do: disguise, actor: mara, kind: guard}, {at: 2s, do: stance, actor: mara, stance: crouch}]`)
	want(t, run.To(1.9), "disguise=guard", "disguise.holds=true", "suspicion.guards=0")
	want(t, run.To(2.1), "disguise=guard", "disguise.holds=false", "suspicion.guards=1")
}

func TestObjectiveIsDoneOnArrival(t *testing.T) {
	run := hudtest.Start(t, floor+`
actors: [{id: mara, pos: [4, 4]}]
script: [{at: 0s, do: objective, text: Go, pos: [7, 8]}, {at: 1s, do: move, actor: mara, to: [7, 8], stance: sprint}]`)
	want(t, run.To(0.5), "objective.state=active", "objective.distance=5", "stamina=100")
	if stamina := run.To(1.8).Hero.Stamina.Points(); stamina >= 100 {
		t.Errorf("stamina is %v in mid-sprint", stamina)
	}
	want(t, run.To(5), "objective.state=done")
}

// crowd returns a scene in which a blast at 1 s kills so many guards.
func crowd(guards int) string {
	scene := floor + `
charms: {blast: {icon: bolt, damage: 999, radius: 100}}
kinds: {mage: {charms: [blast]}}
script: [{at: 1s, do: charm, actor: mara, id: blast}]
actors:
  - {id: mara, kind: mage, pos: [1, 4]}
`
	for i := range guards {
		scene += fmt.Sprintf("  - {id: g%d, kind: guard, pos: [%d, %d], facing: 180, passive: true}\n", i, 6+i/3%20, 3+i%3)
	}
	return scene
}

func TestACrowdIsCountedButNotAllShown(t *testing.T) {
	run := hudtest.Start(t, crowd(21))
	if want(t, run.To(0.5), "suspicion.guards=21"); len(run.Model.Suspicion.Watchers) != 16 {
		t.Errorf("%d guards are marked, want 16", len(run.Model.Suspicion.Watchers))
	}
	want(t, run.To(6.98), "killfeed=5", "killfeed.victim=g20")
	if icon := run.Model.Kills[0].Icon; icon != "bolt" {
		t.Errorf("the feed's icon is %q, want the charm's", icon)
	}
	want(t, run.To(7), "killfeed=0")
}

func TestACheckpointIsUntouchedAndResumesExactly(t *testing.T) {
	for _, at := range []float64{0, 0.7, 2.9, 6.2} {
		played := hudtest.Start(t, hudtest.Skirmish)
		reference := played.Again()
		played.Subtitles = []hud.Subtitle{line("Kade", "Now.", 0.5, 3)}
		reference.Subtitles = played.Subtitles
		resumed := &hudtest.Run{Model: played.To(at).Clone(), Subtitles: played.Subtitles}
		resumed.World = played.World.Clone()
		played.To(12)
		if !reflect.DeepEqual(&resumed.Model, reference.To(at)) {
			t.Errorf("playing on changed the clone made at %v s", at)
		}
		if !reflect.DeepEqual(resumed.To(12), &played.Model) {
			t.Errorf("resuming from %v s differs from playing through", at)
		}
	}
}

func BenchmarkUpdate(b *testing.B) {
	run := hudtest.Start(b, crowd(1999))
	run.To(0.5)
	b.ReportAllocs()
	for b.Loop() {
		run.Model.Update(run.World, run.Now(), nil)
	}
}
