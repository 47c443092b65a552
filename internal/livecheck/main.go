// Command livecheck plays a scene in the real window, and measures what comes out of the sound server. It needs the
// private display and server of scripts/desktop.sh, and an idle machine.
//
//	scripts/desktop.sh go run ./internal/livecheck capture [-for 60s] [-stall 250ms] SCENE
//	scripts/desktop.sh go run ./internal/livecheck keys [-for 30s] -press ACT -when EVENT SCENE
//
// capture compares every sample with the export, and with -stall blocks the frame loop for that long every 2 s.
// It exits with status 1 if there is a dropout. keys takes the controls, presses a key or a button again and again, and times the
// sound of the event that it causes.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

var errDropout = errors.New("the capture is not the export")

func main() {
	err := run(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	if errors.Is(err, errDropout) {
		os.Exit(1)
	} else if err != nil {
		os.Exit(2)
	}
}

// trial is what the command line asks for.
type trial struct {
	scene, act, when       string
	length, stall, latency time.Duration
	size                   image.Point
}

func run(args []string) error {
	t := trial{size: image.Pt(1280, 720)}
	flags := flag.NewFlagSet("livecheck", flag.ContinueOnError)
	flags.DurationVar(&t.length, "for", time.Minute, "how much of the show to play")
	flags.DurationVar(&t.stall, "stall", 0, "how long to block the frame loop for, every 2 s")
	flags.DurationVar(&t.latency, "latency", 0, "as for play")
	flags.IntVar(&t.size.X, "width", t.size.X, "of the window")
	flags.IntVar(&t.size.Y, "height", t.size.Y, "of the window")
	flags.StringVar(&t.act, "press", "", "what xdotool does: key q, or click 3")
	flags.StringVar(&t.when, "when", "", "the event that the key causes, as a script's when has it")
	const usage = "write: livecheck capture|keys [FLAGS] SCENE"
	if len(args) == 0 {
		return errors.New(usage)
	}
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	switch t.scene = flags.Arg(0); {
	case os.Getenv("PULSE_SERVER") == "":
		return errors.New("PULSE_SERVER is not set; run this under scripts/desktop.sh")
	case flags.NArg() == 1 && args[0] == "capture":
		return t.capture()
	case flags.NArg() == 1 && args[0] == "keys":
		return t.keys()
	}
	return errors.New(usage)
}

// stallEvery is the time from the end of one stall of the frame loop to the start of the next.
const stallEvery = 2 * time.Second

// watched is the window, stalled now and then, with a function that sees each pass before it does.
type watched struct {
	studio.Game
	trial
	pass           func(shown units.Time)
	began, stalled time.Time
	frames, stalls int
}

func (w *watched) Update() error {
	shown, _ := w.Showing()
	if shown == 0 {
		w.began, w.stalled, w.frames = time.Now(), time.Now(), 0
	}
	if w.frames++; shown.Seconds() >= w.length.Seconds() {
		return ebiten.Termination
	}
	w.pass(shown)
	err := w.Game.Update()
	if w.stall > 0 && time.Since(w.stalled) > stallEvery {
		for start := time.Now(); time.Since(start) < w.stall; { //nolint:revive // it is busy, as a real stall is
		}
		w.stalled, w.stalls = time.Now(), w.stalls+1
	}
	return err
}

// play runs the window as the play command does, and prints what the window itself knows.
func (t trial) play(scene *presentation.Scene, pass func(shown units.Time)) error {
	w := &watched{trial: t, pass: pass}
	err := studio.Run(studio.Options{
		Scene: scene, Prefs: &prefs.Store{Prefs: prefs.Prefs{Panels: prefs.Panels{Clean: true}}},
		Name: t.scene, Exit: true, Size: t.size, Latency: units.FromSeconds(t.latency.Seconds()), Warnings: os.Stderr,
		Wrap: func(g studio.Game) ebiten.Game {
			w.Game = g
			return w
		},
	})
	if err != nil {
		return err
	}
	fmt.Printf("Frame loop  %.1f passes a second, with %d stalls of %v\n", float64(w.frames)/time.Since(w.began).Seconds(), w.stalls, t.stall)
	fmt.Printf("Underruns   %d with the show late, %d with the device served late\n", w.Underruns().Show, w.Underruns().Device)
	return nil
}
