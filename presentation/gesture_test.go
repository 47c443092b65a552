package presentation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/pose"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// actingScene has four who face +x: with nothing, a pistol, a rifle and a staff; and then a machine.
const actingScene = `
cell: arpg
duration: 9s
kinds:
  bare: {figure: operative}
  rifle: {figure: soldier, weapon: carbine}
  robot: {figure: anvil}
actors:
  - {id: a, kind: bare, pos: [10, 10], player: true}
  - {id: b, pos: [10, 14], passive: true}
  - {id: c, kind: rifle, pos: [14, 14], passive: true}
  - {id: d, kind: monk, pos: [4, 10], passive: true}
  - {id: e, kind: robot, pos: [20, 20], passive: true}
gestures:
  sink: {hold: true, keys: [{at: 1s, hips: [0, 0, -0.1]}, {at: 2s, ease: %s, hips: [0, 0, -0.5]}]}
cinematics:
  play: {duration: 8s, animation: [%s]}
script: [{at: 0s, do: cinematic, id: play}, %s]
`

func acting(t *testing.T, track, steps string) *Scene {
	t.Helper()
	return load(t, fmt.Sprintf(actingScene, "linear", track, steps))
}

func skeletonIn(f Frame, index int) pose.Skeleton {
	now, next := f.Worlds()
	cast := pose.Cast{Art: f.now.scene.Art, Now: now, Next: next, Alpha: float32(f.Alpha())}
	body := cast.Body(index)
	return cast.Skeleton(&body)
}

func hipsAt(t *testing.T, s *Scene, seconds float64, want float32) {
	t.Helper()
	if got := skeletonIn(frameAt(s, seconds), 0).Hips.Origin.Z; geom.Abs(got-want) > 0.004 {
		t.Errorf("at %g s the hips are %g m up, not %g", seconds, got, want)
	}
}

func TestAGesturesKeysStepAndEase(t *testing.T) {
	for ease, share := range map[string]float32{"step": 0, "linear": 0.25, "in": 0.0625, "out": 0.4375, "ease": 0.15625} {
		hipsAt(t, load(t, fmt.Sprintf(actingScene, ease, "{role: a, gesture: sink}", "")), 1.25, 0.85-0.4*share)
	}
}

func TestAPerformanceBlendsByItsTimesAndWeight(t *testing.T) {
	s := acting(t, "{at: 1s, role: [b, a], stagger: 1s, gesture: sink, from: 2s, in: 1s, for: 4s, out: 2s, weight: 0.8}", "")
	for at, want := range map[float64]float32{1.9: 0.95, 2.5: 0.75, 3.5: 0.55, 5: 0.75, 6: 0.95} {
		hipsAt(t, s, at, want)
	}
	hipsAt(t, acting(t, "{role: a, gesture: sink, speed: 2}", ""), 0.75, 0.65)
	hipsAt(t, acting(t, "{role: a, gesture: sink, upper: true}", ""), 3, 0.95)
}

func TestGesturesPauseAndEaseOutWithTheirCinematic(t *testing.T) {
	const track = "{role: a, gesture: sink}"
	paused := acting(t, track, "{at: 1.5s, do: pause}, {at: 4s, do: resume}")
	held := skeletonIn(frameAt(paused, 2), 0).Hips.Origin.Z
	hipsAt(t, paused, 3.9, held)
	hipsAt(t, paused, 5, 0.45)
	skipped := acting(t, "{role: a, gesture: sink, for: 5s}, {at: 6s, role: a, gesture: kneel}", "{at: 3s, do: skip}")
	for at, want := range map[float64]float32{3: 0.45, 3.25: 0.7, 3.5: 0.95} {
		hipsAt(t, skipped, at, want)
	}
	hipsAt(t, acting(t, track, ""), 8.25, 0.7)
	if held < 0.6 || held > 0.7 {
		t.Errorf("paused half way down, the hips are %g m up", held)
	}
}

func TestALoopingCinematicCutsNoGestureOff(t *testing.T) {
	looping := func(track string) *Scene {
		return load(t, strings.Replace(fmt.Sprintf(actingScene, "linear", track, ""), "duration: 8s", "duration: 4s, loop: true", 1))
	}
	hipsAt(t, looping("{role: a, gesture: sink}"), 4.05, 0.45)
	later := looping("{at: 1s, role: a, gesture: sink}")
	for at, want := range map[float64]float32{3.75: 0.7, 4.05: 0.95, 7.25: 0.45} {
		hipsAt(t, later, at, want)
	}
}

func TestALookTurnsTheFaceAndAimsAPoint(t *testing.T) {
	s := acting(t, "{role: b, gesture: kneel}, {role: a, look: b}, {at: 3s, role: a, gesture: point}, {role: d, look_at: [0, 10, 1.6]}", "")
	f := frameAt(s, 2.5)
	head, other := skeletonIn(f, 0).Head, skeletonIn(f, 1).Head
	if line := other.Origin.Sub(head.Origin).Unit(); head.X.Unit().Dot(line) < 0.99 || line.Z > -0.05 {
		t.Errorf("the face points along %v, and the one who kneels is along %v", head.X, line)
	}
	if x := skeletonIn(f, 3).Head.X; x.X < 0.99 {
		t.Errorf("a point straight behind turns the face to %v", x)
	}
	pointing := skeletonIn(frameAt(s, 4), 0)
	if arm := pointing.Hand[0].Origin.Sub(pointing.UpperArm[0].Origin).Unit(); arm.Y < 0.98 {
		t.Errorf("the arm points along %v, and not +y", arm)
	}
}

func TestSocketsFollowAGestureThatLeavesTheWorldAndMachinesAlone(t *testing.T) {
	still, s := acting(t, "", ""), acting(t, "{role: [b, e], gesture: victory}, {role: e, look: a}, {role: a, look: e}", "")
	muzzle := func(s *Scene, index int) geom.Vec {
		pos, _ := frameAt(s, 2).Socket(vfx.Anchor{Actor: index, Socket: "muzzle"})
		return pos
	}
	if low, high := muzzle(still, 1).Z, muzzle(s, 1).Z; low > 1 || high < 2 {
		t.Errorf("a pistol's muzzle goes from %g m up to %g", low, high)
	}
	if muzzle(still, 4) != muzzle(s, 4) || finalHash(still) != finalHash(s) {
		t.Error("the machine or the world has changed")
	}
}

func TestSomeoneWhoWalksGesturesFromTheWaistUp(t *testing.T) {
	const walk = "{at: 0s, do: move, actor: a, to: [20, 10]}"
	plain, posed := skeletonIn(frameAt(acting(t, "", walk), 2), 0), skeletonIn(frameAt(acting(t, "{role: a, gesture: victory}", walk), 2), 0)
	if posed.Foot[0].Origin.Sub(plain.Foot[0].Origin).Length() > 0.02 || posed.Hand[0].Origin.Z < 1.8 {
		t.Errorf("the foot is at %v for %v, and the hand at %v", posed.Foot[0].Origin, plain.Foot[0].Origin, posed.Hand[0].Origin)
	}
}

func TestAGestureMovesWithinATickAndIsTheSameWhenSought(t *testing.T) {
	s := acting(t, "{role: a, gesture: sink}", "")
	show := NewShow(s)
	for show.Frame().Time() < 3*Second/2 {
		show.Advance(nil)
	}
	f := show.Frame()
	if skeletonIn(f, 0) != skeletonIn(frameAt(s, 1.5), 0) {
		t.Error("playing and seeking give different poses")
	}
	if sunk := skeletonIn(f, 0).Hips.Origin.Z - skeletonIn(f.At(f.Time()+units.TickLength/2), 0).Hips.Origin.Z; geom.Abs(sunk-0.4/120) > 1e-4 {
		t.Errorf("the hips sink %g m in half a tick", sunk)
	}
}

func TestEveryGestureIsSmoothAndKeepsAboveTheFloor(t *testing.T) {
	ids := slices.DeleteFunc(slices.Clone(acting(t, "", "").Art.Gestures.IDs), func(id string) bool { return id == "sink" })
	var track []string
	for i, id := range ids {
		track = append(track, fmt.Sprintf("{at: %ds, role: [a, b, c, d], gesture: %s, for: 4.8s}", 5*i, id))
	}
	long := strings.NewReplacer("duration: 9s", fmt.Sprintf("duration: %ds", 5*len(ids)), "duration: 8s", fmt.Sprintf("duration: %ds", 5*len(ids)))
	show := NewShow(load(t, long.Replace(fmt.Sprintf(actingScene, "linear", strings.Join(track, ", "), ""))))
	var before [4][]geom.Vec
	failed := map[string]bool{}
	for ; !show.Ended(); show.Advance(nil) {
		f := show.Frame()
		for who := range before {
			s, id := skeletonIn(f, who), ids[f.Time()/(5*Second)]
			joints := []geom.Vec{s.Head.Origin, s.Weapon.Point(geom.V(0.2, 0, 0))}
			for _, bone := range slices.Concat(s.Forearm[:], s.Hand[:], s.Shin[:], s.Foot[:]) {
				joints = append(joints, bone.Origin)
			}
			for j, at := range joints {
				if who == 0 && j == 1 || before[who] == nil || failed[id] {
					continue
				}
				if jump := at.Sub(before[who][j]).Length(); !(jump < 0.3 && at.Z > 0.03) {
					failed[id] = true
					t.Errorf("%s, %v in: joint %d of actor %d moves %g m in a tick, to %g m up", id, f.Time()%(5*Second), j, who, jump, at.Z)
				}
			}
			if lower := min(s.Foot[0].Origin.Z, s.Foot[1].Origin.Z); lower > 0.2 && !failed[id] {
				failed[id] = true
				t.Errorf("%s, %v in: actor %d's lower foot is %g m up", id, f.Time()%(5*Second), who, lower)
			}
			before[who] = joints
		}
	}
}

func TestMistakesInGesturesAreNamed(t *testing.T) {
	_, problems := tryLoad(t, `cell: arpg
duration: 2s
actors: [{id: a, pos: [1, 1]}]
gestures:
  late: {keys: [{at: 1s, head: [1, 0, 0]}, {at: 0.5s, weapon: [1, 0, 0]}]}
  ring: {loop: [0.5s, 2s], keys: [{at: 1s, head: [1, 0, 0]}]}
  brief: {loop: [0s, 1s], keys: [{at: 1s, head: [1, 0, 0]}]}
  none: {keys: []}
cinematics:
  play:
    duration: 1s
    animation:
      - {role: a}
      - {role: a, gesture: salut}
      - {role: a, look: a}
      - {role: a, look: player, look_at: [1, 2, 3]}
      - {role: nobody, gesture: nod}
script: [{at: 0s, do: cinematic, id: play}]
`, Options{})
	for _, want := range []string{
		"5:49: this key is at 0.5s", `only a gesture with "armed: wield"`, "every part that ring moves needs a key by 0.5s", "after the last key at 1s", "none needs a key",
		"13:16: this does nothing", `"salute"`, "a cannot look at itself", "give look or look_at, not both", "nobody",
	} {
		if !strings.Contains(problems, want) {
			t.Errorf("no %q in:\n%s", want, problems)
		}
	}
}

func TestAGestureEasesOutUnderTheNextCinematic(t *testing.T) {
	text := fmt.Sprintf(actingScene, "linear", "{role: lead, gesture: sink}", "{at: 3s, do: skip}, {at: 3.1s, do: cinematic, id: next}")
	s := load(t, strings.Replace(text, "play: {", "next: {duration: 2s, cast: {lead: b}}\n  play: {cast: {lead: a}, ", 1))
	for at, want := range map[float64]float32{3: 0.45, 3.25: 0.7, 3.5: 0.95} {
		hipsAt(t, s, at, want)
	}
}
