package input

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestKeysAreNamedAsTheLayoutLabelsThem(t *testing.T) {
	type labelled map[ebiten.Key]string
	for _, c := range []struct {
		what  string
		held  modifiers
		keys  labelled
		chars string
		want  []Key
	}{
		{"a letter", modifiers{}, labelled{ebiten.KeyT: "t"}, "t", []Key{{"T", 't'}}},
		{"a capital", modifiers{shift: true}, labelled{ebiten.KeyT: "t", ebiten.KeyShiftLeft: ""}, "T", []Key{{"T", 'T'}}},
		{"a held letter", modifiers{}, nil, "t", []Key{{"", 't'}}},
		{"a held full stop", modifiers{}, nil, ".", []Key{{".", '.'}}},
		{"a shifted mark", modifiers{shift: true}, labelled{ebiten.KeySlash: "/"}, "?", []Key{{"?", '?'}}},
		{"space", modifiers{}, labelled{ebiten.KeySpace: ""}, " ", []Key{{"Space", ' '}}},
		{"French", modifiers{}, labelled{ebiten.KeyQ: "a"}, "a", []Key{{"A", 'a'}}},
		{"Russian", modifiers{}, labelled{ebiten.KeyT: "е"}, "е", []Key{{"T", 'е'}}},
		{"a chord in Russian", modifiers{ctrl: true}, labelled{ebiten.KeyK: "л"}, "", []Key{{Name: "Ctrl+K"}}},
		{"two modifiers", modifiers{true, true}, labelled{ebiten.KeyArrowLeft: ""}, "", []Key{{Name: "Ctrl+Shift+Left"}}},
		{"the other Enter", modifiers{}, labelled{ebiten.KeyNumpadEnter: ""}, "", []Key{{Name: "Enter"}}},
		{"a letter and Enter in one frame", modifiers{}, labelled{ebiten.KeyEnter: "", ebiten.KeyX: "x"}, "x", []Key{{"X", 'x'}, {Name: "Enter"}}},
		{"a chord and a letter in one", modifiers{ctrl: true}, labelled{ebiten.KeyB: "b", ebiten.KeyK: "k"}, "b", []Key{{Name: "Ctrl+K"}, {"B", 'b'}}},
	} {
		var pressed []struck
		for key, label := range c.keys {
			if k := nameOf(key, label); k.name != "" {
				pressed = append(pressed, k)
			}
		}
		if got := c.held.order(pressed, []rune(c.chars)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.what, got, c.want)
		}
	}
}

func TestOnlyKeysThatMoveOrDeleteRepeat(t *testing.T) {
	for name, want := range map[string]int{"Shift+Left": 8, "PadDown": 8, "Backspace": 8, "Enter": 0, "PadA": 0, "Ctrl++": 0} {
		var r repeater
		var keys []Key
		start, elapsed := time.Now(), time.Duration(0)
		r.start(Key{Name: name}, start, func() bool { return elapsed < time.Second })
		for ; elapsed < 2*time.Second; elapsed += 10 * time.Millisecond {
			keys = r.appendDue(keys, start.Add(elapsed))
		}
		if len(keys) != want { // at 410 ms, and then every 80
			t.Errorf("%s repeats %d times in a second, want %d", name, len(keys), want)
		}
	}
}

func TestAWaveringStickIsOnePress(t *testing.T) {
	var ways []string
	way := ""
	for _, p := range [][2]float32{{0.5, 0}, {0.62, 0}, {0.58, 0}, {0.7, 0.72}, {0.3, 0.9}, {0, 0.2}, {0, -1}} {
		way = tilt(p[0], p[1], way)
		ways = append(ways, strings.TrimPrefix(way, "Pad"))
	}
	if got, want := strings.Join(ways, ","), ",Right,Right,Right,Down,,Up"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLabels(t *testing.T) {
	for name, want := range map[string]string{"": "", "+": "+", "Ctrl++": "Ctrl++", "Shift+Left": "Shift+←", "Escape": "Esc", "PadLB": "LB", "PadUp": "D-pad ↑"} {
		if got := Label(name); got != want {
			t.Errorf("%q is labelled %q, want %q", name, got, want)
		}
	}
}
