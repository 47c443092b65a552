package deck

import "github.com/v4preview/v4preview/internal/units"

const (
	// grain is how much of the show is heard when a paused playhead moves.
	grain = 60 * units.Millisecond

	// grainRoom holds two of them.
	grainRoom = 1 << 13
)

// soundGrain has the device play a moment of the show from its playhead, unless it has enough of the last still to play.
func (w *winder) soundGrain() {
	grains, at := &w.deck.device.grains, w.show.Time()
	if units.Time(grains.len()) > grain/3 {
		return
	}
	sound := w.read(nil, at+grain) // which fades itself in, but for the start of the show
	for i := range sound {
		sound[i] = stereo{}.toward(sound[i], min(float32(len(sound)-1-i)/float32(fade), 1))
	}
	grains.push(sound...)
	w.show.SeekUnless(at, nil)
}

// addGrains mixes the sound of scrubbing into the stream.
func (v *device) addGrains(dst []float32) {
	for ; len(dst) > 0 && v.grains.len() > 0; dst = dst[2:] {
		s, _ := v.grains.pop()
		dst[0], dst[1] = playable(dst[0]+s[0]), playable(dst[1]+s[1])
	}
}
