package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// armed starts a scene in which p, at [4, 10], carries a weapon with the given fields.
func armed(t *testing.T, weapon, others, more string) *run {
	t.Helper()
	return start(t, fmt.Sprintf("weapons: {gun: {%s}}\nkinds: {gunman: {weapon: gun}, dummy: {team: red, health: 1000}}\n"+
		"actors: [{id: p, kind: gunman, pos: [4, 10]}, %s]\n%s", weapon, others, more))
}

// work runs some ticks with the player's hands doing one thing.
func (r *run) work(ticks int, in Input) *run {
	for range ticks {
		r.StepWith(in)
		r.log = append(r.log, r.Events...)
	}
	return r
}

func fromEyes(held ...string) Input { return Input{Mode: FromEyes, Held: held} }

const dummy = "{id: d, kind: dummy, pos: [12, 10]}"

func TestZonesScaleDamage(t *testing.T) {
	for pos, want := range map[string]string{
		"10, 1.7": "head 200", "10, 1.2": "torso 100", "10.25, 1.2": "arms 75", "10, 0.4": "legs 65", "10.25, 1.7": " 0",
	} {
		r := armed(t, "damage: 100", dummy, "script: [{at: 0s, do: fire, actor: p, pos: [12, "+pos+"]}]")
		shot := r.until("fired")
		equal(t, "a shot at y, z = "+pos, fmt.Sprint(shot.Get("zone").Text, " ", 1000-r.Actor("d").Health), want)
	}
}

func TestAnEndlessWeaponNeverReloads(t *testing.T) {
	r := armed(t, "endless: true, magazine: 1, reserve: 0, damage: 1", dummy, "script: [{at: 0s, do: fire, actor: p, target: d, shots: 20}]").to(6)
	equal(t, "hits", len(r.events("hit")), 20)
	equal(t, "reloads", len(r.events("reload")), 0)
}

func TestPelletsLeaveInAFan(t *testing.T) {
	r := armed(t, "pellets: 3, fan: 90, damage: 10", dummy+", {id: e, kind: dummy, pos: [8, 14]}, {id: f, kind: dummy, pos: [8, 6]}",
		"script: [{at: 0s, do: fire, actor: p, target: d}]")
	r.to(1).tells("fired p d gun", "hit p f gun", "hit p d gun", "hit p e gun")
	equal(t, "rounds spent", 12-r.Actor("p").Ammo, 1)

	r = armed(t, "pellets: 4, damage: 10", dummy, "script: [{at: 0s, do: fire, actor: p, target: d}]")
	r.to(1).tells("fired p d gun", "hit p d gun")
	equal(t, "health after four pellets", r.Actor("d").Health, 960)

	r = armed(t, "pellets: 3, fan: 60, upright: true, missile: dart", dummy, "missiles: {dart: {speed: 10}}\nscript: [{at: 0s, do: fire, actor: p, pos: [24, 10, 1.52]}]")
	r.until("fired")
	for i, climb := range []units.MM{-5000, 0, 5000} {
		between(t, "a dart's climb", r.Flights[i].Velocity.Z, climb-10, climb+10)
		equal(t, "a dart's swerve", r.Flights[i].Velocity.Y, 0)
	}
}

func TestABulletFindsTheNearestOfACrowd(t *testing.T) {
	var crowd []string
	for i := range 40 {
		crowd = append(crowd, fmt.Sprintf("{id: d%d, kind: dummy, pos: [%d, %d]}", i, 30-i%20, 10+i/20))
	}
	armed(t, "", strings.Join(crowd, ", "), "script: [{at: 0s, do: fire, actor: p, target: d0}]").to(1).tells("fired p d0 gun", "hit p d19 gun")
}

func TestOnlyThoseWhoCanBeArmedMayFire(t *testing.T) {
	for _, step := range []string{"fire, actor: m, pos: [1, 1]", "reload, actor: m"} {
		_, err := compile(t.TempDir(), "cell: stealth\nduration: 1s\nkinds: {civilian: {}}\nactors: [{id: m, kind: civilian, pos: [9, 9]}]\nscript: [{at: 0s, do: "+step+"}]")
		if err == nil || !strings.Contains(err.Error(), "s.yaml:5:") || !strings.Contains(err.Error(), "the kind civilian has no weapon") {
			t.Errorf("%s: error = %v", step, err)
		}
	}
}

func TestThePlayersTrigger(t *testing.T) {
	shots := func(weapon string) int {
		return len(armed(t, weapon, dummy, "").work(60, fromEyes("fire")).events("fired"))
	}
	equal(t, "shots in a second's hold", shots("interval: 0.1s"), 1)
	equal(t, "the same, automatic", shots("interval: 0.1s, automatic: true"), 10)

	r := armed(t, "magazine: 1, reserve: 1, reload: 1s", dummy, "")
	tap := func(control string) { r.work(1, fromEyes(control)).work(70, fromEyes()) }
	for _, control := range []string{"reload", "fire", "fire", "fire", "fire", "reload"} {
		tap(control)
	}
	r.tells("control p taken", "order p reload refused the magazine is full, with 1 rounds", "fired p gun", "hit p d gun",
		"reload p gun started", "reload p gun finished", "fired p gun", "hit p d gun",
		"empty p gun", "order p fire refused p has no ammunition for its gun", "order p reload refused p has no ammunition in reserve")
}

func TestATapFromTheShoulderTurnsAndFires(t *testing.T) {
	r := armed(t, "", "{id: d, kind: dummy, pos: [1, 10]}", "")
	r.work(1, Input{Mode: FromShoulder, Point: r.Actor("d").Chest(), Held: []string{"fire"}}).work(40, Input{Mode: FromShoulder})
	r.tells("control p taken", "fired p gun", "hit p d gun")
}

func TestRecoilLiftsShotsAndSettles(t *testing.T) {
	r := armed(t, "automatic: true, interval: 0.1s, climb: 1, drift: 0.4, range: 10", "", "")
	p := r.work(13, fromEyes("fire")).Actor("p")
	equal(t, "recoil after three shots", p.Recoil, Recoil{Climb: 3000, Drift: 346 + 200 + 0})
	between(t, "the third shot's rise over 10 m, at 2 degrees", r.events("fired")[2].Toward.Z-StandHeight, 345, 353)
	equal(t, "recoil a second later", r.work(60, fromEyes()).Actor("p").Recoil, Recoil{})
}

func TestSightsTightenTheSpread(t *testing.T) {
	r := armed(t, "spread: 2", "", "")
	p := r.work(1, fromEyes()).Actor("p")
	equal(t, "from the hip", p.Spread(), 2000)
	r.work(12, fromEyes("aim"))
	equal(t, "sights after 0.2 s", p.Sights, units.One)
	equal(t, "down the sights", p.Spread(), 400)
	r.work(30, Input{Mode: FromEyes, Move: at(1, 0)})
	equal(t, "walking", p.Spread(), 4000)
}
