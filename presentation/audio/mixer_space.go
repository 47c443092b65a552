package audio

import "github.com/v4preview/v4preview/presentation/audio/internal/mixer"

// space is the part of a Mixer that only placed voices go through.
type space struct {
	heads  [busCount]mixer.Head
	sends  [busCount]mixer.Bus
	sent   mixer.Stereo // the sum of the sends
	reverb mixer.Reverb
}

func (p *space) reset() {
	p.heads, p.sends = [busCount]mixer.Head{}, [busCount]mixer.Bus{}
	p.reverb.Reset()
}

// finish completes a bus before it is drained, and drains its send in the same way as the bus will be,
// so that whatever lowers or darkens a bus does so to what it adds to the reverb.
func (p *space) finish(b bus, dry *mixer.Bus, frames int, cutoff float64, from, to float32) {
	p.heads[b].Drain(dry, frames)
	p.sends[b].Drain(&p.sent, frames, cutoff, from, to)
}

// reverberate adds the stage's answer to out, once every bus is finished.
func (p *space) reverberate(s *State, out *mixer.Stereo, frames int) {
	if s.room != nil {
		p.reverb.Add(out, &p.sent, frames, s.room)
		p.sent = mixer.Stereo{}
	}
}
