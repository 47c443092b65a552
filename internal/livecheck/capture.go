package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// parec returns a command that writes out all that the sound server plays, in pieces of about a length.
func parec(milliseconds int) *exec.Cmd {
	cmd := exec.Command("parec", "-d", "out.monitor", "--format=float32le", "--rate=48000", "--channels=2", fmt.Sprint("--latency-msec=", milliseconds))
	cmd.Stderr = os.Stderr
	return cmd
}

func stop(cmd *exec.Cmd) {
	_ = cmd.Process.Signal(os.Interrupt) // it may have ended already
	_ = cmd.Wait()
}

func (t trial) capture() error {
	scene, err := presentation.Load(t.scene, presentation.Options{})
	if err != nil {
		return err
	}
	file, err := os.CreateTemp("", "capture")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	recorder := parec(100)
	recorder.Stdout = file
	if err := recorder.Start(); err != nil {
		return err
	}
	err = t.play(scene, func(units.Time) {})
	time.Sleep(300 * time.Millisecond)
	if stop(recorder); err != nil {
		return err
	}
	data, err := os.ReadFile(file.Name())
	if err != nil {
		return err
	}
	heard, export := make([]float32, len(data)/8*2), make([]float32, 2*units.FromSeconds(t.length.Seconds()))
	if _, err := binary.Decode(data, binary.LittleEndian, heard); err != nil {
		return err
	}
	export = export[:presentation.NewShow(scene).Read(export)]
	if !slices.ContainsFunc(export, sounds) {
		return fmt.Errorf("%s is silent, so no dropout could show", t.scene)
	}
	found := dropouts(heard, export)
	fmt.Printf("Dropouts    %d in %v\n", len(found), units.Time(len(export)/2))
	for _, d := range found {
		fmt.Printf("  at %v, %v\n", d.at, d)
	}
	if len(found) > 0 {
		return errDropout
	}
	return nil
}

func sounds(sample float32) bool { return sample != 0 }

// dropout is a place where a capture parts from the export.
type dropout struct {
	at, delay units.Time // show time, and how much later all that follows is heard
	lost      bool       // nothing that follows is heard
}

func (d dropout) String() string {
	if d.lost {
		return "for good"
	}
	return "for " + d.delay.String()
}

// dropouts compares a capture, which may begin with any amount of silence, with an export, sample by sample.
func dropouts(heard, export []float32) (found []dropout) {
	const (
		fades = 2 * int(30*units.Millisecond) // samples around a break that may differ
		probe = 64                            // samples that tell one place from another
	)
	same := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-7 }
	shift, started := 0, false
	for i := 0; i < len(export); i++ {
		if started && i+shift < len(heard) && same(heard[i+shift], export[i]) {
			continue
		}
		at := units.Time(i / 2)
		if started {
			i = min(i+fades, len(export))
		}
		next := slices.IndexFunc(export[i:], func(x float32) bool { return max(x, -x) > 1e-4 })
		if next < 0 {
			return append(found, dropout{at: at})
		}
		i += next
		mark, j := export[i:min(i+probe, len(export))], max(i+shift-fades, 0)
		for j+len(mark) <= len(heard) && !slices.EqualFunc(heard[j:j+len(mark)], mark, same) {
			j++
		}
		if j+len(mark) > len(heard) {
			return append(found, dropout{at: at, lost: true})
		}
		if started {
			found = append(found, dropout{at: at, delay: units.Time((j - i - shift) / 2)})
		}
		shift, started = j-i, true
	}
	return found
}
