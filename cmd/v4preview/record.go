package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/recorder"
)

func recordCommand(common *commonFlags) *cobra.Command {
	var output, stems string
	var film filmFlags
	cmd := &cobra.Command{
		Use:   "record SCENE -o FILE",
		Short: "Write a scene as video, numbered frames or sound",
		Long: `Step a scene frame by frame through the window's renderer and mixer. FILE's extension chooses what is written:

  .mp4 .mov .webm .gif   video, through ffmpeg
  .png .exr .dpx         frames, as NAME.000000.EXT and so on or by a %04d in FILE, with the sound in NAME.wav
  .wav                   sound alone: 48 kHz 24-bit stereo

The built-in profiles are campaign, master-dpx, trailer, h264, h265, av1, photo-5s and photo-15s.
A flag overrides its profile. An interrupted recording is kept as NAME.partial.EXT.
On Linux with no display, it starts a private Xvfb.`,
		Example: `  v4preview record stealth -o stealth.mp4
  v4preview record stealth -o trailer.mov --profile trailer --subtitles srt
  v4preview record arpg -o phone.mp4 --size 1080x1920 --fps 29.97 --from parry-2s --to parry+3s
  v4preview record tactical -o hud.webm --hud-only
  v4preview record stealth -o mix.wav --stems stems`,
		Args:    takes("SCENE"),
		PreRunE: needs("output"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := recorder.CheckName(output); err != nil {
				return err
			}
			if stems == "" && cmd.Flags().Changed("stems") {
				return errors.New("--stems needs the name of a folder")
			}
			if err := outfile.Check(output); err != nil && (stems == "" || filepath.Clean(stems) != filepath.Dir(output)) {
				return err
			}
			job, err := film.job(cmd, common, args[0])
			if err != nil {
				return err
			}
			job.Output, job.Stems = output, stems
			stop, abort := interruptions()
			result, err := recorder.Record(stop, abort, job, cmd.ErrOrStderr())
			if err != nil && abort.Err() != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "Interrupted twice: nothing is kept")
				return interrupted
			} else if err != nil {
				return err
			}
			if fmt.Fprintln(cmd.ErrOrStderr(), result); result.Partial {
				return interrupted
			}
			return nil
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write")
	cmd.Flags().StringVar(&stems, "stems", "", "a `FOLDER` to write each bus and the reverb to as well; they add up to the mix")
	film.declare(cmd)
	return cmd
}

// interruptions takes over the signals that would end the process. The first ends stop, and a later one abort.
func interruptions() (stop, abort context.Context) {
	const echo = time.Second // a wrapper may pass on the very signal that the whole group was sent
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// Ctrl+C also ends whatever reads the progress through a pipe, and writing to that must not be fatal.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	stop, first := context.WithCancel(context.Background())
	abort, second := context.WithCancel(context.Background())
	go func() {
		defer second()
		<-signals
		first()
		for began := time.Now(); time.Since(began) < echo; {
			<-signals
		}
	}()
	return stop, abort
}
