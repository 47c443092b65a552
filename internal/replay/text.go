package replay

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// A take is written a line for each change: its tick, then only the parts that differ from the line before.
//
//	312 mode=eyes move=707,-707 look=90500,-3000 point=0,0,0 hold=aim,fire aim_assist=500 parry_bonus=4 difficulty=easy
//
// Lengths are millimetres and angles thousandths of a degree. mode=off gives the actor back.
// Aim assist is in thousandths, and the parry bonus in frames.
const handsOff = "off"

func parts(in engine.Input) [9]string {
	return [...]string{
		"mode=" + cmp.Or(string(in.Mode), handsOff), fmt.Sprintf("move=%d,%d", in.Move.X, in.Move.Y), fmt.Sprintf("look=%d,%d", in.Yaw, in.Pitch),
		fmt.Sprintf("point=%d,%d,%d", in.Point.X, in.Point.Y, in.Point.Z), "hold=" + strings.Join(in.Held, ","),
		fmt.Sprint("aim_assist=", in.Assists.Aim), fmt.Sprint("parry_bonus=", in.Assists.Parry),
		"difficulty=" + url.PathEscape(cmp.Or(in.Assists.Difficulty, engine.NormalDifficulty)), // an id may hold spaces
		"director_opt_out=" + strconv.FormatBool(in.Assists.NoDirector),
	}
}

func (t Take) lines() (lines []string) {
	t = t.Own()
	t.note(t.end, engine.Input{Assists: t.after})
	was := parts(engine.Input{})
	for _, c := range t.changes {
		line, now := strconv.Itoa(int(c.tick)), parts(c.Input)
		for i, part := range now {
			if part != was[i] {
				line += " " + part
			}
		}
		lines, was = append(lines, line), now
	}
	return lines
}

// DecodeYAML implements yamldoc.Custom. An input on the last line holds to the end of the scene.
func (t *Take) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	var text string
	if n.Kind == yamldoc.Empty || !d.Decode(n, "inputs", &text) {
		return
	}
	var controls []string
	for _, c := range engine.Controls() {
		controls = append(controls, c.Name)
	}
	now := change{tick: -1}
	for row, line := range strings.Split(text, "\n") {
		if words := strings.Fields(line); len(words) > 0 {
			if err := now.read(words, controls); err != nil {
				d.Errorf(n.Inside(row, 0), "%v", err)
				return
			}
			if id := now.Assists.Difficulty; id != "" && id != t.after.Difficulty && d.Resolve(n.Inside(row, 0), "difficulties", id) == "" {
				return
			}
			t.changes, t.after = append(t.changes, now), now.Assists
		}
	}
	if t.end = now.tick; now.Mode != "" {
		t.end = lastTick + 1
	}
}

// lastTick is that of the longest scene.
const lastTick = 2 * 3600 * units.TicksPerSecond

// read lays a line over the change before it.
func (c *change) read(words, controls []string) error {
	tick, err := strconv.Atoi(words[0])
	if err != nil || tick <= int(c.tick) || tick > lastTick+1 {
		return fmt.Errorf("a line of inputs starts with a tick from %d to %d, not %.40q", c.tick+1, lastTick, words[0])
	}
	c.tick = units.Tick(tick)
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		if err := c.set(name, value, controls); err != nil {
			return fmt.Errorf("%.40q: %w", word, err)
		}
	}
	return nil
}

func (c *change) set(name, value string, controls []string) error {
	const furthest = 1000 * int(units.Metre)
	switch name {
	case "mode":
		modes := []string{handsOff, string(engine.FromEyes), string(engine.FromShoulder), string(engine.FromSide), string(engine.ByPointer)}
		if !slices.Contains(modes, value) {
			return errors.New(yamldoc.Suggest(value, modes))
		}
		c.Mode = engine.Mode(strings.TrimPrefix(value, handsOff))
	case "move":
		n, err := numbers(value, int(units.Metre), int(units.Metre))
		c.Move = units.Vec{X: units.MM(n[0]), Y: units.MM(n[1])}
		return err
	case "look":
		n, err := numbers(value, int(units.HalfTurn), int(units.HalfTurn/2))
		c.Yaw, c.Pitch = units.Angle(n[0]), units.Angle(n[1])
		return err
	case "point":
		n, err := numbers(value, furthest, furthest, furthest)
		c.Point = units.Vec{X: units.MM(n[0]), Y: units.MM(n[1]), Z: units.MM(n[2])}
		return err
	case "hold":
		c.Held = strings.FieldsFunc(value, func(r rune) bool { return r == ',' })
		for _, control := range c.Held {
			if !slices.Contains(controls, control) {
				return fmt.Errorf("there is no control %.40q; %s", control, yamldoc.Suggest(control, controls))
			}
		}
	case "aim_assist":
		n, err := count(value, int(units.One))
		c.Assists.Aim = units.Milli(n)
		return err
	case "parry_bonus":
		n, err := count(value, int(engine.ParryBonus))
		c.Assists.Parry = units.Tick(n)
		return err
	case "difficulty":
		id, err := url.PathUnescape(value)
		if c.Assists.Difficulty = id; id == engine.NormalDifficulty {
			c.Assists.Difficulty = ""
		}
		return err
	case "director_opt_out":
		var ok bool
		if c.Assists.NoDirector, ok = yamldoc.ParseBool(value); !ok {
			return errors.New("it is true or false")
		}
	default:
		return errors.New("the parts of an input are mode, move, look, point, hold, aim_assist, parry_bonus, difficulty and director_opt_out")
	}
	return nil
}

// count reads a whole number from 0 to most.
func count(text string, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > most {
		return 0, fmt.Errorf("it takes a whole number from 0 to %d", most)
	}
	return n, nil
}

// numbers reads as many whole numbers as there are bounds, each no further from zero than its own.
func numbers(text string, bounds ...int) ([]int, error) {
	words, all := strings.Split(text, ","), make([]int, len(bounds))
	if len(words) != len(bounds) {
		return all, fmt.Errorf("it takes %d whole numbers, with commas between", len(bounds))
	}
	for i, word := range words {
		n, err := strconv.Atoi(word)
		if err != nil || n < -bounds[i] || n > bounds[i] {
			return all, fmt.Errorf("%.40q is not a whole number from -%d to %[2]d", word, bounds[i])
		}
		all[i] = n
	}
	return all, nil
}
