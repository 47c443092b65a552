package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/recorder"
	"github.com/v4preview/v4preview/presentation"
)

func benchRecordCommand(common *commonFlags) *cobra.Command {
	var film filmFlags
	film.given.Length = 2 * presentation.Second
	var format string
	cmd := &cobra.Command{
		Use:   "record SCENE [--json]",
		Short: "Time a recording, beside rendering alone and encoding alone",
		Long: `Time three runs over the same frames: rendering alone, encoding alone, and the recording that overlaps the two.
It takes record's flags, and without --to covers 2 s. The raw frames are held in a temporary file.`,
		Example: `  v4preview bench record stealth --from 10s
  v4preview bench record arpg --format mov --profile trailer --json`,
		Args: takes("SCENE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			output := "film." + strings.TrimPrefix(format, ".")
			if hasExtension(output, ".wav") {
				return errors.New("--format: a .wav has no frames to time; for sound, use bench mixer")
			}
			if err := recorder.CheckName(output); err != nil {
				return err
			}
			job, err := film.job(cmd, common, args[0])
			if err != nil {
				return err
			}
			job.Output = output
			stop, _ := interruptions()
			timings, err := recorder.Bench(stop, job)
			if stop.Err() != nil {
				return interrupted
			} else if err != nil {
				return err
			}
			return printBench(cmd, timings, describeRecording)
		},
	}
	cmd.Flags().StringVar(&format, "format", "mp4", "the `EXTENSION` to record to")
	film.declare(cmd)
	return cmd
}

func describeRecording(w io.Writer, t recorder.Timings) error {
	_, err := fmt.Fprintf(w, `Renderer         %s
Recording        %s
Rendering alone  %.2f s, with %.0f ms of processor time a frame
Encoding alone   %.2f s
Both at once     %.2f s, which is %.0f%% of their sum
`, t.Renderer, t.Picture, t.Render, t.RenderCPU, t.Encode, t.Whole, 100*t.Whole/(t.Render+t.Encode))
	return err
}
