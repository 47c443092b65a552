package audio

import (
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

func (m *Mixer) addVoice(v *voice, tick, block *stretch) {
	end := min(block.end, v.end)
	if end <= block.start || (v.gain == 0 && v.last == mixer.Gains{}) || (v.silenced && block.start >= v.hush.end()) {
		return
	}
	from, to := float64(block.start), float64(block.end)
	if v.bus.slows() {
		from, to = block.worldStart, block.worldEnd
	}
	pos, first, last := v.position(from), v.course(tick, block.start), v.course(tick, end)
	var span mixer.Span // filled in place, since a literal would be built and then copied
	span.Clip, span.Loop, span.Point, span.Frames = v.recording.clip(), v.loop, v.placed, int(end-block.start)
	span.Pos, span.Step = pos, (v.position(to)-pos)/float64(block.end-block.start)
	span.From.Blend(&v.last, &v.aim, first.through, first.left)
	span.To.Blend(&v.last, &v.aim, last.through, last.left)
	if b := &v.bearings; v.binaural {
		m.space.heads[v.bus].Add(&m.buses[v.bus], m.reader, &span, b[0].Toward(b[1], first.through), b[0].Toward(b[1], last.through))
	} else {
		m.buses[v.bus].Add(m.reader, &span)
	}
	if v.sent {
		span.From.Blend(&v.sends[0], &v.sends[1], first.through, first.left)
		span.To.Blend(&v.sends[0], &v.sends[1], last.through, last.left)
		m.space.sends[v.bus].Add(m.reader, &span)
	}
}

// course is how far a moment is through its tick, and how much of a voice its fades leave then.
type course struct{ through, left float32 }

func (v *voice) course(tick *stretch, t units.Time) course {
	return course{float32(t-tick.start) / float32(tick.end-tick.start), float32(v.fade.at(t) * (1 - v.hush.at(t)))}
}
