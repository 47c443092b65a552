package player

import (
	"context"
	"encoding/binary"
	"errors"
	"math"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/v4preview/v4preview/internal/player/internal/deck"
	"github.com/v4preview/v4preview/internal/units"
)

const bytesPerFrame = 8

// usualLatency is how late a pause, a seek or a player's shot is heard. Where drawing may take every core, the sound
// needs more in hand.
func usualLatency() units.Time {
	if runtime.NumCPU() <= 2 {
		return 200 * units.Millisecond
	}
	return 100 * units.Millisecond
}

// speaker is the source that oto reads.
type speaker struct {
	deck    *deck.Deck
	player  *oto.Player
	samples []float32

	// The sound survives a stall of about two thirds of the device's buffer, after which the device asks for all that
	// it missed at once; oto's own buffer must hold that much.
	deviceBuffer, otoBuffer units.Time
}

// sound connects a Deck to the sound device until ctx ends. A process can do so only once.
func sound(ctx context.Context, d *deck.Deck, latency units.Time) {
	s := &speaker{deck: d, deviceBuffer: latency * 3 / 5, otoBuffer: latency * 2 / 5}
	hushALSA()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: units.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, ApplicationName: "v4preview",
		BufferSize: time.Duration(s.deviceBuffer) * time.Second / units.SampleRate,
	})
	if err == nil {
		<-ready
		err = device.Err()
	}
	if err != nil {
		d.Lose(errors.Join(errors.New("there is no sound device"), err))
		return
	}
	s.player = device.NewPlayer(s)
	s.player.SetBufferSize(int(s.otoBuffer) * bytesPerFrame)
	s.player.Play()
	<-ctx.Done()
	runtime.KeepAlive(s.player) // oto closes a player that is collected
}

// Read only tops oto's buffer up. Filling p would let that grow to twice its size.
func (s *speaker) Read(p []byte) (int, error) {
	buffered := units.Time(s.player.BufferedSize() / bytesPerFrame)
	frames := min(int(s.otoBuffer-buffered), len(p)/bytesPerFrame)
	s.samples = append(s.samples[:0], make([]float32, 2*frames)...)
	s.deck.Fill(s.samples, s.deviceBuffer+buffered)
	for i, sample := range s.samples {
		binary.LittleEndian.PutUint32(p[4*i:], math.Float32bits(sample))
	}
	return frames * bytesPerFrame, nil
}
