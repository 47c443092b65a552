package deck

import (
	"math"
	"slices"
	"testing"
)

func TestTheVolumeRampsToItsGain(t *testing.T) {
	var d Deck
	heard := func() []float32 {
		stream := slices.Repeat([]float32{1, -1}, int(fade))
		d.device.volume.apply(stream)
		return stream
	}
	d.SetVolume(0.25)
	if got := heard(); got[0] != 0.25 || got[1] != -0.25 {
		t.Errorf("the first sound is %v, not at the volume set", got[:2])
	}
	d.SetVolume(1)
	got := heard()
	for frame, want := range map[int]float64{0: 0.25 + 1.0/480, 239: 0.75, 479: 1} {
		if math.Abs(float64(got[2*frame])-want) > 1e-4 {
			t.Errorf("frame %d is %v, want %v", frame, got[2*frame], want)
		}
	}
}
