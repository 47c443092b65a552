package hud_test

import (
	"testing"

	"github.com/v4preview/v4preview/internal/hudtest"
)

func TestThePartyShowsItsKitAndItsOrders(t *testing.T) {
	run := hudtest.Start(t, `
cell: tactics
duration: 9s
stage: {map: "ww......\nww......\n", legend: {w: {surface: wheat}}}
actors:
  - {id: w, kind: knife-thrower, pos: [0.5, 0.5], stance: crouch, player: true}
  - {id: c, kind: long-rifle, pos: [0.5, 1.5]}
  - {id: a, name: Aldo, pos: [6.5, 1.5], team: red}
script:
  - {at: 0s, do: showdown}
  - {at: 0s, do: ability, actor: c, id: long-shot, target: a}
  - {at: 1s, do: showdown, state: execute}`)
	m := run.To(0.5)
	want(t, m, "party=2", "party.selected=1", "party.hidden=1", "party.charges=2", "party.health=80", "command_queue.waiting=1", "command_queue.target=Aldo")
	if c, rifle := m.Commands[0], m.Party[1].Kit[0]; c.Title != "Long shot" || c.Over.X != 6.5 || c.Done || !rifle.Chosen || !rifle.Ready.Now {
		t.Errorf("while planning, the order is %+v and the rifle %+v", c, rifle)
	}
	if m = run.To(2); !m.Commands[0].Done {
		t.Errorf("after the shot, the order is %+v", m.Commands[0])
	}
	// The shot is at tick 115, and its cooldown is 120 ticks.
	m = run.To(175.0 / 60)
	if want(t, m, "command_queue=0", "showdown=off"); m.Party[1].Kit[0].Charges != 2 || m.Party[1].Kit[0].Cooling != 0.5 || m.Party[1].Kit[0].Ready.Now {
		t.Errorf("1 s after the shot, the rifle is %+v", m.Party[1].Kit[0])
	}
}
