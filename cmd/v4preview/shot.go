package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

func shotCommand(common *commonFlags) *cobra.Command {
	var output string
	var at moment
	cmd := &cobra.Command{
		Use:   "shot SCENE --at T -o FILE.png",
		Short: "Write one frame to a PNG file",
		Long:  "Write one frame to a PNG file. On Linux with no display, it starts a private Xvfb.",
		Example: `  v4preview shot stealth --at 12s -o still.png
  v4preview shot yard.yaml --at takedown+0.2s --size 3840x2160 --no-hud -o poster.png`,
		Args:    takes("SCENE"),
		PreRunE: needs("at", "output"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !hasExtension(output, ".png") {
				return fmt.Errorf("cannot write %q: shot writes only PNG, to a file ending in .png", output)
			}
			if err := outfile.Check(output); err != nil {
				return err
			}
			scene, frame, err := common.frame(args[0], at)
			if err != nil {
				return err
			}
			picture, err := still(scene, frame, common)
			if err != nil {
				return err
			}
			var encoded bytes.Buffer
			if err := png.Encode(&encoded, picture); err != nil {
				return err
			}
			if err := outfile.Write(output, encoded.Bytes()); err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s (%v at %v)\n", output, &common.size, frame.Time())
			return nil
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write, ending in .png")
	at.declare(cmd, "at", "the moment: 8s, 1:30, 480t or a mark")
	return cmd
}

// still draws a frame, supersampled up to 3840x2160 either way up.
func still(scene *presentation.Scene, frame presentation.Frame, common *commonFlags) (*image.RGBA, error) {
	picture := image.NewRGBA(image.Rectangle{Max: image.Point(common.size)})
	long, short := max(common.size.X, common.size.Y), min(common.size.X, common.size.Y)
	return picture, display.Offscreen(func() error {
		options, largest := render.Options{Scale: 1, HideHUD: common.noHUD}, ebiten.MaxImageSize()
		if long > largest {
			return fmt.Errorf("--size: this graphics driver draws at most %d pixels each way", largest)
		}
		if 2*long <= min(widestFrame, largest) && 2*short <= tallestFrame {
			options.Scale = 2
		}
		renderer, err := render.New(scene)
		if err != nil {
			return err
		}
		target := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		renderer.Draw(target, frame, options)
		target.ReadPixels(picture.Pix)
		return nil
	})
}
