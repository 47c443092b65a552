// Command walk works the studio by a list of steps, and saves pictures of it.
//
//	walk [-size 1280x720] [-draft] STEP...
//
// The steps are:
//
//	open SCENE     open it, paused at its start
//	at T           move the playhead
//	key NAME...    strike keys or a gamepad's buttons: I Shift+Left PadA
//	type TEXT
//	click LABEL    click a control, or a text
//	point X,Y      move the mouse to a pixel
//	drag X,Y...    press at the first and let go at the last; one alone is a click
//	wheel NOTCHES
//	drop FILE
//	see WORDS      wait for them to be on the screen
//	wait DURATION
//	text           print what the screen says
//	shot FILE.png
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/input"
)

// failure is how a Driver's complaint reaches main.
type failure struct{ error }

type reporter struct{ cleanups []func() }

func (*reporter) Helper()            {}
func (*reporter) Fatal(args ...any)  { panic(failure{fmt.Errorf("%s", fmt.Sprint(args...))}) }
func (r *reporter) Cleanup(f func()) { r.cleanups = append(r.cleanups, f) }

func main() {
	size := profile.Size{X: 1280, Y: 720}
	flag.Var(&size, "size", "of the window")
	draft := flag.Bool("draft", false, "draw the lean picture, which is quicker")
	flag.Parse()
	var w walker
	steps := flag.Args()
	err := display.Repeat(func() (done bool, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				f, ours := cause.(failure)
				if err = f.error; !ours {
					panic(cause)
				}
			}
		}()
		if w.Driver == nil {
			w.Driver, w.draft = drive.Start(&w.reporter, studio.Options{Size: image.Point(size)}), *draft
			w.Shell.Easel.Lean()
		} else {
			verb, rest, _ := strings.Cut(steps[0], " ")
			steps, err = steps[1:], w.do(verb, rest)
		}
		return len(steps) == 0, err
	})
	for _, clean := range w.cleanups {
		clean()
	}
	if w.Driver != nil {
		os.Stderr.Write(w.Warnings.Bytes())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "walk:", err)
		os.Exit(2)
	}
}

type walker struct {
	*drive.Driver
	reporter
	draft bool
}

func (w *walker) do(verb, rest string) error {
	switch verb {
	case "open":
		w.Shell.Open(rest)
		if w.Settle(); w.Session() == nil {
			return nil
		}
		w.Session().Deck.Pause()
		return w.do("at", "0")
	case "at":
		t, err := w.Session().View.Scene.TimeOf(rest)
		w.Session().Deck.Seek(t)
		w.Settle()
		return err
	case "key":
		w.Press(strings.Fields(rest)...)
	case "type":
		w.Type(rest)
	case "click":
		w.Click(rest)
	case "point", "drag":
		path := make([]image.Point, max(len(strings.Fields(rest)), 1))
		for i, word := range strings.Fields(rest) {
			if _, err := fmt.Sscanf(word, "%d,%d", &path[i].X, &path[i].Y); err != nil {
				return fmt.Errorf("%q is no X,Y: %w", word, err)
			}
		}
		if w.Point(path[0]); verb == "drag" {
			w.Drag(path...)
		}
	case "wheel":
		notches, err := strconv.ParseFloat(rest, 32)
		w.Wheel(float32(notches))
		return err
	case "drop":
		w.Frame(func(in *input.Reading) { in.Dropped = []string{rest} })
	case "see":
		w.See(rest)
	case "wait":
		length, err := time.ParseDuration(rest)
		w.wait(length)
		return err
	case "text":
		fmt.Print(w.Text())
	case "shot":
		return w.shoot(rest)
	default:
		return fmt.Errorf("there is no step %q", verb)
	}
	return nil
}

func (w *walker) wait(length time.Duration) {
	until := time.Now().Add(length)
	w.Await("time to pass", func() bool { return time.Now().After(until) })
}

func (w *walker) shoot(name string) error {
	if w.Frame(nil); w.draft {
		w.Shell.Easel.Stir(time.Now().Add(time.Hour))
	} else {
		w.Shell.Easel.Stir(time.Time{})
	}
	w.Ahead += time.Second / 2 // for toasts to fade in, and tips to show
	w.Frame(nil)
	dst, pixels := ebiten.NewImage(w.Size.X, w.Size.Y), image.NewRGBA(image.Rectangle{Max: w.Size})
	defer dst.Deallocate()
	w.Paint(dst)
	dst.ReadPixels(pixels.Pix)
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, pixels); err != nil {
		return err
	}
	return outfile.Write(name, file.Bytes())
}
