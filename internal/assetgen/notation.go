package main

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// MIDI velocities of a note marked ?, unmarked, and marked !.
const soft, plain, accented = 52, 82, 112

var dynamics = map[string]int{"??": 34, "?": soft, "": plain, "!": accented, "!!": 127}

// stepForm is an ornament, the keys, a dynamic and any other marks.
var stepForm = regexp.MustCompile(`^(?:([^/^]*)([/^]))?([^/^?!@'*<>]*)(\?\??|!!?|@\d+)?(['*<>]*)$`)

// entry is the way into a note.
type entry uint8

const (
	struck  entry = iota
	slurred       // the note before slides to it
	scooped       // it starts on another key and slides
	graced        // another key is touched first
)

// note is timed in bars.
type note struct {
	start, end    float64
	key, velocity int
	entry         entry
	from          int // semitones from key to where a scoop or a grace note starts
	short, rolled bool
	hairpin       int // 1 grows, -1 fades
}

// phrase is music in step notation, which docs/scores.md describes. Bars end at | or a line's end, and a bar's steps
// share it equally. A step is a note (D4, Bb2, or a MIDI key's number), a chord (D4+F4), a rest (.), a tie (-), or
// several steps joined by commas, which share it in turn. A bar of % repeats the last.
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
		for i, group := range steps {
			shares := strings.Split(group, ",")
			at := func(share int) float64 {
				return float64(p.bars) + float64(i*len(shares)+share)/float64(len(steps)*len(shares))
			}
			for j, step := range shares {
				if step != "-" {
					sounding = len(p.notes)
					if err := p.strike(step, at(j)); err != nil {
						return fmt.Errorf("bar %d: %w", p.bars+1, err)
					}
				}
				for n := sounding; n < len(p.notes); n++ {
					p.notes[n].end = at(j + 1)
				}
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
	form := stepForm.FindStringSubmatch(step)
	if form == nil {
		return fmt.Errorf("%q is out of order; write the ornament, the note, the dynamic and then other marks, as in B3/C4!<", step)
	}
	ornament, way, chord, dynamic, marks := form[1], form[2], form[3], form[4], form[5]
	n := note{
		start: start, velocity: dynamics[dynamic], short: strings.Contains(marks, "'"), rolled: strings.Contains(marks, "*"),
		hairpin: strings.Count(marks, "<") - strings.Count(marks, ">"),
	}
	if number, found := strings.CutPrefix(dynamic, "@"); found {
		if n.velocity, _ = strconv.Atoi(number); n.velocity < 1 || n.velocity > 127 {
			return fmt.Errorf("the velocity of %q must be from 1 to 127", step)
		}
	}
	for name := range strings.SplitSeq(chord, "+") {
		var err error
		if n.key, err = midiKey(name); err != nil {
			return err
		}
		if way != "" {
			if err := p.ornament(&n, ornament, way); err != nil {
				return fmt.Errorf("%q: %w", step, err)
			}
		}
		p.notes = append(p.notes, n)
	}
	return nil
}

func (p *phrase) ornament(n *note, name, way string) error {
	last := len(p.notes) - 1
	if last >= 0 && p.notes[last].start == n.start {
		return errors.New("a chord cannot slide or take a grace note")
	}
	if name == "" && way == "/" {
		if last < 0 || p.notes[last].end != n.start {
			return errors.New("no note is sounding to slide from; name one, as in B3/C4")
		}
		n.entry = slurred
		return nil
	}
	from, err := midiKey(name)
	n.entry, n.from = map[string]entry{"/": scooped, "^": graced}[way], from-n.key
	return err
}

// midiKey gives 60 for C4.
func midiKey(name string) (int, error) {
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
	if err != nil || key < 0 || key > 127 {
		return 0, fmt.Errorf("%q is not a note like C#4, Bb2 or 36", name)
	}
	return key, nil
}

// fill repeats the phrase through a piece of that many bars.
func (p *phrase) fill(bars int) (notes []note) {
	for first := 0; first < bars; first += p.bars {
		for _, n := range p.notes {
			n.start, n.end = n.start+float64(first), n.end+float64(first)
			notes = append(notes, n)
		}
	}
	return notes
}
