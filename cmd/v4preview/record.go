package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/presentation"
)

func recordCommand(common *commonFlags) *cobra.Command {
	var output, stems string
	var from, to moment
	cmd := &cobra.Command{
		Use:   "record SCENE -o FILE.wav",
		Short: "Write a scene's sound to a WAV file",
		Long: `Write a scene's sound as 48 kHz 24-bit stereo, exactly as long as the show or the range.
A range holds the very samples that the whole recording has there.
An interrupted recording is kept as FILE.partial.wav.`,
		Example: `  v4preview record stealth -o stealth.wav
  v4preview record stealth -o part.wav --from 10s --to 0:25
  v4preview record stealth -o mix.wav --stems stems`,
		Args:    takes("SCENE"),
		PreRunE: needs("output"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !hasExtension(output, ".wav") {
				return fmt.Errorf("cannot record to %q: record writes only sound, to a file ending in .wav; for a picture, use shot", output)
			}
			if stems == "" && cmd.Flags().Changed("stems") {
				return errors.New("--stems needs the name of a folder")
			}
			if err := outfile.Check(output); err != nil && (stems == "" || filepath.Clean(stems) != filepath.Dir(output)) {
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
			return record(cmd, presentation.NewShow(scene), span, output, stems)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write, ending in .wav")
	cmd.Flags().StringVar(&stems, "stems", "", "a `FOLDER` to write each bus and the reverb to as well; they add up to the mix")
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

// record mixes from the start of the show, since a seek would restart the filters' tails. stems is a folder, or "".
func record(cmd *cobra.Command, show *presentation.Show, s span, output, stems string) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	names := []string{output}
	if stems != "" {
		show.KeepStems()
		stemNames, err := stemFiles(show, stems, output)
		if err != nil {
			return err
		}
		names = append(names, stemNames...)
	}
	var tapes []*tape
	for _, name := range names {
		if err := show.Scene().CheckOutput(name); err != nil {
			return err
		}
		t, err := newTape(name, s)
		if err != nil {
			return err
		}
		defer t.file.Discard()
		tapes = append(tapes, t)
	}
	mix := tapes[0]
	if err := fill(ctx, show, mix, tapes[1:]); err != nil {
		return err
	}
	var kept string
	for _, t := range slices.Backward(tapes) {
		var err error
		if kept, err = t.keep(); err != nil {
			return err
		}
	}
	if stems != "" {
		stems = fmt.Sprintf(", and %d stems in %s", len(tapes)-1, stems)
	}
	if kept != output {
		fmt.Fprintf(cmd.ErrOrStderr(), "Interrupted: the first %v is kept as %s%s\n", mix.written(), kept, stems)
		return interrupted
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s (%v)%s\n", output, mix.written(), stems)
	return nil
}

// stemFiles makes the folder if need be, and names a file in it for each stem.
func stemFiles(show *presentation.Show, folder, output string) (names []string, err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, outfile.Blame("stems in "+folder, err)
	}
	ours, _ := os.Stat(folder)
	mixes, _ := os.Stat(filepath.Dir(output))
	for stem := range show.Stems() {
		if os.SameFile(ours, mixes) && strings.EqualFold(filepath.Base(output), stem+".wav") {
			return nil, fmt.Errorf("the %s stem would overwrite %s; give the mix another name, or the stems another folder", stem, output)
		}
		names = append(names, filepath.Join(folder, stem+".wav"))
	}
	return names, nil
}

// fill plays the show onto the tapes until they are full or ctx ends.
func fill(ctx context.Context, show *presentation.Show, mix *tape, stems []*tape) (err error) {
	var samples []float32
	for err == nil && mix.given < mix.span.end && !show.Ended() && ctx.Err() == nil {
		samples = show.Advance(samples[:0])
		err = mix.write(samples)
		next := stems
		for _, part := range show.Stems() {
			err, next = cmp.Or(err, next[0].write(part)), next[1:]
		}
	}
	return err
}
