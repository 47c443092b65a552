package main

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/framebench"
	"github.com/v4preview/v4preview/internal/player"
)

func benchCommand(common *commonFlags) *cobra.Command {
	var asJSON bool
	var from, to moment
	cmd := &cobra.Command{
		Use:   "bench frame SCENE [--json]",
		Short: "Time the window's frames on this machine",
		Long: `Play a scene in a window, in real time, and report how fast its frames were drawn.
On Linux with no display, it starts a private Xvfb.`,
		Example: `  v4preview bench frame stealth
  v4preview bench frame yard.yaml --from 10s --to 15s --size 1920x1080 --json`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && args[0] != "frame" {
				return misuse(cmd, fmt.Errorf("bench cannot time %q, only frame; write: v4preview %s", args[0], cmd.Use))
			}
			return takes("subject (frame) and a SCENE", "SCENE")(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			result, err := benchFrame(common, args[1], from, to)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
			}
			return describeFrames(cmd.OutOrStdout(), result)
		},
	}
	from.declare(cmd, "from", "where to start: 8s, 1:30, 480t or a mark")
	to.declare(cmd, "to", "where to stop, if not at the end")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one object, with cpu_ms_p99, fps, draw_calls, memory_mb and more")
	return cmd
}

func benchFrame(common *commonFlags, name string, from, to moment) (r framebench.Result, err error) {
	scene, err := common.load(name)
	if err != nil {
		return r, err
	}
	start, err := from.in(scene)
	if err != nil {
		return r, err
	}
	end, err := to.in(scene)
	if err != nil {
		return r, err
	}
	if !to.given {
		end = math.MaxInt64
	}
	if start >= end {
		return r, fmt.Errorf("there is nothing to time from %v to %v", start, end)
	}
	return framebench.Run(scene, player.Options{Name: name, Start: start, Size: image.Point(common.size), HideHUD: common.noHUD, Warnings: io.Discard}, end)
}

func describeFrames(w io.Writer, r framebench.Result) error {
	_, err := fmt.Fprintf(w, `Renderer    %s
Size        %dx%d, with the world at %dx%d
Frame rate  %.1f fps over %d frames; %.1f ms apart at the median, %.1f ms at the 99th percentile
Own time    %.2f ms a frame at the median, %.2f ms at the 99th percentile
All threads %.1f ms of processor time a frame
Draw calls  %d at the median, %d at most, with at most %d triangles
Memory      %.0f MB at most
`, r.Renderer, r.Width, r.Height, r.WorldWidth, r.WorldHeight, r.FPS, r.Frames, r.FrameMedian, r.FrameP99,
		r.CPUMedian, r.CPUP99, r.Process, r.CallsMedian, r.Calls, r.Triangles, r.Memory)
	return err
}
