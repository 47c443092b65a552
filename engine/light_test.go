package engine

import (
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

const warehouse = `
stage:
  map: |
    ############
    #..........#
    #.....#....#
    ############
  ambient: 0.05
  lights:
    - {id: lamp, pos: [3.5, 1.5], radius: 5, lux: 1.5}
    - {id: sconce, pos: [1, 2.5, 2], radius: 2, lux: 1, on: false}
actors: [{id: mara, pos: [5.5, 1.5]}]
`

func TestLux(t *testing.T) {
	r := start(t, warehouse+"script: [{at: 1s, do: light, id: sconce, on: true}]").to(0)
	lux := func(x, y float64) units.Milli { return r.Lux(at(x, y).Raised(1200)) }
	equal(t, "under the lamp, 0.05 + 1.5", lux(3.5, 1.5), 1550)
	equal(t, "2 m away, 0.05 + 1.5 x 0.6", lux(5.5, 1.5), 950)
	equal(t, "at its radius", lux(8.5, 1.5), 50)
	equal(t, "behind the pillar", lux(7.5, 2.5), 50)
	before := lux(2, 2.5)
	r.to(1)
	equal(t, "what a second lamp adds at half its radius", lux(2, 2.5)-before, 500)
}

func TestExposure(t *testing.T) {
	for lux, want := range map[units.Milli]Exposure{0: Dark, 249: Dark, 250: Dim, 649: Dim, 650: Lit} {
		equal(t, "exposure", ExposureOf(lux), want)
	}
}

func TestShootingOutALampDarkensThatTick(t *testing.T) {
	r := start(t, warehouse+`script:
  - {at: 1s, do: fire, actor: mara, target: lamp}
  - {at: 3s, do: light, id: lamp, on: true}
  - {at: 4s, do: fire, actor: mara, target: sconce}`)
	equal(t, "lux before", r.to(1).Actor("mara").Lux, 950)
	r.until("light")
	equal(t, "lux after", r.Actor("mara").Lux, 50)
	r.to(5).tells("fired mara lamp suppressed-pistol", "light mara lamp broken", "order light refused lamp has been shot out",
		"fired mara sconce suppressed-pistol", "light mara sconce broken")
}

func TestAWhenStepsLightShowsThatTick(t *testing.T) {
	r := start(t, warehouse+`script:
  - {at: 1s, do: equip, actor: mara, id: pistol}
  - {when: equipped, do: light, id: lamp, on: false}`)
	equal(t, "lux", r.to(1).Actor("mara").Lux, 50)
}
