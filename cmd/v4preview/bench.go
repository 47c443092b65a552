package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/framebench"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/studio/viewer"
)

func benchCommand(common *commonFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench SUBJECT [--json]",
		Short: "Time the mixer, particles, the window's frames, seeks or a recording on this machine",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return misuse(cmd, errors.New("bench needs a subject: mixer, particles, or frame, seek or record and a SCENE"))
			}
			return misuse(cmd, fmt.Errorf("bench cannot time %q, only mixer, particles, frame, seek or record", args[0]))
		},
	}
	cmd.PersistentFlags().Bool("json", false, "print the figures as one object")
	cmd.AddCommand(benchMixerCommand(), benchParticlesCommand(), benchFrameCommand(common), benchSeekCommand(common), benchRecordCommand(common))
	return cmd
}

// printBench prints a result as JSON or for people, as the flag says.
func printBench[T any](cmd *cobra.Command, result T, describe func(io.Writer, T) error) error {
	if asJSON, _ := cmd.Flags().GetBool("json"); asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	}
	return describe(cmd.OutOrStdout(), result)
}

func benchFrameCommand(common *commonFlags) *cobra.Command {
	var from, to moment
	var tab string
	cmd := &cobra.Command{
		Use:   "frame SCENE [--json]",
		Short: "Time the window's frames on this machine",
		Long: `Play a scene in a window, in real time, and report how soon it started and how fast its frames were drawn.
On Linux with no display, it starts a private Xvfb.`,
		Example: `  v4preview bench frame stealth
  v4preview bench frame rts --panels mixer
  v4preview bench frame yard.yaml --from 10s --to 15s --size 1920x1080 --json`,
		Args: takes("SCENE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			panels, err := panelsOf(tab)
			if err != nil {
				return err
			}
			result, err := benchFrame(common, args[0], panels, from, to)
			if err != nil {
				return err
			}
			return printBench(cmd, result, describeFrames)
		},
	}
	from.declare(cmd, "from", "where to start: 8s, 1:30, 480t or a mark")
	to.declare(cmd, "to", "where to stop, if not at the end")
	cmd.Flags().StringVar(&tab, "panels", "", "open the timeline, and the inspector at this `TAB` unless that is \"timeline\"")
	return cmd
}

// panelsOf returns those that --panels opens.
func panelsOf(tab string) (prefs.Panels, error) {
	for _, name := range viewer.Tabs() {
		if strings.EqualFold(name, tab) {
			return prefs.Panels{Inspector: true, Tab: name}, nil
		}
	}
	if tab != "" && !strings.EqualFold(tab, "timeline") {
		return prefs.Panels{}, fmt.Errorf("--panels must be timeline or a tab of the inspector (%s), not %q", strings.ToLower(strings.Join(viewer.Tabs(), ", ")), tab)
	}
	return prefs.Panels{Clean: tab == ""}, nil
}

func benchFrame(common *commonFlags, name string, panels prefs.Panels, from, to moment) (r framebench.Result, err error) {
	launched := time.Now()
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
	return framebench.Run(scene, studio.Options{Name: name, Start: start, Size: image.Point(common.size), HideHUD: common.noHUD, Warnings: io.Discard}, panels, end, launched)
}

func describeFrames(w io.Writer, r framebench.Result) error {
	_, err := fmt.Fprintf(w, `Renderer    %s
Size        %dx%d, with the world at %dx%d
Launch      %.0f ms to the first frame, %.0f ms to the scene's picture, %.0f ms to playing
Frame rate  %.1f fps over %d frames; %.1f ms apart at the median, %.1f ms at the 99th percentile
Own time    %.2f ms a frame at the median, %.2f ms at the 99th percentile
Panels      %.2f ms of that on average, %.2f ms at the 99th percentile
All threads %.1f ms of processor time a frame
Draw calls  %d at the median, %d at most, with at most %d triangles
Memory      %.0f MB at most
Underruns   %d with the show late, %d with the device served late
`, r.Renderer, r.Width, r.Height, r.WorldWidth, r.WorldHeight, r.FirstFrame, r.FirstPicture, r.Playing, r.FPS, r.Frames, r.FrameMedian, r.FrameP99,
		r.CPUMedian, r.CPUP99, r.Panels, r.PanelsP99, r.Process, r.CallsMedian, r.Calls, r.Triangles, r.Memory, r.ShowLate, r.DeviceLate)
	return err
}
