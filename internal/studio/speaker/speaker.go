// Package speaker connects a Deck to the sound device.
package speaker

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	bytesPerFrame = 8

	// UsualLatency is how much sound waits between the mixer and the ear while a player has the controls.
	UsualLatency = 64 * units.Millisecond

	// LeastLatency is the lowest that it may be.
	LeastLatency = 20 * units.Millisecond
	// MostLatency is the highest.
	MostLatency = 300 * units.Millisecond

	// deepest is more than a Feed's Depth can be, in sample frames.
	deepest = units.Second / 2
)

// queue is what a speaker needs of an oto.Player, whose buffer the device drinks from.
type queue interface {
	BufferedSize() int
	SetBufferSize(bytes int)
}

// speaker is the source that oto reads.
type speaker struct {
	feed    *deck.Feed
	queue   queue
	samples []float32
}

// newSpeaker also returns the length of the device's own buffer. A sound server takes a quarter of that at a time, and
// outlasts a stall of three quarters, after which it asks for them all at once. The queue is just deep enough for that.
func newSpeaker(d *deck.Deck, latency units.Time) (s *speaker, buffer units.Time) {
	buffer = latency * 9 / 16
	return &speaker{feed: d.Feed(buffer, latency-buffer), samples: make([]float32, 2*deepest)}, buffer
}

// Connect plays a Deck until ctx ends. A process can do so only once.
func Connect(ctx context.Context, d *deck.Deck, latency units.Time) {
	s, buffer := newSpeaker(d, latency)
	hushALSA()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: units.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, ApplicationName: "v4preview",
		BufferSize: time.Duration(buffer) * time.Second / units.SampleRate,
	})
	if err == nil {
		<-ready
		err = device.Err()
	}
	if err != nil {
		d.Lose(errors.Join(errors.New("there is no sound device"), err))
		return
	}
	player := device.NewPlayer(s)
	s.queue = player
	player.Play()
	go s.feed.Sleep(ctx, device.Suspend, device.Resume)
	s.feed.Resize(ctx, resizer(device, buffer))
	<-ctx.Done()
	runtime.KeepAlive(player) // oto closes a player that is collected
}

// Read only tops oto's buffer up; filling p would let that grow to twice its size. While it is short of the size set
// here, oto asks again.
func (s *speaker) Read(p []byte) (int, error) {
	samples := s.samples[:min(len(p)/4, len(s.samples))]
	for {
		queued := units.Time(s.queue.BufferedSize() / bytesPerFrame)
		if n := s.feed.Fill(samples, queued); n > 0 || queued >= s.feed.Depth() {
			samples = samples[:n]
			break
		}
		s.feed.Await()
	}
	s.queue.SetBufferSize(int(s.feed.Depth()) * bytesPerFrame)
	for i, sample := range samples {
		binary.LittleEndian.PutUint32(p[4*i:], math.Float32bits(sample))
	}
	return 4 * len(samples), nil
}

// WarnOfUnderruns says how often the sound broke, if it did, and what to try.
func WarnOfUnderruns(w io.Writer, u deck.Underruns, latency units.Time) {
	if u == (deck.Underruns{}) {
		return
	}
	remedy := "close other programs"
	if latency < MostLatency {
		remedy += fmt.Sprintf(", or try --latency %dms", min(2*latency, MostLatency)/units.Millisecond)
	}
	fmt.Fprintf(w, "v4preview: warning: the sound had underruns (show late: %d, device served late: %d); %s\n", u.Show, u.Device, remedy)
}
