package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/mixbench"
)

func benchMixerCommand() *cobra.Command {
	const mostVoices = 4096
	var voices int
	cmd := &cobra.Command{
		Use:   "mixer [--voices N] [--json]",
		Short: "Time the mixer, beside OpenAL Soft",
		Long: `Mix looping, placed voices of noise, each at its own pitch, and report the processor time for one frame of one voice.
On Linux, if OpenAL Soft is installed, it mixes the same voices in turn with its cubic resampler.`,
		Args: takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if voices < 1 || voices > mostVoices {
				return fmt.Errorf("--voices must be from 1 to %d, not %d", mostVoices, voices)
			}
			result, err := mixbench.Run(voices)
			if err != nil {
				return err
			}
			return printBench(cmd, result, describeMixer)
		},
	}
	cmd.Flags().IntVar(&voices, "voices", 256, "how many voices to mix")
	return cmd
}

func describeMixer(w io.Writer, r mixbench.Result) error {
	peer := "not timed: " + r.NoPeer
	if p := r.Peer; p != nil {
		peer = fmt.Sprintf("%.2f ns a voice-frame (%s, cubic; RMS %.3f)\nSpeed        %.1f times OpenAL Soft's", p.Cost, p.Version, p.RMS, p.Ratio)
	}
	_, err := fmt.Fprintf(w, "Voices       %d\nv4preview    %.2f ns a voice-frame (%s kernel, 8-tap sinc; RMS %.3f)\n"+
		"In a show    %.2f ns, with its world, HUD and copies\nOpenAL Soft  %s\n", r.Voices, r.Cost, r.Kernel, r.RMS, r.Show.Cost, peer)
	return err
}
