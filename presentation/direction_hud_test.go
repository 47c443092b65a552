package presentation

import (
	"reflect"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

const mockUp = `cell: stealth
duration: 8s
actors: [{id: mara, pos: [4, 4], player: true}, {id: foe, kind: sniper, pos: [8, 4], facing: 180, passive: true}]
kinds: {sniper: {team: red, weapon: dart}}
weapons: {dart: {damage: 20}}
huds: {stealth: {widgets: {life: {widget: bar, bind: health}}}}
script:
  - {at: 1.5s, do: fire, actor: foe, target: mara}
`

const mockUpPins = `  - {at: 1s, do: hud, pin: {health: 5, HUD.name: Someone}}
  - {at: 2.5s, do: hud, release: all, pin: {health: 60}}
  - {at: 5s, do: hud, release: [hud.health, name]}
`

func TestPinsHoldUntilReleasedAndLeaveTheWorldAlone(t *testing.T) {
	s := load(t, mockUp+mockUpPins+`expect:
  - {from: 0s, to: 1s, value: hud.health, is: 100}
  - {from: 1s, to: 2.5s, value: hud.health, is: 5}
  - {from: 1s, to: 2.5s, value: hud.name, is: Someone}
  - {from: 2.5s, to: 5s, value: hud.health, is: 60}
  - {from: 2.5s, value: hud.name, is: mara}
  - {from: 5s, value: hud.health, is: 80}
  - {event: hud, result: pinned, count: 3}
  - {event: hud, result: released, count: 2}`)
	holds(t, s)
	if end := valuesOf(frameAt(s, 5)); end["hud.health"] != end["actor.mara.health"] {
		t.Errorf("once released the HUD shows %v and the actor has %v", end["hud.health"], end["actor.mara.health"])
	}
	if with, without := finalHash(s), finalHash(load(t, mockUp)); with != without {
		t.Errorf("the hash is %s with pins and %s without", with, without)
	}
	if m, _ := frameAt(s, 2.5).HUD(); m.Hero.Health.Points.Was != 5 {
		t.Errorf("released and pinned in one step, health moves from %d, want 5", m.Hero.Health.Points.Was)
	}
}

func TestPinnedHUDIsTheSameSoughtOrPlayed(t *testing.T) {
	s := load(t, mockUp+mockUpPins)
	played, sought := NewShow(s), NewShow(s)
	sought.Seek(8 * Second)
	for _, seconds := range []float64{0.5, 1.1, 2.6, 4.1, 5.1} {
		for played.Time() < units.FromSeconds(seconds) {
			played.Advance(nil)
		}
		sought.Seek(played.Time())
		a, _ := played.Frame().HUD()
		if b, _ := sought.Frame().HUD(); !reflect.DeepEqual(a, b) {
			t.Errorf("at %v s the models differ", seconds)
		}
	}
}

func TestAGeneralWidgetFollowsPins(t *testing.T) {
	s := load(t, mockUp+mockUpPins)
	f := frameAt(s, 1.2)
	m, _ := f.HUD()
	g := m.GaugeOf(&s.HUD.Widgets[len(s.HUD.Widgets)-1])
	// Halfway through a cubic count from 100 to 5, an eighth of the way is left.
	if g.Fill.At(f.Time()) != 0.05 || g.Lag.At(f.Time()) != 1 || g.Number(f.Time()) != 5+95.0/8 {
		t.Errorf("0.2 s after the pin, the gauge is %+v", g)
	}
}

func TestPinErrors(t *testing.T) {
	for fields, message := range map[string]string{
		"pin: {helth: 5}":                                `s.yaml:3:34: unknown binding "helth"; did you mean "health"?`,
		"release: hud.helth":                             `s.yaml:3:37: unknown binding "helth"; did you mean "health"?`,
		"pin: {health: -1}":                              "s.yaml:3:42: health must be from 0 to 999999999, not -1",
		"pin: {health: 2.5}":                             "s.yaml:3:42: health must be a whole number, not 2.5",
		"pin: {health: lots}":                            `s.yaml:3:42: health is a number, so it cannot be "lots"`,
		"pin: {health: [1]}":                             "s.yaml:3:42: health must be a single value",
		"pin: {health: 1, hud.health: 2}":                "s.yaml:3:45: hud.health is pinned twice",
		"pin: {name: " + strings.Repeat("x", 1001) + "}": "s.yaml:3:40: name can be pinned to at most 1000 characters",
		"pin: health":                                    "s.yaml:3:33: pin holds values by binding",
		"release: []":                                    "s.yaml:3:10: hud needs pin or release",
	} {
		_, got := tryLoad(t, "cell: stealth\nduration: 1s\nscript: [{at: 0s, do: hud, "+fields+"}]", Options{})
		if !strings.HasPrefix(got, message) || strings.Contains(got, "\n") {
			t.Errorf("%.40s gave\n%s\nwant\n%s", fields, got, message)
		}
	}
}
