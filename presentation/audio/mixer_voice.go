package audio

import (
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

func (m *Mixer) addVoice(v *voice, tick, block *stretch) {
	end := min(block.end, v.end)
	if end <= block.start || (v.last == mixer.Gains{} && v.aim == mixer.Gains{}) {
		return
	}
	from, to := float64(block.start), float64(block.end)
	if v.bus.slows() {
		from, to = block.worldStart, block.worldEnd
	}
	pos := v.position(from)
	m.buses[v.bus].Add(m.reader, &mixer.Span{
		Clip: v.recording.clip(), Loop: v.loop, Point: v.placed, Frames: int(end - block.start),
		Pos: pos, Step: (v.position(to) - pos) / float64(block.end-block.start),
		From: v.gains(tick, block.start), To: v.gains(tick, end),
	})
}

func (v *voice) gains(tick *stretch, t units.Time) mixer.Gains {
	return v.last.Toward(v.aim, float32(t-tick.start)/float32(tick.end-tick.start)).Times(float32(v.fade.at(t)))
}
