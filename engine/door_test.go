package engine

import (
	"testing"

	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

const twoDoors = `
stage:
  map: |
    ......#......
    ......D......
    ......#......
    ......E......
  legend: {D: {door: near}, E: {door: far, locked: true}}
  ambient: 0
  lights: [{pos: [8.5, 1.5, 1.5], radius: 6}]
actors: [{id: a, pos: [0.5, 1.5]}, {id: b, pos: [5.5, 1.1]}]
`

func TestAWalkerOpensADoorWithoutBreakingStride(t *testing.T) {
	r := start(t, twoDoors+`script: [{at: 0s, do: move, actor: a, to: [12.5, 1.5], stance: sprint}]`)
	r.to(0.6).to(2, func() { equal(t, "speed", r.Actor("a").Speed, 4800) })
	r.to(5).tells("door a near opened", "arrived a")
}

func TestAWalkerAtADoorWaitsForItToOpen(t *testing.T) {
	r := start(t, twoDoors+`script: [{at: 0s, do: move, actor: b, to: [6.3, 1.5]}, {at: 2s, do: move, actor: b, to: [8, 1.5]}]`)
	r.to(1.9).tells("arrived b")
	r.to(5, func() {
		if r.Doors[0].Shut() {
			equal(t, "x while the door is shut", r.Actor("b").Pos.X, 6300)
		}
	}).tells("arrived b", "door b near opened", "arrived b")
}

func TestADoorLockedOnTheWay(t *testing.T) {
	const walk = `script:
  - {at: 0s, do: move, actor: a, to: [12.5, 1.5]}
  - {at: 1s, do: door, id: near, state: locked}
`
	r := start(t, twoDoors+walk).to(20)
	between(t, "where it stops", r.Actor("a").Pos.X, 5000, 6000)
	r.tells("order a move refused a locked door bars the way at " + stage.Spell(r.Actor("a").Pos))
	start(t, twoDoors+walk+"  - {at: 1s, do: door, id: far, state: closed}").to(20).tells("door a far opened", "arrived a")
}

func TestAShutDoorStopsLight(t *testing.T) {
	r := start(t, twoDoors+`script: [{at: 1s, do: door, id: near}, {at: 2s, do: door, id: near, state: closed}]`)
	equal(t, "lux behind the shut door", r.to(0.5).Actor("b").Lux, 0)
	equal(t, "lux through the open door", r.to(1.9).Actor("b").Lux, 496)
	equal(t, "swing", r.Doors[0].Swing, units.One)
	equal(t, "lux once it is shut again", r.to(3).Actor("b").Lux, 0)
	r.tells("door near opened", "door near closed")
}
