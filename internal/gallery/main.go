// Command gallery draws several moments of scenes side by side on one PNG or JPEG, for the README, the cells'
// thumbnails and for judging pictures.
//
//	go run ./internal/gallery -o sheet.png [-size 640x360] [-columns 3] SCENE@T... SCENE@FROM..TO/COUNT...
//
// A moment with no scene before it, such as @4s, is of the scene before.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

// still is one picture of the sheet.
type still struct {
	scene *presentation.Scene
	frame presentation.Frame
}

func run() error {
	var load presentation.Options
	var options render.Options
	output, columns, size := flag.String("o", "sheet.png", "the file to write"), flag.Int("columns", 3, "pictures in a row"), image.Pt(640, 360)
	flag.Func("size", "of each picture (default 640x360)", func(text string) error {
		_, err := fmt.Sscanf(text, "%dx%d", &size.X, &size.Y)
		return err
	})
	flag.Func("content", "a further pack", func(pack string) error { load.Content = append(load.Content, pack); return nil })
	flag.Func("set", "a SETTING=VALUE", func(s string) error { load.Settings = append(load.Settings, s); return nil })
	flag.Float64Var(&options.Scale, "scale", 1, "the world's resolution: 2 as shot draws it, 0.5 as a slow window does")
	flag.BoolVar(&options.HideHUD, "no-hud", false, "leave out the HUD")
	flag.Parse()

	stills, err := choose(flag.Args(), load)
	if err != nil {
		return err
	}
	across := min(*columns, len(stills))
	sheet := image.NewRGBA(image.Rect(0, 0, across*size.X, (len(stills)+across-1)/across*size.Y))
	err = display.Offscreen(func() (err error) {
		picture := image.NewRGBA(image.Rectangle{Max: size})
		target := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		var renderer *render.Renderer
		for i, s := range stills {
			if i == 0 || s.scene != stills[i-1].scene {
				if renderer, err = render.New(s.scene); err != nil {
					return err
				}
			}
			renderer.Draw(target, s.frame, options)
			target.ReadPixels(picture.Pix)
			draw.Draw(sheet, picture.Rect.Add(image.Pt(i%across*size.X, i/across*size.Y)), picture, image.Point{}, draw.Src)
		}
		return nil
	})
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if filepath.Ext(*output) == ".jpg" {
		err = jpeg.Encode(&encoded, sheet, &jpeg.Options{Quality: 82})
	} else {
		err = png.Encode(&encoded, sheet)
	}
	if err != nil {
		return err
	}
	return outfile.Write(*output, encoded.Bytes())
}

func choose(args []string, o presentation.Options) (stills []still, err error) {
	var scene *presentation.Scene
	var show *presentation.Show
	for _, arg := range args {
		name, when, _ := strings.Cut(arg, "@")
		if name != "" || scene == nil {
			if scene, err = presentation.Load(name, o); err != nil {
				return nil, err
			}
			show = presentation.NewShow(scene)
		}
		times, err := timesOf(scene, when)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", arg, err)
		}
		for _, t := range times {
			show.Seek(t)
			stills = append(stills, still{scene, show.Frame()})
		}
	}
	if len(stills) == 0 {
		return nil, errors.New("name some moments, like stealth@8s or stealth@0..50s/12")
	}
	return stills, nil
}

// timesOf reads T, or FROM..TO/COUNT.
func timesOf(scene *presentation.Scene, text string) (times []presentation.Time, err error) {
	first, rest, ranged := strings.Cut(text, "..")
	from, err := scene.TimeOf(first)
	if err != nil || !ranged {
		return []presentation.Time{from}, err
	}
	last, many, _ := strings.Cut(rest, "/")
	to, err := scene.TimeOf(last)
	count, _ := strconv.Atoi(many)
	if err == nil && count < 2 {
		err = errors.New("a range needs a count of 2 or more, like 0..10s/6")
	}
	for i := 0; i < count && err == nil; i++ {
		times = append(times, from+(to-from)*presentation.Time(i)/presentation.Time(count-1))
	}
	return times, err
}
