package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
)

// CatchUp is Scene.Carrying for a show that has been begun, while the older version went on taking input.
// The playhead stays, and so do the checkpoints from before the first input that the show lacked.
func (s *Show) CatchUp(old *Scene) {
	if !old.take.Touched() {
		return
	}
	from, played := units.Tick(0), old.take.Assisted(s.scene.help)
	for from <= s.scene.End && sameAt(s.take, played, from) {
		from++
	}
	if from > s.scene.End {
		return
	}
	carried, _ := s.scene.Carrying(old)
	s.take, s.helm = carried.take, helm{}
	if s.forget(from); s.now.world.Tick >= from {
		s.now = nil
	}
	s.Seek(s.time)
}

func sameAt(a, b replay.Take, tick units.Tick) bool {
	x, y := a.At(tick), b.At(tick)
	p, _ := a.SwitchAt(tick)
	q, _ := b.SwitchAt(tick)
	return sameInput(x, y) && x.Assists == y.Assists && x.Cinematic == y.Cinematic && p.Tier == q.Tier && slices.Equal(a.TapsAt(tick), b.TapsAt(tick)) &&
		slices.EqualFunc(x.Steps, y.Steps, func(s, t *script.Step) bool { return s.Source() == t.Source() })
}
