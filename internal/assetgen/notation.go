package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// MIDI velocities of a note marked ?, unmarked, and marked !.
const soft, plain, accented = 52, 82, 112

// note is timed in bars.
type note struct {
	start, end    float64
	key, velocity int
}

// phrase is music in step notation. Bars end at | or a line's end, and a bar's steps share it equally. A step is
// a note (D4, Bb2, or a MIDI key's number), a chord (D4+F4), a rest (.) or a tie (-). A bar of % repeats the last.
type phrase struct {
	notes []note
	bars  int
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *phrase) UnmarshalText(text []byte) error {
	*p = phrase{}
	var steps []string
	sounding := 0 // the index of the first note that a tie would lengthen
	for _, bar := range strings.FieldsFunc(string(text), func(r rune) bool { return r == '|' || r == '\n' }) {
		switch strings.TrimSpace(bar) {
		case "":
			continue
		case "%":
		default:
			steps = strings.Fields(bar)
		}
		for i, step := range steps {
			start, end := float64(p.bars)+float64(i)/float64(len(steps)), float64(p.bars)+float64(i+1)/float64(len(steps))
			if step != "-" {
				sounding = len(p.notes)
				if err := p.strike(step, start); err != nil {
					return fmt.Errorf("bar %d: %w", p.bars+1, err)
				}
			}
			for n := sounding; n < len(p.notes); n++ {
				p.notes[n].end = end
			}
		}
		p.bars++
	}
	if len(p.notes) == 0 {
		return errors.New("there are no notes")
	}
	return nil
}

func (p *phrase) strike(step string, start float64) error {
	if step == "." {
		return nil
	}
	velocity := plain
	if chord, found := strings.CutSuffix(step, "!"); found {
		step, velocity = chord, accented
	} else if chord, found := strings.CutSuffix(step, "?"); found {
		step, velocity = chord, soft
	}
	for name := range strings.SplitSeq(step, "+") {
		key, ok := midiKey(name)
		if !ok {
			return fmt.Errorf("%q is not a note like C#4, Bb2 or 36", name)
		}
		p.notes = append(p.notes, note{start: start, key: key, velocity: velocity})
	}
	return nil
}

// midiKey gives 60 for C4.
func midiKey(name string) (key int, ok bool) {
	key, err := strconv.Atoi(name)
	if err != nil && len(name) >= 2 && name[0] >= 'A' && name[0] <= 'G' {
		semitone, octave := strings.IndexByte("C D EF G A B", name[0]), name[1:]
		switch octave[0] {
		case '#':
			semitone, octave = semitone+1, octave[1:]
		case 'b':
			semitone, octave = semitone-1, octave[1:]
		}
		key, err = strconv.Atoi(octave)
		key = 12*(key+1) + semitone
	}
	return key, err == nil && key >= 0 && key <= 127
}

// fill repeats the phrase through a piece of that many bars.
func (p *phrase) fill(bars int) (notes []note) {
	for first := 0; first < bars; first += p.bars {
		for _, n := range p.notes {
			notes = append(notes, note{n.start + float64(first), n.end + float64(first), n.key, n.velocity})
		}
	}
	return notes
}
