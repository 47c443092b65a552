package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/presentation"
)

func recordCommand(common *commonFlags) *cobra.Command {
	var output string
	var from, to moment
	cmd := &cobra.Command{
		Use:   "record SCENE -o FILE.wav",
		Short: "Write a scene's sound to a WAV file",
		Long: `Write a scene's sound as 48 kHz 24-bit stereo, exactly as long as the show or the range.
A range holds the very samples that the whole recording has there.
An interrupted recording is kept as FILE.partial.wav.`,
		Example: `  v4preview record stealth -o stealth.wav
  v4preview record stealth -o part.wav --from 10s --to 0:25`,
		Args:    takes("SCENE"),
		PreRunE: needs("output"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !hasExtension(output, ".wav") {
				return fmt.Errorf("cannot record to %q: record writes only sound, to a file ending in .wav; for a picture, use shot", output)
			}
			if err := outfile.Check(output); err != nil {
				return err
			}
			scene, err := common.load(args[0])
			if err != nil {
				return err
			}
			span, err := spanOf(scene, from, to)
			if err != nil {
				return err
			}
			return record(cmd, scene, span, output)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write, ending in .wav")
	from.declare(cmd, "from", "where to start, if not at the beginning")
	to.declare(cmd, "to", "where to stop, if not at the end")
	return cmd
}

// span is a stretch of show time. It includes its start and not its end.
type span struct{ start, end presentation.Time }

func spanOf(scene *presentation.Scene, from, to moment) (span, error) {
	start, startErr := from.in(scene)
	end, endErr := to.in(scene)
	if err := errors.Join(startErr, endErr); err != nil {
		return span{}, err
	}
	if !to.given {
		end = scene.Outline().Length
	}
	if start >= end {
		return span{}, fmt.Errorf("there is nothing to record from %v to %v; --from must be before --to and before the end", start, end)
	}
	return span{start, end}, nil
}

func record(cmd *cobra.Command, scene *presentation.Scene, s span, output string) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	file, err := outfile.Create(output)
	if err != nil {
		return err
	}
	defer file.Discard()
	written, err := writeSound(ctx, file, presentation.NewShow(scene), s)
	if err != nil {
		return outfile.Blame(output, err)
	}
	if written == s.end-s.start {
		if err := file.Keep(); err != nil {
			return err
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s (%v)\n", output, written)
		return nil
	}

	// The header promised more, so a true one goes over it.
	if _, err := clip.NewWriter(io.NewOffsetWriter(file, 0), written); err != nil {
		return outfile.Blame(output, err)
	}
	partial, err := file.KeepPartial()
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Interrupted: the first %v is kept as %s\n", written, partial)
	return interrupted
}

// writeSound writes a span as a WAV until ctx ends, and returns how much of it there is.
// It mixes from the start of the show, since a seek would restart the filters' tails.
func writeSound(ctx context.Context, w io.Writer, show *presentation.Show, s span) (presentation.Time, error) {
	buffer := bufio.NewWriterSize(w, 1<<16)
	wav, err := clip.NewWriter(buffer, s.end-s.start)
	if err != nil {
		return 0, err
	}
	var samples []float32
	var mixed, written presentation.Time
	for mixed < s.end && !show.Ended() && ctx.Err() == nil {
		samples = show.Advance(samples[:0])
		frames := presentation.Time(len(samples) / 2)
		if first, last := max(s.start-mixed, 0), min(s.end-mixed, frames); first < last {
			if err := wav.Write(samples[2*first : 2*last]); err != nil {
				return 0, err
			}
			written += last - first
		}
		mixed += frames
	}
	return written, buffer.Flush()
}
