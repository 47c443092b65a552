package hud_test

import (
	"testing"

	"github.com/v4preview/v4preview/internal/hudtest"
)

func TestNoiseIsTheEarshotOfTheLatestSteps(t *testing.T) {
	run := hudtest.Start(t, floor+`
actors: [{id: mara, pos: [2, 2]}]
script:
  - {at: 1s, do: move, actor: mara, to: [30, 2]}
  - {at: 4s, do: stance, actor: mara, stance: sprint}
  - {at: 6s, do: halt, actor: mara}`)
	want(t, run.To(0.5), "noise=0")
	want(t, run.To(3.9), "noise=5.2")
	want(t, run.To(5.9), "noise=12.2")
	want(t, run.To(6.7), "noise=0")
}

func TestTheAlarmCountsDownAndMarksThoseWhoAnswer(t *testing.T) {
	run := hudtest.Start(t, floor+`
actors: [{id: mara, pos: [2, 2]}, {id: otto, kind: guard, pos: [28, 28]}]
script: [{at: 1s, do: alarm, actor: otto}]`)
	want(t, run.To(0.9), "alarm=false", "suspicion.guards=0")
	want(t, run.To(1), "alarm=true", "alarm.seconds=20", "suspicion.guards=1", "suspicion=0.9")
	want(t, run.To(20.5), "alarm=true", "alarm.seconds=1")
	want(t, run.To(21), "alarm=false", "alarm.seconds=0")
}

func TestADisguiseIsDoubtedAndThenBlown(t *testing.T) {
	run := hudtest.Start(t, floor+`
actors: [{id: mara, pos: [11.5, 10]}, {id: otto, kind: guard, pos: [10, 10], facing: 180, passive: true}]
script: [{at: 0s, do: disguise, actor: mara, kind: guard}, {at: 1s, do: face, actor: otto, facing: 0}]`)
	want(t, run.To(0.9), "disguise.name=Guard", "disguise.seen=overlooked", "prompt=takedown")
	want(t, run.To(2), "disguise.holds=true", "disguise.seen=doubted")
	want(t, run.To(4), "disguise.seen=blown", "prompt=none")
}

func TestAPromptGivesWayToProgress(t *testing.T) {
	run := hudtest.Start(t, floor+`
actors: [{id: mara, pos: [2, 2]}, {id: eye, kind: security-camera, pos: [28, 28], mount: 3, panel: [2.5, 2]}]
script: [{at: 1s, do: switch, actor: mara, target: eye}]`)
	want(t, run.To(0.9), "prompt=switch", "prompt.progress=0")
	want(t, run.To(1.6), "prompt=none", "prompt.progress=0.5")
}
