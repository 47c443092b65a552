package rhythm

import (
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// steps is notes in the notation of a score, with lanes for pitches, so that a chart can be written beside its tune.
// Bars end at | or a line's end, and a bar of % repeats the last.
type steps struct {
	all    []step
	faulty bool
}

type step struct {
	bars   float64 // after the first beat
	lane   int
	source yamldoc.Pos
}

// DecodeYAML implements yamldoc.Custom.
func (s *steps) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	var text string
	if *s = (steps{faulty: true}); !d.Decode(n, "steps", &text) {
		return
	}
	var last [][]int // the lanes of each step of the last bar
	bars := 0
	for row, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		at := n.Inside(row, 0)
		for bar := range strings.SplitSeq(line, "|") {
			words := strings.Fields(bar)
			if len(words) == 0 {
				continue
			}
			if len(words) > 1 || words[0] != "%" || bars == 0 {
				if last = readBar(d, at, bars+1, words); last == nil {
					return
				}
			}
			for i, lanes := range last {
				for _, lane := range lanes {
					s.all = append(s.all, step{float64(bars) + float64(i)/float64(len(last)), lane, at})
				}
			}
			if bars++; len(s.all) > mostNotes {
				d.Errorf(at, "by bar %d the steps have more than %d notes, which is the limit", bars, mostNotes)
				return
			}
		}
	}
	s.faulty = false
}

// readBar returns the lanes of each step, or reports a mistake and returns nil.
func readBar(d *yamldoc.Decoder, at yamldoc.Pos, bar int, words []string) [][]int {
	const finest = 192
	if len(words) > finest {
		d.Errorf(at, "bar %d has %d steps, and the limit is %d; end each bar with |", bar, len(words), finest)
		return nil
	}
	all := make([][]int, len(words))
	for i, word := range words {
		if word == "." || word == "-" {
			continue
		}
		for name := range strings.SplitSeq(word, "+") {
			lane, err := strconv.Atoi(name)
			if err != nil || lane < 1 || lane > Lanes || len(all[i]) == Lanes {
				d.Errorf(at, "bar %d has the step %.20q; write a lane from 1 to %d, lanes together like 1+4, or . for a rest", bar, word, Lanes)
				return nil
			}
			all[i] = append(all[i], lane)
		}
	}
	return all
}
