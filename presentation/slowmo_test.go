package presentation

import (
	"math"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
)

func TestAKindOfSlowMotionBringsItsGradeAndSound(t *testing.T) {
	s := load(t, `
cell: stealth
duration: 4s
script:
  - {at: 1s, do: slowmo, id: showdown, to: 0.5, in: 0.4s, hold: 9s}
  - {at: 1.5s, do: slowmo, id: showdown, to: 0.5, in: 0s, hold: 1s, out: 1s}
expect:
  - {at: 1.4s, value: time.dilation, is: 0.5}
  - {from: 1s, to: 2s, value: time.slowmo, is: showdown}
  - {from: 1s, to: 2s, value: mix.snapshot, is: showdown}
  - {from: 2.1s, to: 4s, value: mix.snapshot, is: none}
  - {event: sound, result: started, count: 3}
  - order:
      - {event: sound, id: showdown.breath-in, result: started}
      - {event: sound, id: showdown.held, result: stopped}
      - {event: sound, id: showdown.breath-out, result: started}
      - {event: slowmo, id: showdown, result: stopped}
`)
	holds(t, s)
	// World time 1.5 s is show time 1.8 s, so it comes back from 2.8 s to 3.8 s.
	for at, want := range map[float64]float32{0.9: 0, 1.2: 0.5, 1.85: 1, 2.8: 1, 3.3: 0.5, 3.9: 0} {
		if id, share := frameAt(s, at).slowGrade(); math.Abs(float64(share-want)) > 0.01 || (id == "showdown") != (want > 0) {
			t.Errorf("at %v s the grade %q is %v in, want %v", at, id, share, want)
		}
	}
}

func TestTheDeathCamLooksPastTheBodyAndChangesNothing(t *testing.T) {
	const scene = `
cell: stealth
duration: 5s
kinds: {frail: {like: operative, health: 1}}
actors:
  - {id: mara, kind: frail, pos: [16, 16], player: true}
  - {id: killer, kind: operative, team: red, pos: [12, 21]}
script: [{at: 0.5s, do: fire, actor: killer, target: mara}]
`
	with, without := load(t, scene), load(t, scene+"reactions: {death-cam: {enabled: false}}\n")
	if finalHash(with) != finalHash(without) {
		t.Error("the death-cam changed the world")
	}
	var died Time
	for e := range with.Log() {
		if e.Event == "died" {
			died = e.Time
		}
	}
	f := frameAt(with, (died + Second).Seconds())
	if id, share := f.slowGrade(); id != "death-cam" || share != 1 || f.Dilation() != 0.3 {
		t.Fatalf("a second after a death at %v, the grade %q is %v in, at a speed of %v", died, id, share, f.Dilation())
	}
	c := f.Camera()
	for _, a := range f.now.world.Actors {
		if off := geom.Turn(c.Heading, geom.Of(a.Pos).Sub(c.Pos).Heading()); math.Abs(float64(off)) > float64(c.FOV)/2 {
			t.Errorf("%s is %.0f degrees off, out of the picture", a.ID, off/geom.Degree)
		}
	}
	if back, own := frameAt(with, 99).Camera(), frameAt(without, 99).Camera(); back.Pos.Sub(own.Pos).Length() > 0.01 {
		t.Errorf("afterwards the camera is at %v, not at the cell's %v", back.Pos, own.Pos)
	}
}
