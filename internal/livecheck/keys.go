package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const (
	// The event plays a marker, a tone so high that it stands out from any mix.
	markerHertz  = 23000
	markerLength = 20 * units.Millisecond

	// Presses are between one and two of these apart. A sound that is later than one belongs to no press.
	keyGap = 400 * time.Millisecond
)

// marked returns the scene with the marker played at each event.
func (t trial) marked() (*presentation.Scene, error) {
	dir, err := os.MkdirTemp("", "keys")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	base := t.scene
	if _, err := os.Stat(base); err == nil {
		base, _ = filepath.Abs(base) // it exists, so it has a path
	}
	name := filepath.Join(dir, "marked.yaml")
	text := fmt.Sprintf("extends: %q\ntitle: livecheck\nsounds: {livecheck.marker: {file: marker.wav, bus: ui}}\n"+
		"script: [{when: %s, times: 10000, do: sound, id: livecheck.marker}]\n", base, t.when)
	if err := errors.Join(testtone.Write(filepath.Join(dir, "marker.wav"), markerHertz, markerLength), os.WriteFile(name, []byte(text), 0o600)); err != nil {
		return nil, err
	}
	scene, err := presentation.Load(name, presentation.Options{})
	if err == nil {
		scene.Preload() // while the marker's file is there
	}
	return scene, err
}

func (t trial) keys() error {
	if t.act == "" || t.when == "" {
		return errors.New("keys needs -press and -when, such as: -press 'key q' -when selected rts")
	}
	scene, err := t.marked()
	if err != nil {
		return err
	}
	recorder, typist := parec(10), exec.Command("xdotool", "-")
	capture, outErr := recorder.StdoutPipe()
	script, inErr := typist.StdinPipe()
	if err := errors.Join(outErr, inErr, typist.Start()); err != nil {
		return err
	}
	defer stop(typist)
	if err := recorder.Start(); err != nil {
		return err
	}
	var sent, received, heard []time.Time
	var helpers sync.WaitGroup
	var moving sync.Once
	over := make(chan struct{})
	helpers.Go(func() { heard = listen(capture) })
	err = t.play(scene, func(shown units.Time) {
		if shown > 0 {
			moving.Do(func() { helpers.Go(func() { sent = press(script, t.act, over) }) })
		}
		clicked := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
		if clicked || len(inpututil.AppendJustPressedKeys(nil)) > 0 { // the window gives it to the deck in this same pass
			received = append(received, time.Now())
		}
	})
	close(over)
	stop(recorder)
	if helpers.Wait(); err != nil {
		return err
	}
	toEngine, toServer := delays(sent, received), delays(received, heard)
	if len(toEngine) == 0 || len(toServer) == 0 {
		return fmt.Errorf("%d keys were sent, %d received and %d heard; does %s cause %s?", len(sent), len(received), len(heard), t.act, t.when)
	}
	fmt.Printf("Key to engine     %s\nEngine to capture %s\n", spread(toEngine), spread(toServer))
	return nil
}

// press has xdotool take the controls and then act at uneven times, which it returns once it is over.
func press(script io.Writer, act string, over <-chan struct{}) (sent []time.Time) {
	fmt.Fprintln(script, "search --sync --name livecheck windowfocus --sync mousemove --window %1 200 100 sleep 0.2 key Tab")
	luck := rand.New(rand.NewPCG(1, 2))
	for wait := 1500 * time.Millisecond; ; wait = keyGap + time.Duration(luck.Int64N(int64(keyGap))) {
		select {
		case <-over:
			return sent
		case <-time.After(wait):
			sent = append(sent, time.Now())
			fmt.Fprintln(script, act)
		}
	}
}

// listen returns the time at which each marker came out of a capture.
func listen(capture io.Reader) (heard []time.Time) {
	const frames = int(units.Millisecond)
	var block [8 * frames]byte
	for was := false; ; {
		if _, err := io.ReadFull(capture, block[:]); err != nil {
			return heard
		}
		var x, y float64 // the block, turned back by the marker's own rotation
		for i := range frames {
			left, right := sample(block[8*i:]), sample(block[8*i+4:])
			sin, cos := math.Sincos(2 * math.Pi * markerHertz * float64(i) / units.SampleRate)
			x, y = x+left*cos+right*sin, y+right*cos-left*sin
		}
		level := math.Hypot(x, y) / float64(frames) / testtone.Level
		is := level > 0.4 || (was && level > 0.1)
		if is && !was {
			heard = append(heard, time.Now())
		}
		was = is
	}
}

func sample(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) }

// delays returns the time from each cause to the first effect after it, where one comes within keyGap, in order of length.
func delays(causes, effects []time.Time) (all []time.Duration) {
	for _, cause := range causes {
		if i := slices.IndexFunc(effects, cause.Before); i >= 0 && effects[i].Sub(cause) < keyGap {
			all = append(all, effects[i].Sub(cause))
		}
	}
	slices.Sort(all)
	return all
}

func spread(sorted []time.Duration) string {
	at := func(share int) float64 { return sorted[max((len(sorted)*share+99)/100-1, 0)].Seconds() * 1000 }
	return fmt.Sprintf("%.1f ms at the median, %.1f ms at the 90th percentile, %.1f to %.1f ms over %d presses", at(50), at(90), at(0), at(100), len(sorted))
}
